use ninefold_model::general::{
    Board, General,
    mask::{self, Mask},
};

use super::{
    Case, Constraint, Constraints, Source,
    automaton::{Automaton, State},
    relation::Relation,
};

/// What a rule says about itself, it says to this.
pub(crate) struct Compiler<'a> {
    pub puzzle: &'a General,
    pub board: Board,
    pub source: Source,
    pub constraints: Constraints,
}

impl Compiler<'_> {
    fn add(&mut self, constraint: Constraint) {
        self.constraints.push((self.source, constraint));
    }

    pub fn different(&mut self, cells: &[usize]) {
        self.add(Constraint::Different(cells.to_vec()));
    }

    pub fn allow(&mut self, cell: usize, test: impl Fn(usize) -> bool) {
        self.add(Constraint::Allowed(cell, mask::matching(self.board.digits, test)));
    }

    pub fn pairs(&mut self, pairs: impl IntoIterator<Item = (usize, usize)>, holds: impl Fn(usize, usize) -> bool) {
        self.relate(&mut pairs.into_iter(), &holds);
    }

    fn relate(&mut self, pairs: &mut dyn Iterator<Item = (usize, usize)>, holds: &dyn Fn(usize, usize) -> bool) {
        let relation = Relation::new(self.board.digits, holds);
        for (a, b) in pairs {
            if a == b {
                self.allow(a, |digit| holds(digit, digit));
            } else {
                self.add(Constraint::Pair([a, b], relation.clone()));
            }
        }
    }

    /// For every two cells of a line that are this many steps apart.
    pub fn along(&mut self, line: &[usize], steps: usize, holds: impl Fn(usize, usize) -> bool) {
        self.pairs(line.iter().copied().zip(line.iter().copied().skip(steps)), holds);
    }

    pub fn sets(&mut self, cells: &[usize], sets: Vec<Mask>) {
        self.different(cells);
        self.add(Constraint::Sets(cells.to_vec(), sets));
    }

    pub fn includes(&mut self, cells: &[usize], digits: &[usize]) {
        self.add(Constraint::Includes(cells.to_vec(), digits.to_vec()));
    }

    /// A cell may come more than once.
    pub fn sum(&mut self, terms: impl IntoIterator<Item = (usize, i32)>, total: usize) {
        self.add(Constraint::sum(terms, total as i32));
    }

    pub fn total(&mut self, cells: &[usize], total: Option<usize>) {
        if let Some(total) = total {
            self.sum(cells.iter().map(|&cell| (cell, 1)), total);
        }
    }

    pub fn equal_sums(&mut self, one: &[usize], other: &[usize]) {
        self.sum(one.iter().map(|&cell| (cell, 1)).chain(other.iter().map(|&cell| (cell, -1))), 0);
    }

    pub fn cases(&mut self, house: &[usize], cases: Vec<Case>) {
        self.add(Constraint::Cases(house.to_vec(), cases));
    }

    /// `step` takes a state, a cell's place in the list and its digit to the next state, if that digit may stand there.
    pub fn automaton(
        &mut self,
        cells: &[usize],
        start: State,
        step: impl Fn(State, usize, usize) -> Option<State>,
        accepts: impl Fn(State) -> bool,
    ) {
        self.add(Constraint::Automaton(
            cells.to_vec(),
            Automaton::new(self.board.digits, cells.len(), start, &step, &accepts),
        ));
    }
}
