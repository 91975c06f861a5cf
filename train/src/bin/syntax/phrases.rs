//! Compares EUSUM's four parse features, as read off our dependency trees, with those of gold constituency trees.

use anyhow::Result;
use easygist::internals::annotate::Annotated;
use easygist::internals::lexicon::Lexicon;
use easygist::internals::models::Models;
use easygist_train::statistics::pearson;
use easygist_train::{Data, cefr};
use serde::Deserialize;

#[derive(Deserialize)]
struct Record {
    doc: String,
    /// In Penn brackets.
    tree: String,
}

pub fn print(data: &Data, name: &str, models: Models) -> Result<()> {
    let mut counts = [(); 4].map(|()| (Vec::new(), Vec::new()));
    // MASC's Wall Street Journal documents belong to the Penn Treebank, which is not open.
    for Record { tree, .. } in
        data.records::<Record>(&format!("syntax/{name}"))?.iter().filter(|own| !own.doc.starts_with("wsj_"))
    {
        let words: Vec<_> =
            tree.split(' ').filter(|piece| !piece.starts_with('(')).map(|piece| piece.trim_end_matches(')')).collect();
        let text = cefr::typed(&words.join(" ").replace("-LRB-", "(").replace("-RRB-", ")"));
        let text = Annotated::new(cefr::corpus(&text, Lexicon::read(models.lexicon))?, models);
        if text.sentences.len() != 1 {
            continue;
        }
        let count = |label: &str| tree.split(' ').filter(|piece| piece.strip_prefix('(') == Some(label)).count() as u32;
        let depths = tree.chars().scan(0, |depth, mark| {
            *depth = *depth + u32::from(mark == '(') - u32::from(mark == ')');
            Some(*depth)
        });
        let (phrases, depth) = (text.sentence(0).phrases(), text.sentence(0).tree().depth());
        let pairs = [
            (phrases.noun, count("NP")),
            (phrases.verb, count("VP")),
            (phrases.subordinate, count("SBAR")),
            (depth, depths.max().unwrap_or(0)),
        ];
        for ((ours, theirs), (found, gold)) in counts.iter_mut().zip(pairs) {
            ours.push(found);
            theirs.push(gold);
        }
    }
    let trees = counts[0].0.len();
    let [np, vp, sbar, depth] = counts.map(|(found, gold)| pearson(&found, &gold));
    println!("{name}, {trees} trees: r with gold NP {np:.2}, VP {vp:.2}, SBAR {sbar:.2}, depth {depth:.2}");
    Ok(())
}
