//! Rating, and generating beside QQWing.

use std::{fs, path::Path, process::Command, time::Instant};

use anyhow::{Result, ensure};
use ninefold::Verdict;

pub fn time_rating() -> Result<()> {
    let (text, started) = (fs::read_to_string("tests/data/rated.tsv")?, Instant::now());
    let rated = ninefold::rate(&text);
    let each = started.elapsed().as_secs_f64() * 1e3 / rated.len() as f64;
    ensure!(rated.iter().all(|rated| rated.grade.is_ok()), "a puzzle got no rating");
    println!("Rating tests/data/rated.tsv on one thread: {each:.2} ms a puzzle.");
    Ok(())
}

pub fn time_generating(program: &Path) -> Result<()> {
    let ours = microseconds_each(Command::new(program).args(["generate", "-n", "10000", "--threads", "1"]), 10_000)?;
    let beside = match microseconds_each(Command::new("qqwing").args(["--generate", "200", "--one-line"]), 200) {
        Ok(theirs) => format!("QQWing takes {theirs:.0} µs, {:.0} times as long", theirs / ours),
        Err(error) => format!("QQWing was skipped: {error}"),
    };
    println!("Generating minimal puzzles on one thread: {ours:.0} µs each. {beside}.\n");
    Ok(())
}

fn microseconds_each(generator: &mut Command, puzzles: usize) -> Result<f64> {
    let started = Instant::now();
    let output = generator.output()?;
    let each = started.elapsed().as_secs_f64() * 1e6 / puzzles as f64;
    let checked = ninefold::check(&String::from_utf8(output.stdout)?);
    ensure!(checked.len() == puzzles && checked.iter().all(|one| one.verdict == Verdict::Unique), "improper puzzles");
    Ok(each)
}
