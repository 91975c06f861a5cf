//! What a sentence takes as known from those before it, and where the text introduced it.

use super::{Annotated, Category, Relation, SentenceView, Tag, TokenView};
use crate::text::{Class, Shape, StemId, WordKind, indices};
use std::ops::Range;

/// So many sentences back, a name is no longer what a pronoun stands for.
const PRONOUN_REACH: usize = 6;
/// A longer sentence is read only this far, which keeps the search within it cheap.
const TOKENS_READ: usize = 80;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum AnaphorKind {
    /// A pronoun with nothing in its own sentence to stand for.
    Pronoun,
    /// One that may have.
    LocalPronoun,
    /// "This", "these rules", "such a plan", "another", "the same".
    Demonstrative,
    /// "The report", where nothing more says which.
    Definite,
    /// "The report on bees", where the text has spoken of a report before.
    Described,
    /// A surname, or another part of a name that came in full before.
    ShortName,
    /// One that the text spelled out before.
    Abbreviation,
    /// Any other name that came before.
    Name,
    /// "But", "also", "instead".
    Connective,
    /// Quoted words, with no sign of who spoke them.
    Quotation,
}

#[derive(Clone, Copy, Debug)]
pub struct Anaphor {
    pub kind: AnaphorKind,
    pub token: usize,
    pub antecedent: Option<Antecedent>,
}

/// What an anaphor refers to.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Antecedent {
    /// Of the head of its mentions.
    pub stem: StemId,
    /// The sentence that has its first mention.
    pub introduction: usize,
}

/// By token, the first sentence of prose in its document that has its stem.
fn introductions(text: &Annotated) -> Vec<u32> {
    let mut by_stem = vec![u32::MAX; text.vocabulary.stem_count()];
    let mut by_token = Vec::with_capacity(text.tokens.len());
    for (index, sentence) in (0..).zip(&text.sentences) {
        let own_document = text.sources[sentence.document as usize].sentences.start..=index;
        by_token.extend(text.tokens[indices(&sentence.tokens)].iter().map(|token| {
            let first = &mut by_stem[text.word(token).stem as usize];
            let introduction = if own_document.contains(first) { *first } else { index };
            *first = if sentence.is_prose() { introduction } else { *first };
            introduction
        }));
    }
    by_token
}

fn find(sentence: SentenceView) -> Box<[Anaphor]> {
    let mut anaphors: Vec<Anaphor> = Vec::new();
    let names = sentence.names().take_while(|name| name.end <= TOKENS_READ).filter_map(|name| of_name(sentence, name));
    let words = sentence.tokens().take(TOKENS_READ).filter_map(of_word);
    for anaphor in of_quotation(sentence).into_iter().chain(words).chain(names) {
        let key =
            |anaphor: &Anaphor| (anaphor.kind, anaphor.antecedent.ok_or(sentence.token(anaphor.token).word().stem));
        if !anaphors.iter().any(|other| key(other) == key(&anaphor)) {
            anaphors.push(anaphor);
        }
    }
    anaphors.into()
}

impl TokenView<'_> {
    /// Its stem, with the sentence that first has it: its own or an earlier one.
    fn entity(self) -> Antecedent {
        let text = self.sentence.text;
        let token = text.sentences[self.sentence.index].tokens.start as usize + self.index;
        let introduction = text.introductions.get_or_init(|| introductions(text))[token] as usize;
        Antecedent { stem: self.word().stem, introduction }
    }

    /// The same, if an earlier sentence has it.
    fn earlier_entity(self) -> Option<Antecedent> {
        Some(self.entity()).filter(|entity| entity.introduction < self.sentence.index)
    }

    fn earlier_tokens(self) -> impl DoubleEndedIterator<Item = Self> + Clone {
        self.sentence.tokens_in(0..self.index)
    }
}

fn of_quotation(sentence: SentenceView) -> Option<Anaphor> {
    sentence.is_bare_quotation().then_some(Anaphor { kind: AnaphorKind::Quotation, token: 0, antecedent: None })
}

fn of_name(sentence: SentenceView, name: Range<usize>) -> Option<Anaphor> {
    let last = sentence.token(name.end - 1);
    let antecedent = last.earlier_entity().filter(|_| !last.is_in(Class::CALENDAR) && !last.word().stop)?;
    let introduction = sentence.text.sentence(antecedent.introduction);
    let first = introduction.tokens().take(TOKENS_READ).find(|token| token.word().stem == antecedent.stem);
    let is_word_of_name = |token: &TokenView| token.is_name() && !token.is_in(Class::TITLE);
    let before = first.and_then(TokenView::previous);
    let kind = if sentence.tokens_in(name).filter(is_word_of_name).count() > 1 {
        AnaphorKind::Name
    } else if last.has(Shape::INNER_CAPITAL) && before.is_some_and(|before| before.is("(")) {
        AnaphorKind::Abbreviation
    } else if before.iter().chain(&first.and_then(TokenView::next)).any(is_word_of_name) {
        AnaphorKind::ShortName
    } else {
        AnaphorKind::Name
    };
    Some(Anaphor { kind, token: last.index, antecedent: Some(antecedent) })
}

