//! The verdicts on a student's program, with a slip or with a free choice.
//!
//! `VARIANT=no_y_flip cargo test --test course every_variant -- --ignored --nocapture` prints one.

use super::solutions::{LAST, said, verdict};
use super::variant::Variant;
use super::{pick_slips, program, right_programs, scene_slips};
use crate::checkout::Checkout;
use crate::common;
use crate::modules::Programs;
use glpick::context::{Format, Headless};
use std::process::Command;
use std::sync::LazyLock;

/// These run in every `cargo test`. The rest take minutes, and are left to `.ci/run`.
const SAMPLE: [&str; 24] = [
    "another_look",
    "pillars_in_lists",
    "lists_with_two_caps",
    "a_wider_click",
    "move_before_turn",
    "no_mipmaps",
    "a_slit",
    "bytes_as_floats",
    "depth_test_off_in_draw",
    "normals_not_tilted",
    "fog_never_disabled",
    "library_pick",
    "tiny_buffer",
    "four_words_an_object",
    "no_y_flip",
    "click_of_five",
    "late_name",
    "steps_of_four",
    "signed_depths",
    "kind_from_index",
    "corners_not_sorted",
    "painted_head",
    "buffer_for_the_row",
    "ids_in_a_byte",
];

/// These slips do no harm unless the driver grants the last stage its poor screen.
const NEED_POOR_SCREEN: [&str; 3] =
    ["multisampling_left_on", "eight_bits_assumed", "digits_rounded_down"];

static VARIANTS: LazyLock<Vec<&Variant>> = LazyLock::new(|| {
    let lists = [right_programs::VARIANTS, scene_slips::VARIANTS, pick_slips::VARIANTS];
    lists.into_iter().flatten().collect()
});
static PROGRAM: LazyLock<Programs> = LazyLock::new(|| program::build(&VARIANTS));

/// A variant, by a student who has come to a stage.
fn student(name: &str, stage: usize) -> Command {
    let index = VARIANTS.iter().position(|variant| variant.name == name).unwrap();
    let mut command = PROGRAM.command("student");
    command.env("VARIANT", index.to_string()).env("COME_TO", stage.to_string());
    command
}

fn has_poor_screen() -> bool {
    let poor = Format { bits: [5, 6, 5, 0], samples: 4, ..Format::default() };
    let context = Headless::with_format([1, 1], poor).unwrap();
    let samples = common::shapes::integer(context.gl(), glpick::gl::SAMPLES);
    context.gl().color_bits()[..3] == [5, 6, 5] && samples > 1
}

/// Checks each variant at the stage that `stage_of` gives it, and lists all that go wrong.
fn check_all(variants: &[&Variant], stage_of: fn(&Variant) -> usize) {
    assert!(!variants.is_empty());
    let students = Vec::from_iter(variants.iter().map(|each| student(each.name, stage_of(each))));
    let checkout = Checkout::new();
    let mut faults = Vec::new();
    for (variant, student) in variants.iter().zip(&students) {
        let verdict = verdict(&checkout, stage_of(variant), student);
        let (said, reached) = (said(&verdict), &verdict["reached"]);
        println!("{} has reached {reached}.\n{said}\n", variant.name);
        if *reached != variant.fails_at - 1 || !said.contains(variant.says.unwrap_or_default()) {
            faults.push(format!(
                "{} should reach {} and be told {:?}. It reached {reached}, and is told:\n{said}",
                variant.name,
                variant.fails_at - 1,
                variant.says
            ));
        }
    }
    assert!(faults.is_empty(), "\n{}", faults.join("\n\n"));
}

#[test]
fn a_sample_of_right_programs_pass_and_of_wrong_ones_are_told_why() {
    let sample = VARIANTS.iter().copied().filter(|variant| SAMPLE.contains(&variant.name));
    let sample = Vec::from_iter(sample);
    assert_eq!(sample.len(), SAMPLE.len());
    check_all(&sample, |variant| variant.stage);
}

#[test]
#[ignore = "takes minutes"]
fn every_variant_gets_its_verdict() {
    let only = std::env::var("VARIANT").unwrap_or_default();
    let is_poor = has_poor_screen();
    let is_chosen = |variant: &&Variant| {
        let is_named = only.split(',').any(|part| variant.name.contains(part));
        is_named && (is_poor || !NEED_POOR_SCREEN.contains(&variant.name))
    };
    let chosen = Vec::from_iter(VARIANTS.iter().copied().filter(is_chosen));
    check_all(&chosen, |variant| variant.stage);
}

/// The clicks of stages 5 to 8 act in a finished program, which must not hide a slip there.
#[test]
#[ignore = "takes a while"]
fn a_finished_program_fails_at_the_stage_that_teaches_its_slip() {
    let names = ["a_slit", "no_hat", "no_y_flip", "steps_of_four", "nearest_by_maximum"];
    let more = ["maximum_against_minimum", "signed_depths", "takes_the_last", "corners_not_sorted"];
    let is_named =
        |variant: &&Variant| names.contains(&variant.name) || more.contains(&variant.name);
    check_all(&Vec::from_iter(VARIANTS.iter().copied().filter(is_named)), |_| LAST);
}

#[test]
fn the_picture_of_a_failed_pick_marks_the_click_and_where_the_region_landed() {
    let student = student("no_y_flip", 6);
    let checkout = Checkout::new();
    let verdict = verdict(&checkout, 6, &student);
    let picture = image::open(verdict["picture"].as_str().unwrap()).unwrap().into_rgb8();
    let (width, height) = picture.dimensions();
    let is_marked_high = |color: [u8; 3], is_own: bool| {
        let mut pixels = picture.enumerate_pixels();
        let mark = pixels.find(|(x, _, pixel)| pixel.0 == color && (*x < width / 2) == is_own);
        mark.unwrap().1 < height / 2
    };
    // The click is on the sky, and so a region that is not flipped lands on the ground.
    let (red, blue) = ([255, 0, 60], [0, 70, 255]);
    assert!(is_marked_high(red, true) && !is_marked_high(blue, true));
    assert!(is_marked_high(red, false) && is_marked_high(blue, false));
}

#[test]
fn the_script_of_a_failure_repeats_its_click_for_the_inspector() {
    let mut student = student("no_y_flip", 6);
    let checkout = Checkout::new();
    verdict(&checkout, 6, &student);
    let script = checkout.read("target/learn/failing-step.txt") + "print advice";
    let printed = common::play::printed(student.args(["--play", "-"]), &script);
    assert!(printed.contains("y flip"), "{printed}");
}
