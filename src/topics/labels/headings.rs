//! Gives each topic a label that reads as a heading: the author's own, or the noun phrase that a network ranks first.

use super::candidates::Candidates;
use crate::annotate::Annotated;
use crate::hash::{Interner, mix};
use crate::model_file::{Format, Reader};
use crate::regress::network::Network;
use crate::text::Class;
use crate::topics::Branch;

/// One section: the network, whose first output is used.
pub const HEADINGS_FORMAT: Format = Format { kind: b"head", version: 1 };
/// Two of the author's headings are joined only up to so many words.
const LONGEST_LABEL: usize = 10;

pub struct Headings<'a> {
    text: &'a Annotated,
    /// By sentence: the heading above it; and for a heading, how many sentences are under it.
    above: Vec<Option<usize>>,
    sizes: Vec<u32>,
    candidates: Candidates<'a>,
    /// The labels so far, so that no two topics have the same.
    given: Interner,
}

impl<'a> Headings<'a> {
    pub fn new(text: &'a Annotated) -> Self {
        let (mut above, mut sizes) = (vec![None; text.sentences.len()], vec![0; text.sentences.len()]);
        for (sentence, heading) in text.with_section_names() {
            above[sentence] = heading.inspect(|&heading| sizes[heading] += 1);
        }
        Self { text, above, sizes, candidates: Candidates::new(text), given: Interner::with_capacity(0) }
    }

    /// Takes a topic before its subtopics. Empty if its sentences have no noun.
    pub fn label(&mut self, branch: &Branch, is_root: bool) -> String {
        let own = if is_root { self.title() } else { self.authors_headings(branch) };
        let label = own.unwrap_or_else(|| self.noun_phrase(branch));
        let mut letters = label.chars();
        // "iPhone" keeps its small letter.
        let has_capital = label.split(' ').next().is_some_and(|word| word.contains(char::is_uppercase));
        if has_capital {
            label
        } else {
            letters.next().into_iter().flat_map(char::to_uppercase).chain(letters).collect()
        }
    }

    fn title(&self) -> Option<String> {
        let has_title = self.text.sources.len() == 1 && self.sizes.first().is_some_and(|&size| size > 0);
        has_title.then(|| self.text.heading_text(0))
    }

    /// The headings of the one or two sections that make up most of a topic, and lie mostly in it.
    fn authors_headings(&mut self, branch: &Branch) -> Option<String> {
        let runs = branch.sentences.chunk_by(|&a, &b| self.above[a] == self.above[b]);
        let sections = runs.filter_map(|run| Some((run.len(), self.above[run[0]]?)));
        let is_own = |&(size, heading): &(usize, usize)| {
            // "Figure 2" names no subject.
            !self.text.is_title(heading)
                && !self.text.sentence(heading).token(0).is_in(Class::ON_PAGE)
                && 2 * size > self.sizes[heading] as usize
                && self.given.get(mix(0, heading as u64)).is_none()
        };
        let sections = sections.filter(is_own);
        let largest = sections.clone().max()?;
        let second = sections.filter(|&section| section != largest).max();
        let words = |heading: usize| self.text.sentences[heading].words as usize;
        let fits =
            |other: &(usize, usize)| 3 * other.0 >= largest.0 && words(other.1) + words(largest.1) <= LONGEST_LABEL;
        match second.filter(fits) {
            Some(other) if 5 * (largest.0 + other.0) >= 3 * branch.sentences.len() => Some(
                [largest.1.min(other.1), largest.1.max(other.1)]
                    .map(|heading| self.text.heading_text(heading))
                    .join("; "),
            ),
            _ if 2 * largest.0 >= branch.sentences.len() => {
                self.given.intern(mix(0, largest.1 as u64));
                Some(self.text.heading_text(largest.1))
            }
            _ => None,
        }
    }

    fn noun_phrase(&mut self, branch: &Branch) -> String {
        let network = Network::read(&mut Reader::new(self.text.models.headings, HEADINGS_FORMAT));
        let mut best = (f32::MIN, 0, String::new());
        self.candidates.describe(&branch.sentences, &mut |phrase, features| {
            let merit = network.predict(features).to_array()[0];
            if merit > best.0 && self.given.get(phrase.key()).is_none() {
                best = (merit, phrase.key(), phrase.wording());
            }
        });
        self.given.intern(best.1);
        best.2
    }
}
