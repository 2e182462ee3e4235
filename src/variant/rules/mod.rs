//! The rules, as data. A new one needs a line in [`KINDS`], its name in the catalogues and perhaps a small function.

mod meanings;

use std::fmt;

use super::{Rule, constraint::Compiler};
use crate::Phrase;
use meanings::*;

pub(crate) struct Kind {
    /// In f-puzzles.
    pub key: &'static str,
    pub form: Form,
    pub look: Look,
    pub name: fn() -> Phrase,
    pub(super) compile: fn(&Rule, &mut Compiler),
}

/// How f-puzzles writes a rule.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Form {
    /// `true`.
    Switch,
    /// This word, in the list `negative`.
    Negative(&'static str),
    Cell,
    /// Any number, each once.
    Cells,
    /// Two cells, and perhaps a number.
    Dot,
    /// Two cells, and X or V.
    Letter,
    Quadruple,
    Clone,
    /// Each line is a rule.
    Lines,
    Arrow,
    /// A clue outside the grid, for its row or column.
    Rim,
    /// The same for a diagonal.
    RimDiagonal,
}

/// How players know it.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Look {
    Nothing,
    Diagonal { is_rising: bool },
    Cage,
    Shade(&'static str),
    Disc,
    Tile,
    Chevrons { point_out: bool },
    Dot { is_black: bool },
    Letter,
    Quadruple,
    Line(&'static str, Ends),
    Arrow,
    Rim(Frame),
}

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Ends {
    Plain,
    Bulb,
    Rings,
    Diamonds,
}

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Frame {
    Bare,
    Pointer,
    Ring,
    Box,
}

impl PartialEq for Kind {
    fn eq(&self, other: &Self) -> bool {
        self.key == other.key
    }
}

impl Eq for Kind {}

impl fmt::Debug for Kind {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(self.key)
    }
}

/// The other WebAssembly modules only read rules, to refuse them by name, and are smaller without their meanings.
pub(crate) const CAN_SOLVE: bool = cfg!(any(not(feature = "_wasm"), feature = "wasm-variants"));

macro_rules! kind {
    ($key:literal, $name:tt, $form:expr, $look:expr, $compile:expr) => {
        Kind {
            key: $key,
            form: $form,
            look: $look,
            name: || phrase!($name),
            compile: if CAN_SOLVE { $compile } else { |_, _| {} },
        }
    };
}

const GREY: &str = "#909399";

pub(crate) static CAGE: Kind = kind!("killercage", "rule.cage", Form::Cells, Look::Cage, cage);
pub(crate) static EXTRA_REGION: Kind =
    kind!("extraregion", "rule.extraRegion", Form::Cells, Look::Shade(GREY), no_repeats);
pub(crate) static DISJOINT_GROUPS: Kind =
    kind!("disjointgroups", "rule.disjoint", Form::Switch, Look::Nothing, disjoint_groups);
pub(crate) static RISING_DIAGONAL: Kind =
    kind!("diagonal+", "rule.risingDiagonal", Form::Switch, Look::Diagonal { is_rising: true }, diagonal);
pub(crate) static FALLING_DIAGONAL: Kind =
    kind!("diagonal-", "rule.fallingDiagonal", Form::Switch, Look::Diagonal { is_rising: false }, diagonal);

