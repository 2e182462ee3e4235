//! The project's chores, one command each. Every task first installs what it needs.

mod bench;
mod build;
mod modules;
mod setup;
mod shell;
mod stamp;
mod steps;
mod test;

use std::{env, process::ExitCode};

use anyhow::{Result, bail};

use shell::Run;

const USAGE: &str = "\
usage: cargo xtask TASK

  serve [--port N]   build a draft of the site and serve it on loopback
  test               lint, type-check and run every test, the browser's included
  build              write the site to dist/, the package to lib/ and target/release/ninefold
  package            write only the package; `npm pack` and `npm install` call this
  bench [FILE...]    time the solver beside its peers; see docs/performance.md";

fn main() -> ExitCode {
    let args: Vec<String> = env::args().skip(1).collect();
    run(&args).inspect_err(|error| eprintln!("{error:#}")).map_or(ExitCode::FAILURE, |()| ExitCode::SUCCESS)
}

fn run(args: &[String]) -> Result<()> {
    let Some((task, options)) = args.split_first() else { bail!(USAGE) };
    match (task.as_str(), options) {
        ("serve", _) => {
            build::draft_site()?;
            shell::node_tool("vite", &["preview", "--host", "127.0.0.1"]).args(options).show()
        }
        ("test", []) => test::all(),
        ("build", []) => build::all(),
        ("package", []) => build::package(),
        ("bench", _) => bench::run(options),
        ("help" | "--help" | "-h", []) => {
            println!("{USAGE}");
            Ok(())
        }
        _ => bail!(USAGE),
    }
}
