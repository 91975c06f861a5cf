//! What the key-point networks see of a sentence.

use super::STEPS;
use super::cues::Cues;
use super::key_words::KeyWords;
use crate::regress::hashed::{Sums, Table};
use crate::regress::network::squash;
use crate::salience::TfIdf;
use crate::salience::coverage::{OWN_FEATURES, SENTENCE_FEATURES};
use crate::text::{BlockKind, Class, CoarseTag, Corpus, Junk, Shape, indices};
use std::ops::Range;
use wide::f32x4;

pub const FEATURES: usize = 112;
/// Those that rest on paragraph breaks. They are zero in a text that has lost its breaks, as a PDF's may.
pub const OF_PARAGRAPHS: Range<usize> = 94..102;
/// Such a text has more sentences than this to a block.
const LONGEST_PARAGRAPHS: f32 = 15.0;
/// The networks have seen no longer text, in sentences.
const LONGEST_SEEN: f32 = 100.0;

/// What one pass over a sentence shows.
#[derive(Clone, Copy, Default)]
struct Sketch {
    /// The cues' log-odds of each role.
    cues: f32x4,
    /// Whether it tells of the past, addresses the reader, gives an order, and asks.
    moods: f32x4,
    /// Whether it reports speech and whether it names someone; its words; and 1 if it is prose.
    voices: f32x4,
}

/// The means over a document's prose, which show its genre.
#[derive(Default)]
struct Document {
    number: u32,
    means: Sketch,
    best_cues: f32x4,
    sentences: f32,
    paragraphs: f32,
    /// Of the sentences that have been described: how many, and the greatest logits and cues.
    done: f32,
    paragraphs_begun: f32,
    best_logits_yet: f32x4,
    best_cues_yet: f32x4,
    previous: Sketch,
}

pub struct Describer<'a> {
    corpus: &'a Corpus,
    sketches: Vec<Sketch>,
    key_words: KeyWords<'a>,
    document: Option<Document>,
    /// By stem, one more than the last title's document, and one more than the last heading, that had it.
    in_title: Vec<u32>,
    in_heading: Vec<u32>,
    heading: u32,
    /// Headings before this sentence have been noted.
    noted: usize,
}

fn sketch(corpus: &Corpus, cues: &Cues, table: Table, sentence: usize) -> Sketch {
    let (mut wording, mut frame) = (Sums::default(), Sums::default());
    cues.wording(sentence, |feature| table.add(feature, &mut wording));
    cues.frame(sentence, |feature| table.add(feature, &mut frame));
    let [wording, frame] = [wording, frame].map(|sums| f32x4::from(sums.map(|sum| sum as f32)));
    let tokens = corpus.tokens_of(sentence);
    let (mut is_past, mut addresses, mut classes, mut shapes) = (false, false, Class::empty(), Shape::empty());
    for token in &tokens[1..] {
        let (word, is_narrated) = (corpus.word(token), !token.shape.contains(Shape::QUOTED));
        is_past |= is_narrated & (word.is("was") | word.is("had") | (cues.tag(token) == CoarseTag::Past));
        addresses |= is_narrated & (word.is("you") | word.is("your"));
        (classes, shapes) = (classes | word.class, shapes | token.shape);
    }
    let asks = corpus.words_of(sentence).rev().take(2).any(|word| word.is("?"));
    let (speaks, names) = (classes.contains(Class::SPEECH), shapes.contains(Shape::CAPITAL));
    Sketch {
        cues: (wording * cues.wording_scale(sentence) + frame) / STEPS,
        moods: f32x4::from([is_past, addresses, cues.tag(&tokens[0]) == CoarseTag::Verb, asks].map(f32::from)),
        voices: f32x4::from([speaks.into(), names.into(), corpus.sentences[sentence].words.min(60) as f32, 1.0]),
    }
}

/// Whether no prose of its block comes just before it.
pub fn opens_paragraph(corpus: &Corpus, sentence: usize) -> bool {
    let before = corpus.sentences.get(sentence.wrapping_sub(1));
    !before.is_some_and(|before| before.is_prose() && before.block == corpus.sentences[sentence].block)
}

impl Document {
    /// Takes the prose sentences in order.
    fn place_in_paragraphs(&mut self, corpus: &Corpus, sentence: usize) -> [f32; 8] {
        let usual_length = self.sentences / self.paragraphs;
        if usual_length > LONGEST_PARAGRAPHS {
            return [0.0; 8];
        }
        let block = indices(&corpus.blocks[corpus.sentences[sentence].block as usize].sentences);
        let (opens, closes) = (f32::from(opens_paragraph(corpus, sentence)), f32::from(sentence + 1 == block.end));
        self.paragraphs_begun += opens;
        let counts = [
            block.len() as f32,
            (sentence - block.start) as f32,
            self.paragraphs_begun,
            self.paragraphs - self.paragraphs_begun,
            usual_length,
        ];
        let [length, depth, begun, left, usual_length] = counts.map(|count| squash(count.min(LONGEST_SEEN / 2.0)));
        [opens, closes, length, depth, opens * length, begun, left, usual_length]
    }
}

impl<'a> Describer<'a> {
    pub fn new(corpus: &'a Corpus, vectors: &'a TfIdf, table: Table) -> Self {
        let (cues, mut sketches) = (Cues::new(corpus), vec![Sketch::default(); corpus.sentences.len()]);
        corpus.prose().for_each(|sentence| sketches[sentence] = sketch(corpus, &cues, table, sentence));
        let by_stem = vec![0; corpus.vocabulary.stem_count()];
        let key_words = KeyWords::new(corpus, vectors);
        Self {
            corpus,
            sketches,
            key_words,
            document: None,
            in_title: by_stem.clone(),
            in_heading: by_stem,
            heading: 0,
            noted: 0,
        }
    }

