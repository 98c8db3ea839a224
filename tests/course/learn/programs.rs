//! The files that these tests write, and the smallest programs that will do in them.

pub const FIRST: &str = "ex01_late_name";
pub const FIRST_FILE: &str = "work/examples/ex01_late_name/main.rs";
pub const FIRST_PASSED: &str = ".learn/passed/ex01_late_name/main.rs";
pub const STAGE_FILE: &str = "work/src/main.rs";

/// Ends as the harness does when all is right. It builds and runs in a fraction of the time.
pub const PASSING: &str = "fn main() { println!(\"The check has passed.\") }\n";
pub const FAILING: &str = "fn main() { println!(\"The check has failed.\") }\n";
