//! What each exercise's check must say, as it starts and after each fix.

pub struct Exercise {
    pub name: &'static str,
    /// A script in which its fault appears.
    pub symptom: &'static str,
    /// Words of the inspector's advice after that script.
    pub advice: &'static str,
    /// Words of the verdict that it fails with at the start.
    pub says: &'static str,
    pub wrong_fixes: &'static [Fix],
    /// Fixes that are not the solution's, and must pass.
    pub right_fixes: &'static [Fix],
}

/// What a student might write in the place of some text of the solved file.
pub struct Fix {
    pub old: &'static str,
    pub new: &'static str,
    /// Words of the verdict, if the check must fail.
    pub says: Option<&'static str>,
}

const fn wrong(old: &'static str, new: &'static str, says: &'static str) -> Fix {
    Fix { old, new, says: Some(says) }
}

const fn right(old: &'static str, new: &'static str) -> Fix {
    Fix { old, new, says: None }
}

#[rustfmt::skip]
pub const EXERCISES: &[Exercise] = &[
    Exercise {
        name: "ex01_late_name",
        symptom: "click 480 270",
        advice: "name is loaded after its object",
        says: "picked the blue box.\nIt should have picked the violet box",
        wrong_fixes: &[
            wrong("gl.LoadName(block.names[0]);", "gl.PushName(block.names[0]);", "its own, alone"),
            wrong("gl.LoadName(block.names[0]);",
                  "gl.LoadName(world.blocks[2].names[0]);",
                  "picked the blue box"),
        ],
        right_fixes: &[
            right("gl.LoadName(block.names[0]);", "gl.PopName(); gl.PushName(block.names[0]);"),
            // As the file was given out in version 0.1.0.
            right("harness::records(gl, region, |_| draw_named(gl, world))",
                  "glpick::pick(gl, glpick::Method::Select, region, |_| draw_named(gl, world)) \
                   .unwrap()"),
        ],
    },
    Exercise {
        name: "ex02_y_flip",
        symptom: "click 480 350",
        advice: "y flip is missing",
        says: "counts rows from the top",
        wrong_fixes: &[
            wrong("height - 1 - mouse.y", "height - mouse.y", "just outside the frame"),
            wrong("height - 1 - mouse.y", "179 - mouse.y", "in a frame of 151×203"),
            wrong("height - 1 - mouse.y", "height - 2 - mouse.y", "row"),
        ],
        right_fixes: &[
            right("Region { x: column - 1, y: row - 1, width: 3, height: 3 }",
                  "harness::around(gl, mouse)"),
        ],
    },
    Exercise {
        name: "ex03_pick_matrix",
        symptom: "click 480 270",
        advice: "no pick matrix",
        says: "It must grow to fill the view",
        wrong_fixes: &[
            wrong("[dx, dy, 0.0, 1.0]", "[-dx, -dy, 0.0, 1.0]", "Its centre must move"),
            wrong("[i / 4][i % 4]", "[i % 4][i / 4]", "Its centre must move"),
            wrong("(x - vx)", "x", "has an offset"),
            wrong("[i / 4][i % 4]", "[i][i % 4]", "panicked at line 21 of"),
            wrong("vh / h, 0.0, 0.0]", "vw / w, 0.0, 0.0]", "It must grow"),
        ],
        right_fixes: &[
            right("(vw - 2.0 * (x - vx)) / w", "(1.0 - 2.0 * (x - vx) / vw) * (vw / w)"),
        ],
    },
    Exercise {
        name: "ex04_lost_projection",
        symptom: "click 480 270",
        advice: "projection is not restored",
        says: "Leaving select mode restores no matrix",
        wrong_fixes: &[
            wrong("gl.LoadMatrixf(&projection);", "world.set_up(gl);", "restores no matrix"),
            wrong("gl.MatrixMode(gl::MODELVIEW);\n    world.nearest", "world.nearest",
                  "The matrix mode is state"),
            wrong("gl.LoadMatrixf(&projection);", "gl.LoadIdentity();", "restores no matrix"),
            wrong("    world.nearest", "gl.Enable(0); world.nearest", "with GL_INVALID_ENUM"),
        ],
        right_fixes: &[
            right("gl.LoadMatrixf(&projection);",
                  "let m = pick_matrix(harness::around(gl, mouse), gl.viewport()); \
                   let now = gl.projection(); \
                   gl.LoadIdentity(); gl.Scalef(1.0 / m[0], 1.0 / m[5], 1.0); \
                   gl.Translatef(-m[12], -m[13], 0.0); gl.MultMatrixf(&now);"),
        ],
    },
    Exercise {
        name: "ex05_read_records",
        symptom: "click 480 270",
        advice: "advice: none",
        says: "were read as []",
        wrong_fixes: &[
            wrong("3 + words[0] as usize", "4", "Records differ in length"),
            wrong("for _ in 0..count", "while words.len() > 3", "Only the count tells"),
            wrong("0..count", "0..count.min(1)", "Records differ in length"),
        ],
        right_fixes: &[
            right("for _ in 0..count", "while records.len() < count"),
        ],
    },
    Exercise {
        name: "ex06_nearest",
        symptom: "click 470 340",
        advice: "advice: none",
        says: "picked the ground.\nIt should have picked the",
        wrong_fixes: &[
            wrong("record.min_depth < best.min_depth",
                  "record.max_depth < best.max_depth",
                  "Which end"),
            wrong("< best.min_depth", "< best.max_depth", "Which end"),
            wrong("record.min_depth < best.min_depth",
                  "best.names == [0] || record.max_depth < best.min_depth",
                  "should have picked"),
        ],
        right_fixes: &[
            right("record.min_depth < best.min_depth",
                  "best.min_depth.window() > record.min_depth.window()"),
        ],
    },
    Exercise {
        name: "ex07_signed_depth",
        symptom: "click 480 200",
        advice: "advice: none",
        says: "has its top bit set",
        wrong_fixes: &[
            wrong("(record[1],", "((record[1] as i32).unsigned_abs(),", "top bit"),
            wrong("(record[1],", "(record[1] as f32,", "an f32 has only 24"),
            wrong("(record[1],", "((record[1] >> 1) as i32,", "did not beat"),
        ],
        right_fixes: &[
            right("(record[1],", "((record[1] ^ 1 << 31) as i32,"),
        ],
    },
    Exercise {
        name: "ex08_overflow",
        symptom: "drag 100 20 860 520",
        advice: "overflowed",
        says: "gave 0 of its 135 hits",
        wrong_fixes: &[
            wrong("while count < 0", "while count <= 0", "A miss was drawn a second time"),
            wrong("2 * buffer.len()", "buffer.len()", "or not at all"),
            wrong("while count < 0 {\n        buffer = vec![0; 2 * buffer.len()];",
                  "if count < 0 { buffer = vec![0; 1024];",
                  "No size is enough"),
            wrong("while count < 0 {\n        buffer = vec![0; 2 * buffer.len()];",
                  "if count < 0 { buffer = vec![0; 1 << 24];",
                  "No size is enough"),
        ],
        right_fixes: &[
            right("buffer = vec![0; 2 * buffer.len()];", "buffer.extend([0; 4096]);"),
            right("2 * buffer.len()", "10 * buffer.len()"),
        ],
    },
    Exercise {
        name: "ex09_buffer_size",
        symptom: "drag 100 20 860 520",
        advice: "overflowed",
        says: "80 words are too few",
        wrong_fixes: &[
            wrong("(3 + depth) * objects", "5 * objects", "more than GL writes"),
            wrong("(3 + depth) * objects", "3 + depth * objects", "too few"),
            wrong("(3 + depth) * objects", "1000", "more than GL writes"),
        ],
        right_fixes: &[
            right("(3 + depth) * objects", "(0..objects).map(|_| 1 + 2 + depth).sum()"),
        ],
    },
    Exercise {
        name: "ex10_short_names",
        symptom: "click 640 310",
        advice: "advice: none",
        says: "index out of bounds",
        wrong_fixes: &[
            wrong("match *names {", "match names[..names.len().max(1)] {", "panicked"),
            wrong("_ => None", "[OBJECTS] => Some(1), _ => None", "should have picked nothing"),
            wrong("[GROUND] => Some(0),", "", "should have picked the ground"),
        ],
        right_fixes: &[
            right("[OBJECTS, index] =>", "[OBJECTS, index, ..] =>"),
        ],
    },
    Exercise {
        name: "ex11_thin_drag",
        symptom: "click 480 270",
        advice: "has no size",
        says: "picked 60 blocks",
        wrong_fixes: &[
            wrong("right - left + 1", "(right - left).max(1)", "includes both corners"),
            wrong("bottom - top + 1", "bottom - top", "picked 60 blocks"),
            wrong("bottom - top + 1", "bottom - top + 2", "OpenGL's rows 91 to 94"),
        ],
        right_fixes: &[
            right("right - left + 1", "(left..=right).count() as i32"),
        ],
    },
    Exercise {
        name: "ex12_byte_ids",
        symptom: "click 480 370",
        advice: "IDs repeat after",
        says: "A byte is never more than 255",
        wrong_fixes: &[
            wrong("if green == 0", "if green > 255", "Object 65535 is black"),
            wrong("if red == 0", "if true", "are both"),
        ],
        right_fixes: &[
            right("if red == 0", "if red == 255"),
        ],
    },
    Exercise {
        name: "ex13_black_id",
        symptom: "click 20 20",
        advice: "the background's colour",
        says: "picked the ground.\nIt should have picked nothing",
        wrong_fixes: &[
            wrong("color_of(id)", "color_of(if id == 1 { 0 } else { id })",
                  "picked nothing.\nIt should have picked the ground"),
            wrong(".checked_sub(1)", ".checked_sub(0)", "should have picked nothing"),
            wrong(".checked_sub(1)",
                  ".checked_sub(1).filter(|&index| index > 0)",
                  "should have picked the ground"),
        ],
        right_fixes: &[
            right("(harness::id_of(seen) as usize).checked_sub(1)",
                  "(1..).zip(&world.blocks).position(|(id, _)| harness::color_of(id) == seen)"),
        ],
    },
    Exercise {
        name: "ex14_no_clear",
        symptom: "click 480 270",
        advice: "not cleared",
        says: "there is no such block",
        wrong_fixes: &[
            wrong("gl.ClearColor(0.0, 0.0, 0.0, 1.0);", "", "there is no such block"),
            wrong(" | gl::DEPTH_BUFFER_BIT);", "); gl.DepthFunc(gl::LEQUAL);", "nearer things"),
            wrong(" | gl::DEPTH_BUFFER_BIT);", "); gl.Disable(gl::DEPTH_TEST);",
                  "picked the violet box"),
            wrong("gl::COLOR_BUFFER_BIT | gl::DEPTH_BUFFER_BIT);\n        \
                   world.draw_ids(gl);\n        harness::read_pixel(gl, mouse)",
                  "gl::DEPTH_BUFFER_BIT); world.draw_ids(gl); \
                   let seen = harness::read_pixel(gl, mouse); \
                   if seen[2] == 0 { seen } else { [0; 3] }",
                  "a sky of colour (2, 0, 0)"),
        ],
        right_fixes: &[
            right("gl.ClearColor(0.0, 0.0, 0.0, 1.0);", "gl.ClearColor(0.0, 0.0, 0.0, 0.0);"),
        ],
    },
    Exercise {
        name: "ex15_row_off",
        symptom: "click 480 200",
        advice: "one row off",
        says: "Which row does the code read",
        wrong_fixes: &[
            wrong("viewport[3] - 1 -", "viewport[3] + 1 -", "Which row"),
            wrong("viewport[3] - 1 -", "179 -", "in a frame of 151×203"),
            wrong("viewport[3] - 1 -", "viewport[3] - 2 -", "Which row"),
        ],
        right_fixes: &[
            right("viewport[3] - 1 - mouse.y",
                  "(viewport[3] as f32 - (mouse.y as f32 + 0.5)) as i32"),
        ],
    },
    Exercise {
        name: "ex16_spoilers",
        symptom: "click 480 270",
        advice: "GL_BLEND is on",
        says: "GL_BLEND is still on",
        wrong_fixes: &[
            wrong("gl.Disable(gl::DITHER);", "", "GL_DITHER is still on"),
            wrong("gl.Disable(gl::BLEND);",
                  "gl.BlendFunc(gl::SRC_ALPHA, gl::ONE);",
                  "GL_BLEND is still on"),
        ],
        right_fixes: &[
            right("gl.Disable(gl::BLEND);", "gl.BlendFunc(gl::ONE, gl::ZERO);"),
        ],
    },
    Exercise {
        name: "ex17_lost_state",
        symptom: "click 480 270",
        advice: "leaves state changed",
        says: "GL_LIGHTING is not as it was",
        wrong_fixes: &[
            wrong("gl.PopAttrib();", "gl.Enable(gl::LIGHTING);", "Give every push its pop"),
            wrong(" | gl::COLOR_BUFFER_BIT | gl::CURRENT_BIT", "", "The clear colour is not"),
            wrong("gl.PopAttrib();", "gl.PopAttrib(); gl.Enable(gl::FOG);", "on a clear night"),
            wrong("gl.PopAttrib();", "gl.PopAttrib(); world.set_up(gl);", "on a clear night"),
        ],
        right_fixes: &[
            right("gl::ENABLE_BIT | gl::COLOR_BUFFER_BIT | gl::CURRENT_BIT", "gl::ALL_ATTRIB_BITS"),
        ],
    },
    Exercise {
        name: "ex18_few_bits",
        symptom: "click 250 120",
        advice: "Two IDs become one",
        says: "has 32 levels",
        wrong_fixes: &[
            wrong(" + 127)", ")", "has 32 levels"),
            wrong("(id >> r, g)", "(id >> 5, g)", "With bits [4, 4, 4]"),
            wrong("rest & top) as f32 / top as f32",
                  "rest & top) as f32 / (top + 1) as f32",
                  "has 32 levels"),
        ],
        right_fixes: &[],
    },
    Exercise {
        name: "ex19_padded_rows",
        symptom: "drag 470 260 490 280",
        advice: "pads each row",
        says: "At which byte",
        wrong_fixes: &[
            wrong("ALIGNMENT, 1", "ALIGNMENT, 2", "At which byte"),
            wrong("gl::PACK_", "gl::UNPACK_", "At which byte"),
        ],
        right_fixes: &[
            right("gl::RGB, gl::UNSIGNED_BYTE, memory) };\n    bytes.chunks(3)",
                  "gl::RGBA, gl::UNSIGNED_BYTE, memory) }; bytes.chunks(4)"),
        ],
    },
    Exercise {
        name: "ex20_markers",
        symptom: "drag 400 200 500 300",
        advice: "advice: none",
        says: "picked 60 blocks",
        wrong_fixes: &[
            wrong("marker.take()", "marker", "lists some of them more than once"),
            wrong("marker.take()", "marker.take().map(|_| 0)", "One that it missed is tile 1"),
            wrong("3 * *value as usize", "9", "A coordinate can"),
        ],
        right_fixes: &[
            right("hits.extend(marker.take());", "hits.extend(marker); hits.dedup();"),
        ],
    },
    Exercise {
        name: "ex21_corners",
        symptom: "click 480 270",
        advice: "advice: none",
        says: "picked nothing.\nIt should",
        wrong_fixes: &[
            wrong("(0..6).all(|plane| corners.iter().any(|margins| margins[plane] >= 0.0))",
                  "true",
                  "wholly left of"),
            wrong("(0..6).all", "(0..4).all", "wholly in front of"),
        ],
        right_fixes: &[
            right("corners.iter().any(|margins| margins[plane] >= 0.0)",
                  "!corners.iter().all(|margins| margins[plane] < -0.01)"),
        ],
    },
    Exercise {
        name: "ex22_buried_handle",
        symptom: "click 470 290",
        advice: "The depth range",
        says: "should have picked the green handle",
        wrong_fixes: &[
            wrong("gl.DepthRange(0.0, 0.5);",
                  "gl.DepthRange(0.25, 0.25);",
                  "should have picked the orange handle"),
            wrong("gl.DepthRange(0.5, 1.0);", "gl.DepthRange(1.0, 0.5);", "should have picked"),
        ],
        right_fixes: &[
            right("gl.DepthRange(0.0, 0.5);", "gl.DepthRange(0.1, 0.2);"),
        ],
    },
    Exercise {
        name: "ex23_one_batch",
        symptom: "click 500 300",
        advice: "between glBegin and glEnd",
        says: "with GL_INVALID_OPERATION",
        wrong_fixes: &[
            wrong("gl.LoadName(number);\n        gl.Begin(gl::TRIANGLES);",
                  "gl.Begin(gl::TRIANGLES); gl.LoadName(number);",
                  "with GL_INVALID_OPERATION"),
        ],
        right_fixes: &[
            right("gl.LoadName(number);", "gl.InitNames(); gl.PushName(number);"),
        ],
    },
    Exercise {
        name: "ex24_two_deep",
        symptom: "drag 440 260 500 320",
        advice: "advice: none",
        says: "one more layer",
        wrong_fixes: &[
            wrong("layer.is_empty()", "layer.len() < 2", "one more layer"),
            wrong("layer.is_empty()", "layer.is_empty() || found.len() > 9", "one more layer"),
        ],
        right_fixes: &[
            right("found.extend(layer);", "found.push(layer[0]);"),
        ],
    },
    Exercise {
        name: "ex25_top_card",
        symptom: "click 375 270",
        advice: "advice: none",
        says: "in no order",
        wrong_fixes: &[
            wrong("far -= 0.1;", "far += 0.02;", "in no order"),
            wrong("far - 0.1, far", "0.0, 1.0 / f64::from(card.names[0])", "in no order"),
        ],
        right_fixes: &[
            right("gl.DepthRange(far - 0.1, far);", "gl.DepthRange(0.0, far);"),
        ],
    },
    Exercise {
        name: "ex26_held_piece",
        symptom: "click 500 290",
        advice: "advice: none",
        says: "picked nothing.\nIt should have picked tile",
        wrong_fixes: &[
            wrong("if !block.is_held {", "if true {", "picked the held piece"),
            wrong("if !block.is_held {", "if block.max[2] == 0.0 {", "picked the white piece"),
        ],
        right_fixes: &[
            right("if !block.is_held {", "if !(names.is_picking() && block.is_held) {"),
        ],
    },
    Exercise {
        name: "ex27_behind_you",
        symptom: "click 480 270",
        advice: "advice: none",
        says: "Your code picked the black box",
        wrong_fixes: &[
            wrong("0.0 <= enter && enter <= leave { Some(enter) }",
                  "enter <= leave { Some(enter.abs()) }",
                  "Your code picked the black box"),
            wrong("0.0 <= enter && enter <= leave", "0.0 <= enter", "should have picked nothing"),
        ],
        right_fixes: &[
            right("0.0 <= enter && enter <= leave", "enter.max(0.0) <= leave"),
        ],
    },
];
