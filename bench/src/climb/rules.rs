//! A climb over 9×9 puzzles that need not be proper, with pencil marks or rules. It goes by the clock, since two engines
//! share the work.

use std::{
    sync::mpsc,
    thread,
    time::{Duration, Instant},
};

use anyhow::Result;
use fastrand::Rng;
use ninefold::{text, variants};
use serde_json::{Value, json};

/// A search cannot be stopped, so the first to take this long ends the climb.
const LONGEST: Duration = Duration::from_secs(20);
/// A climb starts afresh after this many changes in a row have found nothing slower.
const PATIENCE: u32 = 300;

#[derive(Clone)]
pub enum Part {
    /// The digits that a cell may hold.
    Marks(usize, Vec<u8>),
    /// A key of f-puzzles, and an item of its list.
    Rule(&'static str, Value),
    Switch(&'static str),
}

pub fn run(any_part: fn(&mut Rng) -> Part, duration: Duration, random: &mut Rng) -> Result<()> {
    let (deadline, mut tried) = (Instant::now() + duration, 0u64);
    let (mut slowest, mut its_text) = (Duration::ZERO, String::new());
    while Instant::now() < deadline && slowest < LONGEST {
        let (mut parts, mut longest, mut failures) = (Vec::new(), Duration::ZERO, 0);
        while failures < PATIENCE && Instant::now() < deadline && slowest < LONGEST {
            let changed = change(parts.clone(), any_part, random);
            let text = to_text(&changed);
            let taken = time(text.clone());
            failures = if taken > longest { 0 } else { failures + 1 };
            // Times are noisy, and a plateau must be crossed.
            if taken > longest.mul_f32(0.9) {
                (parts, longest) = (changed, longest.max(taken));
            }
            if taken > slowest {
                (slowest, its_text) = (taken, text);
            }
            tried += 1;
        }
    }
    let or_more = if slowest < LONGEST { "" } else { " or more" };
    println!("{its_text}\nThe slowest of {tried} puzzles takes {slowest:?}{or_more}.");
    Ok(())
}

fn time(text: String) -> Duration {
    let (sender, receiver) = mpsc::channel();
    thread::spawn(move || {
        let started = Instant::now();
        variants::count(&text::read(&text)[0], 2);
        sender.send(started.elapsed())
    });
    receiver.recv_timeout(LONGEST).unwrap_or(LONGEST)
}

fn change(mut parts: Vec<Part>, any_part: fn(&mut Rng) -> Part, random: &mut Rng) -> Vec<Part> {
    for _ in 0..random.u8(1..=3) {
        if !parts.is_empty() && random.u8(..3) == 0 {
            parts.remove(random.usize(..parts.len()));
        } else {
            parts.push(any_part(random));
        }
    }
    parts
}

fn to_text(parts: &[Part]) -> String {
    let mut puzzle = json!({ "size": 9, "grid": vec![vec![json!({}); 9]; 9] });
    for part in parts {
        match part {
            Part::Marks(cell, digits) => puzzle["grid"][cell / 9][cell % 9] = json!({ "givenPencilMarks": digits }),
            Part::Switch(key) => puzzle[key] = json!(true),
            Part::Rule(key, item) => match puzzle[key].as_array_mut() {
                Some(items) => items.push(item.clone()),
                None => puzzle[key] = json!([item]),
            },
        }
    }
    puzzle.to_string()
}

/// Marks that split the digits in the same way make the hardest knots.
pub fn any_mark(random: &mut Rng) -> Part {
    let digits = match random.u8(..3) {
        0 => vec![1, 3, 5, 7, 9],
        1 => vec![2, 4, 6, 8],
        _ => (1..=9).filter(|_| random.u8(..3) > 0).collect(),
    };
    Part::Marks(random.usize(..81), digits)
}

pub fn any_rule(random: &mut Rng) -> Part {
    let cells = any_path(random);
    let line = json!({ "lines": [cells] });
    match random.u8(..6) {
        0 => Part::Rule("thermometer", line),
        1 => Part::Rule("renban", line),
        2 => Part::Rule("whispers", line),
        3 => Part::Rule("arrow", json!({ "cells": cells[..1], "lines": [cells] })),
        _ => {
            let sum: u32 = cells.iter().map(|_| random.u32(2..=8)).sum();
            Part::Rule("killercage", json!({ "cells": cells, "value": sum.to_string() }))
        }
    }
}

pub fn anything(random: &mut Rng) -> Part {
    const SWITCHES: [&str; 6] =
        ["diagonal+", "diagonal-", "antiknight", "antiking", "nonconsecutive", "disjointgroups"];
    const LINES: [&str; 5] = ["regionsumline", "entropicline", "nabner", "palindrome", "betweenline"];
    let line = random.u8(1..=9);
    let rim = if random.bool() { format!("R0C{line}") } else { format!("R{line}C0") };
    let sum = random.u8(..=35).to_string();
    match random.u8(..10) {
        0 => Part::Switch(SWITCHES[random.usize(..SWITCHES.len())]),
        1 | 2 => Part::Marks(random.usize(..81), vec![random.u8(1..=9)]),
        3 => Part::Rule(if random.bool() { "sandwichsum" } else { "xsum" }, json!({ "cell": rim, "value": sum })),
        4 | 5 => Part::Rule(LINES[random.usize(..LINES.len())], json!({ "lines": [any_path(random)] })),
        _ => any_rule(random),
    }
}

/// Two to five cells, each beside or below the last.
fn any_path(random: &mut Rng) -> Vec<String> {
    let (mut row, mut column) = (random.u8(1..=8), random.u8(1..=8));
    let mut cells = Vec::new();
    for _ in 0..random.u8(2..=5) {
        if row <= 9 && column <= 9 {
            cells.push(format!("R{row}C{column}"));
        }
        *(if random.bool() { &mut row } else { &mut column }) += 1;
    }
    cells
}
