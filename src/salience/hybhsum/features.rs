//! HybHSum's features. Slot `i` stands for the input's `i`th most frequent unigram or bigram, whatever words it has.

use crate::hash::{self, Interner};
use crate::text::{Corpus, WordKind, indices};
use std::ops::Range;

/// For unigrams, and as many again for bigrams.
pub const SLOTS: usize = 20;

/// For each slot that the sentence has, its share of all the input's n-grams: unigrams, then bigrams.
pub const NMF: Range<usize> = 0..2 * SLOTS;
/// For each slot that the sentence has, the share of its uses that are in the sentence's document.
pub const DMF: Range<usize> = NMF.end..NMF.end + 2 * SLOTS;
/// How frequent its unigrams are, how frequent its bigrams, its rank in its document, and its length.
pub const OF: Range<usize> = DMF.end..DMF.end + 4;

pub type Row = [f32; OF.end];

/// An input of fewer documents than this is cut into about twice as many parts, which stand in for documents.
const FEWEST_DOCUMENTS: usize = 5;
/// A sentence's length counts up to here, so that a run-on stays within what the model has seen.
const MOST_WORDS: u32 = 60;
/// Shares are of at least so many n-grams. In a short text they would be far larger than any that the model has seen.
const FEWEST_GRAMS: usize = 1000;

/// Calls `each` with every prose sentence and its features, in order.
pub fn for_each_row(corpus: &Corpus, mut each: impl FnMut(usize, &Row)) {
    let orders = read_grams(corpus);
    let (mut rank, mut document) = (0.0f32, 0);
    for part in parts(corpus) {
        let in_part = orders.each_ref().map(|grams| grams.counts_by_slot(part.clone()));
        for index in part.filter(|&index| corpus.sentences[index].is_prose()) {
            let sentence = &corpus.sentences[index];
            rank = if sentence.document == document { rank + 1.0 } else { 1.0 };
            document = sentence.document;

            let mut row = [0.0; OF.end];
            for (order, grams) in orders.iter().enumerate() {
                let own = grams.of(index..index + 1);
                for (slot, count) in own.clone().filter_map(|gram| Some((usize::from(gram.slot?), gram.count as f32))) {
                    let place = order * SLOTS + slot;
                    row[NMF.start + place] = count / grams.ids.len().max(FEWEST_GRAMS) as f32;
                    row[DMF.start + place] = in_part[order][slot] / count;
                }
                let count = own.len().max(1) as f32;
                let frequency: f32 = own.map(|gram| gram.frequency).sum();
                row[OF.start + order] = if order == 0 { frequency / count } else { frequency };
            }
            row[OF.start + 2] = rank.sqrt().recip();
            row[OF.start + 3] = sentence.words.min(MOST_WORDS) as f32;
            each(index, &row);
        }
    }
}

#[derive(Clone, Copy, Default)]
struct Gram {
    count: u32,
    slot: Option<u8>,
    /// The logarithm of its count; over the mean of that in the running text, where the mean is above one.
    frequency: f32,
}

/// The unigrams or the bigrams of the prose.
#[derive(Default)]
struct Grams {
    /// Sentence after sentence.
    ids: Vec<u32>,
    /// Where each sentence's ids start, and then where they end.
    starts: Vec<u32>,
    by_id: Vec<Gram>,
}

impl Grams {
    fn count(&mut self, distinct: usize) {
        self.by_id = vec![Gram::default(); distinct];
        self.ids.iter().for_each(|&id| self.by_id[id as usize].count += 1);
        let (mut ranked, mut total) = (Vec::new(), 0.0);
        for (id, gram) in (0..).zip(&mut self.by_id).filter(|(_, gram)| gram.count > 1) {
            gram.frequency = libm::logf(gram.count as f32);
            total += gram.count as f32 * gram.frequency;
            // The most frequent sort first, and then the earliest.
            ranked.push(u64::from(!gram.count) << 32 | id);
        }
        ranked.sort_unstable();
        let mean = (total / self.ids.len() as f32).max(1.0);
        for (rank, key) in ranked.into_iter().enumerate() {
            let gram = &mut self.by_id[key as u32 as usize];
            gram.slot = (rank < SLOTS).then_some(rank as u8);
            gram.frequency /= mean;
        }
    }

    fn of(&self, sentences: Range<usize>) -> impl ExactSizeIterator<Item = Gram> + Clone {
        let ids = &self.ids[indices(&(self.starts[sentences.start]..self.starts[sentences.end]))];
        ids.iter().map(|&id| self.by_id[id as usize])
    }

