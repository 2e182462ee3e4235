//! JSON of any shape. Values stay as text until they are needed, which keeps their lines and costs little memory.

mod extent;
mod member;
mod walk;

use serde_json::{Value, value::RawValue};

use super::boards;
use crate::{
    Record,
    formats::{self, fpuzzles},
    limit::MAX_PUZZLE_BYTES,
};
pub(super) use extent::Extent;

/// A shorter string holds no puzzle.
const SHORTEST_PUZZLE: usize = 16;

/// Where JSON starts in a line: at its start, or as an object after `name =` or `name(`.
pub(super) fn start_in(line: &str) -> Option<usize> {
    let indent = line.len() - line.trim_start().len();
    if line[indent..].starts_with(['{', '[']) {
        return Some(indent);
    }
    let (before, _) = line.split_once('{')?;
    let is_assignment = before.trim_end().ends_with(['=', '(']) && !before.contains(|c: char| c.is_ascii_digit());
    is_assignment.then_some(before.len())
}

pub(super) fn read(text: &str, first_line: usize) -> Vec<Record> {
    let text = text.trim_end().trim_end_matches([',', ';', ' ', ')']);
    // Cells alone have no names to read, and may be one row of several.
    if boards::has_only_cells(text) && !boards::is_in_boxes(text) && !boards::is_list_of_boards(text) {
        return Vec::new();
    }
    if let Some(json) = lone_fpuzzles(text) {
        return vec![Record::from_format(first_line, fpuzzles::read(&json))];
    }
    match serde_json::from_str::<&RawValue>(text) {
        Ok(root) => walk::records(text, root, first_line),
        // Read as text, its fields would lose their meaning.
        Err(error) if formats::is_named_in(text) => {
            vec![Record::fault(first_line + error.line().saturating_sub(1), phrase!("read.badJson"))]
        }
        Err(_) => Vec::new(),
    }
}

/// A walk would come to the same, but parse it three times. That is a tenth of the time that most variants take.
fn lone_fpuzzles(text: &str) -> Option<Value> {
    if text.len() > MAX_PUZZLE_BYTES || !text.starts_with('{') || !text.contains("\"grid\":[[{") {
        return None;
    }
    let json: Value = serde_json::from_str(text).ok()?;
    (json.get("size").is_some() && json["grid"][0][0].is_object() && json.get("kind").is_none()).then_some(json)
}
