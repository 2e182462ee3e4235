//! Pictures of grids, and what cameras do to them. The network was not trained on this font.

use ab_glyph::{Font, FontRef};
use image::{Rgb, RgbImage, imageops};
use ninefold_model::general::{General, Kind, SIDES};

pub const WHITE: Rgb<u8> = Rgb([250, 248, 244]);
pub const BLACK: Rgb<u8> = Rgb([25, 25, 30]);

pub const PITCH: u32 = 48;
pub const MARGIN: u32 = 110;
pub const FAR_EDGE: u32 = MARGIN + 9 * PITCH;

pub fn blank_page() -> RgbImage {
    RgbImage::from_pixel(FAR_EDGE + MARGIN, FAR_EDGE + MARGIN, WHITE)
}

pub fn fill(page: &mut RgbImage, [left, top]: [u32; 2], [width, height]: [u32; 2], colour: Rgb<u8>) {
    imageops::replace(page, &RgbImage::from_pixel(width, height, colour), left.into(), top.into());
}

pub fn corner_of(cell: usize) -> [u32; 2] {
    [cell % 9, cell / 9].map(|n| MARGIN + n as u32 * PITCH)
}

/// These of the lines of a grid with this many cells a side.
pub fn rule(page: &mut RgbImage, cells: u32, lines: impl Iterator<Item = u32>, ink: Rgb<u8>) {
    for n in lines {
        let width = if n % 3 == 0 { 4 } else { 1 };
        let place = MARGIN + n * 9 * PITCH / cells - width / 2;
        fill(page, [place, MARGIN], [width, 9 * PITCH], ink);
        fill(page, [MARGIN, place], [9 * PITCH, width], ink);
    }
}

pub fn write(page: &mut RgbImage, digit: char, middle: [f32; 2], size: f32, ink: Rgb<u8>) {
    let font = FontRef::try_from_slice(epaint_default_fonts::HACK_REGULAR).unwrap();
    let glyph = font.outline_glyph(font.glyph_id(digit).with_scale(size)).unwrap();
    let (left, top) = (middle[0] - glyph.px_bounds().width() / 2.0, middle[1] - glyph.px_bounds().height() / 2.0);
    glyph.draw(|x, y, cover| {
        let pixel = page.get_pixel_mut(left as u32 + x, top as u32 + y);
        *pixel = Rgb([0, 1, 2].map(|n| (f32::from(pixel[n]) * (1.0 - cover) + f32::from(ink[n]) * cover) as u8));
    });
}

pub fn write_grid(page: &mut RgbImage, grid: &str, ink: Rgb<u8>) {
    for (cell, digit) in grid.chars().enumerate().filter(|&(_, digit)| digit != '.') {
        write(page, digit, corner_of(cell).map(|n| (n + PITCH / 2) as f32), 40.0, ink);
    }
}

pub fn printed(puzzle: &str) -> RgbImage {
    let mut page = blank_page();
    rule(&mut page, 9, 0..=9, BLACK);
    write_grid(&mut page, puzzle, BLACK);
    page
}

