//! What the reader asks: a question, which is to be answered, or the description of a subject, which tilts a summary.

use super::{TfIdf, scale_to_one};
use crate::text::{Class, Corpus, StemId, Vocabulary, Word, WordId, WordKind, meant, words_in};

/// With no more content words than this, anything is a question; with more, only what is worded as one.
const KEYWORDS: usize = 5;
const LONGEST_QUESTION: usize = 24;
/// Words that share so many first letters are taken to be of one family: "tourism" and "tourists".
const FAMILY_LETTERS: usize = 5;
/// A function word under this Zipf frequency says something: "before", "most", "against".
const TELLING: f32 = 6.3;

/// A content word of the query.
#[derive(Clone, Debug, PartialEq)]
pub struct Term {
    /// Its forms in the text, which may be none.
    pub stems: Vec<StemId>,
    /// The text's other words of its family.
    pub kin: Vec<StemId>,
    pub zipf: f32,
    pub is_noun: bool,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Query {
    /// Each once, in the query's order.
    pub terms: Vec<Term>,
    pub is_question: bool,
    /// The stems of its telling function words, and of its neighbouring words, that the text has.
    pub small_words: Vec<StemId>,
    pub pairs: Vec<[StemId; 2]>,
    pub wanted: Option<Wanted>,
}

/// What an answer should hold, where the question shows it.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Wanted {
    Amount,
    Time,
    Reason,
    Speech,
}

impl Wanted {
    fn by(words: &[&Word]) -> Option<Self> {
        match words {
            [first, ..] if first.is("when") => Some(Self::Time),
            [first, ..] if first.is("why") => Some(Self::Reason),
            [first, second, ..] if first.is("how") && !second.class.contains(Class::AUXILIARY) => Some(Self::Amount),
            _ => {
                words.iter().any(|word| word.class.intersects(Class::SPEECH | Class::REPORTING)).then_some(Self::Speech)
            }
        }
    }
}

impl Query {
    pub fn new(text: &str, corpus: &Corpus) -> Self {
        let mut own = Vocabulary::new(corpus.vocabulary.lexicon, 0);
        let words = words_in(text, &mut own);
        let mut is_new = vec![true; own.stem_count()];
        let is_term = |&id: &WordId| !own.word(id).stop && std::mem::take(&mut is_new[own.word(id).stem as usize]);
        let content: Vec<WordId> = (0..own.words().len() as WordId).filter(is_term).collect();
        let states = words.iter().rev().skip(1).any(|&id| own.word(id).is("."));
        let asks = words.last().is_some_and(|&id| own.word(id).is("?"))
            || words.first().is_some_and(|&id| own.word(id).class.intersects(Class::INTERROGATIVE | Class::AUXILIARY));
        let is_question = content.len() <= KEYWORDS && !states || asks && !states && content.len() <= LONGEST_QUESTION;
        let terms = content.into_iter().map(|id| term(&mut own, id, &corpus.vocabulary, is_question)).collect();
        let words: Vec<&Word> = words.iter().take(2 * LONGEST_QUESTION).map(|&id| own.word(id)).collect();
        let in_text = |word: &Word| corpus.vocabulary.find_stem(own.stem_hash(word.stem));
        let is_telling = |word: &&&Word| word.stop && word.kind == WordKind::Word && word.entry.zipf() < TELLING;
        let pairs = words.windows(2).filter(|pair| !(pair[0].stop && pair[1].stop));
        Self {
            terms,
            is_question,
            small_words: words.iter().filter(is_telling).filter_map(|word| in_text(word)).collect(),
            pairs: pairs.filter_map(|pair| Some([in_text(pair[0])?, in_text(pair[1])?])).collect(),
            wanted: Wanted::by(&words),
        }
    }

    pub fn stems(&self) -> impl Iterator<Item = StemId> {
        self.terms.iter().flat_map(|term| &term.stems).copied()
    }

    /// For each sentence, the idf of the query's stems that it has, over the best sentence's; `None` if none has any.
    pub fn relevance(&self, vectors: &TfIdf) -> Option<Vec<f32>> {
        self.stems().find(|&stem| vectors.idf[stem as usize] > 0.0)?;
        let mut wanted = vectors.zeros();
        self.stems().for_each(|stem| wanted[stem as usize] = vectors.idf[stem as usize]);
        let matched = |sentence| vectors.row(sentence).iter().map(|&(stem, _)| wanted[stem as usize]).sum();
        let mut relevance: Vec<f32> = (0..vectors.rows()).map(matched).collect();
        scale_to_one(&mut relevance);
        Some(relevance)
    }
}

/// A question's word also finds its irregular forms and its family, and is forgiven a slip of one letter.
fn term(own: &mut Vocabulary, mut id: WordId, text: &Vocabulary, is_question: bool) -> Term {
    let found = |own: &Vocabulary, id: WordId| text.find_stem(own.stem_hash(own.word(id).stem));
    let word = own.word(id);
    if is_question && word.kind == WordKind::Word && !word.entry.is_dictionary_word() && found(own, id).is_none() {
        id = meant(own.key(id), text)
            .filter(|key| !word.entry.is_name() || text.find(key).is_some())
            .map_or(id, |key| own.intern_key(&key));
    }
    let (word, lexicon) = (own.word(id), &text.lexicon);
    let (mut stems, mut kin) = (Vec::from_iter(found(own, id)), Vec::new());
    if is_question && word.entry.is_dictionary_word() {
        let lemma = lexicon.lemma(own.key(id));
        for (other, form) in (0..).zip(text.words()) {
            let key = text.key(other);
            if form.stop || key.bytes().next() != lemma.bytes().next() || stems.contains(&form.stem) {
                continue;
            }
            if lexicon.lemma(key) == lemma {
                stems.push(form.stem);
            } else if own.key(id).get(..FAMILY_LETTERS).is_some_and(|start| key.starts_with(start)) {
                kin.push(form.stem);
            }
        }
    }
    Term { stems, kin, zipf: word.entry.zipf(), is_noun: lexicon.is_mostly_noun(word.entry) }
}

/// A factor from 0 to 1 for each sentence's worth. The fewer sentences a description touches, the more it rules: one
/// that touches most of them only names the text's subject, and rules by `least_rule` alone.
pub fn emphasis(relevance: &[f32], vectors: &TfIdf, least_rule: f32) -> Vec<f32> {
    let touched = relevance.iter().filter(|&&relevance| relevance > 0.0).count() as f32 / vectors.filled_rows as f32;
    let floor = (8.0 * touched).powi(2).max(0.05).min(1.0 - least_rule);
    relevance.iter().map(|relevance| floor + (1.0 - floor) * relevance).collect()
}
