//! A small program against the crate's public names. A later release must still compile and pass it.

mod support;

use ninefold::{
    ErrorCode, Verdict, batch,
    diagnose::{Diagnosis, RepairKind},
    generate::{Request, Symmetry, Variant},
    grid::{Candidate, Candidates, Cell, Cells, Digit, Digits, Grid, House, Puzzle},
    logic::{self, Level, Progress, Proof, Technique},
    search::{
        Solver,
        textbook::{Run, State, Step, Strategy},
    },
    text::{self, Format, Layout, Reader},
    variants,
};
use support::{CLASSIC, CLASSIC_SOLUTION, MISPRINT};

#[test]
fn functions_on_text() {
    assert_eq!(ninefold::solve(CLASSIC).unwrap(), CLASSIC_SOLUTION);
    assert_eq!(ninefold::check(MISPRINT)[0].verdict, Verdict::Multiple);
    assert_eq!(ninefold::count(MISPRINT, batch::DEFAULT_LIMIT)[0].count, 3);
    assert_eq!(ninefold::convert(CLASSIC, Format::Line).unwrap(), CLASSIC);
    assert_eq!(ninefold::diagnose(MISPRINT, 10)[0].repairs[0].kind, RepairKind::Add);
    assert_eq!(ninefold::hint(CLASSIC, &Progress::NONE)[0].step.as_ref().unwrap().technique, Technique::HiddenSingle);
    assert_eq!(ninefold::explain(CLASSIC)[0].steps.len(), 51);
    assert_eq!(ninefold::rate(CLASSIC)[0].grade.as_ref().unwrap().level, Level::Easy);
    let error = ninefold::solve(&CLASSIC[1..]).unwrap_err();
    assert_eq!(
        (error.code(), error.index(), error.line(), error.cells()),
        (ErrorCode::Parse, Some(0), Some(1), Cells::NONE)
    );
}

#[test]
fn pictures() {
    let picture = ninefold::photo::Picture::new(&[255; 40 * 30 * 4], 40, 30).unwrap();
    assert_eq!(picture.scan().unwrap_err().code(), ErrorCode::NoGrid);
    let between = picture.scan_between([[0.0, 0.0], [40.0, 0.0], [40.0, 30.0], [0.0, 30.0]]);
    // A blank picture has no scan, so its fields are only named here.
    let fields = |scan: ninefold::photo::Scan| {
        let _: Vec<u8> = picture.straightened(&scan, 2);
        let _: (String, String, Vec<usize>) = (scan.puzzle, scan.entries, scan.doubts);
        let _: (Vec<String>, Verdict, [[i32; 2]; 4]) = (scan.warnings, scan.verdict, scan.corners);
    };
    assert_eq!(between.map(fields).unwrap_err().code(), ErrorCode::NoGrid);
}

#[test]
fn streams() {
    let mut reader = Reader::default();
    let records = [reader.push(CLASSIC.as_bytes()), reader.finish()].concat();
    assert_eq!(records, text::read(CLASSIC));
    assert_eq!((records[0].index, records[0].line, records[0].layout), (0, 1, Layout::Line));
    let mut out = String::new();
    records[0].layout.write(batch::solve(&records)[0].solution.as_ref().unwrap(), &mut out);
    assert_eq!(out, CLASSIC_SOLUTION);
    assert_eq!(batch::solve_with(Strategy::Rows, &records[0], 10_000).placements, Some(4208));
}

#[test]
fn values() {
    let (cell, digit) = (Cell::new(2).unwrap(), Digit::new(4).unwrap());
    let clues: Grid = CLASSIC.parse().unwrap();
    let mut marks = Candidates::ALL;
    marks[cell] = Digits::from(digit);
    let puzzle = Puzzle { clues, marks: Some(Box::new(marks)) };
    assert!(House::all().next().unwrap().cells().contains(cell) && clues.clashes().is_empty());

    assert_eq!(Solver::default().check(std::slice::from_ref(&puzzle))[0].verdict(), Verdict::Unique);
    assert_eq!(Diagnosis::of(&puzzle, 10).verdict, Verdict::Unique);
    let mut run = Run::new(Strategy::Singles, &puzzle);
    assert_eq!((run.step(), run.state()), (Some(Step::Place(Candidate { cell, digit })), State::Running));
    assert!(matches!(logic::explain(&puzzle).unwrap().next().unwrap().proof, Some(Proof::Pattern { .. })));

    let mut request = Request::new(1);
    (request.level, request.symmetry) = (Some(Level::Medium), Symmetry::Mirror);
    let generated = request.generate(0..1).remove(0).unwrap();
    assert_eq!(logic::rate(&generated.puzzle.into()).unwrap().level, Level::Medium);
}

#[test]
fn puzzles_of_any_kind() {
    let record = &text::read("1... ..2. .3.. ...4")[0];
    assert!(variants::applies_to(record) && record.warnings().is_empty());
    let checked: variants::Checked = variants::check(record);
    assert_eq!((checked.size, checked.verdict, checked.rules.len()), (4, Verdict::Unique, 0));
    assert_eq!(variants::solve(record, Some(Format::Line)).ok(), checked.solution);
    assert_eq!(variants::count(record, 5).count, 1);
    assert!(variants::convert(record, Format::Fpuzzles).unwrap().starts_with('{'));
    let solutions: variants::Solutions = variants::solutions(record).unwrap();
    assert_eq!(Vec::from_iter(solutions), Vec::from_iter(checked.solution));
    assert!(variants::draw(record).unwrap().starts_with("<svg"));
}

#[test]
fn for_setters() {
    assert!(ninefold::diagnose(CLASSIC, 10)[0].redundant.is_some_and(|cells| !cells.is_empty()));
    assert_eq!(ninefold::diagnose(MISPRINT, 10)[0].ambiguity.as_ref().unwrap().candidates.len(), 81);
    let form: Grid = batch::canonical(&text::read(CLASSIC_SOLUTION)[0]).unwrap();
    assert!(form.to_string().starts_with("12345678945"));

    let mut request = Request::new(1);
    request.technique = Some("pointing".parse::<Technique>().unwrap());
    request.clues = None;
    assert!(request.validate().is_ok() && request.generate(0..1)[0].is_ok());
    request.technique = None;
    request.size = 6;
    request.variant = Some(Variant::Killer);
    assert_eq!(request.generate(0..1)[0].as_ref().unwrap_err().code(), ErrorCode::Parse);
    let generated = request.generate_text(0..1, Some(Format::Fpuzzles)).remove(0).unwrap();
    assert!(generated.puzzle.contains("killercage") && generated.solution.len() == 36);
}
