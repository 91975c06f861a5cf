use super::*;
use std::collections::{BTreeMap, BTreeSet};

fn priors(alpha: f64, etas: &[f64], gamma: f64) -> Priors {
    Priors { alpha, etas: etas.to_vec(), gamma }
}

/// Each bag's nodes, numbered in order of first use, and each word's level.
type State = (Vec<Vec<usize>>, Vec<u8>);

fn state_of(sampler: &Sampler) -> State {
    let first_user = |path: &Path, level: usize| sampler.paths.iter().position(|other| other[level] == path[level]);
    let nodes = |path| (0..sampler.depth()).map(|level| first_user(path, level).unwrap()).collect();
    (sampler.paths.iter().map(nodes).collect(), sampler.levels.clone())
}

/// The model's joint probability, from its definition in gamma functions and with none of the sampler's code.
fn joint(bags: &Bags, priors: &Priors, (paths, levels): &State) -> f64 {
    let rising = |base: f64, count: usize| libm::lgamma(base + count as f64) - libm::lgamma(base);
    let mut sum = 0.0;
    for (level, &eta) in priors.etas.iter().enumerate() {
        let words_of = |bag: usize| bags.range(bag).filter(move |&place| usize::from(levels[place]) == level);
        sum += (0..bags.len()).map(|bag| rising(priors.alpha, words_of(bag).count())).sum::<f64>();
        for node in paths.iter().map(|path| path[level]).collect::<BTreeSet<_>>() {
            let members: Vec<usize> = (0..bags.len()).filter(|&bag| paths[bag][level] == node).collect();
            let words: Vec<u32> = members.iter().flat_map(|&bag| words_of(bag)).map(|at| bags.words()[at]).collect();
            for word in 0..bags.vocabulary() as u32 {
                sum += rising(eta, words.iter().filter(|&&other| other == word).count());
            }
            sum -= rising(eta * bags.vocabulary() as f64, words.len());
            if level > 0 {
                sum += libm::log(priors.gamma) + libm::lgamma(members.len() as f64);
            }
            if level + 1 < priors.etas.len() {
                sum -= rising(priors.gamma, members.len());
            }
        }
    }
    libm::exp(sum)
}

/// Every tree: a bag follows an earlier one down to some level, and is on its own below it.
fn all_trees(bags: usize, depth: usize) -> BTreeSet<Vec<Vec<usize>>> {
    (1..bags).fold(BTreeSet::from([vec![vec![0; depth]]]), |trees, bag| {
        let mut grown = BTreeSet::new();
        for tree in &trees {
            for (earlier, shared) in tree.iter().flat_map(|path| (1..=depth).map(move |shared| (path, shared))) {
                let path = (0..depth).map(|level| if level < shared { earlier[level] } else { bag }).collect();
                grown.insert([tree.clone(), vec![path]].concat());
            }
        }
        grown
    })
}

/// The total variation distance between the sampler's frequencies and the posterior under `exact`.
fn distance_from_posterior(words: &[&[u32]], sampled: &Priors, exact: &Priors) -> f64 {
    const SWEEPS: usize = 150_000;
    let bags: Bags = words.iter().map(|bag| bag.iter().copied()).collect();
    let (depth, length) = (exact.etas.len(), bags.words().len() as u32);
    let mut posterior = BTreeMap::new();
    for tree in all_trees(bags.len(), depth) {
        for code in 0..depth.pow(length) {
            let state = (tree.clone(), (0..length).map(|place| (code / depth.pow(place) % depth) as u8).collect());
            posterior.insert(state.clone(), (joint(&bags, exact, &state), 0.0));
        }
    }
    let mut sampler = Sampler::new(bags, sampled, 7);
    for _ in 0..SWEEPS {
        sampler.sweep();
        posterior.get_mut(&state_of(&sampler)).expect("a state that is no tree").1 += 1.0 / SWEEPS as f64;
    }
    let total: f64 = posterior.values().map(|(joint, _)| joint).sum();
    posterior.values().map(|(joint, frequency)| (joint / total - frequency).abs()).sum::<f64>() / 2.0
}

#[test]
fn frequencies_match_the_exact_posterior() {
    // Sampling noise alone is about 0.025 over these 972 and 960 states.
    let deep = priors(0.7, &[0.9, 0.3, 0.1], 0.6);
    let words: &[&[u32]] = &[&[0, 0], &[0], &[1]];
    assert!(distance_from_posterior(words, &deep, &deep) < 0.035);
    let shallow = priors(1.5, &[0.5, 0.2], 2.0);
    assert!(distance_from_posterior(&[&[0, 1, 1], &[1, 2], &[], &[2]], &shallow, &shallow) < 0.035);
    // The measure does notice a slightly different model.
    assert!(distance_from_posterior(words, &Priors { gamma: 0.75, ..deep.clone() }, &deep) > 0.05);
}

#[test]
fn long_bags_are_weighed_exactly() {
    // Fifty words a bag cross the points at which weights are rescaled.
    let bags: Bags = (0..3).map(|bag| (0..50).map(move |place| (place + bag * (place / 40)) % 5)).collect();
    let priors = priors(1.0, &[1.0, 30.0, 50.0], 1.3);
    let mut sampler = Sampler::new(bags.clone(), &priors, 1);
    sampler.sweep();
    let before = state_of(&sampler);
    let mut frequencies = BTreeMap::new();
    sampler.sort_by_level(2);
    for _ in 0..40_000 {
        sampler.count(sampler.paths[2], -1);
        sampler.paths[2] = sampler.sample_path(priors.gamma);
        sampler.count(sampler.paths[2], 1);
        *frequencies.entry(state_of(&sampler)).or_insert(0.0) += 1.0 / 40_000.0;
    }
    let trees = all_trees(3, 3).into_iter().filter(|tree| tree[..2] == before.0[..2]);
    let states: Vec<State> = trees.map(|tree| (tree, before.1.clone())).collect();
    let total: f64 = states.iter().map(|state| joint(&bags, &priors, state)).sum();
    for state in states {
        assert!((joint(&bags, &priors, &state) / total - frequencies[&state]).abs() < 0.01);
    }
}

