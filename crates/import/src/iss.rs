//! The text of Interactive Sudoku Solver: `.Type~argument~argument`, for each constraint.

use ninefold_model::{
    Error, Phrase,
    general::{Board, Form, General, Kind, Place, Rule, SIZES, mask},
};

use crate::{
    LONGEST_PILL,
    json::{fault, pass_over, whole_in},
    trial,
};

const OF_CELLS: &[(&str, Kind)] = &[
    ("Thermo", Kind::Thermometer),
    ("Renban", Kind::Renban),
    ("Between", Kind::Between),
    ("Palindrome", Kind::Palindrome),
    ("Zipper", Kind::Zipper),
    ("RegionSumLine", Kind::RegionSum),
    ("Entropic", Kind::Entropic),
    ("DoubleArrow", Kind::DoubleArrow),
    ("AllDifferent", Kind::ExtraRegion),
];
const OF_A_NUMBER_AND_CELLS: &[(&str, Kind)] =
    &[("Cage", Kind::Cage), ("Sum", Kind::SumCage), ("Whisper", Kind::Whispers), ("Lockout", Kind::Lockout)];
const OF_NEIGHBOURS: &[(&str, (Kind, Option<usize>))] = &[
    ("WhiteDot", (Kind::Difference, None)),
    ("BlackDot", (Kind::Ratio, None)),
    ("X", (Kind::Xv, Some(10))),
    ("V", (Kind::Xv, Some(5))),
    ("GreaterThan", (Kind::GreaterThan, None)),
];
const OF_BOTH_ENDS: &[(&str, Kind)] =
    &[("XSum", Kind::XSum), ("Skyscraper", Kind::Skyscraper), ("NumberedRoom", Kind::NumberedRoom)];
const SWITCHES: &[(&str, &[Kind])] = &[
    ("AntiKnight", &[Kind::AntiKnight]),
    ("AntiKing", &[Kind::AntiKing]),
    ("AntiConsecutive", &[Kind::NonConsecutive]),
    ("DisjointSets", &[Kind::DisjointGroups]),
    ("StrictKropki", &[Kind::NonConsecutive, Kind::AllRatios]),
    ("StrictXV", &[Kind::AllXv]),
    ("GlobalEntropy", &[Kind::GlobalEntropy]),
    ("GlobalMod", &[Kind::GlobalModular]),
];
/// Each opens a block that `.End` closes. Only in the first two does every constraint hold.
const BLOCKS: &[&str] = &["And", "Container", "Or", "Replicate"];

fn find<Entry: Copy>(table: &[(&str, Entry)], name: &str) -> Option<Entry> {
    table.iter().find(|(known, _)| *known == name).map(|&(_, entry)| entry)
}

pub fn read(text: &str) -> Result<General, Error> {
    // The reader has put a grid that stood above the constraints on a line of its own.
    let (above, text) = text.split_once('\n').filter(|_| text.starts_with('{')).unwrap_or(("", text));
    let lines = text.lines().filter(|line| !line.trim_start().starts_with('#'));
    let text = String::from_iter(lines.flat_map(str::split_whitespace));
    let constraints = Vec::from_iter(text.split('.').skip(1).map(|constraint| Vec::from_iter(constraint.split('~'))));
    let shape = constraints.iter().find(|parts| parts[0] == "Shape").map_or(&["9x9"][..], |parts| &parts[1..]);
    let (mut puzzle, is_usual) = match above {
        "" => grid_of(shape).map_err(fault)?,
        _ => (ninefold_text::read(above).swap_remove(0).puzzle?.general().into_owned(), true),
    };
    let has = |name: &str| constraints.iter().any(|parts| parts[0] == name);
    if has("NoBoxes") || has("RegionSize") {
        puzzle.houses.regions.clear();
    }
    let mut open_blocks: Vec<bool> = Vec::new();
    for parts in &constraints {
        let holds = open_blocks.last() != Some(&false);
        match parts[0] {
            "Shape" | "NoBoxes" => {}
            "End" => drop(open_blocks.pop()),
            "And" | "Container" => open_blocks.push(holds),
            name if BLOCKS.contains(&name) => {
                open_blocks.push(false);
                pass_over(name, &mut puzzle);
            }
            name if holds && apply(name, &parts[1..], &mut puzzle).is_none() => {
                pass_over(if name.is_empty() { "Given" } else { name }, &mut puzzle)
            }
            _ => {}
        }
    }
    if !is_usual {
        trial::set_free(&mut puzzle);
        pass_over(&format!("Shape {}", shape.join(" ")), &mut puzzle);
    }
    let mut puzzle = puzzle.checked().map_err(fault)?;
    trial::drop_rules_if_hopeless(&mut puzzle);
    Ok(puzzle)
}

