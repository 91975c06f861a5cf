//! Packs the forms into the model file.

use crate::forms::Form;
use crate::levels::Grades;
use anyhow::{Context, Result};
use easygist::internals::hash;
use easygist::internals::lexicon::{Edit, Entry, FORMAT, StemRule, perfect_hash};
use easygist::internals::model_file::Writer;
use std::cmp::Reverse;
use std::collections::BTreeMap;

/// An entry's bytes, with nothing in them but these.
pub fn measures(zipf: f32, difficulty: f32, cet4: bool) -> [u8; 4] {
    let steps = |value: f32| (value * Entry::STEPS).round() as u8;
    [steps(zipf) | (u8::from(cet4) * Entry::CET4), steps(Entry::HARDEST - difficulty.max(1.0)), 0, 0]
}

pub fn pack(forms: &[&Form], grades: &Grades) -> Result<&'static [u8]> {
    let hashes: Vec<u64> = forms.iter().map(|form| hash::word(form.key)).collect();
    let size = forms.len() + forms.len() / 100;
    let (pilots, slots) = place(&hashes, size)?;
    let classes = palette(forms, |form| form.readings.bits());
    let edits = palette(forms, edit);
    let mut fingerprints = vec![0; size];
    let mut columns = [(); 5].map(|()| vec![0; size]);
    for ((form, &hash), slot) in forms.iter().zip(&hashes).zip(slots) {
        let grade = &grades[form.family];
        let [frequency, ease, ..] = measures(form.facts.zipf, grade.difficulty, grade.cet4);
        let bytes = [
            frequency | (u8::from(form.dictionary) * Entry::DICTIONARY),
            ease | (u8::from(form.name) * Entry::NAME),
            // A rare mix of readings takes the nearest common one.
            (0..classes.len()).min_by_key(|&class| (classes[class] ^ form.readings.bits()).count_ones()).unwrap_or(0)
                as u8,
            edits.iter().position(|&other| other == edit(form)).unwrap_or(0) as u8,
            StemRule::of(form.key).0,
        ];
        fingerprints[slot] = perfect_hash::fingerprint(hash);
        columns.iter_mut().zip(bytes).for_each(|(column, byte)| column[slot] = byte);
    }
    let mut writer = Writer::new(FORMAT);
    writer.slice(&pilots).slice(&fingerprints);
    for column in &columns {
        writer.slice(column);
    }
    Ok(writer.slice(&classes).slice(&edits).finish())
}

fn edit(form: &Form) -> Edit {
    let shared = form.key.bytes().zip(form.lemma.bytes()).take_while(|(a, b)| a == b).count();
    let ending = &form.lemma.as_bytes()[shared..];
    let mut edit = Edit::default();
    if let Some(letters) = edit.get_mut(1..=ending.len()) {
        letters.copy_from_slice(ending);
        edit[0] = (form.key.len() - shared) as u8;
    }
    edit
}

/// The default value, and then as many of the others as a byte can index, those of the commonest words first.
fn palette<T: Copy + Default + Ord>(forms: &[&Form], value: impl Fn(&Form) -> T) -> Vec<T> {
    let mut uses = BTreeMap::from([(T::default(), f32::INFINITY)]);
    for form in forms {
        *uses.entry(value(form)).or_default() += libm::exp2f(form.facts.zipf);
    }
    let mut values: Vec<_> = uses.into_iter().collect();
    values.sort_by(|a, b| b.1.total_cmp(&a.1));
    values.into_iter().take(256).map(|(value, _)| value).collect()
}

/// Each bucket's pilot and each hash's slot. Large buckets go first, while there is room.
fn place(hashes: &[u64], size: usize) -> Result<(Vec<u16>, Vec<usize>)> {
    let count = hashes.len().div_ceil(4);
    let mut buckets: Vec<_> = (0..count).map(|bucket| (bucket, Vec::new())).collect();
    for &hash in hashes {
        buckets[perfect_hash::bucket(hash, count)].1.push(hash);
    }
    buckets.sort_by_key(|(_, members)| Reverse(members.len()));
    let (mut pilots, mut taken) = (vec![0; count], vec![false; size]);
    for (bucket, members) in buckets {
        let slots = |pilot| members.iter().map(move |&hash| perfect_hash::slot(hash, pilot, size));
        let fits = |&pilot: &u16| {
            slots(pilot)
                .enumerate()
                .all(|(index, slot)| !taken[slot] && slots(pilot).take(index).all(|other| other != slot))
        };
        pilots[bucket] = (0..=u16::MAX).find(fits).context("no pilot fits a bucket")?;
        slots(pilots[bucket]).for_each(|slot| taken[slot] = true);
    }
    let slots =
        hashes.iter().map(|&hash| perfect_hash::slot(hash, pilots[perfect_hash::bucket(hash, count)], size)).collect();
    Ok((pilots, slots))
}
