//! What a reader gets from whole texts of many genres. docs/development.md says how to review a change.
#![cfg(not(target_arch = "wasm32"))]

use easygist::internals::Inspect;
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
    format!("{}- {} ({}){members}\n{children}", "  ".repeat(depth), topic.label, topic.words.join(", "))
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

/// Models are trained on these tokens, so models/provenance.json records this snapshot: a change makes them stale.
#[test]
fn the_tokens_that_models_are_trained_on() {
    let text = "Dr. O'Neil's well-known e-mail—sent at 9:30 p.m. on Jan. 4th—said: \"We can't, won't and shouldn't pay \
        $4.7m (or £3,000, 12%) to the U.S. in the 1990s...\" See https://example.org/a?b=1, jo@example.org, #tag, \
        H2O, AT&T, and/or a café's oﬃce [12]; ``it's 'fine','' he said -- e.g. No. 5, 3-1, 2½ °C, rock 'n' roll! 😀";
    let text = Analysis::new(vec![text.into()]).unwrap().into_text();
    let lines: Vec<_> =
        text.tokens.iter().map(|own| format!("{} {}", text.vocabulary.key(own.word), own.shape.bits())).collect();
    insta::with_settings!({ prepend_module_to_snapshot => false, omit_expression => true }, {
        insta::assert_snapshot!("tokens", lines.join(" | "));
    });
}
