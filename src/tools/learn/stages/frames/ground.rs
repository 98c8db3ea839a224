//! The ground: its tiles, and their texture.

use super::drawn::{Bounds, Drawn, TOLERANCE, area};
use super::pair::Frames;
use crate::gl;
use crate::tools::inspector::report::{Texture, Triangle, mean_color};
use crate::tools::learn::stages::fault::{Check, are_near, fault, number, numbers};
use crate::tools::learn::stages::world::{GROUND_SIDE, Object, Place};
use cgmath::{MetricSpace, Vector2, Vector3};

const TILE_SIDE: f32 = 4.0;
/// The area of the triangle that the page draws first, to try the camera.
const TRIAL_AREA: f32 = 30.0;
/// Holes are looked for at this many points each way, which is three to a tile.
const PROBES: u32 = 15;
/// Two pictures whose mean colours are nearer than this, in bytes, count as the same.
const SAME_PICTURE: f32 = 6.0;
const PICTURES: [&str; 4] = ["1-sandstone.png", "2-lawn.png", "3-planks.png", "4-tiles.png"];

const TILES: &str = "Draw 5 × 5 tiles, with x and z each 0, 4, 8, 12 and 16. A tile's vertices \
    are (x, 0, z), (x + 4, 0, z), (x, 0, z + 4) and (x + 4, 0, z + 4).";

pub fn check(frames: &Frames) -> Check {
    let ground = frames.own.triangles(Object::Ground);
    frame_is_cleared(frames)?;
    lies_in_place(&frames.own, &ground)?;
    has_no_holes(&ground)?;
    is_in_tiles(&ground)?;
    is_textured(&frames.own, &ground)?;
    picture(frames)?;
    is_loaded_well(frames)?;
    is_pinned(&frames.own, &ground)?;
    is_white(&ground)
}

fn frame_is_cleared(frames: &Frames) -> Check {
    let (own, expected) = (frames.own.report, frames.expected.report);
    let advice = "Keep gl.ClearColor and gl.Clear at the start of `draw`, as the file had them.";
    if own.cleared_late & gl::COLOR_BUFFER_BIT != 0 {
        return fault("gl.Clear wipes out what was drawn before it.", "It should come first.")
            .advise(advice);
    }
    if own.cleared_first & gl::COLOR_BUFFER_BIT == 0 {
        let expected = "It should begin with a gl.Clear that has gl::COLOR_BUFFER_BIT.";
        return fault("The frame never clears its colours.", expected).advise(advice);
    }
    if !are_near(&own.sky, &expected.sky, 0.02) {
        return fault(
            format!("The sky is cleared to the colour {}.", numbers(&own.sky)),
            format!("It should be {}.", numbers(&expected.sky)),
        )
        .advise(advice);
    }
    Ok(())
}

fn lies_in_place(own: &Drawn, ground: &[&Triangle]) -> Check {
    let expected = "The ground should reach from (0, 0, 0) to (20, 0, 20).";
    if ground.is_empty() {
        let Bounds { low, high } = Bounds::of(&own.report.triangles);
        let reach = format!("What you draw reaches from {} to {}.", numbers(&low), numbers(&high));
        return fault(format!("No triangle lies at y = 0. {reach}"), expected)
            .advise(format!("{TILES} Draw it under the modelview matrix that `camera` loaded."));
    }
    if ground.iter().any(|triangle| (area(triangle) - TRIAL_AREA).abs() < TOLERANCE) {
        let saw = "The triangle that you drew to try the camera is still there.";
        return fault(saw, "The ground should take its place.").advise(TILES);
    }
    let Bounds { low, high } = Bounds::of(ground.iter().copied());
    if are_near(&low, &[0.0; 3], TOLERANCE)
        && are_near(&high, &[GROUND_SIDE, 0.0, GROUND_SIDE], TOLERANCE)
    {
        return Ok(());
    }
    fault(format!("The ground reaches from {} to {}.", numbers(&low), numbers(&high)), expected)
        .advise(format!("{TILES} Undo any earlier move with gl.PushMatrix and gl.PopMatrix."))
}

