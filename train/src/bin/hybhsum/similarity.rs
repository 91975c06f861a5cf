//! How alike two sentences are under a topic model: the paper's sim1 times its sim2.

/// A sentence under one sample of a topic model. In a tree, its topics are the levels of its path.
pub struct Profile {
    /// For each topic, the sentence's words there, weighted by the topic.
    words: Vec<Distribution>,
    /// The share of its words that each topic has.
    proportions: Distribution,
}

/// Outcomes with their probabilities, leaving out those that have none.
type Distribution = Vec<(u32, f64)>;

impl Profile {
    /// `words` is sorted, `assigned` holds the topic of each, and `probability` takes a topic and a word.
    pub fn new(words: &[u32], assigned: &[u8], topics: usize, probability: impl Fn(usize, u32) -> f64) -> Self {
        let mut profile = Self { words: vec![Vec::new(); topics], proportions: (0..).zip(vec![0.0; topics]).collect() };
        for (&word, topic) in words.iter().zip(assigned.iter().map(|&topic| usize::from(topic))) {
            profile.proportions[topic].1 += 1.0;
            if profile.words[topic].last().is_none_or(|last| last.0 != word) {
                profile.words[topic].push((word, probability(topic, word)));
            }
        }
        profile.proportions.retain(|outcome| outcome.1 > 0.0);
        for distribution in profile.words.iter_mut().chain([&mut profile.proportions]) {
            let total: f64 = distribution.iter().map(|outcome| outcome.1).sum();
            distribution.iter_mut().for_each(|outcome| outcome.1 /= total);
        }
        profile
    }

    /// `weight` gives each topic's weight in sim1. A topic at which either sentence has no word adds nothing.
    pub fn similarity(&self, other: &Self, weight: impl Fn(usize) -> f64) -> f64 {
        let topics = self.words.iter().zip(&other.words).enumerate();
        let shared = topics.filter(|(_, (p, q))| !p.is_empty() && !q.is_empty());
        let sim1 = shared.map(|(topic, (p, q))| weight(topic) * closeness(p, q)).sum::<f64>() / self.words.len() as f64;
        sim1 * closeness(&self.proportions, &other.proportions)
    }
}

/// The paper's W: ten to the minus the sum of both divergences from the mean, in nats.
fn closeness(p: &Distribution, q: &Distribution) -> f64 {
    // Disjoint distributions are 2 ln 2 apart, and each shared outcome takes something off.
    let shared = p.iter().filter_map(|&(outcome, p)| Some((p, q.iter().find(|other| other.0 == outcome)?.1)));
    let saved: f64 = shared.map(|(p, q)| p * libm::log(1.0 + q / p) + q * libm::log(1.0 + p / q)).sum();
    libm::exp10(saved - 2.0 * std::f64::consts::LN_2)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn closeness_follows_its_definition() {
        let (p, q) = (vec![(0, 0.5), (1, 0.5)], vec![(1, 0.25), (2, 0.75)]);
        let divergences =
            0.5 * 2f64.ln() + 0.5 * (0.5f64 / 0.375).ln() + 0.25 * (0.25f64 / 0.375).ln() + 0.75 * 2f64.ln();
        assert!((closeness(&p, &q) - 10f64.powf(-divergences)).abs() < 1e-12);
    }

    #[test]
    fn a_deeper_level_counts_for_more_and_an_empty_one_for_nothing() {
        let own_similarity = |levels: &[u8]| {
            let profile = Profile::new(&[4, 7, 9], levels, 3, |_, word| f64::from(word));
            profile.similarity(&profile, |level| level as f64 + 1.0)
        };
        for (levels, wanted) in [([0, 1, 2], 2.0), ([0, 0, 0], 1.0 / 3.0), ([2, 2, 2], 1.0)] {
            assert!((own_similarity(&levels) - wanted).abs() < 1e-12);
        }
    }
}
