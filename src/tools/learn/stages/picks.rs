//! Holds the student's pick against the solution's, and what they say of it against what GL gave.

use super::picture::Fault;
use super::plan::{Checkpoint, Judged};
use crate::tools::inspector::findings::{Finding, Kind::*};
use crate::tools::inspector::report::Report;
use std::collections::BTreeSet;

type Lists = Vec<Vec<u32>>;

/// `reached` is the stage whose solution is expected.
pub fn judge(
    step: &Checkpoint,
    reached: usize,
    said: [&String; 2],
    [own, expected]: [&Report; 2],
) -> Option<Fault> {
    // The solution's own findings are for later stages to mend.
    let is_own = |finding: &&Finding| expected.findings.iter().all(|its| its.kind != finding.kind);
    let findings = Vec::from_iter(own.findings.iter().filter(is_own));
    // A right program may allow for these.
    let is_sure = |it: &&&Finding| {
        ![Padding, Thin, Tests, TextureLeftOn, NoNormals, ColorsIgnored, MatrixMode]
            .contains(&it.kind)
    };
    let mut stage = 6;
    let wrong = answer(step, reached, said, [own, expected], &mut stage).err();
    let finding = findings
        .iter()
        .find(is_sure)
        .or(findings.iter().find(|it| wrong.is_some() && [Padding, Tests].contains(&it.kind)));
    let is_placed = finding.is_none() && !own.has_freed_buffer;
    let freed = "GL still holds the address of a select buffer that has been freed. Keep the buffer in your struct.";
    let lines =
        [finding.map(|it| it.text.clone()).or(own.has_freed_buffer.then(|| freed.into())), wrong];
    let text = Vec::from_iter(lines.into_iter().flatten()).join("\n");
    (!text.is_empty()).then(|| Fault {
        text,
        stage: is_placed.then_some(step.stage.max(stage)),
        ..Fault::default()
    })
}

/// `stage` follows the one that asks for what is being checked.
fn answer(
    step: &Checkpoint,
    reached: usize,
    [said, its_lines]: [&String; 2],
    [own, expected]: [&Report; 2],
    stage: &mut usize,
) -> Result<(), String> {
    let is_click = step.aim.is_some_and(|[from, to]| from == to);
    match (own.by_color, expected.by_color) {
        (Some(true), Some(true)) => {
            return same_lists(said, "picked:", lists(its_lines, "picked:", true));
        }
        (_, Some(true)) => {
            return Err("Expected a pick by colour IDs, but no pixels were read from GL.".into());
        }
        (None | Some(true), _) => {
            return Err("Expected a pick in select mode, but GL saw none.".into());
        }
        _ => {}
    }
    let count = own.count.ok_or("glRenderMode gave no count of records.")?;
    let counts = said
        .split("records:")
        .skip(1)
        .map(|rest| rest.trim_start().split(|c: char| !c.is_ascii_digit()).next());
    if !counts.flatten().any(|digits| digits.parse() == Ok(count)) {
        return Err(format!(
            "glRenderMode returned {count}, so expected `records: {count}`. {}",
            quoted(said)
        ));
    }

    // Until stage 7 there are only first names, and a group may make one record or several.
    let depth = if reached < 7 { 1 } else { usize::MAX };
    let [names, right] = [own, expected].map(|report| {
        BTreeSet::from_iter(
            report.records.iter().map(|record| &record.0[..record.0.len().min(depth)]),
        )
    });
    if step.kind != Judged::Choice && names != right || !is_click && names.len() + 9 < right.len() {
        *stage +=
            usize::from(names.iter().map(|it| it.first()).eq(right.iter().map(|it| it.first())));
        let [names, right] = [names, right].map(|it| Vec::from_iter(it.into_iter().take(12)));
        return Err(format!("GL's records have the names {names:?}, and should have {right:?}."));
    }
    for name in right.into_iter().filter(|_| step.stage == 5) {
        let nearest = |it: &Report| {
            it.records
                .iter()
                .filter(|it| it.0.starts_with(name))
                .map(|it| it.2)
                .fold(f64::MAX, f64::min)
        };
        let [own, right] = [own, expected].map(nearest);
        if (own - right).abs() > 1.5 {
            return Err(format!(
                "What has the name {name:?} begins {own:.1} from the eye, and should begin at {right:.1}."
            ));
        }
    }

    let all = Lists::from_iter(own.records.iter().map(|record| record.0.clone()));
    *stage = 7;
    if reached >= 7 {
        same_lists(said, "hit:", all.clone())?;
    }
    *stage = 8;
    let nearest = own.records.iter().min_by_key(|record| record.1).map(|record| record.0.clone());
    match is_click || all.is_empty() {
        _ if reached < 8 => Ok(()),
        true => same_lists(said, "picked:", vec![nearest.unwrap_or_default()]).map_err(|fault| {
            let depths =
                Vec::from_iter(own.records.iter().map(|it| format!("{:?} at {}", it.0, it.1)));
            format!("{fault}\nThe records' minimum depths are: {}.", depths.join(", "))
        }),
        false => same_lists(said, "picked:", all),
    }
}

/// Whether the lists of names after `word` are these, in any order.
fn same_lists(said: &str, word: &str, mut expected: Lists) -> Result<(), String> {
    expected.sort();
    // After a `print!`, the word is not at the start of its line.
    if [true, false].into_iter().any(|at_start| lists(said, word, at_start) == expected) {
        return Ok(());
    }
    let lines = Vec::from_iter(expected.iter().take(12).map(|names| format!("`{word} {names:?}`")));
    let lines = if lines.is_empty() { format!("no `{word}` line") } else { lines.join(", ") };
    Err(format!("Expected {lines}. {}", quoted(said)))
}

fn lists(said: &str, word: &str, at_start: bool) -> Lists {
    let list = |(index, _)| {
        let before = said[..index].trim_end_matches(' ');
        let is_placed = !at_start || before.is_empty() || before.ends_with('\n');
        let (list, _) =
            said[index + word.len()..].trim_start().strip_prefix('[')?.split_once(']')?;
        let names = list.split([',', ' ']).filter(|name| !name.is_empty());
        names.map(|name| name.parse().ok()).collect::<Option<_>>().filter(|_| is_placed)
    };
    let mut lists = Lists::from_iter(said.match_indices(word).filter_map(list));
    lists.sort();
    lists
}

fn quoted(said: &str) -> String {
    let lines =
        Vec::from_iter(said.trim().lines().take(30).map(|line| format!("\n    {line:.200}")));
    format!(
        "The program said{}",
        if lines.is_empty() { " nothing.".into() } else { format!(":{}", lines.concat()) }
    )
}
