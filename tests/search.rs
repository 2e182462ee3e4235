mod support;

use std::{fs, iter, slice};

use ninefold::{
    ErrorCode,
    grid::{Candidates, Cell, Digit, Grid, Puzzle},
    search::{
        Solver,
        textbook::{Run, State, Step, Strategy as Textbook},
    },
};
use ninefold_kernel::{Goal, Kernel, Marathon};
use proptest::prelude::*;
use support::*;

proptest! {
    #![proptest_config(seeded(24))]

    #[test]
    fn every_level_agrees_with_the_oracle(grids in prop::collection::vec(any_puzzle(), 1..40)) {
        let puzzles: Vec<Puzzle> = grids.iter().map(|&clues| clues.into()).collect();
        let expected: Vec<u64> = puzzles.iter().map(|puzzle| oracle_count(puzzle, 20)).collect();
        for (level, solver) in Solver::available() {
            let counts: Vec<u64> = solver.count(&puzzles, 20).iter().map(|found| found.count).collect();
            prop_assert_eq!(&counts, &expected, "{}", level);
            for ((found, clues), count) in solver.check(&puzzles).iter().zip(&grids).zip(&expected) {
                prop_assert_eq!(found.count, 2.min(*count));
                prop_assert_eq!(found.solution.is_some_and(|solution| solves(&solution, clues)), *count > 0);
            }
        }
    }

    #[test]
    fn the_solution_depends_on_neither_level_nor_batch(grids in prop::collection::vec(any_puzzle(), 1..60)) {
        let puzzles: Vec<Puzzle> = grids.into_iter().map(Puzzle::from).collect();
        let alone: Vec<_> = puzzles.iter().map(|p| Solver::default().solve(slice::from_ref(p))[0].solution).collect();
        for (level, solver) in Solver::available() {
            for found in [solver.solve(&puzzles), solver.check(&puzzles)] {
                prop_assert_eq!(&found.iter().map(|found| found.solution).collect::<Vec<_>>(), &alone, "{}", level);
            }
        }
    }

    #[test]
    fn marks_constrain_the_search(clues in any_puzzle(), struck in prop::collection::vec((0..81usize, 1..=9u8), 0..20)) {
        let mut marks = Candidates::ALL;
        struck.into_iter().for_each(|(cell, digit)| marks[Cell::new(cell).unwrap()] -= Digit::new(digit).unwrap());
        let puzzle = Puzzle { clues, marks: Some(Box::new(marks)) };
        // One puzzle is searched alone, and many in lanes.
        for copies in [1, 40] {
            prop_assert_eq!(Solver::default().count(&vec![puzzle.clone(); copies], 50)[0].count, oracle_count(&puzzle, 50));
        }
    }

    #[test]
    fn a_search_that_is_put_aside_after_each_guess_counts_the_same(clues in any_puzzle()) {
        let puzzle = Puzzle::from(clues);
        for (level, kernel) in Kernel::available() {
            let mut marathon = Marathon::new(&puzzle, Goal::count(20));
            let found = iter::repeat_with(|| kernel.run(&mut marathon, 1)).flatten().next().unwrap();
            prop_assert_eq!(found.count, oracle_count(&puzzle, 20), "{}", level);
        }
    }

    #[test]
    fn steps_replay_to_the_same_grid(clues in permuted(grid(CLASSIC))) {
        for strategy in [Textbook::Rows, Textbook::Fewest, Textbook::Singles] {
            let (mut run, mut replayed) = (Run::new(strategy, &clues.into()), clues);
            while run.state() == State::Running {
                match run.step().unwrap() {
                    Step::Place(placed) => prop_assert!(replayed[placed.cell].replace(placed.digit).is_none()),
                    Step::Retreat(erased) => prop_assert_eq!(replayed[erased.cell].take(), Some(erased.digit)),
                }
            }
            prop_assert!(replayed == *run.grid() && solves(&replayed, &clues));
        }
    }
}

#[test]
fn awkward_grids_get_their_verdicts_without_a_long_search() {
    let text = fs::read_to_string(fixture("awkward.tsv")).unwrap();
    let levels = Solver::available();
    report(&format!("SIMD levels tested: {:?}", levels.iter().map(|level| level.0).collect::<Vec<_>>()));
    for (row, (level, solver)) in table(&text).iter().flat_map(|row| levels.iter().map(move |level| (row, level))) {
        let found = solver.check(&[grid(row[0]).into()])[0];
        assert_eq!(found.verdict().to_string(), row[1], "{level} {}", row[0]);
        assert!(found.solution.is_none_or(|solution| solves(&solution, &grid(row[0]))));
        assert!(found.guesses < 1_500, "{level} made {} guesses for {}", found.guesses, row[0]);
    }
}

