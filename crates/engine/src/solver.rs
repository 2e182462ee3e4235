use ninefold_kernel::{Found, Goal, Kernel, Marathon};
use ninefold_model::grid::{Classic, Grid};

use crate::{rulebook::Rulebook, search::stages};

/// In the engine's dead ends.
const FIRST_TURN: u64 = 30_000;
/// This gives the kernel about three quarters of the time.
const GUESSES_A_DEAD_END: u64 = 24;

/// The search for classic puzzles. It is fastest with many puzzles a call, since each then gets a lane of its own.
/// By default it uses the best instruction set that this CPU has.
#[derive(Clone, Copy, Debug, Default)]
pub struct Solver(Kernel);

impl Solver {
    /// A solver for each instruction set that this CPU has, best first, with the set's name.
    pub fn available() -> Vec<(&'static str, Self)> {
        Kernel::available().into_iter().map(|(name, kernel)| (name, Self(kernel))).collect()
    }

    /// Finds a solution to each puzzle.
    pub fn solve(self, puzzles: &[Classic]) -> Vec<Found> {
        self.search(puzzles, Goal::SOLUTION)
    }

    /// Finds a solution to each puzzle and counts to two, which is enough for [`Found::verdict`].
    pub fn check(self, puzzles: &[Classic]) -> Vec<Found> {
        self.search(puzzles, Goal::VERDICT)
    }

    /// Counts each puzzle's solutions, up to `limit`.
    pub fn count(self, puzzles: &[Classic], limit: u64) -> Vec<Found> {
        self.search(puzzles, Goal::count(limit))
    }

    #[doc(hidden)]
    pub fn search(self, puzzles: &[Classic], goal: Goal) -> Vec<Found> {
        if goal.limit == 0 {
            return vec![Found::NOTHING; puzzles.len()];
        }
        let answers = self.0.search(puzzles, goal).into_iter().zip(puzzles);
        answers.map(|(found, puzzle)| found.unwrap_or_else(|| self.after_runaway(puzzle, goal))).collect()
    }

    #[doc(hidden)]
    pub fn search_one(self, puzzle: &Classic, goal: Goal) -> Found {
        self.0.search_one(puzzle, goal).unwrap_or_else(|| self.after_runaway(puzzle, goal))
    }

    /// The engine sees through a trap that the kernel would never leave, and the kernel is many times as quick on a
    /// puzzle that is merely very hard. Nothing tells the two apart, so they take turns that double.
    #[cold]
    fn after_runaway(self, puzzle: &Classic, goal: Goal) -> Found {
        let (rules, start) = (Rulebook::classic(), puzzle.allowed().masks());
        let mut marathon = Marathon::new(puzzle, goal);
        let mut dead_ends = FIRST_TURN;
        loop {
            if let Some((digits, count)) = stages::count_within(&rules, &start, goal.limit, dead_ends) {
                let mut found = Found::NOTHING;
                found.count = count;
                found.solution = digits.filter(|_| goal.keep_solution).map(|digits| Grid::from_numbers(&digits));
                found.guesses = goal.patience;
                return found;
            }
            if let Some(found) = self.0.run(&mut marathon, dead_ends.saturating_mul(GUESSES_A_DEAD_END)) {
                return found;
            }
            dead_ends = dead_ends.saturating_mul(2);
        }
    }
}
