#![cfg(not(target_arch = "wasm32"))]

use easygist::internals::Inspect;
use easygist::internals::models::Models;
use easygist::internals::text::Junk;
use easygist::{Analysis, ErrorCode, Eta, SourceSpan, Topic, TopicOptions};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use rand::SeedableRng;
use rand::rngs::Xoshiro256PlusPlus;
use rand::seq::IndexedRandom;
use std::collections::BTreeSet;

const SUBJECTS: [&str; 3] = [
    "volcanoes lava crater magma eruptions ash basalt geyser summit tremors sulphur pumice",
    "violins orchestra concert melody conductor symphony trumpet chorus rehearsal cello piano flute",
    "bakeries dough flour oven yeast loaves crust pastry butter sugar biscuits rye",
];

/// Paragraphs of four sentences, whose subject changes every `run` paragraphs.
fn text(paragraphs: usize, run: usize) -> String {
    let mut random = Xoshiro256PlusPlus::seed_from_u64(1);
    let mut paragraph = |index: usize| {
        let words: Vec<&str> = SUBJECTS[index / run % 3].split(' ').collect();
        let mut sentence = || {
            let [a, b, c, d, e] = words.sample_array(&mut random).unwrap();
            format!("The {a} and the {b} are near the {c}, with some {d} for the {e}.")
        };
        [sentence(), sentence(), sentence(), sentence()].join(" ")
    };
    (0..paragraphs).map(&mut paragraph).collect::<Vec<_>>().join("\n\n")
}

/// Sentences made of so few words look like repeats, so all but headings count as prose.
fn analyse(text: &str) -> Analysis {
    with_junk(text, |_, junk| junk.filter(|&junk| junk == Junk::Heading))
}

fn with_junk(text: &str, mark: impl Fn(usize, Option<Junk>) -> Option<Junk>) -> Analysis {
    let mut corpus = Analysis::new(vec![text.into()]).unwrap().into_text().into_corpus();
    corpus.sentences.iter_mut().enumerate().for_each(|(index, each)| each.junk = mark(index, each.junk));
    Analysis::of_corpus(corpus, Models::embedded())
}

fn outline(text: &str) -> Topic {
    analyse(text).topics(&TopicOptions::default()).unwrap()
}

fn sweeps(iterations: u32) -> TopicOptions {
    TopicOptions { iterations: Some(iterations), ..TopicOptions::default() }
}

fn leaves(topic: &Topic) -> Vec<&Topic> {
    if topic.children.is_empty() { vec![topic] } else { topic.children.iter().flat_map(leaves).collect() }
}

fn spans(topic: &Topic) -> Vec<SourceSpan> {
    leaves(topic).iter().flat_map(|leaf| leaf.sentences.clone()).collect()
}

fn subject_of(words: &str) -> usize {
    SUBJECTS.iter().position(|subject| subject.split(' ').any(|word| words.split(' ').any(|own| own == word))).unwrap()
}

/// The share of sentences whose subject is that of their leaf's label.
fn purity(text: &str, root: &Topic) -> f64 {
    let agreeing = |leaf: &Topic| {
        let subject = subject_of(&leaf.words[0]);
        leaf.sentences.iter().filter(|s| subject_of(&text[s.start as usize..s.end as usize]) == subject).count()
    };
    leaves(root).into_iter().map(agreeing).sum::<usize>() as f64 / spans(root).len() as f64
}

fn assert_well_formed(analysis: &Analysis, root: &Topic) {
    let mut listed = spans(root);
    listed.sort();
    let corpus = analysis.text();
    assert_eq!(listed, corpus.prose().map(|sentence| corpus.sentences[sentence].source_span()).collect::<Vec<_>>());
    assert_eq!(root.share, if listed.is_empty() { 0.0 } else { 1.0 });
    let mut waiting = vec![root];
    while let Some(topic) = waiting.pop() {
        assert!(topic.sentences.is_sorted() && topic.words.len() <= 5);
        assert!(topic.best.map_or(listed.is_empty(), |best| spans(topic).contains(&best)));
        if !topic.children.is_empty() {
            assert!(topic.sentences.is_empty());
            assert!((topic.children.iter().map(|child| child.share).sum::<f32>() - topic.share).abs() < 1e-4);
        }
        waiting.extend(&topic.children);
    }
}

