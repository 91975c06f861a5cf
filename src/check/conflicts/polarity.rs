//! A "not" that only one of the two sentences has, and a word whose opposite the source has.

use super::doubt::Doubt;
use super::{Inquiry, Rule, Suspect, alone};
use crate::annotate::{SentenceView, Stretch, TokenView};
use crate::meaning::links::{Link, Poles};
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

/// Whether it is among the first words that something denies: "not easy", "less happy", "failed to win".
#[inline(never)]
fn is_turned(token: TokenView) -> bool {
    let turns = |other: TokenView| other.refuses() && denied(other).take(2).any(|word| word.index >= token.index);
    token.clause().any(&|other| other.index < token.index && turns(other))
        || token.previous().is_some_and(|before| before.is_among("less least") || before.is_in(Class::NEGATION))
}

impl<'a> Inquiry<'a, '_, '_> {
    #[inline(never)]
    fn poles(&self, token: TokenView<'a>) -> Poles {
        self.claim.pair.term(token).poles
    }

    #[inline(never)]
    fn are_listed(&self, one: TokenView, other: TokenView) -> bool {
        let lexicon = self.claim.pair.source.vocabulary.lexicon;
        let undoes = |one: TokenView, other: TokenView| {
            one.key().strip_prefix("un").is_some_and(|root| lexicon.lemma(root) == other.lemma())
        };
        self.links.has(Link::Opposite, &one.lemma(), &other.lemma()) || undoes(one, other) || undoes(other, one)
    }

    #[inline(never)]
    fn are_opposite(&self, one: TokenView<'a>, other: TokenView<'a>) -> bool {
        !one.is_name() && !other.is_name() && (self.are_listed(one, other) || self.poles(one).clash(self.poles(other)))
    }

    /// The word of `other` that says what `denial` denies, and the clues to whether nothing denies it there.
    fn affirmed(&self, denial: TokenView<'a>, other: SentenceView<'a>) -> Option<(TokenView<'a>, [f32; 16])> {
        let is_own = std::ptr::eq(denial.sentence.text, self.claim.sentence.text);
        let likeness = |denied, token| if is_own { self.likeness(denied, token) } else { self.likeness(token, denied) };
        let words: Vec<_> = denied(denial).collect();
        let (&first, mut best) = (words.first()?, (0.0, None));
        for token in other.tokens().filter(|token| !token.word().stop) {
            let nearest = words.iter().map(|&word| likeness(word, token)).fold(0.0, f32::max);
            if nearest > 0.0 {
                let in_clause =
                    |&word: &TokenView<'a>| token.clause().tokens().map(|own| likeness(word, own)).fold(0.0, f32::max);
                let fit = words.iter().map(in_clause).sum::<f32>() + likeness(first, token) + 0.2 * nearest;
                let fit = fit / (1.0 + words.len() as f32);
                best = if fit > best.0 { (fit, Some(token)) } else { best };
            }
        }
        let (fit, token) = (best.0, Some(best.1.unwrap_or(other.main_clause())).filter(|&token| !is_turned(token))?);
        let (clause, own_clause) = (token.clause(), denial.clause());
        // A word of denial that both sentences have cancels out.
        let is_unshared = |word: TokenView, other: SentenceView| word.may_deny() && !self.has(other.whole(), word);
        let softly_denies = |word: &TokenView<'a>| is_unshared(*word, denial.sentence) && likeness(first, *word) < 0.3;
        // "Has not fallen" agrees with "has risen", and "has no home" with "lost her home".
        if other.tokens().any(|word| self.are_opposite(first, word)) || clause.tokens().any(|word| softly_denies(&word))
        {
            return None;
        }
        let denials = |sentence: SentenceView| sentence.whole().count(&|word| word.refuses()).min(3) as f32;
        let clues = [
            fit,
            likeness(first, token),
            denials(other),
            denials(denial.sentence),
            clause.any(&|word| word.is_in(Class::NEGATION) || word.refuses()).into(),
            clause.tokens().len().min(20) as f32 / 10.0,
            other.tokens().filter(softly_denies).count().min(3) as f32,
            words.iter().any(|&word| other.tokens().any(|other| self.are_opposite(word, other))).into(),
            own_clause.any(&|word| word.index > denial.index && is_unshared(word, other)).into(),
            f32::from(
                clause.has(Class::CONDITIONAL) != own_clause.has(Class::CONDITIONAL)
                    || token.before().has(Class::REFUTING | Class::BELIEVED) && !denial.before().has(Class::BELIEVED),
            ),
            denial.is_among("not n't").into(),
            denial.denies().into(),
            f32::from(own_clause.start > 0),
            token.tag().is_noun().into(),
            first.tag().is_verb().into(),
            clause.tokens().any(|other| self.poles(first).agree(self.poles(other))).into(),
        ];
        Some((token, clues))
    }

