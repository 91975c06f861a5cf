//! ROUGE-1.5.5's stemming: irregular forms by table, and the rest by its variant of Porter's 1980 algorithm.

/// The commonest irregular forms, each after its base. ROUGE has all of WordNet's, and does not stem the base.
const IRREGULAR: &str = "analysis analyses,be been were,bear bore born borne,beat beaten,become became,begin began \
    begun beginning,break broke broken,bring brought,build built,buy bought,catch caught,child children,choose chose \
    chosen,come came,crisis crises,criterion criteria,deal dealt,do done,draw drew drawn,drive drove driven,eat eaten,\
    fall fell fallen,feel felt,fight fought,find found,flee fled,fly flew flown,foot feet,give gave given,go went gone,\
    grow grew grown,hear heard,hide hidden,hold held,keep kept,know knew known,lay laid,leave left,life lives,lose lost,\
    make made,mean meant,pay paid,rise rose risen,say said,see seen,seek sought,sell sold,send sent,shoot shot,show \
    shown,sing sang sung,sink sank sunk,speak spoke spoken,spend spent,stand stood,steal stole stolen,strike struck,\
    take took taken,teach taught,tell told,think thought,throw threw thrown,tooth teeth,wear wore worn,wife wives,\
    withdraw withdrew withdrawn,write wrote written";

const DERIVATIONS: &str = "ational>ate tional>tion enci>ence anci>ance izer>ize bli>ble alli>al entli>ent eli>e \
    ousli>ous ization>ize ation>ate ator>ate alism>al iveness>ive fulness>ful ousness>ous aliti>al iviti>ive \
    biliti>ble logi>log";
const SECOND_DERIVATIONS: &str = "icate>ic ative> alize>al iciti>ic ical>ic ful> ness>";
const ENDINGS: [&str; 3] = [
    "al> ance> ence> er> ic> able> ible> ant> ement> ou> ism> ate> iti> ous> ive> ize>",
    "ment>",
    "ent> sion>s tion>t",
];

/// The stem of a word in lower-case ASCII.
pub fn stem(word: &str) -> String {
    if word.len() <= 3 {
        return word.to_owned();
    }
    let mut families = IRREGULAR.split(',').filter_map(|family| family.split_once(' '));
    if let Some((base, _)) = families.find(|(_, forms)| forms.split(' ').any(|form| form == word)) {
        return base.to_owned();
    }
    let mut word = word.to_owned();
    strip_inflection(&mut word);
    replace_suffix(&mut word, DERIVATIONS, |stem, _| measure(stem) > 0);
    replace_suffix(&mut word, SECOND_DERIVATIONS, |stem, _| measure(stem) > 0);
    for rules in ENDINGS {
        replace_suffix(&mut word, rules, |stem, kept| measure(&format!("{stem}{kept}")) > 1);
    }
    replace_suffix(&mut word, "e>", |stem, _| measure(stem) > 1 || measure(stem) == 1 && !is_short(stem));
    if word.ends_with("ll") && measure(&word) > 1 {
        word.pop();
    }
    word
}

fn strip_inflection(word: &mut String) {
    replace_suffix(word, "sses>ss ies>i ss>ss s>", |_, _| true);
    if word.ends_with("eed") {
        replace_suffix(word, "eed>ee", |stem, _| measure(stem) > 0);
    } else if replace_suffix(word, "ed> ing>", |stem, _| pattern(stem).contains('v')) {
        if matches!(word.as_bytes(), [.., before, last] if before == last && !b"aeiouylsz".contains(last)) {
            word.pop();
        } else if ["at", "bl", "iz"].iter().any(|ending| word.ends_with(ending)) || is_short(word) {
            word.push('e');
        }
    }
    replace_suffix(word, "y>i", |stem, _| pattern(stem).contains('v'));
}

/// Applies the first of the `suffix>replacement` rules that matches, if `allowed(stem, replacement)`.
fn replace_suffix(word: &mut String, rules: &str, allowed: fn(&str, &str) -> bool) -> bool {
    let mut rules = rules.split(' ').filter_map(|rule| rule.split_once('>'));
    let found = rules.find_map(|(suffix, replacement)| Some((word.strip_suffix(suffix)?, replacement)));
    let Some((stem, replacement)) = found.filter(|(stem, replacement)| allowed(stem, replacement)) else {
        return false;
    };
    *word = format!("{stem}{replacement}");
    true
}

/// `v` for each vowel and `c` for each consonant.
fn pattern(word: &str) -> String {
    word.chars().fold(String::new(), |mut pattern, letter| {
        let vowel = "aeiou".contains(letter) || letter == 'y' && pattern.ends_with('c');
        pattern.push(if vowel { 'v' } else { 'c' });
        pattern
    })
}

/// Porter's m.
fn measure(stem: &str) -> usize {
    pattern(stem).matches("vc").count()
}

/// One syllable that ends in a short vowel and a consonant, as "hop" does.
fn is_short(stem: &str) -> bool {
    measure(stem) == 1 && pattern(stem).ends_with("cvc") && !stem.ends_with(['w', 'x', 'y'])
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn words_lose_their_endings() {
        let words = ["ponies", "hopping", "hoping", "relational", "adoption", "controlling", "children", "was"];
        assert_eq!(words.map(stem), ["poni", "hop", "hope", "relat", "adopt", "control", "child", "was"]);
    }
}
