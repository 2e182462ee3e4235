//! The native benchmarks. `cargo xtask bench` builds what they need and runs them.

mod canonical;
mod climb;
mod logic;
mod sets;
mod solvers;

use std::{path::PathBuf, time::Duration};

use anyhow::{Context, Result};
use clap::Parser;

#[derive(Parser)]
#[command(name = "cargo xtask bench")]
struct Args {
    /// Files of puzzles
    #[arg(default_value = "tests/data/rated.tsv")]
    files: Vec<PathBuf>,
    /// Another solver, as NAME=COMMAND. It reads one puzzle a line, and prints 0, 1 or 2 for each
    #[arg(long, value_parser = parse_peer)]
    peer: Vec<(String, String)>,
    /// Look for slow grids for this many seconds, instead of timing files
    #[arg(long, value_name = "SECONDS")]
    climb: Option<u64>,
    /// What the climb changes
    #[arg(long, value_enum, default_value = "clues", requires = "climb")]
    over: climb::Subject,
    /// For the shuffles and the climb
    #[arg(long, default_value_t = 1)]
    seed: u64,
    /// The command line to time
    #[arg(long, hide = true)]
    program: PathBuf,
    /// Where to leave the shuffled sets for the WebAssembly benchmark
    #[arg(long, hide = true)]
    scratch: PathBuf,
}

fn parse_peer(text: &str) -> Result<(String, String)> {
    let (name, command) = text.split_once('=').context("a peer is NAME=COMMAND")?;
    Ok((name.into(), command.into()))
}

fn main() -> Result<()> {
    let args = Args::parse();
    let mut random = fastrand::Rng::with_seed(args.seed);
    let about_cpu = std::fs::read_to_string("/proc/cpuinfo").unwrap_or_default();
    let cpu = about_cpu.lines().find_map(|line| line.strip_prefix("model name")?.split(": ").nth(1));
    println!("CPU: {}\n", cpu.unwrap_or("unknown"));
    if let Some(seconds) = args.climb {
        return climb::run(args.over, Duration::from_secs(seconds), &mut random);
    }
    let sets: Vec<_> =
        args.files.iter().map(|file| sets::load(file, &args.scratch, &mut random)).collect::<Result<_>>()?;
    solvers::compare(&sets, &args.program, &args.peer)?;
    canonical::compare(&sets)?;
    logic::time_rating()?;
    logic::time_generating(&args.program)
}
