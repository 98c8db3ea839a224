//! The ways to break a pick on purpose. They reach the inspector's passes, never the scene's.

use super::Pick;
use super::views::Tab;
use crate::gl::{self, Gl};
use crate::picking::{Hit, Method, Region};
use crate::tools::host::Aim;

pub(super) const MAX_WORDS: u32 = 64;
pub(super) const MAX_REGION: u32 = 201;

#[derive(Debug, Clone, Copy, PartialEq)]
pub(crate) enum Fault {
    Fog,
    Lighting,
    Texturing,
    Blending,
    Flip,
    Signed,
}

/// Each fault by its name in a script.
pub(super) const FAULTS: [(&str, Fault); 6] = [
    ("fog", Fault::Fog),
    ("lighting", Fault::Lighting),
    ("texturing", Fault::Texturing),
    ("blending", Fault::Blending),
    ("flip", Fault::Flip),
    ("signed", Fault::Signed),
];

#[derive(Debug, Clone, Copy, PartialEq, Default)]
pub(super) struct Faults {
    /// In the order of [`Fault`].
    pub on: [bool; 6],
    /// The side of a click's region, in place of `--pick-size`.
    pub side: Option<u32>,
    pub furthest: bool,
    /// A select buffer that does not grow.
    pub words: Option<usize>,
}

impl Faults {
    pub fn only(fault: Fault) -> Faults {
        Faults { on: FAULTS.map(|(_, each)| each == fault), ..Faults::default() }
    }

    pub fn has(self, fault: Fault) -> bool {
        self.on[fault as usize]
    }

    /// Those that can change what `tab` shows of this pick.
    pub fn touching(self, tab: Tab, pick: &Pick) -> Faults {
        let method = match tab {
            Tab::Break => return self,
            Tab::Buffer => Some(Method::Select),
            Tab::Ids => Some(Method::Color),
            Tab::Calls | Tab::Advice => Some(pick.method),
            Tab::Volume | Tab::Compare => None,
        };
        let touches = |fault: Fault| match fault {
            // It would hide the methods' own differences.
            Fault::Flip => tab != Tab::Compare,
            Fault::Signed => tab == Tab::Buffer,
            _ => method == Some(Method::Color),
        };
        Faults {
            on: FAULTS.map(|(_, fault)| self.has(fault) && touches(fault)),
            side: self.side.filter(|_| tab != Tab::Ids && matches!(pick.aim, Aim::Click(_))),
            furthest: self.furthest && tab == Tab::Buffer,
            words: self.words.filter(|_| method == Some(Method::Select)),
        }
    }

    /// Where the pass looks. A recorded pass has a region of its own, right or wrong.
    pub fn region(self, pick: &Pick) -> Region {
        if let Some(area) = pick.recording.as_ref().and_then(|recording| recording.area()) {
            return area.region();
        }
        let region = pick.aim.region(self.side.unwrap_or(pick.pick_size), pick.size);
        let row_from_the_top = pick.size[1] as i32 - region.y - region.height;
        Region { y: if self.has(Fault::Flip) { row_from_the_top } else { region.y }, ..region }
    }

    pub fn has_spoiler(self) -> bool {
        FAULTS.iter().any(|&(_, fault)| self.has(fault) && fault.spoils() == Some(Method::Color))
    }

    /// Turns back on what the colour pass has just turned off.
    pub fn spoil(self, gl: &Gl) {
        if self.has(Fault::Fog) {
            gl.Enable(gl::FOG);
        }
        if self.has(Fault::Lighting) {
            gl.Enable(gl::LIGHTING);
            gl.Enable(gl::COLOR_MATERIAL);
        }
        if self.has(Fault::Texturing) {
            gl.Enable(gl::TEXTURE_2D);
        }
        if self.has(Fault::Blending) {
            gl.Enable(gl::BLEND);
            gl.BlendFunc(gl::ONE, gl::ONE);
        }
    }

    /// The hit that a click would act on. `hits` come nearest first.
    pub fn winner(self, hits: &[Hit]) -> Option<&Hit> {
        let signed = self.has(Fault::Signed);
        let order = |depth: u32| if signed { i64::from(depth as i32) } else { i64::from(depth) };
        if self.furthest {
            hits.iter().max_by_key(|hit| order(hit.max_depth.0))
        } else if signed {
            hits.iter().min_by_key(|hit| order(hit.min_depth.0))
        } else {
            hits.first()
        }
    }
}

impl Fault {
    pub(super) fn title(self) -> &'static str {
        match self {
            Fault::Fog => "Fog left on",
            Fault::Lighting => "Lighting left on",
            Fault::Texturing => "Texturing left on",
            Fault::Blending => "Blending left on",
            Fault::Flip => "No y flip",
            Fault::Signed => "Signed depths",
        }
    }

    /// The one method that it can spoil, if not both.
    pub fn spoils(self) -> Option<Method> {
        match self {
            Fault::Flip => None,
            Fault::Signed => Some(Method::Select),
            _ => Some(Method::Color),
        }
    }

    pub(super) fn cause(self) -> &'static str {
        match self {
            Fault::Fog => "Fog mixes the sky's colour into the ID, which makes it another number.",
            Fault::Lighting => "Lighting scales the ID by how squarely the surface faces the lamp.",
            Fault::Texturing => "The ID is multiplied by the texel that lies under it.",
            Fault::Blending => {
                "Blending, here GL_ONE and GL_ONE, adds the ID to the one behind it."
            }
            Fault::Flip => {
                "The mouse counts rows from the top and GL from the bottom, so the pick lands at \
                 the mirror image of the click."
            }
            Fault::Signed => {
                "As an i32, a depth from 2³¹ up is negative, so it beats any depth below 2³¹. \
                 Those lie within 0.2 of the eye."
            }
        }
    }
}
