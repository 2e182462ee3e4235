mod support;

use std::collections::BTreeSet;

use ninefold::{
    Verdict,
    diagnose::{Diagnosis, RepairKind},
    grid::{Cell, Digit, Grid},
    search::Solver,
};
use proptest::{prelude::*, strategy::ValueTree, test_runner::TestRunner};
use support::*;

fn diagnose(clues: Grid) -> Diagnosis {
    Diagnosis::of(&clues.into(), 1_000)
}

fn count(clues: Grid, limit: u64) -> u64 {
    Solver::default().count(&[clues.into()], limit)[0].count
}

fn with(mut clues: Grid, cell: Cell, digit: Option<Digit>) -> Grid {
    clues[cell] = digit;
    clues
}

/// Every grid one slip away, with the repair that would undo the slip and the cell to blame.
fn slips(clues: Grid) -> Vec<(RepairKind, Cell, Grid)> {
    let mut slips = Vec::new();
    for cell in Cell::all() {
        let undo = if clues[cell].is_some() { RepairKind::Change } else { RepairKind::Remove };
        slips
            .extend(Digit::all().filter(|&d| clues[cell] != Some(d)).map(|d| (undo, cell, with(clues, cell, Some(d)))));
        if clues[cell].is_some() {
            let without = with(clues, cell, None);
            let is_beside = |to: &Cell| to.row().abs_diff(cell.row()) + to.column().abs_diff(cell.column()) == 1;
            let free = Cell::all().filter(is_beside).filter(|&to| clues[to].is_none());
            slips.extend(free.map(|to| (RepairKind::Move, to, with(without, to, clues[cell]))));
            slips.push((RepairKind::Add, cell, without));
        }
    }
    slips
}

fn suspects(diagnosis: &Diagnosis) -> Vec<Cell> {
    let mut seen = BTreeSet::new();
    diagnosis.repairs.iter().flat_map(|repair| repair.cells.clone()).filter(|&cell| seen.insert(cell)).collect()
}

proptest! {
    #![proptest_config(seeded(60))]

    #[test]
    fn a_diagnosis_matches_brute_force(clues in any_puzzle()) {
        let diagnosis = diagnose(clues);
        let mends = |(_, _, changed)| (count(clues, 2) != 1 && count(changed, 2) == 1).then(|| changed.to_string());
        let expected: BTreeSet<String> = slips(clues).into_iter().filter_map(mends).collect();
        prop_assert_eq!(diagnosis.repairs.len(), expected.len());
        prop_assert_eq!(diagnosis.repairs.iter().map(|repair| repair.puzzle.to_string()).collect::<BTreeSet<_>>(), expected);

        prop_assert_eq!(diagnosis.conflict.is_some(), diagnosis.verdict == Verdict::None);
        if let Some(cells) = diagnosis.conflict {
            let core = cells.iter().fold(Grid::EMPTY, |core, cell| with(core, cell, clues[cell]));
            prop_assert!(count(core, 1) == 0 && cells.iter().all(|cell| count(with(core, cell, None), 1) == 1));
        }

        prop_assert_eq!(diagnosis.ambiguity.is_some(), diagnosis.verdict == Verdict::Multiple);
        if let Some(ambiguity) = diagnosis.ambiguity {
            let [first, second] = ambiguity.solutions;
            prop_assert!(solves(&first, &clues) && solves(&second, &clues) && first != second);
            prop_assert_eq!(ambiguity.count, oracle_count(&clues.into(), 1_000));
            for cell in Cell::all() {
                let digits = Digit::all().filter(|&digit| count(with(clues, cell, Some(digit)), 1) > 0).count();
                prop_assert_eq!(ambiguity.common[cell], first[cell].filter(|_| digits == 1 || clues[cell].is_some()));
                prop_assert_eq!(ambiguity.difference.contains(cell), first[cell] != second[cell]);
            }
        }
    }
}

#[test]
fn a_real_misprint_is_traced_to_its_missing_clue() {
    let diagnosis = diagnose(grid(MISPRINT));
    assert_eq!((diagnosis.repairs[0].kind, suspects(&diagnosis)[0]), (RepairKind::Add, cell("r8c9")));
    assert_eq!(diagnosis.ambiguity.map(|ambiguity| (ambiguity.count, ambiguity.exact)), Some((3, true)));
}

#[test]
fn slips_in_printed_puzzles_are_found() {
    let Some(text) = outside_data("newspaper.txt") else { return };
    let mut random = TestRunner::new(seeded(1));
    let mut tallies = [("wrong digits", 0, 0), ("wrong digits with no clash", 0, 0), ("missing clues", 0, 0)];
    for original in text.lines().map(grid).filter(|&clues| count(clues, 2) == 1) {
        let is_symmetric = original.filled().all(|clue| original[Cell::new(80 - clue.cell.index()).unwrap()].is_some());
        for (kind, cell, slipped) in slips(original) {
            let one_in = match kind {
                RepairKind::Add => 1u32,
                RepairKind::Change => 4,
                _ => 20,
            };
            if (0..one_in).new_tree(&mut random).unwrap().current() != 0 || count(slipped, 2) == 1 {
                continue;
            }
            let diagnosis = diagnose(slipped);
            assert!(diagnosis.repairs.iter().any(|repair| repair.puzzle == original), "{slipped}");
            let is_wrong_digit = kind == RepairKind::Change && diagnosis.verdict == Verdict::None;
            let counts_for = [
                is_wrong_digit,
                is_wrong_digit && slipped.clashes().is_empty(),
                kind == RepairKind::Add && is_symmetric,
            ];
            for ((_, found, all), _) in tallies.iter_mut().zip(counts_for).filter(|(_, counts)| *counts) {
                *found += usize::from(suspects(&diagnosis).iter().take(3).any(|&suspect| suspect == cell));
                *all += 1;
            }
        }
    }
    for (name, found, all) in tallies {
        report(&format!("{name}: {found} of {all} among the first three suspects"));
    }
    // The second figure is for information: without a clash, several clues are often equally to blame.
    assert!([tallies[0], tallies[2]].iter().all(|&(_, found, all)| all > 100 && found * 10 >= all * 9));
}
