//! Times the solvers in turn on each set, and checks every answer against the `sudoku` crate's.

use std::{
    fs::{self, File},
    path::Path,
    process::Command,
    time::Instant,
};

use anyhow::{Result, ensure};
use ninefold::search::{Found, Solver};

use crate::sets::Set;

/// Enough for every entrant to meet a quiet moment of a shared machine.
const ROUNDS: usize = 7;

type Count<'a> = dyn Fn(&Set) -> Result<Vec<u8>> + 'a;

struct Entrant<'a> {
    name: String,
    is_peer: bool,
    count: Box<Count<'a>>,
}

impl<'a> Entrant<'a> {
    fn new(name: impl Into<String>, is_peer: bool, count: impl Fn(&Set) -> Result<Vec<u8>> + 'a) -> Self {
        Self { name: name.into(), is_peer, count: Box::new(count) }
    }
}

fn entrants<'a>(program: &'a Path, peers: &'a [(String, String)]) -> Vec<Entrant<'a>> {
    let mut entrants = vec![Entrant::new("`sudoku` crate", true, |set| {
        Ok(ninefold_bench::count_lines(&fs::read_to_string(&set.file)?))
    })];
    for (name, command) in peers {
        let count = move |set: &Set| run(Command::new("sh").args(["-c", command]).stdin(File::open(&set.file)?), set);
        entrants.push(Entrant::new(name, true, count));
    }
    for (threads, name) in [("1", "Ninefold, a file"), ("2", "Ninefold, a file, two threads")] {
        let args = ["count", "--limit", "2", "--threads", threads];
        entrants.push(Entrant::new(name, false, move |set| run(Command::new(program).args(args).arg(&set.file), set)));
    }
    let in_calls_of = |size: usize, solver: Solver| {
        move |set: &Set| {
            Ok(set.puzzles.chunks(size).flat_map(|some| solver.count(some, 2)).map(|found| found.count as u8).collect())
        }
    };
    entrants.push(Entrant::new("Ninefold, one puzzle a call", false, in_calls_of(1, Solver::default())));
    for (level, solver) in Solver::available() {
        entrants.push(Entrant::new(format!("Ninefold, in memory, {level}"), false, in_calls_of(2048, solver)));
    }
    entrants
}

/// The counts go to a file, so that reading them takes no core from the solver.
fn run(command: &mut Command, set: &Set) -> Result<Vec<u8>> {
    let path = set.file.with_extension("out");
    command.stdout(File::create(&path)?).status()?;
    let counts = fs::read(&path)?.into_iter().filter(u8::is_ascii_digit).map(|digit| digit - b'0').collect();
    fs::remove_file(path)?;
    Ok(counts)
}

pub fn compare(sets: &[Set], program: &Path, peers: &[(String, String)]) -> Result<()> {
    let entrants = entrants(program, peers);
    let mut rows: Vec<String> = entrants.iter().map(|entrant| format!("| {} |", entrant.name)).collect();
    let (mut heading, mut guesses) = (String::from("| Native |"), String::from("| Ninefold's guesses a puzzle |"));
    for set in sets {
        let puzzles = set.puzzles.len() as f64;
        let mut best = vec![f64::INFINITY; entrants.len()];
        for _ in 0..ROUNDS {
            for (entrant, best) in entrants.iter().zip(&mut best) {
                let started = Instant::now();
                let counts = (entrant.count)(set)?;
                *best = best.min(started.elapsed().as_secs_f64() * 1e6 / puzzles);
                ensure!(counts == set.counts, "{} gave wrong counts on {}", entrant.name, set.name);
            }
        }
        let peer_times = entrants.iter().zip(&best).filter(|(entrant, _)| entrant.is_peer).map(|(_, &time)| time);
        let fastest_peer = peer_times.fold(f64::INFINITY, f64::min);
        for (row, time) in rows.iter_mut().zip(best) {
            *row += &format!(" {time:.2} ({:.1}×) |", fastest_peer / time);
        }
        let found = Solver::default().count(&set.puzzles, 2);
        guesses += &format!(" {:.1} |", found.iter().map(|found: &Found| found.guesses).sum::<u64>() as f64 / puzzles);
        heading += &format!(" {} |", set.name);
    }
    println!(
        "Microseconds a puzzle to count to two, best of {ROUNDS}, and speed as a multiple of the fastest peer's.\n"
    );
    println!("{heading}\n|{}\n{}\n{guesses}\n", "---|".repeat(sets.len() + 1), rows.join("\n"));
    Ok(())
}
