mod support;

use std::collections::{BTreeMap, BTreeSet, HashMap};

use ninefold::{
    Verdict,
    diagnose::{Diagnosis, Repair, RepairKind},
    generate::{Request, Symmetry},
    grid::{Candidates, Cell, Digit, Grid, Puzzle},
    search::Solver,
};
use proptest::{prelude::*, sample::select};
use support::*;

const SYMMETRIC: &str = "..57....1......735.9.3...2..6....85.2.1.4.9.3.43....6..7...9.4.639......1....53..";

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

/// Takes out the character at one index, then puts one in at another.
fn respliced(clues: Grid, out: usize, into: usize, symbol: char) -> Grid {
    let mut text = clues.to_string();
    text.remove(out);
    text.insert(into, symbol);
    grid(&text)
}

fn is_blank(clues: Grid, index: usize) -> bool {
    clues[Cell::new(index).unwrap()].is_none()
}

/// Every grid that one miscounted blank makes of these clues, with the sort of slip.
fn miscounts(clues: Grid) -> Vec<(&'static str, Grid)> {
    let mut typed = Vec::new();
    for at in 0..81 {
        let row_end = at / 9 * 9 + 8;
        if is_blank(clues, at) {
            typed.push(("too few, row", respliced(clues, at, row_end, '.')));
            typed.push(("too few, grid", respliced(clues, at, 80, '.')));
        }
        typed.push(("too many, row", respliced(clues, row_end, at, '.')));
        typed.push(("too many, grid", respliced(clues, 80, at, '.')));
        if at < 80 {
            typed.push(("too many, last cell overtyped", respliced(clues, 79, at, '.')));
        }
        if row_end < 80 && !is_blank(clues, row_end) && is_blank(clues, row_end + 1) {
            typed.push(("too many, spilt into the next row", respliced(clues, row_end + 1, at, '.')));
        }
    }
    typed
}

/// Every grid of which one miscounted blank makes these clues: it guesses widely, then types each guess again.
fn before_a_miscount(typed: Grid) -> Vec<Grid> {
    let mut guesses = Vec::new();
    for at in 0..81 {
        let row_end = at / 9 * 9 + 8;
        for end in [row_end, (row_end + 1).min(80), 79, 80] {
            guesses.push(respliced(typed, end, at, '.'));
            guesses.extend(".123456789".chars().map(|lost| respliced(typed, at, end, lost)));
        }
    }
    // Only the proper ones matter, and they are few enough to type again.
    guesses.retain(|&guess| count(guess, 2) == 1 && miscounts(guess).iter().any(|&(_, again)| again == typed));
    guesses
}

fn any_miscount() -> impl Strategy<Value = Grid> {
    proper().prop_flat_map(|clues| select(miscounts(clues))).prop_map(|(_, typed)| typed)
}

/// A shift names the first clue that moves, and where it goes.
fn assert_names_its_first_clue(typed: Grid, shift: &Repair) {
    let &[from, to] = &shift.cells[..] else { panic!("{shift:?}") };
    assert_eq!(from.index().abs_diff(to.index()), 1);
    assert_eq!((typed[from], shift.puzzle[to]), (Some(shift.digit), Some(shift.digit)));
    assert_eq!(Cell::all().find(|&cell| typed[cell] != shift.puzzle[cell]), Some(from.min(to)));
}

fn suspects(diagnosis: &Diagnosis) -> Vec<Cell> {
    let mut seen = BTreeSet::new();
    diagnosis.repairs.iter().flat_map(|repair| repair.cells.clone()).filter(|&cell| seen.insert(cell)).collect()
}

