//! What a setter drew. Nothing of theirs reaches the picture unless it is plainly a colour, a path or text.

use ninefold_model::general::{Figure, General, Point, Shape, centre};

use crate::{
    canvas::{Canvas, INK, fill, opacity, stroke},
    outline,
};

/// In cells. What lies farther out is cut off.
const WIDEST_MARGIN: f32 = 4.0;
const MOST_LINES: u8 = 20;

/// A colour in hex or by name.
fn safe(colour: &str) -> &str {
    let is_hex = colour.strip_prefix('#').is_some_and(|digits| digits.bytes().all(|byte| byte.is_ascii_hexdigit()));
    match colour {
        "" => "none",
        _ if is_hex || colour.bytes().all(|byte| byte.is_ascii_alphabetic()) => colour,
        _ => "#909399",
    }
}

/// How many cells the drawings reach past the board.
pub(crate) fn overhang(puzzle: &General) -> usize {
    let (width, height) = (puzzle.board.width as f32, puzzle.board.height as f32);
    let past = |(x, y): Point| (-x).max(-y).max(x - width).max(y - height);
    let farthest = puzzle.about.shapes().flat_map(Shape::points).map(past).fold(0.0, f32::max);
    (farthest - 0.1).min(WIDEST_MARGIN).ceil() as usize
}

pub(crate) fn draw(puzzle: &General, canvas: &mut Canvas) {
    for (cell, shade) in &puzzle.about.shading {
        canvas.rectangle(centre(puzzle.board.place(*cell)), 1.0, 1.0, &(fill(safe(shade)) + &opacity(0.35)));
    }
    puzzle.about.shapes().for_each(|shape| draw_shape(shape, canvas));
}

fn draw_shape(shape: &Shape, canvas: &mut Canvas) {
    let faded = if shape.fill.is_empty() { "stroke" } else { "fill" };
    let line = stroke(safe(&shape.stroke), shape.width);
    let style = format!(r#"{line}{} {faded}-opacity="{}""#, fill(safe(&shape.fill)), shape.opacity);
    let turned = |(x, y): Point, angle: f32| format!(r#" transform="rotate({angle} {x:.2} {y:.2})""#);
    match &shape.figure {
        &Figure::Grid(first, end) => outline::lattice([[first, end]], canvas),
        Figure::Region(places) => canvas.lines(outline::inside(places, 0.0), &stroke(INK, 0.06)),
        Figure::Cage { places, label } => {
            canvas.group(&format!(r#" color="{}""#, safe(&shape.stroke)), |canvas| outline::cage(places, label, canvas))
        }
        Figure::Line(points) => canvas.lines([points], &style),
        Figure::Arrow { points, head } => {
            canvas.lines([points], &style);
            if let [.., before, tip] = points[..] {
                canvas.arrowhead(before, tip, *head, &style);
            }
        }
        Figure::Path { data, origin } => {
            canvas.path(data, *origin, &(stroke(safe(&shape.stroke), shape.width * 64.0) + &fill(safe(&shape.fill))))
        }
        &Figure::Box { centre, width, height, is_round, angle } => {
            let radius = if is_round { width.min(height) / 2.0 } else { 0.0 };
            canvas.rectangle(centre, width, height, &format!(r#" rx="{radius:.2}"{style}{}"#, turned(centre, angle)))
        }
        Figure::Text { centre, size, text, angle } => {
            let style =
                format!(r#" color="{}" paint-order="stroke"{}"#, safe(&shape.fill), stroke(safe(&shape.stroke), 2.0));
            let top = centre.1 - size * text.lines().count().saturating_sub(1) as f32 / 2.0;
            canvas.group(&turned(*centre, *angle), |canvas| {
                for (line, number) in text.lines().zip(0..MOST_LINES) {
                    canvas.text((centre.0, top + size * f32::from(number)), *size, line, &style);
                }
            });
        }
    }
}
