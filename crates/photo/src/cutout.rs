//! The cells as the network sees them: ink on nothing, whatever the colours and the light were.

use crate::{
    look::{self, Look, distance, dot, light, minus},
    mesh::Mesh,
    pyramid::{Colour, Pyramid},
    samples::{Pixels, Samples},
    statistics::quantile,
};

/// Ink that is fainter than this share of the clues' stays faint, as the back of the page and rubbings-out should.
const FAINT: f32 = 0.55;
/// No puzzle has fewer clues than this share of its cells.
const CLUE_SHARE: f32 = 0.15;
/// An empty grid has none, and must not have its noise magnified past this.
const LEAST_CONTRAST: f32 = 0.08;
/// Grid lines and highlights can lie far outside the range of a cell's ink.
const LEAST_INKINESS: f32 = -0.5;
const MOST_INKINESS: f32 = 1.5;

pub(crate) struct Cutout {
    /// 0 for the paper, and 1 for the cell's ink.
    pub inkiness: Pixels,
    pub look: Look,
}

pub(crate) fn cut(pyramid: &Pyramid, mesh: &Mesh, cells: &[usize]) -> Vec<Cutout> {
    let mut cells: Vec<Samples> = cells.iter().map(|&cell| Samples::of(pyramid, mesh, cell)).collect();
    let papers: Vec<Colour> = cells.iter().map(Samples::paper).collect();
    let darknesses = cells.iter().zip(&papers).map(|(samples, &paper)| samples.darkness(paper));
    let is_dark_on_light = darknesses.sum::<f32>() > 0.0;
    // A screen has no shadows, but may highlight a digit in the opposite colours.
    if is_dark_on_light && !look::is_screenshot(&papers) {
        for (samples, &paper) in cells.iter_mut().zip(&papers) {
            samples.lift_shadows(paper);
        }
    }

    let looks: Vec<Look> = cells.iter().map(Samples::look).collect();
    // Only light paper shows how much light falls on a cell.
    let light_on = |look: &Look| light(if is_dark_on_light { look.paper } else { [f32::from(u8::MAX); 3] });
    let mut contrasts: Vec<f32> = looks.iter().map(|look| distance(look.ink, look.paper) / light_on(look)).collect();
    let faint = FAINT * quantile(&mut contrasts, 1.0 - CLUE_SHARE).max(LEAST_CONTRAST);
    let cutout = |(samples, look)| Cutout { inkiness: inkiness(samples, &look, faint * light_on(&look)), look };
    cells.iter().zip(looks.iter().copied()).map(cutout).collect()
}

/// Projects each colour on the line from the paper to the ink, or to where ink of the least distance would be.
fn inkiness(samples: &Samples, look: &Look, least_distance: f32) -> Pixels {
    // A cell with no ink has no direction of its own, and takes the usual one.
    const TOWARDS_DARK: Colour = [0.5; 3];
    let axis = minus(minus(look.ink, look.paper), TOWARDS_DARK);
    let scale =
        1.0 / (distance(look.ink, look.paper).max(least_distance) * dot(axis, axis).sqrt().max(TOWARDS_DARK[0]));
    samples
        .pixels(|colour| dot(minus(colour, look.paper), axis) * scale)
        .map(|ink| ink.clamp(LEAST_INKINESS, MOST_INKINESS))
}
