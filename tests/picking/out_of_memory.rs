//! Mesa 22.3 leaks the vertices of a select pass, and draws nothing once memory has run out.
#![cfg(target_os = "linux")]

use crate::common::shapes::{METHODS, names};
use crate::squares::*;
use glpick::{Error, Method, gl, pick};
use std::process::Command;

/// Lets this process grow by 40 MB at most.
fn limit_memory() {
    let status = std::fs::read_to_string("/proc/self/status").unwrap();
    let size = status.lines().find_map(|line| line.strip_prefix("VmSize:")).unwrap();
    let kilobytes: u64 = size.trim().trim_end_matches(" kB").parse().unwrap();
    let limit = format!("--as={}", kilobytes * 1024 + 40_000_000);
    let process = format!("--pid={}", std::process::id());
    assert!(Command::new("prlimit").args([limit, process]).status().unwrap().success());
}

#[test]
fn a_driver_that_has_run_out_of_memory_gives_errors_and_no_false_miss() {
    if std::env::var_os("GLPICK_TEST_CHILD").is_none() {
        let child = Command::new(std::env::current_exe().unwrap())
            .args(["--exact", std::thread::current().name().unwrap(), "--nocapture"])
            .envs([("GLPICK_TEST_CHILD", "1"), ("MALLOC_ARENA_MAX", "1")])
            .output()
            .unwrap();
        println!("{}", String::from_utf8_lossy(&child.stdout));
        return assert!(child.status.success(), "{child:?}");
    }
    let context = context();
    let gl = context.gl();
    assert_picks_rightly(gl);
    limit_memory();
    let is_right_or_says_so = |method, points| {
        let outcome = pick(gl, method, on(2), |names| {
            gl.Begin(gl::POINTS);
            (0..points).for_each(|_| gl.Vertex4f(0.0, 0.0, 0.0, 1.0));
            gl.End();
            draw(gl, names);
        });
        let outcome = outcome.map(|hits| names(&hits).concat());
        println!("{method}: {outcome:?}");
        [Ok(vec![2]), Err(Error::OutOfMemory)].contains(&outcome)
    };
    assert!((0..8).all(|_| is_right_or_says_so(Method::Select, 500_000)));
    assert!(METHODS.into_iter().all(|method| is_right_or_says_so(method, 0)));
}
