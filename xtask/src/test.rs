use std::{env, thread};

use anyhow::Result;

use crate::{
    build, modules,
    setup::{self, WASM_TARGET},
    shell::{Run, cargo, join, node_tool, target},
};

pub fn all() -> Result<()> {
    // The browser's tests share the program of Rust's, since a release would take minutes more to build.
    build::web_and(|| cargo(&["test", "--no-run"]).run())?;
    thread::scope(|scope| {
        // The browser's tests often wait, and this fills their pauses.
        let lints = scope.spawn(lint);
        node_tool("playwright", &["test"]).envs(setup::chromium()?).show()?;
        join(lints)
    })?;
    // The ignored tests are those that need the data sets.
    let ignored = env::var_os("NINEFOLD_DATA").map(|_| "--include-ignored");
    cargo(&["test", "--"]).args(ignored).show()?;
    // In the profile that xtask is already built in.
    cargo(&["test", "--package", "xtask", "--profile", "dev"]).show()
}

fn lint() -> Result<()> {
    let clippy = |args: &[&str]| cargo(&["clippy"]).args(args).args(["--", "--deny", "warnings"]).run();
    cargo(&["fmt", "--all", "--check"]).run()?;
    clippy(&["--workspace", "--all-targets"])?;
    // Some code is only for WebAssembly.
    let modules = modules::packages(&modules::names());
    clippy(&Vec::from_iter(modules.iter().map(String::as_str).chain(["--target", WASM_TARGET])))?;
    for package in ["bench/Cargo.toml", "fuzz/Cargo.toml"] {
        cargo(&["fmt", "--check", "--manifest-path", package]).run()?;
        clippy(&["--manifest-path", package, "--target-dir", &target().to_string_lossy()])?;
    }
    node_tool("biome", &["ci", "--error-on-warnings"]).run()?;
    node_tool("tsc", &["--noEmit"]).run()
}
