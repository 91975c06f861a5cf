//! Counts the frames and the partners with which the corpora use the dictionary's easier words.

use anyhow::Result;
use easygist::internals::Inspect;
use easygist::internals::annotate::{SentenceView, Tag, TokenView};
use easygist::internals::meaning::Substitute;
use easygist::internals::meaning::fit_model::{COLUMNS, FitModel, PARTNER_BITS, SLOTS, partner_bit, word_key};
use easygist::internals::rewrite::replace::slot::{FRAMES, Slot, head_of};
use easygist::internals::salience::key_points::cues::FREQUENT;
use easygist::{Analysis, PartOfSpeech};
use easygist_dictionary::Entry;
use easygist_train::Data;
use rayon::prelude::*;
use std::cmp::Reverse;
use std::collections::{BTreeMap, BTreeSet, HashMap};

/// Each with whether it is open. Of the others, only frequent words are kept as partners.
const CORPORA: [(&str, bool); 5] = [
    ("wikipedia-train", true),
    ("openstax.train", true),
    ("squality-train", true),
    ("scitldr-train", true),
    ("cnn-train", false),
];
const MOST_TEXTS: usize = 5000;
/// There are too many pairs to store, so an easier word keeps only the partners that one of its hard words has so often.
const FEWEST_PAIRS: u32 = 2;

type Word = (PartOfSpeech, String);

#[derive(Clone, Default)]
struct Uses {
    count: u32,
    frames: HashMap<u64, u32>,
    partners: HashMap<String, u32>,
}

struct Use {
    word: usize,
    frames: [u64; FRAMES],
    partners: Vec<String>,
}

fn can_be(token: TokenView, part: PartOfSpeech) -> bool {
    let tag = token.tag();
    PartOfSpeech::from(tag) == part && !token.is_name()
        || part == PartOfSpeech::Adjective && matches!(tag, Tag::Participle | Tag::Gerund | Tag::Noun)
        || part > PartOfSpeech::Adjective && token.word().stop
}

/// `by_first` lists the places in `words` by their first word.
fn uses_in(sentence: SentenceView, words: &[Word], by_first: &HashMap<&str, Vec<usize>>, is_open: bool) -> Vec<Use> {
    let (lemmas, mut found) = (sentence.tokens().map(TokenView::lemma).collect::<Vec<_>>(), Vec::new());
    for first in sentence.tokens() {
        let spellings = BTreeSet::from([first.key(), &lemmas[first.index]]);
        for &word in spellings.iter().filter_map(|spelling| by_first.get(spelling)).flatten() {
            let (part, spelled) = (words[word].0, words[word].1.replace('-', " - "));
            let stretch = sentence.stretch(first.index..first.index + spelled.split(' ').count());
            let is_spelled = spelled.split(' ').zip(first.index..).all(|(own, index)| {
                sentence.get(index).is_some_and(|token| token.key() == own || lemmas[index] == own)
            });
            let is_set_phrase = stretch.end > first.index + 1 && part > PartOfSpeech::Verb;
            let head = is_spelled.then(|| head_of(stretch, part)).flatten();
            let Some(head) = head.filter(|&head| is_set_phrase || can_be(head, part)) else { continue };
            let Slot { frames, partners } = Slot::of(stretch, head, part);
            let partners = partners.into_iter().flatten().filter(|own| is_open || own.word().entry.zipf() >= FREQUENT);
            found.push(Use { word, frames, partners: partners.map(|own| lemmas[own.index].clone()).collect() });
        }
    }
    found
}

fn count(data: &Data, words: &[Word]) -> Result<Vec<Uses>> {
    let mut by_first = HashMap::<&str, Vec<usize>>::new();
    for (place, (_, word)) in words.iter().enumerate() {
        by_first.entry(word.split([' ', '-']).next().unwrap_or_default()).or_default().push(place);
    }
    let (held_out, mut all) = (data.held_out_key_points()?, Vec::from_iter(words.iter().map(|_| Uses::default())));
    for (corpus, is_open) in CORPORA {
        let in_text = |text: &String| {
            let Ok(analysis) = Analysis::new(vec![text.as_str().into()]) else { return Vec::new() };
            let text = analysis.text();
            text.prose().flat_map(|sentence| uses_in(text.sentence(sentence), words, &by_first, is_open)).collect()
        };
        for records in held_out.filter(data.first_summaries(corpus, MOST_TEXTS)?).chunks(64) {
            let texts = records.par_iter().flat_map_iter(|record| &record.documents);
            for Use { word, frames, partners } in texts.flat_map_iter(in_text).collect::<Vec<_>>() {
                let uses = &mut all[word];
                uses.count += 1;
                frames.into_iter().for_each(|frame| *uses.frames.entry(frame).or_default() += 1);
                partners.into_iter().for_each(|partner| *uses.partners.entry(partner).or_default() += 1);
            }
        }
    }
    Ok(all)
}

/// A model with no weights yet.
pub fn measure(data: &Data, entries: &[Entry]) -> Result<FitModel> {
    let mut hard_words = BTreeMap::<Word, Vec<Word>>::new();
    for Entry { lemma, part_of_speech, easier, .. } in entries {
        for substitute in Substitute::all(easier).flatten() {
            let own = hard_words.entry((*part_of_speech, substitute.with_preposition())).or_default();
            own.push((*part_of_speech, lemma.clone()));
        }
    }
    let words =
        Vec::from_iter(hard_words.keys().chain(hard_words.values().flatten()).cloned().collect::<BTreeSet<_>>());
    let all: BTreeMap<&Word, Uses> = words.iter().zip(count(data, &words)?).collect();
    let mut rows = BTreeMap::<u32, Uses>::new();
    for (word, hard_words) in &hard_words {
        let (mut uses, total) = (all[word].clone(), rows.entry(word_key(word.0, "")).or_default());
        total.count += uses.count;
        uses.frames.iter().for_each(|(&frame, count)| *total.frames.entry(frame).or_default() += count);
        let is_needed =
            |partner: &String| hard_words.iter().any(|hard| all[hard].partners.get(partner) >= Some(&FEWEST_PAIRS));
        uses.partners.retain(|partner, _| is_needed(partner));
        rows.insert(word_key(word.0, &word.1), uses);
    }

    let mut columns = BTreeMap::new();
    for total in PartOfSpeech::ALL.iter().filter_map(|&part| rows.get(&word_key(part, ""))) {
        let mut frames = Vec::from_iter(total.frames.iter().map(|(&frame, &count)| (Reverse(count), frame as u32)));
        frames.sort_unstable();
        columns.extend(frames.into_iter().map(|(_, frame)| frame).zip(1..COLUMNS as u8));
    }
    let (mut counts, mut partners) = (vec![[0; COLUMNS]; rows.len()], vec![0; PARTNER_BITS / 8]);
    let bits = |count: u32| (u32::BITS - count.leading_zeros()) as u8 / 2;
    for ((&word, uses), row) in rows.iter().zip(&mut counts) {
        row[0] = bits(uses.count);
        for (&frame, &count) in &uses.frames {
            columns.get(&(frame as u32)).inspect(|&&column| row[usize::from(column)] = bits(count));
        }
        uses.partners
            .keys()
            .map(|partner| partner_bit(word, partner))
            .for_each(|bit| partners[bit / 8] |= 1 << (bit % 8));
    }
    let (frames, columns) = columns.into_iter().unzip();
    let (words, counts) = (rows.into_keys().collect(), counts.into_flattened());
    Ok(FitModel { words, frames, columns, counts, partners, weights: vec![0; SLOTS] })
}
