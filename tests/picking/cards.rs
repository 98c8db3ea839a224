//! Cut-outs, drawing with no depth test and the closest point, among slanted cards in perspective. A ray
//! caster is the judge, with culling and without.

use crate::common::shapes::{METHODS, names};
use cgmath::{Matrix3, SquareMatrix, Vector3, vec3};
use glpick::context::Headless;
use glpick::picking::culling::{Bounds, Index};
use glpick::picking::{Reach, closest, pick_area};
use glpick::{Gl, Method, Names, Pixel, Region, gl};

const FRAME: [u32; 2] = [80, 60];

/// The eye is at the origin, and 1 unit ahead a pixel is 1/40 wide.
fn context() -> Headless {
    let context = Headless::new(FRAME).unwrap();
    let gl = context.gl();
    gl.MatrixMode(gl::PROJECTION);
    gl.Frustum(-1.0, 1.0, -0.75, 0.75, 1.0, 50.0);
    gl.MatrixMode(gl::MODELVIEW);
    context
}

/// The ray that passes this far from a pixel's centre, 1 unit deep.
fn ray(at: Pixel, [right, down]: [f32; 2]) -> Vector3<f32> {
    vec3((at.x as f32 + right - 39.5) / 40.0, (29.5 - at.y as f32 - down) / 40.0, -1.0)
}

fn any_pixel(random: &mut fastrand::Rng) -> Pixel {
    Pixel { x: random.i32(0..80), y: random.i32(0..60) }
}

/// What `judge` says of every ray near a pixel, or `None` if an edge is too close to call.
fn agreed<T: PartialEq>(at: Pixel, judge: impl Fn(Vector3<f32>) -> T) -> Option<T> {
    let steps = [-0.8, -0.4, 0.0, 0.4, 0.8];
    let middle = judge(ray(at, [0.0; 2]));
    let is_same = |x| steps.iter().all(|&y| judge(ray(at, [x, y])) == middle);
    steps.into_iter().all(is_same).then_some(middle)
}

struct Card {
    corner: Vector3<f32>,
    sides: [Vector3<f32>; 2],
}

impl Card {
    /// Each has a range of depths to itself, so no two tie. Their order is random.
    fn deal(random: &mut fastrand::Rng, count: u32) -> Vec<Card> {
        let mut card = |place| {
            let depth = 4.0 + place as f32;
            let corner = ray(any_pixel(random), [-12.0, 12.0]) * depth;
            let mut slant = || random.f32() * 0.4 - 0.2;
            let across = vec3(0.6 * depth, slant() * depth, slant());
            Card { corner, sides: [across, vec3(slant() * depth, 0.6 * depth, slant())] }
        };
        let mut cards = Vec::from_iter((0..count).map(&mut card));
        random.shuffle(&mut cards);
        cards
    }

    fn corners(&self) -> [([f32; 2], [f32; 3]); 4] {
        [[0.0, 0.0], [1.0, 0.0], [0.0, 1.0], [1.0, 1.0]]
            .map(|[s, t]| ([s, t], (self.corner + self.sides[0] * s + self.sides[1] * t).into()))
    }

    fn bounds(&self) -> Bounds {
        Bounds::around(self.corners().map(|(_, point)| point))
    }

    fn draw(&self, gl: &Gl) {
        gl.Begin(gl::TRIANGLE_STRIP);
        for (texel, point) in self.corners() {
            gl.TexCoord2fv(&texel);
            gl.Vertex3fv(&point);
        }
        gl.End();
    }

    /// Where a ray meets it: s and t on the card, and the depth.
    fn meets(&self, ray: Vector3<f32>) -> Option<Vector3<f32>> {
        let found = Matrix3::from_cols(-self.sides[0], -self.sides[1], ray).invert()? * self.corner;
        [found.x, found.y].iter().all(|part| (0.0..1.0).contains(part)).then_some(found)
    }
}

/// The objects to draw: all `count`, or those that the index leaves.
fn drawn(index: &Index, count: usize, is_culled: bool, names: &Names) -> Vec<u32> {
    if is_culled { index.touching(&names.volume()) } else { (0..count as u32).collect() }
}

