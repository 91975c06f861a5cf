//! Trains the tagger.

use crate::network::Network;
use crate::schedule::Schedule;
use crate::treebank::Sentence;
use easygist::internals::annotate::Tag;
use easygist::internals::annotate::clues::{Clues, Index, LONG_ENDINGS, SHORT_ENDINGS, WORDS, ending};
use easygist::internals::annotate::tagger::{FORMAT, Tagged, WIDTH, features};
use easygist::internals::model_file::Writer;
use easygist::internals::text::{Vocabulary, WordKind};
use std::cmp::Reverse;
use std::collections::BTreeMap;

const SCHEDULE: Schedule = Schedule { epochs: 18, rate: 0.02, decay: 0.1 };

/// An index that gives each hash its number, which is not zero.
pub fn index_of(numbers: impl IntoIterator<Item = (u64, u32)>) -> Index {
    let slots = vec![0; Index::SLOTS].leak();
    for (hash, number) in numbers {
        let (slot, fingerprint) = Index::probe(slots, hash);
        slots[slot] = fingerprint | number;
    }
    Index(slots)
}

/// The keys, most frequent first.
pub fn ranked(counts: BTreeMap<u64, u32>) -> impl Iterator<Item = u64> {
    let mut ranked: Vec<_> = counts.into_iter().collect();
    ranked.sort_by_key(|&(_, count)| Reverse(count));
    ranked.into_iter().map(|(key, _)| key)
}

/// Numbers the commonest words and endings, from 1 in order of frequency. The first `gold` sentences count for more.
fn index(vocabulary: &Vocabulary, sentences: &[Sentence], gold: usize) -> Index {
    let mut counts = [(); 3].map(|()| BTreeMap::<u64, u32>::new());
    for (number, sentence) in sentences.iter().enumerate() {
        let weight = if number < gold { 5 } else { 1 };
        for token in &sentence.tokens {
            let (word, key) = (vocabulary.word(token.word), vocabulary.key(token.word));
            // A name is told by its look, and which names a treebank has is chance.
            if word.kind != WordKind::Address && !word.entry.is_name() {
                *counts[0].entry(word.hash).or_default() += weight;
            }
            if word.entry.zipf() < 5.0 {
                *counts[1].entry(ending(key, 3)).or_default() += weight;
                *counts[2].entry(ending(key, 2)).or_default() += weight;
            }
        }
    }
    let sizes = [WORDS, LONG_ENDINGS, SHORT_ENDINGS];
    index_of(counts.into_iter().zip(sizes).flat_map(|(counts, size)| ranked(counts).zip(1..size as u32)))
}

/// The model file.
pub fn train(vocabulary: &Vocabulary, sentences: &[Sentence], gold: usize) -> &'static [u8] {
    let index = index(vocabulary, sentences, gold);
    let examples: Vec<(Vec<Clues>, &[Option<Tag>])> =
        sentences.iter().map(|sentence| (index.gather(vocabulary, &sentence.tokens), &sentence.tags[..])).collect();
    let mut counts = vec![[0u32; Tag::ALL.len()]; WORDS];
    for (clues, tag) in examples.iter().flat_map(|(clues, tags)| clues.iter().zip(*tags)) {
        tag.inspect(|&tag| counts[usize::from(clues.word)][tag as usize] += 1);
    }
    let only_tag = |counts: &[u32; Tag::ALL.len()]| {
        let total: u32 = counts.iter().sum();
        counts.iter().position(|&count| 1000 * count > 997 * (total + 1).max(150)).map_or(u8::MAX, |tag| tag as u8)
    };
    let only_tags: Vec<u8> = counts.iter().map(only_tag).collect();

    let (mut network, mut history) = (Network::<{ 2 * WIDTH }>::new(&[Tag::ALL.len()]), Vec::new());
    SCHEDULE.run(&mut network, &examples, gold, |network, (clues, tags), epoch| {
        history.clear();
        for (token, wanted) in clues.iter().zip(*tags) {
            let mut tag = wanted.unwrap_or(Tag::Noun);
            if wanted.is_some() && only_tags[usize::from(token.word)] == u8::MAX {
                network.see(&features(clues, &history));
                let chosen = Tag::ALL[network.learn(0, u64::MAX, 1 << tag as u8)];
                // It must learn to go on from its own mistakes.
                tag = if epoch > 0 { chosen } else { tag };
            }
            history.push(Tagged { tag, rival: None });
        }
    });
    let mut writer = Writer::new(FORMAT);
    network.write(writer.slice(index.0).slice(&only_tags));
    writer.finish()
}
