//! What the model sees: a sentence's wording, and the shape of a sentence or block. Training shares it.

use crate::hash::{self, mix};
use crate::lexicon::{Lexicon, Readings};
use crate::text::{BlockKind, Class, Corpus, Shape, Token, Vocabulary, Word, WordId, WordKind, indices};
use std::ops::Range;

/// The model judges a block as a whole only up to this many words.
pub const SHORT_BLOCK: u32 = 80;

/// What a word is, apart from which word it is.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Sort {
    Function,
    /// A form of "be", "have" or "do", or a modal.
    Auxiliary,
    Punctuation,
    /// A mark that prose rarely has.
    Symbol,
    Year,
    Number,
    Address,
    Letter,
    Name,
    Unknown,
    Past,
    /// "protects", or a plural that could be a verb.
    ThirdPerson,
    Verb,
    Other,
}

impl Sort {
    const COUNT: usize = Self::Other as usize + 1;

    fn of(vocabulary: &Vocabulary, id: WordId) -> Self {
        let (word, key) = (vocabulary.word(id), || vocabulary.key(id));
        match word.kind {
            WordKind::Mark if matches!(key(), "." | "," | "“" | "”" | "-" | "—" | "'" | "?" | "!") => {
                Self::Punctuation
            }
            WordKind::Mark if matches!(key(), "(" | ")" | ":" | ";" | "%" | "$" | "£" | "€" | "...") => {
                Self::Punctuation
            }
            WordKind::Mark => Self::Symbol,
            WordKind::Number if matches!(key().as_bytes(), [b'1', b'8' | b'9', _, _] | [b'2', b'0', _, _]) => {
                Self::Year
            }
            WordKind::Number => Self::Number,
            WordKind::Address => Self::Address,
            _ if word.stop && AUXILIARIES.contains(&word.hash) => Self::Auxiliary,
            _ if word.stop => Self::Function,
            _ => Self::of_content(word, &vocabulary.lexicon),
        }
    }

    fn of_content(word: &Word, lexicon: &Lexicon) -> Self {
        let readings = lexicon.readings(word.entry);
        if word.length <= 1 + u8::from(word.class.contains(Class::ABBREVIATION)) {
            Self::Letter
        } else if word.entry.is_name() {
            Self::Name
        } else if !word.entry.is_dictionary_word() {
            Self::Unknown
        } else if readings.contains(Readings::PAST) {
            Self::Past
        } else if readings.contains(Readings::THIRD_PERSON) && !readings.contains(Readings::MOSTLY_NOUN) {
            Self::ThirdPerson
        } else if readings.contains(Readings::MOSTLY_VERB) && !readings.contains(Readings::PRESENT_PARTICIPLE) {
            Self::Verb
        } else {
            Self::Other
        }
    }

    /// Whether the words of this sort are few enough to stand for themselves.
    fn is_closed(self) -> bool {
        matches!(self, Self::Function | Self::Auxiliary | Self::Punctuation | Self::Symbol)
    }
}

macro_rules! hashes {
    ($($key:literal)*) => { &[$(hash::word($key)),*] };
}

const AUXILIARIES: &[u64] = hashes!("is" "are" "was" "were" "am" "has" "have" "had" "do" "does" "did" "will" "would" "can"
    "could" "may" "might" "must" "should" "said" "says" "'re" "'ve" "'ll" "'m" "'d" "n't");

/// How a sentence ends.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Ending {
    #[default]
    Open,
    Closed,
    /// In a colon, a comma or the like, so that what follows goes on with it.
    LeadsOn,
}

/// Counts over the tokens of a sentence or a block.
#[derive(Clone, Copy, Default)]
pub struct Profile {
    sorts: [u32; Sort::COUNT],
    tokens: u32,
    /// Content words with a capital, other than a sentence's first word.
    capitals: u32,
    pub ending: Ending,
}

impl Profile {
    fn count(&self, sorts: &[Sort]) -> u32 {
        sorts.iter().map(|&sort| self.sorts[sort as usize]).sum()
    }

    fn extend(&mut self, next: &Self) {
        self.sorts.iter_mut().zip(next.sorts).for_each(|(count, more)| *count += more);
        self.tokens += next.tokens;
        self.capitals += next.capitals;
        self.ending = next.ending;
    }

    fn function_words(&self) -> u32 {
        self.count(&[Sort::Function, Sort::Auxiliary])
    }

