//! The library: both methods, against the specification, libGLU and a ray caster, and in the
//! situations that have broken other programs' picking.

#[path = "../common/mod.rs"]
mod common;

mod actions;
mod advice;
mod broken_rules;
mod cards;
mod context;
mod culling;
mod depths;
mod display_lists;
mod drivers;
mod faulty_drawing;
mod framebuffers;
mod gl_state;
mod leftover_state;
mod memory_safety;
mod nameless;
mod newer_gl;
mod out_of_memory;
mod own_bindings;
mod own_crate;
mod passes;
mod pick_matrix;
mod plain_passes;
mod properties;
mod random_faults;
mod random_scenes;
mod ray_caster;
mod reach;
mod records;
mod regions;
mod scene;
mod silhouettes;
mod small_and_flat;
mod squares;
mod view;
mod visible;

use common::shapes::integer;
use glpick::{Gl, gl};

/// Whether this is one of Mesa's software drivers, whose framebuffers are known.
fn is_software(gl: &Gl) -> bool {
    let renderer = gl.string(gl::RENDERER).unwrap();
    cfg!(target_os = "linux") && (renderer.contains("llvmpipe") || renderer.contains("softpipe"))
}
