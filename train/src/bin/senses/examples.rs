//! The features of the annotated words and phrases, as the product works them out.

use crate::recent;
use crate::texts::Text;
use easygist::internals::Inspect;
use easygist::internals::meaning::senses::{Features, Possibility, describe};
use easygist::internals::meaning::{Context, Contexts, Place, Unit, phrases, weights};
use easygist::{Dictionary, PartOfSpeech};

/// Each key that a word may have, and whether it is right.
pub type Word = Vec<(Features, bool)>;

pub struct Phrase {
    pub slots: Vec<u32>,
    pub is_meant: bool,
    pub weight: f32,
}

#[derive(Default)]
pub struct Examples {
    pub words: Vec<Word>,
    pub recent_words: Vec<Word>,
    pub phrases: Vec<Phrase>,
}

fn for_each_token(dictionary: &Dictionary, text: &Text, mut visit: impl FnMut(&Context, usize)) {
    let (analysis, mut contexts) = (text.analysis(), Contexts::default());
    for sentence in 0..analysis.text().sentences.len() {
        let context = contexts.of(dictionary, analysis.text().sentence(sentence));
        (0..context.tokens.len()).for_each(|token| visit(&context, token));
    }
}

fn is_a_choice(word: &Word) -> bool {
    word.iter().any(|(_, is_right)| *is_right) && word.iter().any(|(_, is_right)| !is_right)
}

impl Examples {
    fn add_word(&mut self, context: &Context, place: &Place, possibilities: &[Possibility], right: &[String]) {
        let mut word = Word::new();
        describe(context, place, possibilities, |candidate, features| {
            // SemCor can say nothing of a sense that WordNet lacks.
            let name = context.dictionary.key_name(candidate.reading.headword, candidate.key);
            word.extend(name.map(|name| (*features, right.contains(&name))));
        });
        self.words.extend(Some(word).filter(is_a_choice));
    }

    pub fn add_recent(&mut self, dictionary: &Dictionary, text: &recent::Text) {
        text.visit(dictionary, |context, Unit { place, .. }, is_right| {
            let phrase = phrases::matches(context, place.tokens.start).into_iter().find(|found| found.place == *place);
            let possibilities =
                phrase.map_or_else(|| context.word_senses(place.tokens.start), |found| context.phrase_senses(&found));
            let mut word = Word::new();
            describe(context, place, &possibilities, |candidate, features| {
                word.push((*features, is_right(candidate.sense)));
            });
            self.recent_words.extend(Some(word).filter(is_a_choice));
        });
    }

    pub fn add_senses(&mut self, dictionary: &Dictionary, text: &Text) {
        for_each_token(dictionary, text, |context, token| {
            let marked = text.sense_at(context.tokens[token].span.start);
            let keys_ending_at =
                |last: usize| marked.filter(|&(end, _)| end == context.tokens[last].span.end).map(|(_, keys)| keys);
            if let Some(keys) = keys_ending_at(token) {
                self.add_word(context, &Place::of(token..token + 1), &context.word_senses(token), keys);
            }
            // SemCor joins only the words of phrases that WordNet has, and only where they stand together.
            for found in phrases::matches(context, token).into_iter().filter(|found| found.place.gap.is_empty()) {
                let keys = keys_ending_at(found.place.tokens.end - 1);
                keys.inspect(|keys| self.add_word(context, &found.place, &context.phrase_senses(&found), keys));
                let Some(sense) = found.sense(context) else { continue };
                let is_in_wordnet = dictionary.key_name(found.headword, dictionary.keys_of(sense).start).is_some();
                // Some documents have only their verbs marked, and no phrase starts inside another.
                let is_judged = marked.is_some()
                    || text.marks_every_word() && !text.is_inside_phrase(context.tokens[token].span.start);
                if is_in_wordnet && is_judged {
                    let mut slots = found.features(context, sense).to_vec();
                    // SemCor joins more verbs than a learner would. Copies of the features take up that habit (Daumé 2007).
                    if dictionary.sense(sense).part_of_speech == PartOfSpeech::Verb {
                        slots.extend(slots.clone().into_iter().map(|slot| weights::slot(0, slot.into(), 0)));
                    }
                    self.phrases.push(Phrase { slots, is_meant: keys.is_some(), weight: 1.0 });
                }
            }
        });
    }

    pub fn add_expressions(&mut self, dictionary: &Dictionary, text: &Text, has_only_verbs: bool, weight: f32) {
        for_each_token(dictionary, text, |context, token| {
            for found in phrases::matches(context, token) {
                let is_judged =
                    |&sense: &usize| !has_only_verbs || dictionary.sense(sense).part_of_speech == PartOfSpeech::Verb;
                let Some(sense) = found.sense(context).filter(is_judged) else { continue };
                let starts: Vec<u32> = found.place.members().map(|member| context.tokens[member].span.start).collect();
                let is_meant = text
                    .expressions
                    .iter()
                    .any(|marked| starts.iter().filter(|start| marked.starts.contains(start)).count() > 1);
                self.phrases.push(Phrase { slots: found.features(context, sense).to_vec(), is_meant, weight });
            }
        });
    }
}
