//! Tag accuracy, labelled bracket F1, and agreement on the counts that easiness uses.

use crate::treebank::Sentence;
use easygist::syntax::parser::Parser;
use easygist::syntax::tagger::Tagger;
use easygist::syntax::transitions::State;
use easygist::syntax::{Label, Tag};
use easygist::text::Vocabulary;
use easygist_train::statistics::pearson;

pub fn tags(vocabulary: &Vocabulary, tagger: Tagger, sentences: &[Sentence]) -> String {
    let (mut clues, mut tags) = (Vec::new(), Vec::new());
    let (mut right, mut total) = (0, 0);
    for sentence in sentences {
        tagger.index.gather(vocabulary, &sentence.tokens, &mut clues);
        tagger.tag(&clues, &mut tags);
        right += tags.iter().zip(&sentence.tags).filter(|&(&tag, &gold)| Some(tag) == gold).count();
        total += tags.len();
    }
    format!("{:.2}% of {total} tags", 100.0 * right as f64 / total as f64)
}

/// From predicted tags. As in EVALB's usual settings, punctuation is ignored and PRT counts as ADVP.
pub fn trees(vocabulary: &Vocabulary, tagger: Tagger, parser: Parser, sentences: &[Sentence]) -> String {
    const COUNTED: [Label; 3] = [Label::NounPhrase, Label::VerbPhrase, Label::Subordinate];
    let (mut clues, mut state) = (Vec::new(), State::default());
    let (mut matched, mut total) = (0, 0);
    let mut counts = [(); 4].map(|()| (Vec::new(), Vec::new()));
    for sentence in sentences {
        tagger.index.gather(vocabulary, &sentence.tokens, &mut clues);
        tagger.tag(&clues, &mut state.tree.tags);
        parser.parse(&clues, &mut state);
        let ignored = [Tag::Stop, Tag::Comma, Tag::Colon, Tag::OpenQuote, Tag::CloseQuote].map(Some);
        let place = |token: usize| sentence.tags[..token].iter().filter(|tag| !ignored.contains(tag)).count();
        let bracket = |label: &str, start, end| (label.replace("PRT", "ADVP"), place(start), place(end));
        let mut gold: Vec<_> =
            sentence.brackets.iter().map(|gold| bracket(&gold.label, gold.start, gold.end)).collect();
        total += gold.len() + state.tree.constituents.len();
        for found in &state.tree.constituents {
            let found = bracket(found.label.name(), found.start as usize, found.end as usize);
            if let Some(index) = gold.iter().position(|gold| *gold == found) {
                gold.swap_remove(index);
                matched += 2;
            }
        }
        for (label, (found, gold)) in COUNTED.iter().zip(&mut counts) {
            found.push(state.tree.count(*label) as u32);
            gold.push(sentence.brackets.iter().filter(|bracket| bracket.label == label.name()).count() as u32);
        }
        let depth =
            |token| sentence.brackets.iter().filter(|bracket| (bracket.start..bracket.end).contains(&token)).count();
        counts[3].0.push(state.tree.depth);
        counts[3].1.push((0..sentence.tokens.len()).map(depth).max().unwrap_or(0) as u32);
    }
    let [np, vp, sbar, depth] = counts.map(|(found, gold)| pearson(&found, &gold));
    let f1 = 100.0 * f64::from(matched) / total as f64;
    format!(
        "F1 {f1:.1} on {} trees; r with gold: NP {np:.3}, VP {vp:.3}, SBAR {sbar:.3}, depth {depth:.3}",
        sentences.len()
    )
}
