//! Holds the student's frame against the solution's: its settings, its shapes and its colours.

use super::picture::Fault;
use super::plan::{Checkpoint, Judged};
use crate::scene::Scene;
use crate::tools::inspector::findings::Kind::*;
use crate::tools::inspector::report::{Point, Report, Setting};
use image::{Rgb, RgbImage};
use std::collections::{BTreeMap, BTreeSet};

/// A face, or an edge with fewer sides, changes no more pixels of one object than this.
const MAX_PIXELS: usize = 14;
/// In hundredths. A pillar of six sides is this much thinner than a round one.
const MAX_DEPTH: i32 = 15;
/// How many levels a mean colour may be off: the ground's, and a round thing's, smooth or flat.
const MAX_LEVELS: [f32; 3] = [16.0, 36.0, 64.0];
const WHITE: u32 = 0xff_ffff;

/// The last of the scene's stages that a frame has something of.
pub fn stage_shown(report: &Report) -> usize {
    let has_fog = report.settings.iter().any(|setting| setting.name == "GL_FOG_MODE");
    let colors =
        BTreeSet::from_iter(report.views.iter().flatten().step_by(5).map(|point| point.color()));
    // The sky and the ground have a colour each, and the pillars seven.
    if has_fog { 4 } else { 1 + usize::from(colors.len() > 5) + usize::from(colors.len() > 9) }
}

/// `grounds` are the ground's colours at earlier steps.
pub fn judge(
    step: &Checkpoint,
    last_stage: usize,
    [own, expected]: [&Report; 2],
    shots: &[RgbImage; 2],
    grounds: &mut Vec<[f32; 3]>,
) -> Option<Fault> {
    let size = shots[1].dimensions();
    let shapes = |view: usize| {
        shapes([own.views.get(view)?, &expected.views[view]], size, view > 0, last_stage)
    };
    let from_eye = shapes(0);
    let has_wrong_shape = from_eye.is_some();
    let from_eye = from_eye.or_else(|| {
        colors(step.kind, last_stage, own.is_flat_shaded, &expected.views[0], shots, grounds)
    });
    // If the first frames were right, then what was done since is to blame.
    let from_eye =
        from_eye.map(|it| Fault { stage: it.stage.map(|stage| stage.max(step.stage)), ..it });
    let mut fault = from_eye.or_else(|| (1..expected.views.len()).find_map(shapes));

    // Some findings and settings are wrong in themselves. The others only explain a difference.
    let sure = [GlError, OpenBegin, Stack, NearPlane, NoDepthClear, NoDepthTest];
    let finding = own.findings.iter().find(|finding| sure.contains(&finding.kind));
    let finding = finding.or(own.findings.first().filter(|_| fault.is_some()));
    // A shape that an earlier stage asks for comes before a later stage's setting.
    let last =
        fault.as_ref().filter(|_| has_wrong_shape).and_then(|it| it.stage).unwrap_or(last_stage);
    let setting = expected.settings.iter().filter(|it| it.stage <= last).find_map(|right| {
        let Setting { name, value, stage, is_fixed } =
            own.settings.iter().find(|own| own.name == right.name)?;
        let explains = fault.as_ref().is_some_and(|it| it.pictures.is_none())
            && (*stage == 1 || !has_wrong_shape);
        let text = format!("{name} is {value}, and should be {}.", right.value);
        (*value != right.value && (*is_fixed || explains))
            .then_some((text, Some(step.stage.max(*stage))))
    });
    if let Some((cause, stage)) = finding.map(|it| (it.text.clone(), None)).or(setting) {
        let fault = fault.get_or_insert_default();
        (fault.text, fault.stage) = (format!("{cause}\n{}", fault.text).trim_end().into(), stage);
    }
    fault
}

/// What has this colour in the solution, and the stage that adds it.
fn object(color: u32) -> (String, usize) {
    match Scene::default().pillars.iter().position(|it| it.color == color.to_le_bytes()[..3]) {
        Some(kind) => (format!("the pillar of kind {kind}"), 2),
        None if color == Point::SKY.color() => ("the sky".into(), 1),
        None if color == WHITE => ("the ground".into(), 1),
        None => ("a viewer".into(), 3),
    }
}

/// A point's place in a picture, whose rows begin at the top, and the nine points around it.
fn around(
    view: &[Point],
    index: usize,
    (width, height): (u32, u32),
) -> Option<([u32; 2], [Point; 9])> {
    let (x, y, row) = (index as u32 % width, index as u32 / width, width as usize);
    let is_inside = x > 0 && y > 0 && x < width - 1 && y < height - 1;
    let point = |n: usize| view[index + n / 3 * row + n % 3 - row - 1];
    is_inside.then(|| ([x, height - 1 - y], std::array::from_fn(point)))
}

