//! Chapters 1 to 9 and 13.

use super::*;

#[test]
fn the_first_camera_shows_each_pillar_where_geometry_puts_it() {
    let (scene, shown) = (first_view(), step("01_scene", "click 386 250"));
    assert_eq!(shown.numbers(0), [386.0, 250.0]);
    for x in (170..790).step_by(10) {
        let near = [-2, 2].map(|aside| scene.cast([x + aside, 260]).is_empty());
        assert!(near.contains(&shown.is([x, 260], SKY)), "column {x}");
    }
}

#[test]
fn the_line_of_sight_runs_from_the_eye_through_the_clicked_point() {
    let shown = step("01_scene", &(click(first_view().pixel([13.0, 3.0, 16.0])) + "key Space"));
    let aside = geometry("7", "-1 7 -1 42 -20");
    for t in [0.25, 0.5, 0.75] {
        let pixel = aside.pixel([10.0 + 3.0 * t, 1.7 + 1.3 * t, 1.0 + 15.0 * t]);
        assert_eq!(shown.at(pixel), [255, 0, 0], "{t} of the way");
    }
}

#[test]
fn select_mode_reports_the_part_of_the_triangle_inside_the_volume() {
    let shown = step("02_render_modes", "click 480 270\nclick 860 270\nclick 480 135");
    let depths = |line| shown.numbers(line)[2..4].iter().copied().map(window_depth).collect();
    let [whole, cut]: [Vec<_>; 2] = [0, 4].map(depths);
    assert_eq!([0, 2, 4].map(|line| shown.numbers(line)[0]), [1.0, 0.0, 1.0]);
    assert_near(&whole, &[0.25, 0.75], 1e-6);
    // The top edge cuts 0.3 up a triangle 0.75 high, whose right side runs from 0.5 to 0.75.
    assert_near(&cut, &[0.25, 0.5 + 0.25 * 0.3 / 0.75], 1e-4);
    // A token, a count, and three vertices of two floats.
    assert_eq!([shown.numbers(1), shown.numbers(3)], [[8.0], [0.0]]);
    assert!(shown.is([480, 145], ORANGE) && shown.is([480, 125], [102, 110, 128]));
}

#[test]
fn a_planet_in_front_of_the_sun_names_both() {
    let shown = step("03_name_stack", "click 516 319\nclick 20 20\nclick 768 300");
    let last_words = shown.lines.iter().map(|line| line.rsplit(' ').next().unwrap());
    let records = "record(s)";
    assert!(last_words.eq([records, "Sun", "Mercury", records, records, "Earth"]));
    assert_eq!([1, 2, 5].map(|line| shown.numbers(line)[3]), [100.0, 101.0, 103.0]);
    // The Sun's radius is 1.5, in the middle of a volume 20 deep.
    let sun = step("03_name_stack", "click 480 270");
    assert_near(&[1, 2].map(|word| window_depth(sun.numbers(1)[word])), &[0.425, 0.575], 0.002);
    let is_white = |pixel| shown.at(pixel).iter().all(|&channel| channel > 230);
    assert!(is_white([768, 300]) && !is_white([480, 270]));
}

#[test]
fn the_region_is_painted_under_the_cursor_or_mirrored_with_no_flip() {
    let red = |shown: &Shown| -> Vec<_> {
        let all = shown.picture.enumerate_pixels().filter(|(x, ..)| (400..560).contains(x));
        all.filter(|(.., color)| color[0] > 200 && color[1] < 95).map(|(x, y, _)| [x, y]).collect()
    };
    let square = |top: u32| -> Vec<_> { (0..9).map(|n| [499 + n % 3, top + n / 3]).collect() };
    let shown = step("04_region", "drag 30 20 10 10\nclick 500 100");
    assert_eq!(shown.numbers(1), [21.0, 11.0, 10.0, 519.0]);
    assert_eq!(shown.numbers(5), [500.5, 439.5]);
    assert_eq!(red(&shown), square(99));
    // Nine of the magnifier's squares, each 14 pixels wide.
    assert_eq!(shown.in_inset(shown.at([500, 100])), 9 * 14 * 14);
    assert_eq!(red(&step("04_region", "key F\nclick 500 439")), square(99));
}

#[test]
fn the_pick_matrix_blows_the_region_up_to_fill_the_inset() {
    let shown = step("05_pick_matrix", "click 397 202");
    assert_eq!(shown.numbers(1), [12.8, 0.0, 0.0, 2.2]);
    assert_eq!(shown.numbers(2), [0.0, 7.2, 0.0, -1.8]);
    assert_eq!(shown.lines[5], "pillars hit: [4]");
    // The region's 75 pixels from (360, 165) become the inset's 225 from (723, 303).
    let mut pillar = 0;
    for (x, y) in (0..75).flat_map(|x| (0..75).map(move |y| (x, y))) {
        let is_sky = shown.is([360 + x, 165 + y], SKY);
        pillar += i32::from(!is_sky);
        assert!(x == 0 || is_sky == shown.is([724 + 3 * x, 304 + 3 * y], SKY), "at {x}, {y}");
    }
    assert!(pillar > 2000);
    let between = step("05_pick_matrix", "click 437 270\nkey 1");
    assert_eq!([&between.lines[5], &between.lines[11]], ["pillars hit: [3, 4]", "pillars hit: []"]);
}

