//! Cuts what is far too long to be one sentence. Speech without punctuation gets full stops and capitals where a
//! [`model`] finds its sentences; anything else is only parted, at its marks.

pub mod model;

use super::{Block, BlockKind, Class, Corpus, Sentence, Shape, Span, Token, WordKind, indices};
use model::{Model, row_of};
use std::ops::Range;

/// In words: the shortest run that is taken for speech if it has no stop at its end, and if it has.
const OPEN_SPEECH: u32 = 40;
const CLOSED_SPEECH: u32 = 100;
/// A sentence of more words than this is parted, however it is punctuated.
const LONGEST_SENTENCE: u32 = 150;
/// Speech has fewer commas and the like than one in so many words.
const WORDS_TO_A_MARK: usize = 30;
/// The fewest and the most words of what is cut off.
const SHORTEST_CUT: usize = 3;
const LONGEST_CUT: usize = 36;
/// Added to the model's odds, since a missed end costs a reader more than a needless one. F1 is flat around it.
pub const EAGERNESS: f32 = 1.0;
const SENTENCES_TO_A_PARAGRAPH: usize = 6;

/// The words that start sentences, given the gain from a cut before each: the best set that keeps to the lengths.
pub fn best_cuts(gains: &[f32]) -> Vec<usize> {
    let mut best = vec![(f32::NEG_INFINITY, 0); gains.len() + 1];
    best[0].0 = 0.0;
    for end in SHORTEST_CUT..=gains.len() {
        for start in end.saturating_sub(LONGEST_CUT)..=end - SHORTEST_CUT {
            let total = best[start].0 + gains.get(end).unwrap_or(&0.0);
            if total > best[end].0 {
                best[end] = (total, start);
            }
        }
    }
    let mut cuts: Vec<usize> =
        std::iter::successors(Some(best[gains.len()].1), |&cut| Some(best[cut].1)).take_while(|&cut| cut > 0).collect();
    cuts.reverse();
    cuts
}

impl Corpus {
    /// Works on the last document that was read.
    pub(super) fn cut_long_sentences(&mut self, model: &'static [u8]) {
        let Some(source) = self.sources.last() else { return };
        let (sentences, blocks) = (indices(&source.sentences), indices(&source.blocks));
        let is_long = |sentence: usize| {
            let words = self.sentences[sentence].words;
            words >= OPEN_SPEECH
                && self.kind_of(sentence) != BlockKind::Code
                && (words > LONGEST_SENTENCE || self.is_speech(sentence))
        };
        let cut = |sentence: usize| (sentence, self.cut(sentence, &Model::read(model)));
        let cuts: Vec<_> = sentences.clone().filter(|&sentence| is_long(sentence)).map(cut).collect();
        if !cuts.is_empty() {
            self.put_parts(blocks, sentences, cuts);
        }
    }

    /// Lays out the last blocks and their sentences again, with the parts of those sentences that are `cuts`.
    fn put_parts(&mut self, blocks: Range<usize>, sentences: Range<usize>, cuts: Vec<(usize, Vec<Vec<Token>>)>) {
        let mut cuts = cuts.into_iter().peekable();
        let stop = self.vocabulary.intern_key(".");

        let first_token = self.sentences[sentences.start].tokens.start as usize;
        let old_tokens = self.tokens.split_off(first_token);
        let old_sentences = self.sentences.split_off(sentences.start);
        for Block { kind, sentences: own } in self.blocks.split_off(blocks.start) {
            let (mut first, mut in_paragraph) = (self.sentences.len() as u32, 0);
            for old in indices(&own) {
                let whole = &old_sentences[old - sentences.start];
                let Some((_, parts)) = cuts.next_if(|&(sentence, _)| sentence == old) else {
                    let (start, tokens) = (self.tokens.len() as u32, indices(&whole.tokens));
                    self.tokens.extend(&old_tokens[tokens.start - first_token..tokens.end - first_token]);
                    let (block, tokens) = (self.blocks.len() as u32, start..self.tokens.len() as u32);
                    self.sentences.push(Sentence { block, tokens, ..*whole });
                    in_paragraph += 1;
                    continue;
                };
                let count = parts.len();
                for (place, mut tokens) in parts.into_iter().enumerate() {
                    if place > 0 && in_paragraph >= SENTENCES_TO_A_PARAGRAPH {
                        self.blocks.push(Block { kind, sentences: first..self.sentences.len() as u32 });
                        (first, in_paragraph) = (self.sentences.len() as u32, 0);
                    }
                    tokens.iter_mut().filter(|token| token.span.range().is_empty()).for_each(|token| token.word = stop);
                    let start = if place == 0 { whole.span.start } else { tokens[0].span.start };
                    let end = if place + 1 == count { whole.span.end } else { tokens[tokens.len() - 1].span.end };
                    self.sentences.push(Sentence {
                        block: self.blocks.len() as u32,
                        span: Span { start, end },
                        tokens: self.tokens.len() as u32..(self.tokens.len() + tokens.len()) as u32,
                        words: 1 + tokens[1..].iter().filter(|token| token.shape.contains(Shape::SPACED)).count()
                            as u32,
                        ..*whole
                    });
                    self.tokens.extend(tokens);
                    in_paragraph += 1;
                }
            }
            self.blocks.push(Block { kind, sentences: first..self.sentences.len() as u32 });
        }
        if let Some(source) = self.sources.last_mut() {
            (source.sentences.end, source.blocks.end) = (self.sentences.len() as u32, self.blocks.len() as u32);
        }
    }

