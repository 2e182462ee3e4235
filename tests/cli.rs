mod support;

use std::{
    fs,
    io::{BufRead, BufReader, Write},
    process::{Child, Command, Stdio},
    thread,
};

use serde_json::{Value, json};
use support::*;

fn start(args: &str) -> Child {
    let mut command = Command::new(env!("CARGO_BIN_EXE_ninefold"));
    command.args(args.split_whitespace()).current_dir(fixture("forms"));
    command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap()
}

/// Exit status, standard output and standard error.
fn run(args: &str, input: &str) -> (i32, String, String) {
    let mut child = start(args);
    let (mut stdin, input) = (child.stdin.take().unwrap(), input.to_owned());
    thread::spawn(move || stdin.write_all(input.as_bytes()));
    let output = child.wait_with_output().unwrap();
    let text = |bytes| String::from_utf8(bytes).unwrap();
    (output.status.code().unwrap(), text(output.stdout), text(output.stderr))
}

fn run_json(args: &str, input: &str) -> Value {
    serde_json::from_str(&run(&format!("{args} --json"), input).1).unwrap()
}

#[test]
fn solve_is_the_default_and_keeps_the_output_aligned() {
    assert_eq!(run("", CLASSIC), (0, format!("{CLASSIC_SOLUTION}\n"), String::new()));
    let (status, out, causes) = run("solve", &format!("{UNSOLVABLE}\n{}\n{CLASSIC}\n", &CLASSIC[1..]));
    assert_eq!((status, out), (2, format!("no solution\ninvalid\n{CLASSIC_SOLUTION}\n")));
    let expected = "standard input: line 1: the puzzle has no solution\nstandard input: line 2: 80 cells, 81 needed\n";
    assert_eq!(causes, expected);
    assert_eq!(run("", UNSOLVABLE).0, 1);
}

#[test]
fn check_and_count_report_each_puzzle() {
    let (status, out, _) = run("check", &format!("{CLASSIC}\n{UNSOLVABLE}\n"));
    assert_eq!((status, out), (1, format!("{CLASSIC}\tunique\t{CLASSIC_SOLUTION}\n{UNSOLVABLE}\tnone\n")));
    let (status, _, cause) = run("check", &format!("{CLASSIC}\n{MISPRINT}"));
    assert_eq!((status, cause.as_str()), (1, "standard input: line 2: several solutions\n"));
    assert_eq!(run("check", "nothing").1, "\tinvalid\n");
    assert_eq!(run("count", &format!("{MISPRINT}\n{}\n{UNSOLVABLE}", ".".repeat(81))).1, "3\n1000000+\n0\n");
    assert_eq!(run_json("count --limit 2", MISPRINT), json!({ "count": 2, "exact": false }));
    assert_eq!(
        run_json("check", CLASSIC),
        json!({ "puzzle": CLASSIC, "verdict": "unique", "solution": CLASSIC_SOLUTION })
    );
}

#[test]
fn convert_writes_a_judges_batch_across_files() {
    let (status, out, _) = run("convert --to acm line-dots.txt - leetcode.json", CLASSIC);
    assert_eq!((status, out.lines().count()), (0, 28));
    assert!(out.starts_with("3\n806004002\n"));
    assert_eq!(run("--to line", &out).1.lines().nth(1), Some(CLASSIC_SOLUTION));
}

#[test]
fn strategies_report_placements_and_give_up_honestly() {
    assert_eq!(run_json("solve --strategy rows", CLASSIC)["placements"], 4208);
    assert_eq!(run_json("--strategy rows --budget 100", CLASSIC)["error"]["code"], "gave-up");
    let (status, out, cause) = run("solve --strategy singles", HARD);
    assert_eq!((status, out.as_str()), (1, "gave up\n"));
    assert!(cause.contains("stuck"), "{cause}");
}

