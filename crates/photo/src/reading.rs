//! Settles what each cell holds, and each cage's sum.
//!
//! A printed puzzle is nearly always proper. So if the likeliest reading is not, the likeliest that is takes its
//! place, provided that it differs only where it was unsure. The solver has a say in the puzzle alone: a player's
//! digit is read as it looks, since their mistake may be what they came to find.

use ninefold_model::{
    Verdict,
    general::{General, Houses},
};

use crate::{
    cells::Cells,
    judge::{Judge, Tally},
    rules::OtherSum,
    sighting::{BLANK, Sighting},
    statistics::take_best,
    symbols::MOST_DIGITS,
};

/// A cost is how much less likely a reading is than the likeliest, as a natural logarithm. A cell whose every
/// other reading costs more than this is sure, and never changes.
const SURE_COST: f32 = 5.0;
/// A cell with another reading that costs less than this is worth a person's look.
const DOUBT_COST: f32 = 3.0;
/// The search tries up to this many changes at once, from among this many of the cheapest.
const MOST_CHANGES: u32 = 4;
const MOST_ALTERNATIVES: usize = 14;
const MOST_TOTAL_COST: f32 = 12.0;
/// The kernel has time for every such set, and the general search for this many.
const MOST_SEARCHES: usize = 24;

pub(crate) struct Reading {
    pub puzzle: General,
    pub entries: Vec<u8>,
    pub doubts: Cells,
    pub verdict: Verdict,
}

/// A sighting, and the chance that any digit in it is the player's.
#[derive(Clone, Copy)]
pub(crate) struct Evidence {
    pub sighting: Sighting,
    pub played: f32,
}

#[derive(Clone, Copy)]
struct Alternative {
    /// For a sum, the first of its cage.
    cell: usize,
    change: Change,
    cost: f32,
}

#[derive(Clone, Copy)]
enum Change {
    Clue(u8),
    Sum(OtherSum),
}

impl Evidence {
    /// Of this clue, or of there being none.
    fn chance(&self, clue: u8) -> f32 {
        let chance = self.sighting.chance(clue);
        if clue == BLANK { chance + (1.0 - chance) * self.played } else { chance * (1.0 - self.played) }
    }

    fn likeliest(&self) -> u8 {
        let digit = self.sighting.best_digit();
        if self.chance(digit) > self.chance(BLANK) { digit } else { BLANK }
    }

    fn alternatives(&self) -> impl Iterator<Item = Alternative> {
        let likeliest = self.likeliest();
        (0..=MOST_DIGITS as u8).filter(move |&clue| clue != likeliest).map(move |clue| Alternative {
            cell: self.sighting.cell,
            change: Change::Clue(clue),
            cost: (self.chance(likeliest) / self.chance(clue)).ln(),
        })
    }

    /// Given that the cell has no clue: the player's digit, and whether that is in doubt.
    fn entry(&self) -> (u8, bool) {
        let chance = |entry: u8| self.sighting.chance(entry) * if entry == BLANK { 1.0 } else { self.played };
        let digit = self.sighting.best_digit();
        let entry = if chance(digit) > chance(BLANK) { digit } else { BLANK };
        let mut others = (0..=MOST_DIGITS as u8).filter(|&other| other != entry);
        (entry, others.any(|other| (chance(entry) / chance(other)).ln() < DOUBT_COST))
    }
}

/// The judge has the puzzle without its clues.
pub(crate) fn settle(judge: &Judge, other_sums: &[OtherSum], evidence: &[Evidence]) -> Reading {
    let mut likeliest = judge.puzzle.clone();
    for cell in evidence {
        likeliest.clues[cell.sighting.cell] = cell.likeliest();
    }
    let of_sum = |&other: &OtherSum| Alternative {
        cell: judge.puzzle.rules[other.cage].cells[0],
        change: Change::Sum(other),
        cost: other.cost,
    };
    let all = evidence.iter().flat_map(Evidence::alternatives).chain(other_sums.iter().map(of_sum));
    let mut unsure = Vec::from_iter(all.filter(|other| other.cost < SURE_COST));
    let mut doubts: Cells = unsure.iter().filter(|other| other.cost < DOUBT_COST).map(|other| other.cell).collect();
    let cheapest =
        Vec::from_iter(std::iter::from_fn(|| take_best(&mut unsure, |other| -other.cost)).take(MOST_ALTERNATIVES));

    let changes = changes_to_proper(judge, &likeliest, &cheapest).unwrap_or_default();
    doubts = doubts | changes.iter().map(|change| change.cell).collect();
    let mut puzzle = changed(&likeliest, &changes);
    let (verdict, solution) = judge.last_word(&puzzle);
    if let (Verdict::Unique, Some(solution)) = (verdict, solution) {
        for cell in faint_clues(&solution, evidence).filter(|&cell| likeliest.clues[cell] == BLANK) {
            puzzle.clues[cell] = solution[cell];
            doubts.insert(cell);
        }
    }

    let mut entries = vec![BLANK; puzzle.clues.len()];
    for cell in evidence.iter().filter(|cell| puzzle.clues[cell.sighting.cell] == BLANK) {
        let (entry, is_doubtful) = cell.entry();
        entries[cell.sighting.cell] = entry;
        if is_doubtful {
            doubts.insert(cell.sighting.cell);
        }
    }
    Reading { doubts: doubts | clashing(&puzzle), puzzle, entries, verdict }
}

/// A faint mark that looks like just the digit that belongs there is nine times likelier a clue than one that looks
/// like any digit. Only blanks can change so, and never a player's digit.
fn faint_clues(solution: &[u8], evidence: &[Evidence]) -> impl Iterator<Item = usize> {
    const DIGITS: f32 = 9.0;
    let is_clue = |cell: &&Evidence| cell.chance(solution[cell.sighting.cell]) * DIGITS > cell.chance(BLANK);
    evidence.iter().filter(|cell| cell.entry().0 == BLANK).filter(is_clue).map(|cell| cell.sighting.cell)
}

