//! Texts with summaries that people wrote.

use crate::Data;
use crate::overlap::HeldOut;
use anyhow::Result;
use easygist::Document;
use serde::Deserialize;

/// The corpora that are only ever measured on.
const TEST_CORPORA: [&str; 9] = [
    "cnn-test",
    "duc2001-multi-test",
    "duc2001-single-test",
    "duc2004",
    "duc2007",
    "multinews-test",
    "openstax.test",
    "scisummnet-test",
    "wikipedia-test",
];

#[derive(Clone, Debug, Deserialize)]
pub struct Record {
    pub id: String,
    pub documents: Vec<String>,
    pub references: Vec<String>,
    pub title: Option<String>,
    #[serde(rename = "query")]
    question: Option<String>,
}

impl Record {
    /// The topic's title and its question together, where it has a question.
    pub fn query(&self) -> Option<String> {
        let question = self.question.as_ref()?;
        Some(format!("{}. {question}", self.title.as_deref().unwrap_or_default()))
    }

    /// The documents as a user would paste them: text alone, with no title.
    pub fn input(&self) -> Vec<Document> {
        self.documents.iter().map(|text| text.as_str().into()).collect()
    }
}

impl Data {
    /// The records of a corpus in summaries/, as in `data.summaries("duc2003")`.
    pub fn summaries(&self, corpus: &str) -> Result<Vec<Record>> {
        self.first_summaries(corpus, usize::MAX)
    }

    pub fn first_summaries(&self, corpus: &str, count: usize) -> Result<Vec<Record>> {
        self.first_records(&format!("summaries/{corpus}"), count)
    }

    /// The documents of every test corpus, so that training can leave out what repeats them.
    pub fn held_out(&self) -> Result<HeldOut> {
        let mut held_out = self.held_out_key_points()?;
        for corpus in TEST_CORPORA {
            self.summaries(corpus)?.iter().flat_map(|record| &record.documents).for_each(|text| held_out.add(text));
        }
        Ok(held_out)
    }
}
