//! The likeliest place in the source for each word of a summary, under Jing's bigram model.
//!
//! A path's score is the gains of the words that it places, less the costs of its steps. A word may stay unplaced, for
//! no gain and no cost, and the next step then starts from the last word that was placed.

use std::ops::Range;

/// A source sentence is near another when fewer than this many sentences apart.
pub const NEAR: u32 = 3;

/// A word of the source.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Place {
    pub sentence: u32,
    /// Counted over the whole source.
    pub position: u32,
}

/// That a summary word may come from a place.
#[derive(Clone, Copy, Debug)]
pub struct Candidate {
    pub word: u32,
    pub place: Place,
    pub gain: f32,
}

impl Candidate {
    /// Whether `next` is the next word in both the summary and the source sentence.
    pub fn runs_on(&self, next: &Self) -> bool {
        self.word + 1 == next.word && Place { position: self.place.position + 1, ..self.place } == next.place
    }
}

/// The negative logarithms of the model's six weights. The step to the next word costs nothing, and none may cost more
/// than `far`: each kind of step can then take the best of a whole range without leaving the dearer kinds' places out.
#[derive(Clone, Copy, Debug, bytemuck::Pod, bytemuck::Zeroable)]
#[repr(C)]
pub struct Costs {
    pub later_word: f32,
    pub earlier_word: f32,
    pub later_sentence: f32,
    pub earlier_sentence: f32,
    pub far: f32,
}

/// A path, known by its score and its last link.
#[derive(Clone, Copy)]
struct Path {
    score: f32,
    last: Option<u32>,
}

impl Path {
    const IMPOSSIBLE: Self = Self { score: f32::NEG_INFINITY, last: None };

    /// Becomes `other` less `cost` if that is better.
    fn consider(&mut self, other: Self, cost: f32) {
        if other.score - cost > self.score {
            *self = Self { score: other.score - cost, last: other.last };
        }
    }
}

/// The places of one source sentence, and the best path that ends at any of them.
struct Group {
    sentence: u32,
    places: Range<usize>,
    best: Path,
}

struct Lattice<'a> {
    costs: &'a Costs,
    places: Vec<Place>,
    /// The best path so far that ends at each place.
    paths: Vec<Path>,
    groups: Vec<Group>,
    best: Path,
}

/// The candidates on the best path, in the summary's order. The first step is a far one.
///
/// `candidates` are ordered by word and then by place. Each word takes one sweep over the candidate places of the
/// sentences that have it, with running maxima in place of a comparison of every pair.
pub fn best_path(candidates: &[Candidate], costs: &Costs) -> Vec<Candidate> {
    let mut lattice = Lattice::new(candidates, costs);
    // For each candidate, the one before it on its best path.
    let mut previous = Vec::with_capacity(candidates.len());
    let mut arrivals = Vec::new();
    for of_word in candidates.chunk_by(|a, b| a.word == b.word) {
        arrivals.clear();
        for in_sentence in of_word.chunk_by(|a, b| a.place.sentence == b.place.sentence) {
            lattice.arrive(in_sentence, &mut arrivals);
        }
        for (candidate, arrival) in of_word.iter().zip(&arrivals) {
            let path = Path { score: arrival.path.score + candidate.gain, last: Some(previous.len() as u32) };
            previous.push(arrival.path.last);
            lattice.paths[arrival.place].consider(path, 0.0);
            lattice.groups[arrival.group].best.consider(path, 0.0);
            lattice.best.consider(path, 0.0);
        }
    }
    let links = std::iter::successors(lattice.best.last, |&link| previous[link as usize]);
    let mut path: Vec<_> = links.map(|link| candidates[link as usize]).collect();
    path.reverse();
    path
}

/// The best way to reach a place with the current word.
struct Arrival {
    group: usize,
    place: usize,
    path: Path,
}

impl<'a> Lattice<'a> {
    fn new(candidates: &[Candidate], costs: &'a Costs) -> Self {
        let pack = |place: Place| u64::from(place.sentence) << 32 | u64::from(place.position);
        let mut packed: Vec<_> = candidates.iter().map(|candidate| pack(candidate.place)).collect();
        packed.sort_unstable();
        packed.dedup();
        let places: Vec<_> =
            packed.iter().map(|&key| Place { sentence: (key >> 32) as u32, position: key as u32 }).collect();
        let mut groups: Vec<Group> = Vec::new();
        for run in places.chunk_by(|a, b| a.sentence == b.sentence) {
            let start = groups.last().map_or(0, |group| group.places.end);
            groups.push(Group { sentence: run[0].sentence, places: start..start + run.len(), best: Path::IMPOSSIBLE });
        }
        let paths = vec![Path::IMPOSSIBLE; places.len()];
        Self { costs, places, paths, groups, best: Path { score: 0.0, last: None } }
    }