    /// Tokens made of letters.
    pub fn words(&self) -> u32 {
        self.tokens - self.count(&[Sort::Punctuation, Sort::Symbol, Sort::Year, Sort::Number, Sort::Address])
    }

    /// Whether enough of its words are outside the dictionary for the question of its language to arise.
    pub fn may_be_foreign(&self) -> bool {
        self.count(&[Sort::Unknown]) > 0 && 3 * self.function_words() < self.words()
    }

    /// Whether it looks like a sentence before its words are weighed.
    fn is_ordinary(&self) -> bool {
        self.ending == Ending::Closed && self.function_words() > 0 && 2 * self.capitals < self.words()
    }
}

/// The ordinary sentences of a document that have a stem.
#[derive(Clone, Copy, Default)]
struct Spread {
    first: u32,
    last: u32,
    sentences: u32,
}

/// What is known of a corpus's words, and of the sentences of one document at a time.
pub struct Survey<'a> {
    pub corpus: &'a Corpus,
    sorts: Vec<Sort>,
    spreads: Vec<Spread>,
    sentences: Range<usize>,
    profiles: Vec<Profile>,
    /// Whether the document's writer ends sentences with a stop.
    pub is_punctuated: bool,
}

impl<'a> Survey<'a> {
    pub fn new(corpus: &'a Corpus) -> Self {
        let vocabulary = &corpus.vocabulary;
        Self {
            corpus,
            sorts: (0..vocabulary.words().len() as WordId).map(|id| Sort::of(vocabulary, id)).collect(),
            spreads: vec![Spread::default(); vocabulary.stem_count()],
            sentences: 0..0,
            profiles: Vec::new(),
            is_punctuated: false,
        }
    }

    /// Surveys a document. The other methods then answer for its sentences.
    pub fn turn_to(&mut self, document: usize) {
        let corpus = self.corpus;
        for word in self.sentences.clone().flat_map(|sentence| corpus.words_of(sentence)) {
            self.spreads[word.stem as usize] = Spread::default();
        }
        self.sentences = indices(&corpus.sources[document].sentences);
        self.profiles.clear();
        let (mut closed, mut open) = (0, 0);
        for sentence in self.sentences.clone() {
            let profile = self.take_profile(sentence);
            if profile.is_ordinary() {
                closed += profile.tokens;
                self.note_stems(sentence);
            } else if profile.ending == Ending::Open && 4 * profile.function_words() > profile.tokens {
                open += profile.tokens;
            }
            self.profiles.push(profile);
        }
        self.is_punctuated = closed > open;
    }

    fn take_profile(&self, sentence: usize) -> Profile {
        let tokens = self.corpus.tokens_of(sentence);
        let mut profile = Profile { tokens: tokens.len() as u32, ..Profile::default() };
        for (index, token) in tokens.iter().enumerate() {
            let sort = self.sorts[token.word as usize];
            profile.sorts[sort as usize] += 1;
            profile.capitals += u32::from(token.shape.contains(Shape::CAPITAL) & (index > 0) & !sort.is_closed());
        }
        let last = self.corpus.words_of(sentence).rfind(|word| !word.class.contains(Class::CLOSER) && !word.is("'"));
        profile.ending = match last {
            Some(word) if word.class.intersects(Class::TERMINAL | Class::ABBREVIATION) => Ending::Closed,
            Some(word)
                if word.class.contains(Class::LEADS_ON) || [":", ",", ";", "—"].iter().any(|key| word.is(key)) =>
            {
                Ending::LeadsOn
            }
            _ => Ending::Open,
        };
        profile
    }

    fn note_stems(&mut self, sentence: usize) {
        let number = sentence as u32;
        for word in self.corpus.words_of(sentence) {
            let spread = &mut self.spreads[word.stem as usize];
            let is_first = spread.sentences == 0;
            spread.first = if is_first { number } else { spread.first };
            spread.sentences += u32::from(is_first | (spread.last != number));
            spread.last = number;
        }
    }

    pub fn profile(&self, sentence: usize) -> &Profile {
        &self.profiles[sentence - self.sentences.start]
    }

    /// Whether the document is about this word: it comes back often, and not just in one place.
    fn is_subject(&self, word: &Word) -> bool {
        let (spread, length) = (self.spreads[word.stem as usize], self.sentences.len() as u32);
        (spread.sentences >= 4) & (8 * spread.sentences >= length) & (2 * (spread.last - spread.first) >= length)
    }

