//! New puzzles of other sizes and rules.

use ninefold::{
    Verdict,
    generate::{Request, Symmetry, Variant},
    text::Format,
};
use serde_json::Value;

use crate::{check, checker};

fn request(size: usize, variant: Option<Variant>) -> Request {
    let mut request = Request::new(7);
    request.size = size;
    request.variant = variant;
    request
}

fn is_in_one_piece(cells: &[(i64, i64)]) -> bool {
    let mut reached = vec![cells[0]];
    let touches = |reached: &[(i64, i64)], cell: &(i64, i64)| {
        !reached.contains(cell) && reached.iter().any(|own| (own.0 - cell.0).abs() + (own.1 - cell.1).abs() == 1)
    };
    while let Some(next) = cells.iter().find(|cell| touches(&reached, cell)) {
        reached.push(*next);
    }
    reached.len() == cells.len()
}

#[test]
fn each_has_one_solution_under_the_rules_asked_for() {
    let rules = [
        (None, &[][..]),
        (Some(Variant::X), &["diagonal+", "diagonal-"]),
        (Some(Variant::Jigsaw), &["jigsaw"]),
        (Some(Variant::Killer), &["killercage"]),
    ];
    let kinds = [4, 6, 9, 12].into_iter().flat_map(|size| rules.map(|rule| (size, rule)));
    for (size, (variant, keys)) in kinds.chain([(16, rules[0]), (7, rules[2])]) {
        for generated in request(size, variant).generate_text(0..2, Some(Format::Fpuzzles)) {
            let generated = generated.unwrap();
            let checked = check(&generated.puzzle);
            assert_eq!((checked.size, checked.verdict, &checked.rules[..]), (size, Verdict::Unique, keys));
            assert_eq!(checked.solution, Some(generated.solution));
            assert!(checker::meets(&serde_json::from_str(&generated.puzzle).unwrap(), &checked.values.unwrap()));
        }
    }
}

#[test]
fn cages_and_regions_hang_together_and_cover_the_grid() {
    let made = |variant| {
        let texts = request(9, Some(variant)).generate_text(0..10, None).into_iter();
        texts.map(|generated| serde_json::from_str::<Value>(&generated.unwrap().puzzle).unwrap())
    };
    for killer in made(Variant::Killer) {
        let cells_of = |cage: &Value| Vec::from_iter(cage["cells"].as_array().unwrap().iter().map(checker::place));
        let cages = Vec::from_iter(killer["killercage"].as_array().unwrap().iter().map(cells_of));
        assert!(cages.iter().all(|cage| is_in_one_piece(cage)) && cages.concat().len() == 81, "{killer}");
        assert!(!killer.to_string().contains("given"));
    }
    for jigsaw in made(Variant::Jigsaw) {
        for region in 0..9 {
            let places = (0..81).map(|cell| (cell / 9 + 1, cell % 9 + 1));
            let cells = Vec::from_iter(places.filter(|&place| checker::region(&jigsaw, place) == Some(region)));
            assert!(cells.len() == 9 && is_in_one_piece(&cells), "{jigsaw}");
        }
    }
}

#[test]
fn a_symmetry_and_a_number_of_clues_are_met() {
    let mut request = request(6, None);
    request.symmetry = Symmetry::Rotate180;
    request.clues = Some(14);
    for generated in request.generate_text(0..5, None) {
        let is_clue = Vec::from_iter(generated.unwrap().puzzle.chars().map(|cell| cell != '.'));
        assert_eq!(is_clue.iter().filter(|&&is| is).count(), 14);
        assert!(is_clue.iter().eq(is_clue.iter().rev()));
    }
    request.clues = Some(15);
    assert!(request.generate_text(0..1, None).remove(0).unwrap_err().to_string().contains("no pattern"));
    request.clues = Some(8);
    assert!(request.generate_text(0..1, None).remove(0).unwrap_err().to_string().contains("278 attempts"));
}

#[test]
fn what_is_written_in_any_format_is_read_again() {
    use Format::*;
    for (size, puzzles) in [(4, 40), (6, 40), (8, 20), (12, 3)] {
        for to in [Line, Rows, Grid, Json, Csv, Tsv, Spaced] {
            for generated in request(size, None).generate_text(0..puzzles, Some(to)) {
                let generated = generated.unwrap();
                assert_eq!(check(&generated.puzzle).solution, Some(generated.solution), "{:?}", generated.puzzle);
            }
        }
    }
}
