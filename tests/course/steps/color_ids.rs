//! Chapters 10 to 12.

use super::*;
use glpick::context::{Format, Headless};

#[test]
fn each_object_reads_back_as_its_place_in_the_list() {
    let scene = first_view();
    let mut objects = vec![vec![1]];
    objects.extend((0..7).map(|index| vec![2, index]).chain([vec![3, 1], vec![3, 2]]));
    let pixels: Vec<_> = objects.iter().map(|names| scene.pixel_of(names)).collect();
    let clicks: String = pixels.iter().copied().map(click).collect();
    let shown = step("10_color_ids", &(clicks + "click 480 20\nkey Space"));
    for (id, names) in (1u8..).zip(&objects) {
        let mut expected = vec![id.into(), 0.0, 0.0, id.into()];
        expected.extend(names.get(1).copied().map(f64::from));
        assert_eq!(shown.numbers(usize::from(id) - 1), expected);
    }
    assert_eq!(shown.lines[10], "colour (0, 0, 0) is ID 0: nothing");
    assert_eq!(shown.at(pixels[4]), [5, 0, 0]);
    assert!(shown.in_inset([125, 0, 0]) > 200, "the inset should show pillar 3 brightened");
}

#[test]
fn the_id_pass_leaves_no_trace_in_the_frame() {
    let [after, before] = ["click 480 20", ""].map(|script| step("10_color_ids", script));
    assert!(after.picture == before.picture && after.is([480, 20], SKY));
}

/// The pixel (600, 275) is in the last of the twelve slices, whose IDs are thirteenths.
fn last_slice(bits: u32) -> [f64; 2] {
    [(((1u64 << bits) - 1) / 13 * 12) as f64, 11.0]
}

/// softpipe has none to give, and nor has a hidden frame on macOS or Windows.
fn offers_samples() -> bool {
    let context =
        Headless::with_format([1, 1], Format { samples: 4, ..Format::default() }).unwrap();
    common::shapes::integer(context.gl(), glpick::gl::SAMPLES) > 1
}

/// The bits that the driver gives when it is asked for these.
fn granted(bits: [u8; 4]) -> [u32; 4] {
    Headless::with_format([1, 1], Format { bits, ..Format::default() }).unwrap().gl().color_bits()
}

#[test]
fn multisampling_makes_stray_ids_along_the_edges() {
    let shown = step("11_framebuffers", "click 600 275\nkey M");
    assert_eq!(shown.numbers(3), last_slice(24));
    // Twelve spokes of 202 pixels and twelve chords of 105 make 3,700 pixels of edge.
    let expected = if offers_samples() { 1500.0..5000.0 } else { 0.0..1.0 };
    assert!(expected.contains(&shown.numbers(6)[0]), "{}", shown.lines[6]);
    assert_eq!(shown.lines[7], shown.lines[3]);
}

#[test]
fn sixteen_bits_work_until_eight_a_channel_are_assumed() {
    // macOS has 5-5-5 at best, and some drivers nothing under 8 bits a channel.
    let bits = granted([5, 6, 5, 0]);
    let total: u32 = bits.iter().sum();
    let shown = step("11_framebuffers --bits 5,6,5 --samples 0", "click 600 275\nkey B");
    assert_eq!(shown.numbers(0)[..4], bits.map(f64::from));
    assert_eq!(shown.numbers(0)[4], 2f64.powi(total as i32) - 1.0);
    assert_eq!([shown.numbers(2), shown.numbers(3)], [vec![0.0], last_slice(total).into()]);
    if bits[0] >= 8 {
        assert_eq!(shown.numbers(6), [0.0]);
        return;
    }
    // A regular twelve-sided figure covers 3 r².
    assert_near(&shown.numbers(6), &[3.0 * 202.5 * 202.5], 200.0);
    assert!(shown.lines[7].ends_with("no slice"));
}

#[test]
fn alpha_carries_the_top_byte_of_an_id() {
    let shown = step("11_framebuffers --bits 8,8,8,8 --samples 0", "click 600 275");
    assert_eq!([shown.numbers(2), shown.numbers(3)], [vec![0.0], last_slice(32).into()]);
}

#[test]
fn selection_finds_hidden_pillars_and_slivers_that_colour_ids_miss() {
    let scene = grid();
    let behind = pillars_behind(&scene, [480, 270]);
    assert_eq!(behind.len(), 5);
    let shown = step("12_compared", "click 428 270\nclick 480 270");
    let pillars = |line: usize| shown.lines[line].trim().to_string();
    assert_eq!(pillars(5), format!("pillars {behind:?}"));
    assert_eq!(pillars(7), format!("pillars {:?}", &behind[..1]));
    assert!(shown.in_inset(ORANGE) > 2 * shown.in_inset(GREEN) && shown.in_inset(GREEN) > 50);

    // This pillar's outline lies between the centres of columns 427 and 428.
    assert_eq!(pillars(1), format!("pillars {:?}", pillars_behind(&scene, [427, 270])));
    assert_eq!(pillars(3), "pillars []");
    assert_ne!(pillars(1), pillars(3));
}
