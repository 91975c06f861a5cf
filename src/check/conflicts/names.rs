//! Who did what: another name in a name's place, or the doer and the one done to swapped.

use super::doubt::{Doubt, top};
use super::{Conflict, ConflictKind, Inquiry, Rule, Suspect, alone, neighbourhood};
use crate::annotate::{Relation, SentenceView, Stretch, TokenView};
use crate::meaning::links::Link;
use crate::text::{Class, Shape};

/// So many sentences back, a name may be what a pronoun or "the company" stands for.
const REACH: usize = 4;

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
fn place_of(name: Stretch<'_>) -> (TokenView<'_>, Relation, Option<TokenView<'_>>) {
    let mut top = top(name);
    if matches!(top.relation(), Relation::Apposition | Relation::Flat) {
        top = top.head().unwrap_or(top);
    }
    let relation = match top.relation() {
        Relation::Agent => Relation::Subject,
        Relation::PassiveSubject => Relation::Object,
        Relation::NounModifier => Relation::Oblique,
        relation => relation,
    };
    let preposition = top.child(Relation::Case).filter(|_| relation == Relation::Oblique);
    (top.head().unwrap_or(top), relation, preposition)
}

/// A pronoun that is a subject, with the last name that was one.
fn pronoun_with_name(sentence: SentenceView<'_>) -> Option<(Stretch<'_>, Stretch<'_>)> {
    let is_pronoun = |token: TokenView| token.is_among("he she i we they it") && token.relation().is_subject();
    let pronoun = sentence.whole().find(&is_pronoun)?;
    let before = neighbourhood(sentence, REACH, 0).filter(|other| other.index < sentence.index);
    Some((alone(pronoun), before.flat_map(names).filter(|&name| place_of(name).1 == Relation::Subject).last()?))
}

/// The doer of a verb, and the one done to.
fn parties(verb: TokenView) -> Option<[TokenView; 2]> {
    let either = |one, other| verb.child(one).or_else(|| verb.child(other));
    let done_to = either(Relation::PassiveSubject, Relation::IndirectObject).or_else(|| verb.child(Relation::Object));
    Some([either(Relation::Agent, Relation::Subject)?, done_to?])
}

impl<'a> Inquiry<'a, '_, '_> {
    /// Where a sentence has a name in any form: "Obama" for "Barack Obama", "Israeli" for "Israel", "UK" for "Britain".
    fn mentions(&self, sentence: SentenceView<'a>, name: Stretch) -> Vec<Stretch<'a>> {
        let is_word = |other: &TokenView| {
            name.any(&|token| {
                let starts_alike = || token.key().get(..4).is_some_and(|start| other.key().starts_with(start));
                // "USA" and "US".
                let is_clipped = token.has(Shape::INNER_CAPITAL)
                    && other.has(Shape::INNER_CAPITAL)
                    && token.key().starts_with(other.key());
                is_telling(token) && (self.has(alone(*other), token) || is_clipped || other.is_name() && starts_alike())
            })
        };
        let is_short_for = |short: Stretch, long: Stretch| {
            long.tokens().filter_map(|token| token.key().chars().next()).eq(plain(short).chars())
        };
        let is_alias = |other: &Stretch| {
            is_short_for(name, *other)
                || is_short_for(*other, name)
                || self.links.has(Link::Alias, &plain(name), &plain(*other))
        };
        sentence.tokens().filter(is_word).map(alone).chain(names(sentence).filter(is_alias)).collect()
    }

    pub fn names(&self, suspects: &mut Vec<Suspect>) {
        let is_date = |name: Stretch| name.any(&|token| token.is_in(Class::CALENDAR));
        for own in names(self.claim.sentence) {
            let (agreeing, (head, relation, preposition)) = (|sentence| self.mentions(sentence, own), place_of(own));
            let doubt = Doubt::new(self, own, false, &agreeing);
            for sentence in doubt.leading() {
                let meant = pronoun_with_name(sentence);
                let others = names(sentence).map(|name| (name, name)).chain(meant);
                for (standing, theirs) in others.filter(|&(_, theirs)| is_date(own) == is_date(theirs)) {
                    let is_own = |place: &Stretch| theirs.holds(place.start);
                    if agreeing(theirs.sentence).iter().any(is_own) {
                        continue;
                    }
                    let (their_head, their_relation, their_preposition) = place_of(standing);
                    let (last, their_last) = (own.sentence.token(own.end - 1), theirs.sentence.token(theirs.end - 1));
                    let clues = [
                        f32::from(
                            relation == their_relation
                                && preposition.map(TokenView::key) == their_preposition.map(TokenView::key),
                        ),
                        self.likeness(head, their_head),
                        // "American" or "British" only says where something is from.
                        last.tag().is_adjective().into(),
                        // Places and firms have vectors that are alike, and most people's names have none.
                        self.likeness(last, their_last),
                        f32::from(theirs.sentence.index != sentence.index),
                        f32::from(is_person(own) == is_person(theirs)),
                        self.mentions(self.claim.sentence, theirs).is_empty().into(),
                        meant.is_some().into(),
                        is_person(own).into(),
                        is_date(own).into(),
                        f32::from(relation == Relation::Subject),
                        f32::from(names(sentence).count() == 1),
                    ];
                    let conflict = Conflict::new(ConflictKind::Name, own, theirs);
                    let suspect = doubt.suspect(Rule::Name, standing, &clues);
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
            let leading = (!is_mutual).then(|| Doubt::new(self, alone(verb), false, &|_| Vec::new()).leading())?;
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
                let tokens = leading.iter().flat_map(|sentence| sentence.tokens());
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