proptest! {
    #![proptest_config(seeded(180))]

    #[test]
    fn a_diagnosis_matches_brute_force(clues in prop_oneof![any_puzzle(), any_miscount()]) {
        let diagnosis = diagnose(clues);
        let mends = |changed| (count(clues, 2) != 1 && count(changed, 2) == 1).then(|| changed.to_string());
        let singles: BTreeSet<String> = slips(clues).into_iter().filter_map(|(_, _, changed)| mends(changed)).collect();
        let shifts: BTreeSet<String> = before_a_miscount(clues).into_iter().filter_map(mends).collect();
        let expected = &singles | &shifts;
        prop_assert_eq!(diagnosis.repairs.len(), expected.len());
        prop_assert_eq!(diagnosis.repairs.iter().map(|repair| repair.puzzle.to_string()).collect::<BTreeSet<_>>(), expected);
        for repair in &diagnosis.repairs {
            prop_assert_eq!(repair.kind == RepairKind::Shift, !singles.contains(&repair.puzzle.to_string()));
            if repair.kind == RepairKind::Shift {
                assert_names_its_first_clue(clues, repair);
            }
        }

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
fn a_short_row_is_traced_to_its_missing_blank() {
    let best = &diagnose(grid(&SYMMETRIC.replace("1....53..", "1...53..."))).repairs[0];
    assert_eq!((best.kind, best.puzzle), (RepairKind::Shift, grid(SYMMETRIC)));
    assert_eq!((&best.cells[..], best.digit.get()), (&[cell("r9c5"), cell("r9c6")][..], 5));
    assert!(best.phrase.to_string().contains("the row one cell to the right"));
}

#[test]
fn a_shift_says_how_far_it_reaches_and_what_was_pushed_out() {
    let (symmetric, classic) = (grid(SYMMETRIC), grid(CLASSIC));
    for (original, typed, words) in [
        (symmetric, respliced(symmetric, 0, 80, '.'), "the grid one cell later, the puzzle has one solution."),
        (symmetric, respliced(symmetric, 80, 0, '.'), "the grid one cell earlier, the puzzle has one solution."),
        (symmetric, respliced(symmetric, 80, 73, '.'), "the row one cell to the left, the puzzle has one solution."),
        (symmetric, respliced(symmetric, 8, 0, '.'), "a 1 at r1c9, which the mistake pushed out."),
        (symmetric, respliced(symmetric, 9, 0, '.'), "the 1 at r2c1 back to the row above."),
        (classic, respliced(classic, 80, 0, '.'), "a 9 at r9c9, which the mistake pushed out."),
        (classic, respliced(classic, 79, 0, '.'), "a 7 at r9c8, which the mistake pushed out."),
    ] {
        // Not always the first, since more than one digit may do for a lost clue.
        let repairs = diagnose(typed).repairs;
        let repair = repairs.iter().take(3).find(|repair| repair.puzzle == original).expect(words);
        assert!(repair.phrase.to_string().ends_with(words), "{}", repair.phrase);
    }
}

#[test]
fn pencil_marks_rule_out_shifts() {
    let marks = Some(Box::new(Candidates::ALL));
    let typed = Puzzle { clues: grid(&SYMMETRIC.replace("1....53..", "1...53...")), marks };
    let repairs = Diagnosis::of(&typed, 2).repairs;
    assert!(!repairs.is_empty() && repairs.iter().all(|repair| repair.kind != RepairKind::Shift));
}

/// How often something came among the first three, for each sort of slip.
#[derive(Default)]
struct Tallies(BTreeMap<&'static str, (usize, usize)>);

impl Tallies {
    fn record(&mut self, sort: &'static str, is_found: bool) {
        let (found, all) = self.0.entry(sort).or_default();
        *found += usize::from(is_found);
        *all += 1;
    }

    fn report(&self, among: &str) {
        for (sort, (found, all)) in &self.0 {
            report(&format!("{sort}: {found} of {all} among the first three {among}"));
        }
    }

    fn assert_at_least(&self, sort: &str, (least, of): (usize, usize)) {
        let (found, all) = self.0[sort];
        assert!(all > 100 && found * of >= all * least, "{sort}: {found} of {all} is below {least} of {of}");
    }
}

fn is_among_first_three(original: Grid, typed: Grid, diagnosis: &Diagnosis) -> bool {
    let place = diagnosis.repairs.iter().position(|repair| repair.puzzle == original);
    place.unwrap_or_else(|| panic!("no repair of {typed} gives the original")) < 3
}

fn printed_puzzles() -> Vec<Grid> {
    outside_data("newspaper.txt").lines().map(grid).filter(|&clues| count(clues, 2) == 1).collect()
}

/// Tries every slip, so that no weight can be fitted to a lucky sample.
#[test]
#[ignore = "needs the data sets in NINEFOLD_DATA"]
fn slips_in_printed_puzzles_are_found() {
    let originals = printed_puzzles();
    let (mut by_suspect, mut by_repair) = (Tallies::default(), Tallies::default());
    for original in originals {
        let is_symmetric = original.filled().all(|clue| !is_blank(original, 80 - clue.cell.index()));
        for (kind, cell, slipped) in slips(original) {
            if count(slipped, 2) == 1 {
                continue;
            }
            let diagnosis = Diagnosis::of(&slipped.into(), 2);
            let is_suspected = suspects(&diagnosis).iter().take(3).any(|&suspect| suspect == cell);
            let is_offered = is_among_first_three(original, slipped, &diagnosis);
            let is_wrong_digit = kind == RepairKind::Change && diagnosis.verdict == Verdict::None;
            let sorts = [
                ("wrong digits", is_wrong_digit),
                ("wrong digits with no clash", is_wrong_digit && slipped.clashes().is_empty()),
                ("missing clues", kind == RepairKind::Add && is_symmetric),
                ("moved clues", kind == RepairKind::Move),
                ("extra clues", kind == RepairKind::Remove),
            ];
            for (sort, _) in sorts.into_iter().filter(|&(_, applies)| applies) {
                by_suspect.record(sort, is_suspected);
                by_repair.record(sort, is_offered);
            }
        }
    }
    by_suspect.report("suspects");
    by_repair.report("repairs");
    // The floors are what these slips score when no shifts compete with them.
    for (sort, suspected, offered, all) in [
        ("wrong digits", 14_920, 14_762, 15_373),
        ("wrong digits with no clash", 3_345, 3_225, 3_798),
        ("missing clues", 958, 952, 959),
        ("moved clues", 4_910, 4_599, 5_305),
        ("extra clues", 31_820, 29_901, 32_080),
    ] {
        by_suspect.assert_at_least(sort, (suspected, all));
        by_repair.assert_at_least(sort, (offered, all));
    }
}

/// Tries every miscount, since a sample's noise would be larger than the weakest sort's margin.
fn assert_miscounts_are_found(originals: &[Grid], source: &str) {
    let mut tallies = Tallies::default();
    for &original in originals {
        // A miscount anywhere in one run of blanks gives the same grid.
        let mut known = HashMap::new();
        for (sort, typed) in miscounts(original).into_iter().filter(|&(_, typed)| count(typed, 2) != 1) {
            let examine = || is_among_first_three(original, typed, &Diagnosis::of(&typed.into(), 2));
            tallies.record(sort, *known.entry(typed).or_insert_with(examine));
        }
    }
    tallies.report(&format!("repairs, in {source} puzzles"));
    assert_eq!(tallies.0.len(), 6);
    for sort in tallies.0.keys() {
        tallies.assert_at_least(sort, (90, 100));
    }
}

#[test]
#[ignore = "needs the data sets in NINEFOLD_DATA"]
fn miscounted_blanks_in_printed_puzzles_are_found() {
    let originals = printed_puzzles();
    assert_miscounts_are_found(&originals, "printed");
}

#[test]
fn miscounted_blanks_in_generated_symmetric_puzzles_are_found() {
    let mut request = Request::new(1);
    request.symmetry = Symmetry::Rotate180;
    let originals: Vec<Grid> = request.generate(0..20).into_iter().map(|made| made.unwrap().puzzle).collect();
    assert_miscounts_are_found(&originals, "generated");
}

#[test]
fn redundant_clues_are_those_that_leave_one_solution() {
    let clues = grid(CLASSIC);
    let can_go = |cell: &Cell| {
        let mut fewer = clues;
        fewer[*cell] = None;
        oracle_count(&fewer.into(), 2) == 1
    };
    let expected = Vec::from_iter(clues.filled_cells().iter().filter(can_go));
    assert!((1..30).contains(&expected.len()));
    assert_eq!(Vec::from_iter(Diagnosis::of(&clues.into(), 10).redundant.unwrap().iter()), expected);
}

#[test]
fn candidates_are_the_digits_that_some_solution_has() {
    for clues in [grid(MISPRINT), grid(&SEVENTEEN.replacen('3', ".", 1))] {
        let candidates = Diagnosis::of(&clues.into(), 2).ambiguity.unwrap().candidates;
        for (cell, digit) in Cell::all().flat_map(|cell| ninefold::grid::Digit::all().map(move |digit| (cell, digit))) {
            let mut trial = clues;
            trial[cell] = Some(digit);
            let occurs =
                clues[cell].is_none_or(|clue| clue == digit) && ninefold::count(&trial.to_string(), 1)[0].count > 0;
            assert_eq!(candidates[cell.index()].contains(digit), occurs, "{cell} {digit}");
        }
    }
}