/// An empty grid that holds it, and whether it is a square with the usual digits.
fn grid_of(shape: &[&str]) -> Result<(General, bool), Phrase> {
    let (rows, columns) = shape.first().and_then(|sides| sides.split_once('x')).unwrap_or_default();
    let [rows, columns] = [rows, columns].map(|side| whole_in(side).unwrap_or(0));
    let size = Some(rows.max(columns)).filter(|size| SIZES.contains(size));
    let size = size.ok_or_else(|| phrase!("read.shape", rows = rows, columns = columns))?;
    let has_usual_digits = shape[1..].iter().all(|range| whole_in(range.trim_start_matches("1-")) == Some(size));
    Ok((General::plain(size, vec![0; size * size]), rows == columns && has_usual_digits))
}

/// A row's or a column's number from 0, where `a` is the tenth.
fn index(figures: &str) -> Option<i32> {
    let number = figures.parse::<u8>().or_else(|_| u8::from_str_radix(figures, 36)).ok()?;
    Some(i32::from(number) - 1)
}

fn cell(name: &str, board: Board) -> Option<usize> {
    // The twelfth row is `c` too.
    let (row, rest) = name.strip_prefix(['R', 'r'])?.split_at_checked(1)?;
    board.cell_at((index(row)?, index(rest.strip_prefix(['C', 'c'])?)?))
}

/// The places at both ends of `R3` or `C3`.
fn ends(line: &str, board: Board) -> Option<[Place; 2]> {
    let (letter, number) = line.split_at_checked(1)?;
    let (at, far) = (index(number)?, board.width as i32);
    Some(if letter.eq_ignore_ascii_case("R") { [(at, -1), (at, far)] } else { [(-1, at), (far, at)] })
}

/// Gives nothing for a constraint that we do not have.
fn apply(name: &str, arguments: &[&str], puzzle: &mut General) -> Option<()> {
    let board = puzzle.board;
    match (name, arguments) {
        ("" | "Given", _) => {
            for given in arguments {
                let (name, digits) = given.split_once('_')?;
                let digit = |figures| whole_in(figures).filter(|digit| (1..=board.digits).contains(digit));
                match digits.split('_').map(digit).collect::<Option<Vec<usize>>>()?[..] {
                    [only] => puzzle.clues[cell(name, board)?] = only as u8,
                    ref several => {
                        puzzle.allowed[cell(name, board)?] &=
                            several.iter().fold(0, |all, &digit| all | mask::of(digit))
                    }
                }
            }
        }
        ("Jigsaw", [.., labels]) if labels.len() == board.area() => {
            let mut jigsaw = General::plain(board.digits, puzzle.clues.clone());
            jigsaw.set_regions(&Vec::from_iter(labels.bytes().map(Some))).ok()?;
            match puzzle.houses.regions.is_empty() || board.usual_box_height() == 1 {
                true => puzzle.houses = jigsaw.houses,
                false => puzzle.rules.extend(jigsaw.houses.regions.into_iter().map(Rule::extra_region)),
            }
        }
        _ => {
            let rules = rules(name, arguments, board)?;
            // ISS lets a cell count twice in a sum.
            let repeats = |rule: &Rule| (1..rule.cells.len()).any(|at| rule.cells[..at].contains(&rule.cells[at]));
            let is_sound = !rules.iter().any(|rule| rule.kind.form() == Form::Cells && repeats(rule));
            puzzle.rules.extend(is_sound.then_some(rules)?);
        }
    }
    Some(())
}

