//! Trains models/key_points.bin. Each stage learns from what the stages before it say of texts that they have not seen.

mod labelled;

use anyhow::Result;
use clap::Parser;
use easygist::internals::hash::mix;
use easygist::internals::model_file::Writer;
use easygist::internals::regress::hashed::Table;
use easygist::internals::regress::network::Network;
use easygist::internals::salience::key_points::cues::Cues;
use easygist::internals::salience::key_points::dependence::{Dependence, need_features, supply_features};
use easygist::internals::salience::key_points::features::{Describer, FEATURES, OF_PARAGRAPHS};
use easygist::internals::salience::key_points::{COMMITTEE, FORMAT, Roles, STEPS};
use easygist_train::hashed::{self, Example, Settings};
use easygist_train::network::{self, Examples, Label};
use easygist_train::statistics::area_under_curve;
use easygist_train::{Data, write_model};
use labelled::Labelled;

const FOLDS: usize = 4;
/// One text in so many is shown as if it had lost its paragraph breaks.
const WITHOUT_PARAGRAPHS: usize = 7;
/// A sentence that needs another is paired with so many before it, and with the text's first few.
const RIVALS: usize = 24;

const CUES: Settings =
    Settings { fewest_texts: 8, most_features: 3000, epochs: 5, rate: 0.08, inertia: 2.0, dropout: 0.3, steps: STEPS };
const DEPENDENCE: Settings =
    Settings { fewest_texts: 4, most_features: 2500, epochs: 4, rate: 0.06, inertia: 1.0, dropout: 0.0, ..CUES };

type Described = Vec<(usize, [f32; FEATURES])>;

fn main() -> Result<()> {
    let data = Data::parse();
    let read = |records: Vec<_>| records.into_iter().map(Labelled::new).collect::<Result<Vec<_>>>();
    let (texts, tuning) = (read(data.key_points_for_training()?)?, read(data.key_points_for_tuning()?)?);
    println!("{} texts to train on, {} to tune on", texts.len(), tuning.len());
    let outside = |fold: usize| move |text: usize| text % FOLDS != fold;

    let cue_examples: Vec<Example> = texts.iter().enumerate().flat_map(cue_examples).collect();
    let fit_cues =
        |fold| hashed::fit(&cue_examples.iter().filter(|own| outside(fold)(own.text)).collect::<Vec<_>>(), &CUES);
    let tables: Vec<Table> = (0..FOLDS).map(|fold| fit_cues(fold).runnable()).collect();
    let described: Vec<Described> =
        texts.iter().enumerate().map(|(number, text)| describe(text, tables[number % FOLDS])).collect();

    let fit_network = |fold: usize, seed: usize| {
        let mut examples = Examples::default();
        for (number, (text, sentences)) in
            texts.iter().zip(&described).enumerate().filter(|&(number, _)| outside(fold)(number))
        {
            for (sentence, features) in sentences {
                let mut features = *features;
                if (number + seed).is_multiple_of(WITHOUT_PARAGRAPHS) {
                    features[OF_PARAGRAPHS].fill(0.0);
                }
                features[FEATURES - 1] = text.is_sparse.into();
                examples.push(&features, Label { targets: text.targets(*sentence), weight: 1.0, offset: 0.0 });
            }
            examples.end_list();
        }
        network::train(examples, &network::Settings { epochs: 25, decay: 0.3, dropout: 0.2, seed: seed as u64 })
    };
    let networks: Vec<Network> = (0..FOLDS).map(|fold| fit_network(fold, fold).runnable()).collect();
    let of_text = |(number, text)| {
        dependence_examples(number, text, &roles(text, &described[number], &networks[number % FOLDS..][..1]))
    };
    let examples: Vec<Example> = texts.iter().enumerate().flat_map(of_text).collect();

    let (cues, committee) = (fit_cues(FOLDS), (0..COMMITTEE).map(|seed| fit_network(FOLDS, seed)).collect::<Vec<_>>());
    let dependence = hashed::fit(&examples.iter().collect::<Vec<_>>(), &DEPENDENCE);
    let mut writer = Writer::new(FORMAT);
    cues.write(&mut writer);
    committee.iter().for_each(|network| network.write(&mut writer));
    dependence.write(&mut writer);
    let committee: Vec<Network> = committee.iter().map(network::Trained::runnable).collect();
    report(&tuning, cues.runnable(), &committee, Dependence(dependence.runnable()));
    write_model("key_points", writer.finish())
}

/// Takes up the habits of the labeller of sparse texts, and is never given outside training.
fn labeller_feature(labelled: &Labelled) -> Option<(u64, f32)> {
    labelled.is_sparse.then_some((mix(99, 1), 1.0))
}

