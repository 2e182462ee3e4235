//! Each look of a rule.

use ninefold_model::general::{Ends, Frame, General, Look, Point, Rule, SIDES, centre, middle};

use crate::{
    canvas::{Canvas, INK, PAPER, fill, opacity, stroke, towards},
    outline,
};

const RING: f32 = 0.38;

pub(crate) fn draw(rule: &Rule, puzzle: &General, canvas: &mut Canvas) {
    let points = canvas.centres(&rule.cells);
    let value = rule.clue();
    let faint = fill(INK) + &opacity(0.2);
    match rule.kind.look() {
        Look::Nothing => {}
        Look::Diagonal { is_rising } => {
            let line = |[top_left, top_right, bottom_right, bottom_left]: [Point; 4]| {
                if is_rising { [bottom_left, top_right] } else { [top_left, bottom_right] }
            };
            canvas.lines(outline::squares(puzzle.board).map(line), &(stroke("#2aa9ee", 0.05) + &opacity(0.7)));
        }
        Look::Cage => {
            outline::cage(&Vec::from_iter(rule.cells.iter().map(|&cell| puzzle.board.place(cell))), &value, canvas)
        }
        Look::Shade(colour) => canvas.group(&(fill(colour) + &opacity(0.3)), |canvas| {
            points.iter().chain(&canvas.centres(&rule.others)).for_each(|&point| canvas.rectangle(point, 1.0, 1.0, ""));
        }),
        Look::Disc => canvas.circle(points[0], RING, &faint),
        Look::Tile => canvas.rectangle(points[0], 2.0 * RING, 2.0 * RING, &faint),
        Look::Chevrons { point_out } => chevrons(rule, point_out, puzzle, canvas),
        Look::Dot { is_black } => dot(middle(&points), is_black, &value, canvas),
        Look::Letter => {
            canvas.circle(middle(&points), 0.15, PAPER);
            let letter = rule.value.map_or("", |sum| if sum == 5 { "V" } else { "X" });
            canvas.text(middle(&points), 0.3, letter, r#" font-weight="bold""#);
        }
        Look::Sign => {
            let tip = towards(middle(&points), points[1], 0.07);
            canvas.circle(middle(&points), 0.13, PAPER);
            canvas.arrowhead(points[0], tip, 0.13, &stroke(INK, 0.035));
        }
        Look::Quadruple => quadruple(middle(&points), &rule.digits, canvas),
        Look::Line(colour, ends) => line(&points, colour, ends, canvas),
        Look::Arrow => arrow(&points, &canvas.centres(&rule.others), canvas),
        Look::Rim(frame) => rule.rim.into_iter().for_each(|place| rim(centre(place), points[0], frame, &value, canvas)),
    }
}

fn chevrons(rule: &Rule, point_out: bool, puzzle: &General, canvas: &mut Canvas) {
    let board = puzzle.board;
    let own = centre(board.place(rule.cells[0]));
    canvas.rectangle(own, 1.0, 1.0, &(fill(INK) + &opacity(0.14)));
    let is_plain = |&cell: &usize| !puzzle.rules.iter().any(|other| other.kind == rule.kind && other.cells == [cell]);
    for neighbour in SIDES.into_iter().filter_map(|side| board.moved(rule.cells[0], side)).filter(is_plain) {
        let other = centre(board.place(neighbour));
        let (from, tip) = if point_out { (own, towards(own, other, 0.45)) } else { (other, towards(own, other, 0.35)) };
        canvas.arrowhead(from, tip, 0.09, &stroke(INK, 0.025));
    }
}

/// A black dot stays black in a dark theme, where its colour is its meaning.
fn dot(at: Point, is_black: bool, value: &str, canvas: &mut Canvas) {
    let (colour, on_it) = if is_black { ("#000", "#fff") } else { ("#fff", "#000") };
    canvas.circle(at, if value.is_empty() { 0.11 } else { 0.15 }, &(fill(colour) + &stroke(INK, 0.022)));
    canvas.text(at, 0.22, value, &format!(r#" color="{on_it}""#));
}

fn quadruple(at: Point, digits: &[usize], canvas: &mut Canvas) {
    canvas.circle(at, 0.27, &(PAPER.to_owned() + &stroke(INK, 0.022)));
    let rows = digits.len().div_ceil(2) as f32;
    for (row, pair) in digits.chunks(2).enumerate() {
        let text = Vec::from_iter(pair.iter().map(usize::to_string)).join(" ");
        canvas.text((at.0, at.1 + 0.2 * (row as f32 - (rows - 1.0) / 2.0)), 0.2, &text, "");
    }
}

fn line(points: &[Point], colour: &str, ends: Ends, canvas: &mut Canvas) {
    let [first, .., last] = *points else { return };
    let is_thin = matches!(ends, Ends::Rings | Ends::Diamonds);
    canvas.group(&opacity(if is_thin { 0.8 } else { 0.45 }), |canvas| {
        canvas.lines([points], &stroke(colour, if is_thin { 0.07 } else { 0.24 }));
        if ends == Ends::Bulb {
            canvas.circle(first, RING, &fill(colour));
        }
    });
    let hollow = PAPER.to_owned() + &stroke(colour, 0.05);
    for (x, y) in [first, last] {
        const TIP: f32 = 0.46;
        match ends {
            Ends::Rings => canvas.circle((x, y), RING, &hollow),
            Ends::Diamonds => {
                canvas.lines([[(x, y - TIP), (x + TIP, y), (x, y + TIP), (x - TIP, y), (x, y - TIP)]], &hollow)
            }
            Ends::Plain | Ends::Bulb => {}
        }
    }
}

fn arrow(points: &[Point], bulb: &[Point], canvas: &mut Canvas) {
    const COLOUR: &str = "#909399";
    const WIDTH: f32 = 0.05;
    if let [.., before, last] = *points {
        let mut shaft = points.to_vec();
        shaft[0] = towards(points[0], points[1], RING);
        canvas.lines([shaft], &stroke(COLOUR, WIDTH));
        canvas.arrowhead(before, last, 0.16, &stroke(COLOUR, WIDTH));
    }
    if let [only] = *bulb {
        canvas.circle(only, RING, &stroke(COLOUR, WIDTH));
    } else {
        canvas.lines([bulb], &stroke(COLOUR, 2.0 * RING + WIDTH));
        canvas.lines([bulb], &(stroke("#fff", 2.0 * RING - WIDTH) + r#" class="backing-line""#));
    }
}

fn rim(at: Point, first_cell: Point, frame: Frame, value: &str, canvas: &mut Canvas) {
    let thin = stroke(INK, 0.025);
    match frame {
        Frame::Bare => {}
        Frame::Hash => return canvas.text(at, 0.42, &format!("#{value}"), ""),
        Frame::Ring => canvas.circle(at, 0.36, &thin),
        Frame::Box => canvas.rectangle(at, 0.66, 0.66, &thin),
        Frame::Pointer => {
            let tip = towards(at, first_cell, 0.64);
            canvas.lines([[towards(at, first_cell, 0.38), tip]], &stroke(INK, 0.035));
            canvas.arrowhead(at, tip, 0.09, &stroke(INK, 0.035));
        }
    }
    canvas.text(at, 0.42, value, "");
}
