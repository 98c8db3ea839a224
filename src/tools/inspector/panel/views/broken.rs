//! Break it on purpose: the switches, and each one's answer beside the right one.

use super::id_buffer::IdBuffer;
use super::view::View;
use crate::picking::Method;
use crate::tools::inspector::panel::controls::Controls;
use crate::tools::inspector::panel::faults::{FAULTS, Fault, Faults, MAX_REGION, MAX_WORDS};
use crate::tools::inspector::panel::inspection::Inspection;
use crate::tools::inspector::panel::widgets::{BLUE, ORANGE, TEXT, aside, card, hit_or_nothing};
use crate::tools::inspector::words::{Labels, counted};
use egui::{RichText, Slider, Ui};

pub(super) struct Broken(Vec<Case>);

/// One fault, tried alone.
struct Case {
    title: String,
    wrong: String,
    right: String,
    cause: &'static str,
    chapter: &'static str,
}

impl Broken {
    pub fn new(inspection: &Inspection) -> Broken {
        let (on, none) = (inspection.faults, Faults::default());
        let own = inspection.study.pick.pass().method().unwrap_or(Method::Select);
        let mut cases = Vec::new();
        let mut case = |title, faults, method, cause, chapter| {
            let [wrong, right] =
                [faults, none].map(|faults| answer(inspection, faults, method).unwrap_or_default());
            cases.push(Case { title, wrong, right, cause, chapter });
        };
        if let Some(side) = on.side {
            let cause =
                "The nearest object anywhere in the region wins, even one beside the cursor.";
            let faults = Faults { side: on.side, ..none };
            case(format!("A region of {side}×{side}"), faults, own, cause, "04-mouse-to-region");
        }
        if on.furthest {
            let cause = "The greatest maximum depth wins, so the click goes through to the back.";
            let faults = Faults { furthest: true, ..none };
            case("The furthest wins".into(), faults, Method::Select, cause, "06-records");
        }
        if let Some(words) = on.words {
            let cause = "A record takes 3 words and its names. When the records do not fit, \
                         glRenderMode returns -1, which a test for count > 0 takes for a miss.";
            let title = format!("A buffer of {}", counted(words, "word"));
            case(title, Faults { words: on.words, ..none }, Method::Select, cause, "06-records");
        }
        for (_, fault) in FAULTS.into_iter().filter(|&(_, fault)| on.has(fault)) {
            let chapter = match fault {
                Fault::Flip => "04-mouse-to-region",
                Fault::Signed => "06-records",
                Fault::Blending => "11-real-framebuffers",
                _ => "10-color-ids",
            };
            let method = fault.spoils().unwrap_or(own);
            case(fault.title().into(), Faults::only(fault), method, fault.cause(), chapter);
        }
        Broken(cases)
    }
}

/// What a click would take.
fn answer(inspection: &Inspection, faults: Faults, method: Method) -> Option<String> {
    let (subject, pointer) = (inspection.subject, inspection.study.pick.pointer.as_ref()?);
    let pick = subject.pick_again(pointer, method, faults, None)?;
    Some(if faults.has_spoiler() {
        // Which wrong object a changed ID names depends on the numbering, so share that tab's.
        IdBuffer::new(&Inspection::new(subject, &pick, faults)).answer(subject.label)
    } else if pick.pass().select_buffer().is_some_and(|buffer| buffer.count.is_none()) {
        "-1, so nothing".into()
    } else {
        hit_or_nothing(faults.winner(&pick.hits()), subject.label)
    })
}

pub fn switches(ui: &mut Ui, controls: &mut Controls, pick_size: u32) {
    let faults = &mut controls.faults;
    egui::Grid::new("sizes").show(ui, |ui| {
        let mut side = faults.side.unwrap_or(pick_size).min(MAX_REGION);
        ui.label("Region");
        if ui.add(Slider::new(&mut side, 1..=MAX_REGION).show_value(false)).changed() {
            faults.side = Some(side).filter(|&side| side != pick_size);
        }
        ui.label(format!("{0}×{0} for a click", faults.side.unwrap_or(pick_size)));
        ui.end_row();

        // The slider's far end stands for a buffer that grows.
        let growing = MAX_WORDS as usize + 1;
        let mut words = faults.words.unwrap_or(growing);
        ui.label("Buffer");
        ui.add(Slider::new(&mut words, 1..=growing).show_value(false));
        faults.words = Some(words).filter(|&words| words != growing);
        ui.label(faults.words.map_or("grows as needed".into(), |words| counted(words, "word")));
        ui.end_row();

        ui.label("Winner");
        ui.horizontal(|ui| {
            ui.radio_value(&mut faults.furthest, false, "nearest");
            ui.radio_value(&mut faults.furthest, true, "furthest");
        });
        ui.end_row();
    });
    let columns = if ui.available_width() > 440.0 { 2 } else { 1 };
    egui::Grid::new("faults").show(ui, |ui| {
        for (index, (_, fault)) in FAULTS.into_iter().enumerate() {
            ui.checkbox(&mut controls.faults.on[index], fault.title());
            let tip = "Moves the camera to a pick that this fault spoils. R resets the scene.";
            if ui.button("show me").on_hover_text(tip).clicked() {
                controls.show_example(fault);
            }
            if index % columns == columns - 1 {
                ui.end_row();
            }
        }
    });
    ui.separator();
}

impl View for Broken {
    fn show(&mut self, ui: &mut Ui, _: &mut Controls, _: Labels) {
        if self.0.is_empty() {
            aside(ui, "Turn something on, and its answer shows here beside the right one.");
            aside(ui, "Select buffer and ID buffer then show the broken pass from inside.");
        }
        for Case { title, wrong, right, cause, chapter } in &self.0 {
            card(ui, |ui| {
                ui.label(RichText::new(title).size(16.0).color(TEXT));
                ui.columns_const(|[first, second]| {
                    if wrong == right {
                        first.colored_label(BLUE, "No harm at this pick");
                    } else {
                        first.colored_label(ORANGE, format!("Wrong: {wrong}"));
                    }
                    second.colored_label(BLUE, format!("Right: {right}"));
                });
                aside(ui, format!("{cause} Read docs/{chapter}.md."));
            });
        }
    }

    fn lines(&self, _: &Controls, _: Labels) -> Vec<String> {
        let line = |case: &Case| format!("{}: {} (right: {})", case.title, case.wrong, case.right);
        self.0.iter().map(line).collect()
    }
}
