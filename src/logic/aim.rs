//! Hints that aim at the next digit.
//!
//! The easiest step is often a removal that leads nowhere. So the easiest steps are followed until one places a
//! digit, and then, going backwards, only those are kept on whose removals a kept step rests.

use super::{
    Position, Progress, Step, ambiguous,
    hint::{hint_and_position, next_step},
    premises,
    walk::Frame,
};
use crate::{
    Error,
    grid::{Candidate, Puzzle},
};

/// The steps from the player's position to their next digit, or else one remark, such as that of a mistake.
pub(crate) fn next_digit(puzzle: &Puzzle, progress: &Progress) -> Result<Vec<Frame>, Error> {
    let (first, mut position) = hint_and_position(puzzle, progress)?;
    let steps = needed(easiest_way(first, position.clone())?);
    let frame = |step: Step| {
        let before = position.clone();
        position.apply(&step);
        Frame::new(&before, Some(step))
    };
    Ok(steps.into_iter().map(frame).collect())
}

struct Leg {
    step: Step,
    premises: Vec<Candidate>,
}

fn easiest_way(mut step: Step, mut position: Position) -> Result<Vec<Leg>, Error> {
    let mut way = Vec::new();
    loop {
        let premises = premises::of(&step, &position);
        let is_removal = step.placements.is_empty() && !step.eliminations.is_empty();
        position.apply(&step);
        way.push(Leg { step, premises });
        if !is_removal {
            return Ok(way);
        }
        step = next_step(&position).ok_or_else(ambiguous)?;
    }
}

fn needed(way: Vec<Leg>) -> Vec<Step> {
    let mut kept = Vec::new();
    let mut wanted = Vec::new();
    for Leg { step, premises } in way.into_iter().rev() {
        if kept.is_empty() || step.eliminations.iter().any(|removed| wanted.contains(removed)) {
            wanted.extend(premises);
            kept.push(step);
        }
    }
    kept.reverse();
    kept
}

#[cfg(test)]
#[path = "../../tests/support/replay.rs"]
mod replay;

#[cfg(test)]
mod tests {
    use super::{next_digit, replay::Board};
    use crate::{
        grid::{Digits, Grid},
        logic::{Progress, Step},
    };

    /// Follows the hints to the next digit. Each step must hold after the others, and on its premises alone.
    fn follow(clues: Grid, board: &mut Board, progress: &mut Progress) -> Vec<Step> {
        let mut steps = Vec::new();
        for frame in next_digit(&clues.into(), progress).unwrap() {
            let step = frame.step.unwrap();
            let mut bare = Board::new(frame.scene.grid);
            frame.premises.into_iter().for_each(|premise| bare.remove(premise));
            assert!(board.proves(&step) && bare.proves(&step), "{clues}: {}", step.phrase);
            board.apply(&step);
            step.placements.iter().for_each(|placed| progress.entries[placed.cell] = Some(placed.digit));
            steps.push(step);
        }
        progress.marks = board.candidates();
        steps
    }

    #[test]
    fn hints_reach_each_next_digit_by_steps_that_hold() {
        for line in include_str!("../../tests/data/rated.tsv").lines().step_by(9) {
            let clues: Grid = line[..81].parse().unwrap();
            let mut board = Board::new(clues);
            let mut progress = Progress { entries: clues, marks: [Digits::NONE; 81] };
            while progress.entries.filled().count() < 81 {
                let steps = follow(clues, &mut board, &mut progress);
                assert_eq!(steps.last().map(|step| step.placements.len()), Some(1), "{clues}");
            }
        }
    }

    #[test]
    fn removals_that_the_digit_does_not_need_are_left_out() {
        let clues: Grid =
            "2576......8..5.2.64.6.82..5.4.875.627689234515.2461...6.5....2887.2.65...245.8617".parse().unwrap();
        let all = crate::logic::explain(&clues.into()).unwrap().position(|step| !step.placements.is_empty());
        let needed = follow(clues, &mut Board::new(clues), &mut Progress::NONE.clone());
        assert_eq!((all.map(|last| last + 1), needed.len()), (Some(8), 5));
    }
}
