//! What the views are built from.

use crate::picking::Hit;
use crate::tools::inspector::words::Labels;
use egui::{Align2, Color32, ColorImage, FontId, Painter, Rect, Response, Sense, Ui, Vec2};
use egui::{Stroke, TextureHandle, TextureOptions, pos2, vec2};

pub(crate) const BACKDROP: Color32 = Color32::from_rgb(22, 27, 38);
pub(crate) const TEXT: Color32 = Color32::from_rgb(235, 238, 245);
pub(crate) const DIM: Color32 = Color32::from_rgb(170, 180, 198);
pub(crate) const YELLOW: Color32 = Color32::from_rgb(255, 214, 90);
// These stay apart with every common colour blindness, and a word always says the same.
pub(crate) const BLUE: Color32 = Color32::from_rgb(120, 195, 255);
pub(super) const ORANGE: Color32 = Color32::from_rgb(255, 165, 70);
pub(crate) const PINK: Color32 = Color32::from_rgb(245, 175, 230);
pub(super) const SHADE: Color32 = Color32::from_rgb(36, 44, 61);
pub(super) const BRIGHT_SHADE: Color32 = Color32::from_rgb(62, 75, 104);

/// The width of the panel's contents, and the margin around them, in points.
pub(crate) const PANEL_WIDTH: f32 = 480.0;
pub(crate) const PANEL_MARGIN: f32 = 12.0;

/// A white line on a wider black one, which can be seen on any picture.
pub(super) const OUTLINE: [Stroke; 2] =
    [Stroke { width: 3.5, color: Color32::BLACK }, Stroke { width: 1.5, color: Color32::WHITE }];

// The font of a list, and the height of its lines and the width of its letters, in points.
const LIST_FONT: f32 = 13.0;
const LINE: f32 = 20.0;
const LETTER: f32 = 7.83;
// The room that a row leaves at its left, and at its right for the scroll bar.
const LEFT_MARGIN: f32 = 6.0;
const RIGHT_MARGIN: f32 = 12.0;
/// A list shows at least this many lines, however low the window is.
const MIN_LIST_LINES: f32 = 6.0;

/// One row of a list. A column is as wide as a letter.
pub(super) struct Row {
    pub response: Response,
    painter: Painter,
}

impl Row {
    /// A row of `lines` lines of text, as wide as there is room.
    pub fn new(ui: &mut Ui, lines: usize) -> Row {
        let size = vec2(ui.available_width(), LINE * lines as f32);
        let (response, painter) = ui.allocate_painter(size, Sense::click());
        Row { response, painter }
    }

    /// How many letters fit in it.
    pub fn columns(&self) -> usize {
        ((self.response.rect.width() - LEFT_MARGIN - RIGHT_MARGIN) / LETTER) as usize
    }

    pub fn fill(&self, color: Color32) {
        self.painter.rect_filled(self.response.rect, 0, color);
    }

    /// Text on its first line.
    pub fn text(&self, column: usize, color: Color32, text: impl ToString) {
        self.text_on_line(0, column, color, text);
    }

    pub fn text_on_line(&self, line: usize, column: usize, color: Color32, text: impl ToString) {
        let offset = vec2(LEFT_MARGIN + LETTER * column as f32, LINE * (line as f32 + 0.5));
        let place = self.response.rect.min + offset;
        self.painter.text(place, Align2::LEFT_CENTER, text, FontId::monospace(LIST_FONT), color);
    }

    /// Text against the right edge, however narrow the row is.
    pub fn remark(&self, color: Color32, text: impl ToString) {
        let place = self.response.rect.right_center() - vec2(RIGHT_MARGIN, 0.0);
        self.painter.text(place, Align2::RIGHT_CENTER, text, FontId::monospace(LIST_FONT), color);
    }
}

/// A list that fills the rest of the panel.
pub(super) struct List {
    pub rows: usize,
    pub lines_in_a_row: usize,
    /// A row to bring to the middle.
    pub scroll_to: Option<usize>,
}

impl List {
    /// Calls `fill` with the index of each row that is in sight. The others are not laid out.
    pub fn show(self, ui: &mut Ui, mut fill: impl FnMut(usize, Row)) {
        let row_height = LINE * self.lines_in_a_row as f32;
        let room = ui.available_height().max(MIN_LIST_LINES * LINE);
        let mut area = egui::ScrollArea::vertical().auto_shrink(false).min_scrolled_height(room);
        if let Some(row) = self.scroll_to {
            area = area.vertical_scroll_offset((row_height * row as f32 - room / 2.0).max(0.0));
        }
        ui.spacing_mut().item_spacing.y = 0.0;
        area.show_rows(ui, row_height, self.rows, |ui, in_sight| {
            for index in in_sight {
                fill(index, Row::new(ui, self.lines_in_a_row));
            }
        });
    }
}

/// A picture that goes to GL as a texture when it is first shown.
pub(super) struct Picture {
    image: ColorImage,
    texture: Option<TextureHandle>,
}

impl Picture {
    pub fn new(image: ColorImage) -> Picture {
        Picture { image, texture: None }
    }

    /// Shows it `width` points wide. The painter draws over it.
    pub fn show(&mut self, ui: &mut Ui, width: f32) -> (Response, Painter) {
        let size = Vec2::new(1.0, self.image.height() as f32 / self.image.width() as f32) * width;
        let load = || ui.ctx().load_texture("", self.image.clone(), TextureOptions::NEAREST);
        let texture = self.texture.get_or_insert_with(load).id();
        let (response, painter) = ui.allocate_painter(size, Sense::drag());
        let whole = Rect::from_min_max(pos2(0.0, 0.0), pos2(1.0, 1.0));
        painter.image(texture, response.rect, whole, Color32::WHITE);
        (response, painter)
    }
}

/// A sentence of explanation.
pub(super) fn aside(ui: &mut Ui, text: impl Into<String>) {
    ui.label(egui::RichText::new(text).color(DIM).size(14.0));
}

pub(super) fn card(ui: &mut Ui, contents: impl FnOnce(&mut Ui)) {
    egui::Frame::new().fill(SHADE).inner_margin(8).corner_radius(4).show(ui, |ui| {
        ui.set_width(ui.available_width());
        contents(ui);
    });
}

/// A colour that is far from those of the numbers next to it.
pub(super) fn palette(number: u32, brightness: f32) -> Color32 {
    // Steps of this share of the colour wheel never come back to an earlier hue.
    const GOLDEN_ANGLE: f64 = 0.382;
    let hue = (f64::from(number) * GOLDEN_ANGLE).fract() as f32;
    egui::ecolor::Hsva::new(hue, 0.8, brightness, 1.0).into()
}

pub(super) fn hit_or_nothing(hit: Option<&Hit>, label: Labels) -> String {
    hit.map_or("nothing".into(), |hit| label(&hit.names))
}
