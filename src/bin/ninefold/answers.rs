//! What each command prints for a batch of records.

use std::{
    io::{self, IsTerminal},
    ops::Range,
};

use ninefold::{
    Error, Verdict,
    batch::{self, Checked, Counted, Explained, Hinted, Rated},
    diagnose::Diagnosis,
    generate::Request,
    grid::Grid,
    logic::{Grade, Progress, Step},
    text::{Format, Layout, Record},
    variants,
};
use serde::Serialize;
use serde_json::json;

use crate::{
    args::{Command, Solve},
    images::{record_of, scan, warn_of_doubts},
    output::{Report, Status},
};

/// `solve` tells a terminal which of a file's first puzzles have several solutions.
const MOST_NOTED: usize = 10_000;

struct Printer<'a> {
    report: Report,
    json: bool,
    source: &'a str,
}

pub fn answer(command: &Command, json: bool, source: &str, records: &[Record]) -> Report {
    let mut printer = Printer { report: Report::default(), json, source };
    printer.report.results.reserve(records.len() * 90);
    for alike in records.chunk_by(|one, next| variants::applies_to(one) == variants::applies_to(next)) {
        if variants::applies_to(&alike[0]) {
            alike.iter().for_each(|record| printer.variant(command, record));
        } else {
            printer.classic(command, alike);
        }
    }
    printer.report
}

/// `scan` prints what the image shows. Any other command takes its clues as it would a text's.
pub fn answer_image(command: &Command, json: bool, source: &str, file: &[u8]) -> Report {
    let scanned = scan(file);
    let mut report = if let Command::Scan(_) = command {
        let mut printer = Printer { report: Report::default(), json, source };
        match &scanned {
            Ok(scan) => printer.print_grid(scan, Ok(&scan.puzzle), Layout::Line),
            Err(error) => printer.print_grid(&json!({ "error": error }), Err(error), Layout::Line),
        }
        printer.report
    } else {
        answer(command, json, source, &[record_of(&scanned)])
    };
    // JSON from `scan` has the doubts and the verdict in it. Nothing else would show them.
    let is_told = json && matches!(command, Command::Scan(_));
    if !is_told {
        warn_of_doubts(&mut report, source, &scanned);
    }
    report.advance = file.len() as u64;
    report
}

pub fn generate(request: &Request, places: Range<u64>, to: Option<Format>, json: bool) -> Report {
    let mut printer = Printer { report: Report::default(), json, source: "generate" };
    for result in request.generate_text(places, to) {
        match result {
            Ok(generated) => printer.print(&generated, None, |out, _| *out += &generated.puzzle),
            Err(error) => printer.print_as_text(&Err(error)),
        }
    }
    printer.report.advance = printer.report.puzzles;
    printer.report
}

