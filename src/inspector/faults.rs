//! The ways to break a pick on purpose. They reach the inspector's passes, never the scene's.

use super::{Aim, Subject};
use crate::gl::{self, Gl};
use crate::picking::{Hit, Method, Pixel, Region};
use crate::scene::{self, Scene};

pub(super) const MOST_WORDS: u32 = 64;
pub(super) const LARGEST_REGION: u32 = 201;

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

    pub fn region(self, subject: &Subject) -> Region {
        let region = subject.aim.region(self.side.unwrap_or(subject.pick_size), subject.size);
        let row_from_the_top = subject.size[1] as i32 - region.y - region.height;
        Region { y: if self.has(Fault::Flip) { row_from_the_top } else { region.y }, ..region }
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
        } else {
            hits.iter().min_by_key(|hit| order(hit.min_depth.0))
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
    pub(super) fn spoils(self) -> Option<Method> {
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

    /// Moves the camera to where this fault shows, and says where to click.
    pub(super) fn set_up_example(self, scene: &mut Scene, [width, height]: [u32; 2]) -> Aim {
        // From the eye to the pillar's side, the eye's height, its pitch, and how far down to aim.
        let (gap, eye, pitch, down) = match self {
            Fault::Signed => (0.15, 1.0, -20.0, 0.5),
            Fault::Flip => (14.0, 1.7, 0.0, 0.75),
            _ => (14.0, 1.7, 0.0, 0.594),
        };
        let pillar = scene.pillars.get(scene.pillars.len().min(7) / 2);
        let (x, front) = pillar.map_or((10.0, 16.0), |pillar| (pillar.x, pillar.z - pillar.radius));
        // Step aside until it is halfway to the left edge, where no panel can cover it.
        let aside = 0.5 * gap / scene::projection([width, height]).x.x;
        let viewer = &mut scene.viewers[scene.attached];
        (viewer.eye, viewer.yaw, viewer.pitch) = ([x - aside, eye, front - gap], 0.0, pitch);
        Aim::Click(Pixel::at(f64::from(width) / 4.0, f64::from(height) * down))
    }
}
