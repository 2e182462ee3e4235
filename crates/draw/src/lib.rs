//! A puzzle as SVG. One cell is one unit wide, and the grid's corner is the origin.
//!
//! Ink is `currentColor`, and whatever must hide what lies under it has the class `backing`. So a page can give the
//! same drawing a dark theme.

mod canvas;
mod drawings;
mod outline;
mod rules;

use ninefold_model::{
    Phrase,
    general::{
        Ends, Figure, General, Look, Rule, Shape, centre,
        mask::{self, Mask},
    },
};

use canvas::Canvas;

/// The cells' width that clues on the rim need around the grid.
pub fn margin(puzzle: &General) -> usize {
    usize::from(puzzle.rules.iter().any(|rule| rule.rim.is_some())).max(drawings::overhang(puzzle))
}

/// The lines of the grid and all that its rules add, without any digit.
pub fn frame(puzzle: &General) -> String {
    let mut canvas = Canvas::new(puzzle.board);
    let lies_on_lines =
        |look: Look| matches!(look, Look::Dot { .. } | Look::Letter | Look::Sign | Look::Quadruple | Look::Cage);
    drawings::draw(puzzle, &mut canvas);
    if puzzle.about.own_picture().is_some() {
        return canvas.finish();
    }
    outline::overlaps(puzzle.board, &mut canvas);
    for rule in puzzle.rules.iter().filter(|rule| !lies_on_lines(rule.kind.look()) && !is_drawn_by_setter(rule, puzzle))
    {
        rules::draw(rule, puzzle, &mut canvas);
    }
    outline::grid(puzzle, &mut canvas);
    for rule in puzzle.rules.iter().filter(|rule| lies_on_lines(rule.kind.look())) {
        rules::draw(rule, puzzle, &mut canvas);
    }
    canvas.finish()
}

/// A second line along the setter's own would only muddy its colour.
fn is_drawn_by_setter(rule: &Rule, puzzle: &General) -> bool {
    let line = Figure::Line(rule.cells.iter().map(|&cell| centre(puzzle.board.place(cell))).collect());
    let is_same = |shape: &Shape| shape.figure == line;
    matches!(rule.kind.look(), Look::Line(_, Ends::Plain)) && puzzle.about.shapes().any(is_same)
}

/// The names of the rules that a picture can only tell of in words.
pub fn undrawn(puzzle: &General) -> Vec<Phrase> {
    puzzle.rules.iter().filter(|rule| rule.kind.look() == Look::Nothing).map(Rule::label).collect()
}

/// What a player has written, for as many cells as each list has.
#[derive(Clone, Copy, Default)]
pub struct Filling<'a> {
    pub digits: &'a [u8],
    /// A cell with none shows the puzzle's own.
    pub marks: &'a [Mask],
}

/// A whole picture, with the clues and the pencil marks, in its own symbols. Any caption stands under it.
pub fn picture(puzzle: &General, filling: Filling, caption: &str) -> String {
    const CELL_PIXELS: usize = 48;
    /// Marks keep clear of a cage's outline and its sum.
    const CAGE_INSET: f32 = 0.36;
    const BORDER: f32 = 0.1;
    let board = puzzle.board;
    let mut digits = Canvas::new(board);
    let inset = if puzzle.rules.iter().any(|rule| rule.kind.look() == Look::Cage) { CAGE_INSET } else { 0.0 };
    let symbols = &puzzle.notation().symbols;
    let symbol = |digit: usize| &symbols[digit - 1];
    for cell in board.cells() {
        let middle = centre(board.place(cell));
        match (puzzle.clues[cell], filling.digits.get(cell).copied().unwrap_or(0)) {
            (0, 0) => mask::digits(marks_in(cell, puzzle, filling))
                .for_each(|digit| digits.mark(cell, digit, symbol(digit), inset)),
            (0, answer) => digits.text(middle, 0.6, symbol(answer.into()), r#" font-style="italic""#),
            (clue, _) => digits.text(middle, 0.6, symbol(clue.into()), r#" font-weight="bold""#),
        }
    }
    let start = -(margin(puzzle) as f32) - BORDER;
    let [width, board_height] = [board.width, board.height].map(|cells| cells as f32 - 2.0 * start);
    let pixels = (puzzle.board.width + 2 * margin(puzzle)) * CELL_PIXELS;
    let caption_height = if caption.is_empty() { 0.0 } else { width / 16.0 };
    if !caption.is_empty() {
        let letter_size = (caption_height * 0.6).min(1.6 * width / caption.len() as f32);
        digits.text(
            (puzzle.board.width as f32 / 2.0, start + board_height + caption_height / 2.0),
            letter_size,
            caption,
            "",
        );
    }
    let height = board_height + caption_height;
    let pixel_height = (pixels as f32 * height / width).round();
    format!(
        r##"<svg xmlns="http://www.w3.org/2000/svg" viewBox="{start} {start} {width} {height}" width="{pixels}" height="{pixel_height}" color="#000" font-family="sans-serif"><rect class="backing" x="{start}" y="{start}" width="{width}" height="{height}" fill="#fff"/>{}{}</svg>"##,
        frame(puzzle),
        digits.finish()
    )
}

fn marks_in(cell: usize, puzzle: &General, filling: Filling) -> Mask {
    let all = mask::all(puzzle.board.digits);
    match filling.marks.get(cell) {
        Some(&marks) if marks != 0 => marks & all,
        _ if puzzle.allowed[cell] == all => 0,
        _ => puzzle.allowed[cell],
    }
}
