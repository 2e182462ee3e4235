use std::thread;

use anyhow::Result;

use crate::{
    modules::{self, Finish},
    shell::{Run, cargo, join, node_tool, root},
    steps,
};

pub fn all() -> Result<()> {
    web_and(command_line)
}

/// The site and the package, with other work beside their bundling, which takes one core.
pub fn web_and(other: fn() -> Result<()>) -> Result<()> {
    modules::all(Finish::Release)?;
    thread::scope(|scope| {
        let beside = scope.spawn(other);
        bundle_site(Finish::Release)?;
        bundle_package()?;
        join(beside)
    })
}

pub fn draft_site() -> Result<()> {
    bundle_site(modules::all(Finish::Draft)?)
}

pub fn package() -> Result<()> {
    modules::all(Finish::Release)?;
    bundle_package()
}

pub fn command_line() -> Result<()> {
    cargo(&["build", "--release"]).run()
}

fn bundle_site(finish: Finish) -> Result<()> {
    steps::web("site", root().join("dist"))?.run_if_stale(|| {
        eprintln!("    Bundling the site");
        // Drafts are not held to the budgets.
        let draft = (finish == Finish::Draft).then_some(("NINEFOLD_DRAFT", "1"));
        node_tool("vite", &["build"]).envs(draft).run()?;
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