impl Printer<'_> {
    fn classic(&mut self, command: &Command, records: &[Record]) {
        match command {
            Command::Solve(solve) => self.solve(solve, records),
            Command::Check(_) => {
                batch::check(records).iter().zip(records).for_each(|(checked, record)| self.check(checked, record))
            }
            Command::Count { limit, .. } => {
                batch::count(records, *limit).iter().for_each(|counted| self.count(counted))
            }
            Command::Convert { to, .. } => records.iter().for_each(|record| self.convert(record, *to)),
            Command::Diagnose { limit, .. } => {
                records.iter().for_each(|record| self.diagnose(&batch::diagnose(record, *limit)))
            }
            Command::Hint(_) => records.iter().for_each(|record| self.hint(&batch::hint(record, &Progress::NONE))),
            Command::Explain(_) => records.iter().for_each(|record| self.explain(&batch::explain(record))),
            Command::Rate(_) => records.iter().for_each(|record| self.rate(&batch::rate(record))),
            Command::Canonical(_) => records
                .iter()
                .for_each(|record| self.print_as_text(&batch::canonical(record).map(|form| form.to_string()))),
            Command::Draw(_) => records.iter().for_each(|record| self.print_as_text(&variants::draw(record))),
            Command::Generate(_) | Command::Scan(_) | Command::Solutions { .. } | Command::Completions { .. } => {
                unreachable!("it answers no batches of records")
            }
        }
    }

    fn variant(&mut self, command: &Command, record: &Record) {
        let mut warnings = Vec::from_iter(record.warnings().iter().map(ToString::to_string));
        match command {
            Command::Solve(Solve { strategy: None, to, .. }) if !self.json => {
                let solved = variants::solve(record, *to);
                self.print_text(&(), &solved);
                if solved.is_ok() && io::stderr().is_terminal() && variants::count(record, 2).count > 1 {
                    self.several(Status::Fine, record);
                }
            }
            Command::Solve(Solve { strategy: None, .. }) | Command::Check(_) => {
                let checked = variants::check(record);
                if checked.verdict == Verdict::Multiple && matches!(command, Command::Check(_)) {
                    self.several(Status::NoAnswer, record);
                }
                self.print(&checked, checked.error.as_ref(), |out, _| checked.write_columns(out));
                warnings = checked.warnings;
            }
            Command::Count { limit, .. } => {
                let counted = variants::count(record, *limit);
                let mut object = json!(counted);
                object["warnings"] = json!(warnings);
                self.count_as(&object, &counted);
            }
            Command::Convert { to: Format::Fpuzzles, .. } => return self.convert(record, Format::Fpuzzles),
            _ => self.classic(command, std::slice::from_ref(record)),
        }
        self.report.warn_of_unapplied_rules(self.source, record.line, warnings);
    }

    fn several(&mut self, status: Status, record: &Record) {
        let caveat = if record.warnings().is_empty() { "" } else { " under the rules that were applied" };
        let outcome = if status == Status::Fine { "; this is one of them" } else { "" };
        self.report.complain(
            status,
            self.source,
            format_args!("line {}: several solutions{caveat}{outcome}", record.line),
        );
    }

    /// Prints one puzzle's answer: `object` as JSON, or else what `plain` writes or the stand-in for `error`.
    fn print(&mut self, object: &impl Serialize, error: Option<&Error>, plain: impl FnOnce(&mut String, Option<&str>)) {
        let stand_in = error.map(|error| self.report.fail(self.source, error));
        if self.json {
            self.report.json(object);
        } else {
            plain(&mut self.report.results, stand_in);
        }
        self.report.results.push('\n');
        self.report.puzzles += 1;
    }

    fn print_grid(&mut self, object: &impl Serialize, grid: Result<&Grid, &Error>, layout: Layout) {
        self.print(object, grid.err(), |out, stand_in| match grid {
            Ok(grid) => layout.write(grid, out),
            Err(_) => out.extend(stand_in),
        });
    }

    fn print_text(&mut self, object: &impl Serialize, text: &Result<String, Error>) {
        self.print(object, text.as_ref().err(), |out, stand_in| out.extend(text.as_deref().ok().or(stand_in)));
    }

    /// For an answer that is nothing but a text, in JSON too.
    fn print_as_text(&mut self, text: &Result<String, Error>) {
        #[derive(Serialize)]
        #[serde(rename_all = "lowercase")]
        enum Answer<'a> {
            Text(&'a str),
            Error(&'a Error),
        }
        self.print_text(&text.as_ref().map_or_else(Answer::Error, |text| Answer::Text(text)), text);
    }

    fn solve(&mut self, options: &Solve, records: &[Record]) {
        let answers = match options.strategy {
            Some(strategy) => {
                records.iter().map(|record| batch::solve_with(strategy, record, options.budget)).collect()
            }
            None => batch::solve(records),
        };
        for (record, solved) in records.iter().zip(&answers) {
            self.print_grid(solved, solved.solution.as_ref(), options.to.map_or(record.layout, Format::layout));
        }
        // To rule out a second solution takes longer than to find the first, so only a person's puzzles get that.
        if io::stderr().is_terminal() && records[0].index < MOST_NOTED {
            let checked = records.iter().zip(batch::count(records, 2)).filter(|(record, _)| record.index < MOST_NOTED);
            checked.filter(|(_, counted)| counted.count > 1).for_each(|(record, _)| self.several(Status::Fine, record));
        }
    }

    fn check(&mut self, checked: &Checked, record: &Record) {
        if checked.verdict == Verdict::Multiple {
            self.several(Status::NoAnswer, record);
        }
        self.print(checked, checked.error.as_ref(), |out, _| checked.write_columns(out));
    }

    fn count(&mut self, counted: &Counted) {
        self.count_as(counted, counted);
    }

    fn count_as(&mut self, object: &impl Serialize, counted: &Counted) {
        if counted.count == 0 {
            self.report.raise(Status::NoAnswer);
        }
        self.print(object, counted.error.as_ref(), |out, stand_in| match stand_in {
            Some(stand_in) => out.push_str(stand_in),
            None => out.extend([itoa::Buffer::new().format(counted.count), if counted.exact { "" } else { "+" }]),
        });
    }

    fn diagnose(&mut self, diagnosis: &Diagnosis) {
        if diagnosis.verdict == Verdict::None {
            self.report.raise(Status::NoAnswer);
        }
        self.print(diagnosis, diagnosis.error.as_ref(), |out, _| out.push_str(&diagnosis.to_string()));
    }

    fn hint(&mut self, hinted: &Hinted) {
        self.print(hinted, hinted.step.as_ref().err(), |out, stand_in| {
            out.extend(hinted.step.iter().map(in_words));
            out.extend(stand_in);
        });
    }

    /// An empty line ends each puzzle's steps.
    fn explain(&mut self, explained: &Explained) {
        self.print(explained, explained.error.as_ref(), |out, stand_in| {
            out.extend((1..).zip(&explained.steps).map(|(number, step)| format!("{number}. {}\n", in_words(step))));
            out.extend(stand_in.map(|stand_in| format!("{stand_in}\n")));
        });
    }

    fn rate(&mut self, rated: &Rated) {
        self.print(rated, rated.grade.as_ref().err(), |out, stand_in| {
            let columns = |Grade { rating, level, technique, .. }: &Grade| format!("{rating}\t{level}\t{technique}");
            out.extend(rated.puzzle.map(|puzzle| puzzle.to_string()));
            out.push('\t');
            out.extend(rated.grade.iter().map(columns));
            out.extend(stand_in);
        });
    }

    fn convert(&mut self, record: &Record, to: Format) {
        match &record.puzzle {
            Ok(puzzle) if to != Format::Fpuzzles && !self.json => self.print_grid(&(), Ok(&puzzle.clues), to.layout()),
            _ => self.print_as_text(&variants::convert(record, to)),
        }
    }
}

fn in_words(step: &Step) -> String {
    format!("{}: {}", step.technique, step.phrase)
}
