//! One answer for each record, in order, so that a bad record costs no other.

use ninefold_engine::{
    Rulebook, Solver,
    clash::{self, Clash},
};
use ninefold_kernel::{
    Found, Goal,
    textbook::{Run, State, Strategy},
};
use ninefold_model::{
    Error, ErrorCode, Phrase, Puzzle, Value, Verdict,
    general::mask,
    grid::{Classic, Grid},
};
use ninefold_text::Record;

use crate::{
    doubts,
    scope::{self, EveryKind, Scope},
    searching,
};

/// Where counting stops unless it is told otherwise.
pub const DEFAULT_LIMIT: u64 = 1_000_000;

/// What a search found for a record.
pub struct Answer<'a> {
    pub record: &'a Record,
    /// Unless the record could not be read, or was refused.
    pub(crate) puzzle: Option<&'a Puzzle>,
    /// The solutions found.
    pub count: u64,
    /// Whether that is all of them.
    pub is_exact: bool,
    pub(crate) solution: Option<Solution>,
    /// Why there is no solution. To a count, that is no error.
    pub error: Option<Error>,
    pub warnings: Vec<Phrase>,
    /// Rules seem to be missing, and those that are applied do not give the setter's one solution.
    pub(crate) is_beyond_us: bool,
    /// How many digits a textbook strategy wrote.
    pub(crate) placements: Option<u64>,
}

/// A million classic ones take no allocation.
pub(crate) enum Solution {
    Classic(Grid),
    General(Vec<u8>),
}

/// The classic puzzles go to the kernel together, and each of the rest to the engine when its turn comes.
///
/// An answer is large, and to gather a batch of them would cost a tenth as much as an easy puzzle's search.
pub fn answer<S: Scope>(records: &[Record], goal: Goal) -> impl Iterator<Item = Answer<'_>> {
    let mut classics: Vec<Classic> = Vec::with_capacity(records.len());
    classics.extend(records.iter().filter_map(|record| record.puzzle.as_ref().ok()?.classic()).cloned());
    let mut found = Solver::default().search(&classics, goal).into_iter();
    let answer_next = move |record| match scope::rulebook::<S>(record) {
        Ok(None) => Answer::by_kernel(record, found.next().expect("the kernel answers every puzzle"), goal),
        Ok(Some(rules)) => Answer::by_engine(record, &rules, goal),
        Err(error) => Answer::refused(record, error),
    };
    records.iter().map(answer_next)
}

/// The same for one record.
pub fn answer_one<S: Scope>(record: &Record, goal: Goal) -> Answer<'_> {
    answer::<S>(std::slice::from_ref(record), goal).next().expect("each record has an answer")
}

/// Solves a classic puzzle with a textbook strategy, which may make up to `budget` placements.
pub fn by_strategy(strategy: Strategy, record: &Record, budget: u64) -> Answer<'_> {
    let puzzle = match scope::classic(record) {
        Ok(puzzle) => puzzle,
        Err(error) => return Answer::refused(record, error),
    };
    let mut run = Run::new(strategy, puzzle);
    let gave_up = |cause| Some(record.locate(Error::new(ErrorCode::GaveUp, cause)));
    let error = match run.finish(budget) {
        State::Solved => None,
        State::Exhausted => Some(no_classic_solution(record)),
        State::Running => gave_up(phrase!("error.budget", budget = budget)),
        State::Stuck => gave_up(phrase!("error.stuck", cells = 81 - run.grid().filled().count())),
    };
    let solution = error.is_none().then(|| Solution::Classic(*run.grid()));
    let mut answer = Answer::new(record, u64::from(solution.is_some()), solution, Goal::SOLUTION);
    answer.add_classic_doubts();
    Answer { error, placements: Some(run.placements()), ..answer }
}

/// The signs that a rule of the puzzle is not applied.
pub fn warnings(record: &Record) -> Vec<Phrase> {
    /// About a second's dead ends. Whoever asks wants something else than a solution.
    const BUDGET: u64 = 50_000;
    let Some(puzzle) = record.puzzle.as_ref().ok().filter(|puzzle| doubts::may_arise(puzzle)) else {
        return Vec::new();
    };
    let rules = scope::rulebook::<EveryKind>(record).unwrap_or_default();
    let (solution, count) = match &rules {
        Some(rules) => ninefold_engine::count_within(rules, &puzzle.start(), 2, BUDGET).unwrap_or_default(),
        None => searching::search(None, &puzzle.start(), 2),
    };
    doubts::of(puzzle, rules.as_ref(), solution.as_deref().filter(|_| count == 1), count > 0)
}

/// Names a clash of clues, and any flaw in the regions or the sums.
pub(crate) fn no_solution_under(rules: &Rulebook, record: &Record) -> Error {
    let clues = record.puzzle.as_ref().map(|puzzle| puzzle.general().clues.clone()).unwrap_or_default();
    let flaws = rules.puzzle.flaws();
    let with_flaws = |cause: Phrase| match flaws.is_empty() {
        true => cause,
        false => phrase!("error.withFlaws", cause = cause, flaws = Value::from_iter(flaws.clone())),
    };
    let clash = clash::find(rules, &clues).into_iter().find(|_| rules.puzzle.misfit_region().is_none());
    let error = match clash {
        Some(Clash { cause, cells }) => {
            Error::new(ErrorCode::Conflict, with_flaws(cause)).at_indexes(rules.puzzle.board, cells)
        }
        None => Error::new(ErrorCode::Unsolvable, with_flaws(phrase!("error.unsolvable"))),
    };
    as_applied(error, record)
}