fn shapes(
    [own, expected]: [&Vec<Point>; 2],
    size: (u32, u32),
    is_from_above: bool,
    last_stage: usize,
) -> Option<Fault> {
    // For each expected colour, and whether the student's surface is further: where.
    let mut wrong: BTreeMap<_, Vec<_>> = BTreeMap::new();
    for index in (0..own.len()).filter(|&n| (own[n].away() - expected[n].away()).abs() > MAX_DEPTH)
    {
        let Some((pixel, around)) = around(expected, index, size) else { continue };
        let is_further = around.iter().all(|it| own[index].away() > it.away() + MAX_DEPTH);
        if is_further || around.iter().all(|it| own[index].away() < it.away() - MAX_DEPTH) {
            wrong.entry((expected[index].color(), is_further)).or_default().push(pixel);
        }
    }
    wrong.retain(|&(color, _), _| object(color).1 <= last_stage);
    // Fewer sides take a sliver off a near pillar's edge. From above, a slit is as thin.
    let width = if is_from_above { 1 } else { 3 };
    let is_wide = |run: &&[[u32; 2]]| {
        run[0][0] + width as u32 - 1 == run[width - 1][0] && run[0][1] == run[width - 1][1]
    };
    let is_large = |pixels: &[[u32; 2]]| pixels.windows(width).filter(is_wide).count() > MAX_PIXELS;
    let mut large = Vec::from_iter(wrong.iter().filter(|(_, pixels)| is_large(pixels)));
    // What is missing says more than what shows in its place.
    large.sort_by_key(|((color, is_further), _)| (!is_further, object(*color).1));
    let (&(color, is_further), some) = *large.first()?;
    let ((name, stage), count) = (object(color), some.len());
    let from = if is_from_above { "Seen from above, in" } else { "In" };
    let (text, stage) = match is_further {
        true => (
            format!("{from} {count} pixels {name} is missing, or further away than it should be."),
            Some(stage),
        ),
        false => (
            format!("{from} {count} pixels something is in front of where {name} should show."),
            None,
        ),
    };
    let pictures = is_from_above.then(|| [own, expected].map(|view| shaded(view, size)));
    Some(Fault { text, stage, pixels: wrong.into_values().flatten().collect(), pictures })
}

/// Each shape in its own colour, and darker the further it is.
fn shaded(view: &[Point], (width, height): (u32, u32)) -> RgbImage {
    RgbImage::from_fn(width, height, |x, y| match view[((height - 1 - y) * width + x) as usize] {
        Point::SKY => Rgb([158, 199, 240]),
        point => {
            let light = 1.4 - point.away() as f32 / 5000.0;
            Rgb([0, 1, 2].map(|n| (f32::from(point.color().to_le_bytes()[n]) * light) as u8))
        }
    })
}

/// Compares mean colours, which a texture's filter and turn hardly change.
fn colors(
    kind: Judged,
    last_stage: usize,
    is_flat_shaded: bool,
    expected: &[Point],
    shots: &[RgbImage; 2],
    grounds: &mut Vec<[f32; 3]>,
) -> Option<Fault> {
    // The ground is taken in bands of distance, and each other object in its lit and its shaded half.
    let mut parts: BTreeMap<_, Vec<_>> = BTreeMap::new();
    // Every third pixel is enough for a mean.
    for (pixel, around) in
        (0..expected.len()).step_by(3).filter_map(|it| around(expected, it, shots[1].dimensions()))
    {
        let color = around[4].color();
        if around.iter().all(|point| point.color() == color) {
            let band = if color == WHITE { around[4].away() / 600 } else { 0 };
            parts.entry((color, band)).or_default().push(pixel);
        }
    }
    let mean = |pixels: &[[u32; 2]], shot: &RgbImage| {
        let add = |sum: [u32; 3], &[x, y]: &[u32; 2]| {
            [0, 1, 2].map(|n| sum[n] + u32::from(shot[(x, y)][n]))
        };
        pixels.iter().fold([0; 3], add).map(|sum| (sum / pixels.len() as u32) as f32)
    };
    let differ = |a: [f32; 3], b: [f32; 3], levels| (0..3).any(|n| (a[n] - b[n]).abs() > levels);
    if kind == Judged::NewGround {
        let pixels = parts.remove(&(WHITE, 0))?;
        let ground = mean(&pixels, &shots[0]);
        let is_old = grounds.iter().any(|&old| !differ(old, ground, 2.0));
        grounds.push(ground);
        let text = "The ground has no new texture: it has looked like this before.".into();
        return is_old.then_some(Fault { text, stage: Some(9), pixels, pictures: None });
    }
    parts.retain(|(color, _), pixels| {
        pixels.len() > 20 && (kind == Judged::Frame || *color != WHITE)
    });
    parts.retain(|&(color, _), _| object(color).1 <= last_stage);
    let mut faults = Vec::new();
    for ((color, _), mut pixels) in parts {
        let (name, stage) = object(color);
        let halves = stage.min(2);
        let levels = MAX_LEVELS[(halves - 1) * (1 + usize::from(is_flat_shaded))];
        if halves > 1 {
            pixels.sort_by_key(|&[x, y]| shots[1][(x, y)].0.map(u32::from).iter().sum::<u32>());
        }
        for half in pixels.chunks(pixels.len().div_ceil(halves)) {
            let [own, right] = shots.each_ref().map(|shot| mean(half, shot));
            let text = format!(
                "Where it is marked, {name} has the mean colour {own:.0?}, and should have {right:.0?}."
            );
            faults.extend(differ(own, right, levels).then(|| (stage, text, half.to_vec())));
        }
    }
    let pixels = faults.iter().flat_map(|fault| fault.2.clone()).collect();
    let (stage, text, _) = faults.into_iter().min_by_key(|fault| fault.0)?;
    Some(Fault { text, stage: Some(stage), pixels, pictures: None })
}
