//! One level of the topic tree. Its nodes are numbered slots, and a word's counts in all of them lie side by side, so
//! that a bag is weighed against several nodes at once.

use wide::{f64x2, f64x4, i32x4};

const LANES: usize = 4;

/// So many words' probabilities can be multiplied before a float could leave its range.
const FACTORS_AT_ONCE: usize = 16;

/// A word of the bag that is being placed.
#[derive(Clone, Copy)]
pub struct Draw {
    pub word: u32,
    /// Eta, plus the bag's earlier uses of the word at this level.
    pub pseudocount: f64,
}

impl Draw {
    /// Adds a word to draws in which its repeats are neighbours.
    #[inline]
    pub fn push(draws: &mut Vec<Self>, word: u32, eta: f64) {
        let repeated = draws.last().filter(|last| last.word == word);
        draws.push(Self { word, pseudocount: repeated.map_or(eta, |last| last.pseudocount + 1.0) });
    }
}

pub struct Tier {
    pub eta: f64,
    /// Eta times the vocabulary's size.
    pub smoothing: f64,
    /// By word, then by slot.
    pub counts: Vec<i32>,
    /// Words at each node.
    pub totals: Vec<i32>,
    /// Bags through each node. A slot with none is free.
    pub members: Vec<i32>,
    pub parents: Vec<u16>,
    pub nodes: usize,
    /// No node lies beyond this slot. A multiple of [`LANES`].
    width: usize,
    /// For the bag being placed, in proportion: the chance of coming through each node with its words so far.
    weights: Vec<f64x4>,
    /// The same for a node that does not exist yet.
    fresh: f64,
    total_weight: f64,
}

impl Tier {
    pub fn new(eta: f64, vocabulary: usize) -> Self {
        Self {
            eta,
            smoothing: eta * vocabulary as f64,
            counts: vec![0; vocabulary * LANES],
            totals: vec![0; LANES],
            members: vec![0; LANES],
            parents: vec![0; LANES],
            nodes: 0,
            width: LANES,
            weights: vec![f64x4::ZERO],
            fresh: 0.0,
            total_weight: 0.0,
        }
    }

    pub fn width(&self) -> usize {
        self.width
    }

    /// The place in `counts` of a word at a node.
    #[inline]
    pub fn cell(&self, node: usize, word: u32) -> usize {
        word as usize * self.totals.len() + node
    }

    /// Adds a bag with these words to a node, or with a `sign` of -1 takes it away.
    #[inline]
    pub fn count(&mut self, node: usize, draws: &[Draw], sign: i32) {
        let (counts, stride) = (&mut self.counts[node..], self.totals.len());
        draws.iter().for_each(|draw| counts[draw.word as usize * stride] += sign);
        self.totals[node] += sign * draws.len() as i32;
        self.nodes -= usize::from(self.members[node] > 0);
        self.members[node] += sign;
        self.nodes += usize::from(self.members[node] > 0);
        while self.width > LANES && self.members[self.width - LANES..self.width] == [0; LANES] {
            self.width -= LANES;
        }
    }

    /// The first free slot, for a new child of `parent`.
    pub fn open(&mut self, parent: u16) -> usize {
        let slots = self.members.len();
        let slot = self.members.iter().position(|&members| members == 0).unwrap_or(slots);
        if slot == slots {
            self.grow((slots + slots / 2).next_multiple_of(LANES));
        }
        self.parents[slot] = parent;
        self.width = self.width.max((slot + 1).next_multiple_of(LANES));
        slot
    }

    #[cold]
    fn grow(&mut self, slots: usize) {
        let old_slots = self.totals.len();
        let mut counts = vec![0; self.counts.len() / old_slots * slots];
        for (row, old_row) in counts.chunks_exact_mut(slots).zip(self.counts.chunks_exact(old_slots)) {
            row[..old_slots].copy_from_slice(old_row);
        }
        self.counts = counts;
        self.totals.resize(slots, 0);
        self.members.resize(slots, 0);
        self.parents.resize(slots, 0);
        self.weights.resize(slots / LANES, f64x4::ZERO);
    }

    /// Every path starts at the root, so its words need no weighing.
    pub fn weigh_as_root(&mut self) {
        (self.weights[0], self.fresh, self.total_weight) = (f64x4::from_array([1.0, 0.0, 0.0, 0.0]), 0.0, 1.0);
    }

