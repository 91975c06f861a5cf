//! The figures for docs/evaluation.md.

use crate::highlights;
use anyhow::Result;
use easygist::internals::Inspect;
use easygist::internals::decompose::weights::Weights;
use easygist::internals::models::Models;
use easygist::{Analysis, Operation, TracedSentence};
use easygist_train::Data;
use easygist_train::statistics::mean;
use std::collections::BTreeMap;

fn percent(flags: impl Iterator<Item = bool>) -> f64 {
    100.0 * mean(flags.map(u8::from))
}

pub fn print_agreement(data: &Data) -> Result<()> {
    let weights = Weights::read(Models::embedded().decomposition);
    println!("| Corpus | Summaries | Source sentence F1 |");
    for (name, by_line) in [("highlights-duc.dev", true), ("highlights-duc.test", true), ("spark-multinews", false)] {
        let cases = highlights::read(data, name, by_line)?;
        let f1 = mean(cases.iter().map(|case| case.f1(&case.comparison().trace(&weights))));
        println!("| {name} | {} | {f1:.1} |", cases.len());
    }
    Ok(())
}

pub fn print_operations(data: &Data) -> Result<()> {
    for corpus in ["duc2002-single", "squality-val"] {
        // Each sentence's operations, and how many source sentences it was made from.
        let (mut sentences, mut copied) = (Vec::new(), Vec::new());
        for record in data.summaries(corpus)? {
            let mut analysis = Analysis::new(record.input())?;
            for reference in &record.references {
                let traced = analysis.decompose(reference)?;
                copied.push(traced.copied);
                sentences.extend(traced.sentences.into_iter().map(|each| (sources(&analysis, &each), each.operations)));
            }
        }
        println!("\n{corpus}: {} summaries, {} sentences", copied.len(), sentences.len());
        let rows = [("from scratch", 0..=0), ("from one sentence", 1..=1), ("from two or three", 2..=3)];
        for (label, counts) in rows.into_iter().chain([("from more", 4..=usize::MAX)]) {
            println!("{label}: {:.0}%", percent(sentences.iter().map(|(sources, _)| counts.contains(sources))));
        }
        use Operation::*;
        for operation in [Copy, Reduction, Combination, Transformation, Reordering] {
            println!("{operation:?}: {:.0}%", percent(sentences.iter().map(|(_, own)| own.contains(&operation))));
        }
        println!("words copied: {:.0}%", 100.0 * mean(copied));
    }
    Ok(())
}

/// Zero for a sentence in the writer's own words. A sentence that supplies a single word does not count.
fn sources(analysis: &Analysis, traced: &TracedSentence) -> usize {
    if !traced.operations.contains(&Operation::Combination) {
        return usize::from(!traced.operations.is_empty());
    }
    let mut words = BTreeMap::new();
    for span in traced.phrases.iter().filter_map(|phrase| phrase.source) {
        let sentence = analysis.text().sentence_at(span);
        let text = &analysis.text().sources[span.document as usize].text[span.start as usize..span.end as usize];
        *words.entry(sentence).or_insert(0) += text.split_whitespace().count();
    }
    words.values().filter(|&&words| words > 1).count().max(2)
}
