//! Files dropped on the window.

use crate::x_client::XClient;
use crate::{click, open, switch};
use image::{Rgb, RgbImage};

#[test]
fn a_dropped_picture_goes_on_the_ground_and_a_broken_one_changes_nothing() {
    let temporary = tempfile::tempdir().unwrap();
    let folder = temporary.path();
    let [good, broken] = ["my föto.png", "broken.png"].map(|name| folder.join(name));
    RgbImage::from_pixel(30, 20, Rgb([255, 0, 0])).save(&good).unwrap();
    std::fs::write(&broken, &std::fs::read(&good).unwrap()[..60]).unwrap();
    let (window, _) = open(&[], &[]);
    let files = XClient::connect(&window.server);
    let textures = || {
        let state = switch(&window);
        ["texture", "textures"].map(|key| state[key].as_u64().unwrap())
    };

    files.drop_on(&window, &[&broken]);
    let error = window.error();
    assert!(error.contains("broken.png") && error.contains("cut short"), "{error}");
    assert_eq!(textures(), [0, 4]);

    files.drop_on(&window, &[&good]);
    assert_eq!(textures(), [4, 5]);
    // The frame that was being drawn has been shown once the next one has begun.
    switch(&window);
    let [red, green, blue] = files.color_at(&window, [316, 177]);
    assert!(red > 150 && green < 30 && blue < 30, "the ground is {red}, {green}, {blue}");

    files.drop_on(&window, &[&good, &broken, &good]);
    assert_eq!(textures(), [6, 7]);
    assert_eq!(click(&window, [160, 170]), [1]);
    assert_eq!(textures(), [0, 7]);
}
