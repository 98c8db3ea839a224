//! The pillars: their places, sizes, colours and normals.

use super::drawn::{Bounds, Drawn, TOLERANCE, facing};
use super::pair::Frames;
use super::round::{self, Band, Circle, Surface};
use crate::tools::inspector::report::Triangle;
use crate::tools::learn::stages::fault::{Check, fault, number};
use crate::tools::learn::stages::world::{Layout, Object, Place, WIDEST};
use cgmath::InnerSpace;

const PLACES: &str = "Draw 7 pillars, pillar i at x = 1 + 3 i and z = 16. For each: \
    gl.PushMatrix(), gl.Translatef(x, 0.0, z), its wall and cap, and gl.PopMatrix().";

const SIZES: &str =
    "Compare your numbers with the page's table, and see that pillar i uses those of kind i.";

/// What is drawn at a pillar's place.
pub struct Pillar<'a> {
    index: u32,
    axis: Place,
    triangles: Vec<&'a Triangle>,
    pub color: [f32; 3],
    /// The distance from the axis to the furthest vertex.
    pub radius: f32,
    bottom: f32,
    pub top: f32,
}

impl<'a> Pillar<'a> {
    pub fn find(drawn: &Drawn<'a>, index: u32) -> Option<Pillar<'a>> {
        let triangles = drawn.triangles(Object::Pillar(index));
        let axis = drawn.layout.place_of(index);
        let color = triangles.first()?.color;
        let corners = triangles.iter().flat_map(|triangle| &triangle.corners);
        let radius = corners.map(|corner| Circle::through(corner, axis).radius).fold(0.0, f32::max);
        let Bounds { low, high } = Bounds::of(triangles.iter().copied());
        Some(Pillar { index, axis, triangles, color, radius, bottom: low[1], top: high[1] })
    }

    fn band(&self, from: Circle, to: Circle) -> Band {
        Band { axis: self.axis, from, to }
    }

    fn rim(&self) -> Circle {
        Circle { radius: self.radius, y: self.top }
    }

    fn wall(&self) -> Band {
        self.band(Circle { radius: self.radius, y: self.bottom }, self.rim())
    }

    fn cap(&self) -> Band {
        self.band(self.rim(), Circle { radius: 0.0, y: self.top })
    }

    fn surface(&self, part: &str, band: &Band) -> Surface<'a> {
        Surface {
            name: format!("the {part} of pillar {}", self.index),
            triangles: band.select(&self.triangles),
            inside: self.axis.at_height(self.top / 2.0),
        }
    }

    pub fn middle(&self) -> Place {
        Place::under(Bounds::of(self.triangles.iter().copied()).center())
    }

    /// With an odd number of sides, the middle is a little off the axis.
    pub fn is_centered(&self) -> bool {
        self.middle().distance(self.axis) < 0.04 * self.radius
    }

    pub fn has_size_of(&self, other: &Pillar) -> bool {
        self.rim().is_near(other.rim())
    }

    pub fn size(&self) -> String {
        format!("the radius {} and the height {}", number(self.radius), number(self.top))
    }
}

pub fn check_shapes(frames: &Frames) -> Check {
    let indices = 0..Layout::Row.pillar_count();
    let row = Vec::from_iter(indices.filter_map(|index| Pillar::find(&frames.expected, index)));
    // A pillar that is out of place may stand in another's, so all places are checked first.
    for expected in &row {
        keeps_to_its_place(&frames.own, expected)?;
    }
    for expected in &row {
        let Some(own) = Pillar::find(&frames.own, expected.index) else {
            return missing(&frames.own, expected);
        };
        is_round(&own)?;
        has_size(&own, expected)?;
        let name = Object::Pillar(own.index).to_string();
        round::has_color(&frames.own, &own.triangles, expected.color, &name)?;
        is_closed(&own)?;
    }
    no_more_pillars(&frames.own)
}

fn keeps_to_its_place(own: &Drawn, pillar: &Pillar) -> Check {
    let Bounds { low, high } = round::bounds_of_color(own, pillar.color);
    let (depth, height) = (high[2] - low[2], high[1] - low[1]);
    let is_one_thing = high[0] - low[0] < 1.2 * depth;
    if is_one_thing && depth > WIDEST {
        let (index, radius, height) = (pillar.index, number(depth / 2.0), number(height));
        return fault(
            format!("Pillar {index} has a radius of about {radius}, and the height {height}."),
            format!("It should have {}.", pillar.size()),
        )
        .advise(SIZES);
    }
    if own.has(Object::Pillar(pillar.index)) { Ok(()) } else { missing(own, pillar) }
}

pub fn at(place: Place) -> String {
    format!("x = {}, z = {}", number(place.x), number(place.z))
}

