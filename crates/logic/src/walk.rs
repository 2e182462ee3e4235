//! Steps for the element to draw, each with its position.

use ninefold_model::grid::{Candidate, Digits, Grid};
use serde::Serialize;

use crate::{Explanation, Level, Position, Step, Technique, premises, steps_in};

/// A position, for the element to draw.
#[derive(Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct Scene {
    /// The clues and the digits placed so far.
    pub grid: Grid,
    /// For each of the 81 cells. A filled cell has none.
    candidates: Vec<Digits>,
}

/// A step of a hint, or of a walk through the solution. A walk's last frame has no step.
#[derive(Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct Frame {
    /// The position before the step.
    pub scene: Scene,
    /// That of the step's rating.
    level: Option<Level>,
    pub step: Option<Step>,
    /// The earlier removals that the step rests on.
    pub premises: Vec<Candidate>,
}

impl Frame {
    pub(crate) fn new(position: &Position, step: Option<Step>) -> Self {
        Self {
            scene: Scene { grid: *position.grid(), candidates: position.all_candidates().0.to_vec() },
            level: step.as_ref().map(|step| step.rating.level()),
            premises: step.as_ref().map(|step| premises::of(step, position)).unwrap_or_default(),
            step,
        }
    }
}

/// Takes an explanation one step on.
pub fn next_frame(explanation: &mut Explanation) -> Frame {
    let before = explanation.position.clone();
    Frame::new(&before, explanation.next())
}

/// Every step of a technique in the first position that needs it. There are none if no position does.
pub fn first_uses(mut explanation: Explanation, technique: Technique) -> Vec<Frame> {
    loop {
        let before = explanation.position.clone();
        let Some(easiest) = explanation.next() else { return Vec::new() };
        if easiest.technique == technique {
            let others = steps_in(&before, technique).into_iter().filter(|other| *other != easiest);
            let steps = [easiest.clone()].into_iter().chain(others);
            return steps.map(|step| Frame::new(&before, Some(step))).collect();
        }
    }
}

#[cfg(test)]
mod tests {
    use super::next_frame;
    use crate::explain;
    use ninefold_model::grid::Grid;

    #[test]
    fn a_frame_shows_the_position_before_its_step() {
        let one_blank = ".34678912672195348198342567859761423426853791713924856961537284287419635345286179";
        let clues: Grid = one_blank.parse().unwrap();
        let mut explanation = explain(&clues.into()).unwrap();

        let first = next_frame(&mut explanation);
        assert_eq!(first.scene.grid, clues);
        assert!(first.step.is_some() && first.level.is_some());

        let last = next_frame(&mut explanation);
        assert_eq!(last.scene.grid.filled().count(), 81);
        assert!(last.step.is_none() && last.level.is_none());
    }
}
