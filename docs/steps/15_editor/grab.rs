//! A handle that is being dragged. The grabbed point stays as near the pointer as its path allows.

use crate::handles::{AXES, Handles, Tool};
use crate::world::Object;
use cgmath::{Deg, InnerSpace, Quaternion, Rotation3, Vector3};
use glpick::Pixel;
use glpick::picking::View;

/// Scaling stops short of 0, where an object would turn inside out.
const MIN_STRETCH: f64 = 0.05;
const MIN_SIZE: f64 = 0.01;

/// One round of the search for a ring's angle.
struct Search {
    /// Degrees from one try to the next.
    step: f64,
    /// How many pixels worse a try counts for each degree that it turns.
    penalty: f64,
}

/// The whole circle. Seen edge on, a ring's two sides overlap, and the penalty keeps to one.
const ROUGH: Search = Search { step: 1.0, penalty: 0.1 };
/// A few degrees around the rough answer.
const FINE: Search = Search { step: 0.02, penalty: 0.0 };

pub struct Grab {
    /// The handles as they were at the press.
    handles: Handles,
    axis: usize,
    /// The point that was grabbed, where it was at the press.
    point: Vector3<f64>,
    /// Each move starts from these, so no error builds up.
    pub objects_at_press: Vec<Object>,
    /// So far: units moved, degrees turned, or handle lengths stretched.
    amount: f64,
}

impl Grab {
    pub fn new(handles: Handles, axis: usize, point: [f64; 3], objects: Vec<Object>) -> Grab {
        Grab { handles, axis, point: point.into(), objects_at_press: objects, amount: 0.0 }
    }

    pub fn follow(&mut self, view: &View, pointer: Pixel) {
        let grabbed = self.point.into();
        let direction = self.direction();
        let amount = match self.handles.tool {
            // NEW: how far must the grabbed point go along the axis, to be nearest to the pointer?
            Tool::Move => view.along_line(pointer, grabbed, direction.into()),
            Tool::Scale => {
                let whole_handle = direction * self.handles.length;
                view.along_line(pointer, grabbed, whole_handle.into())
            }
            Tool::Rotate => self.nearest_angle(view, pointer),
        };
        // If there is no such place, the selection stays where it is.
        if let Some(amount) = amount {
            self.amount = amount;
        }
    }

    /// The angle that brings the grabbed point nearest to the pointer, on the screen.
    fn nearest_angle(&self, view: &View, pointer: Pixel) -> Option<f64> {
        let rough = self.best_angle(view, pointer, self.amount, ROUGH)?;
        self.best_angle(view, pointer, rough, FINE)
    }

    /// Tries 180 steps each way from the angle `start`.
    fn best_angle(&self, view: &View, pointer: Pixel, start: f64, search: Search) -> Option<f64> {
        let middle_x = f64::from(pointer.x) + 0.5;
        let middle_y = f64::from(pointer.y) + 0.5;
        let mut best = None;
        let mut least_cost = f64::INFINITY;
        for steps in -180..=180 {
            let change = f64::from(steps) * search.step;
            let point = self.turned(self.point, start + change);
            let Some([x, y]) = view.project(point.into()) else { continue };
            let cost = (x - middle_x).hypot(y - middle_y) + search.penalty * change.abs();
            if cost < least_cost {
                least_cost = cost;
                best = Some(start + change);
            }
        }
        best
    }

    /// The handles keep their length in the scene until the drag ends. So the grabbed point moves
    /// exactly as the selection does.
    pub fn handles_now(&self) -> Handles {
        let mut handles = self.handles.clone();
        match handles.tool {
            Tool::Move => handles.center += self.movement(),
            Tool::Scale => handles.stretch = self.stretch(),
            Tool::Rotate => {}
        }
        handles
    }

    /// What the object with this index has become.
    pub fn changed(&self, index: usize) -> Object {
        let mut object = self.objects_at_press[index].clone();
        match self.handles.tool {
            Tool::Move => object.position += self.movement(),
            Tool::Rotate => {
                object.position = self.turned(object.position, self.amount);
                object.rotation = (self.rotation(self.amount) * object.rotation).normalize();
            }
            Tool::Scale => {
                let offset = object.position - self.handles.center;
                object.position += offset.project_on(self.direction()) * (self.stretch() - 1.0);
                let axis = object.axis_closest_to(self.direction());
                object.size[axis] = (object.size[axis] * self.stretch()).max(MIN_SIZE);
            }
        }
        object
    }

    pub fn describe(&self) -> String {
        let axis = AXES[self.axis];
        match self.handles.tool {
            Tool::Move => format!("moved {:.3} along {axis}", self.amount),
            Tool::Rotate => format!("turned {:.1} degrees about {axis}", self.amount),
            Tool::Scale => format!("scaled {:.3} times along {axis}", self.stretch()),
        }
    }

    fn direction(&self) -> Vector3<f64> {
        self.handles.axes[self.axis]
    }

    fn movement(&self) -> Vector3<f64> {
        self.direction() * self.amount
    }

    fn stretch(&self) -> f64 {
        (1.0 + self.amount).max(MIN_STRETCH)
    }

    fn rotation(&self, degrees: f64) -> Quaternion<f64> {
        Quaternion::from_axis_angle(self.direction(), Deg(degrees))
    }

    /// Where `point` is after a turn about the handles' centre.
    fn turned(&self, point: Vector3<f64>, degrees: f64) -> Vector3<f64> {
        let center = self.handles.center;
        center + self.rotation(degrees) * (point - center)
    }
}
