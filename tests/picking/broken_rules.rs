//! Drawing code that breaks a rule, and drawing code that only seems to.

use crate::common::shapes::{METHODS, region};
use crate::squares::*;
use glpick::Method::{Color, Select};
use glpick::picking::select;
use glpick::{Error, Gl, Names, gl, pick};

/// Each method must say `words` of what follows the squares, and get the next pick right.
#[track_caller]
fn both_say(words: &str, fault: impl Fn(&Gl)) {
    let context = context();
    let gl = context.gl();
    for method in METHODS {
        let outcome = click(gl, method, on(2), |names| {
            draw(gl, names);
            fault(gl);
        });
        assert_says(outcome, words);
    }
    assert_picks_rightly(gl);
}

#[test]
fn a_begin_or_a_list_left_open_is_named_and_closed() {
    both_say("glEnd", |gl| gl.Begin(gl::TRIANGLES));
    both_say("glEndList", |gl| gl.NewList(9, gl::COMPILE));
    both_say("glEnd", |gl| {
        gl.NewList(9, gl::COMPILE_AND_EXECUTE);
        gl.Begin(gl::TRIANGLES);
    });
}

#[test]
fn unbalanced_stacks_are_named_and_put_back() {
    both_say("matrix stack", |gl| (0..300).for_each(|_| gl.PushMatrix()));
    both_say("matrix stack", |gl| gl.PopMatrix());
    both_say("matrix stack", |gl| {
        gl.MatrixMode(gl::TEXTURE);
        gl.PushMatrix();
    });
    both_say("attribute stack", |gl| gl.PushAttrib(gl::FOG_BIT));
    both_say("attribute stack", |gl| gl.PopAttrib());
    both_say("attribute stack", |gl| gl.PushClientAttrib(gl::CLIENT_PIXEL_STORE_BIT));
}

#[test]
fn a_call_that_gl_refuses_is_named() {
    both_say("GL_INVALID_ENUM", |gl| gl.ShadeModel(0));
    both_say("GL_INVALID_VALUE", |gl| gl.LineWidth(-1.0));
    both_say("glEnd with no glBegin", |gl| gl.End());
}

fn label(gl: &Gl) {
    gl.MatrixMode(gl::PROJECTION);
    gl.PushMatrix();
    gl.LoadIdentity();
    gl.Rectf(0.8, 0.8, 0.9, 0.9);
    gl.PopMatrix();
    gl.MatrixMode(gl::MODELVIEW);
}

#[test]
fn a_projection_of_its_own_spoils_selection_and_not_color() {
    let context = context();
    let gl = context.gl();
    let reloads = |names: &mut Names| {
        camera(gl);
        draw(gl, names);
    };
    let labels = |names: &mut Names| {
        draw(gl, names);
        names.with(999, |_| label(gl));
    };
    for faulty in [&reloads as &dyn Fn(&mut Names), &labels] {
        assert_says(click(gl, Select, on(2), faulty), "projection");
        assert_says(select::pass(gl, on(2), &mut [0; 64], faulty), "projection");
        assert_hits(click(gl, Color, on(2), faulty), &[2]);
    }
}

#[test]
fn multiplying_the_projection_or_setting_the_same_viewport_is_no_fault() {
    let context = context();
    let gl = context.gl();
    for method in METHODS {
        let hits = click(gl, method, on(2), |names| {
            gl.Viewport(0, 0, 400, 300);
            gl.MatrixMode(gl::PROJECTION);
            gl.Translatef(130.0, 0.0, 0.0);
            gl.MatrixMode(gl::MODELVIEW);
            draw(gl, names);
        });
        assert_hits(hits, &[1]);
    }
}

#[test]
fn two_views_give_the_hit_or_name_the_viewport() {
    let context = context();
    let gl = context.gl();
    let views = |names: &mut Names| {
        for left in [0, 200] {
            gl.Viewport(left, 0, 200, 300);
            draw(gl, names);
        }
    };
    let in_first = region(99, 149, 3, 3);
    assert_says(click(gl, Select, in_first, views), "viewport");
    assert_hits(click(gl, Color, in_first, views), &[2]);

    // As the last frame left it.
    gl.Viewport(200, 0, 200, 300);
    for method in METHODS {
        assert_says(click(gl, method, in_first, views), "viewport");
        assert_hits(click(gl, method, in_first, |names| draw(gl, names)), &[]);
    }
}

