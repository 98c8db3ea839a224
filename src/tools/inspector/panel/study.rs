//! What a view is made from: the recorded pass, and passes over the program's drawing.

use super::faults::Faults;
use super::{Drawing, Pick, Settings};
use crate::error::Error;
use crate::gl::guard::Saved;
use crate::gl::{self, Gl, pixels};
use crate::picking::color::{self, ids::IdImage, ids::Ids};
use crate::picking::{
    Area, ColorCode, Hits, Method, Names, Reach, Region, pick, pick_area, select,
};
use crate::tools::host::Aim;
use crate::tools::inspector::recording::{self, Keep, Recording};
use egui::ColorImage;
use std::rc::Rc;

#[derive(Clone, Copy)]
pub(super) struct Study<'a> {
    pub gl: &'a Gl,
    pub drawing: &'a dyn Drawing,
    pub pick: &'a Pick,
    pub faults: Faults,
    /// Framebuffer pixels to one point of the panel.
    scale: f32,
}

impl<'a> Study<'a> {
    pub fn new(
        gl: &'a Gl,
        drawing: &'a dyn Drawing,
        pick: &'a Pick,
        faults: Faults,
        scale: f32,
    ) -> Study<'a> {
        Study { gl, drawing, pick, faults, scale }
    }

    pub fn with_faults(&self, faults: Faults) -> Study<'a> {
        Study { faults, ..*self }
    }

    /// Runs `work` with the pick's camera loaded, and leaves no trace in GL.
    pub fn run<T>(&self, work: impl FnOnce() -> T) -> T {
        let _saved = Saved::new(self.gl, gl::ALL_ATTRIB_BITS);
        self.set_camera();
        work()
    }

    fn set_camera(&self) {
        let [width, height] = self.pick.size;
        self.gl.Viewport(0, 0, width as i32, height as i32);
        self.drawing.set_camera(self.gl);
    }

    pub fn region(&self) -> Region {
        self.faults.region(self.pick)
    }

    /// The pass that the program itself ran, if it was by this method.
    pub fn own_pass(&self, method: Method) -> Option<&'a Rc<Recording>> {
        self.pick.recording.as_ref().filter(|_| self.pick.method == method)
    }

    /// The program's own pass, or else the library's over the same drawing.
    pub fn recording(&self, method: Method) -> Result<Rc<Recording>, Error> {
        self.record(method, || self.pass(method).map(drop))
    }

    /// The same by selection, with no second try if the student has fixed the buffer's size.
    pub fn select_recording(&self) -> Result<Rc<Recording>, Error> {
        let Some(words) = self.faults.words else { return self.recording(Method::Select) };
        self.record(Method::Select, || {
            match select::pass(self.gl, self.region(), &mut vec![0; words], |names| {
                self.draw(names)
            }) {
                Ok(_) | Err(Error::Overflow { .. }) => Ok(()),
                Err(error) => Err(error),
            }
        })
    }

    fn record(
        &self,
        method: Method,
        pass: impl FnOnce() -> Result<(), Error>,
    ) -> Result<Rc<Recording>, Error> {
        if let Some(own) = self.own_pass(method) {
            return Ok(Rc::clone(own));
        }
        let (result, recording) = recording::record(self.gl, Keep::Region, pass);
        result.map(|()| Rc::new(recording))
    }

    pub fn hits(&self, method: Method) -> Result<Hits, Error> {
        self.own_pass(method).map_or_else(|| self.pass(method), |own| Ok(own.hits()))
    }

    /// The library's pass over the drawing. One that is broken on purpose finds nothing.
    pub fn pass(&self, method: Method) -> Result<Hits, Error> {
        if method == Method::Color && self.faults.has_spoiler() {
            return self.color_pass(self.region()).map(|_| Hits::default());
        }
        pick(self.gl, method, self.region(), |names| self.draw(names))
    }

    /// The pixels that count: the region, or those of it that are in a lasso.
    pub fn area(&self) -> Result<Area, Error> {
        match &self.pick.aim {
            Aim::Lasso(corners) => Area::lasso(corners, self.pick.size),
            _ => Ok(self.region().into()),
        }
    }

    /// Whether the pick is one plain pass, with no reach and no lasso.
    pub fn is_plain(&self) -> bool {
        self.drawing.settings().reach == Reach::Native && !matches!(self.pick.aim, Aim::Lasso(_))
    }

    /// The library's whole pick over the drawing, with the program's reach and lasso.
    pub fn whole_pick(&self, method: Method) -> Result<Hits, Error> {
        if self.is_plain() {
            return self.pass(method);
        }
        let Settings { reach, .. } = self.drawing.settings();
        pick_area(self.gl, method, reach, &self.area()?, |names| self.draw(names))
    }

    pub fn color_pass(&self, region: Region) -> Result<IdImage, Error> {
        Ok(self.plain_color_pass(region, |names| {
            self.faults.spoil(self.gl);
            self.draw(names);
        }))
    }

    pub fn plain_color_pass(&self, region: Region, draw: impl FnOnce(&mut Names)) -> IdImage {
        let ids = Ids::new(ColorCode::new(self.gl.color_bits()), None);
        color::pass::plain_pass(self.gl, region.inside(self.gl.viewport()), ids, draw)
    }

    pub fn draw(&self, names: &mut Names) {
        self.drawing.draw(self.gl, names);
    }

    pub fn label(&self, names: &[u32]) -> String {
        self.drawing.label(names)
    }

    /// How many pixels a picture of this many points should have.
    pub fn pixels(&self, points: [f32; 2]) -> [u32; 2] {
        // It is drawn in the back buffer, and must fit a texture of any driver.
        let room = |axis: usize| self.pick.size[axis].min(1024) as f32 / points[axis];
        let scale = self.scale.min(room(0)).min(room(1));
        points.map(|side| ((side * scale) as u32).max(1))
    }

    /// What `draw` draws on a cleared corner of the back buffer, with no fog.
    pub fn picture(&self, points: [f32; 2], draw: impl FnOnce()) -> ColorImage {
        let gl = self.gl;
        let [width, height] = self.pixels(points).map(|side| side as i32);
        let _saved = Saved::new(gl, gl::ALL_ATTRIB_BITS);
        gl.Viewport(0, 0, width, height);
        gl.Scissor(0, 0, width, height);
        gl.Enable(gl::SCISSOR_TEST);
        gl.Disable(gl::FOG);
        gl.Clear(gl::COLOR_BUFFER_BIT | gl::DEPTH_BUFFER_BIT);
        draw();
        let bytes = pixels::picture(gl, [0, 0, width, height]);
        ColorImage::from_rgb([width as usize, height as usize], &bytes)
    }
}
