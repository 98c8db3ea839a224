//! Chapter 17's step, and the same keys in the editor.

use super::{assert_near, step};

/// The pixel that shows a point, from the step's camera: 13 away, and 25 degrees up.
fn pixel([x, y, z]: [f64; 3]) -> String {
    let (sin, cos) = 25f64.to_radians().sin_cos();
    let scale = 750.0 / (13.0 - y * sin - z * cos);
    format!("{} {}", 480.0 + x * scale, 270.0 - (y * cos - z * sin) * scale)
}

#[test]
fn a_piece_slides_with_the_point_that_is_held() {
    let [from, to] = [[3.0, 1.6, -1.0], [4.5, 1.6, 2.0]].map(pixel);
    for method in ["", "key M\n"] {
        let shown = step("17_reach", &format!("{method}drag {from} {to}"));
        assert_near(&shown.numbers(0), &[4.7, 2.0], 0.08);
    }
}

#[test]
fn a_hidden_corner_is_closest_only_when_the_reach_is_all() {
    let [shown, hidden] = [[4.0, 1.6, -0.2], [4.0, 0.0, -1.8]].map(pixel);
    for method in ["", "key M\n"] {
        let clicks = format!("key V\nclick {shown}\nclick {hidden}\n");
        let lines = step("17_reach", &format!("{method}{clicks}{clicks}")).lines;
        let corners = lines.iter().filter_map(|line| line.strip_prefix("closest: corner "));
        assert_eq!(Vec::from_iter(corners), ["7 of violet", "7 of violet", "1 of violet"]);
    }
}

#[test]
fn a_click_on_the_blue_piece_gives_no_corner_of_the_white_one_behind_it() {
    let corners = [-0.4, 0.4].map(|x| [0.0, 0.8].map(|y| [-1.2, -0.4].map(|z| pixel([x, y, z]))));
    let clicks = corners.as_flattened().as_flattened().join("\nclick ");
    for method in ["", "key M\n"] {
        let lines = step("17_reach", &format!("{method}click 463 203\nclick {clicks}")).lines;
        assert_eq!(lines.len(), 9, "{lines:?}");
        assert!(lines.iter().all(|line| line.contains("native: [blue")), "{lines:?}");
    }
}

#[test]
fn a_piece_is_taken_through_a_gap_in_the_fence() {
    for method in ["", "key M\n"] {
        let lines = step("17_reach", &format!("{method}drag 290 246 250 246")).lines;
        assert!(lines[0].starts_with("red stands at"), "{lines:?}");
    }
}

#[test]
fn the_editors_lasso_takes_the_pearl_in_the_crate_only_when_the_reach_is_all() {
    let by_line = "lasso 460 250 500 250 480 290\nclick 5 5";
    let by_hand = "key O\npress 460 250\nmove 500 250\nrelease 480 290\nkey O\nclick 5 5";
    for method in ["", "key M\n"] {
        let script = format!("{method}key V\n{by_line}\nkey V\n{by_hand}");
        let lines = step("15_editor", &script).lines;
        let selected =
            Vec::from_iter(lines.iter().filter_map(|line| line.strip_prefix("selected ")));
        assert_eq!(selected, ["crate", "nothing", "crate, pearl", "nothing"], "{method}");
    }
}
