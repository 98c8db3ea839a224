//! What each exercise's check must say, as shipped and after each wrong fix.

pub struct Exercise {
    pub name: &'static str,
    /// Of the file as shipped.
    pub checksum: u32,
    /// Words of the message that it fails with as shipped.
    pub says: &'static str,
    /// Text of the solved file, what a student might write there instead, and what the check says.
    pub wrong_fixes: &'static [(&'static str, &'static str, &'static str)],
}

#[rustfmt::skip]
pub const EXERCISES: &[Exercise] = &[
    Exercise {
        name: "ex01_late_name",
        checksum: 0x2e3b582f,
        says: "picked the blue box, and should have picked the violet box",
        wrong_fixes: &[
            ("gl.LoadName(block.names[0]);", "gl.PushName(block.names[0]);", "its own, alone"),
        ],
    },
    Exercise {
        name: "ex02_y_flip",
        checksum: 0x4e04514b,
        says: "counts rows from the top",
        wrong_fixes: &[
            ("height - 1 - mouse.y", "height - mouse.y", "just outside the frame"),
            ("height - 1 - mouse.y", "179 - mouse.y", "In a frame of 151x203"),
        ],
    },
    Exercise {
        name: "ex03_pick_matrix",
        checksum: 0x2b0a20cc,
        says: "It must grow to fill the view",
        wrong_fixes: &[
            ("[dx, dy, 0.0, 1.0]", "[-dx, -dy, 0.0, 1.0]", "Its centre must move"),
            ("[i / 4][i % 4]", "[i % 4][i / 4]", "Its centre must move"),
            ("(x - vx)", "x", "has an offset"),
        ],
    },
    Exercise {
        name: "ex04_lost_projection",
        checksum: 0x3d1530c9,
        says: "Leaving select mode restores no matrix",
        wrong_fixes: &[
            ("gl.LoadMatrixf(&projection);", "world.set_up(gl);", "restores no matrix"),
            ("gl.MatrixMode(gl::MODELVIEW);\n    world.nearest", "world.nearest",
             "The matrix mode is state"),
        ],
    },
    Exercise {
        name: "ex05_read_records",
        checksum: 0x512c7928,
        says: "were read as []",
        wrong_fixes: &[
            ("3 + words[0] as usize", "4", "Records differ in length"),
            ("for _ in 0..count", "while words.len() > 3", "Only the count tells"),
        ],
    },
    Exercise {
        name: "ex06_nearest",
        checksum: 0xa9611749,
        says: "picked the ground, and should have picked the",
        wrong_fixes: &[
            ("record.min_depth < best.min_depth", "record.max_depth < best.max_depth", "Which end"),
            ("< best.min_depth", "< best.max_depth", "Which end"),
        ],
    },
    Exercise {
        name: "ex07_signed_depth",
        checksum: 0x40b7b772,
        says: "has its top bit set",
        wrong_fixes: &[
            ("(record[1],", "((record[1] as i32).unsigned_abs(),", "top bit"),
            ("(record[1],", "(record[1] as f32,", "an f32 has only 24"),
        ],
    },
    Exercise {
        name: "ex08_overflow",
        checksum: 0xc76c1c8e,
        says: "gave 0 of its 135 hits",
        wrong_fixes: &[
            ("while count < 0", "while count <= 0", "A miss was drawn a second time"),
            ("2 * buffer.len()", "buffer.len()", "or not at all"),
            ("while count < 0", "if count < 0", "glRenderMode returned -1"),
        ],
    },
    Exercise {
        name: "ex09_buffer_size",
        checksum: 0xee152643,
        says: "80 words are too few",
        wrong_fixes: &[
            ("(3 + depth) * objects", "5 * objects", "more than GL writes"),
            ("(3 + depth) * objects", "3 + depth * objects", "too few"),
        ],
    },
    Exercise {
        name: "ex10_short_names",
        checksum: 0x54993a7c,
        says: "index out of bounds",
        wrong_fixes: &[
            ("match *names {", "match names[..names.len().max(1)] {", "panicked"),
            ("_ => None", "[OBJECTS] => Some(1), _ => None", "should have picked nothing"),
        ],
    },
    Exercise {
        name: "ex11_thin_drag",
        checksum: 0x1bd56d81,
        says: "picked 60 blocks",
        wrong_fixes: &[
            ("right - left + 1", "(right - left).max(1)", "includes both corners"),
            ("bottom - top + 1", "bottom - top", "picked 60 blocks"),
        ],
    },
    Exercise {
        name: "ex12_byte_ids",
        checksum: 0xa5adb629,
        says: "A byte is never more than 255",
        wrong_fixes: &[
            ("if green == 0", "if green > 255", "Object 65535 is black"),
        ],
    },
    Exercise {
        name: "ex13_black_id",
        checksum: 0x2b12f228,
        says: "picked the ground, and should have picked nothing",
        wrong_fixes: &[
            ("color_of(id)", "color_of(if id == 1 { 0 } else { id })",
             "picked nothing, and should have picked the ground"),
            (".checked_sub(1)", ".checked_sub(0)", "should have picked nothing"),
        ],
    },
    Exercise {
        name: "ex14_no_clear",
        checksum: 0x807767c1,
        says: "there is no such block",
        wrong_fixes: &[
            ("gl.ClearColor(0.0, 0.0, 0.0, 1.0);", "", "there is no such block"),
            (" | gl::DEPTH_BUFFER_BIT);", "); gl.DepthFunc(gl::LEQUAL);", "nearer things"),
            (" | gl::DEPTH_BUFFER_BIT);", "); gl.Disable(gl::DEPTH_TEST);",
             "picked the violet box"),
        ],
    },
    Exercise {
        name: "ex15_row_off",
        checksum: 0xb228a54e,
        says: "Which row does the code read",
        wrong_fixes: &[
            ("viewport[3] - 1 -", "viewport[3] + 1 -", "Which row"),
            ("viewport[3] - 1 -", "179 -", "In a frame of 151x203"),
        ],
    },
    Exercise {
        name: "ex16_spoilers",
        checksum: 0xf938d57b,
        says: "GL_BLEND is still on",
        wrong_fixes: &[
            ("gl.Disable(gl::DITHER);", "", "GL_DITHER is still on"),
        ],
    },
    Exercise {
        name: "ex17_lost_state",
        checksum: 0x9ea16916,
        says: "GL_LIGHTING is not as it was",
        wrong_fixes: &[
            ("gl.PopAttrib();", "gl.Enable(gl::LIGHTING);", "Give every push its pop"),
            (" | gl::COLOR_BUFFER_BIT | gl::CURRENT_BIT", "", "The clear colour is not"),
            ("gl.PopAttrib();", "gl.PopAttrib(); gl.Enable(gl::FOG);", "on a clear night"),
        ],
    },
    Exercise {
        name: "ex18_few_bits",
        checksum: 0xbe80f318,
        says: "has 32 levels",
        wrong_fixes: &[
            (" + 127)", ")", "has 32 levels"),
            ("(id >> r, g)", "(id >> 5, g)", "With bits [4, 4, 4]"),
        ],
    },
];
