//! Both methods on one region, and why they differ.

use super::view::View;
use crate::picking::{Depth, Hit, Method, Reach, pick_area};
use crate::tools::inspector::findings::{self, Kind};
use crate::tools::inspector::panel::controls::Controls;
use crate::tools::inspector::panel::inspection::Inspection;
use crate::tools::inspector::panel::widgets::{
    self, BLUE, BRIGHT_SHADE, DIM, PINK, Row, SHADE, TEXT, YELLOW, aside, hit_or_nothing,
};
use crate::tools::inspector::study::{Distance, Hidden};
use crate::tools::inspector::words::{Labels, counted, duration};
use egui::Ui;
use std::collections::HashMap;
use std::ops::Range;
use std::time::Instant;

pub(super) struct Compare {
    /// By selection, and by colour.
    hits: [Vec<Hit>; 2],
    micros: [f64; 2],
    reach: Reach,
    entries: Vec<Entry>,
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
    pub fn new(inspection: &Inspection) -> Compare {
        let [select, color] = [Method::Select, Method::Color].map(|it| timed(inspection, it));

        let mut seen: HashMap<_, _> =
            color.0.iter().map(|hit| (&hit.names, hit.min_depth)).collect();
        let entry = |hit: &Hit, depths| Entry { names: hit.names.clone(), depths, reason: None };
        let both = |hit: &Hit| entry(hit, [Some(hit.min_depth), seen.remove(&hit.names)]);
        let mut entries: Vec<_> = select.0.iter().map(both).collect();
        let color_only = color.0.iter().filter(|hit| seen.contains_key(&hit.names));
        entries.extend(color_only.map(|hit| entry(hit, [None, Some(hit.min_depth)])));

        let (distance, reach) = (inspection.study.distance(), inspection.reach());
        let (micros, hits) = ([select.1, color.1], [select.0, color.0]);
        Compare { hits, micros, reach, entries, distance, in_sight: 0..0 }
    }

    fn explain(&mut self, Inspection { subject, study, .. }: &Inspection, rows: Range<usize>) {
        let label = subject.label;
        let found = findings::of_picks(subject.gl, std::slice::from_ref(study.pick), None, label);
        let is_faulty =
            found.iter().any(|it| !matches!(it.kind, Kind::Tests | Kind::Thin | Kind::StateLost));
        let (replay, region) = (study.replay(), study.region());
        let why = |names: &[u32]| match replay.why_hidden(names, region) {
            None => "shows in the region's box, but the colour pick does not report it".into(),
            Some(Hidden::NoPixel) => "inside the region, but covers no pixel's centre".into(),
            Some(Hidden::Hole) => "the alpha test cuts a hole in it there".into(),
            Some(Hidden::WritesNoDepth(by)) => {
                format!("writes no depth, so {} covers it", label(&by))
            }
            Some(Hidden::PaintedOver(by)) => format!("painted over by {}", label(&by)),
            Some(Hidden::Tie(by)) => format!("a tie in depth with {}", label(&by)),
            Some(Hidden::Behind(by)) => format!("hidden behind {}", label(&by)),
        };
        for entry in self.entries[rows].iter_mut().filter(|entry| entry.reason.is_none()) {
            entry.reason = Some(match entry.depths {
                [Some(_), Some(_)] => "found by both".into(),
                _ if is_faulty => "see Advice: the program's own pass has a fault".into(),
                [None, _] => {
                    "its geometry is outside the region, but it paints a pixel there".into()
                }
                [_, None] => why(&entry.names),
            });
        }
    }

    fn verdict(&self, label: Labels) -> String {
        let [select, color] = [0, 1].map(|side| self.hits[side].first());
        let (first, second) = (hit_or_nothing(select, label), hit_or_nothing(color, label));
        let differing = self.entries.iter().filter(|entry| entry.depths.contains(&None)).count();
        let clicks = if first == second {
            format!("The nearest is {first} by either method.")
        } else {
            format!("The nearest is {first} by selection, but {second} by colour.")
        };
        match differing {
            0 => format!("{clicks} Their hits are the same."),
            _ => format!("{clicks} They differ on {}.", counted(differing, "object")),
        }
    }

    fn total(&self, side: usize) -> String {
        let time = duration(self.micros[side]);
        format!("{}, {time}", counted(self.hits[side].len(), "hit"))
    }
}

/// The hits, and the least microseconds of three runs: a driver may compile code in any one.
fn timed(inspection: &Inspection, method: Method) -> (Vec<Hit>, f64) {
    let (study, area, reach) = (&inspection.study, inspection.area(), inspection.reach());
    let (replay, mut hits, mut least) = (study.replay(), Vec::new(), f64::MAX);
    // No compiler takes half a second, and the student is waiting.
    for _ in 0..3 {
        let began = Instant::now();
        let pick = || pick_area(study.gl, method, reach, &area, |names| replay.draw(names));
        hits = replay.run(pick).unwrap_or_default().to_vec();
        least = least.min(began.elapsed().as_secs_f64());
        if least > 0.5 {
            break;
        }
    }
    if study.pick.pass().method() == Some(method) {
        hits = study.pick.hits();
        hits.retain(|hit| !hit.names.is_empty());
    }
    (hits, least * 1e6)
}

impl View for Compare {
    fn show(&mut self, ui: &mut Ui, controls: &mut Controls, label: Labels) {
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

    fn lines(&self, _: &Controls, label: Labels) -> Vec<String> {
        let totals = format!("select: {}; color: {}", self.total(0), self.total(1));
        let entries = self.entries.iter().map(|Entry { names, reason, .. }| {
            format!("{}: {}", label(names), reason.as_deref().unwrap_or_default())
        });
        [self.verdict(label), totals].into_iter().chain(entries).collect()
    }

    fn is_behind(&self, _: &Controls) -> bool {
        self.entries[self.in_sight.clone()].iter().any(|entry| entry.reason.is_none())
    }

    fn catch_up(&mut self, inspection: &Inspection, _: &Controls) {
        self.explain(inspection, self.in_sight.clone());
    }

    fn finish(&mut self, inspection: &Inspection) {
        self.explain(inspection, 0..self.entries.len());
    }
}
