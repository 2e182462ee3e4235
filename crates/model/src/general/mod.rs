//! A puzzle of any size from 4 to 25 or of overlapping grids, under any mix of rules: a board, its houses, and rules
//! from one table.

mod about;
mod arrangement;
mod board;
mod flaws;
mod houses;
mod kinds;
pub mod mask;
mod meanings;
mod names;
mod notation;
pub mod prose;
mod puzzle;
mod rule;
mod shape;

pub use about::{About, Artwork, Drawing, Stencil, Trust};
pub use arrangement::{Arrangement, Corner};
pub use board::{Board, Place, SIDES, SIZES, side_of};
pub use houses::Houses;
pub use kinds::{Ends, Form, Frame, Kind, Look};
pub use names::{Spot, SpotKind};
pub use notation::{HOLE, Notation, blank_beside};
pub use puzzle::General;
pub use rule::Rule;
pub use shape::{Figure, Point, Shape, centre, middle};
