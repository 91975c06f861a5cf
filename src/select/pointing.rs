//! Whether a sentence opens by pointing at something that an earlier one said.

use crate::text::{Class, Corpus, Shape, Token, Word, WordKind};

/// How far into a sentence "however" or "this" still refers to the one before.
const OPENING: usize = 6;

pub fn points_back(corpus: &Corpus, tokens: &[Token]) -> bool {
    let start = tokens.iter().position(|token| corpus.word(token).kind != WordKind::Mark).unwrap_or(0);
    let tokens = &tokens[start..];
    let word = |index: usize| tokens.get(index).map(|token| corpus.word(token));
    let is = |index: usize, test: &dyn Fn(&Word) -> bool| word(index).is_some_and(test);
    let opens_with =
        |class: Class| is(0, &|word| word.class.intersects(class)) && !tokens[0].shape.contains(Shape::INNER_CAPITAL);
    if opens_with(Class::CONNECTIVE | Class::PERSONAL) {
        return true;
    }
    let points = |index: usize| {
        let Some(pointer) = word(index).filter(|word| word.class.contains(Class::POINTER)) else { return false };
        if pointer.is("it") {
            return !is_empty_subject(corpus, &tokens[index..]);
        }
        let is_paired = (pointer.is("both") || pointer.is("neither"))
            && tokens.iter().take(10).any(|token| corpus.word(token).is("and") || corpus.word(token).is("nor"));
        !is_paired && !is(index + 1, &|next| pointer.is("this") && names_here_and_now(next))
    };
    // "In this way", "For example", "As a result", "The latter", "The move, however, …"
    let after_preposition = is(0, &|word| word.stop)
        && (is(1, &|word| !word.is("it") && !word.is("its")) && points(1)
            || is(1, &|word| word.is("of")) && (points(2) || is(2, &|word| word.is("them"))));
    let is_linked = (1..OPENING).any(|index| {
        is(index, &|word| {
            word.is_any(&["however", "therefore", "latter"])
                || word.is("former") && is(index + 1, &|next| next.stop)
                || index == 2 && word.is("same")
        })
    });
    let is_linking_phrase = is(0, &|word| word.stop)
        && (1..4).any(|index| is(index, &is_linking_noun) && is(index + 1, &|word| word.is(",")));
    points(0) || after_preposition || is_linked || is_linking_phrase || has_unnamed_person(corpus, tokens)
}

/// "It is hard to say", "It seems that".
fn is_empty_subject(corpus: &Corpus, tokens: &[Token]) -> bool {
    let words = || tokens.iter().map(|token| corpus.word(token));
    let is_linking_verb = |word: &Word| word.is_any(&["is", "was", "'s", "seems", "appears", "turns", "takes"]);
    words().skip(1).take(2).any(is_linking_verb)
        && !words().take(4).any(|word| word.is("so"))
        && words().skip(3).take(3).any(|word| word.is_any(&["that", "to", "whether"]))
}

/// "This year" and "this paper" point at nothing in the text.
fn names_here_and_now(word: &Word) -> bool {
    word.is_any(&[
        "year", "month", "week", "weekend", "morning", "summer", "winter", "spring", "autumn", "paper", "article",
        "chapter", "book", "post", "essay", "guide", "work", "study", "report",
    ])
}

fn is_linking_noun(word: &Word) -> bool {
    word.is_any(&[
        "example", "instance", "addition", "result", "contrast", "hand", "words", "turn", "so", "fact", "case",
    ])
}

/// "In his first speech, President Lee said": after the pronoun's phrase comes the one that it stands for.
fn names_subject_later(corpus: &Corpus, tokens: &[Token]) -> bool {
    let after_comma = tokens.iter().skip_while(|token| !corpus.word(token).is(",")).skip(1).take(OPENING);
    let mut subject = after_comma.take_while(|token| !corpus.word(token).class.contains(Class::PERSONAL));
    subject.any(|token| token.shape.contains(Shape::CAPITAL) && !corpus.word(token).stop)
}

/// Whether "he" or "she" comes before anyone that it could stand for: "In 1990, he left", "“No,” she said".
fn has_unnamed_person(corpus: &Corpus, tokens: &[Token]) -> bool {
    let in_narration = tokens.iter().enumerate().filter(|(_, token)| !token.shape.contains(Shape::QUOTED));
    let mut content_words = 0;
    for (index, token) in in_narration {
        let word = corpus.word(token);
        if word.class.contains(Class::PERSONAL) {
            let follows_comma = index > 0 && corpus.word(&tokens[index - 1]).is(",");
            let is_singular = word.is("he") || word.is("she");
            let reports = tokens.get(index + 1).is_some_and(|next| corpus.word(next).class.contains(Class::SPEECH));
            return content_words == 0 && !names_subject_later(corpus, &tokens[index..])
                || is_singular && (follows_comma || reports);
        }
        let follows_preposition =
            index > 0 && corpus.word(&tokens[index - 1]).is_any(&["in", "at", "to", "on", "from"]);
        let is_name = token.shape.contains(Shape::CAPITAL)
            && !word.stop
            && !word.class.contains(Class::CALENDAR)
            && (index > 0 || !word.entry.is_dictionary_word() || word.entry.is_name());
        if is_name && !follows_preposition {
            return false;
        }
        content_words += u32::from(!word.stop && word.kind == WordKind::Word);
    }
    false
}
