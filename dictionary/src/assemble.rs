//! Decides the pack's headwords and senses: the entries, their other spellings, and WordNet's words beyond them.

use crate::check::is_headword;
use crate::{Entry, Learned, WordNet, glosses, spelling, wordnet, words};
use easygist::internals::meaning::affixes::AFFIXES;
use easygist::{Level, MeaningSource, PartOfSpeech};
use std::collections::{BTreeMap, HashMap};

/// The least Zipf frequencies of a word and of a name that have no entry.
const RAREST_WORD: f32 = 1.85;
const RAREST_NAME: f32 = 3.5;
/// A word without an entry keeps this many of WordNet's senses for each part of speech.
const MOST_SENSES: u16 = 2;
/// A sense that an entry leaves out is kept if WordNet's tagged texts have it this often.
const COMMON_ENOUGH: u16 = 3;
/// The least share of a word's main sense, and the most hard words in a gloss that are worth explaining.
const MAIN_SHARE: u8 = 80;
const MOST_NOTES: usize = 2;

pub enum Wording {
    /// That of an entry, by its place among them.
    Entry(usize),
    Gloss {
        meaning: String,
        hint: String,
    },
}

#[derive(Clone, Copy)]
pub struct Key<'a> {
    /// `None` where WordNet lacks the sense.
    pub sense: Option<&'a wordnet::Sense>,
    pub count: u16,
}

pub struct Sense<'a> {
    pub part_of_speech: PartOfSpeech,
    /// `None` for a name.
    pub level: Option<Level>,
    pub source: MeaningSource,
    pub rude: bool,
    pub affix: u8,
    /// 0 if it is not known.
    pub share: u8,
    pub wording: Wording,
    pub keys: Vec<Key<'a>>,
}

impl Sense<'_> {
    /// Its own entry's place.
    pub fn entry(&self) -> Option<usize> {
        match self.wording {
            Wording::Entry(entry) if self.source == MeaningSource::Entry => Some(entry),
            _ => None,
        }
    }
}

pub type Headwords<'a> = BTreeMap<String, Vec<Sense<'a>>>;

struct Assembler<'a> {
    entries: &'a [Entry],
    wordnet: &'a WordNet,
    /// The places of each lemma's entries.
    rows: BTreeMap<&'a str, Vec<usize>>,
    /// For each synset, the entries that cover it, and whether it is their best match.
    covering: HashMap<usize, Vec<(usize, bool)>>,
}

pub fn assemble<'a>(entries: &'a [Entry], wordnet: &'a WordNet, attested: &[u32]) -> Headwords<'a> {
    let mut assembler = Assembler { entries, wordnet, rows: BTreeMap::new(), covering: HashMap::new() };
    for (row, entry) in entries.iter().enumerate() {
        assembler.rows.entry(&entry.lemma).or_default().push(row);
        for (place, sense) in assembler.keys_of(row).into_iter().enumerate() {
            assembler.covering.entry(sense.synset).or_default().push((row, place == 0));
        }
    }
    let rows = &assembler.rows;
    let mut headwords: Headwords =
        rows.iter().map(|(&word, rows)| (word.to_owned(), assembler.written(word, rows))).collect();
    for (word, rows) in rows {
        for other in assembler.other_spellings(word) {
            headwords.entry(other).or_insert_with_key(|other| assembler.written(other, rows));
        }
    }
    for (word, senses) in wordnet.words.iter().filter(|(word, _)| is_headword(&word.replace('.', "")) && word.len() > 1)
    {
        if assembler.is_covered_by_verb(word) && !headwords.contains_key(word) {
            continue;
        }
        let written = headwords.get(word).map_or(&[][..], Vec::as_slice);
        let is_attested = attested.binary_search(&Learned::attested_hash(word)).is_ok();
        let wanted = senses.iter().filter(|sense| is_wanted(word, sense, senses, written, is_attested));
        let mut beyond: Vec<Sense> = wanted.map(|sense| assembler.unwritten(word, sense)).collect();
        beyond.sort_by_key(|sense| std::cmp::Reverse(sense.keys[0].count));
        if !beyond.is_empty() {
            headwords.entry(word.clone()).or_default().extend(beyond);
        }
    }
    headwords
}

/// Too rare to be packed for its frequency alone.
pub fn is_rare(word: &str) -> bool {
    words::entry(word).zipf() < RAREST_WORD
}

