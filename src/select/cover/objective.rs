//! What a summary is worth: the words that it covers and the points that it makes, less its filler, what it asks of the
//! reader and what it loses out of context.
//!
//! Every bonus and loss is stated in words of a good summary, so that it weighs the same in any text.

use super::Scores;
use super::burden::Reader;
use super::cohesion::Cohesion;
use super::draft::Draft;
use super::losses::{loss_without_next, own_loss, points_back};
use super::opening::opening_merit;
use super::parts::parts;
use crate::select::queue::{Queue, in_order};
use crate::select::{Budget, Pool, Size, with_kept};

/// A longer summary is checked only against a sentence's likeliest antecedents, which keeps it linear.
pub const LONGEST_CHECKED: usize = 24;

const PART_BONUS: f32 = 1.5;
/// For a sentence from the last seventh of a story.
const ENDING_BONUS: f32 = 200.0;
/// For the best opening that there could be: in any input, and more at the full [`weight_of_roles`].
const OPENING_BONUS: f32 = 8.0;
const OPENING_ROLE_BONUS: f32 = 380.0;
/// For any sentence where a length in words is to be used: the same words make more points in more sentences.
const SENTENCE_BONUS: f32 = 50.0;
/// For a sentence that surely has that role, at the full weight of roles.
const MAIN_BONUS: f32 = 330.0;
const POINT_BONUS: f32 = 400.0;
const STEP_BONUS: f32 = 50.0;
const FILLER_LOSS: f32 = 350.0;
/// The least for the first sentence. The model cannot tell a short thesis from a hook, and the rest may lean on either.
const FIRST_SENTENCE_MERIT: f32 = 350.0;
/// For a sentence that surely cannot be followed: in any one text, in a cluster, and more at the full weight of roles.
const STRANDED_LOSS: f32 = 2.5;
const STRANDED_CLUSTER_LOSS: f32 = 1.5;
const STRANDED_ROLE_LOSS: f32 = 330.0;
/// More, where a word of it plainly points at the sentence before. Readers notice that most.
const DANGLING_LOSS: f32 = 14.0;
/// That loss, and those of [`super::losses`], grow by so many times themselves at the full weight of roles.
const STRICTNESS: f32 = 8.0;
/// Where a summary of one text may stop early, a weak sentence is worse than none. Filler and what cannot be followed
/// then cost more, and at the full weight of roles so does every word.
const SPARING_FILLER_LOSS: f32 = 60.0;
const SPARING_STRANDED_LOSS: f32 = 60.0;
const SPARING_WORD_LOSS: f32 = 3.0;

/// In hard words, for each word by which a rewritten sentence is too long: in a long input, and at the full weight of
/// roles. A news report's first sentences have no stand-ins, so there it costs little.
const EXTRA_WORD: f32 = 0.4;
const EXTRA_ROLE_WORD: f32 = 7.0;

/// How far the key-point model overrules coverage, from 0 to 1. Coverage has learned from far more texts, but mostly
/// from news, whose main point is beyond doubt.
fn weight_of_roles(likeliest_main_point: f32) -> f32 {
    const BEYOND_DOUBT: f32 = 0.85;
    const LEAST: f32 = 0.07;
    let sureness = likeliest_main_point / BEYOND_DOUBT;
    (1.0 - sureness * sureness).max(LEAST)
}

/// From 0 to 1. The key-point model has seen no text of much over a thousand words.
fn familiarity(words: u32) -> f32 {
    let share = (900.0 / words as f32).min(1.0);
    (share * share) * (share * share)
}

pub struct Objective<'a> {
    pool: &'a Pool<'a>,
    scores: Scores<'a>,
    reader: Reader<'a>,
    pub draft: Draft<'a>,
    pub cohesion: Cohesion<'a>,
    /// By sentence, what its role, the query and the reader add to its worth or take from it.
    bonus: Vec<f32>,
    /// For the sentences that have been examined, their loss without the next one.
    examined: Vec<Option<f32>>,
    points_back: Vec<bool>,
    /// The worth of one word of a good summary.
    unit: f32,
    /// The price of a hard word, in that unit.
    price: f32,
    extra_word: f32,
    stranded_loss: f32,
    opening_bonus: f32,
    strictness: f32,
    /// The likeliest statement of the main point, for a single text.
    pub main_point: Option<usize>,
}

