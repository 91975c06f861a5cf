//! An easier noun, in the hard one's number.

use super::Swap;
use super::frames::{is_in, may_be_selected, nominal_takes};
use crate::annotate::{Relation, inflect};
use crate::lexicon::Level;

/// The easy nouns that have no plural and no "a", and those that may go with or without.
const UNCOUNTED: &str = "advice,alcohol,anger,blood,chaos,clothing,corn,courage,darkness,dirt,fame,farming,flu,\
    happiness,hate,help,importance,information,intelligence,kindness,knowledge,permission,praise,respect,sadness,\
    shame,sleep,spying,staff,support,sweat,trouble,understanding,wealth,wood,work,peace,trade,approval,beauty";
const EITHER: &str = "agreement,beer,behavior,change,charm,comfort,competition,confusion,control,danger,death,\
    dislike,doubt,energy,failure,fate,fear,food,force,freedom,history,illness,improvement,influence,joy,life,love,\
    medicine,oil,pleasure,poison,pressure,regret,silence,skill,speed,surprise,talent,treatment,use,video,worry,\
    action,part";

pub fn wording(Swap { old, head, easier, has_preposition, is_inflected }: Swap) -> Option<String> {
    let (before, next) = (old.first()?.previous(), old.last()?.next()?);
    let (nominal, rest) = easier.split_at(easier.find(" of ").unwrap_or(easier.len()));
    let (modifiers, lemma) = nominal.split_at(nominal.rfind(' ').map_or(0, |space| space + 1));
    // Two nouns together are often one term.
    let is_compound = head.relation() == Relation::Compound
        || next.tag().is_noun()
        || before.is_some_and(|before| before.tag().is_noun());
    let keeps_complement = has_preposition
        || !may_be_selected(next)
        || next.is_among("of in who which") && rest.is_empty()
        || nominal_takes(easier, next)
        || rest.is_empty() && nominal_takes(lemma, next);
    // "A small large rock".
    let clashes = !modifiers.is_empty() && before.is_some_and(|before| before.tag().is_adjective());
    // Two that "and" joins may be a set phrase, as may one that a rare adjective goes with: "ulterior motives".
    let is_set_phrase = next.is_among("and or")
        || before.is_some_and(|before| {
            before.is_among("and or")
                || before.tag().is_adjective() && before.category().difficulty().map(Level::nearest) > Some(Level::B2)
        });
    let is_formed = head.tag().is_common_noun() && head.tag().is_plural() == is_inflected;
    // A hard noun may go without an article where its easier one cannot: "from hiatus", "from break".
    let is_bare = !head.tag().is_plural()
        && !head
            .children()
            .any(|child| matches!(child.relation(), Relation::Determiner | Relation::Possessor | Relation::Number));
    let is_counted = head.tag().is_plural() || head.child(Relation::Determiner).is_some_and(|own| own.is_among("a an"));
    let fits_article = if is_in(UNCOUNTED, lemma) { !is_counted } else { !is_bare || is_in(EITHER, lemma) };
    if !fits_article || is_compound || is_set_phrase || !keeps_complement || clashes || !is_formed {
        return None;
    }
    Some([modifiers, &inflect(head.sentence.text.vocabulary.lexicon, lemma, head.tag())?, rest].concat())
}
