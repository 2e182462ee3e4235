//! Skipping a step of the build whose work still stands.
//!
//! A stamp is a hash of what a step read and of what it wrote. Both count by content, so a touched file or a
//! rebuilt one that came out the same costs nothing, and a deleted or edited output is made again.

use std::{
    fs,
    hash::{DefaultHasher, Hash, Hasher},
    io::ErrorKind,
    path::{Path, PathBuf},
};

use anyhow::{Context, Result};

pub struct Step {
    /// The file that keeps the stamp.
    pub stamp: PathBuf,
    /// The files and folders that it reads.
    pub inputs: Vec<PathBuf>,
    /// Whatever else its result depends on, such as a tool's version.
    pub settings: String,
    /// The files and folders that it writes.
    pub outputs: Vec<PathBuf>,
}

impl Step {
    pub fn is_fresh(&self) -> Result<bool> {
        Ok(fs::read_to_string(&self.stamp).ok() == Some(self.stamp_for(hash_all(&self.inputs)?)?))
    }

    pub fn run_if_stale(&self, work: impl FnOnce() -> Result<()>) -> Result<()> {
        if self.is_fresh()? {
            return Ok(());
        }
        let inputs = hash_all(&self.inputs)?;
        // Work that fails must leave no stamp.
        fs::create_dir_all(self.stamp.parent().context("a stamp lies in a folder")?)?;
        fs::write(&self.stamp, "")?;
        work()?;
        // If an input was edited meanwhile, there is no telling which version the work saw.
        if hash_all(&self.inputs)? == inputs {
            fs::write(&self.stamp, self.stamp_for(inputs)?)?;
        }
        Ok(())
    }

    fn stamp_for(&self, inputs: u64) -> Result<String> {
        Ok(format!("{inputs:x} {:x}\n{}", hash_all(&self.outputs)?, self.settings))
    }
}

/// A folder's entries, in an order that does not depend on the file system.
pub fn entries(folder: &Path) -> Result<Vec<PathBuf>> {
    let mut paths = fs::read_dir(folder)?.map(|entry| Ok(entry?.path())).collect::<Result<Vec<_>>>()?;
    paths.sort();
    Ok(paths)
}

fn hash_all(paths: &[PathBuf]) -> Result<u64> {
    let mut hasher = DefaultHasher::new();
    for path in paths {
        path.hash(&mut hasher);
        if path.is_dir() {
            hash_all(&entries(path)?)?.hash(&mut hasher);
        } else {
            contents(path)?.hash(&mut hasher);
        }
    }
    Ok(hasher.finish())
}

fn contents(file: &Path) -> Result<Option<Vec<u8>>> {
    match fs::read(file) {
        Err(error) if error.kind() == ErrorKind::NotFound => Ok(None),
        read => read.map(Some).with_context(|| format!("cannot read {}", file.display())),
    }
}

#[cfg(test)]
mod tests {
    use std::{env, fs, process};

    use anyhow::bail;

    use super::Step;

    /// Whether the step did its work.
    fn runs(step: &Step) -> bool {
        let mut has_run = false;
        let work = || {
            has_run = true;
            Ok(fs::write(&step.outputs[0], "built")?)
        };
        step.run_if_stale(work).unwrap();
        has_run
    }

    #[test]
    fn a_step_runs_once_after_each_change() {
        let folder = env::temp_dir().join(format!("ninefold-stamp-{}", process::id()));
        let sources = folder.join("sources");
        let source = sources.join("inner/a");
        let output = folder.join("output");
        fs::create_dir_all(sources.join("inner")).unwrap();
        let mut step = Step {
            stamp: folder.join("stamp"),
            inputs: vec![sources.clone()],
            settings: String::new(),
            outputs: vec![output.clone()],
        };
        let runs_once = |step: &Step| runs(step) && !runs(step);
        assert!(runs_once(&step), "no stamp");

        fs::write(&source, "1").unwrap();
        assert!(runs_once(&step), "a new input");
        fs::write(&source, "1").unwrap();
        assert!(!runs(&step), "a touched input");
        fs::write(&source, "2").unwrap();
        assert!(runs_once(&step), "an edited input");
        fs::rename(&source, sources.join("inner/b")).unwrap();
        assert!(runs_once(&step), "a renamed input");
        fs::write(&output, "edited").unwrap();
        assert!(runs_once(&step), "an edited output");
        fs::remove_file(&output).unwrap();
        assert!(runs_once(&step), "a deleted output");
        step.settings.push('!');
        assert!(runs_once(&step), "another setting");

        fs::write(&source, "3").unwrap();
        assert!(step.run_if_stale(|| bail!("broken")).is_err());
        assert!(runs_once(&step), "a failure");

        fs::write(&source, "4").unwrap();
        step.run_if_stale(|| Ok(fs::write(&source, "5")?)).unwrap();
        fs::write(&source, "4").unwrap();
        assert!(runs_once(&step), "an edit during the work");
        fs::remove_dir_all(folder).unwrap();
    }
}
