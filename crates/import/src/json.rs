//! What the formats' readers have in common.

use ninefold_model::{Error, ErrorCode, Phrase, general::General};
use ninefold_text::{lz, puzzle_too_large};
use serde_json::Value as Json;

/// No clue comes near it, and no sum of such overflows.
const HIGHEST_NUMBER: usize = 99_999;
const LONGEST_NAME: usize = 40;
const MOST_UNREAD: usize = 20;

pub fn fault(cause: Phrase) -> Error {
    Error::new(ErrorCode::Parse, cause)
}

pub fn parse(text: &str) -> Result<Json, Error> {
    serde_json::from_str(text).map_err(|_| fault(phrase!("read.badJson")))
}

pub fn unpack(payload: &str, read: fn(&str) -> Result<General, Error>) -> Result<General, Error> {
    match lz::unpack_with(payload, |text| text.trim_end().ends_with('}').then_some(text)) {
        Ok(text) => read(&text),
        Err(lz::Failure::Damaged) => Err(fault(phrase!("read.cutLink"))),
        Err(lz::Failure::TooLarge) => Err(puzzle_too_large()),
    }
}

/// Anything else has no entries.
pub fn list(json: &Json) -> &[Json] {
    json.as_array().map_or(&[], Vec::as_slice)
}

/// A string, or a number that was one.
pub fn text(json: &Json) -> String {
    match json {
        Json::String(text) => text.clone(),
        Json::Number(number) => number.to_string(),
        _ => String::new(),
    }
}

pub fn whole_in(text: &str) -> Option<usize> {
    text.trim().parse().ok().filter(|&number| number <= HIGHEST_NUMBER)
}

pub fn whole(json: &Json) -> Option<usize> {
    whole_in(&text(json))
}

/// Notes that something of this name is not applied.
pub fn pass_over(name: &str, puzzle: &mut General) {
    let name = String::from_iter(name.chars().filter(|character| !character.is_control()).take(LONGEST_NAME));
    let unread = &mut puzzle.about.unread;
    if !unread.contains(&name) && unread.len() < MOST_UNREAD {
        unread.push(name);
    }
}