#[rustfmt::skip]
pub(crate) static KINDS: &[&Kind] = &[
    &RISING_DIAGONAL, &FALLING_DIAGONAL, &DISJOINT_GROUPS, &EXTRA_REGION, &CAGE,
    &kind!("antiknight",      "rule.antiKnight",     Form::Switch,            Look::Nothing,                         anti_knight),
    &kind!("antiking",        "rule.antiKing",       Form::Switch,            Look::Nothing,                         anti_king),
    &kind!("nonconsecutive",  "rule.nonConsecutive", Form::Switch,            Look::Nothing,                         non_consecutive),
    &kind!("negative:ratio",  "rule.allRatios",      Form::Negative("ratio"), Look::Nothing,                         no_other_ratios),
    &kind!("negative:xv",     "rule.allXv",          Form::Negative("xv"),    Look::Nothing,                         no_other_xv),
    &kind!("odd",             "rule.odd",            Form::Cell,              Look::Disc,                            odd),
    &kind!("even",            "rule.even",           Form::Cell,              Look::Tile,                            even),
    &kind!("minimum",         "rule.minimum",        Form::Cell,              Look::Chevrons { point_out: false },   minimum),
    &kind!("maximum",         "rule.maximum",        Form::Cell,              Look::Chevrons { point_out: true },    maximum),
    &kind!("clone",           "rule.clone",          Form::Clone,             Look::Shade("#d9a520"),                clone),
    &kind!("columnindexer",   "rule.columnIndexer",  Form::Cells,             Look::Shade("#e0524d"),                column_indexer),
    &kind!("rowindexer",      "rule.rowIndexer",     Form::Cells,             Look::Shade("#3fae5a"),                row_indexer),
    &kind!("boxindexer",      "rule.boxIndexer",     Form::Cells,             Look::Shade("#4d86e0"),                box_indexer),
    &kind!("thermometer",     "rule.thermometer",    Form::Lines,             Look::Line(GREY, Ends::Bulb),          thermometer),
    &kind!("slowthermometer", "rule.slowThermo",     Form::Lines,             Look::Line("#c99a5b", Ends::Bulb),     slow_thermometer),
    &kind!("palindrome",      "rule.palindrome",     Form::Lines,             Look::Line(GREY, Ends::Plain),         palindrome),
    &kind!("renban",          "rule.renban",         Form::Lines,             Look::Line("#d957e0", Ends::Plain),    renban),
    &kind!("whispers",        "rule.whispers",       Form::Lines,             Look::Line("#35c44a", Ends::Plain),    whispers),
    &kind!("regionsumline",   "rule.regionSum",      Form::Lines,             Look::Line("#2aa9ee", Ends::Plain),    region_sum),
    &kind!("entropicline",    "rule.entropic",       Form::Lines,             Look::Line("#ff9466", Ends::Plain),    entropic),
    &kind!("modularline",     "rule.modular",        Form::Lines,             Look::Line("#1fb5a5", Ends::Plain),    modular),
    &kind!("nabner",          "rule.nabner",         Form::Lines,             Look::Line("#d9bd14", Ends::Plain),    nabner),
    &kind!("zipperline",      "rule.zipper",         Form::Lines,             Look::Line("#8d74e8", Ends::Plain),    zipper),
    &kind!("betweenline",     "rule.between",        Form::Lines,             Look::Line(GREY, Ends::Rings),         between),
    &kind!("doublearrow",     "rule.doubleArrow",    Form::Lines,             Look::Line("#e0524d", Ends::Rings),    double_arrow),
    &kind!("lockout",         "rule.lockout",        Form::Lines,             Look::Line("#4d86e0", Ends::Diamonds), lockout),
    &kind!("arrow",           "rule.arrow",          Form::Arrow,             Look::Arrow,                           arrow),
    &kind!("difference",      "rule.difference",     Form::Dot,               Look::Dot { is_black: false },         difference),
    &kind!("ratio",           "rule.ratio",          Form::Dot,               Look::Dot { is_black: true },          ratio),
    &kind!("xv",              "rule.xv",             Form::Letter,            Look::Letter,                          total),
    &kind!("quadruple",       "rule.quadruple",      Form::Quadruple,         Look::Quadruple,                       quadruple),
    &kind!("littlekillersum", "rule.littleKiller",   Form::RimDiagonal,       Look::Rim(Frame::Pointer),             total),
    &kind!("sandwichsum",     "rule.sandwich",       Form::Rim,               Look::Rim(Frame::Bare),                sandwich),
    &kind!("xsum",            "rule.xSum",           Form::Rim,               Look::Rim(Frame::Ring),                x_sum),
    &kind!("skyscraper",      "rule.skyscraper",     Form::Rim,               Look::Rim(Frame::Box),                 skyscraper),
];
