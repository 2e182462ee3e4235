//! Accuracy on the labelled pictures that the reader was neither trained nor tuned on.

use std::fs;

use ninefold::{
    Verdict,
    grid::{Cell, Grid},
};
use ninefold_model::Puzzle;
use ninefold_photo::decode::decode;
use serde_json::Value;

use crate::{
    support::{grid, outside_path, report},
    variants::{essence, general},
};

#[derive(Default)]
struct Tally {
    right: usize,
    all: usize,
}

impl Tally {
    fn add(&mut self, is_right: bool) {
        self.right += usize::from(is_right);
        self.all += 1;
    }
}

/// As in `train/photos.py`.
fn is_held_out(clues: &Grid) -> bool {
    clues.filled().map(|clue| (clue.cell.index() + 1) * usize::from(clue.digit.get())).sum::<usize>() % 3 == 0
}

#[test]
#[ignore = "needs the photos in NINEFOLD_DATA"]
fn real_photos_are_read() {
    let folder = outside_path("photos");
    let [mut printed, mut part_solved, mut handwritten, mut pasted, mut honest] = <[Tally; 5]>::default();
    let mut doubts = 0;
    for line in fs::read_to_string(folder.join("labels.tsv")).unwrap().lines().skip(1) {
        let [file, clues, entries, kind, ..] = line.split('\t').collect::<Vec<_>>()[..] else { panic!("{line}") };
        let (clues, entries) = (grid(clues), entries.parse().unwrap_or(Grid::EMPTY));
        if !is_held_out(&clues) {
            continue;
        }
        let scan = decode(&fs::read(folder.join(file)).unwrap()).unwrap().scan().ok();
        assert!(scan.as_ref().is_none_or(|scan| scan.puzzle.len() == 81), "{file} was taken for a variant");
        let (read_clues, read_entries) =
            scan.as_ref().map_or((Grid::EMPTY, Grid::EMPTY), |scan| (grid(&scan.puzzle), grid(&scan.entries)));
        if kind == "photo-print" { &mut printed } else { &mut part_solved }.add(read_clues == clues);
        let digits = if kind == "photo-synthetic-hand" { &mut pasted } else { &mut handwritten };
        for entry in entries.filled() {
            digits.add(read_entries[entry.cell] == Some(entry.digit));
        }
        let mut wrong = Cell::all().filter(|&cell| read_clues[cell] != clues[cell]);
        let is_flagged = scan.as_ref().is_none_or(|scan| {
            scan.verdict != Verdict::Unique || wrong.any(|cell| scan.doubts.contains(&cell.index()))
        });
        honest.add(read_clues == clues || is_flagged);
        doubts += scan.map_or(0, |scan| scan.doubts.len());
    }
    report(&format!("doubts: {doubts} in {} photos", honest.all));
    let targets = [
        ("printed photos with every clue right", printed, 93),
        ("part-solved photos with every clue right", part_solved, 85),
        ("handwritten digits right", handwritten, 95),
        ("pasted-in handwritten digits right", pasted, 95),
        ("photos that are right, or do not pass for right", honest, 99),
    ];
    hold_to(&targets);
}

/// Those with odd numbers were looked at while the reader was made.
#[test]
#[ignore = "needs the pictures in NINEFOLD_DATA"]
fn real_variants_are_read_or_do_not_pass_for_read() {
    let folder = outside_path("variant-photos");
    let [mut killers, mut jigsaws, mut others, mut honest] = <[Tally; 4]>::default();
    for line in fs::read_to_string(folder.join("labels.jsonl")).unwrap().lines() {
        let label: Value = serde_json::from_str(line).unwrap();
        let (file, kind) = (label["file"].as_str().unwrap(), label["kind"].as_str().unwrap());
        if file.split(['-', '.']).nth(1).unwrap().parse::<u32>().unwrap() % 2 == 1 {
            continue;
        }
        let scan = decode(&fs::read(folder.join(file)).unwrap()).unwrap().scan().ok();
        let read = scan.as_ref().map(|scan| general(&scan.puzzle));
        let is_flagged =
            scan.is_none_or(|scan| scan.verdict != Verdict::Unique || scan.doubts.len() + scan.warnings.len() > 0);
        if label["puzzle"].is_null() {
            let is_variant = read.is_some_and(|read| Puzzle::from(read).classic().is_none());
            honest.add(is_variant || is_flagged);
            continue;
        }
        let is_right = read.is_some_and(|read| essence(&read) == essence(&general(&label["puzzle"].to_string())));
        honest.add(is_right || is_flagged);
        match kind {
            "killer" => killers.add(is_right),
            "jigsaw" => jigsaws.add(is_right),
            _ => others.add(is_right),
        }
    }
    hold_to(&[
        ("killers wholly right", killers, 83),
        ("jigsaws wholly right", jigsaws, 90),
        ("other sizes and kinds wholly right", others, 75),
        ("variants that are right, or do not pass for right", honest, 100),
    ]);
}

/// Each has a name, and the percentage that must be right.
fn hold_to(targets: &[(&str, Tally, usize)]) {
    for (name, Tally { right, all }, _) in targets {
        report(&format!("{name}: {right} of {all}"));
    }
    assert!(targets.iter().all(|(_, Tally { right, all }, percent)| *all > 0 && right * 100 >= all * percent));
}
