//! The colours in a model's material files.

use super::VIEWER;
use super::models::{Models, square};

/// What the viewer makes of a square.
#[derive(Debug, PartialEq)]
struct Painted {
    warnings: Vec<String>,
    color: [u8; 3],
}

impl Painted {
    fn is_red(&self) -> bool {
        matches!(self.color, [100..=255, 0, 0])
    }
}

/// Opens a square that has these lines before it.
fn open_square(models: &Models, lines: &[u8]) -> Painted {
    let open = models.open([lines, b"\n", square(0).as_bytes()].concat());
    let (mut printed, picture) = VIEWER.lines_and_picture(&open);
    // Two lines say what was opened.
    Painted { warnings: printed.split_off(2), color: picture[(480, 270)].0 }
}

/// A square of this material, from a material file with this text.
fn painted(material: &[u8], library: &[u8]) -> Painted {
    let models = Models::new();
    models.save("paint.mtl", library);
    open_square(&models, &[b"mtllib paint.mtl\nusemtl ", material].concat())
}

#[test]
fn a_material_file_gives_colors_and_a_missing_one_only_a_note() {
    let models = Models::new();
    let lines = b"mtllib C:\\work\\my paint.mtl\ng one\nusemtl Paint #1";
    let without = open_square(&models, lines);
    assert_eq!(without.warnings, ["cannot read my paint.mtl, so its colours are made up"]);

    models.save("my paint.mtl", "newmtl Paint #1\r\nKa 0.5\r\nKd 1 0 0\r\nmap_Kd\r\n");
    let with = open_square(&models, lines);
    assert!(with.warnings.is_empty() && with.is_red(), "{with:?}");
}

#[test]
fn every_way_to_write_a_color_gives_that_color() {
    let paint = |line: &str| painted(b"paint", format!("newmtl paint\n{line}").as_bytes());
    let grey = paint("Kd 0.5 0.5 0.5");
    let [red, _, blue] = grey.color;
    assert!(grey.warnings.is_empty() && red.abs_diff(blue) < 10, "{grey:?}");
    for line in ["Kd 0.5", "Kd 0,5", "\tKd .5 # grey", "Kd 0,5 0,5 0,5", "Kd 0.5 0.5 0.5#grey"] {
        assert_eq!(paint(line), grey, "{line}");
    }
    assert!(paint("Kd 1,0 0,0 0,0").is_red());
}

#[test]
fn a_color_is_never_made_up_in_silence() {
    let libraries = [
        "",
        "newmtl other\nKd 1 0 0",
        "newmtl paint\nmap_Kd wood.png",
        "newmtl paint\nKd 1 0",
        "newmtl paint\nKd 1,0,0",
        "newmtl paint\nKd nan 0 0",
        "newmtl paint\nKd spectral wood.rfl",
    ];
    for lines in libraries {
        let warning = "made up a colour for paint: found no line like `Kd 1 0.5 0`";
        assert_eq!(painted(b"paint", lines.as_bytes()).warnings, [warning], "{lines}");
    }
}

#[test]
fn materials_are_told_apart_by_their_bytes_and_found_across_a_byte_order_mark() {
    let latin = b"newmtl T\xfcr\nKd 1 0 0\nnewmtl T\xf6r\nKd 0 0 1";
    assert!(painted(b"T\xfcr", latin).is_red());

    let marked = "\u{feff}newmtl Tür\nKd 1 0 0";
    let in_utf_16: Vec<u8> = marked.encode_utf16().flat_map(u16::to_le_bytes).collect();
    assert!(painted("Tür".as_bytes(), marked.as_bytes()).is_red());
    assert!(painted("Tür".as_bytes(), &in_utf_16).is_red());
}

#[test]
fn one_line_may_name_several_material_files() {
    let models = Models::new();
    models.save("dark red.MTL", "newmtl red\nKd 1 0 0");
    models.save("b.mtl", "newmtl blue\nKd 0 0 1");
    for (material, channels) in [("red", [true, false, false]), ("blue", [false, false, true])] {
        let lines = format!("mtllib dark red.MTL lost.mtl\t\"b.mtl\"\nusemtl {material}");
        let square = open_square(&models, lines.as_bytes());
        assert_eq!(square.warnings, ["cannot read lost.mtl, so its colours are made up"]);
        assert_eq!(square.color.map(|level| level > 0), channels);
    }
}
