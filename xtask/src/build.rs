use std::thread;

use anyhow::Result;

use crate::{
    modules::{self, Finish},
    shell::{Run, cargo, join, node_tool, root},
    steps,
};

pub fn all() -> Result<()> {
    modules::all(Finish::Release)?;
    thread::scope(|scope| {
        let program = scope.spawn(command_line);
        bundle_site()?;
        bundle_package()?;
        join(program)
    })
}

pub fn draft_site() -> Result<()> {
    modules::all(Finish::Draft)?;
    bundle_site()
}

pub fn package() -> Result<()> {
    modules::all(Finish::Release)?;
    bundle_package()
}

pub fn command_line() -> Result<()> {
    cargo(&["build", "--release"]).run()
}

fn bundle_site() -> Result<()> {
    steps::web("site", root().join("dist"))?.run_if_stale(|| {
        eprintln!("    Bundling the site");
        node_tool("vite", &["build"]).run()?;
        node_tool("vite", &["build", "--mode", "single"]).run()
    })
}

fn bundle_package() -> Result<()> {
    steps::web("package", root().join("lib"))?.run_if_stale(|| {
        eprintln!("    Bundling the package");
        node_tool("vite", &["build", "--mode", "package"]).run()?;
        node_tool("tsc", &["--project", "tsconfig.package.json"]).run()
    })
}
