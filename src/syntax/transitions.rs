//! How a tree is built, left corner first.
//!
//! There is always one finished item, a word or a phrase, and a stack of open phrases. Each [`Action`] says what the
//! item is a child of, so a sentence takes one action for each word and each phrase, and trees need no binarizing.

use super::{Constituent, Label, Tag, Tree};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Action {
    /// It is a middle child of the innermost open phrase. The next word becomes the item.
    Continue,
    /// It is that phrase's last child. The phrase becomes the item.
    Close,
    /// It is the first child of a new phrase. The next word becomes the item.
    Open(Label),
    /// It is the only child of a new phrase, which becomes the item.
    Wrap(Label),
}

/// The parser's classes. Other labels and uses of them are too rare to learn.
pub const ACTIONS: [Action; 32] = {
    use Action::{Close, Continue, Open, Wrap};
    use Label::*;
    [
        Close,
        Wrap(Clause),
        Wrap(Subordinate),
        Wrap(Fragment),
        Wrap(NounPhrase),
        Wrap(Nominal),
        Wrap(VerbPhrase),
        Wrap(AdjectivePhrase),
        Wrap(AdverbPhrase),
        Wrap(WhNounPhrase),
        Wrap(WhAdverbPhrase),
        Wrap(Particle),
        Wrap(Interjection),
        Continue,
        Open(Clause),
        Open(Question),
        Open(InvertedClause),
        Open(WhQuestion),
        Open(Subordinate),
        Open(Fragment),
        Open(NounPhrase),
        Open(Nominal),
        Open(VerbPhrase),
        Open(PrepositionPhrase),
        Open(AdjectivePhrase),
        Open(AdverbPhrase),
        Open(Quantity),
        Open(WhNounPhrase),
        Open(WhPrepositionPhrase),
        Open(Parenthesis),
        Open(UnlikeCoordination),
        Open(ConjunctionPhrase),
    ]
};

// Sets of actions, as bits.
const CLOSE: u64 = 1;
const CONTINUE: u64 = 1 << 13;
const WRAPS: u64 = CONTINUE - 1 - CLOSE;
const OPENS: u64 = (1 << 32) - 2 * CONTINUE;

/// Bounds the actions that read no word, and so keeps parsing linear.
const MOST_WRAPS: u8 = 3;

/// Tags and labels in one numbering, with a last number for "nothing".
pub const SYMBOLS: usize = Tag::ALL.len() + Label::ALL.len() + 1;

fn symbol(label: Label) -> u8 {
    Tag::ALL.len() as u8 + label as u8
}

/// A word, or a phrase with the children that it has so far.
#[derive(Clone, Copy, Debug)]
pub struct Node {
    pub symbol: u8,
    pub first_child: u8,
    pub last_child: u8,
    /// Whether it has a noun phrase, a verb phrase, a comma and a conjunction among its children, a bit for each.
    pub holds: u8,
    pub start: u32,
    /// The token that says most about it.
    pub head: u32,
    height: u32,
}

impl Node {
    pub const NOTHING: Self = {
        let nothing = SYMBOLS as u8 - 1;
        Self {
            symbol: nothing,
            first_child: nothing,
            last_child: nothing,
            holds: 0,
            start: u32::MAX,
            head: u32::MAX,
            height: 0,
        }
    };

    fn word(index: usize, tag: Tag) -> Self {
        Self { symbol: tag as u8, start: index as u32, head: index as u32, ..Self::NOTHING }
    }

    fn phrase(label: Label, first: Self) -> Self {
        let mut phrase = Self { symbol: symbol(label), first_child: first.symbol, holds: 0, ..first };
        phrase.adopt(first);
        phrase
    }

    pub fn is(&self, label: Label) -> bool {
        self.symbol == symbol(label)
    }

    fn label(self) -> Label {
        Label::ALL[usize::from(self.symbol) - Tag::ALL.len()]
    }

    fn adopt(&mut self, child: Self) {
        let marks = [symbol(Label::NounPhrase), symbol(Label::VerbPhrase), Tag::Comma as u8, Tag::Conjunction as u8];
        let is_head = match self.label() {
            Label::NounPhrase | Label::Nominal | Label::AdjectivePhrase | Label::AdverbPhrase => {
                child.symbol <= Tag::Number as u8
            }
            Label::Clause | Label::InvertedClause => child.symbol == marks[1],
            _ => false,
        };
        if is_head {
            self.head = child.head;
        }
        self.holds |= (0..4).map(|bit| u8::from(child.symbol == marks[bit]) << bit).sum::<u8>();
        self.last_child = child.symbol;
        self.height = self.height.max(child.height + 1);
    }
}

/// A parse in progress, over the tags that are in its tree.
#[derive(Clone, Debug)]
pub struct State {
    pub tree: Tree,
    pub item: Node,
    pub open: Vec<Node>,
    /// The first token that has not been read.
    pub next: usize,
    wraps: u8,
}

impl Default for State {
    fn default() -> Self {
        Self { tree: Tree::default(), item: Node::NOTHING, open: Vec::new(), next: 0, wraps: 0 }
    }
}

impl State {
    /// Begins a parse of `self.tree.tags`, of which there must be at least one.
    pub fn start(&mut self) {
        self.tree.constituents.clear();
        self.open.clear();
        self.next = 0;
        self.read_word();
    }

    /// The actions that can still lead to one whole tree, as bits.
    #[inline]
    pub fn allowed(&self) -> u64 {
        let wraps = if self.wraps < MOST_WRAPS { WRAPS } else { 0 };
        wraps
            | match (self.next < self.tree.tags.len(), self.open.is_empty()) {
                (true, true) => OPENS,
                (true, false) => OPENS | CONTINUE | CLOSE,
                (false, true) if self.item.height == 0 => 0,
                (false, _) => CLOSE,
            }
    }

    /// Takes an allowed action, and says whether there is more to do. Closing with nothing open ends the parse.
    #[inline]
    pub fn apply(&mut self, action: Action) -> bool {
        match action {
            Action::Open(label) => {
                self.open.push(Node::phrase(label, self.item));
                self.read_word();
            }
            Action::Continue => {
                if let Some(phrase) = self.open.last_mut() {
                    phrase.adopt(self.item);
                }
                self.read_word();
            }
            Action::Wrap(label) => {
                self.wraps += 1;
                self.finish(Node::phrase(label, self.item));
            }
            Action::Close => {
                let Some(mut phrase) = self.open.pop() else { return false };
                phrase.adopt(self.item);
                self.wraps = 0;
                self.finish(phrase);
            }
        }
        true
    }

    fn read_word(&mut self) {
        self.item = Node::word(self.next, self.tree.tags[self.next]);
        self.next += 1;
        self.wraps = 0;
    }

    fn finish(&mut self, phrase: Node) {
        self.tree.constituents.push(Constituent { label: phrase.label(), start: phrase.start, end: self.next as u32 });
        self.tree.depth = phrase.height;
        self.item = phrase;
    }
}