fn has_no_holes(ground: &[&Triangle]) -> Check {
    let spacing = GROUND_SIDE / PROBES as f32;
    for index in 0..PROBES * PROBES {
        // The two offsets differ, so that no point lies on a tile's diagonal.
        let x = spacing * ((index % PROBES) as f32 + 0.45);
        let z = spacing * ((index / PROBES) as f32 + 0.6);
        if !ground.iter().any(|triangle| covers(triangle, Place { x, z })) {
            let saw = format!("The ground has a hole at x = {x:.1}, z = {z:.1}.");
            return fault(saw, "Its tiles should cover all of it.").advise(
                "Draw each tile as a gl::TRIANGLE_STRIP, with its corners in the order of a Z and \
                 not round its edge: (x, z), (x + 4, z), (x, z + 4), (x + 4, z + 4).",
            );
        }
    }
    Ok(())
}

/// A place inside a triangle is on the same side of all three edges.
fn covers(triangle: &Triangle, place: Place) -> bool {
    let is_left_of = |from: [f32; 3], to: [f32; 3]| {
        (to[0] - from[0]) * (place.z - from[2]) > (to[2] - from[2]) * (place.x - from[0])
    };
    let [a, b, c] = &triangle.corners;
    let side = is_left_of(a.position, b.position);
    side == is_left_of(b.position, c.position) && side == is_left_of(c.position, a.position)
}

fn is_in_tiles(ground: &[&Triangle]) -> Check {
    let widths = ground.iter().map(|&triangle| Bounds::of([triangle]).width());
    let widest = widths.fold(0.0, f32::max);
    if widest <= TILE_SIDE + TOLERANCE {
        return Ok(());
    }
    fault(
        format!("A triangle of the ground is {} long.", number(widest)),
        "None should reach beyond a tile of 4 × 4: some drivers work out fog at the corners only.",
    )
    .advise(format!("{TILES} Give each tile its own gl.Begin and gl.End."))
}

fn is_textured(own: &Drawn, ground: &[&Triangle]) -> Check {
    let expected = "The ground should be paved.";
    if ground.iter().any(|triangle| !own.style(triangle).is_on(gl::TEXTURE_2D)) {
        return fault("GL_TEXTURE_2D is off while the ground is drawn.", expected)
            .advise("Call gl.Enable(gl::TEXTURE_2D) before the ground, in every frame.");
    }
    let Some(texture) = own.ground_texture().filter(|texture| texture.size != [0, 0]) else {
        return fault("The texture that is bound for the ground has no picture.", expected).advise(
            "Call gl.BindTexture before gl.TexImage2D, and upload the picture as level 0. Have \
             the same texture bound when you draw.",
        );
    };
    if let Some(level) = texture.missing_level {
        return fault("The ground's texture is incomplete, so GL ignores it.", expected)
            .because(format!(
                "Its GL_TEXTURE_MIN_FILTER needs mipmaps, as the default one does too, and level \
                 {level} is missing or of the wrong size."
            ))
            .advise(
                "Set that filter to gl::LINEAR while the texture is bound, or upload every level, \
                 each half as wide as the one before, down to 1 × 1 at level 8.",
            );
    }
    Ok(())
}

/// Whether the ground has the same picture in both frames.
pub fn picture(frames: &Frames) -> Check {
    let Some((own, expected)) = frames.own.ground_texture().zip(frames.expected.ground_texture())
    else {
        return Ok(());
    };
    if own.size != expected.size {
        let [width, height] = own.size;
        let saw = format!("Level 0 of the ground's texture is {width} × {height}.");
        return fault(saw, "It should be the whole picture, 256 × 256.").advise(
            "Upload the whole picture as level 0, and each smaller copy as the next level.",
        );
    }
    if are_near(&own.mean_color, &expected.mean_color, SAME_PICTURE) {
        return Ok(());
    }
    let right = format!("It should have {}.", file_of(expected).unwrap_or("another one"));
    match file_of(own) {
        Some(file) => Err(fault(format!("The ground has the picture {file}."), right)),
        None => fault("The colours of the ground's texture are not those of any picture.", right)
            .advise(
                "Give gl.TexImage2D the pixels of .to_rgba8(), as gl::RGBA and gl::UNSIGNED_BYTE, \
                 and have it keep them as gl::RGB8. Keep the pixels in a variable until then.",
            ),
    }
}

