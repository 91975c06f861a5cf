//! Trains the parser.

use crate::network::{Example, Network, Schedule};
use crate::treebank::{Sentence, Treebank};
use easygist::model_file::Writer;
use easygist::syntax::clues::Clues;
use easygist::syntax::parser::{FORMAT, WIDTH, features};
use easygist::syntax::transitions::{ACTIONS, Action, State};
use easygist::syntax::{Label, Tag};

/// A tree with what the parser will see of its sentence.
pub struct Tagged<'a> {
    pub sentence: &'a Sentence,
    pub clues: Vec<Clues>,
    pub tags: Vec<Tag>,
}

/// The model file.
pub fn train(trees: &[Tagged]) -> &'static [u8] {
    let examples: Vec<_> = trees.iter().filter_map(examples).flatten().collect();
    let schedule = Schedule { width: WIDTH, classes: ACTIONS.len(), epochs: 24, rate: 0.03 };
    let mut writer = Writer::new(FORMAT);
    Network::train(&examples, &schedule).write(&mut writer);
    writer.finish()
}

/// One for each action that builds the tree, unless the parser could not build it.
fn examples(tree: &Tagged) -> Option<Vec<Example<24>>> {
    // MASC's conventions are the ones to follow.
    let treebank = if tree.sentence.treebank == Treebank::Masc { 0 } else { tree.sentence.treebank as u16 };
    let mut state = State::default();
    state.tree.tags.clone_from(&tree.tags);
    state.start();
    let example = |action: Action| {
        let (class, allowed) = (ACTIONS.iter().position(|&known| known == action)?, state.allowed());
        let example = (allowed >> class & 1 == 1)
            .then(|| Example::new(features(&tree.clues, &state), treebank, class, allowed))?;
        state.apply(action);
        Some(example)
    };
    actions(tree.sentence).into_iter().map(example).collect()
}

/// The actions that build a tree, less the phrases for which the parser has none.
fn actions(sentence: &Sentence) -> Vec<Action> {
    // Each word and each phrase, in the order in which they are finished, starts as a middle child.
    let mut actions = Vec::new();
    // The first token and the place in `actions` of each item that has no parent yet.
    let mut orphans: Vec<(usize, usize)> = Vec::new();
    let mut brackets = sentence.brackets.iter().peekable();
    for token in 0..sentence.tokens.len() {
        orphans.push((token, actions.len()));
        actions.push(Action::Continue);
        while let Some(bracket) = brackets.next_if(|bracket| bracket.end == token + 1) {
            let Some(label) = Label::named(&bracket.label) else { continue };
            let first = orphans.partition_point(|&(start, _)| start < bracket.start);
            let action = if first + 1 == orphans.len() { Action::Wrap(label) } else { Action::Open(label) };
            if ACTIONS.contains(&action) {
                *actions.last_mut().expect("the word was added") = Action::Close;
                actions[orphans[first].1] = action;
                orphans.truncate(first);
                orphans.push((bracket.start, actions.len()));
                actions.push(Action::Continue);
            }
        }
    }
    actions.pop();
    actions.push(Action::Close);
    actions
}
