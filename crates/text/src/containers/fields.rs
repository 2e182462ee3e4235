//! Picks the puzzle from among fields that also hold its solution, a mask or the game so far.

use crate::{
    Record,
    field_names::Role,
    ledger::completes,
    links, stated,
    symbols::{count, is_cell},
};

/// What one field held.
pub(super) struct Field {
    pub role: Role,
    pub records: Vec<Record>,
    /// Beside a puzzle, its faults are no records.
    pub is_label: bool,
}

/// Whether a text is a serial number, a title or a link, unless it turns out to be a puzzle.
pub(super) fn is_label(text: &str) -> bool {
    const MOST_CELLS: usize = 48;
    let is_link = text.contains("://") && !text.contains(char::is_whitespace) && !links::holds_data(text);
    is_link || count(text.as_bytes(), is_cell) <= MOST_CELLS
}

/// `masks` has the cells of each field that is named as one, as flags. Also gives the solution that is stated.
pub(super) fn puzzles(mut fields: Vec<Field>, masks: &[Vec<bool>]) -> (Vec<Record>, Option<Record>) {
    let is_readable = |field: &Field| field.records.iter().any(Record::is_readable);
    let has_puzzle = fields.iter().any(|field| field.role <= Role::Unnamed && is_readable(field));
    let is_aside = |field: &Field| has_puzzle && field.is_label && !is_readable(field);
    fields.retain(|field| !field.records.is_empty() && !is_aside(field));
    // A serial number may pass for a small grid.
    let named =
        fields.iter().find(|field| field.role < Role::Unnamed).map_or(0, |field| field.records[0].clues().len());
    let is_serial = |field: &Field| {
        field.is_label && field.role == Role::Unnamed && (1..named).contains(&field.records[0].clues().len())
    };
    fields.retain(|field| !is_serial(field));
    let Some(best) = fields.iter().map(|field| field.role).min() else { return (Vec::new(), None) };
    let solution = fields.iter().find(|field| field.role == Role::Solution).map(|field| field.records[0].clone());
    let are_single = fields.iter().all(|field| field.records.len() == 1);
    let is_kept = |field: &Field| field.role == best || best < Role::Unnamed && field.role == Role::Unnamed;
    let mut records: Vec<Record> = fields.into_iter().filter(is_kept).flat_map(|field| field.records).collect();
    if are_single && records.len() == 2 {
        keep_fuller(&mut records);
    }
    if let [record] = &mut records[..]
        && let Some(mask) = masks.iter().find(|mask| mask.len() == record.clues().len())
    {
        *record = masked(record.clone(), mask);
    }
    (without_solutions(records), solution)
}

/// A board and a link that holds the same are one puzzle, and the link may have its rules too.
fn keep_fuller(two: &mut Vec<Record>) {
    let is_foreign = |at: usize| two[at].foreign.is_some();
    let is_same = is_foreign(0) != is_foreign(1) || two[0].puzzle.is_ok() && two[0].clues() == two[1].clues();
    let weight = |record: &Record| record.puzzle.as_ref().map_or(0, |puzzle| 1 + puzzle.general().kinds().len());
    let second_wins = is_foreign(1) || !is_foreign(0) && weight(&two[1]) > weight(&two[0]);
    if is_same {
        two.remove(if second_wins { 0 } else { 1 });
    }
}

pub(super) fn with_solution(mut records: Vec<Record>, solution: Option<Record>) -> Vec<Record> {
    if let (1, Some(solution)) = (records.len(), solution) {
        records = Vec::from_iter(records.pop().map(|record| stated::with_solution(record, &solution)));
    }
    records
}

/// A blank is no clue, so the blanks tell which way round a mask is.
fn masked(record: Record, mask: &[bool]) -> Record {
    let clues = record.clues();
    let at_blanks: Vec<bool> = mask.iter().zip(&clues).filter(|&(_, &clue)| clue == 0).map(|(&flag, _)| flag).collect();
    match at_blanks.first() {
        Some(&open) if !at_blanks.contains(&!open) => record.amended(|puzzle| {
            puzzle.clues.iter_mut().zip(mask).filter(|&(_, &flag)| flag == open).for_each(|(clue, _)| *clue = 0);
            Ok(())
        }),
        _ => Record::fault(record.line, phrase!("read.mask")),
    }
}

/// Drops each full grid that completes the puzzle before or after it.
pub(crate) fn without_solutions(records: Vec<Record>) -> Vec<Record> {
    let is_solution = |at: usize| {
        let neighbours = [at.checked_sub(1), Some(at + 1)].into_iter().filter_map(|other| records.get(other?));
        records[at].is_full() && neighbours.into_iter().any(|other| completes(&records[at].clues(), &other.clues(), 0))
    };
    let solutions: Vec<bool> = (0..records.len()).map(is_solution).collect();
    records.into_iter().zip(solutions).filter(|(_, is_solution)| !is_solution).map(|(record, _)| record).collect()
}

/// A text of nothing but noughts and ones, or `true` and `false`, as flags.
pub(super) fn flags(text: &str) -> Option<Vec<bool>> {
    const LONGEST: usize = 1 << 14;
    if text.len() >= LONGEST {
        return None;
    }
    let digits =
        text.replace("true", "1").replace("false", "0").replace(|c: char| c.is_whitespace() || "[],\"".contains(c), "");
    digits.bytes().map(|byte| matches!(byte, b'0' | b'1').then_some(byte == b'1')).collect()
}
