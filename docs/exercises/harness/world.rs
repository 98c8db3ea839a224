//! The blocks that the exercises pick, and how they look.

use glpick::context::Format;
use glpick::{Gl, gl};

const SKY: [f32; 4] = [0.62, 0.78, 0.94, 1.0];
const PICKED: [f32; 3] = [1.0, 0.9, 0.1];

/// A box, or a flat tile if it has no thickness in z.
pub struct Block {
    pub label: String,
    /// The name stack that [`World::select`] draws it under.
    pub names: Vec<u32>,
    pub min: [f32; 3],
    pub max: [f32; 3],
    pub color: [f32; 3],
    /// It can be hit, but a click on it should pick nothing.
    pub is_scenery: bool,
    /// It shows through the other blocks, and a click on it should pick it.
    pub is_handle: bool,
}

impl Block {
    pub fn new(label: &str, min: [f32; 3], max: [f32; 3], color: [f32; 3]) -> Block {
        let label = label.into();
        Block { label, names: Vec::new(), min, max, color, is_scenery: false, is_handle: false }
    }

    /// Its faces alone, with no name and no colour.
    pub fn draw(&self, gl: &Gl) {
        let Block { min, max, .. } = *self;
        let faces = [(2, 1.0), (2, -1.0), (1, 1.0), (1, -1.0), (0, 1.0), (0, -1.0)];
        gl.Begin(gl::TRIANGLES);
        for &(axis, facing) in &faces[..if min[2] == max[2] { 1 } else { 6 }] {
            let (mut normal, mut corner) = ([0.0; 3], if facing > 0.0 { max } else { min });
            normal[axis] = facing;
            gl.Normal3fv(&normal);
            let (u, v) = ((axis + 1) % 3, (axis + 2) % 3);
            for (a, b) in [(min, min), (max, min), (max, max), (min, min), (max, max), (min, max)] {
                corner[u] = a[u];
                corner[v] = b[v];
                gl.Vertex3fv(&corner);
            }
        }
        gl.End();
    }
}

pub struct World {
    /// In the order they are drawn.
    pub blocks: Vec<Block>,
    /// How far the camera looks down and to the side, in degrees.
    pub tilt: [f32; 2],
    /// It has no depth test, so the block that is drawn last lies on top.
    pub is_flat: bool,
    /// The framebuffer to ask for.
    pub format: Format,
    /// The last step of drawing a frame.
    pub finish: fn(&Gl),
}

impl World {
    /// The ground and four boxes. The blue one stands in front of the violet one.
    pub fn boxes() -> World {
        let stand = |label, [x, z]: [f32; 2], height, color| {
            Block::new(label, [x - 0.8, 0.0, z - 0.8], [x + 0.8, height, z + 0.8], color)
        };
        let blocks = vec![
            Block::new("the ground", [-5.0, -0.2, -4.0], [5.0, 0.0, 3.0], [0.5, 0.66, 0.4]),
            stand("the red box", [-3.0, 0.5], 1.8, [0.85, 0.25, 0.2]),
            stand("the blue box", [0.4, 1.5], 1.8, [0.2, 0.45, 0.9]),
            stand("the violet box", [0.3, -1.5], 2.6, [0.6, 0.3, 0.8]),
            stand("the white box", [3.3, -0.5], 1.4, [0.95, 0.95, 0.95]),
        ];
        World::new(blocks, [25.0, -15.0])
    }

    /// A wall of tiles, counted in rows from the top left. `gap` is the share left empty.
    pub fn tiles(columns: u32, rows: u32, gap: f32) -> World {
        let (width, height) = (10.0 / columns as f32, 6.0 / rows as f32);
        let tile = |index: u32| {
            let (across, down) = ((index % columns) as f32, (index / columns) as f32);
            let (x, y) = (across * width - 5.0, 3.0 - down * height);
            let (min, max) =
                ([x, y - height * (1.0 - gap), 0.0], [x + width * (1.0 - gap), y, 0.0]);
            let color = [0.1 + 0.8 * down / rows as f32, 0.2 + 0.3 * across / columns as f32, 0.6];
            Block::new(&format!("tile {index}"), min, max, color)
        };
        World::new((0..columns * rows).map(tile).collect(), [0.0, 0.0])
    }

    /// Each block starts with one name: its place in the list.
    fn new(mut blocks: Vec<Block>, tilt: [f32; 2]) -> World {
        (0..).zip(&mut blocks).for_each(|(index, block)| block.names = vec![index]);
        World { blocks, tilt, is_flat: false, format: Format::default(), finish: |_| {} }
    }

    /// The place of the block with exactly these names.
    pub fn named(&self, names: &[u32]) -> Option<usize> {
        self.blocks.iter().position(|block| block.names == names)
    }

    pub fn describe(&self, indices: &[usize]) -> String {
        let label = |&index: &usize| match self.blocks.get(index) {
            Some(block) => block.label.clone(),
            None => format!("block {index} (there is no such block)"),
        };
        match indices.len() {
            0 => "nothing".into(),
            1..=3 => indices.iter().map(label).collect::<Vec<_>>().join(" + "),
            many => format!("{many} blocks"),
        }
    }

    /// The camera, light and fog. As in most programs, they are set once and then relied on.
    pub fn set_up(&self, gl: &Gl) {
        let [_, _, width, height] = gl.viewport();
        // The near plane is close to the blocks, so that their depths spread over the range.
        let (near, far, top) = (6.5, 40.0, 2.6);
        let right = top * f64::from(width) / f64::from(height);
        gl.MatrixMode(gl::PROJECTION);
        gl.LoadIdentity();
        gl.Frustum(-right, right, -top, top, near, far);
        gl.MatrixMode(gl::MODELVIEW);
        gl.LoadIdentity();
        // SAFETY: each of these settings is four floats.
        unsafe {
            gl.Lightfv(gl::LIGHT0, gl::POSITION, [-0.2, 0.7, 0.7, 0.0].as_ptr());
            gl.Lightfv(gl::LIGHT0, gl::DIFFUSE, [0.7, 0.7, 0.7, 1.0].as_ptr());
            gl.Lightfv(gl::LIGHT0, gl::AMBIENT, [0.25, 0.25, 0.25, 1.0].as_ptr());
            gl.Fogfv(gl::FOG_COLOR, SKY.as_ptr());
        }
        gl.Translatef(0.0, 0.0, -11.5);
        gl.Rotatef(self.tilt[0], 1.0, 0.0, 0.0);
        gl.Rotatef(self.tilt[1], 0.0, 1.0, 0.0);

        gl.ClearColor(SKY[0], SKY[1], SKY[2], SKY[3]);
        gl.Fogf(gl::FOG_DENSITY, 0.008);
        for switch in [gl::DEPTH_TEST, gl::LIGHTING, gl::LIGHT0, gl::COLOR_MATERIAL, gl::FOG] {
            gl.Enable(switch);
        }
        if self.is_flat {
            gl.Disable(gl::DEPTH_TEST);
        }
    }

    /// The visible frame, with the picked blocks in yellow.
    pub fn draw_frame(&self, gl: &Gl, picked: &[usize]) {
        gl.Disable(gl::BLEND);
        gl.Clear(gl::COLOR_BUFFER_BIT | gl::DEPTH_BUFFER_BIT);
        for (index, block) in self.blocks.iter().enumerate() {
            gl.Color3fv(if picked.contains(&index) { &PICKED } else { &block.color });
            gl.DepthRange(0.0, if block.is_handle { 0.01 } else { 1.0 });
            block.draw(gl);
        }
        gl.DepthRange(0.0, 1.0);
        (self.finish)(gl);
    }
}
