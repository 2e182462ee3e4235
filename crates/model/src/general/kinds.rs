//! The table of rules. A new one needs a line here, its words in the catalogues and its meaning in the engine.

use serde::{Deserialize, Serialize};

use crate::Phrase;

/// What a rule is placed on.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Form {
    /// The whole grid.
    Switch,
    /// The whole grid, wherever it has none of these marks.
    Negative(&'static str),
    /// The whole grid, with a number.
    Number,
    Cell,
    /// Any number, each once.
    Cells,
    /// The same, with figures in pairs: how many times, and which digit.
    Tally,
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
pub enum Look {
    Nothing,
    Diagonal {
        is_rising: bool,
    },
    Cage,
    Shade(&'static str),
    Disc,
    Tile,
    Chevrons {
        point_out: bool,
    },
    Dot {
        is_black: bool,
    },
    Letter,
    /// It points from the first cell to the second.
    Sign,
    Quadruple,
    Line(&'static str, Ends),
    Arrow,
    Rim(Frame),
}

#[derive(Clone, Copy, PartialEq)]
pub enum Ends {
    Plain,
    Bulb,
    Rings,
    Diamonds,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Frame {
    Bare,
    Pointer,
    Ring,
    Box,
    Hash,
}

macro_rules! kinds {
    ($($Kind:ident: $key:literal, $name:tt, $form:expr, $look:expr;)*) => {
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
        #[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
        pub enum Kind {
            $($Kind,)*
        }

        impl Kind {
            pub const ALL: &[Self] = &[$(Self::$Kind,)*];

            /// As an answer's `rules` has it, which is as f-puzzles does.
            pub fn key(self) -> &'static str {
                (const { &[$($key,)*] })[self as usize]
            }

            pub fn form(self) -> Form {
                (const { &[$($form,)*] })[self as usize]
            }

            pub fn look(self) -> Look {
                (const { &[$($look,)*] })[self as usize]
            }

            pub fn name(self) -> Phrase {
                Phrase::new((const { &[$(template!($name),)*] })[self as usize], [])
            }
        }
    };
}

impl Kind {
    /// Its number is the sum of its cells, whether or not they may repeat a digit.
    pub fn is_cage_with_sum(self) -> bool {
        matches!(self, Self::Cage | Self::SumCage)
    }

    /// A setter may give it a number, or figures.
    pub fn takes_number(self) -> bool {
        let shows_one = matches!(self.look(), Look::Cage | Look::Dot { .. } | Look::Quadruple | Look::Rim(_));
        shows_one || self.form() == Form::Number || matches!(self, Self::Whispers | Self::Lockout)
    }

    /// It holds for any two cells side by side that have no mark between them.
    pub fn bars_pairs(self) -> bool {
        self == Self::NonConsecutive || matches!(self.form(), Form::Negative(_) | Form::Number)
    }
}

const GREY: &str = "#909399";

kinds! {
    RisingDiagonal:  "diagonal+",        "rule.risingDiagonal",  Form::Switch,            Look::Diagonal { is_rising: true };
    FallingDiagonal: "diagonal-",        "rule.fallingDiagonal", Form::Switch,            Look::Diagonal { is_rising: false };
    DisjointGroups:  "disjointgroups",   "rule.disjoint",        Form::Switch,            Look::Nothing;
    ExtraRegion:     "extraregion",      "rule.extraRegion",     Form::Cells,             Look::Shade(GREY);
    Cage:            "killercage",       "rule.cage",            Form::Cells,             Look::Cage;
    AntiKnight:      "antiknight",       "rule.antiKnight",      Form::Switch,            Look::Nothing;
    AntiKing:        "antiking",         "rule.antiKing",        Form::Switch,            Look::Nothing;
    NonConsecutive:  "nonconsecutive",   "rule.nonConsecutive",  Form::Switch,            Look::Nothing;
    AllRatios:       "negative:ratio",   "rule.allRatios",       Form::Negative("ratio"), Look::Nothing;
    AllXv:           "negative:xv",      "rule.allXv",           Form::Negative("xv"),    Look::Nothing;
    Odd:             "odd",              "rule.odd",             Form::Cell,              Look::Disc;
    Even:            "even",             "rule.even",            Form::Cell,              Look::Tile;
    Minimum:         "minimum",          "rule.minimum",         Form::Cell,              Look::Chevrons { point_out: false };
    Maximum:         "maximum",          "rule.maximum",         Form::Cell,              Look::Chevrons { point_out: true };
    Clone:           "clone",            "rule.clone",           Form::Clone,             Look::Shade("#d9a520");
    ColumnIndexer:   "columnindexer",    "rule.columnIndexer",   Form::Cells,             Look::Shade("#e0524d");
    RowIndexer:      "rowindexer",       "rule.rowIndexer",      Form::Cells,             Look::Shade("#3fae5a");
    BoxIndexer:      "boxindexer",       "rule.boxIndexer",      Form::Cells,             Look::Shade("#4d86e0");
    Thermometer:     "thermometer",      "rule.thermometer",     Form::Lines,             Look::Line(GREY, Ends::Bulb);
    SlowThermo:      "slowthermometer",  "rule.slowThermo",      Form::Lines,             Look::Line("#c99a5b", Ends::Bulb);
    Palindrome:      "palindrome",       "rule.palindrome",      Form::Lines,             Look::Line(GREY, Ends::Plain);
    Renban:          "renban",           "rule.renban",          Form::Lines,             Look::Line("#d957e0", Ends::Plain);
    Whispers:        "whispers",         "rule.whispers",        Form::Lines,             Look::Line("#35c44a", Ends::Plain);
    RegionSum:       "regionsumline",    "rule.regionSum",       Form::Lines,             Look::Line("#2aa9ee", Ends::Plain);
    Entropic:        "entropicline",     "rule.entropic",        Form::Lines,             Look::Line("#ff9466", Ends::Plain);
    Modular:         "modularline",      "rule.modular",         Form::Lines,             Look::Line("#1fb5a5", Ends::Plain);
    Nabner:          "nabner",           "rule.nabner",          Form::Lines,             Look::Line("#d9bd14", Ends::Plain);
    Zipper:          "zipperline",       "rule.zipper",          Form::Lines,             Look::Line("#8d74e8", Ends::Plain);
    Between:         "betweenline",      "rule.between",         Form::Lines,             Look::Line(GREY, Ends::Rings);
    DoubleArrow:     "doublearrow",      "rule.doubleArrow",     Form::Lines,             Look::Line("#e0524d", Ends::Rings);
    Lockout:         "lockout",          "rule.lockout",         Form::Lines,             Look::Line("#4d86e0", Ends::Diamonds);
    Arrow:           "arrow",            "rule.arrow",           Form::Arrow,             Look::Arrow;
    Difference:      "difference",       "rule.difference",      Form::Dot,               Look::Dot { is_black: false };
    Ratio:           "ratio",            "rule.ratio",           Form::Dot,               Look::Dot { is_black: true };
    Xv:              "xv",               "rule.xv",              Form::Letter,            Look::Letter;
    Quadruple:       "quadruple",        "rule.quadruple",       Form::Quadruple,         Look::Quadruple;
    LittleKiller:    "littlekillersum",  "rule.littleKiller",    Form::RimDiagonal,       Look::Rim(Frame::Pointer);
    Sandwich:        "sandwichsum",      "rule.sandwich",        Form::Rim,               Look::Rim(Frame::Bare);
    XSum:            "xsum",             "rule.xSum",            Form::Rim,               Look::Rim(Frame::Ring);
    Skyscraper:      "skyscraper",       "rule.skyscraper",      Form::Rim,               Look::Rim(Frame::Box);
    SumCage:         "sumcage",          "rule.sumCage",         Form::Cells,             Look::Cage;
    LookAndSay:      "lookandsay",       "rule.lookAndSay",      Form::Tally,             Look::Cage;
    Parity:          "parityline",       "rule.parity",          Form::Lines,             Look::Line("#e0524d", Ends::Plain);
    Sequence:        "sequenceline",     "rule.sequence",        Form::Lines,             Look::Line("#a0703c", Ends::Plain);
    GreaterThan:     "greaterthan",      "rule.greaterThan",     Form::Dot,               Look::Sign;
    NumberedRoom:    "numberedroom",     "rule.numberedRoom",    Form::Rim,               Look::Rim(Frame::Hash);
    GlobalEntropy:   "globalentropy",    "rule.globalEntropy",   Form::Switch,            Look::Nothing;
    GlobalModular:   "globalmodular",    "rule.globalModular",   Form::Switch,            Look::Nothing;
    NoSum:           "nosum",            "rule.noSum",           Form::Number,            Look::Nothing;
    NoDifference:    "nodifference",     "rule.noDifference",    Form::Number,            Look::Nothing;
    NoRatio:         "noratio",          "rule.noRatio",         Form::Number,            Look::Nothing;
}
