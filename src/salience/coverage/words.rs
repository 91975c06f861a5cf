//! Features of a stem, from which the first network predicts whether a person's summary would use it.

use super::Statistics;
use super::places::Place;
use crate::lexicon::Readings;
use crate::regress::network::squash;
use crate::salience::Query;
use crate::text::{Class, Corpus, Junk, Shape, StemId, Token, WordId, WordKind};
use bytemuck::cast;
use wide::{f32x4, i32x4};

pub const WORD_FEATURES: usize = 56;

/// A stem's occurrences in the prose, summed up.
#[derive(Clone, Copy, Default)]
pub struct WordTally {
    /// Of its sentences: count, earliness, centrality, relevance.
    sums: f32x4,
    /// Of its sentences: being a document's first, a section's first, personal, like the openings.
    roles: f32x4,
    /// Of its tokens: capital, quoted, in brackets, early in the sentence.
    shapes: f32x4,
    /// Of its tokens: after a capital, before one, after an article, before a mark.
    neighbours: f32x4,
    /// The greatest earliness, centrality, relevance and depth of its sentences.
    peaks: f32x4,
    /// The share of its document before its first use.
    first_depth: f32,
    documents: Run,
    sections: Run,
    beside_speech: u32,
    in_headings: u32,
    in_title: bool,
    /// 0 if the query lacks it, and more the earlier it comes there.
    in_query: f32,
    /// Its first form.
    word: WordId,
}

/// Counts the distinct values of a rising series.
#[derive(Clone, Copy, Default)]
pub struct Run {
    pub count: u32,
    after_last: u32,
}

impl Run {
    #[inline]
    pub fn see(&mut self, value: u32) {
        self.count += u32::from(self.after_last != value + 1);
        self.after_last = value + 1;
    }
}

#[derive(Clone, Copy)]
pub struct StemFacts {
    pub count: f32,
    pub capital_share: f32,
    pub is_in_query: bool,
    pub word: WordId,
}

impl From<&WordTally> for StemFacts {
    fn from(tally: &WordTally) -> Self {
        let ([count, ..], [capitals, ..]) = (tally.sums.to_array(), tally.shapes.to_array());
        Self { count, capital_share: capitals / count, is_in_query: tally.in_query > 0.0, word: tally.word }
    }
}

/// Four flags as ones and zeros. Looking them up is quicker than converting each.
#[inline(always)]
fn ones([a, b, c, d]: [bool; 4]) -> f32x4 {
    static ONES: [f32x4; 16] = {
        let (mut table, mut bits) = ([f32x4::ZERO; 16], 0);
        while bits < 16 {
            let lanes = [(bits & 1) as f32, (bits >> 1 & 1) as f32, (bits >> 2 & 1) as f32, (bits >> 3) as f32];
            table[bits] = f32x4::from_array(lanes);
            bits += 1;
        }
        table
    };
    ONES[usize::from(a) | usize::from(b) << 1 | usize::from(c) << 2 | usize::from(d) << 3]
}

/// Three flags of a token, and how early in its sentence it is.
#[inline(always)]
pub fn shapes([a, b, c]: [bool; 3], at: usize) -> f32x4 {
    let mut lanes = ones([a, b, c, false]).to_array();
    lanes[3] = 8.0 / (8.0 + at as i32 as f32);
    lanes.into()
}

pub fn tally_words(corpus: &Corpus, places: &[Place], query: Option<&Query>) -> Vec<WordTally> {
    let mut tallies = vec![WordTally::default(); corpus.vocabulary.stem_count()];
    for (index, (sentence, place)) in corpus.sentences.iter().zip(places).enumerate() {
        if sentence.junk == Some(Junk::Heading) {
            let is_title = corpus.sources[sentence.document as usize].sentences.start as usize == index;
            for word in corpus.words_of(index) {
                let tally = &mut tallies[word.stem as usize];
                tally.in_headings += 1;
                tally.in_title |= is_title && sentence.words > 3;
            }
        }
        if !sentence.is_prose() {
            continue;
        }
        let earliness = 1.0 / (1.0 + place.position);
        let sums = f32x4::from([1.0, earliness, place.centrality, place.relevance]);
        let roles = f32x4::from([
            f32::from(place.position == 0.0),
            f32::from(place.in_section == 0.0),
            place.personal,
            place.like_opening,
        ]);
        let peaks = f32x4::from([earliness, place.centrality, place.relevance, place.depth]);
        let (mut in_brackets, mut since_speech, mut last_stem) = (false, u32::MAX, None::<StemId>);
        let tokens = corpus.tokens_of(index);
        for (at, token) in tokens.iter().enumerate() {
            let word = corpus.word(token);
            if word.kind == WordKind::Mark {
                in_brackets = word.is("(") || in_brackets && !word.is(")");
                continue;
            }
            since_speech = if word.class.contains(Class::SPEECH) { 0 } else { since_speech.saturating_add(1) };
            if let Some(speaker) = last_stem.replace(word.stem).filter(|_| since_speech == 0) {
                tallies[speaker as usize].beside_speech += 1;
            }
            let tally = &mut tallies[word.stem as usize];
            if tally.documents.count == 0 {
                (tally.word, tally.first_depth) = (token.word, place.depth);
            }
            let is_capital = token.shape.contains(Shape::CAPITAL) & ((at > 0) | !word.entry.is_dictionary_word());
            let is_quoted = token.shape.contains(Shape::QUOTED);
            tally.shapes += shapes([is_capital, is_quoted, in_brackets], at);
            let (before, after) = (tokens.get(at.wrapping_sub(1)), tokens.get(at + 1));
            let has_capital = |token: &Token| token.shape.contains(Shape::CAPITAL);
            let neighbours = [
                at > 1 && before.is_some_and(has_capital),
                after.is_some_and(has_capital),
                before.is_some_and(|token| corpus.word(token).class.contains(Class::ARTICLE)),
                after.is_none_or(|token| corpus.word(token).kind == WordKind::Mark),
            ];
            tally.neighbours += ones(neighbours);
            tally.sums += sums;
            tally.roles += roles;
            tally.peaks = tally.peaks.fast_max(peaks);
            tally.documents.see(sentence.document);
            tally.sections.see(place.section);
            tally.beside_speech += u32::from(matches!(since_speech, 1 | 2));
        }
    }
    for &word in corpus.sources.iter().flat_map(|source| &source.title) {
        tallies[corpus.vocabulary.word(word).stem as usize].in_title = true;
    }
    query
        .into_iter()
        .flat_map(Query::stems)
        .enumerate()
        .for_each(|(rank, stem)| tallies[stem as usize].in_query = 1.0 + 3.0 / (3.0 + rank as f32));
    tallies
}

