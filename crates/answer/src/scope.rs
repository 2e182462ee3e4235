//! Which kinds of puzzle a caller takes. A module that takes only classic ones holds no rule's meaning.

use std::borrow::Cow;

use ninefold_engine::Rulebook;
use ninefold_model::{Error, ErrorCode, Puzzle, general::General, grid::Classic};
use ninefold_text::Record;

pub trait Scope {
    /// The puzzle, or the error that says where to take it.
    fn admit<'a>(puzzle: &'a General, record: &Record) -> Result<&'a General, Error>;

    /// Reads what the reader only found.
    fn open(records: Vec<Record>) -> Vec<Record>;

    /// One that opens the puzzle in SudokuPad.
    fn link(puzzle: &Puzzle) -> Result<String, Error>;
}

pub enum EveryKind {}

pub enum ClassicOnly {}

impl Scope for EveryKind {
    fn admit<'a>(puzzle: &'a General, record: &Record) -> Result<&'a General, Error> {
        // It was read only so that it can be shown and diagnosed.
        puzzle.misfit_region().map_or(Ok(puzzle), |cause| Err(record.locate(Error::new(ErrorCode::Parse, cause))))
    }

    fn open(mut records: Vec<Record>) -> Vec<Record> {
        records.iter_mut().for_each(ninefold_import::open);
        records
    }

    fn link(puzzle: &Puzzle) -> Result<String, Error> {
        Ok(ninefold_import::sudokupad_link(&puzzle.general()))
    }
}

impl Scope for ClassicOnly {
    #[inline(always)]
    fn admit<'a>(puzzle: &'a General, record: &Record) -> Result<&'a General, Error> {
        Err(refusal(puzzle, record))
    }

    fn open(records: Vec<Record>) -> Vec<Record> {
        records
    }

    fn link(_: &Puzzle) -> Result<String, Error> {
        Err(Error::new(ErrorCode::Parse, phrase!("error.needsVariants")))
    }
}

/// For what is known only of classic puzzles.
pub fn classic(record: &Record) -> Result<&Classic, Error> {
    match record.puzzle()? {
        Puzzle::Classic(classic, _) => Ok(classic),
        Puzzle::General(general) => Err(refusal(general, record)),
    }
}

/// A classic puzzle needs none.
#[inline]
pub(crate) fn rulebook<S: Scope>(record: &Record) -> Result<Option<Rulebook<'_>>, Error> {
    match record.puzzle()? {
        Puzzle::Classic(..) => Ok(None),
        Puzzle::General(general) => Ok(Some(Rulebook::new(Cow::Borrowed(S::admit(general, record)?)))),
    }
}

fn refusal(puzzle: &General, record: &Record) -> Error {
    let size = puzzle.board.width;
    let cause = match (puzzle.board.arrangement, puzzle.kind_names()) {
        (Some(arrangement), _) => phrase!("read.otherLayout", layout = arrangement.name()),
        (_, Some(rules)) => phrase!("read.otherRules", size = size, rules = rules),
        _ => phrase!("read.otherSize", size = size),
    };
    record.locate(Error::new(ErrorCode::Parse, cause))
}
