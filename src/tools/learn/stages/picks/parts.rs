//! Tells which object each shape of a pick belongs to, by its place.

use crate::tools::inspector::report::{Part, PickReport};
use crate::tools::learn::stages::world::{GROUND_SIDE, Layout, Object, Place, WIDEST};

pub struct Placed<'a> {
    pub object: Object,
    pub part: &'a Part,
}

/// The parts whose object is sure, in the order of drawing.
pub fn placed(pick: &PickReport, layout: Layout) -> Vec<Placed<'_>> {
    let place = |part| Some(Placed { object: object_of(part, layout)?, part });
    pick.parts.iter().filter_map(place).collect()
}

fn object_of(part: &Part, layout: Layout) -> Option<Object> {
    let [x, y, z] = part.center;
    let is_on_ground = y.abs() < 0.01 && x.min(z) > 0.0 && x.max(z) < GROUND_SIDE;
    match (is_on_ground, part.width > WIDEST) {
        (true, true) => Some(Object::Ground),
        (false, false) => layout.object_at(Place { x, z }),
        // A small tile cannot be told from a pillar's base, and a wide part holds several objects.
        _ => None,
    }
}

/// The first object that has a part drawn with this switch on, or off.
pub fn first_with(pick: &PickReport, layout: Layout, switch: u32, is_on: bool) -> Option<String> {
    if pick.styles.iter().all(|style| style.is_on(switch) != is_on) {
        return None;
    }
    let has_it = |part: &&Part| pick.styles[part.style as usize].is_on(switch) == is_on;
    let part = pick.parts.iter().find(has_it)?;
    Some(object_of(part, layout).map_or("something".into(), |object| object.to_string()))
}
