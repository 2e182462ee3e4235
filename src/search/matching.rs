//! All that each house alone can tell, by bipartite matching (Régin, 1994).
//!
//! This finds naked and hidden subsets of any size, which guessing could only prove with many dead
//! ends. It is slow, so only a search in trouble uses it.

use super::node::Node;
use crate::grid::{Digit, Digits, House};

#[derive(PartialEq)]
pub(super) enum Outcome {
    Dead,
    Narrowed,
    Unchanged,
}

/// For each digit, the index of the cell that has it.
type Holders = [Option<usize>; 9];

/// Removes every candidate that is in no way of filling its house.
pub(super) fn narrow(node: &mut Node) -> Outcome {
    let before = node.0;
    for house in House::all() {
        let mut holders = [None; 9];
        if !house.cells().iter().all(|cell| seat(node, cell.index(), &mut holders, &mut Digits::default())) {
            return Outcome::Dead;
        }
        // A cell can take another digit only if that digit's holder can, by a chain of such swaps, take its own.
        let holders = holders.map(Option::unwrap_or_default);
        let mut reach = holders.map(|cell| node.0[cell]);
        for via in 0..9 {
            for from in 0..9 {
                reach[from] |= reach[via] * (reach[from] >> via & 1);
            }
        }
        for (own, cell) in holders.into_iter().enumerate() {
            node.0[cell] &= (0..9).fold(0, |digits, other| digits | (reach[other] >> own & 1) << other);
        }
    }
    if node.0 == before { Outcome::Unchanged } else { Outcome::Narrowed }
}

/// Finds a digit for a cell, moving earlier cells to other digits if need be.
fn seat(node: &Node, cell: usize, holders: &mut Holders, tried: &mut Digits) -> bool {
    let untried = Digits::from_bits(node.0[cell]) - *tried;
    *tried |= untried;
    let free = untried.iter().find(|digit| holders[digit.index()].is_none());
    let mut can_be_freed =
        |digit: &Digit| holders[digit.index()].is_some_and(|other| seat(node, other, holders, tried));
    let Some(digit) = free.or_else(|| untried.iter().find(&mut can_be_freed)) else { return false };
    holders[digit.index()] = Some(cell);
    true
}
