//! Reads tagged sentences and trees into the tokens that the text layer would have made.

use anyhow::{Context, Result};
use easygist::Span;
use easygist::syntax::Tag;
use easygist::text::{Shape, Token, Vocabulary};
use easygist_train::Data;
use serde::Deserialize;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Treebank {
    Ewt,
    Masc,
    Gum,
    Craft,
}

/// A phrase under the treebank's own label, over the tokens `start..end`.
pub struct Bracket {
    pub label: String,
    pub start: usize,
    pub end: usize,
}

pub struct Sentence {
    pub treebank: Treebank,
    pub tokens: Vec<Token>,
    /// `None` for the marks of typing errors and inaudible speech, which the tagger never gives.
    pub tags: Vec<Option<Tag>>,
    /// Each comes after those inside it. Empty where the corpus has only tags.
    pub brackets: Vec<Bracket>,
}

pub struct Reader<'a> {
    pub data: &'a Data,
    pub vocabulary: Vocabulary,
}

impl Reader<'_> {
    pub fn tagged(&mut self, name: &str, treebank: Treebank) -> Result<Vec<Sentence>> {
        #[derive(Deserialize)]
        struct Record {
            tokens: Vec<String>,
            xpos: Vec<String>,
        }
        let records = self.data.records::<Record>(&format!("syntax/{name}"))?;
        let read = |record: &Record| Sentence {
            treebank,
            tokens: record.tokens.iter().zip(&record.xpos).map(|(text, tag)| self.token(text, tag)).collect(),
            tags: record.xpos.iter().map(|tag| Tag::named(tag)).collect(),
            brackets: Vec::new(),
        };
        Ok(records.iter().map(read).collect())
    }

    /// Every `stride`th tree of a file.
    pub fn trees(&mut self, name: &str, treebank: Treebank, stride: usize) -> Result<Vec<Sentence>> {
        #[derive(Deserialize)]
        struct Record {
            doc: String,
            tree: String,
        }
        let records = self.data.records::<Record>(&format!("syntax/{name}"))?;
        // MASC's Wall Street Journal documents belong to the Penn Treebank, which is not open.
        let open = records.iter().filter(|record| !record.doc.starts_with("wsj_")).step_by(stride);
        open.map(|record| self.tree(&record.tree, treebank).with_context(|| format!("{name}: {}", record.tree)))
            .collect()
    }

    fn tree(&mut self, text: &str, treebank: Treebank) -> Option<Sentence> {
        let mut sentence = Sentence { treebank, tokens: Vec::new(), tags: Vec::new(), brackets: Vec::new() };
        let mut open: Vec<(&str, usize)> = Vec::new();
        for piece in text.split(' ') {
            if let Some(label) = piece.strip_prefix('(') {
                open.push((label, sentence.tokens.len()));
                continue;
            }
            let (word, (tag, _)) = (piece.trim_end_matches(')'), open.pop()?);
            // MASC tags the preposition "to" as it does the infinitive's.
            let tag = if tag == "TO" && open.last()?.0.ends_with("PP") { "IN" } else { tag };
            sentence.tokens.push(self.token(word, tag));
            sentence.tags.push(Tag::named(tag));
            for _ in word.len() + 1..piece.len() {
                let (label, start) = open.pop()?;
                if !["ROOT", "TITLE", "HEADING", "CAPTION", "CIT"].contains(&label) {
                    sentence.brackets.push(Bracket { label: label.to_owned(), start, end: sentence.tokens.len() });
                }
            }
        }
        Some(sentence)
    }

    fn token(&mut self, text: &str, tag: &str) -> Token {
        let lower = text.to_lowercase().replace(['’', '`'], "'");
        // The text layer tells opening from closing quotation marks by the spaces that treebanks have lost.
        let key = match (lower.as_str(), tag) {
            (_, "``") => "“",
            (_, "''") => "”",
            ("-lrb-" | "-lcb-", _) => "(",
            ("-rrb-" | "-rcb-", _) => ")",
            ("-lsb-", _) => "[",
            ("-rsb-", _) => "]",
            ("--" | "---" | "–", _) | ("-", ":" | ",") => "—",
            ("…" | ".." | "...." | ".....", _) => "...",
            (key, _) => key,
        };
        let mut shape = Shape::SPACED;
        if key.contains(char::is_alphabetic) {
            shape.set(Shape::CAPITAL, text.starts_with(char::is_uppercase));
            shape.set(Shape::INNER_CAPITAL, text.chars().skip(1).any(char::is_uppercase));
        }
        Token { span: Span::default(), word: self.vocabulary.intern_key(key), shape }
    }
}
