//! Hashes that are the same on every target, so that weights trained natively mean the same in wasm.

const ODD: u64 = 0x9e37_79b9_7f4a_7c15;

/// Folds one value into a hash. For a given `state`, no two values collide.
#[inline]
pub const fn mix(state: u64, value: u64) -> u64 {
    let product = (state.rotate_left(23) ^ value).wrapping_mul(ODD);
    product ^ (product >> 32)
}

/// The hash of a word's key (see `text::Word`): its bytes, eight at a time and little-endian, mixed from zero.
#[inline]
pub const fn word(key: &str) -> u64 {
    let mut rest = key.as_bytes();
    let mut state = 0;
    while let Some((chunk, tail)) = rest.split_first_chunk::<8>() {
        state = mix(state, u64::from_le_bytes(*chunk));
        rest = tail;
    }
    let (mut last, mut index) = (0, 0);
    while index < rest.len() {
        last |= (rest[index] as u64) << (8 * index);
        index += 1;
    }
    mix(state, last)
}

/// Gives dense ids, in order of first appearance, to keys that are already hashes.
#[derive(Clone, Debug)]
pub struct Interner {
    /// Open addressing; a slot holds an id plus one, or zero.
    slots: Vec<u32>,
    keys: Vec<u64>,
    shift: u32,
}

impl Interner {
    pub fn with_capacity(keys: usize) -> Self {
        let size = (2 * keys).next_power_of_two().max(16);
        Self { slots: vec![0; size], keys: Vec::with_capacity(keys), shift: 64 - size.ilog2() }
    }

    pub fn len(&self) -> usize {
        self.keys.len()
    }

    pub fn is_empty(&self) -> bool {
        self.keys.is_empty()
    }

    pub fn key(&self, id: u32) -> u64 {
        self.keys[id as usize]
    }

    #[inline(always)]
    pub fn get(&self, key: u64) -> Option<u32> {
        self.slots[self.slot_of(key)].checked_sub(1)
    }

    /// The key's id, and whether this call made it.
    #[inline(always)]
    pub fn intern(&mut self, key: u64) -> (u32, bool) {
        let slot = self.slot_of(key);
        if let Some(id) = self.slots[slot].checked_sub(1) {
            return (id, false);
        }
        self.keys.push(key);
        self.slots[slot] = self.keys.len() as u32;
        if 2 * self.keys.len() > self.slots.len() {
            self.grow();
        }
        (self.keys.len() as u32 - 1, true)
    }

    #[inline(always)]
    fn slot_of(&self, key: u64) -> usize {
        let mut slot = (key.wrapping_mul(ODD) >> self.shift) as usize;
        while self.slots[slot] != 0 && self.keys[self.slots[slot] as usize - 1] != key {
            slot = (slot + 1) & (self.slots.len() - 1);
        }
        slot
    }

    #[cold]
    fn grow(&mut self) {
        self.slots = vec![0; 2 * self.slots.len()];
        self.shift -= 1;
        for id in 0..self.keys.len() {
            let slot = self.slot_of(self.keys[id]);
            self.slots[slot] = id as u32 + 1;
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn ids_survive_growth() {
        let mut interner = Interner::with_capacity(0);
        for round in 0..2 {
            for key in 0..1000 {
                assert_eq!(interner.intern(mix(0, key)), (key as u32, round == 0));
            }
        }
        assert_eq!(interner.get(mix(0, 1000)), None);
    }
}
