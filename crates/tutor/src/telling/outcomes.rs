//! What a step does, in words, and how a step is kept short enough to read.

use ninefold_model::{
    Phrase, Value,
    general::mask::{self, Mask},
};

use super::names;
use crate::{layout::Layout, step::Candidate};

/// In characters of English.
pub const LONGEST: usize = 300;
/// More cells than this are easier to see than to read.
const MOST_NAMED: usize = 12;
/// This many digits in a row are given by their ends.
const SHORTEST_RUN: u32 = 4;

pub fn length(phrase: &Phrase) -> usize {
    phrase.to_string().chars().count()
}

/// The first wording that is short enough, or else the last.
pub fn first_that_fits(wordings: impl IntoIterator<Item = Phrase>) -> Phrase {
    let mut wordings = wordings.into_iter().peekable();
    loop {
        let wording = wordings.next().expect("every step has a wording");
        if wordings.peek().is_none() || length(&wording) <= LONGEST {
            return wording;
        }
    }
}

pub fn sentences(sentences: impl IntoIterator<Item = Phrase>) -> Phrase {
    let joined = sentences.into_iter().reduce(|first, next| phrase!("step.then", first = first, next = next));
    joined.expect("there is something to say")
}

/// Something that can be said of one cell, or of several alike.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Claim {
    Is(Mask),
    IsNot(Mask),
}

/// That cells lack these candidates, as in "r1c1 and r1c2 are 8 or 9". `left` has what they do have.
pub fn lacking(layout: &Layout, gone: &[Candidate], left: &[Mask]) -> Value {
    let mut alike: Vec<(Claim, Vec<usize>)> = Vec::new();
    for cell in names::cells_of(gone) {
        let lost: Mask = gone.iter().filter(|each| each.cell == cell).fold(0, |all, each| all | mask::of(each.digit));
        let kept = left[cell] & !lost;
        let claim = if words_for(kept) <= words_for(lost) { Claim::Is(kept) } else { Claim::IsNot(lost) };
        match alike.iter_mut().find(|(own, _)| *own == claim) {
            Some((_, cells)) => cells.push(cell),
            None => alike.push((claim, vec![cell])),
        }
    }
    let word = |(claim, cells): (Claim, Vec<usize>)| match claim {
        Claim::IsNot(digits) if cells.len() > MOST_NAMED => {
            phrase!("step.manyAreNot", count = cells.len(), choice = choice(digits))
        }
        Claim::Is(digits) => phrase!("step.are", cells = layout.names(&cells), choice = choice(digits)),
        Claim::IsNot(digits) => phrase!("step.areNot", cells = layout.names(&cells), choice = choice(digits)),
    };
    in_turn(alike.into_iter().map(word)).map_or(Value::List(Vec::new()), Value::from)
}

/// A list whose items have commas of their own.
pub fn in_turn(items: impl IntoIterator<Item = Phrase>) -> Option<Phrase> {
    items.into_iter().reduce(|before, next| phrase!("step.andSo", before = before, next = next))
}

fn is_long_run(digits: Mask) -> bool {
    digits.count_ones() >= SHORTEST_RUN && (digits >> digits.trailing_zeros()).trailing_ones() == digits.count_ones()
}

fn words_for(digits: Mask) -> u32 {
    if is_long_run(digits) { 3 } else { digits.count_ones() }
}

/// As in "1, 2 or 4", or "from 1 to 6".
pub fn choice(digits: Mask) -> Phrase {
    if is_long_run(digits) {
        return phrase!("step.run", lowDigit = mask::lowest(digits), highDigit = digits.ilog2() as usize + 1);
    }
    phrase!("step.choice", digits = Value::from_iter(mask::digits(digits)))
}

/// A reason, and what it removes, digit by digit or cell by cell.
pub fn removing(layout: &Layout, reason: &Phrase, removed: &[Candidate], digits: &[Mask]) -> Phrase {
    let removal = |digit: usize| {
        let cells = Vec::from_iter(removed.iter().filter(|each| each.digit == digit).map(|each| each.cell));
        phrase!("step.removal", digit = digit, cells = layout.names(&names::each_once(cells)))
    };
    let removals = Value::from_iter(names::digits_of(removed).into_iter().map(removal));
    let by_digit = phrase!("step.remove", reason = reason.clone(), removals = removals);
    let by_cell = phrase!("step.so", reason = reason.clone(), claims = lacking(layout, removed, digits));
    let is_by_digit = names::digits_of(removed).len() == 1 || length(&by_digit) <= length(&by_cell);
    if is_by_digit { by_digit } else { by_cell }
}

/// The same where the cells are too many to name.
fn removing_marked(reason: &Phrase, removed: &[Candidate]) -> Phrase {
    let digits = Value::from_iter(names::digits_of(removed));
    phrase!("step.removeMarked", reason = reason.clone(), digits = digits, cells = names::cells_of(removed).len())
}

/// The fullest of these reasons that fits, with the removals named if they fit too.
pub fn conclude(layout: &Layout, reasons: &[Phrase], removed: &[Candidate], digits: &[Mask]) -> Phrase {
    let both = |reason| [removing(layout, reason, removed, digits), removing_marked(reason, removed)];
    let by_count =
        reasons.last().map(|reason| phrase!("step.removeMany", reason = reason.clone(), count = removed.len()));
    first_that_fits(reasons.iter().flat_map(both).chain(by_count))
}
