//! Tells a sentence's ordinary words, which have a level, from its names, numbers and addresses, which never do.

use crate::hash;
use crate::lexicon::{Entry, Readings};
use crate::syntax::Tag;
use crate::syntax::clues::is_headline;
use crate::text::{Class, Corpus, Junk, Shape, Token, Word, WordKind};
use std::ops::Range;

/// What a token asks of its reader.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Role {
    /// An ordinary word, with the entry that stands for it: that of "can" for the "ca" of "can't".
    Word(Entry),
    Name,
    /// A number, an address or a lone letter.
    Figure,
    /// Punctuation, a possessive ending, or a prefix that is judged with the word after it.
    Nothing,
}

impl Role {
    /// From 1 (A1) to 6 (C2).
    #[inline]
    pub fn difficulty(self) -> Option<f32> {
        if let Self::Word(entry) = self { Some(entry.difficulty()) } else { None }
    }
}

/// What a capital means depends on the kind of sentence.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Place {
    Prose,
    /// In Title Case or in capitals.
    Headline,
    /// An entry in a list of sources, made of authors and titles.
    Reference,
}

// How the text writes a word where it had the choice.
const IN_LOWER_CASE: u8 = 1;
const WITH_CAPITAL: u8 = 2;

#[derive(Clone, Default)]
pub struct Roles {
    /// For each word of the vocabulary, how the first `surveyed` sentences write it.
    habits: Vec<u8>,
    surveyed: usize,
    roles: Vec<Role>,
}

impl Roles {
    /// One for each of the sentence's tokens.
    pub fn of(&mut self, corpus: &Corpus, sentence: usize) -> &[Role] {
        let tokens = corpus.tokens_of(sentence);
        let place = match corpus.sentences[sentence].junk {
            Some(Junk::Reference) => Place::Reference,
            _ if is_headline(&corpus.vocabulary, tokens) => Place::Headline,
            _ => Place::Prose,
        };
        self.roles.clear();
        for (index, token) in tokens.iter().enumerate() {
            let word = corpus.word(token);
            let role = match word.kind {
                WordKind::Mark => Role::Nothing,
                WordKind::Number | WordKind::Address => Role::Figure,
                WordKind::Clitic if word.is("'s") => Role::Nothing,
                WordKind::Clitic => Role::Word(word.entry),
                WordKind::Word => self.word_role(corpus, tokens, index, place),
            };
            self.roles.push(role);
        }
        &self.roles
    }

    #[inline]
    fn word_role(&mut self, corpus: &Corpus, tokens: &[Token], index: usize, place: Place) -> Role {
        let headline = place == Place::Headline;
        let (token, word) = (&tokens[index], corpus.word(&tokens[index]));
        let has_capital = token.shape.intersects(Shape::CAPITAL | Shape::INNER_CAPITAL);
        let is_joined = |at: usize| tokens.get(at).is_some_and(|token| !token.shape.contains(Shape::SPACED));
        if is_joined(index + 1) {
            if let Some(key) = negated(corpus, tokens, index) {
                return Role::Word(corpus.vocabulary.lexicon.get(hash::word(key)));
            } else if is_prefix(corpus, tokens, index) {
                return Role::Nothing;
            }
        }
        if word.length == 1 {
            return if word.is("a") || word.is("i") { Role::Word(word.entry) } else { Role::Figure };
        }
        let entry = match is_joined(index).then(|| closed_up(corpus, tokens, index)).flatten() {
            Some((_, entry)) => entry,
            None if word.entry.is_known() => word.entry,
            None => {
                let root = corpus.vocabulary.lexicon.regular_root(corpus.vocabulary.key(token.word));
                root.map_or(word.entry, |(_, entry)| entry)
            }
        };
        let is_name = if !has_capital {
            entry.is_name() && !entry.is_dictionary_word()
        } else if token.shape.contains(Shape::INNER_CAPITAL) && !headline {
            // Capitals can stress a word, but a short one is more often an acronym.
            entry.is_name() || !entry.is_dictionary_word() || word.length < 5 && !word.stop
        } else if place == Place::Reference {
            !word.stop
        } else if headline || opens(corpus, tokens, index) {
            !word.stop && self.is_name_despite_place(corpus, tokens, index, entry, headline)
        } else {
            true
        };
        if is_name { Role::Name } else { Role::Word(entry) }
    }

