//! What the networks of sums and of borders are shown.

use crate::{
    geometry::Point,
    look::brightness,
    mesh::Mesh,
    pyramid::{Colour, Pyramid},
    samples::{PIXELS, Pixels, median_colour},
    statistics::{median_of, quantile},
};

/// The part of a cell that a cage's sum is written in, from its top left corner.
const CORNER_START: f32 = -0.03;
const CORNER_SIZE: Point = Point::new(0.6, 0.5);
/// The pixels at a corner's top and left that a thick wall may cover.
const WALL_PIXELS: usize = 6;
/// A thin 1 covers this share of a corner.
const INK_SHARE: f32 = 0.02;
/// Ink that takes less than this share of the light stays faint.
const LEAST_CONTRAST: f32 = 0.2;
const MOST_INKINESS: f32 = 1.5;

pub(crate) const BORDER_PIXELS: usize = 24;
/// Red, green, blue, and the plainest border of the grid, without which nobody could tell thick from thin.
pub(crate) const BORDER_CHANNELS: usize = 4;
/// How far a border's patch reaches into each of its cells.
const REACH: f32 = 0.26;
/// At least this share of the borders are neither a wall nor a cage's.
const PLAIN_SHARE: f32 = 0.12;

/// Two cells that lie side by side, the earlier one first.
pub(crate) type Border = (usize, usize);
/// Along the border and then across it.
pub(crate) type Strip = Vec<[f32; BORDER_CHANNELS]>;

pub(crate) struct Cutter<'a> {
    pyramid: &'a Pyramid,
    mesh: &'a Mesh,
    is_dark_on_light: bool,
}

impl<'a> Cutter<'a> {
    /// Ink is scarcer than paper, so it draws the mean away from the median. That holds for an empty grid too.
    pub fn new(pyramid: &'a Pyramid, mesh: &'a Mesh, cells: &[usize]) -> Self {
        const SAMPLES: usize = 12;
        let level = pyramid.level_for(mesh.pitch() / SAMPLES as f32);
        let darkness = |&cell: &usize| {
            let place = |n: usize| Point::new((n % SAMPLES) as f32, (n / SAMPLES) as f32) * (1.0 / SAMPLES as f32);
            let grey = |n: usize| level.grey_at(mesh.at(mesh.origin_of(cell) + place(n)));
            let greys = Vec::from_iter((0..SAMPLES * SAMPLES).map(grey));
            let paper = median_of(greys.iter().copied());
            greys.iter().map(|grey| paper - grey).sum::<f32>()
        };
        Self { pyramid, mesh, is_dark_on_light: median_of(cells.iter().map(darkness)) >= 0.0 }
    }

    /// What to multiply a difference from the paper by, so that the strongest ink is about 1.
    fn gain(&self, paper: f32) -> f32 {
        if self.is_dark_on_light { -1.0 / (paper + 20.0) } else { 1.0 / 200.0 }
    }

    pub fn corner(&self, cell: usize) -> Pixels {
        let level = self.pyramid.level_for(self.mesh.pitch() * CORNER_SIZE.y / PIXELS as f32);
        let start = self.mesh.origin_of(cell) + Point::new(CORNER_START, CORNER_START);
        let share = |n: usize| (n as f32 + 0.5) / PIXELS as f32;
        let greys: Pixels = std::array::from_fn(|pixel| {
            let within = Point::new(share(pixel % PIXELS) * CORNER_SIZE.x, share(pixel / PIXELS) * CORNER_SIZE.y);
            level.grey_at(self.mesh.at(start + within))
        });
        let inside = (0..PIXELS * PIXELS).filter(|pixel| (pixel % PIXELS).min(pixel / PIXELS) >= WALL_PIXELS);
        let paper = median_of(inside.clone().map(|pixel| greys[pixel]));
        let inks = greys.map(|grey| (grey - paper) * self.gain(paper));
        let contrast = quantile(&mut Vec::from_iter(inside.map(|pixel| inks[pixel].abs())), 1.0 - INK_SHARE);
        inks.map(|ink| (ink / contrast.max(LEAST_CONTRAST)).clamp(-MOST_INKINESS, MOST_INKINESS))
    }

    pub fn strips(&self, borders: &[Border]) -> Vec<Strip> {
        let mut strips = Vec::from_iter(borders.iter().map(|&border| self.strip(border)));
        for across in 0..BORDER_PIXELS {
            let ink_in = |strip: &Strip| {
                let column = strip.iter().skip(across).step_by(BORDER_PIXELS);
                column.map(|&[red, green, blue, _]| brightness([red, green, blue])).sum::<f32>() / BORDER_PIXELS as f32
            };
            let plainest = quantile(&mut Vec::from_iter(strips.iter().map(ink_in)), PLAIN_SHARE);
            for strip in &mut strips {
                strip.iter_mut().skip(across).step_by(BORDER_PIXELS).for_each(|pixel| pixel[3] = plainest);
            }
        }
        strips
    }

    fn strip(&self, (first, second): Border) -> Strip {
        let level = self.pyramid.level_for(self.mesh.pitch() * 2.0 * REACH / BORDER_PIXELS as f32);
        let start = self.mesh.origin_of(second);
        let across = start - self.mesh.origin_of(first);
        let along = Point::new(across.y, across.x);
        let mut colours = Vec::with_capacity(BORDER_PIXELS * BORDER_PIXELS);
        for row in 0..BORDER_PIXELS {
            // Two samples, so that fine dots do not fall between the rows.
            let ends = [0.25, 0.75].map(|part| {
                let middle = start + along * ((row as f32 + part) / BORDER_PIXELS as f32);
                [-REACH, REACH].map(|reach| self.mesh.at(middle + across * reach))
            });
            for share in (0..BORDER_PIXELS).map(|column| (column as f32 + 0.5) / BORDER_PIXELS as f32) {
                let [one, other] = ends.map(|[from, to]| level.colour_at(from.towards(to, share)));
                colours.push([0, 1, 2].map(|channel| (one[channel] + other[channel]) / 2.0));
            }
        }
        let paper = median_colour(&Vec::from_iter(colours.iter().copied().step_by(5)));
        let gain = self.gain(brightness(paper));
        let pixel = |colour: Colour| {
            let [red, green, blue] = [0, 1, 2].map(|channel| lifted((colour[channel] - paper[channel]) * gain));
            [red, green, blue, 0.0]
        };
        colours.into_iter().map(pixel).collect()
    }
}

/// Makes a pale dotted line count for nearly as much as a black one.
fn lifted(ink: f32) -> f32 {
    const KNEE: f32 = 0.15;
    (ink / (ink.abs() + KNEE) + ink / 2.0).clamp(-MOST_INKINESS, MOST_INKINESS)
}
