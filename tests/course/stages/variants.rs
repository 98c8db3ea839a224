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
const POP_PROJECTION: &str = "gl.PopMatrix();";
const READ: &str = "gl.ReadPixels(x, y, width, height, gl::RGBA, gl::UNSIGNED_BYTE, bytes)";

#[rustfmt::skip]
pub const VARIANTS: &[Variant] = &[
    right("another_look", 12, &[
        ("SIDES: u32 = 20", "SIDES: u32 = 8"),
        ("gl::LINEAR_MIPMAP_LINEAR", "gl::NEAREST"),
        ("gl.TexCoord2i(s, t)", "gl.TexCoord2f(0.3 - t as f32, s as f32)"),
        ("&[[0.7, 0.0], ", "&[[0.0, 0.0], [0.7, 0.0], "),
        ("[0.25, 0.25, 0.25, 1.0]", "[0.15, 0.15, 0.15, 1.0]"),
        ("gl.LoadMatrixf(projection.as_ref());", "gl.LoadIdentity();
            let top = 2.0 * 30f64.to_radians().tan();
            let right = top * width as f64 / height as f64;
            gl.Frustum(-right, right, -top, top, 2.0, 100.0);"),
    ]),
    right("another_selection", 12, &[
        ("gl.PushMatrix();", ""),
        (POP_PROJECTION, "gl.LoadMatrixf(&projection);"),
        ("self.select_buffer.resize(objects * (3 + 2), 0);",
            "self.select_buffer.resize(self.select_buffer.len().max(6), 0);"),
        ("return Err(\"the select buffer overflowed: make it larger\".into());",
            "self.select_buffer.resize(self.select_buffer.len() * 20, 0);
            return self.pick(gl, region, frame);"),
        ("gl.PushName(0);\n        for", "for"),
        ("gl.LoadName(index);", "gl.PushName(index);"),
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
        ("gl.PushAttrib(gl::ENABLE_BIT | gl::COLOR_BUFFER_BIT | gl::CURRENT_BIT);", ""),
        ("gl.PopAttrib();", "gl.Enable(gl::LIGHTING); gl.Enable(gl::DITHER);
            if self.fog { gl.Enable(gl::FOG) }"),
    ]),

    // The scene.
    wrong("no_texture", 1, &[("gl.Enable(gl::TEXTURE_2D);", "")], "it is plain (1.00, 1.00, 1.00)"),
    wrong("fixed_aspect", 2, &[("width as f32 / height as f32", "320.0 / 174.0")], "260×200"),
    wrong("no_depth_test", 2, &[("gl::DEPTH_TEST, ", "")], "expected pillar 0"),
    wrong("no_light", 2, &[("gl::LIGHTING, ", "")], "to be lit"),
    wrong("thick_fog", 4, &[("FOG_END, 50.0", "FOG_END, 25.0")], "% of the sky's colour"),
    wrong("earlier_stage_broken", 9, &[("gl.Enable(gl::FOG);", "")], "stage 4:"),
    wrong("says_but_does_not_act", 9, &[("(pillar.kind + 1)", "pillar.kind")], "of kind 4"),
    wrong("late_name", 7, &[
        ("gl.LoadName(index);", ""),
        ("render_pillar(gl, pillar);", "render_pillar(gl, pillar); gl.LoadName(index);"),
    ], "loaded after its object"),
    wrong("corner_for_center", 6, &[("region.y as f32 + height / 2.0", "region.y as f32 + 1.0")], "two rows above"),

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
    ], "on the foot of pillar 3"),
    wrong("signed_depths", 8, &[("|record| record.min_depth)", "|record| record.min_depth as i32)")], "below 2³¹"),
    wrong("overflow_as_miss", 12, &[
        ("objects * (3 + 2)", "64"),
        ("return Err(\"the select buffer overflowed: make it larger\".into());", "return Ok(vec![]);"),
    ], "overflowed"),
    wrong("four_words_an_object", 10, &[("objects * (3 + 2)", "objects * 4")], "overflowed"),
    wrong("projection_not_restored", 6, &[("gl.PushMatrix();", ""), (POP_PROJECTION, "")], "projection"),
    wrong("no_y_flip", 6, &[("rows - 1 - y.clamp", "y.clamp")], "on the sky"),
    wrong("region_of_size_zero", 10, &[("(y1 - y0).abs() + 1", "(y1 - y0).abs()")], "along one row"),
    wrong("second_name_unguarded", 9, &[
        ("[OBJECTS, index] => {", "[OBJECTS, ..] if names.len() > 0 => { let index = names[1];"),
    ], "index out of bounds"),
    wrong("ids_in_a_byte", 12, &[("encode(names_by_id.len(),", "encode(names_by_id.len() % 256,")], "pillar 290"),
    wrong("first_id_black", 11, &[("vec![vec![]]", "Vec::<Vec<u32>>::new()"), ("id != 0", "true")], "the background's colour"),
    wrong("depth_not_cleared", 11, &[(BOTH_BUFFERS, "gl.ClearColor(0.0, 0.0, 0.0, 1.0); gl.Clear(gl::COLOR_BUFFER_BIT);")], "depth buffer was not cleared"),
    wrong("color_not_cleared", 11, &[(BOTH_BUFFERS, "gl.Clear(gl::DEPTH_BUFFER_BIT);")], "colour buffer was not cleared"),
    wrong("one_row_off", 11, &[("ReadPixels(x, y,", "ReadPixels(x, y + 1,")], "one row off"),
    wrong("state_not_restored", 11, &[
        ("gl.PushAttrib(gl::ENABLE_BIT | gl::COLOR_BUFFER_BIT | gl::CURRENT_BIT);", ""),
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
