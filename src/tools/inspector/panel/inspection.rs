//! What a view is made from: one pick, and the means to draw it again.

use super::faults::Faults;
use super::subject::Subject;
use crate::gl::{self, pixels};
use crate::picking::Area;
use crate::tools::inspector::aim::Aim;
use crate::tools::inspector::study::{Pick, Replay, Study};
use crate::tools::inspector::words::Labels;
use egui::{ColorImage, Vec2};

/// Any driver can make a texture of this many pixels a side.
const MAX_PICTURE_SIDE: u32 = 1024;
/// The background of a picture in the panel.
pub(super) const NIGHT: [f32; 3] = [0.06, 0.08, 0.12];

pub(super) struct Inspection<'a> {
    pub subject: &'a Subject<'a>,
    pub pick: &'a Pick,
    pub study: Study<'a>,
    pub faults: Faults,
    pub label: Labels<'a>,
}

impl<'a> Inspection<'a> {
    pub fn new(subject: &'a Subject, pick: &'a Pick, faults: Faults) -> Inspection<'a> {
        let study = Study::new(subject.gl, pick);
        Inspection { subject, pick, study, faults, label: pick.labels(subject.label) }
    }

    /// The size of the frame that the pick was made in.
    pub fn frame_size(&self) -> [u32; 2] {
        self.pick.pointer.as_ref().map_or(self.subject.window, |pointer| pointer.frame)
    }

    /// The pixels that count: the region, or those of it that are in a lasso.
    pub fn area(&self) -> Area {
        if let Some(pointer) = &self.pick.pointer
            && matches!(pointer.aim, Aim::Lasso(_))
            && let Ok(lasso) = pointer.aim.area(1, pointer.frame)
        {
            return lasso;
        }
        self.study.region().into()
    }

    /// All that can be picked. The main program's pick is culled, so its frame stands in.
    pub fn pickable(&self) -> Replay<'a> {
        if self.subject.again.is_some() && !self.study.part.is_empty() {
            self.study.frame_replay().only(|shape| !shape.names.is_empty())
        } else {
            self.study.replay()
        }
    }

    /// How many pixels a picture of this many points should have. It is drawn in the back buffer,
    /// so it can be no larger than the frame.
    pub fn picture_pixels(&self, points: Vec2) -> [u32; 2] {
        let [width, height] = self.frame_size().map(|side| side.min(MAX_PICTURE_SIDE) as f32);
        let scale = self.subject.scale.min(width / points.x).min(height / points.y);
        [points.x, points.y].map(|side| ((side * scale) as u32).max(1))
    }

    /// What `draw` draws under a replay's camera, on a cleared corner of the back buffer.
    pub fn picture(&self, replay: &Replay, points: Vec2, draw: impl FnOnce()) -> ColorImage {
        let gl = self.subject.gl;
        let [width, height] = self.picture_pixels(points).map(|side| side as i32);
        let [red, green, blue] = NIGHT;
        let bytes = replay.run(|| {
            gl.Viewport(0, 0, width, height);
            gl.ClearColor(red, green, blue, 1.0);
            gl.Clear(gl::COLOR_BUFFER_BIT | gl::DEPTH_BUFFER_BIT);
            draw();
            pixels::picture(gl, [0, 0, width, height])
        });
        ColorImage::from_rgb([width as usize, height as usize], &bytes)
    }
}