#[test]
fn the_nearest_record_comes_last_and_a_small_buffer_overflows() {
    let behind = geometry("7", "25 1.7 14.7 -82 0").cast([470, 270]);
    let shown = step("06_records", "click 470 270");
    assert_eq!(shown.numbers(0), [28.0, behind.len() as f64]);
    for (line, (names, depth)) in (1..).zip(behind.iter().rev()) {
        let record = shown.numbers(line);
        assert_near(&[record[0], window_depth(record[1])], &[names[1].into(), *depth], 2e-4);
    }
    assert_eq!(shown.lines[4], "nearest [6], furthest [4]");
    assert!([GREEN, ORANGE, BLUE].iter().all(|&color| shown.in_inset(color) > 50));

    let small = step("06_records", &("key Down\n".repeat(4) + "click 470 270\nkey Down"));
    assert_eq!([small.numbers(4), small.numbers(9)], [[12.0, 3.0], [8.0, -1.0]]);
    assert_eq!(small.in_inset(GREEN), 0);
}

#[test]
fn a_record_names_the_group_and_the_member() {
    let scene = first_view();
    let shown = step("07_hierarchy", &(click(scene.pixel_of(&[3, 2])) + "click 480 316"));
    assert_eq!(shown.lines[2], "[3, 2] is VIEWERS → 2");
    let words = shown.numbers(3);
    assert_eq!([0, 3, 4, 7, 8].map(|word| words[word]), [1.0, 1.0, 2.0, 2.0, 3.0]);
    assert_near(&[window_depth(words[5])], &[scene.cast([480, 316])[0].1], 1e-4);
    for index in 0..7 {
        let color = shown.at(scene.pixel_of(&[2, index]));
        assert!(color.iter().all(|&c| if index == 3 { c > 215 } else { c < 130 }), "{index}");
    }
}

#[test]
fn each_of_the_four_clicks_changes_its_own_part_of_the_picture() {
    let (scene, before) = (first_view(), step("08_acting", ""));
    let places = [[480, 500], scene.pixel_of(&[2, 3]), scene.pixel_of(&[2, 5])];
    for (pixel, said, changes) in [
        (places[0], "[1]: changed the ground texture", [true, false, false]),
        (places[1], "[2, 3]: replaced pillar 3", [false, true, false]),
        ([480, 50], "[]: toggled the fog", [true; 3]),
        (scene.pixel_of(&[3, 1]), "[3, 1]: attached the camera to viewer 1", [true; 3]),
    ] {
        let after = step("08_acting", &click(pixel));
        assert_eq!(after.lines, [said]);
        assert_eq!(places.map(|place| after.at(place) != before.at(place)), changes, "{said}");
    }
}

#[test]
fn a_drag_selects_every_pillar_behind_its_box_and_a_click_the_nearest() {
    let scene = grid();
    let mut behind: Vec<_> = (380..=560).flat_map(|x| pillars_behind(&scene, [x, 280])).collect();
    behind.sort();
    behind.dedup();
    let shown = step("09_dragging", "drag 560 290 380 230\nclick 480 270\nshift on\nclick 870 270");
    assert_eq!(shown.numbers(1), behind.into_iter().map(f64::from).collect::<Vec<_>>());
    assert_eq!([&shown.lines[3], &shown.lines[5]], ["selected {2}", "selected {0, 2}"]);
    let is_orange = |pixel| shown.at(pixel)[0] > shown.at(pixel)[2].saturating_add(50);
    assert!(is_orange([480, 300]) && !is_orange(scene.pixel_of(&[2, 3])));
    assert!(shown.in_inset(ORANGE) > 100);
}

#[test]
fn feedback_gives_the_pillars_triangles_in_window_coordinates() {
    let shown = step("13_feedback", "click 480 270");
    let triangles = 2.0 * 24.0 + 2.0 * 22.0;
    assert_eq!(shown.numbers(0), [2.0 + 11.0 * triangles, triangles]);
    assert_eq!([shown.numbers(1), shown.numbers(2)], [[1792.0, 3.0], [1795.0, 3.0]]);
    // The wall starts at the top of the far side, of a pillar 0.53 in radius and 2.93 high.
    let scene = geometry("7", "10 4.6 11.5 0 -30");
    let [x, y] = scene.pixel([10.0, 2.93, 16.53]);
    assert_near(&shown.numbers(3)[..2], &[x.into(), 539.5 - f64::from(y)], 1.0);
    // The bottom cap is hidden, and outlined all the same.
    let [x, y] = scene.pixel([10.0, 0.0, 16.53]);
    assert!((-1..=1).any(|aside| shown.is([x + aside, y + 1], [20, 26, 38])));

    let away = step("13_feedback", &format!("click 480 270\n{}", "key Left\n".repeat(9)));
    assert_eq!(away.lines[away.lines.len() - 2], "2 floats, 0 polygons");
}