    fn counts_by_slot(&self, sentences: Range<usize>) -> [f32; SLOTS] {
        let mut counts = [0.0; SLOTS];
        self.of(sentences).filter_map(|gram| gram.slot).for_each(|slot| counts[usize::from(slot)] += 1.0);
        counts
    }
}

/// The stems of content words, and those of neighbouring words of which at least one is a content word.
fn read_grams(corpus: &Corpus) -> [Grams; 2] {
    let mut orders = [(); 2].map(|()| Grams { starts: vec![0], ..Grams::default() });
    let [unigrams, bigrams] = &mut orders;
    let mut pairs = Interner::with_capacity(corpus.tokens.len() / 2);
    for (index, sentence) in corpus.sentences.iter().enumerate() {
        let words = corpus.words_of(index).filter(|word| sentence.is_prose() && word.kind != WordKind::Mark);
        unigrams.ids.extend(words.clone().filter(|word| !word.stop).map(|word| word.stem));
        for (first, second) in words.clone().zip(words.skip(1)).filter(|(first, second)| !first.stop || !second.stop) {
            bigrams.ids.push(pairs.intern(hash::mix(0, u64::from(first.stem) << 32 | u64::from(second.stem))).0);
        }
        unigrams.starts.push(unigrams.ids.len() as u32);
        bigrams.starts.push(bigrams.ids.len() as u32);
    }
    unigrams.count(corpus.vocabulary.stem_count());
    bigrams.count(pairs.len());
    orders
}

/// The documents' sentences; or, where there are few documents, equal runs of them. Paragraphs would not do, because
/// a text can lose its breaks, as in a PDF, and must still give the same summary.
fn parts(corpus: &Corpus) -> Vec<Range<usize>> {
    let has_prose = |sentences: &Range<usize>| corpus.sentences[sentences.clone()].iter().any(|each| each.is_prose());
    let documents: Vec<_> = corpus.sources.iter().map(|source| indices(&source.sentences)).filter(has_prose).collect();
    if documents.len() >= FEWEST_DOCUMENTS {
        return documents;
    }
    let size = corpus.prose().count().div_ceil(2 * FEWEST_DOCUMENTS);
    let mut parts = Vec::new();
    for document in documents {
        let (mut start, mut prose) = (document.start, 0);
        for index in document.clone() {
            if prose == size {
                parts.push(start..index);
                (start, prose) = (index, 0);
            }
            prose += usize::from(corpus.sentences[index].is_prose());
        }
        parts.push(start..document.end);
    }
    parts
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::models::Models;

    fn read(texts: &[&str]) -> Corpus {
        Corpus::read(texts.iter().map(|&text| text.into()).collect(), &Models::embedded()).unwrap()
    }

    fn rows(corpus: &Corpus) -> Vec<Row> {
        let mut rows = Vec::new();
        for_each_row(corpus, |_, row| rows.push(*row));
        rows
    }

    #[test]
    fn features_match_a_worked_example() {
        // "wolf" is there four times and "hunt" twice; "the wolf" three times and "wolf hunt" twice.
        let texts = ["The wolf hunts. The wolf sleeps.", "The wolf hunted.", "A wolf.", "Rain.", "Snow.", "Wind."];
        let rows = rows(&read(&texts));
        let (first, second) = (rows[0], rows[1]);
        assert_eq!(first[NMF][..3], [0.004, 0.002, 0.0]);
        assert_eq!(first[DMF][..2], [0.5, 0.5]);
        assert_eq!(second[NMF][..2], [0.004, 0.0]);
        assert_eq!(first[NMF][SLOTS..SLOTS + 2], [0.003, 0.002]);
        assert_eq!(first[DMF][SLOTS..SLOTS + 2], [2.0 / 3.0, 0.5]);
        assert_eq!([first[OF][2], second[OF][2], rows[2][OF][2]], [1.0, 2f32.sqrt().recip(), 1.0]);
        assert_eq!(first[OF][3], 3.0);
    }

    #[test]
    fn features_do_not_depend_on_the_vocabulary() {
        let wolves = rows(&read(&["The wolf hunts deer. A wolf sleeps in the snow. The deer sleeps."]));
        assert_eq!(wolves, rows(&read(&["The bank lends money. A bank fails in the city. The money fails."])));
    }

    #[test]
    fn equal_runs_stand_in_for_documents_whatever_the_paragraphs() {
        let runs: Vec<_> = (0..10).map(|run| 4 * run..4 * run + 4).collect();
        for gap in ["\n\n", " "] {
            let paragraph = format!("The river rose. The town was flooded. People left. It rained. Roads closed.{gap}");
            assert_eq!(parts(&read(&[&paragraph.repeat(8)])), runs);
        }
    }
}
