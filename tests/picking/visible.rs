//! The first hit is the visible object, with no option to ask for it.

use crate::common::shapes::METHODS;
use crate::squares::*;
use glpick::Method::{Color, Select};
use glpick::picking::{Reach, pick_area};
use glpick::{Error, Gl, Hits, Names, Pixel, Region, gl, pick};

fn first(outcome: Result<Hits, Error>) -> Option<u32> {
    outcome.unwrap().nearest().map(|hit| hit.names[0])
}

fn frame_pixels(gl: &Gl) -> (Vec<[u8; 4]>, Vec<u32>) {
    let (mut colors, mut depths) = (vec![[0; 4]; 400 * 300], vec![0; 400 * 300]);
    // SAFETY: each has four bytes for every pixel of the frame.
    unsafe {
        gl.ReadPixels(0, 0, 400, 300, gl::RGBA, gl::UNSIGNED_BYTE, colors.as_mut_ptr().cast());
        gl.ReadPixels(
            0,
            0,
            400,
            300,
            gl::DEPTH_COMPONENT,
            gl::UNSIGNED_INT,
            depths.as_mut_ptr().cast(),
        );
    }
    (colors, depths)
}

#[test]
fn a_skybox_a_handle_and_a_card_are_first_where_they_are_visible() {
    let context = context();
    let gl = context.gl();
    let sky = |names: &mut Names| {
        gl.DepthMask(gl::FALSE);
        names.with(9, |_| card(gl, ALL, 9.0));
        gl.DepthMask(gl::TRUE);
        draw(gl, names);
    };
    let last = |set_up: fn(&Gl), z| {
        move |names: &mut Names| {
            draw(gl, names);
            gl.PushAttrib(gl::DEPTH_BUFFER_BIT | gl::CURRENT_BIT);
            set_up(gl);
            names.with(9, |_| card(gl, ALL, z));
            gl.PopAttrib();
        }
    };
    for method in METHODS {
        assert_eq!([2, 0].map(|at| first(click(gl, method, on(at), sky))), [Some(2), Some(9)]);
        for draw in [
            last(|gl| gl.DepthFunc(gl::ALWAYS), -5.0),
            last(|gl| gl.Clear(gl::DEPTH_BUFFER_BIT), -5.0),
            last(|gl| gl.Disable(gl::DEPTH_TEST), 0.0),
            last(|gl| gl.DepthFunc(gl::LEQUAL), 0.0),
        ] {
            assert_eq!(first(click(gl, method, on(2), draw)), Some(9), "{method}");
        }
        assert_eq!(first(click(gl, method, on(2), last(|_| {}, 0.0))), Some(2), "{method}");
    }
    assert_hits(click(gl, Select, on(2), sky), &[2, 9]);
}

#[test]
fn selection_leaves_the_pixels_as_they_were() {
    let context = context();
    let gl = context.gl();
    gl.ClearColor(0.2, 0.4, 0.6, 1.0);
    gl.Clear(gl::COLOR_BUFFER_BIT | gl::DEPTH_BUFFER_BIT);
    draw(gl, &mut Names::for_frame(gl));
    let before = frame_pixels(gl);
    for (mask, has_own_scissor) in [(gl::TRUE, false), (gl::FALSE, false), (gl::TRUE, true)] {
        let hits = click(gl, Select, on(2), |names| {
            if has_own_scissor {
                gl.Enable(gl::SCISSOR_TEST);
                gl.Scissor(10, 10, 380, 280);
            }
            gl.DepthMask(mask);
            names.with(9, |_| card(gl, ALL, -5.0));
            gl.DepthMask(gl::TRUE);
            draw(gl, names);
        });
        assert_hits(hits, &[2, 9]);
        assert!(frame_pixels(gl) == before);
    }
}

