//! The features of the annotated words and phrases, as the product works them out.

use crate::recent::{self, Use};
use crate::texts::Text;
use easygist::internals::Inspect;
use easygist::internals::meaning::senses::{Candidate, Features, Possibility, describe};
use easygist::internals::meaning::surroundings::Surroundings;
use easygist::internals::meaning::{Context, Contexts, Place, Vector, phrases};
use easygist::{Dictionary, PartOfSpeech};

/// A key that a word may have.
pub struct Key {
    pub features: Features,
    pub sense_hash: u64,
    pub is_right: bool,
}

pub struct Word {
    pub keys: Vec<Key>,
    /// [`Surroundings::vectors`].
    pub vectors: [Vector; 4],
    /// It was labelled because an earlier model was unsure of it.
    pub is_doubtful: bool,
}

/// Who said whether a phrase is meant. Each has its own habits: SemCor joins more verbs than a learner would.
#[derive(Clone, Copy, PartialEq)]
pub enum Source {
    Parseme,
    Streusle,
    Semcor,
    Recent,
}

pub struct Phrase {
    pub headword: String,
    pub slots: Vec<u32>,
    pub is_verb: bool,
    pub is_meant: bool,
    pub source: Source,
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

/// `None` where there is nothing to choose. `judge` gives `None` for a key of which the labels can say nothing.
fn word(
    context: &Context,
    place: &Place,
    senses: &[Possibility],
    judge: impl Fn(Candidate) -> Option<bool>,
) -> Option<Word> {
    let mut keys = Vec::new();
    describe(context, place, senses, |candidate, &features| {
        let sense_hash = context.dictionary.sense_hash(candidate.sense);
        keys.extend(judge(candidate).map(|is_right| Key { features, sense_hash, is_right }));
    });
    let is_a_choice = keys.iter().any(|key| key.is_right) && keys.iter().any(|key| !key.is_right);
    is_a_choice.then(|| Word { keys, vectors: Surroundings::of(context, place).vectors, is_doubtful: false })
}

impl Examples {
    fn add_word(&mut self, context: &Context, place: &Place, possibilities: &[Possibility], right: &[String]) {
        // SemCor can say nothing of a sense that WordNet lacks.
        let name = |candidate: Candidate| context.dictionary.key_name(candidate.reading.headword, candidate.key);
        self.words.extend(word(context, place, possibilities, |candidate| Some(right.contains(&name(candidate)?))));
    }

    fn add_phrase(&mut self, context: &Context, found: &phrases::Match, is_meant: bool, source: Source) {
        let Some(sense) = found.sense(context) else { return };
        let is_verb = context.dictionary.sense(sense).part_of_speech == PartOfSpeech::Verb;
        // PARSEME marks only verbs' phrases.
        if is_verb || source != Source::Parseme {
            let headword = context.dictionary.headword(found.headword).to_owned();
            self.phrases.push(Phrase {
                headword,
                slots: found.features(context, sense).to_vec(),
                is_verb,
                is_meant,
                source,
            });
        }
    }

    pub fn add_recent(&mut self, dictionary: &Dictionary, text: &recent::Text, is_doubtful: bool) {
        text.visit_words(dictionary, |context, place, senses, is_right| {
            let word = word(context, place, senses, |candidate| Some(is_right(candidate.sense)));
            self.recent_words.extend(word.map(|word| Word { is_doubtful, ..word }));
        });
        text.visit_phrases(dictionary, |context, found, used| {
            self.add_phrase(context, found, used == Use::Meant, Source::Recent);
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
                    self.add_phrase(context, &found, keys.is_some(), Source::Semcor);
                }
            }
        });
    }

    pub fn add_expressions(&mut self, dictionary: &Dictionary, text: &Text, source: Source) {
        for_each_token(dictionary, text, |context, token| {
            for found in phrases::matches(context, token) {
                let starts: Vec<u32> = found.place.members().map(|member| context.tokens[member].span.start).collect();
                let is_meant = text
                    .expressions
                    .iter()
                    .any(|marked| starts.iter().filter(|start| marked.starts.contains(start)).count() > 1);
                self.add_phrase(context, &found, is_meant, source);
            }
        });
    }
}
