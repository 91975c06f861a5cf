//! Runs many short chains of the sampler and counts how often two passages share a node. One chain's tree is much a
//! matter of luck, and what the chains agree on is not.

use crate::topics::{Bags, Priors, Sampler};
use ndarray::Array2;
use rand::rngs::Xoshiro256PlusPlus;
use rand::seq::SliceRandom;
use rand::{RngExt, SeedableRng};

const SWEEPS: u64 = 10;
/// As many chains run as make this many words between them, within these bounds.
const WORDS_IN_ALL_CHAINS: usize = 150_000;
const FEWEST_CHAINS: usize = 12;
const MOST_CHAINS: usize = 20;

pub struct Consensus {
    bags: Bags,
    priors: Priors,
    random: Xoshiro256PlusPlus,
    chains: usize,
    finished_chains: usize,
    /// The running chain, and the order in which it takes the bags.
    chain: Option<Sampler>,
    order: Vec<usize>,
    /// For two bags, the nodes below the root that they shared, summed over the chains.
    shared: Array2<f32>,
}

impl Consensus {
    pub fn new(bags: Bags, priors: Priors, seed: u64) -> Self {
        let chains = (WORDS_IN_ALL_CHAINS / bags.words().len().max(1)).clamp(FEWEST_CHAINS, MOST_CHAINS);
        Self {
            priors,
            random: Xoshiro256PlusPlus::seed_from_u64(seed),
            chains: if bags.len() < 2 { 0 } else { chains },
            finished_chains: 0,
            chain: None,
            order: (0..bags.len()).collect(),
            shared: Array2::zeros((bags.len(), bags.len())),
            bags,
        }
    }

    /// Does a few milliseconds of work, and returns the share that is done.
    pub fn step(&mut self) -> f32 {
        if self.finished_chains == self.chains {
            return 1.0;
        }
        let chain = self.chain.get_or_insert_with(|| {
            self.order.shuffle(&mut self.random);
            let bags = self.order.iter().map(|&bag| self.bags.get(bag).iter().copied()).collect();
            Sampler::new(bags, &self.priors, self.random.random())
        });
        if chain.advance(SWEEPS) == 1.0 {
            for (path, &bag) in chain.paths().iter().zip(&self.order) {
                for (other_path, &other) in chain.paths().iter().zip(&self.order) {
                    let levels = (1..chain.depth()).take_while(|&level| path[level] == other_path[level]).count();
                    self.shared[[bag, other]] += levels as f32;
                }
            }
            self.chain = None;
            self.finished_chains += 1;
        }
        self.finished_chains as f32 / self.chains as f32
    }

    /// How alike the bags are: the inner products of some vectors, one for each.
    pub fn into_affinities(self) -> Array2<f32> {
        self.shared
    }
}
