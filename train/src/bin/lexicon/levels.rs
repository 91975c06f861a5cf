//! Learns a difficulty for every word family.
//!
//! A ridge regression predicts how complex learners rated a word. Its ranking is put on the CEFR scale by matching its
//! quantiles with those of the graded lists, and a listed word is then drawn towards its listed level.

use crate::forms::Form;
use crate::sources::{Facts, Sources};
use crate::wordnet::FIELDS;
use anyhow::Result;
use easygist::internals::lexicon::Entry;
use easygist_train::Data;
use easygist_train::linear::{LeastSquares, dot};
use easygist_train::statistics::pearson;
use serde::Deserialize;
use std::collections::BTreeMap;

// These were tuned on the training and development parts of CWI 2018.
/// The shares of a word's own rating and of its listed level, where it has them.
const RATING_SHARE: f32 = 0.5;
const LIST_SHARE: f32 = 0.35;

/// Words were rated one by one, where length stands out. In a text, readers stumble more over rarity.
const RARITY_WEIGHT: f32 = 0.8;
/// Where one level gives way to the next in the end. The first two are wide, to spare beginners false alarms.
const BORDERS: [f32; 5] = [1.75, 2.8, 3.5, 4.5, 5.5];

/// What the forms and spellings of one word add up to.
#[derive(Default)]
struct Family {
    facts: Facts,
    ratings: Vec<f32>,
}

impl Family {
    fn add(&mut self, form: &Form, is_head: bool) {
        let (sum, facts) = (&mut self.facts, form.facts);
        sum.zipf = crate::add_zipf(sum.zipf, facts.zipf);
        sum.lower_uses += facts.lower_uses;
        sum.capital_uses += facts.capital_uses;
        if is_head {
            sum.listed = [sum.listed, facts.listed].into_iter().flatten().reduce(f32::min);
            sum.exams = std::array::from_fn(|exam| sum.exams[exam] || facts.exams[exam]);
            sum.stars = sum.stars.max(facts.stars);
            sum.oxford_3000 |= facts.oxford_3000;
            sum.ranks = [0, 1].map(|corpus| {
                [sum.ranks[corpus], facts.ranks[corpus]].into_iter().filter(|&rank| rank > 0).min().unwrap_or(0)
            });
            if form.key == form.family {
                sum.senses = facts.senses.clone();
            }
        }
    }

    /// Its frequency, less what an unlisted word such as "wan" or "rue" owes to names.
    fn zipf_as_word(&self) -> f32 {
        let Facts { zipf, lower_uses, capital_uses, listed, .. } = self.facts;
        let share = (lower_uses + 3) as f32 / (lower_uses + capital_uses + 3) as f32;
        if listed.is_some() { zipf } else { zipf + libm::log10f(share).max(-1.0) }
    }

    fn rating(&self) -> Option<f32> {
        (!self.ratings.is_empty()).then(|| self.ratings.iter().sum::<f32>() / self.ratings.len() as f32)
    }
}

pub struct Grade {
    /// From 1 (A1) to 6 (C2).
    pub difficulty: f32,
    pub cet4: bool,
    pub features: Vec<f32>,
    listed: Option<f32>,
    /// Its difficulty before any correction.
    first: f32,
}

/// By family.
pub type Grades<'a> = BTreeMap<&'a str, Grade>;

