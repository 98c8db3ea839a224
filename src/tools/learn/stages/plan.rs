//! What each stage's check does, and where it clicks.
//!
//! A program that is further on must pass too. So the first frames come before any click, and the
//! clicks of stages 5 to 8 hit the same things whether or not earlier clicks have acted.

use crate::scene::{self, Scene};
use cgmath::{Point3, Transform};

const WIDE: [u32; 2] = [320, 180];
/// The outer pillars are out of view in this.
const NARROW: [u32; 2] = [170, 180];

/// One run of a program.
pub struct Script {
    pub name: &'static str,
    pub flags: &'static [&'static str],
    pub text: String,
    pub steps: Vec<Checkpoint>,
    /// The stage that the next steps test.
    stage: usize,
    last_stage: usize,
    size: [u32; 2],
    /// The last thing done, as in "the key F".
    last: String,
}

/// Each ends in a report, and has a screenshot of the frame as it began.
pub struct Checkpoint {
    pub stage: usize,
    /// What was done, as a message begins.
    pub story: String,
    pub kind: Judged,
    /// The pixel of a click twice, or the corners of a drag.
    pub aim: Option<[[i32; 2]; 2]>,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Judged {
    Frame,
    /// A student may have more textures, so after a pick of the ground its colour does not count.
    FrameButGround,
    /// The ground must look as it has not looked before.
    NewGround,
    Click,
    /// Here a wider region hits other things, so only the choice among the records counts.
    Choice,
    Drag,
}

/// Adds one stage's steps to a script.
type Part = fn(&mut Script);

/// The runs that check the stages from 1 to `last`, in order.
pub fn scripts(last: usize) -> Vec<Script> {
    let poor_screen = &["--bits", "5,6,5", "--samples", "4"];
    let runs: [(_, &[_], _, &[Part]); 4] = [
        ("scene", &[], 1, &[ground, |_| {}, viewers, fog]),
        ("selecting", &[], 5, &[select_mode, pick_matrix, names, nearest]),
        ("acting", &[], 9, &[actions, drags, color_ids]),
        ("poor-screen", poor_screen, 12, &[any_screen]),
    ];
    let script = |(name, flags, first, parts): (_, _, usize, &[Part])| {
        let (text, steps, last_done) = (String::new(), Vec::new(), "start-up".into());
        let mut script = Script {
            name,
            flags,
            text,
            steps,
            stage: first,
            last_stage: last,
            size: WIDE,
            last: last_done,
        };
        script.resize(WIDE);
        for (stage, part) in (first..=last).zip(parts) {
            script.stage = stage;
            part(&mut script);
        }
        script
    };
    runs.into_iter().filter(|run| run.2 <= last).map(script).collect()
}

const SKY: [f32; 3] = [8.0, 7.0, 16.0];
const GROUND: [f32; 3] = [11.0, 0.0, 6.0];
const VIEWER_1: [f32; 3] = [15.0, 0.4, 7.7];
const VIEWER_2: [f32; 3] = [5.0, 0.5, 7.7];

/// From the first viewer the ground is behind a pillar up to a height of 0.3.
fn pillar(index: u8, height: f32) -> [f32; 3] {
    [1.0 + 3.0 * f32::from(index), height, 16.0]
}

fn ground(script: &mut Script) {
    // From stage 3 on, the second viewer's frame has the first one's figure too.
    script.look(Judged::Frame, if script.last_stage < 3 { "above" } else { "frame" });
    script.resize(NARROW);
    script.last = "a resize".into();
    script.look(Judged::Frame, "frame");
    script.resize(WIDE);
}

fn viewers(script: &mut Script) {
    for (key, report) in [('2', "above"), ('3', "frame")] {
        script.key(key);
        script.look(Judged::Frame, report);
    }
    script.key('1');
}

fn fog(script: &mut Script) {
    for _ in 0..2 {
        script.key('F');
        script.look(Judged::Frame, "frame");
    }
}

fn select_mode(script: &mut Script) {
    script.click(pillar(3, 0.17), "low on pillar 3");
}

fn pick_matrix(script: &mut Script) {
    script.click(SKY, "on the sky");
    script.click(GROUND, "on the ground");
    script.resize(NARROW);
    script.click(pillar(4, 2.0), "on pillar 4, in a frame of another size");
    script.resize(WIDE);
}

fn names(script: &mut Script) {
    script.click(pillar(5, 0.17), "low on pillar 5");
    for (point, place) in [(VIEWER_1, "on viewer 1"), (VIEWER_2, "on viewer 2")] {
        script.click(point, place);
        script.key('1');
    }
}

fn nearest(script: &mut Script) {
    // Here a pixel is so large that the ground's depths and the pillar's overlap.
    for (height, y) in [(18, 9), (18, 10), (18, 11), (20, 10), (20, 11)] {
        script.resize([33, height]);
        let place = format!("at the foot of pillar 3, in a frame of 33×{height}");
        script.act(Judged::Choice, [[16, y]; 2], &place);
    }
    script.resize(WIDE);
    script.text += "depth-range 0.50261\n";
    let place = "under a glDepthRange that puts pillar 2 below 2³¹, and the ground behind it above";
    script.act(Judged::Choice, [script.pixel(pillar(2, 0.25)); 2], place);
}

fn actions(script: &mut Script) {
    script.click(pillar(3, 2.0), "on pillar 3");
    script.click(pillar(6, 2.0), "on pillar 6, whose kind is the last");
    script.look(Judged::Frame, "frame");
    for (point, place) in [(SKY, "on the sky"), (VIEWER_2, "on viewer 2")] {
        script.click(point, place);
        script.look(Judged::Frame, "frame");
    }
    script.key('1');
    script.look(Judged::NewGround, "frame");
    for _ in 0..3 {
        script.click(GROUND, "on the ground");
        script.look(Judged::NewGround, "frame");
    }
    // After the last texture comes the first again.
    for _ in 0..3 {
        script.click(GROUND, "on the ground once more");
    }
}

fn drags(script: &mut Script) {
    drag_over_two_pillars(script);
    script.look(Judged::FrameButGround, "frame");
    let [x, y] = script.pixel(SKY);
    script.act(Judged::Drag, [[x, y], [x + 20, y - 10]], "over the sky");
    script.drag(pillar(4, 2.0), pillar(5, 2.0), "along one row");
    script.drag(pillar(3, 2.0), [10.0, 0.0, 6.0], "down one column");
    drag_out_of_frame(script);
    script.act(Judged::Drag, [[1, 1], WIDE.map(|side| side as i32 - 2)], "over the whole frame");
    script.key('1');
    script.look(Judged::FrameButGround, "frame");
}

fn color_ids(script: &mut Script) {
    script.key('M');
    for (point, place) in [
        (pillar(6, 2.0), "on pillar 6"),
        (SKY, "on the sky"),
        (GROUND, "on the ground"),
        (VIEWER_2, "on viewer 2"),
    ] {
        script.click(point, place);
    }
    script.key('1');
    script.click([15.0, 1.97, 7.7], "on viewer 1's head");
    script.key('1');
    script.look(Judged::FrameButGround, "frame");
    drag_over_two_pillars(script);
    drag_out_of_frame(script);
    script.drag(pillar(3, 0.2), pillar(3, 2.0), "inside pillar 3, which hides the ground");
    script.key('M');
    script.click(pillar(2, 2.0), "on pillar 2, after a second M");
}

fn any_screen(script: &mut Script) {
    script.key('M');
    script.click(pillar(2, 2.0), "on pillar 2, on the poor screen");
    script.click(GROUND, "on the ground, on the poor screen");
    script.key('P');
    script.click([10.5, 0.4, 5.5], "on pillar 290 of the forest that P plants");
    script.key('M');
    script.act(Judged::Choice, [[1, 1], WIDE.map(|side| side as i32 - 2)], "over the whole forest");
}

fn drag_over_two_pillars(script: &mut Script) {
    script.drag(pillar(3, -0.5), pillar(4, 2.0), "from the ground under pillar 3 up to pillar 4");
}

fn drag_out_of_frame(script: &mut Script) {
    script.resize(NARROW);
    let from @ [_, y] = script.pixel(pillar(4, 2.3));
    script.act(
        Judged::Drag,
        [from, [-70, y + 1]],
        "out of the frame, beyond which stands pillar 6",
    );
    script.resize(WIDE);
}

impl Script {
    /// Where the first viewer sees a point of the world.
    fn pixel(&self, point: [f32; 3]) -> [i32; 2] {
        let camera = scene::projection(self.size) * Scene::new(0, 0).camera().view();
        let Point3 { x, y, .. } = camera.transform_point(point.into());
        [(1.0 + x, self.size[0]), (1.0 - y, self.size[1])]
            .map(|(at, side)| (at * side as f32 / 2.0 + 0.01) as i32)
    }

