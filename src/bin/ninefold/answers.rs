//! What each command prints for a batch of records.

use std::{
    io::{self, IsTerminal},
    ops::Range,
};

use ninefold_answer::{
    self as answer, Answer, EveryKind, Explained, Goal, Hinted, Scope,
    diagnose::general::{AnyDiagnosis, diagnose},
    generate::Request,
    teaching::{self, AnyStep, Play, Rated},
};
use ninefold_logic::Grade;
use ninefold_model::{Error, Phrase, Verdict, general::About};
use ninefold_text::{Format, Record};
use serde::Serialize;

use crate::{
    args::{Command, Solve},
    images::{self, record_of, scan, warn_of_doubts},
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
    let opened = records.iter().any(ninefold_import::has_work).then(|| EveryKind::open(records.to_vec()));
    let records = opened.as_deref().unwrap_or(records);
    let mut printer = Printer { report: Report::default(), json, source };
    printer.report.results.reserve(records.len() * 90);
    let goal = match command {
        // To rule out a second solution takes longer than to find the first, so only a person's puzzles get that.
        Command::Solve(_) if io::stderr().is_terminal() && records[0].index < MOST_NOTED => Goal::VERDICT,
        Command::Solve(_) => Goal::SOLUTION,
        Command::Count { limit, .. } => Goal::count(*limit),
        _ => Goal::VERDICT,
    };
    let is_in_kind = !json && matches!(command, Command::Solve(Solve { to: None, .. }));
    let mut print = |answer: &Answer| {
        if is_in_kind && answer.record.follows_gap {
            printer.report.results.push('\n');
        }
        printer.searched(command, answer);
    };
    match command {
        Command::Solve(Solve { strategy: Some(strategy), budget, .. }) => {
            records.iter().for_each(|record| print(&answer::by_strategy(*strategy, record, *budget).settled()))
        }
        Command::Solve(_) => answer::answer::<EveryKind>(records, goal).for_each(|answer| print(&answer.settled())),
        Command::Check(_) | Command::Count { .. } => {
            answer::answer::<EveryKind>(records, goal).for_each(|answer| print(&answer))
        }
        _ => records.iter().for_each(|record| printer.other(command, record)),
    }
    printer.report
}

/// `scan` prints what the image shows. Any other command takes its clues as it would a text's.
pub fn answer_image(command: &Command, json: bool, source: &str, file: &[u8]) -> Report {
    let scanned = scan(file);
    let mut report = if let Command::Scan(_) = command {
        let mut printer = Printer { report: Report::default(), json, source };
        match &scanned {
            Ok(scan) => {
                printer.print(|| scan, None, |out, _| images::write(scan, out));
                for warning in scan.warnings.iter().filter(|_| !json) {
                    printer.report.complain(Status::Fine, source, format_args!("warning: {warning}"));
                }
            }
            Err(error) => printer.print_as_text(&Err(error.clone())),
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
            Ok(generated) => printer.print(|| &generated, None, |out, _| *out += &generated.puzzle),
            Err(error) => printer.print_as_text(&Err(error)),
        }
    }
    printer.report.advance = printer.report.puzzles;
    printer.report
}

