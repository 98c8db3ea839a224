//! Advice on a colour pass.

use super::Adviser;
use crate::gl;
use crate::tools::inspector::counted;
use crate::tools::inspector::recording::{Kind, Pixels, Shape, constant};
use std::collections::HashMap;

const BASICS: &str = "10-color-ids";
const FRAMEBUFFERS: &str = "11-real-framebuffers";

impl Adviser<'_> {
    pub(super) fn color(&mut self, pixels: &Pixels) {
        let found_before = self.findings.len();
        self.not_cleared(pixels);
        self.spoilers(pixels);
        let has_own_colors =
            self.recording.shapes.iter().all(|it| !it.state.is_on(gl::COLOR_ARRAY));
        if has_own_colors && !pixels.is_library {
            self.same_as_background(pixels);
            self.shared_colors(pixels);
        }
        if has_own_colors && self.findings.len() == found_before && self.recording.gaps().is_empty()
        {
            self.unknown_color(pixels);
        }
        let colors = self.recording.lines.iter().filter(|line| matches!(line.kind, Kind::Color(_)));
        if self.recording.has_unseen_geometry && colors.filter(|line| !line.is_check).count() <= 1 {
            self.say(
                BASICS,
                "Every display list is drawn in one colour: names inside a list mean \
                nothing to a colour pass. Name each list from outside."
                    .into(),
            );
        }
        if pixels.padding > 0 {
            let (call, padding) =
                (self.call(pixels.line), counted(pixels.padding as usize, "byte"));
            self.say(FRAMEBUFFERS, format!(
                "{call} pads each row with {padding}, so pixels taken three bytes apart go wrong from \
                 the second row. Set GL_PACK_ALIGNMENT to 1, or read GL_RGBA."
            ));
        }
        if !pixels.lost.is_empty() {
            let lost: Vec<_> = pixels.lost.iter().map(|&setting| constant(setting)).collect();
            self.say(
                BASICS,
                format!(
                    "The colour pass leaves state changed, and the next frame inherits it: {}. Put \
                 glPushAttrib before the pass, and glPopAttrib after it.",
                    lost.join(", ")
                ),
            );
        }
    }

    fn not_cleared(&mut self, pixels: &Pixels) {
        let Some(first) = self.recording.shapes.first() else { return };
        let call = self.call(first.line);
        let has_depth_test = first.state.is_on(gl::DEPTH_TEST);
        let no_color = pixels.cleared & gl::COLOR_BUFFER_BIT == 0;
        let no_depth = pixels.cleared & gl::DEPTH_BUFFER_BIT == 0 && has_depth_test;
        let (buffers, result) = match (no_color, no_depth) {
            (true, true) => {
                ("colour and depth buffers were", "the last frame's colours are read as IDs")
            }
            (true, false) => ("colour buffer was", "a miss reads the last frame's colour as an ID"),
            (false, true) => ("depth buffer was", "the IDs are hidden by the last frame's depths"),
            (false, false) => ("", ""),
        };
        if no_color || no_depth {
            self.say(
                BASICS,
                format!(
                    "The {buffers} not cleared before {call}, so {result}. Call glClear first."
                ),
            );
        }
        if !has_depth_test && self.recording.before.is_on(gl::DEPTH_TEST) {
            self.say(BASICS, format!(
                "GL_DEPTH_TEST is off at {call}, though the frame has it on, so the object drawn \
                 last wins, not the nearest. Leave it on."
            ));
        }
    }

    fn spoilers(&mut self, pixels: &Pixels) {
        let has_few_bits = pixels.bits[..3].iter().any(|&bits| bits < 8);
        let spoilers = [
            (gl::LIGHTING, "replaces or scales the ID", BASICS),
            (gl::FOG, "mixes its own colour into the ID", BASICS),
            (gl::TEXTURE_1D, "multiplies the ID by a texel", BASICS),
            (gl::TEXTURE_2D, "multiplies the ID by a texel", BASICS),
            (gl::BLEND, "mixes the ID with the one behind it", FRAMEBUFFERS),
            (gl::COLOR_LOGIC_OP, "mixes the ID with the one behind it", FRAMEBUFFERS),
            (gl::DITHER, "may move an ID to the next level", FRAMEBUFFERS),
            (gl::MULTISAMPLE, "averages two IDs at an edge", FRAMEBUFFERS),
        ];
        for (switch, harm, chapter) in spoilers {
            let is_spoiled = |shape: &&Shape| {
                shape.state.is_on(switch)
                    && match switch {
                        // A cut-out needs its texture's alpha.
                        gl::TEXTURE_2D => !shape.state.is_on(gl::ALPHA_TEST),
                        gl::BLEND => shape.state.blend_mixes,
                        gl::DITHER => has_few_bits,
                        gl::MULTISAMPLE => pixels.samples > 1,
                        _ => true,
                    }
            };
            if let Some(shape) = self.recording.shapes.iter().find(is_spoiled) {
                let (switch, call) = (constant(switch), self.call(shape.line));
                self.say(
                    chapter,
                    format!(
                        "{switch} is on at {call}, and {harm}. Turn it off for the colour pass."
                    ),
                );
            }
        }
    }

    /// Scenery that only hides things may be drawn so on purpose, but it is seldom the first.
    fn same_as_background(&mut self, pixels: &Pixels) {
        let background = pixels.background;
        let first = self.recording.shapes.first();
        if let Some(shape) = first.filter(|shape| shape.color[..3] == background[..3]) {
            let (call, color) = (self.call(shape.line), bytes(background));
            self.say(BASICS, format!(
                "The first object, at {call}, has the background's colour, {color}, so it cannot \
                 be told from a miss. Count IDs from 1."
            ));
        }
    }

    fn shared_colors(&mut self, pixels: &Pixels) {
        let mut seen: HashMap<u32, &Shape> = HashMap::new();
        for object in self.recording.shapes.chunk_by(|a, b| a.color == b.color) {
            let (shape, count) = (&object[0], seen.len());
            let Some(earlier) = seen.insert(pixels.id_of(shape.color), shape) else { continue };
            let calls = || format!("{} and {}", self.call(earlier.line), self.call(shape.line));
            if earlier.color[..3] != shape.color[..3] {
                let [red, green, blue, _] = pixels.bits;
                let [first, second] = [earlier, shape].map(|it| format!("{:.3?}", &it.color[..3]));
                return self.say(FRAMEBUFFERS, format!(
                    "Two IDs become one: {} draw in {first} and {second}, and a framebuffer with \
                     {red}, {green} and {blue} bits, each from 0 to 1, keeps them as one colour. \
                     Spread the IDs over the levels that it has.",
                    calls()
                ));
            }
            // An object may be drawn in parts, but then its colour comes again long before this.
            if (255..=256).contains(&count) {
                return self.say(
                    BASICS,
                    format!(
                        "The IDs repeat after {count} objects: {} both draw in {}. Carry into the \
                     next channel when a byte is full.",
                        calls(),
                        bytes(shape.color)
                    ),
                );
            }
        }
    }

    fn unknown_color(&mut self, pixels: &Pixels) {
        let known = self.recording.names_by_id(pixels);
        let is_unknown =
            |id: u32| id != pixels.id_of(pixels.background) && !known.contains_key(&id);
        let mut colors = pixels.in_region().map(|(color, _)| color);
        if let Some(color) = colors.find(|&color| is_unknown(pixels.code().decode(color))) {
            let (call, color) =
                (self.call(pixels.line), bytes(color.map(|it| f32::from(it) / 65535.0)));
            self.say(FRAMEBUFFERS, format!(
                "{call} finds {color}, which no object was drawn in. Look for a colour that changes \
                 within an object, a shader, or antialiasing that the driver forces."
            ));
        }
    }
}

fn bytes(color: [f32; 4]) -> String {
    let [red, green, blue, _] = color.map(|channel| (channel * 255.0).round());
    format!("({red}, {green}, {blue})")
}
