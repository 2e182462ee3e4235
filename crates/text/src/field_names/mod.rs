//! What a field's name says of its value, in JSON, markup, links and code.

mod code;

use ninefold_model::{Phrase, general::General};

pub(crate) use code::rule_in_code;

/// In the order in which a field is preferred as the puzzle.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Role {
    /// The puzzle as it was set.
    Clues,
    /// Beside the clues, it is the game so far.
    Board,
    #[default]
    Unnamed,
    Progress,
    Solution,
    /// It says which cells of another field are clues.
    Mask,
    Rule,
}

// Each list is one string, which takes less room in a module than a slice of words does.
const MASK: &str = "mask editmask editable fixed locked readonly";
const SOLUTION: &str = "solution solutions solved answer answers cheat complete completed full";
const PROGRESS: &str = "saved state current progress user player entries notes pencil pencilmarks candidates marks \
    history moves hints steps undo";
const CLUES: &str = "given givens clues initial original start starting unsolved mission";
const BOARD: &str = "board grid cells value values";
const PUZZLE: &str = "puzzle quiz question problem";

/// The names of variants, each as one word.
const VARIANTS: &str = "killer jigsaw irregular squiggly nonomino diagonal diagonals xsudoku sudokux windoku hyper \
    samurai thermo thermos thermometer thermometers kropki antiknight antiking knight consecutive nonconsecutive \
    sandwich renban whisper whispers palindrome palindromes disjoint oddeven evenodd greaterthan inequality \
    inequalities futoshiki kenken calcudoku arrowsudoku arrows xv skyscraper skyscrapers coloursudoku colorsudoku \
    asterisk girandola argyle sumdoku samunamupure kakuro diag dpos dneg";
/// What else a variant's rules are kept under.
const PARTS: &str = "cage cages region regions jigmap zones areas sums dots parity odd even windows";
const BOXES: &str = "boxes box block cage region pattern subgrid subsquare sub";
/// Fields that name the kind of puzzle or its rules, and may say that these are the usual ones.
const KINDS: &str = "variant variants rule rules ruleset constraint constraints";
/// Fields that may name a variant, and mostly name something else.
const TYPES: &str = "type kind mode game category style tags";
/// Fields in which a variant's name means something else.
const UNTELLING: &str = "author setter creator user difficulty level grade rating symmetry technique techniques";
const USUAL: &str = "classic standard normal regular plain default vanilla none sudoku 9x9 3x3 row rows column \
    columns box boxes false no 0";

/// The words of `camelCase`, `snake_case` or a sentence, in lower case.
fn words(name: &str) -> Vec<String> {
    const LONGEST: usize = 2000;
    let mut spaced = String::new();
    let mut follows_lower = false;
    for character in name.chars().take(LONGEST) {
        if character.is_uppercase() && follows_lower {
            spaced.push(' ');
        }
        follows_lower = character.is_lowercase();
        spaced.push(if character.is_alphanumeric() { character.to_ascii_lowercase() } else { ' ' });
    }
    spaced.split_whitespace().map(str::to_owned).collect()
}

fn has_any(words: &[String], known: &str) -> bool {
    words.iter().any(|word| is_among(word, known))
}

pub(crate) fn is_among(word: &str, known: &str) -> bool {
    known.contains(word) && known.split(' ').any(|each| each == word)
}

/// The variants that some words name. Two may make one, as in `anti-knight`, and one may end in `sudoku` or a size.
fn variants_in(words: &[String]) -> Vec<String> {
    let joined = words.windows(2).map(<[String]>::concat);
    let is_variant = |word: &String| {
        let word = word.split(|character: char| character.is_ascii_digit()).next().unwrap_or_default();
        is_among(word, VARIANTS) || word.strip_suffix("sudoku").is_some_and(|start| is_among(start, VARIANTS))
    };
    // Among other words, it is as likely about keys or icons.
    if words == ["arrow"] { words.to_vec() } else { words.iter().cloned().chain(joined).filter(is_variant).collect() }
}

pub(crate) fn variant_in(text: &str) -> Option<String> {
    variants_in(&words(text)).into_iter().next()
}

/// Whether some words name rules, and the puzzle has them all.
pub(crate) fn are_applied(text: &str, puzzle: &General) -> bool {
    const STEM: usize = 5;
    let words = words(text);
    let mut named = variants_in(&words);
    named.extend(words.into_iter().filter(|word| is_among(word, "cage cages region regions")));
    let kinds = puzzle.kinds();
    let is_applied = |name: &String| {
        let stem = match name.get(..STEM).unwrap_or(name) {
            "cage" | "cages" | "sumdo" | "samun" => "killer",
            "regio" | "irreg" | "squig" | "nonom" => "jigsaw",
            "xsudo" | "sudok" => "diagonal",
            "windo" | "hyper" => "extraregion",
            stem => stem,
        };
        kinds.iter().any(|(key, _)| key.contains(stem)) || stem == "samur" && puzzle.board.arrangement.is_some()
    };
    !named.is_empty() && named.iter().all(is_applied)
}