/// Any puzzle, with room around it to be turned in.
pub fn drawn(puzzle: &General) -> RgbImage {
    let board = puzzle.board;
    let pitch = if puzzle.rules.iter().any(|rule| rule.kind == Kind::Cage) { 72 } else { 40 };
    let margin = board.width as u32 * pitch / 6;
    let side = board.width as u32 * pitch + 2 * margin;
    let mut page = RgbImage::from_pixel(side, side, WHITE);
    let corner = |cell: usize| [cell % board.width, cell / board.width].map(|n| margin + n as u32 * pitch);
    // Along each side of a group's cells that faces out of it.
    let outline = |page: &mut RgbImage, group: &[usize], inset: u32, width: u32, dash: u32| {
        for (&cell, step) in group.iter().flat_map(|cell| SIDES.map(|step| (cell, step))) {
            let is_inside = board.moved(cell, step).is_some_and(|other| group.contains(&other));
            for along in (inset..=pitch - inset).filter(|along| !is_inside && (along / dash).is_multiple_of(2)) {
                let within = [step.1, step.0].map(|way| [inset, along, pitch - inset][(way + 1) as usize]);
                fill(page, [0, 1].map(|axis| corner(cell)[axis] + within[axis] - width / 2), [width; 2], BLACK);
            }
        }
    };
    let text = |page: &mut RgbImage, text: &str, [x, y]: [f32; 2], size: f32| {
        for (n, symbol) in text.chars().enumerate() {
            write(page, symbol, [x + (n as f32 - (text.len() - 1) as f32 / 2.0) * size * 0.5, y], size, BLACK);
        }
    };

    for rule in &puzzle.rules {
        for cell in rule.all_cells(board) {
            let [left, top] = corner(cell);
            match rule.kind {
                Kind::ExtraRegion => fill(&mut page, [left, top], [pitch; 2], Rgb([205; 3])),
                Kind::FallingDiagonal => (0..pitch).for_each(|n| page[(left + n, top + n)] = BLACK),
                Kind::RisingDiagonal => (0..pitch).for_each(|n| page[(left + n, top + pitch - n)] = BLACK),
                _ => {}
            }
        }
    }
    board.cells().for_each(|cell| outline(&mut page, &[cell], 0, 1, u32::MAX));
    puzzle.houses.regions.iter().for_each(|region| outline(&mut page, region, 0, 4, u32::MAX));
    for cage in puzzle.rules.iter().filter(|rule| rule.kind == Kind::Cage) {
        outline(&mut page, &cage.cells, 7, 1, 5);
        let Some(sum) = cage.value.map(|sum| sum.to_string()) else { continue };
        let [left, top] = corner(cage.cells[0]).map(|at| at + 4);
        fill(&mut page, [left, top], [10 * sum.len() as u32 + 4, 17], WHITE);
        text(&mut page, &sum, [(left + 2 + 5 * sum.len() as u32) as f32, (top + 9) as f32], 19.0);
    }
    for cell in board.cells().filter(|&cell| puzzle.clues[cell] > 0) {
        let symbol = &puzzle.notation().symbols[usize::from(puzzle.clues[cell]) - 1];
        text(&mut page, symbol, corner(cell).map(|at| (at + pitch / 2) as f32), 30.0);
    }
    page
}

/// `source` says where each pixel comes from. Both count from -1 to 1 across the page.
pub fn warped(page: &RgbImage, source: impl Fn(f32, f32) -> (f32, f32)) -> RgbImage {
    let half = page.width() as f32 / 2.0;
    RgbImage::from_fn(page.width(), page.height(), |x, y| {
        let (x, y) = source(x as f32 / half - 1.0, y as f32 / half - 1.0);
        imageops::interpolate_bilinear(page, (x + 1.0) * half, (y + 1.0) * half).unwrap_or(Rgb([90, 70, 50]))
    })
}

pub fn turned(page: &RgbImage, degrees: f32) -> RgbImage {
    let (sin, cos) = degrees.to_radians().sin_cos();
    warped(page, |x, y| (x * cos + y * sin, y * cos - x * sin))
}

pub fn relit(page: &RgbImage, light: impl Fn(u32, u32, f32) -> f32) -> RgbImage {
    RgbImage::from_fn(page.width(), page.height(), |x, y| {
        Rgb(page[(x, y)].0.map(|value| light(x, y, value.into()) as u8))
    })
}

/// From -1 to 1, and the same on every run.
pub fn grain(x: u32, y: u32) -> f32 {
    let mixed = (x.wrapping_mul(0x9E37_79B1) ^ y.wrapping_mul(0x85EB_CA77)).wrapping_mul(0xC2B2_AE3D);
    f32::from(((mixed ^ (mixed >> 15)).wrapping_mul(0x27D4_EB2F) >> 24) as u8) / 127.5 - 1.0
}
