//! The editor's picks, and the drawing code that they share with the frame.

use crate::handles::Handles;
use crate::world::Object;
use glpick::picking::{Area, Layer, Reach, View, pick_area};
use glpick::{Error, Gl, Method, Names, Pixel, Region};

/// An object's names are `[OBJECTS, index]`.
const OBJECTS: u32 = 1;
/// A handle's are `[HANDLES, axis]`.
const HANDLES: u32 = 2;
/// Handles are thin, so we look for them in a square with this side, in pixels.
const HANDLE_REGION: u32 = 5;

pub fn draw_scene(gl: &Gl, names: &mut Names, objects: &[Object], handles: Option<&Handles>) {
    // NEW: the front layer wins over the back one, even from inside an object.
    Layer::Back.with(gl, || draw_objects(gl, names, objects, &[]));
    if let Some(handles) = handles {
        Layer::Front.with(gl, || names.with(HANDLES, |names| handles.draw(gl, names)));
    }
}

/// Draws every object but those whose index is in `skip`.
fn draw_objects(gl: &Gl, names: &mut Names, objects: &[Object], skip: &[usize]) {
    names.push(OBJECTS);
    for (index, object) in objects.iter().enumerate() {
        if skip.contains(&index) {
            continue;
        }
        if !names.is_picking() {
            gl.Color3fv(&object.color);
        }
        names.with(index as u32, |_| object.draw(gl));
    }
    names.pop();
}

/// A handle under the pointer.
#[derive(Clone, Copy)]
pub struct HandleHit {
    pub axis: usize,
    /// The point of it that is under the pointer.
    pub point: [f64; 3],
}

/// What every pick needs.
pub struct Picker<'a> {
    pub gl: &'a Gl,
    pub method: Method,
    pub frame: [u32; 2],
    pub objects: &'a [Object],
}

impl Picker<'_> {
    pub fn handle_near(&self, at: Pixel, handles: &Handles) -> Result<Option<HandleHit>, Error> {
        let region = Region::click(at, HANDLE_REGION, self.frame);
        let hits = glpick::pick(self.gl, self.method, region, |names| {
            draw_scene(self.gl, names, self.objects, Some(handles));
        })?;
        let Some(hit) = hits.nearest() else { return Ok(None) };
        let [HANDLES, axis] = hit.names[..] else { return Ok(None) };

        // NEW: the pixel and the hit's depth give a point. That depth is one of the front layer.
        let view = Layer::Front.with(self.gl, || View::current(self.gl, self.frame));
        let point = view.unproject(at, hit.min_depth);
        Ok(point.map(|point| HandleHit { axis: axis as usize, point }))
    }

    // NEW: leave out the objects that this spot has given already, and the next one is in front.
    pub fn next_object(&self, at: Pixel, taken: &[usize]) -> Result<Option<usize>, Error> {
        let behind = self.front_object(at, taken)?;
        if behind.is_none() && !taken.is_empty() {
            // After the last object comes the first again.
            return self.front_object(at, &[]);
        }
        Ok(behind)
    }

    fn front_object(&self, at: Pixel, skip: &[usize]) -> Result<Option<usize>, Error> {
        let region = Region::click(at, 1, self.frame);
        let hits = glpick::pick(self.gl, self.method, region, |names| {
            draw_objects(self.gl, names, self.objects, skip);
        })?;
        Ok(hits.nearest().map(|hit| hit.names[1] as usize))
    }

    /// The objects in a box or a lasso. Chapter 17 explains `pick_area`.
    pub fn objects_in(&self, area: &Area, reach: Reach) -> Result<Vec<usize>, Error> {
        let hits = pick_area(self.gl, self.method, reach, area, |names| {
            draw_objects(self.gl, names, self.objects, &[]);
        })?;
        Ok(hits.iter().map(|hit| hit.names[1] as usize).collect())
    }
}
