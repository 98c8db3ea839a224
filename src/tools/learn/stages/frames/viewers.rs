//! The viewers' figures. Whatever else is drawn at a head is its face, which is optional.

use super::camera;
use super::drawn::{Bounds, Drawn, TOLERANCE, area};
use super::pair::Frames;
use super::round::{self, Band, Circle, Surface};
use crate::tools::inspector::report::Triangle;
use crate::tools::learn::stages::fault::{Check, are_near, capital, fault, numbers};
use crate::tools::learn::stages::world::{EYES, Object, Place, WIDEST};
use cgmath::{MetricSpace, Vector3};
use std::f32::consts::PI;

const HEAD_RADIUS: f32 = 0.19;
/// A head of few sides and rings has a little less surface than a ball.
const LEAST_SHARE_OF_BALL: f32 = 0.85;
/// The nose ends this far from the eye, with a little to spare.
const FACE_REACH: f32 = 0.4;
const MOST_CIRCLES: usize = 8;

const PLACE: &str = "For each viewer: gl.PushMatrix(), gl.Translatef by its eye's x, y and z, the \
    body, the hat and the head, and gl.PopMatrix().";
const NORMALS: &str = "A band's normal is (cos b sin a, sin b, cos b cos a), with \
    b = (r0 - r1).atan2(y1 - y0). Take the circles in the page's order, from the bottom up.";

/// The body or the hat.
struct Part {
    name: &'static str,
    /// As the page gives them, with y from the eye.
    circles: [Circle; 3],
}

fn parts(eye_height: f32) -> [Part; 2] {
    let circle = |radius, y| Circle { radius, y };
    let body = [circle(0.3, -eye_height), circle(0.15, -0.16), circle(0.0, -0.16)];
    let hat = [circle(0.0, 0.11), circle(0.23, 0.11), circle(0.0, 0.35)];
    [Part { name: "body", circles: body }, Part { name: "hat", circles: hat }]
}

pub fn check(frames: &Frames) -> Check {
    let with_camera = camera::viewer(frames.expected.report);
    for index in 0..EYES.len() {
        let object = Object::Viewer(index as u32);
        if Some(index) != with_camera {
            Figure::new(frames, index).check()?;
        } else if frames.own.has(object) {
            return fault(
                format!("Viewer {index} has the camera, and is drawn too."),
                "It should be left out, or you see only the inside of its head.",
            )
            .advise("Skip the viewer whose index is the one that `camera` uses.");
        }
    }
    nothing_else(&frames.own)
}

/// What the student and the solution have drawn at one viewer's place.
struct Figure<'a> {
    drawn: &'a Drawn<'a>,
    object: Object,
    eye: [f32; 3],
    own: Vec<&'a Triangle>,
    expected: Vec<&'a Triangle>,
}

