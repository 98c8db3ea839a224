//! The first hit is the object that shows, with no option to ask for it.

use crate::common::shapes::{METHODS, names};
use crate::squares::*;
use fastrand::Rng;
use glpick::Method::{Color, Select};
use glpick::{Error, Gl, Hits, Names, Pixel, Region, gl, pick};

/// A rectangle in the squares' frame. A greater `z` is nearer.
fn card(gl: &Gl, [left, top, right, bottom]: [f32; 4], z: f32) {
    gl.Begin(gl::TRIANGLE_STRIP);
    for (s, t, x, y) in
        [(0, 0, left, top), (1, 0, right, top), (0, 1, left, bottom), (1, 1, right, bottom)]
    {
        gl.TexCoord2i(s, t);
        gl.Vertex3f(x, y, z);
    }
    gl.End();
}

const ALL: [f32; 4] = [0.0, 0.0, 400.0, 300.0];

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
fn a_skybox_a_handle_and_a_card_are_first_where_they_show() {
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
fn selection_leaves_the_pixels_and_in_a_plain_scene_draws_only_in_select_mode() {
    let context = context();
    let gl = context.gl();
    gl.ClearColor(0.2, 0.4, 0.6, 1.0);
    gl.Clear(gl::COLOR_BUFFER_BIT | gl::DEPTH_BUFFER_BIT);
    draw(gl, &mut Names::for_frame(gl));
    let before = frame_pixels(gl);
    for (mask, is_plain) in [(gl::TRUE, true), (gl::FALSE, false)] {
        let mut only_selected = true;
        let hits = click(gl, Select, on(2), |names| {
            only_selected &= crate::integer(gl, gl::RENDER_MODE) == gl::SELECT as i32;
            gl.DepthMask(mask);
            names.with(9, |_| card(gl, ALL, -5.0));
            gl.DepthMask(gl::TRUE);
            draw(gl, names);
        });
        assert_hits(hits, &[2, 9]);
        assert_eq!(only_selected, is_plain);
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

struct Card {
    name: Option<u32>,
    edges: [f32; 4],
    z: f32,
    /// The depth test, the depth mask and the depth function.
    depth: (bool, u8, u32),
}

/// Each card has its name in its red byte. One with no name is black.
fn draw_cards(gl: &Gl, names: &mut Names, cards: &[Card]) {
    gl.PushAttrib(gl::DEPTH_BUFFER_BIT);
    for &Card { name, edges, z, depth: (is_tested, mask, function) } in cards {
        if is_tested {
            gl.Enable(gl::DEPTH_TEST)
        } else {
            gl.Disable(gl::DEPTH_TEST)
        }
        gl.DepthMask(mask);
        gl.DepthFunc(function);
        if !names.is_picking() {
            gl.Color3ub(name.unwrap_or(0) as u8, 0, 0);
        }
        match name {
            Some(name) => names.with(name, |_| card(gl, edges, z)),
            None => card(gl, edges, z),
        }
    }
    gl.PopAttrib();
}

#[test]
fn among_random_masks_tests_ties_and_nameless_cards_the_frame_is_the_judge() {
    let (context, mut random) = (context(), Rng::with_seed(27));
    let gl = context.gl();
    let mut not_the_nearest = 0;
    for scene in 0..40 {
        let mut deal = |name| {
            let [x, y] = [300.0, 200.0].map(|room| room * random.f32() - 50.0);
            let odd = [
                (false, gl::TRUE, gl::LESS),
                (true, gl::FALSE, gl::LESS),
                (true, gl::TRUE, gl::ALWAYS),
            ];
            let plain = (true, gl::TRUE, [gl::LESS, gl::LEQUAL][random.usize(..2)]);
            Card {
                name: (random.u8(..6) > 0).then_some(name),
                edges: [x, y, x + 200.0, y + 200.0],
                z: random.i8(-2..2).into(),
                depth: *odd.get(random.usize(..6)).filter(|_| scene % 4 > 0).unwrap_or(&plain),
            }
        };
        let cards = Vec::from_iter((1..8).map(&mut deal));
        gl.ClearColor(0.0, 0.0, 1.0, 1.0);
        gl.Clear(gl::COLOR_BUFFER_BIT | gl::DEPTH_BUFFER_BIT);
        draw_cards(gl, &mut Names::for_frame(gl), &cards);
        let (frame, _) = frame_pixels(gl);
        for _ in 0..12 {
            let region =
                Region { x: random.i32(0..400), y: random.i32(0..300), width: 1, height: 1 };
            let [shown, ..] = frame[(region.y * 400 + region.x) as usize];
            for method in METHODS {
                let hits = pick(gl, method, region, |names| draw_cards(gl, names, &cards)).unwrap();
                assert!(hits.iter().all(|hit| !hit.names.is_empty()));
                // Selection lists what a nameless card hides, and what only cuts the pixel's corner.
                if shown > 0 || method == Color {
                    let expected = (shown > 0).then_some(vec![u32::from(shown)]);
                    let found = names(&hits).into_iter().next();
                    assert_eq!(found, expected, "{method} in scene {scene}, {region:?}");
                }
                not_the_nearest += usize::from(!hits.is_sorted_by_key(|hit| hit.min_depth));
            }
        }
    }
    assert!(not_the_nearest > 20, "{not_the_nearest}");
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
