//! What a reader gets from whole texts of many genres. docs/development.md says how to review a change.
#![cfg(not(target_arch = "wasm32"))]

use easygist::{Analysis, Sentence, Topic};
use std::path::Path;

const TEXTS: [&str; 14] = [
    "tests/texts/biography.txt",
    "tests/texts/ferry.md",
    "tests/texts/how-to.md",
    "tests/texts/interview.txt",
    "tests/texts/law.txt",
    "tests/texts/news.txt",
    "tests/texts/opinion.txt",
    "tests/texts/speech.txt",
    "tests/texts/story.txt",
    "tests/texts/textbook.md",
    "tests/texts/travel.md",
    "www/samples/bees.md",
    "www/samples/library.md",
    "www/samples/rivers.md",
];

fn sentence_lines(sentence: &Sentence) -> String {
    let role = if sentence.prose { String::new() } else { format!(" ({:?}, never chosen)", sentence.kind) };
    let hard: Vec<String> = sentence.hard_words.iter().map(|word| format!("{} {:?}", word.lemma, word.level)).collect();
    let hard = if hard.is_empty() { String::new() } else { format!("       hard: {}\n", hard.join(", ")) };
    format!("{:>3} {:?} {}{role}\n{hard}", sentence.index, sentence.level, sentence.text)
}

fn outline_lines(topic: &Topic, sentences: &[Sentence], depth: usize) -> String {
    let index_at = |start| sentences.partition_point(|sentence| sentence.start < start);
    let members: Vec<usize> = topic.sentences.iter().map(|span| index_at(span.start)).collect();
    let members = if members.is_empty() { String::new() } else { format!(" {members:?}") };
    let children: String = topic.children.iter().map(|child| outline_lines(child, sentences, depth + 1)).collect();
    format!("{}- {}{members}\n{children}", "  ".repeat(depth), topic.words.join(", "))
}

fn report(text: &str) -> String {
    let mut analysis = Analysis::new(vec![text.into()]).unwrap();
    let scored = analysis.score_easiness(&Default::default());
    let summary = analysis.summarize(&Default::default()).unwrap();
    let root = analysis.topics(&Default::default()).unwrap();
    let chosen = summary.sentences.iter().map(|chosen| &chosen.sentence);
    format!(
        "SUMMARY {:?}\n{}\nOUTLINE\n{}\nSENTENCES {:?}\n{}",
        summary.level.unwrap(),
        chosen.map(|sentence| format!("{:>3} {}\n", sentence.index, sentence.text)).collect::<String>(),
        outline_lines(&root, &scored.sentences, 0),
        scored.level.unwrap(),
        scored.sentences.iter().map(sentence_lines).collect::<String>(),
    )
}

#[test]
fn each_text_keeps_its_summary_outline_and_levels() {
    for path in TEXTS.map(Path::new) {
        let text = std::fs::read_to_string(path).unwrap();
        insta::with_settings!({ omit_expression => true, prepend_module_to_snapshot => false }, {
            insta::assert_snapshot!(path.file_stem().unwrap().to_str().unwrap(), report(&text));
        });
    }
}
