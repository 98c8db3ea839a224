//! Reach and lasso, against the ray caster and against a point-in-polygon test.

use crate::common;
use crate::common::play::{self, play};
use crate::common::ray_caster::RayCaster;
use crate::common::shapes::{METHODS, flat, names, rectangle, region};
use crate::gl_state::state;
use crate::squares::assert_says;
use glpick::picking::{Area, Reach, pick_area};
use glpick::{Error, Gl, Method, Names, Pixel, Region, gl};
use std::collections::BTreeSet;

const REACHES: [Reach; 3] = [Reach::Native, Reach::Visible, Reach::All];
const FRAME: [u32; 2] = [40, 30];

fn sees_hidden(method: Method, reach: Reach) -> bool {
    reach == Reach::All || reach == Reach::Native && method == Method::Select
}

/// In whole numbers: on an edge, or with an odd number of edges to its right.
fn is_inside(corners: &[Pixel], x: i32, y: i32) -> bool {
    let mut is_odd = false;
    for (index, a) in corners.iter().enumerate() {
        let b = corners[(index + 1) % corners.len()];
        let side = (b.x - a.x) * (y - a.y) - (b.y - a.y) * (x - a.x);
        if side == 0 && (x - a.x) * (x - b.x) + (y - a.y) * (y - b.y) <= 0 {
            return true;
        }
        is_odd ^= (a.y > y) != (b.y > y) && (side > 0) == (b.y > a.y);
    }
    is_odd
}

/// Mostly concave or crossing itself, and often partly outside the frame.
fn outline(random: &mut fastrand::Rng, [width, height]: [i32; 2]) -> Vec<Pixel> {
    let count = random.usize(3..9);
    (0..count)
        .map(|_| Pixel { x: random.i32(-5..width + 5), y: random.i32(-5..height + 5) })
        .collect()
}

fn lasso(corners: &[[i32; 2]]) -> Area {
    Area::lasso(&Vec::from_iter(corners.iter().map(|&[x, y]| Pixel { x, y })), FRAME).unwrap()
}

fn found(
    gl: &Gl,
    method: Method,
    reach: Reach,
    area: &Area,
    draw: impl FnMut(&mut Names),
) -> Vec<u32> {
    let before = state(gl);
    let hits = pick_area(gl, method, reach, area, draw).unwrap();
    assert!(before == state(gl) && gl.GetError() == gl::NO_ERROR, "{method}, {reach} left a trace");
    names(&hits).concat()
}

#[test]
fn random_lassos_hit_exactly_the_tiles_that_have_a_pixel_inside() {
    let (context, mut random) = (flat(FRAME), fastrand::Rng::with_seed(17));
    let gl = context.gl();
    let mut differences = 0;
    for _ in 0..10 {
        // Nearest first. They stop short of their pixels' edges, which selection would count.
        let mut side = || random.i32(1..5);
        let sizes = Vec::from_iter((0..120).map(|_| [side(), side()]));
        let tiles = Vec::from_iter(
            sizes.iter().map(|&[w, h]| region(random.i32(0..38), random.i32(0..28), w, h)),
        );
        let draw = |names: &mut Names| {
            for (index, Region { x, y, width, height }) in (0..).zip(&tiles) {
                let [left, bottom, right, top] = [*x, *y, x + width, y + height].map(|n| n as f32);
                gl.LoadIdentity();
                gl.Translatef(0.0, 0.0, 0.1 + index as f32 / 200.0);
                names.with(index, |_| gl.Rectf(left + 0.2, bottom + 0.2, right - 0.2, top - 0.2));
            }
        };
        let corners = outline(&mut random, [40, 30]);
        let (mut all, mut visible) = (BTreeSet::new(), BTreeSet::new());
        for (x, y) in (0..40).flat_map(|x| (0..30).map(move |y| (x, y))) {
            if is_inside(&corners, x, 29 - y) {
                let holds = |it: &Region| {
                    (it.x..it.x + it.width).contains(&x) && (it.y..it.y + it.height).contains(&y)
                };
                let here = Vec::from_iter((0..120).filter(|&index| holds(&tiles[index as usize])));
                visible.extend(here.first().copied());
                all.extend(here);
            }
        }
        differences += all.len() - visible.len();
        let area = Area::lasso(&corners, FRAME).unwrap();
        for (method, reach) in METHODS.into_iter().flat_map(|it| REACHES.map(|reach| (it, reach))) {
            let expected = if sees_hidden(method, reach) { &all } else { &visible };
            let hits = pick_area(gl, method, reach, &area, draw).unwrap();
            assert_eq!(
                names(&hits).concat(),
                Vec::from_iter(expected.clone()),
                "{method}, {reach}, {corners:?}"
            );
        }
    }
    assert!(differences > 10, "too little is hidden: {differences}");
}

