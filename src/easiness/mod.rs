//! How hard words, sentences and texts are for a non-native reader. A *difficulty* runs from 1 (A1) to 6 (C2).

pub mod features;
pub mod model;
pub mod reasons;

use crate::annotate::{Annotated, SentenceView};
use model::Model;

/// EUSUM's scale, from 1 (very hard) to 5 (very easy).
pub fn to_easiness(difficulty: f32) -> f32 {
    (5.0 - 0.8 * (difficulty - 1.0)).max(1.0)
}

/// Grades the sentences of one text, each on first need.
pub struct Grader {
    model: Model,
    difficulties: Vec<Option<f32>>,
    /// Every sentence before this one is graded.
    frontier: usize,
}

impl Grader {
    pub fn new(model: &'static [u8]) -> Self {
        Self { model: Model::read(model), difficulties: Vec::new(), frontier: 0 }
    }

    /// This parses the sentence.
    pub fn difficulty(&mut self, sentence: SentenceView) -> f32 {
        self.difficulties.resize(sentence.text.sentences.len(), None);
        *self.difficulties[sentence.index].get_or_insert_with(|| self.model.curves.difficulty(&features::of(sentence)))
    }

    /// Grades the next sentences, to about this many tokens, and returns the share of the text that is done.
    pub fn grade_ahead(&mut self, text: &Annotated, tokens: usize) -> f32 {
        let mut done = 0;
        while self.frontier < text.sentences.len() && done < tokens {
            self.difficulty(text.sentence(self.frontier));
            done += text.sentences[self.frontier].tokens.len();
            self.frontier += 1;
        }
        // Rounding must not report the end early.
        let share = |start: u32| (start as f32 / text.tokens.len() as f32).min(0.999);
        text.sentences.get(self.frontier).map_or(1.0, |next| share(next.tokens.start))
    }

    /// The difficulty of sentences read as one text; `None` for no sentences.
    pub fn text_difficulty(&mut self, text: &Annotated, sentences: &[usize]) -> Option<f32> {
        let mean = self.mean_difficulty(text, sentences)?;
        Some(self.model.calibration.text_difficulty(mean, sentences.len()))
    }

    /// Each sentence counts by its length, as it does in the reader's time.
    pub fn mean_difficulty(&mut self, text: &Annotated, sentences: &[usize]) -> Option<f32> {
        let (mut sum, mut words) = (0.0, 0.0);
        for sentence in sentences.iter().map(|&sentence| text.sentence(sentence)) {
            let weight = f64::from(sentence.words().max(1));
            sum += weight * f64::from(self.difficulty(sentence));
            words += weight;
        }
        (words > 0.0).then(|| (sum / words) as f32)
    }
}
