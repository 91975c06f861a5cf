//! Where sentences end among a block's tokens.

use super::spelling::is_latin;
use super::{Class, Shape, Token, Vocabulary, Word, WordKind};
use crate::lexicon::Readings;

/// A block's tokens from the start of a sentence on.
pub struct Passage<'a> {
    pub tokens: &'a [Token],
    pub vocabulary: &'a Vocabulary,
}

/// How many tokens an aside in brackets, a speaker's name or a subject may take.
const LONGEST_ASIDE: usize = 40;
const LONGEST_SPEAKER: usize = 4;
const LONGEST_SUBJECT: usize = 8;

impl Passage<'_> {
    pub fn word(&self, index: usize) -> Option<&Word> {
        self.tokens.get(index).map(|token| self.vocabulary.word(token.word))
    }

    pub fn is(&self, index: usize, test: impl FnOnce(&Word) -> bool) -> bool {
        self.word(index).is_some_and(test)
    }

    pub fn has(&self, index: usize, shape: Shape) -> bool {
        self.tokens.get(index).is_some_and(|token| token.shape.intersects(shape))
    }

    pub fn is_in(&self, index: usize, class: Class) -> bool {
        self.is(index, |word| word.class.intersects(class))
    }

    /// The number of tokens in the first sentence.
    pub fn sentence_length(&self) -> usize {
        let mut at = 0;
        while let Some(skipped) = self.tokens[at..]
            .iter()
            .position(|token| self.vocabulary.word(token.word).class.intersects(Class::TERMINAL | Class::ABBREVIATION))
        {
            let stop = at + skipped;
            at = stop + 1;
            while self.trails(at) {
                at += 1;
            }
            if at < self.tokens.len() && self.ends_sentence(stop, at) {
                return at;
            }
        }
        self.tokens.len()
    }

    /// Whether a token after a stop still belongs before the boundary: a closing mark, another stop or an emoji.
    fn trails(&self, index: usize) -> bool {
        let Some(word) = self.word(index) else { return false };

        let is_smiley = || {
            (word.is_any(&[":", ";", "="])) && self.has(index, Shape::SPACED) && self.is(index + 1, |next| next.is(")"))
        };
        word.class.intersects(Class::CLOSER | Class::TERMINAL)
            || word.kind == WordKind::Mark
                && (word.is("'") && !self.has(index, Shape::SPACED)
                    || word.class.contains(Class::ABBREVIATION)
                    || is_smiley())
    }

    /// Whether the marks from `stop` up to `next` end the sentence.
    fn ends_sentence(&self, stop: usize, next: usize) -> bool {
        // "etc.)." and "U.S.?" are decided by their last stop.
        let stop = (stop..next).rfind(|&index| self.is_in(index, Class::TERMINAL)).unwrap_or(stop);
        let first_word =
            (next..next + 3).find(|&index| !self.is(index, |word| word.kind == WordKind::Mark)).unwrap_or(next);
        let (Some(mark), Some(following)) = (self.word(stop), self.word(next)) else { return false };
        if following.is_any(&[",", ";", ":"]) || self.is_label(stop) || self.only_marks_from(next) {
            return false;
        }
        let has_capital = self.has(first_word, Shape::CAPITAL | Shape::INNER_CAPITAL);
        let may_touch =
            has_capital && mark.kind == WordKind::Mark || mark.is("?") && following.entry.is_dictionary_word();
        if mark.kind == WordKind::Mark && stop > 0 && self.is_in_other_script(next + usize::from(following.is("("))) {
            return true;
        }
        if !(self.has(next, Shape::SPACED) || may_touch && stop > 0) {
            return false;
        }
        if self.is_inside_aside(next) {
            return false;
        }
        if mark.kind != WordKind::Mark {
            return self.abbreviation_ends_sentence(stop, next, first_word);
        }
        if !mark.class.contains(Class::TERMINAL) {
            return stop > 0 && self.starts_sentence(first_word) && !self.is(first_word, |word| word.is("i"));
        }
        if mark.is(".") && next == stop + 1 && self.is_unlisted_abbreviation(stop - stop.min(1), next) {
            return false;
        }
        let is_enclosed = self.is_in(next - 1, Class::CLOSER);
        let is_small = !has_capital && self.is(first_word, |word| word.kind == WordKind::Word);
        if mark.is("...") {
            return has_capital
                && (self.starts_sentence(first_word)
                    || is_enclosed
                    || self.is(first_word, |word| !word.entry.is_name() && !word.is("i")));
        }
        if is_small {
            return !is_enclosed && self.may_end_before_small_letter(stop);
        }
        if !mark.is(".") && is_enclosed && first_word == next {
            return has_capital
                && !self.names_speaker(next)
                && (self.is(next - 1, |word| word.is("”"))
                    || self.starts_sentence(next)
                    || self.is(0, |word| word.is("(")));
        }
        true
    }

    /// A translation may follow its sentence with no space and no capital.
    fn is_in_other_script(&self, index: usize) -> bool {
        self.is(index, |word| word.kind == WordKind::Word)
            && self
                .vocabulary
                .key(self.tokens[index].word)
                .starts_with(|letter| letter >= '\u{400}' && !is_latin(letter))
    }

    /// Whether the short word at `last` is cut short, to judge by what follows its stop: "ed. (1998) on", "nr. 12".
    fn is_unlisted_abbreviation(&self, last: usize, next: usize) -> bool {
        let is_number = |index| self.is(index, |word| word.kind == WordKind::Number);
        let is_year = self.is(next, |word| word.is("("))
            && is_number(next + 1)
            && self.is(next + 1, |word| word.length >= 4)
            && self.is(next + 2, |word| word.is(")"));
        self.is(last, |word| word.kind == WordKind::Word && word.length <= 6)
            && (is_year && !self.has(next + 3, Shape::CAPITAL)
                || is_number(next)
                    && !self.has(last, Shape::CAPITAL | Shape::INNER_CAPITAL)
                    && self.is(last, |word| word.length <= 4 && !word.entry.is_dictionary_word()))
    }

    /// "3." or "iii." at the start of a sentence numbers it, and marks alone are no sentence.
    fn is_label(&self, stop: usize) -> bool {
        let is_numeral = |token: &Token| {
            self.vocabulary.key(token.word).bytes().all(|b| matches!(b, b'i' | b'v' | b'x' | b'.' | b'0'..=b'9'))
        };
        let is_step = stop == 2
            && self.is(0, |word| word.is_any(&["step", "chapter", "part", "section", "lesson"]))
            && self.is(1, |word| word.kind == WordKind::Number);
        is_step
            || stop == 0 && self.is_in(0, Class::TERMINAL)
            || (stop == 1 || stop > 1 && self.is(stop - 2, |word| word.is(":")))
                && self.is(stop, |word| word.is("."))
                && self.is(stop - 1, |word| word.length <= if stop == 1 { 4 } else { 1 })
                && is_numeral(&self.tokens[stop - 1])
    }

    fn only_marks_from(&self, next: usize) -> bool {
        self.tokens.len() - next < 4
            && (next..self.tokens.len()).all(|index| self.is(index, |word| word.kind == WordKind::Mark))
    }

    /// Whether `next` stands in brackets that opened in the middle of this sentence, and that it goes on after.
    fn is_inside_aside(&self, next: usize) -> bool {
        let is_bracket = |index: &usize| self.is(*index, |word| word.is("(") || word.is(")"));
        let near = LONGEST_ASIDE.min(self.tokens.len() - next);
        let opened = (next.saturating_sub(LONGEST_ASIDE).max(1)..next).rfind(is_bracket);
        opened.is_some_and(|index| self.is(index, |word| word.is("(")))
            && (next..next + near).find(is_bracket).is_some_and(|index| self.is(index, |word| word.is(")")))
    }

    /// A word such as "The" or "However", whose capital says that a sentence starts.
    pub fn starts_sentence(&self, index: usize) -> bool {
        let is_adverb =
            || self.is(index + 1, |word| word.is(",")) && self.vocabulary.key(self.tokens[index].word).ends_with("ly");
        self.has(index, Shape::CAPITAL)
            && !self.has(index, Shape::INNER_CAPITAL)
            && (self.is_in(index, Class::FUNCTION | Class::CONNECTIVE) && !self.is_in(index, Class::CALENDAR)
                || is_adverb())
            && !self.is(index + 1, |word| word.is("-"))
    }

    fn abbreviation_ends_sentence(&self, stop: usize, next: usize, first_word: usize) -> bool {
        let is_street = stop > 1
            && self.is(stop, |word| word.is("dr."))
            && self.has(stop - 1, Shape::CAPITAL)
            && self.starts_sentence(first_word);
        if stop == 0 || self.is_in(stop, Class::TITLE) && !is_street || !self.has(first_word, Shape::CAPITAL) {
            return false;
        }
        // "At 5 a.m." is no sentence yet.
        let is_opening_phrase = stop <= 3 && self.is_in(0, Class::PREPOSITION);
        if is_opening_phrase || self.is(next, |word| word.is("(") || word.is("—")) {
            return false;
        }
        // After "etc." or "plan B." an ordinary word has no other reason for a capital; after "U.S." it may.
        let is_letter_name = self.is(stop, |word| word.length == 2)
            && !self.has(stop - 1, Shape::CAPITAL)
            && self.is(stop - 1, |word| word.kind == WordKind::Word)
            && (self.is(stop, |word| word.is("i.")) && !self.is_in(stop - 1, Class::LEADS_ON)
                || self.is(stop - 1, |word| !word.stop)
                    && self.is(first_word, |word| {
                        word.entry.is_dictionary_word() && !word.entry.is_name() && word.length > 2
                    }));
        let ends_phrase = is_letter_name
            || self.is_in(stop, Class::CALENDAR)
            || self.is(stop, |word| word.is("i.")) && self.is(stop - 1, |word| word.is("war"))
            || !self.has(stop, Shape::CAPITAL) && !self.is(stop, |word| word.is("v."));
        // A capital after a time may be that of its zone: "9 p.m. London time".
        let follows_figure = self.is(stop - 1, |word| word.kind == WordKind::Number);
        let is_ordinary = !self.has(first_word, Shape::INNER_CAPITAL)
            && !self.is_in(first_word, Class::CALENDAR)
            && (!follows_figure || self.has_verb_before(stop) && self.opens_clause(first_word));
        self.starts_sentence(first_word)
            || self.is(next - 1, |word| word.is("”")) && self.has(first_word, Shape::CAPITAL)
            || ends_phrase && is_ordinary
            || is_ordinary && self.opens_with_subject(stop, first_word)
    }

    fn may_be_verb(&self, index: usize) -> bool {
        self.is(index, |word| {
            let readings = self.vocabulary.lexicon.readings(word.entry);
            let is_verbal = readings.intersects(Readings::PAST | Readings::MOSTLY_VERB);
            let is_present =
                readings.contains(Readings::THIRD_PERSON) && (is_verbal || !readings.contains(Readings::PLURAL));
            word.class.intersects(Class::AUXILIARY | Class::SPEECH) || !word.stop && is_verbal || is_present
        })
    }

    fn has_verb_before(&self, stop: usize) -> bool {
        (stop.saturating_sub(LONGEST_ASIDE)..stop).any(|index| self.may_be_verb(index))
    }

    /// Whether the clause that reaches `stop` has its verb, and so is not waiting for one as "He said the size of" is.
    fn ends_clause(&self, stop: usize) -> bool {
        let opens = |word: &Word| {
            word.is(",")
                || word.class.intersects(Class::SPEECH | Class::REPORTING | Class::INTERROGATIVE)
                || word.is_any(&["that", "because", "although", "whether", "if", "and", "but", "as"])
        };
        let mut clause = (stop.saturating_sub(LONGEST_ASIDE)..stop).rev().take_while(|&index| !self.is(index, opens));
        clause.any(|index| self.may_be_verb(index))
    }

    /// Whether a verb comes before anything that would end a subject.
    fn opens_clause(&self, first: usize) -> bool {
        let ends_subject = |word: &Word| word.is(",") || word.class.intersects(Class::TERMINAL | Class::COORDINATOR);
        (first..first + LONGEST_SUBJECT)
            .take_while(|&index| !self.is(index, ends_subject))
            .any(|index| self.may_be_verb(index))
    }

    /// "…in the U.S. Doctors say", "…on Main St. Parking is": a clause is complete, and a noun follows with its verb.
    fn opens_with_subject(&self, stop: usize, noun: usize) -> bool {
        let ends_name = stop > 1 && self.has(stop - 1, Shape::CAPITAL) && self.is_in(stop, Class::NAME_SUFFIX);
        // In "that the U.S. Marshals came" or "by the U.S. Navy", the abbreviation only starts a name.
        let ends_phrase = stop > 2
            && self.has(stop, Shape::INNER_CAPITAL)
            && (self.is_in(stop - 1 - usize::from(self.is_in(stop - 1, Class::ARTICLE)), Class::PREPOSITION)
                || self.is(stop - 1, |word| word.is(",")) && self.has(stop - 2, Shape::CAPITAL));
        let is_name = self.is(noun, |word| word.entry.is_name());
        let is_plural = self.is(noun, |word| self.vocabulary.lexicon.readings(word.entry).contains(Readings::PLURAL));
        let verb = noun
            + 1
            + usize::from(
                self.is(noun + 1, |word| word.stop)
                    && !self.may_be_verb(noun + 1)
                    && !self.is_in(noun + 1, Class::LEADS_ON),
            );
        let is_subject = is_plural || is_name || self.is_in(noun + 1, Class::AUXILIARY) && self.ends_clause(stop);
        (ends_name && !is_name || ends_phrase && is_subject && self.has_verb_before(stop))
            && (is_name || self.is(noun, |word| word.entry.is_dictionary_word()))
            && !self.has(noun + 1, Shape::CAPITAL)
            && self.may_be_verb(verb)
    }

    /// People who type without capitals still end their sentences; "Yahoo! for" and "approx. ten" go on.
    fn may_end_before_small_letter(&self, stop: usize) -> bool {
        let Some(last) = stop.checked_sub(1) else { return false };
        if self.is(stop, |mark| !mark.is(".")) {
            return !self.has(last, Shape::CAPITAL)
                || self.has(last, Shape::INNER_CAPITAL)
                || last == 0 && !self.is_in(stop + 1, Class::LEADS_ON);
        }
        // "2 min. on each side"
        if last > 0 && self.is(last - 1, |word| word.kind == WordKind::Number) && self.is(last, |word| word.length <= 3)
        {
            return false;
        }
        // "It was trans. by Vale", "The temp. was low"
        let is_cut_short =
            self.is(last, |word| word.kind == WordKind::Word && word.length <= 6 && word.entry.zipf() < 4.5);
        if is_cut_short
            && self.has(0, Shape::CAPITAL)
            && self.is_in(stop + 1, Class::LEADS_ON)
            && self.is_in(stop + 1, Class::PREPOSITION | Class::AUXILIARY)
        {
            return false;
        }
        !self.has(0, Shape::CAPITAL) && last > 0
            || self.is(last, |word| {
                word.kind != WordKind::Word
                    || word.stop
                    || word.length > 4
                    || word.length > 2 && word.entry.is_dictionary_word()
            })
    }

    /// "Nadia asked." after a quoted question.
    fn names_speaker(&self, next: usize) -> bool {
        let name = (next..next + LONGEST_SPEAKER).take_while(|&index| self.has(index, Shape::CAPITAL)).count();
        let is_pronoun = self.is_in(next, Class::FUNCTION)
            && !self.is(next, |word| word.is("i") || word.class.contains(Class::TITLE));
        !is_pronoun && self.is_in(next + name, Class::SPEECH)
    }
}