    /// Adds an arrival for each of one word's candidates in one sentence.
    fn arrive(&self, candidates: &[Candidate], arrivals: &mut Vec<Arrival>) {
        let group = self.groups.partition_point(|group| group.sentence < candidates[0].place.sentence);
        let (places, from_outside) = (self.groups[group].places.clone(), self.entry_to(group));
        let first = arrivals.len();

        let (mut place, mut before) = (places.start, Path::IMPOSSIBLE);
        for candidate in candidates {
            while self.places[place] < candidate.place {
                before.consider(self.paths[place], 0.0);
                place += 1;
            }
            let mut path = Path::IMPOSSIBLE;
            if place > places.start && self.places[place - 1].position + 1 == candidate.place.position {
                path = self.paths[place - 1];
            }
            path.consider(before, self.costs.later_word);
            path.consider(from_outside, 0.0);
            arrivals.push(Arrival { group, place, path });
        }

        let (mut place, mut after) = (places.end, Path::IMPOSSIBLE);
        for arrival in arrivals[first..].iter_mut().rev() {
            while place > arrival.place {
                place -= 1;
                after.consider(self.paths[place], 0.0);
            }
            arrival.path.consider(after, self.costs.earlier_word);
        }
    }

    /// The best path into a sentence from another, or from nowhere.
    fn entry_to(&self, group: usize) -> Path {
        let is_near = |other: &&Group| other.sentence.abs_diff(self.groups[group].sentence) < NEAR;
        let mut path = Path::IMPOSSIBLE;
        for earlier in self.groups[..group].iter().rev().take_while(is_near) {
            path.consider(earlier.best, self.costs.later_sentence);
        }
        for later in self.groups[group + 1..].iter().take_while(is_near) {
            path.consider(later.best, self.costs.earlier_sentence);
        }
        path.consider(self.best, self.costs.far);
        path
    }
}

#[cfg(all(test, not(target_arch = "wasm32")))]
mod tests {
    use super::*;
    use proptest::prelude::*;
    use proptest::test_runner::RngSeed;

    fn step_cost(costs: &Costs, from: Option<Place>, to: Place) -> f32 {
        match from {
            Some(from) if from.sentence == to.sentence && from.position + 1 == to.position => 0.0,
            Some(from) if from.sentence == to.sentence && from.position < to.position => costs.later_word,
            Some(from) if from.sentence == to.sentence => costs.earlier_word,
            Some(from) if from.sentence.abs_diff(to.sentence) >= NEAR => costs.far,
            Some(from) if from.sentence < to.sentence => costs.later_sentence,
            Some(_) => costs.earlier_sentence,
            None => costs.far,
        }
    }

    /// The best score over every way of placing, or not placing, each word.
    fn brute_force(words: &[&[Candidate]], from: Option<Place>, costs: &Costs) -> f32 {
        let Some((first, rest)) = words.split_first() else { return 0.0 };
        let placed = |c: &Candidate| c.gain - step_cost(costs, from, c.place) + brute_force(rest, Some(c.place), costs);
        first.iter().map(placed).fold(brute_force(rest, from, costs), f32::max)
    }

    proptest! {
        #![proptest_config(ProptestConfig { cases: 1000, rng_seed: RngSeed::Fixed(1), ..ProptestConfig::default() })]

        // Small whole numbers add up exactly, and tie often.
        #[test]
        fn viterbi_equals_brute_force(
            source in prop::collection::vec(prop::collection::vec((0..6u8, 0..8u8), 1..5), 1..8),
            summary in prop::collection::vec(0..7u8, 0..7),
            costs in prop::array::uniform4(0..=6u8),
        ) {
            let [later_word, earlier_word, later_sentence, earlier_sentence] = costs.map(f32::from);
            let costs = Costs { later_word, earlier_word, later_sentence, earlier_sentence, far: 6.0 };
            let source_words = (0..).zip(&source).flat_map(|(sentence, words)| words.iter().map(move |word| (sentence, word)));
            let mut candidates = Vec::new();
            for (word, wanted) in (0..).zip(summary) {
                for (position, (sentence, &(id, gain))) in (0..).zip(source_words.clone()) {
                    if id == wanted {
                        candidates.push(Candidate { word, place: Place { sentence, position }, gain: gain.into() });
                    }
                }
            }

            let path = best_path(&candidates, &costs);
            prop_assert!(path.is_sorted_by(|a, b| a.word < b.word));
            let (score, _) = path.iter().fold((0.0, None), |(score, from), link| {
                (score + link.gain - step_cost(&costs, from, link.place), Some(link.place))
            });
            let words: Vec<_> = candidates.chunk_by(|a, b| a.word == b.word).collect();
            prop_assert_eq!(score, brute_force(&words, None, &costs));
        }
    }
}
