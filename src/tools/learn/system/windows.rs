//! Windows: job objects, Ctrl-C and the console's modes.

use std::os::windows::io::{AsRawHandle, FromRawHandle, OwnedHandle, RawHandle};
use std::process::{Child, Command};
use std::sync::atomic::{AtomicBool, Ordering};
use std::{io, mem, ptr};
use windows_sys::Win32::Foundation::{BOOL, HANDLE, TRUE};
use windows_sys::Win32::System::Console::{
    CONSOLE_MODE, ENABLE_ECHO_INPUT, ENABLE_LINE_INPUT, GetConsoleMode, SetConsoleCtrlHandler,
    SetConsoleMode,
};
use windows_sys::Win32::System::JobObjects::{
    AssignProcessToJobObject, CreateJobObjectW, JOB_OBJECT_LIMIT_DIE_ON_UNHANDLED_EXCEPTION,
    JOB_OBJECT_LIMIT_JOB_MEMORY, JOB_OBJECT_LIMIT_KILL_ON_JOB_CLOSE,
    JOBOBJECT_EXTENDED_LIMIT_INFORMATION, JobObjectExtendedLimitInformation,
    SetInformationJobObject,
};

/// A program and all that it starts. Windows kills them when this is dropped, or `learn` ends.
pub struct Group(OwnedHandle);

pub fn spawn(command: &mut Command, max_memory: Option<usize>) -> io::Result<(Child, Group)> {
    let group = new_group(max_memory)?;
    let child = command.spawn()?;
    // SAFETY: both handles are open. The call fails if the program has ended already.
    unsafe { AssignProcessToJobObject(handle(&group.0), handle(&child)) };
    Ok((child, group))
}

fn new_group(max_memory: Option<usize>) -> io::Result<Group> {
    // SAFETY: a job needs neither attributes nor a name.
    let job = unsafe { CreateJobObjectW(ptr::null(), ptr::null()) };
    if job == 0 {
        return Err(io::Error::last_os_error());
    }
    // SAFETY: the handle is open, and nothing else owns it.
    let group = Group(unsafe { OwnedHandle::from_raw_handle(job as RawHandle) });

    // SAFETY: the struct holds only numbers, and 0 means no limit.
    let mut limits: JOBOBJECT_EXTENDED_LIMIT_INFORMATION = unsafe { mem::zeroed() };
    // Without the second flag, a program that crashes would wait in a dialog box.
    limits.BasicLimitInformation.LimitFlags =
        JOB_OBJECT_LIMIT_KILL_ON_JOB_CLOSE | JOB_OBJECT_LIMIT_DIE_ON_UNHANDLED_EXCEPTION;
    if let Some(bytes) = max_memory {
        limits.BasicLimitInformation.LimitFlags |= JOB_OBJECT_LIMIT_JOB_MEMORY;
        limits.JobMemoryLimit = bytes;
    }
    let kind = JobObjectExtendedLimitInformation;
    let size = size_of_val(&limits) as u32;
    // SAFETY: `limits` is the struct of that kind, and has that size.
    if unsafe { SetInformationJobObject(job, kind, (&raw const limits).cast(), size) } == 0 {
        return Err(io::Error::last_os_error());
    }
    Ok(group)
}

fn handle(owner: &impl AsRawHandle) -> HANDLE {
    owner.as_raw_handle() as HANDLE
}

static INTERRUPTED: AtomicBool = AtomicBool::new(false);

/// Lets `learn` outlive Ctrl-C, to put the console's mode back.
pub fn catch_interrupts() {
    extern "system" fn on_interrupt(_: u32) -> BOOL {
        INTERRUPTED.store(true, Ordering::Relaxed);
        TRUE
    }
    // SAFETY: the handler only stores to an atomic.
    unsafe { SetConsoleCtrlHandler(Some(on_interrupt), TRUE) };
}

pub fn is_interrupted() -> bool {
    INTERRUPTED.load(Ordering::Relaxed)
}

/// While this lives, the console hands over each key at once, and does not print it.
pub struct SingleKeys {
    before: CONSOLE_MODE,
}

impl SingleKeys {
    /// `None` if standard input is no console, as in an older Git Bash.
    pub fn turn_on() -> Option<SingleKeys> {
        let mut before = 0;
        // SAFETY: the call writes one number.
        if unsafe { GetConsoleMode(handle(&io::stdin()), &mut before) } == 0 {
            return None;
        }
        let single_keys = SingleKeys { before };
        single_keys.keep_on();
        Some(single_keys)
    }

    /// Another program on the same console may have changed its mode.
    pub fn keep_on(&self) {
        set_console_mode(self.before & !(ENABLE_LINE_INPUT | ENABLE_ECHO_INPUT));
    }
}

impl Drop for SingleKeys {
    fn drop(&mut self) {
        set_console_mode(self.before);
    }
}

fn set_console_mode(mode: CONSOLE_MODE) {
    // SAFETY: the handle is open, and the call takes no pointer.
    unsafe { SetConsoleMode(handle(&io::stdin()), mode) };
}