    pub fn narration(&self) -> f32 {
        let has_pronoun = |sentence: usize| {
            self.corpus.words_of(sentence).any(|word| word.class.contains(Class::PERSONAL) || word.is("i"))
        };
        let is_narrated = |&sentence: &usize| !self.corpus.tokens_of(sentence)[0].shape.contains(Shape::QUOTED);
        let narrated = self
            .corpus
            .prose()
            .filter(is_narrated)
            .map(|sentence| self.sketches[sentence].moods.to_array()[0] * f32::from(has_pronoun(sentence)));
        let (past, all) = narrated.fold((0.0, 0.0), |(past, all), is_past| (past + is_past, all + 1.0));
        past / f32::max(all, 1.0)
    }

    fn open_document(&mut self, number: u32) -> Document {
        let (corpus, source) = (self.corpus, &self.corpus.sources[number as usize]);
        let never = f32x4::splat(-6.0);
        let mut own =
            Document { number, best_cues: never, best_logits_yet: never, best_cues_yet: never, ..Document::default() };
        let prose = || indices(&source.sentences).filter(|&sentence| corpus.sentences[sentence].is_prose());
        own.sentences = prose().count() as f32;
        self.key_words.open_document(prose());
        own.paragraphs = prose().filter(|&sentence| opens_paragraph(corpus, sentence)).count() as f32;
        for sketch in prose().map(|sentence| &self.sketches[sentence]) {
            own.means.cues += sketch.cues / own.sentences;
            own.means.moods += sketch.moods / own.sentences;
            own.means.voices += sketch.voices / own.sentences;
            own.best_cues = own.best_cues.fast_max(sketch.cues);
        }
        let first = source.sentences.start as usize;
        let headline = if corpus.sentences[first].junk == Some(Junk::Heading) { corpus.tokens_of(first) } else { &[] };
        for word in source.title.iter().copied().chain(headline.iter().map(|token| token.word)) {
            self.in_title[corpus.vocabulary.word(word).stem as usize] = number + 1;
        }
        (self.heading, self.noted) = (u32::MAX, first);
        own
    }

    /// How many of a sentence's content words the title has, and how many the last heading.
    fn shared_with_headings(&mut self, sentence: usize, document: u32) -> [f32; 2] {
        let corpus = self.corpus;
        for heading in (self.noted..sentence).filter(|&other| corpus.sentences[other].junk == Some(Junk::Heading)) {
            self.heading = heading as u32 + 1;
            corpus.words_of(heading).for_each(|word| self.in_heading[word.stem as usize] = self.heading);
        }
        self.noted = sentence;
        let stems = corpus.words_of(sentence).filter(|word| !word.stop).map(|word| word.stem as usize);
        let count = |[title, heading]: [f32; 2], stem: usize| {
            [
                title + f32::from(self.in_title[stem] == document + 1),
                heading + f32::from(self.in_heading[stem] == self.heading),
            ]
        };
        stems.fold([0.0; 2], count).map(squash)
    }

    /// Takes the prose sentences in order, each with the features and the logits of the coverage networks.
    pub fn describe(&mut self, sentence: usize, coverage: &[f32; SENTENCE_FEATURES], logits: f32x4) -> [f32; FEATURES] {
        let (corpus, number) = (self.corpus, self.corpus.sentences[sentence].document);
        let mut document =
            self.document.take().filter(|own| own.number == number).unwrap_or_else(|| self.open_document(number));
        let (own, after) = (self.sketches[sentence], self.sketches.get(sentence + 1).copied().unwrap_or_default());
        let [in_title, in_heading] = self.shared_with_headings(sentence, number);
        let left = document.sentences - document.done - 1.0;
        let is_item = corpus.kind_of(sentence) == BlockKind::Item;
        let opens_item =
            is_item && corpus.blocks[corpus.sentences[sentence].block as usize].sentences.start as usize == sentence;
        let ([_, _, chosen_lead, _], [main_lead, point_lead, ..]) =
            ((logits - document.best_logits_yet).to_array(), (own.cues - document.best_cues_yet).to_array());
        let [speaks, names, words, _] = document.means.voices.to_array();
        let length = squash(document.sentences.min(LONGEST_SEEN));
        let added = [
            logits.to_array(),
            own.cues.to_array(),
            document.previous.cues.to_array(),
            after.cues.to_array(),
            document.means.cues.to_array(),
            own.moods.to_array(),
            document.means.moods.to_array(),
            [speaks, names, words, length],
            [chosen_lead, main_lead, point_lead, (own.cues - document.best_cues).to_array()[0]],
            [squash(left.min(LONGEST_SEEN)), 1.0 / (1.0 + left), in_title, in_heading],
            [is_item.into(), opens_item.into(), document.previous.moods.to_array()[3], after.moods.to_array()[3]],
        ];
        let mut features = [0.0; FEATURES];
        features[..OWN_FEATURES].copy_from_slice(&coverage[..OWN_FEATURES]);
        features[0] = features[0].min(squash(LONGEST_SEEN));
        features[OWN_FEATURES..][..4 * added.len()].copy_from_slice(added.as_flattened());
        features[OF_PARAGRAPHS].copy_from_slice(&document.place_in_paragraphs(corpus, sentence));
        features[OF_PARAGRAPHS.end..][..8].copy_from_slice(&self.key_words.describe(sentence));
        document.best_logits_yet = document.best_logits_yet.fast_max(logits);
        document.best_cues_yet = document.best_cues_yet.fast_max(own.cues);
        self.document = Some(Document { done: document.done + 1.0, previous: own, ..document });
        features
    }
}
