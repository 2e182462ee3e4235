//! Each use of a standard sort adds 4 to 9 kB to a WebAssembly module.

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

/// A stable sort for long lists. All its uses share one copy of the standard one.
pub fn sort_many<Item>(items: &mut Vec<Item>, key: impl Fn(&Item) -> u32) {
    let mut order = Vec::from_iter(items.iter().zip(0..).map(|(item, at)| u64::from(key(item)) << u32::BITS | at));
    order.sort_unstable();
    let mut unplaced = Vec::from_iter(items.drain(..).map(Some));
    items.extend(order.into_iter().filter_map(|entry| unplaced[entry as u32 as usize].take()));
}
