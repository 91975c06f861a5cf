//! Which sentence of the source each word of a claim retells.
//!
//! This is the tracer's hidden Markov model made soft: a state is a whole sentence, a word may come from one that has
//! only its like, and forward-backward gives chances in place of one path. The sentences compete, so a word that
//! another explains better is no evidence for a point, and nor is the text's subject, which all of them have.

use super::likeness::{Claim, Rival};
use std::ops::Range;

/// The chance that a word has the source of the word before it.
const STAY: f32 = 0.88;
/// The chance that a word which does not stay is the writer's own, and how well that explains any word.
const OWN: (f32, f32) = (0.3, 0.5);
/// How well a sentence explains a word that is like none of its own, where the average sentence adds 1.
const BACKGROUND: f32 = 0.5;
/// Keeps a word that is faintly like one sentence from pointing at it.
const FAINT: f32 = 0.02;
/// How strongly a summary is expected to follow its text's order, and the length that an unfinished one will reach.
const ORDER: f32 = 2.5;
const FEWEST_SENTENCES: usize = 3;
const HEAVIEST: f32 = 1.5;

/// By term of the claim and then by rival, the chance that the one retells the other. What is left is the writer's own.
pub fn attribute(claim: &Claim) -> Vec<Vec<f32>> {
    let count = claim.rivals.len();
    // A long sentence has more words by chance.
    let lengths: Vec<f32> =
        claim.rivals.iter().map(|rival| (claim.pair.source_terms(rival.sentence).len() as f32 + 4.0).sqrt()).collect();
    let usual_length = lengths.iter().sum::<f32>() / count as f32;
    let emissions = claim.probes.iter().enumerate().map(|(term, probe)| {
        let fit = |place: usize| {
            let likeness = claim.rivals[place].likeness[term];
            likeness * likeness.sqrt() * usual_length / lengths[place]
        };
        let usual = (0..count).map(fit).sum::<f32>() / count as f32 + FAINT;
        let fits = (0..count).map(|place| fit(place) / usual).chain([OWN.1]);
        fits.map(|fit| libm::powf(1.0 + fit / BACKGROUND, probe.term.weight.min(HEAVIEST))).collect()
    });
    let emissions: Vec<Vec<f32>> = emissions.collect();
    let place = (claim.sentence.index as f32 + 0.3) / claim.sentence.text.sentences.len().max(FEWEST_SENTENCES) as f32;
    let nearness = |rival: &Rival| {
        let source = claim.pair.source;
        let Range { start, end } = source.sources[source.sentences[rival.sentence].document as usize].sentences;
        libm::expf(-ORDER * ((rival.sentence as f32 - start as f32 + 0.5) / (end - start) as f32 - place).abs())
    };
    let prior = normalized(claim.rivals.iter().map(nearness).collect());
    let prior: Vec<f32> = prior.iter().map(|chance| chance * (1.0 - OWN.0)).chain([OWN.0]).collect();

    let mut chances: Vec<Vec<f32>> = Vec::new();
    for emission in &emissions {
        let last = chances.last().unwrap_or(&prior);
        let forward = (0..=count).map(|state| (STAY * last[state] + (1.0 - STAY) * prior[state]) * emission[state]);
        chances.push(normalized(forward.collect()));
    }
    let mut backward = vec![1.0; count + 1];
    for (row, emission) in chances.iter_mut().zip(&emissions).rev() {
        *row = normalized((0..=count).map(|state| row[state] * backward[state]).collect());
        row.pop();
        let ahead = |state: usize| backward[state] * emission[state];
        let after_jump: f32 = (0..=count).map(|state| ahead(state) * prior[state]).sum();
        backward = normalized((0..=count).map(|state| STAY * ahead(state) + (1.0 - STAY) * after_jump).collect());
    }
    chances
}

fn normalized(mut values: Vec<f32>) -> Vec<f32> {
    let total: f32 = values.iter().sum();
    values.iter_mut().for_each(|value| *value /= total);
    values
}