/// Looks for the pillar's colour elsewhere.
fn missing(own: &Drawn, pillar: &Pillar) -> Check {
    let expected = format!("Pillar {} should stand at {}.", pillar.index, at(pillar.axis));
    let bounds = round::bounds_of_color(own, pillar.color);
    if !(TOLERANCE..WIDEST).contains(&bounds.width()) {
        let saw = format!("No triangle is drawn at the place of pillar {}.", pillar.index);
        return fault(saw, expected)
            .advise(format!("{PLACES} Work out each angle in f32: 1 / 24 in whole numbers is 0."));
    }
    let place = Place::under(bounds.center());
    let mut failure = fault(
        format!("What has the colour of pillar {} is at {}.", pillar.index, at(place)),
        expected,
    );
    let first = Layout::Row.place_of(0);
    let sum = Place { x: first.x + pillar.axis.x, z: first.z + pillar.axis.z };
    if place.distance(sum) < 0.1 {
        failure = failure.because("Its move is added to pillar 0's, which was never undone.");
    }
    failure.advise(PLACES)
}

/// Whether the wall's vertices are all equally far from the pillar's place.
fn is_round(own: &Pillar) -> Check {
    let index = own.index;
    let is_upright = |triangle: &&Triangle| facing(triangle).normalize().y.abs() < 0.5;
    let wall: Vec<_> = own.triangles.iter().copied().filter(is_upright).collect();
    let advice = "At each angle a, give the wall the vertices (r sin a, height, r cos a) and \
        (r sin a, 0, r cos a), in one gl::TRIANGLE_STRIP. The cap has the upper ones.";
    if wall.is_empty() {
        return fault(format!("Pillar {index} has no upright wall."), "It should have one.")
            .advise(advice);
    }
    let is_on_circle = |triangle: &&Triangle| {
        let circles = triangle.corners.map(|corner| Circle::through(&corner, own.axis));
        circles.iter().all(|circle| own.radius - circle.radius < TOLERANCE)
    };
    if wall.iter().all(is_on_circle) {
        return Ok(());
    }
    if !own.is_centered() {
        let saw = format!("The middle of pillar {index} is at {}.", at(own.middle()));
        return fault(saw, format!("It should be at {}.", at(own.axis))).advise(PLACES);
    }
    fault(
        format!("The vertices of pillar {index} are not all equally far from its axis."),
        "Its wall and its cap should have one radius.",
    )
    .advise(advice)
}

fn has_size(own: &Pillar, expected: &Pillar) -> Check {
    let index = own.index;
    if own.bottom.abs() > TOLERANCE {
        let (bottom, top) = (number(own.bottom), number(own.top));
        return fault(
            format!("Pillar {index} reaches from y = {bottom} to y = {top}."),
            format!("It should reach from the ground, at y = 0, to y = {}.", number(expected.top)),
        )
        .advise(
            "Give the wall's vertices y = 0 and y = height, and move the pillar by (x, 0, z).",
        );
    }
    if own.has_size_of(expected) {
        return Ok(());
    }
    fault(
        format!("Pillar {index} has {}.", own.size()),
        format!("It begins as kind {index}, which has {}.", expected.size()),
    )
    .advise(SIZES)
}

fn is_closed(own: &Pillar) -> Check {
    let wall = own.surface("wall", &own.wall());
    own.wall().is_closed(&wall.triangles, &wall.name)?;
    let cap = own.surface("cap", &own.cap());
    let mut corners = cap.triangles.iter().flat_map(|triangle| &triangle.corners);
    if !corners.any(|corner| Circle::through(corner, own.axis).is_near(own.rim())) {
        return fault(
            format!("Pillar {} has no cap as wide as its top.", own.index),
            "It should be closed, though you can see that only from above.",
        )
        .advise("Draw a gl::TRIANGLE_FAN of the points round the top, at y = height.");
    }
    own.cap().is_closed(&cap.triangles, &cap.name)
}

/// What is in line with the row is a pillar too many. Other things may be a later stage's.
fn no_more_pillars(own: &Drawn) -> Check {
    let row = Layout::Row.place_of(0);
    let in_row = |triangle: &&Triangle| (triangle.corners[0].position[2] - row.z).abs() < 1.0;
    match own.strays.iter().copied().find(in_row) {
        Some(triangle) => {
            let x = triangle.corners[0].position[0];
            let saw = format!("Something stands in the row of pillars, near x = {x:.0}.");
            fault(saw, "The row should have only its 7, from x = 1 to x = 19.").advise(PLACES)
        }
        None => Ok(()),
    }
}

pub fn check_normals(frames: &Frames) -> Check {
    let own = &frames.own;
    for pillar in (0..Layout::Row.pillar_count()).filter_map(|index| Pillar::find(own, index)) {
        let advice = "Call gl.Normal3f(sin a, 0, cos a) before each pair of the wall's vertices.";
        pillar.surface("wall", &pillar.wall()).has_normals(own, advice)?;
        let advice = "Call gl.Normal3f(0.0, 1.0, 0.0) before the cap.";
        pillar.surface("cap", &pillar.cap()).has_normals(own, advice)?;
    }
    let ground = Surface {
        name: Object::Ground.to_string(),
        triangles: own.triangles(Object::Ground),
        inside: [0.0, -1.0, 0.0],
    };
    ground.has_normals(own, "Call gl.Normal3f(0.0, 1.0, 0.0) before the ground, in every frame.")
}
