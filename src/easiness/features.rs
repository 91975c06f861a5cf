//! What the model sees of a sentence.
//!
//! Every feature is a sum or a maximum, never a mean, so none falls when a clause is added or a word gets harder.

use super::Role;
use crate::syntax::{Label, Tag, Tree};
use crate::text::Corpus;

pub const OF_WORDS: usize = 16;
pub const OF_TREE: usize = 8;

pub fn of_words(corpus: &Corpus, sentence: usize, roles: &[Role]) -> [f32; OF_WORDS] {
    let mut sums = [0.0; OF_WORDS - 3];
    let mut hardest = [1f32; 3];
    for (word, role) in corpus.words_of(sentence).zip(roles) {
        let Role::Word(entry) = *role else {
            sums[0] += f32::from(*role != Role::Nothing);
            sums[1] += f32::from(*role == Role::Name);
            continue;
        };
        let (level, zipf, length) = (entry.difficulty(), entry.zipf().max(2.0), f32::from(word.length.min(16)));
        let terms = [
            1.0,
            0.0,
            f32::from(!word.stop),
            level - 1.0,
            level - 2.0,
            level - 3.0,
            level - 4.0,
            6.0 - zipf,
            5.0 - zipf,
            4.0 - zipf,
            length / 4.0,
            length - 5.0,
            length - 8.0,
        ];
        sums.iter_mut().zip(terms).for_each(|(sum, term)| *sum += term.max(0.0));
        hardest.iter_mut().fold(level, |level, kept| level.min(std::mem::replace(kept, kept.max(level))));
    }
    std::array::from_fn(|index| {
        sums.get(index).map_or_else(|| hardest[index - sums.len()], |&sum| libm::logf(1.0 + sum))
    })
}

pub fn of_tree(tree: &Tree) -> [f32; OF_TREE] {
    let tags = |tag: Tag| tree.tags.iter().filter(|&&other| other == tag).count();
    let [sbar, np, vp, pp] = [Label::Subordinate, Label::NounPhrase, Label::VerbPhrase, Label::PrepositionPhrase]
        .map(|label| tree.count(label));
    [tree.depth as usize, sbar, np, vp, pp, tags(Tag::Participle), tags(Tag::Gerund), tags(Tag::Adjective)]
        .map(|count| libm::logf(1.0 + count as f32))
}