impl<'a> Figure<'a> {
    fn new(frames: &'a Frames, index: usize) -> Figure<'a> {
        let object = Object::Viewer(index as u32);
        Figure {
            drawn: &frames.own,
            object,
            eye: EYES[index],
            own: frames.own.triangles(object),
            expected: frames.expected.triangles(object),
        }
    }

    fn check(&self) -> Check {
        let head = self.head(&self.own);
        if head.is_empty() {
            self.is_in_place()?;
        }
        for part in parts(self.eye[1]) {
            self.check_part(&part)?;
        }
        self.check_head(head)
    }

    fn head(&self, triangles: &[&'a Triangle]) -> Vec<&'a Triangle> {
        let is_on_head = |position: [f32; 3]| {
            (Vector3::from(position).distance(self.eye.into()) - HEAD_RADIUS).abs() < TOLERANCE
        };
        let lies_on_head = |triangle: &&Triangle| {
            triangle.corners.iter().all(|corner| is_on_head(corner.position))
        };
        triangles.iter().copied().filter(lies_on_head).collect()
    }

    fn color(&self) -> [f32; 3] {
        let [body, _] = parts(self.eye[1]);
        self.band(&body, 0).select(&self.expected)[0].color
    }

    fn head_color(&self) -> [f32; 3] {
        self.head(&self.expected)[0].color
    }

    fn is_in_place(&self) -> Check {
        let expected =
            format!("{}'s eye should be at {}.", capital(self.object), numbers(&self.eye));
        if let Some(eye) = self.eye_by_head().or_else(|| self.eye_by_hat())
            && !are_near(&eye, &self.eye, 0.05)
        {
            let eye = numbers(&eye.map(|along| (along * 10.0).round() / 10.0));
            let saw = format!("The figure of {} has its eye at {eye}.", self.object);
            return fault(saw, expected)
                .advise(format!("Compare its eye with the page's table. {PLACE}"));
        }
        if self.own.is_empty() {
            return fault(format!("Nothing is drawn at the place of {}.", self.object), expected)
                .advise(format!("Draw every viewer but the one that has the camera now. {PLACE}"));
        }
        Ok(())
    }

    /// The middle of a head of the right size that is above or below the right place.
    fn eye_by_head(&self) -> Option<[f32; 3]> {
        let color = self.head_color();
        let is_head = |triangle: &&Triangle| round::is_same_color(triangle.color, color);
        let bounds = Bounds::of(self.own.iter().copied().filter(is_head));
        let height = bounds.high[1] - bounds.low[1];
        ((height - 2.0 * HEAD_RADIUS).abs() < TOLERANCE).then(|| bounds.center())
    }

    /// Looks for a figure of the right colour and height anywhere, and goes by the tip of its hat.
    fn eye_by_hat(&self) -> Option<[f32; 3]> {
        let [_, hat] = parts(self.eye[1]);
        let tip = hat.circles[2].y;
        let bounds = round::bounds_of_color(self.drawn, self.color());
        let is_whole = (bounds.high[1] - bounds.low[1] - self.eye[1] - tip).abs() < TOLERANCE;
        let [x, _, z] = bounds.center();
        (is_whole && bounds.width() < WIDEST).then_some([x, bounds.high[1] - tip, z])
    }

    /// The band from one of a part's circles to the next, in the world.
    fn band(&self, part: &Part, first: usize) -> Band {
        let raised = |circle: Circle| Circle { y: circle.y + self.eye[1], ..circle };
        let (from, to) = (raised(part.circles[first]), raised(part.circles[first + 1]));
        Band { axis: Place::under(self.eye), from, to }
    }

    fn check_part(&self, part: &Part) -> Check {
        let name = format!("the {} of {}", part.name, self.object);
        for first in [0, 1] {
            let band = self.band(part, first);
            let triangles = band.select(&self.own);
            let reaches = |circle: Circle| {
                let mut corners = triangles.iter().flat_map(|triangle| &triangle.corners);
                corners.any(|corner| Circle::through(corner, band.axis).is_near(circle))
            };
            // A flat band may be a fan, with no vertex in its middle.
            let is_reached = |circle: Circle| {
                reaches(circle) || circle.radius == 0.0 && band.from.y == band.to.y
            };
            if !is_reached(band.from) || !is_reached(band.to) {
                return self.missing_band(&name, part.circles[first], part.circles[first + 1]);
            }
            band.is_closed(&triangles, &name)?;
            round::has_color(self.drawn, &triangles, self.color(), &name)?;
            let middle = (part.circles[0].y + part.circles[2].y) / 2.0;
            let inside = band.axis.at_height(self.eye[1] + middle);
            Surface { name: name.clone(), triangles, inside }.has_normals(self.drawn, NORMALS)?;
        }
        Ok(())
    }

    fn missing_band(&self, name: &str, from: Circle, to: Circle) -> Check {
        let [from, to] = [from, to].map(|circle| numbers(&[circle.radius, circle.y]));
        let saw = format!("There is no band from {from} to {to} in {name}.{}", self.circles());
        fault(saw, "Each circle, given as (radius, y) from the eye, should be joined to the next.")
            .advise(
                "Compare your circles with the page's table. In a band, the radius r0 goes with \
                 the height y0, and r1 with y1.",
            )
    }

    /// A sentence that lists the circles in the viewer's colour, if they are few.
    fn circles(&self) -> String {
        let color = self.color();
        let painted = self.own.iter().filter(|each| round::is_same_color(each.color, color));
        let mut circles = Vec::new();
        for corner in painted.flat_map(|triangle| &triangle.corners) {
            let Circle { radius, y } = Circle::through(corner, Place::under(self.eye));
            let text = numbers(&[radius, y - self.eye[1]]);
            if !circles.contains(&text) {
                circles.push(text);
            }
        }
        match circles.len() {
            1..=MOST_CIRCLES => format!(" Its colour is on the circles {}.", circles.join(", ")),
            _ => String::new(),
        }
    }

    fn check_head(&self, triangles: Vec<&'a Triangle>) -> Check {
        let name = format!("the head of {}", self.object);
        let ball = 4.0 * PI * HEAD_RADIUS * HEAD_RADIUS;
        let share = triangles.iter().map(|triangle| area(triangle)).sum::<f32>() / ball;
        if share < LEAST_SHARE_OF_BALL {
            let saw = match triangles.len() {
                0 => {
                    format!("{} has no head of the right size round its eye.", capital(self.object))
                }
                _ => format!("Only {:.0}% of {name} is drawn.", 100.0 * share),
            };
            return fault(saw, "The head should be a whole ball, with the radius 0.19.").advise(
                "Its circles are (0.19 sin c, -0.19 cos c), for c from 0 to PI in about ten \
                 steps. Draw a band from each to the next.",
            );
        }
        round::has_color(self.drawn, &triangles, self.head_color(), &name)?;
        Surface { name, triangles, inside: self.eye }.has_normals(self.drawn, NORMALS)?;
        self.face_is_at_head()
    }

    /// What has a colour other than the body's must be the head, or on it.
    fn face_is_at_head(&self) -> Check {
        let color = self.color();
        let others = self.own.iter().filter(|each| !round::is_same_color(each.color, color));
        let mut points = others.flat_map(|triangle| triangle.corners).map(|corner| corner.position);
        match points.find(|&point| Vector3::from(point).distance(self.eye.into()) > FACE_REACH) {
            Some(point) => fault(
                format!("Something is drawn on {}, out to {}.", self.object, numbers(&point)),
                "Besides its body and its hat, a viewer has only a head and a face.",
            )
            .advise("Compare the nose's turns, move and circles with the page, or leave it out."),
            None => Ok(()),
        }
    }
}

fn nothing_else(own: &Drawn) -> Check {
    let Some(first) = own.strays.first() else { return Ok(()) };
    let shape = own.strays.iter().copied().filter(|triangle| triangle.shape == first.shape);
    let Bounds { low, high } = Bounds::of(shape);
    fault(
        format!("Something else is drawn, between {} and {}.", numbers(&low), numbers(&high)),
        "The scene should have only the ground, the pillars and the viewers.",
    )
    .advise("Take it out, or see that it is drawn between its object's PushMatrix and PopMatrix.")
}
