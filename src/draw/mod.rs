//! A puzzle as SVG. One cell is one unit wide, and the grid's corner is the origin.
//!
//! Ink is `currentColor`, and whatever must hide what lies under it has the class `backing`. So a page can give the
//! same drawing a dark theme.

mod canvas;
mod extras;
mod outline;
mod rules;

use crate::{
    Phrase,
    variant::{
        Puzzle,
        mask::{self, Mask},
        rules::Look,
    },
};
use canvas::{Canvas, centre};

/// The cells' width that clues on the rim need around the grid.
pub(crate) fn margin(puzzle: &Puzzle) -> usize {
    usize::from(puzzle.rules.iter().any(|rule| rule.rim.is_some()) || extras::reach_the_rim(puzzle))
}

/// The lines of the grid and all that its rules add, without any digit.
pub(crate) fn frame(puzzle: &Puzzle) -> String {
    let mut canvas = Canvas::new(puzzle.square());
    let lies_on_lines = |look: Look| matches!(look, Look::Dot { .. } | Look::Letter | Look::Quadruple | Look::Cage);
    extras::draw(puzzle, &mut canvas);
    for rule in puzzle.rules.iter().filter(|rule| !lies_on_lines(rule.kind.look)) {
        rules::draw(rule, puzzle, &mut canvas);
    }
    outline::grid(puzzle, &mut canvas);
    for rule in puzzle.rules.iter().filter(|rule| lies_on_lines(rule.kind.look)) {
        rules::draw(rule, puzzle, &mut canvas);
    }
    canvas.finish()
}

/// The names of the rules that a picture can only tell of in words.
pub(crate) fn undrawn(puzzle: &Puzzle) -> Vec<Phrase> {
    puzzle.rules.iter().filter(|rule| rule.kind.look == Look::Nothing).map(|rule| (rule.kind.name)()).collect()
}

/// What a player has written, for as many cells as each list has.
#[derive(Clone, Copy, Default)]
pub(crate) struct Filling<'a> {
    pub digits: &'a [u8],
    /// A cell with none shows the puzzle's own.
    pub marks: &'a [Mask],
}

/// A whole picture, with the clues and the pencil marks, in these symbols. Any caption stands under it.
pub(crate) fn picture(puzzle: &Puzzle, filling: Filling, symbols: &[String], caption: &str) -> String {
    const CELL_PIXELS: usize = 48;
    /// Marks keep clear of a cage's outline and its sum.
    const CAGE_INSET: f32 = 0.36;
    const BORDER: f32 = 0.1;
    let square = puzzle.square();
    let mut digits = Canvas::new(square);
    let inset = if puzzle.rules.iter().any(|rule| rule.kind.look == Look::Cage) { CAGE_INSET } else { 0.0 };
    let symbol = |digit: usize| &symbols[digit - 1];
    for cell in square.cells() {
        let middle = centre(square.place(cell));
        match (puzzle.clues[cell], filling.digits.get(cell).copied().unwrap_or(0)) {
            (0, 0) => mask::digits(marks_in(cell, puzzle, filling))
                .for_each(|digit| digits.mark(cell, digit, symbol(digit), inset)),
            (0, answer) => digits.text(middle, 0.6, symbol(answer.into()), r#" font-style="italic""#),
            (clue, _) => digits.text(middle, 0.6, symbol(clue.into()), r#" font-weight="bold""#),
        }
    }
    let start = -(margin(puzzle) as f32) - BORDER;
    let side = puzzle.size as f32 - 2.0 * start;
    let pixels = (puzzle.size + 2 * margin(puzzle)) * CELL_PIXELS;
    let caption_height = if caption.is_empty() { 0.0 } else { side / 16.0 };
    if !caption.is_empty() {
        let letter_size = (caption_height * 0.6).min(1.6 * side / caption.len() as f32);
        digits.text((puzzle.size as f32 / 2.0, start + side + caption_height / 2.0), letter_size, caption, "");
    }
    let height = side + caption_height;
    let pixel_height = (pixels as f32 * height / side).round();
    format!(
        r##"<svg xmlns="http://www.w3.org/2000/svg" viewBox="{start} {start} {side} {height}" width="{pixels}" height="{pixel_height}" color="#000" font-family="sans-serif"><rect class="backing" x="{start}" y="{start}" width="{side}" height="{height}" fill="#fff"/>{}{}</svg>"##,
        frame(puzzle),
        digits.finish()
    )
}

fn marks_in(cell: usize, puzzle: &Puzzle, filling: Filling) -> Mask {
    let all = mask::all(puzzle.size);
    match filling.marks.get(cell) {
        Some(&marks) if marks != 0 => marks & all,
        _ if puzzle.allowed[cell] == all => 0,
        _ => puzzle.allowed[cell],
    }
}
