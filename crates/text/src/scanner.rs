//! Reads the text outside containers, and that inside their strings. Each line goes to the first stage that knows it.

use ninefold_model::grid::Grid;

use crate::{
    ForeignForm, Layout, Record, field_names, formats,
    grids::{Grids, Label},
    ledger::{Fault, Ledger, Pace},
    links,
    lists::Lists,
    overlapping::{Outcome, Overlapping},
    symbols,
};

pub(crate) struct Scanner {
    pub overlapping: Overlapping,
    lists: Lists,
    grids: Grids,
}

/// The records in a part of a text that starts on this line. There may be none.
pub(crate) fn read_part(text: &str, first_line: usize) -> Vec<Record> {
    read_string(text, first_line, false)
}

/// The same for a string, in which a long word may be a token or a hash.
pub(crate) fn read_string(text: &str, first_line: usize, allows_hashes: bool) -> Vec<Record> {
    if let Some(clues) = text.as_bytes().try_into().ok().and_then(Grid::from_ascii) {
        return vec![Record::classic(first_line, Layout::Line, Ok(clues.into()))];
    }
    let mut scanner = Scanner::new(Pace::Patient);
    scanner.ledger().allows_hashes = allows_hashes;
    scanner.lines(text, first_line);
    scanner.finish().close_part()
}

impl Scanner {
    pub fn new(pace: Pace) -> Self {
        Self { overlapping: Overlapping::default(), lists: Lists::default(), grids: Grids::new(pace) }
    }

    #[inline]
    pub fn ledger(&mut self) -> &mut Ledger {
        &mut self.grids.finds.ledger
    }

    /// Plain lines and a judge's rows are nearly all of any large file, and need none of the stages.
    #[inline]
    pub fn takes_quickly(&mut self, line: &[u8], number: usize) -> bool {
        self.overlapping.is_idle() && self.lists.is_idle() && self.grids.takes_quickly(line, number)
    }

    pub fn lines(&mut self, text: &str, first_line: usize) {
        for (line, number) in text.lines().zip(first_line..) {
            if !self.takes_quickly(line.as_bytes(), number) {
                self.line(line, number);
            }
        }
    }

    pub fn line(&mut self, line: &str, number: usize) {
        let mut is_held = self.overlapping.hold(line, number, self.grids.open_width());
        if !is_held && !self.overlapping.is_idle() {
            self.end_boards();
            is_held = self.overlapping.hold(line, number, self.grids.open_width());
        }
        if is_held {
            let is_waited_for = !self.ledger().is_patient();
            self.take_boards(false, is_waited_for);
        } else {
            self.hand_on(line, number);
        }
    }

    fn take_boards(&mut self, is_over: bool, is_waited_for: bool) {
        for outcome in self.overlapping.decide(is_over, is_waited_for) {
            match outcome {
                Outcome::Board(record) => self.whole(record),
                Outcome::Line(number, line) => self.hand_on(&line, number),
            }
        }
    }

    pub fn end_boards(&mut self) {
        self.take_boards(true, false);
    }

    /// For a line that is no row of overlapping grids.
    fn hand_on(&mut self, line: &str, number: usize) {
        self.ledger().see(line, number);
        let is_comment = symbols::is_comment(line);
        if !is_comment && self.notation(line.trim(), number) {
            return;
        }
        if is_comment {
            self.grids.finds.captions.above(line.replace([',', ';', '|', '\t'], " ").as_bytes());
        }
        let text = symbols::normalise(line);
        if text.trim_ascii().eq_ignore_ascii_case(b"[state]") {
            self.grids.end();
            self.grids.finds.label = Some(Label::Progress);
        } else if !is_comment || !self.lists.is_idle() {
            self.lists.push(&text, number, &mut self.grids);
        }
        if let Some(cause) = field_names::rule_in_code(line).filter(|_| !is_comment) {
            self.grids.end();
            self.grids.finds.rule(Record::fault(number, cause));
        }
    }

    /// Says whether the line is a link or in some program's notation.
    fn notation(&mut self, line: &str, number: usize) -> bool {
        if links::holds_only_an_id(line) {
            self.end_grids();
            self.ledger().suspect(number, Fault::IdLink(links::how_to_follow(line)));
            return true;
        }
        let records = formats::read_line(line, number).map_or_else(|| links::read_line(line, number), |one| vec![one]);
        let is_known = !records.is_empty();
        records.into_iter().for_each(|record| self.whole(record));
        is_known
    }

    /// Takes a record that a parser has found.
    pub fn found(&mut self, record: Record) {
        self.end_boards();
        self.whole(record);
    }

    fn whole(&mut self, record: Record) {
        self.end_grids();
        self.grids.finds.whole(record);
    }

    pub fn document(&mut self, records: Vec<Record>) {
        self.end_boards();
        self.end_grids();
        self.grids.finds.document(records);
    }

    /// Takes a text of Interactive Sudoku Solver. Unless it has clues of its own, those above it are its first section.
    pub fn constraints(&mut self, text: &str, line: usize) {
        self.end_boards();
        self.end_grids();
        let above = if text.contains(".~") { None } else { self.ledger().take_back_readable() };
        let mut whole = String::new();
        if let Some(Ok(puzzle)) = above.as_ref().map(Record::puzzle) {
            whole = formats::fpuzzles::write(&puzzle.general()) + "\n";
        }
        self.found(Record::foreign(above.map_or(line, |above| above.line), ForeignForm::Iss.of(&(whole + text))));
    }

    pub fn pause(&mut self) {
        self.take_boards(false, true);
        self.grids.pause();
    }

    fn end_grids(&mut self) {
        self.lists.finish(&mut self.grids);
        self.grids.end();
    }

    pub fn finish(mut self) -> Ledger {
        self.end_boards();
        self.end_grids();
        self.grids.finds.settle_lone_number();
        self.grids.finds.settle_title();
        self.grids.finds.ledger
    }
}
