//! Which symbols a grid's digits are written in.

use ninefold_model::general::Notation;

use crate::statistics::{log_chances, take_best};

pub(crate) const MOST_DIGITS: usize = 16;
/// The network tells these apart: a blank, the numbers from 1 to 16, a nought, and the letters from A to P.
pub(crate) const SYMBOLS: usize = LETTERS + MOST_DIGITS;
const NOUGHT: usize = MOST_DIGITS + 1;
const LETTERS: usize = NOUGHT + 1;
/// The logarithm of the chance of a digit that the grid has not.
const NEVER: f32 = -50.0;
/// No one cell may outvote the rest.
const LOUDEST_VOTE: f32 = 6.0;

/// The logarithm of the chance of a blank, and then of each digit.
pub(crate) type Chances = [f32; MOST_DIGITS + 1];

/// The symbol of a blank, and then that of each digit.
pub(crate) struct Alphabet(Vec<usize>);

impl Alphabet {
    /// The one that fits what the network saw in the cells.
    pub fn likeliest(digits: usize, seen: &[[f32; SYMBOLS]]) -> Self {
        let of = |symbols: &mut dyn Iterator<Item = usize>| Self([0].into_iter().chain(symbols.take(digits)).collect());
        let mut known = vec![of(&mut (LETTERS..))];
        if digits > 9 {
            known.push(of(&mut [NOUGHT].into_iter().chain(1..=9).chain(LETTERS..)));
            known.push(of(&mut (1..=9).chain(LETTERS..)));
        }
        // The last wins a tie.
        known.push(of(&mut (1..)));
        let fit = |alphabet: &Self| {
            let best = |cell: &[f32; SYMBOLS]| alphabet.0.iter().fold(-LOUDEST_VOTE, |best, &at| best.max(cell[at]));
            seen.iter().map(best).sum()
        };
        take_best(&mut known, fit).expect("there are several")
    }

    pub fn chances(&self, seen: &[f32; SYMBOLS]) -> Chances {
        let scores: Chances = std::array::from_fn(|digit| self.0.get(digit).map_or(NEVER, |&symbol| seen[symbol]));
        log_chances(&scores)
    }

    /// There is none for plain numbers.
    pub fn notation(&self) -> Option<Notation> {
        let text = |&symbol: &usize| match symbol.checked_sub(LETTERS) {
            Some(letter) => char::from(b'A' + letter as u8).to_string(),
            None => (symbol % NOUGHT).to_string(),
        };
        let symbols = &self.0[1..];
        let is_plain = symbols.iter().all(|&symbol| symbol < NOUGHT);
        (!is_plain).then(|| Notation { symbols: symbols.iter().map(text).collect(), joint: String::new() })
    }
}
