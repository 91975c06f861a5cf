//! Sentences that people have given a level, with the features of every model that is compared.

use anyhow::Result;
use easygist::easiness::words::Roles;
use easygist::easiness::{Role, features};
use easygist::lexicon::Lexicon;
use easygist::models::Models;
use easygist::syntax::{Label, Syntax, Tree};
use easygist::text::{Corpus, Token, Word, WordKind};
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
    let mut syntax = Syntax::read(models.tagger, models.parser);
    let item = |(corpus, cefr): (Corpus, f32)| {
        let mut roles = Roles::default();
        let sentence = |index| describe(&corpus, index, roles.of(&corpus, index), syntax.parse(&corpus, index));
        Item { sentences: (0..corpus.sentences.len()).map(sentence).collect(), cefr }
    };
    Ok(cefr::sentences(data, name, Lexicon::read(models.lexicon))?.into_iter().map(item).collect())
}

fn describe(corpus: &Corpus, sentence: usize, roles: &[Role], tree: &Tree) -> Features {
    let is_word = |token: &&Token| !matches!(corpus.word(token).kind, WordKind::Mark | WordKind::Clitic);
    let tokens: Vec<_> = corpus.tokens_of(sentence).iter().filter(is_word).collect();
    let words = tokens.len().max(1) as f32;
    let total = |value: &dyn Fn(&Word) -> f32| tokens.iter().map(|token| value(corpus.word(token))).sum::<f32>();
    let syllables: f32 = tokens.iter().map(|token| syllables(corpus.vocabulary.key(token.word))).sum();
    let [sbar, np, vp] =
        [Label::Subordinate, Label::NounPhrase, Label::VerbPhrase].map(|label| tree.count(label) as f32);
    Features {
        shipped: features::with_tree(features::of_words(corpus, sentence, roles), tree),
        eusum: [
            words,
            total(&|word| word.length.into()) / words,
            total(&|word| word.entry.is_cet4().into()) / words,
            total(&|word| (word.kind == WordKind::Word && word.entry.zipf() < INFREQUENT).into()),
            tree.depth as f32,
            sbar,
            np,
            vp,
        ],
        flesch_kincaid: [0.39 * words + 11.8 * syllables / words - 15.59],
    }
}

/// Runs of vowels, less a silent last "e".
fn syllables(word: &str) -> f32 {
    let spoken = if word.ends_with("le") { word } else { word.trim_end_matches('e') };
    spoken.split(|letter| !"aeiouy".contains(letter)).filter(|vowels| !vowels.is_empty()).count().max(1) as f32
}
