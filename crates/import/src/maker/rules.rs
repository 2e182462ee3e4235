//! SudokuMaker's built-in constraints, by their numbers.

use ninefold_model::general::{Board, Kind, Place, Rule};
use serde_json::Value as Json;

use crate::{
    LONGEST_PILL,
    json::{list, text, whole},
};

use Kind::*;

/// Gives nothing for one that we do not have, or that does not lie on the board.
pub fn read(number: usize, json: &Json, board: Board) -> Option<Vec<Rule>> {
    let reader = Reader { json, board };
    let switch = |kind| Some(vec![Rule::new(kind, Vec::new())]);
    match number {
        10 => switch(FallingDiagonal),
        11 => switch(RisingDiagonal),
        12 => switch(AntiKing),
        13 => switch(AntiKnight),
        14 => switch(DisjointGroups),
        15 => switch(NonConsecutive),
        16 => switch(reader.by_groups([Some(GlobalEntropy), Some(GlobalModular), None])?),
        100 => reader.each_cell(Even),
        101 => reader.each_cell(Odd),
        102 => reader.each_cell(Maximum),
        103 => reader.each_cell(Minimum),
        200 => reader.on_edges(Difference, NoDifference),
        201 => reader.on_edges(Ratio, NoRatio),
        202 => reader.on_edges(Xv, NoSum),
        300 => reader.lines("thermometers", if json["slow"] == true { SlowThermo } else { Thermometer }),
        301 => reader
            .each("cages", |cage| Some(Rule::cage(reader.cells(&cage["cells"])?, whole(&cage["value"]).unwrap_or(0)))),
        302 => reader.clones(),
        303 => reader.each("clues", |clue| reader.quadruple(clue)),
        304 => reader.each("cages", |cage| {
            Some(Rule {
                digits: Rule::tally(&text(&cage["value"]))?,
                ..Rule::new(LookAndSay, reader.cells(&cage["cells"])?)
            })
        }),
        305 => reader.one_group(ExtraRegion),
        400 => reader.lines("lines", Renban),
        401 => reader.lines("lines", Whispers),
        402 => reader.lines("lines", Palindrome),
        403 => reader.lines("lines", Between),
        404 if json["singleRegionTotals"] != true => reader.lines("lines", RegionSum),
        405 => reader.lines("lines", Sequence),
        406 => reader.lines("lines", reader.by_groups([Entropic, Modular, Parity].map(Some))?),
        407 => reader.lines("lines", Lockout),
        408 => reader.arrows(),
        409 => reader.lines("lines", DoubleArrow),
        500 => reader.each("clues", |clue| reader.little_killer(clue)),
        501 => reader.on_rim(Sandwich),
        502 => reader.on_rim(XSum),
        503 => reader.on_rim(Skyscraper),
        504 => reader.on_rim(NumberedRoom),
        600 => reader.one_group(RowIndexer),
        601 => reader.one_group(ColumnIndexer),
        _ => None,
    }
}

struct Reader<'a> {
    json: &'a Json,
    board: Board,
}

