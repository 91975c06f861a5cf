//! From a lemma to its forms, and the article that goes before a word.

use super::Tag;
use crate::hash;
use crate::lexicon::Lexicon;

/// Each lemma with its past and, where that differs, its past participle.
const IRREGULAR_VERBS: &str = "bear bore borne,beat beat beaten,become became become,begin began begun,bend bent,\
    bet bet,bite bit bitten,bleed bled,blow blew blown,break broke broken,bring brought,broadcast broadcast,\
    build built,burst burst,buy bought,catch caught,choose chose chosen,come came come,cost cost,cut cut,deal dealt,\
    dig dug,do did done,draw drew drawn,drink drank drunk,drive drove driven,eat ate eaten,fall fell fallen,feed fed,\
    feel felt,fight fought,find found,fly flew flown,forbid forbade forbidden,forget forgot forgotten,\
    forgive forgave forgiven,freeze froze frozen,get got,give gave given,go went gone,grow grew grown,hang hung,\
    have had,hear heard,hide hid hidden,hit hit,hold held,hurt hurt,keep kept,know knew known,lay laid,lead led,\
    leave left,lend lent,let let,lie lay lain,light lit,lose lost,make made,mean meant,meet met,mislead misled,\
    overcome overcame overcome,pay paid,put put,quit quit,read read,rebuild rebuilt,ride rode ridden,ring rang rung,\
    rise rose risen,run ran run,say said,see saw seen,sell sold,send sent,set set,sew sewed sewn,shake shook shaken,\
    shine shone,shoot shot,show showed shown,shrink shrank shrunk,shut shut,sing sang sung,sink sank sunk,sit sat,\
    sleep slept,slide slid,speak spoke spoken,speed sped,spend spent,spin spun,split split,spread spread,stand stood,\
    steal stole stolen,stick stuck,swim swam swum,swing swung,take took taken,teach taught,tear tore torn,tell told,\
    think thought,throw threw thrown,understand understood,undo undid undone,upset upset,wake woke woken,\
    wear wore worn,wet wet,win won,wind wound,withdraw withdrew withdrawn,write wrote written";

const IRREGULAR_NOUNS: &str = "child children,foot feet,half halves,knife knives,leaf leaves,life lives,man men,\
    person people,series series,shelf shelves,thief thieves,tooth teeth,wife wives,woman women";

const IRREGULAR_ADJECTIVES: &str = "bad worse worst,good better best";
/// On the Zipf scale. A rarer form loses to "more": "commoner", "politest".
const USUAL_DEGREE: f32 = 3.0;

