//! Notices saves by looking at the files. Some file systems, such as WSL's, send no events.

use crate::tools::learn::tasks::Task;
use crate::tools::learn::work::SLOWEST_SAVE;
use crate::tools::learn::{files, snapshot};
use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::time::{Duration, Instant, SystemTime};

/// One save may be several writes, with a formatter's among them.
const QUIET: Duration = Duration::from_millis(20);

#[derive(Clone, PartialEq)]
struct Stamp {
    length: u64,
    modified: SystemTime,
}

type Stamps = BTreeMap<PathBuf, Stamp>;

pub enum Saving {
    No,
    UnderWay,
    /// With the files that have changed.
    Done(Vec<PathBuf>),
}

#[derive(Default)]
pub struct Saves {
    /// As the files were before the save that is under way.
    before: Stamps,
    latest: Stamps,
    last_change: Option<Instant>,
}

impl Saves {
    pub fn from_now_on(tasks: &[Task]) -> Saves {
        let now = stamps(tasks);
        Saves { before: now.clone(), latest: now, last_change: None }
    }

    /// While the student's program may be running, and writing files, only code counts as saved.
    pub fn look(&mut self, tasks: &[Task], program_may_run: bool) -> Saving {
        let now = stamps(tasks);
        if program_may_run {
            take_all_but_code(&mut self.before, &now);
            take_all_but_code(&mut self.latest, &now);
        }
        if now != self.latest {
            self.latest = now;
            self.last_change = Some(Instant::now());
        }
        let Some(last_change) = self.last_change else { return Saving::No };
        let changed = self.changed();
        let is_half_saved = |path| self.latest.get(path).is_none_or(|stamp| stamp.length == 0);
        let wait = if changed.iter().any(is_half_saved) { SLOWEST_SAVE } else { QUIET };
        if last_change.elapsed() < wait {
            return Saving::UnderWay;
        }
        self.before = self.latest.clone();
        self.last_change = None;
        Saving::Done(changed)
    }

    fn changed(&self) -> Vec<PathBuf> {
        let paths = self.before.keys().chain(self.latest.keys());
        paths.filter(|path| self.before.get(*path) != self.latest.get(*path)).cloned().collect()
    }
}

fn take_all_but_code(stamps: &mut Stamps, newer: &Stamps) {
    stamps.retain(|path, _| snapshot::is_code(path));
    for (path, stamp) in newer {
        if !snapshot::is_code(path) {
            stamps.insert(path.clone(), stamp.clone());
        }
    }
}

fn stamps(tasks: &[Task]) -> Stamps {
    let mut stamps = Stamps::new();
    for path in files::under(Path::new("work")) {
        if snapshot::is_watched(&path, tasks)
            && let Ok(metadata) = path.metadata()
            && let Ok(modified) = metadata.modified()
        {
            stamps.insert(path, Stamp { length: metadata.len(), modified });
        }
    }
    stamps
}
