//! Tracing a written summary back to its source.
#![cfg(not(target_arch = "wasm32"))]

use easygist::Operation::{self, *};
use easygist::internals::Inspect;
use easygist::{Analysis, Decomposition, ErrorCode};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use rand::rngs::Xoshiro256PlusPlus;
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};

const ARTICLE: &str = "The island of Skerrow opened its first wind farm on Friday. \
    The six turbines supply about 1,200 homes along the coast. \
    Storms have cut the cable to the mainland five times since 2015.\n\n\
    Crews from the North Atlantic Energy Company spent two summers raising the towers. \
    The blades stop by themselves when the wind is too strong. \
    Some fishermen fear that the turbines will frighten the seabirds away. \
    The council has promised to count the birds for ten years. It is what it is.";

fn decompose(source: &str, summary: &str) -> Decomposition {
    Analysis::new(vec![source.into()]).unwrap().decompose(summary).unwrap()
}

fn operations(summary: &str) -> Vec<Vec<Operation>> {
    decompose(ARTICLE, summary).sentences.into_iter().map(|sentence| sentence.operations).collect()
}

/// The summary's phrases: `[copied]`, `(shared)`, and the writer's own words bare.
fn marked(summary: &str) -> String {
    let phrases = decompose(ARTICLE, summary).sentences.into_iter().flat_map(|sentence| sentence.phrases);
    let show = |phrase: easygist::Phrase| {
        let text = &summary[phrase.start as usize..phrase.end as usize];
        match (phrase.copied, phrase.source) {
            (true, _) => format!("[{text}]"),
            (false, Some(_)) => format!("({text})"),
            (false, None) => text.to_owned(),
        }
    };
    phrases.map(show).collect::<Vec<_>>().join(" ")
}

#[test]
fn each_operation_is_named() {
    assert_eq!(operations("The blades stop by themselves when the wind is too strong."), [[Copy]]);
    assert_eq!(operations("Skerrow opened its first wind farm."), [[Reduction]]);
    assert_eq!(
        operations("The six turbines supply 1,200 homes, but some fishermen fear for the seabirds."),
        [[Combination]]
    );
    assert_eq!(operations("When the wind is too strong, the blades stop by themselves."), [[Transformation]]);
    assert_eq!(operations("Since 2015, storms have cut the cable."), [[Reduction, Transformation]]);
    let backwards = "The council has promised to count the birds. Storms have cut the cable to the mainland.";
    assert_eq!(operations(backwards), [vec![Reduction], vec![Reduction, Reordering]]);
    assert_eq!(operations("People there can now make their own power, whatever the weather does."), [[]]);
}

#[test]
fn a_verbatim_run_is_copied_and_points_at_its_source() {
    let summary = "Sadly, storms have cut the cable to the mainland, which annoys everyone.";
    assert_eq!(marked(summary), "Sadly [storms have cut the cable to the mainland] which annoys everyone");
    let traced = decompose(ARTICLE, summary);
    let source = traced.sentences[0].phrases[1].source.unwrap();
    assert_eq!(&ARTICLE[source.start as usize..source.end as usize], "Storms have cut the cable to the mainland");
    assert_eq!(traced.copied, 8.0 / 12.0);
    assert_eq!(decompose(ARTICLE, ARTICLE).copied, 1.0);
    assert_eq!(marked("It is what it is."), "[It is what it is]");
}

#[test]
fn leaving_words_out_or_changing_their_endings_is_still_copying() {
    assert_eq!(marked("The island opened its wind farm on Friday."), "[The island] [opened its] [wind farm on Friday]");
    assert_eq!(
        marked("Some fisherman feared that the turbine will frighten them."),
        "[Some fisherman feared that the turbine will frighten] them"
    );
}

#[test]
fn names_terms_and_function_words_are_not_copying() {
    for summary in [
        "One of the aims of the project is to be of use to the people.",
        "It was built by the North Atlantic Energy Company, which took a long while over it.",
        "Skerrow now has a wind farm, big enough for 1,200 homes.",
    ] {
        let traced = decompose(ARTICLE, summary);
        assert_eq!(traced.copied, 0.0, "{}", marked(summary));
        assert_eq!(traced.sentences[0].operations, [], "{}", marked(summary));
    }
    assert!(marked("It was built by the North Atlantic Energy Company.").contains("North Atlantic Energy Company)"));
}

