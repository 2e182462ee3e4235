//! A list of sums, each with its cells.

use ninefold_model::{
    Phrase,
    general::{Board, General, Rule, SIZES},
};

use super::killer::{Find, is_possible, killer, total};
use crate::numbers::{Axis, Number, are_transposed, breaks, numbers};

/// How many numbers stand before an entry's cells and after them, and which is the sum. The others may be the cage's
/// own number, or the count of its cells. A place below 0 counts from the end.
const FRAMES: [(usize, usize, isize); 10] =
    [(1, 0, 0), (0, 1, -1), (2, 0, 0), (2, 0, 1), (1, 1, 0), (1, 1, -1), (3, 0, 0), (3, 0, 1), (0, 2, -1), (0, 2, -2)];
const SPELLINGS: [Spelling; 4] = [Spelling::Named, Spelling::Pair, Spelling::Index, Spelling::TwoFigures];
/// With more cells that come twice, a list has ended or is none.
const MOST_REPEATS: usize = 3;
/// A heading may pass for a first cage. After so many tries at one stretch, the search moves past it.
const MOST_TRIES: usize = 3;
/// How many numbers a judge may put before its list.
const LONGEST_HEADING: usize = 3;
const FEWEST_CAGES: usize = 4;
/// No row or column has so high a number.
const WIDTH: usize = 32;

/// How a cell is written.
#[derive(Clone, Copy, PartialEq)]
enum Spelling {
    /// `r1c2` or `"x": 2, "y": 1`, among any other numbers.
    Named,
    Pair,
    /// Its place in the grid, row by row.
    Index,
    /// `12` for `r1c2`.
    TwoFigures,
}

struct Cage {
    sum: usize,
    places: Vec<(usize, usize)>,
}

/// The killer that the first so many entries are, or nearly are.
type Reading = (usize, Result<General, Phrase>);

pub(super) fn find(text: &str) -> Vec<Find> {
    let numbers = numbers(text);
    let mut faulty = Vec::new();
    let parted = (0..breaks::PROSE.ilog2()).map(|bit| parted(&numbers, 1 << bit));
    let counted = (0..=LONGEST_HEADING).flat_map(|start| [0, 1].map(|count| (start, count)));
    let counted = counted.flat_map(|(start, count)| [1, 2].map(|width| by_counts(&numbers, start, count, width)));
    for entries in parted.chain(counted) {
        let finds = find_among(&entries);
        if finds.iter().any(|find| find.puzzle.is_ok()) {
            return finds;
        }
        if faulty.is_empty() {
            faulty = finds;
        }
    }
    faulty
}

fn parted(numbers: &[Number], parting: u16) -> Vec<&[Number]> {
    numbers.chunk_by(|_, next| next.breaks & parting == 0).filter(|entry| entry.len() > 1).collect()
}

/// A judge's entry starts with its sum and the `count` of its cells, in either order, and lines mean nothing.
fn by_counts(numbers: &[Number], start: usize, count: usize, width: usize) -> Vec<&[Number]> {
    let mut rest = numbers.get(start..).unwrap_or_default();
    let next = || rest.split_off(..2 + rest.get(count).filter(|count| count.value > 0)?.value * width);
    std::iter::from_fn(next).collect()
}

fn find_among(entries: &[&[Number]]) -> Vec<Find> {
    let mut finds: Vec<Find> = Vec::new();
    let (mut start, mut tries) = (0, 0);
    while start + FEWEST_CAGES <= entries.len() {
        let (reach, reading) = read(&entries[start..]);
        tries = if reach > FEWEST_CAGES { tries + 1 } else { 0 };
        let mut step = if tries >= MOST_TRIES { reach } else { 1 };
        if let Some((length, puzzle)) = reading {
            let last = entries[start + length - 1];
            let span = entries[start][0].span.start..last[last.len() - 1].span.end;
            let overlaps = |earlier: &Find| earlier.spans[0].end > span.start;
            if puzzle.is_ok() {
                finds.pop_if(|earlier| overlaps(earlier));
                step = length;
            }
            if !finds.last().is_some_and(overlaps) {
                finds.push(Find { spans: Vec::from([span]), puzzle });
            }
        }
        start += step;
        if step != 1 {
            tries = 0;
        }
    }
    finds
}

/// Also says how many entries the best try went through.
fn read(entries: &[&[Number]]) -> (usize, Option<Reading>) {
    let (mut reach, mut faulty) = (0, None);
    for spelling in SPELLINGS {
        for frame in FRAMES {
            let cages = cages(entries, frame, spelling);
            reach = reach.max(cages.len());
            let Some((length, side)) = likeliest_end(&cages) else { continue };
            match fitted(&cages[..length], side, spelling) {
                Some(Ok(puzzle)) => return (reach, Some((length, Ok(puzzle)))),
                Some(fault) => faulty = faulty.or(Some((length, fault))),
                None => {}
            }
        }
    }
    (reach, faulty)
}