fn is_loaded_well(frames: &Frames) -> Check {
    if frames.own.report.uploads_texture && !frames.earlier.is_empty() {
        return fault("Every frame uploads a picture again.", "It should be loaded only once.")
            .advise("Load it in `new`, and keep the texture's number in your struct.");
    }
    if frames.own.ground_texture().is_some_and(|texture| texture.has_unlike_mipmap) {
        return fault(
            "Level 1 of the ground's texture does not look like level 0.",
            "Each mipmap should be the whole picture, made smaller.",
        )
        .advise("For each level, upload the pixels of picture.thumbnail_exact(side, side).");
    }
    Ok(())
}

/// The file in `textures` that a texture was made from.
fn file_of(texture: &Texture) -> Option<&'static str> {
    PICTURES.into_iter().find(|file| match image::open(format!("textures/{file}")) {
        Ok(picture) => {
            let mean = mean_color(picture.to_rgba8().as_chunks().0);
            are_near(&mean, &texture.mean_color, SAME_PICTURE)
        }
        Err(_) => false,
    })
}

/// Whether the picture repeats once a tile. It may lie any way round.
fn is_pinned(own: &Drawn, ground: &[&Triangle]) -> Check {
    let expected = "Each tile should have one whole copy of the picture, 4 wide.";
    let advice = "Call gl.TexCoord2f(x / 4.0, z / 4.0) before each vertex, with its own x and z.";
    for triangle in ground {
        let repeats = repeats_per_length(triangle);
        // A texture matrix may scale the coordinates. The pixels are compared later.
        if own.report.has_texture_matrix || are_near(&repeats, &[1.0 / TILE_SIDE; 3], 0.002) {
            continue;
        }
        let saw = if repeats == [0.0; 3] {
            "All of a tile's vertices have the same texture coordinates.".to_string()
        } else if are_near(&repeats, &[repeats[0]; 3], 0.002) {
            format!("One copy of the ground's picture is {} wide.", number(1.0 / repeats[0]))
        } else {
            "The ground's picture is stretched: its coordinates do not follow x and z.".to_string()
        };
        return fault(saw, expected).advise(advice);
    }
    let mut texels = ground.iter().flat_map(|triangle| triangle.corners).flat_map(|at| at.texel);
    let goes_beyond = texels.any(|along| !(0.0..=1.0).contains(&along));
    if goes_beyond && own.ground_texture().is_some_and(|texture| texture.is_clamped) {
        return fault("The ground's texture is clamped, so it does not repeat.", expected)
            .advise("Leave GL_TEXTURE_WRAP_S and GL_TEXTURE_WRAP_T as they begin, at GL_REPEAT.");
    }
    Ok(())
}

/// For each edge, its length in the texture divided by its length in the world.
fn repeats_per_length(triangle: &Triangle) -> [f32; 3] {
    [0, 1, 2].map(|edge| {
        let (from, to) = (triangle.corners[edge], triangle.corners[(edge + 1) % 3]);
        let in_texture = Vector2::from(from.texel).distance(to.texel.into());
        in_texture / Vector3::from(from.position).distance(to.position.into())
    })
}

const WHITE: &str = "Call gl.Color3f(1.0, 1.0, 1.0) before the ground, in every frame.";

fn is_white(ground: &[&Triangle]) -> Check {
    let color = ground[0].color;
    if are_near(&color, &[1.0; 3], 0.01) {
        return Ok(());
    }
    fault(
        format!(
            "The ground is drawn in the colour {}, which multiplies its texture.",
            numbers(&color)
        ),
        "It should be drawn in white, which is (1, 1, 1): colours as floats run from 0 to 1.",
    )
    .advise(WHITE)
}

/// Two calls that change nothing while the ground is alone, and spoil the next stage if missing.
pub fn is_ready_for_more(frames: &Frames) -> Check {
    if !frames.own.report.sets_color_first {
        return fault(
            "`draw` gives the ground no colour, so it has whichever was set last.",
            "It should be given white, or the pillars' colours will tint it in the next stage.",
        )
        .advise(WHITE);
    }
    if frames.own.report.style_after.is_on(gl::TEXTURE_2D) {
        return fault(
            "GL_TEXTURE_2D is still on at the end of `draw`.",
            "It should be off, or the texture will tint the pillars in the next stage.",
        )
        .advise("Call gl.Disable(gl::TEXTURE_2D) after the ground.");
    }
    Ok(())
}
