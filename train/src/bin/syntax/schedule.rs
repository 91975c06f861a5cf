//! The order in which a network meets the treebanks' sentences and the teacher's.

use crate::network::Network;
use rand::SeedableRng;
use rand::rngs::Xoshiro256PlusPlus;
use rand::seq::SliceRandom;

/// An epoch has every gold sentence, and one of so many parts of the teacher's.
const SILVER_PARTS: usize = 3;

pub struct Schedule {
    pub epochs: usize,
    pub rate: f32,
    /// What the first epoch takes from every weight. It falls to nothing, as the rate does.
    pub decay: f32,
}

impl Schedule {
    /// Calls `learn` with each sentence in turn, and with its epoch. The first `gold` sentences are the treebanks'.
    pub fn run<const EIGHTS: usize, Sentence>(
        &self,
        network: &mut Network<EIGHTS>,
        sentences: &[Sentence],
        gold: usize,
        mut learn: impl FnMut(&mut Network<EIGHTS>, &Sentence, usize),
    ) {
        let mut random = Xoshiro256PlusPlus::seed_from_u64(2);
        let (gold, silver) = sentences.split_at(gold);
        for epoch in 0..self.epochs {
            let part = silver.iter().skip(epoch % SILVER_PARTS).step_by(SILVER_PARTS);
            let mut order: Vec<_> = gold.iter().chain(part).collect();
            order.shuffle(&mut random);
            let left = |done: usize| 1.0 - (epoch as f32 + done as f32 / order.len() as f32) / self.epochs as f32;
            network.decay(1.0 - self.decay * left(0));
            for (done, sentence) in order.iter().enumerate() {
                network.rate = self.rate * left(done);
                learn(network, sentence, epoch);
            }
        }
    }
}
