//! Plain LDA by collapsed Gibbs sampling, for the paper's HybFSum.

use crate::similarity::Profile;
use easygist::internals::topics::Bags;
use ndarray::Array2;
use rand::rngs::Xoshiro256PlusPlus;
use rand::{RngExt, SeedableRng};

const TOPICS: usize = 20;
const ALPHA: f64 = 0.1;
const ETA: f64 = 0.1;

pub struct FlatLda<'a> {
    bags: &'a Bags,
    /// The topic of each word of the bags.
    assigned: Vec<u8>,
    /// By word, then by topic.
    counts: Array2<f64>,
    totals: [f64; TOPICS],
    random: Xoshiro256PlusPlus,
}

impl<'a> FlatLda<'a> {
    pub fn new(bags: &'a Bags, seed: u64) -> Self {
        let mut random = Xoshiro256PlusPlus::seed_from_u64(seed);
        let assigned = bags.words().iter().map(|_| random.random_range(0..TOPICS as u8)).collect();
        let counts = Array2::zeros((bags.vocabulary(), TOPICS));
        let mut model = Self { bags, assigned, counts, totals: [0.0; TOPICS], random };
        (0..bags.words().len()).for_each(|place| model.count(place, &mut [0.0; TOPICS], 1.0));
        model
    }

    pub fn sweep(&mut self) {
        for bag in 0..self.bags.len() {
            let mut in_bag = [0.0; TOPICS];
            self.bags.range(bag).for_each(|place| in_bag[usize::from(self.assigned[place])] += 1.0);
            for place in self.bags.range(bag) {
                self.count(place, &mut in_bag, -1.0);
                let (word, mut sum) = (self.bags.words()[place], 0.0);
                let cumulative: [f64; TOPICS] = std::array::from_fn(|topic| {
                    sum += (in_bag[topic] + ALPHA) * self.probability(topic, word);
                    sum
                });
                let point = self.random.random::<f64>() * sum;
                self.assigned[place] = cumulative[..TOPICS - 1].partition_point(|&bound| bound <= point) as u8;
                self.count(place, &mut in_bag, 1.0);
            }
        }
    }

    pub fn profile(&self, bag: usize) -> Profile {
        let assigned = &self.assigned[self.bags.range(bag)];
        Profile::new(self.bags.get(bag), assigned, TOPICS, |topic, word| self.probability(topic, word))
    }

    fn probability(&self, topic: usize, word: u32) -> f64 {
        (self.counts[[word as usize, topic]] + ETA) / (self.totals[topic] + ETA * self.bags.vocabulary() as f64)
    }

    fn count(&mut self, place: usize, in_bag: &mut [f64; TOPICS], change: f64) {
        let topic = usize::from(self.assigned[place]);
        self.counts[[self.bags.words()[place] as usize, topic]] += change;
        self.totals[topic] += change;
        in_bag[topic] += change;
    }
}