fn clashing(puzzle: &General) -> Cells {
    let mut cells = Cells::NONE;
    let Houses { rows, columns, regions } = &puzzle.houses;
    for house in rows.iter().chain(columns).chain(regions) {
        let has_twin =
            |cell: usize| house.iter().any(|&other| other != cell && puzzle.clues[other] == puzzle.clues[cell]);
        cells = cells | house.iter().copied().filter(|&cell| puzzle.clues[cell] != BLANK && has_twin(cell)).collect();
    }
    cells
}

fn changed(puzzle: &General, changes: &[Alternative]) -> General {
    let mut puzzle = puzzle.clone();
    for &Alternative { cell, change, .. } in changes {
        match change {
            Change::Clue(clue) => puzzle.clues[cell] = clue,
            Change::Sum(OtherSum { cage, sum, .. }) => puzzle.rules[cage].value = Some(sum),
        }
    }
    puzzle
}

/// Tries each small set of the alternatives, as the bits of a number, cheapest first.
fn changes_to_proper(judge: &Judge, likeliest: &General, alternatives: &[Alternative]) -> Option<Vec<Alternative>> {
    let members =
        |set: u32| alternatives.iter().enumerate().filter(move |(n, _)| set & (1 << n) != 0).map(|(_, one)| *one);
    let small = (0..1_u32 << alternatives.len()).filter(|set| set.count_ones() <= MOST_CHANGES);
    let costed = small.map(|set| (set, members(set).map(|change| change.cost).sum::<f32>()));
    let mut sets = Vec::from_iter(costed.filter(|&(_, cost)| cost < MOST_TOTAL_COST));

    let most_searches = if judge.is_classic() { sets.len() } else { MOST_SEARCHES };
    let tries = std::iter::from_fn(|| take_best(&mut sets, |&(_, cost)| -cost)).map(|(set, _)| {
        let changes = Vec::from_iter(members(set));
        (changed(likeliest, &changes), changes)
    });
    let is_sound = |(puzzle, _): &(General, _)| {
        Tally::of(puzzle).adds_up(puzzle.board) != Some(false) && clashing(puzzle).is_empty()
    };
    let is_proper = |(puzzle, _): &(General, _)| {
        let verdict = judge.verdict_on(puzzle);
        // A hard puzzle is not to be changed for an easier one.
        matches!(verdict, Verdict::Unique) || verdict == Verdict::Invalid && puzzle == likeliest
    };
    tries.filter(is_sound).take(most_searches).find(is_proper).map(|(_, changes)| changes)
}

#[cfg(test)]
mod tests {
    use ninefold_model::general::{Board, Rule};

    use super::*;
    use crate::look::Look;

    const PUZZLE: &str = "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79";
    const SURE: f32 = 1e-5;

    /// A cell that looks like these digits with these chances, where 0 is a blank.
    fn seen(cell: usize, looks: &[(usize, f32)], played: f32) -> Evidence {
        let mut chances = [SURE.ln(); MOST_DIGITS + 1];
        for &(digit, chance) in looks {
            chances[digit] = chance.ln();
        }
        Evidence { sighting: Sighting { cell, chances, handwritten: 0.0, look: Look::default() }, played }
    }

    fn plainly_seen() -> Vec<Evidence> {
        let plain =
            |(cell, symbol): (usize, char)| seen(cell, &[(symbol.to_digit(10).unwrap_or(0) as usize, 1.0)], SURE);
        PUZZLE.chars().enumerate().map(plain).collect()
    }

    fn read_with(odd: Evidence) -> Reading {
        let mut evidence = plainly_seen();
        evidence[odd.sighting.cell] = odd;
        settle(&Judge::new(&General::blank(Board::CLASSIC)), &[], &evidence)
    }

    #[test]
    fn an_unsure_clue_gives_way_to_a_proper_puzzle_and_is_a_doubt() {
        let Reading { puzzle, doubts, .. } = read_with(seen(0, &[(6, 0.99), (5, 0.01)], SURE));
        assert_eq!((puzzle.line(&puzzle.clues), doubts), (PUZZLE.to_owned(), Cells::from_iter([0])));
    }

    #[test]
    fn a_sure_clue_stays_though_the_puzzle_has_no_solution() {
        let reading = read_with(seen(8, &[(8, 1.0)], SURE));
        assert_eq!((reading.puzzle.clues[8], reading.verdict), (8, Verdict::None));
    }

    #[test]
    fn an_unsure_sum_gives_way_and_a_sure_one_stays() {
        let mut rules = General::blank(Board::CLASSIC);
        // The solution has a 4 and a 6 there.
        rules.rules.push(Rule::cage(vec![2, 3], 16));
        let read_at = |cost| {
            let reading = settle(&Judge::new(&rules), &[OtherSum { cage: 0, sum: 10, cost }], &plainly_seen());
            (reading.puzzle.rules[0].value, reading.verdict, reading.doubts.contains(2))
        };
        assert_eq!(read_at(4.0), (Some(10), Verdict::Unique, true));
        assert_eq!(read_at(7.0), (Some(16), Verdict::None, false));
    }

    #[test]
    fn a_players_digit_is_not_moved_towards_the_solution() {
        // The solution has a 4 there.
        let reading = read_with(seen(2, &[(9, 0.55), (4, 0.45)], 0.9));
        assert_eq!((reading.entries[2], reading.doubts), (9, Cells::from_iter([2])));
    }
}
