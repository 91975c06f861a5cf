//! What the model sees of a sentence.
//!
//! Every feature is a sum or a maximum, never a mean, so none falls when a clause is added or a word gets harder.
//! Sums are taken as `ln(1 + sum)`.

use crate::annotate::{Category, Relation, SentenceView, Tag};
use crate::text::Corpus;

const SUMS: usize = 15;
const HARDEST: usize = 4;
/// The features that need no parse come first.
pub const OF_WORDS: usize = SUMS + HARDEST;
pub const ALL: usize = OF_WORDS + 6 + RELATIONS.len() + TAGS.len();

/// The places of the sentence's length, of how far its words are above A1, and of its subordinate clauses.
pub const LENGTH: usize = 0;
pub const VOCABULARY: usize = 1;
pub const SUBORDINATES: usize = OF_WORDS + 2;

const RELATIONS: [Relation; 5] = [
    Relation::RelativeClause,
    Relation::Apposition,
    Relation::PassiveAuxiliary,
    Relation::Conjunct,
    Relation::NounModifier,
];
const TAGS: [Tag; 7] = [Tag::Participle, Tag::Gerund, Tag::Modal, Tag::Adjective, Tag::Adverb, Tag::Hyphen, Tag::Colon];

/// Rarer words are all as rare as this.
const RAREST: f32 = 2.0;

fn damped(sum: f32) -> f32 {
    libm::logf(1.0 + sum)
}

pub fn of_words(corpus: &Corpus, sentence: usize, categories: &[Category]) -> [f32; OF_WORDS] {
    let (mut words, mut names) = ([0.0; SUMS - 3], [0.0; 3]);
    let mut hardest = [1f32; HARDEST];
    let add =
        |sums: &mut [f32], terms: &[f32]| sums.iter_mut().zip(terms).for_each(|(sum, term)| *sum += term.max(0.0));
    for (word, category) in corpus.words_of(sentence).zip(categories) {
        let length = f32::from(word.length.min(16));
        match *category {
            Category::Word(entry) => {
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
            Category::Name => {
                words[LENGTH] += 1.0;
                add(&mut names, &[1.0, 4.5 - word.entry.zipf().max(RAREST), length - 5.0]);
            }
            Category::Figure => words[LENGTH] += 1.0,
            Category::Other => {}
        }
    }
    filled(words.into_iter().chain(names).map(damped).chain(hardest))
}

/// All the features. This parses the sentence.
pub fn of(sentence: SentenceView) -> [f32; ALL] {
    let (mut relations, mut tags, mut stacked_nouns) = ([0; Relation::ALL.len()], [0; Tag::ALL.len()], 0);
    let (phrases, depth) = (sentence.phrases(), sentence.tree().depth());
    for token in sentence.tokens() {
        let (relation, tag) = (token.relation(), token.tag());
        relations[relation as usize] += 1;
        tags[tag as usize] += 1;
        stacked_nouns += u32::from(relation == Relation::Compound && tag.is_common_noun());
    }
    let counts = [depth, stacked_nouns, phrases.subordinate, phrases.noun, phrases.verb, phrases.preposition]
        .into_iter()
        .chain(RELATIONS.map(|relation| relations[relation as usize]))
        .chain(TAGS.map(|tag| tags[tag as usize]));
    let words = of_words(sentence.text, sentence.index, sentence.categories());
    filled(words.into_iter().chain(counts.map(|count| damped(count as f32))))
}

fn filled<const N: usize>(mut values: impl Iterator<Item = f32>) -> [f32; N] {
    std::array::from_fn(|_| values.next().unwrap_or_default())
}
