//! The scenes of the exercises, and how they look.

use crate::block::Block;
use glpick::context::Format;
use glpick::{Gl, gl};

const SKY: [f32; 4] = [0.62, 0.78, 0.94, 1.0];
const PICKED: [f32; 3] = [1.0, 0.9, 0.1];

const CAMERA_DISTANCE: f32 = 11.5;
/// The near plane is close to the blocks, so that their depths spread over the whole range.
const NEAR: f64 = 6.5;
const FAR: f64 = 40.0;
/// Half the height of the view, at the near plane.
const TOP: f64 = 2.6;
/// The frame draws handles at depths from 0 to this, which is in front of every block.
const HANDLE_DEPTH: f64 = 0.01;

const WALL_WIDTH: f32 = 10.0;
const WALL_HEIGHT: f32 = 6.0;

/// A message counts the blocks if there are more than this, and otherwise names them.
const MAX_LISTED: usize = 3;

pub struct World {
    /// In the order they are drawn. An exercise answers with indices into this list.
    pub blocks: Vec<Block>,
    /// How far the camera looks down, in degrees.
    pub pitch: f32,
    /// How far it looks to the side.
    pub yaw: f32,
    /// It has no depth test, so the block that is drawn last lies on top.
    pub is_flat: bool,
    /// The framebuffer to ask for.
    pub format: Format,
    /// The last step of drawing a frame.
    pub finish: fn(&Gl),
}

impl World {
    /// These blocks, seen from the front. Each gets one name: its index.
    pub(crate) fn new(mut blocks: Vec<Block>) -> World {
        for (index, block) in (0..).zip(&mut blocks) {
            block.names = vec![index];
        }
        let format = Format::default();
        World { blocks, pitch: 0.0, yaw: 0.0, is_flat: false, format, finish: |_| {} }
    }

    /// The ground and four boxes. The blue one stands in front of the violet one.
    pub fn boxes() -> World {
        let standing = |label, [x, z]: [f32; 2], height, color| {
            Block::new(label, [x - 0.8, 0.0, z - 0.8], [x + 0.8, height, z + 0.8], color)
        };
        let blocks = vec![
            Block::new("the ground", [-5.0, -0.2, -4.0], [5.0, 0.0, 3.0], [0.5, 0.66, 0.4]),
            standing("the red box", [-3.0, 0.5], 1.8, [0.85, 0.25, 0.2]),
            standing("the blue box", [0.4, 1.5], 1.8, [0.2, 0.45, 0.9]),
            standing("the violet box", [0.3, -1.5], 2.6, [0.6, 0.3, 0.8]),
            standing("the white box", [3.3, -0.5], 1.4, [0.95, 0.95, 0.95]),
        ];
        World { pitch: 25.0, yaw: -15.0, ..World::new(blocks) }
    }

    /// A wall of tiles, counted in rows from the top left. `gap` is the share left empty.
    pub fn tiles(columns: u32, rows: u32, gap: f32) -> World {
        let width = WALL_WIDTH / columns as f32;
        let height = WALL_HEIGHT / rows as f32;
        let mut tiles = Vec::new();
        for index in 0..columns * rows {
            let column = (index % columns) as f32;
            let row = (index / columns) as f32;
            let left = column * width - WALL_WIDTH / 2.0;
            let top = WALL_HEIGHT / 2.0 - row * height;
            let min = [left, top - height * (1.0 - gap), 0.0];
            let max = [left + width * (1.0 - gap), top, 0.0];
            let color = [0.1 + 0.8 * row / rows as f32, 0.2 + 0.3 * column / columns as f32, 0.6];
            tiles.push(Block::new(&format!("tile {index}"), min, max, color));
        }
        World::new(tiles)
    }

    /// The index of the block with exactly these names.
    pub fn named(&self, names: &[u32]) -> Option<usize> {
        self.blocks.iter().position(|block| block.names == names)
    }

    /// The blocks with these indices, in words.
    pub fn describe(&self, indices: &[usize]) -> String {
        if indices.is_empty() {
            return "nothing".into();
        }
        if indices.len() > MAX_LISTED {
            return format!("{} blocks", indices.len());
        }
        let labels: Vec<String> = indices.iter().map(|&index| self.label(index)).collect();
        labels.join(" and ")
    }

    pub(crate) fn label(&self, index: usize) -> String {
        match self.blocks.get(index) {
            Some(block) => block.label.clone(),
            None => format!("block {index} (there is no such block)"),
        }
    }

    /// The camera, light and fog. As in most programs, they are set once and then relied on.
    pub fn set_up(&self, gl: &Gl) {
        let [_, _, width, height] = gl.viewport();
        let right = TOP * f64::from(width) / f64::from(height);
        gl.MatrixMode(gl::PROJECTION);
        gl.LoadIdentity();
        gl.Frustum(-right, right, -TOP, TOP, NEAR, FAR);

        // The light is placed before the camera is, so it moves with the camera.
        gl.MatrixMode(gl::MODELVIEW);
        gl.LoadIdentity();
        set_up_light_and_fog(gl);
        gl.Translatef(0.0, 0.0, -CAMERA_DISTANCE);
        gl.Rotatef(self.pitch, 1.0, 0.0, 0.0);
        gl.Rotatef(self.yaw, 0.0, 1.0, 0.0);

        let [red, green, blue, alpha] = SKY;
        gl.ClearColor(red, green, blue, alpha);
        if self.is_flat {
            gl.Disable(gl::DEPTH_TEST);
        } else {
            gl.Enable(gl::DEPTH_TEST);
        }
    }

    /// The visible frame, with the picked blocks in yellow.
    pub fn draw_frame(&self, gl: &Gl, picked: &[usize]) {
        gl.Disable(gl::BLEND);
        gl.Clear(gl::COLOR_BUFFER_BIT | gl::DEPTH_BUFFER_BIT);
        for (index, block) in self.blocks.iter().enumerate() {
            gl.Color3fv(if picked.contains(&index) { &PICKED } else { &block.color });
            gl.DepthRange(0.0, if block.is_handle { HANDLE_DEPTH } else { 1.0 });
            block.draw(gl);
        }
        gl.DepthRange(0.0, 1.0);
        (self.finish)(gl);
    }
}

fn set_up_light_and_fog(gl: &Gl) {
    // SAFETY: each of these settings is four floats.
    unsafe {
        gl.Lightfv(gl::LIGHT0, gl::POSITION, [-0.2, 0.7, 0.7, 0.0].as_ptr());
        gl.Lightfv(gl::LIGHT0, gl::DIFFUSE, [0.7, 0.7, 0.7, 1.0].as_ptr());
        gl.Lightfv(gl::LIGHT0, gl::AMBIENT, [0.25, 0.25, 0.25, 1.0].as_ptr());
        gl.Fogfv(gl::FOG_COLOR, SKY.as_ptr());
    }
    gl.Fogf(gl::FOG_DENSITY, 0.008);
    for switch in [gl::LIGHTING, gl::LIGHT0, gl::COLOR_MATERIAL, gl::FOG] {
        gl.Enable(switch);
    }
}
