//! What each stage's check does. A new stage needs a function here, and a place in `RUNS`.
//!
//! A program that is further on must pass too. So the scene's frames come before any click, and
//! the clicks of stages 5 to 8 hit the same things whether or not earlier clicks have acted.

use super::frames;
use super::script::{Script, WIDE};
use super::world::Layout;
use crate::picking::Pixel;

/// The stages that are checked in one run of the program.
struct Run {
    flags: &'static [&'static str],
    /// Each adds one stage's steps.
    stages: &'static [fn(&mut Script)],
}

/// Each run takes time to start, so there are few. Stage 9 needs a new one, since the clicks before
/// it change the scene in some programs and not in others.
const RUNS: [Run; 3] = [
    Run {
        flags: &[],
        stages: &[ground, pillars, viewers, fog, select_mode, pick_matrix, names, nearest],
    },
    Run { flags: &[], stages: &[actions, drags, color_ids] },
    Run { flags: &["--bits", "5,6,5", "--samples", "4"], stages: &[any_screen] },
];

/// The scripts that check the stages from 1 to `last`, in order.
pub fn scripts(last: usize) -> Vec<Script> {
    let mut scripts = Vec::new();
    let mut stages = 1..=last;
    for run in RUNS {
        let mut script = Script::new(run.flags);
        for (add_steps, stage) in run.stages.iter().zip(&mut stages) {
            script.begin_stage(stage);
            add_steps(&mut script);
        }
        if !script.steps.is_empty() {
            scripts.push(script);
        }
    }
    scripts
}

/// Another shape and another height than `WIDE`. The outer pillars are out of view in it.
const NARROW: [u32; 2] = [130, 150];

const SKY: [f32; 3] = [4.0, 8.0, 16.0];
const GROUND: [f32; 3] = [11.0, 0.0, 6.0];
const VIEWER_1: [f32; 3] = [15.0, 0.4, 7.7];
const VIEWER_2: [f32; 3] = [5.0, 0.5, 7.7];
const HEAD_OF_VIEWER_1: [f32; 3] = [15.0, 1.97, 7.7];
/// From viewer 0, there is ground behind a pillar at this height.
const FOOT: f32 = 0.17;
const MIDDLE: f32 = 2.0;

fn pillar(index: u32, height: f32) -> [f32; 3] {
    Layout::Row.place_of(index).at_height(height)
}

fn ground(script: &mut Script) {
    let advice = "Begin with the camera at viewer 0, and with 1-sandstone.png. Bind its \
        texture before the ground in each frame, or the last one that you loaded stays bound.";
    script.look(frames::with_ground).advise(advice);
    script.resize(NARROW);
    script.look(frames::with_ground);
    script.resize(WIDE);
}

fn pillars(script: &mut Script) {
    script.look(frames::with_pillars);
}

fn viewers(script: &mut Script) {
    let advice = "In `handle`, let Key::Char('1'), '2' and '3' set the index to 0, 1 and 2, and \
        ignore other keys. In `camera`, take the eye and the yaw by that index.";
    script.look(frames::with_viewers).advise(advice);
    for key in ['2', '3'] {
        script.key(key);
        script.look(frames::with_viewers).advise(advice);
    }
    script.key('1');
    script.key('4');
    script.look(frames::same_camera).advise(advice);
}

fn fog(script: &mut Script) {
    script.look(frames::with_fog).advise(
        "Keep a bool that begins as true. At the start of `draw`, enable gl::FOG if it is true, \
         and disable it if not.",
    );
    for _ in 0..2 {
        script.key('F');
        script.look(frames::with_fog).advise(
            "Flip the bool at Event::Key(Key::Char('F')), with a capital F. In `draw`, call \
             gl.Enable(gl::FOG) if it is true, and gl.Disable(gl::FOG) if not.",
        );
    }
}

fn select_mode(script: &mut Script) {
    let advice = "Have lighting and fog as they were before the pick, whether on or off.";
    for _ in 0..2 {
        script.click(pillar(3, FOOT), "on the foot of pillar 3");
        script.look(frames::state_is_restored).advise(advice);
        script.key('F');
    }
}

fn pick_matrix(script: &mut Script) {
    script.click(SKY, "on the sky").advise("A click on the sky makes no record. Allow for that.");
    script.click(GROUND, "on the ground").advise("The ground has only one name. Allow for that.");
    script.resize(NARROW);
    script.click(pillar(4, MIDDLE), "on pillar 4, in a frame of another size");
    script.resize(WIDE);
}

