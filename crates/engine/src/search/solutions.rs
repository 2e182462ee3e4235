use std::ops::ControlFlow::{self, Break, Continue};

use super::{
    backtrack::{Backtracker, Pause},
    learning::Learner,
};

/// Past this many solutions, the search that is under way is left to find the rest.
const MOST_KNOWN: usize = 64;

/// Gets each solution, and breaks when it has had enough.
pub(super) type Take<'a> = &'a mut dyn FnMut(&[u8]) -> ControlFlow<()>;

/// Hands on each solution once, though several stages may find it.
pub(super) struct Solutions<'a> {
    known: Vec<Vec<u8>>,
    /// Some solution is not among the known, so no other stage may start.
    is_sealed: bool,
    take: Take<'a>,
}

impl<'a> Solutions<'a> {
    pub fn new(take: Take<'a>) -> Self {
        Self { known: Vec::new(), is_sealed: false, take }
    }

    pub fn is_empty(&self) -> bool {
        self.known.is_empty()
    }

    pub fn gather(&mut self, backtracker: &mut Backtracker, patience: u64) -> ControlFlow<()> {
        loop {
            match backtracker.run(patience) {
                Pause::Solution(solution) => self.add(solution)?,
                Pause::Tired if self.is_sealed => {}
                Pause::Tired => return Continue(()),
                Pause::Done => return Break(()),
            }
        }
    }

    /// The learner cannot list solutions without a clause for each, so it stops before the known are sealed.
    pub fn learn(&mut self, learner: &mut Learner, patience: u64) -> ControlFlow<()> {
        while self.known.len() < MOST_KNOWN {
            match learner.run(&self.known, patience) {
                Pause::Solution(solution) => self.add(solution)?,
                Pause::Tired => break,
                Pause::Done => return Break(()),
            }
        }
        Continue(())
    }

    pub fn add(&mut self, solution: Vec<u8>) -> ControlFlow<()> {
        if self.known.contains(&solution) {
            return Continue(());
        }
        (self.take)(&solution)?;
        self.is_sealed = self.known.len() == MOST_KNOWN;
        if !self.is_sealed {
            self.known.push(solution);
        }
        Continue(())
    }
}
