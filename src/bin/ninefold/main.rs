//! The command line. It only translates: arguments to library calls, and their answers to text.

mod answers;
mod args;
mod images;
mod input;
mod output;
mod pipe;
mod pipeline;
mod solutions;

use std::{hint, io, process::ExitCode};

use clap::Parser;

use args::Args;
use output::Status;

/// Well above what a batch of puzzles takes.
const SPARE_BYTES: usize = 16 << 20;

fn main() -> ExitCode {
    // glibc keeps as much freed memory as the largest block that it has seen. With less, it would hand each batch's
    // back to the system and fault it in again, which takes a third as long as solving easy puzzles.
    drop(hint::black_box(Vec::<u8>::with_capacity(SPARE_BYTES)));
    let status = pipeline::run(&Args::parse()).unwrap_or_else(|error| {
        // The reader has gone, as `head` does: that is no fault.
        if error.kind() == io::ErrorKind::BrokenPipe {
            return Status::Fine;
        }
        eprintln!("ninefold: cannot write the results: {error}");
        Status::BadInput
    });
    ExitCode::from(status as u8)
}