#[cold]
pub(crate) fn no_classic_solution(record: &Record) -> Error {
    scope::classic(record).map_or_else(|error| error, |puzzle| as_applied(Error::no_solution(&puzzle.clues), record))
}

fn as_applied(error: Error, record: &Record) -> Error {
    let may_lack_rules = record.puzzle.as_ref().is_ok_and(|puzzle| !doubts::of(puzzle, None, None, false).is_empty());
    record.locate(if may_lack_rules { error.qualified() } else { error })
}

impl<'a> Answer<'a> {
    #[inline]
    fn by_kernel(record: &'a Record, found: Found, goal: Goal) -> Self {
        let mut answer = Self::new(record, found.count, found.solution.map(Solution::Classic), goal);
        if found.count == 0 && goal.keep_solution {
            answer.error = Some(no_classic_solution(record));
        }
        answer.add_classic_doubts();
        answer
    }

    pub(crate) fn by_engine(record: &'a Record, rules: &Rulebook, goal: Goal) -> Self {
        let start = record.puzzle.as_ref().map(Puzzle::start).unwrap_or_default();
        let limit = if record.puzzle.as_ref().is_ok_and(doubts::may_arise) { goal.limit.max(2) } else { goal.limit };
        let (digits, count) = ninefold_engine::count(rules, &start, limit);
        let error = (count == 0 && goal.keep_solution).then(|| no_solution_under(rules, record));
        let solution = digits.clone().map(Solution::General);
        let mut answer = Self { error, ..Self::new(record, count.min(goal.limit), solution, goal) };
        answer.add_doubts(Some(rules), digits, count);
        if count > 1 {
            answer.warnings.extend(rules.puzzle.flaws());
        }
        answer
    }

    #[inline]
    fn new(record: &'a Record, count: u64, solution: Option<Solution>, goal: Goal) -> Self {
        Self {
            record,
            puzzle: record.puzzle.as_ref().ok(),
            count,
            is_exact: count < goal.limit,
            solution,
            error: None,
            warnings: Vec::new(),
            is_beyond_us: false,
            placements: None,
        }
    }

    #[inline]
    fn add_classic_doubts(&mut self) {
        let Some(puzzle) = self.puzzle.filter(|puzzle| doubts::may_arise(puzzle)) else { return };
        let (solution, count) = searching::search(None, &puzzle.start(), 2);
        self.add_doubts(None, solution, count);
    }

    /// Takes what a search for two solutions found.
    fn add_doubts(&mut self, rules: Option<&Rulebook>, solution: Option<Vec<u8>>, count: u64) {
        let Some(puzzle) = self.puzzle.filter(|puzzle| doubts::may_arise(puzzle)) else { return };
        let only = solution.filter(|_| count == 1);
        let warnings = doubts::of(puzzle, rules, only.as_deref(), count > 0);
        let agrees = |only: Vec<u8>| {
            let mut digits = only.into_iter().zip(self.setters_solution().unwrap_or_default());
            digits.all(|(ours, &setters)| setters == 0 || ours == setters)
        };
        self.is_beyond_us = !doubts::are_slight(&warnings) && !only.is_some_and(agrees);
        self.warnings = warnings;
    }

    pub(crate) fn setters_solution(&self) -> Option<&'a [u8]> {
        self.puzzle?.about()?.solution.as_deref()
    }

    /// For whoever wants the solution. Where ours would be an arbitrary one, that is the setter's, or none.
    #[inline]
    pub fn settled(mut self) -> Self {
        if let Some(puzzle) = self.puzzle.filter(|_| self.is_beyond_us) {
            self.take_setters_solution(puzzle);
        }
        self
    }

    #[cold]
    fn take_setters_solution(&mut self, puzzle: &Puzzle) {
        let keeps_clues = |digits: &&[u8]| {
            let mut cells = digits.iter().zip(puzzle.start());
            cells.all(|(&digit, allowed)| if digit > 0 { allowed & mask::of(digit.into()) != 0 } else { allowed == 0 })
        };
        let setters = self.setters_solution().filter(keeps_clues);
        self.count = u64::from(setters.is_some());
        self.warnings.extend(setters.map(|_| phrase!("variant.settersSolution")));
        self.error =
            setters.is_none().then(|| self.record.locate(Error::new(ErrorCode::GaveUp, phrase!("error.rulesMissing"))));
        self.solution = setters.map(|digits| match puzzle {
            Puzzle::Classic(..) => Solution::Classic(Grid::from_numbers(digits)),
            Puzzle::General(_) => Solution::General(digits.to_vec()),
        });
    }

    fn refused(record: &'a Record, error: Error) -> Self {
        Self { puzzle: None, is_exact: false, error: Some(error), ..Self::new(record, 0, None, Goal::VERDICT) }
    }

    /// For a search that counted to two or more.
    pub fn verdict(&self) -> Verdict {
        if self.puzzle.is_some() { Verdict::of_count(self.count) } else { Verdict::Invalid }
    }
}

impl Solution {
    pub fn numbers(&self) -> Vec<u8> {
        match self {
            Self::Classic(grid) => grid.numbers().to_vec(),
            Self::General(numbers) => numbers.clone(),
        }
    }
}
