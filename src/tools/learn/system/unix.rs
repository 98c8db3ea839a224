//! Linux and macOS: process groups, resource limits, signals and the terminal's modes.

use std::io;
use std::mem::MaybeUninit;
use std::os::unix::process::CommandExt;
use std::process::{Child, Command};
use std::sync::atomic::{AtomicBool, Ordering};

/// A program and all that it starts. Dropping this kills them.
pub struct Group(libc::pid_t);

impl Drop for Group {
    fn drop(&mut self) {
        // SAFETY: the call takes no pointer, and the group is one that `spawn` made.
        unsafe { libc::killpg(self.0, libc::SIGKILL) };
    }
}

pub fn spawn(command: &mut Command, max_memory: Option<usize>) -> io::Result<(Child, Group)> {
    let prepare = move || {
        if let Some(bytes) = max_memory {
            set_limits(bytes as libc::rlim_t);
        }
        // If `learn` itself is killed, the program goes with it.
        #[cfg(target_os = "linux")]
        // SAFETY: this option takes a signal's number, and no pointer.
        unsafe {
            libc::prctl(libc::PR_SET_PDEATHSIG, libc::SIGKILL as libc::c_ulong);
        }
        Ok(())
    };
    // SAFETY: `prepare` only makes system calls, which is allowed between fork and exec.
    unsafe { command.pre_exec(prepare) };
    let child = command.process_group(0).spawn()?;
    let group = Group(child.id() as libc::pid_t);
    Ok((child, group))
}

/// A limit that the system refuses is left as it is. macOS ignores the one for memory.
fn set_limits(memory: libc::rlim_t) {
    const LARGEST_FILE: libc::rlim_t = 256 << 20;
    let limits = [
        (libc::RLIMIT_DATA, memory),
        (libc::RLIMIT_FSIZE, LARGEST_FILE),
        // A core dump would put all of that memory on the disk.
        (libc::RLIMIT_CORE, 0),
    ];
    for (resource, most) in limits {
        let limit = libc::rlimit { rlim_cur: most, rlim_max: most };
        // SAFETY: the call only reads `limit`.
        unsafe { libc::setrlimit(resource, &limit) };
    }
}

static INTERRUPTED: AtomicBool = AtomicBool::new(false);

/// Ctrl-C does not reach a program in a group of its own, so `learn` must live to end it. The
/// same goes for `kill`, and for a terminal that is closed.
pub fn catch_interrupts() {
    extern "C" fn on_signal(_: libc::c_int) {
        INTERRUPTED.store(true, Ordering::Relaxed);
    }
    for signal in [libc::SIGINT, libc::SIGQUIT, libc::SIGTERM, libc::SIGHUP] {
        // SAFETY: the handler only stores to an atomic.
        unsafe { libc::signal(signal, on_signal as *const () as libc::sighandler_t) };
    }
}

pub fn is_interrupted() -> bool {
    INTERRUPTED.load(Ordering::Relaxed)
}

/// While this lives, the terminal hands over each key at once, and does not print it.
pub struct SingleKeys {
    before: libc::termios,
}

impl SingleKeys {
    /// `None` if standard input is no terminal that can.
    pub fn turn_on() -> Option<SingleKeys> {
        let single_keys = SingleKeys { before: terminal_mode()? };
        single_keys.keep_on();
        Some(single_keys)
    }

    /// After Ctrl-Z, the shell has put the terminal back in its own mode.
    pub fn keep_on(&self) {
        if let Some(mut mode) = terminal_mode()
            && mode.c_lflag & libc::ICANON != 0
        {
            mode.c_lflag &= !(libc::ICANON | libc::ECHO);
            mode.c_cc[libc::VMIN] = 1;
            mode.c_cc[libc::VTIME] = 0;
            set_terminal_mode(&mode);
        }
    }
}

impl Drop for SingleKeys {
    fn drop(&mut self) {
        set_terminal_mode(&self.before);
    }
}

fn terminal_mode() -> Option<libc::termios> {
    let mut mode = MaybeUninit::zeroed();
    // SAFETY: the call writes one `termios`, which holds only numbers, so zeros are valid too.
    unsafe {
        let has_mode = libc::tcgetattr(libc::STDIN_FILENO, mode.as_mut_ptr()) == 0;
        has_mode.then_some(mode.assume_init())
    }
}

fn set_terminal_mode(mode: &libc::termios) {
    // SAFETY: the call only reads `mode`.
    unsafe { libc::tcsetattr(libc::STDIN_FILENO, libc::TCSANOW, mode) };
}