fn cue_examples((number, labelled): (usize, &Labelled)) -> Vec<Example> {
    let cues = Cues::new(&labelled.text);
    let example = |sentence: usize| {
        let (mut features, scale) = (Vec::from_iter(labeller_feature(labelled)), cues.wording_scale(sentence));
        cues.wording(sentence, |feature| features.push((feature, scale)));
        cues.frame(sentence, |feature| features.push((feature, 1.0)));
        let mut targets = labelled.targets(sentence).map(Some);
        // Nobody asked whether filler can be followed.
        targets[3] = targets[3].filter(|_| !labelled.is_filler(sentence));
        Example { features, targets, text: number }
    };
    labelled.text.prose().map(example).collect()
}

fn describe(labelled: &Labelled, cues: Table) -> Described {
    let mut describer = Describer::new(&labelled.text, &labelled.vectors, cues);
    labelled
        .coverage
        .iter()
        .map(|&(sentence, ref features, logits)| (sentence, describer.describe(sentence, features, logits)))
        .collect()
}

fn roles(labelled: &Labelled, described: &Described, committee: &[Network]) -> Vec<Roles> {
    let mut roles = vec![Roles::default(); labelled.text.sentences.len()];
    described
        .iter()
        .for_each(|(sentence, features)| roles[*sentence] = Roles::from(Network::vote(committee, features)));
    roles
}

/// Each sentence that is not filler, with what it needs and with the earlier sentences that might supply it.
fn pairs(labelled: &Labelled) -> impl Iterator<Item = (usize, &[usize], Vec<usize>)> {
    let prose: Vec<usize> = labelled.text.prose().collect();
    labelled.text.prose().enumerate().filter(|&(_, sentence)| !labelled.is_filler(sentence)).map(
        move |(place, sentence)| {
            let needs = labelled.needs(sentence);
            let earlier = (0..place).filter(|&other| !needs.is_empty() && (other < 3 || other + RIVALS >= place));
            (sentence, needs, earlier.map(|other| prose[other]).collect())
        },
    )
}

type Emit<'a> = &'a mut dyn FnMut(u64);

fn dependence_examples(number: usize, labelled: &Labelled, roles: &[Roles]) -> Vec<Example> {
    let (text, mut examples) = (&labelled.text, Vec::new());
    let mut add = |output: usize, holds: bool, features: &dyn Fn(Emit)| {
        let mut example = Example { text: number, ..Example::default() };
        features(&mut |feature| example.features.push((feature, 1.0)));
        example.features.extend(labeller_feature(labelled));
        example.targets[output] = Some(holds.into());
        examples.push(example);
    };
    for (sentence, needs, earlier) in pairs(labelled) {
        add(0, !needs.is_empty(), &|emit| need_features(text.sentence(sentence), roles, &labelled.stem_chances, emit));
        for other in earlier {
            add(1, needs.contains(&other), &|emit| {
                supply_features(text.sentence(sentence), text.sentence(other), roles, emit)
            });
        }
    }
    examples
}

fn report(texts: &[Labelled], cues: Table, committee: &[Network], dependence: Dependence) {
    let (mut scored, mut first_is_main) = ([const { Vec::new() }; 6], 0);
    for labelled in texts {
        let (text, roles) = (&labelled.text, roles(labelled, &describe(labelled, cues), committee));
        for sentence in text.prose() {
            let Roles { main, point, filler, .. } = roles[sentence];
            for ((scored, chance), target) in
                scored.iter_mut().zip([main, point, filler]).zip(labelled.targets(sentence))
            {
                scored.push((chance, target > 0.0));
            }
        }
        let best = text.prose().max_by(|&a, &b| roles[a].main.total_cmp(&roles[b].main));
        first_is_main += usize::from(best.is_some_and(|best| labelled.targets(best)[0] > 0.0));
        for (sentence, needs, earlier) in pairs(labelled) {
            scored[3].push((roles[sentence].dependent, !needs.is_empty()));
            scored[4]
                .push((dependence.need(text.sentence(sentence), &roles, &labelled.stem_chances), !needs.is_empty()));
            let supply = |other| {
                (dependence.supply(text.sentence(sentence), text.sentence(other), &roles), needs.contains(&other))
            };
            scored[5].extend(earlier.into_iter().map(supply));
        }
    }
    let [main, point, filler, guess, need, supply] = scored.map(area_under_curve);
    println!("area under the ROC curve: main point {main:.3}, key point {point:.3}, filler {filler:.3}");
    println!("  need {need:.3} ({guess:.3} without anaphors), antecedent {supply:.3}");
    println!("the likeliest sentence states the main point in {first_is_main} of {} texts", texts.len());
}
