//! What each stage's check clicks and looks at.
//!
//! A program that is further on must pass too. So the first frames come before any click, and the
//! clicks of stages 5 to 8 hit the same things whether or not earlier clicks have acted.

use super::scene::{self, EYES, FAR_EDGE, GROUND, HILLSIDE, OBJECTS, VIEWERS, pillar};
use super::script::Script;

/// At these heights the ground's far edge lies a quarter of a pixel above and below a boundary
/// between rows, so that half a pixel's error either way changes a pick.
const WIDE: [i32; 2] = [320, 174];
const NARROW: [i32; 2] = [260, 200];

/// Adds one stage's steps to a script.
type Part = fn(&mut Script);

/// The runs that check the stages from 1 to `last`, in order. They are played side by side.
pub fn scripts(last: usize) -> Vec<Script> {
    let mut looking = Script::new("looking", &[], WIDE);
    first_frames(&mut looking, last);
    looking.resize(NARROW);
    first_frames(&mut looking, last);
    let acting = Script::new("acting", &[], NARROW);
    let poor_screen = Script::new("poor-screen", &["--bits", "5,6,5", "--samples", "4"], WIDE);

    let runs: [(Script, usize, &[Part]); 3] = [
        (looking, 3, &[viewers, fog, select_mode, pick_matrix, names, nearest]),
        (acting, 9, &[actions, drags, color_ids]),
        (poor_screen, 12, &[any_screen]),
    ];
    let mut scripts = Vec::new();
    for (mut script, first, parts) in runs {
        for (stage, part) in (first..=last).zip(parts) {
            script.stage = stage;
            part(&mut script);
        }
        scripts.push(script);
    }
    scripts.retain(|script| !script.steps.is_empty());
    scripts
}

fn first_frames(script: &mut Script, last: usize) {
    for stage in 1..=last.min(3) {
        script.stage = stage;
        script.frame();
    }
}

fn viewers(script: &mut Script) {
    for key in ['1', '2'] {
        script.key(key);
        script.frame();
    }
    script.key('0');
}

fn fog(script: &mut Script) {
    for _ in 0..2 {
        script.key('F');
        script.frame();
    }
}

fn select_mode(script: &mut Script) {
    click_pillar(script, 3);
}

fn pick_matrix(script: &mut Script) {
    click_sky(script);
    click_ground(script);
    for (size, index) in [(WIDE, 1), (NARROW, 5)] {
        script.resize(size);
        click_pillar(script, index);
        let [x, y] = script.state.pixel(FAR_EDGE);
        script.click([x, y - 1], "one row above the ground's far edge", &[&[GROUND]]);
        script.click([x, y - 2], "two rows above the ground's far edge", &[]);
    }
}

fn names(script: &mut Script) {
    click_pillar(script, 2);
    click_viewer_2(script);
    script.key('0');
    script.resize(WIDE);
    click_hill(script);
    click_viewer_1(script);
    script.key('0');
}

fn nearest(script: &mut Script) {
    click_sky(script);
    click_hill(script);
    click_viewer_1(script);
    script.key('0');
    let before_hill = script.state.pixel(pillar(0, 2.5));
    script.click(
        before_hill,
        "on pillar 0, before the hill",
        &[&[OBJECTS, 0], &[OBJECTS], &[GROUND]],
    );
    script.resize(NARROW);
    let back_of_foot = script.state.pixel([0.0, 0.0, -0.7]);
    let place = "on the foot of pillar 3, whose back is further than the ground under it";
    script.click(back_of_foot, place, &[&[OBJECTS, 3], &[GROUND]]);
    script.key('2');
    let place = "on pillar 2, so near that its depth is below 2³¹ and the ground's above";
    script.click(script.state.pixel(pillar(2, 1.0)), place, &[&[OBJECTS, 2], &[GROUND]]);
    script.key('0');
}

fn actions(script: &mut Script) {
    click_pillar(script, 3);
    let place = "high on pillar 6, whose kind is the last";
    script.click(script.state.pixel(pillar(6, 3.8)), place, &[&[OBJECTS, 6]]);
    script.frame();
    click_sky(script);
    script.frame();
    click_hill(script);
    script.frame();
    script.resize(WIDE);
    for _ in 0..4 {
        click_ground(script);
        script.frame();
    }
    click_viewer_2(script);
    script.frame();
    script.key('0');
}

