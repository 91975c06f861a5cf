//! A "not" that only one of the two sentences has, and a word whose opposite the source has.

use super::{ALIKE, Inquiry, Rule, Suspect, alone};
use crate::annotate::{SentenceView, Stretch, Tag, TokenView};
use crate::meaning::links::Link;
use crate::text::Class;

/// The first content words that a "not" denies.
fn denied(denial: TokenView<'_>) -> impl Iterator<Item = TokenView<'_>> + Clone {
    denial
        .sentence
        .tokens_in(denial.index + 1..denial.clause().end)
        .take_while(|token| !token.is("how"))
        .filter(|token| !token.word().stop && !token.key().ends_with("ly"))
        .take(4)
}

/// From a "not" to the first word that it denies, with the verb that "n't" is part of.
fn denial_with_word(denial: TokenView) -> Stretch {
    denial.sentence.stretch(denial.host().index..denied(denial).next().unwrap_or(denial).index + 1)
}

impl<'a> Inquiry<'a, '_, '_> {
    fn are_opposite(&self, one: TokenView, other: TokenView) -> bool {
        let has = |one: &str, other: &str| self.links.has(Link::Opposite, one, other);
        !one.is_name() && !other.is_name() && (has(one.key(), other.key()) || has(&one.lemma(), &other.lemma()))
    }

    /// The word of `other` that says what `denial` denies, with nothing to deny it there, and the clues to that.
    fn affirmed(
        &self,
        denial: TokenView<'a>,
        other: SentenceView<'a>,
        is_own: bool,
    ) -> Option<(TokenView<'a>, [f32; 8])> {
        let likeness = |denied, token| if is_own { self.likeness(denied, token) } else { self.likeness(token, denied) };
        let first = denied(denial).next()?;
        let mut best = (0.0, None);
        for token in other.tokens().filter(|&token| denied(denial).take(3).any(|word| likeness(word, token) >= ALIKE)) {
            let clause = token.clause();
            let in_clause = |denied| clause.tokens().map(|token| likeness(denied, token)).fold(0.0, f32::max);
            let (fit, count) =
                denied(denial).fold((0.0, 1.0), |(fit, count), word| (fit + in_clause(word), count + 1.0));
            let fit = (fit + likeness(first, token)) / count;
            if fit > best.0 {
                best = (fit, Some(token));
            }
        }
        let (fit, token) = (best.0, best.1?);
        let is_reworded = denied(denial).any(|word| token.clause().any(&|other| self.are_opposite(word, other)));
        // A word of denial that both sentences have cancels out.
        let is_unshared = |word: TokenView, other: SentenceView| word.may_deny() && !self.has(other.whole(), word);
        let is_twice_denied = denial.clause().any(&|word| word.index > denial.index && is_unshared(word, other));
        let denies = |word: TokenView<'a>| {
            word.is_in(Class::NEGATION) || is_unshared(word, denial.sentence) && likeness(first, word) < 0.15
        };
        let is_supposed = token.clause().has(Class::CONDITIONAL) != denial.clause().has(Class::CONDITIONAL)
            || token.before().has(Class::REFUTING | Class::BELIEVED) && !denial.before().has(Class::BELIEVED);
        let has_denial =
            other.whole().count(&|word| word.denies()) >= denial.sentence.whole().count(&|word| word.denies());
        // The learner's own "not" may be this one, moved.
        let is_moved = has_denial && !is_own;
        let is_plain =
            denial.host().previous().into_iter().chain([denial.host()]).any(|verb| verb.is_in(Class::AUXILIARY));
        let clues = [
            fit,
            has_denial.into(),
            other.whole().any(&|word| is_unshared(word, denial.sentence)).into(),
            is_plain.into(),
            likeness(first, token),
            f32::from(denial.clause().start > 0),
            token.tag().is_noun().into(),
            first.tag().is_verb().into(),
        ];
        (!token.clause().tokens().any(denies) && !is_supposed && !is_reworded && !is_twice_denied && !is_moved)
            .then_some((token, clues))
    }

    pub fn added_nots(&self, suspects: &mut Vec<Suspect>) {
        for denial in self.claim.sentence.tokens().filter(|token| token.denies()) {
            let anchors = self.anchors(alone(denial));
            let support = anchors.share(&|sentence| sentence.whole().any(&|token| token.denies()));
            for (theirs, clues) in anchors.leading().filter_map(|sentence| self.affirmed(denial, sentence, true)) {
                suspects.extend(self.suspect(
                    Rule::AddedNot,
                    [denial_with_word(denial), alone(theirs)],
                    &anchors,
                    support,
                    clues,
                ));
            }
        }
    }

    pub fn dropped_nots(&self, suspects: &mut Vec<Suspect>) {
        let sentence = self.claim.sentence;
        for clause in sentence
            .tokens()
            .map(TokenView::clause)
            .enumerate()
            .filter(|(index, clause)| clause.start == *index)
            .map(|(_, clause)| clause)
        {
            let anchors = self.anchors(sentence.stretch(clause.start..clause.start));
            for denial in anchors.leading().flat_map(SentenceView::tokens).filter(|token| token.denies()) {
                let affirmed = self.affirmed(denial, sentence, false).filter(|(own, _)| clause.holds(own.index));
                let Some((own, clues)) = affirmed else { continue };
                let affirms = |token: TokenView<'a>| {
                    let clause = token.clause();
                    self.likeness(own, token) == 1.0
                        && !clause.has(Class::NEGATION)
                        && denied(denial)
                            .take(2)
                            .all(|word| self.has(clause, word) || !self.has(sentence.whole(), word))
                };
                let support = anchors.share(&|sentence| sentence.tokens().any(affirms));
                suspects.extend(self.suspect(
                    Rule::DroppedNot,
                    [alone(own), denial_with_word(denial)],
                    &anchors,
                    support,
                    clues,
                ));
            }
        }
    }

    pub fn opposites(&self, suspects: &mut Vec<Suspect>) {
        let can_be_turned = |token: &TokenView| {
            // "Ten-year-old", "at least", "or more".
            let is_joined =
                token.previous().is_some_and(|before| before.is("-") || token.word().stop && before.is_among("at or"));
            !is_joined
                && (!token.word().stop
                    || token.is_among("more less fewer most least up down before after above below many few"))
        };
        // "Not easy" agrees with "hard".
        let is_turned = |token: TokenView| {
            token.clause().any(&|other| {
                other.denies()
                    && denied(other).take(2).any(|word| word.index >= token.index)
                    && other.index < token.index
            }) || token.previous().is_some_and(|before| before.is_among("less least") || before.is_in(Class::NEGATION))
        };
        for own in self.claim.sentence.tokens().filter(can_be_turned).filter(|&own| !is_turned(own)) {
            let (anchors, rises) = (self.anchors(alone(own)), own.rises());
            for theirs in anchors.leading().flat_map(SentenceView::tokens).filter(can_be_turned) {
                let is_listed = self.are_opposite(own, theirs);
                // "Many" is a state and "lost" a change, so the two do not clash.
                let is_state_and_change = [[own, theirs], [theirs, own]]
                    .iter()
                    .any(|[one, other]| one.tag() == Tag::Adjective && other.tag().is_verb());
                let goes_other_way = rises.is_some_and(|rises| theirs.rises() == Some(!rises)) && !is_state_and_change;
                if !is_listed && !goes_other_way || is_turned(theirs) {
                    continue;
                }
                // "A is bigger than B" agrees with "B is smaller than A".
                let compared = own
                    .after()
                    .find(&|than| than.is("than"))
                    .and_then(|than| than.after().find(&|word| !word.word().stop));
                let is_reversed =
                    compared.is_some_and(|word| self.has(theirs.before(), word) && !self.has(theirs.after(), word));
                let heads = own.head().zip(theirs.head());
                // "More sad" agrees with "less happy".
                if is_reversed || heads.is_some_and(|(one, other)| self.are_opposite(one, other)) {
                    continue;
                }
                let clues = [
                    self.has(self.claim.sentence.whole(), theirs).into(),
                    heads.map_or(0.0, |(one, other)| self.likeness(one, other)),
                    is_listed.into(),
                    f32::from(own.tag() == theirs.tag()),
                    f32::from(rises.is_some() && theirs.sentence.whole().any(&|token| token.rises() == rises)),
                    f32::from(rises.is_some() || own.tag().is_adjective()),
                    self.has(theirs.sentence.whole(), own).into(),
                    self.likeness(own, theirs),
                ];
                let support = anchors.share(&|sentence| self.has(sentence.whole(), own));
                suspects.extend(self.suspect(Rule::Opposite, [alone(own), alone(theirs)], &anchors, support, clues));
            }
        }
    }
}
