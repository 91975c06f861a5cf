//! The junk lines in `lines/`, and how a template becomes a line.
//!
//! `{a|b}` is a choice, `<name>` is a choice named in `slots.txt`, and `¦` is a bar that stands for itself.

use crate::Random;
use easygist::internals::text::Junk;
use rand::RngExt;
use rand::seq::IndexedRandom;
use std::collections::HashMap;

#[derive(Clone, Copy)]
pub struct Template {
    pub kind: Junk,
    text: &'static str,
    is_literal: bool,
}

impl Template {
    /// How often it is drawn: more if it stands for many lines, and more again if it shares the article's words,
    /// because a summary is likeliest to take such a line. Most of all, a label before a whole sentence.
    pub fn frequency(self) -> usize {
        let variety = if self.is_literal { 3 } else { 3 + self.text.matches(['|', '<']).count() / 4 };
        let borrows = ["<sentence>", "<headline>", "<subject>", "<topic>"].iter().any(|slot| self.text.contains(slot));
        match (borrows && self.kind != Junk::Reference, self.text.ends_with("<sentence>")) {
            (true, true) => 6 * variety,
            (true, false) => 4 * variety,
            (false, _) => variety,
        }
    }
}

fn entries(file: &'static str, separator: &'static str) -> impl Iterator<Item = &'static str> {
    let without_comments = |mut entry: &'static str| {
        while entry.starts_with("# ") {
            entry = entry.split_once('\n').map_or("", |(_, rest)| rest);
        }
        entry.trim_end()
    };
    file.split(separator).map(without_comments).filter(|entry| !entry.is_empty())
}

pub fn templates() -> Vec<Template> {
    let files = [
        (Junk::Caption, include_str!("lines/captions.txt")),
        (Junk::Boilerplate, include_str!("lines/boilerplate.txt")),
        (Junk::Reference, include_str!("lines/references.txt")),
        (Junk::Code, include_str!("lines/tables.txt")),
    ];
    let lines = files.into_iter().flat_map(|(kind, file)| entries(file, "\n").map(move |text| (kind, text, false)));
    let code = entries(include_str!("lines/code.txt"), "\n\n").map(|text| (Junk::Code, text, true));
    lines.chain(code).map(|(kind, text, is_literal)| Template { kind, text, is_literal }).collect()
}

/// The articles that look like junk and are not, each as its paragraphs.
pub fn hard_articles() -> Vec<Vec<String>> {
    entries(include_str!("lines/prose.txt"), "\n\n").map(|text| text.lines().map(String::from).collect()).collect()
}

/// The words that a line may borrow from the article that it stands in.
#[derive(Default)]
pub struct Borrowings {
    pub topics: Vec<String>,
    pub sentences: Vec<String>,
}

pub struct Writer {
    slots: HashMap<&'static str, &'static str>,
    titles: Vec<String>,
    names: Vec<String>,
}

impl Writer {
    pub fn new(titles: Vec<String>, names: Vec<String>) -> Self {
        let slots = entries(include_str!("lines/slots.txt"), "\n").filter_map(|line| line.split_once(": ")).collect();
        Self { slots, titles, names }
    }

    pub fn line(&self, template: Template, article: &Borrowings, random: &mut Random) -> String {
        if template.is_literal {
            return template.text.to_owned();
        }
        let mut line = String::new();
        self.write(template.text, article, random, &mut line);
        let line = line.replace('¦', "|").replace(" .", ".").replace("..", ".").replace("..", "...");
        let (first, rest) = line.trim().split_at(line.trim().chars().next().map_or(0, char::len_utf8));
        first.to_uppercase() + rest
    }

    /// Writes out one of the `|`-separated choices.
    fn write(&self, choices: &str, article: &Borrowings, random: &mut Random, line: &mut String) {
        let mut rest = *outside_braces(choices, '|').choose(random).expect("a split has a part");
        while let Some(character) = rest.chars().next() {
            let slot = rest.strip_prefix('<').and_then(|after| after.split_once('>'));
            if character == '{' {
                let inside = outside_braces(&rest[1..], '}')[0];
                self.write(inside, article, random, line);
                rest = &rest[inside.len() + 2..];
            } else if let Some((name, after)) = slot.filter(|(name, _)| name.chars().all(char::is_alphabetic)) {
                self.fill(name, article, random, line);
                rest = after;
            } else {
                line.push(character);
                rest = &rest[character.len_utf8()..];
            }
        }
    }

    fn fill(&self, slot: &str, article: &Borrowings, random: &mut Random, line: &mut String) {
        // Most names are drawn from many, so that none is learned as a sign of junk.
        let is_any_name = matches!(slot, "given" | "family" | "place") && random.random_bool(0.8);
        let mut pick = |options: &[String]| options.choose(random).cloned().unwrap_or_default();
        match slot {
            _ if is_any_name => *line += &pick(&self.names),
            "title" => *line += &pick(&self.titles),
            "topic" => *line += &pick(&article.topics),
            "sentence" => *line += &pick(&article.sentences),
            "headline" => {
                let sentence = pick(&article.sentences);
                let words = sentence.split(' ').take(random.random_range(5..12)).collect::<Vec<_>>().join(" ");
                *line += words.trim_end_matches(|c: char| !c.is_alphanumeric());
            }
            _ => self.write(self.slots.get(slot).unwrap_or_else(|| panic!("no slot <{slot}>")), article, random, line),
        }
    }
}

/// Splits at each `separator` that no pair of braces encloses.
fn outside_braces(text: &str, separator: char) -> Vec<&str> {
    let mut depth = 0;
    let splits = |character| {
        let splits = character == separator && depth == 0;
        depth += i32::from(character == '{') - i32::from(character == '}');
        splits
    };
    text.split(splits).collect()
}
