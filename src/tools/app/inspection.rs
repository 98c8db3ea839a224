//! What the program gives the inspector: labels, a look back at the scene, and examples of faults.

use super::App;
use crate::gl::{self, Gl};
use crate::picking::{Method, Names, Pixel, Reach};
use crate::scene::{self, Finish, Look, Object, Scene};
use crate::tools::host::{Aim, Frame};
use crate::tools::inspector::panel::{Drawing, Fault, Inspector, Pick, Request, Settings};

/// About how many pillars lie before the far plane of a large scene.
const MAX_IN_VIEW: usize = 1000;

struct SceneDrawing<'a> {
    scene: &'a Scene,
    look: &'a Look,
    method: Method,
    reach: Reach,
    pick_size: u32,
}

impl App {
    /// Runs `work` with the scene as it stood at the last pick, or as it is now for Live. So a
    /// pick costs nothing while the panel is closed, and can still be inspected later.
    pub(super) fn look_back<T>(
        &mut self,
        work: impl FnOnce(&mut Inspector, &dyn Drawing) -> T,
    ) -> T {
        let is_live = self.inspector.is_live();
        let mut snapshot = self.snapshot.as_mut().filter(|_| !is_live);
        snapshot.iter_mut().for_each(|snapshot| self.scene.swap(snapshot));
        let App { scene, look, method, reach, pick_size, .. } = self;
        let drawing =
            SceneDrawing { scene, look, method: *method, reach: *reach, pick_size: *pick_size };
        let result = work(&mut self.inspector, &drawing);
        snapshot.iter_mut().for_each(|snapshot| self.scene.swap(snapshot));
        result
    }

    /// Does what the panel's switches have asked of the scene.
    pub(super) fn apply_requests(&mut self, frame: &Frame) {
        for request in self.inspector.take_requests() {
            match request {
                Request::BruteForce(on) => self.scene.brute_force = on,
                Request::Restore => self.scene.brute_force = self.began_brute_force,
                Request::Example(fault) => {
                    self.walk.land(&mut self.scene);
                    let aim = set_up_example(fault, &mut self.scene, frame.size);
                    let method = fault.spoils().unwrap_or(self.method);
                    self.snapshot = Some(self.scene.snapshot(&[]));
                    self.inspector.set_last(Some(Pick::new(aim, method, self.pick_size, frame)));
                }
            }
        }
    }

    /// Lights the object that the panel points at, over the finished frame.
    pub(super) fn draw_light(&self, gl: &Gl) {
        let Some(object) = self.inspector.lit().and_then(Object::named) else { return };
        scene::highlight(gl, [1.0, 0.9, 0.2, 0.45], || {
            // A hidden object shows through what hides it.
            if object != Object::Ground {
                gl.Disable(gl::DEPTH_TEST);
            }
            self.scene.draw_object(gl, object);
        });
    }
}

impl Drawing for SceneDrawing<'_> {
    fn label(&self, names: &[u32]) -> String {
        scene::label(names)
    }

    fn set_camera(&self, gl: &Gl) {
        self.scene.set_camera(gl);
        self.look.prepare(gl, self.scene);
    }

    fn draw(&self, gl: &Gl, names: &mut Names) {
        self.scene.draw(gl, names);
    }

    fn draw_alone(&self, gl: &Gl, names: &[u32]) {
        if let Some(object) = Object::named(names) {
            self.scene.draw_object(gl, object);
        }
    }

    fn draw_bright(&self, gl: &Gl, names: &[u32]) {
        match Object::named(names) {
            Some(Object::Pillar(index)) => {
                self.scene.pillars[index as usize].draw(gl, Finish::Painted)
            }
            Some(Object::Viewer(index)) => {
                self.scene.viewers[index as usize].draw(gl, Finish::Painted)
            }
            // In full colour the ground would outshine all that stands on it.
            _ => scene::highlight(gl, [1.0, 1.0, 1.0, 0.15], || self.draw_alone(gl, names)),
        }
    }

    fn draw_eye(&self, gl: &Gl) {
        self.scene.camera().draw(gl, Finish::Painted);
    }

    fn settings(&self) -> Settings {
        let (pillars, brute_force) = (self.scene.pillars.len(), self.scene.brute_force);
        Settings {
            method: Some(self.method),
            reach: self.reach,
            pick_size: self.pick_size,
            objects: if brute_force { pillars } else { pillars.min(MAX_IN_VIEW) },
            brute_force: Some(brute_force),
        }
    }
}

/// Moves the camera to where this fault shows, and says where to click.
fn set_up_example(fault: Fault, scene: &mut Scene, [width, height]: [u32; 2]) -> Aim {
    // From the eye to the pillar's side, the eye's height, its pitch, and how far down to aim.
    let (gap, eye, pitch, down) = match fault {
        Fault::Signed => (0.15, 1.0, -20.0, 0.5),
        Fault::Flip => (14.0, 1.7, 0.0, 0.75),
        _ => (14.0, 1.7, 0.0, 0.594),
    };
    let pillar = scene.pillars.get(scene.pillars.len().min(7) / 2);
    let (x, front) = pillar.map_or((10.0, 16.0), |pillar| (pillar.x, pillar.z - pillar.radius));
    // Step aside until it is halfway to the left edge, where a script's panel cannot cover it.
    let aside = 0.5 * gap / scene::projection([width, height]).x.x;
    scene.move_camera([x - aside, eye, front - gap]);
    scene.point_camera(0.0, pitch);
    Aim::Click(Pixel::at(f64::from(width) / 4.0, f64::from(height) * down))
}
