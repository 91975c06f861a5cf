//! Whether a sentence can stand in a summary, and which of its neighbours it needs there.

use crate::annotate::SentenceView;
use crate::text::{Class, Shape, Token, WordKind};

pub const FEWEST_WORDS: u32 = 5;
const MOST_WORDS: u32 = 80;

#[derive(Clone, Copy, Debug, Default)]
pub struct Form {
    /// Finished: no fragment, question, aside or lead-in to a list.
    pub is_statement: bool,
    pub has_usual_length: bool,
    /// It opens with an anaphor ("He", "But", "These"), or starts inside a quotation.
    pub needs_previous: bool,
    /// It ends inside a quotation.
    pub needs_next: bool,
}

/// How well a sentence stands alone. A summary lowers its standard in this order, and only if it falls short.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Fitness {
    Good,
    OddLength,
    Dependent,
    Fragment,
}

impl Form {
    pub fn of(view: SentenceView) -> Self {
        let (corpus, sentence) = (view.text, view.index);
        let tokens = corpus.tokens_of(sentence);
        let (first, last) = (&tokens[0], &tokens[tokens.len() - 1]);
        let ending = corpus.words_of(sentence).rfind(|word| !word.class.contains(Class::CLOSER));
        let is_finished =
            ending.is_some_and(|word| word.is(".") || word.is("!") || word.class.contains(Class::ABBREVIATION));
        let opener = corpus.word(first);
        let starts_well = match opener.kind {
            WordKind::Mark => opener.is("“") || opener.is("$"),
            WordKind::Word => {
                // Some people type no capitals at all.
                let document_start = corpus.sources[corpus.sentences[sentence].document as usize].sentences.start;
                let has_capital = |token: &Token| token.shape.intersects(Shape::CAPITAL | Shape::INNER_CAPITAL);
                has_capital(first) || !corpus.tokens_of(document_start as usize).iter().take(40).any(has_capital)
            }
            _ => true,
        };
        Self {
            is_statement: is_finished && starts_well,
            has_usual_length: (FEWEST_WORDS..=MOST_WORDS).contains(&corpus.sentences[sentence].words),
            needs_previous: first.shape.contains(Shape::QUOTED) && !opener.is("“")
                || view.is_bare_quotation()
                || view.opens_with_anaphor(),
            needs_next: last.shape.contains(Shape::QUOTED)
                && !tokens.iter().rev().take(3).any(|token| corpus.word(token).is("”")),
        }
    }

    pub fn fitness(self) -> Fitness {
        match self {
            Self { is_statement: false, .. } => Fitness::Fragment,
            Self { needs_previous: true, .. } | Self { needs_next: true, .. } => Fitness::Dependent,
            Self { has_usual_length: false, .. } => Fitness::OddLength,
            _ => Fitness::Good,
        }
    }
}