    /// Whether a word is a name, where it would have a capital anyway.
    fn is_name_despite_place(
        &mut self,
        corpus: &Corpus,
        tokens: &[Token],
        index: usize,
        entry: Entry,
        headline: bool,
    ) -> bool {
        let neighbour =
            |at: usize| tokens.get(at).map(|token| (corpus.word(token), token.shape.contains(Shape::CAPITAL)));
        let (before, after) = (neighbour(index.wrapping_sub(1)), neighbour(index + 1));
        if before.is_some_and(|(word, _)| word.class.contains(Class::TITLE)) {
            return true;
        }
        let looks_like_one = entry.is_name() || !entry.is_dictionary_word();
        // An A1 word is never hard, so it is not worth a survey.
        if !looks_like_one && entry.difficulty() < 1.5 {
            return false;
        }
        self.survey(corpus);
        match self.habits[tokens[index].word as usize] {
            IN_LOWER_CASE => false,
            WITH_CAPITAL => true,
            _ => {
                let is_a_name = |(word, capital): (&Word, bool)| {
                    capital
                        && word.kind == WordKind::Word
                        && (word.entry.is_name() || !word.entry.is_known() || !headline && !word.stop)
                };
                let speaks = after.is_some_and(|(word, _)| word.is("said") || word.is("says") || word.is("told"));
                let readings = corpus.vocabulary.lexicon.readings(entry);
                let could_be_one = readings.contains(Readings::NOUN) && !readings.contains(Readings::PLURAL);
                looks_like_one
                    || could_be_one && (speaks || before.is_some_and(is_a_name) || after.is_some_and(is_a_name))
            }
        }
    }

    fn survey(&mut self, corpus: &Corpus) {
        self.habits.resize(corpus.vocabulary.words().len(), 0);
        for sentence in self.surveyed..corpus.sentences.len() {
            let tokens = corpus.tokens_of(sentence);
            let mut headline = None;
            for (index, token) in tokens.iter().enumerate() {
                self.habits[token.word as usize] |= if !token.shape.contains(Shape::CAPITAL) {
                    IN_LOWER_CASE
                } else if self.habits[token.word as usize] & WITH_CAPITAL != 0
                    || token.shape.contains(Shape::INNER_CAPITAL)
                    || opens(corpus, tokens, index)
                    || *headline.get_or_insert_with(|| is_headline(&corpus.vocabulary, tokens))
                {
                    0
                } else {
                    WITH_CAPITAL
                };
            }
        }
        self.surveyed = corpus.sentences.len();
    }
}

/// Whether a token starts a sentence, a quotation or what follows a colon.
fn opens(corpus: &Corpus, tokens: &[Token], index: usize) -> bool {
    let Some(before) = index.checked_sub(1).map(|before| corpus.word(&tokens[before])) else { return true };
    // A list's marker or an opening bracket may come first.
    let is_first = index < 4 && tokens[..index].iter().all(|token| corpus.word(token).kind == WordKind::Mark);
    is_first || before.kind == WordKind::Mark && before.is_any(&["“", ":", ".", "!", "?"])
}

/// The verb that a contraction has respelled.
fn negated(corpus: &Corpus, tokens: &[Token], index: usize) -> Option<&'static str> {
    tokens.get(index + 1).filter(|&next| corpus.word(next).is("n't"))?;
    let respelled = [("ca", "can"), ("wo", "will"), ("sha", "shall"), ("ai", "be")];
    respelled.into_iter().find(|(written, _)| corpus.word(&tokens[index]).is(written)).map(|(_, verb)| verb)
}

