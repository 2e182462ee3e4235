//! Reads a puzzle from a photo or a screenshot.

#[macro_use]
extern crate ninefold_model;

// pixels → pyramid → find: a lattice → cutout, patches → eyes: a view → rules, evidence → reading → scan
mod cells;
mod cutout;
#[cfg(feature = "decode")]
pub mod decode;
mod evidence;
mod eyes;
mod find;
mod geometry;
mod handwriting;
mod judge;
mod look;
mod mesh;
mod network;
mod patches;
mod pyramid;
mod reading;
mod rules;
mod samples;
mod scan;
mod sighting;
mod statistics;
mod styles;
mod symbols;
pub mod training;
mod view;

use ninefold_model::{Error, ErrorCode};

use eyes::Eyes;
use geometry::Point;
use pyramid::Pyramid;
pub use scan::Scan;
use view::View;

/// The most pixels that a picture may have. A "64-megapixel" photo has a little over 64 million.
pub const MOST_PIXELS: u64 = 1 << 26;

const SHORTEST_SIDE: usize = 9;
/// If a lattice is no Sudoku's, the next one gets a try.
const MOST_LATTICES: usize = 3;

/// A picture, ready to be read.
pub struct Picture(Pyramid);

/// Refuses a picture past [`MOST_PIXELS`], so that a caller need not decode it first.
pub fn check_size(width: u32, height: u32) -> Result<(), Error> {
    if u64::from(width) * u64::from(height) <= MOST_PIXELS {
        return Ok(());
    }
    let cause = phrase!(
        "photo.tooLarge",
        width = u64::from(width),
        height = u64::from(height),
        limit = MOST_PIXELS / 1_000_000
    );
    Err(Error::new(ErrorCode::TooLarge, cause))
}

fn no_grid() -> Error {
    Error::new(ErrorCode::NoGrid, phrase!("photo.noGrid"))
}

impl Picture {
    /// `rgba` has four bytes for each pixel, row by row.
    pub fn new(rgba: &[u8], width: u32, height: u32) -> Result<Self, Error> {
        check_size(width, height)?;
        let (width, height) = (width as usize, height as usize);
        if rgba.len() != width * height * 4 {
            let cause = phrase!("photo.wrongLength", bytes = rgba.len(), width = width, height = height);
            return Err(Error::new(ErrorCode::Parse, cause));
        }
        if width.min(height) < SHORTEST_SIDE {
            return Err(no_grid());
        }
        Ok(Self(Pyramid::new(rgba, width, height)))
    }

    /// Finds the grid and reads it. Of several, it takes the one that is largest and nearest the middle.
    pub fn scan(&self) -> Result<Scan, Error> {
        let eyes = Eyes::new();
        let mut lattices = find::lattices(&self.0).into_iter().take(MOST_LATTICES);
        lattices.find_map(|lattice| Scan::of(&View::new(&self.0, &eyes, &lattice))).ok_or_else(no_grid)
    }

    /// Reads the grid that lies between these corners, which may come in any order.
    pub fn scan_between(&self, corners: [[f32; 2]; 4]) -> Result<Scan, Error> {
        let lattice = find::between(&self.0, corners.map(|[x, y]| Point::new(x, y))).ok_or_else(no_grid)?;
        Scan::of(&View::new(&self.0, &Eyes::new(), &lattice)).ok_or_else(no_grid)
    }

    /// The scanned grid, upright and flat, as a square of RGBA pixels. A board that is no square is stretched to one.
    pub fn straightened(&self, Scan { mesh, .. }: &Scan, side: usize) -> Vec<u8> {
        let [across, down] = [mesh.columns, mesh.rows].map(|cells| cells as f32 / side as f32);
        let level = self.0.level_for(mesh.pitch() * across);
        let pixel = |index: usize| {
            let place = Point::new(((index % side) as f32 + 0.5) * across, ((index / side) as f32 + 0.5) * down);
            let [red, green, blue] = level.colour_at(mesh.at(place)).map(|channel| channel as u8);
            [red, green, blue, u8::MAX]
        };
        (0..side * side).flat_map(pixel).collect()
    }
}
