//! Guessing. A `cascade` follows each guess through the network, and `stages` decides how hard to try.

mod backtrack;
mod blame;
mod cascade;
mod enriched;
mod learning;
mod scores;
mod solutions;
pub mod stages;
pub mod stream;
mod symmetry;
#[cfg(test)]
mod tests;
