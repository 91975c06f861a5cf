//! A sentence as the choice of a sense sees it: its annotations, its words' forms, and what it and its passage are about.

use super::dictionary::cue;
use super::vectors::{Packed, Vector};
use super::{Dictionary, Form};
use crate::annotate::{Category, SentenceView, Tag, TokenView};
use crate::text::{Corpus, Shape, Token, Word, indices};

/// A text is cut into stretches of this many sentences, and a word's passage is its own stretch and the two beside it.
const STRETCH: usize = 16;

/// What is worked out once for a corpus.
#[derive(Default)]
pub struct Contexts {
    /// Of the dictionary that it was worked out with.
    fingerprint: u64,
    /// By word. One is made when a sentence or a passage first has it.
    forms: Vec<Form>,
    /// The last passage that was asked for, by its first sentence.
    passage: Option<(usize, Vector)>,
    /// The sums of the last few stretches, by their first sentences.
    stretches: Vec<(usize, Vector)>,
    /// The cues for the last passage's lemmas.
    passage_cues: CueSet,
}

#[derive(Default)]
pub struct CueSet(Vec<u64>);

impl CueSet {
    fn refill(&mut self, cues: impl Iterator<Item = u16>) {
        self.0.clear();
        self.0.resize(1 << 10, 0);
        cues.for_each(|cue| self.0[usize::from(cue >> 6)] |= 1 << (cue & 63));
    }

    #[inline]
    pub fn has(&self, cue: u16) -> bool {
        self.0[usize::from(cue >> 6)] >> (cue & 63) & 1 == 1
    }
}

impl Contexts {
    pub fn of<'a>(&'a mut self, dictionary: &'a Dictionary, view: SentenceView<'a>) -> Context<'a> {
        let (corpus, sentence): (&Corpus, _) = (view.text, view.index);
        let tokens = corpus.tokens_of(sentence);
        self.forms_for(dictionary, corpus, tokens);
        let passage = self.passage(dictionary, corpus, sentence);
        let sentence = self.sum(tokens);
        let (tags, categories) = (view.tokens().map(TokenView::tag).collect(), view.categories());
        Context {
            dictionary,
            corpus,
            view,
            tokens,
            tags,
            categories,
            forms: &self.forms,
            sentence,
            passage,
            passage_cues: &self.passage_cues,
        }
    }

    /// The forms by word, among which those of some tokens are made.
    pub(super) fn forms_for(&mut self, dictionary: &Dictionary, corpus: &Corpus, tokens: &[Token]) -> &[Form] {
        if self.fingerprint != dictionary.fingerprint {
            *self = Self { fingerprint: dictionary.fingerprint, ..Self::default() };
        }
        let vocabulary = &corpus.vocabulary;
        self.forms.resize(vocabulary.words().len(), Form::default());
        for token in tokens {
            let (form, word) = (&mut self.forms[token.word as usize], corpus.word(token));
            if form.hashes[0] == 0 {
                *form = Form::new(dictionary, vocabulary.lexicon, vocabulary.key(token.word), word.entry);
                form.vector.take_if(|_| word.stop);
            }
        }
        &self.forms
    }

    fn sum(&self, tokens: &[Token]) -> Vector {
        let mut sum = Vector::default();
        for vector in tokens.iter().filter_map(|token| self.forms[token.word as usize].vector) {
            sum.add_packed(vector, 1.0);
        }
        sum
    }

    /// Of length 1.
    fn passage(&mut self, dictionary: &Dictionary, corpus: &Corpus, sentence: usize) -> Vector {
        let document = indices(&corpus.sources[corpus.sentences[sentence].document as usize].sentences);
        let own = sentence - (sentence - document.start) % STRETCH;
        if let Some((_, passage)) = self.passage.filter(|(first, _)| *first == own) {
            return passage;
        }
        let mut sum = Vector::default();
        let firsts = [own.wrapping_sub(STRETCH), own, own + STRETCH];
        self.stretches.retain(|(first, _)| firsts.contains(first));
        for first in firsts.into_iter().filter(|first| document.contains(first)) {
            let place = self.stretches.iter().position(|(known, _)| *known == first).unwrap_or_else(|| {
                let last = (first + STRETCH).min(document.end) - 1;
                let tokens = corpus.sentences[first].tokens.start..corpus.sentences[last].tokens.end;
                let tokens = &corpus.tokens[indices(&tokens)];
                self.forms_for(dictionary, corpus, tokens);
                self.stretches.push((first, self.sum(tokens)));
                self.stretches.len() - 1
            });
            sum.add(&self.stretches[place].1, 1.0);
        }
        let passage = sum.direction();
        self.passage = Some((own, passage));
        let (first, end) = (own.saturating_sub(STRETCH).max(document.start), (own + 2 * STRETCH).min(document.end));
        let tokens =
            &corpus.tokens[indices(&(corpus.sentences[first].tokens.start..corpus.sentences[end - 1].tokens.end))];
        let content = tokens.iter().filter(|token| !corpus.word(token).stop);
        self.passage_cues.refill(content.map(|token| cue(self.forms[token.word as usize].lemma())));
        passage
    }
}

/// Places are those of the sentence's tokens.
pub struct Context<'a> {
    pub dictionary: &'a Dictionary,
    pub corpus: &'a Corpus,
    pub tokens: &'a [Token],
    pub view: SentenceView<'a>,
    pub tags: Vec<Tag>,
    pub categories: &'a [Category],
    forms: &'a [Form],
    pub sentence: Vector,
    pub passage: Vector,
    pub passage_cues: &'a CueSet,
}

impl Context<'_> {
    #[inline]
    pub fn word(&self, place: usize) -> &Word {
        self.corpus.word(&self.tokens[place])
    }

    pub fn key(&self, place: usize) -> &str {
        self.corpus.vocabulary.key(self.tokens[place].word)
    }

    #[inline]
    pub fn form(&self, place: usize) -> &Form {
        &self.forms[self.tokens[place].word as usize]
    }

    #[inline]
    pub fn vector(&self, place: usize) -> Option<Packed> {
        self.form(place).vector
    }

    /// The hash of a token's word; 0 beyond either end.
    #[inline]
    pub fn word_hash(&self, place: usize) -> u64 {
        self.tokens.get(place).map_or(0, |token| self.corpus.word(token).hash)
    }

    /// A number for a token's tag; 0 beyond either end.
    #[inline]
    pub fn tag_code(&self, place: usize) -> u64 {
        self.tags.get(place).map_or(0, |&tag| tag as u64 + 1)
    }

    /// A number above 0 for what a token stands for: a name, a pronoun, or its field of meaning.
    pub fn kind_of_thing(&self, place: usize) -> u64 {
        match (self.categories[place], self.tags[place]) {
            (Category::Name, _) => 1,
            (_, Tag::Pronoun) => 2,
            _ => 3 + u64::from(self.form(place).field(self.dictionary)),
        }
    }

    /// Whether a token is a hyphen that joins two words.
    #[inline]
    pub fn is_joint(&self, place: usize) -> bool {
        let is_attached =
            |place: usize| self.tokens.get(place).is_some_and(|token| !token.shape.contains(Shape::SPACED));
        is_attached(place) && self.word(place).is("-") && is_attached(place + 1)
    }
}