fn names(script: &mut Script) {
    let advice = "Records differ in length. The next one begins 3 + n words on, where n is this \
        one's first word. Read only as many as gl.RenderMode counted.";
    script.click(pillar(5, FOOT), "on the foot of pillar 5").advise(advice);
    script.click(SKY, "on the sky").advise(advice);
    click_three_things(script, advice);
    for (point, place) in [(VIEWER_1, "on viewer 1"), (VIEWER_2, "on viewer 2")] {
        script.click(point, place).advise(advice);
        script.key('1');
    }
    // From here, viewer 0 is drawn and viewer 1 is left out.
    script.key('2');
    script.click_pixel(Pixel { x: 150, y: 20 }, "on the sky").advise(advice);
    script.key('1');
}

/// Makes records of 4, 5 and 5 words in one buffer, which no pixel of a larger frame does.
fn click_three_things(script: &mut Script, advice: &'static str) {
    script.resize([8, 4]);
    let place = "on a pixel so large that it holds two pillars and the ground";
    script.click_pixel(Pixel { x: 3, y: 2 }, place).uncertain().advise(advice);
    script.resize(WIDE);
}

fn nearest(script: &mut Script) {
    let advice = "With no record, say `picked: []`. Keep the depths as u32.";
    script.click(pillar(1, FOOT), "on the foot of pillar 1").advise(advice);
    script.click(SKY, "on the sky").advise(advice);
    // Here a pixel is so large that the ground's depths and the pillar's overlap.
    for (height, y) in [(18, 9), (18, 10), (18, 11), (20, 10), (20, 11)] {
        script.resize([33, height]);
        script.click_pixel(Pixel { x: 16, y }, "at the foot of pillar 3").uncertain();
    }
    click_three_things(script, advice);
    // This puts the depths of pillar 2 below 2³¹, and those of the ground behind it above.
    script.depth_range(0.50261);
    let place = "on pillar 2, with its depths squeezed to lie just below 2³¹";
    script.click(pillar(2, 0.25), place).uncertain().advise(advice);
}

const PILLAR_ACTION: &str = "At [2, i], pillar i takes the kind after the one that it has now: \
    (kind + 1) % 7. Nothing else changes. Draw its size and its colour by its kind.";
const SKY_ACTION: &str = "At [], flip the same bool as F does, and change nothing else. Match the \
    whole slice of names, since the sky has none.";
const VIEWER_ACTION: &str =
    "At [3, i], set the camera's index to i, as the keys do. Nothing else changes.";
const GROUND_ACTION: &str = "At [1], step the index of the texture with + 1 and %, and change \
    nothing else. Bind that texture before the ground in each frame.";

/// Clicks, and compares the frame that follows.
fn click_and_look(script: &mut Script, point: [f32; 3], place: &str, advice: &'static str) {
    script.click(point, place).advise(advice);
    script.look(frames::actions).advise(advice);
}

fn actions(script: &mut Script) {
    click_and_look(script, pillar(3, FOOT), "on the foot of pillar 3", PILLAR_ACTION);
    click_and_look(script, pillar(3, MIDDLE), "on pillar 3 a second time", PILLAR_ACTION);
    click_and_look(script, pillar(6, MIDDLE), "on pillar 6, of the last kind", PILLAR_ACTION);
    click_and_look(script, SKY, "on the sky", SKY_ACTION);
    click_and_look(script, SKY, "on the sky a second time", SKY_ACTION);
    for (point, place) in [(VIEWER_1, "on viewer 1"), (VIEWER_2, "on viewer 2")] {
        click_and_look(script, point, place, VIEWER_ACTION);
        script.key('1');
    }
    for place in ["on the ground", "on the ground a second time", "on the ground a third time"] {
        click_and_look(script, GROUND, place, GROUND_ACTION);
    }
    script.click(GROUND, "on the ground a fourth time").advise(GROUND_ACTION);
    script.look(frames::texture_wraps).advise(GROUND_ACTION);
}

const DRAG: &str = "Either corner may be the left or the upper one, and may lie outside the frame. \
    Keep them as i32 until they are sorted and moved inside. Both count, so a drag along one row \
    is 1 pixel high.";
const DRAG_ACTION: &str = "After a drag, act once on each thing that it picked, as a click does. \
    Toggle the fog only if it picked nothing.";

/// The four corners of a box over pillars 3 and 4, and over the ground in front of them.
struct Corners {
    top_left: Pixel,
    top_right: Pixel,
    bottom_left: Pixel,
    bottom_right: Pixel,
}

fn box_over_two_pillars(script: &Script) -> Corners {
    let top_left = script.pixel(pillar(4, MIDDLE));
    let bottom_right = script.pixel(pillar(3, -0.6));
    Corners {
        top_left,
        top_right: Pixel { x: bottom_right.x, y: top_left.y },
        bottom_left: Pixel { x: top_left.x, y: bottom_right.y },
        bottom_right,
    }
}

