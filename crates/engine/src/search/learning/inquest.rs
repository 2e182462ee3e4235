//! From a dead end to a clause that keeps the search out of it, and out of all that are like it.
//!
//! The losses that made the dead end are replaced by their own reasons, the latest first, until just one cell's are
//! as recent as the last guess. The clause is that one of the blamed cells keeps one of those digits.

use std::mem;

use ninefold_model::general::mask::Mask;

use super::{
    clauses::{Clauses, Way},
    history::{History, Loss},
    pruning::Pruning,
    reasons::{Question, Reasons},
};
use crate::propagators::{journal::Cause, network::Network};

/// How a dead end showed.
#[derive(Clone, Copy)]
pub(super) enum Stuck {
    /// The last event left this cell no digit.
    Emptied(usize),
    Unmet(Cause),
}

pub(super) struct Lesson {
    /// The first is the one that is left once the search has gone back, and the second was the last to close.
    pub ways: Vec<Way>,
    /// The guesses that may stay.
    pub depth: usize,
    /// The guesses that it ties together.
    pub span: u32,
}

pub(super) struct Inquest<'a> {
    reasons: Reasons<'a>,
    /// For each cell, the losses that are to blame.
    blamed: Vec<Mask>,
    /// The cells that have been blamed at any time.
    involved: Vec<usize>,
    is_involved: Vec<bool>,
}

impl<'a> Inquest<'a> {
    pub fn new(network: &'a Network) -> Self {
        let cells = network.board.area();
        Self {
            reasons: Reasons::new(network),
            blamed: vec![0; cells],
            involved: Vec::new(),
            is_involved: vec![false; cells],
        }
    }

    /// In the latest dead end.
    pub fn involved(&self) -> &[usize] {
        &self.involved
    }

    /// There is no lesson if no guess is to blame.
    pub fn hold(&mut self, stuck: Stuck, history: &History, clauses: &Clauses) -> Option<Lesson> {
        for cell in self.involved.drain(..) {
            (self.blamed[cell], self.is_involved[cell]) = (0, false);
        }
        let mut time = history.events.len();
        match stuck {
            Stuck::Emptied(cell) => self.blame((cell, Mask::MAX), history),
            Stuck::Unmet(cause) => self.blame_reasons(&Question { time, cause, loss: None, history, clauses }),
        }
        loop {
            let is_blamed = |time: &usize| self.blamed[history.events[*time].cell] & history.events[*time].lost != 0;
            time = (0..time).rev().find(is_blamed)?;
            let event = history.events[time];
            let since_guess = history.guesses[event.depth - 1]..time;
            let is_alone = since_guess.rev().filter(is_blamed).all(|time| history.events[time].cell == event.cell);
            // That a cell must keep some digit is no news.
            if is_alone && self.blamed[event.cell] != history.start[event.cell] {
                Pruning::new(&mut self.reasons, &self.blamed, history, clauses).apply(
                    &self.involved,
                    event.cell,
                    &mut self.blamed,
                );
                return Some(self.lesson(event.cell, history));
            }
            let loss = Some((event.cell, event.lost & self.blamed[event.cell]));
            self.blamed[event.cell] &= !event.lost;
            self.blame_reasons(&Question { time, cause: event.cause, loss, history, clauses });
        }
    }

    #[inline]
    fn blame(&mut self, (cell, lost): Loss, history: &History) {
        let lost = lost & history.start[cell];
        self.blamed[cell] |= lost;
        if lost != 0 && !mem::replace(&mut self.is_involved[cell], true) {
            self.involved.push(cell);
        }
    }

    fn blame_reasons(&mut self, question: &Question) {
        self.reasons.find(question, &self.blamed);
        for at in 0..self.reasons.losses.len() {
            self.blame(self.reasons.losses[at], question.history);
        }
    }

    fn lesson(&self, newest: usize, history: &History) -> Lesson {
        let way = |cell: usize| Way { cell: cell as u16, digits: self.blamed[cell] };
        let mut lesson = Lesson { ways: vec![way(newest)], depth: 0, span: 1 };
        let mut is_tied = vec![false; history.guesses.len() + 1];
        for &cell in self.involved.iter().filter(|&&cell| cell != newest) {
            let Some((_, latest)) = history.of((cell, self.blamed[cell])).next() else { continue };
            lesson.span += u32::from(!mem::replace(&mut is_tied[latest.depth], true));
            lesson.ways.push(way(cell));
            if latest.depth > lesson.depth {
                lesson.depth = latest.depth;
                let last = lesson.ways.len() - 1;
                lesson.ways.swap(1, last);
            }
        }
        lesson
    }
}
