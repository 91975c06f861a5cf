//! Who did what: another name in a name's place, or the doer and the one done to swapped.

use super::{Conflict, ConflictKind, Inquiry, Rule, Suspect, alone, neighbourhood};
use crate::annotate::{Relation, SentenceView, Stretch, TokenView};
use crate::meaning::links::Link;
use crate::text::{Class, Shape};

/// So many sentences back, a name may be what a pronoun or "the company" stands for.
const REACH: usize = 2;

fn names(sentence: SentenceView<'_>) -> impl Iterator<Item = Stretch<'_>> {
    sentence
        .names()
        .map(move |name| sentence.stretch(name))
        .filter(|name| name.any(&|token| is_telling(token) && token.has(Shape::CAPITAL | Shape::INNER_CAPITAL)))
}

/// A title or an initial is shared by many.
fn is_telling(token: TokenView) -> bool {
    !token.is_in(Class::TITLE) && token.word().length > 1
}

fn is_person(name: Stretch) -> bool {
    let has_article = name.first().and_then(TokenView::previous).is_some_and(|before| before.is_in(Class::ARTICLE));
    !has_article && (name.end - name.start > 1 || name.any(&|token| name.sentence.text.person(token.key()).is_some()))
}

fn plain(name: Stretch) -> String {
    name.tokens().map(TokenView::key).collect::<Vec<_>>().join(" ").replace('.', "")
}

/// The word on which a name hangs, the name's part in that, and its preposition.
fn place_of(name: Stretch<'_>) -> Option<(TokenView<'_>, Relation, Option<TokenView<'_>>)> {
    let mut top = name.find(&|token| token.head().is_none_or(|head| !name.holds(head.index)))?;
    if matches!(top.relation(), Relation::Apposition | Relation::Flat) {
        top = top.head()?;
    }
    let relation = match top.relation() {
        Relation::Agent => Relation::Subject,
        Relation::PassiveSubject => Relation::Object,
        Relation::NounModifier => Relation::Oblique,
        relation => relation,
    };
    let preposition = top.child(Relation::Case).filter(|_| relation == Relation::Oblique);
    Some((top.head().unwrap_or(top), relation, preposition))
}

fn is_pronoun(token: TokenView) -> bool {
    token.is_in(Class::PERSONAL | Class::SPEAKER)
}

/// A pronoun that is a subject, with the last name that was one.
fn pronoun_with_name(sentence: SentenceView<'_>) -> Option<(Stretch<'_>, Stretch<'_>)> {
    let pronoun = sentence.whole().find(&|token| token.is_among("he she") && token.relation().is_subject())?;
    let is_subject = |name: &Stretch| place_of(*name).is_some_and(|(_, part, _)| part == Relation::Subject);
    let before = neighbourhood(sentence, REACH, 0).filter(|other| other.index < sentence.index);
    Some((alone(pronoun), before.flat_map(names).filter(is_subject).last()?))
}

/// The doer of a verb, and the one done to.
fn parties(verb: TokenView) -> Option<[TokenView; 2]> {
    let either = |one, other| verb.child(one).or_else(|| verb.child(other));
    let done_to = either(Relation::PassiveSubject, Relation::IndirectObject).or_else(|| verb.child(Relation::Object));
    Some([either(Relation::Agent, Relation::Subject)?, done_to?])
}

impl<'a> Inquiry<'a, '_, '_> {
    /// Whether a sentence has a name in any form: "Obama" for "Barack Obama", "Israeli" for "Israel", "UK" for "Britain".
    fn mentions(&self, sentence: SentenceView, name: Stretch) -> bool {
        let starts_alike = |one: &str, other: &str| one.get(..4).is_some_and(|start| other.starts_with(start));
        let has_word = |token: TokenView| {
            is_telling(token)
                && (self.has(sentence.whole(), token)
                    || sentence.whole().any(&|other| other.is_name() && starts_alike(token.key(), other.key())))
        };
        let is_short_for = |short: Stretch, long: Stretch| {
            long.tokens().filter_map(|token| token.key().chars().next()).eq(plain(short).chars())
        };
        let is_alias = |other: Stretch| {
            is_short_for(name, other)
                || is_short_for(other, name)
                || self.links.has(Link::Alias, &plain(name), &plain(other))
        };
        name.any(&has_word) || names(sentence).any(is_alias)
    }

    pub fn names(&self, suspects: &mut Vec<Suspect>) {
        let is_date = |name: Stretch| name.any(&|token| token.is_in(Class::CALENDAR));
        for own in names(self.claim.sentence) {
            let (anchors, Some((head, relation, preposition))) = (self.anchors(own), place_of(own)) else { continue };
            let support = anchors.share(&|sentence| self.mentions(sentence, own));
            // The text's own subject goes without saying in most of its sentences.
            let count = |token| self.claim.pair.index.sentences_with(self.claim.pair.family(token)).len();
            let count = own.tokens().filter(|&token| is_telling(token)).map(count).max().unwrap_or(0);
            let (mentions, is_subject_of_text) = (libm::logf(1.0 + count.min(12) as f32), count >= 4);
            for sentence in anchors.leading().filter(|&sentence| !self.mentions(sentence, own)) {
                // A pronoun there may stand for this very name.
                if relation == Relation::Subject
                    && sentence.root().subject().is_some_and(is_pronoun)
                    && is_subject_of_text
                {
                    continue;
                }
                let is_near = neighbourhood(sentence, REACH, 1).any(|sentence| self.mentions(sentence, own));
                let meant = pronoun_with_name(sentence).filter(|_| !is_near);
                let others = names(sentence).map(|name| (name, name)).chain(meant);
                for (standing, theirs) in others.filter(|&(_, theirs)| is_date(own) == is_date(theirs)) {
                    let place = place_of(standing).filter(|_| !self.mentions(self.claim.sentence, theirs));
                    let Some((their_head, their_relation, their_preposition)) = place else { continue };
                    let has_same_part = relation == their_relation
                        && preposition.map(TokenView::key) == their_preposition.map(TokenView::key);
                    // Places and firms have vectors that are alike, and most people's names have none.
                    let (last, their_last) = (own.sentence.token(own.end - 1), theirs.sentence.token(theirs.end - 1));
                    let is_same_sort = self.likeness(last, their_last) > 0.1 || is_person(own) && is_person(theirs);
                    // "American" or "British" only says where something is from.
                    let is_origin = last.tag().is_adjective();
                    let clues = [
                        has_same_part.into(),
                        self.likeness(head, their_head),
                        is_near.into(),
                        is_origin.into(),
                        mentions,
                        is_same_sort.into(),
                        f32::from(theirs.sentence.index != sentence.index),
                        f32::from(is_person(own) == is_person(theirs)),
                    ];
                    let suspect = self.suspect(Rule::Name, [own, standing], &anchors, support, clues);
                    let conflict = Conflict::new(ConflictKind::Name, own, theirs);
                    suspects.extend(suspect.map(|suspect| Suspect { conflict, ..suspect }));
                }
            }
        }
    }

    /// The first, if any. They are too rare to learn from, so the verb and both parties must be the very same.
    pub fn swaps(&self) -> Vec<Conflict> {
        let swap = |verb: TokenView<'a>| {
            let [doer, done_to] = parties(verb).filter(|_| !verb.word().stop)?;
            let is_mutual =
                ["meet", "marry", "join", "resemble", "equal", "face", "play", "fight"].contains(&&*verb.lemma());
            let anchors = (!is_mutual).then(|| self.anchors(alone(verb)))?;
            let is_named_in = |own: TokenView, theirs: TokenView| {
                let family = self.claim.pair.family(own);
                let is_own_word = |token: TokenView| {
                    token.index == theirs.index
                        || token.is_name() && token.head().is_some_and(|head| head.index == theirs.index)
                };
                !own.word().stop
                    && theirs.phrase().any(&|token| is_own_word(token) && self.claim.pair.family(token) == family)
            };
            let alike = || {
                let tokens = anchors.leading().flat_map(SentenceView::tokens);
                tokens
                    .filter(|&theirs| self.likeness(verb, theirs) == 1.0)
                    .filter_map(|theirs| Some((theirs, parties(theirs)?)))
            };
            let (theirs, [one, other]) =
                alike().find(|(_, [one, other])| is_named_in(doer, *other) && is_named_in(done_to, *one))?;
            let across = |verb: TokenView<'a>, one: TokenView, other: TokenView| {
                verb.sentence.stretch(one.index.min(other.index)..one.index.max(other.index) + 1)
            };
            (!alike().any(|(_, [one, _])| is_named_in(doer, one)))
                .then(|| Conflict::new(ConflictKind::Name, across(verb, doer, done_to), across(theirs, one, other)))
        };
        self.claim.sentence.tokens().find_map(swap).into_iter().collect()
    }
}
