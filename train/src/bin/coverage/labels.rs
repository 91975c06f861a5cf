//! What people's summaries say about a text's words, pairs and sentences.

use easygist::internals::Inspect;
use easygist::internals::annotate::Annotated;
use easygist::internals::salience::{
    Query, TfIdf,
    coverage::{Focus, Statistics},
};
use easygist::internals::text::{Corpus, StemId, WordKind};
use easygist::{Analysis, Result};
use easygist_train::summaries::Record;
use std::collections::HashMap;

/// A stem, or a pair of them.
pub type Term = (StemId, Option<StemId>);

pub struct Labelled {
    pub corpus: Annotated,
    pub statistics: Statistics,
    /// The shares of the summaries that have a term at least once, twice, three and four times.
    uses: HashMap<Term, [f32; 4]>,
    pub summary_words: f32,
}

fn terms(stems: &[Option<StemId>]) -> impl Iterator<Item = Term> {
    let pairs = stems.windows(2).filter_map(|pair| Some((pair[0]?, Some(pair[1]?))));
    stems.iter().flatten().map(|&stem| (stem, None)).chain(pairs)
}

impl Labelled {
    pub fn new(record: &Record, with_title: bool, with_query: bool) -> Result<Self> {
        let mut documents = record.input();
        documents[0].title = record.title.clone().filter(|_| with_title && record.documents.len() == 1);
        let corpus = Analysis::new(documents)?.into_text();
        let vectors = TfIdf::new(&corpus);
        let query = Query::new(&record.query().filter(|_| with_query).unwrap_or_default(), &corpus);
        let relevance = query.relevance(&vectors);
        let focus = relevance.as_deref().map(|relevance| Focus { query: &query, relevance });
        let statistics = Statistics::new(&corpus, &vectors, &vectors.spread(|_| 1.0), focus);
        let (mut uses, mut summary_words) = (HashMap::<Term, [f32; 4]>::new(), 0.0);
        let share = 1.0 / record.references.len() as f32;
        for reference in &record.references {
            let mut written = Corpus::empty(corpus.vocabulary.lexicon, reference.len());
            written.append(reference.as_str().into())?;
            let words =
                written.tokens.iter().map(|token| written.word(token)).filter(|word| word.kind != WordKind::Mark);
            let stems: Vec<_> =
                words.map(|word| corpus.vocabulary.find_stem(written.vocabulary.stem_hash(word.stem))).collect();
            summary_words += share * stems.len() as f32;
            let mut counts = HashMap::<Term, usize>::new();
            for term in terms(&stems) {
                let count = counts.entry(term).or_default();
                if let Some(label) = uses.entry(term).or_default().get_mut(*count) {
                    *label += share;
                }
                *count += 1;
            }
        }
        Ok(Self { corpus, statistics, uses, summary_words })
    }

    pub fn uses(&self, term: Term) -> [f32; 4] {
        self.uses.get(&term).copied().unwrap_or_default()
    }

    fn pairs_of(&self, sentence: usize) -> Vec<Term> {
        let words = self.corpus.words_of(sentence).filter(|word| word.kind != WordKind::Mark);
        terms(&words.map(|word| Some(word.stem)).collect::<Vec<_>>()).filter(|term| term.1.is_some()).collect()
    }

    /// By sentence: the shares of its pairs and of its content words that the summaries have, whether it is in the
    /// extract that covers their pairs best, and its share of pairs against the best sentence's.
    pub fn sentence_targets(&self) -> Vec<[f32; 4]> {
        let corpus = &self.corpus;
        let mut pairs: Vec<Vec<Term>> = (0..corpus.sentences.len()).map(|sentence| self.pairs_of(sentence)).collect();
        let mean = |shares: Vec<f32>| shares.iter().sum::<f32>() / (shares.len() + 1) as f32;
        let mut targets = vec![[0.0; 4]; pairs.len()];
        for sentence in corpus.prose() {
            targets[sentence][0] = mean(pairs[sentence].iter().map(|&pair| self.uses(pair)[0]).collect());
            targets[sentence][1] = mean(
                corpus
                    .words_of(sentence)
                    .filter(|word| !word.stop)
                    .map(|word| self.uses((word.stem, None))[0])
                    .collect(),
            );
            pairs[sentence].retain(|pair| self.uses.contains_key(pair));
        }
        let best = targets.iter().map(|target| target[0]).fold(1e-6, f32::max);
        targets.iter_mut().for_each(|target| target[3] = (target[0] / best).powi(2));
        let (mut open, mut words) = (self.uses.clone(), 0);
        while (words as f32) < self.summary_words {
            let gain = |sentence: usize| {
                pairs[sentence].iter().filter_map(|pair| open.get(pair)).map(|uses| uses[0]).sum::<f32>()
                    / (corpus.sentences[sentence].words + 5) as f32
            };
            let Some((_, sentence)) = corpus
                .prose()
                .map(|sentence| (gain(sentence), sentence))
                .filter(|&(gain, _)| gain > 0.0)
                .max_by(|a, b| a.0.total_cmp(&b.0))
            else {
                break;
            };
            pairs[sentence].iter().for_each(|pair| _ = open.remove(pair));
            targets[sentence][2] = 1.0;
            words += corpus.sentences[sentence].words;
        }
        targets
    }
}
