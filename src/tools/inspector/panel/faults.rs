//! The ways to break a pick on purpose. They reach the inspector's passes, never the scene's.

use crate::gl::{self, Gl};
use crate::picking::{Area, Depth, Hit, Method, Region};
use crate::tools::inspector::aim::Pointer;

/// The largest select buffer that can be set not to grow.
pub(crate) const MAX_FIXED_WORDS: u32 = 64;
/// The largest side that can be set for a click's region.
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
    pub on: [bool; FAULTS.len()],
    /// The side of a click's region, in place of `--pick-size`.
    pub side: Option<u32>,
    /// Whether the furthest hit wins.
    pub furthest: bool,
    /// The size of a select buffer that does not grow.
    pub words: Option<usize>,
}

impl Faults {
    pub fn only(fault: Fault) -> Faults {
        let mut faults = Faults::default();
        faults.on[fault as usize] = true;
        faults
    }

    pub fn has(self, fault: Fault) -> bool {
        self.on[fault as usize]
    }

    pub fn is_empty(self) -> bool {
        self == Faults::default()
    }

    /// Those that can spoil a pick by this method.
    pub fn of(mut self, method: Method) -> Faults {
        for (_, fault) in FAULTS {
            if fault.spoils().is_some_and(|spoiled| spoiled != method) {
                self.on[fault as usize] = false;
            }
        }
        if method == Method::Color {
            self.furthest = false;
            self.words = None;
        }
        self
    }

    /// Where the pass looks.
    pub fn area(self, pointer: &Pointer, pick_size: u32) -> Option<Area> {
        let area = pointer.aim.area(self.side.unwrap_or(pick_size), pointer.frame).ok()?;
        if !self.has(Fault::Flip) {
            return Some(area);
        }
        let from_the_top = pointer.frame[1] as i32 - area.region.y - area.region.height;
        Some(Region { y: from_the_top, ..area.region }.into())
    }

    /// Whether one of them changes colours.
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

    /// The number that a program with these faults takes a depth for.
    pub fn read_depth(self, depth: Depth) -> i64 {
        if self.has(Fault::Signed) { depth.0.cast_signed().into() } else { depth.0.into() }
    }

    /// The hit that a click would act on. `hits` come nearest first.
    pub fn winner(self, hits: &[Hit]) -> Option<&Hit> {
        if self.furthest {
            hits.iter().max_by_key(|hit| self.read_depth(hit.max_depth))
        } else if self.has(Fault::Signed) {
            hits.iter().min_by_key(|hit| self.read_depth(hit.min_depth))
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
            Fault::Fog | Fault::Lighting | Fault::Texturing | Fault::Blending => {
                Some(Method::Color)
            }
            Fault::Signed => Some(Method::Select),
            Fault::Flip => None,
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
                 Those lie within 0.2 of the eye, so \"show me\" puts the eye just above a pillar."
            }
        }
    }

    /// The chapter that explains it.
    pub(super) fn page(self) -> &'static str {
        match self {
            Fault::Fog | Fault::Lighting | Fault::Texturing => "docs/10-color-ids.md",
            Fault::Blending => "docs/11-real-framebuffers.md",
            Fault::Flip => "docs/04-mouse-to-region.md",
            Fault::Signed => "docs/06-records.md",
        }
    }
}
