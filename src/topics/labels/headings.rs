//! Gives each topic a label that reads as a heading: the author's own, or one of the topic's noun phrases.

use crate::annotate::{Annotated, SentenceView, Tag, TokenView};
use crate::hash::{Interner, mix};
use crate::lexicon::Level;
use crate::text::{Class, Shape, StemId, WordKind};
use crate::topics::outline::evenly_spaced;
use crate::topics::{Branch, is_topical};
use std::ops::Range;

/// So many of a topic's sentences are tagged for their phrases.
const SENTENCES_READ: usize = 48;
const LONGEST_PHRASE: usize = 5;
/// Two of the author's headings are joined only up to so many words.
const LONGEST_LABEL: usize = 10;
/// A word's uses in the whole text count only up to so many times those in the topic.
const FARTHEST_SPREAD: f32 = 3.0;

/// The Zipf frequency above which a noun says little alone.
const VAGUE: f32 = 4.8;

pub struct Headings<'a> {
    text: &'a Annotated,
    /// By sentence: the heading above it; and for a heading, how many sentences are under it.
    above: Vec<Option<usize>>,
    sizes: Vec<u32>,
    /// By stem: in how many sentences of the whole text it is, and of the topic in hand.
    spread: Vec<f32>,
    own_spread: Vec<f32>,
    /// The labels so far, so that no two topics have the same.
    given: Interner,
}

struct Candidate<'a> {
    sentence: SentenceView<'a>,
    tokens: Range<usize>,
    uses: u32,
    /// Some use of it stands beside a verb of speech.
    speaks: bool,
    worth: f32,
}

impl<'a> Candidate<'a> {
    fn words(&self) -> impl DoubleEndedIterator<Item = TokenView<'a>> + Clone + use<'a> {
        self.sentence.tokens_in(self.tokens.clone()).filter(|token| is_topical(token.word()))
    }

    fn stems(&self) -> impl Iterator<Item = StemId> + use<'a> {
        self.words().map(|token| token.word().stem)
    }

    fn key(&self) -> u64 {
        self.stems().fold(1, |key, stem| mix(key, stem.into()))
    }

    /// "The next morning Astrid" and "kind of stuff" only look like the names of things.
    fn is_surely_a_phrase(&self) -> bool {
        let tokens = || self.sentence.tokens_in(self.tokens.clone());
        let runs_into_name =
            tokens().zip(tokens().skip(1)).any(|(one, next)| one.tag().is_common_noun() && next.is_name());
        let is_vague = |token: TokenView| token.tag().is_common_noun() && token.word().entry.zipf() > VAGUE;
        !(runs_into_name || tokens().any(|token| token.is("of")) && tokens().any(is_vague))
    }

    /// "The event" is no heading.
    fn says_enough(&self) -> bool {
        self.words().count() > 1 || self.words().all(|token| token.is_name() || token.word().entry.zipf() < VAGUE)
    }

    /// "United" of "Manchester United", or "the founding" of "the founding of the republic".
    fn is_part_of_more(&self) -> bool {
        let modifies =
            |token: TokenView| token.tag().is_noun() || token.tag().is_adjective() || token.tag() == Tag::Number;
        self.sentence.token(self.tokens.start).previous().is_some_and(modifies)
            || self.sentence.get(self.tokens.end).is_some_and(|next| next.is("of"))
    }

    /// Whether the text gives it a determiner, without which "old king" would be no English.
    fn takes_article(&self) -> bool {
        let mut before = self.sentence.tokens_in(0..self.tokens.start).rev();
        let determiner =
            before.find(|token| !(token.tag().is_adjective() || token.tag().is_common_noun() || token.is("-")));
        let head = self.sentence.tokens_in(self.tokens.clone()).take_while(|token| !token.is("of")).last();
        determiner.zip(head).is_some_and(|(determiner, head)| match head.tag() {
            Tag::Noun if self.sentence.token(self.tokens.start).is_name() => determiner.is_in(Class::ARTICLE),
            Tag::Noun => matches!(determiner.tag(), Tag::Determiner | Tag::PossessivePronoun | Tag::Possessive),
            _ => determiner.is("the") && head.is_name(),
        })
    }

    /// Only names keep their capitals.
    fn wording(&self) -> String {
        let (text, mut wording) = (self.sentence.text, String::from(if self.takes_article() { "the" } else { "" }));
        for token in self.sentence.tokens_in(self.tokens.clone()) {
            let is_spaced = token.has(Shape::SPACED) || token.index == self.tokens.start;
            wording.extend((is_spaced && !wording.is_empty()).then_some(' '));
            let written = text.written(token.token(), text.sentences[self.sentence.index].document);
            let is_plain = token.has(Shape::RESPELLED) || token.has(Shape::CAPITAL) && !token.is_name();
            wording.push_str(if is_plain { token.key() } else { written });
        }
        wording
    }
}

