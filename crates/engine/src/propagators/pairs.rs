//! The rules between two cells, listed by cell.

use std::{ops::Range, rc::Rc};

use crate::constraints::relation::{Partners, Relation};

pub type Pair<'a> = ([usize; 2], &'a Relation);

pub struct Pairs {
    /// The other cell, and the digits that it may have.
    entries: Vec<(usize, Rc<Partners>)>,
    /// Where each cell's lie.
    ranges: Vec<Range<usize>>,
}

impl Pairs {
    pub fn new<'a>(cells: usize, pairs: impl Iterator<Item = Pair<'a>> + Clone) -> Self {
        let mut ranges = vec![0..0; cells];
        pairs.clone().flat_map(|(both, _)| both).for_each(|cell| ranges[cell].end += 1);
        let mut start = 0;
        for range in &mut ranges {
            (*range, start) = (start..start, start + range.end);
        }
        // Any entry will do to hold a place.
        let any = pairs.clone().next().map(|(_, Relation([onward, _]))| (0, onward.clone()));
        let mut entries = any.map_or_else(Vec::new, |any| vec![any; start]);
        for ([a, b], Relation([onward, back])) in pairs {
            for (cell, other, partners) in [(a, b, onward), (b, a, back)] {
                entries[ranges[cell].end] = (other, partners.clone());
                ranges[cell].end += 1;
            }
        }
        Self { entries, ranges }
    }

    #[inline]
    pub fn is_empty(&self) -> bool {
        self.entries.is_empty()
    }

    #[inline]
    pub fn has_any(&self, cell: usize) -> bool {
        !self.ranges[cell].is_empty()
    }

    #[inline]
    pub fn of(&self, cell: usize) -> &[(usize, Rc<Partners>)] {
        &self.entries[self.ranges[cell].clone()]
    }
}
