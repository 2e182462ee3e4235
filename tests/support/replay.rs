//! Replays a step's proof. It knows no technique and never sees the solution.

use ninefold::{
    grid::{Candidate, Cell, Digit, Digits, Grid, House},
    logic::{Inference, Proof, Refutation, Step, Truth},
};

#[derive(Clone)]
pub struct Board {
    clues: Grid,
    candidates: [Digits; 81],
}

impl Board {
    pub fn new(clues: Grid) -> Self {
        let mut board = Self { clues, candidates: [Digits::ALL; 81] };
        clues.filled().for_each(|clue| board.place(clue));
        board
    }

    pub fn place(&mut self, Candidate { cell, digit }: Candidate) {
        self.candidates[cell.index()] &= digit;
        cell.peers().iter().for_each(|peer| self.candidates[peer.index()] -= digit);
    }

    pub fn remove(&mut self, Candidate { cell, digit }: Candidate) {
        self.candidates[cell.index()] -= digit;
    }

    pub fn candidates(&self) -> [Digits; 81] {
        self.candidates
    }

    fn has(&self, Candidate { cell, digit }: Candidate) -> bool {
        self.candidates[cell.index()].contains(digit)
    }

    fn options(&self, truth: Truth) -> Vec<Candidate> {
        let all: Vec<Candidate> = match truth {
            Truth::Cell { cell } => Digit::all().map(|digit| Candidate { cell, digit }).collect(),
            Truth::Digit { house, digit } => house.cells().iter().map(|cell| Candidate { cell, digit }).collect(),
        };
        all.into_iter().filter(|&candidate| self.has(candidate)).collect()
    }

    fn after(&self, change: fn(&mut Self, Candidate), candidate: Candidate) -> Self {
        let mut next = self.clone();
        change(&mut next, candidate);
        next
    }

    pub fn apply(&mut self, step: &Step) {
        step.placements.iter().for_each(|&placed| self.place(placed));
        step.eliminations.iter().for_each(|&removed| self.remove(removed));
    }

    /// Whether the step does something, and its proof shows all that it does.
    pub fn proves(&self, step: &Step) -> bool {
        let (placements, eliminations) = (&step.placements, &step.eliminations);
        let is_live = placements.iter().chain(eliminations).all(|&candidate| self.has(candidate));
        let holds = match &step.proof {
            Some(Proof::Pattern { truths, deadly }) => {
                let contraries = placements.iter().map(|&placed| self.after(Self::remove, placed));
                let mut contraries =
                    contraries.chain(eliminations.iter().map(|&removed| self.after(Self::place, removed)));
                self.is_deadly(deadly) && contraries.all(|board| !board.can_meet(truths, deadly))
            }
            Some(Proof::Refutation(refutation)) => {
                placements.is_empty() && *eliminations == [refutation.assumed] && self.refutes(refutation)
            }
            _ => false,
        };
        is_live && holds && placements.len() <= 1 && placements.len() + eliminations.len() > 0
    }

    fn can_meet(&self, truths: &[Truth], deadly: &[(Cell, Digits)]) -> bool {
        let Some(next) = (0..truths.len()).min_by_key(|&n| self.options(truths[n]).len()) else {
            return deadly.is_empty()
                || deadly.iter().any(|&(cell, pair)| !(self.candidates[cell.index()] - pair).is_empty());
        };
        let rest = [&truths[..next], &truths[next + 1..]].concat();
        self.options(truths[next]).into_iter().any(|option| self.after(Self::place, option).can_meet(&rest, deadly))
    }

    /// Whether swapping each cell to its other digit would keep every house whole.
    fn is_deadly(&self, pattern: &[(Cell, Digits)]) -> bool {
        let times = |house: House, digit| {
            pattern.iter().filter(|(cell, pair)| house.cells().contains(*cell) && pair.contains(digit)).count()
        };
        pattern.iter().all(|&(cell, pair)| pair.len() == 2 && self.clues[cell].is_none())
            && House::all().all(|house| Digit::all().all(|digit| matches!(times(house, digit), 0 | 2)))
    }

    fn refutes(&self, refutation: &Refutation) -> bool {
        let mut board = self.after(Self::place, refutation.assumed);
        for inference in &refutation.inferences {
            match inference {
                Inference::Forced { forced, by } if board.options(*by) == [*forced] => board.place(*forced),
                Inference::Refuted(inner) if board.refutes(inner) => board.remove(inner.assumed),
                _ => return false,
            }
        }
        board.options(refutation.broken).is_empty()
    }
}