fn irregular(table: &'static str, lemma: &str) -> Option<&'static str> {
    table.split(',').find_map(|forms| forms.strip_prefix(lemma)?.strip_prefix(' '))
}

/// The form that a tag calls for; `None` unless the lexicon has it.
pub fn inflect(lexicon: Lexicon, lemma: &str, tag: Tag) -> Option<String> {
    let listed = match tag {
        _ if lemma == "be" || !lemma.is_ascii() || lemma.len() < 2 => return None,
        Tag::ComparativeAdverb | Tag::SuperlativeAdverb => return None,
        Tag::Comparative => irregular(IRREGULAR_ADJECTIVES, lemma).and_then(|forms| forms.split(' ').next()),
        Tag::Superlative => irregular(IRREGULAR_ADJECTIVES, lemma).and_then(|forms| forms.split(' ').next_back()),
        Tag::Past => irregular(IRREGULAR_VERBS, lemma).and_then(|forms| forms.split(' ').next()),
        Tag::Participle => irregular(IRREGULAR_VERBS, lemma).and_then(|forms| forms.split(' ').next_back()),
        Tag::PluralNoun => irregular(IRREGULAR_NOUNS, lemma),
        Tag::ThirdPerson => (lemma == "have").then_some("has"),
        Tag::Gerund => None,
        _ => Some(lemma),
    };
    if let Some(form) = listed {
        return Some(form.to_owned());
    }
    let is_vowel = |letter: u8| b"aeiou".contains(&letter);
    let (root, last) = lemma.split_at(lemma.len() - 1);
    let follows_vowel = root.bytes().next_back().is_some_and(is_vowel);
    let ending = match tag {
        Tag::Gerund => "ing",
        Tag::Past | Tag::Participle => "ed",
        Tag::Comparative => "er",
        Tag::Superlative => "est",
        _ => "s",
    };
    let spellings: &[[&str; 3]] = match (last, ending) {
        ("y", "s") if !follows_vowel => &[[root, "ie", ending]],
        ("y", "ed" | "er" | "est") if !follows_vowel => &[[root, "i", ending]],
        ("s" | "x" | "z" | "h" | "o", "s") => &[[lemma, "e", ending], [lemma, "", ending]],
        (_, "s") => &[[lemma, "", ending]],
        ("e", "ing") if root.ends_with('i') => &[[&root[..root.len() - 1], "y", ending]],
        ("e", "ing") if root.ends_with('e') => &[[lemma, "", ending]],
        ("e", _) => &[[root, "", ending]],
        _ => &[[lemma, last, ending], [lemma, "", ending]],
    };
    // "Hoped" is a word, but no form of "hop".
    let is_form = |form: &String| {
        let entry = lexicon.get(hash::word(form));
        entry.is_dictionary_word()
            && (!tag.is_adjective() || entry.zipf() >= USUAL_DEGREE)
            && (spellings.len() == 1 || [lemma, form].contains(&&*lexicon.lemma(form)))
    };
    let commoner = |form: &String| (8.0 * lexicon.get(hash::word(form)).zipf()) as u8;
    spellings.iter().map(|parts| parts.concat()).filter(is_form).max_by_key(commoner)
}

/// "A" or "an", for an everyday word.
pub fn indefinite_article(word: &str) -> &'static str {
    let starts = |openings: &str| openings.split(' ').any(|opening| word.starts_with(opening));
    let has_vowel_sound = starts("hour honest hono unim unin")
        || word.starts_with(['a', 'e', 'i', 'o', 'u']) && !starts("eu one uni use usu");
    if has_vowel_sound { "an" } else { "a" }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::models::Models;

    #[test]
    fn forms_are_spelled_as_english_spells_them() {
        let lexicon = Lexicon::read(Models::embedded().lexicon);
        let verbs = [
            "stop stops stopping stopped stopped",
            "hope hopes hoping hoped hoped",
            "visit visits visiting visited visited",
            "try tries trying tried tried",
            "die dies dying died died",
            "see sees seeing saw seen",
            "go goes going went gone",
            "reach reaches reaching reached reached",
            "begin begins beginning began begun",
            "quit quits quitting quit quit",
        ];
        for forms in verbs {
            let tags = [Tag::Verb, Tag::ThirdPerson, Tag::Gerund, Tag::Past, Tag::Participle];
            let lemma = forms.split(' ').next().unwrap();
            assert_eq!(tags.map(|tag| inflect(lexicon, lemma, tag).unwrap()).join(" "), forms);
        }
        let plurals = ["photo", "story", "knife", "month"].map(|noun| inflect(lexicon, noun, Tag::PluralNoun).unwrap());
        assert_eq!(plurals, ["photos", "stories", "knives", "months"]);
    }

    #[test]
    fn only_adjectives_that_usually_take_an_ending_get_one() {
        let lexicon = Lexicon::read(Models::embedded().lexicon);
        let forms = ["rich", "big", "easy", "good", "famous"].map(|lemma| inflect(lexicon, lemma, Tag::Comparative));
        assert_eq!(forms.map(Option::unwrap_or_default), ["richer", "bigger", "easier", "better", ""]);
    }

    #[test]
    fn the_article_follows_the_sound() {
        let articles = ["honest", "huge", "useful", "unusual", "unimportant", "union", "area"].map(indefinite_article);
        assert_eq!(articles, ["an", "a", "a", "an", "an", "a", "an"]);
    }
}