/// Whether to pack one of `all` of a word's senses in WordNet, beside those that are `written` for it.
fn is_wanted(word: &str, sense: &wordnet::Sense, all: &[wordnet::Sense], written: &[Sense], is_attested: bool) -> bool {
    let mut covered = written.iter().flat_map(|own| &own.keys).filter_map(|key| key.sense);
    let is_like = |other: &&wordnet::Sense| {
        (other.part_of_speech, other.is_capitalized) == (sense.part_of_speech, sense.is_capitalized)
    };
    let rank = all.iter().filter(is_like).take_while(|other| other.key != sense.key).count() as u16;
    let is_common = |least: f32| match sense.part_of_speech {
        _ if sense.count > 0 => true,
        _ if !word.contains(' ') => {
            is_attested && !sense.is_capitalized || words::zipf(&word.replace('-', ""), sense.part_of_speech) >= least
        }
        PartOfSpeech::Verb => rank < 2,
        part => is_attested && part == PartOfSpeech::Noun,
    };
    if covered.any(|other| other.key == sense.key) {
        false
    } else if sense.is_capitalized {
        // WordNet's person of that name is seldom the text's.
        let is_person = sense.key.starts_with("1:18");
        sense.count > 0 || rank < 2 && is_common(RAREST_NAME) && (!is_person || word.contains(' '))
    } else if written.is_empty() {
        sense.count >= COMMON_ENOUGH || rank < MOST_SENSES && is_common(RAREST_WORD)
    } else {
        let lacks_part = written.iter().all(|own| own.part_of_speech != sense.part_of_speech);
        sense.count >= COMMON_ENOUGH || lacks_part && rank == 0 && sense.count > 0
    }
}

