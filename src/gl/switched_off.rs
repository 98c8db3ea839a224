//! Turns off what would spoil a pick.

use super::spoilers::SPOILERS;
use crate::gl::Gl;

impl Gl {
    /// Disables each of [`SPOILERS`] that this driver has.
    pub(crate) fn disable_spoilers(&self) {
        for spoiler in &SPOILERS {
            if self.knows(spoiler.switch) {
                self.Disable(spoiler.switch);
            }
        }
    }

    /// Runs `work` in a texture unit, and then returns to the one that was active.
    fn in_unit(&self, unit: u32, work: impl FnOnce()) {
        let Some(activate) = self.features.calls.active_texture else { return work() };
        let active = self.integer(::gl::ACTIVE_TEXTURE) as u32;
        activate(::gl::TEXTURE0 + unit);
        work();
        activate(active);
    }
}

/// Switches from after OpenGL 1.1 that are off until this is dropped.
pub(crate) struct SwitchedOff<'a> {
    gl: &'a Gl,
    switches: Vec<u32>,
    textures: Vec<Texturing>,
    /// The texture unit to go back to.
    callers_unit: Option<u32>,
}

struct Texturing {
    unit: u32,
    target: u32,
}

impl SwitchedOff<'_> {
    fn nothing(gl: &Gl) -> SwitchedOff<'_> {
        SwitchedOff { gl, switches: Vec::new(), textures: Vec::new(), callers_unit: None }
    }

    /// What would keep every primitive from being drawn or selected.
    pub fn for_any_pick(gl: &Gl) -> SwitchedOff<'_> {
        let mut off = SwitchedOff::nothing(gl);
        if gl.features.rasterizer_discard {
            off.disable(::gl::RASTERIZER_DISCARD);
        }
        if let Some(activate) = gl.features.calls.active_texture {
            // The units past the first few serve only shaders, and refuse the calls of OpenGL 1.1.
            let unit = gl.integer(::gl::ACTIVE_TEXTURE) as u32;
            if unit >= ::gl::TEXTURE0 + gl.features.texture_units {
                off.callers_unit = Some(unit);
                activate(::gl::TEXTURE0);
            }
        }
        off
    }

    /// What would change a colour.
    pub fn spoilers(gl: &Gl) -> SwitchedOff<'_> {
        let mut off = SwitchedOff::nothing(gl);
        for &switch in &gl.features.spoilers {
            off.disable(switch);
        }
        for unit in 0..gl.features.texture_units {
            gl.in_unit(unit, || off.disable_textures(unit));
        }
        off
    }

    fn disable(&mut self, switch: u32) {
        if self.gl.is_on(switch) {
            self.gl.Disable(switch);
            self.switches.push(switch);
        }
    }

    fn disable_textures(&mut self, unit: u32) {
        for &target in &self.gl.features.texture_targets {
            if self.gl.is_on(target) {
                self.gl.Disable(target);
                self.textures.push(Texturing { unit, target });
            }
        }
    }
}

impl Drop for SwitchedOff<'_> {
    fn drop(&mut self) {
        let gl = self.gl;
        gl.unwatched(|| {
            for &switch in &self.switches {
                gl.Enable(switch);
            }
            for texturing in &self.textures {
                gl.in_unit(texturing.unit, || gl.Enable(texturing.target));
            }
            if let Some(activate) = gl.features.calls.active_texture
                && let Some(unit) = self.callers_unit
            {
                activate(unit);
            }
        });
    }
}
