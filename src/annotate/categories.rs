//! Tells a sentence's ordinary words, which have a level, from its names, numbers and addresses, which never do.

use super::clues::is_headline;
use super::{Annotated, SentenceView, TokenView};
use crate::hash;
use crate::lexicon::{Entry, Readings};
use crate::text::{Class, Junk, Shape, WordKind};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Category {
    /// An ordinary word, with the entry that stands for it: that of "can" for the "ca" of "can't".
    Word(Entry),
    Name,
    /// A number, an address or a lone letter.
    Figure,
    /// Punctuation, a possessive ending, or a prefix that is judged with the word after it.
    Other,
}

impl Category {
    /// From 1 (A1) to 6 (C2).
    #[inline]
    pub fn difficulty(self) -> Option<f32> {
        if let Self::Word(entry) = self { Some(entry.difficulty()) } else { None }
    }
}

/// What a capital means depends on the kind of sentence.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Style {
    Prose,
    /// In Title Case or in capitals.
    Headline,
    /// An entry in a list of sources, made of authors and titles.
    Reference,
}

bitflags::bitflags! {
    /// How a text writes a word where it has the choice.
    #[derive(Clone, Copy, Default, PartialEq, Eq)]
    pub(super) struct Casing: u8 {
        const SMALL = 1;
        const CAPITAL = 2;
    }
}

pub(super) fn categorize(sentence: SentenceView) -> Box<[Category]> {
    sentence.tokens().map(sentence.categorizer()).collect()
}

impl SentenceView<'_> {
    /// Gives a token's category and keeps nothing, which is quicker for a caller that asks about few of them.
    pub fn categorizer(self) -> impl Fn(TokenView) -> Category + use<> {
        let style = match self.text.sentences[self.index].junk {
            Some(Junk::Reference) => Style::Reference,
            _ if is_headline(&self.text.vocabulary, self.text.tokens_of(self.index)) => Style::Headline,
            _ => Style::Prose,
        };
        move |token| match token.word().kind {
            WordKind::Mark => Category::Other,
            WordKind::Number | WordKind::Address => Category::Figure,
            WordKind::Clitic if token.is("'s") => Category::Other,
            WordKind::Clitic => Category::Word(token.word().entry),
            WordKind::Word => categorize_word(token, style),
        }
    }
}

fn categorize_word(token: TokenView, style: Style) -> Category {
    let (word, lexicon) = (token.word(), &token.sentence.text.vocabulary.lexicon);
    if token.next().is_some_and(|next| !next.has(Shape::SPACED)) {
        if let Some(verb) = token.contracted_verb() {
            return Category::Word(lexicon.get(hash::word(verb)));
        } else if token.is_prefix() {
            return Category::Other;
        }
    }
    if word.length == 1 {
        return if word.is("a") || word.is("i") { Category::Word(word.entry) } else { Category::Figure };
    }
    let entry = match (!token.has(Shape::SPACED)).then(|| token.closed_up()).flatten() {
        Some((_, entry)) => entry,
        None if word.entry.is_known() => word.entry,
        None => lexicon.regular_root(token.key()).map_or(word.entry, |(_, entry)| entry),
    };
    let is_name = if !token.has(Shape::CAPITAL | Shape::INNER_CAPITAL) {
        entry.is_name() && !entry.is_dictionary_word()
    } else if token.has(Shape::INNER_CAPITAL) && style != Style::Headline {
        // Capitals can stress a word, but a short one is more often an acronym.
        entry.is_name() || !entry.is_dictionary_word() || word.length < 5 && !word.stop
    } else if style == Style::Reference {
        !word.stop
    } else if style == Style::Headline || opens(token) {
        !word.stop && is_name_despite_place(token, entry, style)
    } else {
        true
    };
    if is_name { Category::Name } else { Category::Word(entry) }
}

/// Whether a word is a name, where it would have a capital anyway.
fn is_name_despite_place(token: TokenView, entry: Entry, style: Style) -> bool {
    if token.previous().is_some_and(|before| before.is_in(Class::TITLE)) {
        return true;
    }
    let looks_like_one = entry.is_name() || !entry.is_dictionary_word();
    // An A1 word is never hard, so it is not worth a pass over the text.
    if !looks_like_one && entry.difficulty() < 1.5 {
        return false;
    }
    let text = token.sentence.text;
    match text.casings.get_or_init(|| casings(text))[token.token().word as usize] {
        Casing::SMALL => false,
        Casing::CAPITAL => true,
        _ => {
            let is_a_name = |other: TokenView| {
                let word = other.word();
                other.has(Shape::CAPITAL)
                    && word.kind == WordKind::Word
                    && (word.entry.is_name() || !word.entry.is_known() || style != Style::Headline && !word.stop)
            };
            let readings = text.vocabulary.lexicon.readings(entry);
            let could_be_one = readings.contains(Readings::NOUN) && !readings.contains(Readings::PLURAL);
            let keeps_company = token.previous().is_some_and(is_a_name)
                || token.next().is_some_and(|next| is_a_name(next) || next.word().is_any(&["said", "says", "told"]));
            looks_like_one || could_be_one && keeps_company
        }
    }
}

fn casings(text: &Annotated) -> Vec<Casing> {
    let mut casings = vec![Casing::empty(); text.vocabulary.words().len()];
    for sentence in 0..text.sentences.len() {
        let mut headline = None;
        for token in text.sentence(sentence).tokens() {
            let casing = &mut casings[token.token().word as usize];
            if !token.has(Shape::CAPITAL) {
                *casing |= Casing::SMALL;
            } else if !(casing.contains(Casing::CAPITAL)
                || token.has(Shape::INNER_CAPITAL)
                || opens(token)
                || *headline.get_or_insert_with(|| is_headline(&text.vocabulary, text.tokens_of(sentence))))
            {
                *casing |= Casing::CAPITAL;
            }
        }
    }
    casings
}

/// Whether a token starts a sentence, a quotation or what follows a colon.
fn opens(token: TokenView) -> bool {
    let Some(before) = token.previous() else { return true };
    // A list's marker or an opening bracket may come first.
    let is_first =
        || token.index < 4 && token.sentence.tokens_in(0..token.index).all(|own| own.word().kind == WordKind::Mark);
    before.word().kind == WordKind::Mark && (is_first() || before.word().is_any(&["“", ":", ".", "!", "?"]))
}
