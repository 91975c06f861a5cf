//! Writes the packs that `easygist::Dictionary` reads.

use crate::assemble::{Headwords, Key, Sense, Wording, assemble};
use crate::ecdict::Ecdict;
use crate::links::{links, poles};
use crate::pronunciation::Pronunciations;
use crate::prose;
use crate::sense_vectors::{SenseVectors, WordVectors};
use crate::{Entry, Learned, WordNet, fit_model};
use anyhow::Result;
use bytemuck::Pod;
use easygist::internals::hash;
use easygist::internals::meaning::vectors::Codes;
use easygist::internals::meaning::{dictionary, translations};
use easygist::internals::model_file::Format;
use easygist::{Language, MeaningSource};

const COMPRESSION: u8 = 9;
/// The most bytes that a sorted line takes from the one before, so that their count is one byte of text.
const MOST_SHARED: usize = 64;

struct Writer(Vec<u8>);

impl Writer {
    fn new(format: Format, fingerprint: u64) -> Self {
        let mut writer = Self(format.header().to_vec());
        writer.numbers([fingerprint]);
        writer
    }

    fn numbers<T: Pod>(&mut self, numbers: impl IntoIterator<Item = T>) {
        let numbers: Vec<T> = numbers.into_iter().collect();
        let stream = miniz_oxide::deflate::compress_to_vec_zlib(bytemuck::cast_slice(&numbers), COMPRESSION);
        self.0.extend((stream.len() as u32).to_le_bytes());
        self.0.extend(stream);
    }

    fn runs(&mut self, lengths: impl Iterator<Item = usize>) -> Result<()> {
        self.numbers(lengths.map(u8::try_from).collect::<Result<Vec<_>, _>>()?);
        Ok(())
    }

    fn lines(&mut self, lines: impl Iterator<Item = impl Into<String>>) {
        self.numbers(lines.flat_map(|line| (line.into() + "\n").into_bytes()));
    }

    fn sorted_lines<'a>(&mut self, lines: impl Iterator<Item = &'a str>) {
        let mut last = "";
        self.lines(lines.map(|line| {
            let is_shared = |(own, other): &(u8, u8)| own == other && own.is_ascii();
            let shared = line.bytes().zip(last.bytes()).take(MOST_SHARED).take_while(is_shared).count();
            last = line;
            format!("{}{}", char::from(b' ' + shared as u8), &line[shared..])
        }));
    }

    fn vectors(&mut self, vectors: Vec<Option<(Codes, u8)>>) {
        self.numbers(vectors.iter().map(|vector| vector.map_or(0, |(_, scale)| scale)));
        self.numbers(vectors.iter().flatten().flat_map(|&(codes, _)| codes));
    }
}

pub struct Packer<'a> {
    entries: &'a [Entry],
    wordnet: &'a WordNet,
    headwords: Headwords<'a>,
}

impl<'a> Packer<'a> {
    /// `attested` is [`Learned::attested`].
    pub fn new(entries: &'a [Entry], wordnet: &'a WordNet, attested: &[u32]) -> Self {
        Self { entries, wordnet, headwords: assemble(entries, wordnet, attested) }
    }

    fn senses(&self) -> impl Iterator<Item = (&str, &Sense<'a>)> {
        self.headwords.iter().flat_map(|(word, senses)| senses.iter().map(move |sense| (word.as_str(), sense)))
    }

