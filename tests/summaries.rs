//! Lengths, options and the way summaries read.
#![cfg(not(target_arch = "wasm32"))]

use easygist::internals::Inspect;
use easygist::{Analysis, ChosenSentence, ErrorCode, Level, Method, SourceSpan, SummarizeOptions, Summary};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

const FERRY: &str = include_str!("texts/ferry.md");
const METHODS: [Method; 4] = [Method::Coverage, Method::Hybhsum, Method::Centroid, Method::Graph];

fn options(json: &str) -> SummarizeOptions {
    serde_json::from_str(json).unwrap()
}

fn summarize(documents: &[&str], options: &SummarizeOptions) -> Summary {
    Analysis::new(documents.iter().map(|&text| text.into()).collect()).unwrap().summarize(options).unwrap()
}

#[test]
fn the_default_summary_of_an_article() {
    let summary = summarize(&[FERRY], &SummarizeOptions::default());
    assert!(summary.text.starts_with("The people of Skerrow voted"), "{}", summary.text);
    assert!((40..=110).contains(&summary.text.split(' ').count()), "{}", summary.text);
}

#[test]
fn a_length_that_is_asked_for_is_used_and_our_own_need_not_be() {
    let texts = [
        include_str!("texts/biography.txt"),
        include_str!("texts/ferry.md"),
        include_str!("texts/how-to.md"),
        include_str!("texts/interview.txt"),
        include_str!("texts/news.txt"),
        include_str!("texts/opinion.txt"),
        include_str!("texts/speech.txt"),
        include_str!("texts/story.txt"),
        include_str!("texts/textbook.md"),
        include_str!("texts/travel.md"),
    ];
    let (mut own, mut asked) = (0, 0);
    for text in texts {
        let words = |text: &str| text.split_whitespace().count() as u32;
        let length = (4 * words(text).isqrt()).min(words(text) / 3);
        let summary = words(&summarize(&[text], &SummarizeOptions::default()).text);
        assert!(summary > length / 3, "{summary} of {length}");
        own += summary;
        asked += words(&summarize(&[text], &SummarizeOptions { words: Some(length), ..Default::default() }).text);
    }
    assert!(20 * own < 19 * asked, "{own} against {asked}");
}

#[test]
fn no_sentence_comes_without_what_it_points_to() {
    let needs = [
        ("She said that", "Dr. Anneke Voss"),
        ("Their leader", "Opponents fear"),
        ("But he promised", "Their leader"),
        ("It was cancelled", "The ferry is the only way"),
        ("On one of those days", "It was cancelled"),
        ("A ferry is not.", "A bridge is open"),
    ];
    let mut analysis = Analysis::new(vec![FERRY.into()]).unwrap();
    let mut met = 0;
    for words in (20..280).step_by(5) {
        let text = analysis.summarize(&SummarizeOptions { words: Some(words), ..Default::default() }).unwrap().text;
        for (dependent, needed) in needs.iter().filter(|(dependent, _)| text.contains(dependent)) {
            assert!(text.contains(needed), "{dependent} at {words} words: {text}");
            met += 1;
        }
    }
    assert!(met > 0);
}

