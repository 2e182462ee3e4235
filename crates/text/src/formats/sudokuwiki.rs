//! SudokuWiki's links. `bd` holds the board. A packed one's first letter says which rules count, or else the page's name.

use ninefold_model::{
    Phrase,
    general::{Board, General, Kind, Rule},
};

use super::{jigsaw, killer::cage_with_one_sum};
use crate::{
    field_names::{excerpt, variant_in},
    links::parameter,
};

const BOARD: Board = Board::CLASSIC;

/// None for a plain classic link, which needs no parser.
pub(super) fn read(link: &str) -> Option<Result<General, Phrase>> {
    let board = parameter(link, "bd")?.trim_end_matches(['.', ',']);
    let page = link.split('?').next()?.rsplit('/').next()?.split('.').next()?.to_ascii_lowercase();
    let is_of_sudoku = page.is_empty() || page.contains("sudoku") || page.contains("solver");
    let is_classic = is_of_sudoku && variant_in(&page).is_none() && !page.contains("killer");
    if is_classic && board.len() <= 81 && !is_packed(board) {
        return None;
    }
    let board = parameter(link, "bd")?;
    Some(read_board(board, page.contains("killer")).and_then(|mut puzzle| {
        match page.as_str() {
            _ if is_classic || !puzzle.rules.is_empty() && is_packed(board) => {}
            "sudokux" | "windoku" | "coloursudoku" => puzzle.rules = rules_of(&page),
            "jigsaw" | "killersudoku" | "killerjigsaw" => {}
            _ => return Err(phrase!("read.variantLink", variant = excerpt(&page))),
        }
        match parameter(link, "jigmap") {
            Some(map) => puzzle.set_typed_regions(&jigsaw::labels(map.as_bytes(), 81)?)?,
            None if page.contains("jigsaw") => return Err(phrase!("read.shapeLink")),
            None => {}
        }
        Ok(puzzle)
    }))
}

fn rules_of(page: &str) -> Vec<Rule> {
    match page {
        "sudokux" => Rule::diagonals().into(),
        "windoku" => BOARD.windows().into_iter().flatten().map(Rule::extra_region).collect(),
        _ => vec![Rule::new(Kind::DisjointGroups, Vec::new())],
    }
}

/// The site's packed board, without its link.
pub(super) fn read_bare(line: &str) -> Option<Result<General, Phrase>> {
    (is_packed(line) && line.bytes().all(|byte| byte.is_ascii_alphanumeric())).then(|| read_board(line, false))
}

fn is_packed(board: &str) -> bool {
    match board.as_bytes() {
        [b'A'..=b'Z', b'9', b'B', ..] => board.len() > 40,
        // A hash or a large grid may start so too.
        [b'a'..=b'z', b'9', b'b', cells @ ..] => cells.len() == 2 * 81,
        _ => false,
    }
}

/// A number for each cell, of two characters in this base.
fn pairs(text: &str, base: u32) -> Result<Vec<usize>, Phrase> {
    let number = |pair: &[u8]| usize::from_str_radix(str::from_utf8(pair).ok()?, base).ok();
    let numbers: Option<Vec<usize>> = text.as_bytes().chunks(2).map(number).collect();
    numbers.filter(|_| text.len() == 2 * 81).ok_or_else(|| phrase!("read.linkCells", cells = text.len() / 2))
}

fn read_board(board: &str, is_killer: bool) -> Result<General, Phrase> {
    match board.split_once(',') {
        _ if is_packed(board) => {
            let rules = match board.as_bytes()[0].to_ascii_uppercase() {
                b'S' if !is_killer => Vec::new(),
                b'X' => rules_of("sudokux"),
                b'W' => rules_of("windoku"),
                b'C' => rules_of("coloursudoku"),
                _ => return Err(phrase!("read.unknownPacking", start = board[..3].to_owned())),
            };
            Ok(General { rules, ..General::plain(9, clues(board)?) })
        }
        Some((colours, sums)) if is_killer && colours.len() == 81 => {
            killer(colours.as_bytes(), &pairs(sums, 10)?, vec![0; 81])
        }
        Some((cages, progress)) if is_killer => {
            let cages = pairs(cages, 32)?;
            let colours: Vec<u8> = cages.iter().map(|cell| (cell % 8) as u8).collect();
            killer(&colours, &Vec::from_iter(cages.iter().map(|cell| cell / 8)), clues(progress)?)
        }
        _ if is_killer => Err(phrase!("read.cutLink")),
        _ => Ok(General::plain(9, clues(board)?)),
    }
}

/// The player's digits and candidates are left out.
fn clues(board: &str) -> Result<Vec<u8>, Phrase> {
    if is_packed(board) {
        // 1 to 9 are clues. Higher numbers are the player's digits, and then sets of candidates.
        return Ok(pairs(&board[3..], 36)?.into_iter().map(|cell| if cell <= 9 { cell as u8 } else { 0 }).collect());
    }
    if board.len() > 81 {
        // Twice the candidates, and one more for a clue.
        let clue =
            |cell: usize| if cell % 2 == 1 && (cell / 2).is_power_of_two() { (cell / 2).ilog2() as u8 + 1 } else { 0 };
        return Ok(pairs(board, 32)?.into_iter().map(clue).collect());
    }
    jigsaw::digits(board.as_bytes(), 9)
        .filter(|clues| clues.len() == 81)
        .ok_or_else(|| phrase!("read.linkCells", cells = board.len()))
}

/// Cells of one colour that share sides are a cage, and one of them has its sum.
fn killer(colours: &[u8], sums: &[usize], clues: Vec<u8>) -> Result<General, Phrase> {
    let mut puzzle = General::plain(9, clues);
    for cells in BOARD.pieces(|a, b| colours[a] == colours[b]) {
        puzzle.rules.push(cage_with_one_sum(cells, sums, BOARD)?);
    }
    Ok(puzzle)
}
