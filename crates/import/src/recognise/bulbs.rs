//! Thermometers and arrows. Both grow from a bulb, and may be drawn in several strokes.

use std::cmp::Reverse;

use ninefold_model::{
    general::{Kind, Rule},
    sort_few,
};

use super::{
    Hue,
    sketch::{Group, Mark, Reading, Sketch, Stroke, grouped_by},
};
use crate::LONGEST_PILL;

const SMALLEST_BULB: f32 = 0.45;

/// A way from a bulb to the end of a stroke.
struct Branch<'a> {
    cells: Vec<usize>,
    stroke: &'a Stroke<'a>,
}

/// The ways on from this cell of a stroke. An arrow leads only to its head.
fn ways_from(cell: usize, stroke: &Stroke) -> Vec<Vec<usize>> {
    let Some(at) = stroke.cells.iter().position(|&each| each == cell) else { return Vec::new() };
    let back = (!stroke.is_arrow).then(|| stroke.cells[..at].iter().rev().copied().collect());
    [stroke.cells[at + 1..].to_vec()].into_iter().chain(back).filter(|way| !way.is_empty()).collect()
}

/// The cells that lead to a stroke. The likeliest joints are tried first, with `rank` from 0.
fn stem(stroke: &Stroke, rank: usize, bulbs: &[usize], branches: &[Branch]) -> Option<Vec<usize>> {
    let first = stroke.cells[0];
    let ends = [first, if stroke.is_arrow { first } else { stroke.cells[stroke.cells.len() - 1] }];
    let mut stems = branches.iter().map(|branch| &branch.cells[..]);
    let mut open = branches.iter().filter(|branch| !branch.stroke.is_arrow).map(|branch| &branch.cells[..]);
    match rank {
        0 => ends.into_iter().find(|end| bulbs.contains(end)).map(|bulb| vec![bulb]),
        1 => open.find(|stem| ends.contains(&stem[stem.len() - 1])).map(<[usize]>::to_vec),
        2 => stroke.cells.iter().find(|cell| bulbs.contains(cell) && !stroke.is_arrow).map(|&bulb| vec![bulb]),
        3 => stems.find_map(|stem| Some(stem[..=stem.iter().position(|cell| ends.contains(cell))?].to_vec())),
        _ => open.find(|stem| stroke.cells.contains(&stem[stem.len() - 1]) && !stroke.is_arrow).map(<[usize]>::to_vec),
    }
}

fn grow<'a>(bulbs: &[usize], mut strokes: Vec<&'a Stroke<'a>>) -> Vec<Branch<'a>> {
    const RANKS: usize = 5;
    let mut branches = Vec::new();
    loop {
        let joint = |rank| {
            strokes.iter().enumerate().find_map(|(at, stroke)| Some((at, stem(stroke, rank, bulbs, &branches)?)))
        };
        let Some((at, stem)) = (0..RANKS).find_map(joint) else { return branches };
        let stroke = strokes.remove(at);
        let ways = ways_from(stem[stem.len() - 1], stroke);
        branches.extend(ways.into_iter().map(|way| Branch { cells: [stem.clone(), way].concat(), stroke }));
    }
}

fn bulbs<'a>(sketch: &'a Sketch) -> impl Iterator<Item = (&'a Mark<'a>, Vec<usize>)> {
    let is_bulb = |mark: &&Mark| mark.is_round && mark.width.min(mark.height) > SMALLEST_BULB;
    let placed = sketch.marks.iter().filter(is_bulb).filter_map(|mark| Some((mark, sketch.cells_under(mark)?)));
    placed.filter(|(_, cells)| cells.len() <= LONGEST_PILL)
}

fn shapes_of(branches: &[Branch], bulbs: &[(&Mark, Vec<usize>)]) -> Vec<usize> {
    let used = bulbs.iter().filter(|(_, cells)| branches.iter().any(|branch| cells.contains(&branch.cells[0])));
    branches.iter().map(|branch| branch.stroke.shape).chain(used.map(|(mark, _)| mark.shape)).collect()
}

