//! The verdict for a typed puzzle, from as little code as will give it.

use super::{Checked, checked};
use crate::{search::Solver, text::exact};

/// What [`crate::check`] says of 81 digits and dots, or of 729 that are pencil marks. Any other text gets no answer,
/// and nor do the few puzzles that need the second engine.
pub(crate) fn check(cells: &str) -> Option<Checked> {
    let record = exact::read(cells.as_bytes())?;
    let found = Solver::default().try_to_check(record.puzzle.as_ref().ok()?)?;
    Some(checked(&record, Ok(found)))
}

/// The number of solutions up to `limit`, for the same texts.
pub(crate) fn count(cells: &str, limit: u64) -> Option<u64> {
    Solver::default().try_to_count(exact::read(cells.as_bytes())?.puzzle.as_ref().ok()?, limit)
}

#[cfg(test)]
mod tests {
    use proptest::{collection::vec, prelude::*, test_runner::RngSeed};

    use super::check;
    use crate::{ErrorCode, Verdict};

    const CLASSIC: &str = "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79";
    const ANY_DIGIT: &str = "123456789";

    fn as_marks(cells: &str) -> String {
        let nine = |cell| ANY_DIGIT.chars().map(move |digit| if cell == digit || cell == '.' { digit } else { '.' });
        cells.chars().flat_map(nine).collect()
    }

    fn with_edits(text: &str, edits: &[(usize, char)]) -> String {
        let mut characters: Vec<char> = text.chars().collect();
        for &(place, character) in edits {
            characters[place] = character;
        }
        characters.into_iter().collect()
    }

    fn assert_same_as_reader(cells: &str) {
        assert_eq!(Vec::from_iter(check(cells)), crate::check(cells), "{cells}");
    }

    #[test]
    fn every_kind_of_answer_is_the_readers() {
        let kinds = [
            (CLASSIC.to_owned(), Verdict::Unique, None),
            (".".repeat(81), Verdict::Multiple, None),
            (with_edits(CLASSIC, &[(2, '5')]), Verdict::None, Some(ErrorCode::Conflict)),
            (with_edits(CLASSIC, &[(8, '8')]), Verdict::None, Some(ErrorCode::Unsolvable)),
        ];
        for (cells, verdict, code) in kinds {
            for text in [as_marks(&cells), cells.replace('.', "0"), cells] {
                assert_same_as_reader(&text);
                let checked = check(&text).unwrap();
                assert_eq!(checked.verdict, verdict);
                assert_eq!(checked.error.map(|error| error.code()), code);
            }
        }
    }

    #[test]
    fn a_lone_mark_or_gap_at_either_end_is_no_punctuation() {
        for edit in [(0, '.'), (728, '.')] {
            assert_same_as_reader(&with_edits(&ANY_DIGIT.repeat(81), &[edit]));
        }
        for edit in [(0, '1'), (728, '9')] {
            assert_same_as_reader(&with_edits(&".".repeat(729), &[edit]));
        }
    }

    #[test]
    fn other_texts_get_no_answer() {
        let marks = as_marks(CLASSIC);
        let misplaced_mark = with_edits(&marks, &[(0, '2')]);
        let letter = with_edits(CLASSIC, &[(2, 'x')]);
        let zeros = marks.replace('.', "0");
        for text in ["", &CLASSIC[1..], &format!("{CLASSIC}\n"), &letter, &misplaced_mark, &zeros, &".".repeat(729)] {
            assert_eq!(check(text), None, "{text}");
        }
    }

    #[test]
    fn a_count_stops_at_its_limit() {
        let loose = with_edits(CLASSIC, &[(0, '.'), (1, '.'), (4, '.'), (9, '.')]);
        assert_eq!(super::count(&loose, 1000), Some(crate::count(&loose, 1000)[0].count));
        assert_eq!(super::count(&".".repeat(81), 1000), Some(1000));
    }

    #[test]
    fn a_runaway_is_left_to_a_larger_module() {
        assert_eq!(check(include_str!("../../tests/data/slow-marks.txt").lines().next().unwrap()), None);
    }

    proptest! {
        #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(9), failure_persistence: None, ..Default::default() })]

        #[test]
        fn edited_puzzles_get_the_readers_answer(
            edits in vec((0..81usize, proptest::char::range('0', '9')), 0..3),
            blanks in vec((0..81usize, Just('.')), 0..30),
            struck in vec((0..729usize, Just('.')), 0..40),
        ) {
            let cells = with_edits(&with_edits(CLASSIC, &edits), &blanks);
            assert_same_as_reader(&cells);
            assert_same_as_reader(&with_edits(&as_marks(&cells.replace('0', ".")), &struck));
        }
    }
}
