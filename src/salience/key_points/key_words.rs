//! The few words that a document is about, and how a sentence uses them.

use crate::salience::TfIdf;
use crate::text::Corpus;

const KEY_WORDS: u8 = 8;

pub struct KeyWords<'a> {
    vectors: &'a TfIdf,
    /// By stem: how rare it is in English; that times the document's sentences that have it, if several do; and for
    /// a key word, a bit whose place is its rank.
    rarities: Vec<f32>,
    weights: Vec<f32>,
    bits: Vec<u8>,
    /// Of the document's sentences' summed weights.
    greatest: f32,
    mean: f32,
    /// The key words so far, and the most that one sentence had.
    seen: u8,
    most_yet: u32,
}

impl<'a> KeyWords<'a> {
    pub fn new(corpus: &Corpus, vectors: &'a TfIdf) -> Self {
        let mut rarities = vectors.zeros();
        for word in corpus.vocabulary.words() {
            rarities[word.stem as usize] = (7.0 - word.entry.zipf()).clamp(0.0, 4.0);
        }
        let (weights, bits) = (vectors.zeros(), vec![0; rarities.len()]);
        Self { vectors, rarities, weights, bits, greatest: 0.0, mean: 0.0, seen: 0, most_yet: 0 }
    }

    pub fn open_document(&mut self, prose: impl Iterator<Item = usize> + Clone) {
        let vectors = self.vectors;
        let stems = || prose.clone().flat_map(|sentence| vectors.row(sentence)).map(|&(stem, _)| stem as usize);
        stems().for_each(|stem| (self.weights[stem], self.bits[stem]) = (0.0, 0));
        let mut repeated = Vec::new();
        for stem in stems() {
            // Until the ranks are known, the bits count to two.
            if self.bits[stem] == 1 {
                repeated.push(stem);
            }
            (self.weights[stem], self.bits[stem]) =
                (self.weights[stem] + self.rarities[stem], 2.min(self.bits[stem] + 1));
        }
        for stem in stems() {
            if std::mem::take(&mut self.bits[stem]) == 1 {
                self.weights[stem] = 0.0;
            }
        }
        for rank in 0..KEY_WORDS {
            let unranked = repeated.iter().copied().filter(|&stem| self.bits[stem] == 0);
            if let Some(stem) = unranked.max_by(|&a, &b| self.weights[a].total_cmp(&self.weights[b])) {
                self.bits[stem] = 1 << rank;
            }
        }
        let (mut greatest, mut sum, mut count) = (1f32, 1.0, 0.0);
        for weight in prose.map(|sentence| self.read(sentence).0) {
            (greatest, sum, count) = (greatest.max(weight), sum + weight, count + 1.0);
        }
        (self.greatest, self.mean, self.seen, self.most_yet) = (greatest, sum / count, 0, 0);
    }

    fn read(&self, sentence: usize) -> (f32, u8) {
        let stems = self.vectors.row(sentence).iter().map(|&(stem, _)| stem as usize);
        stems.fold((0.0, 0), |(weight, bits), stem| (weight + self.weights[stem], bits | self.bits[stem]))
    }

    /// Takes the document's prose sentences in order.
    pub fn describe(&mut self, sentence: usize) -> [f32; 8] {
        let (weight, own) = self.read(sentence);
        let (new, is_fullest_yet) = (own & !self.seen, own.count_ones() > self.most_yet);
        (self.seen, self.most_yet) = (self.seen | own, self.most_yet.max(own.count_ones()));
        let [first, first_three, all, first_is_new, new] =
            [own & 1, own & 7, own, new & 1, new].map(|bits| bits.count_ones() as f32);
        let to_mean = (weight / self.mean).min(5.0);
        [first, first_three, all, first_is_new, new, to_mean, weight / self.greatest, is_fullest_yet.into()]
    }
}
