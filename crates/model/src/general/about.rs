use serde::Serialize;

use super::{Notation, Place, Shape};

/// What came with a puzzle and is no rule, or none that can be applied.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct About {
    pub title: String,
    pub author: String,
    pub prose: String,
    /// Its setter has asked for the title and the author to be shown, even with a classic puzzle.
    #[serde(skip)]
    pub shows_title: bool,
    #[serde(skip)]
    pub drawings: Vec<Drawing>,
    /// The cells that the setter shaded, with their colours.
    pub shading: Vec<(usize, String)>,
    #[serde(skip)]
    pub artwork: Option<Artwork>,
    /// The names of what its text held and no rule of ours stands for.
    pub unread: Vec<String>,
    #[serde(skip)]
    pub trust: Trust,
    /// The setter's, with 0 for a cell that it leaves open.
    pub solution: Option<Vec<u8>>,
    /// How its text spelt the digits, unless as plain numbers.
    pub notation: Option<Notation>,
    #[serde(skip)]
    pub stencil: Option<Stencil>,
}

/// A text with its cells cut out. Overlapping grids are written in too many ways for a list of layouts.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Stencil {
    pub text: String,
    /// Each gap's place in the text and its cell, in order.
    pub gaps: Vec<(usize, usize)>,
}

/// Something that the setter drew beside the rules. It is no rule to us, but the player may need it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Drawing {
    /// Its key and its JSON in f-puzzles. That may say more than we draw, so it is written back as it came.
    pub key: String,
    pub source: String,
    pub shapes: Vec<Shape>,
    pub is_fog: bool,
}

/// The whole picture as its setter drew it, which takes the place of ours.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Artwork {
    /// SudokuPad's JSON, without the clues and the words.
    pub source: String,
    /// Where the board's first cell lies on its canvas.
    pub corner: Place,
    /// From the bottom up. There are none until `ninefold-import` has read the source.
    pub shapes: Vec<Shape>,
}

/// What a search has shown about rules that were recognised from a drawing.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Trust {
    #[default]
    Unknown,
    /// They gave one solution, which was the setter's.
    Confirmed,
    /// They did not give one solution, or were not the likeliest reading.
    Doubtful,
}

impl About {
    /// Stands in `unread` for what a picture showed and its reader did not read.
    pub const UNREAD_MARKINGS: &str = "markings in a picture";

    pub fn has_fog(&self) -> bool {
        self.drawings.iter().any(|drawing| drawing.is_fog)
    }

    /// The setter's picture, if it is at hand.
    pub fn own_picture(&self) -> Option<&[Shape]> {
        self.artwork.as_ref().map(|artwork| &artwork.shapes[..]).filter(|shapes| !shapes.is_empty())
    }

    /// Those of the picture, or else of the drawings.
    pub fn shapes(&self) -> impl Iterator<Item = &Shape> {
        self.own_picture().into_iter().flatten().chain(self.drawings.iter().flat_map(|drawing| &drawing.shapes))
    }
}
