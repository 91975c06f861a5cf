//! Names each topic by the words that set it apart from its siblings, and finds the sentence that has most of them.

mod candidates;
mod headings;
mod phrases;
mod wording;

pub use candidates::Candidates;
pub use headings::{HEADINGS_FORMAT, Headings};

use super::{Branch, is_topical};
use crate::annotate::Annotated;
use crate::lexicon::Readings;
use crate::text::{Class, Corpus, StemId, Word, indices};
use wording::Use;

/// The most words and phrases in a label.
const LABEL_LENGTH: usize = 5;
/// How many of a topic's most telling stems are considered for its label, and weigh its sentences.
const CANDIDATES: usize = 24;
/// A heading's words count as if they were in each sentence under it. More than this many share that weight.
const SHORT_HEADING: usize = 2;

/// Stems, each with its uses.
#[derive(Default)]
struct Counts {
    stems: Vec<(StemId, f32)>,
    total: f32,
}

/// What stands for a topic.
#[derive(Default)]
pub struct Label {
    pub words: Vec<String>,
    /// The stems of those words, which the topic's subtopics do not repeat.
    pub stems: Vec<StemId>,
    telling: Vec<(StemId, f32)>,
}

pub struct Labeller<'a> {
    corpus: &'a Annotated,
    /// How many sentences are prose.
    prose: usize,
    /// By sentence.
    headings: Vec<Option<u32>>,
    /// By stem: how fit it is to be a label.
    fitness: Vec<f32>,
    /// By stem: room to work in, zero between uses.
    scratch: Vec<f32>,
}

impl<'a> Labeller<'a> {
    pub fn new(corpus: &'a Annotated) -> Self {
        let mut headings = vec![None; corpus.sentences.len()];
        corpus.with_headings().for_each(|(sentence, heading)| headings[sentence] = heading.map(|index| index as u32));
        let mut uses = vec![0.0; corpus.vocabulary.words().len()];
        corpus.tokens.iter().for_each(|token| uses[token.word as usize] += 1.0);
        let (mut fitness, mut scratch) =
            (vec![0.0; corpus.vocabulary.stem_count()], vec![0.0; corpus.vocabulary.stem_count()]);
        for (word, uses) in corpus.vocabulary.words().iter().zip(uses) {
            fitness[word.stem as usize] += uses * fitness_of(corpus, word);
            scratch[word.stem as usize] += uses;
        }
        fitness.iter_mut().zip(&mut scratch).for_each(|(fitness, uses)| *fitness /= std::mem::take(uses).max(1.0));
        // A writer's own name for a section is a fit label, however common a word it is.
        for heading in headings.chunk_by(|a, b| a == b).filter_map(|run| run[0]) {
            let words = corpus.words_of(heading as usize).filter(|word| is_topical(word));
            if words.clone().count() <= SHORT_HEADING {
                words.filter(|word| !is_verbal(corpus, word)).for_each(|word| fitness[word.stem as usize] = 1.0);
            }
        }
        Self { corpus, prose: corpus.prose().count(), headings, fitness, scratch }
    }

    /// Labels for the children of one topic, or for the root alone. No two share a stem, and none has one of `taken`.
    pub fn label(&mut self, siblings: &[Branch], taken: &[StemId]) -> Vec<Label> {
        let counts: Vec<Counts> = siblings.iter().map(|branch| self.count(&branch.sentences)).collect();
        let mut labels = self.find_telling(&counts);
        let uses: Vec<Vec<Vec<Use>>> =
            siblings.iter().zip(&labels).map(|(branch, label)| self.find_uses(branch, label)).collect();

        // The best claims come first, so a word that suits two siblings goes to the one that it suits more.
        let mut claims: Vec<u64> = Vec::new();
        for (sibling, label) in labels.iter().enumerate() {
            let claim = |(rank, &(_, score)): (usize, &(StemId, f32))| best_first(score, sibling * CANDIDATES + rank);
            claims.extend(label.telling.iter().enumerate().map(claim));
        }
        claims.sort_unstable();
        taken.iter().for_each(|&stem| self.scratch[stem as usize] = 1.0);
        for claim in claims.into_iter().map(|claim| claim as u32 as usize) {
            let (sibling, rank) = (claim / CANDIDATES, claim % CANDIDATES);
            let label = &mut labels[sibling];
            let is_free = |stem: StemId| self.scratch[stem as usize] == 0.0;
            if label.words.len() < LABEL_LENGTH && is_free(label.telling[rank].0) {
                let (text, stems) = wording::word_or_phrase(self.corpus, &uses[sibling][rank]);
                if stems.iter().any(|stem| label.stems.contains(stem)) {
                    continue;
                }
                stems.iter().for_each(|&stem| self.scratch[stem as usize] = 1.0);
                label.stems.extend(stems);
                label.words.push(text);
            }
        }
        labels.iter().flat_map(|label| &label.stems).chain(taken).for_each(|&stem| self.scratch[stem as usize] = 0.0);
        // A topic whose every word is spoken for still needs a name.
        for (label, uses) in labels.iter_mut().zip(&uses).filter(|(label, _)| label.words.is_empty()) {
            label.words.extend(uses.first().map(|uses| wording::word_or_phrase(self.corpus, uses).0));
        }
        labels
    }

