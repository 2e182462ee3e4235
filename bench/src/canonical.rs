//! Canonical forms, beside those of the `sudoku` crate. It has them only for proper puzzles.

use std::{collections::HashSet, hash::Hash, time::Instant};

use anyhow::{Result, ensure};
use ninefold::{batch, text::Record};
use sudoku::Sudoku;

use crate::sets::Set;

const MOST_PUZZLES: usize = 5_000;

pub fn compare(sets: &[Set]) -> Result<()> {
    println!("Canonical forms on one thread:");
    for set in sets.iter().filter(|set| set.counts.iter().all(|&count| count == 1)) {
        let puzzles = &set.puzzles[..set.puzzles.len().min(MOST_PUZZLES)];
        let records = Vec::from_iter(puzzles.iter().map(|puzzle| Record::alone(Ok(puzzle.clone()))));
        let lines = puzzles.iter().map(|puzzle| Sudoku::from_str_line(&puzzle.clues.to_string()));
        let sudokus = lines.collect::<Result<Vec<_>, _>>().map_err(|error| anyhow::anyhow!("{error}"))?;

        let (ours, our_classes) = time(&records, |record| batch::canonical(record).ok());
        let (theirs, their_classes) = time(&sudokus, |sudoku| sudoku.canonicalized().map(|(form, _)| form));
        // The crate settles only the solution's form, so a solution with symmetries may leave it more classes.
        ensure!(
            our_classes <= their_classes,
            "{}: {our_classes} classes, where the crate finds {their_classes}",
            set.name
        );
        println!(
            "- {}: {ours:.1} µs each, and {our_classes} classes. The `sudoku` crate takes {:.1} times as long, and finds {their_classes}.",
            set.name,
            theirs / ours
        );
    }
    println!();
    Ok(())
}

/// The microseconds for each puzzle, and the number of different forms.
fn time<Puzzle, Form: Eq + Hash>(puzzles: &[Puzzle], form: impl Fn(&Puzzle) -> Form) -> (f64, usize) {
    let started = Instant::now();
    let forms = Vec::from_iter(puzzles.iter().map(form));
    let each = started.elapsed().as_secs_f64() * 1e6 / puzzles.len() as f64;
    (each, HashSet::<Form>::from_iter(forms).len())
}