#[test]
fn a_lone_detail_is_linked_only_in_a_sentence_that_draws_on_the_source() {
    let summary = "Skerrow's blades stop by themselves.";
    assert_eq!(marked(summary), "(Skerrow) 's [blades stop by themselves]");
    assert_eq!(operations(summary), [[Reduction]]);
    assert_eq!(marked("Life on Skerrow is hard."), "Life on Skerrow is hard");
}

#[test]
fn spelling_mistakes_are_followed_and_never_refused() {
    assert_eq!(
        marked("The counsil has promissed to count the brids."),
        "[The counsil has promissed to count the brids]"
    );
    for summary in
        ["teh iland hav nu wnd frm nd teh ppl r hapy abt dis", "Das ist nicht auf Englisch, und das ist egal."]
    {
        assert_eq!(decompose(ARTICLE, summary).sentences.len(), 1);
    }
}

#[test]
fn spelling_mistakes_do_not_raise_the_level() {
    let level = |summary| decompose(ARTICLE, summary).level;
    assert_eq!(
        level("The peeple are hapy becuase the iland has a new farm."),
        level("The people are happy because the island has a new farm.")
    );
}

#[test]
fn a_point_is_missed_unless_the_summary_has_it_in_some_words() {
    let missed = |summary| decompose(ARTICLE, summary).missed.into_iter().map(|point| point.text).collect::<Vec<_>>();
    let opening = "The island of Skerrow opened its first wind farm on Friday.".to_owned();
    assert!(missed("Local people are worried about birds.").contains(&opening));
    assert!(!missed("Since Friday, Skerrow has been making power from wind.").contains(&opening));
    assert_eq!(missed(ARTICLE), [""; 0]);
}

#[test]
fn several_documents_are_told_apart() {
    let documents = vec![ARTICLE.into(), "Tidal power costs twice as much as wind. Nobody has tried it here.".into()];
    let summary = "Tidal power costs twice as much. Storms have cut the cable to the mainland.";
    let traced = Analysis::new(documents).unwrap().decompose(summary).unwrap();
    let sources: Vec<_> = traced.sentences.iter().map(|each| each.phrases[0].source.unwrap().document).collect();
    assert_eq!(sources, [1, 0]);
    assert_eq!(traced.sentences[1].operations, [Reduction]);
}

#[test]
fn empty_and_oversized_inputs() {
    let nothing = decompose(ARTICLE, " \n");
    assert_eq!((nothing.copied, nothing.level, nothing.sentences.len()), (0.0, None, 0));
    assert!(!nothing.missed.is_empty());
    let sourceless = decompose("", "The blades stop.");
    assert_eq!((sourceless.copied, sourceless.missed.len(), sourceless.sentences.len()), (0.0, 0, 1));
    let refusal = Analysis::new(vec![ARTICLE.into()]).unwrap().decompose(&"a".repeat(1_000_001)).unwrap_err();
    assert_eq!(refusal.code, ErrorCode::TooLarge);
}

#[test]
fn retyping_leaves_nothing_in_the_analysis() {
    let mut analysis = Analysis::new(vec![ARTICLE.into()]).unwrap();
    let size = |analysis: &Analysis| (analysis.text().tokens.len(), analysis.text().vocabulary.words().len());
    let (before, draft) = (size(&analysis), "Storms have cut the cable, so islanders built a wind farm.");
    (0..draft.len()).for_each(|typed| drop(analysis.decompose(&draft[..typed]).unwrap()));
    assert_eq!(analysis.decompose(draft).unwrap(), decompose(ARTICLE, draft));
    assert_eq!(size(&analysis), before);
}

#[test]
fn a_text_without_stops_is_traced_in_pieces() {
    let endless = "and the road went on ".repeat(4000);
    assert!(decompose(&endless, &endless[..2100]).copied > 0.95);
}

