//! Solutions with a few lines changed: into another right program, or into a wrong one.

pub struct Variant {
    pub name: &'static str,
    /// Whose solution is changed and checked, from 1.
    pub stage: usize,
    /// Each text, and what takes its place.
    edits: &'static [(&'static str, &'static str)],
    /// Words that the check must fail with, or `None` if it must pass.
    pub says: Option<&'static str>,
}

impl Variant {
    pub fn source(&self, solution: String) -> String {
        self.edits.iter().fold(solution, |source, (old, new)| {
            assert!(source.contains(old), "{} has no `{old}` to change", self.name);
            source.replace(old, new)
        })
    }
}

type Edits = &'static [(&'static str, &'static str)];

const fn right(name: &'static str, stage: usize, edits: Edits) -> Variant {
    Variant { name, stage, edits, says: None }
}

const fn wrong(name: &'static str, stage: usize, edits: Edits, says: &'static str) -> Variant {
    Variant { name, stage, edits, says: Some(says) }
}

const NEAREST: &str = "records.into_iter().min_by_key(|record| record.min_depth)";
const BOTH_BUFFERS: &str = "gl.ClearColor(0.0, 0.0, 0.0, 1.0);\n        gl.Clear(gl::COLOR_BUFFER_BIT | gl::DEPTH_BUFFER_BIT);";
const PUSH_PROJECTION: &str = "gl.PushMatrix();\n        gl.LoadIdentity();";
const POP_PROJECTION: &str = "gl.PopMatrix();\n        gl.MatrixMode(gl::MODELVIEW);";
const PUSH_ATTRIB: &str = "gl.PushAttrib(gl::ENABLE_BIT | gl::COLOR_BUFFER_BIT | gl::CURRENT_BIT);";
const CLEAR: &str = "SKY[3]);\n        gl.Clear(gl::COLOR_BUFFER_BIT | gl::DEPTH_BUFFER_BIT);";
const ASPECT: &str = "width as f32 / height as f32";
const READ: &str = "gl.ReadPixels(x, y, width, height, gl::RGBA, gl::UNSIGNED_BYTE, bytes)";

