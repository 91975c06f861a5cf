//! One article, saved in the many ways that people paste it, gives one summary.
#![cfg(not(target_arch = "wasm32"))]

use easygist::internals::Inspect;
use easygist::internals::text::Shape;
use easygist::{Analysis, Method, SummarizeOptions};

const MARKDOWN: &str = include_str!("texts/ferry.md");

fn plain() -> String {
    MARKDOWN.replace("## ", "").replace("# ", "")
}

/// Breaks lines at a width, and with `hyphens` inside long words too.
fn wrapped(text: &str, width: usize, hyphens: bool) -> String {
    let wrap = |line: &str| {
        let mut lines = vec![String::new()];
        for mut word in line.split(' ') {
            let last = lines.last_mut().unwrap();
            let room = width.saturating_sub(last.len() + 1);
            if last.is_empty() || word.len() <= room {
                *last = format!("{last} {word}").trim_start().to_owned();
                continue;
            }
            let is_long = word.len() >= 8 && word.bytes().all(|byte| byte.is_ascii_lowercase());
            if hyphens && is_long && room >= 4 {
                let (head, tail) = word.split_at((room - 1).min(word.len() - 3));
                (*last, word) = (format!("{last} {head}-"), tail);
            }
            lines.push(word.to_owned());
        }
        lines.join("\n")
    };
    text.lines().map(wrap).collect::<Vec<_>>().join("\n")
}

fn requoted(text: &str, open: &str, close: &str) -> String {
    text.split('"')
        .enumerate()
        .map(|(index, part)| if index % 2 == 1 { format!("{open}{part}{close}") } else { part.to_owned() })
        .collect()
}

fn forms() -> Vec<(String, String)> {
    let text = plain();
    let tight = text.replace("\n\n", "\n");
    let mut forms: Vec<(String, String)> = [
        (
            "Markdown",
            MARKDOWN.replace("grey seals", "[grey seals](https://example.org/seals)").replace("Skerrow", "**Skerrow**"),
        ),
        ("Windows", format!("\u{feff}{}", text.replace('\n', "\r\n"))),
        ("old Mac", text.replace('\n', "\r")),
        ("a paragraph on each line", tight.clone()),
        ("indented", tight.replace('\n', "  \n\t")),
        ("non-breaking spaces", text.replace(' ', "\u{a0}")),
        ("two spaces", text.replace(". ", ".  ")),
        ("ligatures", text.replace("ffi", "ﬃ").replace("fi", "ﬁ").replace("ff", "ﬀ")),
        ("curly quotes", requoted(&text, "“", "”").replace('\'', "’")),
        ("newswire quotes", requoted(&text, "``", "''")),
        ("citations", text.replace("mainland.", "mainland.[1]").replace("seals.", "seals [2, 3].")),
        ("bullets", text.replace("\n- ", "\n• ")),
    ]
    .map(|(name, text)| (name.to_owned(), text))
    .into();
    for width in (36..=120).step_by(3) {
        forms.push((format!("wrapped at {width}"), wrapped(&text, width, false)));
        forms.push((format!("a PDF's lines of {width}"), wrapped(&tight, width, true)));
    }
    forms
}

/// Every sentence and token, then several summaries, all with plain quotation marks.
fn reading(text: &str) -> Vec<String> {
    let mut analysis = Analysis::new(vec![text.into()]).unwrap();
    let corpus = analysis.text();
    let mut lines: Vec<String> = (0..corpus.sentences.len())
        .map(|index| format!("{:?} {}", corpus.sentences[index].junk, corpus.shown(index)))
        .collect();
    lines.extend(corpus.tokens.iter().map(|token| {
        format!("{} {:?}", corpus.vocabulary.key(token.word), token.shape - Shape::RESPELLED - Shape::SPACED)
    }));
    for method in [Method::Coverage, Method::Centroid, Method::Graph, Method::Hybhsum] {
        for words in [40, 120] {
            lines.push(
                analysis
                    .summarize(&SummarizeOptions { method, words: Some(words), ..Default::default() })
                    .unwrap()
                    .text,
            );
        }
    }
    lines.iter().map(|line| line.replace(['“', '”'], "\"").replace('’', "'")).collect()
}

#[test]
fn every_form_reads_as_the_plain_one() {
    let wanted = reading(&plain());
    let difference = |(name, text): (String, String)| {
        reading(&text)
            .into_iter()
            .zip(&wanted)
            .find(|(found, wanted)| found != *wanted)
            .map(|(found, _)| format!("{name}: {found}"))
    };
    let differences: Vec<String> = forms().into_iter().filter_map(difference).collect();
    assert!(differences.is_empty(), "{}", differences.join("\n"));
}
