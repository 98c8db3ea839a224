//! What is wrong with a frame.

use super::calls::of_calls;
use super::finding::{Finding, Kind};
use crate::gl::guard::Saved;
use crate::gl::{self, Gl, precise};
use crate::picking::Region;
use crate::tools::inspector::recording::{Line, Recording, Shape, Tests, Vertex};
use crate::tools::inspector::study::Replay;
use crate::tools::inspector::words::{bytes, constant};
use cgmath::{InnerSpace, Vector3};
use std::collections::BTreeMap;

pub(crate) fn of_frame(gl: &Gl, frame: &Recording) -> Vec<Finding> {
    let mut found = of_calls(frame, "the frame");
    if found.iter().all(|finding| finding.kind != Kind::OpenBegin) {
        let shapes = Vec::from_iter(frame.shown());
        let matrices = near_plane(frame, &shapes).or_else(|| matrix_mode(frame, &shapes));
        let depth = if matrices.is_none() { no_depth_test(gl, frame, &shapes) } else { None };
        let textures = [incomplete_texture(gl, frame, &shapes), texture_left_on(frame, &shapes)];
        let light = [no_normals(frame, &shapes), colors_ignored(frame, &shapes)];
        found.extend(
            [[matrices, no_depth_clear(frame, &shapes).or(depth)], textures, light]
                .concat()
                .into_iter()
                .flatten(),
        );
    }
    found
}

fn is_call(line: &Line, name: &str, first: u32) -> bool {
    line.call.name == name && line.call.number(0) as u32 == first
}

fn near_plane(frame: &Recording, shapes: &[&Shape]) -> Option<Finding> {
    let shape = shapes
        .iter()
        .find(|it| it.state.is_perspective() && it.state.projection[14].abs() < 1e-4)?;
    Some(Kind::NearPlane.finding(format!(
        "The near plane is at 0, or all but, for {}, so everything has much the same depth, and neither the depth test \
         nor a pick can tell what is in front. Put it further than 0, such as at 0.1.",
        frame.call(shape.line)
    )))
}

fn matrix_mode(frame: &Recording, shapes: &[&Shape]) -> Option<Finding> {
    let remedy =
        "Load the projection under GL_PROJECTION, and then call glMatrixMode(GL_MODELVIEW).";
    if let Some(shape) =
        shapes.iter().find(|it| it.modelview[11] != 0.0 && !it.state.is_perspective())
    {
        let call = frame.call(shape.line);
        return Some(
            Kind::MatrixMode
                .finding(format!("At {call} a perspective is in the modelview matrix. {remedy}")),
        );
    }
    // A 2D program may stay in projection mode, as long as it places nothing there.
    let shape = shapes.iter().find(|shape| shape.state.matrix_mode != gl::MODELVIEW);
    let before = &frame.lines[..shape.or(shapes.first())?.line];
    let start = before.iter().rposition(|line| line.call.name == "glMatrixMode").unwrap_or(0);
    let places =
        |line: &Line| ["glTranslate", "glRotate"].iter().any(|it| line.call.name.starts_with(it));
    let placing = (start..before.len()).find(|&index| shape.is_some() && places(&before[index]));
    // A perspective that is loaded and then replaced was never meant to go.
    let made = Vec::from_iter(frame.projections.iter().filter(|(line, _)| *line < before.len()));
    let replacing = made
        .windows(2)
        .find(|pair| pair[0].1[11] != 0.0 && pair[1].1[11] == 0.0 && pair[1].0 > start);
    let line = placing.or(replacing.map(|pair| pair[1].0).filter(|_| shape.is_some()))?;
    let (call, mode) = (frame.call(line), constant(shape?.state.matrix_mode));
    Some(Kind::MatrixMode.finding(format!(
        "The matrix mode is still {mode} at {call}, which changes the wrong matrix. {remedy}"
    )))
}

fn incomplete_texture(gl: &Gl, frame: &Recording, shapes: &[&Shape]) -> Option<Finding> {
    let textured = shapes.iter().rev().filter(|it| it.state.is_on(gl::TEXTURE_2D) && it.has_texels);
    let first_uses: BTreeMap<_, _> =
        textured.map(|shape| (shape.state.texture, shape.line)).collect();
    let _saved = Saved::new(gl, gl::TEXTURE_BIT);
    first_uses.into_iter().find_map(|(texture, line)| {
        gl.BindTexture(gl::TEXTURE_2D, texture);
        let size = gl.texture_size(0);
        let has_mipmaps = ![gl::NEAREST, gl::LINEAR].contains(&(gl.texture_setting(gl::TEXTURE_MIN_FILTER) as u32));
        let last = (size[0].max(size[1]).max(1).ilog2() as i32).min(gl.last_texture_level());
        let is_missing = |&level: &i32| gl.texture_size(level) != size.map(|side| (side >> level).max(1));
        let why = match (1..=last).find(is_missing) {
            _ if size[0] == 0 => "it has no picture. Bind it, and then call glTexImage2D".into(),
            Some(level) if has_mipmaps => format!(
                "its GL_TEXTURE_MIN_FILTER needs mipmaps, and level {level} is missing or of the wrong \
                 size. Upload every level down to 1×1, or set that filter to GL_LINEAR"
            ),
            _ => return None,
        };
        let call = frame.call(line);
        Some(Kind::IncompleteTexture.finding(format!("Texture {texture} is incomplete, so GL ignores it at {call}: {why}.")))
    })
}

