//! Finds the links in a line, and says why one that no format knows cannot be read. One that only has a run of
//! cells in it needs nothing from here.

use ninefold_model::Phrase;
use percent_encoding::percent_decode_str;

use crate::{
    Record, field_names,
    formats::{self, foreign, fpuzzles::link::PAYLOAD_START},
    grids::run,
    symbols::ends_link,
};

/// Sites whose short links need their server.
const HOSTS_OF_IDS: &[&str] = &[
    "sudokupad.app",
    "crackingthecryptic.com",
    "f-puzzles.com",
    "sudoku.coach",
    "tinyurl.com",
    "bit.ly",
    "websudoku.com",
    "sudokumaker.app",
    "sudokuexchange.com",
];
/// A link with a run of this many letters and digits holds more than an id.
const SHORTEST_DATA: usize = 32;

fn is_link(word: &str) -> bool {
    word.contains("://") || word.starts_with("www.") || word.starts_with("#variant=") || has_known_host(word)
}

fn has_known_host(link: &str) -> bool {
    HOSTS_OF_IDS.iter().any(|host| link.split_once(host).is_some_and(|(_, path)| path.starts_with('/')))
}

pub(crate) fn holds_data(link: &str) -> bool {
    let longest = link.split(['/', '?', '&', '=', '#']).map(str::len).max().unwrap_or(0);
    longest >= SHORTEST_DATA && link.bytes().filter(u8::is_ascii_digit).count() > SHORTEST_DATA / 2
}

/// Whether the line is one link that needs its site's server.
pub(crate) fn holds_only_an_id(link: &str) -> bool {
    let is_bare = || !link.contains([' ', '"', ',']) && !link.contains(PAYLOAD_START) && !link.contains("s=");
    link.contains('/') && is_bare() && has_known_host(link) && !holds_data(link) && foreign::in_link(link).is_none()
}

/// What to do about such a link. SudokuPad shows the puzzle behind an id to whoever asks.
pub(crate) fn how_to_follow(link: &str) -> Phrase {
    let path = ["sudokupad.app/", "crackingthecryptic.com/"].iter().find_map(|host| Some(link.split_once(host)?.1));
    let path = path.map(|path| parameter(path, "puzzleid").unwrap_or(path)).unwrap_or_default();
    let id = ["sudoku/", "webapp/", "api/puzzle/"].iter().find_map(|page| path.strip_prefix(page)).unwrap_or(path);
    let is_safe = |character: char| character.is_ascii_alphanumeric() || "-_/".contains(character);
    match id.split(|character| !is_safe(character)).next().unwrap_or_default().trim_matches('/') {
        "" => phrase!("read.idLink"),
        id => phrase!("read.padId", link = ["https://sudokupad.app/api/puzzle/", id].concat()),
    }
}

pub(crate) fn read_line(line: &str, number: usize) -> Vec<Record> {
    if memchr::memchr2(b'/', b'#', line.as_bytes()).is_none() {
        return Vec::new();
    }
    let mut records = Vec::new();
    let mut is_any_known = false;
    for link in line.split(ends_link).filter(|word| is_link(word)) {
        let read = |link| formats::read_link(&percent_decode_str(link).decode_utf8_lossy(), number, refusal);
        // A dot at the end is a blank, or else it ends the sentence.
        let record = match (read(link), link.strip_suffix(['.', ',', ';', ':', '!', '?'])) {
            (record, Some(shorter)) if !record.as_ref().is_some_and(Record::is_readable) => read(shorter).or(record),
            (record, _) => record,
        };
        is_any_known |= record.is_some();
        records.extend(record.map_or_else(|| run::records(link.as_bytes(), number), |one| vec![one]));
    }
    if is_any_known { records } else { Vec::new() }
}

fn refusal(link: &str) -> Option<Phrase> {
    let names = link.split(['?', '&', '#']).filter_map(|part| Some(part.split_once('=')?.0));
    let mut rules = names.filter(|name| field_names::role(name) == field_names::Role::Rule);
    let mut variant = || field_names::variant_in(link).or_else(|| rules.next().map(field_names::excerpt));
    if holds_data(link) { Some(phrase!("read.variantLink", variant = variant()?)) } else { None }
}

/// The value of a link's field.
pub(crate) fn parameter<'a>(link: &'a str, name: &str) -> Option<&'a str> {
    link.split(['?', '&', '#']).find_map(|part| part.strip_prefix(name)?.strip_prefix('='))
}
