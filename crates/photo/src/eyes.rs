//! The three networks, and what their outputs mean. `train/lessons.py` has the same shapes.
//!
//! Chances are natural logarithms, and so are odds.

use crate::{
    network::{Network, Shape},
    patches::{BORDER_CHANNELS, BORDER_PIXELS, Strip},
    samples::{PIXELS, Pixels},
    statistics::log_chances,
    symbols::SYMBOLS,
};

const TENS: usize = 8;

const CELLS: Shape = Shape {
    side: PIXELS,
    channels: 1,
    convolutions: &[(16, true), (32, true), (48, false), (64, true)],
    hidden: 96,
    outputs: SYMBOLS + 8,
};
const SUMS: Shape = Shape {
    side: PIXELS,
    channels: 1,
    convolutions: &[(16, true), (32, true), (48, true)],
    hidden: 64,
    outputs: 1 + TENS + 10,
};
const BORDERS: Shape = Shape {
    side: BORDER_PIXELS,
    channels: BORDER_CHANNELS,
    convolutions: &[(16, true), (16, true), (32, true)],
    hidden: 48,
    outputs: 3,
};

#[derive(Clone, Copy, Debug)]
pub(crate) struct OfCell {
    /// Pencil marks count as a blank.
    pub symbols: [f32; SYMBOLS],
    pub handwritten: f32,
    /// The chances of a symbol's lying at each number of quarter turns anticlockwise.
    pub turns: [f32; 4],
    /// The odds of a line or a shape, and of a falling and a rising diagonal.
    pub marked: f32,
    pub diagonals: [f32; 2],
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct OfCorner {
    /// The odds that it has a sum.
    pub has_sum: f32,
    tens: [f32; TENS],
    units: [f32; 10],
}

/// The odds of each thing that may lie between two cells.
#[derive(Clone, Copy, Debug)]
pub(crate) struct OfBorder {
    pub wall: f32,
    pub outline: f32,
    pub marked: f32,
}

pub(crate) struct Eyes {
    cells: Network,
    sums: Network,
    borders: Network,
}

impl OfCorner {
    pub const SUMS: std::ops::Range<usize> = 1..TENS * 10;

    /// Given that it has one.
    pub fn chance(&self, sum: usize) -> f32 {
        self.tens[sum / 10] + self.units[sum % 10]
    }

    pub fn is_sure(&self) -> bool {
        const SURE: f32 = 0.8;
        self.has_sum > 1.0 && Self::SUMS.into_iter().any(|sum| self.chance(sum).exp() > SURE)
    }
}

impl Eyes {
    pub fn new() -> Self {
        Self {
            cells: Network::new(CELLS, include_bytes!("../weights/cells.bin")),
            sums: Network::new(SUMS, include_bytes!("../weights/sums.bin")),
            borders: Network::new(BORDERS, include_bytes!("../weights/borders.bin")),
        }
    }

    pub fn cell(&self, inkiness: &Pixels) -> OfCell {
        let scores = self.cells.scores(inkiness);
        let (symbols, rest) = scores.split_at(SYMBOLS);
        OfCell {
            symbols: log_chances(symbols),
            handwritten: rest[0],
            turns: log_chances(&rest[1..]),
            marked: rest[5],
            diagonals: [rest[6], rest[7]],
        }
    }

    pub fn corner(&self, inkiness: &Pixels) -> OfCorner {
        let scores = self.sums.scores(inkiness);
        OfCorner { has_sum: scores[0], tens: log_chances(&scores[1..]), units: log_chances(&scores[1 + TENS..]) }
    }

    pub fn border(&self, strip: &Strip) -> OfBorder {
        let scores = self.borders.scores(strip.as_flattened());
        OfBorder { wall: scores[0], outline: scores[1], marked: scores[2] }
    }
}
