use std::borrow::Cow;

use ninefold_engine::{Rulebook, Stream};
use ninefold_model::{
    Error, Puzzle,
    general::{Board, Notation},
};
use ninefold_text::Record;

use crate::{
    answer::{no_classic_solution, no_solution_under},
    scope::Scope,
    searching,
};

/// A puzzle's solutions, each as one line of cells. The lower bound of `size_hint` is how many are found already.
pub struct Solutions {
    first: Option<Vec<u8>>,
    rest: Option<Stream>,
    notation: Notation,
    board: Board,
}

/// Lists a record's solutions as they are asked for, each once and in bounded memory.
pub fn solutions<S: Scope>(record: &Record) -> Result<Solutions, Error> {
    let puzzle = record.puzzle()?;
    let (start, notation) = (puzzle.start(), puzzle.general().notation().compact());
    let (first, rest) = match puzzle {
        Puzzle::General(general) => {
            let mut stream = Stream::new(Rulebook::new(Cow::Owned(S::admit(general, record)?.clone())), start);
            (Some(stream.next().ok_or_else(|| no_solution_under(stream.rules(), record))?), Some(stream))
        }
        // The kernel cannot list solutions, but it is the quickest to show that there is no second one.
        Puzzle::Classic(..) => match searching::search(None, &start, 2) {
            (None, _) => return Err(no_classic_solution(record)),
            (only, 1) => (only, None),
            _ => (None, Some(Stream::new(Rulebook::classic(), start))),
        },
    };
    Ok(Solutions { first, rest, notation, board: puzzle.board() })
}

impl Iterator for Solutions {
    type Item = String;

    fn next(&mut self) -> Option<String> {
        let digits = self.first.take().or_else(|| self.rest.as_mut()?.next())?;
        Some(self.notation.line(&digits, self.board))
    }

    fn size_hint(&self) -> (usize, Option<usize>) {
        let (ready, most) = self.rest.as_ref().map_or((0, Some(0)), Stream::size_hint);
        let first = usize::from(self.first.is_some());
        (first + ready, most.map(|most| first + most))
    }
}