#[test]
fn a_depth_test_that_is_off_before_the_pick_is_an_error_only_where_it_matters() {
    let context = context();
    let gl = context.gl();
    gl.Disable(gl::DEPTH_TEST);
    let with_card = |z| {
        move |names: &mut Names| {
            draw(gl, names);
            names.with(9, |_| card(gl, ALL, z));
        }
    };
    for method in METHODS {
        assert_says(click(gl, method, on(2), with_card(-5.0)), "GL_DEPTH_TEST in the closure");
        for z in [0.0, 5.0] {
            assert_eq!(first(click(gl, method, on(2), with_card(z))), Some(9));
        }
    }
    // In perspective, the frame has merely ended with the test off.
    gl.MatrixMode(gl::PROJECTION);
    gl.LoadIdentity();
    gl.Frustum(0.0, 400.0, 300.0, 0.0, 10.0, 100.0);
    gl.MatrixMode(gl::MODELVIEW);
    gl.Translatef(0.0, 0.0, -10.5);
    for method in METHODS {
        assert_eq!(first(click(gl, method, on(2), with_card(-1.0))), Some(2));
    }
}

#[test]
fn a_sprite_that_was_set_up_before_the_pick_is_an_error_at_its_hole() {
    let context = context();
    let gl = context.gl();
    let texels = [[9u8, 9, 9, 0], [9, 9, 9, 255]];
    let (target, format, bytes) = (gl::TEXTURE_2D, gl::RGBA, texels.as_ptr().cast());
    // SAFETY: there are two texels of four bytes.
    unsafe { gl.TexImage2D(target, 0, format as i32, 2, 1, 0, format, gl::UNSIGNED_BYTE, bytes) };
    for filter in [gl::TEXTURE_MIN_FILTER, gl::TEXTURE_MAG_FILTER] {
        gl.TexParameteri(target, filter, gl::NEAREST as i32);
    }
    let sprite = |names: &mut Names| names.with(9, |it| it.cut_out(0.5, || card(gl, ALL, 5.0)));
    for method in METHODS {
        let both = |names: &mut Names| {
            draw(gl, names);
            sprite(names);
        };
        assert_eq!(
            [1, 3, 0].map(|at| first(click(gl, method, on(at), both))),
            [Some(1), Some(9), None]
        );
    }
    gl.Enable(target);
    gl.Enable(gl::ALPHA_TEST);
    gl.AlphaFunc(gl::GREATER, 0.5);
    let both = |names: &mut Names| {
        draw(gl, names);
        names.with(9, |_| card(gl, ALL, 5.0));
    };
    for method in METHODS {
        assert_says(click(gl, method, on(1), both), "names.cut_out");
        assert_eq!(first(click(gl, method, on(3), both)), Some(9));
    }
}

#[test]
fn names_inside_a_display_list_are_hit_or_the_list_is_blamed() {
    let context = context();
    let gl = context.gl();
    let with_gl_names = list(gl, || {
        gl.PushName(2);
        square(gl, 2);
        gl.PopName();
    });
    assert_hits(click(gl, Select, on(2), |_| gl.CallList(with_gl_names)), &[2]);
    assert_says(click(gl, Color, on(2), |_| gl.CallList(with_gl_names)), "display list");
    let whole_pass = list(gl, || draw(gl, &mut Names::for_frame(gl)));
    for method in METHODS {
        assert_says(click(gl, method, on(2), |_| gl.CallList(whole_pass)), "display list");
    }
}

#[test]
fn a_click_on_one_pixel_takes_what_is_at_its_middle() {
    let context = context();
    let gl = context.gl();
    let draw = |names: &mut Names| {
        names.with(9, |_| card(gl, [0.0, 0.0, 200.3, 300.0], 5.0));
        draw(gl, names);
    };
    let pixel = Region::click(Pixel { x: 200, y: 150 }, 1, FRAME);
    assert_hits(click(gl, Select, pixel, draw), &[2, 9]);
    assert_hits(click(gl, Color, pixel, draw), &[2]);
}

#[test]
fn what_only_touches_the_pixel_is_a_miss_unless_the_reach_is_all() {
    let context = context();
    let gl = context.gl();
    let draw = |names: &mut Names| names.with(9, |_| card(gl, [0.0, 0.0, 200.3, 300.0], 5.0));
    let pixel = Region::click(Pixel { x: 200, y: 150 }, 1, FRAME);
    assert_hits(click(gl, Select, pixel, draw), &[]);
    assert_hits(pick_area(gl, Select, Reach::All, &pixel.into(), draw), &[9]);
}

