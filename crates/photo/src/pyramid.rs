//! A picture at a few sizes, each half the one before.

use crate::geometry::Point;

/// A cell needs some 30 pixels a side. This leaves it those when the grid spans a quarter of the picture.
const MOST_WORKING_PIXELS: usize = 1_700_000;
/// A level any smaller could not hold a grid.
const SMALLEST_SIDE: usize = 100;
/// What shows through a transparent picture: light enough for dark ink, and dark enough for white.
const BACKDROP: u32 = 200;

pub(crate) type Colour = [f32; 3];

/// The picture at one size.
pub(crate) struct Level {
    pub width: usize,
    pub height: usize,
    /// The original's pixels to one of these, along a side.
    pub scale: f32,
    colours: Vec<[u8; 3]>,
    pub greys: Vec<u8>,
}

/// From the largest level down.
pub(crate) struct Pyramid(pub Vec<Level>);

impl Pyramid {
    /// `rgba` has four bytes for each of at least one pixel.
    pub fn new(rgba: &[u8], width: usize, height: usize) -> Self {
        let fits = |factor: &usize| (width / factor) * (height / factor) <= MOST_WORKING_PIXELS;
        let factor = (1..width.min(height)).find(fits).unwrap_or(width.min(height));
        let mut levels = vec![Level::shrunk(rgba.as_chunks().0, width, factor, 1.0, opaque)];
        while let Some(last) = levels.last().filter(|last| last.width.min(last.height) / 2 >= SMALLEST_SIDE) {
            levels.push(Level::shrunk(&last.colours, last.width, 2, last.scale, |colour| colour.map(u32::from)));
        }
        Self(levels)
    }

    /// The largest level that can be sampled once in every `step` pixels of the original without missing a line.
    pub fn level_for(&self, step: f32) -> &Level {
        /// A bilinear sample draws on two pixels, but on the farther one hardly at all.
        const REACH: f32 = 1.5;
        self.0.iter().find(|level| level.scale * REACH >= step).unwrap_or(&self.0[self.0.len() - 1])
    }
}

fn opaque([red, green, blue, alpha]: [u8; 4]) -> [u32; 3] {
    let colour = [red, green, blue].map(u32::from);
    if alpha == u8::MAX {
        return colour;
    }
    colour.map(|channel| (channel * u32::from(alpha) + BACKDROP * u32::from(u8::MAX - alpha)) / u32::from(u8::MAX))
}

impl Level {
    /// Each pixel is the mean of a square of `factor` by `factor`.
    fn shrunk<Pixel: Copy>(
        pixels: &[Pixel],
        full_width: usize,
        factor: usize,
        full_scale: f32,
        colour_of: impl Fn(Pixel) -> [u32; 3],
    ) -> Self {
        let width = full_width / factor;
        let share = 1.0 / (factor * factor) as f32;
        let mut colours = Vec::with_capacity(pixels.len() / (factor * factor));
        let mut sums = vec![[0; 3]; width];
        for band in pixels.chunks_exact(full_width * factor) {
            sums.fill([0; 3]);
            for row in band.chunks_exact(full_width) {
                for (sum, run) in sums.iter_mut().zip(row.chunks_exact(factor)) {
                    for &pixel in run {
                        let [red, green, blue] = colour_of(pixel);
                        *sum = [sum[0] + red, sum[1] + green, sum[2] + blue];
                    }
                }
            }
            colours.extend(sums.iter().map(|sum| sum.map(|total| (total as f32 * share + 0.5) as u8)));
        }
        let grey =
            |&[red, green, blue]: &[u8; 3]| ((u16::from(red) + 2 * u16::from(green) + u16::from(blue)) / 4) as u8;
        let greys = colours.iter().map(grey).collect();
        Self { width, height: colours.len() / width, scale: full_scale * factor as f32, colours, greys }
    }

    /// Each pixel four times. Edges take less of a tiny cell there.
    pub fn doubled(&self) -> Self {
        let (width, height) = (2 * self.width, 2 * self.height);
        let sources = (0..width * height).map(|pixel| pixel / width / 2 * self.width + pixel % width / 2);
        let (colours, greys) = sources.map(|source| (self.colours[source], self.greys[source])).unzip();
        Self { width, height, scale: self.scale / 2.0, colours, greys }
    }

    /// Points are in the original's pixels. Past the edge, the edge goes on.
    pub fn grey_at(&self, point: Point) -> f32 {
        self.around(point).into_iter().map(|(index, weight)| f32::from(self.greys[index]) * weight).sum()
    }

    pub fn colour_at(&self, point: Point) -> Colour {
        let mut colour = [0.0; 3];
        for (index, weight) in self.around(point) {
            for (sum, channel) in colour.iter_mut().zip(self.colours[index]) {
                *sum += f32::from(channel) * weight;
            }
        }
        colour
    }

    pub fn contains(&self, Point { x, y }: Point) -> bool {
        (0.0..self.width as f32 * self.scale).contains(&x) && (0.0..self.height as f32 * self.scale).contains(&y)
    }

    /// The four pixels around a point, and their weights.
    #[inline(always)]
    fn around(&self, point: Point) -> [(usize, f32); 4] {
        let between = |place: f32, count: usize| {
            let place = place / self.scale - 0.5;
            let before = (place as usize).min(count - 1);
            let share = if place > 0.0 && before + 1 < count { place - before as f32 } else { 0.0 };
            (before, (before + 1).min(count - 1), share)
        };
        let (left, right, across) = between(point.x, self.width);
        let (top, bottom, down) = between(point.y, self.height);
        [
            (top * self.width + left, (1.0 - across) * (1.0 - down)),
            (top * self.width + right, across * (1.0 - down)),
            (bottom * self.width + left, (1.0 - across) * down),
            (bottom * self.width + right, across * down),
        ]
    }
}
