//! Every version of the student's file, cut from one text.
//!
//! In `solutions.txt` a line `@5` means that the lines below are there from stage 5 on, and `@5-7`
//! from stage 5 to stage 7. Stage 0 is the empty window, and the one after the last is the port.

/// The file once `passed` stages are done.
pub fn after(passed: usize) -> anyhow::Result<String> {
    let mut file = String::new();
    let mut is_wanted = false;
    for line in include_str!("solutions.txt").lines() {
        if let Some(stages) = line.strip_prefix('@') {
            let number = |text: &str| text.parse::<usize>().expect("a test reads every marker");
            is_wanted = match stages.split_once('-') {
                Some((first, last)) => (number(first)..=number(last)).contains(&passed),
                None => number(stages) <= passed,
            };
        } else if is_wanted {
            file += line;
            file += "\n";
        }
    }
    Ok(file)
}
