//! What fields say about the rules of the puzzle beside them.

use ninefold_model::{
    Phrase,
    general::{General, Kind},
};

use crate::{
    Record, cages,
    field_names::{BoxSide, are_applied, excerpt},
    formats::jigsaw,
};

/// Each puzzle of a list gets a copy.
const LONGEST_PROSE: usize = 2000;
/// Each puzzle of a list is checked against them all.
const MOST_NAMED: usize = 16;

/// A rule that a field names.
struct Named {
    /// The words that name it. With none, no puzzle has it.
    words: String,
    /// What takes the place of a puzzle without it. With none, that puzzle gets a warning.
    fault: Option<Record>,
}

#[derive(Default)]
pub(crate) struct Claims {
    pub killer: Option<Result<General, Phrase>>,
    pub regions: Option<Vec<Option<u8>>>,
    pub box_side: Option<BoxSide>,
    pub prose: Vec<String>,
    /// Fields that may be a rule, and cannot be read as one.
    pub unread: Vec<String>,
    named: Vec<Named>,
}

impl Claims {
    pub fn require(&mut self, words: String, fault: Record) {
        self.name(Named { words, fault: Some(fault) });
    }

    /// For words that may only be a title.
    pub fn mention(&mut self, words: String) {
        self.name(Named { words, fault: None });
    }

    fn name(&mut self, mut rule: Named) {
        // Past the limit, only one more is kept, and no puzzle meets it.
        if self.named.len() >= MOST_NAMED {
            rule.words.clear();
        }
        let is_known = |other: &Named| other.words == rule.words && other.fault.is_some() >= rule.fault.is_some();
        if !self.named.iter().any(is_known) {
            self.named.push(rule);
        }
    }

    /// Takes those of a value that has no puzzle of its own.
    pub fn extend(&mut self, inner: Self) {
        self.killer = self.killer.take().or(inner.killer);
        self.regions = self.regions.take().or(inner.regions);
        self.box_side = self.box_side.or(inner.box_side);
        self.prose.extend(inner.prose);
        self.unread.extend(inner.unread);
        inner.named.into_iter().for_each(|rule| self.name(rule));
    }

    /// Only what is named as a rule, of an entry in a list.
    pub fn extend_by_rules(&mut self, inner: Self) {
        inner.named.into_iter().filter(|rule| rule.fault.is_some()).for_each(|rule| self.name(rule));
    }

    pub fn apply(&self, records: Vec<Record>) -> Vec<Record> {
        let has_shapes = self.killer.is_some() || self.regions.is_some() || self.box_side.is_some();
        if !has_shapes && self.prose.is_empty() && self.unread.is_empty() && self.named.is_empty() {
            return records;
        }
        let prose: String = self.prose.join(" ").chars().take(LONGEST_PROSE).collect();
        records.into_iter().map(|record| self.apply_to(record, &prose)).collect()
    }

    fn apply_to(&self, record: Record, prose: &str) -> Record {
        let mut unmet = None;
        let record = record.amended(|puzzle| {
            // Such rules came in a format that has room for all, so other words for them are only a warning.
            let is_whole = puzzle.rules.iter().any(|rule| rule.kind != Kind::Cage);
            self.shape(puzzle)?;
            puzzle.about.prose.push_str(prose);
            self.unread.iter().for_each(|words| warn(puzzle, words));
            for rule in &self.named {
                if are_applied(&rule.words, puzzle) {
                    continue;
                }
                let is_only_warned_of = rule.fault.is_none() || is_whole && !rule.words.is_empty();
                if is_only_warned_of {
                    warn(puzzle, &rule.words);
                } else {
                    unmet = unmet.or(rule.fault.as_ref());
                }
            }
            Ok(())
        });
        // A rule that is not read may be why the grid was not.
        let is_unread = !record.is_readable() && self.killer.is_none();
        let first = self.named.iter().find_map(|rule| rule.fault.as_ref()).filter(|_| is_unread);
        unmet.or(first).cloned().unwrap_or(record)
    }

    fn shape(&self, puzzle: &mut General) -> Result<(), Phrase> {
        let size = puzzle.board.digits;
        let height = self.box_side.map(|side| match side {
            BoxSide::Height(height) => height,
            BoxSide::Width(width) => size / width.max(1),
        });
        if let Some(height) = height.filter(|&height| (2..size).contains(&height) && size.is_multiple_of(height))
            && !puzzle.is_jigsaw()
        {
            puzzle.houses.regions = puzzle.board.boxes(height);
        }
        if let Some(labels) = &self.regions {
            jigsaw::apply(labels, puzzle)?;
        }
        match self.killer.as_ref().filter(|_| puzzle.rules.is_empty()) {
            Some(killer) => cages::apply(killer.as_ref().map_err(Phrase::clone)?, puzzle),
            None => Ok(()),
        }
    }
}

fn warn(puzzle: &mut General, words: &str) {
    if puzzle.about.prose.is_empty() && puzzle.about.unread.is_empty() {
        puzzle.about.unread.push(excerpt(words));
    }
}
