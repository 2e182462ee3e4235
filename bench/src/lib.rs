//! The `sudoku` crate as a peer, for native code and for WebAssembly.

/// Counts the solutions of each line up to two.
#[cfg_attr(target_arch = "wasm32", wasm_bindgen::prelude::wasm_bindgen)]
pub fn count_lines(text: &str) -> Vec<u8> {
    let count = |line| sudoku::Sudoku::from_str_line(line).map_or(0, |puzzle| puzzle.solutions_count_up_to(2) as u8);
    text.lines().map(count).collect()
}
