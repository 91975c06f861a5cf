//! A summary follows its text's headings, lists, questions and subjects.
#![cfg(not(target_arch = "wasm32"))]

use easygist::{Analysis, BlockKind, SummarizeOptions, Summary};

const LAW: &str = include_str!("texts/law.txt");
const INTERVIEW: &str = include_str!("texts/interview.txt");

/// The summaries at many lengths.
fn summaries(texts: &[&str]) -> Vec<Summary> {
    let mut analysis = Analysis::new(texts.iter().map(|&text| text.into()).collect()).unwrap();
    let at = |words| analysis.summarize(&SummarizeOptions { words: Some(words), ..Default::default() }).unwrap();
    (40..200).step_by(10).map(at).collect()
}

fn headings(text: &str) -> Vec<String> {
    let sentences = Analysis::new(vec![text.into()]).unwrap().score_easiness(&Default::default()).sentences;
    sentences.into_iter().filter(|sentence| sentence.kind == BlockKind::Heading).map(|sentence| sentence.text).collect()
}

#[test]
fn a_heading_that_runs_into_its_paragraph_is_parted_from_it() {
    for (text, heading) in [
        ("(1) In general.--The Secretary shall publish the list each year.", "In general.--"),
        ("Task Store ATF tasks are stored in a table on disk.", "Task Store"),
        ("Methods We asked forty people to keep a diary.", "Methods"),
        ("Burden of Proof. In any dispute, the landlord must show the bill.", "Burden of Proof."),
        ("SEC. 2. DEFINITIONS. In this Act, a tenant is anyone who pays rent.", "SEC. 2. DEFINITIONS."),
    ] {
        assert_eq!(headings(text), [heading]);
    }
    for text in [
        "National Park Service staff said that the national park would stay open.",
        "Rise Up takes place every year in January.",
        "World War I began in the summer of that year.",
        "Today The Times printed the letter in full.",
        "Doctor: Where does it hurt today?\n\nPatient: In my left knee, mostly.\n\nDoctor: When did the pain start?",
    ] {
        assert_eq!(headings(text), [""; 0]);
    }
}

#[test]
fn a_law_is_summarized_by_its_rules_and_a_list_stays_with_its_lead_in() {
    for summary in summaries(&[LAW]) {
        assert!(!summary.text.contains("SEC.") && !summary.text.contains(".—"), "{}", summary.text);
        let parts = ["necessary to cover", "unpaid rent;", "ordinary wear", "has abandoned"];
        assert!(matches!(parts.iter().filter(|part| summary.text.contains(*part)).count(), 0 | 4), "{}", summary.text);
    }
}

#[test]
fn an_answer_is_shown_with_its_question() {
    let mut answers = 0;
    for summary in summaries(&[INTERVIEW]) {
        let mut question = None;
        for chosen in &summary.sentences {
            let asks = chosen.sentence.text.ends_with('?').then_some(&chosen.sentence.text);
            question = asks.or(chosen.signposts.heading.as_ref()).or(question);
            let before = &INTERVIEW[..chosen.sentence.end as usize];
            if before.rfind("A: ") > before.rfind("Q: ") {
                let asked = before[before.rfind("Q: ").unwrap()..].lines().next().unwrap();
                assert!(question.is_some_and(|question| asked.ends_with(question)), "{}", summary.text);
                answers += 1;
            }
        }
    }
    assert!(answers > 10);
}

#[test]
fn a_jump_is_marked_and_a_new_section_is_named() {
    let summary = summaries(&[include_str!("texts/textbook.md")]).remove(8);
    for pair in summary.sentences.windows(2).filter(|pair| pair[0].sentence.block == pair[1].sentence.block) {
        assert_eq!(pair[1].signposts.after_gap, pair[0].sentence.index + 1 != pair[1].sentence.index);
        assert_eq!(pair[1].signposts.heading, None);
    }
    assert!(summary.sentences.iter().filter(|chosen| chosen.signposts.heading.is_some()).count() > 1);
    assert!(summary.sentences.iter().any(|chosen| chosen.signposts.after_gap));
}

#[test]
fn unrelated_texts_each_get_their_share() {
    let texts = [include_str!("texts/news.txt"), include_str!("../www/samples/bees.md"), LAW];
    for summary in summaries(&texts).into_iter().skip(5) {
        let mut documents: Vec<u32> = summary.sentences.iter().map(|chosen| chosen.sentence.document).collect();
        documents.dedup();
        assert_eq!(documents, [0, 1, 2], "{}", summary.text);
    }
}

#[test]
fn a_text_with_no_sentence_short_enough_for_its_share_does_not_overrun_the_length() {
    let one_sentence = "The old mill by the river, which had ground the corn of the valley for three hundred years and \
        had outlived two fires, a flood and a war, was sold last spring to a family from the city who plan to turn it \
        into a small hotel with a view of the weir.";
    let mut analysis = Analysis::new(vec![include_str!("../www/samples/bees.md").into(), one_sentence.into()]).unwrap();
    let text = analysis.summarize(&SummarizeOptions { words: Some(60), ..Default::default() }).unwrap().text;
    assert!((10..=60).contains(&text.split(' ').count()), "{text}");
}

#[test]
fn the_main_point_survives_every_setting_of_easiness() {
    let mut analysis = Analysis::new(vec![include_str!("../www/samples/rivers.md").into()]).unwrap();
    for easiness in [0.0, 0.3, 1.0] {
        let text = analysis.summarize(&SummarizeOptions { easiness, ..Default::default() }).unwrap().text;
        assert!(text.starts_with("Cities around the world are excavating"), "{text}");
    }
}

#[test]
fn a_stray_headline_is_not_shown_as_a_section() {
    let text = |heading: &str| {
        format!(
            "The council voted on Monday to close the old harbour bridge to cars.\n\nDrivers must use the tunnel from \
             June, and buses will keep their route.\n\n{heading}\n\nShop owners near the bridge fear that they will lose \
             their customers. The council has promised the shop owners a lower rent."
        )
    };
    let shown = |heading: &str| {
        let options = SummarizeOptions { sentences: Some(4), ..Default::default() };
        let summary = Analysis::new(vec![text(heading).into()]).unwrap().summarize(&options).unwrap();
        summary.sentences.into_iter().filter_map(|sentence| sentence.signposts.heading).collect::<Vec<_>>()
    };
    assert_eq!(shown("## Shop owners fear for their customers"), ["Shop owners fear for their customers"]);
    assert_eq!(shown("## Film star weds in secret island ceremony"), [""; 0]);
}

#[test]
fn a_story_gets_an_ending_that_can_be_followed() {
    let story = include_str!("texts/story.txt").replace("They missed", "Mina and the old man missed");
    let summary = Analysis::new(vec![story.as_str().into()]).unwrap().summarize(&Default::default()).unwrap();
    let last = &summary.sentences.last().unwrap().sentence;
    assert!(last.end as usize > story.len() * 5 / 6, "{}", summary.text);
}