impl Reader<'_> {
    fn cells(&self, json: &Json) -> Option<Vec<usize>> {
        let cell = |json| whole(json).filter(|&cell| cell < self.board.area());
        list(json).iter().map(cell).collect::<Option<Vec<usize>>>().filter(|cells| !cells.is_empty())
    }

    fn each(&self, field: &str, rule: impl Fn(&Json) -> Option<Rule>) -> Option<Vec<Rule>> {
        list(&self.json[field]).iter().map(rule).collect()
    }

    fn each_cell(&self, kind: Kind) -> Option<Vec<Rule>> {
        self.each("cells", |cell| Some(Rule::new(kind, self.cells(&vec![cell.clone()].into())?)))
    }

    fn one_group(&self, kind: Kind) -> Option<Vec<Rule>> {
        let is_empty = list(&self.json["cells"]).is_empty();
        Some(if is_empty { Vec::new() } else { vec![Rule::new(kind, self.cells(&self.json["cells"])?)] })
    }

    fn lines(&self, field: &str, kind: Kind) -> Option<Vec<Rule>> {
        self.each(field, |line| {
            Some(Rule { value: whole(&self.json["minDifference"]), ..Rule::new(kind, self.cells(line)?) })
        })
    }

    /// One of these kinds, as the digits are parted by size, by their remainders of 3, or into odd and even.
    fn by_groups(&self, kinds: [Option<Kind>; 3]) -> Option<Kind> {
        let size = self.board.digits;
        let groups = Vec::from_iter(list(&self.json["groups"]).iter().filter_map(Json::as_u64));
        let group_of = |digit: usize| groups.iter().position(|group| group >> digit & 1 == 1);
        let is_parted_by = |class: &dyn Fn(usize) -> usize| {
            let agree = |a, b| group_of(a).is_some() && (group_of(a) == group_of(b)) == (class(a) == class(b));
            (1..=size).all(|a| (1..=size).all(|b| agree(a, b)))
        };
        let classes: [&dyn Fn(usize) -> usize; 3] =
            [&|digit| (digit - 1) * 3 / size, &|digit| digit % 3, &|digit| digit % 2];
        let at = classes.into_iter().position(is_parted_by)?;
        kinds[at].filter(|_| at > 0 || size.is_multiple_of(3))
    }

    /// Each row has its edges to the left, and then those below it.
    fn on_edges(&self, kind: Kind, barred: Kind) -> Option<Vec<Rule>> {
        let width = self.board.width;
        let mut rules = self.each("clues", |clue| {
            let edge = whole(&clue["edge"])?;
            let cell = self.board.cell_at(((edge / width / 2) as i32, (edge % width) as i32))?;
            let other = self.board.moved(cell, if (edge / width).is_multiple_of(2) { (0, -1) } else { (1, 0) })?;
            let usual = [(Difference, Some(1)), (Ratio, Some(2))].contains(&(kind, whole(&clue["value"])));
            let value = whole(&clue["value"]).filter(|_| !usual);
            let is_drawable = kind != Xv || matches!(value, Some(5 | 10));
            is_drawable.then(|| Rule { value, ..Rule::new(kind, vec![cell.min(other), cell.max(other)]) })
        })?;
        rules.extend(self.each("negative", |value| {
            Some(match (kind, whole(value)?) {
                // By default, a dot of either colour lifts the bar.
                (Difference, 1) => Rule::new(NonConsecutive, Vec::new()),
                (Ratio, 2) if rules.iter().all(|dot| dot.value.is_none()) => Rule::new(AllRatios, Vec::new()),
                (_, value) => Rule { value: Some(value), ..Rule::new(barred, Vec::new()) },
            })
        })?);
        Some(rules)
    }

    fn clones(&self) -> Option<Vec<Rule>> {
        let groups: Vec<Vec<usize>> =
            list(&self.json["groups"]).iter().map(|group| self.cells(group)).collect::<Option<_>>()?;
        let tie = |pair: &[usize]| Rule { others: vec![pair[1]], ..Rule::new(Clone, vec![pair[0]]) };
        Some(groups.iter().flat_map(|cells| cells.windows(2).map(tie)).collect())
    }

    fn quadruple(&self, clue: &Json) -> Option<Rule> {
        let (board, corner) = (self.board, whole(&clue["corner"])?);
        let last = board.cell_at(((corner / (board.width + 1)) as i32, (corner % (board.width + 1)) as i32))?;
        let first = board.moved(last, (-1, -1))?;
        let digit = |json| whole(json).filter(|digit| (1..=board.digits).contains(digit));
        let digits = list(&clue["digits"])
            .iter()
            .map(digit)
            .collect::<Option<Vec<usize>>>()
            .filter(|digits| digits.len() <= 4)?;
        Some(Rule { digits, ..Rule::new(Quadruple, board.quad(first)?) })
    }

    fn arrows(&self) -> Option<Vec<Rule>> {
        let mut rules = Vec::new();
        for entry in list(&self.json["bulbsWithArrows"]) {
            let mut bulb = self.cells(&entry["bulbCells"]).filter(|bulb| bulb.len() <= LONGEST_PILL)?;
            bulb.sort_unstable();
            for shaft in list(&entry["arrows"]) {
                rules.push(Rule { others: bulb.clone(), ..Rule::new(Arrow, self.cells(shaft)?) });
            }
        }
        Some(rules)
    }

    fn rim(&self, clue: &Json) -> Option<Place> {
        let (at, width) = (whole(&clue["outerCell"])? as i32, self.board.width as i32 + 2);
        Some((at / width - 1, at % width - 1)).filter(|&place| self.board.cell_at(place).is_none())
    }

    fn on_rim(&self, kind: Kind) -> Option<Vec<Rule>> {
        self.each("clues", |clue| {
            Some(Rule { value: whole(&clue["value"]), ..Rule::from_rim(kind, self.rim(clue)?, self.board)? })
        })
    }

    fn little_killer(&self, clue: &Json) -> Option<Rule> {
        let rim = self.rim(clue)?;
        let steps = if clue["diagonal"] == 1 { [(-1, 1), (1, -1)] } else { [(1, 1), (-1, -1)] };
        let cells = steps.into_iter().map(|step| self.board.ray(rim, step)).find(|cells| !cells.is_empty())?;
        Some(Rule { value: whole(&clue["value"]), rim: Some(rim), ..Rule::new(LittleKiller, cells) })
    }
}
