//! The switches at the top of "Break it".

use crate::tools::inspector::panel::controls::Controls;
use crate::tools::inspector::panel::faults::{FAULTS, Faults, MAX_FIXED_WORDS, MAX_REGION};
use crate::tools::inspector::words::counted;
use egui::{Grid, Slider, Ui};

/// The faults stand in two columns if the panel is at least this many points wide.
const TWO_COLUMNS: f32 = 440.0;
const SHOW_ME: &str = "Moves the camera to a pick that this fault spoils. R resets the scene.";

pub(in crate::tools::inspector::panel) fn fault_switches(
    ui: &mut Ui,
    controls: &mut Controls,
    pick_size: u32,
) {
    Grid::new("sizes").show(ui, |ui| {
        region_row(ui, &mut controls.faults, pick_size);
        buffer_row(ui, &mut controls.faults);
        winner_row(ui, &mut controls.faults);
    });
    let columns = if ui.available_width() > TWO_COLUMNS { 2 } else { 1 };
    Grid::new("faults").show(ui, |ui| {
        for row in FAULTS.chunks(columns) {
            for &(_, fault) in row {
                ui.checkbox(&mut controls.faults.on[fault as usize], fault.title());
                if ui.button("show me").on_hover_text(SHOW_ME).clicked() {
                    controls.show_example(fault);
                }
            }
            ui.end_row();
        }
    });
    ui.separator();
}

fn region_row(ui: &mut Ui, faults: &mut Faults, pick_size: u32) {
    let mut side = faults.side.unwrap_or(pick_size).min(MAX_REGION);
    ui.label("Region");
    if ui.add(Slider::new(&mut side, 1..=MAX_REGION).show_value(false)).changed() {
        faults.side = if side == pick_size { None } else { Some(side) };
    }
    ui.label(format!("{0}×{0} for a click", faults.side.unwrap_or(pick_size)));
    ui.end_row();
}

fn buffer_row(ui: &mut Ui, faults: &mut Faults) {
    // The slider's far end stands for a buffer that grows.
    let growing = MAX_FIXED_WORDS as usize + 1;
    let mut words = faults.words.unwrap_or(growing);
    ui.label("Buffer");
    ui.add(Slider::new(&mut words, 1..=growing).show_value(false));
    faults.words = if words == growing { None } else { Some(words) };
    ui.label(faults.words.map_or("grows as needed".into(), |words| counted(words, "word")));
    ui.end_row();
}

fn winner_row(ui: &mut Ui, faults: &mut Faults) {
    ui.label("Winner");
    ui.horizontal(|ui| {
        ui.radio_value(&mut faults.furthest, false, "nearest");
        ui.radio_value(&mut faults.furthest, true, "furthest");
    });
    ui.end_row();
}
