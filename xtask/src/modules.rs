//! What Rust gives to `www/`: the WebAssembly modules, and the generated TypeScript.

use std::{
    fs,
    path::{Path, PathBuf},
    sync::LazyLock,
    thread,
};

use anyhow::{Error, Result};
use wasm_bindgen_cli_support::Bindgen;

use crate::{
    setup::{self, WASM_TARGET},
    shell::{Run, cargo, join, node_tool, remove_folder, root, target},
    steps,
};

/// Each is the library with the feature `wasm-NAME`. The largest come first, as they take longest to optimise.
pub const NAMES: &[&str] = &["logic", "variants", "core", "photo", "quick"];

/// These are optimised for speed, since people wait on their loops. The others are optimised for size.
const FAST: &[&str] = &["photo", "variants"];

/// These have no budget for their size, so a draft will do to try the page with.
const DRAFTED: &[&str] = &["logic", "variants", "core"];

#[derive(Clone, Copy, PartialEq)]
pub enum Finish {
    /// In half the time: the large modules compile on every core, and wasm-opt leaves them alone.
    Draft,
    Release,
}

/// Writes `www/wasm/` and `www/generated/`.
pub fn all(finish: Finish) -> Result<()> {
    setup::wasm_target()?;
    setup::node_version()?;
    // Only wasm-opt needs them, so they install while the first module compiles. Whoever asks then waits for that.
    let node_modules = &LazyLock::new(|| setup::node_modules().map_err(|error| format!("{error:#}")));
    // Cargo writes every module to one file, so they compile in turn. All else goes on beside that.
    thread::scope(|scope| {
        let await_node_modules = || (**node_modules).clone().map_err(Error::msg);
        let mut beside = vec![scope.spawn(await_node_modules), scope.spawn(typescript)];
        for &name in NAMES {
            let release = steps::rust(&format!("compile-{name}"), vec![staging(name)])?;
            if finish == Finish::Draft && DRAFTED.contains(&name) && !release.is_fresh()? {
                steps::rust(&format!("draft-{name}"), files_in(&installed(), name))?
                    .run_if_stale(|| compile(name, Finish::Draft, &installed()))?;
            } else {
                release.run_if_stale(|| compile(name, Finish::Release, &staging(name)))?;
                beside.push(scope.spawn(move || await_node_modules().and_then(|()| install(name))));
            }
        }
        beside.into_iter().try_for_each(join)
    })
}

/// Where a module and its glue wait to be optimised.
fn staging(name: &str) -> PathBuf {
    target().join("modules").join(name)
}

fn installed() -> PathBuf {
    root().join("www/wasm")
}

/// The module, and then its glue.
fn files_in(folder: &Path, name: &str) -> Vec<PathBuf> {
    ["_bg.wasm", "_bg.wasm.d.ts", ".js", ".d.ts"].iter().map(|ending| folder.join(format!("{name}{ending}"))).collect()
}

fn compile(name: &str, finish: Finish, folder: &Path) -> Result<()> {
    let number = NAMES.iter().take_while(|&&earlier| earlier != name).count() + 1;
    eprintln!("    Building the {name} module, {number} of {}", NAMES.len());
    let flags: &[&str] = match finish {
        Finish::Draft => &["-C", "codegen-units=16", "-C", "lto=thin"],
        Finish::Release if FAST.contains(&name) => &["-C", "opt-level=3"],
        Finish::Release => &[],
    };
    cargo(&["rustc", "--lib", "--crate-type", "cdylib", "--profile", "wasm", "--target", WASM_TARGET])
        .args(["--no-default-features", "--features", &format!("wasm-{name}"), "--"])
        .args(flags)
        .run()?;
    bind(&target().join(WASM_TARGET).join("wasm/ninefold.wasm"), folder, name)
}

/// A step of its own, because it is slow and most edits leave most modules as they were.
fn install(name: &str) -> Result<()> {
    let (from, to) = (files_in(&staging(name), name), files_in(&installed(), name));
    steps::optimiser(&format!("optimise-{name}"), staging(name), to.clone()).run_if_stale(|| {
        eprintln!("  Optimising the {name} module");
        fs::create_dir_all(installed())?;
        for (glue, copy) in from.iter().zip(&to).skip(1) {
            fs::copy(glue, copy)?;
        }
        let optimiser = if FAST.contains(&name) { optimise_for_speed } else { optimise };
        optimiser(&from[0], &to[0])
    })
}

fn typescript() -> Result<()> {
    let folder = root().join("www/generated");
    steps::rust("typescript", vec![folder.clone()])?.run_if_stale(|| {
        remove_folder(&folder)?;
        cargo(&["run", "--bin", "ninefold-typescript", "--no-default-features", "--features", "_typescript"])
            .arg(&folder)
            .run()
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
