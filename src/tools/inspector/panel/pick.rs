//! The pick under inspection.

use crate::picking::{Method, Pixel};
use crate::tools::host::{Aim, Frame};
use crate::tools::inspector::advice::Pointer;
use crate::tools::inspector::recording::Recording;
use std::rc::Rc;

#[derive(Clone)]
pub(crate) struct Pick {
    pub aim: Aim,
    pub method: Method,
    /// The side of a click's region.
    pub pick_size: u32,
    /// The size of the frame that it was made in, and of the window around that.
    pub size: [u32; 2],
    window: [u32; 2],
    /// The pass that ran. Without one, the inspector records the library's pass over the drawing.
    pub recording: Option<Rc<Recording>>,
}

impl PartialEq for Pick {
    fn eq(&self, other: &Pick) -> bool {
        let key = |it: &Pick| (it.method, it.size, it.recording.as_ref().map(Rc::as_ptr));
        self.aim == other.aim && key(self) == key(other)
    }
}

impl Pick {
    pub fn new(aim: Aim, method: Method, pick_size: u32, frame: &Frame) -> Pick {
        Pick { aim, method, pick_size, size: frame.size, window: frame.window, recording: None }
    }

    /// `None` if the recording holds no pass.
    pub fn recorded(aim: Aim, recording: Recording, frame: &Frame) -> Option<Pick> {
        let method = if recording.pixels().is_some() { Method::Color } else { Method::Select };
        let area = recording.area().filter(|&area| !recording.is_whole_view(area));
        let area = area.filter(|_| matches!(aim, Aim::Click(_)));
        let pick = Pick::new(aim, method, area.map_or(3, |it| it.region().width as u32), frame);
        recording.has_pass().then(|| Pick { recording: Some(Rc::new(recording)), ..pick })
    }

    /// The same place in the scene, if the window has been resized. A recording cannot follow, so
    /// it is given up when its frame no longer fits.
    pub(super) fn fitted_to(&self, frame: &Frame) -> Option<Pick> {
        let fits = self.size[0] <= frame.window[0] && self.size[1] <= frame.window[1];
        if self.recording.is_some() || self.window == frame.window {
            return fits.then(|| self.clone());
        }
        // The view's height is fixed, so it sets the scale.
        let size = frame.window;
        let scale = f64::from(size[1]) / f64::from(self.size[1]);
        let fit = |pixel: Pixel| {
            let [x, y] = [(0, pixel.x), (1, pixel.y)].map(|(axis, place)| {
                let from_middle = f64::from(place) + 0.5 - f64::from(self.size[axis]) / 2.0;
                f64::from(size[axis]) / 2.0 + from_middle * scale
            });
            Pixel::at(x, y)
        };
        let aim = match self.aim {
            Aim::Click(at) => Aim::Click(fit(at)),
            Aim::Drag(from, to) => Aim::Drag(fit(from), fit(to)),
            Aim::Lasso(ref corners) => Aim::Lasso(corners.iter().copied().map(fit).collect()),
        };
        Some(Pick { aim, size, window: size, ..self.clone() })
    }

    pub(super) fn pointer(&self) -> Pointer {
        let [from, to] = self.aim.ends();
        Pointer { from, to, frame: self.size }
    }
}
