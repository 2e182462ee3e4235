//! Numbers outside the grid.

use ninefold_model::general::{Board, Kind, Place, Point, Rule};

use super::sketch::{Group, Label, Reading, Sketch, Stroke, gap, grouped_by, place_at};
use crate::json::whole_in;

const POINTERS: [(char, Place); 4] = [('↖', (-1, -1)), ('↗', (-1, 1)), ('↙', (1, -1)), ('↘', (1, 1))];
const OF_LINES: [Kind; 4] = [Kind::XSum, Kind::Skyscraper, Kind::NumberedRoom, Kind::Sandwich];

fn number_in(label: &Label) -> Option<usize> {
    whole_in(label.text.trim_matches(|character| POINTERS.iter().any(|(pointer, _)| *pointer == character)))
}

fn outside<'a>(sketch: &'a Sketch) -> impl Iterator<Item = &'a Label<'a>> {
    sketch
        .labels
        .iter()
        .filter(|label| sketch.board.cell_at(place_at(label.at)).is_none() && number_in(label).is_some())
}

/// The rule for the diagonal that runs through this point.
fn little_killer((x, y): Point, step: Place, value: Option<usize>, board: Board) -> Option<Rule> {
    let slope = (step.0 * step.1) as f32;
    let is_on_it = |(row, column): Place| ((column as f32 + 0.5 - x) - slope * (row as f32 + 0.5 - y)).abs() < 0.5;
    let first = board
        .cells()
        .map(|cell| board.place(cell))
        .filter(|&place| is_on_it(place))
        .min_by_key(|place| place.0 * step.0)?;
    let rim = (first.0 - step.0, first.1 - step.1);
    Some(Rule { value, rim: Some(rim), ..Rule::new(Kind::LittleKiller, board.ray(rim, step)) })
}

/// Its middle and its direction, if it is a short diagonal arrow outside the grid.
fn pointer(stroke: &Stroke, board: Board) -> Option<(Point, Place)> {
    let (&tail, &tip) = (stroke.points.first()?, stroke.points.last()?);
    let (across, down) = (tip.0 - tail.0, tip.1 - tail.1);
    let is_diagonal = across.abs().min(down.abs()) > 0.5 * across.abs().max(down.abs());
    let is_outside = board.cell_at(place_at(tail)).is_none();
    (stroke.is_arrow && is_diagonal && is_outside).then_some((tip, (down.signum() as i32, across.signum() as i32)))
}

pub fn little_killers(sketch: &Sketch) -> Vec<Group> {
    let (mut shapes, mut rules) = (Vec::new(), Vec::new());
    for label in outside(sketch) {
        if let Some(&(_, step)) = POINTERS.iter().find(|(pointer, _)| label.text.contains(*pointer)) {
            shapes.push(label.shape);
            rules.extend(little_killer(label.at, step, number_in(label), sketch.board));
        }
    }
    for stroke in &sketch.strokes {
        let Some((tip, step)) = pointer(stroke, sketch.board) else { continue };
        // Its number stands behind it, where two arrows that meet at a corner have different ones.
        let behind = (tip.0 - 0.5 * step.1 as f32, tip.1 - 0.5 * step.0 as f32);
        let distance = |label: &Label| (label.at.0 - behind.0).hypot(label.at.1 - behind.1);
        if let Some(label) =
            outside(sketch).min_by(|a, b| distance(a).total_cmp(&distance(b))).filter(|label| distance(label) < 0.8)
        {
            shapes.extend([stroke.shape, label.shape]);
            rules.extend(little_killer(tip, step, number_in(label), sketch.board));
        }
    }
    vec![Group { shapes, readings: vec![sketch.usual(Kind::LittleKiller, rules)] }]
}

/// Only the prose tells which rule these are.
pub fn line_clues(sketch: &Sketch) -> Vec<Group> {
    let board = sketch.board;
    let rule_of = |label: &Label, kind: Kind| {
        let (row, column) = place_at(label.at);
        let rim = (row.clamp(-1, board.height as i32), column.clamp(-1, board.width as i32));
        Some(Rule { value: number_in(label), ..Rule::from_rim(kind, rim, board)? })
    };
    let frames = |label: &Label| Vec::from_iter(sketch.marks.iter().filter(|mark| gap(mark.at, label.at) < 0.2));
    let look = |label: &&Label| (label.hue, frames(label).first().map(|mark| (mark.is_round, mark.fill)));
    let of_one_look = |labels: Vec<&Label>| {
        let as_kind = |kind| Vec::from_iter(labels.iter().filter_map(|label| rule_of(label, kind)));
        let hue = frames(labels[0]).first().map_or(labels[0].hue, |mark| mark.fill);
        let named = sketch
            .named(&OF_LINES, hue)
            .into_iter()
            .map(|(kind, ..)| Reading { rules: as_kind(kind), is_likely: true });
        let unnamed = OF_LINES.map(|kind| Reading { rules: as_kind(kind), is_likely: kind == Kind::Sandwich });
        let shapes =
            labels.iter().flat_map(|label| frames(label).into_iter().map(|mark| mark.shape).chain([label.shape]));
        Group { shapes: shapes.collect(), readings: if sketch.has_prose() { named.collect() } else { unnamed.into() } }
    };
    grouped_by(outside(sketch).filter(|label| rule_of(label, Kind::Sandwich).is_some()), look)
        .into_iter()
        .map(of_one_look)
        .collect()
}
