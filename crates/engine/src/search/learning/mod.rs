//! A search that learns a clause from each dead end, under any rules.
//!
//! A dead end costs it about ten times what it costs the backtracker. That pays on large grids, and wherever an early
//! guess was a bad one, since it starts again often and keeps what it has learnt.

mod clauses;
mod habits;
mod history;
mod inquest;
mod pruning;
mod reasons;

use ninefold_model::general::mask::{self, Mask};

use super::{
    backtrack::Pause,
    blame::Guess,
    cascade::{Cascade, Saved},
    scores::Scores,
};
use crate::propagators::{domains::DeadEnd, journal::Cause};
use clauses::{Clauses, Way};
use habits::Habits;
use history::History;
use inquest::{Inquest, Stuck};

/// In dead ends. Each spell is half as long again as the last.
const FIRST_SPELL: u64 = 100;
/// Past this many clauses the worse half is forgotten, which bounds the memory. The room grows each time.
const FIRST_ROOM: usize = 2000;
const MORE_ROOM: usize = 100;
const MOST_ROOM: usize = 20_000;

pub(super) struct Learner<'a> {
    cascade: Cascade<'a>,
    /// The cascade before each guess that stands.
    saved: Saved,
    history: History,
    clauses: Clauses,
    room: usize,
    inquest: Inquest<'a>,
    habits: Habits,
    /// How many solutions it has been told to pass over.
    forbidden: usize,
    /// The length of this spell between two fresh starts, and what is left of it.
    spell: u64,
    left_of_spell: u64,
}

impl<'a> Learner<'a> {
    /// `blame` is what the searches before it have found out about each cell.
    pub fn new(cascade: Cascade<'a>, blame: &Scores) -> Self {
        Self {
            saved: Saved::default(),
            history: History::new(cascade.domains.all()),
            clauses: Clauses::new(cascade.network.board.area()),
            room: FIRST_ROOM,
            inquest: Inquest::new(cascade.network),
            habits: Habits::new(cascade.network.board, blame),
            forbidden: 0,
            spell: FIRST_SPELL,
            left_of_spell: FIRST_SPELL,
            cascade,
        }
    }

    /// Looks for a solution that is not known. From call to call, the known may only grow.
    pub fn run(&mut self, known: &[Vec<u8>], mut dead_ends: u64) -> Pause {
        if known[self.forbidden..].iter().try_for_each(|solution| self.forbid(solution)).is_err() {
            return Pause::Done;
        }
        self.forbidden = known.len();
        while dead_ends > 0 {
            if self.left_of_spell == 0 || self.clauses.len() > 2 * self.room {
                self.start_afresh();
            }
            let Some(Guess { cell, digit }) = self.habits.choose(&self.cascade, !known.is_empty()) else {
                return Pause::Solution(self.cascade.solution());
            };
            self.saved.push(&self.cascade);
            let mut outcome = self.narrow(cell, digit, Cause::Guess);
            while let Err(stuck) = outcome {
                dead_ends = dead_ends.saturating_sub(1);
                self.left_of_spell = self.left_of_spell.saturating_sub(1);
                let Some(lesson) = self.inquest.hold(stuck, &self.history, &self.clauses) else { return Pause::Done };
                self.habits.blame(self.inquest.involved());
                self.go_back(lesson.depth);
                let Way { cell, digits } = lesson.ways[0];
                let cause = self.clauses.add(lesson.ways, lesson.span);
                outcome = self.narrow(cell.into(), digits, cause);
            }
        }
        Pause::Tired
    }

    /// With all that follows from the rules and from the clauses.
    fn narrow(&mut self, cell: usize, digits: Mask, cause: Cause) -> Result<(), Stuck> {
        let mut outcome = self.cascade.narrow(cell, digits, cause);
        let mut noted = 0;
        loop {
            let domains = &mut self.cascade.domains;
            let fresh = noted..domains.journal.len();
            noted = fresh.end;
            for &change in &domains.journal.changes()[fresh.clone()] {
                self.history.add(change);
                if change.digits == 0 {
                    return Err(Stuck::Emptied(change.cell));
                }
                self.habits.note(change);
            }
            outcome.map_err(|DeadEnd| Stuck::Unmet(domains.cause))?;
            for at in fresh {
                let change = domains.journal.changes()[at];
                let is_latest = change.digits == domains.digits(change.cell);
                if is_latest {
                    self.clauses.follow(change.cell, domains);
                }
            }
            if domains.journal.len() == noted {
                return Ok(());
            }
            outcome = self.cascade.propagate();
        }
    }

    /// Takes back all but this many guesses.
    fn go_back(&mut self, depth: usize) {
        if depth < self.history.guesses.len() {
            self.history.go_back(depth);
            self.saved.truncate(depth + 1, &self.cascade);
            self.saved.pop_into(&mut self.cascade);
        }
    }

    fn start_afresh(&mut self) {
        self.go_back(0);
        self.spell = self.spell.saturating_add(self.spell / 2);
        self.left_of_spell = self.spell;
        self.habits.change();
        if self.clauses.len() > self.room {
            self.clauses.forget();
            self.room = MOST_ROOM.min(self.room + MORE_ROOM);
        }
    }

    /// Some cell must differ from this solution.
    fn forbid(&mut self, solution: &[u8]) -> Result<(), DeadEnd> {
        self.go_back(0);
        let cells = self.cascade.network.board.cells();
        let way = |cell: usize| Way {
            cell: cell as u16,
            digits: self.history.start[cell] & !mask::of(solution[cell].into()),
        };
        let ways = Vec::from_iter(cells.map(way).filter(|way| way.digits != 0));
        let cause = self.clauses.add(ways.clone(), 0);
        match ways[..] {
            [] => Err(DeadEnd),
            [only] => self.narrow(only.cell.into(), only.digits, cause).map_err(|_| DeadEnd),
            _ => Ok(()),
        }
    }
}
