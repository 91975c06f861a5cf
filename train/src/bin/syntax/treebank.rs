//! Reads dependency treebanks into the tokens that the text layer would have made.

use anyhow::Result;
use easygist::Span;
use easygist::internals::annotate::parser::transitions::NONE;
use easygist::internals::annotate::{Relation, Tag};
use easygist::internals::text::{Shape, Token, Vocabulary};
use easygist_train::Data;
use serde::Deserialize;

#[derive(Deserialize)]
pub struct Record {
    #[serde(default)]
    pub doc: String,
    tokens: Vec<String>,
    xpos: Vec<String>,
    /// From 1, with 0 for the root.
    heads: Vec<u32>,
    pub deprels: Vec<String>,
}

pub struct Sentence {
    pub tokens: Vec<Token>,
    /// `None` for the marks of typing errors, which the tagger never gives.
    pub tags: Vec<Option<Tag>>,
    /// [`NONE`] for the root.
    pub heads: Vec<u32>,
    pub relations: Vec<Relation>,
}

impl Sentence {
    pub fn head(&self, token: usize) -> Option<usize> {
        (self.heads[token] != NONE).then_some(self.heads[token] as usize)
    }

    /// Whether it is one tree in which no arcs cross. A teacher that gives anything else was unsure.
    pub fn is_projective(&self) -> bool {
        let lies_under = |token: usize, head: usize| {
            std::iter::successors(Some(token), |&token| self.head(token)).take(self.heads.len()).any(|own| own == head)
        };
        let roots: Vec<usize> = (0..self.heads.len()).filter(|&token| self.head(token).is_none()).collect();
        let is_sound = |token: usize| {
            let head = self.head(token).unwrap_or(token);
            lies_under(token, roots[0]) && (token.min(head)..token.max(head)).all(|inner| lies_under(inner, head))
        };
        roots.len() == 1 && (0..self.heads.len()).all(is_sound)
    }
}

pub fn records(data: &Data, name: &str) -> Result<Vec<Record>> {
    data.records(&format!("syntax/{name}"))
}

/// A relation without its subtype: "nsubj" for "nsubj:pass".
pub fn universal(relation: &str) -> &str {
    relation.split(':').next().unwrap_or_default()
}

impl Record {
    pub fn read(&self, vocabulary: &mut Vocabulary) -> Sentence {
        let relation =
            |name: &String| Relation::named(name).or(Relation::named(universal(name))).unwrap_or(Relation::Other);
        Sentence {
            tokens: self.tokens.iter().zip(&self.xpos).map(|(text, tag)| token(text, tag, vocabulary)).collect(),
            tags: self.xpos.iter().map(|tag| Tag::named(tag)).collect(),
            heads: self.heads.iter().map(|head| head.wrapping_sub(1)).collect(),
            relations: self.deprels.iter().map(relation).collect(),
        }
    }
}

fn token(text: &str, tag: &str, vocabulary: &mut Vocabulary) -> Token {
    let lower = text.to_lowercase().replace(['’', '`'], "'");
    // The text layer tells opening from closing quotation marks by the spaces that treebanks have lost.
    let key = match (lower.as_str(), tag) {
        (_, "``") => "“",
        (_, "''") => "”",
        ("--" | "---" | "–", _) | ("-", ":" | ",") => "—",
        ("…" | ".." | "...." | ".....", _) => "...",
        (key, _) => key,
    };
    let mut shape = Shape::SPACED;
    if key.contains(char::is_alphabetic) {
        shape.set(Shape::CAPITAL, text.starts_with(char::is_uppercase));
        shape.set(Shape::INNER_CAPITAL, text.chars().skip(1).any(char::is_uppercase));
    }
    Token { span: Span::default(), word: vocabulary.intern_key(key), shape }
}