impl Printer<'_> {
    fn searched(&mut self, command: &Command, answer: &Answer) {
        let error = answer.error.as_ref();
        match command {
            Command::Solve(Solve { to, .. }) => {
                self.print(
                    || answer.solved(),
                    error,
                    |out, stand_in| match stand_in {
                        Some(stand_in) => out.push_str(stand_in),
                        None => answer.write_solution(*to, out),
                    },
                );
                if answer.count > 1 && answer.record.index < MOST_NOTED {
                    self.several(Status::Fine, answer);
                }
            }
            Command::Check(_) => {
                if answer.count > 1 {
                    self.several(Status::NoAnswer, answer);
                }
                self.print(|| answer.checked(), error, |out, _| answer.write_columns(out));
            }
            _ => {
                if answer.count == 0 {
                    self.report.raise(Status::NoAnswer);
                }
                self.print(
                    || answer.counted(),
                    error,
                    |out, stand_in| match stand_in {
                        Some(stand_in) => out.push_str(stand_in),
                        None => out
                            .extend([itoa::Buffer::new().format(answer.count), if answer.is_exact { "" } else { "+" }]),
                    },
                );
            }
        }
        self.warn(answer.record, &answer.warnings);
    }

    fn other(&mut self, command: &Command, record: &Record) {
        match command {
            Command::Convert { to, .. } => {
                let mut text = String::with_capacity(128);
                self.print_as_text(&answer::convert::<EveryKind>(record, *to, &mut text).map(|()| text));
            }
            Command::Diagnose { limit, .. } => self.diagnose(&diagnose(record, *limit)),
            Command::Hint(_) => self.hint(&teaching::hint(record, Play::default())),
            Command::Explain(_) => self.explain(&teaching::explain(record)),
            Command::Rate(_) => self.rate(&teaching::rate(record)),
            Command::Canonical(_) => self.print_as_text(&answer::canonical(record).map(|form| form.to_string())),
            Command::Draw(_) => self.print_as_text(&answer::draw(record)),
            _ => unreachable!("it answers no batches of records, or searches them together"),
        }
        let has_fog = record.puzzle.as_ref().is_ok_and(|puzzle| puzzle.about().is_some_and(About::has_fog));
        if has_fog && matches!(command, Command::Draw(_)) {
            self.warn(record, &[answer::fog_warning()]);
        }
        // These keep all that there is to warn of.
        if !command.format().is_some_and(Format::holds_rules) {
            self.warn(record, &answer::warnings(record));
        }
    }

    fn warn(&mut self, record: &Record, warnings: &[Phrase]) {
        self.report.warn_of_unapplied_rules(self.source, record.line, warnings);
    }

    fn several(&mut self, status: Status, Answer { record, warnings, .. }: &Answer) {
        let caveat = if warnings.is_empty() { "" } else { " under the rules that were applied" };
        let outcome = if status == Status::Fine { "; this is one of them" } else { "" };
        self.report.complain(
            status,
            self.source,
            format_args!("line {}: several solutions{caveat}{outcome}", record.line),
        );
    }

    /// Prints one puzzle's answer: `object` as JSON, or else what `plain` writes or the stand-in for `error`.
    fn print<Object: Serialize>(
        &mut self,
        object: impl FnOnce() -> Object,
        error: Option<&Error>,
        plain: impl FnOnce(&mut String, Option<&str>),
    ) {
        let stand_in = error.map(|error| self.report.fail(self.source, error));
        if self.json {
            self.report.json(&object());
        } else {
            plain(&mut self.report.results, stand_in);
        }
        self.report.results.push('\n');
        self.report.puzzles += 1;
    }

    /// For an answer that is nothing but a text, in JSON too.
    fn print_as_text(&mut self, text: &Result<String, Error>) {
        #[derive(Serialize)]
        #[serde(rename_all = "lowercase")]
        enum Object<'a> {
            Text(&'a str),
            Error(&'a Error),
        }
        let object = || text.as_ref().map_or_else(Object::Error, |text| Object::Text(text));
        self.print(object, text.as_ref().err(), |out, stand_in| out.extend(text.as_deref().ok().or(stand_in)));
    }

    fn diagnose(&mut self, diagnosis: &AnyDiagnosis) {
        if diagnosis.verdict() == Verdict::None {
            self.report.raise(Status::NoAnswer);
        }
        self.print(|| diagnosis, diagnosis.error(), |out, _| out.push_str(&diagnosis.to_string()));
    }

    fn hint(&mut self, hinted: &Hinted<AnyStep>) {
        self.print(
            || hinted,
            hinted.step.as_ref().err(),
            |out, stand_in| {
                out.extend(hinted.step.iter().map(in_words));
                out.extend(stand_in);
            },
        );
    }

    /// An empty line ends each puzzle's steps.
    fn explain(&mut self, explained: &Explained<AnyStep>) {
        self.print(
            || explained,
            explained.error.as_ref(),
            |out, stand_in| {
                out.extend((1..).zip(&explained.steps).map(|(number, step)| format!("{number}. {}\n", in_words(step))));
                out.extend(stand_in.map(|stand_in| format!("{stand_in}\n")));
            },
        );
    }

    fn rate(&mut self, rated: &Rated) {
        self.print(
            || rated,
            rated.grade.as_ref().err(),
            |out, stand_in| {
                let columns =
                    |Grade { rating, level, technique, .. }: &Grade| format!("{rating}\t{level}\t{technique}");
                out.push_str(&rated.puzzle);
                out.push('\t');
                out.extend(rated.grade.iter().map(columns));
                out.extend(stand_in);
            },
        );
    }
}

fn in_words(step: &AnyStep) -> String {
    format!("{}: {}", step.technique(), step.phrase())
}