impl<'a> Assembler<'a> {
    fn keys_of(&self, row: usize) -> Vec<&'a wordnet::Sense> {
        let entry = &self.entries[row];
        entry.keys.split_whitespace().filter_map(|key| self.wordnet.sense(&entry.lemma, key)).collect()
    }

    /// Whether a word is a verb with one of its cues ("rely on"), or a participle of a verb
    /// that WordNet's tagged texts seldom have on its own ("dominated"). The verb's entry says it in easier words.
    fn is_covered_by_verb(&self, word: &str) -> bool {
        let verbs = |lemma: &str| {
            let own = self.rows.get(lemma).into_iter().flatten().map(|&row| &self.entries[row]);
            own.filter(|entry| entry.part_of_speech == PartOfSpeech::Verb)
        };
        let senses = self.wordnet.senses(word);
        if let Some((verb, rest)) = word.split_once(' ') {
            return verbs(verb).any(|entry| entry.cues.split(' ').any(|cue| cue == rest));
        }
        let is_rare_adjective =
            |sense: &wordnet::Sense| sense.part_of_speech == PartOfSpeech::Adjective && sense.count < COMMON_ENOUGH;
        senses.iter().all(is_rare_adjective) && verbs(&words::lemma(word)).next().is_some()
    }

    fn other_spellings(&self, word: &str) -> Vec<String> {
        let first_synset =
            |word: &str| self.wordnet.senses(word).iter().find(|sense| !sense.is_capitalized).map(|sense| sense.synset);
        let synsets: Vec<usize> = self.wordnet.senses(word).iter().map(|sense| sense.synset).collect();
        let is_variant = |other: &&String| {
            let differs_regularly = spelling::is_respelling(other, word)
                || spelling::is_respelling(word, other)
                || *other != word
                    && other.replace([' ', '-'], "") == word.replace([' ', '-'], "")
                    && !other.contains(' ')
                    && !word.contains(' ');
            differs_regularly && is_headword(other) && first_synset(other).is_some_and(|first| synsets.contains(&first))
        };
        let witnessed =
            synsets.iter().flat_map(|&synset| &self.wordnet.synsets[synset].words).filter(is_variant).cloned();
        let is_unclaimed = |other: &String| self.wordnet.senses(other).is_empty() && words::entry(other).is_known();
        witnessed.chain(spelling::regular_british(word).filter(is_unclaimed)).collect()
    }

    /// The senses of a word from some entries, which are its own or its other spelling's.
    fn written(&self, word: &str, rows: &[usize]) -> Vec<Sense<'a>> {
        let own = self.wordnet.senses(word);
        let sense_of = |(place, &row): (usize, &usize)| {
            let Entry { part_of_speech, level, ref rude, share, .. } = self.entries[row];
            let key = |listed: &wordnet::Sense| {
                let sense = own.iter().find(|sense| sense.synset == listed.synset);
                Key { sense, count: listed.count.max(sense.map_or(0, |sense| sense.count)) }
            };
            // Later keys that WordNet's tagged texts never use would cost more than they help.
            let keys = self.keys_of(row).into_iter().map(key).enumerate();
            let mut keys: Vec<Key> =
                keys.filter(|(place, key)| *place == 0 || key.count > 0).map(|(_, key)| key).collect();
            if keys.is_empty() {
                // A sense that WordNet lacks gets the share of the word's uses that its place suggests.
                let rank = 1 + rows[..place]
                    .iter()
                    .filter(|&&other| self.entries[other].part_of_speech == part_of_speech)
                    .count();
                let alike = own.iter().filter(|sense| sense.part_of_speech == part_of_speech);
                let uses: usize = alike.map(|sense| usize::from(sense.count)).sum();
                keys.push(Key { sense: None, count: (uses / (2 * rank * rank)) as u16 });
            }
            let (level, source, wording) = (Some(level), MeaningSource::Entry, Wording::Entry(row));
            Sense {
                part_of_speech,
                level,
                source,
                rude: !rude.is_empty(),
                affix: 0,
                share: share.unwrap_or(0),
                wording,
                keys,
            }
        };
        rows.iter().enumerate().map(sense_of).collect()
    }

    /// The entries that cover a synset.
    fn entries_for(&self, synset: usize) -> impl Iterator<Item = (usize, &Entry, bool)> {
        self.covering.get(&synset).into_iter().flatten().map(|&(row, is_best)| (row, &self.entries[row], is_best))
    }

    /// The entry of a synonym that was written for just this sense.
    fn synonym(&self, word: &str, sense: &wordnet::Sense) -> Option<usize> {
        let fits = |&(_, entry, is_best): &(usize, &Entry, bool)| {
            // A label such as "(informal)" is true of that word only.
            let is_neutral = entry.rude.is_empty() && !entry.meaning.contains('(');
            let is_alike = entry.part_of_speech == sense.part_of_speech && entry.lemma != word;
            is_best && is_neutral && is_alike && !words::mentions(&entry.meaning, word) && !entry.hint.is_empty()
        };
        let narrowest = self.entries_for(sense.synset).filter(fits).min_by_key(|(_, entry, _)| entry.keys.len());
        narrowest.map(|(row, ..)| row)
    }

    /// The affix, and the entry of the root's sense, where WordNet links the two.
    fn root(&self, word: &str, sense: &wordnet::Sense) -> Option<(u8, usize)> {
        let mut affixes = (0..).zip(&AFFIXES).filter(|(_, affix)| affix.result == sense.part_of_speech);
        affixes.find_map(|(place, affix)| {
            let roots = affix.roots(word);
            let mut linked =
                self.wordnet.related(sense.synset, &["\\", "+", "!"]).flat_map(|synset| self.entries_for(synset));
            let root = linked.find(|(_, entry, _)| entry.part_of_speech == affix.root && roots.contains(&entry.lemma));
            root.map(|(row, ..)| (place, row))
        })
    }

    /// The hint of a word's entry, if the word has one main sense.
    fn main_hint(&self, word: &str) -> Option<&'a str> {
        let rows = self.rows.get(word).or_else(|| self.rows.get(&*words::lemma(word)))?;
        let first = &self.entries[rows[0]];
        let is_main = rows.len() == 1 || first.share >= Some(MAIN_SHARE);
        Some(&*first.hint).filter(|hint| is_main && !hint.is_empty())
    }

    /// A gloss, followed by what its hard words mean where they are few.
    fn with_hints(&self, gloss: String) -> String {
        let mut hard = words::hard(&gloss);
        hard.dedup();
        let notes: Vec<String> =
            hard.iter().filter_map(|word| Some(format!("{word}: {}", self.main_hint(word)?))).collect();
        if notes.is_empty() || hard.len() > MOST_NOTES { gloss } else { format!("{gloss} ({})", notes.join("; ")) }
    }

    /// A sense with no entry of its own.
    fn unwritten(&self, word: &str, sense: &'a wordnet::Sense) -> Sense<'a> {
        let mut rude = self.wordnet.is_rude(sense.synset);
        let (mut source, mut affix) = (MeaningSource::WordNet, 0);
        let meaning = glosses::meaning(self.wordnet, word, sense.synset);
        let wording = if sense.is_capitalized {
            Wording::Gloss { meaning: String::new(), hint: String::new() }
        } else if let Some(row) = self.synonym(word, sense).filter(|_| !rude) {
            source = MeaningSource::Synonym;
            Wording::Entry(row)
        } else if let Some((place, row)) = self.root(word, sense).filter(|_| !words::hard(&meaning).is_empty()) {
            (source, affix, rude) = (MeaningSource::Root, place, rude || !self.entries[row].rude.is_empty());
            Wording::Entry(row)
        } else {
            Wording::Gloss {
                hint: glosses::hint(self.wordnet, word, sense.synset, &meaning),
                meaning: self.with_hints(meaning),
            }
        };
        let (level, keys) =
            ((!sense.is_capitalized).then(|| words::level(word)), vec![Key { sense: Some(sense), count: sense.count }]);
        Sense { part_of_speech: sense.part_of_speech, level, source, rude, affix, share: 0, wording, keys }
    }
}
