mod support;

use std::collections::HashSet;

use ninefold::{
    generate::{Request, Symmetry},
    grid::{Cell, Grid},
    logic::{self, Level, Technique},
};
use support::*;

type Image = fn(usize, usize) -> usize;

const SYMMETRIES: [(Symmetry, Image); 5] = [
    (Symmetry::None, |row, column| row * 9 + column),
    (Symmetry::Rotate180, |row, column| 80 - row * 9 - column),
    (Symmetry::Rotate90, |row, column| column * 9 + 8 - row),
    (Symmetry::Mirror, |row, column| row * 9 + 8 - column),
    (Symmetry::Diagonal, |row, column| column * 9 + row),
];

#[test]
fn every_level_and_symmetry_gives_proper_minimal_puzzles() {
    let levels = [Level::Easy, Level::Medium, Level::Hard, Level::Expert, Level::Extreme].map(Some);
    for (level, (symmetry, image)) in levels.into_iter().chain([None]).flat_map(|level| SYMMETRIES.map(|s| (level, s)))
    {
        let mut request = Request::new(9);
        (request.level, request.symmetry) = (level, symmetry);
        for generated in request.generate(0..3).into_iter().map(Result::unwrap) {
            let clues = generated.puzzle;
            assert!(oracle_count(&clues.into(), 2) == 1 && solves(&generated.solution, &clues), "{clues}");
            assert!(level.is_none_or(|level| logic::rate(&clues.into()).unwrap().level == level), "{clues}");
            for clue in clues.filled() {
                let group = std::iter::successors(Some(clue.cell), |cell| Cell::new(image(cell.row(), cell.column())));
                let mut fewer = clues;
                for cell in group.take(4) {
                    assert!(clues[cell].is_some(), "{clues} is not {symmetry:?}");
                    fewer[cell] = None;
                }
                assert_eq!(oracle_count(&fewer.into(), 2), 2, "{clues} does not need {}", clue.cell);
            }
        }
    }
}

#[test]
fn a_puzzle_does_not_depend_on_its_batch() {
    let mut request = Request::new(1);
    request.level = Some(Level::Hard);
    assert_eq!(
        request.generate(0..20),
        (0..20).flat_map(|place| request.generate(place..place + 1)).collect::<Vec<_>>()
    );
}

/// For each pair of digits, the rectangles in which they could swap. No shuffle or relabelling changes the tally.
fn fingerprint(solution: &Grid) -> Vec<usize> {
    let at = |row: usize, column: usize| solution[Cell::new(row * 9 + column).unwrap()].unwrap().get() as usize;
    let pairs = || (0..9).flat_map(|a| (0..a).map(move |b| (a, b)));
    let mut tally = vec![0; 100];
    for ((top, bottom), (left, right)) in pairs().flat_map(|rows| pairs().map(move |columns| (rows, columns))) {
        let (a, b) = (at(top, left), at(top, right));
        tally[a.min(b) * 10 + a.max(b)] += usize::from(at(bottom, left) == b && at(bottom, right) == a);
    }
    tally.sort();
    tally
}

#[test]
fn solutions_are_not_copies_of_a_few_templates() {
    let generated = Request::new(2).generate(0..300).into_iter();
    let shapes: HashSet<_> = generated.map(|generated| fingerprint(&generated.unwrap().solution)).collect();
    assert!(shapes.len() > 100, "{}", shapes.len());
}

#[test]
fn a_number_of_clues_is_met_exactly_at_every_symmetry() {
    for (clues, (symmetry, image)) in [28, 36, 37, 80].into_iter().flat_map(|clues| SYMMETRIES.map(|s| (clues, s))) {
        let mut request = Request::new(3);
        request.clues = Some(clues);
        request.symmetry = symmetry;
        for generated in request.generate(0..3) {
            let puzzle = generated.unwrap().puzzle;
            assert_eq!((puzzle.filled().count(), oracle_count(&puzzle.into(), 2)), (clues, 1), "{puzzle}");
            let has_image = |cell: Cell| puzzle[Cell::new(image(cell.row(), cell.column())).unwrap()].is_some();
            assert!(puzzle.filled().all(|clue| has_image(clue.cell)), "{puzzle} is not {symmetry:?}");
        }
    }
}

#[test]
fn a_number_of_clues_that_cannot_be_met_is_named() {
    let refusal = |clues, symmetry| {
        let mut request = Request::new(3);
        request.clues = Some(clues);
        request.symmetry = symmetry;
        request.budget = 5;
        request.generate(0..1).remove(0).unwrap_err().to_string()
    };
    assert_eq!(refusal(16, Symmetry::None), "a puzzle has from 17 to 80 clues, not 16");
    assert_eq!(refusal(81, Symmetry::None), "a puzzle has from 17 to 80 clues, not 81");
    assert_eq!(refusal(30, Symmetry::Rotate90), "no pattern with that symmetry has 30 clues");
    assert_eq!(refusal(17, Symmetry::None), "found no puzzle of that level and symmetry with 17 clues in 5 attempts");
}

#[test]
fn a_technique_that_is_asked_for_is_the_hardest_needed() {
    for name in ["full-house", "naked-single", "pointing", "hidden-pair", "x-wing", "xy-wing", "x-chain", "als-xz"] {
        let mut request = Request::new(4);
        request.technique = Some(name.parse().unwrap());
        request.symmetry = Symmetry::Rotate180;
        for generated in request.generate(0..2) {
            let puzzle = generated.unwrap().puzzle;
            assert_eq!(logic::rate(&puzzle.into()).unwrap().technique.to_string(), name, "{puzzle}");
            assert!(puzzle.filled().all(|clue| puzzle[Cell::new(80 - clue.cell.index()).unwrap()].is_some()));
        }
    }
}

#[test]
fn a_technique_that_cannot_be_found_is_refused_at_once() {
    for (technique, cause) in
        [(Technique::DirectClaiming, "no puzzle has"), (Technique::NestedForcingChain, "too rare")]
    {
        let mut request = Request::new(4);
        request.technique = Some(technique);
        assert!(request.generate(0..1).remove(0).unwrap_err().to_string().contains(cause));
    }
}

#[test]
fn a_number_of_clues_that_no_such_puzzle_has_is_refused_before_any_attempt() {
    use ninefold::generate::Variant;
    for (size, variant, level, clues, cause) in [
        (16, None, None, 10, "from 55 to 255 clues"),
        (9, Some(Variant::Samurai), None, 31, "from 32 to 368 clues"),
        (9, Some(Variant::Jigsaw), None, 7, "from 8 to 80 clues"),
        (9, None, Some(Level::Extreme), 76, "at most 75 clues"),
    ] {
        let mut request = Request::new(1);
        (request.size, request.variant, request.level, request.clues) = (size, variant, level, Some(clues));
        assert!(request.validate().unwrap_err().to_string().contains(cause), "{cause}");
    }
}