#[test]
fn a_lasso_misses_slanted_things_that_only_pass_through_its_box() {
    let context = flat(FRAME);
    let gl = context.gl();
    // The top left half of the frame. Things 1 and 2 run beside its long edge, and 3 and 4 across.
    let area = lasso(&[[0, 0], [29, 0], [0, 29]]);
    let things: [(u32, &[[i32; 2]]); 4] = [
        (gl::TRIANGLES, &[[4, 0], [33, 29], [33, 20]]),
        (gl::LINES, &[[3, 0], [32, 29]]),
        (gl::TRIANGLES, &[[-99, 10], [99, 10], [99, 14]]),
        (gl::LINES, &[[-9, 40], [39, 1]]),
    ];
    let draw = |names: &mut Names| {
        for (name, (mode, corners)) in (1..).zip(things) {
            names.push(name);
            gl.PassThrough(7.0);
            gl.Begin(mode);
            corners.iter().for_each(|&[x, y]| gl.Vertex3f(x as f32, y as f32, name as f32 / 9.0));
            gl.End();
            names.pop();
        }
    };
    for method in METHODS {
        assert_eq!(found(gl, method, Reach::All, &area, draw), [3, 4], "{method}");
    }
}

#[test]
fn a_lasso_by_selection_grows_its_feedback_buffer() {
    let context = flat(FRAME);
    let gl = context.gl();
    let draw = |names: &mut Names| {
        names.with(1, |_| (0..20_000).for_each(|_| rectangle(gl, region(25, 2, 2, 2), 0.5)));
        names.with(2, |_| rectangle(gl, region(2, 25, 2, 2), 0.5));
    };
    assert_eq!(
        found(gl, Method::Select, Reach::All, &lasso(&[[0, 0], [29, 0], [0, 29]]), draw),
        [2]
    );
}

#[test]
fn all_by_color_takes_a_pass_for_each_layer_and_sees_behind_what_has_no_name() {
    let context = flat(FRAME);
    let gl = context.gl();
    let area = region(5, 5, 9, 9).into();
    let draws = |layers: u32, reach| {
        let mut draws = 0;
        let hits = found(gl, Method::Color, reach, &area, |names| {
            draws += 1;
            for name in (0..2 * layers).rev() {
                let half = region(10 * (name % 2) as i32, 0, 10, 30);
                names.with(name, |_| rectangle(gl, half, 0.2 + name as f32 / 50.0));
            }
        });
        assert!(reach != Reach::All || hits == Vec::from_iter(0..2 * layers), "{hits:?}");
        draws
    };
    assert_eq!([1, 5].map(|layers| draws(layers, Reach::All)), [2, 6]);

    let behind_a_wall = |names: &mut Names| {
        rectangle(gl, region(0, 0, 40, 30), 0.1);
        names.with(7, |_| rectangle(gl, region(0, 0, 40, 30), 0.5));
    };
    for method in METHODS {
        assert_eq!(found(gl, method, Reach::All, &area, behind_a_wall), [7], "{method}");
        assert_eq!(found(gl, method, Reach::Visible, &area, behind_a_wall), [0; 0], "{method}");
    }
}