#[test]
fn pencil_marks_that_make_the_kernel_run_away_get_their_verdicts() {
    let text = fs::read_to_string(fixture("slow-marks.txt")).unwrap();
    let puzzles = Vec::from_iter(ninefold::text::read(&text).into_iter().map(|record| record.puzzle.unwrap()));
    // One puzzle is searched alone, and many in lanes.
    for copies in [1, 9] {
        assert_eq!(Solver::default().count(&vec![puzzles[1].clone(); copies], 70)[0].count, 70);
    }
    let found = Solver::default().check(&puzzles);
    assert_eq!([found[0].count, found[1].count], [0, 2]);
    let solution = found[1].solution.unwrap();
    assert!(solves(&solution, &puzzles[1].clues));
    assert!(solution.filled().all(|placed| puzzles[1].marks.as_ref().unwrap()[placed.cell].contains(placed.digit)));
}

#[test]
fn a_batch_of_hard_puzzles_needs_fewer_guesses_than_each_alone() {
    let text = fs::read_to_string(fixture("rated.tsv")).unwrap();
    let is_hard = |row: &&Vec<&str>| row[1].parse::<f32>().unwrap() >= 8.0;
    let puzzles: Vec<Puzzle> = table(&text).iter().filter(is_hard).map(|row| grid(row[0]).into()).collect();
    let alone: u64 = puzzles.chunks(1).map(|one| Solver::default().count(one, 2)[0].guesses).sum();
    for (level, solver) in Solver::available() {
        let together: u64 = solver.count(&puzzles, 2).iter().map(|found| found.guesses).sum();
        assert!(together * 10 < alone * 9, "{level} made {together} guesses, against {alone}");
    }
}

#[test]
#[ignore = "needs the data sets in NINEFOLD_DATA"]
fn the_benchmark_sets_are_solved() {
    for (set, count) in [("17-clue", 1), ("top1465", 1), ("hardest-1106", 1), ("several-solutions", 2)] {
        let text = outside_data(&format!("bench/{set}.txt"));
        let puzzles: Vec<_> = ninefold::text::read(&text).into_iter().map(|record| record.puzzle.unwrap()).collect();
        for (puzzle, found) in puzzles.iter().zip(Solver::default().check(&puzzles)) {
            assert!(found.count == count && solves(&found.solution.unwrap(), &puzzle.clues), "{}", puzzle.clues);
        }
    }
}

#[test]
fn counting_stops_at_its_limit() {
    let answer = |text: &str, limit| ninefold::count(text, limit).iter().map(|c| (c.count, c.exact)).next().unwrap();
    assert_eq!(answer(&Grid::EMPTY.to_string(), 10_000), (10_000, false));
    assert_eq!(answer(MISPRINT, 3), (3, false));
    assert_eq!(answer(MISPRINT, 4), (3, true));
    assert_eq!(answer(CLASSIC_SOLUTION, 2), (1, true));
}

#[test]
fn a_clash_names_its_cells() {
    let error = ninefold::solve(&format!("{CLASSIC}\n{}", CLASSIC.replacen("53..7", "53..5", 1))).unwrap_err();
    assert_eq!((error.code(), error.index(), error.line()), (ErrorCode::Conflict, Some(1), Some(2)));
    assert_eq!(error.cells(), ["r1c1", "r1c5", "r2c6"].map(cell).into_iter().collect());
    assert_eq!(error.to_string(), "line 2: row 1 holds 5 more than once, at r1c1 and r1c5");
    assert_eq!(ninefold::solve(UNSOLVABLE).unwrap_err().code(), ErrorCode::Unsolvable);
}

#[test]
fn textbook_strategies_count_their_placements() {
    let run = |strategy, clues: &str, budget| {
        let mut run = Run::new(strategy, &grid(clues).into());
        (run.finish(budget), run.placements())
    };
    assert_eq!(run(Textbook::Rows, CLASSIC, 10_000), (State::Solved, 4208));
    assert_eq!(run(Textbook::Fewest, CLASSIC, 10_000), (State::Solved, 51));
    assert_eq!(run(Textbook::Singles, CLASSIC, 10_000), (State::Solved, 51));
    assert_eq!(run(Textbook::Singles, HARD, 10_000), (State::Stuck, 0));
    assert_eq!(run(Textbook::Rows, SEVENTEEN, 10_000), (State::Running, 10_000));
    assert_eq!(run(Textbook::Rows, CLASSIC_SOLUTION, 10_000), (State::Solved, 0));
    assert_eq!(run(Textbook::Rows, &format!("11{}", ".".repeat(79)), 10_000), (State::Exhausted, 0));
    assert_eq!(run(Textbook::Fewest, UNSOLVABLE, 10_000).0, State::Exhausted);
}