    /// Carries the weights down from the tier above by the Chinese restaurant's rule, then through `draws`.
    #[inline(never)]
    pub fn weigh(&mut self, above: &mut Self, gamma: f64, may_branch: bool, draws: &[Draw]) {
        self.total_weight = above.total_weight;
        above.share_among_seats(gamma);
        let seats: &[f64] = bytemuck::cast_slice(&above.weights);
        let nodes = self.parents[..self.width].as_chunks::<LANES>().0.iter().zip(self.members.as_chunks().0);
        for (weight, (&[a, b, c, d], members)) in self.weights.iter_mut().zip(nodes) {
            let seat = |parent: u16| seats[usize::from(parent)];
            *weight = f64x4::from_array([seat(a), seat(b), seat(c), seat(d)]) * floats(members);
        }
        self.fresh = if may_branch { gamma * above.total_weight } else { 0.0 };

        for start in (0..draws.len().max(1)).step_by(FACTORS_AT_ONCE) {
            let batch = &draws[start..draws.len().min(start + FACTORS_AT_ONCE)];
            self.weigh_words(batch, self.smoothing + start as f64);
        }
    }

    /// Turns the weight of each node into that of one seat at it. A node has a seat for each member, and gamma more.
    fn share_among_seats(&mut self, gamma: f64) {
        let mut sum = f64x4::ZERO;
        for (weight, members) in self.weights[..self.width / LANES].iter_mut().zip(self.members.as_chunks().0) {
            *weight /= floats(members) + gamma;
            sum += *weight;
        }
        self.fresh /= gamma;
        self.total_weight = add_lanes(sum) + self.fresh;
    }

    /// Multiplies each weight by the chance of drawing these words in turn from its node. That product is the ratio
    /// of gamma functions in the collapsed likelihood, with no logarithm to take.
    #[inline(never)]
    fn weigh_words(&mut self, draws: &[Draw], smoothing: f64) {
        let scale = 1.0 / self.total_weight;
        let blocks = self.totals.len() / LANES;
        let counts = self.counts.as_chunks::<LANES>().0;
        let nodes = self.weights[..self.width / LANES].iter_mut().zip(self.totals.as_chunks().0);
        let mut sum = f64x4::ZERO;
        for (block, (weight, totals)) in nodes.enumerate() {
            let (mut numerator, mut denominator) = (*weight * scale, f64x4::ONE);
            let mut total = floats(totals) + smoothing;
            for draw in draws {
                numerator *= floats(&counts[draw.word as usize * blocks + block]) + draw.pseudocount;
                denominator *= total;
                total += f64x4::ONE;
            }
            *weight = numerator / denominator;
            sum += *weight;
        }
        let (mut numerator, mut denominator, mut total) = (self.fresh * scale, 1.0, smoothing);
        for draw in draws {
            numerator *= draw.pseudocount;
            denominator *= total;
            total += 1.0;
        }
        self.fresh = numerator / denominator;
        self.total_weight = add_lanes(sum) + self.fresh;
    }

    /// The node at this point, from 0 to 1, of the weights; `None` for a new one.
    #[inline(never)]
    pub fn pick(&self, point: f64) -> Option<usize> {
        let mut rest = point * self.total_weight - self.fresh;
        if rest < 0.0 || self.nodes == 0 {
            return None;
        }
        let weights: &[f64] = bytemuck::cast_slice(&self.weights[..self.width / LANES]);
        let found = weights.iter().position(|weight| {
            rest -= weight;
            rest < 0.0
        });
        // Rounding can leave a sliver after the last node.
        found.or_else(|| weights.iter().rposition(|&weight| weight > 0.0))
    }
}

#[inline]
fn floats(counts: &[i32; LANES]) -> f64x4 {
    // In halves, because `f64x4::from_i32x4` converts one lane at a time in wasm.
    let low = i32x4::from_array(*counts);
    bytemuck::cast([low, low.shuffle_consts::<2, 3, 2, 3>()].map(f64x2::from_i32x4_lower2))
}

/// In one order on every target.
#[inline]
fn add_lanes(vector: f64x4) -> f64 {
    let [a, b, c, d] = vector.to_array();
    (a + c) + (b + d)
}
