//! Fits the model of whether a suspect is a conflict, and sets where it speaks.

use crate::cases::{Case, Labels};
use crate::spoil::{Wrong, spoil};
use anyhow::Result;
use easygist::internals::Inspect;
use easygist::internals::annotate::Annotated;
use easygist::internals::check::conflicts::{FEATURES, RULES, Suspect, suspects};
use easygist::internals::check::model::ConflictScale;
use easygist::internals::check::{Draft, Pair};
use easygist::internals::decompose::SourceIndex;
use easygist::{Analysis, ConflictKind, Dictionary};
use easygist_train::Data;
use easygist_train::linear::{dot, logistic};
use rand::SeedableRng;
use rand::rngs::Xoshiro256PlusPlus;

const RIDGE: f64 = 1.5;
/// What a sentence counts for that was made wrong by rule, and one from an abstract of news, beside a learner's.
const SPOILT: f32 = 0.15;
const ABSTRACT: f32 = 0.1;
/// Of the right sentences and of the learners' whole summaries that are labelled, at most these shares are flagged.
const FALSE_ALARMS: [f32; 2] = [0.032, 0.08];

struct Source<'a> {
    text: &'a Annotated,
    index: &'a SourceIndex,
    dictionary: &'a Dictionary,
}

impl<'a> Source<'a> {
    fn of(case: &'a Case, dictionary: &'a Dictionary) -> Self {
        Self { text: case.source.text(), index: &case.source.tracing.index, dictionary }
    }

    fn suspects(&self, summary: &str) -> Result<Vec<Suspect>> {
        Ok(suspects(&Pair::new(self.text, self.index, &Draft::read(summary, self.text)?, Some(self.dictionary))))
    }
}

#[derive(Default)]
struct Examples {
    /// The suspects of one place, whether it is wrong, and its weight.
    places: Vec<(Vec<Suspect>, bool, f32)>,
}

impl Examples {
    fn add_labelled(&mut self, source: &Source, labels: &Labels) -> Result<()> {
        self.add_true(source, &labels.right, 1.0)?;
        self.add_true(source, &labels.learner, 1.0)?;
        self.add_wrong(source, &labelled_wrong(labels)?, 1.0)
    }

    fn add_true(&mut self, source: &Source, summary: &str, weight: f32) -> Result<()> {
        let suspects = source.suspects(summary)?;
        let places = suspects.chunk_by(|a, b| a.conflict.start == b.conflict.start);
        self.places.extend(places.map(|suspects| (suspects.to_vec(), false, weight)));
        Ok(())
    }

    /// The check speaks for a place if its likeliest suspect is likely enough, so only that one is learned from.
    fn rows(&self, weights: &[f32]) -> Vec<([f32; FEATURES], bool, f32)> {
        let row = |(suspects, is_wrong, weight): &(Vec<_>, _, _)| {
            Some((likeliest(suspects, weights)?.features, *is_wrong, *weight))
        };
        self.places.iter().filter_map(row).collect()
    }

    fn add_spoilt(
        &mut self,
        source: &Source,
        summary: &str,
        weight: f32,
        random: &mut Xoshiro256PlusPlus,
    ) -> Result<()> {
        for sentence in Draft::read(summary, source.text)?.text.views() {
            for wrong in spoil(sentence, source.text, random) {
                self.add_wrong(
                    source,
                    &wrong,
                    weight * if wrong.kind == ConflictKind::Negation { SPOILT / 3.0 } else { SPOILT },
                )?;
            }
        }
        Ok(())
    }

    fn add_wrong(&mut self, source: &Source, wrong: &Wrong, weight: f32) -> Result<()> {
        let is_turn = |kind| matches!(kind, ConflictKind::Negation | ConflictKind::Opposite);
        let is_the_change = |Suspect { conflict, .. }: &Suspect| {
            let theirs = &source.text.sources[0].text[conflict.source.start as usize..conflict.source.end as usize];
            (conflict.kind == wrong.kind || is_turn(conflict.kind) && is_turn(wrong.kind))
                && conflict.start as usize <= wrong.place.end
                && conflict.end as usize >= wrong.place.start
                && wrong.original.as_ref().is_none_or(|original| theirs.contains(original))
        };
        self.places.push((source.suspects(&wrong.text)?.into_iter().filter(is_the_change).collect(), true, weight));
        Ok(())
    }
}