/// Whether a word can be a noun, a verb, an adjective or an adverb, with a half for each that it mostly is not.
#[inline(always)]
pub fn parts_of_speech(readings: Readings) -> [f32; 4] {
    let halves = |parts: [Readings; 4]| {
        let found = i32x4::splat(readings.bits().into()) & i32x4::from(parts.map(|part| i32::from(part.bits())));
        cast::<_, f32x4>(found.simd_gt(i32x4::ZERO)) & f32x4::HALF
    };
    let can = halves([Readings::NOUN, Readings::VERB, Readings::ADJECTIVE, Readings::ADVERB]);
    let mostly =
        halves([Readings::MOSTLY_NOUN, Readings::MOSTLY_VERB, Readings::MOSTLY_ADJECTIVE, Readings::MOSTLY_ADVERB]);
    (can + mostly).to_array()
}

impl Statistics {
    /// The stems that the prose uses.
    pub fn stems(&self) -> impl Iterator<Item = usize> {
        (0..self.words.len()).filter(|&stem| self.words[stem].count > 0.0)
    }

    pub fn word_features(&self, corpus: &Corpus, stem: usize) -> [f32; WORD_FEATURES] {
        let tally = &self.tallies[stem];
        let word = corpus.vocabulary.word(tally.word);
        let [count, earliness, centrality, relevance] = tally.sums.to_array();
        let [in_leads, in_section_leads, personal, like_opening] = tally.roles.to_array();
        let [capital, quoted, in_brackets, early_in_sentence] = (tally.shapes / f32x4::splat(count)).to_array();
        let [after_capital, before_capital, after_article, before_mark] =
            (tally.neighbours / f32x4::splat(count)).to_array();
        let [best_earliness, best_centrality, best_relevance, last_depth] = tally.peaks.to_array();
        let readings = corpus.vocabulary.lexicon.readings(word.entry);
        let [noun, verb, adjective, adverb] = parts_of_speech(readings);
        let [sentences, documents, sections, has_query, all_quoted, all_personal] = self.overview;
        let is_in = |class: Class| f32::from(word.class.intersects(class));
        [
            squash(count),
            1.0 / count,
            (count / self.top_count).min(2.0),
            squash(8.0 * earliness / self.documents),
            squash(1.0 / best_earliness - 1.0),
            best_earliness,
            tally.first_depth,
            last_depth,
            squash(4.0 * in_leads / self.documents),
            squash(in_section_leads),
            tally.documents.count as f32 / self.documents,
            squash(tally.sections.count as f32),
            centrality / count,
            best_centrality,
            like_opening / count,
            relevance / count,
            best_relevance,
            personal / count,
            squash(personal),
            capital,
            quoted,
            in_brackets,
            early_in_sentence,
            (tally.beside_speech as f32 / count).min(1.0),
            squash(tally.in_headings as f32),
            tally.in_title.into(),
            tally.in_query,
            after_capital,
            before_capital,
            after_article,
            before_mark,
            word.entry.zipf(),
            word.entry.difficulty(),
            word.entry.is_name().into(),
            word.entry.is_dictionary_word().into(),
            squash(word.length.into()),
            word.stop.into(),
            (word.kind == WordKind::Number).into(),
            (word.kind == WordKind::Number && word.length == 4).into(),
            noun,
            verb,
            adjective,
            adverb,
            readings.intersects(Readings::PAST | Readings::PAST_PARTICIPLE).into(),
            readings.contains(Readings::PLURAL).into(),
            is_in(Class::CALENDAR),
            is_in(Class::SPEECH),
            is_in(Class::SPEAKER | Class::TITLE),
            is_in(Class::LEADS_ON),
            is_in(Class::PERSONAL) - is_in(Class::CONNECTIVE | Class::POINTER),
            sentences,
            documents,
            sections,
            has_query,
            all_quoted,
            all_personal,
        ]
    }
}
