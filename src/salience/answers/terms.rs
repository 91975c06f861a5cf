//! Which of a question's terms each sentence has, and how much each term tells.

use crate::annotate::Annotated;
use crate::salience::Query;

/// A text that has a smaller share of what a question is about does not answer it.
const LEAST_FOUND: f32 = 0.3;
/// A word in a larger share of the sentences is what the text is about.
const SUBJECT_SHARE: f32 = 0.25;

/// A set of a question's terms, of which it has few.
pub type Terms = u32;

pub struct Matches {
    /// By stem: the terms that it is a form of, and those that it is only of one family with.
    pub by_stem: Vec<Terms>,
    pub by_family: Vec<Terms>,
    pub by_sentence: Vec<Terms>,
    pub found: Terms,
    pub nouns: Terms,
    /// Those that many of the sentences have.
    pub everywhere: Terms,
    /// By term: its idf, and more for a word that is rare in English too, which is less often matched by chance.
    weights: Vec<f32>,
    /// By term: how much the question is about it. That shows in its nouns and its rare words.
    stresses: Vec<f32>,
}

fn sum(values: &[f32], terms: Terms) -> f32 {
    values.iter().enumerate().filter(|(place, _)| terms >> place & 1 == 1).map(|(_, value)| value).sum()
}

impl Matches {
    pub fn new(text: &Annotated, query: &Query) -> Self {
        let mut by_stem: Vec<Terms> = vec![0; text.vocabulary.stem_count()];
        let mut by_family = by_stem.clone();
        for (place, term) in query.terms.iter().enumerate() {
            term.stems.iter().for_each(|&stem| by_stem[stem as usize] |= 1 << place);
            term.kin.iter().for_each(|&stem| by_family[stem as usize] |= 1 << place);
        }
        let terms_of = |sentence| text.words_of(sentence).fold(0, |terms, word| terms | by_stem[word.stem as usize]);
        let by_sentence: Vec<Terms> = (0..text.sentences.len()).map(terms_of).collect();
        let (found, prose) = (by_sentence.iter().fold(0, |all, terms| all | terms), text.prose().count() as f32);
        let (mut nouns, mut everywhere, mut weights, mut stresses) = (0, 0, Vec::new(), Vec::new());
        for (place, term) in query.terms.iter().enumerate() {
            let holders =
                text.prose().filter(|&sentence| by_sentence[sentence] >> place & 1 == 1).count().max(1) as f32;
            let idf = libm::logf(1.0 + (prose - holders + 0.5).max(0.5) / (holders + 0.5));
            nouns |= Terms::from(term.is_noun) << place;
            everywhere |= Terms::from(holders > (SUBJECT_SHARE * prose).max(3.0)) << place;
            weights.push(idf * (0.75 + 0.2 * (6.0 - term.zipf).clamp(0.0, 3.0)));
            stresses.push(idf * (0.4 * (7.0 - term.zipf)).clamp(0.3, 1.2) * if term.is_noun { 1.0 } else { 0.7 });
        }
        Self { by_stem, by_family, by_sentence, found, nouns, everywhere, weights, stresses }
    }

    pub fn weight(&self, terms: Terms) -> f32 {
        sum(&self.weights, terms)
    }

    /// The term in the text that most narrows the question down.
    pub fn focus(&self) -> Terms {
        let alone = (0..self.stresses.len()).map(|place| self.found & 1 << place);
        alone.max_by(|&a, &b| sum(&self.stresses, a).total_cmp(&sum(&self.stresses, b))).unwrap_or(0)
    }

    /// How much of what the question is about the text has.
    pub fn share_found(&self) -> f32 {
        sum(&self.stresses, self.found) / sum(&self.stresses, Terms::MAX).max(f32::MIN_POSITIVE)
    }

    pub fn are_enough(&self) -> bool {
        // The words that it has may only name its subject, as any question about it would.
        self.share_found() >= if self.found & !self.everywhere == 0 { 0.5 } else { LEAST_FOUND }
    }
}
