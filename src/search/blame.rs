//! The way out of a runaway search.
//!
//! A sparse grid can hide a contradiction in a few cells while it offers easy guesses everywhere
//! else. The usual choice then refutes those few cells again under every mix of the easy guesses.
//! Blame remembers which guesses met dead ends and makes them first, so the search turns to the
//! contradiction and stays there.

use super::node::Node;
use crate::grid::{Candidate, Cell, Digit, Digits, House};

/// Dead ends in a row before blame takes over. Hard proper puzzles do better without it.
pub(super) const PATIENCE: u32 = 400;

pub(super) struct Blame {
    scores: [[f32; 9]; 81],
    /// What the next dead end adds. It grows, so that old dead ends fade.
    increment: f32,
}

impl Blame {
    pub fn new() -> Box<Self> {
        Box::new(Self { scores: [[1.0; 9]; 81], increment: 1.0 })
    }

    /// Notes that guessing this candidate, or ruling it out, led straight to a dead end.
    pub fn add(&mut self, Candidate { cell, digit }: Candidate) {
        self.scores[cell.index()][digit.index()] += self.increment;
        self.increment *= 1.05;
        if self.increment > 1e20 {
            self.increment *= 1e-20;
            for score in self.scores.as_flattened_mut() {
                *score = (*score * 1e-20).max(1e-20);
            }
        }
    }

    /// The candidate with the most blame and the fewest rivals, or `None` for a solved node.
    pub fn choose(&self, node: &Node) -> Option<Candidate> {
        let mut places = [[0u8; 9]; 27];
        for cell in Cell::all() {
            for digit in node.digits(cell).iter() {
                for house in cell.houses() {
                    places[house.index()][digit.index()] += 1;
                }
            }
        }
        let mut best = (0.0, None);
        for cell in Cell::all().filter(|&cell| node.digits(cell).len() > 1) {
            let options = |digit: Digit| {
                let in_houses = cell.houses().map(|house| places[house.index()][digit.index()]);
                in_houses.into_iter().fold(node.digits(cell).len() as u8, u8::min)
            };
            for digit in node.digits(cell).iter() {
                let score = self.scores[cell.index()][digit.index()] / f32::from(options(digit));
                if score > best.0 {
                    best = (score, Some(Candidate { cell, digit }));
                }
            }
        }
        best.1
    }
}

/// Whether some house cannot give each of its cells a different digit, as when three digits share
/// two places. Guessing would need many dead ends to prove that.
pub(super) fn is_overcrowded(node: &Node) -> bool {
    House::all().any(|house| {
        let mut holders = [Digits::NONE; 9];
        !house.cells().iter().all(|cell| seat(node.digits(cell), &mut holders, &mut Digits::default()))
    })
}

/// Finds a digit for a cell that `wants` one of these, moving earlier cells if need be: one round of
/// bipartite matching. `holders` has, for each digit, the candidates of the cell that took it.
fn seat(wants: Digits, holders: &mut [Digits; 9], tried: &mut Digits) -> bool {
    let free = wants.iter().find(|digit| holders[digit.index()].is_empty());
    let digit = free.or_else(|| {
        let untried = wants - *tried;
        *tried |= wants;
        untried.iter().find(|digit| seat(holders[digit.index()], holders, tried))
    });
    digit.inspect(|digit| holders[digit.index()] = wants).is_some()
}
