//! A collapsed Gibbs sampler for hierarchical LDA, with sumHLDA's second gamma for the sentences of summaries.

mod tier;

use super::Bags;
use rand::rngs::Xoshiro256PlusPlus;
use rand::{RngExt, SeedableRng};
use std::ops::RangeInclusive;
use tier::{Draw, Tier};

pub const MAX_DEPTH: usize = 8;
/// The values of alpha, eta and gamma for which the arithmetic stays within a float's range.
pub const PRIOR_RANGE: RangeInclusive<f64> = 1e-6..=1e6;
/// No new branch opens while the tree has this many leaves, which keeps time linear in the text whatever gamma is.
pub const MAX_LEAVES: usize = 1024;
/// A large vocabulary lowers that limit, so that there are no more counts than this.
const MAX_COUNTS: usize = 1 << 25;
/// The least alpha of a warm-up. With less, many bags have no word at their leaf while the tree takes shape, so they
/// join any leaf, and the chain is slow to undo that.
const WARM_UP_ALPHA: f64 = 10.0;
/// In units of about a nanosecond.
const WORK_PER_STEP: u64 = 3_000_000;

#[derive(Clone, Debug)]
pub struct Priors {
    /// How evenly a bag's words spread over the levels.
    pub alpha: f64,
    /// How broad the topics of each level are, from the root down. Their number is the tree's depth.
    pub etas: Vec<f64>,
    /// How readily a bag opens a new branch.
    pub gamma: f64,
}

/// The nodes from the root down, each numbered within its level. Zero beyond the depth.
pub type Path = [u16; MAX_DEPTH];

pub struct Sampler {
    bags: Bags,
    alpha: f64,
    gammas: Vec<f64>,
    tiers: Vec<Tier>,
    most_leaves: usize,
    /// Of the bags placed so far: all of them after one sweep.
    paths: Vec<Path>,
    /// For each word of the bags.
    levels: Vec<u8>,
    /// The current bag's words, by level.
    draws: [Vec<Draw>; MAX_DEPTH],
    random: Xoshiro256PlusPlus,
    /// Bags sampled, over all sweeps.
    visits: u64,
}

impl Sampler {
    /// The first sweep places each bag given those before it.
    ///
    /// # Panics
    /// Unless there are 1 to [`MAX_DEPTH`] etas.
    pub fn new(bags: Bags, priors: &Priors, seed: u64) -> Self {
        let depth = priors.etas.len();
        assert!((1..=MAX_DEPTH).contains(&depth));
        let vocabulary = bags.vocabulary().max(1);
        Self {
            alpha: priors.alpha,
            gammas: vec![priors.gamma; bags.len()],
            tiers: priors.etas.iter().map(|&eta| Tier::new(eta, vocabulary)).collect(),
            most_leaves: (MAX_COUNTS / vocabulary / depth).clamp(2, MAX_LEAVES),
            paths: Vec::with_capacity(bags.len()),
            levels: levels_by_frequency(&bags, depth),
            draws: Default::default(),
            random: Xoshiro256PlusPlus::seed_from_u64(seed),
            visits: 0,
            bags,
        }
    }

    /// sumHLDA: the bags from `first` on are sentences of summaries, and a tiny gamma keeps them on existing paths.
    pub fn with_summaries(mut self, first: usize, gamma: f64) -> Self {
        self.gammas[first..].fill(gamma);
        self
    }

    pub fn sweep(&mut self) {
        for _ in 0..self.bags.len() {
            self.visit(self.alpha);
        }
    }

    /// Does a few milliseconds of work towards so many sweeps in all, and returns the share of them that is done:
    /// exactly 1 at the end, and less before. The first half of them are a warm-up.
    pub fn advance(&mut self, sweeps: u64) -> f32 {
        let (goal, mut work) = (sweeps * self.bags.len() as u64, 0);
        while self.visits < goal {
            if work > WORK_PER_STEP {
                return (self.visits as f32 / goal as f32).min(1f32.next_down());
            }
            work += self.visit(if 2 * self.visits < goal { self.alpha.max(WARM_UP_ALPHA) } else { self.alpha });
        }
        1.0
    }

    /// Samples the next bag's path and then its words' levels, and returns the work done.
    fn visit(&mut self, alpha: f64) -> u64 {
        let bag = (self.visits % self.bags.len() as u64) as usize;
        self.visits += 1;
        self.sort_by_level(bag);
        match self.paths.get(bag) {
            Some(&path) => self.count(path, -1),
            None => {
                self.tiers[0].count(0, &self.draws[0], 1);
                self.paths.push(Path::default());
            }
        }
        let path = self.sample_path(self.gammas[bag]);
        self.paths[bag] = path;
        self.count(path, 1);
        self.sample_levels(bag, alpha);
        let depth = self.depth();
        let leaves = self.tiers[depth - 1].width();
        (self.bags.range(bag).len() + depth) as u64 * (8 * depth + leaves / 4) as u64
    }

    pub fn bags(&self) -> &Bags {
        &self.bags
    }

    pub fn depth(&self) -> usize {
        self.tiers.len()
    }

    pub fn paths(&self) -> &[Path] {
        &self.paths
    }

    /// The level of each word of a bag.
    pub fn levels(&self, bag: usize) -> &[u8] {
        &self.levels[self.bags.range(bag)]
    }

    /// The chance of a word in the topic at a node.
    pub fn probability(&self, level: usize, node: u16, word: u32) -> f64 {
        let (tier, node) = (&self.tiers[level], usize::from(node));
        (f64::from(tier.counts[tier.cell(node, word)]) + tier.eta) / (f64::from(tier.totals[node]) + tier.smoothing)
    }

