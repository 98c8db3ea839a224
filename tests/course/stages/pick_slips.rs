//! Slips in stages 5 to 12, and the words that each must be told.

use super::variant::{Variant, wrong};

#[rustfmt::skip]
pub const VARIANTS: &[Variant] = &[
    // Stage 5.
    wrong("faked_selection", 5, &[
        ("self.select(gl, pixel, frame)?", "frame.say(\"records: 3\")"),
    ], "never entered select mode"),
    wrong("library_pick", 9, &[
        ("self.select(gl, pixel, frame)?",
            "let region = glpick::Region { x: at.x, y: gl.viewport()[3] - 1 - at.y, width: 1,
            height: 1 }; let draw = |names: &mut glpick::Names| names.with(1, |_| tile(gl, 0.0,
            0.0, 20.0)); let _ = glpick::pick(gl, glpick::Method::Select, region, draw);"),
    ], "pick of your own").breaking(5),
    wrong("plain_pass_of_the_library", 9, &[
        ("self.select(gl, pixel, frame)?",
            "let region = glpick::Region { x: 0, y: 0, width: 1, height: 1 };
            glpick::picking::select::pick(gl, region, |_| tile(gl, 0.0, 0.0, 20.0)).unwrap();"),
    ], "pick of your own").breaking(5),
    wrong("no_buffer", 5, &[("give_buffer(gl, &mut self.buffer)", "")], "glSelectBuffer"),
    wrong("never_leaves", 5, &[("gl.RenderMode(gl::RENDER)", "3")], "GL_RENDER"),
    wrong("draws_nothing", 5, &[
        ("Program::draw_objects(self, gl)", ""),
    ], "Nothing is drawn in select mode"),
    wrong("clears_in_the_pick", 5, &[
        ("Program::draw_objects(self, gl)",
            "gl.Clear(gl::DEPTH_BUFFER_BIT); self.draw_objects(gl)"),
    ], "gl.Clear is called"),
    wrong("no_name_to_replace", 5, &[("start_names(gl)", "")], "name stack is empty"),
    wrong("a_name_left_out", 5, &[("gl.LoadName(3)", "")], "Viewer 1 is drawn under the names [2]"),
    wrong("names_swapped", 5, &[
        ("gl.LoadName(1)", "gl.LoadName(1 + 1)"),
        ("gl.LoadName(2)", "gl.LoadName(2 - 1)"),
    ], "The ground is drawn under the names [2]"),
    wrong("a_record_for_each_pillar", 5, &[
        ("name_pillar(gl, index)", "gl.LoadName(1 + 1)"),
    ], "several records with the names [2]"),
    wrong("viewers_not_in_pick", 5, &[
        ("Program::draw_objects(self, gl)",
            "gl.PushName(0); Program::draw_ground(self, gl); Program::draw_pillars(self, gl)"),
    ], "nothing at the place of viewer 1"),
    wrong("freed_buffer", 5, &[
        ("give_buffer(gl, &mut self.buffer)",
            "LOCAL.set(vec![0; 512]); LOCAL.with_borrow_mut(|words| give_buffer(gl, words))"),
        ("gl.RenderMode(gl::RENDER)",
            "let count = gl.RenderMode(gl::RENDER + 0); LOCAL.take(); count"),
    ], "has been freed"),
    wrong("small_freed_buffer", 5, &[
        ("self.select_pass(gl, area)",
            "let count = Program::select_pass(self, gl, area);
            self.buffer = vec![0; 55];
            count"),
    ], "has been freed"),
    wrong("buffer_on_the_stack", 5, &[
        ("give_buffer(gl, &mut self.buffer)", "give_buffer(gl, &mut on_the_stack)"),
    ], "has been freed"),
    wrong("tiny_buffer", 5, &[("vec![0; 55]", "vec![0; 11]")], "overflowed: it has 11 words"),
    wrong("four_words_an_object", 5, &[
        ("vec![0; 55]", "vec![0; 44]"),
    ], "has 44 words, so a later drag will overflow"),
    wrong("selects_with_light", 5, &[("switch(gl, gl::LIGHTING, false)", "")], "GL_LIGHTING is on"),
    wrong("selects_with_fog", 5, &[("switch(gl, gl::FOG, false)", "")], "GL_FOG is on"),
    wrong("light_not_restored", 5, &[
        ("switch(gl, gl::LIGHTING, true)", ""),
    ], "nothing turned it on again"),
    wrong("fog_not_restored", 5, &[
        ("switch(gl, gl::FOG, false)", "self.fog = false; gl.Disable(gl::FOG)"),
    ], "as they were before the pick"),
    wrong("count_not_said", 5, &[
        ("frame.say(format!(\"records: {count}\"))", "frame.say(format!(\"hits: {count}\"))"),
    ], "should say `records: 3`"),
    // Stage 6.
    wrong("faked_count", 6, &[
        ("frame.say(format!(\"records: {count}\"))",
            "frame.say(if count == 0 { \"records: 2\".into() } else { format!(\"records: {}\",
            count) })"),
    ], "should say `records: 0`"),
    wrong("no_y_flip", 6, &[
        ("vh - (top as f32 + h / 2.0)", "top as f32 + h / 2.0"),
    ], "y is upside down"),
    wrong("one_row_too_high", 6, &[
        ("vh - (top as f32 + h / 2.0)", "vh - top as f32 + h / 2.0"),
    ], "one row off"),
    wrong("no_half_pixel", 6, &[
        ("left as f32 + w / 2.0", "left as f32"),
        ("vh - (top as f32 + h / 2.0)", "vh - top as f32"),
    ], "half a pixel off"),
    wrong("click_of_five", 6, &[
        ("Area { left: at.x, top: at.y, w: 1, h: 1 }",
            "Area { left: at.x - 2, top: at.y - 2, w: 5, h: 5 }"),
    ], "takes 5 × 5 pixels"),
    wrong("x_and_y_swapped", 6, &[
        ("Area { left: at.x, top: at.y, w: 1, h: 1 }",
            "Area { left: at.y, top: at.x, w: 1, h: 1 }"),
    ], "x and y are swapped"),
    wrong("old_viewport", 6, &[
        ("gl.viewport().map(|number| number as f32)", "[0.0, 0.0, 320.0, 180.0]"),
    ], "frame of another size."),
    wrong("wrong_signs", 6, &[
        ("gl.Translatef(shift[0], shift[1], 0.0)", "gl.Translatef(-shift[0], -shift[1], 0.0)"),
    ], "wrong sign"),
    wrong("scale_before_move", 6, &[
        ("gl.Translatef(shift[0], shift[1], 0.0)", "gl.Scalef(vw / w, vh / h, 1.)"),
        ("gl.Scalef(vw / w, vh / h, 1.0)", "gl.Translatef(shift[0], shift[1], 0.)"),
    ], "Scalef comes before"),
    wrong("no_scale", 6, &[("gl.Scalef(vw / w, vh / h, 1.0)", "")], "gl.Scalef is missing"),
    wrong("scale_of_z_zero", 6, &[
        ("gl.Scalef(vw / w, vh / h, 1.0)", "gl.Scalef(vw / w, vh / h, 0.0)"),
    ], "Scalef takes 1"),
    wrong("projection_not_multiplied", 6, &[("gl.MultMatrixf(&projection)", "")], "stands alone"),
    wrong("pick_matrix_last", 6, &[
        ("start_afresh(gl)", ""),
        ("gl.MultMatrixf(&projection)", ""),
    ], "comes after the projection"),
    wrong("projection_twice", 6, &[("start_afresh(gl)", "")], "LoadIdentity() is missing"),
    wrong("pick_matrix_in_modelview", 6, &[
        ("to_projection(gl)", ""),
        ("restore_projection(gl)", "gl.MatrixMode(gl::MODELVIEW); gl.PopMatrix()"),
    ], "after gl.MatrixMode(gl::PROJECTION)").breaking(5),
    wrong("camera_inside_pick", 6, &[
        ("Program::draw_objects(self, gl)", "self.camera(gl); self.draw_objects(gl)"),
    ], "do not call `camera`"),
    wrong("draws_in_projection_mode", 6, &[("back_to_draw(gl)", "")], "still GL_PROJECTION"),
    wrong("projection_not_restored", 6, &[
        ("save_projection(gl)", ""),
        ("restore_projection(gl)", ""),
    ], "not restored"),
    wrong("projection_not_popped", 6, &[("restore_projection(gl)", "")], "not restored"),
    wrong("pop_in_the_wrong_mode", 6, &[
        ("widen_view(gl)", "gl.PopMatrix()"),
    ], "Each matrix mode has a stack").breaking(5),
    wrong("ends_in_projection_mode", 6, &[("back_at_the_end(gl)", "")], "not GL_MODELVIEW"),
    // Stage 7.
    wrong("late_name", 7, &[
        ("name_pillar(gl, index)", ""),
        ("place_pillar(gl, pillar)", "place_pillar(gl, &*pillar); gl.LoadName(index as u32)"),
    ], "loaded after its object"),
    wrong("counts_from_one", 7, &[
        ("name_pillar(gl, index)", "gl.LoadName(index as u32 + 1)"),
    ], "counted from 0"),
    wrong("viewers_renumbered", 7, &[
        ("name_object(gl, index)", "gl.LoadName(count as u32)"),
    ], "keeps that index"),
    wrong("viewers_numbered_from_one", 7, &[
        ("name_object(gl, index)", "gl.LoadName(count as u32 + 1)"),
    ], "Viewer 0 is drawn under"),
    wrong("group_not_popped", 7, &[
        ("end_pillars(gl)", ""),
    ], "its gl.PopName").breaking(5),
    wrong("steps_of_four", 7, &[("at += 3 + n", "at += 4")], "in steps of 4 words"),
    wrong("steps_of_five", 7, &[("at += 3 + n", "at += 5")], "3 + n words on").breaking(5),
    wrong("names_from_word_two", 7, &[
        ("at + 3..at + 3 + n", "at + 2..at + 2 + n"),
    ], "from word 3 on"),
    wrong("old_records_kept", 7, &[("self.records.clear()", "")], "earlier clicks are said again"),
    wrong("names_not_as_a_list", 7, &[
        ("frame.say(format!(\"hit: {:?}\", record.names))",
            "frame.say(format!(\"hit: {}\", record.names[0]))"),
    ], "{:?}"),
    // Stage 8.
    wrong("takes_the_first", 8, &[
        ("self.records.iter().min_by_key(|record| record.min).cloned()",
            "self.records.first().cloned()"),
    ], "takes the first record"),
    wrong("takes_the_last", 8, &[
        ("self.records.iter().min_by_key(|record| record.min).cloned()",
            "self.records.last().cloned()"),
    ], "takes the last record"),
    wrong("takes_the_furthest", 8, &[
        ("self.records.iter().min_by_key(|record| record.min).cloned()",
            "self.records.iter().max_by_key(|each| each.min).cloned()"),
    ], "takes the furthest"),
    wrong("least_depth_starts_at_0", 8, &[
        ("nearest.map(|record| record.names).unwrap_or_default()", "Vec::<u32>::new()"),
    ], "start it at u32::MAX"),
    wrong("nearest_by_maximum", 8, &[
        ("self.records.iter().min_by_key(|record| record.min).cloned()",
            "self.records.iter().min_by_key(|each| each.max).cloned()"),
    ], "compares the maximum depths"),
    wrong("maximum_against_minimum", 8, &[
        ("self.records.iter().min_by_key(|record| record.min).cloned()",
            "self.records.iter().reduce(|best, new| if new.max < best.min { new } else { best
            }).cloned()"),
    ], "maximum depth with another's minimum"),
    wrong("signed_depths", 8, &[
        ("self.records.iter().min_by_key(|record| record.min).cloned()",
            "self.records.iter().min_by_key(|each| each.min as i32).cloned()"),
    ], "as signed numbers"),
    wrong("silent_miss", 8, &[
        ("frame.say(format!(\"picked: {names:?}\"))",
            "if !names.is_empty() { frame.say(format!(\"picked: {:?}\", names)) }"),
    ], "`picked: []`"),
    wrong("no_record_unguarded", 8, &[
        ("nearest.map(|record| record.names).unwrap_or_default()", "nearest.unwrap().names"),
    ], "has no record").breaking(6),
    // Stage 9.
    wrong("says_but_does_not_act", 9, &[("stage() < 9", "true")], "colour of kind 3"),
    wrong("kind_from_index", 9, &[
        ("(self.pillars[i as usize].kind + 1) % 7", "(i as usize + 1) % 7"),
    ], "a second time"),
    wrong("kinds_do_not_wrap", 9, &[
        ("(self.pillars[i as usize].kind + 1) % 7", "self.pillars[i as usize].kind + 1"),
    ], "+ 1 and %").breaking(8),
    wrong("size_stays", 9, &[
        ("KINDS[pillar.kind].1", "KINDS[pillar.x as usize / 3].1"),
    ], "by its kind"),
    wrong("sky_only_turns_fog_off", 9, &[
        ("self.fog ^= true", "self.fog = false"),
    ], "flip the same bool"),
    wrong("next_viewer", 9, &[
        ("self.viewer = i as usize", "self.viewer = (self.viewer + 1) % 3"),
    ], "Viewer 1 has the camera"),
    wrong("two_textures", 9, &[
        ("(self.texture + 1) % self.textures.len()", "(self.texture + 1) % 2"),
    ], "should have 3-planks.png"),
    wrong("stays_at_last_texture", 9, &[
        ("(self.texture + 1) % self.textures.len()", "(self.texture + 1).min(3)"),
    ], "should have the first"),
    wrong("wraps_to_second_texture", 9, &[
        ("(self.texture + 1) % self.textures.len()", "self.texture % 3 + 1"),
    ], "should have the first"),
    wrong("textures_do_not_wrap", 9, &[
        ("(self.texture + 1) % self.textures.len()", "self.texture + 1"),
    ], "+ 1 and %").breaking(8),
    wrong("texture_never_bound", 9, &[
        ("gl.BindTexture(gl::TEXTURE_2D, self.textures[self.texture])", ""),
    ], "has the picture 4-tiles.png").breaking(1),
    // Stage 10.
    wrong("drag_ignored", 10, &[("self.drag(gl, from, to, frame)?", "")], "Event::Drag"),
    wrong("corners_not_sorted", 10, &[
        ("(from.x.min(to.x), from.x.max(to.x))", "(from.x, to.x)"),
    ], "not sorted"),
    wrong("rows_not_sorted", 10, &[
        ("(from.y.min(to.y), from.y.max(to.y))", "(from.y, to.y)"),
    ], "not sorted"),
    wrong("first_corner_is_top_left", 10, &[
        ("Area { left, top, w: right - left + 1, h: bottom - top + 1 }",
            "Area { left: from.x, top: from.y, w: right - left + 1, h: bottom - top + 1 }"),
    ], "not sorted"),
    wrong("backward_drag_ignored", 10, &[
        ("self.drag(gl, from, to, frame)?",
            "if from.x <= to.x { Program::drag(self, gl, from, to, frame)? }"),
    ], "Either corner may be the left"),
    wrong("no_plus_one", 10, &[
        ("Area { left, top, w: right - left + 1, h: bottom - top + 1 }",
            "Area { left, top, w: right - left, h: bottom - top }"),
    ], "+ 1 is missing"),
    wrong("halves_rounded", 10, &[
        ("left as f32 + w / 2.0", "left as f32 + if w > 1.0 { (w / 2.0).floor() } else { 0.5 }"),
    ], "is not rounded"),
    wrong("corner_as_center", 10, &[
        ("left as f32 + w / 2.0", "left as f32 + 0.5"),
        ("vh - (top as f32 + h / 2.0)", "vh - (top as f32 + 0.5)"),
    ], "corner is taken for the centre"),
    wrong("drag_not_cut", 10, &[
        ("(inside(from), inside(to))", "(from, to)"),
    ], "outside the frame is not moved"),
    wrong("cut_one_pixel_late", 10, &[
        ("at.x.clamp(0, vw - 1)", "at.x.clamp(0, vw)"),
    ], "one pixel past the frame"),
    wrong("drag_picks_one", 10, &[
        ("self.act_on_all(picked, frame)", "self.act(&picked.concat()[..0], frame)"),
    ], "once for each record"),
    wrong("empty_drag_is_silent", 10, &[("picked.is_empty()", "false")], "`picked: []`"),
    wrong("panics_at_a_drag", 10, &[
        ("Area { left, top, w: right - left + 1, h: bottom - top + 1 }", "panic!(\"oh dear\")"),
    ], "The check dragged"),
    // Stage 11.
    wrong("small_m", 11, &[("key == 'M'", "key == 'm'")], "Key::Char('M')"),
    wrong("never_switches_back", 11, &[("!self.by_color", "true")], "each press of M"),
    wrong("faked_colors", 11, &[
        ("self.pick_by_color(gl, pixel)", "vec![vec![2, 6]]"),
    ], "no drawing whose pixels were then read"),
    wrong("color_pass_of_the_library", 11, &[
        ("self.pick_by_color(gl, pixel)",
            "let region = glpick::Region { x: 0, y: 0, width: 1, height: 1 };
            glpick::picking::color::pick(gl, region, |_| {}).unwrap();
            vec![vec![2, 6]]"),
    ], "pick of your own"),
    wrong("lit_ids", 11, &[
        ("switch(gl, name, false)", "if name != gl::LIGHTING { gl.Disable(name) }"),
    ], "GL_LIGHTING is on"),
    wrong("fogged_ids", 11, &[
        ("switch(gl, name, false)", "if name != gl::FOG { gl.Disable(name) }"),
    ], "GL_FOG is on"),
    wrong("dithering_left_on", 11, &[
        ("switch(gl, name, false)", "if name != gl::DITHER { gl.Disable(name) }"),
    ], "GL_DITHER is on"),
    wrong("ground_textured_again", 11, &[
        ("self::ground(gl)", "Program::draw_ground(self, gl)"),
    ], "GL_TEXTURE_2D is on"),
    wrong("painted_head", 11, &[
        ("viewer(gl, index, false)", "viewer(gl, index, !false)"),
    ], "is drawn in both"),
    wrong("depth_not_cleared", 11, &[
        ("clear_for_ids(gl)", "gl.Clear(gl::COLOR_BUFFER_BIT)"),
    ], "depth buffer was not cleared"),
    wrong("color_not_cleared", 11, &[
        ("clear_for_ids(gl)", "gl.Clear(gl::DEPTH_BUFFER_BIT)"),
    ], "colour buffer was not cleared"),
    wrong("cleared_to_sky", 11, &[
        ("gl.ClearColor(0.0, 0.0, 0.0, 1.0)", ""),
    ], "clears to the colour (158, 199, 240)"),
    wrong("first_id_black", 11, &[("vec![Vec::<u32>::new()]", "Vec::new()")], "comes out black"),
    wrong("ids_as_floats", 11, &[
        ("gl.Color3ub(id as u8, 0, 0)", "gl.Color3f(id as f32, 0.0, 0.0)"),
    ], "run from 0 to 1"),
    wrong("id_set_for_the_next_object", 11, &[
        ("encode(gl, list.len())", "encode(gl, 1 + list.len())"),
    ], "does not lead back"),
    wrong("list_off_by_one", 11, &[("names.get(id)", "names.get(id - 1)")], "unused first entry"),
    wrong("read_not_flipped", 11, &[("rows - 1 - (top + h - 1)", "top")], "y is upside down"),
    wrong("read_one_row_off", 11, &[
        ("rows - 1 - (top + h - 1)", "rows - (top + h - 1)"),
    ], "one row off"),
    wrong("read_from_top_row", 11, &[
        ("rows - 1 - (top + h - 1)", "rows - 1 - top"),
    ], "top row is taken"),
    wrong("three_bytes_read_as_four", 11, &[
        ("gl.ReadPixels(left, lowest, w, h, gl::RGBA, gl::UNSIGNED_BYTE, to)",
            "gl.ReadPixels(left, lowest, w, h, gl::RGB, gl::UNSIGNED_BYTE, to)"),
    ], "Read gl::RGBA"),
    wrong("every_second_pixel", 11, &[
        ("read(gl, area)", "read(gl, Area { ..area }).into_iter().step_by(2).collect::<Vec<_>>()"),
    ], "every pixel that was read"),
    wrong("each_pixel_acts", 11, &[
        ("Vec::from_iter(BTreeSet::from_iter(pixels.iter().map(|&at| decode(at, levels))))",
            "Vec::from_iter(pixels.iter().map(|at| decode(*at, levels)))"),
    ], "picked more than once"),
    wrong("sky_in_a_drag", 11, &[("id != 0", "true")], "sky is picked"),
    wrong("state_not_restored", 11, &[
        ("gl.PushAttrib(gl::ENABLE_BIT | gl::COLOR_BUFFER_BIT | gl::CURRENT_BIT)", ""),
        ("gl.PopAttrib()", ""),
    ], "nothing turned it on again"),
    wrong("attributes_not_popped", 11, &[("gl.PopAttrib()", "")], "glPopAttrib"),
    // Stage 12.
    wrong("no_forest", 12, &[("key == 'P'", "key == 'p'")], "Key::Char('P')"),
    wrong("forest_rows_slant", 12, &[("(i / 20) as f32", "i as f32 / 20.0")], "in whole numbers"),
    wrong("forest_not_scaled", 12, &[
        ("radius * pillar.scale", "radius"),
    ], "should have the colour of kind 0, the radius 0.16"),
    wrong("forest_one_short", 12, &[("(0..300)", "0..299")], "Pillar 299 should stand"),
    wrong("buffer_for_the_row", 12, &[
        ("self.buffer.resize(5 * (self.pillars.len() + 4), 0)", ""),
    ], "overflowed: it has 55 words"),
    wrong("overflow_as_miss", 12, &[
        ("self.buffer.resize(5 * (self.pillars.len() + 4), 0)", ""),
        ("count < 0", "false"),
    ], "overflowed"),
    wrong("ids_in_a_byte", 12, &[("list.len()", "list.len() % 256")], "comes out black"),
    wrong("looked_up_by_one_byte", 12, &[
        ("names.get(id)", "names.get(id % 256)"),
    ], "is missing"),
    wrong("eight_bits_assumed", 12, &[("1 << bits.min(8)", "256")], "5, 6 and 5 bits"),
    wrong("digits_rounded_down", 12, &[
        ("(pixel[channel] as usize * (levels[channel] - 1) + 127)",
            "pixel[channel] as usize * (levels[channel] - 1)"),
    ], "without the 127"),
    wrong("multisampling_left_on", 12, &[("gl.Disable(gl::MULTISAMPLE)", "")], "GL_MULTISAMPLE"),
];
