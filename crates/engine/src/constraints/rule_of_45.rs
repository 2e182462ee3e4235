//! The rule of 45: sums that follow from a puzzle's cages, and that prune where those alone do not.

use ninefold_model::{general::General, sort_many};

use super::{Constraint, Constraints, Source};

/// Longer leftovers cost a search more than they prune.
const LONGEST: usize = 6;

/// The rule of 45 for one area: what its houses add up to, less the cages that it holds.
struct Leftover {
    /// Cells inside the area count positively, and those that stick out of it negatively.
    terms: Vec<(usize, i32)>,
    total: i32,
}

/// Houses that share no cell, and a flag for each cell that is in them.
pub struct Area {
    pub houses: Vec<Source>,
    pub holds: Vec<bool>,
}

impl Area {
    fn new(houses: Vec<Source>, puzzle: &General) -> Self {
        let mut holds = vec![false; puzzle.board.area()];
        houses.iter().filter_map(|house| house.house(&puzzle.houses)).flatten().for_each(|&cell| holds[cell] = true);
        Self { houses, holds }
    }
}

/// Each house, each run of one grid's rows or columns, and each two or three regions that touch.
pub fn areas(puzzle: &General) -> Vec<Area> {
    areas_where(puzzle, &|_| true)
}

fn areas_where(puzzle: &General, is_wanted: &dyn Fn(&[Source]) -> bool) -> Vec<Area> {
    let board = puzzle.board;
    let (size, numbers) = (puzzle.houses.regions.len(), puzzle.houses.region_numbers(board));
    let mut touches = vec![vec![false; size]; size];
    for (a, b) in board.pairs(&[(0, 1), (1, 0)]).filter_map(|(a, b)| numbers[a].zip(numbers[b])) {
        touches[a][b] = true;
        touches[b][a] = true;
    }
    let mut areas: Vec<Area> = Vec::new();
    let mut offer = |houses: &[Source]| areas.extend(is_wanted(houses).then(|| Area::new(houses.to_vec(), puzzle)));
    for a in 0..size {
        offer(&[Source::Region(a)]);
        for b in a + 1..size {
            if touches[a][b] {
                offer(&[a, b].map(Source::Region));
            }
            let hangs_together =
                |&c: &usize| [touches[a][b], touches[a][c], touches[b][c]].iter().filter(|&&is| is).count() >= 2;
            (b + 1..size).filter(hangs_together).for_each(|c| offer(&[a, b, c].map(Source::Region)));
        }
    }
    for [rows, columns, _] in board.grids().into_iter().map(|grid| puzzle.houses.of_grid(board, grid)) {
        let rows = Vec::from_iter(rows.into_iter().map(Source::Row));
        let columns = Vec::from_iter(columns.into_iter().map(Source::Column));
        for run in (0..rows.len()).flat_map(|start| (start + 1..=rows.len()).map(move |end| start..end)) {
            offer(&rows[run.clone()]);
            offer(&columns[run]);
        }
    }
    sort_many(&mut areas, |area| area.houses.len() as u32);
    areas
}

/// The sums of plain cells.
fn cages(constraints: &[(Source, Constraint)]) -> Vec<(Vec<usize>, i32)> {
    let cage = |(_, constraint): &(Source, Constraint)| match constraint {
        Constraint::Sum(terms, total) if terms.iter().all(|&(_, factor)| factor == 1) => {
            Some((constraint.cells(), *total))
        }
        _ => None,
    };
    constraints.iter().filter_map(cage).collect()
}

pub(crate) fn short_sums(puzzle: &General, constraints: &Constraints) -> Vec<Constraint> {
    let leftovers = leftovers(puzzle, constraints);
    leftovers.into_iter().map(|sum| Constraint::Sum(sum.terms, sum.total)).collect()
}

/// The short leftovers, and any that lies within one house. The smallest areas come first.
fn leftovers(puzzle: &General, constraints: &[(Source, Constraint)]) -> Vec<Leftover> {
    let cages = cages(constraints);
    let mut found: Vec<Leftover> = Vec::new();
    if cages.is_empty() {
        return found;
    }
    let house_sum = puzzle.board.house_sum() as i32;
    // A cage is taken whole if it has no cell outside, or if most are inside, or if any is.
    let policies: [fn(usize, usize) -> bool; 3] =
        [|inside, all| inside == all, |inside, all| inside * 2 > all, |inside, _| inside > 0];
    let mut is_caged = vec![false; puzzle.board.area()];
    cages.iter().flat_map(|(cells, _)| cells).for_each(|&cell| is_caged[cell] = true);
    let may_leave_few = |houses: &[Source]| {
        let cells = houses.iter().filter_map(|house| house.house(&puzzle.houses)).flatten();
        houses.len() == 1 || cells.filter(|&&cell| !is_caged[cell]).nth(LONGEST).is_none()
    };
    let mut factors: Vec<i32> = Vec::new();
    for Area { houses, holds } in areas_where(puzzle, &may_leave_few) {
        let count_inside = |cells: &[usize]| cells.iter().filter(|&&cell| holds[cell]).count();
        let touching = cages.iter().map(|(cells, sum)| (cells, sum, count_inside(cells)));
        let touching = Vec::from_iter(touching.filter(|&(.., inside)| inside > 0));
        let mut taken_before = 0;
        for (policy, is_taken) in policies.iter().enumerate() {
            let taken = touching.iter().filter(|&&(cells, _, inside)| is_taken(inside, cells.len()));
            let takes_more = taken.clone().count() > taken_before;
            if !takes_more {
                continue;
            }
            taken_before = taken.clone().count();
            factors.clear();
            factors.extend(holds.iter().map(|&is_inside| i32::from(is_inside)));
            let whole = house_sum * houses.len() as i32;
            let mut total = whole;
            for &(cells, sum, _) in taken {
                let is_untouched = |&cell: &usize| factors[cell] == i32::from(holds[cell]);
                if cells.iter().all(is_untouched) {
                    cells.iter().for_each(|&cell| factors[cell] -= 1);
                    total -= sum;
                }
            }
            let length = factors.iter().filter(|&&factor| factor != 0).count();
            let is_small = length <= LONGEST || (houses.len() == 1 && policy == 0);
            if !is_small || total == whole {
                continue;
            }
            let sign = if factors.contains(&1) { 1 } else { -1 };
            let terms: Vec<(usize, i32)> =
                factors.iter().map(|factor| factor * sign).enumerate().filter(|&(_, factor)| factor != 0).collect();
            let is_new = || {
                !found.iter().any(|known| known.terms == terms)
                    && !cages.iter().any(|(cells, _)| is_just(&terms, cells))
            };
            if (!terms.is_empty() || total != 0) && is_new() {
                found.push(Leftover { terms, total: total * sign });
            }
        }
    }
    found
}

fn is_just(terms: &[(usize, i32)], cells: &[usize]) -> bool {
    terms.len() == cells.len() && terms.iter().all(|(cell, factor)| *factor == 1 && cells.contains(cell))
}
