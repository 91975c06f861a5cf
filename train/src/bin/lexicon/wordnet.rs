//! Reads WordNet's database files.

use anyhow::{Context, Result};
use easygist_dictionary::spelling::is_respelling;
use std::collections::{BTreeMap, BTreeSet};
use std::path::Path;

/// Arrays by part of speech are in this order.
const PARTS: [&str; 4] = ["noun", "verb", "adj", "adv"];

pub const FIELDS: usize = 45;

#[derive(Clone, Debug, Default)]
pub struct Senses {
    /// Senses in lower case.
    pub common: [u32; 4],
    /// How often those occur in WordNet's sense-tagged texts.
    pub uses: [u32; 4],
    /// Senses written with a capital.
    pub capitalized: u32,
    /// How its senses divide among WordNet's fields of meaning (food, motion, cognition), the commoner weighing more.
    pub fields: BTreeMap<usize, f32>,
}

#[derive(Default)]
pub struct WordNet {
    pub words: BTreeMap<String, Senses>,
    /// From a British spelling to the American one.
    pub american: BTreeMap<String, String>,
}

impl WordNet {
    pub fn read(folder: &Path) -> Result<Self> {
        let read = |name: &str| std::fs::read_to_string(folder.join(name)).with_context(|| format!("WordNet's {name}"));
        let mut wordnet = Self::default();
        for (part, name) in PARTS.iter().enumerate() {
            for line in read(&format!("data.{name}"))?.lines().filter(|line| !line.starts_with(' ')) {
                let mut fields = line.split(' ').skip(3);
                let count = usize::from_str_radix(fields.next().context("a synset's size")?, 16)?;
                // An adjective may carry its position, as in "galore(ip)".
                wordnet.add_synset(
                    part,
                    fields.step_by(2).take(count).filter_map(|word| word.split('(').next()).collect(),
                );
            }
        }
        for line in read("index.sense")?.lines() {
            let (word, rest) = line.split_once('%').context("a sense key")?;
            // The key's first digit is its part of speech; 5 is a second kind of adjective.
            let part = [0, 1, 2, 3, 2][rest[..1].parse::<usize>()? - 1];
            if let Some(senses) = wordnet.words.get_mut(word).filter(|senses| senses.common[part] > 0) {
                let number = |text: Option<&str>| text.and_then(|text| text.parse::<u32>().ok()).context("a sense");
                let (field, rank, uses) =
                    (number(rest.split(':').nth(1))?, number(rest.split(' ').nth(2))?, number(rest.split(' ').nth(3))?);
                senses.uses[part] += uses;
                *senses.fields.entry(field as usize).or_default() += (1 + uses) as f32 / rank as f32;
            }
        }
        Ok(wordnet)
    }

    fn add_synset(&mut self, part: usize, words: BTreeSet<&str>) {
        for word in words.iter().filter(|word| crate::is_plain(word)) {
            let senses = self.words.entry(word.to_lowercase()).or_default();
            if word.contains(char::is_uppercase) {
                senses.capitalized += 1;
                continue;
            }
            senses.common[part] += 1;
            if let Some(american) = words.iter().find(|other| other.len() > 3 && is_respelling(word, other)) {
                self.american.insert((*word).to_owned(), (*american).to_owned());
            }
        }
    }
}
