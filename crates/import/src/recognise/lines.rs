//! The diagonals, lines between two rings, and plain lines in a colour.

use ninefold_model::general::{Kind, Rule, prose::Clause};

use super::{
    Hue,
    sketch::{Group, Reading, Sketch, Stroke, gap, grouped_by},
    words::least_difference,
};

use Kind::*;

const WITH_RINGS: [Kind; 3] = [DoubleArrow, Lockout, Between];
const PLAIN: [Kind; 10] =
    [Nabner, Whispers, Renban, Palindrome, Zipper, Entropic, Modular, RegionSum, Parity, Sequence];

pub fn diagonals(sketch: &Sketch) -> Vec<Group> {
    let side = sketch.board.width as f32;
    let group = |(kind, from, to)| {
        let joins = |stroke: &&Stroke| {
            let reaches = |corner| stroke.points.iter().any(|&point| gap(point, corner) < 0.3);
            let is_straight = stroke
                .points
                .iter()
                .all(|&(x, y)| (if kind == RisingDiagonal { x + y - side } else { x - y }).abs() < 0.3);
            reaches(from) && reaches(to) && is_straight
        };
        let is_likely = !sketch.has_prose() || sketch.speaks_of(kind);
        let shapes = sketch.strokes.iter().filter(joins).map(|stroke| stroke.shape).collect();
        Group { shapes, readings: vec![Reading { rules: vec![Rule::new(kind, Vec::new())], is_likely }] }
    };
    [(RisingDiagonal, (0.0, side), (side, 0.0)), (FallingDiagonal, (0.0, 0.0), (side, side))].map(group).into()
}

fn by_colour<'a>(sketch: &'a Sketch) -> Vec<Vec<&'a Stroke<'a>>> {
    let lines = sketch.strokes.iter().filter(|stroke| !stroke.is_arrow && !stroke.cells.is_empty());
    grouped_by(lines, |stroke| stroke.colour.to_ascii_lowercase())
}

fn ends(line: &[usize]) -> [usize; 2] {
    [line[0], line[line.len() - 1]]
}

/// Joins lines wherever just two ends meet, unless that is at one of `stops`.
fn joined(mut lines: Vec<Vec<usize>>, stops: &[usize]) -> Vec<Vec<usize>> {
    for joint in Vec::from_iter(lines.iter().flat_map(|line| ends(line))) {
        let meeting = Vec::from_iter((0..lines.len()).filter(|&at| ends(&lines[at]).contains(&joint)));
        if let [first, second] = meeting[..]
            && !stops.contains(&joint)
        {
            let (mut tail, head) = (lines.remove(second), &mut lines[first]);
            if head[0] == joint {
                head.reverse();
            }
            if tail[0] != joint {
                tail.reverse();
            }
            head.extend(&tail[1..]);
        }
    }
    lines
}

fn forks(a: &[usize], b: &[usize]) -> bool {
    crosses(&ends(a), b) || crosses(&ends(b), a)
}

fn crosses(a: &[usize], b: &[usize]) -> bool {
    a.iter().any(|cell| b.contains(cell))
}

/// The same where the order is of no account, so that a line may fork.
fn merged(mut lines: Vec<Vec<usize>>, touch: fn(&[usize], &[usize]) -> bool) -> Vec<Vec<usize>> {
    let mut trees: Vec<Vec<Vec<usize>>> = Vec::new();
    while let Some(line) = lines.pop() {
        let touched = trees.extract_if(.., |tree| tree.iter().any(|other| touch(other, &line))).flatten();
        let mut tree = Vec::from_iter(touched);
        tree.push(line);
        trees.push(tree);
    }
    trees.iter().rev().map(|tree| tree.concat()).collect()
}