fn drags(script: &mut Script) {
    drag_over_two_pillars(script);
    script.frame();
    drag_over_sky(script);
    drag_out_of_frame(script);

    let [left, right] = [4, 5].map(|index| script.state.pixel(pillar(index, 2.2)));
    let hits: &[&[u32]] = &[&[OBJECTS, 4], &[OBJECTS, 5], &[GROUND]];
    script.drag(left, right, "along one row", hits);
    let [x, y] = script.state.pixel(FAR_EDGE);
    let place = "down one column, to the row that holds the ground's far edge";
    script.drag([x, y - 20], [x, y], place, &[&[GROUND]]);

    script.resize(NARROW);
    let pillars = [0, 1, 2, 3, 4, 5, 6].map(|index| [OBJECTS, index]);
    let mut all: Vec<&[u32]> = vec![&[VIEWERS, 1], &[VIEWERS, 2], &[GROUND], &[OBJECTS]];
    all.extend(pillars.iter().map(|names| &names[..]));
    script.drag([1, 1], NARROW.map(|side| side - 1), "over the whole frame", &all);
    script.key('0');
    clear_fog(script);
    script.frame();
}

fn color_ids(script: &mut Script) {
    script.key('M');
    clear_fog(script);
    // A pass that does not clear finds this frame's colours and depths.
    script.frame();
    click_pillar(script, 6);
    click_sky(script);
    click_viewer_2(script);
    script.key('0');
    click_hill(script);
    script.frame();
    for size in [NARROW, WIDE] {
        script.resize(size);
        let [x, y] = script.state.project(FAR_EDGE).map(|position| position.round() as i32);
        script.click([x, y], "on the ground's last row of pixels", &[&[GROUND]]);
        script.click([x, y - 1], "on the row of sky just above the ground", &[]);
    }
    drag_over_two_pillars(script);
    drag_out_of_frame(script);
    let [x, y] = script.state.pixel(FAR_EDGE);
    script.drag([x, y - 20], [x + 2, y + 20], "over sky and ground", &[&[GROUND]]);
    let [from, to] = [1.0, 2.5].map(|height| script.state.pixel(pillar(3, height)));
    script.drag(from, to, "inside pillar 3, which hides the ground", &[&[OBJECTS, 3]]);
    script.key('M');
    click_pillar(script, 2);
}

fn any_screen(script: &mut Script) {
    script.key('M');
    click_pillar(script, 2);
    click_ground(script);
    script.key('P');
    let in_front = script.state.pixel([1.0, 1.2, 0.0]);
    script.click(in_front, "on pillar 290 of the forest that P plants", &[&[OBJECTS, 290]]);
    script.key('M');
    script.drag_over_all("over the whole forest", &[&[OBJECTS, 10], &[OBJECTS, 290]]);
}

fn clear_fog(script: &mut Script) {
    if script.state.fog {
        script.key('F');
    }
}

fn click_sky(script: &mut Script) {
    script.click(script.state.sky(), "on the sky", &[]);
}

fn click_hill(script: &mut Script) {
    script.click(script.state.pixel(HILLSIDE), "on the hill", &[&[OBJECTS]]);
}

fn click_ground(script: &mut Script) {
    script.click(script.state.pixel([-1.0, 0.0, 6.0]), "on the ground", &[&[GROUND]]);
}

/// Low enough for the ground to be behind it, and too high for a viewer to be in front.
fn click_pillar(script: &mut Script, index: usize) {
    let hits: &[&[u32]] = &[&[OBJECTS, index as u32], &[GROUND]];
    script.click(script.state.pixel(pillar(index, 1.9)), &format!("on pillar {index}"), hits);
}

fn click_viewer_1(script: &mut Script) {
    let hits: &[&[u32]] = &[&[VIEWERS, 1], &[OBJECTS, 6], &[GROUND]];
    script.click(script.state.pixel(EYES[1]), "on viewer 1's head, before pillar 6", hits);
}

fn click_viewer_2(script: &mut Script) {
    script.click(script.state.pixel(scene::body(2)), "on viewer 2", &[&[VIEWERS, 2], &[GROUND]]);
}

fn drag_over_two_pillars(script: &mut Script) {
    let [from, to] = [pillar(4, 1.0), pillar(3, 2.5)].map(|point| script.state.pixel(point));
    let hits: &[&[u32]] = &[&[OBJECTS, 3], &[OBJECTS, 4], &[GROUND]];
    script.drag(from, to, "from pillar 4 up to pillar 3", hits);
}

fn drag_over_sky(script: &mut Script) {
    let [x, y] = script.state.sky();
    script.drag([x, y], [x + 20, y + 10], "over the sky", &[]);
}

fn drag_out_of_frame(script: &mut Script) {
    let from = script.state.pixel([-1.0, 0.0, 6.0]);
    let to = [-30, script.state.size[1] + 30];
    script.drag(from, to, "from the ground out of the frame", &[&[GROUND]]);
}
