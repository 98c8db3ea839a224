//! The ways to break a pick on purpose. They reach the inspector's passes, never the scene's.

use crate::gl::{self, Gl};
use crate::picking::{Area, Hit, Method, Region};
use crate::tools::inspector::aim::Pointer;

pub(crate) const MAX_WORDS: u32 = 64;
pub(crate) const MAX_REGION: u32 = 201;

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
pub(crate) const FAULTS: [(&str, Fault); 6] = [
    ("fog", Fault::Fog),
    ("lighting", Fault::Lighting),
    ("texturing", Fault::Texturing),
    ("blending", Fault::Blending),
    ("flip", Fault::Flip),
    ("signed", Fault::Signed),
];

#[derive(Debug, Clone, Copy, PartialEq, Default)]
pub(crate) struct Faults {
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

    /// Those that can spoil a pick by this method.
    pub fn of(self, method: Method) -> Faults {
        let spoils = |fault: Fault| fault.spoils().is_none_or(|spoiled| spoiled == method);
        let on = FAULTS.map(|(_, fault)| self.has(fault) && spoils(fault));
        match method {
            Method::Select => Faults { on, ..self },
            Method::Color => Faults { on, side: self.side, ..Faults::default() },
        }
    }

    /// Where the pass looks.
    pub fn area(self, pointer: &Pointer, pick_size: u32) -> Option<Area> {
        let area = pointer.aim.area(self.side.unwrap_or(pick_size), pointer.frame).ok()?;
        let from_the_top = pointer.frame[1] as i32 - area.region.y - area.region.height;
        let unflipped = Region { y: from_the_top, ..area.region };
        Some(if self.has(Fault::Flip) { unflipped.into() } else { area })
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
