use std::{
    hash::{BuildHasher, RandomState},
    num::NonZeroUsize,
    path::PathBuf,
    thread,
};

use clap::{CommandFactory, Parser, Subcommand, error::ErrorKind, value_parser};
use clap_complete::Shell;
use ninefold::{
    batch, diagnose,
    generate::{self, Request, Symmetry, Variant},
    logic::{Level, Technique},
    search::textbook::{DEFAULT_BUDGET, Strategy},
    text::Format,
};

const EXAMPLES: &str = "\
Examples:
  echo 53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79 | ninefold
  ninefold solve --to grid puzzle.txt
  ninefold solve --strategy rows --json puzzle.txt
  ninefold check puzzles.txt > verdicts.tsv
  ninefold count --limit 1000 puzzle.txt
  ninefold convert --to json puzzle.txt
  ninefold diagnose misprint.txt
  ninefold hint puzzle.txt
  ninefold generate -n 30 --level hard
  ninefold generate --variant killer | ninefold draw > killer.svg
  ninefold canonical puzzles.txt | sort -u
  ninefold scan --json photo.jpg
  ninefold check --json killer.json

Every command but canonical also takes other sizes, variants and overlapping grids.

Exit status:
  0  all went well
  1  a puzzle has no answer (for check: is not unique)
  2  unreadable input or a wrong call";

/// Solves Sudoku puzzles in almost any layout, and answers in kind.
#[derive(Parser)]
#[command(name = "ninefold", version, after_help = EXAMPLES, override_usage = "ninefold [COMMAND] [OPTIONS] [FILE]...")]
pub struct Args {
    #[command(subcommand)]
    command: Option<Command>,
    #[command(flatten)]
    solve: Solve,
    /// Print one JSON object for each puzzle, on a line of its own
    #[arg(long, global = true)]
    pub json: bool,
    /// How many threads to work on [default: every core]
    #[arg(long, global = true, value_name = "N")]
    threads: Option<NonZeroUsize>,
}

#[derive(Subcommand, Clone)]
pub enum Command {
    /// Print each puzzle's solution (the default)
    #[command(after_help = "Example:\n  ninefold solve --to grid puzzle.txt")]
    Solve(Solve),
    /// Print each puzzle, its verdict and a solution, separated by tabs
    #[command(after_help = "Example:\n  ninefold check puzzles.txt | cut -f2 | sort | uniq -c")]
    Check(Files),
    /// Print the number of each puzzle's solutions
    #[command(after_help = "Example:\n  ninefold count --limit 1000 puzzle.txt")]
    Count {
        /// Stop at this many, and print it with a `+`
        #[arg(long, value_name = "N", default_value_t = batch::DEFAULT_LIMIT, value_parser = value_parser!(u64).range(1..))]
        limit: u64,
        #[command(flatten)]
        files: Files,
    },
    /// Print each puzzle's solutions, one a line, as they are found
    #[command(after_help = "Example:\n  ninefold solutions --limit 10 puzzle.txt")]
    Solutions {
        /// Stop at this many for each puzzle [default: all]
        #[arg(long, value_name = "N", value_parser = value_parser!(u64).range(1..))]
        limit: Option<u64>,
        #[command(flatten)]
        files: Files,
    },
    /// Print the least of each puzzle's equivalent forms, so that equivalent puzzles print the same
    #[command(after_help = "Example:\n  ninefold canonical puzzles.txt | sort -u")]
    Canonical(Files),
    /// Print a picture of each puzzle, as SVG on one line
    #[command(after_help = "Example:\n  ninefold draw puzzle.txt > puzzle.svg")]
    Draw(Files),
    /// Print each puzzle in another layout
    #[command(after_help = "Example:\n  ninefold convert --to json puzzle.txt")]
    Convert {
        /// The layout to write
        #[arg(long, value_name = "FORMAT")]
        to: Format,
        #[command(flatten)]
        files: Files,
    },
    /// Say what is wrong with each puzzle that has no solution or several
    #[command(after_help = "Example:\n  ninefold diagnose --json puzzle.txt")]
    Diagnose {
        /// Stop counting solutions at this many
        #[arg(long, value_name = "N", default_value_t = diagnose::DEFAULT_LIMIT, value_parser = value_parser!(u64).range(2..))]
        limit: u64,
        #[command(flatten)]
        files: Files,
    },
    /// Print the easiest next step for each puzzle
    #[command(after_help = "Example:\n  ninefold hint puzzle.txt")]
    Hint(Files),
    /// Print every step that solves each puzzle
    #[command(after_help = "Example:\n  ninefold explain puzzle.txt")]
    Explain(Files),
    /// Print each puzzle, its rating, its level and its hardest technique, separated by tabs
    #[command(after_help = "Example:\n  ninefold rate puzzles.txt | sort -k2 -n")]
    Rate(Files),
    /// Print new puzzles, one a line
    #[command(
        after_help = "Example:\n  ninefold generate -n 30 --level hard --symmetry rotate180 --seed 7\n  ninefold generate --technique x-wing\n  ninefold generate --size 6 --variant jigsaw"
    )]
    Generate(Generate),
    /// Print the puzzle in each photo or screenshot: PNG, JPEG, WebP or GIF, of up to 67 million pixels
    #[command(after_help = "Example:\n  ninefold scan --json photo.jpg")]
    Scan(Files),
    /// Print a script that completes commands and options in a shell
    #[command(after_help = "Example:\n  source <(ninefold completions bash)")]
    Completions {
        /// Which shell
        shell: Shell,
    },
}

