//! A climb over classic grids.

use std::{
    fs,
    time::{Duration, Instant},
};

use anyhow::{Result, ensure};
use fastrand::Rng;
use ninefold::{
    grid::{Cell, Digit, Grid},
    search::Solver,
};

const AWKWARD_LIMIT: Duration = Duration::from_millis(1);
const CLIMB_LIMIT: Duration = Duration::from_millis(20);
/// A climb starts afresh after this many changes in a row have found nothing slower.
const PATIENCE: u32 = 1_500;

pub fn run(duration: Duration, random: &mut Rng) -> Result<()> {
    let awkward: Vec<Grid> = ninefold::check(&fs::read_to_string("tests/data/awkward.tsv")?)
        .into_iter()
        .filter_map(|checked| checked.puzzle)
        .collect();
    let slowest_awkward = awkward.iter().map(time).max().unwrap_or_default();
    println!("The slowest awkward grid takes {slowest_awkward:?}.");

    let (deadline, mut tried, mut slowest) = (Instant::now() + duration, 0u64, Duration::ZERO);
    while Instant::now() < deadline {
        let mut grid = if random.bool() { awkward[random.usize(..awkward.len())] } else { Grid::EMPTY };
        // Guesses stand in for time, since they have no noise and keep the climb repeatable.
        let (mut most_guesses, mut failures) = (0, 0);
        while failures < PATIENCE && Instant::now() < deadline {
            let changed = change(grid, random);
            let guesses = Solver::default().check(&[changed.into()])[0].guesses;
            failures = if guesses > most_guesses { 0 } else { failures + 1 };
            if guesses >= most_guesses {
                (grid, most_guesses) = (changed, guesses);
            }
            tried += 1;
        }
        let taken = time(&grid);
        if taken > slowest {
            slowest = taken;
            println!("{grid}  {taken:?}, {most_guesses} guesses");
        }
    }
    println!("The slowest of {tried} grids takes {slowest:?}.");
    ensure!(
        slowest_awkward < AWKWARD_LIMIT && slowest < CLIMB_LIMIT,
        "the limits are {AWKWARD_LIMIT:?} and {CLIMB_LIMIT:?}"
    );
    Ok(())
}

/// The best of three.
fn time(grid: &Grid) -> Duration {
    let once = |_| {
        let started = Instant::now();
        Solver::default().check(&[(*grid).into()]);
        started.elapsed()
    };
    (0..3).map(once).min().unwrap_or_default()
}

/// Adds or removes up to three clues, without making a clash.
fn change(mut grid: Grid, random: &mut Rng) -> Grid {
    for _ in 0..random.u8(1..=3) {
        let clues: Vec<Cell> = grid.filled().map(|clue| clue.cell).collect();
        if let Some(clue) = random.choice(clues).filter(|_| random.bool()) {
            grid[clue] = None;
            continue;
        }
        let (cell, digit) = (Cell::new(random.usize(..81)).expect("below 81"), Digit::new(random.u8(1..=9)));
        if cell.peers().iter().all(|peer| grid[peer] != digit) {
            grid[cell] = digit;
        }
    }
    grid
}
