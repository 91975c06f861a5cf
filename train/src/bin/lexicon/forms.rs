//! Decides, from the sources' facts, which forms the lexicon holds and what each is.

use crate::sources::{Facts, Sources};
use easygist::internals::lexicon::Readings;

/// The rarest forms that are kept, by Zipf frequency. A rarer word is C2, or a name, whether it is listed or not.
const RAREST_WORD: f32 = 2.1;
const RAREST_OTHER: f32 = 2.9;

/// Forms that no dictionary ties to the word that a learner knows them by.
const FUSED: [(&str, &str); 6] = [
    ("gotten", "get"),
    ("cannot", "can"),
    ("gonna", "go"),
    ("wanna", "want"),
    ("gotta", "get"),
    ("yourselves", "yourself"),
];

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
        // No rule finds "forsake" from "forsook" later.
        let irregular = !self.key.starts_with(self.lemma.trim_end_matches(['e', 'y'])) && self.facts.zipf > 0.0;
        listed || irregular || self.facts.zipf >= if self.dictionary { RAREST_WORD } else { RAREST_OTHER }
    }
}

pub fn forms(sources: &Sources) -> Vec<Form<'_>> {
    sources.forms.iter().map(|(key, facts)| form(sources, key, facts)).collect()
}

fn form<'a>(sources: &'a Sources, key: &'a str, facts: &'a Facts) -> Form<'a> {
    let lemma = lemma(sources, key, facts);
    let root = &sources.forms[lemma];
    let fused = FUSED.iter().find(|(form, _)| *form == key).map(|(_, family)| *family);
    let family = fused.unwrap_or(if stands_alone(key, facts, lemma, root) { key } else { lemma });
    let mostly_capital = facts.capital_uses > 9 * facts.lower_uses;
    let in_lower_case = facts.senses.common != [0; 4] || facts.senses.capitalized == 0 && facts.is_headword();
    let new_word = key.len() > 4 && facts.lower_uses > facts.capital_uses && (facts.defined || facts.lower_uses > 5);
    let dictionary = facts.listed.is_some() || in_lower_case || lemma != key || facts.function_uses > 2 || new_word;
    let name = sources.forms[family].listed.is_none_or(|level| level > 4.0)
        && if dictionary {
            mostly_capital && facts.capital_uses > if facts.senses.capitalized > 0 { 1 } else { 4 }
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
    // The dictionaries lack the clitics and some forms of "be".
    let is_auxiliary = |lemma: &str| ["be", "have", "not", "will", "would"].contains(&lemma);
    let attested = facts.lemmas.keys().filter(|&lemma| uses(lemma) > 10 && is_auxiliary(lemma));
    let candidates =
        facts.inflects.keys().chain(attested).filter(|&lemma| lemma != key && sources.forms.contains_key(lemma));
    // "Leaves" keeps "leaf", since "leave" can be had by rule.
    let is_irregular = |lemma: &str| key.ends_with("ves") && !key.starts_with(lemma);
    let best =
        candidates.max_by_key(|&lemma| (is_irregular(lemma), uses(lemma), (100.0 * sources.forms[lemma].zipf) as u32));
    // "Number" is never "numb" and an ending, nor "news" or "physics" a plural.
    let only_seems = |lemma: &str| {
        let seems = |reading| facts.inflects.get(lemma).is_some_and(|readings| readings.intersects(reading));
        let is_noun = facts.senses.common[0] > 0 && facts.zipf > sources.forms[lemma].zipf + 0.5;
        let is_unattested = uses(lemma) == 0 && uses(key) > 5;
        is_noun && key.ends_with('s')
            || is_unattested && (seems(Readings::COMPARATIVE | Readings::PLURAL) || facts.function_uses > 5)
    };
    best.filter(|lemma| !only_seems(lemma)).map_or(key, |lemma| lemma)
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