#[derive(clap::Args, Clone)]
pub struct Generate {
    /// How many
    #[arg(short, default_value_t = 1)]
    pub n: u64,
    /// How hard, by the rating of `rate` [default: any]
    #[arg(long)]
    level: Option<Level>,
    /// Instead of a level: the hardest technique that they need
    #[arg(long, value_name = "T", conflicts_with = "level")]
    technique: Option<Technique>,
    /// The grid's side, from 4 to 16
    #[arg(long, value_name = "N", default_value_t = 9)]
    size: usize,
    /// Other rules
    #[arg(long, value_name = "V", ignore_case = true)]
    variant: Option<Variant>,
    /// The layout to write [default: line, or fpuzzles for a variant with rules to write]
    #[arg(long, value_name = "FORMAT")]
    pub to: Option<Format>,
    /// The pattern of the clues
    #[arg(long, default_value = "none")]
    symmetry: Symmetry,
    /// Exactly how many clues: from 17 to 80 in a classic puzzle [default: as few as can be left]
    #[arg(long, value_name = "N")]
    clues: Option<usize>,
    /// The same seed gives the same puzzles [default: a random one]
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    /// The attempts that each puzzle gets
    #[arg(long, value_name = "N", default_value_t = generate::DEFAULT_BUDGET)]
    budget: u64,
}

impl Generate {
    pub fn request(&self) -> Request {
        let mut request = Request::new(self.seed.unwrap_or_else(|| RandomState::new().hash_one(())));
        request.level = self.level;
        request.symmetry = self.symmetry;
        request.budget = self.budget;
        request.clues = self.clues;
        request.technique = self.technique;
        request.size = self.size;
        request.variant = self.variant;
        request
    }
}

#[derive(clap::Args, Clone)]
pub struct Solve {
    /// Answer in this layout instead of the puzzle's own
    #[arg(long, value_name = "FORMAT")]
    pub to: Option<Format>,
    /// Use a textbook strategy instead of the SIMD search
    #[arg(long)]
    pub strategy: Option<Strategy>,
    /// The placements that a strategy may make for one puzzle
    #[arg(long, value_name = "N", default_value_t = DEFAULT_BUDGET, requires = "strategy")]
    pub budget: u64,
    #[command(flatten)]
    files: Files,
}

#[derive(clap::Args, Clone)]
pub struct Files {
    /// Files of puzzles, or images; with none, or for `-`, standard input
    #[arg(value_name = "FILE")]
    paths: Vec<PathBuf>,
}

impl Args {
    /// The command, which is `solve` if none was named.
    pub fn command(&self) -> Result<Command, clap::Error> {
        let Solve { to, strategy, files, .. } = &self.solve;
        match &self.command {
            None => Ok(Command::Solve(self.solve.clone())),
            Some(Command::Generate(options)) if let Err(error) = options.request().validate() => {
                Err(clap::Error::raw(ErrorKind::ValueValidation, format!("{error}\n")))
            }
            Some(Command::Generate(Generate { variant: Some(variant), to: Some(to), .. }))
                if variant.has_rules() && !to.holds_rules() =>
            {
                Err(clap::Error::raw(
                    ErrorKind::ArgumentConflict,
                    "only --to fpuzzles has room for a variant's rules\n",
                ))
            }
            Some(command) if to.is_none() && strategy.is_none() && files.paths.is_empty() => Ok(command.clone()),
            Some(_) => {
                Err(clap::Error::raw(ErrorKind::ArgumentConflict, "the command comes before its options and files\n"))
            }
        }
    }

    pub fn completions(shell: Shell) -> Vec<u8> {
        let mut script = Vec::new();
        clap_complete::generate(shell, &mut <Self as CommandFactory>::command(), "ninefold", &mut script);
        script
    }

    pub fn threads(&self) -> usize {
        const MOST: usize = 256;
        self.threads.or_else(|| thread::available_parallelism().ok()).map_or(1, NonZeroUsize::get).min(MOST)
    }
}

impl Command {
    pub fn paths(&self) -> &[PathBuf] {
        match self {
            Self::Solve(Solve { files, .. }) | Self::Check(files) | Self::Scan(files) => &files.paths,
            Self::Generate(_) | Self::Completions { .. } => &[],
            Self::Solutions { files, .. } | Self::Canonical(files) | Self::Draw(files) => &files.paths,
            Self::Hint(files) | Self::Explain(files) | Self::Rate(files) => &files.paths,
            Self::Count { files, .. } | Self::Convert { files, .. } | Self::Diagnose { files, .. } => &files.paths,
        }
    }

    pub fn format(&self) -> Option<Format> {
        match self {
            Self::Solve(solve) => solve.to,
            Self::Generate(options) => options.to,
            Self::Convert { to, .. } => Some(*to),
            _ => None,
        }
    }

    /// How many records a thread takes at once: enough to fill the lanes, or one where each is slow.
    pub fn batch_size(&self) -> usize {
        match self {
            Self::Solve(Solve { strategy: Some(_), .. }) | Self::Explain(_) => 1,
            Self::Generate(options) if options.size != 9 || options.variant.is_some() => 1,
            Self::Generate(options) if options.level.is_some() || options.technique.is_some() => 16,
            Self::Hint(_) | Self::Rate(_) => 16,
            Self::Generate(_) => 256,
            Self::Count { limit: 1000.., .. } | Self::Diagnose { .. } => 256,
            _ => 1024,
        }
    }
}
