//! How hard words, sentences and texts are for a non-native reader. A *difficulty* runs from 1 (A1) to 6 (C2).

pub mod features;
pub mod model;
pub mod reasons;

use crate::annotate::{Annotated, SentenceView, TokenView};
use crate::lexicon::{Learner, Level};
use model::Model;

/// The share of a text's words that must bear out its level.
const WITNESS: f64 = 0.1;

/// A sentence as a text's grade counts it.
#[derive(Clone, Copy)]
pub struct Graded {
    pub difficulty: f32,
    pub words: u32,
}

/// EUSUM's scale, from 1 (very hard) to 5 (very easy).
pub fn to_easiness(difficulty: f32) -> f32 {
    (5.0 - 0.8 * (difficulty - 1.0)).max(1.0)
}

/// A word's difficulty; `None` for a name, a number or a mark, and for a word that this reader has said that they know.
#[inline]
pub fn difficulty_for(reader: &Learner, token: TokenView) -> Option<f32> {
    token.category().difficulty().filter(|_| !reader.knows(|| token.lemma()))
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

    /// The difficulty of new wording, which may be several sentences. It is not kept.
    pub fn difficulty_of_wording(&self, wording: &Annotated) -> f32 {
        let grade =
            |part| Graded { difficulty: self.model.curves.difficulty(&features::of(part)), words: part.words() };
        mean_difficulty(&wording.views().map(grade).collect::<Vec<_>>()).unwrap_or(1.0)
    }

    pub fn graded(&mut self, text: &Annotated, sentences: &[usize]) -> Vec<Graded> {
        let views = sentences.iter().map(|&sentence| text.sentence(sentence));
        views.map(|sentence| Graded { difficulty: self.difficulty(sentence), words: sentence.words() }).collect()
    }

    /// The difficulty of sentences read as one text; `None` for no sentences. Its level is one that its sentences bear
    /// out: at least [`WITNESS`] of its words are in sentences that hard or harder, and as many in ones that easy or easier.
    pub fn text_difficulty(&self, sentences: &[Graded]) -> Option<f32> {
        let calibrated = self.model.calibration.text_difficulty(mean_difficulty(sentences)?, sentences.len());
        let mut words = [0.0; Level::ALL.len()];
        for sentence in sentences {
            words[Level::nearest(sentence.difficulty) as usize - 1] += f64::from(sentence.words.max(1));
        }
        let needed = WITNESS * words.iter().sum::<f64>();
        let easiest = (0..words.len()).find(|&level| words[..=level].iter().sum::<f64>() >= needed)?;
        let hardest = (0..words.len()).rfind(|&level| words[level..].iter().sum::<f64>() >= needed)?;
        // The panic message of `clamp` would link in Rust's float formatting.
        Some(calibrated.max(easiest as f32 + 0.51).min(hardest as f32 + 1.49))
    }
}

/// Each sentence counts by its length, as it does in the reader's time.
pub fn mean_difficulty(sentences: &[Graded]) -> Option<f32> {
    let (mut sum, mut words) = (0.0, 0.0);
    for sentence in sentences {
        let weight = f64::from(sentence.words.max(1));
        sum += weight * f64::from(sentence.difficulty);
        words += weight;
    }
    (words > 0.0).then(|| (sum / words) as f32)
}
