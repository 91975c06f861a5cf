//! Features of a sentence, from which the second network predicts how much of it a person's summary would use.

use super::Statistics;
use super::words::parts_of_speech;
use crate::regress::network::{chances, squash};
use crate::text::{Class, Corpus, Shape, WordKind};
use wide::f32x4;

pub const SENTENCE_FEATURES: usize = 56;
/// Those after these are the same for every sentence of the input.
pub const OWN_FEATURES: usize = 50;

const SHARES: usize = 12;

/// What a sentence's own words say.
#[derive(Clone, Copy, Default)]
struct Content {
    /// The chances of its content words: their mean, their sum, and the mean of the first three.
    mean: f32,
    sum: f32,
    leading: f32,
    /// The mean square of those chances, by which a few key words stand out.
    squares: f32,
    /// The part of `sum` from words that its document has not used before.
    fresh: f32,
    fresh_share: f32,
}

impl Statistics {
    /// Calls `visit` with each prose sentence and its features. `words` are the first network's logits.
    pub fn visit_sentences(
        &self,
        corpus: &Corpus,
        words: &[f32x4],
        mut visit: impl FnMut(usize, &[f32; SENTENCE_FEATURES]),
    ) {
        let chances: Vec<f32> = words.iter().map(|&logits| chances(logits).to_array()[0]).collect();
        let mut last_document = vec![u32::MAX; words.len()];
        let mut prose = Vec::with_capacity(corpus.prose().count());
        for sentence in corpus.prose() {
            prose.push((sentence, content(corpus, sentence, &chances, &mut last_document)));
        }
        let (best_mean, best_sum) =
            prose.iter().fold((1e-6f32, 1e-6f32), |(mean, sum), (_, own)| (mean.max(own.mean), sum.max(own.sum)));
        for (index, &(sentence, own)) in prose.iter().enumerate() {
            let (place, tokens) = (&self.places[sentence], corpus.tokens_of(sentence));
            let document = corpus.sentences[sentence].document;
            let neighbour =
                |index: usize| prose.get(index).filter(|(other, _)| corpus.sentences[*other].document == document);
            let (before, after) = (neighbour(index.wrapping_sub(1)), neighbour(index + 1));
            let mean_of =
                |neighbour: Option<&(usize, Content)>| neighbour.map_or(0.0, |(_, content)| content.mean / best_mean);
            let next_place = after.map(|&(next, _)| self.places[next]).unwrap_or_default();
            let (first, last) = (corpus.word(&tokens[0]), corpus.word(&tokens[tokens.len() - 1]));
            let mut features = [0.0; SENTENCE_FEATURES];
            let (head, rest) = features.split_at_mut(38);
            head.copy_from_slice(&[
                squash(place.position),
                1.0 / (1.0 + place.position),
                place.depth,
                squash(place.in_section),
                place.section_depth,
                (next_place.in_section == 0.0).into(),
                document as f32 / corpus.sources.len() as f32,
                place.centrality,
                place.like_opening,
                place.like_previous,
                place.like_earlier,
                place.like_later,
                place.document_centrality,
                place.document_relevance,
                own.squares / (best_mean * best_mean),
                mean_of(neighbour(index + 2)),
                next_place.like_previous,
                place.relevance,
                place.quoted,
                next_place.quoted,
                place.personal,
                squash(corpus.sentences[sentence].words.min(100) as f32),
                own.mean,
                own.mean / best_mean,
                own.sum / best_sum,
                own.leading / best_mean,
                own.fresh / best_sum,
                own.fresh_share,
                mean_of(before),
                mean_of(after),
                before.map_or(0.0, |&(previous, _)| self.places[previous].personal),
                first.class.contains(Class::PERSONAL).into(),
                first.class.contains(Class::POINTER).into(),
                first.class.contains(Class::CONNECTIVE).into(),
                first.class.contains(Class::LEADS_ON).into(),
                (!first.stop).into(),
                last.is(".").into(),
                first.is("“").into(),
            ]);
            let (own_shares, overview) = rest.split_at_mut(SHARES);
            own_shares.copy_from_slice(&shares(corpus, sentence));
            overview.copy_from_slice(&self.overview);
            visit(sentence, &features);
        }
    }
}

#[inline(never)]
fn content(corpus: &Corpus, sentence: usize, chances: &[f32], last_document: &mut [u32]) -> Content {
    let (mut own, mut count, document) = (Content::default(), 0f32, corpus.sentences[sentence].document);
    for word in corpus.words_of(sentence).filter(|word| !word.stop) {
        let chance = chances[word.stem as usize];
        count += 1.0;
        own.sum += chance;
        own.squares += chance * chance;
        own.leading += if count <= 3.0 { chance / 3.0 } else { 0.0 };
        let is_fresh = f32::from(std::mem::replace(&mut last_document[word.stem as usize], document) != document);
        own.fresh += is_fresh * chance;
        own.fresh_share += is_fresh;
    }
    let divisor = count + 1.0;
    Content { mean: own.sum / divisor, squares: own.squares / divisor, fresh_share: own.fresh_share / divisor, ..own }
}

/// What kinds of word and mark a sentence is made of.
#[inline(never)]
fn shares(corpus: &Corpus, sentence: usize) -> [f32; SHARES] {
    let (tokens, mut count, mut classes) = (corpus.tokens_of(sentence), 0f32, Class::empty());
    let (mut parts, mut kinds, mut zipf) = (f32x4::ZERO, [0u32; 4], 0.0);
    for token in tokens {
        let word = corpus.word(token);
        classes |= word.class;
        if word.stop {
            kinds[0] += u32::from(word.is(","));
            kinds[1] += u32::from(word.kind == WordKind::Mark);
            continue;
        }
        (count, zipf) = (count + 1.0, zipf + word.entry.zipf());
        kinds[2] += u32::from(word.kind == WordKind::Number);
        kinds[3] += u32::from(token.shape.contains(Shape::CAPITAL));
        parts += f32x4::from(parts_of_speech(corpus.vocabulary.lexicon.readings(word.entry)));
    }
    let (length, divisor) = (tokens.len() as f32, count + 1.0);
    let [noun, verb, adjective, adverb] = (parts / f32x4::splat(divisor)).to_array();
    let [commas, marks, numbers, capitals] = kinds.map(|kind| kind as f32 / length);
    let (speech, calendar) = (classes.contains(Class::SPEECH).into(), classes.contains(Class::CALENDAR).into());
    [
        count / length,
        zipf / count.max(1.0),
        noun,
        verb,
        adjective,
        adverb,
        commas,
        marks,
        numbers,
        capitals,
        speech,
        calendar,
    ]
}
