//! Any bytes read without a panic, the same however they are cut, and what is read can be written back.
#![no_main]

use libfuzzer_sys::fuzz_target;
use ninefold::text::{self, Reader, Record};

fn read(bytes: &[u8], chunk: usize) -> Vec<Record> {
    let mut reader = Reader::default();
    let mut records: Vec<Record> = bytes.chunks(chunk).flat_map(|chunk| reader.push(chunk)).collect();
    records.extend(reader.finish());
    records
}

fuzz_target!(|bytes: &[u8]| {
    let records = read(bytes, usize::MAX);
    assert!(!records.is_empty());
    assert_eq!(records, read(bytes, 1 + bytes.len() % 13));
    for record in records {
        let Ok(puzzle) = record.puzzle else { continue };
        let mut written = String::new();
        record.layout.write(&puzzle.clues, &mut written);
        let again: Vec<_> = text::read(&written).into_iter().map(|record| record.puzzle).collect();
        assert_eq!(again, [Ok(puzzle.clues.into())], "{written}");
    }
});
