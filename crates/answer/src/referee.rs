//! What the element asks about the puzzle in its grid, as its digits change. The rules are read and wired once.

use std::borrow::Cow;

use ninefold_engine::{
    Rulebook,
    clash::{self, Clash},
};
use ninefold_kernel::Goal;
use ninefold_logic::{Level, Technique};
use ninefold_model::{
    Error, Phrase, Puzzle, Value,
    general::{
        About, Arrangement, General, Houses, Kind, Rule, Trust,
        mask::{self, Mask},
    },
};
use ninefold_text::{Format, Record, to_fpuzzles, write_puzzle};
use ninefold_tutor::{Frame, Patience, Tutor};
use serde::{Deserialize, Serialize};

use crate::{
    answer::{Answer, answer_one},
    diagnose::{self, general::Diagnosis},
    leeway::Leeway,
    pick::Setting,
    reports::GeneralChecked,
    scope::EveryKind,
    teaching,
};

pub struct Referee {
    rules: Rulebook<'static>,
    /// With the clues that were given last.
    record: Record,
}

/// All that the element needs to show a grid, whatever its digits.
#[derive(Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS), ts(rename = "VariantShape"))]
#[serde(rename_all = "camelCase")]
pub struct Shape {
    puzzle: General,
    /// It has only prose or drawings to add to the classic rules.
    is_classic: bool,
    symbols: Vec<String>,
    /// That of each grid, if they overlap.
    grid_names: Vec<Phrase>,
    /// A layout of cells alone would lose neither a rule nor the way that its boxes lie.
    fits_cells: bool,
    /// The groups of cells that hold no digit twice.
    houses: Vec<Vec<usize>>,
    /// Its lines and rules as SVG, with a cell for the unit.
    frame: String,
    /// The cells' width that the drawing needs around the grid.
    margin: usize,
    /// The rules that each cell is part of.
    cell_rules: Vec<Vec<Phrase>>,
    /// The key and the name of each kind of rule that is applied.
    rules: Vec<(&'static str, Phrase)>,
    /// The names of those that have no drawing.
    undrawn: Vec<Phrase>,
    /// What each rule means, after its name.
    meanings: Vec<(Phrase, Phrase)>,
    /// The cells of each cage that has few enough combinations to list, and those as sets of digits.
    combinations: Vec<(Vec<usize>, Vec<Mask>)>,
    has_fog: bool,
    /// The frame is the setter's own picture.
    is_artwork: bool,
    /// It has the setter's own colours, which were chosen for white paper.
    has_own_colours: bool,
}

/// A verdict, with what the page needs where rules may be missing.
#[derive(Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS), ts(optional_fields))]
#[serde(rename_all = "camelCase")]
pub struct Ruling {
    checked: GeneralChecked,
    doubts: Vec<Phrase>,
    /// What is plainly amiss with a puzzle that is not proper.
    flaws: Vec<Phrase>,
    /// The rules that are applied do not give the setter's one solution.
    is_beyond_us: bool,
    /// That solution, with 0 for a cell that it leaves open.
    #[serde(skip_serializing_if = "Option::is_none")]
    setters: Option<Vec<u8>>,
}

/// Steps to show, and what they need.
#[derive(Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct Course {
    /// The name and the cells of each, by the number that a step gives it.
    houses: Vec<(Value, Vec<usize>)>,
    frames: Vec<Frame>,
}

/// The parts of a puzzle that the page edits.
#[derive(Deserialize)]
pub struct Edit {
    houses: Houses,
    rules: Vec<Rule>,
    about: Words,
}

#[derive(Deserialize)]
struct Words {
    title: String,
    author: String,
    prose: String,
    unread: Vec<String>,
}

impl Referee {
    pub fn new(mut puzzle: General) -> Self {
        ninefold_import::paint(&mut puzzle);
        Self { record: Record::alone(Ok(puzzle.clone().into())), rules: Rulebook::new(Cow::Owned(puzzle)) }
    }

