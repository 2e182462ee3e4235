//! A slip in what is drawn: a cell in the wrong cage or region, or diagonals that are not turned on.

use ninefold_model::{
    Phrase,
    general::{General, Rule},
    sort_few,
};

use super::{
    RepairKind,
    trials::{Change, Odds, Trials},
};

/// Rules that papers show only by a tint or a title, and that are easily left off, or on.
pub fn switches(trials: &mut Trials) {
    let puzzle = trials.puzzle;
    let windows = puzzle.board.windows().filter(|_| !puzzle.is_jigsaw()).unwrap_or_default();
    let switches = [
        (Rule::diagonals().to_vec(), phrase!("repair.diagonals")),
        (windows.into_iter().map(Rule::extra_region).collect(), phrase!("repair.windows")),
    ];
    for (rules, name) in switches.into_iter().filter(|(rules, _)| !rules.is_empty()) {
        let is_on = rules.iter().all(|rule| puzzle.rules.contains(rule));
        let mut changed = puzzle.clone();
        changed.rules.retain(|rule| !rules.contains(rule));
        changed.rules.extend(rules.iter().filter(|_| !is_on).cloned());
        let mut cells = Vec::from_iter(rules.iter().flat_map(|rule| rule.all_cells(puzzle.board)));
        cells.sort_unstable();
        cells.dedup();
        let phrase = if is_on { phrase!("repair.turnOff", rule = name) } else { phrase!("repair.turnOn", rule = name) };
        trials.try_out(changed, || Change { kind: RepairKind::Rule, odds: Odds::Likely, cells, digit: None, phrase });
    }
}

/// A cell that belongs to a neighbour's cage, or to none.
pub fn cages(trials: &mut Trials) {
    let (puzzle, board) = (trials.puzzle, trials.puzzle.board);
    let cages = Vec::from_iter((0..puzzle.rules.len()).filter(|&at| puzzle.rules[at].kind.is_cage_with_sum()));
    let cage_of = |cell: usize| cages.iter().copied().find(|&at| puzzle.rules[at].cells.contains(&cell));
    // To move a cell changes no total.
    if cages.is_empty() || puzzle.cage_totals().is_some_and(|(found, needed)| found != needed) {
        return;
    }
    for cell in board.cells() {
        let from = cage_of(cell);
        let mut homes = Vec::from_iter(board.neighbours(cell).map(cage_of).chain([None]).filter(|&to| to != from));
        sort_few(&mut homes, |&home| home);
        homes.dedup();
        for to in homes {
            let mut changed = puzzle.clone();
            if let Some(from) = from {
                changed.rules[from].cells.retain(|&own| own != cell);
            }
            if let Some(to) = to {
                join(&mut changed.rules[to].cells, cell);
            }
            let touched = || from.into_iter().chain(to).map(|at| &changed.rules[at].cells);
            if touched().any(|cells| cells.is_empty() || cells.len() > board.digits) {
                continue;
            }
            let odds = if touched().all(|cells| board.is_in_one_piece(cells)) { Odds::Likely } else { Odds::Unlikely };
            let phrase = match to {
                Some(to) => phrase!("repair.join", cell = board.name(cell), group = puzzle.rules[to].name(board)),
                None => phrase!("repair.uncage", cell = board.name(cell)),
            };
            trials.try_out(changed, || Change { kind: RepairKind::Cage, odds, cells: vec![cell], digit: None, phrase });
        }
    }
}

/// A cell that belongs to a neighbour's region, or two that have each other's.
pub fn regions(trials: &mut Trials) {
    let (puzzle, board) = (trials.puzzle, trials.puzzle.board);
    if !puzzle.is_jigsaw() {
        return;
    }
    let (regions, numbers) = (&puzzle.houses.regions, puzzle.houses.region_numbers(board));
    let touches = |cell: usize, region: usize| board.neighbours(cell).any(|other| numbers[other] == Some(region));
    let beside = |region: usize| board.cells().filter(move |&cell| !regions[region].contains(&cell));
    for (to, cell) in (0..regions.len()).flat_map(|to| beside(to).map(move |cell| (to, cell))) {
        if !touches(cell, to) {
            continue;
        }
        let group = phrase!("house.region", cell = board.name(regions[to][0]));
        try_moves(trials, &[(cell, to)], phrase!("repair.join", cell = board.name(cell), group = group));
        let Some(from) = numbers[cell].filter(|&from| from < to) else { continue };
        for &other in regions[to].iter().filter(|&&other| touches(other, from)) {
            let phrase = phrase!("repair.swap", cell = board.name(cell), other = board.name(other));
            try_moves(trials, &[(cell, to), (other, from)], phrase);
        }
    }
}

/// Each move is a cell and its new region. Regions must come out whole, and of the right size.
fn try_moves(trials: &mut Trials, moves: &[(usize, usize)], phrase: Phrase) {
    let board = trials.puzzle.board;
    let mut regions = trials.puzzle.houses.regions.clone();
    for &(cell, to) in moves {
        regions.iter_mut().for_each(|region| region.retain(|&own| own != cell));
        join(&mut regions[to], cell);
    }
    if regions.iter().all(|region| region.len() == board.digits)
        && regions.iter().all(|region| board.is_in_one_piece(region))
    {
        regions.sort_unstable();
        let mut changed = General::clone(trials.puzzle);
        changed.houses.regions = regions;
        let cells = moves.iter().map(|&(cell, _)| cell).collect();
        // A region that is in pieces or of the wrong size is itself a sign of this slip.
        let odds = if trials.puzzle.flaws().is_empty() { Odds::Possible } else { Odds::Likely };
        trials.try_out(changed, || Change { kind: RepairKind::Region, odds, cells, digit: None, phrase });
    }
}

fn join(cells: &mut Vec<usize>, cell: usize) {
    cells.push(cell);
    cells.sort_unstable();
}
