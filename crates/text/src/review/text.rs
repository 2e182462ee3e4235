//! The ways to read a short text as a whole.

use ninefold_model::{Phrase, Puzzle, general::General};

use super::{causes, keyed, rewrites};
use crate::{
    Record,
    cages::{self, Find},
    containers::{Claims, Containers, without_solutions},
    field_names,
    formats::{jigsaw, solo},
    ledger::Pace,
    numbers::small_number,
    scanner::Scanner,
    stated,
};

pub(super) struct Text<'a> {
    pub text: &'a str,
    pub first_line: usize,
}

impl Text<'_> {
    pub fn killers(&self) -> Option<Vec<Record>> {
        self.with_the_rest(cages::find(self.text))
    }

    pub fn instead_of_errors(&self, found: &[Record]) -> Option<Vec<Record>> {
        let is_silent = found.iter().all(|record| record.is_remark);
        let alone = |record| vec![record];
        (solo::read_save(self.text).map(|game| alone(Record::from_format(self.first_line, game))))
            .or_else(|| self.with_the_rest(keyed::find(self.text)))
            .or_else(|| self.rewritten(is_silent))
            .or_else(|| causes::of_nothing(self.text, self.first_line, is_silent).map(alone))
    }

    pub fn beside(&self, puzzle: &General, found: &[Record]) -> Option<Vec<Record>> {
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
        let claims = self.claims_about_boxes(puzzle.board.width);
        if claims.box_side.is_some() || !claims.unread.is_empty() {
            return Some(claims.apply(found.to_vec()));
        }
        // No proper puzzle lacks two digits, so the empty cells around this one are the sheet's.
        let is_smaller = |inner: &Puzzle| inner.board().width + 2 <= puzzle.board.width;
        let cropped = rewrites::cropped(self.text);
        if cropped == self.text {
            return None;
        }
        let records = self.read(&cropped);
        matches!(&records[..], [Record { puzzle: Ok(inner), .. }] if is_smaller(inner)).then_some(records)
    }

    fn claims_about_boxes(&self, side: usize) -> Claims {
        let mut claims = Claims::default();
        let words =
            Vec::from_iter(self.text.split([' ', '\t', '\n', ':', '=', ',', ';']).filter(|word| !word.is_empty()));
        claims.box_side = words.windows(2).find_map(|pair| field_names::box_side(pair[0], small_number(pair[1])?));
        // Two bare numbers above it may give tall boxes, or wide ones with the width first.
        if let [Some(first), Some(second)] = Vec::from_iter(words.iter().take(2).map(|word| small_number(word)))[..]
            && first > second
            && second > 1
            && first * second == side
            && self.text.lines().next().is_some_and(|line| line.trim().len() <= "12 2".len())
        {
            claims.unread.push(words[..2].join(" "));
        }
        claims
    }

    /// A rewritten text's errors count only where the text itself had none to tell.
    fn rewritten(&self, is_silent: bool) -> Option<Vec<Record>> {
        let texts = rewrites::REWRITES.iter().map(|rewrite| rewrite(self.text)).filter(|text| text != self.text);
        let tells = |record: &Record| if is_silent { !record.is_remark } else { record.is_readable() };
        texts.map(|text| self.read(&text)).find(|records| records.iter().all(tells))
    }

    /// A layout whose first rows have nine cells gives only errors at first.
    pub fn overlapping(&self, found: &[Record]) -> Option<Vec<Record>> {
        if found.iter().all(Record::is_readable) {
            return None;
        }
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
        if finds.is_empty() {
            return None;
        }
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