#[test]
fn an_outline_brings_a_subject_together_from_all_over_the_text() {
    let text = text(27, 3);
    let root = outline(&text);
    assert!(purity(&text, &root) > 0.95);
    assert!((3..=8).contains(&root.children.len()));
    assert!(leaves(&root).iter().all(|leaf| leaf.share < 0.5 && leaf.sentences.len() > 1));
    let reach = |topic: &Topic| spans(topic).iter().map(|span| span.start).max().unwrap() - spans(topic)[0].start;
    assert!(root.children.iter().any(|topic| reach(topic) as usize > text.len() / 3));
}

#[test]
fn a_long_text_is_fitted_on_a_sample_and_the_rest_is_placed() {
    let text = text(2400, 40);
    let analysis = analyse(&text);
    let root = analysis.topics(&TopicOptions::default()).unwrap();
    assert_well_formed(&analysis, &root);
    assert!(purity(&text, &root) > 0.9);
    assert!((10..150).contains(&leaves(&root).len()));
}

#[test]
fn one_unbroken_paragraph_still_has_several_topics() {
    let text = text(9, 3).replace("\n\n", " ");
    let root = outline(&text);
    assert!(root.children.len() >= 3 && purity(&text, &root) > 0.85);
}

#[test]
fn labels_are_words_of_the_text_that_no_sibling_shares() {
    let text = text(12, 4);
    let root = outline(&text);
    let words: Vec<&String> = root.children.iter().flat_map(|topic| &topic.words).chain(&root.words).collect();
    assert!(words.len() > 12 && words.iter().all(|word| SUBJECTS.join(" ").split(' ').any(|own| own == *word)));
    assert_eq!(words.iter().collect::<BTreeSet<_>>().len(), words.len());
}

#[test]
fn labels_keep_names_and_compounds_whole_and_ordinary_words_in_lower_case() {
    let text = "Harbours shelter the ships of New Zealand. Ferries sail from New Zealand in high-speed convoys. \
                Harbours dredge their channels for high-speed vessels. Nobody in New Zealand lives far from them.";
    let words = outline(text).words;
    for wanted in ["New Zealand", "harbours", "high-speed"] {
        assert!(words.iter().any(|word| word == wanted), "{words:?}");
    }
}

#[test]
fn a_label_is_the_phrase_that_recurs_and_not_a_striking_detail() {
    let text = "The night train leaves at ten. A purple velvet curtain hangs in one car. Students like the night train. \
                The night train is cheaper than a hotel. Each train has a kitchen.";
    assert_eq!(outline(text).label, "The night train");
}

#[test]
fn a_heading_names_its_topic() {
    let parts: Vec<String> = text(9, 3).split("\n\n").map(String::from).collect();
    let headed = ["Geology", "Music", "Cookery"].iter().zip(parts.chunks(3));
    let text: String = headed.map(|(heading, parts)| format!("# {heading}\n\n{}\n\n", parts.join("\n\n"))).collect();
    let root = outline(&text);
    let words: Vec<&String> = root.children.iter().flat_map(|topic| &topic.words).chain(&root.words).collect();
    assert!(
        ["geology", "music", "cookery"].iter().all(|heading| words.iter().any(|word| word == heading)),
        "{words:?}"
    );
}

#[test]
fn a_heading_over_a_table_does_not_name_the_prose_after_it() {
    let has_heading = |rows: usize| {
        let text = format!("# Tariffs\n\n{}{}", "It costs 12.\n\n".repeat(rows), text(1, 1));
        let analysis =
            with_junk(&text, |index, junk| if index == 0 { junk } else { (index <= rows).then_some(Junk::Debris) });
        analysis.topics(&TopicOptions::default()).unwrap().words.contains(&"tariffs".to_owned())
    };
    assert!(has_heading(2) && !has_heading(30));
}

#[test]
fn with_iterations_the_tree_is_the_samplers_own_to_its_full_depth() {
    let text = text(30, 1);
    let analysis = analyse(&text);
    let root =
        analysis.topics(&TopicOptions { eta: Some(Eta::ByLevel(vec![2.0, 0.5, 0.2, 0.2])), ..sweeps(100) }).unwrap();
    assert_well_formed(&analysis, &root);
    let lowest: Vec<&Topic> = root.children.iter().flat_map(|a| &a.children).flat_map(|b| &b.children).collect();
    assert_eq!(lowest, leaves(&root));
    assert!(purity(&text, &root) > 0.9);
}

