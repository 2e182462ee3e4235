//! SudokuPad's `scf`: a 9×9 grid, and then flags.

use ninefold_model::{
    Phrase,
    general::{Board, General, Rule},
};

/// By its place in here, a character's units are a digit and its tens the blanks that follow.
const ALPHABET: &str = "0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwx";

pub fn read(payload: &str) -> Result<General, Phrase> {
    let cells = Board::CLASSIC.area();
    let mut characters = payload.chars().peekable();
    let mut clues = Vec::new();
    while clues.len() < cells
        && let Some(character) = characters.next().filter(|&character| character != '*')
    {
        let code = ALPHABET.find(character).ok_or_else(|| phrase!("read.cutLink"))?;
        clues.push((code % 10) as u8);
        clues.resize(clues.len() + code / 10, 0);
    }
    clues.resize(cells, 0);
    let mut puzzle = General::plain(Board::CLASSIC.digits, clues);
    while let Some(flag) = characters.next() {
        // A text ends at a star, unless another follows.
        let text = std::iter::from_fn(|| match characters.next()? {
            '*' => characters.next_if_eq(&'*'),
            character => Some(character),
        });
        match flag {
            'x' => puzzle.rules.extend(Rule::diagonals()),
            'w' => puzzle.rules.extend(puzzle.board.windows().into_iter().flatten().map(Rule::extra_region)),
            't' => puzzle.about.title = text.collect(),
            'a' => puzzle.about.author = text.collect(),
            '*' => {}
            _ => return Err(phrase!("read.cutLink")),
        }
    }
    puzzle.checked()
}