pub fn between_rings(sketch: &Sketch) -> Vec<Group> {
    let of_one_look = |strokes: Vec<&Stroke>| {
        let hue = Hue::of(strokes[0].colour);
        let named = sketch.named(&WITH_RINGS, hue);
        let may_be_ring = |fill| if sketch.has_prose() { !named.is_empty() } else { fill == Hue::White };
        let marks = sketch.marks.iter().filter(|mark| mark.width > 0.45 && mark.width < 1.0 && may_be_ring(mark.fill));
        let marks = marks.filter(|mark| mark.is_round || !mark.is_upright);
        let rings = Vec::from_iter(marks.filter_map(|mark| Some((sketch.cell_at(mark.at)?, mark.shape))));
        let stops = Vec::from_iter(rings.iter().map(|&(cell, _)| cell));
        let mut pieces = Vec::new();
        let whole = joined(strokes.iter().map(|stroke| stroke.cells.clone()).collect(), &stops);
        let whole = Vec::from_iter(whole.iter().filter(|line| ends(line).iter().all(|end| stops.contains(end))));
        for line in &whole {
            let cuts = Vec::from_iter((0..line.len()).filter(|&at| stops.contains(&line[at])));
            pieces.extend(cuts.windows(2).map(|cut| line[cut[0]..=cut[1]].to_vec()));
        }
        let is_used = |cells: &[usize]| whole.iter().any(|line| cells.iter().all(|cell| line.contains(cell)));
        let lines = strokes.iter().filter(|stroke| is_used(&stroke.cells)).map(|stroke| stroke.shape);
        let shapes = lines.chain(rings.iter().filter(|(cell, _)| is_used(&[*cell])).map(|&(_, shape)| shape)).collect();
        let as_kind = |kind, is_likely| Reading {
            rules: pieces.iter().map(|cells| Rule::new(kind, cells.clone())).collect(),
            is_likely,
        };
        let usual = (!sketch.has_prose()).then(|| as_kind(Between, true));
        // A line of another rule may happen to end in two rings.
        let is_another = sketch.named(&PLAIN, hue).iter().any(|(_, clause, _)| clause.says(hue.words()));
        let is_its_own = named.iter().any(|(_, clause, _)| clause.says(hue.words()));
        let readings = named.iter().map(|&(kind, ..)| as_kind(kind, true)).chain(usual).collect();
        (is_its_own || !is_another).then_some(Group { shapes, readings })
    };
    by_colour(sketch).into_iter().filter_map(of_one_look).collect()
}

fn usual_kind(hue: Hue) -> Option<Kind> {
    match hue {
        Hue::Green => Some(Whispers),
        Hue::Purple | Hue::Pink => Some(Renban),
        Hue::Blue => Some(RegionSum),
        Hue::Grey => Some(Palindrome),
        _ => None,
    }
}

fn readings_as(kind: Kind, clause: Option<&Clause>, is_likely: bool, drawn: &[Vec<usize>]) -> Vec<Reading> {
    let value = clause.filter(|_| kind == Whispers).and_then(least_difference);
    let rule = |mut cells: Vec<usize>| {
        // The threes of a loop run on past its start.
        if matches!(kind, Entropic | Modular) && cells.first() == cells.last() {
            cells.push(cells[1]);
        }
        Rule { value, ..Rule::new(kind, cells) }
    };
    let mut ways = Vec::from_iter(matches!(kind, Renban | Nabner).then(|| merged(drawn.to_vec(), forks)));
    ways.extend([joined(drawn.to_vec(), &[]), drawn.to_vec()]);
    ways.extend((kind == Renban).then(|| merged(drawn.to_vec(), crosses)));
    ways.dedup_by_key(|lines| lines.len());
    ways.into_iter().map(|lines| Reading { rules: lines.into_iter().map(rule).collect(), is_likely }).collect()
}

pub fn plain(sketch: &Sketch) -> Vec<Group> {
    let of_one_look = |strokes: Vec<&Stroke>| {
        let hue = Hue::of(strokes[0].colour);
        let drawn = Vec::from_iter(strokes.iter().map(|stroke| stroke.cells.clone()));
        let mut named = sketch.named(&PLAIN, hue);
        // One clause may name two colours, each with its rule.
        if let Some(at) = named.iter().position(|&(kind, _, is_likely)| is_likely && Some(kind) == usual_kind(hue))
            && std::ptr::eq(named[at].1, named[0].1)
        {
            named.swap(0, at);
        }
        let mut readings = Vec::from_iter(
            named.into_iter().flat_map(|(kind, clause, is_likely)| readings_as(kind, Some(clause), is_likely, &drawn)),
        );
        readings
            .extend(usual_kind(hue).into_iter().flat_map(|kind| readings_as(kind, None, !sketch.has_prose(), &drawn)));
        Group { shapes: strokes.iter().map(|stroke| stroke.shape).collect(), readings }
    };
    by_colour(sketch).into_iter().map(of_one_look).collect()
}
