//! One field of an object, and what its name and value say apart from any puzzle.

use std::fmt;

use serde::de::{Deserializer, MapAccess, SeqAccess, Visitor};
use serde_json::value::RawValue;

use super::SHORTEST_PUZZLE;
use crate::{
    containers::{boards, claims::Claims, fields, shapes},
    field_names::{self, Meaning, Role},
};

pub(super) struct Member<'a> {
    pub name: String,
    pub value: &'a RawValue,
    pub role: Role,
}

impl Member<'_> {
    /// As against `puzzleId` or `start_time`.
    pub fn is_exactly_puzzle(&self) -> bool {
        self.name.eq_ignore_ascii_case("puzzle")
    }

    /// The flags that pick the clues from a board, if it holds those.
    pub fn mask(&self) -> Option<Vec<bool>> {
        if !matches!(self.role, Role::Mask | Role::Clues) {
            return None;
        }
        fields::flags(self.value.get()).filter(|mask| mask.contains(&true) && mask.len() >= SHORTEST_PUZZLE)
    }

    pub fn may_hold_shapes(&self) -> bool {
        let text = self.value.get();
        let is_list = text.starts_with(['[', '"']) || text.starts_with('{') && self.role == Role::Rule;
        matches!(self.role, Role::Rule | Role::Unnamed)
            && is_list
            && (SHORTEST_PUZZLE..shapes::LONGEST).contains(&text.len())
    }

    /// Says whether it gave the regions or the boxes.
    pub fn take_shape(&self, claims: &mut Claims) -> bool {
        let text = self.value.get();
        match shapes::box_side(&self.name, text) {
            Ok(None) => {}
            Ok(side) => {
                claims.box_side = claims.box_side.or(side);
                return true;
            }
            Err(()) => claims.unread.push([&self.name, ": ", text].concat()),
        }
        // Any others add to the boxes.
        let may_be_regions =
            self.may_hold_shapes() && !text.contains('{') && !field_names::names_extra_regions(&self.name);
        let is_first = may_be_regions && claims.regions.is_none();
        if is_first {
            claims.regions = shapes::regions(text);
        }
        is_first && claims.regions.is_some()
    }

    /// Also gives the value's words, if it is a string or a list of them.
    pub fn meaning(&self, holds_puzzles: bool) -> (Meaning, Option<String>) {
        let &Self { ref name, value, role } = self;
        let text = value.get();
        let is_off = matches!(text, "null" | "false" | "0") || text.bytes().all(|byte| b"[]{}, \t\n".contains(&byte));
        let list = || serde_json::from_str::<Vec<String>>(text).ok().map(|words| words.join(" "));
        let words = string(value).or_else(|| text.starts_with('[').then(list).flatten());
        let names_cells = role == Role::Unnamed && !holds_puzzles && boards::may_name_cells(text);
        let meaning = match &words {
            _ if is_off || text == "\"[]\"" || holds_puzzles && role != Role::Rule => Meaning::Nothing,
            // Lists of cells under a name that says nothing.
            _ if names_cells && !(words.is_some() && text.starts_with('[')) => return (Meaning::Prose, None),
            Some(words) => field_names::meaning(name, words),
            None if text == "true" && name.eq_ignore_ascii_case("x") => Meaning::Rule(field_names::unapplied(name)),
            None if role != Role::Rule || text.len() <= 2 && field_names::is_measure(name) => Meaning::Nothing,
            None => Meaning::Rule(field_names::unapplied(name)),
        };
        (meaning, words)
    }
}

pub(super) fn string(value: &RawValue) -> Option<String> {
    serde_json::from_str(value.get()).ok()
}

/// Gives an object's fields or an array's entries, in order. Entries have an empty name.
pub(super) fn for_each_member<'a>(value: &'a RawValue, take: &mut dyn FnMut(String, &'a RawValue)) {
    struct Members<'a, 'b>(&'b mut dyn FnMut(String, &'a RawValue));

    impl<'a> Visitor<'a> for Members<'a, '_> {
        type Value = ();

        fn expecting(&self, f: &mut fmt::Formatter) -> fmt::Result {
            f.write_str("an object or an array")
        }

        fn visit_seq<Entries: SeqAccess<'a>>(self, mut entries: Entries) -> Result<(), Entries::Error> {
            while let Some(entry) = entries.next_element()? {
                self.0(String::new(), entry);
            }
            Ok(())
        }

        fn visit_map<Fields: MapAccess<'a>>(self, mut fields: Fields) -> Result<(), Fields::Error> {
            while let Some((name, value)) = fields.next_entry()? {
                self.0(name, value);
            }
            Ok(())
        }
    }

    // It was parsed once already, to find its end.
    let _ = serde_json::Deserializer::from_str(value.get()).deserialize_any(Members(take));
}
