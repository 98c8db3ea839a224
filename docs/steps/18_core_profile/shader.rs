//! Shader programs. Both have the same vertex shader, so both put a triangle in the same place.

use cgmath::{Matrix, Matrix4};
use std::ffi::{CStr, CString};
use std::ptr::{null, null_mut};

/// Room for the driver's message about a wrong shader, in bytes.
const LOG_SIZE: usize = 1024;

pub struct Program(u32);

impl Program {
    /// Panics with the driver's message if a shader is wrong.
    pub fn new(fragment: &str) -> Program {
        // SAFETY: the context is current.
        let program = unsafe { gl::CreateProgram() };
        attach(program, gl::VERTEX_SHADER, include_str!("scene.vert"));
        attach(program, gl::FRAGMENT_SHADER, fragment);
        let mut linked = 0;
        let mut log = [0u8; LOG_SIZE];
        // SAFETY: the status is one integer, and GL is told the size of the log.
        unsafe {
            gl::LinkProgram(program);
            gl::GetProgramiv(program, gl::LINK_STATUS, &mut linked);
            gl::GetProgramInfoLog(program, LOG_SIZE as i32, null_mut(), log.as_mut_ptr().cast());
        }
        assert!(linked != 0, "the shaders do not link: {}", text(&log));
        Program(program)
    }

    /// Draws with this program from now on. `camera` is the projection times the view.
    pub fn start(&self, camera: Matrix4<f32>) {
        // SAFETY: the matrix is 16 floats.
        unsafe {
            gl::UseProgram(self.0);
            gl::UniformMatrix4fv(self.uniform(c"camera"), 1, gl::FALSE, camera.as_ptr());
        }
    }

    pub fn uniform(&self, name: &CStr) -> i32 {
        // SAFETY: the name ends in a zero byte.
        unsafe { gl::GetUniformLocation(self.0, name.as_ptr()) }
    }
}

fn attach(program: u32, kind: u32, source: &str) {
    let source = CString::new(source).unwrap();
    let mut compiled = 0;
    let mut log = [0u8; LOG_SIZE];
    // SAFETY: the source ends in a zero byte, the status is one integer, and GL is told the size
    // of the log.
    unsafe {
        let shader = gl::CreateShader(kind);
        gl::ShaderSource(shader, 1, &source.as_ptr(), null());
        gl::CompileShader(shader);
        gl::GetShaderiv(shader, gl::COMPILE_STATUS, &mut compiled);
        gl::GetShaderInfoLog(shader, LOG_SIZE as i32, null_mut(), log.as_mut_ptr().cast());
        gl::AttachShader(program, shader);
    }
    assert!(compiled != 0, "a shader does not compile: {}", text(&log));
}

fn text(log: &[u8]) -> String {
    String::from_utf8_lossy(log).trim_end_matches('\0').into()
}
