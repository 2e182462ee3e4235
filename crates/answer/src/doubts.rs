//! Whether the rules that were applied may be fewer than the setter meant, and the signs of it.

use ninefold_engine::Rulebook;
use ninefold_model::{
    Phrase, Puzzle, Value,
    general::{About, Trust, mask, prose},
};

use crate::searching;

/// Whether it came with anything that could raise a doubt.
#[inline]
pub(crate) fn may_arise(puzzle: &Puzzle) -> bool {
    puzzle.about().is_some_and(|about| {
        about.solution.is_some() || !prose::is_basic(&about.prose) || !in_drawings(about).is_empty()
    })
}

/// Those of a puzzle under no more than the classic rules.
pub(crate) fn of_classic(puzzle: &Puzzle) -> Vec<Phrase> {
    if !may_arise(puzzle) {
        return Vec::new();
    }
    let (solution, count) = searching::search(None, &puzzle.start(), 2);
    of(puzzle, None, solution.as_deref().filter(|_| count == 1), count > 0)
}

/// `only` is the puzzle's one solution under the rules that were applied, if it has just one.
pub(crate) fn of(puzzle: &Puzzle, rules: Option<&Rulebook>, only: Option<&[u8]>, is_solvable: bool) -> Vec<Phrase> {
    let Some(about) = puzzle.about() else { return Vec::new() };
    let setters = about.solution.as_deref();
    let is_confirmed = |only| setters.map_or(about.trust == Trust::Confirmed, |setters| setters == only);
    if only.is_some_and(is_confirmed) {
        return Vec::new();
    }
    // Usual words can be put together into a new rule, so they are trusted only beside one solution.
    let is_understood = prose::is_basic(&about.prose)
        || only.is_some() && rules.is_some_and(|rules| prose::is_explained(&rules.puzzle));
    let mut doubts = Vec::from_iter((!is_understood).then(|| phrase!("variant.prose", prose = about.prose.clone())));
    doubts.extend(in_drawings(about));
    if is_solvable && setters.is_some_and(|setters| !is_a_solution(setters, puzzle, rules)) {
        doubts.push(phrase!("variant.otherSolution"));
    } else if is_solvable && setters.is_some() && only.is_none() && doubts.is_empty() {
        doubts.push(phrase!("variant.oneOfSeveral"));
    }
    doubts
}

/// Whether the doubts are only about a solution that the setter may have left from an earlier draft.
pub(crate) fn are_slight(doubts: &[Phrase]) -> bool {
    doubts.iter().all(|doubt| *doubt == phrase!("variant.otherSolution"))
}

fn is_a_solution(digits: &[u8], puzzle: &Puzzle, rules: Option<&Rulebook>) -> bool {
    let narrowed = |(allowed, &digit): (_, &u8)| if digit == 0 { allowed } else { allowed & mask::of(digit.into()) };
    searching::solve(rules, &Vec::from_iter(puzzle.start().into_iter().zip(digits).map(narrowed))).is_some()
}

fn in_drawings(about: &About) -> Vec<Phrase> {
    let mut keys =
        Vec::from_iter(about.drawings.iter().filter(|drawing| !drawing.is_fog).map(|drawing| drawing.key.clone()));
    keys.dedup();
    let drawings = (!keys.is_empty()).then(|| phrase!("variant.extras", keys = Value::from_iter(keys)));
    let unread = match &about.unread[..] {
        [] => None,
        [only] if only == About::UNREAD_MARKINGS => Some(phrase!("variant.unreadMarkings")),
        names => Some(phrase!("variant.unread", names = Value::from_iter(names.to_vec()))),
    };
    let shading = (!about.shading.is_empty()).then(|| phrase!("variant.shading"));
    let is_guess = about.trust == Trust::Doubtful && unread.is_none();
    [drawings, unread, shading, is_guess.then(|| phrase!("variant.guessed"))].into_iter().flatten().collect()
}