/// Sentences over so small a vocabulary that every word, and many a phrase, stands in several.
fn generated_sentence(random: &mut Xoshiro256PlusPlus) -> Vec<String> {
    let mut pick = |words: &str| words.split(' ').collect::<Vec<_>>().choose(random).unwrap().to_string();
    let people = "farmer doctor pilot teacher sailor miner judge baker nurse driver painter soldier clerk guard singer";
    let things =
        "bridge letter engine garden ladder basket window carpet bottle wagon mirror fence lamp boat clock drum";
    let qualities = "old young heavy quiet green narrow clever tired famous broken small careful golden strange wooden";
    let deeds = "repaired carried painted sold found washed borrowed moved watched opened cleaned bought lost drew";
    let places = "harbour market station village forest castle valley museum school river tower island meadow";
    vec![
        format!("the {} {} {} a {} {}", pick(qualities), pick(people), pick(deeds), pick(qualities), pick(things)),
        format!("{} the {} {}", pick("near behind inside beyond"), pick(qualities), pick(places)),
        format!("{} the {} {} the {}", pick("after before while because"), pick(people), pick(deeds), pick(things)),
    ]
}

fn written(parts: &[&str]) -> String {
    let text = parts.join(" ");
    format!("{}{}.", text[..1].to_uppercase(), &text[1..])
}

#[test]
fn operations_are_recovered_from_generated_summaries() {
    const ROUNDS: usize = 200;
    let mut random = Xoshiro256PlusPlus::seed_from_u64(1);
    let mut recovered = [(Copy, 0), (Reduction, 0), (Combination, 0), (Transformation, 0), (Reordering, 0)];
    for _ in 0..ROUNDS {
        let sentences: Vec<_> = (0..30).map(|_| generated_sentence(&mut random)).collect();
        let whole = |parts: &Vec<String>| written(&[&parts[0], &parts[1], &parts[2]]);
        let source = sentences.iter().map(whole).collect::<Vec<_>>().join(" ");
        let mut analysis = Analysis::new(vec![source.into()]).unwrap();
        let split = random.random_range(1..sentences.len());
        let (early, late) =
            (sentences[..split].choose(&mut random).unwrap(), sentences[split..].choose(&mut random).unwrap());
        let (one, other) = if random.random() { (early, late) } else { (late, early) };
        for (operation, count) in &mut recovered {
            let (summary, wanted) = match operation {
                Copy => (whole(one), vec![vec![Copy]]),
                Reduction => (written(&[&one[0], &one[random.random_range(1..3)]]), vec![vec![Reduction]]),
                Combination => (written(&[&one[0], &other[1], &other[2]]), vec![vec![Combination]]),
                Transformation => (written(&[&one[2], &one[0], &one[1]]), vec![vec![Transformation]]),
                Reordering => (whole(late) + " " + &whole(early), vec![vec![Copy], vec![Copy, Reordering]]),
            };
            let found = analysis.decompose(&summary).unwrap().sentences.into_iter().map(|each| each.operations);
            *count += usize::from(found.eq(wanted));
        }
    }
    println!("recovered of {ROUNDS}: {recovered:?}");
    assert!(recovered.iter().all(|&(_, count)| 100 * count >= 95 * ROUNDS), "{recovered:?}");
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 300, rng_seed: RngSeed::Fixed(1), ..ProptestConfig::default() })]

    #[test]
    fn spans_are_ordered_and_slice_their_texts(
        pieces in prop::collection::vec((0..ARTICLE.len(), 0..60usize, "\\PC{0,4}|[.\n ]{1,2}"), 0..8),
    ) {
        let piece = |(start, length, noise): &(usize, usize, String)| ARTICLE[*start..ARTICLE.len().min(start + length)].to_owned() + noise;
        let summary: String = pieces.iter().map(piece).collect();
        let traced = decompose(ARTICLE, &summary);
        prop_assert!((0.0..=1.0).contains(&traced.copied));
        let mut done = 0;
        for sentence in &traced.sentences {
            prop_assert!(done <= sentence.start);
            done = sentence.start;
            for phrase in &sentence.phrases {
                prop_assert!(done <= phrase.start && phrase.start < phrase.end && phrase.end <= sentence.end);
                prop_assert!(summary.get(phrase.start as usize..phrase.end as usize).is_some());
                let source = phrase.source.map(|span| ARTICLE.get(span.start as usize..span.end as usize));
                prop_assert!(source.map_or(!phrase.copied, |text| text.is_some_and(|text| !text.is_empty())));
                done = phrase.end;
            }
            done = sentence.end;
        }
    }
}
