//! What the model sees of a sentence.
//!
//! Every feature is a sum or a maximum, never a mean, so none falls when a clause is added or a word gets harder.
//! Sums are taken as `ln(1 + sum)`.

use super::Role;
use crate::syntax::{Label, Tag, Tree};
use crate::text::Corpus;

const SUMS: usize = 15;
const HARDEST: usize = 4;
/// The features that need no parse come first.
pub const OF_WORDS: usize = SUMS + HARDEST;
pub const ALL: usize = OF_WORDS + 2 + PHRASES.len() + TAGS.len();

/// The places of the sentence's length, of how far its words are above A1, and of its subordinate clauses.
pub const LENGTH: usize = 0;
pub const VOCABULARY: usize = 1;
pub const SUBORDINATES: usize = OF_WORDS + 2;

const PHRASES: [Label; 8] = [
    Label::Subordinate,
    Label::NounPhrase,
    Label::VerbPhrase,
    Label::PrepositionPhrase,
    Label::AdjectivePhrase,
    Label::Nominal,
    Label::WhNounPhrase,
    Label::Parenthesis,
];
const TAGS: [Tag; 7] = [Tag::Participle, Tag::Gerund, Tag::Modal, Tag::Adjective, Tag::Adverb, Tag::Hyphen, Tag::Colon];

/// Rarer words are all as rare as this.
const RAREST: f32 = 2.0;

fn damped(sum: f32) -> f32 {
    libm::logf(1.0 + sum)
}

pub fn of_words(corpus: &Corpus, sentence: usize, roles: &[Role]) -> [f32; OF_WORDS] {
    let (mut words, mut names) = ([0.0; SUMS - 3], [0.0; 3]);
    let mut hardest = [1f32; HARDEST];
    let add =
        |sums: &mut [f32], terms: &[f32]| sums.iter_mut().zip(terms).for_each(|(sum, term)| *sum += term.max(0.0));
    for (word, role) in corpus.words_of(sentence).zip(roles) {
        let length = f32::from(word.length.min(16));
        match *role {
            Role::Word(entry) => {
                let (level, zipf) = (entry.difficulty(), entry.zipf().max(RAREST));
                let [over_a1, over_a2, over_b1, over_b2] = [1.0, 2.0, 3.0, 4.0].map(|floor| level - floor);
                let [below_6, below_5, below_4] = [6.0, 5.0, 4.0].map(|ceiling| ceiling - zipf);
                let [content, outside_cet4] = [!word.stop, !entry.is_cet4()].map(f32::from);
                add(
                    &mut words,
                    &[
                        1.0,
                        over_a1,
                        over_a2,
                        over_b1,
                        over_b2,
                        below_6,
                        below_5,
                        below_4,
                        content,
                        outside_cet4,
                        length / 4.0,
                        length - 5.0,
                    ],
                );
                hardest.iter_mut().fold(level, |level, kept| level.min(std::mem::replace(kept, kept.max(level))));
            }
            // A name is never a hard word, but a strange one slows the reader down.
            Role::Name => {
                words[LENGTH] += 1.0;
                add(&mut names, &[1.0, 4.5 - word.entry.zipf().max(RAREST), length - 5.0]);
            }
            Role::Figure => words[LENGTH] += 1.0,
            Role::Nothing => {}
        }
    }
    filled(words.into_iter().chain(names).map(damped).chain(hardest))
}

pub fn with_tree(words: [f32; OF_WORDS], tree: &Tree) -> [f32; ALL] {
    let (mut phrases, mut tags) = ([0; Label::ALL.len()], [0; Tag::ALL.len()]);
    tree.constituents.iter().for_each(|phrase| phrases[phrase.label as usize] += 1);
    tree.tags.iter().for_each(|&tag| tags[tag as usize] += 1);
    let is_common_noun = |tag: Tag| matches!(tag, Tag::Noun | Tag::PluralNoun);
    let stacked_nouns = tree.tags.windows(2).filter(|pair| is_common_noun(pair[0]) && is_common_noun(pair[1])).count();
    let counts = [tree.depth, stacked_nouns as u32]
        .into_iter()
        .chain(PHRASES.map(|label| phrases[label as usize]))
        .chain(TAGS.map(|tag| tags[tag as usize]));
    filled(words.into_iter().chain(counts.map(|count| damped(count as f32))))
}

fn filled<const N: usize>(mut values: impl Iterator<Item = f32>) -> [f32; N] {
    std::array::from_fn(|_| values.next().unwrap_or_default())
}
