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

/// Each is the library with the feature `wasm-NAME`. The largest come first, as they take longest to optimise.
pub const NAMES: &[&str] = &["logic", "variants", "core", "photo", "quick"];

/// These are optimised for speed, since people wait on their loops. The others are optimised for size.
const FAST: &[&str] = &["photo", "variants"];

/// Writes `www/wasm/` and `www/generated/`.
pub fn all() -> Result<()> {
    setup::wasm_target()?;
    setup::node_modules()?;
    // Cargo writes every module to one file, so they compile in turn. All else goes on beside that.
    thread::scope(|scope| {
        let mut beside = vec![scope.spawn(typescript)];
        for (number, name) in (1..).zip(NAMES) {
            compile(name, number)?;
            beside.push(scope.spawn(|| install(name)));
        }
        beside.into_iter().try_for_each(join)
    })
}

/// Where a module and its glue wait to be optimised.
fn staging(name: &str) -> PathBuf {
    target().join("modules").join(name)
}

fn compile(name: &str, number: usize) -> Result<()> {
    steps::rust(&format!("compile-{name}"), staging(name))?.run_if_stale(|| {
        eprintln!("    Building the {name} module, {number} of {}. Each takes up to a minute or so.", NAMES.len());
        let flags: &[&str] = if FAST.contains(&name) { &["--", "-C", "opt-level=3"] } else { &[] };
        cargo(&["rustc", "--lib", "--crate-type", "cdylib", "--profile", "wasm", "--target", WASM_TARGET])
            .args(["--no-default-features", "--features", &format!("wasm-{name}")])
            .args(flags)
            .run()?;
        bind(&target().join(WASM_TARGET).join("wasm/ninefold.wasm"), &staging(name), name)
    })
}

/// A step of its own, because it is the slow one and most edits leave most modules as they were.
fn install(name: &str) -> Result<()> {
    let folder = root().join("www/wasm");
    let module = format!("{name}_bg.wasm");
    let glue = [format!("{name}.js"), format!("{name}.d.ts"), format!("{module}.d.ts")];
    let outputs = glue.iter().chain([&module]).map(|file| folder.join(file)).collect();
    steps::optimiser(&format!("optimise-{name}"), staging(name), outputs).run_if_stale(|| {
        eprintln!("  Optimising {module}");
        fs::create_dir_all(&folder)?;
        for file in &glue {
            fs::copy(staging(name).join(file), folder.join(file))?;
        }
        let optimiser = if FAST.contains(&name) { optimise_for_speed } else { optimise };
        optimiser(&staging(name).join(&module), &folder.join(&module))
    })
}

fn typescript() -> Result<()> {
    let folder = root().join("www/generated");
    steps::rust("typescript", folder.clone())?.run_if_stale(|| {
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
