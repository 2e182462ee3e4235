//! The learner and the symmetries come into play only in long searches, so here they are set to work on short ones.

use std::{borrow::Cow, collections::BTreeSet};

use ninefold_model::general::{Board, Form, General, Kind, Rule, mask::Mask};

use super::{
    backtrack::{Backtracker, Pause},
    blame::Blame,
    cascade::Cascade,
    learning::Learner,
    stages,
    symmetry::Symmetries,
};
use crate::{
    Rulebook, clash,
    propagators::{aim::Dice, network::Network},
};

const MOST: usize = 40;

struct Random(Dice);

impl Random {
    fn below(&mut self, limit: usize) -> usize {
        (self.0.throw() * limit as f32) as usize % limit
    }

    /// A walk that does not cross itself, and so may end early.
    fn path(&mut self, board: Board, length: usize) -> Vec<usize> {
        let mut cells = vec![self.below(board.area())];
        while cells.len() < length {
            let next = Vec::from_iter(board.neighbours(cells[cells.len() - 1]).filter(|cell| !cells.contains(cell)));
            if next.is_empty() {
                break;
            }
            cells.push(next[self.below(next.len())]);
        }
        cells
    }

    fn rule(&mut self, board: Board) -> Option<Rule> {
        let kind = Kind::ALL[self.below(Kind::ALL.len())];
        let (length, number) = (3 + self.below(3), Some(8 + self.below(8)));
        let cells = self.path(board, length);
        match kind.form() {
            Form::Lines => Some(Rule::new(kind, cells)),
            Form::Cells if kind.takes_number() => Some(Rule { value: number, ..Rule::new(kind, cells) }),
            Form::Arrow => Some(Rule { others: vec![cells[0]], ..Rule::new(kind, cells) }),
            Form::Quadruple => {
                let digits = (0..1 + self.below(3)).map(|_| 1 + self.below(board.digits)).collect();
                Some(Rule { digits, ..Rule::new(kind, board.quad(cells[0])?) })
            }
            Form::Dot => Some(Rule::new(kind, cells[..2].to_vec())),
            Form::Rim => {
                let rule = Rule::from_rim(kind, (-1, self.below(board.width) as i32), board)?;
                Some(Rule { value: if kind == Kind::XSum { number } else { Some(2 + self.below(3)) }, ..rule })
            }
            _ => None,
        }
    }
}

/// Up to `MOST`.
fn solutions_from(mut next: impl FnMut(&[Vec<u8>]) -> Pause) -> Vec<Vec<u8>> {
    let mut found = Vec::new();
    while found.len() < MOST {
        let Pause::Solution(solution) = next(&found) else { break };
        found.push(solution);
    }
    found
}

fn by_backtracking(network: &Network, start: &[Mask]) -> Vec<Vec<u8>> {
    let Ok(cascade) = Cascade::start(network, start) else { return Vec::new() };
    let mut blame = Blame::new(network, &Vec::new());
    let mut backtracker = Backtracker::new(cascade, &mut blame);
    solutions_from(|_| backtracker.run(u64::MAX))
}

#[test]
fn the_learner_finds_with_all_that_is_derived_what_the_backtracker_does_without() {
    let (board, mut random) = (Board::square(6), Random(Dice::default()));
    let mut counts = BTreeSet::new();
    for _ in 0..3000 {
        let rules = (0..18).filter_map(|_| random.rule(board)).collect();
        let rules = Rulebook::new(Cow::Owned(General { rules, ..General::blank(board) }));
        let (network, blame) = stages::for_a_long_search(&rules);
        let expected = by_backtracking(&rules.network, &board.every_digit()).len();
        let Ok(cascade) = Cascade::start(&network, &board.every_digit()) else {
            assert_eq!(expected, 0, "{:?}", rules.puzzle.rules);
            continue;
        };
        let mut learner = Learner::new(cascade, blame.scores());
        let learnt = BTreeSet::from_iter(solutions_from(|known| learner.run(known, u64::MAX)));
        assert_eq!(learnt.len(), expected, "{:?}", rules.puzzle.rules);
        assert!(learnt.iter().all(|solution| clash::find(&rules, solution).is_empty()));
        counts.insert(learnt.len());
    }
    assert!(counts.contains(&0) && counts.contains(&1) && counts.len() > 20, "{counts:?}");
}

#[test]
fn putting_digits_in_order_keeps_a_solution_whose_images_are_solutions() {
    use Kind::*;
    const SWITCHES: [Kind; 7] =
        [RisingDiagonal, FallingDiagonal, AntiKnight, AntiKing, NonConsecutive, AllRatios, AllXv];
    let mut outcomes = BTreeSet::new();
    for (size, chosen) in (4..=7).flat_map(|size| (0..1 << SWITCHES.len()).map(move |chosen| (size, chosen))) {
        let kinds = (0..SWITCHES.len()).filter(|at| chosen >> at & 1 == 1).map(|at| SWITCHES[at]);
        let rules = kinds.map(|kind| Rule::new(kind, Vec::new())).collect();
        let rules = Rulebook::new(Cow::Owned(General { rules, ..General::blank(Board::square(size)) }));
        let mut start = rules.puzzle.start();
        let Some(symmetries) = Symmetries::of(&rules.network, &start) else { continue };
        let is_solvable = !by_backtracking(&rules.network, &start).is_empty();
        let mut network = Network::new(rules.puzzle.board, &rules.constraints);
        symmetries.put_in_order(&mut network, &mut start);
        let found = by_backtracking(&network, &start);
        assert_eq!(!found.is_empty(), is_solvable, "{size}: {:?}", rules.puzzle.rules);
        let images = found.first().map(|first| symmetries.images(first)).unwrap_or_default();
        assert!(images.iter().all(|image| clash::find(&rules, image).is_empty()));
        outcomes.insert(is_solvable);
    }
    assert_eq!(outcomes.len(), 2);
}