pub fn thermometers(sketch: &Sketch) -> Vec<Group> {
    let is_told =
        sketch.speaks_of(Kind::Thermometer) || sketch.clauses.iter().any(|clause| clause.says("increas|ascend"));
    if sketch.has_prose() && !is_told {
        return Vec::new();
    }
    let of_one_look = |strokes: Vec<&Stroke>| {
        let hue = Hue::of(strokes[0].colour);
        let bulbs = Vec::from_iter(bulbs(sketch).filter(|(mark, cells)| mark.fill == hue && cells.len() == 1));
        let branches = grow(&Vec::from_iter(bulbs.iter().map(|(_, cells)| cells[0])), strokes);
        let goes_on = |stem: &&Branch| {
            branches.iter().any(|other| other.cells.len() > stem.cells.len() && other.cells.starts_with(&stem.cells))
        };
        let as_kind = |kind, is_likely| {
            let whole = branches.iter().filter(|branch| !goes_on(branch));
            Reading { rules: whole.map(|branch| Rule::new(kind, branch.cells.clone())).collect(), is_likely }
        };
        let is_slow = sketch.named(&[Kind::SlowThermo], hue).iter().any(|&(.., is_likely)| is_likely);
        let mut readings = Vec::from_iter(is_slow.then(|| as_kind(Kind::SlowThermo, true)));
        readings.extend([as_kind(Kind::Thermometer, true), as_kind(Kind::SlowThermo, false)]);
        Group { shapes: shapes_of(&branches, &bulbs), readings }
    };
    let strokes =
        sketch.strokes.iter().filter(|stroke| !stroke.is_arrow && !stroke.cells.is_empty() && stroke.width > 0.06);
    grouped_by(strokes, |stroke| Hue::of(stroke.colour)).into_iter().map(of_one_look).collect()
}

pub fn arrows<'a>(sketch: &'a Sketch) -> Vec<Group> {
    let mut bulbs = Vec::from_iter(bulbs(sketch));
    // A pill may be drawn over two discs.
    sort_few(&mut bulbs, |(_, cells)| Reverse(cells.len()));
    let on_cells = || sketch.strokes.iter().filter(|stroke| !stroke.cells.is_empty());
    let of_one_look = |arrows: Vec<&'a Stroke<'a>>| {
        let is_alike = |line: &&Stroke| line.colour == arrows[0].colour && (line.width - arrows[0].width).abs() < 0.04;
        let strokes = arrows.iter().copied().chain(on_cells().filter(|line| !line.is_arrow).filter(is_alike));
        let mut branches = grow(&Vec::from_iter(bulbs.iter().flat_map(|(_, cells)| cells.clone())), strokes.collect());
        let shafts =
            Vec::from_iter(branches.iter().filter(|branch| branch.stroke.is_arrow).map(|branch| branch.cells.clone()));
        branches.retain(|branch| shafts.iter().any(|shaft| shaft.starts_with(&branch.cells)));
        let rule = |shaft: &Vec<usize>| {
            let (_, bulb) = bulbs.iter().find(|(_, cells)| cells.contains(&shaft[0]))?;
            let in_bulb = shaft.iter().take_while(|cell| bulb.contains(cell)).count();
            Some(Rule { others: bulb.clone(), ..Rule::new(Kind::Arrow, shaft[in_bulb - 1..].to_vec()) })
        };
        Group {
            shapes: shapes_of(&branches, &bulbs),
            readings: vec![sketch.usual(Kind::Arrow, shafts.iter().filter_map(rule).collect())],
        }
    };
    grouped_by(on_cells().filter(|stroke| stroke.is_arrow), |stroke| Hue::of(stroke.colour))
        .into_iter()
        .map(of_one_look)
        .collect()
}
