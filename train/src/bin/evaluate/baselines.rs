//! Other ways to summarize. They get easygist's sentences, without the junk, so only their choice is compared.

use anyhow::{Context, Result, ensure};
use easygist::Analysis;
use easygist::internals::Inspect;
use easygist::internals::select::{Budget, Size};
use easygist::internals::text::Corpus;
use std::path::Path;
use std::process::{Command, Stdio};

/// The first sentences, as far as they fit.
pub fn lead(corpus: &Corpus, budget: Budget) -> Vec<usize> {
    let sentences: Vec<usize> = corpus.prose().collect();
    let fits = |&count: &usize| count == 1 || budget.holds(Size::of(corpus, sentences[..count].iter().copied()));
    sentences[..(1..=sentences.len()).take_while(fits).count()].to_vec()
}

/// For each input, the best sentences by sumy's LexRank that fit.
pub fn sumy(analyses: &[Analysis], budget: Budget, python: &Path) -> Result<Vec<Vec<usize>>> {
    let texts: Vec<Vec<String>> = analyses
        .iter()
        .map(Analysis::text)
        .map(|corpus| corpus.prose().map(|sentence| corpus.shown(sentence)).collect())
        .collect();
    let script = concat!(env!("CARGO_MANIFEST_DIR"), "/rank_with_sumy.py");
    let mut child = Command::new(python).arg(script).stdin(Stdio::piped()).stdout(Stdio::piped()).spawn()?;
    serde_json::to_writer(std::io::BufWriter::new(child.stdin.take().context("no pipe to Python")?), &texts)?;
    let output = child.wait_with_output()?;
    ensure!(output.status.success(), "sumy failed");
    let fill = |(analysis, ranking): (&Analysis, Vec<usize>)| {
        let corpus = analysis.text();
        let (prose, mut chosen): (Vec<usize>, Vec<usize>) = (corpus.prose().collect(), Vec::new());
        for sentence in ranking.into_iter().map(|index| prose[index]) {
            if budget.holds(Size::of(corpus, chosen.iter().copied().chain([sentence]))) {
                chosen.push(sentence);
            }
        }
        chosen.sort_unstable();
        chosen
    };
    Ok(analyses.iter().zip(serde_json::from_slice::<Vec<Vec<usize>>>(&output.stdout)?).map(fill).collect())
}