#[test]
fn under_reversed_depth_every_reach_comes_nearest_first() {
    let context = flat(FRAME);
    let gl = context.gl();
    gl.Enable(gl::DEPTH_TEST);
    gl.DepthFunc(gl::GREATER);
    gl.ClearDepth(0.0);
    let draw = |names: &mut Names| {
        (1..4).for_each(|n| names.with(n, |_| rectangle(gl, region(0, 0, 40, 30), n as f32 / 5.0)));
    };
    let area = lasso(&[[0, 0], [29, 0], [0, 29]]);
    for method in METHODS {
        assert_eq!(found(gl, method, Reach::All, &area, draw), [3, 2, 1], "{method}");
        assert_eq!(found(gl, method, Reach::Visible, &area, draw), [3], "{method}");
    }
}

#[test]
fn drawing_code_that_defeats_a_reach_or_a_lasso_is_told_so() {
    let context = flat(FRAME);
    let gl = context.gl();
    let area = lasso(&[[0, 0], [29, 0], [0, 29]]);
    let wall = || rectangle(gl, region(0, 0, 40, 30), 0.5);
    let own_scissor = |names: &mut Names| {
        names.push(1);
        gl.Scissor(0, 0, 40, 30);
        wall();
        names.pop();
    };
    assert_says(pick_area(gl, Method::Color, Reach::All, &area, own_scissor), "scissor");
    let raw_names = |_: &mut Names| {
        gl.PushName(1);
        wall();
        gl.PopName();
    };
    for reach in REACHES {
        assert_says(pick_area(gl, Method::Select, reach, &area, raw_names), "glPushName");
    }
}

#[test]
fn a_lasso_has_from_three_corners_to_the_limit_however_far_away_they_are() {
    let corners = |count| vec![Pixel { x: 1, y: 1 }; count];
    for count in [0, 2, 4097] {
        assert_eq!(
            Area::lasso(&corners(count), FRAME).err(),
            Some(Error::Corners { count, limit: 4096 })
        );
        let script = format!("click 1 1\nlasso {}", "1 1 ".repeat(count));
        let output = play::feed(common::glpick().args(["play", "-"]), script);
        let error = String::from_utf8_lossy(&output.stderr);
        assert!(error.contains("line 2") && error.contains("from 3 to 4096 corners"), "{error}");
        assert_eq!((output.status.code(), output.stdout.len()), (Some(2), 0));
    }
    assert!(Area::lasso(&corners(4096), FRAME).is_ok());

    let context = flat(FRAME);
    let gl = context.gl();
    let draw = |names: &mut Names| names.with(1, |_| rectangle(gl, region(0, 0, 40, 30), 0.5));
    let huge = lasso(&[[i32::MIN, i32::MAX], [i32::MAX, i32::MAX], [0, i32::MIN]]);
    let past_the_corner = lasso(&[[-20, 10], [10, -20], [-20, -20]]);
    for method in METHODS {
        assert_eq!(found(gl, method, Reach::All, &huge, draw), [1]);
        assert_eq!(found(gl, method, Reach::All, &past_the_corner, draw), [0; 0]);
    }
}

type Objects = BTreeSet<Vec<u32>>;

/// What a pick in an outline must hit, and what it may: the caster's pillars are rounder than
/// GL's, and its viewers are boxes. `cast` has a pixel to spare all round.
fn bounds(cast: &[Vec<Vec<Vec<u32>>>], corners: &[Pixel], sees_hidden: bool) -> [Objects; 2] {
    let (mut must, mut may) = (Objects::new(), Objects::new());
    for (x, y) in (1..161).flat_map(|x| (1..91).map(move |y| (x, y))) {
        if !is_inside(corners, x as i32 - 1, y as i32 - 1) {
            continue;
        }
        let around = [x - 1, x, x + 1].map(|x| &cast[x][y - 1..=y + 1]);
        let around = || around.iter().copied().flatten();
        let is_solid =
            |object: &&Vec<u32>| object[0] != 3 && around().all(|it| it.contains(object));
        let is_front = |object: &&Vec<u32>| around().all(|it| it.first() == Some(object));
        must.extend(
            cast[x][y].iter().filter(|it| is_solid(it) && (sees_hidden || is_front(it))).cloned(),
        );
        for objects in around() {
            let last = objects.iter().position(|it| !sees_hidden && is_solid(&it));
            let reached = &objects[..last.map_or(objects.len(), |last| last + 1)];
            may.extend(Vec::from_iter(reached.iter().filter(|it| !may.contains(*it)).cloned()));
        }
    }
    [must, may]
}