fn of_word(token: TokenView) -> Option<Anaphor> {
    let anaphor = |kind, antecedent| Some(Anaphor { kind, token: token.index, antecedent });
    if token.is_in(Class::PERSONAL | Class::POINTER) && matches!(token.tag(), Tag::Pronoun | Tag::PossessivePronoun) {
        match token.relation() {
            Relation::Expletive => None,
            _ if has_local_antecedent(token) => anaphor(AnaphorKind::LocalPronoun, None),
            _ => anaphor(AnaphorKind::Pronoun, token.is_in(Class::GENDERED).then(|| last_person(token)).flatten()),
        }
    } else if token.is_in(Class::POINTER | Class::CONTRASTING) {
        let is_grammatical = matches!(token.tag(), Tag::Preposition | Tag::WhDeterminer);
        let noun = token
            .head()
            .filter(|head| head.index > token.index && head.tag().is_noun() && !token.relation().is_subject());
        anaphor(AnaphorKind::Demonstrative, noun.and_then(TokenView::earlier_entity)).filter(|_| !is_grammatical)
    } else if token.is_in(Class::CONNECTIVE) {
        let links_sentences = token.earlier_tokens().all(|before| before.word().kind == WordKind::Mark)
            || token.relation() == Relation::Adverb
                && token.head().is_some_and(|head| head.index == token.sentence.main_clause().index);
        anaphor(AnaphorKind::Connective, None).filter(|_| links_sentences)
    } else if token.is("the") && token.head().is_some_and(|head| head.tag().is_adjective() || head.tag() == Tag::Number)
    {
        // "The third" and "the two" leave out a noun.
        anaphor(AnaphorKind::Demonstrative, None)
            .filter(|_| token.head().is_some_and(|head| head.relation().is_subject()))
    } else if token.is("the") {
        of_definite(token.head().filter(|noun| noun.index > token.index && noun.tag().is_common_noun())?)
    } else {
        None
    }
}

fn of_definite(noun: TokenView) -> Option<Anaphor> {
    use Relation::*;
    if noun.earlier_tokens().any(|before| before.word().stem == noun.word().stem) {
        return None;
    }
    let says_which = |child: TokenView| {
        matches!(child.relation(), NounModifier | NounClause | RelativeClause | Apposition)
            || child.tag() == Tag::Superlative
            || child.is_name()
    };
    let (is_described, antecedent) = (noun.children().any(says_which), noun.earlier_entity());
    let kind = if is_described { AnaphorKind::Described } else { AnaphorKind::Definite };
    (!is_described || antecedent.is_some()).then_some(Anaphor { kind, token: noun.index, antecedent })
}

/// Whether a noun that could be meant comes before a pronoun, or is the subject after "In his first speech,".
fn has_local_antecedent(pronoun: TokenView) -> bool {
    let agrees = |noun: TokenView| {
        let (tag, relation) = (noun.tag(), noun.relation());
        let is_many = tag.is_plural() || noun.child(Relation::Conjunct).is_some();
        let is_head = tag.is_noun() && !matches!(relation, Relation::Compound | Relation::Flat | Relation::Title);
        // A narrator's "he said" does not take up what was quoted.
        let is_in_reach = pronoun.has(Shape::QUOTED) || !noun.has(Shape::QUOTED);
        is_head
            && is_in_reach
            && match pronoun.is_in(Class::GENDERED) {
                true => !is_many && (relation.is_subject() || is_personal_name(noun)),
                false if pronoun.is_in(Class::PERSONAL) => is_many,
                false => !is_many,
            }
    };
    let later_subject = || pronoun.sentence.root().subject().filter(|_| pronoun.relation() == Relation::Possessor);
    pronoun.earlier_tokens().any(agrees)
        || later_subject().is_some_and(|subject| subject.span().start > pronoun.index && agrees(subject))
}

/// A name that nothing marks as a place, a date or a thing.
fn is_personal_name(token: TokenView) -> bool {
    let start = token.earlier_tokens().rev().find(|before| !before.is_name());
    token.category() == Category::Name
        && !token.is_in(Class::CALENDAR)
        && !token.has(Shape::INNER_CAPITAL)
        && !token.word().stop
        && start.is_none_or(|before| !before.is_in(Class::PREPOSITION | Class::ARTICLE) || before.is("by"))
}

/// The first person whom the nearest sentence with a personal name names.
fn last_person(pronoun: TokenView) -> Option<Antecedent> {
    pronoun.sentence.earlier_prose().take(PRONOUN_REACH).find_map(|sentence| {
        let surnames =
            sentence.names().take_while(|name| name.end <= TOKENS_READ).map(|name| sentence.token(name.end - 1));
        surnames.into_iter().find(|&name| is_personal_name(name) && !name.has(Shape::QUOTED)).map(TokenView::entity)
    })
}

impl<'a> SentenceView<'a> {
    /// This parses it.
    pub fn anaphors(self) -> &'a [Anaphor] {
        self.text.layers(self.index).anaphors.get_or_init(|| find(self))
    }

    /// Whether every word of it is quoted, so that it does not say who spoke.
    pub fn is_bare_quotation(self) -> bool {
        self.tokens().all(|token| token.has(Shape::QUOTED) || token.word().kind == WordKind::Mark)
    }

    /// Whether its very first word leans on the sentence before: "He", "But", "These". This needs no parse.
    pub fn opens_with_anaphor(self) -> bool {
        let first = self.tokens().find(|token| token.word().kind != WordKind::Mark);
        first.is_some_and(|first| {
            (first.is_in(Class::CONNECTIVE | Class::PERSONAL) || first.is("these") || first.is("those"))
                && !first.has(Shape::INNER_CAPITAL)
        })
    }

    /// The sentences of prose before it in its document, nearest first, until much junk comes between.
    pub fn earlier_prose(self) -> impl Iterator<Item = Self> {
        const REACH: usize = 24;
        let start = self.text.sources[self.text.sentences[self.index].document as usize].sentences.start as usize;
        let earlier = (start..self.index).rev().take(REACH);
        earlier.filter(move |&index| self.text.sentences[index].is_prose()).map(move |index| self.text.sentence(index))
    }
}
