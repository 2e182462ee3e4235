//! Any bytes read without a panic, the same however they are cut, and what is read is the same when written and read again.
#![no_main]

use libfuzzer_sys::fuzz_target;
use ninefold_answer::{EveryKind, Goal, answer_one};
use ninefold_model::{Puzzle, grid::Classic};
use ninefold_text::{Format, Reader, Record, write_puzzle};

fn read(bytes: &[u8], chunk: usize) -> Vec<Record> {
    let mut reader = Reader::default();
    let mut records: Vec<Record> = bytes.chunks(chunk).flat_map(|chunk| reader.push(chunk)).collect();
    records.extend(reader.finish());
    records
}

fn read_one(text: &str) -> Puzzle {
    let [record] = &ninefold_text::read(text)[..] else { panic!("{text}") };
    record.puzzle().expect(text).clone()
}

/// All that decides its solutions. Each format has its own order for the rules.
fn essence(puzzle: &Puzzle) -> impl PartialEq + std::fmt::Debug {
    let mut general = puzzle.general().into_owned();
    general.rules.sort_by_key(|rule| rule.kind as usize);
    (general.start(), general.board, general.houses, general.rules)
}

fuzz_target!(|bytes: &[u8]| {
    let records = read(bytes, usize::MAX);
    assert!(!records.is_empty());
    assert_eq!(records, read(bytes, 1 + bytes.len() % 13));
    for record in &records {
        let Ok(puzzle) = &record.puzzle else { continue };
        let mut written = String::new();
        write_puzzle(puzzle, Format::Fpuzzles, &mut written).unwrap();
        assert_eq!(essence(&read_one(&written)), essence(puzzle), "{written}");
        // Any rules can be compiled, and a small grid is soon searched.
        if puzzle.board().digits == 4 {
            answer_one::<EveryKind>(record, Goal::VERDICT);
        }
        if let Some(Classic { clues, .. }) = puzzle.classic() {
            written.clear();
            record.layout.write(clues, &mut written);
            assert_eq!(read_one(&written).classic(), Some(&Classic::from(*clues)), "{written}");
        }
    }
});