    fn is_speech(&self, sentence: usize) -> bool {
        let words = self.sentences[sentence].words;
        let is_closed = self
            .words_of(sentence)
            .rev()
            .take(3)
            .any(|word| word.class.contains(Class::TERMINAL) || word.is_any(&[":", ";", "—"]));
        let count = |test: fn(&super::Word) -> bool| self.words_of(sentence).filter(|word| test(word)).count();
        words >= if is_closed { CLOSED_SPEECH } else { OPEN_SPEECH }
            && WORDS_TO_A_MARK * count(|word| word.is_any(&[",", ";", ":", "—", "|", "="])) < words as usize
            && 4 * count(|word| word.class.contains(Class::FUNCTION)) > words as usize
    }

    /// The tokens of each part. One with an empty span stands for a full stop that is not in the text.
    fn cut(&self, sentence: usize, model: &Model) -> Vec<Vec<Token>> {
        let is_speech = self.is_speech(sentence);
        let tokens = if is_speech { self.without_sound_notes(sentence) } else { self.tokens_of(sentence).to_vec() };
        let is_word = |&index: &usize| self.word(&tokens[index]).kind != WordKind::Mark;
        let words: Vec<usize> = (0..tokens.len()).filter(is_word).collect();
        let rows: Vec<u16> = words
            .iter()
            .filter(|_| is_speech)
            .map(|&index| row_of(self.word(&tokens[index]), model.frequent))
            .collect();
        let odds = model.odds(&rows);
        let starts: Vec<usize> =
            (0..tokens.len()).filter(|&index| index == 0 || tokens[index].shape.contains(Shape::SPACED)).collect();
        let gain = |&start: &usize| {
            if is_speech {
                return odds.get(words.partition_point(|&word| word < start)).map_or(-9.0, |odds| odds + EAGERNESS);
            }
            match self.word(&tokens[start.saturating_sub(1)]) {
                last if last.is(";") => 1.0,
                last if last.is_any(&[",", ":", "—"]) => -1.0,
                last if last.class.contains(Class::LEADS_ON) => -9.0,
                _ => -4.0,
            }
        };
        let cuts = best_cuts(&starts.iter().map(gain).collect::<Vec<f32>>());
        let mut from = 0;
        let part = |to: usize| {
            let mut part = tokens[std::mem::replace(&mut from, to)..to].to_vec();
            if is_speech {
                self.punctuate(&mut part);
            }
            part
        };
        cuts.into_iter().map(|cut| starts[cut]).chain([tokens.len()]).map(part).collect()
    }

    /// Leaves out "[Music]", and "(door opens)" before the first word.
    fn without_sound_notes(&self, sentence: usize) -> Vec<Token> {
        let (mut rest, mut kept) = (self.tokens_of(sentence), Vec::new());
        while let [token, after @ ..] = rest {
            let opens = self.word(token).is("[") || kept.is_empty() && self.word(token).is("(");
            let closer =
                after.iter().take(if opens { 4 } else { 0 }).position(|token| self.word(token).is_any(&["]", ")"]));
            rest = &after[closer.map_or(0, |closer| closer + 1)..];
            if closer.is_none() && !(kept.is_empty() && self.word(token).is("—")) {
                kept.push(*token);
            }
        }
        if kept.is_empty() { self.tokens_of(sentence).to_vec() } else { kept }
    }

    fn punctuate(&self, tokens: &mut Vec<Token>) {
        for (place, token) in tokens.iter_mut().enumerate() {
            let word = self.word(token);
            if (place == 0 || word.is("i"))
                && word.kind == WordKind::Word
                && !token.shape.intersects(Shape::CAPITAL | Shape::INNER_CAPITAL)
            {
                token.shape |= Shape::CAPITAL | Shape::RESPELLED;
            }
        }
        let last = tokens[tokens.len() - 1];
        if !self.word(&last).class.intersects(Class::TERMINAL | Class::ABBREVIATION)
            && !self.word(&last).is_any(&[",", ";", ":"])
        {
            tokens.push(Token {
                span: Span { start: last.span.end, ..last.span },
                word: last.word,
                shape: Shape::RESPELLED,
            });
        }
    }
}
