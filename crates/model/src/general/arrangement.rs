//! The table of ways in which 9×9 grids overlap. A new one needs a line here, and its name in the catalogues.

use super::{Board, Place};
use crate::{Phrase, Template, sort_few};

/// The row and the column of a grid's first cell.
pub type Corner = (usize, usize);

/// The side of each grid.
pub(super) const SIDE: usize = 9;

#[rustfmt::skip]
const TABLE: &[(&str, &Template, &[Corner])] = &[
    ("samurai",   template!("layout.samurai"),   &[(0, 0), (0, 12), (6, 6), (12, 0), (12, 12)]),
    ("twin",      template!("layout.twin"),      &[(0, 0), (6, 6)]),
    ("triple",    template!("layout.triple"),    &[(0, 0), (3, 3), (6, 6)]),
    ("butterfly", template!("layout.butterfly"), &[(0, 0), (0, 3), (3, 0), (3, 3)]),
    ("flower",    template!("layout.flower"),    &[(0, 3), (3, 0), (3, 3), (3, 6), (6, 3)]),
    ("windmill",  template!("layout.windmill"),  &[(0, 3), (3, 12), (6, 6), (9, 0), (12, 9)]),
    ("sohei",     template!("layout.sohei"),     &[(0, 6), (6, 0), (6, 12), (12, 6)]),
    ("gattai-8",  template!("layout.gattai-8"),  &[(0, 0), (0, 12), (0, 24), (6, 6), (6, 18), (12, 0), (12, 12), (12, 24)]),
    ("shogun",    template!("layout.shogun"),    &[(0, 0), (0, 12), (0, 24), (0, 36), (6, 6), (6, 18), (6, 30), (12, 0), (12, 12), (12, 24), (12, 36)]),
    ("sumo",      template!("layout.sumo"),      &[(0, 0), (0, 12), (0, 24), (6, 6), (6, 18), (12, 0), (12, 12), (12, 24), (18, 6), (18, 18), (24, 0), (24, 12), (24, 24)]),
];

/// A line of the table, which users know as a layout, and which way round it lies.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Arrangement {
    line: u8,
    turn: Turn,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Turn {
    None,
    Mirrored,
    Transposed,
}

impl Arrangement {
    pub const SAMURAI: Self = Self { line: 0, turn: Turn::None };
    /// No board is wider or taller.
    pub const LONGEST_SIDE: usize = 45;

    /// Each line of the table, in every way round that looks different.
    pub fn all() -> Vec<Self> {
        let mut all: Vec<Self> = Vec::new();
        for line in 0..TABLE.len() as u8 {
            let first = all.len();
            for turned in [Turn::None, Turn::Mirrored, Turn::Transposed].map(|turn| Self { line, turn }) {
                if all[first..].iter().all(|known| known.corners() != turned.corners()) {
                    all.push(turned);
                }
            }
        }
        all
    }

    pub fn with_corners(corners: &[Corner]) -> Option<Self> {
        Self::all().into_iter().find(|known| known.corners() == corners)
    }

    /// The one whose cells are just those of these regions of nine, on a canvas where it starts at `origin`.
    pub fn with_regions(regions: &[Vec<Place>], origin: Place) -> Option<Self> {
        let mut places = Vec::from_iter(regions.iter().filter(|places| places.len() == SIDE).flatten().copied());
        if places.len() <= SIDE * SIDE || places.len() > Self::LONGEST_SIDE.pow(2) {
            return None;
        }
        places.iter_mut().for_each(|place| *place = (place.0 - origin.0, place.1 - origin.1));
        Self::all().into_iter().find(|&known| {
            let board = Board::overlapping(known);
            board.cells().count() == places.len() && board.cells().all(|cell| places.contains(&board.place(cell)))
        })
    }

    /// As an answer's `layout` has it.
    pub fn key(self) -> &'static str {
        TABLE[usize::from(self.line)].0
    }

    pub fn name(self) -> Phrase {
        Phrase::new(TABLE[usize::from(self.line)].1, [])
    }

    /// The same, told apart from its other way round.
    pub fn full_name(self) -> Phrase {
        match self.turn {
            Turn::None => self.name(),
            Turn::Mirrored => phrase!("layout.mirrored", layout = self.name()),
            Turn::Transposed => phrase!("layout.upright", layout = self.name()),
        }
    }

    /// In reading order.
    pub fn corners(self) -> Vec<Corner> {
        let mut corners = Vec::from_iter(self.unsorted_corners());
        sort_few(&mut corners, |&corner| corner);
        corners
    }

    pub(super) fn covers(self, row: usize, column: usize) -> bool {
        self.unsorted_corners()
            .any(|(top, left)| (top..top + SIDE).contains(&row) && (left..left + SIDE).contains(&column))
    }

    fn unsorted_corners(self) -> impl Iterator<Item = Corner> {
        let corners = TABLE[usize::from(self.line)].2;
        let rightmost = corners.iter().map(|&(_, left)| left).max().unwrap_or(0);
        corners.iter().map(move |&(top, left)| match self.turn {
            Turn::None => (top, left),
            Turn::Mirrored => (top, rightmost - left),
            Turn::Transposed => (left, top),
        })
    }
}
