//! Cascades that have come to rest, as a stack.

use super::Cascade;

#[derive(Default)]
pub struct Saved {
    masks: Vec<u32>,
    words: Vec<u64>,
    lanes: Vec<u16>,
}

impl Saved {
    pub fn push(&mut self, Cascade { domains, patterns, copies, .. }: &Cascade) {
        self.masks.extend_from_slice(domains.all());
        self.masks.extend_from_slice(&patterns.with_two_places);
        self.words.extend(patterns.with_two_digits.iter().copied());
        self.lanes.extend_from_slice(&copies.lanes);
    }

    pub fn pop_into(&mut self, Cascade { domains, patterns, copies, .. }: &mut Cascade) {
        pop(&mut self.lanes, &mut copies.lanes);
        pop(&mut self.words, &mut patterns.with_two_digits);
        pop(&mut self.masks, &mut patterns.with_two_places);
        pop(&mut self.masks, domains.all_mut());
    }

    /// Keeps so many of this cascade's states.
    pub fn truncate(&mut self, height: usize, Cascade { domains, patterns, copies, .. }: &Cascade) {
        self.masks.truncate(height * (domains.all().len() + patterns.with_two_places.len()));
        self.words.truncate(height * patterns.with_two_digits.len());
        self.lanes.truncate(height * copies.lanes.len());
    }
}

fn pop<Item: Copy>(stack: &mut Vec<Item>, items: &mut [Item]) {
    let start = stack.len() - items.len();
    items.copy_from_slice(&stack[start..]);
    stack.truncate(start);
}
