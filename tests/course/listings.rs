//! `<!-- listing: FILE | FIRST | LAST -->`: source from the line that holds FIRST to the next that
//! holds LAST. With no LAST it runs to the end of the block that FIRST opens.

use crate::pages;

#[test]
fn listings_quote_their_source() {
    crate::common::steps::require_unedited();
    pages::check("listing", |marker| {
        let parts: Vec<&str> = marker.head.split(" | ").collect();
        let first = parts.get(1).ok_or("write `FILE | FIRST` or `FILE | FIRST | LAST`")?;
        let source = pages::read(&pages::root().join(parts[0]))?;
        let listing = format!("// {}\n{}", parts[0], quote(&source, first, parts.get(2).copied())?);
        Ok((listing != marker.shown).then_some(listing))
    });
}

fn quote(source: &str, first: &str, last: Option<&str>) -> Result<String, String> {
    let holders = source.lines().filter(|line| line.contains(first)).count();
    if holders != 1 {
        return Err(format!("{holders} lines hold {first:?}, and exactly one should"));
    }
    let lines: Vec<&str> = source.lines().skip_while(|line| !line.contains(first)).collect();
    let indent = |line: &str| line.len() - line.trim_start().len();
    let end = lines.iter().position(|line| match last {
        Some(last) => line.contains(last),
        None => {
            indent(line) == indent(lines[0]) && line.trim_end_matches(';').ends_with(['}', ']'])
        }
    });
    let lines = &lines[..=end.ok_or(format!("the listing from {first:?} has no last line"))?];
    let margin = lines.iter().filter(|line| !line.is_empty()).map(|line| indent(line)).min();
    Ok(lines
        .iter()
        .flat_map(|line| [line.get(margin.unwrap_or(0)..).unwrap_or(""), "\n"])
        .collect())
}

#[test]
fn a_listing_ends_with_its_block_or_at_its_last_line() {
    let source =
        "impl A {\n    fn a() {\n        if x {}\n\n        y();\n    }\n    fn b() {}\n}\n";
    assert_eq!(quote(source, "fn a", None).unwrap(), "fn a() {\n    if x {}\n\n    y();\n}\n");
    assert_eq!(quote(source, "if x", Some("y(")).unwrap(), "if x {}\n\ny();\n");
    assert!(quote(source, "fn", None).is_err() && quote(source, "fn a", Some("z")).is_err());
}

#[test]
fn no_rust_block_is_without_a_source() {
    for page in pages::all() {
        let text = pages::read(&page).unwrap();
        for (number, (before, line)) in (2..).zip(text.lines().zip(text.lines().skip(1))) {
            let quoted = !line.starts_with("```rust") || before.starts_with("<!-- listing: ");
            assert!(quoted, "{}:{number} has no listing marker", pages::name(&page));
        }
    }
}