    /// The sentence with the most of the topic's telling words for its length, times its `fitness` to stand alone.
    pub fn best_sentence(&mut self, branch: &Branch, label: &Label, fitness: impl Fn(usize) -> f32) -> Option<usize> {
        let mut best = (f32::NEG_INFINITY, None);
        for &sentence in &branch.sentences {
            label.telling.iter().for_each(|&(stem, score)| self.scratch[stem as usize] = score);
            let words = self.corpus.words_of(sentence);
            let worth: f32 = words.map(|word| std::mem::take(&mut self.scratch[word.stem as usize])).sum();
            let merit = fitness(sentence) * (worth + 0.01) / (self.corpus.sentences[sentence].words + 20) as f32;
            if merit > best.0 {
                best = (merit, Some(sentence));
            }
        }
        label.telling.iter().for_each(|&(stem, _)| self.scratch[stem as usize] = 0.0);
        best.1
    }

    /// The sentences with a weight of one, and each run's heading with a weight for the run.
    fn with_their_headings(&self, sentences: &[usize]) -> Vec<(usize, f32)> {
        let mut weighted = Vec::new();
        let is_whole_text = sentences.len() == self.prose;
        for run in sentences.chunk_by(|&a, &b| self.headings[a] == self.headings[b]) {
            weighted.extend(self.headings[run[0]].map(|heading| {
                let length = self.corpus.words_of(heading as usize).filter(|word| is_topical(word)).count();
                let share = SHORT_HEADING as f32 / length.max(SHORT_HEADING) as f32;
                // Only a title names the whole text: a section's heading is left for its own topic.
                let reach = if is_whole_text { run.len() as f32 / sentences.len() as f32 } else { 1.0 };
                (heading as usize, share * reach * run.len() as f32)
            }));
            weighted.extend(run.iter().map(|&sentence| (sentence, 1.0)));
        }
        weighted
    }

    fn count(&mut self, sentences: &[usize]) -> Counts {
        let mut counts = Counts::default();
        for (sentence, weight) in self.with_their_headings(sentences) {
            for word in self.corpus.words_of(sentence).filter(|word| is_topical(word)) {
                let count = &mut self.scratch[word.stem as usize];
                counts.stems.extend((*count == 0.0).then_some((word.stem, 0.0)));
                *count += weight;
                counts.total += weight;
            }
        }
        counts.stems.iter_mut().for_each(|(stem, count)| *count = std::mem::take(&mut self.scratch[*stem as usize]));
        counts
    }

    /// For each sibling, the stems that it uses most beyond its share of them.
    fn find_telling(&mut self, siblings: &[Counts]) -> Vec<Label> {
        let all_stems = || siblings.iter().flat_map(|counts| &counts.stems);
        all_stems().for_each(|&(stem, count)| self.scratch[stem as usize] += count);
        let total: f32 = siblings.iter().map(|counts| counts.total).sum();
        let label = |counts: &Counts| {
            let score = |&(stem, count): &(StemId, f32)| {
                let everywhere = self.scratch[stem as usize];
                let expected = if siblings.len() > 1 { everywhere * counts.total / total } else { 0.0 };
                let excess = (count - expected).max(0.01 * count);
                best_first(self.fitness[stem as usize] * excess * (count / everywhere).sqrt(), stem as usize)
            };
            let mut ranked: Vec<u64> = counts.stems.iter().map(score).collect();
            ranked.sort_unstable();
            let telling = ranked.iter().take(CANDIDATES).map(|&key| (key as u32, f32::from_bits(!(key >> 32) as u32)));
            Label { telling: telling.collect(), ..Label::default() }
        };
        let labels = siblings.iter().map(label).collect();
        all_stems().for_each(|&(stem, _)| self.scratch[stem as usize] = 0.0);
        labels
    }

    /// Where the topic uses each of its telling stems.
    fn find_uses(&mut self, branch: &Branch, label: &Label) -> Vec<Vec<Use>> {
        label.telling.iter().zip(1u8..).for_each(|(&(stem, _), place)| self.scratch[stem as usize] = place.into());
        let mut uses = vec![Vec::new(); label.telling.len()];
        for (sentence, _) in self.with_their_headings(&branch.sentences) {
            for (token, word) in indices(&self.corpus.sentences[sentence].tokens).zip(self.corpus.words_of(sentence)) {
                let place = self.scratch[word.stem as usize] as usize;
                if place > 0 && is_topical(word) {
                    uses[place - 1].push(Use { sentence, token });
                }
            }
        }
        label.telling.iter().for_each(|&(stem, _)| self.scratch[stem as usize] = 0.0);
        uses
    }
}

/// A key that sorts by falling score, which is not negative, and then by id.
fn best_first(score: f32, id: usize) -> u64 {
    u64::from(!score.to_bits()) << 32 | id as u64
}

/// Nouns and names make better labels than verbs, and everyday words make poor ones.
fn fitness_of(corpus: &Corpus, word: &Word) -> f32 {
    let readings = corpus.vocabulary.lexicon.readings(word.entry);
    let part_of_speech =
        if word.class.intersects(Class::CALENDAR | Class::SPEECH | Class::ABBREVIATION) || word.length < 3 {
            0.1
        } else if is_verbal(corpus, word) {
            0.3
        } else if corpus.vocabulary.lexicon.is_mostly_noun(word.entry) {
            1.0
        } else if readings.contains(Readings::NOUN) && !readings.contains(Readings::MOSTLY_ADJECTIVE) {
            0.8
        } else {
            0.45
        };
    part_of_speech * (0.7 * (6.2 - word.entry.zipf())).clamp(0.15, 1.0)
}

/// Whether a word is most likely a verb or an adverb.
fn is_verbal(corpus: &Corpus, word: &Word) -> bool {
    let verbal = Readings::MOSTLY_VERB | Readings::MOSTLY_ADVERB | Readings::PAST;
    !word.entry.is_name() && corpus.vocabulary.lexicon.readings(word.entry).intersects(verbal)
}