    pub fn shape(&self) -> Shape {
        let puzzle = &*self.rules.puzzle;
        let grids = puzzle.board.arrangement.map(Arrangement::corners).unwrap_or_default();
        Shape {
            grid_names: grids.into_iter().map(|grid| puzzle.board.grid_name(grid)).collect(),
            puzzle: puzzle.clone(),
            is_classic: self.own_rules().is_none(),
            fits_cells: write_puzzle(&puzzle.clone().into(), Format::Line, &mut String::new()).is_ok(),
            symbols: puzzle.notation().symbols.clone(),
            houses: self.rules.groups(),
            frame: ninefold_draw::frame(puzzle),
            margin: ninefold_draw::margin(puzzle),
            cell_rules: cell_rules(puzzle),
            rules: puzzle.kinds(),
            undrawn: ninefold_draw::undrawn(puzzle),
            meanings: puzzle.meanings().into_iter().map(|(rule, meaning)| (rule.label(), meaning)).collect(),
            combinations: puzzle.rules.iter().filter_map(|rule| combinations(puzzle, rule)).collect(),
            has_fog: puzzle.about.has_fog(),
            is_artwork: puzzle.about.own_picture().is_some(),
            has_own_colours: !puzzle.about.shading.is_empty() || puzzle.about.shapes().next().is_some(),
        }
    }

    /// The edited puzzle is written and read, so it is checked as any text is. With other rules, its setter's solution and
    /// picture no longer hold.
    pub fn edited(&self, Edit { houses, rules, about }: Edit) -> Result<Setting, Error> {
        let before = &*self.rules.puzzle;
        let Words { title, author, prose, unread } = about;
        let shows_title = !(title.is_empty() && author.is_empty());
        let mut about = About { title, author, prose, unread, shows_title, ..before.about.clone() };
        if houses != before.houses || rules != before.rules {
            about = About { solution: None, artwork: None, trust: Trust::Unknown, ..about };
        }
        let puzzle = General { houses, rules, about, ..before.clone() };
        Ok(Setting::of(ninefold_text::read(&to_fpuzzles(&puzzle))[0].puzzle()?))
    }

    /// For the questions that follow. A cell that `allowed` lacks may hold anything.
    pub fn set_clues(&mut self, clues: &[u8], allowed: &[Mask]) {
        let mut puzzle = General::clone(&self.rules.puzzle);
        puzzle.clues = puzzle.fitted(clues);
        let given = allowed.iter().zip(puzzle.board.every_digit()).map(|(given, every_digit)| given & every_digit);
        puzzle.allowed.iter_mut().zip(given).for_each(|(own, given)| *own = given);
        self.record.puzzle = Ok(puzzle.into());
    }

