//! What a view is made from: one pick, and passes over what it drew.

use super::faults::Faults;
use super::subject::Subject;
use crate::gl::{self, pixels};
use crate::picking::{Area, Method, Reach, pick_area};
use crate::tools::inspector::aim::{Aim, Pointer};
use crate::tools::inspector::recording::{Keep, record};
use crate::tools::inspector::study::{Pick, Replay, Study};
use egui::ColorImage;

pub(super) struct Inspection<'a> {
    pub subject: &'a Subject<'a>,
    pub study: Study<'a>,
    pub faults: Faults,
}

impl<'a> Inspection<'a> {
    pub fn new(subject: &'a Subject, pick: &'a Pick, faults: Faults) -> Inspection<'a> {
        Inspection { subject, study: Study::new(subject.gl, pick), faults }
    }

    /// The size of the frame that the pick was made in.
    pub fn size(&self) -> [u32; 2] {
        self.study.pick.pointer.as_ref().map_or(self.subject.window, |pointer| pointer.frame)
    }

    /// The pixels that count: the region, or those of it that are in a lasso.
    pub fn area(&self) -> Area {
        let lasso = self.study.pick.pointer.as_ref().filter(|it| matches!(it.aim, Aim::Lasso(_)));
        lasso.and_then(|it| it.aim.area(1, it.frame).ok()).unwrap_or(self.study.region().into())
    }

    pub fn reach(&self) -> Reach {
        self.study.pick.pass().library.as_ref().map_or(Reach::Native, |library| library.reach)
    }

    /// All that can be picked. The main program's pick is culled, so its frame stands in.
    pub fn pickable(&self) -> Replay<'a> {
        match self.subject.again {
            Some(_) => self.study.frame_replay().only(|shape| !shape.names.is_empty()),
            None => self.study.replay(),
        }
    }

    /// The library's pick over the recorded shapes.
    pub fn pick_again(
        &self,
        method: Method,
        area: &Area,
        pointer: Option<Pointer>,
    ) -> Option<Pick> {
        let (gl, replay) = (self.subject.gl, self.study.replay());
        let pick = || pick_area(gl, method, self.reach(), area, |names| replay.draw(names));
        let (_, recording) = replay.run(|| record(gl, Keep::Region, pick));
        Pick::all(recording, pointer, self.study.pick.frame.clone()).pop()
    }

    /// How many pixels a picture of this many points should have.
    pub fn pixels(&self, points: [f32; 2]) -> [u32; 2] {
        // It is drawn in the back buffer, and must fit a texture of any driver.
        let room = |axis: usize| self.size()[axis].min(1024) as f32 / points[axis];
        let scale = self.subject.scale.min(room(0)).min(room(1));
        points.map(|side| ((side * scale) as u32).max(1))
    }

    /// What `draw` draws under a replay's camera, on a cleared corner of the back buffer.
    pub fn picture(&self, replay: &Replay, points: [f32; 2], draw: impl FnOnce()) -> ColorImage {
        let gl = self.subject.gl;
        let [width, height] = self.pixels(points).map(|side| side as i32);
        let bytes = replay.run(|| {
            gl.Viewport(0, 0, width, height);
            gl.ClearColor(0.06, 0.08, 0.12, 1.0);
            gl.Clear(gl::COLOR_BUFFER_BIT | gl::DEPTH_BUFFER_BIT);
            draw();
            pixels::picture(gl, [0, 0, width, height])
        });
        ColorImage::from_rgb([width as usize, height as usize], &bytes)
    }
}
