//! The empty lines between grids, which their answers keep.

use crate::Layout;

/// A count, a title or a border may stand between an empty line and a grid's first row, so three lines count.
const LINES_ABOVE: u128 = 0b111;

#[derive(Default)]
pub(crate) struct Gaps {
    last: usize,
    /// Bit `n` says that the line `n` above the last empty one is empty. No grid is taller than it reaches.
    recent: u128,
}

impl Gaps {
    pub fn add(&mut self, line: usize) {
        self.recent = self.recent.unbounded_shl(distance(self.last, line)) | 1;
        self.last = line;
    }

    /// Answers of one line each stay a plain list.
    #[inline]
    pub fn is_above(&self, line: usize, layout: Layout) -> bool {
        if self.recent == 0 || !matches!(layout, Layout::Rows | Layout::Spaced | Layout::Table(_) | Layout::Own) {
            return false;
        }
        let above = line.saturating_sub(1);
        let from_above =
            self.recent.unbounded_shl(distance(self.last, above)).unbounded_shr(distance(above, self.last));
        from_above & LINES_ABOVE != 0
    }
}

fn distance(earlier: usize, later: usize) -> u32 {
    later.saturating_sub(earlier).try_into().unwrap_or(u32::MAX)
}
