//! What lies between cells: dots, letters and signs on edges, and digits on corners.

use ninefold_model::general::{Kind, Point, Rule, middle};

use super::{
    Hue,
    sketch::{Group, Label, Mark, Reading, Sketch, Stroke, gap, grouped_by},
    words::numbers_in,
};
use crate::json::whole_in;

const LARGEST_DOT: f32 = 0.55;

fn marks_at<'a>(at: Point, sketch: &'a Sketch) -> impl Iterator<Item = usize> + 'a {
    sketch.marks.iter().filter(move |mark| gap(mark.at, at) < 0.1 && mark.width < 1.0).map(|mark| mark.shape)
}

pub fn signs(sketch: &Sketch) -> Vec<Group> {
    let has_signs = sketch.labels.iter().any(|label| matches!(label.text, "<" | ">" | "^"));
    let v_is_a_sign = (has_signs || sketch.speaks_of(Kind::GreaterThan)) && !sketch.speaks_of(Kind::Xv);
    let typed = sketch.labels.iter().filter_map(|label| {
        let degrees = match label.text {
            ">" => 0.0,
            "∨" | "˅" => 90.0,
            "v" | "V" if v_is_a_sign => 90.0,
            "<" => 180.0,
            "^" | "∧" | "˄" | "Λ" => 270.0,
            _ => return None,
        };
        let quarters = ((degrees + label.angle) / 90.0).round().rem_euclid(4.0) as usize;
        Some((label.shape, label.at, [(1.0, 0.0), (0.0, 1.0), (-1.0, 0.0), (0.0, -1.0)][quarters % 4]))
    });
    // A chevron inside a fortress's cell points to the smaller digit too.
    let chevron = |stroke: &Stroke| {
        let [first, tip, last] = stroke.points[..] else { return None };
        let back = middle(&[first, last]);
        (gap(first, last) < 0.6 && gap(back, tip) < 0.4).then_some((
            stroke.shape,
            middle(&[back, tip]),
            (tip.0 - back.0, tip.1 - back.1),
        ))
    };
    let (mut shapes, mut rules) = (Vec::new(), Vec::new());
    for (shape, at, (across, down)) in typed.chain(sketch.strokes.iter().filter_map(chevron)) {
        let Some([first, second]) = sketch.edge_at(at) else { continue };
        let (along, aside) = if second == first + 1 { (across, down) } else { (down, across) };
        if along.abs() > aside.abs() {
            shapes.push(shape);
            rules.push(Rule::new(
                Kind::GreaterThan,
                if along > 0.0 { vec![first, second] } else { vec![second, first] },
            ));
        }
    }
    let is_likely = !sketch.has_prose()
        || [Kind::GreaterThan, Kind::Minimum, Kind::Maximum].iter().any(|&kind| sketch.speaks_of(kind));
    vec![Group { shapes, readings: vec![Reading { rules, is_likely }] }]
}

pub fn letters(sketch: &Sketch) -> Vec<Group> {
    let (mut shapes, mut rules) = (Vec::new(), Vec::new());
    for label in &sketch.labels {
        let sum = match label.text {
            "X" | "x" => 10,
            "V" | "v" => 5,
            _ => continue,
        };
        if let Some(cells) = sketch.edge_at(label.at) {
            shapes.extend(marks_at(label.at, sketch).chain([label.shape]));
            rules.push(Rule { value: Some(sum), ..Rule::new(Kind::Xv, cells.to_vec()) });
        }
    }
    vec![Group { shapes, readings: vec![sketch.usual(Kind::Xv, rules)] }]
}

pub fn dots(sketch: &Sketch) -> Vec<Group> {
    let is_dot = |mark: &&Mark| mark.width.max(mark.height) <= LARGEST_DOT && sketch.edge_at(mark.at).is_some();
    grouped_by(sketch.marks.iter().filter(is_dot), |mark| (mark.fill, mark.is_round))
        .iter()
        .map(|dots| dots_of_one_look(dots, sketch))
        .collect()
}

fn dots_of_one_look(dots: &[&Mark], sketch: &Sketch) -> Group {
    let label_of =
        |dot: &Mark| sketch.labels.iter().find(|label| gap(label.at, dot.at) < 0.15 && whole_in(label.text).is_some());
    let as_kind = |kind: Kind, usual_value: Option<usize>| {
        let rule = |dot: &&Mark| {
            let value = label_of(dot).and_then(|label| whole_in(label.text)).or(usual_value);
            Some(Rule { value, ..Rule::new(kind, sketch.edge_at(dot.at)?.to_vec()) })
        };
        Vec::from_iter(dots.iter().filter_map(rule))
    };
    let hue = dots[0].fill;
    let mut readings = Vec::from_iter(match hue {
        Hue::White => Some(sketch.usual(Kind::Difference, as_kind(Kind::Difference, None))),
        Hue::Black => Some(sketch.usual(Kind::Ratio, as_kind(Kind::Ratio, None))),
        _ => None,
    });
    for (kind, clause, is_likely) in sketch.named(&[Kind::Difference, Kind::Ratio], hue) {
        let usual = if kind == Kind::Ratio { 2 } else { 1 };
        let value = numbers_in(clause).into_iter().find(|&number| number > usual && number < sketch.board.digits);
        readings.extend(value.map(|_| Reading { rules: as_kind(kind, value), is_likely }));
        readings.push(Reading { rules: as_kind(kind, None), is_likely });
    }
    let shapes = dots.iter().flat_map(|dot| label_of(dot).map(|label| label.shape).into_iter().chain([dot.shape]));
    Group { shapes: shapes.collect(), readings }
}

/// The digits may be one text, or each a text of its own.
pub fn quadruples(sketch: &Sketch) -> Vec<Group> {
    let (mut shapes, mut rules) = (Vec::new(), Vec::new());
    let discs = sketch.marks.iter().filter(|mark| mark.is_round && mark.width > 0.3 && mark.width < 1.1);
    for disc in discs {
        let Some(cells) = sketch.corner_at(disc.at).filter(|_| !shapes.contains(&disc.shape)) else { continue };
        let is_inside = |label: &&Label| gap(label.at, disc.at) < 0.42 && !label.text.contains(char::is_alphabetic);
        let labels = Vec::from_iter(sketch.labels.iter().filter(is_inside));
        let figures = labels.iter().flat_map(|label| label.text.chars()).filter_map(|figure| figure.to_digit(10));
        let digits = Vec::from_iter(figures.map(|digit| digit as usize));
        if (1..=4).contains(&digits.len()) && digits.iter().all(|digit| (1..=sketch.board.digits).contains(digit)) {
            shapes.extend(labels.iter().map(|label| label.shape).chain(marks_at(disc.at, sketch)));
            rules.push(Rule { digits, ..Rule::new(Kind::Quadruple, cells) });
        }
    }
    vec![Group { shapes, readings: vec![sketch.usual(Kind::Quadruple, rules)] }]
}
