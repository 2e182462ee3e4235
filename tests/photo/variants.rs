//! Other sizes, regions, cages and markings.

use image::{Rgb, RgbImage, imageops};
use ninefold::{
    Verdict,
    generate::{Request, Variant},
    logic::Level,
    text::Format,
};
use ninefold_model::general::{General, Kind, Notation, Rule};

use crate::{drawing::*, picture, scan, support::*};

pub fn general(text: &str) -> General {
    ninefold_text::read(text).remove(0).puzzle.unwrap().general().into_owned()
}

/// What two readings of one puzzle have in common.
pub fn essence(puzzle: &General) -> impl PartialEq + std::fmt::Debug + use<> {
    let in_order = |cells: &Vec<usize>| Vec::from_iter(puzzle.board.cells().filter(|cell| cells.contains(cell)));
    let mut rules =
        Vec::from_iter(puzzle.rules.iter().map(|rule| (rule.kind.key(), in_order(&rule.cells), rule.value)));
    let mut regions = Vec::from_iter(puzzle.houses.regions.iter().map(in_order));
    rules.sort();
    regions.sort();
    (puzzle.board, puzzle.clues.clone(), regions, rules)
}

pub fn made(size: usize, variant: Option<Variant>) -> General {
    let mut request = Request::new(1);
    (request.size, request.variant, request.level) = (size, variant, Some(Level::Easy));
    general(&request.generate_text(0..1, Some(Format::Fpuzzles)).remove(0).unwrap().puzzle)
}

fn windoku() -> General {
    let mut puzzle = made(9, None);
    puzzle.clues.iter_mut().skip(20).for_each(|clue| *clue = 0);
    puzzle.rules = puzzle.board.windows().unwrap().into_iter().map(Rule::extra_region).collect();
    puzzle
}

fn assert_reads(page: &RgbImage, puzzle: &General, how: &str) {
    let scan = scan(page).expect(how);
    assert_eq!(essence(&general(&scan.puzzle)), essence(puzzle), "{how}");
    assert_eq!(scan.warnings, [""; 0], "{how}");
}

#[test]
fn every_kind_is_read_as_what_it_is() {
    for size in [4, 6, 8, 12, 16] {
        let puzzle = made(size, None);
        assert_reads(&drawn(&puzzle), &puzzle, &format!("{size}×{size}"));
    }
    let kinds =
        [(9, Variant::X), (7, Variant::Jigsaw), (9, Variant::Jigsaw), (6, Variant::Killer), (9, Variant::Samurai)];
    for (size, variant) in kinds {
        let puzzle = made(size, Some(variant));
        assert_reads(&turned(&drawn(&puzzle), 94.0), &puzzle, &format!("{variant:?} of {size}"));
    }
    assert_reads(&drawn(&windoku()), &windoku(), "windoku");
    let mut asterisk = general(&format!("{:.<81}", &CLASSIC[..30]));
    asterisk.rules.push(Rule::extra_region(vec![13, 20, 24, 37, 40, 43, 56, 60, 67]));
    assert_reads(&drawn(&asterisk), &asterisk, "asterisk");
}

#[test]
fn a_killer_is_read_however_it_was_photographed() {
    let killer = made(9, Some(Variant::Killer));
    let page = drawn(&killer);
    let pictures = [
        ("upside down", turned(&page, 184.0)),
        ("in perspective", warped(&page, |x, y| (x / (1.0 + 0.2 * y), y / (1.0 + 0.2 * y)))),
        ("light on dark", relit(&page, |_, _, value| 255.0 - value)),
        ("dim and grainy", relit(&page, |x, y, value| value * 0.4 + 20.0 + 6.0 * grain(x, y))),
    ];
    for (how, picture) in pictures {
        assert_reads(&picture, &killer, how);
    }
}

#[test]
fn a_killers_clues_are_no_pencil_marks_beside_its_outlines() {
    let mut killer = made(9, Some(Variant::Killer));
    let record = &ninefold::text::read(&ninefold_text::to_fpuzzles(&killer))[0];
    let solution = ninefold::variants::check(record).values.unwrap();
    (0..81).step_by(4).for_each(|cell| killer.clues[cell] = solution[cell]);
    assert_reads(&drawn(&killer), &killer, "with clues");
}

