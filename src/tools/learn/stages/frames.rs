//! Judges a screenshot, at pixels well away from any edge and with room for another driver.

use super::scene::{self, Color, EYES, FAR_EDGE, HILL_COLOR, HILLSIDE, KINDS, Point, SKY, State};
use super::scene::{TEXTURES, VIEWER_COLORS};
use cgmath::{Deg, EuclideanSpace, InnerSpace, Vector3};
use image::RgbImage;

type Verdict = Result<(), String>;

/// Judges all that the stages up to `stage` have put in the frame.
pub fn judge(picture: &RgbImage, state: State, stage: usize) -> Verdict {
    let frame = Frame { picture, state };
    if state.viewer != 0 {
        return frame.side_view();
    }
    if stage >= 4 {
        frame.fog(HILLSIDE, "the hill", HILL_COLOR)?;
    }
    if state.fog {
        return frame.fog([0.0, 2.0, 0.7], "pillar 3", KINDS[state.kinds[3]].1);
    }
    frame.ground()?;
    if stage >= 2 {
        frame.pillars()?;
    }
    if stage >= 3 {
        frame.viewers()?;
    }
    Ok(())
}

struct Frame<'a> {
    picture: &'a RgbImage,
    state: State,
}

impl Frame<'_> {
    fn ground(&self) -> Verdict {
        let is_sky = |pixel| (self.color(pixel) - Vector3::from(SKY)).magnitude() < 0.06;
        let [x, y] = self.state.pixel(FAR_EDGE);
        let [width, height] = self.state.size;
        let sky = format!("the sky, {}", text(SKY));
        self.expect(self.state.sky(), is_sky, &sky)?;
        self.expect([width / 2, height - 5], |pixel| !is_sky(pixel), "the ground")?;
        let edge = format!("With the page's camera, the ground ends in row {y}.");
        let with_edge = |fault| format!("{fault}\n{edge}");
        self.expect([x, y + 2], |pixel| !is_sky(pixel), "the ground").map_err(with_edge)?;
        self.expect([x, y - 2], is_sky, &sky).map_err(with_edge)?;
        self.texture()
    }

    /// Goes by the average colour of the near ground, so the picture may lie any way round.
    fn texture(&self) -> Verdict {
        let [width, height] = self.state.size;
        let row = |y| (width / 8..width * 5 / 8).step_by(3).map(move |x| self.color([x, y]));
        let colors: Vec<_> = (height * 3 / 4..height).step_by(3).flat_map(row).collect();
        let mean = colors.iter().sum::<Vector3<f32>>() / colors.len() as f32;
        let (name, expected) = TEXTURES[self.state.texture];
        let found = if colors.iter().all(|color| (color - mean).magnitude() < 0.03) {
            format!("it is plain {} all over", text(mean))
        } else if (mean - Vector3::from(expected)).magnitude() > 0.12 {
            format!("its average colour is {}", text(mean))
        } else {
            return Ok(());
        };
        let is_shade = mean.angle(expected.into()) < Deg(5.0).into();
        let why =
            if is_shade { "\nIs the ground's normal (0, 1, 0), and its colour white?" } else { "" };
        Err(format!("Expected {name} on the ground, about {}, but {found}.{why}", text(expected)))
    }

    fn pillars(&self) -> Verdict {
        for (index, kind) in self.state.kinds.into_iter().enumerate() {
            let (height, color) = KINDS[kind];
            let [x, ..] = scene::pillar(index, 0.0);
            let name = format!("pillar {index}, of kind {kind}: {height} high and 0.7 in radius");
            for inside in [[x - 0.45, 2.4, 0.0], [x + 0.45, 2.4, 0.0], [x, height - 0.35, 0.0]] {
                self.shows(inside, &name, color)?;
            }
            // A replaced pillar may have the hue of what is beside it, so only its top is tried.
            let past = [[x, height + 0.35, 0.0], [x - 1.15, 2.4, 0.0], [x + 1.15, 2.4, 0.0]];
            for &outside in if kind == index { &past[..] } else { &past[..1] } {
                let is_clear = |pixel| !self.has_hue(pixel, color);
                self.expect(self.state.pixel(outside), is_clear, &format!("to see past {name}"))?;
            }
        }
        self.shows(HILLSIDE, "the hill", HILL_COLOR)?;

        let [left, right] = [-0.45, 0.45].map(|x| self.state.pixel([x, 2.4, 0.0]));
        let is_lit = |pixel| self.color(pixel).magnitude() > 1.15 * self.color(left).magnitude();
        let lit = format!(
            "pillar 3's right side to be lit more than its left, {}",
            text(self.color(left))
        );
        self.expect(right, is_lit, &lit)
    }

    fn viewers(&self) -> Verdict {
        for viewer in [1, 2] {
            let color = VIEWER_COLORS[viewer];
            self.shows(scene::body(viewer), &format!("viewer {viewer}'s body"), color)?;
            self.shows(EYES[viewer], &format!("viewer {viewer}'s head"), color)?;
        }
        Ok(())
    }

    /// Viewers 1 and 2 both see the three pillars in the middle.
    fn side_view(&self) -> Verdict {
        (2..=4).try_for_each(|index| {
            let name = format!("pillar {index}, as viewer {} sees it", self.state.viewer);
            self.shows(scene::pillar(index, 2.0), &name, KINDS[self.state.kinds[index]].1)
        })
    }

    fn fog(&self, point: Point, name: &str, color: Color) -> Verdict {
        // GL may measure the distance straight ahead or from the eye.
        let seen = self.state.in_eye_space(point);
        let [least, most] = [-seen.z, seen.to_vec().magnitude()].map(|distance| {
            if self.state.fog { ((distance - 5.0) / (50.0 - 5.0)).clamp(0.0, 1.0) } else { 0.0 }
        });
        let pixel = self.state.pixel(point);
        let [own, sky] = parts(self.color(pixel), color.into());
        let rest = self.color(pixel) - own * Vector3::from(color) - sky * Vector3::from(SKY);
        let is_right = (least - 0.08..most + 0.08).contains(&sky) && rest.magnitude() < 0.05;
        let fog = if self.state.fog {
            format!("in fog: {:.0}% of the sky's colour", 100.0 * least)
        } else {
            "with no fog".into()
        };
        self.expect(pixel, |_| is_right, &format!("{name}, a shade of {}, {fog}", text(color)))
    }

    fn shows(&self, point: Point, name: &str, color: Color) -> Verdict {
        let expected = format!("{name}, in a shade of {}", text(color));
        self.expect(self.state.pixel(point), |pixel| self.has_hue(pixel, color), &expected)
    }

    /// White light changes a colour's length, and not its direction.
    fn has_hue(&self, pixel: [i32; 2], color: Color) -> bool {
        let found = self.color(pixel);
        found.magnitude() > 0.05 && found.angle(color.into()) < Deg(5.0).into()
    }

    fn expect(&self, pixel: [i32; 2], is_right: impl Fn([i32; 2]) -> bool, what: &str) -> Verdict {
        if is_right(pixel) {
            return Ok(());
        }
        let [x, y] = pixel;
        Err(format!("At ({x}, {y}), expected {what}.\nFound {}.", text(self.color(pixel))))
    }

    fn color(&self, [x, y]: [i32; 2]) -> Vector3<f32> {
        self.picture.get_pixel(x as u32, y as u32).0.map(|byte| f32::from(byte) / 255.0).into()
    }
}

/// How much of an object's own colour and how much of the sky's come closest to `found`.
fn parts(found: Vector3<f32>, own: Vector3<f32>) -> [f32; 2] {
    let sky = Vector3::from(SKY);
    let normal = own.cross(sky);
    [found.cross(sky), own.cross(found)].map(|area| area.dot(normal) / normal.magnitude2())
}

fn text(color: impl Into<Color>) -> String {
    let [red, green, blue] = color.into();
    format!("({red:.2}, {green:.2}, {blue:.2})")
}
