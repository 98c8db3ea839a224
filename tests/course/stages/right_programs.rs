//! What the pages leave free. Each of these must pass.

use super::variant::{Variant, right};

#[rustfmt::skip]
pub const VARIANTS: &[Variant] = &[
    right("another_look", 12, &[
        ("24_u32", "8"),
        ("gl::LINEAR_MIPMAP_LINEAR", "gl::NEAREST"),
        ("gl.TexCoord2f(x / 4.0, z / 4.0)", "gl.TexCoord2f(0.3 - z / 4.0, x / 4.0)"),
        ("nose(gl, yaw)", ""),
        ("gl.Fogf(gl::FOG_DENSITY, 0.05)",
            "gl.Fogf(gl::FOG_DENSITY, 0.050); gl.ShadeModel(gl::FLAT)"),
        ("load_projection(gl, matrix.as_ref())",
            "let top = 0.1 * 30f64.to_radians().tan(); let right = top * f64::from(aspect);
            gl.MatrixMode(gl::PROJECTION); gl.LoadIdentity(); gl.Frustum(-right, right, -top,
            top, 0.1, 100.0)"),
    ]),
    right("nine_sides_and_a_base", 12, &[
        ("24_u32", "9"),
        ("cap(gl, radius, height)",
            "cap(gl, radius, 0.0); band(gl, [radius, height], [0.0, height])"),
    ]),
    right("eight_smooth_sides", 3, &[("24_u32", "8")]),
    right("eleven_sides_without_mipmaps", 4, &[
        ("24_u32", "11"),
        ("0..9", "0..1"),
        ("gl::LINEAR_MIPMAP_LINEAR", "gl::LINEAR"),
    ]),
    right("eight_flat_sides", 3, &[
        ("24_u32", "8"),
        ("gl.Enable(gl::LIGHT0)", "gl.ShadeModel(gl::FLAT); gl.Enable(gl::LIGHT0 + 0)"),
    ]),
    right("mipmaps_by_another_filter", 1, &[
        ("picture.thumbnail_exact(side as u32, side as u32)",
            "picture.flipv().resize(side as u32, side as u32, image::imageops::Nearest)"),
    ]),
    right("many_sides", 4, &[
        ("24_u32", "100"),
        ("(0..=10)", "0..=20"),
        ("PI * step as f32 / 10.0", "PI * step as f32 / 20.0"),
    ]),
    right("scaled_pillars", 12, &[
        ("cylinder(gl, radius * pillar.scale, height * pillar.scale)",
            "let r = radius * pillar.scale; gl.Enable(gl::NORMALIZE); gl.Scalef(r, height *
            pillar.scale, r); cylinder(gl, 1.0, 1.0)"),
    ]),
    right("pillars_in_lists", 11, &[
        ("cylinder(gl, radius * pillar.scale, height * pillar.scale)",
            "let list = 1 + pillar.kind as u32; if gl.IsList(list) == gl::FALSE {
            gl.NewList(list, gl::COMPILE); cylinder(gl, radius, height); gl.EndList() }
            gl.CallList(list)"),
    ]),
    right("lists_with_two_caps", 7, &[
        ("cylinder(gl, radius * pillar.scale, height * pillar.scale)",
            "let list = 1 + pillar.kind as u32; if gl.IsList(list) == gl::FALSE {
            gl.NewList(list, gl::COMPILE); cylinder(gl, radius, height); cap(gl, radius, 0.0);
            gl.EndList() } gl.CallList(list)"),
    ]),
    right("tiles_from_an_array", 11, &[
        ("tile(gl, 4.0 * (number % 5) as f32, 4.0 * (number / 5) as f32, 4.0)",
            "let corner = |s: i32, t: i32| [s as f32, t as f32, 4.0 * s as f32, 0.0, 4.0 * t as
            f32]; let (s, t) = (number % 5, number / 5); let corners = [corner(s, t), corner(s +
            1, t), corner(s + 1, t + 1), corner(s, t + 1)]; gl.draw_vertices(gl::QUADS,
            &corners)"),
    ]),
    right("the_whole_ground_in_a_list", 10, &[
        ("ground(gl);\n        gl.Disable(gl::TEXTURE_2D)",
            "if gl.IsList(9) == gl::FALSE {
                gl.NewList(9, gl::COMPILE);
                gl.Color3ub(255, 255, 255);
                ground(&*gl);
                gl.Disable(gl::TEXTURE_2D + 0);
                gl.EndList();
            }
            gl.CallList(9)"),
        ("gl.Color3f(1.0, 1.0, 1.0)", ""),
    ]),
    right("walls_from_arrays", 11, &[
        ("band(gl, [radius, 0.0], [radius, height])",
            "let pair = |a: f32| [height, 0.0].map(|y| {
                [a.sin(), 0.0, a.cos(), radius * a.sin(), y, radius * a.cos()]
            });
            let vertices = Vec::from_iter(angles().into_iter().flat_map(pair));
            let indices = Vec::from_iter(0..vertices.len() as u16);
            let (count, first) = (indices.len() as i32, indices.as_ptr().cast());
            gl.PushClientAttrib(gl::CLIENT_VERTEX_ARRAY_BIT);
            unsafe { gl.InterleavedArrays(gl::N3F_V3F, 0, vertices.as_ptr().cast()) };
            unsafe { gl.DrawElements(gl::QUAD_STRIP, count, gl::UNSIGNED_SHORT, first) };
            gl.PopClientAttrib()"),
    ]),
    right("ground_last", 12, &[
        ("self.draw_ground(gl)", ""),
        ("self.draw_viewers(gl)",
            "Program::draw_viewers(self, gl); Program::draw_ground(self, gl)"),
    ]),
    right("a_wider_click", 10, &[
        ("self.select(gl, pixel, frame)?",
            "self.select(gl, Area { left: at.x - 1, top: at.y - 1, w: 3, h: 3 }, frame)?"),
    ]),
    right("no_newline", 8, &[
        ("frame.say(format!(\"picked: {names:?}\"))", "print!(\"now picked: {names:?}\")"),
    ]),
    right("says_more", 11, &[
        ("frame.say(format!(\"picked: {names:?}\"))",
            "println!(\"picked: {names:?}, at last\"); frame.say(\"you picked: [0] or so\")"),
    ]),
    right("a_fifth_texture", 11, &[
        ("PICTURES[..if stage() >= 9 { 4 } else { 1 }].to_vec()",
            "[&PICTURES[..], &PICTURES[1..2]].concat()"),
    ]),
    right("draw_sets_all_its_state", 11, &[
        ("gl.PushAttrib(gl::ENABLE_BIT | gl::COLOR_BUFFER_BIT | gl::CURRENT_BIT)", ""),
        ("gl.PopAttrib()", ""),
        ("switch(gl, gl::FOG, self.fog)",
            "gl.Enable(gl::LIGHTING); switch(gl, gl::FOG, !!self.fog)"),
    ]),
    right("a_buffer_that_grows", 12, &[
        ("vec![0; 55]", "vec![0; 6]"),
        ("self.buffer.resize(5 * (self.pillars.len() + 4), 0)", ""),
        ("self.select_pass(gl, area)",
            "loop { match Program::select_pass(self, gl, area) { -1 =>
            self.buffer.resize(self.buffer.len() * 20, 0), count => break count } }"),
    ]),
    right("another_color_pass", 11, &[
        ("gl.Color3ub(id as u8, 0, 0)", "gl.Color3ub(9, 0, 16 * id as u8)"),
        ("digit(0) + levels[0] * (digit(1) + levels[1] * digit(2))", "digit(2) / 16"),
        ("gl.viewport()[3]", "gl.ReadBuffer(gl::BACK); gl.viewport()[1 + 2]"),
    ]),
];