#[test]
fn letters_are_read_and_kept() {
    for alphabet in ["123456789ABCDEFG", "0123456789ABCDEF", "ABCDEFGHIJKLMNOP"] {
        let mut puzzle = made(16, None);
        puzzle.about.notation = Notation::of(alphabet.chars().map(String::from).collect(), 16);
        let read = scan(&drawn(&puzzle)).unwrap().read.general().into_owned();
        assert_eq!(read.line(&read.clues), puzzle.line(&puzzle.clues));
    }
}

#[test]
fn a_misprinted_sum_is_read_as_it_was_printed() {
    let mut killer = made(9, Some(Variant::Killer));
    killer.rules[3].value = killer.rules[3].value.map(|sum| sum + 1);
    let scan = scan(&drawn(&killer)).unwrap();
    assert_eq!((essence(&general(&scan.puzzle)), scan.verdict), (essence(&killer), Verdict::None));
}

/// A puzzle that needs its grey lines.
pub fn with_lines() -> RgbImage {
    let mut page = blank_page();
    for cell in [1, 19, 39, 66] {
        let [left, top] = corner_of(cell);
        fill(&mut page, [left + PITCH / 2, top + PITCH * 3 / 8], [3 * PITCH, PITCH / 4], Rgb([190; 3]));
    }
    rule(&mut page, 9, 0..=9, BLACK);
    write_grid(&mut page, MISPRINT, BLACK);
    page
}

#[test]
fn what_is_not_read_is_noticed() {
    let (mut dotted, mut with_rim) = (printed(MISPRINT), printed(MISPRINT));
    for (n, cell) in [1, 13, 24, 37, 48, 69].into_iter().enumerate() {
        let [left, top] = corner_of(cell).map(|at| at as f32);
        write(&mut dotted, '●', [left + PITCH as f32, top + PITCH as f32 / 2.0], 22.0, BLACK);
        write(
            &mut with_rim,
            '7',
            [(MARGIN + n as u32 * PITCH + PITCH / 2) as f32, (MARGIN - PITCH / 2) as f32],
            30.0,
            BLACK,
        );
    }
    let mut open_cages = made(9, Some(Variant::Killer));
    open_cages.clues = general(MISPRINT).clues;
    open_cages.rules.retain(|rule| rule.kind == Kind::Cage && rule.cells[0] % 4 == 0);
    open_cages.rules.iter_mut().for_each(|cage| cage.value = None);
    for (what, page) in [("lines", with_lines()), ("dots", dotted), ("rim", with_rim), ("no sums", drawn(&open_cages))]
    {
        let scan = scan(&page).unwrap();
        assert_eq!(scan.warnings.len(), 1, "{what}");
        // The text carries the warning on to whatever reads it.
        assert_eq!(ninefold::variants::check(&ninefold::text::read(&scan.puzzle)[0]).warnings, scan.warnings, "{what}");
    }
    assert_eq!(scan(&printed(MISPRINT)).unwrap().warnings, [""; 0]);
}

#[test]
fn corners_lead_to_the_size_that_is_there_and_to_nothing_in_a_cartoon() {
    for (size, variant) in [(6, None), (8, None), (9, Some(Variant::Killer)), (9, Some(Variant::Samurai))] {
        let puzzle = made(size, variant);
        let page = drawn(&puzzle);
        let corners = scan(&page).unwrap().corners.map(|corner| corner.map(|at| at as f32 + 3.0));
        let scan = picture(&page).scan_between(corners).unwrap();
        assert_eq!(essence(&general(&scan.puzzle)), essence(&puzzle));
    }
    let swirls =
        |x: u32, y: u32| ((x as f32 / 13.0).sin() * 3.0 + (y as f32 / 17.0).cos() * 3.0 + x as f32 / 40.0).sin();
    let cartoon =
        imageops::blur(&relit(&blank_page(), |x, y, paper| if swirls(x, y) > 0.8 { 20.0 } else { paper }), 0.8);
    let (near, far) = (MARGIN as f32, FAR_EDGE as f32);
    assert!(picture(&cartoon).scan_between([[near, near], [far, near], [far, far], [near, far]]).is_err());
}