#[test]
fn wrong_calls_and_missing_files_exit_with_2() {
    for args in ["--threads 0", "convert", "count --limit 0", "--to xml", "--to grid check", "."] {
        assert_eq!(run(args, "").0, 2, "{args}");
    }
    let (status, out, cause) = run("missing.txt line-dots.txt", "");
    assert_eq!((status, out.lines().count()), (2, 1));
    assert!(cause.starts_with("missing.txt: "), "{cause}");
    assert!(!cause.contains("pipe") && run(CLASSIC, "").2.contains("pipe a puzzle in"));
    assert!(run("--to xml", "").2.contains("csv"));
    assert!(run("--help", "").1.contains("Examples:"));
}

#[test]
fn any_thread_count_gives_the_same_bytes() {
    let input = format!("{MISPRINT}\n{HARD}\n{}\n{UNSOLVABLE}\n{}\n", &HARD[2..], ".".repeat(81)).repeat(2_000);
    let one = run("check --threads 1", &input);
    assert_eq!(one.1.lines().count(), 10_000);
    assert!(["2", "7"].iter().all(|threads| run(&format!("check --threads {threads}"), &input) == one));
}

#[test]
fn each_puzzle_is_answered_before_the_next_is_sent() {
    for args in ["--to line --threads 1", "--to line --threads 2"] {
        let mut child = start(args);
        let (mut stdin, mut answers) =
            (child.stdin.take().unwrap(), BufReader::new(child.stdout.take().unwrap()).lines());
        for to in ["line", "rows", "json", "grid", "acm"] {
            writeln!(stdin, "{}", ninefold::convert(CLASSIC, to.parse().unwrap()).unwrap()).unwrap();
            assert_eq!(answers.next().unwrap().unwrap(), CLASSIC_SOLUTION);
        }
        drop(stdin);
        assert!(child.wait().unwrap().success());
    }
}

#[test]
fn a_pipe_gives_what_its_file_does() {
    for folder in ["forms", "reports", "families"] {
        for sample in table(&fs::read_to_string(fixture(folder).join("expected.tsv")).unwrap()) {
            let path = format!("../{folder}/{}", sample[0]);
            let Ok(text) = fs::read_to_string(fixture("forms").join(&path)) else { continue };
            let (status, out, causes) = run(&path, "");
            assert_eq!(run("", &text), (status, out, causes.replace(&path, "standard input")), "{path}");
        }
    }
}

#[test]
fn variants_and_errors_are_answered_before_the_next_is_sent() {
    let mut child = start("count");
    let (mut stdin, mut answers) = (child.stdin.take().unwrap(), BufReader::new(child.stdout.take().unwrap()).lines());
    let sample = |name| fs::read_to_string(fixture("families").join(name)).unwrap();
    let samples = ["map-first-a.txt", "cage-list-a.txt", "cage-json-a.json", "map-missed-a.txt"].map(sample);
    for (text, answer) in samples.iter().map(|text| (&text[..], "1")).chain([(&CLASSIC[1..], "invalid")]) {
        stdin.write_all(format!("{text}\n").as_bytes()).unwrap();
        assert_eq!(answers.next().unwrap().unwrap(), answer, "{text}");
    }
    drop(stdin);
    child.wait().unwrap();
}

#[test]
fn empty_lines_between_grids_stay_unless_a_layout_is_asked_for() {
    let [puzzle, solution] = [CLASSIC, CLASSIC_SOLUTION].map(|line| run("convert --to spaced", line).1);
    let input = format!("2\n{puzzle}\n{puzzle}");
    assert_eq!(run("", &input).1, format!("{solution}\n{solution}"));
    assert_eq!(run("--to spaced", &input).1, solution.repeat(2));
    assert_eq!(run("--json", &input).1.lines().count(), 2);
}

