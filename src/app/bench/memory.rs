//! Memory in MiB. Only Linux keeps these figures in files; elsewhere they are `None`.

use std::fs;

/// What this process has in use.
pub(super) fn used() -> Option<f64> {
    field("/proc/self/status", "VmRSS:")
}

/// The most that it has had in use.
pub(super) fn peak() -> Option<f64> {
    field("/proc/self/status", "VmHWM:")
}

/// What it could still get, from the machine or from the container that it runs in.
pub(super) fn free() -> Option<f64> {
    let bytes = |file| fs::read_to_string(file).ok()?.trim().parse::<f64>().ok();
    let container = bytes("/sys/fs/cgroup/memory.max").map_or(f64::MAX, |most| most / 1048576.0);
    Some(field("/proc/meminfo", "MemAvailable:")?.min(container - used()?))
}

fn field(file: &str, name: &str) -> Option<f64> {
    let text = fs::read_to_string(file).ok()?;
    let kib = text.split_once(name)?.1.split_whitespace().next()?;
    Some(kib.parse::<f64>().ok()? / 1024.0)
}