    fn resize(&mut self, size @ [width, height]: [u32; 2]) {
        self.text += &format!("resize {width} {height}\n");
        self.size = size;
    }

    fn key(&mut self, key: char) {
        self.text += &format!("key {key}\n");
        self.last = format!("the key {key}");
    }

    fn look(&mut self, kind: Judged, report: &str) {
        self.text += &format!("screenshot {}.png\nreport {report}\n", self.steps.len());
        let story = format!("The frame after {}", self.last);
        self.steps.push(Checkpoint { stage: self.stage, story, kind, aim: None });
    }

    fn click(&mut self, point: [f32; 3], place: &str) {
        self.act(Judged::Click, [self.pixel(point); 2], place);
    }

    fn drag(&mut self, from: [f32; 3], to: [f32; 3], place: &str) {
        self.act(Judged::Drag, [from, to].map(|point| self.pixel(point)), place);
    }

    fn act(&mut self, kind: Judged, aim @ [[x0, y0], [x1, y1]]: [[i32; 2]; 2], place: &str) {
        let (line, story) = match aim[0] == aim[1] {
            true => (format!("click {x0} {y0}"), format!("click at ({x0}, {y0})")),
            false => (
                format!("drag {x0} {y0} {x1} {y1}"),
                format!("drag from ({x0}, {y0}) to ({x1}, {y1})"),
            ),
        };
        self.text += &format!("screenshot {}.png\n{line}\nreport click\n", self.steps.len());
        self.last = format!("a {story}, {place}");
        self.steps.push(Checkpoint {
            stage: self.stage,
            story: format!("A {story}, {place}"),
            kind,
            aim: Some(aim),
        });
    }
}