#[test]
fn a_seed_fixes_the_tree_and_no_seed_draws_a_fresh_one() {
    let analysis = analyse(&text(30, 1));
    let tree = |seed| analysis.topics(&TopicOptions { seed, gamma: 50.0, ..sweeps(2) }).unwrap();
    assert_eq!(tree(Some(5)), tree(Some(5)));
    assert_ne!(tree(Some(5)), tree(Some(6)));
    assert_ne!(tree(None), tree(None));
}

#[test]
fn stepping_reports_rising_progress_and_gives_the_same_tree() {
    let analysis = analyse(&text(60, 4));
    for options in [TopicOptions::default(), sweeps(500)] {
        let mut run = analysis.start_topics(&options).unwrap();
        let mut shares = vec![run.step()];
        while shares[shares.len() - 1] < 1.0 {
            shares.push(run.step());
        }
        assert!(shares.len() > 3 && shares.is_sorted() && run.step() == 1.0);
        assert_eq!(analysis.finish_topics(run), analysis.topics(&options).unwrap());
    }
}

#[test]
fn absurd_options_are_refused_by_name() {
    let analysis = analyse(&text(600, 4));
    let plain = TopicOptions::default;
    let refusals = [
        ("depth", TopicOptions { depth: Some(1), ..plain() }),
        ("depth", TopicOptions { depth: Some(u32::MAX), ..plain() }),
        ("iterations", sweeps(0)),
        ("iterations", sweeps(u32::MAX)),
        ("alpha", TopicOptions { alpha: 0.0, ..plain() }),
        ("gamma", TopicOptions { gamma: f64::NAN, ..plain() }),
        ("gamma", TopicOptions { gamma: 1e300, ..plain() }),
        ("eta", TopicOptions { eta: Some(Eta::Everywhere(-1.0)), ..plain() }),
        ("eta", TopicOptions { eta: Some(Eta::ByLevel(vec![])), ..plain() }),
        ("eta", TopicOptions { eta: Some(Eta::ByLevel(vec![1.0, 1.0])), depth: Some(3), ..plain() }),
    ];
    for (name, options) in refusals {
        let error = analysis.start_topics(&options).err().unwrap();
        assert!(error.code == ErrorCode::BadOption && error.message.starts_with(name), "{error}");
    }
    assert_eq!(analysis.start_topics(&sweeps(100_000)).err().unwrap().code, ErrorCode::TooLarge);
}

#[test]
fn eta_is_read_as_a_number_or_a_list() {
    let eta =
        |json: &str| serde_json::from_str::<TopicOptions>(&format!(r#"{{"eta": {json}}}"#)).map(|options| options.eta);
    assert_eq!(eta("1").unwrap(), Some(Eta::Everywhere(1.0)));
    assert_eq!(eta("[1, 0.5]").unwrap(), Some(Eta::ByLevel(vec![1.0, 0.5])));
    assert!(eta(r#""wide""#).unwrap_err().to_string().contains("a number or an array of numbers"));
}

fn any_document() -> impl Strategy<Value = String> {
    let pieces = "the |The |it is |and |river |Rivers |New York |well-|-|bank |sings |1990 |café |. |? |\n|\n\n|\n\n# |- |\"|😀 ";
    prop::collection::vec(prop::sample::select(pieces.split('|').collect::<Vec<_>>()), 0..300)
        .prop_map(|pieces| pieces.concat())
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 150, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Default::default() })]

    #[test]
    fn any_input_gives_a_tree_that_holds_each_prose_sentence_once(
        documents in prop::collection::vec(any_document(), 0..4),
        depth in 2..=8u32,
        iterations in prop::option::of(1..4u32),
        priors in prop::array::uniform3(prop::sample::select(vec![1e-6, 0.1, 10.0, 1e6])),
    ) {
        let Ok(analysis) = Analysis::new(documents.into_iter().map(Into::into).collect()) else { return Ok(()) };
        let [alpha, eta, gamma] = priors;
        let options = TopicOptions { depth: Some(depth), iterations, alpha, eta: Some(Eta::Everywhere(eta)), gamma, seed: Some(1) };
        assert_well_formed(&analysis, &analysis.topics(&options).unwrap());
    }
}