    /// Of the content words of some sentences: how many the document's other sentences use, and how many there are.
    pub fn overlap(&self, sentences: Range<usize>) -> (u32, u32) {
        let (mut shared, mut all) = (0, 0);
        for word in sentences.clone().flat_map(|sentence| self.corpus.words_of(sentence)) {
            let spread = self.spreads[word.stem as usize];
            let is_elsewhere = (spread.first as usize) < sentences.start || spread.last as usize >= sentences.end;
            let is_content = !word.stop & (word.kind == WordKind::Word);
            shared += u32::from(is_content & (spread.sentences > 0) & is_elsewhere);
            all += u32::from(is_content);
        }
        (shared, all)
    }

    /// Each word, each pair of words and each pair of their sorts. A word that the document is about counts only by
    /// its sort, so "cookies" says nothing against a sentence of an article on cookies.
    #[inline]
    pub fn wording(&self, sentence: usize, mut emit: impl FnMut(u64)) {
        const EDGE: u64 = hash::word(" ");
        let (mut last_word, mut last_sort) = (EDGE, EDGE);
        for token in self.corpus.tokens_of(sentence) {
            let (word, sort) = self.word_and_sort(token);
            emit(mix(1, word));
            emit(mix(last_word, word));
            emit(mix(!last_sort, sort));
            (last_word, last_sort) = (word, sort);
        }
        emit(mix(last_word, EDGE));
        emit(mix(!last_sort, EDGE));
    }

    #[inline]
    fn word_and_sort(&self, token: &Token) -> (u64, u64) {
        let (word, sort) = (self.corpus.word(token), self.sorts[token.word as usize]);
        let case = token.shape & (Shape::CAPITAL | Shape::INNER_CAPITAL);
        let general = (sort as u64 + 1) << 8 | u64::from(case.bits());
        let is_anonymous = (sort as u8).wrapping_sub(Sort::Year as u8) <= Sort::Letter as u8 - Sort::Year as u8;
        let is_general = !sort.is_closed() & (is_anonymous | self.is_subject(word));
        (if is_general { general } else { word.hash }, if sort.is_closed() { word.hash } else { general })
    }

    /// What each feature of [`Self::wording`] counts for in these sentences, so that length alone proves nothing.
    pub fn wording_scale(&self, sentences: Range<usize>) -> f32 {
        let tokens: u32 = sentences.map(|sentence| self.profile(sentence).tokens).sum();
        1.0 / (tokens as f32 + 4.0).sqrt()
    }

    /// The features of one sentence, or of a whole block, that do not depend on which words it has.
    pub fn shape(&self, sentences: Range<usize>, mut emit: impl FnMut(u64)) {
        let mut profile = Profile::default();
        sentences.clone().for_each(|sentence| profile.extend(self.profile(sentence)));
        let block = &self.corpus.blocks[self.corpus.sentences[sentences.start].block as usize];
        let (opens, closes) =
            (sentences.start == block.sentences.start as usize, sentences.end == block.sentences.end as usize);
        let place = u32::from(opens) + 2 * u32::from(closes);
        let expects_stop = u32::from(self.is_punctuated && block.kind == BlockKind::Paragraph);
        let length = (profile.tokens * profile.tokens).min(1 << 12).ilog2();
        let eighths = |count: u32| (8 * u64::from(count)).div_ceil(profile.tokens.into()) as u32;
        let verbs = 3 * profile.count(&[Sort::Auxiliary]).min(1)
            + profile.count(&[Sort::Past, Sort::ThirdPerson, Sort::Verb]).min(2);
        let (shared, content) = self.overlap(sentences.clone());
        let document_size = self.sentences.len().min(64).ilog2() / 2;
        let features = [
            (place, 0),
            (profile.ending as u32, 2 * place + expects_stop),
            (length, sentences.len().min(3) as u32),
            (eighths(profile.capitals), 0),
            (eighths(profile.function_words()), length / 4),
            (eighths(profile.count(&[Sort::Year, Sort::Number])), 0),
            (eighths(profile.count(&[Sort::Symbol])), 0),
            (eighths(profile.count(&[Sort::Unknown, Sort::Letter, Sort::Address])), 0),
            (eighths(profile.words()), 0),
            (verbs, length / 4),
            ((4 * shared).div_ceil(content.max(1)), 2 * document_size + u32::from(content > 3)),
        ];
        for (index, (value, setting)) in (2..).zip(features) {
            emit(mix(mix(index, value.into()), setting.into()));
        }
    }
}
