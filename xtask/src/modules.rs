//! What Rust gives to `www/`: the WebAssembly modules, and the generated TypeScript.

use std::{
    fs,
    path::{Path, PathBuf},
    thread,
};

use anyhow::Result;
use wasm_bindgen_cli_support::Bindgen;

use crate::{
    setup::{self, WASM_TARGET},
    shell::{Run, cargo, join, node_tool, remove_folder, root, target},
    steps,
};

/// Each is a crate in `crates/wasm/`. These are optimised for size.
const SMALL: &[&str] = &["photo", "logic", "core", "solve", "quick"];
/// People wait on the loops of these.
const FAST: &[&str] = &["variants"];

#[derive(Clone, Copy, PartialEq)]
pub enum Finish {
    /// In a fraction of the time: nothing is optimised across crates, and wasm-opt leaves the modules alone.
    Draft,
    Release,
}

/// Writes `www/wasm/` and `www/generated/`, and says what they are. A draft is made only if no release is at hand.
pub fn all(wanted: Finish) -> Result<Finish> {
    setup::wasm_target()?;
    setup::node_version()?;
    let release = steps::rust("compile", vec![staging()])?;
    let finish = if release.is_fresh()? { Finish::Release } else { wanted };
    thread::scope(|scope| {
        let beside = [scope.spawn(setup::node_modules), scope.spawn(typescript)];
        match finish {
            Finish::Draft => {
                steps::rust("draft", vec![installed()])?.run_if_stale(|| compile("draft", &names(), &installed()))?
            }
            Finish::Release => release.run_if_stale(|| {
                let small = scope.spawn(|| compile("wasm", SMALL, &staging()));
                compile("wasm-fast", FAST, &staging()).and(join(small))
            })?,
        }
        beside.into_iter().try_for_each(join)
    })?;
    if finish == Finish::Release {
        for_each(&names(), install)?;
    }
    Ok(finish)
}

pub fn names() -> Vec<&'static str> {
    [FAST, SMALL].concat()
}

pub fn packages(names: &[&str]) -> Vec<String> {
    names.iter().map(|name| format!("--package=ninefold-wasm-{name}")).collect()
}

fn for_each(names: &[&str], work: impl Fn(&str) -> Result<()> + Sync) -> Result<()> {
    thread::scope(|scope| {
        let threads = Vec::from_iter(names.iter().map(|name| scope.spawn(|| work(name))));
        threads.into_iter().try_for_each(join)
    })
}

/// Where the modules and their glue wait to be optimised.
fn staging() -> PathBuf {
    target().join("modules")
}

fn installed() -> PathBuf {
    root().join("www/wasm")
}

/// The module, and then its glue.
fn files_in(folder: &Path, name: &str) -> Vec<PathBuf> {
    ["_bg.wasm", "_bg.wasm.d.ts", ".js", ".d.ts"].iter().map(|ending| folder.join(format!("{name}{ending}"))).collect()
}

fn compile(profile: &str, names: &[&str], folder: &Path) -> Result<()> {
    cargo(&["build", "--profile", profile, "--target", WASM_TARGET]).args(packages(names)).run()?;
    let built = target().join(WASM_TARGET).join(profile);
    for_each(names, |name| bind(&built.join(format!("ninefold_wasm_{name}.wasm")), folder, name))
}

/// A step of its own, because it is slow and most edits leave most modules as they were.
fn install(name: &str) -> Result<()> {
    let (from, to) = (files_in(&staging(), name), files_in(&installed(), name));
    steps::optimiser(&format!("optimise-{name}"), from.clone(), to.clone()).run_if_stale(|| {
        eprintln!("  Optimising the {name} module");
        fs::create_dir_all(installed())?;
        for (glue, copy) in from.iter().zip(&to).skip(1) {
            fs::copy(glue, copy)?;
        }
        let optimiser = if name == "photo" { optimise_for_speed } else { optimise };
        optimiser(&from[0], &to[0])
    })
}

fn typescript() -> Result<()> {
    let folder = root().join("www/generated");
    steps::rust("typescript", vec![folder.clone()])?.run_if_stale(|| {
        remove_folder(&folder)?;
        cargo(&["run", "--package", "ninefold-typescript"]).arg(&folder).run()
    })
}

/// Writes a module's JavaScript glue to `folder`, and beside it the module as `NAME_bg.wasm`.
pub fn bind(module: &Path, folder: &Path, name: &str) -> Result<()> {
    Bindgen::new()
        .input_path(module)
        .out_name(name)
        .web(true)?
        .typescript(true)
        .reset_state_function(true)
        .omit_default_module_path(true)
        .remove_name_section(true)
        .remove_producers_section(true)
        .generate(folder)
}

pub fn optimise(module: &Path, output: &Path) -> Result<()> {
    node_tool("wasm-opt", &["-Oz"]).arg(module).arg("-o").arg(output).run()
}

fn optimise_for_speed(module: &Path, output: &Path) -> Result<()> {
    node_tool("wasm-opt", &["-O3"]).arg(module).arg("-o").arg(output).run()
}
