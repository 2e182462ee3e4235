//! The colours and the measures of what is in a cell.

use crate::pyramid::Colour;

/// What may tell a clue from a player's digit. Lengths are in cells.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Look {
    pub paper: Colour,
    pub ink: Colour,
    /// The width of the strokes.
    pub weight: f32,
    /// How much ink there is. Unlike a stroke's width, blur leaves it the same.
    pub mass: f32,
    /// Where the ink begins and ends, down from the cell's top.
    pub top: f32,
    pub bottom: f32,
}

impl Look {
    /// From 0 to about 1, and the same in a shadow as out of it.
    pub fn contrast(&self) -> f32 {
        distance(self.ink, self.paper) / light(self.paper).max(light(self.ink))
    }
}

/// Never nothing, so that black on black is no contrast.
pub(crate) fn light(colour: Colour) -> f32 {
    const DARKNESS: f32 = 30.0;
    dot(colour, colour).sqrt() + DARKNESS
}

pub(crate) fn brightness([red, green, blue]: Colour) -> f32 {
    (red + green + blue) / 3.0
}

/// What is left of a colour without its brightness.
pub(crate) fn hue(colour: Colour) -> Colour {
    minus(colour, [brightness(colour); 3])
}

/// How far a colour is from grey.
pub(crate) fn tint(colour: Colour) -> f32 {
    distance(hue(colour), [0.0; 3])
}

pub(crate) fn distance(one: Colour, other: Colour) -> f32 {
    let difference = minus(one, other);
    dot(difference, difference).sqrt()
}

pub(crate) fn minus(one: Colour, other: Colour) -> Colour {
    [one[0] - other[0], one[1] - other[1], one[2] - other[2]]
}

pub(crate) fn dot(one: Colour, other: Colour) -> f32 {
    one[0] * other[0] + one[1] * other[1] + one[2] * other[2]
}

/// No camera gives a fifth of the cells' papers the very same colour.
pub(crate) fn is_screenshot(papers: &[Colour]) -> bool {
    const SAME: f32 = 1.0;
    let twins = |&paper: &Colour| papers.iter().filter(|&&other| distance(paper, other) < SAME).count();
    papers.iter().any(|paper| twins(paper) * 5 > papers.len())
}
