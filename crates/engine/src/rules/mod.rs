//! From a puzzle's houses and rules to its constraints. Each rule's function reads as its definition.

mod lines;
mod marks;
mod rim;
mod whole_grid;

use ninefold_model::general::{General, Kind, Rule};

use crate::constraints::{self, Constraints, Source, compiler::Compiler};
use lines::*;
use marks::*;
use rim::*;
use whole_grid::*;

/// A rule with more sets of digits than this goes without a list of them.
const MOST_LISTED: usize = 100;

pub fn compile(puzzle: &General) -> Constraints {
    let constraints = constraints::of_houses(&puzzle.houses);
    let mut compiler = Compiler { puzzle, board: puzzle.board, source: Source::Derived, constraints };
    for (index, rule) in puzzle.rules.iter().enumerate() {
        let is_repeated = puzzle.rules[..index].contains(rule);
        if is_repeated {
            continue;
        }
        compiler.source = Source::Rule(index);
        meaning(rule.kind)(rule, &mut compiler);
    }
    compiler.constraints
}

fn meaning(kind: Kind) -> fn(&Rule, &mut Compiler) {
    match kind {
        Kind::RisingDiagonal | Kind::FallingDiagonal => diagonal,
        Kind::DisjointGroups => disjoint_groups,
        Kind::ExtraRegion => no_repeats,
        Kind::Cage => cage,
        Kind::AntiKnight => anti_knight,
        Kind::AntiKing => anti_king,
        Kind::NonConsecutive => non_consecutive,
        Kind::AllRatios => no_other_ratios,
        Kind::AllXv => no_other_xv,
        Kind::Odd => odd,
        Kind::Even => even,
        Kind::Minimum => minimum,
        Kind::Maximum => maximum,
        Kind::Clone => clone,
        Kind::ColumnIndexer => column_indexer,
        Kind::RowIndexer => row_indexer,
        Kind::BoxIndexer => box_indexer,
        Kind::Thermometer => thermometer,
        Kind::SlowThermo => slow_thermometer,
        Kind::Palindrome => palindrome,
        Kind::Renban => renban,
        Kind::Whispers => whispers,
        Kind::RegionSum => region_sum,
        Kind::Entropic => entropic,
        Kind::Modular => modular,
        Kind::Nabner => nabner,
        Kind::Zipper => zipper,
        Kind::Between => between,
        Kind::DoubleArrow => double_arrow,
        Kind::Lockout => lockout,
        Kind::Arrow => arrow,
        Kind::Difference => difference,
        Kind::Ratio => ratio,
        Kind::Xv | Kind::LittleKiller | Kind::SumCage => total,
        Kind::Quadruple => quadruple,
        Kind::Sandwich => sandwich,
        Kind::XSum => x_sum,
        Kind::Skyscraper => skyscraper,
        Kind::LookAndSay => look_and_say,
        Kind::Parity => parity,
        Kind::Sequence => sequence,
        Kind::GreaterThan => greater_than,
        Kind::NumberedRoom => numbered_room,
        Kind::GlobalEntropy => global_entropy,
        Kind::GlobalModular => global_modular,
        Kind::NoSum => no_sum,
        Kind::NoDifference => no_difference,
        Kind::NoRatio => no_ratio,
    }
}

fn are_in_ratio(a: usize, b: usize, ratio: Option<usize>) -> bool {
    a.max(b) == a.min(b) * ratio.unwrap_or(2)
}

/// 0 for a low digit, 1 for a middle one and 2 for a high one.
fn third_of(size: usize) -> impl Fn(usize) -> usize {
    let outer = (size + 1) / 3;
    move |digit| usize::from(digit > outer) + usize::from(digit > size - outer)
}
