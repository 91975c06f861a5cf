//! How well a sentence can open a summary.

use crate::salience::coverage::Coverage;
use crate::text::Corpus;

/// How far into a sentence its subject may be defined.
const DEFINITION_TOKENS: usize = 20;

/// From 0 to 1: it names the text's key words, stands near its start, and is in the writer's own voice.
pub fn opening_merit(corpus: &Corpus, coverage: &Coverage, sentence: usize) -> f32 {
    let tokens = corpus.tokens_of(sentence);
    if corpus.word(&tokens[0]).is("“") {
        return 0.0;
    }
    let content = corpus.words_of(sentence).filter(|word| !word.stop);
    let key_words: f32 =
        content.map(|word| coverage.stem_chances[word.stem as usize]).map(|chance| chance * chance).sum();
    let defines = tokens.windows(2).take(DEFINITION_TOKENS).any(|pair| {
        let [verb, article] = [corpus.word(&pair[0]), corpus.word(&pair[1])];
        (verb.is("is") || verb.is("was")) && (article.is("a") || article.is("an"))
    });
    let earliness = 1.0 / (1.0 + 0.4 * coverage.positions[sentence]);
    key_words / (key_words + 0.5) * (0.2 + 0.6 * earliness + 0.2 * earliness * f32::from(defines))
}
