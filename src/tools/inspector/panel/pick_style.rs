//! Which of the library's functions the panel picks with, so that its picks are like the program's.

use crate::error::Error;
use crate::gl::Gl;
use crate::picking::{Area, Hits, Method, Names, Reach, color, pick_area, select};
use crate::tools::inspector::recording::{Keep, Pass, Recording, record};
use crate::tools::inspector::study::Replay;

#[derive(Clone, Copy)]
pub(super) struct PickStyle {
    pub method: Method,
    pub reach: Reach,
    /// Whether to pick as `glpick::pick` does, and not with one plain pass.
    pub is_checked: bool,
}

impl PickStyle {
    pub fn plain(method: Method) -> PickStyle {
        PickStyle { method, reach: Reach::Native, is_checked: false }
    }

    /// As a recorded pass picked, but by this method. For raw calls there is no telling how the
    /// program would choose among the hits, so the one that is visible wins.
    pub fn like(pass: &Pass, method: Method) -> PickStyle {
        match &pass.library {
            Some(library) => {
                PickStyle { method, reach: library.reach, is_checked: library.is_checked }
            }
            None => PickStyle { method, reach: Reach::Native, is_checked: true },
        }
    }

    pub fn pick(self, gl: &Gl, area: &Area, draw: impl FnMut(&mut Names)) -> Result<Hits, Error> {
        // A plain pass has no lasso, and no choice of reach.
        if self.is_checked || self.reach != Reach::Native || area.rectangle().is_none() {
            return pick_area(gl, self.method, self.reach, area, draw);
        }
        match self.method {
            Method::Select => select::pick(gl, area.region, draw),
            Method::Color => color::pick(gl, area.region, draw),
        }
    }

    /// Picks among recorded shapes.
    pub fn pick_replay(self, replay: &Replay, area: &Area) -> Result<Hits, Error> {
        replay.run(|| self.pick(replay.gl, area, |names| replay.draw(names)))
    }

    /// The same, and records that pick.
    pub fn record_replay(self, replay: &Replay, area: &Area) -> Recording {
        let pick = || self.pick(replay.gl, area, |names| replay.draw(names));
        // The recording has the hits, or the error.
        let (_, recording) = replay.run(|| record(replay.gl, Keep::Region, pick));
        recording
    }
}
