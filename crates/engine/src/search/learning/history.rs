//! Which digits have gone since the first guess, when, and why.

use std::{iter, mem};

use ninefold_model::general::mask::Mask;

use crate::propagators::journal::{Cause, Change};

const NEVER: usize = usize::MAX;

/// A cell, and digits that it has lost.
pub(super) type Loss = (usize, Mask);

/// One change of one cell. Its time is its place among the events.
#[derive(Clone, Copy)]
pub(super) struct Event {
    pub cell: usize,
    pub lost: Mask,
    pub left: Mask,
    pub cause: Cause,
    /// The guesses that stood.
    pub depth: usize,
    /// The time of the cell's event before.
    earlier: usize,
}

pub(super) struct History {
    /// The digits before any guess. What these lack needs no reason.
    pub start: Vec<Mask>,
    now: Vec<Mask>,
    pub events: Vec<Event>,
    /// The time of each cell's latest event.
    latest: Vec<usize>,
    /// The time of each guess.
    pub guesses: Vec<usize>,
}

impl History {
    pub fn new(start: &[Mask]) -> Self {
        let (events, guesses) = (Vec::new(), Vec::new());
        Self { start: start.to_vec(), now: start.to_vec(), events, latest: vec![NEVER; start.len()], guesses }
    }

    #[inline]
    pub fn add(&mut self, Change { cell, digits, cause }: Change) {
        let lost = self.now[cell] & !digits;
        self.now[cell] = digits;
        if cause == Cause::Guess {
            self.guesses.push(self.events.len());
        }
        if self.guesses.is_empty() {
            self.start[cell] = digits;
            return;
        }
        let earlier = mem::replace(&mut self.latest[cell], self.events.len());
        self.events.push(Event { cell, lost, left: digits, cause, depth: self.guesses.len(), earlier });
    }

    /// Takes back all but this many guesses.
    pub fn go_back(&mut self, depth: usize) {
        for event in self.events.drain(self.guesses[depth]..).rev() {
            self.now[event.cell] |= event.lost;
            self.latest[event.cell] = event.earlier;
        }
        self.guesses.truncate(depth);
    }

    /// The events in which a cell lost any of these digits, with their times, the latest first.
    #[inline]
    pub fn of(&self, (cell, lost): Loss) -> impl Iterator<Item = (usize, &Event)> {
        let at = |time: usize| self.events.get(time).map(|event| (time, event));
        let all = iter::successors(at(self.latest[cell]), move |(_, event)| at(event.earlier));
        all.filter(move |(_, event)| event.lost & lost != 0)
    }

    /// A cell's digits just before the event at this time.
    #[inline]
    pub fn before(&self, time: usize, cell: usize) -> Mask {
        let since = self.of((cell, Mask::MAX)).take_while(|&(other, _)| other >= time);
        since.fold(self.now[cell], |digits, (_, event)| digits | event.lost)
    }
}
