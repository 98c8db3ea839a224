//! What the panel needs of a program, besides its recordings.

use super::faults::Faults;
use crate::gl::guard::Saved;
use crate::gl::{self, Gl};
use crate::picking::color::{ids::Ids, pass::plain_pass};
use crate::picking::{ColorCode, Method, Names, Reach, color, pick_area, select};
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

/// Lets the panel pick in the scene as it is now, for Live and for "Break it".
pub(crate) struct DrawAgain<'a> {
    pub label: Labels<'a>,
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
    /// Picks in the program's scene, with these faults.
    pub(super) fn pick_again(
        &self,
        pointer: &Pointer,
        method: Method,
        faults: Faults,
        frame: Option<Rc<Recording>>,
    ) -> Option<Pick> {
        let (gl, again) = (self.gl, self.again.as_ref()?);
        let area = faults.area(pointer, again.pick_size)?;
        let _saved = Saved::new(gl, gl::ALL_ATTRIB_BITS);
        gl.Viewport(0, 0, pointer.frame[0] as i32, pointer.frame[1] as i32);
        (again.camera)();
        let is_plain = again.reach == Reach::Native && area.rectangle().is_some();
        // The recording has the answer, or the error.
        let ((), recording) = record(gl, Keep::Region, || match (method, faults.words) {
            (Method::Select, Some(words)) => {
                drop(select::pass(gl, area.region, &mut vec![0; words], again.draw))
            }
            // The library's checks would refuse this one.
            (Method::Color, _) if faults.has_spoiler() && !area.is_empty() => {
                plain_pass(gl, area.region, Ids::new(ColorCode::new(gl.color_bits())), |names| {
                    faults.spoil(gl);
                    (again.draw)(names);
                });
            }
            (Method::Select, _) if is_plain => drop(select::pick(gl, area.region, again.draw)),
            (Method::Color, _) if is_plain => drop(color::pick(gl, area.region, again.draw)),
            _ => drop(pick_area(gl, method, again.reach, &area, again.draw)),
        });
        let pick = Pick::all(recording, Some(pointer.clone()), frame).pop()?;
        Some(Pick { is_frame_later: true, ..pick })
    }
}