fn drag_over_sky(script: &mut Script) {
    let from = script.pixel(SKY);
    script.drag(from, Pixel { x: from.x + 21, y: from.y + 4 }, "over the sky").advise(DRAG);
    script.look(frames::later_actions).advise(DRAG_ACTION);
}

/// Two drags that end outside the frame, beyond each of its four edges.
fn drag_out_of_frame(script: &mut Script) {
    script.resize(NARROW);
    let from = script.pixel(pillar(4, MIDDLE));
    script.drag(from, Pixel { x: -70, y: -9 }, "out of the frame's top left").advise(DRAG);
    let from = script.pixel(GROUND);
    script.drag(from, Pixel { x: 190, y: 170 }, "out of the frame's bottom right").advise(DRAG);
    script.resize(WIDE);
}

fn drags(script: &mut Script) {
    let Corners { top_left, top_right, bottom_left, bottom_right } = box_over_two_pillars(script);
    script.drag(top_left, bottom_right, "over two pillars and the ground").advise(DRAG);
    script.look(frames::later_actions).advise(DRAG_ACTION);
    drag_over_sky(script);
    script.drag(top_right, bottom_left, "from right to left over two pillars").advise(DRAG);
    script.drag(bottom_left, top_right, "upward over two pillars").advise(DRAG);
    script.drag(bottom_right, top_left, "upward and to the left over two pillars").advise(DRAG);
    script.drag(top_left, top_right, "along one row").advise(DRAG);
    script.drag(top_right, bottom_right, "down one column").advise(DRAG);
    drag_out_of_frame(script);
    script.click(pillar(3, FOOT), "on the foot of pillar 3");
    script.drag(Pixel { x: 1, y: 1 }, Pixel { x: 318, y: 178 }, "over the whole frame");
}

fn color_ids(script: &mut Script) {
    let advice = "Act on a pick by colour as on one by selection, and end the pass with \
        gl.PopAttrib().";
    script.key('1');
    script.key('M');
    for (point, place) in [
        (pillar(6, MIDDLE), "on pillar 6, by colour"),
        (SKY, "on the sky, by colour"),
        (GROUND, "on the ground, by colour"),
        (VIEWER_2, "on viewer 2, by colour"),
    ] {
        script.click(point, place);
        script.look(frames::later_actions).advise(advice);
    }
    script.key('1');
    script.click(HEAD_OF_VIEWER_1, "on the head of viewer 1, by colour");
    script.key('1');

    let Corners { top_left, top_right, bottom_left, bottom_right } = box_over_two_pillars(script);
    script.drag(top_left, bottom_right, "over two pillars, the ground and the sky, by colour");
    script.look(frames::later_actions).advise(DRAG_ACTION);
    drag_over_sky(script);
    script.drag(top_right, bottom_left, "from right to left, by colour").advise(DRAG);
    script.drag(bottom_left, top_right, "upward, by colour").advise(DRAG);
    let (from, to) = (script.pixel(pillar(3, MIDDLE)), script.pixel(pillar(3, FOOT)));
    script.drag(from, to, "inside pillar 3, which hides the ground").advise(DRAG);
    drag_out_of_frame(script);
    // Here an object has only a pixel or two, so a program that skips some pixels loses it.
    script.resize([15, 9]);
    let (from, to) = (Pixel { x: 0, y: 0 }, Pixel { x: 14, y: 8 });
    script.drag(from, to, "over all of a tiny frame, by colour").uncertain();
    script.resize(WIDE);
    script.key('1');
    script.key('M');
    script.click(pillar(2, MIDDLE), "on pillar 2, after a second M");
}

fn any_screen(script: &mut Script) {
    let ids = "An ID in the forest is more than a byte holds. Work with it as a u32 or a usize.";
    script.key('M');
    script.click(GROUND, "on the ground, by colour, with --bits 5,6,5 --samples 4").advise(ids);
    script.plant_forest();
    script.look(frames::forest).advise(
        "At Key::Char('P'), replace the row with 300 pillars. Pillar i has x = 0.5 + i % 20, \
         z = 19.5 - i / 20 and the kind i % 7, with i / 20 in whole numbers. Each has 0.3 of its \
         kind's radius and height.",
    );
    let place = "over the middle of the forest, by colour, with --bits 5,6,5 --samples 4";
    script.drag(Pixel { x: 110, y: 90 }, Pixel { x: 210, y: 150 }, place).uncertain().advise(ids);
    script.key('M');
    let (from, to) = (Pixel { x: 1, y: 1 }, Pixel { x: 318, y: 178 });
    script.drag(from, to, "over the whole forest, by selection").uncertain();
}
