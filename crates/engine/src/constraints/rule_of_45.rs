//! The rule of 45: sums that follow from a puzzle's cages, and that prune where those alone do not.

use ninefold_model::general::General;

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

/// Each house, each run of one grid's rows or columns, and each two or three regions that touch.
pub fn areas(puzzle: &General) -> Vec<Area> {
    let board = puzzle.board;
    let area = |houses: Vec<Source>| {
        let mut holds = vec![false; board.area()];
        houses.iter().filter_map(|house| house.house(&puzzle.houses)).flatten().for_each(|&cell| holds[cell] = true);
        Area { houses, holds }
    };
    let (size, numbers) = (puzzle.houses.regions.len(), puzzle.houses.region_numbers(board));
    let mut touches = vec![vec![false; size]; size];
    for (a, b) in board.pairs(&[(0, 1), (1, 0)]).filter_map(|(a, b)| numbers[a].zip(numbers[b])) {
        touches[a][b] = true;
        touches[b][a] = true;
    }
    let mut groups: Vec<Vec<Source>> = Vec::new();
    for a in 0..size {
        groups.push(vec![Source::Region(a)]);
        for b in a + 1..size {
            groups.extend(touches[a][b].then(|| [a, b].map(Source::Region).to_vec()));
            let hangs_together =
                |&c: &usize| [touches[a][b], touches[a][c], touches[b][c]].iter().filter(|&&is| is).count() >= 2;
            groups.extend((b + 1..size).filter(hangs_together).map(|c| [a, b, c].map(Source::Region).to_vec()));
        }
    }
    for [rows, columns, _] in board.grids().into_iter().map(|grid| puzzle.houses.of_grid(board, grid)) {
        for run in (0..rows.len()).flat_map(|start| (start + 1..=rows.len()).map(move |end| start..end)) {
            groups.push(rows[run.clone()].iter().copied().map(Source::Row).collect());
            groups.push(columns[run].iter().copied().map(Source::Column).collect());
        }
    }
    groups.sort_by_key(Vec::len);
    groups.into_iter().map(area).collect()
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
    let house_sum = (puzzle.board.digits * (puzzle.board.digits + 1) / 2) as i32;
    // A cage is taken whole if it has no cell outside, or if most are inside, or if any is.
    let policies: [fn(usize, usize) -> bool; 3] =
        [|inside, all| inside == all, |inside, all| inside * 2 > all, |inside, _| inside > 0];
    for Area { houses, holds } in areas(puzzle) {
        let inside = Vec::from_iter(cages.iter().map(|(cells, _)| cells.iter().filter(|&&cell| holds[cell]).count()));
        for (policy, is_taken) in policies.iter().enumerate() {
            let mut factors: Vec<i32> = holds.iter().map(|&is_inside| is_inside.into()).collect();
            let whole = house_sum * houses.len() as i32;
            let mut total = whole;
            for ((cells, sum), &inside) in cages.iter().zip(&inside) {
                let is_untouched = |&cell: &usize| factors[cell] == i32::from(holds[cell]);
                if is_taken(inside, cells.len()) && cells.iter().all(is_untouched) {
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
            let terms: Vec<(usize, i32)> = factors
                .into_iter()
                .map(|factor| factor * sign)
                .enumerate()
                .filter(|&(_, factor)| factor != 0)
                .collect();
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