pub fn learn<'a>(data: &Data, sources: &Sources, forms: &[Form<'a>]) -> Result<Grades<'a>> {
    #[derive(Deserialize)]
    struct Rated {
        word: String,
        complexity: f32,
    }
    let rated: BTreeMap<_, _> =
        data.table::<Rated>("words/maddela-xu")?.into_iter().map(|row| (row.word, row.complexity)).collect();
    let mut families = BTreeMap::<&str, Family>::new();
    for form in forms {
        let family = families.entry(form.family).or_default();
        family.add(
            form,
            form.key == form.family || sources.american.get(form.key).is_some_and(|other| other == form.family),
        );
        family.ratings.extend(rated.get(form.key).filter(|_| form.dictionary));
    }
    let row = |word: &str| features(word, &families);
    let examples: Vec<_> = families.iter().filter_map(|(word, family)| Some((row(word), family.rating()?))).collect();
    let fit = |used: &dyn Fn(usize) -> bool| {
        let mut problem = LeastSquares::new(examples[0].0.len());
        examples
            .iter()
            .enumerate()
            .filter(|&(index, _)| used(index))
            .for_each(|(_, (row, rating))| problem.add(row, *rating, 1.0));
        problem.solve(5.0, |_| false)
    };
    let trial = fit(&|index| index % 10 != 0);
    let (predicted, rated): (Vec<f32>, Vec<f32>) =
        examples.iter().step_by(10).map(|(row, rating)| (dot(row, &trial), *rating)).unzip();
    println!("word complexity: r = {:.3} on {} held-out words", pearson(&predicted, &rated), rated.len());

    let weights = fit(&|_| true);
    let complexity = |word: &str, family: &Family| {
        let predicted = dot(&row(word), &weights);
        family.rating().map_or(predicted, |rating| predicted + RATING_SHARE * (rating - predicted))
            - RARITY_WEIGHT * family.zipf_as_word()
    };
    let scale = Scale::new(
        [1.5, 2.5, 3.5, 4.5, 5.5],
        families
            .iter()
            .filter_map(|(word, family)| family.facts.listed.map(|level| (complexity(word, family), level)))
            .collect(),
    );
    let grade = |word: &str, family: &Family| {
        let learned = scale.difficulty(complexity(word, family));
        let listed = family.facts.listed.unwrap_or(learned.max(least_if_unlisted(&family.facts)));
        let difficulty = (learned + LIST_SHARE * (listed - learned)).clamp(1.0, Entry::HARDEST);
        let cet4 = family.facts.exams[..3].contains(&true);
        Grade { difficulty, cet4, features: row(word), listed: family.facts.listed, first: difficulty }
    };
    let kept = forms.iter().filter(|form| form.is_kept());
    Ok(kept.map(|form| (form.family, grade(form.family, &families[form.family]))).collect())
}

/// After corrections, gives each level its share of the listed words again, and applies the rules that admit none.
pub fn settle(sources: &Sources, forms: &[&Form], grades: &mut Grades) {
    let scale = Scale::new(
        BORDERS,
        grades.values().filter(|grade| grade.listed.is_some()).map(|grade| (grade.difficulty, grade.first)).collect(),
    );
    for (word, grade) in grades.iter_mut() {
        let learned = scale.difficulty(grade.difficulty);
        // A listed word ends at most one level from where the list has it.
        let bounded = grade.listed.map_or(learned, |listed| learned.clamp(listed - 1.375, listed + 1.375));
        grade.difficulty = if is_number(word) || grade.first == 1.0 { 1.0 } else { bounded };
    }
    // Whoever knows "bury" can read "buried", though it is a word of its own too.
    for form in forms.iter().filter(|form| form.lemma != form.key && form.facts.listed.is_none()) {
        let root = sources.american.get(form.lemma).map_or(form.lemma, |other| other);
        if let Some(&Grade { difficulty, cet4, .. }) = grades.get(root).filter(|_| form.family == form.key) {
            let Some(own) = grades.get_mut(form.family) else { continue };
            (own.difficulty, own.cet4) = (own.difficulty.min(difficulty), own.cet4 || cet4);
        }
    }
}

/// The complexities at which one level gives way to the next, so that each level keeps its share of the listed words.
struct Scale([f32; 5]);

impl Scale {
    fn new(borders: [f32; 5], mut listed: Vec<(f32, f32)>) -> Self {
        listed.sort_by(|a, b| a.0.total_cmp(&b.0));
        Self(borders.map(|limit| listed[listed.iter().filter(|word| word.1 < limit).count()].0))
    }

    fn difficulty(&self, complexity: f32) -> f32 {
        let step = self.0[1..4].iter().filter(|&&limit| limit < complexity).count();
        1.5 + step as f32 + (complexity - self.0[step]) / (self.0[step + 1] - self.0[step])
    }
}

/// CEFR-J aims to hold every word up to B2, so one that it lacks is probably harder, unless a school list has it.
fn least_if_unlisted(facts: &Facts) -> f32 {
    match facts.exams {
        [true, ..] => 1.0,
        [_, true, ..] => 3.0,
        _ if facts.oxford_3000 => 3.0,
        _ => 4.5,
    }
}

