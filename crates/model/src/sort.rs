//! Each use of a standard sort adds 4 to 9 kB to a WebAssembly module.

use std::collections::BinaryHeap;

/// A stable sort for short lists.
pub fn sort_few<Item, Key: Ord>(items: &mut [Item], key: impl Fn(&Item) -> Key) {
    for sorted in 1..items.len() {
        let mut at = sorted;
        while at > 0 && key(&items[at - 1]) > key(&items[at]) {
            items.swap(at - 1, at);
            at -= 1;
        }
    }
}

/// A stable sort for long lists. All its uses share one heap.
pub fn sort_many<Item>(items: &mut Vec<Item>, key: impl Fn(&Item) -> u32) {
    let keys = Vec::from_iter(items.iter().map(key));
    if keys.is_sorted() {
        return;
    }
    let mut unplaced = Vec::from_iter(items.drain(..).map(Some));
    items.extend(in_order(keys).into_iter().filter_map(|(_, at)| unplaced[at].take()));
}

/// Each with the place that it had.
fn in_order(keys: Vec<u32>) -> Vec<(u32, usize)> {
    BinaryHeap::from_iter(keys.into_iter().zip(0..)).into_sorted_vec()
}

#[cfg(test)]
mod tests {
    #[test]
    fn equal_keys_keep_their_order() {
        let mut words = vec!["three", "one", "four", "six", "two", "five"];
        super::sort_many(&mut words, |word| word.len() as u32);
        assert_eq!(words, ["one", "six", "two", "four", "five", "three"]);
    }
}
