//! What the panel needs of a program, besides its recordings.

use super::faults::Faults;
use super::pick_style::PickStyle;
use crate::gl::guard::Saved;
use crate::gl::{self, Gl};
use crate::picking::{Area, Method, Names, Reach, color, select};
use crate::tools::inspector::aim::Pointer;
use crate::tools::inspector::recording::{Keep, Recording, record};
use crate::tools::inspector::study::Pick;
use crate::tools::inspector::words::Labels;
use std::rc::Rc;

pub(crate) struct Subject<'a> {
    pub gl: &'a Gl,
    pub label: Labels<'a>,
    /// Only the main program has this.
    pub again: Option<DrawAgain<'a>>,
    /// The size of the back buffer.
    pub window: [u32; 2],
    /// Framebuffer pixels to one point of the panel.
    pub scale: f32,
}

/// Lets the panel pick in the scene as it is now, for Live, Hold and "Break it".
pub(crate) struct DrawAgain<'a> {
    pub camera: &'a dyn Fn(),
    pub draw: &'a dyn Fn(&mut Names),
    pub method: Method,
    pub reach: Reach,
    pub pick_size: u32,
    pub brute_force: bool,
    /// About how many objects one pass draws.
    pub objects: usize,
}

impl Subject<'_> {
    /// Picks in the program's scene with these faults, if the program lends its drawing code.
    pub(super) fn pick_in_scene(
        &self,
        pointer: &Pointer,
        method: Method,
        faults: Faults,
        frame: Option<Rc<Recording>>,
    ) -> Option<Pick> {
        let gl = self.gl;
        let again = self.again.as_ref()?;
        let area = faults.area(pointer, again.pick_size)?;
        let [width, height] = pointer.frame;

        let _saved = Saved::new(gl, gl::ALL_ATTRIB_BITS);
        gl.Viewport(0, 0, width as i32, height as i32);
        (again.camera)();
        let ((), recording) = record(gl, Keep::Region, || again.pick(gl, method, &area, faults));
        let pick = Pick::all(recording, Some(pointer.clone()), frame).pop()?;
        Some(Pick { is_frame_later: true, ..pick })
    }
}

impl DrawAgain<'_> {
    /// It returns nothing: the recording has the hits, or the error.
    fn pick(&self, gl: &Gl, method: Method, area: &Area, faults: Faults) {
        match (method, faults.words) {
            (Method::Select, Some(words)) => {
                let _ = select::pass(gl, area.region, &mut vec![0; words], self.draw);
            }
            (Method::Color, _) if faults.has_spoiler() => {
                let _ = color::pick(gl, area.region, |names| {
                    faults.spoil(gl);
                    (self.draw)(names);
                });
            }
            _ => {
                let style = PickStyle { reach: self.reach, ..PickStyle::plain(method) };
                let _ = style.pick(gl, area, self.draw);
            }
        }
    }
}
