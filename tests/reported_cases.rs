//! Small inputs that other summarizers and sentence splitters were reported to get wrong.
#![cfg(not(target_arch = "wasm32"))]

use easygist::internals::Inspect;
use easygist::{Analysis, ErrorCode, SummarizeOptions};
use serde::Deserialize;
use serde_json::{Map, Value, json};

#[derive(Deserialize)]
struct Case {
    id: String,
    kind: String,
    text: String,
    expect: Map<String, Value>,
    #[serde(default)]
    options: SummarizeOptions,
    repeat: Option<usize>,
}

fn check(case: &Case) {
    let text = match case.repeat {
        Some(times) => (0..times).map(|n| case.text.replace("{n}", &n.to_string())).collect(),
        None => case.text.clone(),
    };
    let read = || Analysis::new(vec![text.as_str().into()]);
    if case.expect.contains_key("not_english") {
        return assert_eq!(read().err().map(|error| error.code), Some(ErrorCode::NotEnglish), "{}", case.id);
    }
    let mut analysis = read().unwrap();
    let summary = analysis.summarize(&case.options).unwrap();
    let chosen: Vec<Value> = summary.sentences.iter().map(|chosen| json!(chosen.sentence.text)).collect();
    let spans: Vec<_> = analysis.text().sentences.iter().map(|sentence| sentence.span.range()).collect();
    for (key, wanted) in &case.expect {
        let (list, count) = (wanted.as_array().cloned().unwrap_or_default(), wanted.as_u64().unwrap_or(0) as usize);
        let mut easiness = |sentence| analysis.describe(sentence, case.options.level).easiness;
        let units = |end: usize| text[..end].encode_utf16().count();
        let holds = match key.as_str() {
            "sentences" => spans.iter().map(|span| json!(text[span.clone()])).eq(list),
            "utf16_spans" => spans.iter().map(|span| json!([units(span.start), units(span.end)])).eq(list),
            "easier_first" => {
                easiness(list[0].as_u64().unwrap() as usize) > easiness(list[1].as_u64().unwrap() as usize)
            }
            "scores_finite" | "ease_within_scale" => {
                (0..spans.len()).all(|sentence| (1.0..=5.0).contains(&easiness(sentence)))
                    && summary.sentences.iter().all(|chosen| (0.0..=1.0).contains(&chosen.informativeness))
            }
            "summary" => chosen == list,
            "summary_count" => chosen.len() == count,
            "summary_min_count" => chosen.len() >= count,
            "summary_max_words" => summary.text.split_whitespace().count() <= count,
            "summary_subset_of" => chosen.iter().all(|sentence| list.contains(sentence)),
            "summary_excludes" | "copied_text_excludes" => {
                list.iter().all(|part| !summary.text.contains(part.as_str().unwrap()))
            }
            "no_duplicates" => (1..chosen.len()).all(|later| !chosen[..later].contains(&chosen[later])),
            "source_order" => summary.sentences.is_sorted_by_key(|chosen| chosen.sentence.start),
            "same_on_every_run" => summary == read().unwrap().summarize(&case.options).unwrap(),
            // Having come this far is the test.
            "no_crash" => continue,
            _ => panic!("{}: unknown expectation {key}", case.id),
        };
        assert!(holds, "{}: {key} is not {wanted}\nspans: {spans:?}\nsummary: {chosen:?}", case.id);
    }
}

#[test]
fn every_case_that_needs_no_browser_passes() {
    let cases = include_str!("cases/reported.jsonl").lines().map(|line| serde_json::from_str::<Case>(line).unwrap());
    let checked = cases.filter(|case| !case.kind.starts_with("page/")).map(|case| check(&case)).count();
    assert!(checked > 60);
}
