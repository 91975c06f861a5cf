//! A question gets its answers, the best first, and nothing else.
#![cfg(not(target_arch = "wasm32"))]

use easygist::{Analysis, SummarizeOptions, Summary};

const ISLAND: &str = "Varna Island lies in the southern ocean. About nine thousand people live on Varna Island. \
    The first settlers came to Varna Island by canoe. Wool is the main export of Varna Island. \
    The island has no snakes. Its forests shelter two birds that cannot fly, the grey rail and the moss parrot. \
    Most children go to school in the capital. The harbour was built in 1880. \
    A storm threw three ships against the harbour wall in 1921. Rats have made these birds rare. \
    Varna Island elects a council every four years. Tourists visit Varna Island in summer.";

fn ask(text: &str, question: &str) -> Summary {
    let options = SummarizeOptions { query: Some(question.into()), ..Default::default() };
    Analysis::new(vec![text.into()]).unwrap().summarize(&options).unwrap()
}

#[test]
fn nothing_off_the_subject_pads_an_answer() {
    let summary = ask(ISLAND, "What birds live on Varna Island?");
    assert_eq!(summary.answered, Some(true));
    assert!(summary.text.contains("moss parrot"), "{}", summary.text);
    assert!(summary.sentences.iter().all(|chosen| chosen.sentence.text.contains("birds")), "{}", summary.text);
}

#[test]
fn the_best_answer_comes_first() {
    let summary = ask(ISLAND, "Why are the birds rare?");
    assert_eq!(summary.sentences[0].sentence.text, "Rats have made these birds rare.");
}

#[test]
fn a_slip_and_an_irregular_form_still_find_the_answer() {
    assert!(ask(ISLAND, "When was the harbuor built?").text.starts_with("The harbour was built"));
    assert!(ask(ISLAND, "child").text.starts_with("Most children"));
}

#[test]
fn a_word_of_the_same_family_and_the_kind_of_answer_decide() {
    let text = format!("Sailors liked the lighthouse. {ISLAND} The lighthouse was lit in 1902.");
    assert!(ask(&text, "When did the lighthouse start?").text.starts_with("The lighthouse was lit"));
    assert!(ask(ISLAND, "Does tourism visit Varna Island?").text.starts_with("Tourists"));
}

#[test]
fn a_question_that_only_shares_the_subject_has_no_answer() {
    assert_eq!(ask(ISLAND, "Are there volcanoes on Varna Island?").answered, Some(false));
    assert_eq!(ask(ISLAND, "What is it?").answered, Some(false));
    assert_eq!(ask(ISLAND, " ").answered, None);
}

#[test]
fn a_section_answers_for_the_words_of_its_heading() {
    let text = format!("# Varna\n\n{ISLAND}\n\n## Climate\n\nSummers are mild and wet. Snow falls only on the hills.");
    assert!(ask(&text, "What is the climate like?").text.contains("Summers are mild"));
}

#[test]
fn a_long_description_only_tilts_the_summary() {
    let summary = ask(ISLAND, "Varna Island. Describe the people, history, trade and government of the island.");
    assert_eq!(summary.answered, Some(true));
    assert!(summary.sentences.len() > 1 && summary.sentences.is_sorted_by_key(|chosen| chosen.sentence.index));
}