/// As many as read in this way.
fn cages(entries: &[&[Number]], frame: (usize, usize, isize), spelling: Spelling) -> Vec<Cage> {
    let mut cages = Vec::new();
    let (mut taken, mut repeats) = ([0_u32; WIDTH], 0);
    for cage in entries.iter().map_while(|entry| cage(entry, frame, spelling)) {
        for &(row, column) in &cage.places {
            repeats += (taken[row] >> column & 1) as usize;
            taken[row] |= 1 << column;
        }
        if repeats > MOST_REPEATS {
            break;
        }
        cages.push(cage);
    }
    cages
}

fn cage(entry: &[Number], (before, after, sum): (usize, usize, isize), spelling: Spelling) -> Option<Cage> {
    let along = |axis| entry.iter().filter(move |number| number.axis == axis);
    let pick = |count: usize| if sum < 0 { count.checked_add_signed(sum) } else { Some(sum as usize) };
    let (sum, places): (&Number, Vec<(usize, usize)>) = if spelling == Spelling::Named {
        let places = along(Axis::Row).zip(along(Axis::Column)).map(|(row, column)| (row.value, column.value));
        (along(Axis::Unnamed).nth(pick(along(Axis::Unnamed).count())?)?, places.collect())
    } else {
        let cells = entry.get(before..entry.len().checked_sub(after)?).filter(|cells| cells.len() <= 2 * WIDTH)?;
        let place = |cell: &[Number]| match (spelling, cell) {
            (_, [row, column]) => Some((row.value, column.value)),
            (Spelling::Index, [cell]) => Some((cell.value / WIDTH, cell.value % WIDTH)),
            (Spelling::TwoFigures, [cell]) => Some((cell.value / 10, cell.value % 10)),
            _ => None,
        };
        let places = cells.chunks(if spelling == Spelling::Pair { 2 } else { 1 }).map(place);
        (&entry[pick(entry.len())?], places.collect::<Option<_>>()?)
    };
    let fits = !places.is_empty() && places.iter().all(|&(row, column)| row.max(column) < WIDTH);
    let is_enough = 2 * sum.value >= places.len() * (places.len() + 1);
    (fits && is_enough && sum.axis == Axis::Unnamed).then_some(Cage { sum: sum.value, places })
}

/// How many of the cages come nearest to a grid's cells and sum, and that grid's side. A large grid's first cages may
/// come near to a small one.
fn likeliest_end(cages: &[Cage]) -> Option<(usize, usize)> {
    let (mut cells, mut sum) = (0_usize, 0);
    let mut best: Option<(usize, usize, usize)> = None;
    for (length, cage) in (1..).zip(cages) {
        cells += cage.places.len();
        sum += cage.sum;
        let side = (cells + cells.isqrt()).isqrt();
        let miss = cells.abs_diff(side * side);
        let is_near = SIZES.contains(&side) && miss <= side / 2 && sum.abs_diff(total(side)) <= total(side) / 8;
        if is_near && best.is_none_or(|(_, best_side, best_miss)| side > best_side || miss < best_miss) {
            best = Some((length, side, miss));
        }
    }
    best.map(|(length, side, _)| (length, side))
}

/// Puts the cages on a grid. It is `None` if they are far from filling it.
fn fitted(cages: &[Cage], side: usize, spelling: Spelling) -> Option<Result<General, Phrase>> {
    if cages.iter().filter(|cage| !is_possible(cage.sum, cage.places.len(), side)).count() > 1 {
        return None;
    }
    let board = Board::square(side);
    let groups = Vec::from_iter(cages.iter().map(|cage| &cage.places[..]));
    let is_transposed = spelling != Spelling::Named && are_transposed(&groups);
    let (top, left) = groups.concat().iter().fold((1, 1), |(top, left), place| (place.0.min(top), place.1.min(left)));
    let first_index = usize::from(!groups.iter().any(|group| group.contains(&(0, 0))));
    let cell = |&(row, column): &(usize, usize)| match spelling {
        Spelling::Index => row * WIDTH + column - first_index,
        _ if (row - top).max(column - left) >= side => usize::MAX,
        _ if is_transposed => (column - left) * side + row - top,
        _ => (row - top) * side + column - left,
    };
    let rules = Vec::from_iter(cages.iter().map(|cage| Rule::cage(cage.places.iter().map(cell).collect(), cage.sum)));
    let mut holders = vec![0_usize; side * side];
    let mut has_strays = false;
    for &cell in rules.iter().flat_map(|rule| &rule.cells) {
        match holders.get_mut(cell) {
            Some(count) => *count += 1,
            None => has_strays = true,
        }
    }
    let mut faults = board.cells().filter(|&cell| holders[cell] != 1);
    match faults.next() {
        None if !has_strays => Some(killer(side, rules)),
        None => Some(Err(phrase!("read.cageOutside", size = side))),
        Some(_) if faults.count() >= side / 2 => None,
        Some(cell) => Some(Err(phrase!("read.cageCover", cell = board.name(cell), cages = holders[cell]))),
    }
}