impl<'a> Objective<'a> {
    pub fn new(pool: &'a Pool, scores: Scores<'a>, reader: Reader<'a>) -> Self {
        let Pool { corpus, budget, ref sentences, .. } = *pool;
        let Scores { coverage, key_points, alone, emphasis } = scores;
        let words = |sentence: usize| corpus.sentences[sentence].words as f32;
        let mut bonus = vec![0.0; alone.len()];
        let least =
            emphasis.map_or(1.0, |emphasis| sentences.iter().map(|&sentence| emphasis[sentence]).fold(1.0, f32::min));
        if let Some(emphasis) = emphasis {
            sentences
                .iter()
                .for_each(|&sentence| bonus[sentence] = alone[sentence] * (emphasis[sentence] / least - 1.0));
        }

        let worth = |sentence: usize| alone[sentence] + bonus[sentence];
        let mut best: Queue =
            sentences.iter().map(|&sentence| (worth(sentence) / (words(sentence) + 5.0), sentence)).collect();
        let (mut size, mut total) = (Size::default(), 0.0);
        while let Some(sentence) = best.pop().filter(|_| budget.holds(size)) {
            (size, total) = (size.plus(Size::of(corpus, [sentence])), total + worth(sentence));
        }
        let unit = total / size.words.max(1) as f32;

        let (roles, is_single) = (&key_points.roles, pool.is_one_document());
        let main_point = sentences.iter().map(|&sentence| (roles[sentence].main, sentence)).collect::<Queue>().pop();
        let main_point = main_point.filter(|_| is_single);
        let likeliest = main_point.map_or(1.0, |sentence| roles[sentence].main);
        let all_words = Size::of(corpus, sentences.iter().copied()).words;
        // Many reports of one event each have a main point, and what they share says more.
        let familiarity = if is_single { least * familiarity(all_words) } else { 0.0 };
        let weight_of_roles = familiarity * weight_of_roles(likeliest);
        // A cost for each sentence favours long and hard ones, which only a model that knows the text makes up for.
        let sparing = if pool.may_stop_early { familiarity } else { 0.0 };
        let is_filled = matches!(budget, Budget::Words(_)) && !pool.may_stop_early;
        let sentence_bonus = if is_filled { SENTENCE_BONUS } else { 0.0 };
        // Roles add to what a sentence is worth, and the price must keep up with that: most of all for a reader who has
        // asked for ease, in a text where roles rule.
        let ease = reader.easiness;
        let scale = 1.0 + familiarity * (3.0 - 0.75 * ease) + 4.0 * weight_of_roles * ease * ease;
        let price = scale * reader.price(size.words as f32 / all_words as f32, is_single);
        let extra_word =
            pool.rewriter.map_or(0.0, |_| EXTRA_WORD * (1.0 - familiarity) + EXTRA_ROLE_WORD * weight_of_roles);
        let burden = |&sentence: &usize| {
            let view = corpus.sentence(sentence);
            let length = extra_word * reader.excess_length(view, None);
            if price > 0.0 { reader.word_burden(view) + length } else { 0.0 }
        };
        let burdens: Vec<f32> = sentences.iter().map(burden).collect();
        // Against the text's usual burden, so that leaving the length unused gains nothing.
        let usual = burdens.iter().sum::<f32>() / all_words as f32;
        for (&sentence, burden) in sentences.iter().zip(burdens) {
            let (role, mainness) = (roles[sentence], roles[sentence].main / likeliest);
            let step = if weight_of_roles > 0.0 && corpus.sentence(sentence).is_step() { STEP_BONUS } else { 0.0 };
            let merit =
                sentence_bonus + MAIN_BONUS * mainness + POINT_BONUS * role.point + step - FILLER_LOSS * role.filler;
            let merit = if sentence == sentences[0] { merit.max(FIRST_SENTENCE_MERIT) } else { merit };
            let loss =
                sparing * (SPARING_FILLER_LOSS * role.filler + weight_of_roles * SPARING_WORD_LOSS * words(sentence));
            let ease = price * (usual * words(sentence) - burden);
            // The main point is not given up for an easier sentence.
            let ease = if is_single && ease < 0.0 { ease * (1.0 - mainness * mainness) } else { ease };
            bonus[sentence] += unit * (weight_of_roles * merit - loss + ease);
        }

        let mut draft = Draft::new(corpus, coverage);
        if is_single {
            draft.reward_parts(&parts(pool, size.sentences), unit * PART_BONUS);
            let is_story = ((key_points.narration - 0.4) * 7.0).clamp(0.0, 1.0);
            if let Some(&start) = sentences.get(sentences.len() * 6 / 7) {
                draft.reward_ending(start, unit * weight_of_roles * weight_of_roles * is_story * ENDING_BONUS);
            }
        }
        let (cohesion, examined) = (Cohesion::new(corpus, key_points, &coverage.stem_chances), vec![None; alone.len()]);
        // The price of hard words must not crowd out what makes a summary easy to follow.
        let framing = least * (1.0 + 0.5 * reader.easiness);
        let stranded_loss = framing * if is_single { STRANDED_LOSS } else { STRANDED_CLUSTER_LOSS }
            + STRANDED_ROLE_LOSS * weight_of_roles
            + SPARING_STRANDED_LOSS * sparing;
        let opening_bonus = framing * OPENING_BONUS + OPENING_ROLE_BONUS * weight_of_roles;
        Self {
            pool,
            scores,
            reader,
            draft,
            cohesion,
            bonus,
            examined,
            points_back: vec![false; alone.len()],
            unit,
            price,
            extra_word,
            stranded_loss,
            opening_bonus,
            strictness: 1.0 + STRICTNESS * weight_of_roles,
            main_point,
        }
    }

    /// The most that a sentence can gain.
    pub fn ceiling(&self, sentence: usize) -> f32 {
        self.scores.alone[sentence] + self.bonus[sentence] + self.draft.worth_of_place(sentence)
    }

