//! From a sentence's anaphors: the chance that it cannot be followed alone, and that an earlier sentence would be enough.

use super::features::opens_paragraph;
use super::{Roles, STEPS};
use crate::annotate::{Anaphor, AnaphorKind, SentenceView};
use crate::hash::mix;
use crate::regress::hashed::{Sums, Table};
use crate::regress::network::chances;
use crate::text::{Class, Shape, StemId};
use wide::f32x4;

/// The Zipf frequency from which an anaphor's own word is a feature.
const FREQUENT: f32 = 4.75;
/// A longer sentence is read only this far.
const TOKENS_READ: usize = 80;

/// The table's first output is for needs, and its second for antecedents.
#[derive(Clone, Copy)]
pub struct Dependence(pub Table);

impl Dependence {
    pub fn need(self, sentence: SentenceView, roles: &[Roles], stem_chances: &[f32]) -> f32 {
        self.chance(0, |emit| need_features(sentence, roles, stem_chances, emit))
    }

    /// The chance that `earlier` gives `sentence` what it needs, if it needs anything.
    pub fn supply(self, sentence: SentenceView, earlier: SentenceView, roles: &[Roles]) -> f32 {
        self.chance(1, |emit| supply_features(sentence, earlier, roles, emit))
    }

    fn chance(self, output: usize, features: impl FnOnce(&mut dyn FnMut(u64))) -> f32 {
        let mut sums = Sums::default();
        features(&mut |feature| self.0.add(feature, &mut sums));
        chances(f32x4::splat(sums[output] as f32 / STEPS)).to_array()[0]
    }
}

fn feature<const N: usize>(values: [u64; N]) -> u64 {
    values.into_iter().fold(N as u64, mix)
}

/// 0, 1, 2, 3 to 4, 5 to 8 and so on.
fn bucket(count: usize) -> u64 {
    (2 * count.min(40)).saturating_sub(1).checked_ilog2().map_or(0, |bits| u64::from(bits) + 1)
}

/// One feature for each step that a value has passed, so that the model's answer can rise with it.
fn steps(template: u64, value: f32, emit: &mut dyn FnMut(u64)) {
    (0..=value.clamp(0.0, 16.0) as u64).for_each(|step| emit(feature([template, step])));
}

/// Its kind, and its word if it is a function word.
fn label(sentence: SentenceView, anaphor: &Anaphor) -> u64 {
    let word = sentence.token(anaphor.token).word();
    mix(anaphor.kind as u64 + 1, if word.stop { word.hash } else { anaphor.antecedent.is_some().into() })
}

pub fn need_features(sentence: SentenceView, roles: &[Roles], stem_chances: &[f32], emit: &mut dyn FnMut(u64)) {
    steps(1, 2.0 * roles[sentence.index].dependent + 8.0, emit);
    let earlier = sentence.earlier_prose().take(3).count();
    emit(feature([2, earlier as u64]));
    emit(feature([3, bucket(sentence.anaphors().len())]));
    emit(feature([4, sentence.main_clause().finite_verb().is_some().into(), sentence.root().is_imperative().into()]));
    let subject = sentence.main_clause().subject().map(|subject| subject.span());
    for anaphor in sentence.anaphors() {
        let (token, kind, label) = (sentence.token(anaphor.token), anaphor.kind as u64, label(sentence, anaphor));
        let is_subject = subject.as_ref().is_some_and(|subject| subject.contains(&anaphor.token));
        emit(feature([5, label]));
        emit(feature([6, label, is_subject.into()]));
        emit(feature([7, kind, token.relation() as u64]));
        emit(feature([8, kind, bucket(anaphor.token)]));
        emit(feature([9, kind, token.has(Shape::QUOTED).into()]));
        emit(feature([10, kind, token.children().count().min(3) as u64, token.tag() as u64]));
        let about = if token.word().stop {
            token.head().filter(|_| anaphor.kind == AnaphorKind::Demonstrative)
        } else {
            Some(token)
        };
        if let Some(word) =
            about.map(|token| token.word()).filter(|word| word.entry.zipf() >= FREQUENT && !word.entry.is_name())
        {
            emit(feature([11, kind, word.hash]));
        }
        if let Some(antecedent) = anaphor.antecedent {
            // What the whole text is about needs no introduction.
            emit(feature([12, kind, (5.0 * stem_chances[antecedent.stem as usize]) as u64]));
            emit(feature([13, kind, bucket(sentence.index - antecedent.introduction)]));
        }
    }
}

pub fn supply_features(sentence: SentenceView, earlier: SentenceView, roles: &[Roles], emit: &mut dyn FnMut(u64)) {
    let distance = sentence.earlier_prose().take(9).position(|other| other.index == earlier.index);
    let distance = distance.map_or(bucket(sentence.index.abs_diff(earlier.index).max(10)), bucket);
    let (near, is_first) = (distance.min(2), earlier.earlier_prose().next().is_none());
    // A bit for each stem spares most searches.
    let (mut stems, mut classes) = ([0u64; 16], Class::empty());
    for word in earlier.text.words_of(earlier.index).take(TOKENS_READ) {
        stems[word.stem as usize / 64 % 16] |= 1 << (word.stem % 64);
        classes |= word.class;
    }
    let has = |stem: StemId| {
        stems[stem as usize / 64 % 16] >> (stem % 64) & 1 == 1
            && earlier.text.words_of(earlier.index).take(TOKENS_READ).any(|word| word.stem == stem)
    };
    let shared =
        sentence.text.words_of(sentence.index).take(TOKENS_READ).filter(|word| !word.stop && has(word.stem)).count();
    let (mut met, mut unmet) = (0, 0);
    let (names, speaks) = (earlier.names().next().is_some(), classes.contains(Class::SPEECH));
    for anaphor in sentence.anaphors() {
        let (kind, label) = (anaphor.kind as u64, label(sentence, anaphor));
        emit(feature([20, label, near]));
        emit(feature([21, kind, names.into(), speaks.into()]));
        if let Some(antecedent) = anaphor.antecedent {
            let link = u64::from(has(antecedent.stem)) + u64::from(antecedent.introduction == earlier.index);
            emit(feature([22, kind, link]));
            emit(feature([23, kind, link, near]));
            emit(feature([24, kind, link, sentence.token(anaphor.token).relation().is_subject().into()]));
            (met, unmet) = (met + u64::from(link > 0), unmet + u64::from(link == 0));
        }
    }
    let block = |sentence: SentenceView| sentence.text.sentences[sentence.index].block;
    emit(feature([
        32,
        bucket(block(sentence).abs_diff(block(earlier)) as usize).min(2),
        near,
        opens_paragraph(earlier.text, earlier.index).into(),
    ]));
    emit(feature([25, distance, is_first.into()]));
    emit(feature([26, met.min(3), unmet.min(3)]));
    emit(feature([27, bucket(shared), near]));
    emit(feature([28, earlier.tokens().next_back().is_some_and(|last| last.is("?")).into(), near]));
    emit(feature([29, (roles[earlier.index].dependent.clamp(-3.0, 3.0) + 3.0) as u64, near]));
    emit(feature([30, (6.0 * roles[earlier.index].main.sqrt()) as u64, near]));
    emit(feature([31, (5.0 * roles[earlier.index].filler) as u64]));
}
