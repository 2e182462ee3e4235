//! The way out of a runaway search.
//!
//! A sparse grid can hide a contradiction in a few cells while it offers easy guesses everywhere
//! else. The usual choice then refutes those few cells again under every mix of the easy guesses.
//! Blame remembers which guesses met dead ends and makes them first, so the search turns to the
//! contradiction and stays there.

use super::node::Node;
use crate::grid::{Candidate, Cell, Digit};

/// The strain at which blame takes over. Hard proper puzzles stay below it, and do better without.
pub(super) const PATIENCE: u32 = 2048;

/// What a dead end adds to the strain: much, where the search does not look like that of a proper puzzle.
#[inline]
pub(super) fn strain(depth: u8, has_too_few_clues: bool) -> u32 {
    if depth < 14 && !has_too_few_clues { 1 } else { 64 }
}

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
