//! Joins a map of regions to the puzzle above or below it.

use super::{Ledger, Pace, Standing};
use crate::{Record, formats::jigsaw};

#[derive(Default)]
pub(super) struct Maps {
    /// It waits for the next puzzle.
    ahead: Option<Record>,
    /// How many records there were when the last had its map.
    applied_at: Option<usize>,
}

impl Maps {
    #[inline]
    pub fn is_waiting(&self) -> bool {
        self.ahead.is_some()
    }
}

impl Ledger {
    /// A map of regions belongs to the puzzle above it, unless that has one. It then waits for the next.
    #[cold]
    pub(super) fn map(&mut self, map: Record, labels: &[Option<u8>]) {
        self.release_map();
        if self.follows_grid_of(labels.len()) && self.maps.applied_at != Some(self.total) {
            let record = match self.take_back() {
                Some(puzzle) => puzzle.amended(|puzzle| jigsaw::apply(labels, puzzle)),
                None => Record::fault(map.line, phrase!("read.lateRegions")),
            };
            self.number(record);
            self.maps.applied_at = Some(self.total);
        } else if self.pace == Pace::Patient {
            self.maps.ahead = Some(map);
        } else {
            self.enter(map);
        }
    }

    #[cold]
    pub(super) fn under_map(&mut self, record: Record, standing: Standing) {
        let fits = |map: &mut Record| map.clues().len() == record.clues().len() && !record.is_full();
        let Some(labels) = self.maps.ahead.take_if(fits).as_ref().and_then(jigsaw::map_in) else {
            self.release_map();
            return self.sift(record, standing);
        };
        self.sift(record, standing);
        self.change_last(&mut |record| record.amended(|puzzle| jigsaw::apply(&labels, puzzle)));
        self.maps.applied_at = Some(self.total);
    }

    /// No puzzle came for it, so it is one itself.
    pub(super) fn release_map(&mut self) {
        if let Some(map) = self.maps.ahead.take() {
            self.enter(map);
        }
    }
}
