use ninefold_engine::Rulebook;
use ninefold_logic::{Grade, Level, Rating, Technique};
use ninefold_model::{
    Value,
    general::mask::{self, Mask},
};

use crate::{
    facts::Origin,
    ladder::{self, Ladder},
    lore::Lore,
    position::Position,
    route::{Leg, Route},
    step::{Frame, Step},
    telling::{self, Told},
};

/// The inferences that an explanation may try. That is some seconds.
const WORK_FOR_A_WALK: u64 = 30_000_000;

/// How long a hint looks for a digit, before it settles for a removal.
#[derive(Clone, Copy)]
pub enum Patience {
    /// For a caller that takes one step, and asks again.
    Blink = 150_000,
    Seconds = 4_000_000,
}

/// Answers one question about a puzzle. Each `grid` has a digit or 0 for each cell, and must lead to a solution.
pub struct Tutor<'a> {
    lore: Lore<'a>,
    /// No step is rated as high as this.
    ceiling: Rating,
}

/// The way through a puzzle, as far as the techniques reach.
pub struct Explanation<'a> {
    lore: Lore<'a>,
    route: Route,
}

impl<'a> Tutor<'a> {
    pub fn new(rules: &'a Rulebook) -> Self {
        Self { lore: Lore::new(rules), ceiling: Rating::MAX }
    }

    /// It takes no step above a level, and none that is nested.
    pub fn up_to(self, level: Level) -> Self {
        Self { ceiling: level.ceiling().min(ladder::BELOW_NESTING), ..self }
    }

    /// For a puzzle with several solutions, where nesting would only take long to fail.
    pub fn without_nesting(self) -> Self {
        self.up_to(Level::Extreme)
    }

    pub fn explain(mut self, grid: &[u8]) -> Explanation<'a> {
        let mut route = Route::new(Position::new(&self.lore.layout, grid));
        let mut ladder = Ladder::new(self.ceiling, WORK_FOR_A_WALK);
        while !route.end.is_complete(&self.lore.layout) && route.advance(&mut self.lore, &mut ladder) {}
        Explanation { lore: self.lore, route }
    }

    /// Up to so many steps of one technique on the way through a puzzle, each with all that it removes.
    pub fn uses(mut self, grid: &[u8], technique: Technique, most: usize) -> Vec<Frame> {
        let mut position = Position::new(&self.lore.layout, grid);
        let mut ladder = Ladder::new(self.ceiling, WORK_FOR_A_WALK).with_singles_first();
        let mut frames = Vec::new();
        while frames.len() < most
            && !position.is_complete(&self.lore.layout)
            && let Some(finding) = ladder.easiest(&mut self.lore, &position)
        {
            let before = position.clone();
            position.apply(&self.lore.layout, finding.placed, &finding.removed);
            if finding.technique == technique {
                let told = telling::tell(&self.lore, &before, &[Leg { finding, after: position.digits.clone() }]);
                frames.extend(told.into_iter().map(|told| told.frame(&self.lore)));
            }
        }
        frames
    }

    /// Those of these cells that no number of steps fills.
    pub fn left_open(mut self, grid: &[u8], cells: &[usize]) -> Vec<usize> {
        let mut position = Position::new(&self.lore.layout, grid);
        let mut ladder = Ladder::new(self.ceiling, WORK_FOR_A_WALK).with_singles_first();
        while cells.iter().any(|&cell| position.is_open(cell))
            && let Some(finding) = ladder.easiest(&mut self.lore, &position)
        {
            position.apply(&self.lore.layout, finding.placed, &finding.removed);
        }
        position.open_among(cells)
    }

    /// The steps that the next digit needs, or if that is far off, those that lead to the furthest removal.
    /// A cell with no `marks` may hold anything.
    pub fn next_digit(mut self, grid: &[u8], marks: &[Mask], patience: Patience) -> Explanation<'a> {
        let mut start = Position::new(&self.lore.layout, grid);
        for (cell, &marks) in
            marks.iter().enumerate().filter(|&(cell, &marks)| marks != 0 && grid.get(cell) == Some(&0))
        {
            start.digits[cell] &= marks;
        }
        let mut route = Route::new(start);
        let mut ladder = Ladder::new(self.ceiling, WORK_FOR_A_WALK).with_singles_first();
        while route.end.grid == grid
            && route.advance(&mut self.lore, &mut ladder)
            && self.lore.work.get() < patience as u64
        {}
        Explanation { lore: self.lore, route: route.aimed_at_its_end() }
    }

    /// What the filled cells leave in each cell, by the houses and by each rule alone. A filled cell has none.
    pub fn candidates(mut self, grid: &[u8]) -> Vec<Mask> {
        let layout = &self.lore.layout;
        let position = Position::new(layout, grid);
        let mut digits = Vec::from_iter((0..layout.area()).map(|cell| position.open_digits(cell)));
        for fact in self.lore.facts.iter_mut().filter(|fact| matches!(fact.origin, Origin::Rule { .. })) {
            fact.try_to_list(layout, &position.digits);
            // A rule that is broken already says nothing, so that a wrong digit does not blank its cage.
            for (cell, lost) in fact.losses(layout, &position.digits).unwrap_or_default() {
                digits[cell] &= if fact.cells.contains(&cell) { !lost } else { mask::all(layout.size) };
            }
        }
        digits
    }

    /// The name and the cells of each house, by the number that a step gives it.
    pub fn houses(&self) -> Vec<(Value, Vec<usize>)> {
        let layout = &self.lore.layout;
        layout
            .houses
            .iter()
            .enumerate()
            .map(|(number, house)| (layout.house_name(number), house.cells.clone()))
            .collect()
    }
}

impl Explanation<'_> {
    pub fn is_complete(&self) -> bool {
        self.route.end.is_complete(&self.lore.layout)
    }

    /// By the hardest finding on the way. One that is not complete is as hard as the scale goes.
    pub fn grade(&self) -> Grade {
        if !self.is_complete() {
            return Grade::of(Rating::from_tenths(120), Technique::NestedSupposition);
        }
        let kept = self.route.pruned(&self.lore);
        let hardest = kept.iter().rev().map(|leg| &leg.finding).max_by_key(|finding| finding.rating);
        hardest.map_or(Grade::SOLVED, |finding| Grade::of(finding.rating, finding.technique))
    }

    pub fn steps(&self) -> Vec<Step> {
        self.told().into_iter().map(|told| told.step).collect()
    }

    pub fn frames(&self) -> Vec<Frame> {
        self.told().into_iter().map(|told| told.frame(&self.lore)).collect()
    }

    /// The frame after the last step.
    pub fn end(&self) -> Frame {
        Frame { scene: telling::scene(&self.route.end), level: None, step: None, premises: Vec::new() }
    }

    fn told(&self) -> Vec<Told> {
        telling::tell(&self.lore, &self.route.start, &self.route.pruned(&self.lore))
    }
}
