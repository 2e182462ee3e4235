//! What each kind of constraint can rule out, and the network that says when to ask it.

pub mod aim;
pub mod bits;
mod cases;
pub mod domains;
mod few;
pub(crate) mod hall;
pub(crate) mod houses;
mod includes;
pub mod journal;
pub mod network;
pub mod pairs;
pub mod peers;
pub mod propagator;
mod sequence;
pub mod sets;
mod sum;
