mod command_line;
mod drawing;
mod held_out;
#[path = "../support/mod.rs"]
mod support;
mod variants;

use drawing::*;
use image::{DynamicImage, Rgb, RgbImage, imageops};
use ninefold::{
    Error, ErrorCode, Verdict,
    photo::{Picture, Scan},
};
use proptest::prelude::*;
use support::{CLASSIC, CLASSIC_SOLUTION, MISPRINT, UNSOLVABLE, seeded};

const BLUE: Rgb<u8> = Rgb([30, 90, 200]);

fn picture(page: &RgbImage) -> Picture {
    Picture::new(&DynamicImage::from(page.clone()).into_rgba8(), page.width(), page.height()).unwrap()
}

fn scan(page: &RgbImage) -> Result<Scan, Error> {
    picture(page).scan()
}

fn grids(scan: &Scan) -> [String; 2] {
    [scan.puzzle.clone(), scan.entries.clone()]
}

fn in_red_with_no_border() -> RgbImage {
    let mut page = blank_page();
    for cell in (0..81).filter(|cell| (cell / 27 + cell % 9 / 3) % 2 == 1) {
        fill(&mut page, corner_of(cell), [PITCH; 2], Rgb([205, 215, 225]));
    }
    rule(&mut page, 9, 1..9, Rgb([200, 60, 70]));
    write_grid(&mut page, CLASSIC, Rgb([200, 60, 70]));
    page
}

/// Creases keep the first column's cells from passing for tiles, and boxes beside the last pass instead.
fn creased_beside_boxes() -> RgbImage {
    let mut page = printed(CLASSIC);
    for row in 0..9 {
        let [left, top] = corner_of(row * 9);
        fill(&mut page, [left + PITCH / 2, top], [1, PITCH], Rgb([222, 220, 216]));
        if row < 5 {
            fill(&mut page, [FAR_EDGE + 4, top + 2], [PITCH - 5, PITCH - 4], BLUE);
        }
    }
    page
}

fn crossword() -> RgbImage {
    let mut page = blank_page();
    rule(&mut page, 9, 0..=9, BLACK);
    for cell in (0..81).step_by(7) {
        fill(&mut page, corner_of(cell), [PITCH; 2], BLACK);
    }
    page
}

/// The puzzle between a larger crossword and a smaller Sudoku.
fn in_a_newspaper() -> RgbImage {
    let mut spread = RgbImage::from_pixel(1800, 800, WHITE);
    let resized = |page: &RgbImage, side| imageops::resize(page, side, side, imageops::Triangle);
    imageops::replace(&mut spread, &resized(&crossword(), 800), -40, 0);
    imageops::replace(&mut spread, &printed(CLASSIC), 680, 70);
    imageops::replace(&mut spread, &resized(&printed(MISPRINT), 450), 1300, 200);
    spread
}

/// A strip of three grids, of which the picture has the middle one and a few columns of each other.
fn between_neighbours(gap: u32) -> RgbImage {
    let (side, step) = (9 * PITCH + 4, 9 * PITCH + gap);
    let mut strip = RgbImage::from_pixel(side + 7 * PITCH, side + 2 * MARGIN, WHITE);
    for (n, puzzle) in [(-1, MISPRINT), (1, UNSOLVABLE), (0, CLASSIC)] {
        let grid = imageops::crop_imm(&printed(puzzle), MARGIN - 2, MARGIN - 2, side, side).to_image();
        imageops::replace(&mut strip, &grid, i64::from(9 * PITCH / 2) + n * i64::from(step), MARGIN.into());
    }
    strip
}

fn in_a_faint_dark_theme() -> RgbImage {
    let mut screen = relit(&blank_page(), |_, _, _| 18.0);
    rule(&mut screen, 9, 0..=9, Rgb([24, 24, 27]));
    write_grid(&mut screen, CLASSIC, Rgb([225; 3]));
    screen
}

#[test]
fn a_puzzle_is_read_however_it_was_photographed() {
    let page = printed(CLASSIC);
    let pictures = [
        ("on its side", turned(&page, 90.0)),
        ("upside down", turned(&page, 187.0)),
        ("on a corner", turned(&page, -47.0)),
        ("in perspective", warped(&page, |x, y| (x / (1.0 + 0.3 * y), y / (1.0 + 0.3 * y)))),
        ("on a curved page", warped(&page, |x, y| (x, y + 0.07 * (3.0 * x).cos()))),
        ("in a hard shadow", relit(&page, |x, y, value| if 2 * x + y > 950 { value * 0.4 } else { value })),
        ("dim and grainy", relit(&page, |x, y, value| value * 0.3 + 20.0 + 12.0 * grain(x, y))),
        ("faint", relit(&page, |_, _, value| 200.0 + value * 0.15)),
        ("light on dark", relit(&page, |_, _, value| 255.0 - value)),
        ("blurred", imageops::blur(&page, 2.0)),
        ("small", imageops::resize(&page, 290, 290, imageops::Triangle)),
        (
            "cut at its border",
            imageops::crop_imm(&page, MARGIN + 3, MARGIN + 3, 9 * PITCH - 6, 9 * PITCH - 6).to_image(),
        ),
        ("in red, shaded, with no border", in_red_with_no_border()),
        ("creased, beside boxes", creased_beside_boxes()),
        ("in a newspaper", in_a_newspaper()),
        ("close between its neighbours", between_neighbours(10)),
        ("a cell from its neighbours", between_neighbours(PITCH)),
        ("in a faint dark theme", in_a_faint_dark_theme()),
    ];
    for (how, picture) in pictures {
        assert_eq!(grids(&scan(&picture).expect(how)), [CLASSIC.to_owned(), ".".repeat(81)], "{how}");
    }
}

