//! One cell, sampled square, and what can be measured of it.

use crate::{
    geometry::Point,
    look::{Look, brightness, distance, dot, minus},
    mesh::Mesh,
    pyramid::{Colour, Pyramid},
    statistics::{median_of, quantile},
};

/// The side of what the network sees.
pub(crate) const PIXELS: usize = 32;
/// A cell is sampled twice as finely, to find the colour and the width of thin strokes.
const SAMPLES: usize = 2 * PIXELS;
/// The samples at each edge that the grid's lines may cover, and those that a digit seldom reaches.
const LINE_MARGIN: usize = 7;
const DIGIT_MARGIN: usize = 13;
/// The thinnest digit covers this share of a cell's middle.
const INK_SHARE: f32 = 0.012;
/// A median needs only one sample in this many.
const SPARSELY: usize = 7;

/// A value for each of the network's pixels, row by row.
pub(crate) type Pixels = [f32; PIXELS * PIXELS];

pub(crate) struct Samples(Vec<Colour>);

/// The indexes of the samples that lie this far from every edge.
fn within(margin: usize) -> impl Iterator<Item = usize> + Clone {
    (margin..SAMPLES - margin).flat_map(move |y| (margin..SAMPLES - margin).map(move |x| y * SAMPLES + x))
}

pub(crate) fn median_colour(colours: &[Colour]) -> Colour {
    [0, 1, 2].map(|channel| median_of(colours.iter().map(|colour| colour[channel])))
}

impl Samples {
    pub fn of(pyramid: &Pyramid, mesh: &Mesh, cell: usize) -> Self {
        let origin = mesh.origin_of(cell);
        let level = pyramid.level_for(mesh.pitch() / SAMPLES as f32);
        let share = |n: usize| (n as f32 + 0.5) / SAMPLES as f32;
        let mut colours = Vec::with_capacity(SAMPLES * SAMPLES);
        for y in (0..SAMPLES).map(|y| origin.y + share(y)) {
            let [left, right] = [origin.x, origin.x + 1.0].map(|x| mesh.at(Point::new(x, y)));
            colours.extend((0..SAMPLES).map(|x| level.colour_at(left.towards(right, share(x)))));
        }
        Self(colours)
    }

    pub fn paper(&self) -> Colour {
        median_colour(&within(LINE_MARGIN).step_by(SPARSELY).map(|index| self.0[index]).collect::<Vec<_>>())
    }

    /// How much darker than the paper the middle is, on the whole.
    pub fn darkness(&self, paper: Colour) -> f32 {
        within(DIGIT_MARGIN).step_by(SPARSELY).map(|index| brightness(paper) - brightness(self.0[index])).sum()
    }

    /// Evens out the light on dark ink. What is left when every thin dark thing is closed over is the light,
    /// with even the edge of a hard shadow in its place.
    pub fn lift_shadows(&mut self, paper: Colour) {
        let light = spread(&spread(&self.pixels(brightness), true), false);
        for (index, colour) in self.0.iter_mut().enumerate() {
            let pixel = index / SAMPLES / 2 * PIXELS + index % SAMPLES / 2;
            let gain = (brightness(paper) + 1.0) / (light[pixel] + 1.0);
            *colour = colour.map(|channel| channel * gain);
        }
    }

    pub fn look(&self) -> Look {
        let paper = self.paper();
        let middle: Vec<Colour> = within(DIGIT_MARGIN).map(|index| self.0[index]).collect();
        let mut distances: Vec<f32> = middle.iter().map(|&colour| distance(colour, paper)).collect();
        let least = quantile(&mut distances, 1.0 - INK_SHARE);
        let ink =
            median_colour(&middle.into_iter().filter(|&colour| distance(colour, paper) >= least).collect::<Vec<_>>());

        let axis = minus(ink, paper);
        let scale = 1.0 / dot(axis, axis).max(1.0);
        let cover: Vec<f32> =
            self.0.iter().map(|&colour| (dot(minus(colour, paper), axis) * scale).clamp(0.0, 1.0)).collect();
        let is_inked =
            |y: &usize| cover[y * SAMPLES..][DIGIT_MARGIN..SAMPLES - DIGIT_MARGIN].iter().any(|&cover| cover > 0.5);
        let rows = (LINE_MARGIN..SAMPLES - LINE_MARGIN).filter(is_inked);
        let share = |row: Option<usize>| row.unwrap_or(0) as f32 / SAMPLES as f32;
        let mass = within(LINE_MARGIN).map(|index| cover[index]).sum::<f32>() * distance(ink, paper);
        Look { paper, ink, weight: weight(&cover), mass, top: share(rows.clone().min()), bottom: share(rows.max()) }
    }

    /// The mean of each pixel's four samples, by some measure of colour.
    pub fn pixels(&self, measure: impl Fn(Colour) -> f32) -> Pixels {
        std::array::from_fn(|pixel| {
            let first = pixel / PIXELS * 2 * SAMPLES + pixel % PIXELS * 2;
            let four = [first, first + 1, first + SAMPLES, first + SAMPLES + 1];
            four.iter().map(|&index| measure(self.0[index])).sum::<f32>() / 4.0
        })
    }
}

/// A stroke's width is twice its area over its outline.
fn weight(cover: &[f32]) -> f32 {
    let slope = |at: usize| Point::new(cover[at + 1] - cover[at - 1], cover[at + SAMPLES] - cover[at - SAMPLES]) * 0.5;
    let area: f32 = within(LINE_MARGIN).map(|index| cover[index]).sum();
    let outline: f32 = within(LINE_MARGIN).map(|index| slope(index).length()).sum();
    2.0 * area / outline.max(1.0) / SAMPLES as f32
}

/// The brightest, or else the darkest, within a square that is wider than the boldest stroke.
fn spread(pixels: &Pixels, takes_brightest: bool) -> Pixels {
    const RADIUS: usize = 6;
    // It goes down the columns, which is quick, and turns them into rows for a second pass.
    let pass = |pixels: &Pixels| {
        let rows = pixels.as_chunks::<PIXELS>().0;
        let mut turned = [0.0; PIXELS * PIXELS];
        for y in 0..PIXELS {
            let mut picked = rows[y];
            for row in &rows[y.saturating_sub(RADIUS)..PIXELS.min(y + RADIUS + 1)] {
                for (pick, &value) in picked.iter_mut().zip(row) {
                    *pick = if (value > *pick) == takes_brightest { value } else { *pick };
                }
            }
            for (x, pick) in picked.into_iter().enumerate() {
                turned[x * PIXELS + y] = pick;
            }
        }
        turned
    };
    pass(&pass(pixels))
}
