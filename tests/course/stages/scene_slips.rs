//! Slips in stages 1 to 4, and the words that each must be told.

use super::variant::{Variant, wrong};

#[rustfmt::skip]
pub const VARIANTS: &[Variant] = &[
    // Stage 1.
    wrong("nothing_drawn", 1, &[("self.draw_frame(gl)", "")], "Nothing is drawn yet"),
    wrong("panics_in_new", 1, &[
        ("image::load_from_memory(bytes).unwrap()", "panic!(\"oh dear\")"),
    ], "oh dear"),
    wrong("no_projection", 1, &[
        ("load_projection(gl, matrix.as_ref())", ""),
    ], "has no perspective"),
    wrong("stays_in_projection", 1, &[
        ("start_modelview(gl)", "gl.LoadIdentity()"),
    ], "not GL_MODELVIEW"),
    wrong("no_identity", 1, &[
        ("start_modelview(gl)", "gl.MatrixMode(gl::MODELVIEW)"),
    ], "Call gl.LoadIdentity()"),
    wrong("another_angle", 1, &[
        ("cgmath::Deg(60.0)", "cgmath::Deg(45.0)"),
    ], "angle of view, in degrees, is 45"),
    wrong("another_near_plane", 1, &[
        ("cgmath::perspective(cgmath::Deg(60.0), aspect, 0.1, 100.0)",
            "cgmath::perspective(cgmath::Deg(60.0), aspect, 1.0, 100.0)"),
    ], "near plane is at 1"),
    wrong("another_far_plane", 1, &[
        ("cgmath::perspective(cgmath::Deg(60.0), aspect, 0.1, 100.0)",
            "cgmath::perspective(cgmath::Deg(60.0), aspect, 0.1, 10.0)"),
    ], "far plane is at 10."),
    wrong("fixed_aspect", 1, &[
        ("width as f32 / height as f32", "16.0 / 9.0"),
    ], "The aspect is 1.78"),
    wrong("integer_aspect", 1, &[
        ("width as f32 / height as f32", "(width / height).max(1) as f32"),
    ], "The aspect is 1.00"),
    wrong("inverse_aspect", 1, &[
        ("width as f32 / height as f32", "height as f32 / width as f32"),
    ], "height divided by the width"),
    wrong("no_view", 1, &[("place_camera(gl, 180.0 - yaw, [-x, -y, -z])", "")], "as the identity"),
    wrong("move_before_turn", 1, &[
        ("place_camera(gl, 180.0 - yaw, [-x, -y, -z])",
            "gl.Translatef(-x, -y, -z); gl.Rotatef(180.0, 0.0, 1.0, 0.0)"),
    ], "move is written before the turn"),
    wrong("move_not_opposite", 1, &[("[-x, -y, -z]", "[x, y, z]")], "not by its opposite"),
    wrong("turn_in_radians", 1, &[("180.0 - yaw", "PI")], "in degrees"),
    wrong("turn_about_x", 1, &[
        ("gl.Rotatef(turn, 0.0, 1.0, 0.0)", "gl.Rotatef(turn, 1.0, 0.0, 0.0)"),
    ], "tipped"),
    wrong("clears_last", 1, &[
        ("self.draw_frame(gl)", "self.draw_objects(gl); gl.Clear(gl::COLOR_BUFFER_BIT)"),
    ], "wipes out"),
    wrong("trial_triangle", 1, &[
        ("self.draw_frame(gl)",
            "self.draw_objects(gl); gl.Begin(gl::TRIANGLES); gl.Vertex3i(8, 0, 5);
            gl.Vertex3i(12, 0, 5); gl.Vertex3i(10, 0, 20); gl.End()"),
    ], "still there"),
    wrong("upright_ground", 1, &[
        ("gl.Vertex3f(x, 0.0, z)", "gl.Vertex3f(x, z, 0.0)"),
    ], "No triangle lies at y = 0"),
    wrong("a_row_short", 1, &[("0..25", "0..20")], "to (20, 0, 16)"),
    wrong("quads_in_z_order", 1, &[("begin_tile(gl)", "gl.Begin(gl::QUADS)")], "order of a Z"),
    wrong("strip_round_the_edge", 1, &[
        ("[(x, z), (x + side, z), (x, z + side), (x + side, z + side)]",
            "[(x, z), (x + side, z), (x + side, z + side), (x, z + side)]"),
    ], "order of a Z"),
    wrong("one_tile", 1, &[
        ("tile(gl, 4.0 * (number % 5) as f32, 4.0 * (number / 5) as f32, 4.0)",
            "tile(gl, 0.0, 0.0, 20.0)"),
    ], "is 20 long"),
    wrong("no_end", 1, &[("end_tile(gl)", "")], "glEnd"),
    wrong("no_texture", 1, &[("gl.Enable(gl::TEXTURE_2D)", "")], "GL_TEXTURE_2D is off"),
    wrong("never_bound", 1, &[("gl.BindTexture(gl::TEXTURE_2D, texture)", "")], "has no picture"),
    wrong("no_mipmaps", 1, &[("0..9", "0..1")], "level 1 is missing"),
    wrong("last_mipmap_missing", 1, &[("0..9", "0..8")], "level 8 is missing"),
    wrong("default_filter", 1, &[
        ("0..9", "0..1"),
        ("gl.TexParameteri(gl::TEXTURE_2D, gl::TEXTURE_MIN_FILTER, \
            gl::LINEAR_MIPMAP_LINEAR as i32)",
            ""),
    ], "needs mipmaps"),
    wrong("wrong_format", 1, &[
        ("(pixels.as_ptr().cast(), gl::RGBA)", "(pixels.as_ptr().cast(), gl::RGB)"),
    ], "as gl::RGBA"),
    wrong("wrong_picture", 1, &[
        ("image::load_from_memory(bytes).unwrap()",
            "image::load_from_memory(PICTURES[1]).unwrap()"),
    ], "has the picture 2-lawn.png"),
    wrong("mipmaps_not_shrunk", 1, &[
        ("picture.thumbnail_exact(side as u32, side as u32)", "picture.clone()"),
    ], "does not look like level 0"),
    wrong("loads_in_every_frame", 1, &[
        ("self.textures[self.texture]", "load_texture(gl, PICTURES[0])"),
    ], "loaded only once"),
    wrong("small_viewport", 1, &[
        ("clear_frame(gl)", "gl.Clear(gl::COLOR_BUFFER_BIT); gl.Viewport(0, 0, 99, 99)"),
    ], "gl.Viewport"),
    wrong("no_coordinates", 1, &[
        ("gl.TexCoord2f(x / 4.0, z / 4.0)", ""),
    ], "the same texture coordinates"),
    wrong("one_picture", 1, &[
        ("gl.TexCoord2f(x / 4.0, z / 4.0)", "gl.TexCoord2f(x / 20.0, z / 20.0)"),
    ], "is 20 wide"),
    wrong("coordinates_late", 1, &[
        ("gl.TexCoord2f(x / 4.0, z / 4.0)", "gl.Vertex3f(x, 0., z)"),
        ("gl.Vertex3f(x, 0.0, z)", "gl.TexCoord2f(x / 4., z / 4.)"),
    ], "before each vertex"),
    wrong("tinted", 1, &[
        ("gl.Color3f(1.0, 1.0, 1.0)", "gl.Color3f(0.8, 0.8, 0.8)"),
    ], "multiplies its texture"),
    wrong("no_white", 1, &[("gl.Color3f(1.0, 1.0, 1.0)", "")], "gives the ground no colour"),
    wrong("texture_stays_on", 1, &[("gl.Disable(gl::TEXTURE_2D)", "")], "still on at the end"),
    wrong("wireframe", 1, &[
        ("switch(gl, gl::FOG, self.fog)", "gl.PolygonMode(gl::FRONT_AND_BACK, gl::LINE)"),
    ], "gl.PolygonMode"),
    // Stage 2.
    wrong("six_pillars", 2, &[("(0..7)", "0..6")], "place of pillar 6"),
    wrong("eight_pillars", 2, &[
        ("(0..7).map(in_row).collect()",
            "(0..8).map(|i| Pillar { kind: i % 7, ..in_row(i) }).collect()"),
    ], "only its 7"),
    wrong("row_shifted", 2, &[
        ("1.0 + 3.0 * i as f32", "3.0 * i as f32"),
    ], "middle of pillar 0 is at x = 0"),
    wrong("x_and_z_swapped", 2, &[
        ("gl.Translatef(pillar.x, 0.0, pillar.z)", "gl.Translatef(pillar.z, 0.0, pillar.x)"),
    ], "is at x = 16, z = 1"),
    wrong("moves_add_up", 2, &[("save_place(gl)", ""), ("restore_place(gl)", "")], "never undone"),
    wrong("push_with_no_pop", 2, &[("restore_place(gl)", "")], "glPushMatrix").breaking(1),
    wrong("radius_mistyped", 2, &[
        ("KINDS[pillar.kind].0", "KINDS[pillar.kind].0.max(0.58)"),
    ], "has the radius 0.58"),
    wrong("all_one_height", 2, &[("KINDS[pillar.kind].1", "4.55")], "as kind 1"),
    wrong("radius_and_height_swapped", 2, &[
        ("(KINDS[pillar.kind].0, KINDS[pillar.kind].1)",
            "let (radius, height, _) = KINDS[pillar.kind]; (height, radius)"),
    ], "radius of about 4.55"),
    wrong("all_in_one_place", 2, &[("1.0 + 3.0 * i as f32", "1.0")], "pillar 1 is at x = 1,"),
    wrong("color_after_pillar", 2, &[
        ("gl.Color3ub(red, green, blue)", ""),
        ("place_pillar(gl, pillar)",
            "place_pillar(gl, &*pillar); gl.Color3ubv(&[red, green, blue])"),
    ], "before you draw it"),
    wrong("half_sunk", 2, &[
        ("gl.Translatef(pillar.x, 0.0, pillar.z)", "gl.Translatef(pillar.x, -1.0, pillar.z)"),
    ], "reaches from y = -1"),
    wrong("a_slit", 2, &[("(0..=sides)", "0..=sides - 1")], "has a slit"),
    wrong("half_a_turn", 2, &[
        ("TAU * side as f32 / sides as f32", "PI * side as f32 / sides as f32"),
    ], "no vertex for 180°"),
    wrong("degrees", 2, &[
        ("TAU * side as f32 / sides as f32", "15.0 * side as f32"),
    ], "take radians"),
    wrong("six_sides", 2, &[("24_u32", "6")], "eight sides or more"),
    wrong("wall_as_triangles", 2, &[("u32::from(mode)", "gl::TRIANGLES")], "gl::TRIANGLE_STRIP"),
    wrong("wall_as_fan", 2, &[("u32::from(mode)", "gl::TRIANGLE_FAN")], "cut across"),
    wrong("no_caps", 2, &[("cap(gl, radius, height)", "")], "has no cap"),
    wrong("cap_as_strip", 2, &[
        ("gl.Begin(gl::TRIANGLE_FAN)", "gl.Begin(gl::TRIANGLE_STRIP)"),
    ], "gl::TRIANGLE_FAN"),
    wrong("bytes_as_floats", 2, &[
        ("gl.Color3ub(red, green, blue)", "gl.Color3f(red.into(), green.into(), blue.into())"),
    ], "run from 0 to 1"),
    wrong("channels_swapped", 2, &[
        ("gl.Color3ub(red, green, blue)", "gl.Color3ub(red, blue, green)"),
    ], "has the colour (240, 59, 25)"),
    wrong("texture_left_on", 2, &[("gl.Disable(gl::TEXTURE_2D)", "")], "texture tints it"),
    wrong("no_depth_test", 2, &[("gl.Enable(gl::DEPTH_TEST)", "")], "GL_DEPTH_TEST is off"),
    wrong("depth_test_off_in_draw", 2, &[
        ("switch(gl, gl::FOG, self.fog)", "gl.Disable(gl::DEPTH_TEST)"),
    ], "GL_DEPTH_TEST is off"),
    wrong("no_depth_clear", 2, &[
        ("clear_frame(gl)", "gl.Clear(gl::COLOR_BUFFER_BIT)"),
    ], "not clear the depth buffer"),
    wrong("no_lighting", 2, &[("gl.Enable(gl::LIGHTING)", "")], "GL_LIGHTING is off"),
    wrong("no_light", 2, &[("gl.Enable(gl::LIGHT0)", "")], "GL_LIGHT0 is off"),
    wrong("no_color_material", 2, &[
        ("gl.Enable(gl::COLOR_MATERIAL)", ""),
    ], "Enable GL_COLOR_MATERIAL"),
    wrong("no_diffuse", 2, &[("light(gl, gl::DIFFUSE, [0.8, 0.76, 0.68, 1.0])", "")], "GL_DIFFUSE"),
    wrong("no_ambient", 2, &[("light(gl, gl::AMBIENT, [0.22, 0.24, 0.3, 1.0])", "")], "GL_AMBIENT"),
    wrong("light_fixed_to_eye", 2, &[
        ("light(gl, gl::POSITION, [0.55, 0.7, -0.45, 0.0])", ""),
    ], "fixed to the eye"),
    wrong("light_placed_late", 2, &[
        ("light(gl, gl::POSITION, [0.55, 0.7, -0.45, 0.0])", ""),
        ("self.draw_frame(gl)",
            "self.draw_objects(gl); light(gl, gl::POSITION, [0.55, 0.70, -0.45, 0.0])"),
    ], "after drawing has begun"),
    wrong("light_as_lamp", 2, &[
        ("[0.55, 0.7, -0.45, 0.0]", "[0.55, 0.7, -0.45, 1.0]"),
    ], "is not 0"),
    wrong("light_from_the_right", 2, &[
        ("[0.55, 0.7, -0.45, 0.0]", "[-0.55, 0.7, -0.45, 0.0]"),
    ], "light's direction"),
    wrong("no_normals", 2, &[
        ("gl.Normal3f(b.cos() * a.sin(), b.sin(), b.cos() * a.cos())", ""),
    ], "has the one normal"),
    wrong("normals_crossed", 2, &[
        ("gl.Normal3f(b.cos() * a.sin(), b.sin(), b.cos() * a.cos())",
            "gl.Normal3f(a.cos(), 0.0, a.sin())"),
    ], "(sin a, 0, cos a)"),
    wrong("normals_too_short", 2, &[
        ("gl.Normal3f(b.cos() * a.sin(), b.sin(), b.cos() * a.cos())",
            "gl.Normal3f(r0 * a.sin(), 0.0, r0 * a.cos())"),
    ], "has the length 0.53"),
    wrong("no_normal_for_ground", 2, &[("gl.Normal3f(0.0, 1.0, 0.0)", "")], "before the ground"),
    wrong("no_normal_for_cap", 2, &[("gl.Normal3fv(&[0.0, 1.0, 0.0])", "")], "before the cap"),
    wrong("front_faces_culled", 2, &[
        ("switch(gl, gl::FOG, self.fog)", "gl.Enable(gl::CULL_FACE)"),
    ], "GL_CULL_FACE is on"),
    // Stage 3.
    wrong("keys_off_by_one", 3, &[
        ("key as usize - '1' as usize", "(key as usize - '0' as usize) % 3"),
    ], "Viewer 2 has the camera"),
    wrong("keys_ignored", 3, &[("key as usize - '1' as usize", "0")], "Viewer 0 has the camera"),
    wrong("any_digit", 3, &[("('1'..='3')", "'1'..='9'")], "index out of bounds"),
    wrong("turned_the_wrong_way", 3, &[("180.0 - yaw", "180.0 + yaw")], "yaw is added"),
    wrong("yaw_left_out", 3, &[("180.0 - yaw", "180.0")], "gl.Rotatef(250"),
    wrong("inside_a_head", 3, &[("index != self.viewer", "true")], "is drawn too"),
    wrong("viewer_0_never_drawn", 3, &[
        ("index != self.viewer", "index != 0 && index != self.viewer"),
    ], "place of viewer 0"),
    wrong("figure_on_the_ground", 3, &[
        ("gl.Translatef(eye[0], eye[1], eye[2])", "gl.Translatef(eye[0], 0.0, eye[2])"),
    ], "has its eye at (15, 0, 7.7)"),
    wrong("eye_mistyped", 3, &[
        ("gl.Translatef(eye[0], eye[1], eye[2])", "gl.Translatef(eye[0], 1.7, eye[2])"),
        ("[0.3, -eye[1]]", "[0.3, -1.7]"),
    ], "has its eye at (15, 1.7, 7.7)"),
    wrong("body_of_one_length", 3, &[
        ("[0.3, -eye[1]]", "[0.3, -1.7]"),
    ], "on the circles (0.15, -0.16), (0.3, -1.7)"),
    wrong("body_open_at_the_top", 3, &[
        ("[0.0, -0.16]", "[0.15, -0.16]"),
    ], "to (0, -0.16) in the body"),
    wrong("no_hat", 3, &[
        ("bands(gl, &[[0.0, 0.11], [0.23, 0.11], [0.0, 0.35]])", ""),
    ], "hat of viewer 1"),
    wrong("hat_too_wide", 3, &[("[0.23, 0.11]", "[0.32, 0.11]")], "hat of viewer 1"),
    wrong("half_a_head", 3, &[
        ("PI * step as f32 / 10.0", "PI * step as f32 / 20.0"),
    ], "of the head of viewer 1 is drawn"),
    wrong("large_head", 3, &[
        ("[0.19 * c.sin(), -0.19 * c.cos()]", "[0.29 * c.sin(), -0.29 * c.cos()]"),
    ], "no head of the right size"),
    wrong("head_in_body_color", 3, &[("paint([250, 240, 225])", "None::<()>")], "(250, 240, 225)"),
    wrong("normals_not_tilted", 3, &[("(r0 - r1).atan2(y1 - y0)", "0.0_f32")], "atan2"),
    wrong("normals_tilted_down", 3, &[
        ("(r0 - r1).atan2(y1 - y0)", "(r1 - r0).atan2(y1 - y0)"),
    ], "atan2"),
    wrong("long_nose", 3, &[("[0.0, 0.3]", "[0.0, 0.55]")], "the nose's"),
    // Stage 4.
    wrong("fog_begins_off", 4, &[("stage() > 3", "false")], "begins as true"),
    wrong("small_f", 4, &[("key == 'F'", "key == 'f'")], "capital F"),
    wrong("fog_never_disabled", 4, &[
        ("switch(gl, gl::FOG, self.fog)", "if self.fog { gl.Enable(gl::FOG) }"),
    ], "gl.Disable(gl::FOG) if not"),
    wrong("fog_never_comes_back", 4, &[("!self.fog", "false")], "Flip the bool"),
    wrong("fog_switched_late", 4, &[
        ("switch(gl, gl::FOG, self.fog)", ""),
        ("self.draw_frame(gl)", "self.draw_objects(gl); switch(gl, gl::FOG, !!self.fog)"),
    ], "only after drawing"),
    wrong("no_fog_mode", 4, &[
        ("gl.Fogi(gl::FOG_MODE, gl::EXP2 as i32)", ""),
    ], "GL_FOG_MODE is GL_EXP."),
    wrong("thick_fog", 4, &[
        ("gl.Fogf(gl::FOG_DENSITY, 0.05)", "gl.Fogf(gl::FOG_DENSITY, 0.15)"),
    ], "GL_FOG_DENSITY is 0.15"),
    wrong("black_fog", 4, &[
        ("gl.Fogfv(gl::FOG_COLOR, SKY.as_ptr())", ""),
    ], "GL_FOG_COLOR is (0, 0, 0)"),
    wrong("error_in_every_frame", 4, &[
        ("switch(gl, gl::FOG, self.fog)", "gl.Enable(gl::EXP2)"),
    ], "glEnable(GL_EXP2)").breaking(1),
    wrong("earlier_stage_broken", 9, &[
        ("switch(gl, gl::FOG, self.fog)", ""),
    ], "GL_FOG is off").breaking(4),
];
