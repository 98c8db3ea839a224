//! Both methods on one region, and why they differ.

use super::faults::Faults;
use super::widgets::{self, BLUE, BRIGHT_SHADE, PINK, Row, SHADE, aside, counted, distance, label};
use super::{Controls, Rerun, Subject, View};
use crate::error::Error;
use crate::gl;
use crate::picking::color::ids::IdImage;
use crate::picking::color::{self, Fill};
use crate::picking::{Depth, Hit, Hits, Method};
use crate::platform::overlay::{self, DIM, TEXT, YELLOW};
use crate::scene::{self, Object};
use egui::Ui;
use std::collections::{BTreeMap, HashMap};
use std::ops::Range;
use std::time::Instant;

/// Depths this many steps of the depth buffer apart are a tie: rounding decides.
const TIE: u64 = 4;

pub(super) struct Compare {
    /// By selection, and by colour.
    hits: [Hits; 2],
    micros: [f64; 2],
    entries: Vec<Entry>,
    image: IdImage,
    /// Each reason takes a pass, so they are found only for the rows in sight.
    in_sight: Range<usize>,
}

struct Entry {
    names: Vec<u32>,
    /// By selection, and by colour.
    depths: [Option<Depth>; 2],
    reason: Option<String>,
}

/// The faults would hide the methods' own differences. Only the region's size stays.
fn sound<'a>(rerun: &Rerun<'a>) -> Rerun<'a> {
    Rerun { faults: Faults { side: rerun.faults.side, ..Faults::default() }, ..*rerun }
}

impl Compare {
    pub fn new(rerun: &Rerun) -> Result<Compare, Error> {
        let rerun = sound(rerun);
        let (select, color) = (timed(&rerun, Method::Select)?, timed(&rerun, Method::Color)?);

        let mut seen: HashMap<_, _> =
            color.0.iter().map(|hit| (&hit.names, hit.min_depth)).collect();
        let entry = |hit: &Hit, depths| Entry { names: hit.names.clone(), depths, reason: None };
        let both = |hit: &Hit| entry(hit, [Some(hit.min_depth), seen.remove(&hit.names)]);
        let mut entries: Vec<_> = select.0.iter().map(both).collect();
        let color_only = color.0.iter().filter(|hit| seen.contains_key(&hit.names));
        entries.extend(color_only.map(|hit| entry(hit, [None, Some(hit.min_depth)])));

        let image = rerun.color_pass(rerun.region(), Fill::Region)?;
        let (micros, hits) = ([select.1, color.1], [select.0, color.0]);
        Ok(Compare { hits, micros, entries, image, in_sight: 0..0 })
    }

    fn explain(&mut self, rerun: &Rerun, rows: Range<usize>) -> Result<(), Error> {
        for entry in self.entries[rows].iter_mut().filter(|entry| entry.reason.is_none()) {
            entry.reason = Some(match entry.depths {
                [Some(_), Some(_)] => "found by both".into(),
                [None, _] => "outside the region, but snapped onto a pixel's centre".into(),
                [_, None] => why_unseen(&sound(rerun), &entry.names, &self.image)?,
            });
        }
        Ok(())
    }

    fn verdict(&self) -> String {
        let [select, color] = [0, 1].map(|side| self.hits[side].nearest());
        let (first, second) = (label(select), label(color));
        let differing = self.entries.iter().filter(|entry| entry.depths.contains(&None)).count();
        let clicks = if first == second {
            format!("The nearest is {first} by either method.")
        } else if self.entries[0].depths[1].is_none() {
            format!("The nearest is {first} by selection, but {second} by colour.")
        } else {
            format!(
                "The nearest is {first} by selection, but {second} by colour: the two are all but tied \
                 in depth, which selection measures up to the region's edge, and colour at pixel centres."
            )
        };
        match differing {
            0 => format!("{clicks} Their hits are the same."),
            _ => format!("{clicks} They differ on {}.", counted(differing, "object")),
        }
    }

    fn total(&self, side: usize) -> String {
        let time = overlay::duration(self.micros[side]);
        format!("{}, {time}", counted(self.hits[side].len(), "hit"))
    }
}

