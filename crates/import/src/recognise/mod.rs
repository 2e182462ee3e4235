//! Tells a puzzle's rules from its shapes, their hues and its words.
//!
//! Each recogniser knows one look. It takes the shapes that have it, and offers the ways to read them. The setter's
//! solution then chooses between those, or else the search does.

mod bulbs;
mod cages;
mod cells;
mod choice;
mod edges;
mod hue;
mod lines;
mod rim;
mod sketch;
mod words;

use ninefold_model::general::{Board, Figure, General, Rule, Shape, Trust, centre, prose};

use crate::{
    json::pass_over,
    trial::{self, THOROUGH},
};
use choice::Choice;
pub use hue::Hue;
use sketch::{Group, Reading, Sketch, place_at};

/// Those whose look is the more particular come first.
const RECOGNISERS: &[fn(&Sketch) -> Vec<Group>] = &[
    cages::cages,
    lines::diagonals,
    rim::little_killers,
    rim::line_clues,
    edges::signs,
    edges::letters,
    edges::quadruples,
    edges::dots,
    bulbs::arrows,
    lines::between_rings,
    bulbs::thermometers,
    lines::plain,
    cells::parities,
    cells::shading,
];

/// More is a picture and no set of clues, and would take long to sort out.
const MOST_STROKES: usize = 300;
const MOST_SHAPES: usize = 1500;
const MOST_GROUPS: usize = 48;

fn groups_in(puzzle: &General, shapes: &[Shape]) -> Vec<Group> {
    let mut sketch = Sketch::new(puzzle.board, shapes, &puzzle.about.prose);
    let mut groups: Vec<Group> = Vec::new();
    if sketch.strokes.len() > MOST_STROKES || shapes.len() > MOST_SHAPES || puzzle.houses.rows.is_empty() {
        return groups;
    }
    for recognise in RECOGNISERS {
        for group in recognise(&sketch).into_iter().filter(|group| !group.shapes.is_empty()) {
            sketch.remove(&group.shapes);
            groups.push(group);
        }
    }
    let drawn = groups.iter().flat_map(|group| &group.readings).flat_map(|reading| &reading.rules);
    let in_words = words::rules(&sketch, |kind| drawn.clone().chain(&puzzle.rules).any(|rule| rule.kind == kind));
    groups.extend(in_words);
    groups.truncate(MOST_GROUPS);
    groups
}

/// Setters shade the holes between overlapping grids, and the cells that those share.
fn shows_layout(shape: &Shape, board: Board) -> bool {
    let Figure::Box { centre, width, height, is_round: false, .. } = shape.figure else { return false };
    let is_in_one_grid = |cell| board.grids().into_iter().filter(|&grid| board.is_in_grid(cell, grid)).count() == 1;
    board.arrangement.is_some()
        && width.min(height) >= 1.0
        && !board.cell_at(place_at(centre)).is_some_and(is_in_one_grid)
}

/// For a puzzle that has nothing but its picture, its prose, and some `stated` rules.
pub fn in_picture(bare: General, shapes: &[Shape], stated: Vec<Vec<Rule>>) -> General {
    let shapes = &Vec::from_iter(shapes.iter().filter(|shape| !shows_layout(shape, bare.board)).cloned());
    let mut groups = groups_in(&bare, shapes);
    let as_group = |rules| Group { shapes: Vec::new(), readings: vec![Reading { rules, is_likely: true }] };
    groups.extend(stated.into_iter().filter(|_| !bare.houses.rows.is_empty()).map(as_group));
    let mut choice = Choice::first(&bare, &groups);
    let mut count = trial::count(&choice.puzzle(), THOROUGH);
    let is_open_to_guess =
        bare.about.solution.is_none() && prose::clauses(&bare.about.prose).iter().all(prose::Clause::is_usual);
    let guess = if count != Some(1) && is_open_to_guess { choice.proper_neighbour() } else { None };
    let is_guess = guess.is_some();
    if let Some(guess) = guess {
        (choice, count) = (guess, Some(1));
    }
    let mut puzzle = choice.puzzle();
    let is_confirmed = count == Some(1) && bare.about.solution.as_ref().is_some_and(|digits| !digits.contains(&0));
    if is_confirmed {
        puzzle.about.trust = Trust::Confirmed;
        return puzzle;
    }
    let unread = shapes.iter().enumerate().filter(|&(at, shape)| sketch::is_visible(shape) && !choice.explains(at));
    unread.for_each(|(_, shape)| pass_over(name_of(&shape.figure), &mut puzzle));
    let is_understood = puzzle.about.unread.is_empty() && prose::is_explained(&puzzle);
    // A classic puzzle that says it is one may have a misprint, but it hides nothing.
    let is_plain = is_understood && puzzle.rules.is_empty() && !bare.about.prose.is_empty();
    if is_guess || count.is_some_and(|count| count != 1) && !is_plain {
        puzzle.about.trust = Trust::Doubtful;
    }
    if count == Some(0) || count.is_none() && !is_understood {
        puzzle.rules.clear();
        puzzle.about.trust = if is_plain { puzzle.about.trust } else { Trust::Doubtful };
    }
    puzzle
}

/// For a puzzle whose format names most rules. Its drawings become rules only if that leaves just one solution.
pub fn beside_named_rules(puzzle: General) -> General {
    let board = puzzle.board;
    let shade = |(cell, colour): &(usize, String)| {
        let figure =
            Figure::Box { centre: centre(board.place(*cell)), width: 1.0, height: 1.0, is_round: false, angle: 0.0 };
        Shape::new(figure, colour, "", 0.0)
    };
    let shapes = Vec::from_iter(puzzle.about.shapes().cloned().chain(puzzle.about.shading.iter().map(shade)));
    let groups = groups_in(&puzzle, &shapes);
    let mut richer = Choice::first(&puzzle, &groups).puzzle();
    let is_needed = || trial::count(&puzzle, THOROUGH) != Some(1) && trial::count(&richer, THOROUGH) == Some(1);
    if richer.rules.len() == puzzle.rules.len() || !is_needed() {
        return puzzle;
    }
    richer.about.trust = if richer.about.solution.is_some() { Trust::Confirmed } else { Trust::Doubtful };
    richer
}

fn name_of(figure: &Figure) -> &'static str {
    match figure {
        Figure::Cage { .. } => "cage",
        Figure::Arrow { .. } => "arrow",
        Figure::Box { is_round: true, .. } => "circle",
        Figure::Box { .. } => "rectangle",
        Figure::Text { .. } => "text",
        _ => "line",
    }
}
