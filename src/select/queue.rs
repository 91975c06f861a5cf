//! Sentences by priority, the earlier one first among equals.

use std::collections::BinaryHeap;

#[derive(Clone, Default)]
pub struct Queue(BinaryHeap<u64>);

/// A priority's bits, changed so that they order as the number does, above the sentence's complement.
fn pack(priority: f32, sentence: usize) -> u64 {
    let bits = priority.to_bits();
    let ordered = if bits >> 31 == 0 { bits | 1 << 31 } else { !bits };
    u64::from(ordered) << 32 | u64::from(!(sentence as u32))
}

impl Queue {
    pub fn push(&mut self, priority: f32, sentence: usize) {
        self.0.push(pack(priority, sentence));
    }

    pub fn pop(&mut self) -> Option<usize> {
        self.0.pop().map(|packed| !(packed as u32) as usize)
    }

    /// Puts a sentence back if its fresh priority is no longer the best, and says whether it did. Priorities only
    /// fall as a summary grows, so the stale ones in the queue are upper bounds.
    pub fn defers(&mut self, priority: f32, sentence: usize) -> bool {
        let is_beaten = self.0.peek().is_some_and(|&next| next > pack(priority, sentence));
        if is_beaten {
            self.push(priority, sentence);
        }
        is_beaten
    }
}

impl FromIterator<(f32, usize)> for Queue {
    fn from_iter<Items: IntoIterator<Item = (f32, usize)>>(items: Items) -> Self {
        Self(items.into_iter().map(|(priority, sentence)| pack(priority, sentence)).collect())
    }
}

/// Sentences in the order of the input.
pub fn in_order(sentences: &[usize]) -> Vec<usize> {
    let mut queue: Queue = sentences.iter().map(|&sentence| (0.0, sentence)).collect();
    std::iter::from_fn(|| queue.pop()).collect()
}