/// The hits, and the least microseconds of three runs: a driver may compile code in any one.
fn timed(rerun: &Rerun, method: Method) -> Result<(Hits, f64), Error> {
    let (mut hits, mut least) = (Hits::default(), f64::MAX);
    for _ in 0..3 {
        let began = Instant::now();
        hits = rerun.hits(method)?;
        least = least.min(began.elapsed().as_secs_f64());
        // No compiler takes this long, and the student is waiting.
        if least > 0.5 {
            break;
        }
    }
    Ok((hits, least * 1e6))
}

/// Draws the object alone in a colour pass, and holds that against the pass with everything.
fn why_unseen(rerun: &Rerun, names: &[u32], all: &IdImage) -> Result<String, Error> {
    let Rerun { gl, scene, .. } = *rerun;
    let alone = color::pass(gl, rerun.region(), Fill::Region, |stack| {
        stack
            .with(1, |_| Object::named(names).into_iter().for_each(|it| scene.draw_object(gl, it)));
    })?;
    let tie = TIE << (32 - gl.integer(gl::DEPTH_BITS).clamp(1, 24));
    // For each object in its place: whether it is level with this one, and on how many pixels.
    let mut rivals = BTreeMap::new();
    for pixel in (0..alone.colors.len()).filter(|&pixel| alone.colors[pixel][0] != 0) {
        let level = u64::from(alone.depths[pixel].abs_diff(all.depths[pixel])) <= tie;
        *rivals.entry((level, all.colors[pixel])).or_insert(0) += 1;
    }
    let Some(((level, color), _)) = rivals.into_iter().max_by_key(|&(_, pixels)| pixels) else {
        return Ok("inside the region, but covers no pixel's centre".into());
    };
    let rival = scene::label(&all.ids.names(all.ids.code.decode(color)).unwrap_or_default());
    Ok(if level {
        format!("a tie in depth with {rival}")
    } else {
        format!("hidden behind {rival}")
    })
}

fn away(depth: Option<Depth>) -> String {
    depth.map_or("no hit".into(), |depth| format!("{:.2} away", distance(depth)))
}

impl View for Compare {
    fn show(&mut self, ui: &mut Ui, controls: &mut Controls, _: &Subject) {
        ui.label(self.verdict());
        aside(ui, "Selection tests geometry against the region. Colour IDs read its pixels.");
        let titles = Row::new(ui, 2);
        for (side, (color, title)) in
            [(BLUE, "GL_SELECT"), (PINK, "colour IDs")].into_iter().enumerate()
        {
            titles.text(19 + 21 * side, color, title);
            titles.text_at([19 + 21 * side, 1], DIM, self.total(side));
        }
        let mut in_sight: Option<Range<usize>> = None;
        widgets::list(ui, [self.entries.len(), 2], None, |index, row| {
            let Entry { names, depths, reason } = &self.entries[index];
            if row.response.hovered() {
                row.fill(BRIGHT_SHADE);
                controls.lit = Object::named(names);
            } else if index % 2 == 0 {
                row.fill(SHADE);
            }
            row.text(0, TEXT, scene::label(names));
            for (side, color) in [BLUE, PINK].into_iter().enumerate() {
                row.text(
                    19 + 21 * side,
                    depths[side].map_or(YELLOW, |_| color),
                    away(depths[side]),
                );
            }
            let color = if depths.contains(&None) { YELLOW } else { DIM };
            row.text_at([2, 1], color, reason.as_deref().unwrap_or_default());
            in_sight.get_or_insert(index..index).end = index + 1;
        });
        self.in_sight = in_sight.unwrap_or_default();
    }

    fn lines(&mut self, rerun: &Rerun, _: &Controls) -> Result<Vec<String>, Error> {
        self.explain(rerun, 0..self.entries.len())?;
        let totals = format!("select: {}; color: {}", self.total(0), self.total(1));
        let entries = self.entries.iter().map(|Entry { names, reason, .. }| {
            format!("{}: {}", scene::label(names), reason.as_deref().unwrap_or_default())
        });
        Ok([self.verdict(), totals].into_iter().chain(entries).collect())
    }

    fn is_behind(&self, _: &Controls) -> bool {
        self.entries[self.in_sight.clone()].iter().any(|entry| entry.reason.is_none())
    }

    fn catch_up(&mut self, rerun: &Rerun, _: &Controls) -> Result<(), Error> {
        self.explain(rerun, self.in_sight.clone())
    }
}
