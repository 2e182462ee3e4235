//! Writes `www/generated/`, whose path is its argument, so that TypeScript repeats no type and no table of Rust's.

mod tables;
mod types;

use std::{env, error::Error, fs, path::PathBuf};

const HEADER: &str = "// Written by `cargo xtask build` from crates/typescript/. Do not edit.";

fn main() -> Result<(), Box<dyn Error>> {
    let folder = PathBuf::from(env::args_os().nth(1).ok_or("usage: ninefold-typescript FOLDER")?);
    fs::create_dir_all(&folder)?;
    let files = [
        ("types.ts", types::all()),
        ("classic.ts", tables::classic()),
        ("families.ts", tables::families()),
        ("layouts.ts", tables::layouts()),
        ("rules.ts", tables::rules()),
    ];
    for (name, source) in files {
        fs::write(folder.join(name), format!("{HEADER}\n\n{source}"))?;
    }
    Ok(())
}
