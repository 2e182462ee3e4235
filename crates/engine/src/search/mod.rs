//! Guessing. A `cascade` follows each guess through the network, and `stages` decides how hard to try.

mod backtrack;
mod blame;
mod cascade;
mod learning;
mod scores;
pub mod stages;
pub mod stream;
mod symmetry;
#[cfg(test)]
mod tests;
