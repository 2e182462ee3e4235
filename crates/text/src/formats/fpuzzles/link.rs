//! The JSON of f-puzzles, packed into a link.

use ninefold_model::{Error, ErrorCode, Phrase, general::General};
use percent_encoding::percent_decode_str;

use crate::{
    formats::lz::{self, Failure},
    limit::puzzle_too_large,
    symbols::ends_link,
};

/// What stands before the payload. The last two are our own page's, where version 2 may have overlapping grids.
const BEFORE_PAYLOAD: &[&str] = &["fpuzzles", "fpuz", "?load=", "&load=", "#variant=1.", "#variant=2."];
/// `{"`, packed.
pub(crate) const PAYLOAD_START: &str = "N4I";

pub(crate) fn read(text: &str) -> Option<Result<General, Error>> {
    let payload = percent_decode_str(payload_in(text)?).decode_utf8_lossy();
    let read = match lz::unpack_with(&payload, |text| serde_json::from_str(&text).ok()) {
        Ok(json) => super::read::read(&json),
        Err(Failure::Damaged) => Err(phrase!("read.cutLink")),
        Err(Failure::TooLarge) => return Some(Err(puzzle_too_large())),
    };
    Some(read.map_err(|cause| Error::new(ErrorCode::Parse, cause)))
}

/// It runs to the end of the text, since a parser of queries turns its `+` into a space.
fn payload_in(text: &str) -> Option<&str> {
    let bare = text.strip_prefix("fpuzzles").or(text.strip_prefix("fpuz")).unwrap_or(text);
    if bare.starts_with(PAYLOAD_START) {
        return Some(bare);
    }
    memchr::memchr2(b'/', b'#', text.as_bytes())?;
    let starts: Vec<usize> = text.match_indices(PAYLOAD_START).map(|(at, _)| at).collect();
    if starts.len() > 1 && text.contains(ends_link) {
        return None;
    }
    let is_announced = |at: &usize| BEFORE_PAYLOAD.iter().any(|before| text[..*at].ends_with(before));
    Some(&text[starts.into_iter().find(is_announced)?..])
}

/// For a link of our own page that has no payload of this version.
pub(crate) fn refuse_newer(_link: &str) -> Option<Result<General, Phrase>> {
    Some(Err(phrase!("read.newerLink")))
}
