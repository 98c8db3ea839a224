//! The ground.

use super::{Finish, Pillar};
use crate::gl::{self, Gl};
use crate::picking::culling::Bounds;

/// How many world units one repeat of a texture covers.
const REPEAT: f32 = 4.0;

/// Where the ground is cut into patches, from the eye. Drivers may work out fog at the
/// vertices only, and one quad that passes under the eye would be foggy at our feet.
const CUTS: [f32; 9] = [f32::MIN, -60.0, -15.0, -3.0, 0.0, 3.0, 15.0, 60.0, f32::MAX];

/// A flat rectangle at y = 0.
#[derive(Debug, Clone)]
pub struct Ground {
    /// Its least x and z.
    pub(crate) min: [f32; 2],
    /// Its greatest x and z.
    pub(crate) max: [f32; 2],
    /// Counts on at each click. [`Look`](super::Look) knows where the textures start again.
    pub(crate) texture: usize,
}

impl Ground {
    /// The tutorial's 20 by 20, or as much more as the pillars need.
    pub(super) fn under(pillars: &[Pillar]) -> Ground {
        let mut min = [0.0f32; 2];
        let mut max = [20.0f32; 2];
        for pillar in pillars {
            min[0] = min[0].min(pillar.x - 1.0);
            max = [max[0].max(pillar.x + 1.0), max[1].max(pillar.z + 4.0)];
        }
        Ground { min, max, texture: 0 }
    }

    /// The box around it, which has no height.
    pub fn bounds(&self) -> Bounds {
        Bounds { min: [self.min[0], 0.0, self.min[1]], max: [self.max[0], 0.0, self.max[1]] }
    }

    /// Draws it in patches that are smallest around `eye`.
    pub fn draw(&self, gl: &Gl, eye: [f32; 3], finish: Finish) {
        if finish == Finish::Painted {
            gl.Color3f(1.0, 1.0, 1.0);
            gl.Enable(gl::TEXTURE_2D);
        }
        let cuts = |axis: usize, eye: f32| {
            let mut cuts =
                CUTS.map(|cut| (eye + cut).clamp(self.min[axis], self.max[axis])).to_vec();
            cuts.dedup();
            cuts
        };
        let (xs, zs) = (cuts(0, eye[0]), cuts(1, eye[2]));
        gl.Normal3f(0.0, 1.0, 0.0);
        for row in zs.windows(2) {
            let strip = xs.iter().flat_map(|&x| [[x, 0.0, row[0]], [x, 0.0, row[1]]]);
            if finish == Finish::Painted {
                // From the first viewer +x is left and +z ahead: a picture stands upright.
                let pinned = strip.map(|[x, y, z]| [-x / REPEAT, -z / REPEAT, x, y, z]);
                gl.draw_vertices(gl::TRIANGLE_STRIP, &Vec::from_iter(pinned));
            } else {
                gl.draw_vertices(gl::TRIANGLE_STRIP, &Vec::from_iter(strip));
            }
        }
        if finish == Finish::Painted {
            gl.Disable(gl::TEXTURE_2D);
        }
    }
}
