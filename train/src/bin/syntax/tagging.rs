//! Trains the tagger.

use crate::network::{Example, Network, Schedule};
use crate::treebank::{Sentence, Treebank};
use easygist::model_file::Writer;
use easygist::syntax::Tag;
use easygist::syntax::clues::{Index, LONG_ENDINGS, SHORT_ENDINGS, WORDS, ending};
use easygist::syntax::tagger::{FORMAT, WIDTH, features};
use easygist::text::{Vocabulary, WordKind};
use std::cmp::Reverse;
use std::collections::BTreeMap;

/// Numbers the commonest words and endings, from 1 in order of frequency.
pub fn index(vocabulary: &Vocabulary, sentences: &[&Sentence]) -> Index {
    let mut counts = [(); 3].map(|()| BTreeMap::<u64, u32>::new());
    let general = sentences.iter().filter(|sentence| sentence.treebank != Treebank::Craft);
    for token in general.flat_map(|sentence| &sentence.tokens) {
        let (word, key) = (vocabulary.word(token.word), vocabulary.key(token.word));
        // A name is told by its look, and which names a treebank has is chance.
        if word.kind != WordKind::Address && !word.entry.is_name() {
            *counts[0].entry(word.hash).or_default() += 1;
        }
        if word.entry.zipf() < 5.0 {
            *counts[1].entry(ending(key, 3)).or_default() += 1;
            *counts[2].entry(ending(key, 2)).or_default() += 1;
        }
    }
    let slots = vec![0; Index::SLOTS].leak();
    for (counts, size) in counts.into_iter().zip([WORDS, LONG_ENDINGS, SHORT_ENDINGS]) {
        let mut ranked: Vec<_> = counts.into_iter().collect();
        ranked.sort_by_key(|&(_, count)| Reverse(count));
        for (number, (hash, _)) in (1..size as u32).zip(ranked) {
            let (slot, fingerprint) = Index::probe(slots, hash);
            slots[slot] = fingerprint | number;
        }
    }
    Index(slots)
}

/// The model file.
pub fn train(vocabulary: &Vocabulary, index: Index, sentences: &[&Sentence], epochs: usize) -> &'static [u8] {
    let mut counts = vec![[0u32; Tag::ALL.len()]; WORDS];
    let (mut clues, mut examples) = (Vec::new(), Vec::new());
    for sentence in sentences {
        index.gather(vocabulary, &sentence.tokens, &mut clues);
        let tags: Vec<Tag> = sentence.tags.iter().map(|tag| tag.unwrap_or(Tag::Noun)).collect();
        for (token, tag) in sentence.tags.iter().enumerate().filter_map(|(token, tag)| Some((token, (*tag)? as usize)))
        {
            let word = usize::from(clues[token].word);
            counts[word][tag] += 1;
            examples
                .push((word, Example::new(features(&clues, &tags[..token]), sentence.treebank as u16, tag, u64::MAX)));
        }
    }
    let only_tag = |counts: &[u32; Tag::ALL.len()]| {
        let total: u32 = counts.iter().sum();
        counts.iter().position(|&count| 1000 * count > 997 * (total + 1).max(150)).map_or(u8::MAX, |tag| tag as u8)
    };
    let only_tags: Vec<u8> = counts.iter().map(only_tag).collect();
    let examples: Vec<_> =
        examples.into_iter().filter(|&(word, _)| only_tags[word] == u8::MAX).map(|(_, example)| example).collect();
    let schedule = Schedule { width: WIDTH, classes: Tag::ALL.len(), epochs, rate: 0.03 };
    let mut writer = Writer::new(FORMAT);
    Network::train(&examples, &schedule).write(writer.slice(index.0).slice(&only_tags));
    writer.finish()
}
