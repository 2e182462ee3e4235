//! Discs and squares in cells, and shading.

use ninefold_model::general::{Board, Kind, Rule};

use super::{
    Hue,
    sketch::{Group, Mark, Reading, Sketch, grouped_by},
};

use Kind::*;

const OF_SHADING: [Kind; 10] =
    [Clone, Maximum, Minimum, ColumnIndexer, RowIndexer, BoxIndexer, ExtraRegion, Even, Odd, Renban];

fn is_shading(mark: &Mark) -> bool {
    !mark.is_round && mark.width.min(mark.height) > 0.92 && mark.fill != Hue::White
}

pub fn parities(sketch: &Sketch) -> Vec<Group> {
    let is_in_a_cell = |mark: &&Mark| !is_shading(mark) && mark.width > 0.4 && mark.width.max(mark.height) < 1.05;
    let marks = sketch.marks.iter().filter(is_in_a_cell).filter_map(|mark| Some((mark, sketch.cell_at(mark.at)?)));
    let of_one_look = |marks: Vec<(&Mark, usize)>| {
        let as_kind = |kind| Vec::from_iter(marks.iter().map(|&(_, cell)| Rule::new(kind, vec![cell])));
        let (usual, other) = if marks[0].0.is_round { (Odd, Even) } else { (Even, Odd) };
        let is_plain = !sketch.has_prose() && marks[0].0.fill == Hue::Grey;
        let is_told =
            |kind| sketch.clauses.iter().any(|clause| clause.says(if kind == Odd { " odd " } else { " even " }));
        let mut readings =
            Vec::from_iter((is_plain || is_told(usual)).then(|| Reading { rules: as_kind(usual), is_likely: true }));
        readings.extend(is_told(other).then(|| Reading { rules: as_kind(other), is_likely: false }));
        Group { shapes: marks.iter().map(|(mark, _)| mark.shape).collect(), readings }
    };
    grouped_by(marks, |(mark, _)| (mark.fill, mark.is_round)).into_iter().map(of_one_look).collect()
}

/// Each piece is tied to the first that has its form.
fn clones(pieces: &[Vec<usize>]) -> Vec<Rule> {
    let form = |piece: &&Vec<usize>| Vec::from_iter(piece.iter().map(|cell| cell - piece[0]));
    let tie = |copies: Vec<&Vec<usize>>| {
        Vec::from_iter(
            copies[1..].iter().map(|&copy| Rule { others: copy.clone(), ..Rule::new(Clone, copies[0].clone()) }),
        )
    };
    grouped_by(pieces.iter(), form).into_iter().flat_map(tie).collect()
}

fn shading_as(kind: Kind, cells: &[usize], board: Board) -> Vec<Rule> {
    let mut pieces = board.pieces(|a, b| cells.contains(&a) && cells.contains(&b));
    pieces.retain(|piece| cells.contains(&piece[0]));
    match kind {
        Clone => clones(&pieces),
        ExtraRegion if cells.len() <= board.digits => vec![Rule::extra_region(cells.to_vec())],
        ExtraRegion | Renban => pieces.into_iter().map(|piece| Rule::new(kind, piece)).collect(),
        ColumnIndexer | RowIndexer | BoxIndexer => vec![Rule::new(kind, cells.to_vec())],
        _ => cells.iter().map(|&cell| Rule::new(kind, vec![cell])).collect(),
    }
}

pub fn shading(sketch: &Sketch) -> Vec<Group> {
    let board = sketch.board;
    let marks =
        sketch.marks.iter().filter(|mark| is_shading(mark)).filter_map(|mark| Some((mark, sketch.cells_under(mark)?)));
    let of_one_look = |marks: Vec<(&Mark, Vec<usize>)>| {
        let cells = Vec::from_iter(board.cells().filter(|cell| marks.iter().any(|(_, under)| under.contains(cell))));
        let mut named = sketch.named(&OF_SHADING, marks[0].0.fill);
        named.retain(|&(kind, clause, _)| !matches!(kind, Odd | Even | Renban) || !clause.says("circle|line"));
        let reading = |kind, is_likely| Reading { rules: shading_as(kind, &cells, board), is_likely };
        let mut readings = Vec::from_iter(named.into_iter().map(|(kind, _, is_likely)| reading(kind, is_likely)));
        let regions = reading(ExtraRegion, !sketch.has_prose());
        readings
            .extend(Some(regions).filter(|regions| regions.rules.iter().all(|rule| rule.cells.len() == board.digits)));
        Group { shapes: marks.iter().map(|(mark, _)| mark.shape).collect(), readings }
    };
    grouped_by(marks, |(mark, _)| mark.colour).into_iter().map(of_one_look).collect()
}
