//! Decides, from the sources' facts, which forms the lexicon holds and what each is.

use crate::sources::{Facts, Sources};
use easygist::lexicon::Readings;

/// The rarest forms that are kept, by Zipf frequency. A rarer word is C2, or a name, whether it is listed or not.
const RAREST_WORD: f32 = 2.1;
const RAREST_OTHER: f32 = 2.9;

pub struct Form<'a> {
    pub key: &'a str,
    pub facts: &'a Facts,
    /// Its lemma where it is an inflection, or else itself.
    pub lemma: &'a str,
    /// The word that a learner must know to read it, in American spelling. The forms of a family share a level.
    pub family: &'a str,
    pub readings: Readings,
    pub dictionary: bool,
    pub name: bool,
}

impl Form<'_> {
    pub fn is_kept(&self) -> bool {
        let listed = self.facts.listed.is_some() && self.facts.zipf > 0.0;
        listed || self.facts.zipf >= if self.dictionary { RAREST_WORD } else { RAREST_OTHER }
    }
}

pub fn forms(sources: &Sources) -> Vec<Form<'_>> {
    sources.forms.iter().map(|(key, facts)| form(sources, key, facts)).collect()
}

fn form<'a>(sources: &'a Sources, key: &'a str, facts: &'a Facts) -> Form<'a> {
    let lemma = lemma(sources, key, facts);
    let root = &sources.forms[lemma];
    let family = if stands_alone(key, facts, lemma, root) { key } else { lemma };
    let mostly_capital = facts.capital_uses > 9 * facts.lower_uses;
    let in_lower_case = facts.senses.common != [0; 4] || facts.senses.capitalized == 0 && facts.is_headword();
    let new_word = key.len() > 4 && facts.lower_uses > facts.capital_uses && (facts.defined || facts.lower_uses > 5);
    let dictionary = facts.listed.is_some() || in_lower_case || lemma != key || facts.function_uses > 2 || new_word;
    let name = sources.forms[family].listed.is_none_or(|level| level > 4.0)
        && if dictionary {
            mostly_capital && facts.capital_uses > 4
        } else {
            facts.capital_uses > facts.lower_uses
                || facts.lower_uses == 0 && (facts.senses.capitalized > 0 || !facts.defined)
        };
    let family =
        sources.american.get(family).filter(|&other| sources.forms.contains_key(other)).map_or(family, |other| other);
    Form { key, facts, lemma, family, readings: readings(facts, root), dictionary, name }
}

fn lemma<'a>(sources: &'a Sources, key: &'a str, facts: &'a Facts) -> &'a str {
    let uses = |lemma: &str| facts.lemmas.get(lemma).copied().unwrap_or(0);
    // The dictionaries lack the forms of "be" and of the clitics.
    let attested = facts
        .lemmas
        .keys()
        .filter(|&lemma| uses(lemma) > 20 && ["be", "have", "not", "will", "would"].contains(&lemma.as_str()));
    let candidates =
        facts.inflects.keys().chain(attested).filter(|&lemma| lemma != key && sources.forms.contains_key(lemma));
    let best = candidates.max_by_key(|&lemma| (uses(lemma), (100.0 * sources.forms[lemma].zipf) as u32));
    // "Number" is never "numb" + "er", nor "news" a plural.
    let is_never = |lemma: &str| {
        uses(lemma) == 0 && uses(key) > 5 && facts.inflects[lemma].intersects(Readings::COMPARATIVE | Readings::PLURAL)
            || uses(lemma) == 0 && facts.function_uses > 5
    };
    best.filter(|lemma| !is_never(lemma)).map_or(key, |lemma| lemma)
}

/// Whether an inflected form is mostly met as a word of its own, as "evening" and "stunning" are and "found" is not.
fn stands_alone(key: &str, facts: &Facts, lemma: &str, root: &Facts) -> bool {
    let uses = |lemma: &str| facts.lemmas.get(lemma).copied().unwrap_or(0);
    match (facts.listed, root.listed) {
        (Some(own), Some(other)) => own <= other || uses(key) >= uses(lemma),
        (Some(_), None) => true,
        _ => facts.is_headword() && uses(key) >= uses(lemma) && facts.zipf > root.zipf + 0.3,
    }
}

fn readings(facts: &Facts, root: &Facts) -> Readings {
    let parts = [Readings::NOUN, Readings::VERB, Readings::ADJECTIVE, Readings::ADVERB];
    let mostly = [Readings::MOSTLY_NOUN, Readings::MOSTLY_VERB, Readings::MOSTLY_ADJECTIVE, Readings::MOSTLY_ADVERB];
    let inflected: Readings = facts.inflects.values().copied().collect();
    let own: Readings = (0..4).filter(|&part| facts.senses.common[part] > 0).map(|part| parts[part]).collect();
    let readings = own | inflected;
    let verb_forms = Readings::PAST | Readings::PAST_PARTICIPLE | Readings::PRESENT_PARTICIPLE;
    if (readings - verb_forms).bits().count_ones() + u32::from(readings.intersects(verb_forms)) < 2 {
        return readings;
    }
    let weight = |facts: &Facts, part: usize| 2 * facts.senses.uses[part] + facts.senses.common[part];
    let mut weights = [0, 1, 2, 3].map(|part| weight(facts, part));
    for (part, forms) in [(0, Readings::PLURAL), (1, verb_forms | Readings::THIRD_PERSON)] {
        if inflected.intersects(forms) && !own.contains(parts[part]) {
            // One form has about a third of its lemma's uses.
            weights[part] = weight(root, part).div_ceil(3);
        }
    }
    let total: u32 = weights.iter().sum();
    readings | (0..4).filter(|&part| 10 * weights[part] > 7 * total).map(|part| mostly[part]).collect()
}
