//! A board cut into parts along some of its borders.

use crate::{cells::Cells, patches::Border, statistics::chance_of, view::View};

/// What tells two parts apart.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(super) enum Cue {
    #[default]
    Outlines,
    Walls,
    Fills,
}

impl Cue {
    /// For each border, the log-odds that it shows there.
    pub fn odds(self, view: &View) -> Vec<f32> {
        match self {
            Self::Outlines => view.odds(|border| border.outline),
            Self::Walls => view.odds(|border| border.wall),
            Self::Fills => view.fills.clone(),
        }
    }
}

/// For each cell, the first cell of its part.
#[derive(Clone, PartialEq)]
pub(super) struct Parts(pub Vec<usize>);

impl Parts {
    /// Each cell alone.
    pub fn apart(view: &View) -> Self {
        Self((0..view.board().area()).collect())
    }

    /// These groups, in order, and each other cell alone.
    pub fn of(view: &View, groups: &[Vec<usize>]) -> Self {
        let mut parts = Self::apart(view);
        for group in groups {
            group.iter().for_each(|&cell| parts.0[cell] = group[0]);
        }
        parts
    }

    /// `is_cut` is given each border's index.
    pub fn cut(view: &View, is_cut: impl Fn(usize) -> bool) -> Self {
        let mut parts = Self::apart(view);
        for (_, &border) in view.borders.iter().enumerate().filter(|&(at, _)| !is_cut(at)) {
            parts.join(border);
        }
        parts
    }

    pub fn join(&mut self, (one, other): Border) {
        let (kept, lost) = (self.0[one].min(self.0[other]), self.0[one].max(self.0[other]));
        self.0[lost..].iter_mut().for_each(|first| *first = if *first == lost { kept } else { *first });
    }

    pub fn divides(&self, (one, other): Border) -> bool {
        self.0[one] != self.0[other]
    }

    pub fn size_at(&self, cell: usize) -> usize {
        self.0.iter().filter(|&&first| first == self.0[cell]).count()
    }

    pub fn groups(&self, view: &View) -> Vec<Vec<usize>> {
        let mut groups = vec![Vec::new(); self.0.len()];
        view.board().cells().for_each(|cell| groups[self.0[cell]].push(cell));
        groups.retain(|group| !group.is_empty());
        groups
    }

    /// How much more often a cue shows between the parts than inside them, up to 1.
    pub fn separation(&self, view: &View, odds: &[f32]) -> f32 {
        let mut tallies = [(0.0, f32::EPSILON); 2];
        for (&border, &odds) in view.borders.iter().zip(odds) {
            let (chances, count) = &mut tallies[usize::from(self.divides(border))];
            *chances += chance_of(odds);
            *count += 1.0;
        }
        let [inside, between] = tallies.map(|(chances, count)| chances / count);
        between - inside
    }

    /// The cells beside each border that was taken for what it did not look like.
    pub fn overruled(&self, view: &View, odds: &[f32]) -> Cells {
        let overruled = view.borders.iter().zip(odds).filter(|&(&border, &odds)| self.divides(border) != (odds > 0.0));
        overruled.flat_map(|(&(one, other), _)| [one, other]).collect()
    }
}