    #[inline(never)]
    fn sort_by_level(&mut self, bag: usize) {
        self.draws.iter_mut().for_each(Vec::clear);
        let range = self.bags.range(bag);
        for (&word, &level) in self.bags.words()[range.clone()].iter().zip(&self.levels[range]) {
            Draw::push(&mut self.draws[usize::from(level)], word, self.tiers[usize::from(level)].eta);
        }
    }

    /// A bag never leaves the root, where every path starts.
    fn count(&mut self, path: Path, sign: i32) {
        for ((tier, node), draws) in self.tiers.iter_mut().zip(path).zip(&self.draws).skip(1) {
            tier.count(node.into(), draws, sign);
        }
    }

    /// Weighs every path from the root down, then draws one from the leaves up.
    #[inline(never)]
    fn sample_path(&mut self, gamma: f64) -> Path {
        let depth = self.depth();
        let may_branch = self.tiers[depth - 1].nodes < self.most_leaves;
        self.tiers[0].weigh_as_root();
        for level in 1..depth {
            let (above, below) = self.tiers.split_at_mut(level);
            below[0].weigh(&mut above[level - 1], gamma, may_branch, &self.draws[level]);
        }
        let pick = |level: usize| Some((level, self.tiers[level].pick(self.random.random())?));
        let (last_existing, node) = (1..depth).rev().find_map(pick).unwrap_or((0, 0));

        let mut path = Path::default();
        path[last_existing] = node as u16;
        for level in (1..=last_existing).rev() {
            path[level - 1] = self.tiers[level].parents[usize::from(path[level])];
        }
        for level in last_existing + 1..depth {
            path[level] = self.tiers[level].open(path[level - 1]) as u16;
        }
        path
    }

    fn sample_levels(&mut self, bag: usize, alpha: f64) {
        // Unrolled for the usual depth, the loops keep their numbers in registers.
        match self.depth() {
            ..=3 => self.sample_levels_among::<3>(bag, alpha),
            _ => self.sample_levels_among::<MAX_DEPTH>(bag, alpha),
        }
    }

    /// Levels beyond the tree's depth get no weight.
    #[inline(never)]
    fn sample_levels_among<const LEVELS: usize>(&mut self, bag: usize, alpha: f64) {
        let path = self.paths[bag].map(usize::from);
        let mut spare = [0; LEVELS];
        let mut columns = spare.each_mut().map(|count| Column {
            counts: std::slice::from_mut(count),
            stride: 0,
            eta: 0.0,
            others: 1.0,
        });
        // By level, the bag's words there.
        let mut used = [0; LEVELS];
        for (level, tier) in self.tiers.iter_mut().enumerate().take(LEVELS) {
            used[level] = self.draws[level].len() as i32;
            tier.totals[path[level]] -= used[level];
            let others = f64::from(tier.totals[path[level]]) + tier.smoothing;
            columns[level] =
                Column { stride: tier.totals.len(), counts: &mut tier.counts[path[level]..], eta: tier.eta, others };
        }
        let (range, mut random) = (self.bags.range(bag), self.random.clone());
        for (&word, assigned) in self.bags.words()[range.clone()].iter().zip(&mut self.levels[range]) {
            let (mut cumulative, mut sum) = ([0.0; LEVELS], 0.0);
            for (level, column) in columns.iter_mut().enumerate() {
                let (own, count) =
                    (i32::from(level == usize::from(*assigned)), &mut column.counts[word as usize * column.stride]);
                used[level] -= own;
                *count -= own;
                let used = f64::from(used[level]);
                sum += (used + alpha) * (f64::from(*count) + column.eta) / (used + column.others);
                cumulative[level] = sum;
            }
            let point = random.random::<f64>() * sum;
            *assigned = cumulative[..LEVELS - 1].iter().map(|&bound| u8::from(bound < point)).sum();
            for (level, column) in columns.iter_mut().enumerate() {
                let own = i32::from(level == usize::from(*assigned));
                used[level] += own;
                column.counts[word as usize * column.stride] += own;
            }
        }
        self.random = random;
        self.tiers.iter_mut().zip(path).zip(used).for_each(|((tier, node), used)| tier.totals[node] += used);
    }
}

/// One node's counts, while a bag's levels are sampled.
struct Column<'a> {
    /// A word's count is at its id times `stride`.
    counts: &'a mut [i32],
    stride: usize,
    eta: f64,
    /// The node's words from other bags, plus its smoothing.
    others: f64,
}

/// Where words start: the commonest at the root and the rarest at the leaves, with about as many at each level.
/// From a random start, leaves tend to take their own words up into their parents, which then can never merge.
fn levels_by_frequency(bags: &Bags, depth: usize) -> Vec<u8> {
    let mut frequencies = vec![0; bags.vocabulary()];
    bags.words().iter().for_each(|&word| frequencies[word as usize] += 1);
    let mut words_by_frequency = vec![0; frequencies.iter().max().map_or(0, |most| most + 1)];
    frequencies.iter().for_each(|&frequency| words_by_frequency[frequency] += frequency as u64);
    let (mut commoner, all) = (0, bags.words().len() as u64);
    let mut level_by_frequency = vec![0; words_by_frequency.len()];
    for (level, &words) in level_by_frequency.iter_mut().zip(&words_by_frequency).rev().filter(|pair| *pair.1 > 0) {
        *level = ((commoner + words / 2) * depth as u64 / all) as u8;
        commoner += words;
    }
    bags.words().iter().map(|&word| level_by_frequency[frequencies[word as usize]]).collect()
}

#[cfg(test)]
mod tests;
