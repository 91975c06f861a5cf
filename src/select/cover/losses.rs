//! What a sentence loses when it is lifted out of its text, in words of a good summary, beyond its antecedents.

use crate::annotate::{Anaphor, AnaphorKind, Antecedent, Relation, SentenceView, TokenView};
use crate::text::{BlockKind, Class, Shape, WordKind};

/// Lost always: it speaks of the page ("listed below", "Figure 2"), or has no main verb, as a caption has none.
pub fn own_loss(sentence: SentenceView) -> f32 {
    let speaks_of_page = |token: TokenView| {
        let is_last = token.next().is_none_or(|next| next.word().kind == WordKind::Mark);
        let after_article = token.previous().is_some_and(|before| before.is_in(Class::ARTICLE));
        let before_number = token.next().is_some_and(|next| next.word().kind == WordKind::Number);
        // A formula or a picture was lost in the paste.
        let has_gap = token.has(Shape::SPACED) && (token.is(",") || token.is("."));
        let is_link = token.word().kind == WordKind::Address && token.word().length > 24;
        token.is_in(Class::ON_PAGE) && (is_last || after_article && !token.tag().is_noun() || before_number)
            || has_gap
            || is_link
    };
    let has_verb = sentence.tokens().any(|token| token.tag().is_finite()) || sentence.root().tag().is_verb();
    let is_listed = sentence.text.kind_of(sentence.index) == BlockKind::Item;
    let page = if sentence.tokens().filter(|token| !token.has(Shape::QUOTED)).any(speaks_of_page) { 8.0 } else { 0.0 };
    page + if has_verb || is_listed { 0.0 } else { 0.4 * sentence.words() as f32 }
}

/// Lost without the sentence after it, which takes it back: "Parents were told to… But now…".
pub fn loss_without_next(sentence: SentenceView) -> f32 {
    let text = sentence.text;
    let document = text.sentences[sentence.index].document;
    if !text.sentences.get(sentence.index + 1).is_some_and(|next| next.is_prose() && next.document == document) {
        return 0.0;
    }
    let next = text.sentence(sentence.index + 1);
    let turns = next.token(0).is_in(Class::ADVERSATIVE);
    let reverses = turns && next.tokens().any(|token| token.is_in(Class::REFUTING));
    let is_belief = |token: TokenView| {
        token.is_in(Class::BELIEVED) && (turns || token.child(Relation::ClausalComplement).is_some())
    };
    // An old belief, stated alone, says the opposite of the text.
    if reverses || sentence.tokens().any(is_belief) { 24.0 } else { 2.0 * f32::from(turns) }
}

/// Whether it points at what the sentence before it said: "that issue", "This shows", or a "they" with no noun.
pub fn points_back(sentence: SentenceView) -> bool {
    let Some(previous) = sentence.earlier_prose().next() else { return false };
    let points = |anaphor: &Anaphor| {
        let token = sentence.token(anaphor.token);
        match anaphor.kind {
            AnaphorKind::Demonstrative if token.is_in(Class::POINTER) => {
                // "This paper" and "this week" point at nothing in the text.
                let takes_up = |noun: Antecedent| previous.tokens().any(|other| other.word().stem == noun.stem);
                let is_anaphoric = !token.is("this") || anaphor.antecedent.is_some_and(takes_up);
                token.relation().is_subject() || token.relation() == Relation::Determiner && is_anaphoric
            }
            AnaphorKind::Pronoun => token.is_in(Class::PERSONAL) && anaphor.antecedent.is_none(),
            _ => false,
        }
    };
    sentence.anaphors().iter().any(points)
}
