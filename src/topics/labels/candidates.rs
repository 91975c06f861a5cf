//! A topic's noun phrases, with what the network that ranks them as headings sees of each.

use super::phrases::{Phrase, is_link, phrases_of};
use crate::annotate::{Annotated, Tag, TokenView};
use crate::hash::Interner;
use crate::regress::network::squash;
use crate::text::{Class, Shape};
use crate::topics::is_topical;
use crate::topics::outline::evenly_spaced;

pub const FEATURES: usize = 40;
/// So many of a topic's sentences are tagged for their phrases. Each has a bit of a `u64`.
const SENTENCES_READ: usize = 48;
/// Counts stop here: the network has seen few greater.
const MOST_SEEN: f32 = 40.0;

/// A phrase, at its first use in the topic.
pub struct Candidate<'a> {
    pub phrase: Phrase<'a>,
    /// Among the sentences that were read.
    place: usize,
    /// How many of its uses: there are, are no part of a longer phrase, stand beside a verb of speech, and open a sentence.
    uses: [f32; 4],
}

pub struct Candidates<'a> {
    text: &'a Annotated,
    /// By stem: in how many sentences of the whole text it is, and in which of the topic's.
    spread: Vec<f32>,
    holders: Vec<u64>,
}

fn count(value: f32) -> f32 {
    squash(value.min(MOST_SEEN))
}

impl<'a> Candidates<'a> {
    pub fn new(text: &'a Annotated) -> Self {
        let stems = text.vocabulary.stem_count();
        let (mut spread, mut last) = (vec![0.0; stems], vec![usize::MAX; stems]);
        for sentence in text.prose() {
            for stem in text.words_of(sentence).map(|word| word.stem as usize) {
                spread[stem] += f32::from(std::mem::replace(&mut last[stem], sentence) != sentence);
            }
        }
        Self { text, spread, holders: vec![0; stems] }
    }

    /// Calls `visit` with each distinct phrase of a topic's sentences.
    pub fn describe(&mut self, sentences: &[usize], visit: &mut dyn FnMut(&Phrase<'a>, &[f32; FEATURES])) {
        let text = self.text;
        let read: Vec<usize> = evenly_spaced(sentences.len(), SENTENCES_READ).map(|place| sentences[place]).collect();
        let stems =
            |sentence: usize| text.words_of(sentence).filter(|word| is_topical(word)).map(|word| word.stem as usize);
        let (mut keys, mut candidates, mut most) = (Interner::with_capacity(0), Vec::<Candidate>::new(), 1);
        for (place, sentence) in read.iter().map(|&sentence| text.sentence(sentence)).enumerate() {
            for stem in stems(sentence.index) {
                self.holders[stem] |= 1 << place;
                most = most.max(self.holders[stem].count_ones());
            }
            for tokens in phrases_of(sentence) {
                let beside = [sentence.token(tokens.start).previous(), sentence.get(tokens.end)];
                let speaks = beside.into_iter().flatten().any(|token| token.is_in(Class::SPEECH));
                let phrase = Phrase { sentence, tokens };
                let signs = [true, !phrase.is_part_of_more(), speaks, phrase.tokens.start < 2];
                let (id, is_new) = keys.intern(phrase.key());
                candidates.extend(is_new.then_some(Candidate { phrase, place, uses: [0.0; 4] }));
                candidates[id as usize].uses.iter_mut().zip(signs).for_each(|(uses, sign)| *uses += f32::from(sign));
            }
        }
        for candidate in &candidates {
            visit(
                &candidate.phrase,
                &self.features(candidate, [read.len() as f32, sentences.len() as f32, most as f32]),
            );
        }
        read.into_iter().flat_map(stems).for_each(|stem| self.holders[stem] = 0);
    }

    /// The counts are of the sentences that were read, of all the topic's, and of those with its commonest word.
    fn features(&self, Candidate { phrase, place, uses }: &Candidate, [read, all, most]: [f32; 3]) -> [f32; FEATURES] {
        let holders = |token: TokenView| self.holders[token.word().stem as usize];
        let own = |token: TokenView| holders(token).count_ones() as f32;
        let spread = |token: TokenView| self.spread[token.word().stem as usize].max(1.0) * read / all;
        let range = |measure: &dyn Fn(TokenView) -> f32| {
            phrase
                .words()
                .map(measure)
                .fold((MOST_SEEN, 0f32), |(least, most), value| (least.min(value), most.max(value)))
        };
        let ((least_own, most_own), (least_spread, most_spread)) = (range(&own), range(&spread));
        let (least_share, most_share) = range(&|token| (own(token) / spread(token)).min(1.0));
        let (rarest, commonest) = range(&|token| token.word().entry.zipf());
        let (any, every) =
            phrase.words().map(holders).fold((0, u64::MAX), |(any, every), bits| (any | bits, every & bits));
        let link = phrase.all_tokens().find(|&token| is_link(token));
        let first = phrase.sentence.token(phrase.tokens.start);
        let head = link.and_then(TokenView::previous).unwrap_or(phrase.sentence.token(phrase.tokens.end - 1));
        let share = |test: &dyn Fn(TokenView) -> bool| {
            phrase.words().filter(|&token| test(token)).count() as f32 / phrase.words().count() as f32
        };
        let runs_into_name =
            |token: TokenView| token.is_name() && token.previous().is_some_and(|before| before.tag().is_common_noun());
        let before = |test: &dyn Fn(TokenView) -> bool| f32::from(first.previous().is_some_and(test));
        [
            count(least_own),
            count(most_own),
            count(own(head)),
            most_own / most,
            count(least_spread),
            count(most_spread),
            least_share,
            most_share,
            any.count_ones() as f32 / read,
            count(every.count_ones() as f32),
            (any & 1) as f32,
            (holders(head) & 1) as f32,
            count(*place as f32),
            count(read),
            count(uses[0]),
            count(uses[1]),
            uses[1] / uses[0],
            uses[2] / uses[0],
            count(uses[3]),
            rarest,
            commonest,
            head.word().entry.zipf(),
            count(head.word().length.into()),
            head.tag().is_plural().into(),
            head.is_name().into(),
            head.is_in(Class::TIME | Class::QUANTIFIER | Class::TITLE).into(),
            (phrase.words().count() == 1).into(),
            phrase.words().count() as f32,
            share(&|token| token.is_name()),
            share(&|token| token.tag().is_adjective()),
            share(&|token| token.has(Shape::QUOTED)),
            phrase.words().skip(1).any(runs_into_name).into(),
            link.is_some_and(|link| link.is("of")).into(),
            link.is_some_and(|link| link.is("and")).into(),
            link.is_some_and(|link| link.tag() == Tag::Possessive).into(),
            link.is_some().into(),
            phrase.takes_article().into(),
            before(&|token| token.is_in(Class::PREPOSITION)),
            before(&|token| token.is("a") || token.is("an")),
            before(&|token| token.is_in(Class::POINTER)),
        ]
    }
}
