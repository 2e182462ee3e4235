//! A second look at a short text that gave one puzzle at most, or a samurai's five. Some forms show only in the whole
//! text, and a search for them in every line would slow the large files, which have none.

mod causes;
mod keyed;
mod rewrites;

use ninefold_model::{Phrase, Puzzle, general::General};

use crate::{
    Layout, Record,
    cages::{self, Find},
    containers::{Claims, Containers, without_solutions},
    field_names,
    formats::{jigsaw, solo},
    ledger::Pace,
    limit::MAX_PUZZLE_BYTES,
    numbers::small_number,
    overlapping::blocks,
    scanner::Scanner,
    stated,
};

/// The text since the last records were given out.
#[derive(Default)]
pub(crate) struct Review {
    text: Vec<u8>,
    first_line: usize,
    /// How many of its records were looked at, and how many of those were puzzles.
    counted: usize,
    puzzles: usize,
}

/// As against an error, or a table that only looks like a grid.
fn is_puzzle(record: &Record) -> bool {
    record.is_readable() && (record.layout == Layout::Line || !record.is_crowded())
}

fn is_drawn(record: &Record) -> bool {
    record.layout != Layout::Line || !record.is_readable()
}

impl Review {
    /// Takes a line, with the records so far. Says whether the text is still short, and may be one puzzle.
    #[cold]
    pub fn add(&mut self, line: &[u8], number: usize, records: &[Record]) -> bool {
        self.puzzles += records.iter().skip(self.counted).filter(|record| is_puzzle(record)).count();
        self.counted = records.len();
        let may_be_samurai = self.puzzles <= blocks::GRIDS && records.last().is_some_and(is_drawn);
        let goes_on = (self.puzzles <= 1 || may_be_samurai) && self.text.len() + line.len() <= MAX_PUZZLE_BYTES;
        if goes_on {
            self.first_line = if self.text.is_empty() { number } else { self.first_line };
            self.text.extend(line);
            self.text.push(b'\n');
        }
        goes_on
    }

    /// Better records than those that were `found`, if there are any.
    pub fn records(&self, found: &[Record], has_prose: bool) -> Option<Vec<Record>> {
        let puzzles = Vec::from_iter(found.iter().filter(|record| is_puzzle(record)));
        let is_plain = matches!(found, [Record { puzzle: Ok(Puzzle::Classic(..)), .. }]) && !has_prose;
        let is_one_line = || !self.text.trim_ascii().contains(&b'\n');
        if puzzles.len() == 1 && found.len() == 1 && (is_plain || is_one_line()) {
            return None;
        }
        let text = String::from_utf8_lossy(&self.text);
        let text = Text { text: text.trim_start_matches('\u{FEFF}'), first_line: self.first_line };
        if puzzles.len() == blocks::GRIDS {
            return blocks::read(text.text, text.first_line).map(|samurai| vec![samurai]);
        }
        if let Some(records) = text.overlapping(found) {
            return Some(records);
        }
        match puzzles.first().map(|record| &record.puzzle) {
            _ if puzzles.len() > 1 || found.iter().any(Record::is_overlapping) => None,
            None if found.is_empty() => text.killers(),
            None => text.killers().or_else(|| text.instead_of_errors(found)),
            Some(Ok(puzzle)) => text.killers().or_else(|| text.beside(&puzzle.general(), found)),
            Some(Err(_)) => None,
        }
    }

    /// Whole killers, in a text that has given no record and may yet go on.
    pub fn killers_so_far(&self) -> Option<Vec<Record>> {
        /// This is asked at every pause.
        const LONGEST: usize = 1 << 13;
        let text = str::from_utf8(&self.text).ok().filter(|text| text.len() < LONGEST)?;
        Text { text, first_line: self.first_line }.killers().filter(|records| records.iter().all(Record::is_readable))
    }
}

struct Text<'a> {
    text: &'a str,
    first_line: usize,
}

