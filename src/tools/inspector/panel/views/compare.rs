//! Both methods on one region, and why they differ.

use super::view::View;
use crate::picking::{Depth, Hit, Method, Reach};
use crate::tools::inspector::findings::{self, Kind};
use crate::tools::inspector::panel::controls::Controls;
use crate::tools::inspector::panel::inspection::Inspection;
use crate::tools::inspector::panel::pick_style::PickStyle;
use crate::tools::inspector::panel::widgets::{
    BLUE, BRIGHT_SHADE, DIM, List, PINK, Row, SHADE, TEXT, YELLOW, aside, hit_or_nothing,
};
use crate::tools::inspector::study::{Distances, Hidden, why_hidden};
use crate::tools::inspector::words::{Labels, counted, duration};
use egui::{Color32, Ui};
use std::collections::HashMap;
use std::ops::Range;
use std::time::{Duration, Instant};

/// A driver may compile code in any one run, so a time is the least of several.
const RUNS: usize = 3;
/// No compiling takes this long, and the student is waiting.
const LONG_RUN: Duration = Duration::from_millis(500);

const SELECT_COLUMN: usize = 19;
const COLOR_COLUMN: usize = 40;

pub(super) struct Compare {
    select: Timed,
    color: Timed,
    reach: Reach,
    objects: Vec<Object>,
    distances: Distances,
    /// Each reason takes a pass, so they are found only for the rows in sight.
    in_sight: Range<usize>,
}

/// What one method found, and how long it took.
struct Timed {
    hits: Vec<Hit>,
    time: Duration,
}

/// An object that one method found, or both.
struct Object {
    names: Vec<u32>,
    by_select: Option<Depth>,
    by_color: Option<Depth>,
    reason: Option<String>,
}

impl Object {
    fn is_found_by_both(&self) -> bool {
        self.by_select.is_some() && self.by_color.is_some()
    }
}

impl Timed {
    fn new(inspection: &Inspection, method: Method) -> Timed {
        let pass = inspection.pick.pass();
        let style = PickStyle::like(pass, method);
        let replay = inspection.study.replay();
        let area = inspection.area();
        let mut timed = Timed { hits: Vec::new(), time: Duration::MAX };
        for _ in 0..RUNS {
            let began = Instant::now();
            timed.hits = style.pick_replay(&replay, &area).unwrap_or_default().to_vec();
            timed.time = timed.time.min(began.elapsed());
            if timed.time > LONG_RUN {
                break;
            }
        }
        // For the program's own method, what it really got counts.
        if pass.method() == Some(method) {
            timed.hits = inspection.pick.hits();
            timed.hits.retain(|hit| !hit.names.is_empty());
        }
        timed
    }

    fn total(&self) -> String {
        let micros = self.time.as_secs_f64() * 1e6;
        format!("{}, {}", counted(self.hits.len(), "hit"), duration(micros))
    }
}

impl Compare {
    pub fn new(inspection: &Inspection) -> Compare {
        let select = Timed::new(inspection, Method::Select);
        let color = Timed::new(inspection, Method::Color);
        Compare {
            objects: objects(&select.hits, &color.hits),
            select,
            color,
            reach: PickStyle::like(inspection.pick.pass(), Method::Select).reach,
            distances: inspection.study.distances(),
            in_sight: 0..0,
        }
    }

    fn find_reasons(&mut self, inspection: &Inspection, rows: Range<usize>) {
        let has_fault = has_fault(inspection);
        let replay = inspection.study.replay();
        let region = inspection.study.region();
        for object in self.objects[rows].iter_mut().filter(|object| object.reason.is_none()) {
            let reason = if object.is_found_by_both() {
                "found by both".into()
            } else if has_fault {
                "see Advice: the program's own pass has a fault".into()
            } else if object.by_select.is_none() {
                "its geometry is outside the region, but it paints a pixel there".into()
            } else {
                describe(why_hidden(&replay, &object.names, region), inspection.label)
            };
            object.reason = Some(reason);
        }
    }

    fn verdict(&self, label: Labels) -> String {
        let by_select = hit_or_nothing(self.select.hits.first(), label);
        let by_color = hit_or_nothing(self.color.hits.first(), label);
        let nearest = if by_select == by_color {
            format!("The nearest is {by_select} by either method.")
        } else {
            format!("The nearest is {by_select} by selection, but {by_color} by colour.")
        };
        match self.objects.iter().filter(|object| !object.is_found_by_both()).count() {
            0 => format!("{nearest} Their hits are the same."),
            differing => format!("{nearest} They differ on {}.", counted(differing, "object")),
        }
    }