    pub fn answer(&self, goal: Goal) -> Answer<'_> {
        match self.own_rules() {
            Some(rules) => Answer::by_engine(&self.record, rules, goal),
            None => answer_one::<EveryKind>(&self.record, goal),
        }
    }

    pub fn ruling(&self) -> Ruling {
        let mut answer = self.answer(Goal::VERDICT);
        let setters = answer.setters_solution().map(<[u8]>::to_vec);
        let flaws = if answer.count == 1 || answer.is_beyond_us { Vec::new() } else { self.rules.puzzle.flaws() };
        answer.warnings.retain(|warning| !flaws.contains(warning));
        Ruling {
            checked: answer.general_checked(),
            is_beyond_us: answer.is_beyond_us,
            setters,
            doubts: answer.warnings,
            flaws,
        }
    }

    pub fn leeway(&self) -> Option<Leeway> {
        let puzzle = self.record.puzzle.as_ref().ok()?;
        Some(Leeway::with_spare_rules(puzzle, self.own_rules()))
    }

    pub fn clashes(&self, grid: &[u8]) -> Vec<Clash> {
        // A setter may give a cage or a line a meaning of their own. Their solution then breaks ours.
        let is_misread = !self.rules.puzzle.about.prose.is_empty() && teaching::is_misread(&self.rules);
        if is_misread { Vec::new() } else { clash::find(&self.rules, &self.rules.puzzle.fitted(grid)) }
    }

    /// The steps to the next digit. The grid and the marks must have no mistake, and a cell with no marks may hold anything.
    pub fn next_digit(&self, grid: &[u8], marks: &[Mask], is_proper: bool) -> Course {
        self.with_own_clues(|rules| {
            let tutor = if is_proper { Tutor::new(rules) } else { Tutor::new(rules).without_nesting() };
            let houses = tutor.houses();
            let is_sound = is_proper || !teaching::is_misread(rules);
            let frames = if is_sound {
                tutor.next_digit(&rules.puzzle.fitted(grid), marks, Patience::Seconds).frames()
            } else {
                Vec::new()
            };
            Course { houses, frames }
        })
    }

    /// For a proper puzzle.
    pub fn walk(&self) -> Course {
        self.with_own_clues(|rules| {
            let tutor = Tutor::new(rules);
            let houses = tutor.houses();
            let explanation = tutor.explain(&rules.puzzle.clues);
            Course { houses, frames: explanation.frames().into_iter().chain([explanation.end()]).collect() }
        })
    }

    /// The steps of a technique on the way through a proper puzzle, up to so many.
    pub fn uses(&self, technique: Technique, most: usize) -> Course {
        self.with_own_clues(|rules| {
            let tutor = Tutor::new(rules);
            Course { houses: tutor.houses(), frames: tutor.uses(&rules.puzzle.clues, technique, most) }
        })
    }

    pub fn level(&self) -> Option<Level> {
        teaching::rate(&self.record).grade.ok().map(|grade| grade.level)
    }

    /// What the digits of a grid leave in each empty cell, by the houses and by each rule alone.
    pub fn candidates(&self, grid: &[u8]) -> Vec<Vec<usize>> {
        self.with_own_clues(|rules| {
            let houses_alone =
                || Rulebook::new(Cow::Owned(General { rules: Vec::new(), ..General::clone(&rules.puzzle) }));
            let instead = teaching::is_misread(rules).then(houses_alone);
            let digits = Tutor::new(instead.as_ref().unwrap_or(rules)).candidates(&rules.puzzle.fitted(grid));
            digits.into_iter().map(|digits| mask::digits(digits).collect()).collect()
        })
    }

    pub fn diagnosis(&self) -> Diagnosis {
        self.with_own_clues(|rules| Diagnosis::of(&rules.puzzle, diagnose::DEFAULT_LIMIT))
    }

    /// The rules that are kept have the first clues and pencil marks, and these have the latest.
    fn with_own_clues<T>(&self, ask: impl FnOnce(&Rulebook) -> T) -> T {
        let puzzle = self.record.puzzle.as_ref().map_or(Cow::Borrowed(&*self.rules.puzzle), Puzzle::general);
        ask(&Rulebook::new(puzzle))
    }

    /// A classic puzzle goes to the kernel, which needs none.
    fn own_rules(&self) -> Option<&Rulebook<'static>> {
        matches!(self.record.puzzle, Ok(Puzzle::General(_))).then_some(&self.rules)
    }
}

fn combinations(puzzle: &General, cage: &Rule) -> Option<(Vec<usize>, Vec<Mask>)> {
    const MOST: usize = 100;
    let sum = cage.value.filter(|_| cage.kind == Kind::Cage)?;
    Some((cage.cells.clone(), mask::with_sum(puzzle.board.digits, cage.cells.len(), sum, MOST)?))
}

/// A rule is named by its first cell, so that a listener can tell which cells share one.
fn cell_rules(puzzle: &General) -> Vec<Vec<Phrase>> {
    let board = puzzle.board;
    let is_jigsaw = puzzle.is_jigsaw();
    let mut names = vec![Vec::new(); puzzle.clues.len()];
    for region in puzzle.houses.regions.iter().filter(|_| is_jigsaw) {
        region.iter().for_each(|&cell| names[cell].push(phrase!("house.region", cell = board.name(region[0]))));
    }
    for rule in &puzzle.rules {
        let name = rule.name(board);
        for cell in rule.all_cells(board) {
            if names[cell].last() != Some(&name) {
                names[cell].push(name.clone());
            }
        }
    }
    names
}