/// Adds `step` to each topical stem, once for each of the sentences that has it.
fn add_spread(text: &Annotated, sentences: impl Iterator<Item = usize>, step: f32, spread: &mut [f32]) {
    let mut stems = Vec::new();
    for sentence in sentences {
        stems.extend(text.words_of(sentence).filter(|word| is_topical(word)).map(|word| u64::from(word.stem)));
        stems.sort_unstable();
        stems.dedup();
        stems.drain(..).for_each(|stem| spread[stem as usize] += step);
    }
}

impl<'a> Headings<'a> {
    pub fn new(text: &'a Annotated) -> Self {
        let (mut above, mut sizes) = (vec![None; text.sentences.len()], vec![0; text.sentences.len()]);
        for (sentence, heading) in text.with_section_names() {
            above[sentence] = heading.inspect(|&heading| sizes[heading] += 1);
        }
        let own_spread = vec![0.0; text.vocabulary.stem_count()];
        let mut spread = own_spread.clone();
        add_spread(text, text.prose(), 1.0, &mut spread);
        Self { text, above, sizes, spread, own_spread, given: Interner::with_capacity(0) }
    }

    /// Takes a topic before its subtopics. Empty if its sentences have no noun.
    pub fn label(&mut self, branch: &Branch, is_root: bool) -> String {
        let own = if is_root { self.title() } else { self.authors_headings(branch) };
        let label = own.unwrap_or_else(|| self.noun_phrases(branch));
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

    fn noun_phrases(&mut self, branch: &Branch) -> String {
        add_spread(self.text, branch.sentences.iter().copied(), 1.0, &mut self.own_spread);
        let (mut keys, mut candidates) = (Interner::with_capacity(0), Vec::<Candidate>::new());
        for place in evenly_spaced(branch.sentences.len(), SENTENCES_READ) {
            let sentence = self.text.sentence(branch.sentences[place]);
            for tokens in phrases_of(sentence) {
                let beside = [sentence.token(tokens.start).previous(), sentence.get(tokens.end)];
                let speaks = beside.into_iter().flatten().any(|token| token.is_in(Class::SPEECH));
                let mut candidate = Candidate { sentence, tokens, uses: 1, speaks, worth: 0.0 };
                candidate.worth = self.worth(&candidate) * if place == 0 { 1.2 } else { 1.0 };
                match keys.intern(candidate.key()) {
                    (_, true) => candidates.push(candidate),
                    (known, false) => {
                        let known = &mut candidates[known as usize];
                        (known.uses, known.speaks) = (known.uses + 1, known.speaks | speaks);
                    }
                }
            }
        }
        let free = candidates.iter().rev().filter(|own| self.given.get(own.key()).is_none());
        let best = free.map(|own| (self.merit(own), own)).max_by(|a, b| a.0.total_cmp(&b.0));
        add_spread(self.text, branch.sentences.iter().copied(), -1.0, &mut self.own_spread);
        best.map_or_else(String::new, |(_, best)| {
            self.given.intern(best.key());
            best.wording()
        })
    }

    /// A heading names what the text keeps coming back to. A phrase whose words all recur in the topic does, and a
    /// striking detail does not.
    fn merit(&self, phrase: &Candidate) -> f32 {
        let counts = || phrase.stems().map(|stem| (self.own_spread[stem as usize], self.spread[stem as usize]));
        let rarest = counts().map(|(own, _)| own).fold(f32::MAX, f32::min);
        let widest = counts().map(|(own, all)| all.min(FARTHEST_SPREAD * own)).fold(0.0, f32::max);
        let is_single = phrase.words().count() == 1;
        let flaws = [
            (is_single, 0.55),
            (!phrase.says_enough(), 0.25),
            (phrase.is_part_of_more(), 0.35),
            // Whoever is quoted is the source, and seldom the subject.
            (phrase.speaks, 0.2),
            // Words that meet only once may have met by chance.
            (!is_single && phrase.uses == 1 && !phrase.is_surely_a_phrase(), 0.1),
        ];
        let form: f32 = flaws.iter().filter(|(applies, _)| *applies).map(|(_, factor)| factor).product();
        (phrase.worth.max(0.0) + 0.15) * rarest * widest * (widest * phrase.uses as f32).sqrt() * form
    }

    /// A word is worth the topic's sentences that have it, the more so if other topics lack it and a learner knows it.
    fn worth(&self, phrase: &Candidate) -> f32 {
        let of_word = |token: TokenView| {
            let (entry, stem) = (token.word().entry, token.word().stem as usize);
            let (own, share) = (self.own_spread[stem], self.own_spread[stem] / self.spread[stem].max(1.0));
            let is_hard = token.category().difficulty().is_some_and(|difficulty| difficulty >= Level::B2.limit());
            // "People", "way" and "things" head nothing.
            let substance = if token.is_name() { 0.8 } else { (6.2 - entry.zipf()).clamp(0.25, 1.0) };
            (own - 0.6) * (0.25 + 0.75 * share) * substance * if is_hard { 0.8 } else { 1.0 }
        };
        let (sum, most) =
            phrase.words().map(of_word).fold((0.0, 0f32), |(sum, most), worth| (sum + worth, most.max(worth)));
        let (words, names) = (phrase.words().count(), phrase.words().filter(|token| token.is_name()).count());
        // The parts of a name say one thing, and a name in full says it best.
        if names == words {
            most * (0.8 + 0.15 * words.min(3) as f32)
        } else {
            most + 0.7 * (sum - most) - 0.15 * words.saturating_sub(3) as f32
        }
    }
}

/// Each run of modifiers that ends in a noun, its shorter ends, and such runs joined by "of" or a possessive ending.
fn phrases_of(sentence: SentenceView) -> Vec<Range<usize>> {
    let is_noun = |token: TokenView| {
        token.tag().is_noun()
            && token.word().kind == WordKind::Word
            && is_topical(token.word())
            && !token.is_in(Class::CALENDAR)
            && token.word().length > 1
    };
    let is_joined = |token: TokenView| {
        !token.has(Shape::SPACED) || token.next().is_some_and(|next| next.is("-") && !next.has(Shape::SPACED))
    };
    let is_hyphenated = |token: TokenView| {
        is_joined(token)
            && (token.is("-")
                || token.word().kind == WordKind::Word
                    && [token.previous(), token.next()].into_iter().flatten().any(|other| other.is("-")))
    };
    let modifies = |token: TokenView| {
        is_noun(token) || token.tag() == Tag::Adjective && !token.word().stop || is_hyphenated(token)
    };
    let (mut phrases, mut earlier): (Vec<Range<usize>>, Option<Range<usize>>) = (Vec::new(), None);
    for head in sentence
        .tokens()
        .filter(|&token| is_noun(token) && !token.next().is_some_and(|next| is_noun(next) || next.is("-")))
    {
        let run =
            sentence.tokens_in(0..head.index).rev().take(LONGEST_PHRASE).take_while(|&token| modifies(token)).count();
        let whole = head.index - run..head.index + 1;
        let may_start = |token: &TokenView| {
            let splits_name =
                token.is_name() && token.index > whole.start && token.previous().is_some_and(TokenView::is_name);
            !splits_name && !token.is("-") && !token.previous().is_some_and(|before| before.is("-"))
        };
        phrases.extend(sentence.tokens_in(whole.clone()).filter(may_start).map(|token| token.index..whole.end));
        if let Some(before) = earlier.replace(whole.clone()) {
            let mut between = sentence.tokens_in(before.end.min(whole.start)..whole.start);
            let is_link = between.next().is_some_and(|link| link.is("of") || link.tag() == Tag::Possessive)
                && between.all(|token| token.is("the"));
            phrases.extend(is_link.then_some(before.start..whole.end));
        }
    }
    phrases.retain(|phrase| phrase.len() <= LONGEST_PHRASE);
    phrases
}