fn labelled_wrong(Labels { right, wrong, change, .. }: &Labels) -> Result<Wrong> {
    let start = right.bytes().zip(wrong.bytes()).take_while(|(one, other)| one == other).count();
    let end = right.bytes().rev().zip(wrong.bytes().rev()).take_while(|(one, other)| one == other).count();
    let (kind, changed) = match change.as_str() {
        "number" => (ConflictKind::Number, start..wrong.len() - end),
        "name" => (ConflictKind::Name, start..wrong.len() - end),
        "opposite" => (ConflictKind::Opposite, start..wrong.len() - end),
        // A "not" that was dropped leaves no word of its own to point at.
        "negation" => (ConflictKind::Negation, 0..wrong.len()),
        _ => anyhow::bail!("no change is called {change}"),
    };
    Ok(Wrong { text: wrong.clone(), kind, place: changed, original: None })
}

fn likeliest<'a>(suspects: &'a [Suspect], weights: &[f32]) -> Option<&'a Suspect> {
    suspects.iter().max_by(|a, b| dot(&a.features, weights).total_cmp(&dot(&b.features, weights)))
}

pub fn fit(data: &Data, training: &[&Case], tuning: &[&Case], dictionary: &Dictionary) -> Result<ConflictScale> {
    let (mut examples, random) = (Examples::default(), &mut Xoshiro256PlusPlus::seed_from_u64(1));
    for case in training {
        let (source, labels) = (Source::of(case, dictionary), &case.labels);
        examples.add_labelled(&source, labels)?;
        examples.add_spoilt(&source, &format!("{} {}", labels.right, labels.learner), 1.0, random)?;
    }
    for record in data.summaries("duc2001-single-train")? {
        let analysis = Analysis::new(record.input())?;
        let source = Source { text: analysis.text(), index: &SourceIndex::new(analysis.text()), dictionary };
        for reference in &record.references {
            examples.add_true(&source, reference, ABSTRACT)?;
            examples.add_spoilt(&source, reference, ABSTRACT, random)?;
        }
    }
    let mut weights = (0..4).fold([1.0; FEATURES], |weights, _| logistic(&examples.rows(&weights), RIDGE));

    // Made-up faults say nothing of how often each rule is right, so its bias is tuned on labelled sentences alone.
    let mut labelled = Examples::default();
    for case in training.iter().chain(tuning) {
        labelled.add_labelled(&Source::of(case, dictionary), &case.labels)?;
    }
    let by_rule = |(features, is_wrong, weight): ([f32; FEATURES], _, _)| {
        let [a, b, c, d, e] = RULES.map(|rule| features[rule]);
        ([dot(&features, &weights), a, b, c, d, e], is_wrong, weight)
    };
    let [slope, biases @ ..] = logistic(&labelled.rows(&weights).into_iter().map(by_rule).collect::<Vec<_>>(), RIDGE);
    weights = weights.map(|weight| slope * weight);
    RULES.into_iter().zip(biases).for_each(|(rule, bias)| weights[rule] += bias);

    let mut flagged_above = f32::MIN;
    for (is_whole, share) in [false, true].into_iter().zip(FALSE_ALARMS) {
        let mut odds = Vec::new();
        for case in training.iter().chain(tuning) {
            let suspects = Source::of(case, dictionary).suspects(if is_whole {
                &case.labels.learner
            } else {
                &case.labels.right
            })?;
            odds.push(likeliest(&suspects, &weights).map_or(f32::MIN, |suspect| dot(&suspect.features, &weights)));
        }
        odds.sort_by(|a, b| b.total_cmp(a));
        flagged_above = flagged_above.max(odds[(share * odds.len() as f32) as usize]);
    }
    Ok(ConflictScale { weights, flagged_above })
}