    /// Adds a sentence to the draft, and gives the gain.
    pub fn push(&mut self, sentence: usize) -> f32 {
        let has = |other: usize| other < self.examined.len() && self.draft.has(other);
        let (previous, loss_without_next) = (sentence.wrapping_sub(1), self.examined[sentence]);
        let regained = if has(previous) { self.examined[previous].unwrap_or(0.0) } else { 0.0 };
        let lost = if has(sentence + 1) { 0.0 } else { loss_without_next.unwrap_or(0.0) };
        let (stranded, unseen) = match loss_without_next {
            Some(_) => (self.stranded(sentence), 0.0),
            None => (self.cohesion.guess(sentence, has(previous)), self.unseen_loss(sentence)),
        };
        let dangles = self.points_back[sentence] && !self.draft.has(previous);
        // A slight doubt costs little.
        let loss = self.stranded_loss * stranded.sqrt() + if dangles { self.strictness * DANGLING_LOSS } else { 0.0 };
        let change = regained - lost - unseen - loss * stranded;
        self.draft.push(sentence, self.pool.likely_size([sentence])) + self.bonus[sentence] + self.unit * change
    }

    /// What examining a sentence usually takes from it, so that not every one looks worth parsing. A length in words
    /// has gaps to fill, and there a doubtful sentence is better than none.
    fn unseen_loss(&self, sentence: usize) -> f32 {
        let words = self.pool.corpus.sentences[sentence].words as f32;
        match self.pool.budget {
            Budget::Words(_) => 0.0,
            Budget::Sentences(_) => words * (0.15 + 0.02 * self.price),
        }
    }

    /// The chance that a sentence cannot be followed in the draft.
    pub fn stranded(&mut self, sentence: usize) -> f32 {
        if self.draft.sentences.len() <= LONGEST_CHECKED {
            return self.cohesion.stranded(sentence, self.draft.sentences.iter().copied());
        }
        let antecedents = self.cohesion.antecedents(sentence).filter(|&other| self.draft.has(other));
        self.cohesion.stranded(sentence, antecedents)
    }

    pub fn is_examined(&self, sentence: usize) -> bool {
        self.examined[sentence].is_some()
    }

    /// Counts a sentence's faults from now on, and says whether they are new. This parses it, so it waits until the
    /// sentence is about to be taken.
    pub fn examine(&mut self, sentence: usize) -> bool {
        if self.is_examined(sentence) {
            return false;
        }
        let view = self.pool.corpus.sentence(sentence);
        let rewrite = self.pool.rewriter.map(|rewriter| rewriter.get(sentence));
        if let Some(rewrite) = rewrite {
            let relief = self.unit * self.price * self.reader.relief(view, rewrite);
            self.bonus[sentence] += relief - self.scores.alone[sentence] * rewrite.share_deleted;
        }
        self.examined[sentence] = Some(self.strictness * loss_without_next(view));
        self.points_back[sentence] = points_back(view);
        // The main point is not given up for its build. Rewriting prices length higher, so its near rivals are spared too.
        let main = |sentence: usize| self.scores.key_points.roles[sentence].main;
        let spared = self.main_point.filter(|&best| best == sentence || rewrite.is_some());
        let price = self.price * spared.map_or(1.0, |best| 1.0 - main(sentence) / main(best));
        let length =
            self.extra_word * (self.reader.excess_length(view, rewrite) - self.reader.excess_length(view, None));
        let syntax = if price > 0.0 { price * (self.reader.syntax_burden(view, rewrite) + length) } else { 0.0 };
        self.bonus[sentence] -= self.unit * (self.strictness * own_loss(view) + syntax);
        true
    }

    /// Makes these sentences and the kept ones the draft, and gives their gain.
    pub fn restart(&mut self, sentences: &[usize]) -> f32 {
        let sentences = &with_kept(sentences, &self.pool.kept);
        self.draft.truncate(0);
        sentences.iter().for_each(|&sentence| _ = self.examine(sentence));
        self.reading_order(sentences).into_iter().map(|sentence| self.push(sentence)).sum()
    }

    /// Near enough to the order of the summary that each sentence comes after those that it can rest on.
    fn reading_order(&self, sentences: &[usize]) -> Vec<usize> {
        let mut queue: Queue =
            sentences.iter().map(|&sentence| (-self.scores.coverage.positions[sentence], sentence)).collect();
        std::iter::from_fn(|| queue.pop()).collect()
    }

    pub fn opening_merit(&self, sentence: usize) -> f32 {
        opening_merit(self.pool.corpus, self.scores.coverage, sentence)
    }

    /// The worth of a whole summary, which also counts how it opens.
    pub fn value(&mut self, sentences: &[usize]) -> f32 {
        let (corpus, ordered) = (self.pool.corpus, in_order(sentences));
        let runs = ordered.chunk_by(|&a, &b| corpus.sentences[a].document == corpus.sentences[b].document);
        let opening = runs.map(|run| self.opening_merit(run[0])).fold(0.0, f32::max);
        self.restart(sentences) + self.unit * self.opening_bonus * opening
    }
}
