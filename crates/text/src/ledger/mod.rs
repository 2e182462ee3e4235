//! Turns what was found into numbered records, and accounts for the rest of the text.

mod characters;
mod counts;
mod gaps;
mod maps;
mod solutions;
mod suspects;

use std::mem;

use ninefold_model::{Error, ErrorCode};

use crate::{Layout, Record, formats::jigsaw, stated};
use characters::Characters;
use counts::Counts;
pub(crate) use gaps::Gaps;
use maps::Maps;
use solutions::{Sifted, Solutions};
pub(crate) use solutions::{Standing, completes};
pub(crate) use suspects::Fault;
use suspects::Suspects;

/// How long a record may wait for what follows it.
#[derive(Clone, Copy, Default, PartialEq)]
pub(crate) enum Pace {
    Eager,
    /// A drawn grid waits for the line under it.
    #[default]
    Usual,
    /// Every record waits for the next.
    Patient,
}

#[derive(Default)]
pub(crate) struct Ledger {
    pace: Pace,
    /// A long word is then a token or a hash, and no puzzle in letters.
    pub allows_hashes: bool,
    ready: Vec<Record>,
    total: usize,
    solutions: Solutions,
    counts: Counts,
    suspects: Suspects,
    gaps: Gaps,
    /// The error that takes the next puzzle's place.
    rule_ahead: Option<Record>,
    maps: Maps,
    characters: Characters,
    prose_lines: usize,
}

impl Ledger {
    pub fn new(pace: Pace) -> Self {
        Self { pace, ..Self::default() }
    }

    #[inline]
    pub fn is_eager(&self) -> bool {
        self.pace == Pace::Eager
    }

    pub fn is_patient(&self) -> bool {
        self.pace == Pace::Patient
    }

    pub fn is_empty(&self) -> bool {
        self.total == 0
    }

    pub fn total(&self) -> usize {
        self.total
    }

    /// Goes on after so many records.
    pub fn resume(&mut self, total: usize) {
        self.total = total;
    }

    pub fn ready(&self) -> &[Record] {
        &self.ready
    }

    pub fn has_prose(&self) -> bool {
        self.prose_lines > 0
    }

    pub fn is_counting(&self) -> bool {
        self.counts.is_open()
    }

    pub fn expect(&mut self, records: usize) {
        self.ready.reserve(records + 1);
    }

    pub fn gap(&mut self, line: usize) {
        self.gaps.add(line);
    }

    /// Notes the empty lines, and what kind of characters the file has.
    pub fn see(&mut self, line: &str, number: usize) {
        if line.trim().is_empty() {
            self.gap(number);
        }
        if self.total == 0 {
            self.characters.see(line);
        }
    }

    pub fn prose(&mut self) {
        self.prose_lines += 1;
    }

    /// A line that looks like a record, and holds no puzzle.
    pub fn suspect(&mut self, line: usize, fault: Fault) {
        let is_hash = self.allows_hashes && matches!(fault, Fault::Letters | Fault::LongWord);
        if !is_hash {
            self.suspects.add(line, fault).into_iter().for_each(|error| self.number(error));
        }
    }

    /// A number that says how many puzzles follow.
    pub fn count(&mut self, line: usize, promised: usize) {
        self.release_held();
        if let Some(fault) = self.counts.open(line, promised) {
            self.number(fault);
            self.counts.take_back();
        }
    }

    /// The text names a rule that is not applied, for the puzzle before it or else for the next.
    pub fn rule(&mut self, fault: Record, is_after_puzzle: bool) {
        if !is_after_puzzle {
            self.rule_ahead = Some(fault);
        } else if self.take_back().is_some() || !self.is_empty() {
            self.number(fault);
        }
    }

    #[inline]
    pub fn add(&mut self, record: Record, standing: Standing) {
        match jigsaw::map_in(&record) {
            Some(labels) => self.map(record, &labels),
            None if self.maps.is_waiting() => self.under_map(record, standing),
            None if self.solutions.passes(&record, standing, self.counts.is_open()) => self.enter(record),
            None => self.sift(record, standing),
        }
    }

