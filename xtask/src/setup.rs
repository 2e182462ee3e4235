//! Gets what a machine with only rustup and Node lacks.

use std::{env, fs, path::Path, path::PathBuf};

use anyhow::{Context, Result, ensure};

use crate::shell::{Run, command, find_on_path, node_tool, root};

pub const WASM_TARGET: &str = "wasm32-unknown-unknown";

pub fn wasm_target() -> Result<()> {
    let libraries = command("rustc", &["--print", "target-libdir", "--target", WASM_TARGET]).read()?;
    if Path::new(&libraries).is_dir() {
        return Ok(());
    }
    command("rustup", &["target", "add", WASM_TARGET]).run().with_context(|| {
        format!(
            "Rust's {WASM_TARGET} target is missing. Add it with `rustup target add {WASM_TARGET}`, or install \
             conda-forge's `rust` and `rust-std-{WASM_TARGET}` and put them first on PATH"
        )
    })
}

pub fn node_version() -> Result<()> {
    const NEEDED: &str = "Node 22.12 or later is needed, or Node 20 from 20.19 on";
    let version = command("node", &["--version"]).read().context(NEEDED)?;
    let numbers: Vec<u32> = version.trim_start_matches('v').split('.').filter_map(|part| part.parse().ok()).collect();
    ensure!(matches!(numbers[..], [20, (19..), _] | [22, (12..), _] | [(23..), ..]), "{NEEDED}, and this is {version}");
    Ok(())
}

pub fn node_modules() -> Result<()> {
    let modified = |path| fs::metadata(root().join(path)).and_then(|about| about.modified()).ok();
    if modified("node_modules/.package-lock.json") >= modified("package-lock.json") {
        return Ok(());
    }
    // With scripts, npm would run `prepare`, which calls xtask again.
    command("npm", &["ci", "--ignore-scripts", "--include=dev", "--no-audit", "--no-fund"]).run()
}

/// Finds or installs a browser, and returns the setting that names it. With none, Playwright uses its own.
pub fn chromium() -> Result<Option<(&'static str, PathBuf)>> {
    const SETTING: &str = "NINEFOLD_CHROMIUM";
    // The headless shell starts a page in half the time that the whole browser takes.
    const NAMES: [&str; 5] = ["chromium-headless-shell", "chromium", "chromium-browser", "google-chrome", "chrome"];
    let find = || NAMES.into_iter().find_map(find_on_path);
    if let Some(path) = env::var_os(SETTING).map(PathBuf::from).or_else(find) {
        return Ok(Some((SETTING, path)));
    }
    if find_on_path("apt-get").is_some() && command("id", &["-u"]).read()? == "0" {
        command("apt-get", &["update", "-qq"]).run()?;
        command("apt-get", &["install", "-qq", "-y", "chromium"]).env("DEBIAN_FRONTEND", "noninteractive").run()?;
        return Ok(find().map(|path| (SETTING, path)));
    }
    let download = node_tool("playwright", &["install", "chromium"]).run();
    download.context("no browser for the tests: install Chromium, or set NINEFOLD_CHROMIUM to its path")?;
    Ok(None)
}