#[test]
fn a_name_inside_begin_spoils_selection_and_not_color() {
    let context = context();
    let gl = context.gl();
    let one_batch = |names: &mut Names| {
        names.push(0);
        gl.Begin(gl::TRIANGLES);
        for (name, x) in [(1, 70.0), (2, 200.0)] {
            names.load(name);
            [[x - 40.0, 110.0], [x + 40.0, 110.0], [x, 190.0]].iter().for_each(|p| gl.Vertex2fv(p));
        }
        gl.End();
        names.pop();
    };
    assert_says(click(gl, Select, on(2), one_batch), "glBegin");
    assert_hits(click(gl, Color, on(2), one_batch), &[2]);
}

#[test]
fn raw_names_serve_selection_and_not_color() {
    let context = context();
    let gl = context.gl();
    let raw = |_: &mut Names| {
        gl.InitNames();
        gl.PushName(2);
        square(gl, 2);
        gl.PopName();
    };
    assert_hits(click(gl, Select, on(2), raw), &[2]);
    assert_says(click(gl, Color, on(2), raw), "names.push");
}

#[test]
fn leaving_select_mode_is_named() {
    let context = context();
    let gl = context.gl();
    for mode in [gl::RENDER, gl::SELECT] {
        let outcome = click(gl, Select, on(2), |names| {
            draw(gl, names);
            gl.RenderMode(mode);
        });
        assert_says(outcome, "glRenderMode");
    }
}

#[test]
fn a_spoiled_color_is_no_other_object_and_no_miss() {
    let context = context();
    let gl = context.gl();
    let red = list(gl, || gl.Color3f(1.0, 0.0, 0.0));
    gl.Fogf(gl::FOG_DENSITY, 0.5);
    gl.Translatef(0.0, 0.0, -1.0);
    gl.BlendFunc(gl::ONE, gl::ONE);
    grey_texture(gl);
    let spoilers: [(&str, &dyn Fn()); 8] = [
        ("colours", &|| gl.Color3f(1.0, 0.0, 0.0)),
        ("colours", &|| gl.Color3ub(2, 0, 0)),
        ("colours", &|| gl.Color3f(0.0, 0.0, 0.0)),
        ("colours", &|| gl.CallList(red)),
        ("lighting", &|| gl.Enable(gl::LIGHTING)),
        ("texture", &|| gl.Enable(gl::TEXTURE_2D)),
        ("fog", &|| gl.Enable(gl::FOG)),
        ("blending", &|| gl.Enable(gl::BLEND)),
    ];
    for (words, spoil) in spoilers {
        let third_is_spoiled = |names: &mut Names| {
            draw_with(names, |name| {
                gl.PushAttrib(gl::ALL_ATTRIB_BITS);
                if name == 3 {
                    spoil();
                }
                square(gl, name);
                gl.PopAttrib();
            })
        };
        assert_says(click(gl, Color, on(3), third_is_spoiled), words);
        assert_hits(pick(gl, Color, on(2), third_is_spoiled), &[2]);
    }
}

#[test]
fn a_color_that_is_no_id_is_still_unknown() {
    let context = context();
    let gl = context.gl();
    let outcome = pick(gl, Color, on(2), |_| {
        gl.Color3ub(9, 0, 0);
        square(gl, 2);
    });
    assert_eq!(outcome, Err(Error::UnknownColor { id: 9 }));
}

#[test]
fn drawing_code_may_clear_and_may_hide_things_with_no_name() {
    let context = context();
    let gl = context.gl();
    for sets_black in [false, true] {
        let clears = |names: &mut Names| {
            if sets_black {
                gl.ClearColor(0.0, 0.0, 0.0, 1.0);
            }
            gl.Clear(gl::COLOR_BUFFER_BIT | gl::DEPTH_BUFFER_BIT);
            square(gl, 1);
            draw(gl, names);
        };
        for (name, expected) in [(0, &[][..]), (1, &[]), (2, &[2])] {
            assert_hits(click(gl, Color, on(name), clears), expected);
        }
    }
}
