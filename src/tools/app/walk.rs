//! Walking, turning, ducking and jumping.

use crate::scene::{Scene, Viewer};
use crate::tools::host::Key;
use std::collections::HashSet;

const WALK: f32 = 4.0;
const RUN: f32 = 10.0;
const DEGREES_A_SECOND: f32 = 90.0;
const DUCK: f32 = 0.6;
const JUMP_SECONDS: f32 = 0.7;
const GRAVITY: f32 = 14.0;
/// A tap that begins and ends between two frames still counts for this long.
const TAP_SECONDS: f32 = 0.02;

/// Moves the attached viewer while keys are held.
#[derive(Default)]
pub(super) struct Walk {
    held: HashSet<Key>,
    /// Seconds since the jump began.
    airborne: Option<f32>,
    /// The viewer that ducks or jumps, and its eye's height before that.
    standing: Option<(usize, f32)>,
}

impl Walk {
    pub fn press(&mut self, key: Key, scene: &mut Scene) {
        if key == Key::Char(' ') {
            self.airborne.get_or_insert(0.0);
        }
        self.held.insert(key);
        self.advance(TAP_SECONDS, scene);
    }

    pub fn release(&mut self, key: Key) {
        self.held.remove(&key);
    }

    pub fn release_all(&mut self) {
        self.held.clear();
    }

    /// Ends a duck or a jump, so that no viewer is left in mid-air.
    pub fn land(&mut self, scene: &mut Scene) {
        self.airborne = None;
        if let Some((viewer, height)) = self.standing.take() {
            scene.viewers[viewer].eye[1] = height;
        }
    }

    /// Returns whether the viewer is still moving.
    pub fn advance(&mut self, seconds: f32, scene: &mut Scene) -> bool {
        if self.standing.is_some_and(|(viewer, _)| viewer != scene.attached()) {
            self.land(scene);
        }
        let held = |key| f32::from(self.held.contains(&key));
        let ahead = held(Key::Char('W')) - held(Key::Char('S'));
        let left = held(Key::Char('A')) - held(Key::Char('D'));
        let right = held(Key::Right) - held(Key::Left);
        let down = held(Key::Down) - held(Key::Up);
        let turning = right != 0.0 || down != 0.0;
        let walking = ahead != 0.0 || left != 0.0;

        if turning {
            let degrees = DEGREES_A_SECOND * seconds;
            scene.turn_camera(right * degrees, down * degrees);
        }
        let Viewer { mut eye, yaw, .. } = *scene.camera();
        if walking {
            let speed = if self.held.contains(&Key::Shift) { RUN } else { WALK };
            let (dx, dz) = (yaw.to_radians() + left.atan2(ahead)).sin_cos();
            let [x, _, z] = &mut eye;
            for (axis, (place, step)) in [(x, dx), (z, dz)].into_iter().enumerate() {
                // Stay on the ground, or at least get no further from it.
                let min = scene.ground.min[axis].min(*place);
                let max = scene.ground.max[axis].max(*place);
                *place = (*place + step * speed * seconds).clamp(min, max);
            }
        }

        self.airborne =
            self.airborne.map(|time| time + seconds).filter(|&time| time < JUMP_SECONDS);
        let jump = self.airborne.map_or(0.0, |time| GRAVITY / 2.0 * time * (JUMP_SECONDS - time));
        let lift = jump - DUCK * held(Key::Ctrl);
        if lift != 0.0 {
            eye[1] = self.standing.get_or_insert((scene.attached(), eye[1])).1 + lift;
        } else if let Some((_, height)) = self.standing.take() {
            eye[1] = height;
        }
        scene.move_camera(eye);
        turning || walking || self.airborne.is_some()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn eye_after(keys: &[Key], seconds: f32) -> [f32; 3] {
        let (mut walk, mut scene) = (Walk::default(), Scene::default());
        walk.held.extend(keys);
        walk.advance(seconds, &mut scene);
        scene.camera().eye.map(|n| (n * 100.0).round() / 100.0)
    }

    #[test]
    fn facing_plus_z_the_left_is_plus_x() {
        assert_eq!(eye_after(&[Key::Char('W')], 0.5), [10.0, 1.7, 3.0]);
        assert_eq!(eye_after(&[Key::Char('A')], 0.5), [12.0, 1.7, 1.0]);
        assert_eq!(eye_after(&[Key::Char('D'), Key::Shift], 0.5), [5.0, 1.7, 1.0]);
        assert_eq!(eye_after(&[Key::Ctrl], 0.5), [10.0, 1.1, 1.0]);
    }

    #[test]
    fn walking_stops_at_the_edge_of_the_ground() {
        assert_eq!(eye_after(&[Key::Char('S')], 9.0), [10.0, 1.7, 0.0]);
    }

    #[test]
    fn a_jump_comes_down_where_it_went_up() {
        let (mut walk, mut scene) = (Walk::default(), Scene::default());
        walk.press(Key::Char(' '), &mut scene);
        assert!(walk.advance(0.3, &mut scene));
        assert!(scene.camera().eye[1] > 2.3);
        assert!(!walk.advance(0.5, &mut scene));
        assert_eq!(scene.camera().eye[1], 1.7);
    }
}
