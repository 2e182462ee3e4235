//! Boxes, or a jigsaw's regions. They must all be of one size, which mends a wall that was missed or imagined.

use ninefold_model::{general::General, sort_few};

use super::parts::{Cue, Parts};
use crate::{cells::Cells, find, view::View};

/// Regions are seen if their cue separates them this well.
const SEEN: f32 = 0.35;
/// A jigsaw must fit this much better than any boxes do.
const JIGSAW_LEAD: f32 = 0.15;
/// One that needs more cells' borders overruled than this share is not what was drawn.
const MOST_OVERRULED: f32 = 0.2;
/// So many of the least sure borders are each tried as a wall, if the regions will not come out even.
const MOST_RETRIES: usize = 16;
/// With walls on this share of the borders inside its boxes, a grid has something other than boxes. With more,
/// all its lines are thick.
const STRAY_SHARES: std::ops::Range<f32> = 0.12..0.65;

pub(super) struct Regions {
    /// With no rules.
    pub puzzle: General,
    pub seen_by: Option<Cue>,
    /// There are walls that make no regions.
    pub has_stray_walls: bool,
    pub doubts: Cells,
}

/// `taken` is the cue that shows the cages, if there are any.
pub(super) fn read(view: &View, taken: Option<Cue>) -> Regions {
    let seen = |cue: Cue| {
        let odds = cue.odds(view);
        let (boxes, fit) = likeliest_boxes(view, &odds);
        let (puzzle, doubts) = jigsaw(view, &odds, fit).or((fit > SEEN).then_some((boxes, Cells::NONE)))?;
        Some((puzzle, Some(cue), doubts))
    };
    let found = [Cue::Walls, Cue::Fills].into_iter().filter(|&cue| Some(cue) != taken).find_map(seen);
    let (puzzle, seen_by, doubts) = found.unwrap_or_else(|| (General::blank(view.board()), None, Cells::NONE));

    let parts = Parts::of(view, &puzzle.houses.regions);
    let inside = view.borders.iter().zip(&view.drawn).filter(|&(&border, _)| !parts.divides(border));
    let strays = inside.clone().filter(|(_, drawn)| drawn.wall > 2.0).count();
    let has_stray_walls = taken != Some(Cue::Walls) && STRAY_SHARES.contains(&(strays as f32 / inside.count() as f32));
    Regions { puzzle, seen_by, has_stray_walls, doubts }
}

/// Boxes may lie either way, and a 12×12 outline may be a butterfly's.
fn likeliest_boxes(view: &View, odds: &[f32]) -> (General, f32) {
    let mut best = (General::blank(view.board()), 0.0);
    for board in find::boards().into_iter().filter(|board| board.cells().eq(view.board().cells())) {
        for height in (2..board.digits).filter(|&height| board.digits.is_multiple_of(height)) {
            let mut puzzle = General::blank(board);
            puzzle.houses.regions = board.boxes(height);
            let fit = Parts::of(view, &puzzle.houses.regions).separation(view, odds);
            if fit > best.1 {
                best = (puzzle, fit);
            }
        }
    }
    best
}

fn jigsaw(view: &View, odds: &[f32], fit_of_boxes: f32) -> Option<(General, Cells)> {
    let board = view.board();
    if board.arrangement.is_some() || fit_of_boxes + JIGSAW_LEAD > 1.0 {
        return None;
    }
    let mut order = Vec::from_iter(0..odds.len());
    let rank = |odds: f32| (odds * 1000.0) as i32;
    sort_few(&mut order, |&at| rank(odds[at].abs()));
    let unsure = Vec::from_iter(order.iter().copied().take(MOST_RETRIES).map(Some));
    sort_few(&mut order, |&at| rank(odds[at]));

    // As in Kruskal's algorithm, the plainest borders go first. None may make a region too large.
    let grow = |wall: Option<usize>| {
        let mut parts = Parts::apart(view);
        for (one, other) in order.iter().filter(|&&at| Some(at) != wall).map(|&at| view.borders[at]) {
            if parts.divides((one, other)) && parts.size_at(one) + parts.size_at(other) <= board.digits {
                parts.join((one, other));
            }
        }
        parts
    };
    let is_even = |parts: &Parts| parts.groups(view).len() == board.digits;
    // Sure walls that leave one cell in the wrong region are a misprint, and are read as printed.
    let as_printed = || Some(Parts::cut(view, |at| odds[at] > 0.0)).filter(is_even);
    let parts = [None].into_iter().chain(unsure).map(grow).find(is_even).or_else(as_printed)?;

    let doubts = parts.overruled(view, odds);
    let is_clear = parts.separation(view, odds) > SEEN.max(fit_of_boxes + JIGSAW_LEAD);
    let mut puzzle = General::blank(board);
    puzzle.set_typed_regions(&Vec::from_iter(parts.0.iter().map(Some))).ok()?;
    (is_clear && (doubts.len() as f32) < MOST_OVERRULED * board.area() as f32).then_some((puzzle, doubts))
}