    fn keys(&self) -> impl Iterator<Item = &Key<'a>> {
        self.senses().flat_map(|(_, sense)| &sense.keys)
    }

    /// The place of the entry whose text a sense holds, rather than borrows.
    fn held(&self, word: &str, sense: &Sense) -> Option<usize> {
        sense.entry().filter(|&row| self.entries[row].lemma == word)
    }

    fn wording(&self, word: &str, sense: &Sense) -> String {
        let fields = match (&sense.wording, self.held(word, sense).map(|row| &self.entries[row])) {
            (_, Some(entry)) => [&*entry.meaning, &entry.hint, &entry.easier].join("\t"),
            (Wording::Gloss { meaning, hint }, _) => [&**meaning, hint].join("\t"),
            (Wording::Entry(_), _) => String::new(),
        };
        fields.trim_end().to_owned()
    }

    fn fingerprint(&self) -> u64 {
        let of_sense = |(word, sense)| hash::mix(hash::word(word), hash::word(&self.wording(word, sense)));
        self.senses().map(of_sense).fold(1, hash::mix)
    }

    pub fn english(&self, learned: &Learned) -> Result<Vec<u8>> {
        let (mut writer, vectors) = (Writer::new(dictionary::FORMAT, self.fingerprint()), WordVectors::read()?);
        writer.sorted_lines(self.headwords.keys().map(String::as_str));
        writer.vectors(self.headwords.keys().map(|word| vectors.get(word)).collect());
        writer.runs(self.headwords.values().map(Vec::len))?;
        self.write_senses(&mut writer)?;

        writer.lines(self.keys().map(|key| key.sense.map_or("", |sense| &sense.key)));
        writer.numbers(self.keys().map(|key| key.count));
        writer.numbers(self.keys().map(|key| key.sense.map_or(0, |sense| self.wordnet.synsets[sense.synset].frames)));
        let vectors = SenseVectors::new(&vectors, self.wordnet);
        writer.vectors(
            self.headwords
                .iter()
                .flat_map(|(word, senses)| vectors.of_headword(word, senses, self.entries, learned))
                .collect(),
        );
        writer.numbers(learned.measures.iter().copied());
        writer.numbers(learned.slots.iter().copied());
        for hashes in [links(self.wordnet), poles()?] {
            writer.numbers([hashes.len() as u32]);
            writer.numbers(hashes);
        }
        fit_model::sections(&fit_model::read()?).into_iter().for_each(|bytes| writer.numbers(bytes.iter().copied()));
        Ok(writer.0)
    }

    fn write_senses(&self, writer: &mut Writer) -> Result<()> {
        let columns: [fn(&Sense) -> u8; 6] = [
            |sense| sense.part_of_speech as u8,
            |sense| sense.level.map_or(0, |level| level as u8),
            |sense| sense.source as u8,
            |sense| sense.rude.into(),
            |sense| sense.affix,
            |sense| sense.share,
        ];
        for column in columns {
            writer.numbers(self.senses().map(|(_, sense)| column(sense)));
        }
        let mut holders = vec![0; self.entries.len()];
        for (place, (word, sense)) in (0i32..).zip(self.senses()) {
            self.held(word, sense).inspect(|&row| holders[row] = place);
        }
        writer.numbers((0..).zip(self.senses()).map(|(place, (_, sense))| match sense.wording {
            Wording::Entry(row) => holders[row] - place,
            Wording::Gloss { .. } => 0,
        }));
        let wordings: Vec<String> = self.senses().map(|(word, sense)| self.wording(word, sense)).collect();
        let (words, codes) = prose::encode(&wordings)?;
        writer.sorted_lines(words.into_iter());
        writer.numbers(codes);
        writer.lines(self.pronunciations()?.into_iter());

        let cues = |sense: &Sense| sense.entry().map_or("", |row| &self.entries[row].cues).split_whitespace();
        writer.runs(self.senses().map(|(_, sense)| cues(sense).count()))?;
        writer.numbers(self.senses().flat_map(|(_, sense)| cues(sense)).map(|cue| dictionary::cue(hash::word(cue))));
        writer.runs(self.senses().map(|(_, sense)| sense.keys.len()))
    }

    /// For each sense; empty where it is that of the sense before.
    fn pronunciations(&self) -> Result<Vec<String>> {
        let (pronunciations, mut lines) = (Pronunciations::read()?, Vec::new());
        for (word, senses) in &self.headwords {
            let (parts, mut last) =
                (senses.iter().map(|sense| sense.part_of_speech).collect::<Vec<_>>(), String::new());
            for sense in senses {
                let sounds = pronunciations.of(word, sense.part_of_speech, &parts);
                let is_new = sense.level.is_some() && sounds != last;
                lines.push(if is_new { sounds } else { String::new() });
                last = lines.last().filter(|_| is_new).cloned().unwrap_or(last);
            }
        }
        Ok(lines)
    }

    pub fn translations(&self, language: Language) -> Result<Vec<u8>> {
        let has_no_entry = |word: &str| self.headwords.get(word).is_some_and(|senses| senses[0].entry().is_none());
        let ecdict = (language == Language::Zh).then(|| Ecdict::read(has_no_entry)).transpose()?;
        let translate = |(word, sense): (&str, &Sense)| match self.held(word, sense) {
            Some(row) => self.entries[row].translations[language as usize].clone(),
            None if sense.level.is_none() || sense.source == MeaningSource::Synonym => String::new(),
            None => {
                ecdict.as_ref().and_then(|ecdict| ecdict.translation(word, sense.part_of_speech)).unwrap_or_default()
            }
        };
        let mut writer = Writer::new(translations::FORMAT, self.fingerprint());
        writer.numbers([language as u8]);
        writer.lines(self.senses().map(translate));
        Ok(writer.0)
    }
}
