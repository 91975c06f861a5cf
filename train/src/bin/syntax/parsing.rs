//! Trains the parser on its own attempts, with a dynamic oracle (Goldberg and Nivre 2012).

use crate::clusters::cluster;
use crate::network::Network;
use crate::schedule::Schedule;
use crate::treebank::Sentence;
use easygist::internals::annotate::Relation;
use easygist::internals::annotate::clues::Clues;
use easygist::internals::annotate::parser::features::Input;
use easygist::internals::annotate::parser::transitions::{Move, NONE, State};
use easygist::internals::annotate::parser::{ARC_RELATIONS, FORMAT, WIDTH};
use easygist::internals::annotate::tagger::{Tagged, Tagger};
use easygist::internals::model_file::Writer;
use easygist::internals::text::Vocabulary;

const SCHEDULE: Schedule = Schedule { epochs: 36, rate: 0.012, decay: 0.1 };

/// A tree with what the parser will see of its sentence.
pub struct Example<'a> {
    pub sentence: &'a Sentence,
    pub clues: Vec<Clues>,
    pub tags: Vec<Tagged>,
}

/// The model file. The first `gold` sentences are the treebanks'.
pub fn train(vocabulary: &Vocabulary, tagger: Tagger, sentences: &[Sentence], gold: usize) -> &'static [u8] {
    let example = |sentence| {
        let sentence: &Sentence = sentence;
        let clues = tagger.index.gather(vocabulary, &sentence.tokens);
        Example { sentence, tags: tagger.tag(&clues), clues }
    };
    let examples: Vec<Example> = sentences.iter().map(example).collect();
    let clusters = cluster(&examples);
    let inputs: Vec<_> =
        examples.iter().map(|own| (Input::new(clusters, &own.clues, &own.tags), own.sentence)).collect();
    let mut network = Network::<{ 2 * WIDTH }>::new(&[Move::ALL.len(), Relation::ALL.len(), Relation::ALL.len()]);
    SCHEDULE.run(&mut network, &inputs, gold, |network, (input, sentence), epoch| {
        let mut state = State::new(sentence.tokens.len());
        while let allowed @ 1.. = state.choices() {
            network.see(&input.features(&state));
            let right = cheapest_moves(&state, &sentence.heads, allowed);
            let own = Move::ALL[network.learn(0, allowed, right)];
            let chosen =
                if epoch > 0 || right & own.bit() != 0 { own } else { Move::ALL[right.trailing_zeros() as usize] };
            let (top, next) = (state.stacked(0) as usize, state.next as usize);
            let mut relation = 0;
            for (layer, arc, dependent, head) in [(1, Move::Left, top, next), (2, Move::Right, next, top)] {
                let is_right = sentence.head(dependent) == Some(head);
                if is_right || chosen == arc {
                    // Any relation will do for a wrong arc.
                    let wanted = if is_right { 1 << sentence.relations[dependent] as u8 } else { ARC_RELATIONS };
                    let own = network.learn(layer, ARC_RELATIONS, wanted & ARC_RELATIONS);
                    relation = if chosen == arc { own } else { relation };
                }
            }
            state.apply(chosen, Relation::ALL[relation]);
        }
    });
    let mut writer = Writer::new(FORMAT);
    network.write(writer.slice(clusters.0));
    writer.finish()
}

/// The allowed moves that lose the fewest right arcs, as bits.
fn cheapest_moves(state: &State, heads: &[u32], allowed: u64) -> u64 {
    let (top, next) = (state.stacked(0), state.next);
    let head = |token: u32| heads[token as usize];
    let is_unread = |token: u32| token != NONE && token >= state.unread;
    let is_stacked = |token: u32| state.stack.contains(&token);
    let still_to_come =
        heads.iter().skip(state.unread as usize).chain([&head(next)]).filter(|&&own| own == top).count();
    let still_stacked = state.stack.iter().filter(|&&token| head(token) == next).count();
    let is_attached_rightly = state.item(top).head == head(top);
    let cost = |chosen: Move| match chosen {
        Move::Shift => still_stacked + usize::from(is_stacked(head(next))),
        Move::Reduce => still_to_come + usize::from(head(top) == next || is_unread(head(top))),
        Move::Left => still_to_come + usize::from(is_attached_rightly || is_unread(head(top))),
        Move::Right => {
            let has_other_head = head(next) == NONE || is_unread(head(next)) || is_stacked(head(next));
            still_stacked + usize::from(head(next) != top && has_other_head)
        }
    };
    let moves = || Move::ALL.into_iter().filter(|chosen| allowed & chosen.bit() != 0);
    let costs = Move::ALL.map(cost);
    let least = moves().map(|chosen| costs[chosen as usize]).min();
    moves().filter(|&chosen| Some(costs[chosen as usize]) == least).map(Move::bit).sum()
}