/// Numbers are never hard, spelled out or not.
fn is_number(word: &str) -> bool {
    const NUMBERS: &str = "zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen \
        fifteen sixteen seventeen eighteen nineteen twenty thirty forty fifty sixty seventy eighty ninety hundred \
        thousand million billion trillion first second third fifth eighth ninth twelfth";
    let cardinal = word.strip_suffix("ieth").map(|tens| format!("{tens}y"));
    let spellings = [Some(word), word.strip_suffix("th"), cardinal.as_deref()];
    NUMBERS.split(' ').any(|number| spellings.contains(&Some(number)))
}

/// The commonest word from which this one is plainly built: "happy" for "unhappy" and "happiness".
fn root<'a>(word: &str, families: &'a BTreeMap<&str, Family>) -> Option<&'a Facts> {
    let prefixes = ["un", "re", "non", "dis", "in", "im", "over", "under", "mis", "pre", "anti", "co", "sub", "super"];
    let suffixes = [
        "ly", "ness", "er", "or", "ful", "less", "ment", "able", "ion", "ation", "al", "ity", "ist", "ish", "y", "ed",
        "ing", "s", "ive",
    ];
    let unprefixed = prefixes.iter().filter_map(|prefix| word.strip_prefix(prefix)).map(str::to_owned);
    let unsuffixed = suffixes.iter().filter_map(|suffix| word.strip_suffix(suffix)).flat_map(|root| {
        [
            root.to_owned(),
            format!("{root}e"),
            root.strip_suffix('i').map_or_else(String::new, |root| format!("{root}y")),
        ]
    });
    let known = |root: &str| {
        families.get(root).map(|family| &family.facts).filter(|facts| root.len() > 3 && facts.is_headword())
    };
    // A compound is as hard as its rarer half.
    let halves = (4..word.len()).filter_map(|at| {
        let (first, second) = (known(word.get(..at)?)?, known(&word[at..])?);
        Some(if first.zipf < second.zipf { first } else { second })
    });
    unprefixed
        .chain(unsuffixed)
        .filter(|root| root != word)
        .filter_map(|root| known(&root))
        .chain(halves)
        .max_by(|a, b| a.zipf.total_cmp(&b.zipf))
}

fn features(word: &str, families: &BTreeMap<&str, Family>) -> Vec<f32> {
    let facts = &families[word].facts;
    let log = |count: u32| libm::log10f(1.0 + count as f32);
    let flag = |value: bool| f32::from(u8::from(value));
    let ramps = |value: f32, from: f32, step: f32, count: u8| {
        (0..count).map(move |ramp| ((value - from) / step - f32::from(ramp)).clamp(0.0, 1.0))
    };
    let syllables = word.split(|letter| !"aeiouy".contains(letter)).filter(|vowels| !vowels.is_empty()).count();
    let root = root(word, families);
    let mut row = vec![1.0, flag(facts.oxford_3000), flag(root.is_some()), flag(facts.is_headword())];
    row.extend(ramps(facts.zipf, 2.0, 0.5, 8));
    row.extend(ramps(word.len() as f32, 3.0, 2.0, 5));
    row.extend(ramps(syllables as f32, 1.0, 1.0, 4));
    row.extend(ramps(f32::from(facts.stars), 0.0, 1.0, 5));
    row.extend((1..=6u8).map(|level| flag(facts.listed == Some(level.into()))));
    row.extend(facts.exams.map(flag));
    for rank in facts.ranks {
        row.push(flag(rank == 0));
        row.extend(ramps(log(rank), 2.5, 0.5, 4));
    }
    // A word that is commoner in an encyclopedia than elsewhere is formal; one with capitals owes its count to a name.
    row.extend([log(facts.lower_uses), log(facts.capital_uses)]);
    row.extend(facts.senses.common.map(log));
    row.extend(facts.senses.uses.map(log));
    let senses: f32 = facts.senses.fields.values().sum();
    row.extend((0..FIELDS).map(|field| facts.senses.fields.get(&field).map_or(0.0, |weight| weight / senses)));
    let (root_zipf, root_level) = root.map_or((0.0, None), |root| (root.zipf, root.listed));
    row.extend(ramps(root_zipf - facts.zipf, 0.0, 0.5, 4));
    row.extend(ramps(root_zipf, 3.0, 1.0, 3));
    row.extend((1..=4u8).map(|level| flag(root_level == Some(level.into()))));
    row.extend(
        ["ion", "ity", "ous", "ive", "ate", "ent", "ance", "ence", "al", "ic", "ly", "er", "ing", "ed", "ize"]
            .map(|suffix| flag(word.ends_with(suffix))),
    );
    row
}