/// Whether a token is the "co" of "co-operate".
fn is_prefix(corpus: &Corpus, tokens: &[Token], index: usize) -> bool {
    const PREFIXES: &str = "anti bi co de e eco ex inter mid mini multi neo non post pre pro re semi sub tri un";
    let Some([prefix, hyphen, word]) = tokens.get(index..index + 3) else { return false };
    corpus.word(hyphen).is("-")
        && !(hyphen.shape | word.shape).contains(Shape::SPACED)
        && PREFIXES.split(' ').any(|known| known == corpus.vocabulary.key(prefix.word))
}

/// The dictionary word that a token makes with its prefix: "email" for the "mail" of "e-mail".
fn closed_up(corpus: &Corpus, tokens: &[Token], index: usize) -> Option<(String, Entry)> {
    let prefix = index.checked_sub(2).filter(|&prefix| is_prefix(corpus, tokens, prefix))?;
    let key = [prefix, index].map(|part| corpus.vocabulary.key(tokens[part].word)).concat();
    let entry = corpus.vocabulary.lexicon.get(hash::word(&key));
    entry.is_dictionary_word().then_some((key, entry))
}

/// The token that speaks for the one at `index`: the word after a prefix, or before "n't" or a possessive ending.
pub fn host(corpus: &Corpus, tokens: &[Token], index: usize, tag: Tag) -> usize {
    let word = corpus.word(&tokens[index]);
    if let Some(prefix) = (index.saturating_sub(1)..=index).find(|&prefix| is_prefix(corpus, tokens, prefix)) {
        prefix + 2
    } else if word.is("n't") || word.is("'s") && tag == Tag::Possessive {
        index.saturating_sub(1)
    } else {
        index
    }
}

/// The lemma of an ordinary word, and the tokens that spell the word.
pub fn lemma(corpus: &Corpus, tokens: &[Token], index: usize, tag: Tag) -> (String, Range<usize>) {
    let lexicon = &corpus.vocabulary.lexicon;
    let word = corpus.word(&tokens[index]);
    let end = index + 1 + usize::from(tokens.get(index + 1).is_some_and(|next| corpus.word(next).is("n't")));
    let compound = closed_up(corpus, tokens, index);
    let (key, entry, start) = match (&compound, negated(corpus, tokens, index)) {
        (_, Some(verb)) => return (verb.to_owned(), index..end),
        (Some((key, entry)), _) => (key.as_str(), *entry, index - 2),
        _ => (corpus.vocabulary.key(tokens[index].word), word.entry, index),
    };
    let readings = lexicon.readings(entry);
    // "The building" and "to found" are lemmas already.
    let is_lemma = match tag {
        Tag::Noun | Tag::ProperNoun => readings.contains(Readings::NOUN) && !readings.contains(Readings::PLURAL),
        Tag::Verb | Tag::Present => readings.contains(Readings::VERB),
        Tag::Adjective => readings.contains(Readings::ADJECTIVE),
        Tag::Adverb => readings.contains(Readings::ADVERB),
        Tag::Preposition => true,
        _ => false,
    };
    // "Lives" and "leaves" are plurals of one word and verb forms of another.
    let verb = key.strip_suffix('s').filter(|root| tag == Tag::ThirdPerson && root.ends_with("ve"));
    let lemma = match verb {
        Some(root) => root.to_owned(),
        None if is_lemma => key.to_owned(),
        None if entry.is_known() => lexicon.lemma(key),
        None => match (lexicon.regular_root(key), key.strip_suffix('s').filter(|_| tag == Tag::PluralNoun)) {
            (Some((root, _)), _) => root,
            (None, Some(singular)) => {
                singular.strip_suffix("ie").map_or_else(|| singular.to_owned(), |root| [root, "y"].concat())
            }
            (None, None) => key.to_owned(),
        },
    };
    (lemma, start..end)
}
