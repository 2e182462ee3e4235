//! A puzzle's houses and peers, which is all that the classic techniques know of it.

use ninefold_engine::{Rulebook, constraints::Source};
use ninefold_model::{
    Value,
    general::{General, mask::Mask},
};

use crate::step::Candidate;

pub struct Layout<'a> {
    pub puzzle: &'a General,
    /// How many digits there are.
    pub size: usize,
    /// Rows, columns and regions, and then any other group that holds every digit.
    pub houses: Vec<House>,
    /// The houses' cells, and those of each cage or line in which no digit repeats.
    pub groups: Vec<Vec<usize>>,
    /// For each grid, the numbers of its rows, of its columns and of its regions.
    pub grids: Vec<[Vec<usize>; 3]>,
    /// For each cell.
    pub houses_of: Vec<Vec<usize>>,
    /// For each cell, those that cannot have its digit, whichever rule says so.
    pub peers: Vec<Vec<usize>>,
    cells: Vec<usize>,
    rules: &'a Rulebook<'a>,
}

pub struct House {
    pub source: Source,
    pub cells: Vec<usize>,
}

impl House {
    pub fn is_line(&self) -> bool {
        matches!(self.source, Source::Row(_) | Source::Column(_))
    }
}

impl<'a> Layout<'a> {
    pub fn new(rules: &'a Rulebook) -> Self {
        let board = rules.puzzle.board;
        let mut houses: Vec<House> = Vec::new();
        let families: [fn(&Source) -> bool; 4] = [
            |source| matches!(source, Source::Row(_)),
            |source| matches!(source, Source::Column(_)),
            |source| matches!(source, Source::Region(_)),
            |source| matches!(source, Source::Rule(_)),
        ];
        for is_of_family in families {
            for (source, constraint) in rules.constraints().iter().filter(|(source, _)| is_of_family(source)) {
                if let Some(cells) = constraint.house(board.digits) {
                    houses.push(House { source: *source, cells: cells.to_vec() });
                }
            }
        }
        let mut houses_of = vec![Vec::new(); board.area()];
        for (number, house) in houses.iter().enumerate() {
            house.cells.iter().for_each(|&cell| houses_of[cell].push(number));
        }
        let of_grid = |grid| {
            [families[0], families[1], families[2]].map(|is_of_family| {
                let is_inside = |house: &House| house.cells.iter().all(|&cell| board.is_in_grid(cell, grid));
                Vec::from_iter(
                    (0..houses.len()).filter(|&at| is_of_family(&houses[at].source) && is_inside(&houses[at])),
                )
            })
        };
        Self {
            puzzle: &rules.puzzle,
            size: board.digits,
            grids: board.grids().into_iter().map(of_grid).collect(),
            houses,
            groups: rules.groups().into_iter().filter(|cells| cells.len() > 2).collect(),
            houses_of,
            peers: (0..board.area()).map(|cell| rules.peers_of(cell)).collect(),
            cells: board.cells().collect(),
            rules,
        }
    }

    pub fn cells(&self) -> impl Iterator<Item = usize> + Clone {
        self.cells.iter().copied()
    }

    /// The length of a list that has an item for every cell.
    pub fn area(&self) -> usize {
        self.puzzle.board.area()
    }

    /// The length of a list that has an item for every candidate.
    pub fn slots(&self) -> usize {
        self.area() * self.size
    }

    /// A candidate's place in such a list.
    pub fn slot(&self, Candidate { cell, digit }: Candidate) -> usize {
        cell * self.size + digit - 1
    }

    /// What this many houses add up to.
    pub fn total_of(&self, houses: usize) -> i32 {
        (houses * self.puzzle.board.house_sum()) as i32
    }

    pub fn sees(&self, a: usize, b: usize) -> bool {
        self.rules.differ(a, b)
    }

    pub fn all_differ(&self, cells: &[usize]) -> bool {
        self.rules.all_differ(cells)
    }

    /// The candidates for this digit that see all of these cells, one of which must hold it.
    pub fn onlookers(&self, cells: &[usize], digit: usize, digits: &[Mask]) -> Vec<Candidate> {
        let Some((&first, rest)) = cells.split_first() else { return Vec::new() };
        let candidates = self.peers[first].iter().map(|&cell| Candidate { cell, digit });
        candidates.filter(|each| each.is_in(digits) && rest.iter().all(|&cell| self.sees(each.cell, cell))).collect()
    }

    /// The cells of a house that may hold a digit.
    pub fn places(&self, house: usize, digit: usize, digits: &[Mask]) -> impl Iterator<Item = usize> {
        self.houses[house].cells.iter().copied().filter(move |&cell| Candidate { cell, digit }.is_in(digits))
    }

    pub fn house_name(&self, house: usize) -> Value {
        let House { source, cells } = &self.houses[house];
        let name = source.name(self.puzzle);
        // One rule for the whole grid may make many houses.
        match self.houses.iter().filter(|other| other.source == *source).count() {
            1 => name,
            _ => phrase!("house.ofRule", rule = name, cell = self.name(cells[0])).into(),
        }
    }

    pub fn house_names(&self, houses: &[usize]) -> Value {
        houses.iter().map(|&house| self.house_name(house)).collect()
    }

    pub fn name(&self, cell: usize) -> Value {
        self.puzzle.board.name(cell)
    }

    pub fn names(&self, cells: &[usize]) -> Value {
        self.puzzle.board.names(cells)
    }
}