#[test]
fn a_click_passes_through_exactly_the_clear_parts() {
    let (context, mut random) = (context(), fastrand::Rng::with_seed(27));
    let gl = context.gl();
    // A chequer of two by two, whose first and last texels are clear.
    let texels = [[200u8, 9, 9, 0], [9, 200, 9, 255], [9, 9, 200, 255], [99, 99, 99, 60]];
    let (target, format, bytes) = (gl::TEXTURE_2D, gl::RGBA, texels.as_ptr().cast());
    // SAFETY: there are four texels of four bytes.
    unsafe { gl.TexImage2D(target, 0, format as i32, 2, 2, 0, format, gl::UNSIGNED_BYTE, bytes) };
    for filter in [gl::TEXTURE_MIN_FILTER, gl::TEXTURE_MAG_FILTER] {
        gl.TexParameteri(target, filter, gl::NEAREST as i32);
    }
    let cards = Card::deal(&mut random, 16);
    let index = Index::new(cards.iter().map(Card::bounds));
    // Nearest first: each card that the ray meets, and whether it is solid there.
    let cast = |ray| {
        let met = (0..).zip(&cards).filter_map(|(name, card)| Some((name, card.meets(ray)?)));
        let mut met = Vec::from_iter(met);
        met.sort_by(|a, b| a.1.z.total_cmp(&b.1.z));
        Vec::from_iter(met.into_iter().map(|(name, at)| (name, (at.x < 0.5) != (at.y < 0.5))))
    };

    let mut through_a_hole = 0;
    for at in (0..120).map(|_| any_pixel(&mut random)) {
        let Some(met) = agreed(at, cast) else { continue };
        let mut every: Vec<u32> = met.iter().map(|it| it.0).collect();
        let solid: Vec<u32> = met.iter().filter(|it| it.1).map(|it| it.0).collect();
        let front = &solid[..solid.len().min(1)];
        through_a_hole += usize::from(!front.is_empty() && front[0] != every[0]);
        // Selection lists the cards with holes too, but never first.
        every.retain(|_| !front.is_empty());
        every.sort_by_key(|name| !front.contains(name));
        for (method, reach, expected) in [
            (Method::Color, Reach::Native, front),
            (Method::Color, Reach::All, &solid),
            (Method::Select, Reach::Visible, front),
            (Method::Select, Reach::Native, &every),
        ] {
            for is_culled in [false, true] {
                let hits =
                    pick_area(gl, method, reach, &Region::click(at, 1, FRAME).into(), |it| {
                        for name in drawn(&index, cards.len(), is_culled, it) {
                            it.with(name, |it| it.cut_out(0.5, || cards[name as usize].draw(gl)));
                        }
                    });
                let found = names(&hits.unwrap()).concat();
                assert_eq!(found, expected, "{method}, {reach}, culled {is_culled}, {at:?}");
            }
        }
    }
    assert!(through_a_hole >= 3, "{through_a_hole}");
}

#[test]
fn with_no_depth_test_the_first_hit_is_the_last_card_on_the_ray() {
    let (context, mut random) = (context(), fastrand::Rng::with_seed(27));
    let gl = context.gl();
    let cards = Card::deal(&mut random, 16);
    let index = Index::new(cards.iter().map(Card::bounds));
    let last = |ray| cards.iter().rposition(|card| card.meets(ray).is_some());

    let mut not_the_nearest = 0;
    for at in (0..40).map(|_| any_pixel(&mut random)) {
        let Some(expected) = agreed(at, last) else { continue };
        let depths = cards.iter().filter_map(|card| Some(card.meets(ray(at, [0.0; 2]))?.z));
        not_the_nearest += usize::from(depths.clone().next_back() > depths.reduce(f32::min));
        for (method, is_culled) in METHODS.into_iter().flat_map(|it| [(it, false), (it, true)]) {
            let hits = glpick::pick(gl, method, Region::click(at, 1, FRAME), |names| {
                gl.Disable(gl::DEPTH_TEST);
                for name in drawn(&index, cards.len(), is_culled, names) {
                    names.with(name, |_| cards[name as usize].draw(gl));
                }
            });
            let expected = expected.map(|name| vec![name as u32]);
            let top = hits.unwrap().nearest().map(|hit| hit.names.clone());
            assert_eq!(top, expected, "{method}, culled {is_culled}, {at:?}");
        }
    }
    assert!(not_the_nearest >= 3, "{not_the_nearest}");
}

#[test]
fn the_closest_point_is_not_one_behind_a_card_unless_the_reach_is_all() {
    let (context, mut random) = (context(), fastrand::Rng::with_seed(27));
    let gl = context.gl();
    let cards = Card::deal(&mut random, 8);
    // Nearest first, each on a pixel's centre: its pixel, its place, and whether it shows.
    let mut points = Vec::new();
    for depth in (0..90).map(|step| 3.0 + step as f32 / 8.0) {
        let at = any_pixel(&mut random);
        let shows = |ray| cards.iter().all(|card| card.meets(ray).is_none_or(|it| it.z > depth));
        let place: [f32; 3] = (ray(at, [0.0; 2]) * depth).into();
        points.extend(agreed(at, shows).map(|shows| (at, place, shows)));
    }
    let index = Index::new(points.iter().map(|point| Bounds::around([point.1])));

    let mut differences = 0;
    for at in (0..10).map(|_| any_pixel(&mut random)) {
        let expected = |reach| {
            let reached = (0..).zip(&points).filter(|(_, it)| it.2 || reach == Reach::All);
            let square = |to: Pixel| (to.x - at.x).pow(2) + (to.y - at.y).pow(2);
            let near = reached.map(|(name, it)| (square(it.0), name)).filter(|it| it.0 <= 8 * 8);
            near.min().map(|(_, name)| vec![name])
        };
        differences += usize::from(expected(Reach::Visible) != expected(Reach::All));
        for (method, is_culled) in METHODS.into_iter().flat_map(|it| [(it, false), (it, true)]) {
            for reach in [Reach::Visible, Reach::All] {
                let hit = closest(gl, method, reach, at, 8, FRAME, |names| {
                    cards.iter().for_each(|card| card.draw(gl));
                    for name in drawn(&index, points.len(), is_culled, names) {
                        names.with(name, |_| {
                            gl.Begin(gl::POINTS);
                            gl.Vertex3fv(&points[name as usize].1);
                            gl.End();
                        });
                    }
                });
                let found = hit.unwrap().map(|hit| hit.names);
                assert_eq!(found, expected(reach), "{method}, {reach}, culled {is_culled}, {at:?}");
            }
        }
    }
    assert!(differences >= 2, "{differences}");
}
