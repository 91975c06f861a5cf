//! What the regression learns: each sentence's likeness to the closest sentence of its cluster's summaries.

use crate::flat_lda::FlatLda;
use crate::similarity::Profile;
use anyhow::Result;
use easygist::internals::text::{Corpus, WordKind};
use easygist::internals::topics::{Bags, Priors, Sampler};
use ndarray::Array1;

const CHAINS: u64 = 4;
const BURN_IN: usize = 30;
/// From each chain, a sweep apart.
const SAMPLES: usize = 5;

/// From the root down; deeper levels repeat the last.
const ETAS: [f64; 3] = [0.125, 0.5, 1.0];
const GAMMA: f64 = 1.0;
const SUMMARY_GAMMA: f64 = 10e-4;

#[derive(Clone, Copy, Debug, PartialEq, Eq, clap::ValueEnum)]
enum Targets {
    /// The paper's baseline: the cosine of content words' counts
    Cosine,
    /// HybFSum: flat LDA
    FlatLda,
    /// HybHSum1: plain hLDA
    Hlda,
    /// HybHSum2: sumHLDA
    SumHlda,
}

#[derive(Clone, Copy, Debug, PartialEq, clap::Args)]
pub struct Recipe {
    /// Where the regression's targets come from
    #[arg(long, value_enum, default_value_t = Recipe::SHIPPED.targets)]
    targets: Targets,
    /// Levels of the topic tree
    #[arg(long, default_value_t = Recipe::SHIPPED.depth, value_parser = clap::value_parser!(u8).range(2..=8))]
    depth: u8,
    /// How evenly a sentence's words spread over the tree's levels
    #[arg(long, default_value_t = Recipe::SHIPPED.alpha, value_parser = clap::value_parser!(u16).range(1..))]
    alpha: u16,
    /// Keep stop words out of the topic model
    #[arg(long)]
    drop_stop_words: bool,
}

impl Recipe {
    /// Stop words and a large alpha give every sentence several words at every level. A word that is alone at a level
    /// matches its like perfectly, and the best targets then go to scraps that name the cluster's subject.
    pub const SHIPPED: Self = Self { targets: Targets::SumHlda, depth: 3, alpha: 100, drop_stop_words: false };

    /// A target for each prose sentence, in standard deviations from the cluster's mean.
    pub fn targets(self, corpus: &Corpus, summaries: &[String]) -> Result<Vec<f32>> {
        let mut whole = corpus.clone();
        summaries.iter().try_for_each(|summary| whole.append(summary.as_str().into()))?;
        let drops_stop_words = self.drop_stop_words || self.targets == Targets::Cosine;
        let stems = |sentence| {
            let words = whole.words_of(sentence).filter(|word| word.kind != WordKind::Mark);
            words.filter(|word| !(word.stop && drops_stop_words)).map(|word| word.stem)
        };
        let bags: Bags = whole.prose().map(stems).collect();
        let first_summary = corpus.prose().count();

        let mut sums = Array1::<f64>::zeros(first_summary);
        self.for_each_sample(&bags, first_summary, &mut |similarity| {
            for (bag, sum) in sums.iter_mut().enumerate() {
                *sum += (first_summary..bags.len()).map(|summary| similarity(bag, summary)).fold(0.0, f64::max);
            }
        });
        // The root tames the few sentences that a summary copied.
        let roots = sums.sqrt();
        let (mean, deviation) = (roots.mean().unwrap_or(0.0), roots.std(0.0).max(f64::MIN_POSITIVE));
        Ok(roots.iter().map(|root| ((root - mean) / deviation) as f32).collect())
    }

    /// Hands `each` the similarity between two bags under each sample of the model.
    fn for_each_sample(self, bags: &Bags, first_summary: usize, each: &mut dyn FnMut(Similarity)) {
        if self.targets == Targets::Cosine {
            return each(&|a, b| cosine(bags.get(a), bags.get(b)));
        }
        for seed in 0..CHAINS {
            if self.targets == Targets::FlatLda {
                sample_flat(FlatLda::new(bags, seed), bags.len(), each);
            } else {
                let etas = (0..usize::from(self.depth)).map(|level| ETAS[level.min(ETAS.len() - 1)]).collect();
                let sampler =
                    Sampler::new(bags.clone(), &Priors { alpha: self.alpha.into(), etas, gamma: GAMMA }, seed);
                let summary_gamma = if self.targets == Targets::SumHlda { SUMMARY_GAMMA } else { GAMMA };
                sample_tree(sampler.with_summaries(first_summary, summary_gamma), each);
            }
        }
    }
}

type Similarity<'a> = &'a dyn Fn(usize, usize) -> f64;

fn sample_flat(mut model: FlatLda, bags: usize, each: &mut dyn FnMut(Similarity)) {
    (0..BURN_IN).for_each(|_| model.sweep());
    for _ in 0..SAMPLES {
        model.sweep();
        let profiles: Vec<Profile> = (0..bags).map(|bag| model.profile(bag)).collect();
        each(&|a, b| profiles[a].similarity(&profiles[b], |_| 1.0));
    }
}

fn sample_tree(mut model: Sampler, each: &mut dyn FnMut(Similarity)) {
    (0..BURN_IN).for_each(|_| model.sweep());
    for _ in 0..SAMPLES {
        model.sweep();
        let paths = model.paths();
        let profile = |bag: usize| {
            let probability = |level: usize, word| model.probability(level, paths[bag][level], word);
            Profile::new(model.bags().get(bag), model.levels(bag), model.depth(), probability)
        };
        let profiles: Vec<Profile> = (0..paths.len()).map(profile).collect();
        each(&|a, b| if paths[a] == paths[b] { profiles[a].similarity(&profiles[b], |l| l as f64 + 1.0) } else { 0.0 });
    }
}

fn cosine(a: &[u32], b: &[u32]) -> f64 {
    let dot =
        |a: &[u32], b: &[u32]| a.iter().flat_map(|word| b.iter().filter(move |&other| other == word)).count() as f64;
    dot(a, b) / (dot(a, a) * dot(b, b)).sqrt().max(1.0)
}

#[cfg(test)]
mod tests {
    use super::*;
    use clap::ValueEnum;
    use easygist::Analysis;
    use easygist::internals::Inspect;

    #[test]
    fn every_kind_of_target_is_highest_for_the_sentence_that_the_summary_repeats() {
        let text = "The council met on Monday in the old town hall. A storm had flooded the harbour and sunk nine \
                    fishing boats. Several members arrived late because of the traffic. The mayor thanked the staff \
                    for their patience. Lunch was served in the garden after the vote.";
        let summary = "A storm flooded the harbour and sank nine fishing boats.".to_owned();
        let corpus = Analysis::new(vec![text.into()]).unwrap().into_text();
        for &kind in Targets::value_variants() {
            let targets =
                Recipe { targets: kind, ..Recipe::SHIPPED }.targets(&corpus, std::slice::from_ref(&summary)).unwrap();
            assert_eq!(targets.len(), 5);
            assert!(targets.iter().all(|&target| target <= targets[1]) && targets[1] > 1.0, "{kind:?}: {targets:?}");
        }
    }
}