#[test]
fn a_query_steers_every_method() {
    for method in METHODS {
        let plain = SummarizeOptions { method, ..options(r#"{"sentences": 2}"#) };
        assert!(!summarize(&[FERRY], &plain).text.contains("lorries"));
        let asked = SummarizeOptions { query: Some("What about the lorries?".into()), ..plain.clone() };
        assert!(summarize(&[FERRY], &asked).text.contains("lorries"), "{method:?}");
        let exact =
            SummarizeOptions { method, ..options(r#"{"sentences": 1, "query": "Where is the ferry's crew?"}"#) };
        assert!(summarize(&[FERRY], &exact).text.contains("crew"), "{method:?}");
        let unanswered = SummarizeOptions { query: Some("volcanoes".into()), ..plain.clone() };
        let usual = Summary { answered: Some(false), ..summarize(&[FERRY], &plain) };
        assert_eq!(summarize(&[FERRY], &unanswered), usual);
    }
}

#[test]
fn items_without_full_stops_do_not_run_together() {
    let summary = summarize(&["- Sales rose in May\n- Costs fell in June"], &options(r#"{"sentences": 2}"#));
    assert_eq!(summary.text, "Sales rose in May\nCosts fell in June");
}

#[test]
fn a_focus_confines_the_summary() {
    let start = FERRY.find("What happens next").unwrap() as u32;
    let focus = |end| Some(vec![SourceSpan { document: 0, start, end }]);
    let summary =
        summarize(&[FERRY], &SummarizeOptions { focus: focus(FERRY.len() as u32), ..options(r#"{"sentences": 2}"#) });
    assert_eq!(summary.sentences.iter().filter(|chosen| chosen.sentence.start > start).count(), 2);
    let outside = SummarizeOptions { focus: focus(99_999), ..Default::default() };
    assert_eq!(Analysis::new(vec![FERRY.into()]).unwrap().summarize(&outside).unwrap_err().code, ErrorCode::BadOption);
}

#[test]
fn a_fact_that_every_document_reports_appears_once() {
    let documents = [
        "A fire destroyed the old grain mill in Tarn on Friday night. Forty firefighters worked until dawn. Nobody was hurt.",
        "The old grain mill in Tarn was destroyed by a fire on Friday. Police believe that a faulty heater was the cause.",
        "Fire destroyed Tarn's old grain mill late on Friday. The owners plan to build a museum on the site.",
    ];
    for (method, length) in
        METHODS.into_iter().flat_map(|method| [(method, r#"{"sentences": 3}"#), (method, r#"{"words": 500}"#)])
    {
        let summary = summarize(&documents, &SummarizeOptions { method, ..options(length) });
        assert_eq!(summary.text.matches("destroyed").count(), 1, "{method:?}: {}", summary.text);
        assert!(summary.sentences[0].sentence.text.contains("destroyed"), "{method:?}: {}", summary.text);
    }
}

#[test]
fn easiness_takes_hard_words_away_from_readers_who_lack_them() {
    let mut analysis = Analysis::new(vec![include_str!("../www/samples/rivers.md").into()]).unwrap();
    let mut hard_words = |easiness, level| {
        let in_summary = |words| {
            let summary = analysis
                .summarize(&SummarizeOptions { words: Some(words), easiness, level, ..Default::default() })
                .unwrap();
            let hard =
                |chosen: &ChosenSentence| analysis.describe(chosen.sentence.index as usize, Level::B1).hard_words.len();
            (summary.sentences.iter().map(hard).sum::<usize>(), summary.text.split(' ').count())
        };
        // As a share, since a summary may leave some of its length unused.
        let (hard, all) =
            (80..=160).step_by(10).map(in_summary).fold((0, 0), |sum, own| (sum.0 + own.0, sum.1 + own.1));
        hard as f32 / all as f32
    };
    let [none, some, most] = [0.0, 0.4, 1.0].map(|easiness| hard_words(easiness, Level::B1));
    assert!(none > some && some > most, "{none}, {some}, {most}");
    assert!(hard_words(1.0, Level::C2) > most);
}

#[test]
fn a_long_text_is_drawn_on_from_end_to_end() {
    let places = ["Arden", "Belmont", "Corby", "Dalton", "Elgin", "Fenwick", "Garston", "Halden", "Ilford", "Jarrow"];
    let crops = ["wheat", "apples", "wool", "cheese", "timber", "honey", "barley", "salt", "fish", "wine"];
    let sentence = |n: usize| {
        format!("Farmers near {} sold {} tons of {} in {}.", places[n / 60], n + 10, crops[n % 10], 1300 + n)
    };
    let text = (0..600).map(sentence).collect::<Vec<_>>().join(" ");
    let summary = summarize(&[&text], &options(r#"{"sentences": 12}"#));
    for third in 0..3 {
        assert!(summary.sentences.iter().any(|chosen| chosen.sentence.index / 200 == third), "{}", summary.text);
    }
}

#[test]
fn bad_options_are_refused_by_name() {
    let mut analysis = Analysis::new(vec![FERRY.into()]).unwrap();
    for (bad, name) in [
        (options(r#"{"words": 50, "ratio": 0.5}"#), "only one"),
        (options(r#"{"words": 0}"#), "words"),
        (options(r#"{"sentences": 0}"#), "sentences"),
        (options(r#"{"ratio": 1.5}"#), "ratio"),
        (SummarizeOptions { easiness: f32::NAN, ..Default::default() }, "easiness"),
    ] {
        let error = analysis.summarize(&bad).unwrap_err();
        assert!(error.code == ErrorCode::BadOption && error.message.contains(name), "{error}");
    }
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 300, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn lengths_are_kept_for_any_mix_of_lines(
        documents in prop::collection::vec(prop::collection::vec(prop::sample::select(FERRY.split_inclusive(['.', '\n']).collect::<Vec<_>>()), 0..30), 1..4),
        method in prop::sample::select(&METHODS[..]),
        length in 1u32..150,
        easiness in 0f32..1.0,
    ) {
        let mut analysis = Analysis::new(documents.iter().map(|parts| parts.concat().into()).collect()).unwrap();
        let (prose, any) = (analysis.text().prose().count(), usize::from(!analysis.text().sentences.is_empty()));
        let base = SummarizeOptions { method, easiness, ..Default::default() };

        let by_words = analysis.summarize(&SummarizeOptions { words: Some(length), ..base.clone() }).unwrap();
        prop_assert!(by_words.sentences.len() >= any);
        prop_assert!(by_words.sentences.len() == 1 || by_words.text.split_whitespace().count() <= length as usize);

        let count = length / 8 + 1;
        let counted = analysis.summarize(&SummarizeOptions { sentences: Some(count), ..base }).unwrap();
        prop_assert_eq!(counted.sentences.len(), prose.min(count as usize).max(any));
        for document in 0..documents.len() as u32 {
            let own = counted.sentences.iter().filter(|chosen| chosen.sentence.document == document);
            prop_assert!(own.is_sorted_by(|a, b| a.sentence.end <= b.sentence.start));
        }
        prop_assert!(counted.sentences.iter().all(|chosen| (0.0..=1.0).contains(&chosen.informativeness) && (chosen.sentence.prose || prose == 0)));
    }
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 96, rng_seed: RngSeed::Fixed(17), failure_persistence: None, ..Default::default() })]

    #[test]
    fn kept_sentences_are_in_and_dropped_ones_out_and_the_length_holds(
        keep in prop::collection::btree_set(0..60usize, 0..5),
        drop in prop::collection::btree_set(0..60usize, 0..12),
        count in 1..30u32,
        method in prop::sample::select(&METHODS[..]),
        is_alone: bool,
        counts_words: bool,
    ) {
        let documents = [FERRY, include_str!("../www/samples/bees.md")];
        let documents = &documents[..if is_alone { 1 } else { 2 }];
        let mut analysis = Analysis::new(documents.iter().map(|&text| text.into()).collect()).unwrap();
        let all = analysis.score_easiness(&Default::default()).sentences;
        let at = |places: &std::collections::BTreeSet<usize>| -> Vec<_> {
            all.iter().filter(|sentence| places.contains(&(sentence.index as usize))).collect()
        };
        let spans = |sentences: &[&easygist::Sentence]| {
            sentences.iter().map(|one| SourceSpan { document: one.document, start: one.start, end: one.end }).collect()
        };
        let (kept, dropped) = (at(&keep), at(&drop));
        let (words, sentences) = if counts_words { (Some(40 + 10 * count), None) } else { (None, Some(count)) };
        let options =
            SummarizeOptions { words, sentences, method, keep: spans(&kept), drop: spans(&dropped), ..Default::default() };
        let summary = analysis.summarize(&options).unwrap();
        let uses = |sentence: &easygist::Sentence| summary.sentences.iter().filter(|chosen| chosen.sentence.index == sentence.index).count();

        prop_assert!(kept.iter().all(|sentence| uses(sentence) == 1));
        prop_assert!(dropped.iter().all(|sentence| kept.contains(sentence) || uses(sentence) == 0));
        let only_kept = summary.sentences.len() == kept.len();
        match words {
            Some(words) => prop_assert!(only_kept || summary.text.split_whitespace().count() <= words as usize),
            None => {
                let open = all.iter().filter(|one| kept.contains(one) || one.prose && !dropped.contains(one)).count();
                prop_assert_eq!(summary.sentences.len(), (count as usize).min(open).max(kept.len()));
            }
        }
    }
}

#[test]
fn the_rest_is_chosen_around_a_kept_sentence() {
    let twin = "On Tuesday the people of Skerrow voted to replace their ferry with a new bridge.";
    let first = "The people of Skerrow voted on Tuesday to replace their ferry with a bridge.";
    let text = format!("{first} The bridge will cost twelve million pounds. Fishermen worry about their nets. {twin}");
    let keep = vec![SourceSpan { document: 0, start: text.find(twin).unwrap() as u32, end: text.len() as u32 }];
    let two = SummarizeOptions { sentences: Some(2), ..Default::default() };
    assert!(summarize(&[&text], &two).text.contains(first));
    let around = summarize(&[&text], &SummarizeOptions { keep: keep.clone(), ..two.clone() }).text;
    assert!(around.contains(twin) && !around.contains(first), "{around}");

    let query = Some("How much will the bridge cost?".into());
    let answer = summarize(&[&text], &SummarizeOptions { keep, query, ..two }).text;
    assert_eq!(answer, format!("The bridge will cost twelve million pounds. {twin}"));
}

#[test]
fn dropping_everything_leaves_an_empty_summary() {
    let drop = vec![SourceSpan { document: 0, start: 0, end: FERRY.len() as u32 }];
    for method in METHODS {
        assert_eq!(
            summarize(&[FERRY], &SummarizeOptions { drop: drop.clone(), method, ..Default::default() }).text,
            ""
        );
    }
}