#[test]
fn a_setters_text_cannot_command_the_terminal() {
    let rules = "Grey \u{1B}[2J \u{9B}2J \u{7F} cells are prime";
    let input = json!({ "puzzle": CLASSIC, "rules": rules }).to_string();
    for args in ["check", "check --json"] {
        let (_, out, causes) = run(args, &input);
        assert!(causes.contains("prime") && !(out + &causes).contains(['\u{1B}', '\u{9B}', '\u{7F}']), "{args}");
    }
    assert!(run_json("check", &input)["warnings"][0].as_str().unwrap().contains(rules));
}

#[test]
fn a_closed_pipe_ends_it_quietly() {
    for args in ["--threads 1", "--threads 2"] {
        let mut child = start(args);
        drop(child.stdout.take());
        let mut stdin = child.stdin.take().unwrap();
        while writeln!(stdin, "{CLASSIC}").is_ok() {}
        let output = child.wait_with_output().unwrap();
        assert_eq!((output.status.code(), output.stderr), (Some(0), Vec::new()));
    }
}

#[test]
fn diagnose_speaks_plainly_or_in_json() {
    let (status, out, _) = run("diagnose", UNSOLVABLE);
    assert!(
        status == 1 && out.starts_with("none: the clues at ") && out.contains("\n  Check r1c9: without its 8"),
        "{out}"
    );
    assert_eq!(run_json("diagnose", MISPRINT)["repairs"][0]["cells"], json!([71]));
    assert_eq!(run_json("diagnose", SEVENTEEN), json!({ "verdict": "unique", "repairs": [], "redundant": [] }));
    assert_eq!(run("diagnose", CLASSIC).1, "unique\n");
}

#[test]
fn hints_and_ratings_are_readable_by_default() {
    assert_eq!(
        run("rate", &format!("{CLASSIC}\n{MISPRINT}")).1,
        format!("{CLASSIC}\t1.2\teasy\thidden-single\n{MISPRINT}\tseveral solutions\n")
    );
    let hint = run_json("hint", CLASSIC);
    assert_eq!(run("hint", CLASSIC).1, format!("hidden-single: {}\n", hint["text"].as_str().unwrap()));
    assert_eq!(run_json("explain", CLASSIC)["steps"][0], hint);
    assert!(run("explain", CLASSIC).1.lines().nth(50).unwrap().starts_with("51. full-house: "));
}

#[test]
fn generate_is_the_same_for_any_thread_count_and_says_when_it_gives_up() {
    let one = run("generate -n 40 --level medium --seed 3 --threads 1", "");
    assert_eq!((one.0, one.1.lines().count()), (0, 40));
    assert_eq!(run("generate -n 40 --level medium --seed 3 --threads 3", ""), one);
    assert_ne!(run("generate", "").1, run("generate", "").1);
    let (status, out, cause) = run("generate --level extreme --seed 1 --budget 1", "");
    assert_eq!((status, out.as_str()), (1, "gave up\n"));
    assert!(cause.contains("in 1 attempt"), "{cause}");
}

#[test]
fn variants_need_no_flag_and_their_warnings_go_to_standard_error() {
    let small = "0 1 0 0\n0 0 2 0\n0 3 0 0\n0 0 3 0\n";
    assert_eq!(run("--to spaced", small), (0, "2 1 4 3\n3 4 2 1\n4 3 1 2\n1 2 3 4\n".into(), String::new()));
    assert_eq!(run("count", &format!("{small}\n{CLASSIC}")).1, "1\n1\n");
    let mut puzzle = run_json("convert --to fpuzzles", small)["text"].as_str().unwrap().parse::<Value>().unwrap();
    puzzle["ruleset"] = "Red \u{1B}[31m cells are odd.".into();
    let (status, out, causes) = run("check", &puzzle.to_string());
    assert_eq!((status, out.as_str()), (0, ".1....2..3....3.\tunique\t2143342143121234\n"));
    assert!(causes.contains("warning") && causes.contains("cells are odd") && !causes.contains('\u{1B}'), "{causes}");
    assert!(run("hint", small).1.starts_with("hidden-single: In box"));
    assert!(run("rate", small).1.contains("\teasy\t"));
    assert!(run("canonical", small).2.contains("4x4 grid"));
}