#[rustfmt::skip]
pub const VARIANTS: &[Variant] = &[
    right("another_look", 12, &[
        ("SIDES: u32 = 24", "SIDES: u32 = 8"),
        ("gl::LINEAR_MIPMAP_LINEAR", "gl::NEAREST"),
        ("gl.TexCoord2i(-s, -t)", "gl.TexCoord2f(0.3 - t as f32, s as f32)"),
        ("&[[radius, 0.0], ", "&[[0.0, 0.0], [radius, 0.0], "),
        ("render_round(gl, 0.0, 0.04, &[[0.06, 0.15], [0.0, 0.3]]);", ""),
        ("gl.Fogf(gl::FOG_DENSITY, 0.05);", "gl.Fogf(gl::FOG_DENSITY, 0.05); gl.ShadeModel(gl::FLAT);"),
        ("gl.LoadMatrixf(projection.as_ref());", "gl.LoadIdentity();
            let top = 0.1 * 30f64.to_radians().tan();
            let right = top * width as f64 / height as f64;
            gl.Frustum(-right, right, -top, top, 0.1, 100.0);"),
    ]),
    right("a_list_and_another_order", 12, &[
        ("gl.Fogf(gl::FOG_DENSITY, 0.05);", "gl.Fogf(gl::FOG_DENSITY, 0.05);
            gl.NewList(1, gl::COMPILE); render_ground(gl); gl.EndList();"),
        ("        render_ground(gl);\n", "gl.CallList(1);\n"),
        ("gl.LoadName(GROUND);\n        self.draw_ground(gl);", ""),
        ("self.draw_viewers(gl);", "self.draw_viewers(gl); gl.LoadName(GROUND); self.draw_ground(gl);"),
    ]),
    right("a_wider_click", 10, &[("self.pick(gl, Region::between(gl, mouse, mouse)", "self.pick(gl, {
        let Region { x, y, .. } = Region::between(gl, mouse, mouse);
        Region { x: x - 1, y: y - 1, width: 3, height: 3 } }")]),
    right("no_newline", 8, &[("frame.say(format!(\"picked: {names:?}\"));", "print!(\"now picked: {names:?}\");")]),
    right("a_fifth_texture", 10, &[
        ("[&[u8]; 4] = [", "[&[u8]; 5] = ["),
        ("textures: [u32; 4]", "textures: [u32; 5]"),
        ("4-tiles.png\"),", "4-tiles.png\"), include_bytes!(\"../../textures/2-lawn.png\"),"),
    ]),
    right("draw_sets_all_its_state", 11, &[
        (PUSH_ATTRIB, ""),
        ("gl.PopAttrib();", ""),
        ("if self.fog {", "gl.Enable(gl::LIGHTING); if self.fog {"),
    ]),
    right("reads_the_back_buffer", 11, &[("let bytes = pixels.as_mut", "gl.ReadBuffer(gl::BACK); let bytes = pixels.as_mut")]),
    right("another_selection", 12, &[
        (PUSH_PROJECTION, "gl.LoadIdentity();"),
        (POP_PROJECTION, "gl.LoadMatrixf(&projection); gl.MatrixMode(gl::MODELVIEW);"),
        ("self.select_buffer.resize(objects * (3 + 2), 0);",
            "self.select_buffer.resize(self.select_buffer.len().max(6), 0);"),
        ("return Err(\"the select buffer overflowed: make it larger\".into());",
            "self.select_buffer.resize(self.select_buffer.len() * 20, 0);
            return self.pick(gl, region, frame);"),
        ("gl.PushName(0);\n        for", "for"),
        ("gl.LoadName(index", "gl.PushName(index"),
        ("        }\n        gl.PopName();", "gl.PopName(); }"),
        ("records.sort_by_key(|record| Reverse(record.min_depth));", "records.reverse();"),
        ("frame.say(format!(\"picked: {names:?}\"));", "println!(\"picked: {names:?}, at last\");"),
    ]),
    right("another_color_pass", 11, &[
        ("gl.Color3ub(names_by_id.len() as u8, 0, 0)", "gl.Color3ub(9, 0, 16 * names_by_id.len() as u8)"),
        ("pixel[0].into()", "usize::from(pixel[2] / 16)"),
        ("[[0u8; 4];", "[[0u8; 3];"),
        (READ, "gl.PixelStorei(gl::PACK_ALIGNMENT, 1);
            gl.ReadPixels(x, y, width, height, gl::RGB, gl::UNSIGNED_BYTE, bytes)"),
        (PUSH_ATTRIB, ""),
        ("gl.PopAttrib();", "gl.Enable(gl::LIGHTING); gl.Enable(gl::DITHER);
            if self.fog { gl.Enable(gl::FOG) }"),
    ]),

    // The scene.
    wrong("no_texture", 1, &[("gl.Enable(gl::TEXTURE_2D);", "")], "GL_TEXTURE_2D is off"),
    wrong("no_mipmaps", 1, &[("0..=picture.width().ilog2() as i32", "0..1")], "is incomplete"),
    wrong("quads_in_z_order", 1, &[("gl.Begin(gl::TRIANGLE_STRIP)", "gl.Begin(gl::QUADS)")], "the ground is missing"),
    wrong("one_picture", 1, &[("gl.TexCoord2i(-s, -t)", "gl.TexCoord2f(s as f32 / 5.0, t as f32 / 5.0)")], "is 20.0 wide"),
    wrong("fixed_aspect", 1, &[(ASPECT, "16.0 / 9.0")], "The aspect is 1.78"),
    wrong("integer_aspect", 1, &[(ASPECT, "(width / height).max(1) as f32")], "The aspect is 1.00"),
    wrong("another_near_plane", 1, &[("0.1, 100.0", "1.0, 100.0")], "The near plane is at 1.00"),
    wrong("a_slit", 2, &[("side in 0..=SIDES", "side in 0..SIDES")], "the pillar of kind"),
    wrong("no_caps", 2, &[(", [0.0, height]]", "]")], "Seen from above"),
    wrong("no_depth_test", 3, &[("gl::DEPTH_TEST, ", "")], "GL_DEPTH_TEST is off"),
    wrong("no_depth_test_yet", 2, &[("gl::DEPTH_TEST, ", "")], "GL_DEPTH_TEST is off"),
    wrong("no_depth_clear", 2, &[(CLEAR, "SKY[3]); gl.Clear(gl::COLOR_BUFFER_BIT);")], "never clears the depth"),
    wrong("no_light", 2, &[("gl::LIGHTING, ", "")], "GL_LIGHTING is off"),
    wrong("no_normals", 2, &[("gl.Normal3f(out * dx, up, out * dz);", "")], "gives no normals"),
    wrong("no_color_material", 2, &[(", gl::COLOR_MATERIAL", "")], "Enable GL_COLOR_MATERIAL"),
    wrong("texture_left_on", 2, &[("gl.Disable(gl::TEXTURE_2D);", "")], "GL_TEXTURE_2D is on at"),
    wrong("light_from_the_left", 2, &[("[0.55, 0.7, -0.45", "[-0.55, 0.7, -0.45")], "The light's direction"),
    wrong("no_end", 2, &[("        gl.End();\n    }\n}\n\nfn render_pillar", "}}\nfn render_pillar")], "no glEnd follows"),
    wrong("viewer_0_never_drawn", 3, &[("(0..FIGURES.len())", "(1..FIGURES.len())")], "a viewer is missing"),
    wrong("turned_the_wrong_way", 3, &[("180.0 - yaw", "180.0 + yaw")], "The direction of view is"),
    wrong("no_fog_mode", 4, &[("gl.Fogi(gl::FOG_MODE, gl::EXP2 as i32);", "")], "GL_FOG_MODE is GL_EXP,"),
    wrong("thick_fog", 4, &[("FOG_DENSITY, 0.05", "FOG_DENSITY, 0.08")], "GL_FOG_DENSITY is 0.080"),
    wrong("error_in_every_frame", 12, &[("if self.fog {", "gl.Enable(gl::EXP2); if self.fog {")], "glEnable(GL_EXP2)"),
    wrong("push_with_no_pop", 12, &[("if self.fog {", "gl.PushMatrix(); if self.fog {")], "glPushMatrix"),
    wrong("earlier_stage_broken", 9, &[("gl.Enable(gl::FOG);", "")], "part of stage 4"),
    wrong("says_but_does_not_act", 9, &[("(pillar.kind + 1)", "pillar.kind")], "part of stage 9"),
    wrong("two_textures", 9, &[("% self.textures.len()", "% 2")], "no new texture"),
    wrong("no_name_to_replace", 5, &[("gl.PushName(0);", "")], "the name stack is empty"),
    wrong("a_name_left_out", 5, &[("gl.LoadName(VIEWERS);", "")], "should have [[1], [2], [3]]"),
    wrong("names_swapped", 5, &[("GROUND: u32 = 1", "GROUND: u32 = 2"), ("OBJECTS: u32 = 2", "OBJECTS: u32 = 1")], "the name [1] begins"),
    wrong("freed_buffer", 6, &[("let buffer = &mut self.select_buffer;", "let mut buffer = vec![0u32; 512];")], "has been freed"),
    wrong("buffer_on_the_stack", 5, &[("let buffer = &mut self.select_buffer;", "let mut buffer = [0u32; 512];")], "has been freed"),
    wrong("nearest_by_maximum", 8, &[("min_depth: words[1]", "min_depth: words[2]")], "minimum depths are"),
    wrong("drag_not_cut", 10, &[("x.clamp(0, columns - 1)", "x")], "out of the frame"),
    wrong("panics_at_a_drag", 10, &[("records.sort_by_key(", "assert!(records.len() > 99); records.sort_by_key(")], "come to this: A drag"),
    wrong("late_name", 7, &[
        ("gl.LoadName(index);", ""),
        ("render_pillar(gl, pillar);", "render_pillar(gl, pillar); gl.LoadName(index);"),
    ], "loaded after its object"),
    wrong("one_row_too_high", 6, &[("rows - 1 - y.clamp", "rows - y.clamp")], "one row off"),

    // Picks that GL never made.
    wrong("faked_selection", 5, &[("self.pick(gl, frame)?", "frame.say(\"records: 3\")")], "GL saw none"),
    wrong("faked_count", 6, &[("{count}\"", "2\"")], "so expected `records: 0`"),
    wrong("faked_colors", 11, &[
        ("let seen = self.pick_by_color(gl, Region::between(gl, mouse, mouse));", "let seen = vec![vec![OBJECTS, 6]];"),
    ], "no pixels were read"),

    // The faults in the two originals' listings.
    wrong("maximum_against_minimum", 8, &[
        ("min_depth: u32,", "min_depth: u32, max_depth: u32,"),
        ("min_depth: words[1],", "min_depth: words[1], max_depth: words[2],"),
        (NEAREST, "records.into_iter().reduce(|best, new| if new.max_depth < best.min_depth { new } else { best })"),
    ], "at the foot of pillar 3"),
    wrong("signed_depths", 8, &[("|record| record.min_depth)", "|record| record.min_depth as i32)")], "below 2³¹"),
    wrong("overflow_as_miss", 12, &[
        ("objects * (3 + 2)", "64"),
        ("return Err(\"the select buffer overflowed: make it larger\".into());", "return Ok(vec![]);"),
    ], "overflowed"),
    wrong("four_words_an_object", 10, &[("objects * (3 + 2)", "objects * 4")], "overflowed"),
    wrong("projection_not_restored", 6, &[(PUSH_PROJECTION, "gl.LoadIdentity();"), (POP_PROJECTION, "gl.MatrixMode(gl::MODELVIEW);")], "not restored"),
    wrong("no_y_flip", 6, &[("rows - 1 - y.clamp", "y.clamp")], "y flip"),
    wrong("region_of_size_zero", 10, &[("(y1 - y0).abs() + 1", "(y1 - y0).abs()")], "has no size"),
    wrong("no_record_unguarded", 9, &[("record.names).unwrap_or_default()", "record.names).unwrap()")], "on the sky"),
    wrong("ids_in_a_byte", 12, &[("encode(names_by_id.len(),", "encode(names_by_id.len() % 256,")], "pillar 290"),
    wrong("first_id_black", 11, &[("vec![vec![]]", "Vec::<Vec<u32>>::new()"), ("id != 0", "true")], "the background's colour"),
    wrong("depth_not_cleared", 11, &[(BOTH_BUFFERS, "gl.ClearColor(0.0, 0.0, 0.0, 1.0); gl.Clear(gl::COLOR_BUFFER_BIT);")], "depth buffer was not cleared"),
    wrong("color_not_cleared", 11, &[(BOTH_BUFFERS, "gl.Clear(gl::DEPTH_BUFFER_BIT);")], "colour buffer was not cleared"),
    wrong("painted_head", 11, &[("paint([250, 240, 225])", "gl.Color3ub(250, 240, 225)")], "viewer 1's head"),
    wrong("one_row_off", 11, &[("ReadPixels(x, y,", "ReadPixels(x, y + 1,")], "one row off"),
    wrong("state_not_restored", 11, &[
        (PUSH_ATTRIB, ""),
        ("gl.PopAttrib();", ""),
    ], "GL_LIGHTING"),
    wrong("dithering_left_on", 12, &[(", gl::DITHER]", "]")], "GL_DITHER"),
    wrong("multisampling_left_on", 12, &[("gl.Disable(gl::MULTISAMPLE);", "")], "GL_MULTISAMPLE"),
    wrong("eight_bits_assumed", 12, &[("1 << bits.min(8)", "256")], "on pillar 2"),

    wrong("panics", 1, &[("let mut texture = 0;", "let mut texture = 0; panic!(\"oh dear\");")], "oh dear"),
];

/// These slips do no harm unless the driver grants the last stage its poor screen.
pub const NEED_POOR_SCREEN: [&str; 3] =
    ["dithering_left_on", "multisampling_left_on", "eight_bits_assumed"];
