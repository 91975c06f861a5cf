#![cfg(not(target_arch = "wasm32"))]

use easygist::internals::Inspect;
use easygist::internals::salience::hybhsum::HybHSum;
use easygist::{Analysis, Method, SummarizeOptions};

const REPORTS: [&str; 5] = [
    "A storm flooded the harbour of Westport on Monday and sank nine fishing boats, the coast guard reported. \
     The school choir has put off its concert until the spring. Repairs to the harbour wall will take a year.",
    "Nine fishing boats sank when a storm flooded the harbour of Westport on Monday, the coast guard reported. \
     A bakery near the station gave away its bread for the rest of the day.",
    "The coast guard of Westport rescued twelve sailors from fishing boats during the storm. \
     The oldest resident remembered a cold winter in her childhood.",
    "Westport counted the cost of the storm as divers searched the harbour for the lost fishing boats. \
     The library will stay open late for students who have lost their electricity.",
    "Insurers expect the storm to cost the fishing fleet of Westport four million pounds. \
     A local painter has offered three pictures for an auction.",
];

fn cluster() -> Analysis {
    Analysis::new(REPORTS.map(Into::into).to_vec()).unwrap()
}

fn summary(analysis: &mut Analysis, sentences: u32, query: Option<&str>) -> String {
    let (method, sentences, query) = (Method::Hybhsum, Some(sentences), query.map(String::from));
    analysis
        .summarize(&SummarizeOptions { method, sentences, query, easiness: 0.0, ..Default::default() })
        .unwrap()
        .text
}

#[test]
fn every_sentence_about_the_shared_story_outscores_every_aside() {
    let analysis = cluster();
    let scores = HybHSum::read(analysis.text().models.hybhsum).score(analysis.text());
    let (story, asides): (Vec<usize>, Vec<usize>) =
        analysis.text().prose().partition(|&sentence| analysis.text().shown(sentence).contains("storm"));
    assert!(story.len() == 5 && asides.len() == 6);
    assert!(story.iter().all(|&a| asides.iter().all(|&b| scores[a] > scores[b] && scores[b] > 0.0)), "{scores:?}");
}

#[test]
fn a_sentence_that_overlaps_a_chosen_one_is_skipped() {
    let text = summary(&mut cluster(), 3, None);
    assert_eq!(text.matches("flooded the harbour").count(), 1, "{text}");
}

#[test]
fn a_query_brings_in_what_it_asks_for() {
    let mut analysis = cluster();
    assert!(!summary(&mut analysis, 2, None).contains("library"));
    assert!(summary(&mut analysis, 2, Some("Is the library open for students?")).contains("library"));
}

#[test]
fn a_single_article_is_summarized_and_its_heading_scores_nothing() {
    let mut analysis = Analysis::new(vec![format!("# The storm\n\n{}", REPORTS.join("\n\n")).into()]).unwrap();
    assert_eq!(HybHSum::read(analysis.text().models.hybhsum).score(analysis.text())[0], 0.0);
    assert!(summary(&mut analysis, 1, None).contains("flooded the harbour"));
}
