//! The arithmetic of a hash-and-displace table: a key's bucket has a pilot, chosen when the table is built, that sends
//! each of the bucket's keys to a slot of its own.

use crate::hash::mix;

#[inline]
fn scale(hash: u64, size: usize) -> usize {
    (((hash >> 32) * size as u64) >> 32) as usize
}

#[inline]
pub fn bucket(hash: u64, buckets: usize) -> usize {
    scale(hash, buckets)
}

#[inline]
pub fn slot(hash: u64, pilot: u16, slots: usize) -> usize {
    scale(mix(hash, u64::from(pilot) * 0x0001_0003_0005_0007), slots)
}

/// A key that the table lacks has the fingerprint in its slot once in 65,536 times.
#[inline]
pub fn fingerprint(hash: u64) -> u16 {
    (hash >> 8) as u16
}