fn texture_left_on(frame: &Recording, shapes: &[&Shape]) -> Option<Finding> {
    let is_textured =
        |shape: &Shape| shape.state.is_on(gl::TEXTURE_2D) && !shape.state.is_on(gl::TEXTURE_GEN_S);
    let shape =
        shapes.iter().find(|it| is_textured(it) && !it.has_texels && it.state.texture != 0)?;
    Some(Kind::TextureLeftOn.finding(format!(
        "GL_TEXTURE_2D is on at {}, which gives no texture coordinates, so one texel tints all of it. \
         Disable texturing for it, or call glTexCoord before each vertex.",
        frame.call(shape.line)
    )))
}

fn no_depth_clear(frame: &Recording, shapes: &[&Shape]) -> Option<Finding> {
    let is_tested =
        |tests: Tests| tests.writes_depth && tests.depth.is_some_and(|it| it != gl::ALWAYS);
    let shape = shapes.iter().find(|shape| is_tested(shape.state.tests()))?;
    let clears = |line: &Line| {
        line.call.name == "glClear" && line.call.number(0) as u32 & gl::DEPTH_BUFFER_BIT != 0
    };
    let call = frame.call(shape.line);
    let cause = match frame.lines.iter().position(clears) {
        _ if frame.is_cut || frame.has_cleared_depth => return None,
        Some(line) => format!(
            "{} does nothing to the depths, as glDepthMask is off. Turn the mask on first",
            frame.call(line)
        ),
        None => {
            "the frame never clears the depth buffer. Add GL_DEPTH_BUFFER_BIT to its glClear".into()
        }
    };
    Some(Kind::NoDepthClear.finding(format!("The last frame's depths can hide {call}: {cause}.")))
}

/// Draws the frame with the test and without, and sees whether the picture changes.
fn no_depth_test(gl: &Gl, frame: &Recording, shapes: &[&Shape]) -> Option<Finding> {
    // What follows a call that turns the test off, or on, is meant to be so.
    let is_switch = |line: &Line| {
        ["glEnable", "glDisable"].iter().any(|name| is_call(line, name, gl::DEPTH_TEST))
    };
    let end = frame.lines.iter().position(is_switch).unwrap_or(usize::MAX);
    let is_untested = |it: &Shape| {
        it.line < end && it.state.tests().depth.is_none() && it.state.tests().writes_depth
    };
    let first = shapes.iter().find(|it| is_untested(it) && it.state.is_perspective())?;
    let shapes =
        shapes.iter().filter(|it| is_untested(it) && it.state.projection == first.state.projection);
    let viewport @ [x, y, width, height] = first.state.viewport;
    let shapes = shapes.map(|&shape| (shape, shape.state.tests())).collect();
    let projection = first.state.projection;
    let replay =
        Replay { gl, recording: frame, shapes, camera: precise(projection), projection, viewport };
    let [painted, tested] = [gl::ALWAYS, gl::LEQUAL].map(|function| {
        let replay = replay.with_tests(|_, tests| Tests { depth: Some(function), ..tests });
        replay.image(Region { x, y, width, height }, |_| replay.paint_all())
    });
    let differs = |&n: &usize| {
        painted.colors[n] != tested.colors[n]
            && painted.depths[n].abs_diff(tested.depths[n]) > 1 << 12
    };
    let count = (0..painted.colors.len()).filter(differs).count();
    (count > 8 && frame.gaps(&(0..frame.lines.len())).is_empty()).then(|| {
        Kind::NoDepthTest.finding(format!(
            "GL_DEPTH_TEST is off at {}, so in {count} pixels what is drawn later covers what is nearer. \
             Enable it, and clear the depth buffer for each frame.",
            frame.call(first.line)
        ))
    })
}

fn no_normals(frame: &Recording, shapes: &[&Shape]) -> Option<Finding> {
    let is_off_its_normal = |shape: &Shape| {
        let is_off = |[a, b, c]: [&Vertex; 3]| {
            let facing = (b.point() - a.point()).cross(c.point() - a.point());
            facing.normalize().dot(Vector3::from(a.normal).normalize()).abs() < 0.7
        };
        shape.triangles(frame.vertices_of(shape)).any(is_off)
    };
    // A normal that is given once may be meant for several shapes.
    let mut is_meant = false;
    let shape = shapes.iter().find(|shape| {
        let is_off = shape.state.is_on(gl::LIGHTING) && is_off_its_normal(shape);
        is_meant = if shape.has_normal { is_off } else { is_meant };
        is_off && !is_meant
    })?;
    let (call, [x, y, z]) =
        (frame.call(shape.line), frame.vertices_of(shape)[0].normal.map(|it| it + 0.0));
    Some(Kind::NoNormals.finding(format!(
        "Lighting is on at {call}, which gives no normals, so all of it is lit as if it faced \
         ({x:.1}, {y:.1}, {z:.1}). Call glNormal before its vertices, or turn lighting off for it."
    )))
}

fn colors_ignored(frame: &Recording, shapes: &[&Shape]) -> Option<Finding> {
    let has_materials = frame.has_materials || !frame.unrecorded.is_empty();
    let is_ignored =
        |it: &Shape| it.state.is_on(gl::LIGHTING) && !it.state.is_on(gl::COLOR_MATERIAL);
    let shape = shapes
        .iter()
        .find(|it| is_ignored(it) && it.has_color && frame.color_of(it)[..3] != [1.0; 3]);
    let shape = shape.filter(|_| !has_materials)?;
    let (call, color) = (frame.call(shape.line), bytes(frame.color_of(shape)));
    Some(Kind::ColorsIgnored.finding(format!(
        "With lighting on, GL ignores the colour {color} at {call}, and uses the material's. Enable GL_COLOR_MATERIAL."
    )))
}