fn rules(name: &str, arguments: &[&str], board: Board) -> Option<Vec<Rule>> {
    let cells = |names: &[&str]| -> Option<Vec<usize>> {
        names
            .iter()
            .map(|name| cell(name, board))
            .collect::<Option<_>>()
            .filter(|_| (1..=board.area()).contains(&names.len()))
    };
    let on_rim =
        |kind, rim, clue: &str| Some(Rule { value: Some(whole_in(clue)?), ..Rule::from_rim(kind, rim, board)? });
    let rule = match (name, arguments) {
        _ if let Some(kind) = find(OF_CELLS, name) => Rule::new(kind, cells(arguments)?),
        _ if let Some(kinds) = find(SWITCHES, name) => {
            return Some(kinds.iter().map(|&kind| Rule::new(kind, Vec::new())).collect());
        }
        _ if let Some((kind, value)) = find(OF_NEIGHBOURS, name) => {
            let cells = cells(arguments)?;
            let later = |at: usize| {
                Vec::from_iter(
                    board
                        .neighbours(cells[at])
                        .filter(|other| cells[at..].contains(other))
                        .map(|other| vec![cells[at], other]),
                )
            };
            return Some(
                (0..cells.len()).flat_map(later).map(|pair| Rule { value, ..Rule::new(kind, pair) }).collect(),
            );
        }
        ("Whisper", _) if let Some(cells) = cells(arguments) => {
            Rule { value: Some(5), ..Rule::new(Kind::Whispers, cells) }
        }
        (_, [number, names @ ..]) if let Some(kind) = find(OF_A_NUMBER_AND_CELLS, name) => {
            Rule { kind, ..Rule::cage(cells(names)?, whole_in(number)?) }
        }
        (_, [line, clues @ ..]) if let Some(kind) = find(OF_BOTH_ENDS, name) => {
            let clued = ends(line, board)?.into_iter().zip(clues).filter(|(_, clue)| !clue.is_empty());
            return clued.map(|(rim, clue)| on_rim(kind, rim, clue)).collect();
        }
        ("Sandwich", [sum, line]) => on_rim(Kind::Sandwich, ends(line, board)?[0], sum)?,
        ("Modular", ["3", names @ ..]) => Rule::new(Kind::Modular, cells(names)?),
        ("Modular", ["2", names @ ..]) => Rule::new(Kind::Parity, cells(names)?),
        ("Indexing", ["C", names @ ..]) => Rule::new(Kind::ColumnIndexer, cells(names)?),
        ("Indexing", ["R", names @ ..]) => Rule::new(Kind::RowIndexer, cells(names)?),
        ("Diagonal", ["1"]) => Rule::new(Kind::RisingDiagonal, Vec::new()),
        ("Diagonal", ["-1"]) => Rule::new(Kind::FallingDiagonal, Vec::new()),
        ("LookAndSay", [clue, names @ ..]) => {
            Rule { digits: Rule::tally(clue)?, ..Rule::new(Kind::LookAndSay, cells(names)?) }
        }
        ("Windoku", []) => return Some(board.windows()?.into_iter().map(Rule::extra_region).collect()),
        ("Arrow", _) => arrow(1, &cells(arguments)?)?,
        ("PillArrow", [length, names @ ..]) => arrow(whole_in(length)?, &cells(names)?)?,
        ("LittleKiller", [sum, first]) => little_killer(board.place(cell(first, board)?), whole_in(sum)?, board)?,
        ("Quad", [first, digits @ ..]) if digits.len() <= 4 => {
            let square = board.quad(cell(first, board)?)?;
            let digit = |figures: &&str| whole_in(figures).filter(|digit| (1..=board.digits).contains(digit));
            Rule { digits: digits.iter().map(digit).collect::<Option<_>>()?, ..Rule::new(Kind::Quadruple, square) }
        }
        _ => return None,
    };
    Some(vec![rule])
}

/// A pill is read from the top left, however it is listed.
fn arrow(length: usize, cells: &[usize]) -> Option<Rule> {
    let mut bulb = cells.get(..length).filter(|_| (1..=LONGEST_PILL).contains(&length))?.to_vec();
    bulb.sort_unstable();
    Some(Rule { others: bulb, ..Rule::new(Kind::Arrow, cells[length - 1..].to_vec()) })
}

/// The side that its first cell lies on says which way it runs.
fn little_killer((row, column): Place, sum: usize, board: Board) -> Option<Rule> {
    let last = board.width as i32 - 1;
    let step = match (row, column) {
        (_, 0) if row < last => (1, 1),
        (0, _) => (1, -1),
        _ if column == last => (-1, -1),
        _ if row == last => (-1, 1),
        _ => return None,
    };
    let rim = (row - step.0, column - step.1);
    Some(Rule { value: Some(sum), rim: Some(rim), ..Rule::new(Kind::LittleKiller, board.ray(rim, step)) })
}