#[test]
fn reach_and_lasso_agree_with_the_ray_caster_with_culling_and_without() {
    let flags = ["--size", "160x90", "--pillars", "25"];
    let camera = "camera 10 1.7 11 0 0";
    let caster = RayCaster::new(&play(&flags, &format!("{camera}\nstate"))[0]);
    let objects = |pixel| Vec::from_iter(caster.cast(pixel).into_iter().map(|hit| hit.0));
    let cast = Vec::from_iter((-1..161).map(|x| Vec::from_iter((-1..91).map(|y| objects([x, y])))));

    let mut random = fastrand::Rng::with_seed(17);
    let mut gestures = Vec::new();
    for corners in (0..3).map(|_| outline(&mut random, [160, 90])) {
        let words = String::from_iter(corners.iter().map(|at| format!(" {} {}", at.x, at.y)));
        gestures.push((format!("lasso{words}"), corners));
    }
    // The first pillar covers all of the first box, and culling must not stop at it.
    for [left, top, right, bottom] in [[79, 42, 81, 44], [40, 30, 75, 50]] {
        let corners = [[left, top], [right, top], [right, bottom], [left, bottom]];
        let corners = Vec::from(corners.map(|[x, y]| Pixel { x, y }));
        gestures.push((format!("drag {left} {top} {right} {bottom}"), corners));
    }
    let expected =
        Vec::from_iter(gestures.iter().map(|(_, corners)| {
            [false, true].map(|sees_hidden| bounds(&cast, corners, sees_hidden))
        }));
    let hidden = expected.iter().map(|[[_, may], [must, _]]| must.difference(may).count());
    assert!(hidden.sum::<usize>() > 10, "too little is hidden");

    let settings = METHODS.map(|method| [(method, Reach::Visible), (method, Reach::All)]).concat();
    let mut script = String::new();
    for (method, reach) in &settings {
        for (line, _) in &gestures {
            script += &format!("method {method}\nreach {reach}\nkey R\n{camera}\n{line}\n");
        }
    }
    for culling in [&[][..], &["--brute-force"]] {
        let picks = play(&[&flags[..], culling].concat(), &script);
        assert_eq!(picks.len(), settings.len() * gestures.len());
        for (&(method, reach), picks) in settings.iter().zip(picks.chunks(gestures.len())) {
            for (index, pick) in picks.iter().enumerate() {
                let [must, may] = &expected[index][usize::from(sees_hidden(method, reach))];
                let hits = Objects::from_iter(play::names(pick));
                let place = format!("{method}, {reach}, {culling:?}, {}", gestures[index].0);
                assert!(hits.is_superset(must), "{place}: {hits:?} lacks some of {must:?}");
                assert!(hits.is_subset(may), "{place}: {hits:?} has more than {may:?}");
                assert_eq!(pick["actions"].as_array().unwrap().len(), hits.len().max(1), "{place}");
            }
        }
    }
}

#[test]
fn compare_shows_the_methods_agree_once_they_have_one_reach() {
    let script = "probe 160 105\nprint compare\nkey V\nprobe 160 105\nprint compare\nkey V\nprobe 160 105\nprint compare\n\
                  key O\npress 100 80\nmove 220 80\nmove 160 120\nrelease 160 121\nprint compare";
    let events = play(&["--size", "320x180"], script);
    let views = events.iter().filter(|event| event["event"] == "inspect");
    let agree = views.map(|view| view["lines"][0].as_str().unwrap().ends_with("are the same."));
    assert_eq!(Vec::from_iter(agree), [false, true, true, true], "{events:?}");
}