    pub fn added_nots(&self, suspects: &mut Vec<Suspect>) {
        let agreeing = |sentence: SentenceView<'a>| {
            sentence.tokens().filter(|word| word.refuses()).map(denial_with_word).collect()
        };
        for denial in self.claim.sentence.tokens().filter(|token| token.refuses()) {
            let doubt = Doubt::new(self, denial_with_word(denial), true, &agreeing);
            for (theirs, clues) in doubt.leading().into_iter().filter_map(|sentence| self.affirmed(denial, sentence)) {
                suspects.extend(doubt.suspect(Rule::AddedNot, alone(theirs), &clues));
            }
        }
    }

    pub fn dropped_nots(&self, suspects: &mut Vec<Suspect>) {
        let sentence = self.claim.sentence;
        for clause in sentence.tokens().filter(|token| token.clause().start == token.index).map(TokenView::clause) {
            let leading = Doubt::new(self, clause, true, &|_| Vec::new()).leading();
            for denial in leading.into_iter().flat_map(SentenceView::tokens).filter(|token| token.refuses()) {
                let affirmed = self.affirmed(denial, sentence).filter(|(own, _)| clause.holds(own.index));
                let Some((own, clues)) = affirmed else { continue };
                let affirms = |token: &TokenView| self.has(alone(own), *token) && !token.clause().has(Class::NEGATION);
                let agreeing = |sentence: SentenceView<'a>| sentence.tokens().filter(affirms).map(alone).collect();
                let doubt = Doubt::new(self, alone(own), true, &agreeing);
                suspects.extend(doubt.suspect(Rule::DroppedNot, denial_with_word(denial), &clues));
            }
        }
    }

    pub fn opposites(&self, suspects: &mut Vec<Suspect>) {
        // "Ten-year-old", "at least", "or more".
        let is_free = |token: &TokenView| {
            !token.previous().is_some_and(|before| before.is("-") || token.word().stop && before.is_among("at or"))
        };
        let sentence = self.claim.sentence;
        for own in sentence.tokens().filter(is_free) {
            let poles = self.poles(own);
            if own.word().stop && poles == Poles::default() {
                continue;
            }
            let agrees = |token: &TokenView<'a>| self.has(alone(own), *token) || poles.agree(self.poles(*token));
            let agreeing = |sentence: SentenceView<'a>| sentence.tokens().filter(agrees).map(alone).collect();
            let doubt = Doubt::new(self, alone(own), false, &agreeing);
            for theirs in doubt.leading().into_iter().flat_map(SentenceView::tokens).filter(is_free) {
                // "Not easy" agrees with "hard".
                let may_clash = || {
                    poles.lean_apart(self.poles(theirs))
                        && !own.word().stop
                        && !theirs.word().stop
                        && !theirs.is_name()
                        && !own.is_name()
                        && !self.has(sentence.whole(), theirs)
                        && agreeing(theirs.sentence).is_empty()
                };
                if !(self.are_opposite(own, theirs) || may_clash()) || is_turned(own) != is_turned(theirs) {
                    continue;
                }
                // "A is bigger than B" agrees with "B is smaller than A".
                let compared = own
                    .after()
                    .find(&|than| than.is("than"))
                    .and_then(|than| than.after().find(&|word| !word.word().stop));
                let is_reversed =
                    compared.is_some_and(|word| self.has(theirs.before(), word) && !self.has(theirs.after(), word));
                // "More sad" agrees with "less happy".
                if is_reversed
                    || own.head().zip(theirs.head()).is_some_and(|(one, other)| self.are_opposite(one, other))
                {
                    continue;
                }
                let their_poles = self.poles(theirs);
                let (tag, their_tag) = (own.tag(), theirs.tag());
                let clues = [
                    self.has(sentence.whole(), theirs).into(),
                    self.has(theirs.sentence.whole(), own).into(),
                    self.are_listed(own, theirs).into(),
                    poles.clash(their_poles).into(),
                    sentence.tokens().any(|token| self.poles(token).agree(their_poles)).into(),
                    own.word().stop.into(),
                    theirs.word().stop.into(),
                    f32::from(tag.is_adjective() || tag.is_adverb()),
                    f32::from(their_tag.is_adjective() || their_tag.is_adverb()),
                    tag.is_verb().into(),
                    their_tag.is_verb().into(),
                    f32::from(own.clause().has(Class::NEGATION) != theirs.clause().has(Class::NEGATION)),
                    own.word().entry.zipf() / 4.0,
                    theirs.word().entry.zipf() / 4.0,
                    f32::from(own.is_among("many much most all every some few")),
                    f32::from(own.after().any(&|token| token.is("than"))),
                ];
                suspects.extend(doubt.suspect(Rule::Opposite, alone(theirs), &clues));
            }
        }
    }
}
