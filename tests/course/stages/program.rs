//! Builds all the variants as one program. Each change becomes an `if` on the variant's number,
//! so that `student.rs` is compiled only once.

use super::variant::Variant;
use crate::modules::Programs;
use std::cmp::Reverse;
use std::collections::BTreeMap;

const STUDENT: &str = include_str!("student.rs");

const CHOICES: &str = "
    fn number(name: &str) -> usize { std::env::var(name).unwrap().parse().unwrap() }
    static STAGE: std::sync::LazyLock<usize> = std::sync::LazyLock::new(|| number(\"COME_TO\"));
    static VARIANT: std::sync::LazyLock<usize> = std::sync::LazyLock::new(|| number(\"VARIANT\"));
    thread_local!(static LOCAL: std::cell::RefCell<Vec<u32>> = Default::default());
    fn stage() -> usize { *STAGE }";

/// The program reads the variant's index from `VARIANT`, and its stage from `COME_TO`.
pub fn build(variants: &[&Variant]) -> Programs {
    let student = STUDENT.replace('\r', "");
    // The longest expressions are replaced first, since shorter ones may stand inside them.
    let mut arms: BTreeMap<_, String> = BTreeMap::new();
    for (index, variant) in variants.iter().enumerate() {
        for (old, new) in variant.changes {
            assert!(student.contains(old), "{} has no `{old}` to change", variant.name);
            *arms.entry((Reverse(old.len()), old)).or_default() +=
                &format!("{index} => {{ {new} }}");
        }
    }
    let mut source = student;
    for ((_, old), arms) in arms {
        source = source.replace(old, &format!("(match *VARIANT {{ {arms} _ => {{ {old} }} }})"));
    }
    Programs::of_sources([("student".to_string(), source + CHOICES)].into_iter())
}
