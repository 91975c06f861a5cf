//! Sentences that people have given a level, with the features of every model that is compared.

use anyhow::Result;
use easygist::internals::annotate::{Annotated, SentenceView};
use easygist::internals::easiness::features;
use easygist::internals::lexicon::Lexicon;
use easygist::internals::models::Models;
use easygist::internals::text::{Corpus, Token, Word, WordKind};
use easygist_train::{Data, cefr};

/// EUSUM counts "infrequent" words. These are the ones that occur less than ten times in a million.
const INFREQUENT: f32 = 4.0;

pub struct Features {
    pub shipped: [f32; features::ALL],
    /// EUSUM's four surface features, then its four parse features.
    pub eusum: [f32; 8],
    pub flesch_kincaid: [f32; 1],
}

pub struct Item {
    /// A few items hold more than one sentence. They are not trained on, and are scored by their mean.
    pub sentences: Vec<Features>,
    pub cefr: f32,
}

pub fn read(data: &Data, name: &str) -> Result<Vec<Item>> {
    let models = Models::embedded();
    let item = |(corpus, cefr): (Corpus, f32)| {
        let text = Annotated::new(corpus, models);
        Item { sentences: (0..text.sentences.len()).map(|index| describe(text.sentence(index))).collect(), cefr }
    };
    Ok(cefr::sentences(data, name, Lexicon::read(models.lexicon))?.into_iter().map(item).collect())
}

fn describe(sentence: SentenceView) -> Features {
    let (corpus, phrases) = (sentence.text, sentence.phrases());
    let is_word = |token: &&Token| !matches!(corpus.word(token).kind, WordKind::Mark | WordKind::Clitic);
    let tokens: Vec<_> = corpus.tokens_of(sentence.index).iter().filter(is_word).collect();
    let words = tokens.len().max(1) as f32;
    let total = |value: &dyn Fn(&Word) -> f32| tokens.iter().map(|token| value(corpus.word(token))).sum::<f32>();
    let syllables: f32 = tokens.iter().map(|token| syllables(corpus.vocabulary.key(token.word))).sum();
    Features {
        shipped: features::of(sentence),
        eusum: [
            words,
            total(&|word| word.length.into()) / words,
            total(&|word| word.entry.is_cet4().into()) / words,
            total(&|word| (word.kind == WordKind::Word && word.entry.zipf() < INFREQUENT).into()),
            sentence.tree().depth() as f32,
            phrases.subordinate as f32,
            phrases.noun as f32,
            phrases.verb as f32,
        ],
        flesch_kincaid: [0.39 * words + 11.8 * syllables / words - 15.59],
    }
}

/// Runs of vowels, less a silent last "e".
fn syllables(word: &str) -> f32 {
    let spoken = if word.ends_with("le") { word } else { word.trim_end_matches('e') };
    spoken.split(|letter| !"aeiouy".contains(letter)).filter(|vowels| !vowels.is_empty()).count().max(1) as f32
}
