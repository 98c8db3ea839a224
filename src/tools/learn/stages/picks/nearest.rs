//! Whether a click picks its nearest record, and if not, by which rule it chooses.

use super::pair::{Picks, Reply};
use super::said;
use crate::tools::inspector::report::{Answer, Record, Selection};
use crate::tools::learn::stages::fault::{Check, fault};

const MOST_RECORDS_LISTED: usize = 4;

/// A wrong way to choose among the records.
struct Rule {
    cause: &'static str,
    choose: fn(&[Record]) -> Option<&Record>,
}

const RULES: [Rule; 7] = [
    Rule { cause: "it takes the first record.", choose: |records| records.first() },
    Rule { cause: "it takes the last record.", choose: |records| records.last() },
    Rule {
        cause: "it takes the furthest record.",
        choose: |records| records.iter().max_by_key(|record| record.min_depth),
    },
    Rule {
        cause: "it compares the maximum depths, which are each record's third word.",
        choose: |records| records.iter().min_by_key(|record| record.max_depth),
    },
    Rule {
        cause: "it compares depths as signed numbers, so those from 2³¹ on come out negative.",
        choose: |records| records.iter().min_by_key(|record| record.min_depth.cast_signed()),
    },
    Rule {
        cause: "it compares one record's maximum depth with another's minimum.",
        choose: |records| {
            let better = |best, new: _| if is_wholly_before(new, best) { new } else { best };
            records.iter().reduce(better)
        },
    },
    Rule {
        cause: "it compares one record's minimum depth with another's maximum.",
        choose: |records| {
            let better = |best, new: _| if is_wholly_before(best, new) { best } else { new };
            records.iter().reduce(better)
        },
    },
];

fn is_wholly_before(near: &Record, far: &Record) -> bool {
    near.max_depth < far.min_depth
}

fn names_of(record: Option<&Record>) -> Vec<u32> {
    record.map(|record| record.names.clone()).unwrap_or_default()
}

pub fn check(picks: &Picks, buffer: &Selection) -> Check {
    let text = picks.own.said;
    let nearest = buffer.records.iter().min_by_key(|record| record.min_depth);
    let own = said::lists(text, "picked:");
    // Two records may be equally near.
    let is_as_near =
        |record: &&Record| nearest.is_some_and(|best| best.min_depth == record.min_depth);
    let mut choices = buffer.records.iter().filter(is_as_near);
    if own == [names_of(nearest)] || choices.any(|record| own == [record.names.clone()]) {
        return Ok(());
    }
    let mut failure = fault(
        format!("{} {}", depths(&buffer.records), said::lead(text)),
        format!("It should say {}.", said::as_lines("picked:", &[names_of(nearest)])),
    );
    failure = failure.quoting(said::quotation(text));
    if own.len() != 1 || nearest.is_none() {
        return failure.advise(
            "Say `picked:` exactly once for each click, with the names as {:?} prints them. With \
             no record, say `picked: []`.",
        );
    }
    if own[0].is_empty() {
        return failure.because("Your program chose no record, though there was one.").advise(
            "If you keep the least depth so far, start it at u32::MAX, and not at 0. Then take each \
             record whose second word is less.",
        );
    }
    // Many rules may fit one click, so a rule must fit all of the stage's.
    let fits = |rule: &&Rule| picks.clicks.iter().all(|click| follows(click, rule));
    if let Some(rule) = RULES.iter().find(fits) {
        failure =
            failure.because(format!("Your program chooses as if by this rule: {}", rule.cause));
    }
    failure.advise(
        "Choose the record whose second word, its minimum depth, is the least. Compare the words \
         as u32, and begin afresh at each click.",
    )
}

fn follows(click: &Reply, rule: &Rule) -> bool {
    match click.report.pick.as_ref().map(|pick| &pick.answer) {
        Some(Answer::Records(buffer)) if !buffer.records.is_empty() => {
            said::lists(click.said, "picked:") == [names_of((rule.choose)(&buffer.records))]
        }
        _ => true,
    }
}

fn depths(records: &[Record]) -> String {
    let describe = |record: &Record| {
        format!("{:?} from {} to {}", record.names, record.min_depth, record.max_depth)
    };
    let all = Vec::from_iter(records.iter().take(MOST_RECORDS_LISTED).map(describe));
    match all.len() {
        0 => "GL made no record.".into(),
        _ => format!("The records and their depths are {}.", all.join(", ")),
    }
}
