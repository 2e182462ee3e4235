//! A textbook strategy at work, for the page to draw.

use serde::Serialize;
use wasm_bindgen::prelude::*;

use super::{first_puzzle, to_js};
use crate::{
    grid::{Cell, Grid},
    search::{
        Solver,
        textbook::{DEFAULT_BUDGET, Run, State, Step},
    },
};

#[wasm_bindgen]
pub struct Watch {
    run: Run,
    last: Option<Step>,
    retreats: u64,
    plot: Plot,
}

/// Depth over time in bounded memory: when the columns are full, each pair becomes one.
struct Plot {
    /// The least and the greatest depth in each stretch of steps.
    columns: Vec<[u8; 2]>,
    steps_a_column: u64,
    room_in_last: u64,
}

impl Plot {
    const COLUMNS: usize = 160;

    fn add(&mut self, depth: u8) {
        if self.room_in_last == 0 {
            if self.columns.len() == Self::COLUMNS {
                self.columns = self
                    .columns
                    .chunks(2)
                    .map(|pair| [pair[0][0].min(pair[1][0]), pair[0][1].max(pair[1][1])])
                    .collect();
                self.steps_a_column *= 2;
            }
            self.columns.push([depth; 2]);
            self.room_in_last = self.steps_a_column;
        }
        self.room_in_last -= 1;
        if let Some([least, greatest]) = self.columns.last_mut() {
            (*least, *greatest) = (depth.min(*least), depth.max(*greatest));
        }
    }
}

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
struct Snapshot<'a> {
    grid: &'a Grid,
    state: State,
    is_over_budget: bool,
    placed: Option<Cell>,
    retreated: Option<Cell>,
    placements: u64,
    retreats: u64,
    plot: &'a [[u8; 2]],
}

#[wasm_bindgen]
impl Watch {
    #[wasm_bindgen(constructor)]
    pub fn new(text: &str, strategy: &str) -> Result<Self, JsValue> {
        let plot = Plot { columns: Vec::new(), steps_a_column: 1, room_in_last: 0 };
        Ok(Self { run: Run::new(strategy.parse()?, &first_puzzle(text)?), last: None, retreats: 0, plot })
    }

    /// Takes up to this many steps. It stops where the command line would.
    pub fn advance(&mut self, steps: u32) -> Result<JsValue, JsValue> {
        let is_over_budget = |run: &Run| run.state() == State::Running && run.placements() >= DEFAULT_BUDGET;
        for _ in 0..steps {
            if self.run.state() != State::Running || is_over_budget(&self.run) {
                break;
            }
            self.last = self.run.step();
            self.retreats += u64::from(matches!(self.last, Some(Step::Retreat(_))));
            self.plot.add((self.run.placements() - self.retreats) as u8);
        }
        to_js(&Snapshot {
            grid: self.run.grid(),
            state: self.run.state(),
            is_over_budget: is_over_budget(&self.run),
            placed: if let Some(Step::Place(placed)) = self.last { Some(placed.cell) } else { None },
            retreated: if let Some(Step::Retreat(erased)) = self.last { Some(erased.cell) } else { None },
            placements: self.run.placements(),
            retreats: self.retreats,
            plot: &self.plot.columns,
        })
    }
}

/// Milliseconds for the SIMD search's verdict, as a mean, since browsers' clocks are coarser than one run.
#[wasm_bindgen(js_name = timeSolver)]
pub fn time_solver(text: &str, clock: &web_sys::Performance) -> Result<f64, JsValue> {
    let (puzzle, started, mut runs) = ([first_puzzle(text)?], clock.now(), 0);
    while runs == 0 || runs < 5_000 && clock.now() - started < 100.0 {
        std::hint::black_box(Solver::default().check(&puzzle));
        runs += 1;
    }
    Ok((clock.now() - started) / f64::from(runs))
}
