//! What is amiss with a puzzle's regions or cages, and can be seen without any search.

use super::General;
use crate::Phrase;

impl General {
    /// The first region with too many cells or too few.
    pub fn misfit_region(&self) -> Option<Phrase> {
        let size = self.board.digits;
        let misfit = self.houses.regions.iter().find(|region| region.len() != size)?;
        Some(phrase!("read.regionSize", cell = self.board.name(misfit[0]), cells = misfit.len(), size = size))
    }

    /// A setter may mean some of these, so they are worth naming only for a puzzle that is not proper.
    pub fn flaws(&self) -> Vec<Phrase> {
        let (board, regions) = (self.board, &self.houses.regions);
        let mut flaws = Vec::from_iter(self.misfit_region());
        let in_pieces = regions.iter().filter(|region| !board.is_in_one_piece(region));
        flaws.extend(in_pieces.map(|region| phrase!("flaw.inPieces", cell = board.name(region[0]))));
        let numbers = self.houses.region_numbers(board);
        let outside = Vec::from_iter(board.cells().filter(|&cell| numbers[cell].is_none() && !regions.is_empty()));
        flaws.extend(
            outside.first().map(|&cell| phrase!("flaw.unfinished", cells = outside.len(), cell = board.name(cell))),
        );
        if let Some((found, needed)) = self.cage_totals().filter(|(found, needed)| found != needed) {
            flaws.push(phrase!("flaw.total", found = found, needed = needed));
        }
        flaws
    }

    /// What the cages add up to and what the grid does, if they cover it once.
    pub fn cage_totals(&self) -> Option<(usize, usize)> {
        let (mut times, mut found) = (vec![0; self.clues.len()], 0);
        for cage in self.rules.iter().filter(|rule| rule.kind.is_cage_with_sum()) {
            found += cage.value?;
            cage.cells.iter().for_each(|&cell| times[cell] += 1);
        }
        let size = self.board.digits;
        let is_covered = !self.houses.rows.is_empty() && self.board.cells().all(|cell| times[cell] == 1);
        is_covered.then_some((found, self.board.cells().count() * (size + 1) / 2))
    }
}
