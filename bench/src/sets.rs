//! Puzzles to time: shuffled copies of a file's, so that nothing can be tuned to the file or learn it.

use std::{
    fs,
    path::{Path, PathBuf},
    time::{Duration, Instant},
};

use anyhow::{Context, Result};
use fastrand::Rng;
use ninefold::grid::{Cell, Digit, Grid, Puzzle};

/// A set has as many puzzles as the `sudoku` crate counts in about this long.
const PEER_TIME: Duration = Duration::from_millis(1_000);

pub struct Set {
    pub name: String,
    pub puzzles: Vec<Puzzle>,
    /// One puzzle a line.
    pub file: PathBuf,
    /// The solutions of each, up to two, according to the `sudoku` crate.
    pub counts: Vec<u8>,
}

pub fn load(path: &Path, scratch: &Path, random: &mut Rng) -> Result<Set> {
    let text = fs::read_to_string(path).with_context(|| format!("cannot read {}", path.display()))?;
    let mut originals: Vec<Grid> =
        ninefold::text::read(&text).into_iter().map(|record| Ok(record.puzzle?.clues)).collect::<Result<_>>()?;
    random.shuffle(&mut originals);

    let (mut puzzles, mut counts, mut lines, mut spent) = (Vec::new(), Vec::new(), String::new(), Duration::ZERO);
    for original in originals.iter().cycle() {
        let clues = shuffled(original, random);
        let (line, started) = (format!("{clues}\n"), Instant::now());
        counts.extend(ninefold_bench::count_lines(&line));
        spent += started.elapsed();
        puzzles.push(clues.into());
        lines += &line;
        if spent > PEER_TIME {
            break;
        }
    }
    let name = path.file_stem().unwrap_or_default().to_string_lossy().into_owned();
    let file = scratch.join(format!("{:02} {name}", fs::read_dir(scratch)?.count()));
    fs::write(&file, lines)?;
    Ok(Set { name, puzzles, file, counts })
}

fn shuffled(original: &Grid, random: &mut Rng) -> Grid {
    let mut order = |length: usize| {
        let mut order: Vec<usize> = (0..length).collect();
        random.shuffle(&mut order);
        order
    };
    let mut lines = || -> Vec<usize> {
        order(3).into_iter().flat_map(|band| order(3).into_iter().map(move |line| band * 3 + line)).collect()
    };
    let (rows, columns, digits, transpose) = (lines(), lines(), order(9), order(2)[0] == 1);
    let mut grid = Grid::EMPTY;
    for clue in original.filled() {
        let (row, column) = (rows[clue.cell.row()], columns[clue.cell.column()]);
        let cell = Cell::new(if transpose { column * 9 + row } else { row * 9 + column }).expect("below 81");
        grid[cell] = Digit::new(digits[usize::from(clue.digit.get()) - 1] as u8 + 1);
    }
    grid
}