    fn heading(&self, ui: &mut Ui, label: Labels) {
        ui.label(self.verdict(label));
        let explanation = match self.reach {
            Reach::Native => {
                "Selection tests geometry against the region. Colour IDs read its pixels."
            }
            Reach::Visible => {
                "Reach visible: selection keeps only the hits that win a pixel's depth test."
            }
            Reach::All => "Reach all: colour IDs are drawn again without what was found.",
        };
        aside(ui, explanation);
        let titles = Row::new(ui, 2);
        titles.text(SELECT_COLUMN, BLUE, "GL_SELECT");
        titles.text(COLOR_COLUMN, PINK, "colour IDs");
        titles.text_on_line(1, SELECT_COLUMN, DIM, self.select.total());
        titles.text_on_line(1, COLOR_COLUMN, DIM, self.color.total());
    }

    fn fill_row(&self, row: &Row, object: &Object, label: Labels) {
        let cell = |column: usize, color: Color32, depth: Option<Depth>| match depth {
            Some(depth) => {
                let distance = self.distances.of(&object.names, depth);
                row.text(column, color, format!("{distance:.2} away"));
            }
            None => row.text(column, YELLOW, "no hit"),
        };
        row.text(0, TEXT, label(&object.names));
        cell(SELECT_COLUMN, BLUE, object.by_select);
        cell(COLOR_COLUMN, PINK, object.by_color);
        let color = if object.is_found_by_both() { DIM } else { YELLOW };
        row.text_on_line(1, 2, color, object.reason.as_deref().unwrap_or_default());
    }
}

/// Selection's hits in their order, and then those that only colour found.
fn objects(select_hits: &[Hit], color_hits: &[Hit]) -> Vec<Object> {
    let mut color_depths: HashMap<_, _> =
        color_hits.iter().map(|hit| (&hit.names, hit.min_depth)).collect();
    let mut objects = Vec::new();
    for hit in select_hits {
        let by_color = color_depths.remove(&hit.names);
        let by_select = Some(hit.min_depth);
        objects.push(Object { names: hit.names.clone(), by_select, by_color, reason: None });
    }
    for hit in color_hits.iter().filter(|hit| color_depths.contains_key(&hit.names)) {
        let by_color = Some(hit.min_depth);
        objects.push(Object { names: hit.names.clone(), by_select: None, by_color, reason: None });
    }
    objects
}

/// Whether a mistake in the program's pass, and not the methods themselves, may explain a difference.
fn has_fault(inspection: &Inspection) -> bool {
    let picks = std::slice::from_ref(inspection.pick);
    let found = findings::of_picks(inspection.subject.gl, picks, None, inspection.label);
    let harmless = [Kind::Tests, Kind::Thin, Kind::Moved, Kind::StateLost];
    found.iter().any(|finding| !harmless.contains(&finding.kind))
}

fn describe(hidden: Option<Hidden>, label: Labels) -> String {
    match hidden {
        None => "visible in the region's box, but the colour pick does not report it".into(),
        Some(Hidden::NoPixel) => "inside the region, but covers no pixel's centre".into(),
        Some(Hidden::Hole) => "the alpha test cuts a hole in it there".into(),
        Some(Hidden::WritesNoDepth(by)) => format!("writes no depth, so {} covers it", label(&by)),
        Some(Hidden::PaintedOver(by)) => format!("painted over by {}", label(&by)),
        Some(Hidden::Tie(with)) => format!("a tie in depth with {}", label(&with)),
        Some(Hidden::Behind(by)) => format!("hidden behind {}", label(&by)),
    }
}

impl View for Compare {
    fn show(&mut self, ui: &mut Ui, controls: &mut Controls, label: Labels) {
        self.heading(ui, label);
        let mut in_sight: Option<Range<usize>> = None;
        let list = List { rows: self.objects.len(), lines_in_a_row: 2, scroll_to: None };
        list.show(ui, |index, row| {
            let object = &self.objects[index];
            if row.response.hovered() {
                row.fill(BRIGHT_SHADE);
                controls.lit = Some(object.names.clone());
            } else if index.is_multiple_of(2) {
                row.fill(SHADE);
            }
            self.fill_row(&row, object, label);
            in_sight.get_or_insert(index..index).end = index + 1;
        });
        self.in_sight = in_sight.unwrap_or_default();
    }

    fn lines(&self, _: &Controls, label: Labels) -> Vec<String> {
        let totals = format!("select: {}; color: {}", self.select.total(), self.color.total());
        let mut lines = vec![self.verdict(label), totals];
        for Object { names, reason, .. } in &self.objects {
            lines.push(format!("{}: {}", label(names), reason.as_deref().unwrap_or_default()));
        }
        lines
    }

    fn needs_drawing(&self, _: &Controls) -> bool {
        self.objects[self.in_sight.clone()].iter().any(|object| object.reason.is_none())
    }

    fn draw_more(&mut self, inspection: &Inspection, _: &Controls) {
        self.find_reasons(inspection, self.in_sight.clone());
    }

    fn draw_all(&mut self, inspection: &Inspection) {
        self.find_reasons(inspection, 0..self.objects.len());
    }
}
