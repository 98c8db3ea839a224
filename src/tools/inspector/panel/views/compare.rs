//! Both methods on one region, and why they differ.

use super::View;
use crate::error::Error;
use crate::gl;
use crate::picking::color::ids::IdImage;
use crate::picking::{Depth, Hit, Hits, Method, Reach};
use crate::tools::host::overlay::{self, DIM, TEXT, YELLOW};
use crate::tools::inspector::advice::{self, Labels};
use crate::tools::inspector::counted;
use crate::tools::inspector::panel::widgets::{
    self, BLUE, BRIGHT_SHADE, PINK, Row, SHADE, aside, hit_or_nothing,
};
use crate::tools::inspector::panel::{Controls, Pick, Study};
use crate::tools::inspector::recording::Distance;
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
    reach: Reach,
    entries: Vec<Entry>,
    image: IdImage,
    distance: Distance,
    /// Each reason takes a pass, so they are found only for the rows in sight.
    in_sight: Range<usize>,
}

struct Entry {
    names: Vec<u32>,
    /// By selection, and by colour.
    depths: [Option<Depth>; 2],
    reason: Option<String>,
}

impl Compare {
    pub fn new(study: &Study) -> Result<Compare, Error> {
        let (select, color) = (timed(study, Method::Select)?, timed(study, Method::Color)?);

        let mut seen: HashMap<_, _> =
            color.0.iter().map(|hit| (&hit.names, hit.min_depth)).collect();
        let entry = |hit: &Hit, depths| Entry { names: hit.names.clone(), depths, reason: None };
        let both = |hit: &Hit| entry(hit, [Some(hit.min_depth), seen.remove(&hit.names)]);
        let mut entries: Vec<_> = select.0.iter().map(both).collect();
        let color_only = color.0.iter().filter(|hit| seen.contains_key(&hit.names));
        entries.extend(color_only.map(|hit| entry(hit, [None, Some(hit.min_depth)])));

        let image = study.color_pass(study.region())?;
        let distance = study.recording(study.pick.method)?.distance();
        let micros = [select.1, color.1];
        let hits = [select.0, color.0];
        let reach = study.drawing.settings().reach;
        Ok(Compare { hits, micros, reach, entries, image, distance, in_sight: 0..0 })
    }

    fn explain(&mut self, study: &Study, rows: Range<usize>) -> Result<(), Error> {
        let advise = |own| advice::findings(own, Some(study.pick.pointer()), &|_| String::new());
        let is_faulty = study.pick.recording.as_deref().is_some_and(|own| !advise(own).is_empty());
        for entry in self.entries[rows].iter_mut().filter(|entry| entry.reason.is_none()) {
            entry.reason = Some(match entry.depths {
                [Some(_), Some(_)] => "found by both".into(),
                _ if is_faulty => "see Advice: the program's own pass has a fault".into(),
                [None, _] => "outside the region, but snapped onto a pixel's centre".into(),
                [_, None] => why_unseen(study, &entry.names, &self.image)?,
            });
        }
        Ok(())
    }

    fn verdict(&self, label: Labels) -> String {
        let [select, color] = [0, 1].map(|side| self.hits[side].nearest());
        let (first, second) = (hit_or_nothing(select, label), hit_or_nothing(color, label));
        let differing = self.entries.iter().filter(|entry| entry.depths.contains(&None)).count();
        let clicks = if first == second {
            format!("The nearest is {first} by either method.")
        } else if self.entries[0].depths.contains(&None) || color.is_none() {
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
fn timed(study: &Study, method: Method) -> Result<(Hits, f64), Error> {
    let mut hits = Hits::default();
    let mut least = f64::MAX;
    for _ in 0..3 {
        let began = Instant::now();
        hits = study.whole_pick(method)?;
        least = least.min(began.elapsed().as_secs_f64());
        // No compiler takes this long, and the student is waiting.
        if least > 0.5 {
            break;
        }
    }
    let own = study.own_pass(method).filter(|_| study.is_plain());
    Ok((own.map_or(hits, |own| own.hits()), least * 1e6))
}

/// Draws the object alone in a colour pass, and holds that against the pass with everything.
fn why_unseen(study: &Study, names: &[u32], all: &IdImage) -> Result<String, Error> {
    let gl = study.gl;
    let alone = study.plain_color_pass(study.region(), |stack| {
        stack.with(1, |_| study.drawing.draw_alone(gl, names));
    });
    let tie = TIE << (32 - gl.integer(gl::DEPTH_BITS).clamp(1, 24));
    // For each object in its place: whether it is level with this one, and on how many pixels.
    let mut rivals = BTreeMap::new();
    let pixels = study.area()?.ranges(gl.viewport()).into_iter().flatten();
    for pixel in pixels.filter(|&pixel| alone.colors[pixel][0] != 0) {
        let level = u64::from(alone.depths[pixel].abs_diff(all.depths[pixel])) <= tie;
        *rivals.entry((level, all.colors[pixel])).or_insert(0) += 1;
    }
    let Some(((level, color), _)) = rivals.into_iter().max_by_key(|&(_, pixels)| pixels) else {
        return Ok("inside the region, but covers no pixel's centre".into());
    };
    let rival = study.label(&all.ids.names(all.ids.code.decode(color)).unwrap_or_default());
    Ok(if level {
        format!("a tie in depth with {rival}")
    } else {
        format!("hidden behind {rival}")
    })
}

impl View for Compare {
    fn show(&mut self, ui: &mut Ui, controls: &mut Controls, _: &Pick, label: Labels) {
        ui.label(self.verdict(label));
        aside(
            ui,
            match self.reach {
                Reach::Native => {
                    "Selection tests geometry against the region. Colour IDs read its pixels."
                }
                Reach::Visible => {
                    "Reach visible: selection keeps only the hits that win a pixel's depth test."
                }
                Reach::All => "Reach all: colour IDs are drawn again without what was found.",
            },
        );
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
                controls.lit = Some(names.clone());
            } else if index % 2 == 0 {
                row.fill(SHADE);
            }
            row.text(0, TEXT, label(names));
            for (side, color) in [BLUE, PINK].into_iter().enumerate() {
                row.text(
                    19 + 21 * side,
                    depths[side].map_or(YELLOW, |_| color),
                    depths[side].map_or("no hit".into(), |depth| {
                        format!("{:.2} away", (self.distance)(names, depth))
                    }),
                );
            }
            let color = if depths.contains(&None) { YELLOW } else { DIM };
            row.text_at([2, 1], color, reason.as_deref().unwrap_or_default());
            in_sight.get_or_insert(index..index).end = index + 1;
        });
        self.in_sight = in_sight.unwrap_or_default();
    }

    fn lines(&mut self, study: &Study, _: &Controls) -> Result<Vec<String>, Error> {
        self.explain(study, 0..self.entries.len())?;
        let totals = format!("select: {}; color: {}", self.total(0), self.total(1));
        let entries = self.entries.iter().map(|Entry { names, reason, .. }| {
            format!("{}: {}", study.label(names), reason.as_deref().unwrap_or_default())
        });
        Ok([self.verdict(&|names| study.label(names)), totals].into_iter().chain(entries).collect())
    }

    fn is_behind(&self, _: &Controls) -> bool {
        self.entries[self.in_sight.clone()].iter().any(|entry| entry.reason.is_none())
    }

    fn catch_up(&mut self, study: &Study, _: &Controls) -> Result<(), Error> {
        self.explain(study, self.in_sight.clone())
    }
}