#[test]
fn a_files_name_cannot_command_the_terminal() {
    assert!(run("no\u{1B}[2Jfile", "").2.starts_with("no\\u{1b}[2Jfile: "));
}

#[test]
fn solutions_come_one_a_line_and_keep_coming() {
    let (status, out, cause) = run("solutions", &format!("{MISPRINT}\n{UNSOLVABLE}\n{CLASSIC}\n"));
    assert_eq!((status, out.lines().count()), (1, 5));
    assert!(out.ends_with(&format!("no solution\n{CLASSIC_SOLUTION}\n")) && cause.contains("line 2"), "{out}{cause}");
    assert_eq!(run("solutions --limit 2", &format!("{MISPRINT}\n{MISPRINT}")).1.lines().count(), 4);
    assert_eq!(run_json("solutions", CLASSIC), json!({ "index": 0, "solution": CLASSIC_SOLUTION }));

    let mut endless = start("solutions");
    endless.stdin.take().unwrap().write_all(".".repeat(81).as_bytes()).unwrap();
    assert_eq!(BufReader::new(endless.stdout.take().unwrap()).lines().take(5_000).count(), 5_000);
    assert!(endless.wait().unwrap().success(), "a reader that leaves is no fault");
}

#[test]
fn canonical_and_draw_give_a_line_for_each_puzzle() {
    let relabelled = CLASSIC.replace('1', "x").replace('2', "1").replace('x', "2");
    let (status, out, _) = run("canonical", &format!("{CLASSIC}\n{relabelled}\n{HARD}\n{}", "1".repeat(81)));
    let forms = Vec::from_iter(out.lines());
    assert_eq!((status, forms[0] == forms[1], forms[1] == forms[2], forms[3]), (1, true, false, "no solution"));
    assert_eq!(run_json("canonical", CLASSIC), json!({ "text": forms[0] }));

    let (status, out, _) = run("draw - ../variants/killer-colon.txt", CLASSIC);
    assert_eq!((status, out.lines().count()), (0, 2));
    assert!(out.lines().all(|line| line.starts_with("<svg xmlns=") && line.ends_with("</svg>")));
    assert_eq!(out.lines().next().unwrap().matches("<text").count(), 30);
    let knights = json!({ "size": 4, "grid": vec![vec![json!({}); 4]; 4], "antiknight": true });
    assert!(run("draw", &knights.to_string()).1.contains(">anti-knight rule</text>"));
}

#[test]
fn generate_makes_other_kinds_in_any_format_that_has_room() {
    assert_eq!(run("generate --size 6 --seed 1", "").1.trim_end().len(), 36);
    assert_eq!(run("generate -n 2 --to acm", "").1.lines().count(), 19);
    let killer = run_json("generate --variant killer", "");
    let checked = run_json("check", killer["puzzle"].as_str().unwrap());
    assert_eq!((&checked["rules"], &checked["solution"]), (&json!(["killercage"]), &killer["solution"]));
    for (args, cause) in [
        ("--variant x --to line", "only --to fpuzzles"),
        ("--size 7", "has no boxes"),
        ("--size 25", "from 4 to 16"),
        ("--size 4 --level hard", "only up to the level easy"),
        ("--size 6 --technique x-wing", "only of a classic"),
        ("--technique x-wing --level easy", "cannot be used with"),
        ("--technique guess", "x-wing"),
        ("--clues 16", "from 17 to 80"),
        ("--size 6 --clues 40", "from 8 to 35"),
    ] {
        let (status, _, said) = run(&format!("generate {args}"), "");
        assert!(status == 2 && said.contains(cause), "{args}: {said}");
    }
}

#[test]
fn completions_know_the_commands_and_their_values() {
    for shell in ["bash", "zsh", "fish"] {
        let (status, script, _) = run(&format!("completions {shell}"), "");
        assert!(status == 0 && script.contains("canonical") && script.contains("xy-wing"), "{shell}");
    }
}
