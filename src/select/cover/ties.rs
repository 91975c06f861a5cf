//! What a sentence loses when it is lifted out of its text, in words of a good summary. These are the faults that are
//! too slight or too unsure to bar it.

use crate::annotate::SentenceView;
use crate::text::{Class, Corpus, Shape, Token, WordKind};

#[derive(Clone, Copy, Default)]
pub struct Ties {
    /// Lost without the sentence before it: "also", "these four", "break it".
    pub to_previous: f32,
    /// Lost without the sentence after it, which takes it back: "Parents were told to… But now…".
    pub to_next: f32,
    /// Lost always: it speaks of the page ("listed below", "read more here").
    pub to_page: f32,
}

/// A longer sentence usually holds what its pronouns stand for.
const SHORT: u32 = 16;

impl Ties {
    pub fn of(corpus: &Corpus, sentence: usize) -> Self {
        let (tokens, is_short) = (corpus.tokens_of(sentence), corpus.sentences[sentence].words < SHORT);
        let mut ties = Self::default();
        for (index, token) in tokens.iter().enumerate().filter(|(_, token)| !token.shape.contains(Shape::QUOTED)) {
            let word = corpus.word(token);
            let after_article = index > 0 && corpus.word(&tokens[index - 1]).is("the");
            let is_last = tokens.get(index + 1).is_none_or(|next| corpus.word(next).kind == WordKind::Mark);
            let is_pronoun = word.class.contains(Class::PERSONAL) || word.is("it") || word.is("its");
            if word.is("these") || word.is("this") && is_last || is_pronoun && is_short {
                ties.to_previous += 4.0;
            } else if word.is("this") || word.is("also") || word.is("too") && is_last || word.is("same") {
                ties.to_previous += 1.5;
            }
            let is_pointing =
                word.is("here") || word.is_any(&["below", "above"]) && is_last || word.is("following") && after_article;
            let is_exhibit = word.is_any(&["figure", "fig.", "table", "section"])
                && tokens.get(index + 1).is_some_and(|next| corpus.word(next).kind == WordKind::Number);
            // A formula or a picture was lost in the paste.
            let has_gap = token.shape.contains(Shape::SPACED) && (word.is(",") || word.is("."));
            if is_pointing || is_exhibit || has_gap || word.kind == WordKind::Address && word.length > 24 {
                ties.to_page = 6.0;
            }
        }
        let is_followed = corpus
            .sentences
            .get(sentence + 1)
            .is_some_and(|next| next.is_prose() && next.document == corpus.sentences[sentence].document);
        if is_followed {
            let turns =
                corpus.word(&corpus.tokens_of(sentence + 1)[0]).is_any(&["but", "however", "yet", "now", "instead"]);
            let reverses = corpus
                .words_of(sentence + 1)
                .any(|word| word.is_any(&["opposite", "wrong", "myth", "untrue", "false"]));
            let is_belief = |pair: &[Token]| {
                corpus.word(&pair[0]).is_any(&["believed", "assumed", "thought"])
                    && (turns || corpus.word(&pair[1]).is("that"))
            };
            // An old belief, stated alone, says the opposite of the text.
            ties.to_next =
                if turns && reverses || tokens.windows(2).any(is_belief) { 12.0 } else { 2.0 * f32::from(turns) };
        }
        ties
    }
}

/// What its grammar costs a sentence: one with no main clause is a caption or a label, and an order is often an advert.
pub fn grammar_loss(sentence: SentenceView) -> f32 {
    if sentence.root().is_imperative() {
        7.0
    } else if sentence.main_clause().finite_verb().is_none() && sentence.clauses().next().is_none() {
        0.4 * sentence.words() as f32
    } else {
        0.0
    }
}