/// Bag `n` draws from the root's words, those of branch `n % 3` and those of leaf `n % 6`.
fn planted(count: u32, seed: u64) -> Bags {
    let mut random = Xoshiro256PlusPlus::seed_from_u64(seed);
    let mut word =
        |bag: u32| [0, 1 + bag % 3, 4 + bag % 6][random.random_range(0..3)] * 10 + random.random_range(0..10);
    (0..count).map(|bag| (0..24).map(|_| word(bag)).collect::<Vec<_>>()).collect()
}

/// The share of pairs of bags that are together at a level exactly when they were planted together.
fn recovery(sampler: &Sampler, level: usize, groups: usize) -> f64 {
    let paths = sampler.paths();
    let pairs = (0..paths.len()).flat_map(|a| (0..a).map(move |b| (a, b)));
    let right = pairs.clone().filter(|&(a, b)| (paths[a][level] == paths[b][level]) == (a % groups == b % groups));
    right.count() as f64 / pairs.count() as f64
}

#[test]
fn a_planted_tree_is_recovered() {
    let mut whole_trees = 0;
    for seed in 0..20 {
        let mut sampler = Sampler::new(planted(120, seed), &priors(5.0, &[0.2, 0.2, 0.2], 0.5), seed);
        while sampler.advance(300) < 1.0 {}
        let (branches, leaves) = (recovery(&sampler, 1, 3), recovery(&sampler, 2, 6));
        assert!(leaves > 0.97 && branches > 0.85, "seed {seed}: {branches} and {leaves}");
        whole_trees += usize::from(branches == 1.0 && leaves == 1.0);
    }
    // Bags move one at a time, so a chain can stay with a branch split in two.
    assert!(whole_trees > 10, "{whole_trees}");
}

fn assert_consistent(sampler: &Sampler) {
    for (level, tier) in sampler.tiers.iter().enumerate() {
        let mut counts = vec![0; tier.counts.len()];
        let (mut totals, mut members) = (vec![0; tier.totals.len()], vec![0; tier.totals.len()]);
        for (bag, path) in sampler.paths.iter().enumerate() {
            let node = usize::from(path[level]);
            assert!(node < tier.width() && tier.parents[node] == path[level.saturating_sub(1)]);
            members[node] += 1;
            for (&word, _) in sampler.bags.get(bag).iter().zip(sampler.levels(bag)).filter(|w| *w.1 == level as u8) {
                counts[tier.cell(node, word)] += 1;
                totals[node] += 1;
            }
        }
        assert_eq!(tier.nodes, members.iter().filter(|&&members| members > 0).count());
        assert!((&counts, &totals, &members) == (&tier.counts, &tier.totals, &tier.members));
    }
}

#[test]
fn counts_are_consistent_after_every_sweep_even_at_the_extremes() {
    let mut random = Xoshiro256PlusPlus::seed_from_u64(3);
    for seed in 0..60 {
        let mut prior = || [*PRIOR_RANGE.start(), 0.1, 1.0, *PRIOR_RANGE.end()][random.random_range(0..4)];
        let etas = (0..=seed % MAX_DEPTH).map(|_| prior()).collect();
        let priors = Priors { alpha: prior(), etas, gamma: prior() };
        let lengths: Vec<usize> = (0..25).map(|_| [0, 1, 5, 12, 400][random.random_range(0..5)]).collect();
        let bags = lengths.iter().map(|&n| (0..n).map(|_| random.random_range(0..n as u32)).collect::<Vec<_>>());
        let mut sampler = Sampler::new(bags.collect(), &priors, seed as u64).with_summaries(20, 1e-4);
        for _ in 0..8 {
            sampler.sweep();
            assert_consistent(&sampler);
        }
    }
}

#[test]
fn the_tree_stops_growing_at_its_limit() {
    let bags = (0..MAX_LEAVES as u32 + 50).map(|bag| [bag % 100]).collect();
    let mut sampler = Sampler::new(bags, &priors(1.0, &[1.0; 3], 1e6), 1);
    (0..2).for_each(|_| sampler.sweep());
    assert_eq!(sampler.tiers[2].nodes, MAX_LEAVES);
    assert_consistent(&sampler);
}

#[test]
fn summaries_join_the_paths_of_documents() {
    let alone = |summary_gamma: f64| {
        let bags = (0..80).map(|bag| (0..4).map(move |place| (bag * 7 + place * 13) % 50)).collect();
        let mut sampler =
            Sampler::new(bags, &priors(1.0, &[0.125, 0.5, 1.0], 5.0), 2).with_summaries(60, summary_gamma);
        (0..50).for_each(|_| sampler.sweep());
        let (documents, summaries) = sampler.paths().split_at(60);
        summaries.iter().filter(|path| !documents.contains(path)).count()
    };
    assert!(alone(1e-4) <= 1 && alone(5.0) >= 4, "{} and {}", alone(1e-4), alone(5.0));
}
