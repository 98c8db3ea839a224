//! Walking, turning, ducking and jumping.

use crate::scene::{Scene, Viewer};
use crate::tools::host::Key;
use std::collections::HashSet;

/// In units a second.
const WALKING_SPEED: f32 = 4.0;
const RUNNING_SPEED: f32 = 10.0;
const DEGREES_A_SECOND: f32 = 90.0;
/// How far a duck lowers the eye.
const DUCK_DEPTH: f32 = 0.6;
const JUMP_SECONDS: f32 = 0.7;
const GRAVITY: f32 = 14.0;
/// A tap that begins and ends between two frames still counts for this long.
const TAP_SECONDS: f32 = 0.02;

/// Moves the attached viewer while keys are held.
#[derive(Default)]
pub(super) struct Walk {
    held: HashSet<Key>,
    /// Seconds since the jump began.
    jump_time: Option<f32>,
    before_lift: Option<Standing>,
}

/// A viewer as it was before it began to duck or jump.
#[derive(Clone, Copy)]
struct Standing {
    viewer: usize,
    eye_height: f32,
}

impl Walk {
    pub fn press(&mut self, key: Key, scene: &mut Scene) {
        if key == Key::Char(' ') && self.jump_time.is_none() {
            self.jump_time = Some(0.0);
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
        self.jump_time = None;
        if let Some(Standing { viewer, eye_height }) = self.before_lift.take() {
            scene.viewers[viewer].eye[1] = eye_height;
        }
    }

    /// Returns whether the viewer is still moving.
    pub fn advance(&mut self, seconds: f32, scene: &mut Scene) -> bool {
        if self.before_lift.is_some_and(|standing| standing.viewer != scene.attached()) {
            self.land(scene);
        }
        let is_turning = self.turn(seconds, scene);
        let is_walking = self.walk(seconds, scene);
        let is_jumping = self.jump_or_duck(seconds, scene);
        is_turning || is_walking || is_jumping
    }

    /// 1 if only the first key is held, -1 if only the second is, and otherwise 0.
    fn axis(&self, plus: Key, minus: Key) -> f32 {
        f32::from(self.held.contains(&plus)) - f32::from(self.held.contains(&minus))
    }

    fn turn(&self, seconds: f32, scene: &mut Scene) -> bool {
        let right = self.axis(Key::Right, Key::Left);
        let down = self.axis(Key::Down, Key::Up);
        if right == 0.0 && down == 0.0 {
            return false;
        }
        let degrees = DEGREES_A_SECOND * seconds;
        scene.turn_camera(right * degrees, down * degrees);
        true
    }

    fn walk(&self, seconds: f32, scene: &mut Scene) -> bool {
        let ahead = self.axis(Key::Char('W'), Key::Char('S'));
        let left = self.axis(Key::Char('A'), Key::Char('D'));
        if ahead == 0.0 && left == 0.0 {
            return false;
        }
        let Viewer { eye: [x, y, z], yaw, .. } = *scene.camera();
        let heading = yaw.to_radians() + left.atan2(ahead);
        let speed = if self.held.contains(&Key::Shift) { RUNNING_SPEED } else { WALKING_SPEED };
        let [min_x, min_z] = scene.ground.min;
        let [max_x, max_z] = scene.ground.max;
        // Stay on the ground, or at least get no further from it.
        let new_x = (x + heading.sin() * speed * seconds).clamp(min_x.min(x), max_x.max(x));
        let new_z = (z + heading.cos() * speed * seconds).clamp(min_z.min(z), max_z.max(z));
        scene.move_camera([new_x, y, new_z]);
        true
    }

    fn jump_or_duck(&mut self, seconds: f32, scene: &mut Scene) -> bool {
        let mut lift = if self.held.contains(&Key::Ctrl) { -DUCK_DEPTH } else { 0.0 };
        self.jump_time = self.jump_time.map(|time| time + seconds);
        match self.jump_time {
            Some(time) if time < JUMP_SECONDS => {
                lift += GRAVITY / 2.0 * time * (JUMP_SECONDS - time)
            }
            _ => self.jump_time = None,
        }
        if lift == 0.0 && self.jump_time.is_none() {
            self.land(scene);
            return false;
        }
        let [x, y, z] = scene.camera().eye;
        let standing = Standing { viewer: scene.attached(), eye_height: y };
        let standing = self.before_lift.get_or_insert(standing);
        scene.move_camera([x, standing.eye_height + lift, z]);
        self.jump_time.is_some()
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
