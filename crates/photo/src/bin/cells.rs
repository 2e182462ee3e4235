//! Cuts pictures into patches for `train/`, which runs it.
//!
//! For each picture it reads a line, `WIDTH HEIGHT` and perhaps the eight numbers of the grid's corners, and then
//! the pixels as RGBA. It answers with a line that counts the numbers that follow, a signed byte each.

use std::{
    error::Error,
    io::{self, BufRead, Read, Write},
};

/// What each number is multiplied by.
const SCALE: f32 = 80.0;

fn main() -> Result<(), Box<dyn Error>> {
    let (mut input, mut output) = (io::stdin().lock(), io::stdout().lock());
    loop {
        let mut line = String::new();
        if input.read_line(&mut line)? == 0 {
            return Ok(());
        }
        let numbers = line.split_whitespace().map(str::parse).collect::<Result<Vec<f32>, _>>()?;
        let [width, height, corners @ ..] = numbers.as_slice() else { return Err("no width and height".into()) };
        let (width, height) = (*width as usize, *height as usize);
        let mut rgba = vec![0; width * height * 4];
        input.read_exact(&mut rgba)?;

        let corners = corners.as_chunks().0.try_into().ok();
        let numbers = ninefold_photo::training::patches(&rgba, width, height, corners).unwrap_or_default();
        writeln!(output, "{}", numbers.len())?;
        output.write_all(&Vec::from_iter(
            numbers.iter().map(|number| ((number * SCALE).round() as i8).cast_unsigned()),
        ))?;
        output.flush()?;
    }
}