    fn sift(&mut self, record: Record, standing: Standing) {
        let (earlier, record) = self.solutions.sift(record, standing, self.counts.is_open());
        if let Some(earlier) = earlier {
            self.enter(earlier);
        }
        match record {
            Sifted::Puzzle(record) => self.enter(record),
            Sifted::Solution(solution) => self.change_last(&mut |puzzle| stated::with_solution(puzzle, &solution)),
            Sifted::Held => {}
        }
    }

    /// Changes the last puzzle, unless that has been given out.
    pub fn change_last(&mut self, change: &mut dyn FnMut(Record) -> Record) {
        if let Some(record) = self.ready.pop_if(|last| self.pace == Pace::Patient && last.puzzle.is_ok()) {
            let Record { index, follows_gap, .. } = record;
            self.ready.push(Record { follows_gap, ..change(record) }.numbered(index));
        }
    }

    pub fn follows_grid_of(&self, cells: usize) -> bool {
        self.solutions.follows_puzzle_of(cells)
    }

    /// The last record, if it is a puzzle and has not been given out.
    pub fn take_back_readable(&mut self) -> Option<Record> {
        if self.ready.last()?.puzzle.is_ok() { self.take_back() } else { None }
    }

    fn take_back(&mut self) -> Option<Record> {
        let last = self.ready.pop_if(|_| self.pace == Pace::Patient)?;
        self.total -= 1;
        self.counts.take_back();
        Some(last)
    }

    #[inline]
    fn enter(&mut self, record: Record) {
        let is_listed = matches!(record.layout, Layout::Line | Layout::Json { .. });
        for error in self.suspects.settle_before(record.line, is_listed) {
            self.number(error);
        }
        match self.rule_ahead.take() {
            Some(fault) => self.number(fault),
            None => self.number(record),
        }
    }

    #[inline]
    fn number(&mut self, mut record: Record) {
        if self.characters.are_binary() {
            return;
        }
        record.index = self.total;
        record.follows_gap = self.total > 0 && self.gaps.is_above(record.line, record.layout);
        if let Err(error) = record.puzzle {
            record.puzzle = Err(error.in_puzzle(self.total));
        }
        self.total += 1;
        self.counts.add(&record);
        self.ready.push(record);
    }

    fn release_held(&mut self) {
        self.release_map();
        if let Some(held) = self.solutions.release() {
            self.enter(held);
        }
    }

    pub fn take_ready(&mut self) -> Vec<Record> {
        let held = self.ready.pop_if(|_| self.pace == Pace::Patient);
        mem::replace(&mut self.ready, Vec::from_iter(held))
    }

    pub fn take_all(&mut self) -> Vec<Record> {
        self.release_map();
        mem::take(&mut self.ready)
    }

    fn settle(&mut self) {
        self.release_held();
        self.suspects.settle().into_iter().for_each(|error| self.number(error));
        if let Some(fault) = self.counts.close() {
            self.number(fault);
        }
    }

    /// The records of a string in a container, where a number or a link alone is nothing amiss.
    pub fn close_part(mut self) -> Vec<Record> {
        self.release_held();
        if self.total == 0 {
            return self.suspects.strong_ones();
        }
        self.settle();
        self.ready
    }

    /// The last records, and how many lines were passed over as prose.
    pub fn close(mut self) -> (Vec<Record>, usize) {
        self.settle();
        if let Some(fault) = self.rule_ahead.take().filter(|_| self.total == 0) {
            self.number(fault);
        }
        if self.total == 0 {
            let cause = mem::take(&mut self.characters).cause_of_no_puzzle();
            self.number(Record::alone(Err(Error::new(ErrorCode::Parse, cause))).into_remark());
        }
        (self.ready, self.prose_lines + self.suspects.passed_over)
    }
}