#[test]
fn the_corners_go_clockwise_from_the_grids_own_top_left() {
    let (near, far) = (MARGIN as i32, FAR_EDGE as i32);
    let corners = scan(&imageops::rotate90(&printed(CLASSIC))).unwrap().corners;
    let expected = [[far, near], [far, far], [near, far], [near, near]];
    assert!(corners.as_flattened().iter().zip(expected.as_flattened()).all(|(a, b)| (a - b).abs() <= 2), "{corners:?}");
}

#[test]
fn a_players_digits_are_kept_apart_with_their_mistake_and_marks_are_no_digits() {
    let entries = format!("{:.<81}", format!("..1{}", &CLASSIC_SOLUTION[3..4]));
    let mut page = printed(CLASSIC);
    write_grid(&mut page, &entries, BLUE);
    for (cell, marks) in [(5, "248"), (10, "5"), (11, "123456789")] {
        for mark in marks.chars() {
            let place = mark as u32 - '1' as u32;
            let [left, top] = corner_of(cell);
            write(
                &mut page,
                mark,
                [left + 10 + place % 3 * 14, top + 10 + place / 3 * 14].map(|n| n as f32),
                15.0,
                BLUE,
            );
        }
    }
    let scan = scan(&page).unwrap();
    assert_eq!((grids(&scan), scan.verdict), ([CLASSIC.to_owned(), entries], Verdict::Unique));
}

#[test]
fn a_misprint_is_read_as_it_was_printed() {
    let wrong_digit = CLASSIC.replacen("53", "52", 1);
    for (puzzle, verdict) in [(UNSOLVABLE, Verdict::None), (&wrong_digit, Verdict::None), (MISPRINT, Verdict::Multiple)]
    {
        let scan = scan(&printed(puzzle)).unwrap();
        assert_eq!((scan.puzzle, scan.verdict), (puzzle.to_owned(), verdict));
    }
}

#[test]
fn what_is_no_sudoku_is_refused() {
    let of_size = |cells: u32| {
        let mut page = blank_page();
        let pitch = (9 * PITCH) as f32 / cells as f32;
        rule(&mut page, cells, 0..=cells, BLACK);
        for cell in (0..cells * cells).step_by(5) {
            let middle = [cell % cells, cell / cells].map(|n| MARGIN as f32 + (n as f32 + 0.5) * pitch);
            write(&mut page, char::from_digit(cell % 6 + 1, 10).unwrap(), middle, pitch * 0.8, BLACK);
        }
        page
    };
    let pictures = [
        ("a blank page", blank_page()),
        ("grain", relit(&blank_page(), |x, y, _| 128.0 + 100.0 * grain(x / 3, y / 3))),
        ("a crossword", crossword()),
        ("a table of 7×7", of_size(7)),
        ("a table of 11×11", of_size(11)),
        (
            "two thirds of a grid",
            imageops::crop_imm(&printed(CLASSIC), 0, 0, FAR_EDGE + MARGIN, MARGIN + 6 * PITCH).to_image(),
        ),
    ];
    for (what, picture) in pictures {
        assert_eq!(
            scan(&picture).map(|scan| scan.puzzle).map_err(|error| error.code()),
            Err(ErrorCode::NoGrid),
            "{what}"
        );
    }
}

#[test]
fn rough_corners_in_any_order_lead_to_a_grid_with_no_lines() {
    let mut page = blank_page();
    write_grid(&mut page, CLASSIC, BLACK);
    let (near, far) = (MARGIN as f32, FAR_EDGE as f32);
    let mut corners = [[far + 4.0, far], [near, far - 3.0], [near - 2.0, near + 3.0], [far, near]];
    let picture = picture(&page);
    assert!(picture.scan().is_err());
    for _ in 0..2 {
        assert_eq!(picture.scan_between(corners).unwrap().puzzle, CLASSIC);
        corners.reverse();
    }
    corners.swap(0, 1);
    assert_eq!(picture.scan_between(corners).unwrap().puzzle, CLASSIC);
    corners[0] = corners[1];
    assert_eq!(picture.scan_between(corners).unwrap_err().code(), ErrorCode::NoGrid);
}

#[test]
fn the_size_must_fit_the_pixels_and_the_limit() {
    let code =
        |bytes: usize, width, height| Picture::new(&vec![0; bytes], width, height).err().map(|error| error.code());
    assert_eq!(code(399, 10, 10), Some(ErrorCode::Parse));
    assert_eq!(code(0, u32::MAX, u32::MAX), Some(ErrorCode::TooLarge));
    assert!(ninefold::photo::check_size(9248, 6936).is_ok() && ninefold::photo::check_size(8192, 8193).is_err());
    assert_eq!(code(0, 0, 7), Some(ErrorCode::NoGrid));
}

proptest! {
    #![proptest_config(seeded(24))]

    #[test]
    fn no_shape_of_picture_and_no_corners_cause_a_panic(
        (width, height) in prop_oneof![(9..40_u32, 9..40_u32), (9..12_u32, 2000..4000_u32), (200..260_u32, 9..260_u32)],
        square in 1..30_u32,
        corners in prop::array::uniform4(prop::array::uniform2(prop_oneof![8 => -300.0..300.0_f32, 1 => prop::num::f32::ANY])),
    ) {
        let chequers = RgbImage::from_fn(width, height, |x, y| if (x / square + y / square) % 2 == 0 { WHITE } else { BLACK });
        let picture = picture(&chequers);
        prop_assert!(picture.scan().is_err());
        if let Ok(scan) = picture.scan_between(corners) {
            prop_assert_eq!(picture.straightened(&scan, 18).len(), 18 * 18 * 4);
        }
    }
}