impl Text<'_> {
    fn killers(&self) -> Option<Vec<Record>> {
        self.with_the_rest(cages::find(self.text))
    }

    fn instead_of_errors(&self, found: &[Record]) -> Option<Vec<Record>> {
        let is_silent = found.iter().all(|record| record.is_remark);
        let alone = |record| vec![record];
        (solo::read_save(self.text).map(|game| alone(Record::from_format(self.first_line, game))))
            .or_else(|| self.with_the_rest(keyed::find(self.text)))
            .or_else(|| self.rewritten(is_silent))
            .or_else(|| causes::of_nothing(self.text, self.first_line, is_silent).map(alone))
    }

    fn beside(&self, puzzle: &General, found: &[Record]) -> Option<Vec<Record>> {
        let is_list = found.len() > 2;
        if !is_list && let Some(start) = causes::marks_beside(self.text, puzzle) {
            let line = self.first_line + self.text[..start].matches('\n').count();
            return Some(vec![Record::fault(line, phrase!("read.secondTable"))]);
        }
        if found.len() > 1 {
            // No error may go but that of a link.
            let unlinked = self.read(&rewrites::without_short_links(self.text));
            let is_mended = matches!(&unlinked[..], [only] if only.is_readable());
            return if is_mended {
                Some(unlinked)
            } else {
                self.rewritten(false).filter(|new| new.len() == found.len())
            };
        }
        let mut claims = Claims::default();
        let words =
            Vec::from_iter(self.text.split([' ', '\t', '\n', ':', '=', ',', ';']).filter(|word| !word.is_empty()));
        claims.box_side = words.windows(2).find_map(|pair| field_names::box_side(pair[0], small_number(pair[1])?));
        // Two bare numbers above it may give tall boxes, or wide ones with the width first.
        if let [Some(first), Some(second)] = Vec::from_iter(words.iter().take(2).map(|word| small_number(word)))[..]
            && first > second
            && second > 1
            && first * second == puzzle.board.width
            && self.text.lines().next().is_some_and(|line| line.trim().len() <= "12 2".len())
        {
            claims.unread.push(words[..2].join(" "));
        }
        if claims.box_side.is_some() || !claims.unread.is_empty() {
            return Some(claims.apply(found.to_vec()));
        }
        // No proper puzzle lacks two digits, so the empty cells around this one are the sheet's.
        let is_smaller = |inner: &Puzzle| inner.board().width + 2 <= puzzle.board.width;
        let cropped = self.read(&Some(rewrites::cropped(self.text)).filter(|cropped| cropped != self.text)?);
        matches!(&cropped[..], [Record { puzzle: Ok(inner), .. }] if is_smaller(inner)).then_some(cropped)
    }

    /// A rewritten text's errors count only where the text itself had none to tell.
    fn rewritten(&self, is_silent: bool) -> Option<Vec<Record>> {
        let texts = rewrites::REWRITES.iter().map(|rewrite| rewrite(self.text)).filter(|text| text != self.text);
        let tells = |record: &Record| if is_silent { !record.is_remark } else { record.is_readable() };
        texts.map(|text| self.read(&text)).find(|records| records.iter().all(tells))
    }

    /// A layout whose first rows have nine cells gives only errors at first.
    fn overlapping(&self, found: &[Record]) -> Option<Vec<Record>> {
        found.iter().find(|record| !record.is_readable())?;
        let mut scanner = Scanner::new(Pace::Patient);
        scanner.overlapping.starts_anywhere = true;
        self.scan(self.text, &mut scanner);
        scanner.end_boards();
        scanner.overlapping.has_found.then(|| scanner.finish().close().0)
    }

    fn read(&self, text: &str) -> Vec<Record> {
        let mut scanner = Scanner::new(Pace::Patient);
        self.scan(text, &mut scanner);
        scanner.finish().close().0
    }

    fn scan(&self, text: &str, scanner: &mut Scanner) {
        let mut containers = Containers::default();
        for (line, number) in text.lines().zip(self.first_line..) {
            containers.line(line.as_bytes(), number, scanner);
        }
        containers.finish(scanner);
    }

    /// The rest of the text may hold the finds' clues, their regions and their solutions, or a rule that is not read.
    fn with_the_rest(&self, finds: Vec<Find>) -> Option<Vec<Record>> {
        finds.first()?;
        let mut rest = cages::without(self.text, &finds);
        // These name no further rule.
        for word in ["killer", "Killer", "KILLER", "cage", "Cage", "CAGE", "sums", "Sums"] {
            rest = rest.replace(word, "item");
        }
        // Nine spaces would be a row of blanks.
        let rest = Vec::from_iter(rest.lines().map(|line| if line.trim().is_empty() { "" } else { line })).join("\n");
        let (grids, mut faults): (Vec<_>, Vec<_>) = self.read(&rest).into_iter().partition(Record::is_readable);
        // The lines of a faulty find leave errors of their own.
        let are_sound = finds.iter().all(|find| find.puzzle.is_ok());
        faults.retain(|fault| are_sound && !fault.is_remark);
        if !grids.is_empty() && grids.len() != finds.len() {
            return Some(vec![Record::fault(grids[0].line, phrase!("read.secondTable"))]);
        }
        if finds.len() == 1 && !faults.is_empty() {
            return Some(faults);
        }
        let mut claims = Claims::default();
        if let Some(variant) = field_names::variant_in(&Vec::from_iter(rest.split_whitespace()).join(" ")) {
            claims.mention(variant);
        }
        let (mut grids, mut faults) = (grids.into_iter(), faults.into_iter().peekable());
        let (mut records, mut line, mut counted) = (Vec::new(), self.first_line, 0);
        for Find { spans, puzzle } in finds {
            let start = spans.iter().map(|span| span.start).min()?.max(counted);
            line += self.text[counted..start].matches('\n').count();
            counted = start;
            records.extend(std::iter::from_fn(|| faults.next_if(|fault| fault.line < line)));
            records.push(joined(line, puzzle, grids.next()));
        }
        records.extend(faults);
        Some(claims.apply(without_solutions(records)))
    }
}

fn joined(line: usize, found: Result<General, Phrase>, other: Option<Record>) -> Record {
    let (Ok(found), Some(other)) = (&found, other) else { return Record::from_format(line, found) };
    let alone = Record::from_format(line, Ok(found.clone()));
    match jigsaw::map_in(&other) {
        Some(labels) => alone.amended(|puzzle| jigsaw::apply(&labels, puzzle)),
        None if other.is_full() => stated::with_solution(alone, &other),
        None => other.amended(|puzzle| cages::apply(found, puzzle)),
    }
}
