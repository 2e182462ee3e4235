//! Images as input.

use ninefold_model::{Error, Verdict};
use ninefold_photo::{Scan, decode::decode};
use ninefold_text::{Format, Record, write_puzzle};

use crate::output::{Report, Status};

pub fn scan(file: &[u8]) -> Result<Scan, Error> {
    decode(file)?.scan()
}

pub fn record_of(scanned: &Result<Scan, Error>) -> Record {
    Record::alone(scanned.clone().map(|scan| scan.read))
}

/// On one line if that loses nothing, and otherwise as f-puzzles JSON.
pub fn write(scan: &Scan, out: &mut String) {
    if !scan.warnings.is_empty() || write_puzzle(&scan.read, Format::Line, out).is_err() {
        *out += &scan.puzzle;
    }
}

pub fn warn_of_doubts(report: &mut Report, source: &str, scanned: &Result<Scan, Error>) {
    let Ok(scan) = scanned else { return };
    let doubts = Vec::from_iter(scan.doubts.iter().map(|&cell| scan.read.board().name(cell).to_string()));
    let doubts = (!doubts.is_empty()).then(|| format!("unsure of {}", doubts.join(", ")));
    let is_improper = scan.verdict != Verdict::Unique && scan.warnings.is_empty();
    let verdict = is_improper.then(|| "the clues as read are not a proper puzzle".to_owned());
    let causes = Vec::from_iter(verdict.into_iter().chain(doubts));
    if !causes.is_empty() {
        report.complain(Status::Fine, source, format_args!("compare with the picture: {}", causes.join("; ")));
    }
}
