//! A summary in the making, with the worth of what it covers.

use crate::salience::coverage::Coverage;
use crate::select::Size;
use crate::text::Corpus;

pub struct Draft<'a> {
    coverage: &'a Coverage,
    /// How often it has each term.
    uses: Vec<u32>,
    has: Vec<bool>,
    /// By sentence, the part of the text that it lies in; and by part, how many sentences the draft has from it.
    parts: Vec<u32>,
    part_uses: Vec<u32>,
    /// The worth of the first sentence from each part.
    part_worth: f32,
    /// The first sentence of a story's ending, and the worth of having one from there on.
    ending: (usize, f32),
    ending_uses: u32,
    pub sentences: Vec<usize>,
    pub size: Size,
    /// The size before each of its sentences.
    earlier_sizes: Vec<Size>,
}

/// Each use of a term after the fourth is worth this much of the one before.
const LATER_USES: [f32; 8] = [1.0, 1.0, 1.0, 1.0, 0.7, 0.5, 0.3, 0.0];

impl<'a> Draft<'a> {
    pub fn new(corpus: &Corpus, coverage: &'a Coverage) -> Self {
        let (uses, has) = (vec![0; coverage.worth.len()], vec![false; corpus.sentences.len()]);
        let (parts, part_uses) = (vec![0; has.len()], vec![0]);
        Self {
            coverage,
            uses,
            has,
            parts,
            part_uses,
            part_worth: 0.0,
            ending: (usize::MAX, 0.0),
            ending_uses: 0,
            sentences: Vec::new(),
            size: Size::default(),
            earlier_sizes: Vec::new(),
        }
    }

    /// Rewards drawing on each of these parts.
    pub fn reward_parts(&mut self, parts: &[&[usize]], worth: f32) {
        for (part, members) in (0..).zip(parts).filter(|_| parts.len() > 1) {
            members.iter().for_each(|&sentence| self.parts[sentence] = part);
            self.part_worth = worth;
        }
        self.part_uses.resize(parts.len().max(1), 0);
    }

    pub fn reward_ending(&mut self, start: usize, worth: f32) {
        self.ending = (start, worth);
    }

    /// The most that a sentence can add by where it stands.
    pub fn worth_of_place(&self, sentence: usize) -> f32 {
        self.part_worth + if sentence >= self.ending.0 { self.ending.1 } else { 0.0 }
    }

    pub fn has(&self, sentence: usize) -> bool {
        self.has[sentence]
    }

    /// Adds a sentence, and gives the worth that it adds.
    pub fn push(&mut self, sentence: usize, size: Size) -> f32 {
        let part_uses = &mut self.part_uses[self.parts[sentence] as usize];
        let mut gain = if *part_uses == 0 { self.part_worth } else { 0.0 };
        *part_uses += 1;
        if sentence >= self.ending.0 {
            gain += if self.ending_uses == 0 { self.ending.1 } else { 0.0 };
            self.ending_uses += 1;
        }
        for &term in self.coverage.terms_of(sentence) {
            let uses = &mut self.uses[term as usize];
            gain += self.coverage.worth[term as usize][(*uses as usize).min(3)] * LATER_USES[(*uses as usize).min(7)];
            *uses += 1;
        }
        self.has[sentence] = true;
        self.sentences.push(sentence);
        self.earlier_sizes.push(self.size);
        self.size = self.size.plus(size);
        gain
    }

    /// Takes back all but the first `count` sentences.
    pub fn truncate(&mut self, count: usize) {
        for sentence in self.sentences.drain(count..) {
            self.coverage.terms_of(sentence).iter().for_each(|&term| self.uses[term as usize] -= 1);
            self.has[sentence] = false;
            self.part_uses[self.parts[sentence] as usize] -= 1;
            self.ending_uses -= u32::from(sentence >= self.ending.0);
        }
        self.size = self.earlier_sizes.drain(count..).next().unwrap_or(self.size);
    }
}

/// Each sentence's worth in a summary that has nothing else.
pub fn worth_alone(corpus: &Corpus, coverage: &Coverage) -> Vec<f32> {
    let mut draft = Draft::new(corpus, coverage);
    let alone = |sentence| {
        draft.truncate(0);
        draft.push(sentence, Size::default())
    };
    (0..corpus.sentences.len()).map(alone).collect()
}