/// Whether a text under this name may be a rule.
pub(crate) fn may_hold_rule(name: &str) -> bool {
    role(name) == Role::Rule || has_any(&words(name), TYPES)
}

pub(crate) fn role(name: &str) -> Role {
    let words = words(name);
    let roles = [
        (MASK, Role::Mask),
        (SOLUTION, Role::Solution),
        (PARTS, Role::Rule),
        (KINDS, Role::Rule),
        (CLUES, Role::Clues),
        (PROGRESS, Role::Progress),
        (PUZZLE, Role::Clues),
        (BOARD, Role::Board),
    ];
    let by_word = || roles.iter().find(|(known, _)| has_any(&words, known)).map_or(Role::Unnamed, |&(_, role)| role);
    if !variants_in(&words).is_empty() || words == ["is", "x"] { Role::Rule } else { by_word() }
}

/// A side of the boxes, in cells.
#[derive(Clone, Copy)]
pub(crate) enum BoxSide {
    Height(usize),
    Width(usize),
}

/// Which side the likes of `boxHeight`, `block_cols` or `patternx` give.
pub(crate) fn box_side(name: &str, cells: usize) -> Option<BoxSide> {
    if name.len() <= 3 {
        return None;
    }
    let axis = after_box(name)?;
    let is_along =
        |starts: &str| starts.split(' ').any(|start| axis == start || start.len() > 2 && axis.starts_with(start));
    match () {
        () if is_along("height row h y r bh") => Some(BoxSide::Height(cells)),
        () if is_along("width col w x c bw") => Some(BoxSide::Width(cells)),
        () => None,
    }
}

/// The rest of a name that starts with a word for a box.
pub(crate) fn after_box(name: &str) -> Option<String> {
    let name = words(name).concat();
    let rest = BOXES.split(' ').find_map(|word| name.strip_prefix(word))?;
    Some(rest.trim_start_matches("size").trim_start_matches("dimensions").trim_start_matches("shape").to_owned())
}

pub(crate) fn names_extra_regions(name: &str) -> bool {
    has_any(&words(name), "extra additional windows disjoint cage cages")
}

/// As against a switch, whose 1 turns a rule on.
pub(crate) fn is_measure(name: &str) -> bool {
    has_any(&words(name), "width height size rows cols columns")
}

/// What a field with a text for its value says about the rules.
pub(crate) enum Meaning {
    Nothing,
    /// Sentences, which a person has to read.
    Prose,
    Rule(Phrase),
}

pub(crate) fn unapplied(field: &str) -> Phrase {
    phrase!("read.ruleField", field = excerpt(field))
}

/// Why a field of a JSON format is refused.
pub(crate) fn bad(field: &str) -> Phrase {
    phrase!("read.badField", field = field.to_owned())
}

/// Enough of someone's text to find it by.
pub(crate) fn excerpt(text: &str) -> String {
    const LONGEST: usize = 40;
    text.chars().take(LONGEST).collect()
}

pub(crate) fn meaning(name: &str, value: &str) -> Meaning {
    let (name_words, value_words) = (words(name), words(value));
    let names_kind = has_any(&name_words, KINDS);
    let is_usual = value_words.iter().all(|word| is_among(word, USUAL));
    let variant =
        variants_in(&value_words).into_iter().next().or_else(|| (value_words == ["x"]).then(|| "X".to_owned()));
    let is_typed = names_kind || has_any(&name_words, TYPES) || has_any(&name_words, PUZZLE) && name_words.len() == 1;
    match variant {
        Some(variant) if is_typed => {
            Meaning::Rule(phrase!("read.namedVariant", field = excerpt(name), variant = variant))
        }
        Some(variant) if variant != "X" && role(name) != Role::Rule && !has_any(&name_words, UNTELLING) => {
            Meaning::Prose
        }
        _ if is_usual || role(name) != Role::Rule => Meaning::Nothing,
        _ if names_kind && value_words.len() > 2 => Meaning::Prose,
        // A word alone under `region` is a place on Earth.
        _ if name_words == ["region"] && !value.contains(|c: char| c.is_ascii_digit()) => Meaning::Nothing,
        _ => Meaning::Rule(unapplied(name)),
    }
}
