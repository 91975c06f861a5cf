//! The constituency parser: a classifier that picks each of the [`ACTIONS`].

use super::classifier::{Classifier, rows};
use super::clues::{Clues, GISTS};
use super::tagger::TREEBANKS;
use super::transitions::{ACTIONS, Node, SYMBOLS, State};
use super::{Label, Tag};
use crate::model_file::{Format, Reader};

/// Its sections are the [`Classifier`]'s. It reads the tagger's word numbers, so the two are trained together.
pub const FORMAT: Format = Format { kind: b"pars", version: 1 };
/// Hidden units, in sixteens.
pub const WIDTH: usize = 6;
const TAGS: usize = Tag::ALL.len();

#[derive(Clone, Copy)]
pub struct Parser(Classifier<WIDTH, { ACTIONS.len() / 4 }>);

impl Parser {
    pub fn read(file: &'static [u8]) -> Self {
        Self(Classifier::read(&mut Reader::new(file, FORMAT)))
    }

    /// Completes `state.tree`, which holds the tags.
    pub fn parse(&self, clues: &[Clues], state: &mut State) {
        state.start();
        while state.apply(ACTIONS[self.0.best(&features(clues, state), state.allowed())]) {}
    }
}

/// The rows for the next action.
#[inline]
pub fn features(clues: &[Clues], state: &State) -> [u16; 24] {
    let State { item, next, .. } = *state;
    let tags = &state.tree.tags;
    let open = |depth: usize| state.open.get(state.open.len().wrapping_sub(depth)).unwrap_or(&Node::NOTHING);
    let tag = |token: usize| (tags.get(token).map_or(TAGS, |&tag| tag as usize), TAGS + 1);
    let gist = |token: usize| (clues.get(token).map_or(0, |clues| clues.gist.into()), GISTS);
    let symbol = |symbol: u8| (symbol.into(), SYMBOLS);
    let label = |node: &Node| usize::from(node.symbol) - TAGS;
    let (parent, grandparent) = (open(1), open(2));
    rows([
        symbol(item.symbol),
        symbol(item.first_child),
        symbol(item.last_child),
        gist(item.head as usize),
        tag(item.head as usize),
        ((next - item.start as usize).ilog2().min(3) as usize * 4 + usize::from(item.holds >> 2), 16),
        (label(parent), SYMBOLS - TAGS),
        symbol(parent.first_child),
        symbol(parent.last_child),
        (parent.holds.into(), 16),
        gist(parent.head as usize),
        (label(grandparent) * 4 + usize::from(grandparent.holds & 3), 4 * (SYMBOLS - TAGS)),
        symbol(grandparent.last_child),
        (label(open(3)), SYMBOLS - TAGS),
        tag(item.start as usize),
        tag(next),
        gist(next),
        tag(next + 1),
        gist(next + 1),
        tag(next + 2),
        tag(next + 3),
        (ahead(&tags[next.min(tags.len() - 1) + 1..]), 64),
        (awaited(state), 16),
        (0, TREEBANKS),
    ])
}

/// The first two landmarks among the next few tags, which tell a clause from a list or an aside.
#[inline]
fn ahead(tags: &[Tag]) -> usize {
    const LANDMARKS: [u8; TAGS] = {
        let mut kinds = [0; TAGS];
        let mut tag = 0;
        while tag < TAGS {
            kinds[tag] = match Tag::ALL[tag] {
                Tag::Past | Tag::Present | Tag::ThirdPerson | Tag::Modal => 1,
                Tag::Comma => 2,
                Tag::Conjunction => 3,
                Tag::WhDeterminer | Tag::WhPronoun | Tag::WhPossessive | Tag::WhAdverb => 4,
                Tag::Stop | Tag::Colon | Tag::CloseBracket => 5,
                Tag::Possessive => 6,
                Tag::Verb | Tag::Gerund | Tag::Participle => 7,
                _ => 0,
            };
            tag += 1;
        }
        kinds
    };
    let mut found = tags.iter().take(12).map(|&tag| usize::from(LANDMARKS[tag as usize])).filter(|&kind| kind > 0);
    8 * found.next().unwrap_or(0) + found.next().unwrap_or(0)
}

/// What the outermost open phrase has so far, which says whether the main verb is still to come.
#[inline]
fn awaited(state: &State) -> usize {
    let Some((outermost, inner)) = state.open.split_first() else { return 15 };
    let in_predicate = inner.first().is_some_and(|node| node.is(Label::VerbPhrase));
    let kind = if outermost.is(Label::Clause) { 1 + usize::from(outermost.holds & 3) } else { 0 };
    2 * kind + usize::from(in_predicate)
}