#[test]
fn a_part_that_the_drawing_codes_scissor_cuts_off_is_a_miss() {
    let context = context();
    let gl = context.gl();
    for has_backdrop in [false, true] {
        let draw = |names: &mut Names| {
            if has_backdrop {
                card(gl, ALL, -5.0);
            }
            gl.Scissor(0, 0, 250, 300);
            gl.Enable(gl::SCISSOR_TEST);
            names.with(9, |_| card(gl, ALL, 0.0));
            gl.Disable(gl::SCISSOR_TEST);
        };
        for method in METHODS {
            assert_hits(click(gl, method, on(2), draw), &[9]);
            assert_hits(click(gl, method, on(3), draw), &[]);
        }
    }
}

#[test]
fn with_no_color_pass_to_trust_the_records_order_stands_or_it_is_an_error() {
    let context = context();
    let gl = context.gl();
    let painted = |names: &mut Names, name, z| {
        names.with(name, |_| {
            gl.Color3f(1.0, 0.0, 0.0);
            card(gl, ALL, z);
        })
    };
    let raw = |_: &mut Names, name, z| {
        gl.PushName(name);
        card(gl, ALL, z);
        gl.PopName();
    };
    type NamedCard<'a> = &'a dyn Fn(&mut Names, u32, f32);
    let ways: [(NamedCard, &str); 2] = [(&painted, "colour"), (&raw, "glPushName")];
    for (named_card, words) in ways {
        let two = |z| {
            move |names: &mut Names| {
                gl.Clear(gl::DEPTH_BUFFER_BIT);
                named_card(names, 7, 0.0);
                // Nothing is drawn under this, so it changes nothing.
                gl.DepthMask(gl::FALSE);
                gl.DepthMask(gl::TRUE);
                named_card(names, 4, z);
            }
        };
        assert_hits(click(gl, Select, on(2), two(-5.0)), &[7, 4]);
        assert_hits(click(gl, Select, on(2), two(5.0)), &[4, 7]);
        // GL_LESS keeps the first of two at one depth.
        assert_hits(click(gl, Select, on(2), two(0.0)), &[7, 4]);
        let with_no_depth_test = |names: &mut Names| {
            gl.Disable(gl::DEPTH_TEST);
            two(-5.0)(names);
        };
        assert_says(click(gl, Select, on(2), with_no_depth_test), words);
    }
}

#[test]
fn a_scissor_box_of_the_drawing_code_counts_if_the_test_is_always_on() {
    let context = context();
    let gl = context.gl();
    gl.Enable(gl::SCISSOR_TEST);
    let cut = |names: &mut Names| {
        gl.Scissor(0, 0, 250, 300);
        draw(gl, names);
    };
    for method in METHODS {
        assert_hits(click(gl, method, on(2), cut), &[2]);
        assert_hits(click(gl, method, on(3), cut), &[]);
    }
}

#[test]
fn depth_may_be_reversed_by_the_drawing_code() {
    let context = context();
    let gl = context.gl();
    gl.ClearDepth(0.0);
    gl.DepthFunc(gl::ALWAYS);
    let reversed = |names: &mut Names| {
        gl.DepthFunc(gl::GREATER);
        gl.ClearDepth(0.0);
        // Here a smaller z is a greater depth.
        names.with(1, |_| card(gl, ALL, -5.0));
        names.with(2, |_| card(gl, ALL, 5.0));
    };
    assert_hits(click(gl, Select, on(2), reversed), &[1, 2]);
    assert_hits(click(gl, Color, on(2), reversed), &[1]);
}

/// Zink in Mesa 22.3 loses a scissored clear that comes after a flush.
#[test]
fn a_frame_that_was_flushed_hides_nothing_from_a_color_pass() {
    let context = context();
    let gl = context.gl();
    for _ in 0..3 {
        card(gl, ALL, 9.0);
        gl.Finish();
        card(gl, ALL, 9.5);
        gl.Finish();
        assert_hits(pick(gl, Color, on(2), |names| draw(gl, names)), &[2]);
    }
}
