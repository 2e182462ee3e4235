//! Our own key, for what f-puzzles has no room for. Other programs pass over it.

use ninefold_model::{
    Phrase,
    general::{Arrangement, Artwork, Corner, General, Trust},
};
use serde_json::{Value as Json, json};

use crate::field_names::bad;

pub(super) const KEY: &str = "ninefold";
const VERSION: u64 = 1;
/// It adds `grids`. Any other puzzle keeps the first version, which more readers know.
const VERSION_WITH_GRIDS: u64 = 2;
const FARTHEST_CORNER: i64 = 100;

/// It has to be known before any cell is read.
pub(super) fn arrangement(json: &Json) -> Result<Option<Arrangement>, Phrase> {
    match json["version"].as_u64() {
        _ if json.is_null() => Ok(None),
        Some(VERSION) => Ok(None),
        Some(VERSION_WITH_GRIDS) => {
            let corners: Vec<Corner> = serde_json::from_value(json["grids"].clone()).map_err(|_| bad("grids"))?;
            Arrangement::with_corners(&corners).map(Some).ok_or_else(|| phrase!("read.unknownLayout"))
        }
        _ => Err(phrase!("read.newerLink")),
    }
}

/// A setter is still drawing the regions, so their sizes are no fault of the text.
pub(super) fn has_unfinished_regions(json: &Json) -> bool {
    json["unfinished"] == true
}

pub(super) fn read(json: &Json, puzzle: &mut General) -> Result<(), Phrase> {
    let about = &mut puzzle.about;
    about.unread =
        json["unread"].as_array().into_iter().flatten().filter_map(Json::as_str).map(str::to_owned).collect();
    about.shows_title = json["titled"] == true;
    about.trust = match json["confirmed"].as_bool() {
        Some(true) => Trust::Confirmed,
        Some(false) => Trust::Doubtful,
        None => Trust::Unknown,
    };
    if json["drawing"].is_object() {
        let offset = |at: usize| json["corner"][at].as_i64().filter(|offset| (0..FARTHEST_CORNER).contains(offset));
        let (top, left) = offset(0).zip(offset(1)).ok_or_else(|| bad(KEY))?;
        let source = json["drawing"].to_string();
        about.artwork = Some(Artwork { source, corner: (top as i32, left as i32), shapes: Vec::new() });
    }
    if json["norowcol"] == true {
        puzzle.houses.rows.clear();
        puzzle.houses.columns.clear();
    }
    Ok(())
}

/// Unless there is nothing to say.
pub(super) fn write(puzzle: &General) -> Option<Json> {
    let about = &puzzle.about;
    let mut json = json!({ "version": VERSION });
    if let Some(arrangement) = puzzle.board.arrangement {
        json = json!({ "version": VERSION_WITH_GRIDS, "grids": arrangement.corners() });
    }
    if !about.unread.is_empty() {
        json["unread"] = about.unread.as_slice().into();
    }
    if about.shows_title {
        json["titled"] = true.into();
    }
    if puzzle.misfit_region().is_some() {
        json["unfinished"] = true.into();
    }
    if about.trust != Trust::Unknown {
        json["confirmed"] = (about.trust == Trust::Confirmed).into();
    }
    if let Some(Artwork { source, corner: (top, left), .. }) = &about.artwork {
        json["drawing"] = serde_json::from_str(source).unwrap_or_default();
        json["corner"] = vec![*top, *left].into();
    }
    if puzzle.houses.rows.is_empty() {
        json["norowcol"] = true.into();
    }
    Some(json).filter(|json| json.as_object().is_some_and(|fields| fields.len() > 1))
}
