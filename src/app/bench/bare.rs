//! A brute-force select pick as a bare list of GL calls: no scene, names, guards or hits.

use crate::gl::watch::{Arg, Seen};
use crate::gl::{self, Gl};
use crate::picking::{Hits, Region, pick_matrix, read_records, select};
use crate::scene::Scene;
use anyhow::{Context, Result};
use std::sync::mpsc;
use std::time::{Duration, Instant};

/// The calls that draw the scene. They are recorded from a real pass, and so are the same ones.
pub(super) struct Bare {
    calls: Vec<Recorded>,
    buffer: Vec<u32>,
}

enum Recorded {
    Vertex([f32; 3]),
    Normal([f32; 3]),
    TexCoord([f32; 2]),
    Begin(u32),
    End,
    PushMatrix,
    PopMatrix,
    Translate([f32; 3]),
    Rotate([f32; 4]),
    PushName(u32),
    LoadName(u32),
    PopName,
}

impl Bare {
    pub fn record(gl: &Gl, mut scene: Scene, region: Region) -> Result<Bare> {
        scene.brute_force = true;
        let mut buffer = vec![0; scene.select_words()];
        let (sender, calls) = mpsc::channel();
        select::pass(gl, region, &mut buffer, |names| {
            let watcher = move |_: &Gl, seen: Seen| {
                if let Seen::Call(name, args) = seen {
                    let _ = sender.send(recorded(name, args));
                }
            };
            gl.watch(watcher, || scene.draw(gl, names));
        })?;
        Ok(Bare { calls: calls.try_iter().collect::<Result<_>>()?, buffer })
    }

    /// The clock runs from the select buffer to the count of records.
    pub fn time(&mut self, gl: &Gl, region: Region) -> Result<(Duration, Hits)> {
        let (pick, projection) = (pick_matrix(region, gl.viewport()), gl.projection());
        let began = Instant::now();
        gl.PushAttrib(gl::ENABLE_BIT);
        for switch in [gl::LIGHTING, gl::FOG, gl::TEXTURE_2D] {
            gl.Disable(switch);
        }
        // SAFETY: the buffer lives as long as we do, and only this function selects into it.
        unsafe { gl.SelectBuffer(self.buffer.len() as i32, self.buffer.as_mut_ptr()) };
        gl.RenderMode(gl::SELECT);
        gl.MatrixMode(gl::PROJECTION);
        gl.LoadMatrixf(&pick);
        gl.MultMatrixf(&projection);
        gl.MatrixMode(gl::MODELVIEW);
        gl.InitNames();
        for call in &self.calls {
            match *call {
                Recorded::Vertex([x, y, z]) => gl.Vertex3f(x, y, z),
                Recorded::Normal([x, y, z]) => gl.Normal3f(x, y, z),
                Recorded::TexCoord([s, t]) => gl.TexCoord2f(s, t),
                Recorded::Begin(mode) => gl.Begin(mode),
                Recorded::End => gl.End(),
                Recorded::PushMatrix => gl.PushMatrix(),
                Recorded::PopMatrix => gl.PopMatrix(),
                Recorded::Translate([x, y, z]) => gl.Translatef(x, y, z),
                Recorded::Rotate([angle, x, y, z]) => gl.Rotatef(angle, x, y, z),
                Recorded::PushName(name) => gl.PushName(name),
                Recorded::LoadName(name) => gl.LoadName(name),
                Recorded::PopName => gl.PopName(),
            }
        }
        let count = gl.RenderMode(gl::RENDER);
        gl.MatrixMode(gl::PROJECTION);
        gl.LoadMatrixf(&projection);
        gl.MatrixMode(gl::MODELVIEW);
        gl.PopAttrib();
        let time = began.elapsed();

        let count = usize::try_from(count).context("the bare calls overflowed their buffer")?;
        Ok((time, read_records(&self.buffer, count)?.into()))
    }
}

fn recorded(name: &str, args: &[Arg]) -> Result<Recorded> {
    let number = |index: usize| match args.get(index) {
        Some(&Arg::Number(number)) => number,
        Some(&Arg::Enum(number)) => f64::from(number),
        _ => 0.0,
    };
    let ([a, b, c, d], whole) = ([0, 1, 2, 3].map(|index| number(index) as f32), number(0) as u32);
    Ok(match name {
        "glVertex3f" => Recorded::Vertex([a, b, c]),
        "glNormal3f" => Recorded::Normal([a, b, c]),
        "glTexCoord2f" => Recorded::TexCoord([a, b]),
        "glBegin" => Recorded::Begin(whole),
        "glEnd" => Recorded::End,
        "glPushMatrix" => Recorded::PushMatrix,
        "glPopMatrix" => Recorded::PopMatrix,
        "glTranslatef" => Recorded::Translate([a, b, c]),
        "glRotatef" => Recorded::Rotate([a, b, c, d]),
        "glPushName" => Recorded::PushName(whole),
        "glLoadName" => Recorded::LoadName(whole),
        "glPopName" => Recorded::PopName,
        other => anyhow::bail!("the scene now calls {other}; add it to {}", file!()),
    })
}
