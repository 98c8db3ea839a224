//! Both methods against a ray caster, pixel by pixel.

use crate::common::play::{names, play};
use crate::common::ray_caster::RayCaster;
use std::collections::BTreeSet;
use std::fmt::Write;

const WIDTH: i32 = 160;
const HEIGHT: i32 = 90;

fn pixels() -> impl Iterator<Item = [i32; 2]> {
    (0..HEIGHT).flat_map(|y| (0..WIDTH).map(move |x| [x, y]))
}

fn agrees_from(camera: &str) {
    let flags = ["--size", &format!("{WIDTH}x{HEIGHT}")];
    let caster = RayCaster::new(&play(&flags, &format!("{camera}\nstate"))[0]);
    // Two pixels beyond the frame too, so that its border has neighbours all round.
    let wider = (-2..HEIGHT + 2).flat_map(|y| (-2..WIDTH + 2).map(move |x| [x, y]));
    let cast: Vec<_> = wider.map(|pixel| caster.cast(pixel)).collect();
    let behind = |x: i32, y: i32| &cast[((y + 2) * (WIDTH + 4) + x + 2) as usize];
    let objects = |x, y| behind(x, y).iter().map(|hit| &hit.0);

    // The caster knows only a viewer's box, so those pixels are left to the tests of clicks.
    let is_clear = |&[x, y]: &[i32; 2]| {
        let same = |dx, dy| objects(x + dx, y + dy).eq(objects(x, y));
        (-2..=2).all(|dx| (-2..=2).all(|dy| same(dx, dy)))
            && objects(x, y).all(|names| names[0] != 3)
    };
    let clear: Vec<_> = pixels().filter(is_clear).collect();
    let kinds: BTreeSet<_> =
        clear.iter().map(|&[x, y]| objects(x, y).next().map(|names| names[0])).collect();
    assert!(
        clear.len() > cast.len() / 2 && kinds.len() == 3,
        "{camera} sees too little: {kinds:?}"
    );

    for (method, most) in [("select", usize::MAX), ("color", 1)] {
        let mut script = format!("{camera}\nmethod {method}\n");
        clear.iter().for_each(|[x, y]| writeln!(script, "probe {x} {y}").unwrap());
        let picks = play(&flags, &script);
        assert_eq!(picks.len(), clear.len());
        for (&[x, y], pick) in clear.iter().zip(&picks) {
            let place = format!("{method} at ({x}, {y}) from {camera}");
            let expected: Vec<_> = objects(x, y).take(most).cloned().collect();
            assert_eq!(names(pick), expected, "{place}");
            if let Some((_, centre)) = behind(x, y).first() {
                // The least depth in the region: at most the centre's, and at least that of the
                // pixels round it. A pillar's flat sides lie up to 1% of its radius inside it.
                let around =
                    (-2..=2).flat_map(|dx| (-2..=2).map(move |dy| behind(x + dx, y + dy)[0].1));
                let (least, depth) =
                    (around.fold(1.0, f64::min), pick["hits"][0]["depth"].as_f64().unwrap());
                let slack = 0.01 * (1.0 - centre);
                assert!(
                    least - slack <= depth && depth <= centre + slack,
                    "{place}: {depth}, not {centre}"
                );
            }
        }
    }
}

#[test]
fn picks_agree_with_the_ray_caster_from_the_start() {
    agrees_from("key 1");
}

#[test]
fn picks_agree_with_the_ray_caster_from_a_side_viewer() {
    agrees_from("key 3");
}

#[test]
fn picks_agree_with_the_ray_caster_along_the_row() {
    agrees_from("camera -3 2.5 14 70 -5");
}

#[test]
fn picks_agree_with_the_ray_caster_from_above_and_behind() {
    agrees_from("camera 12 9 21 200 -45");
}

/// With no fog, a black ground and one pillar, a pixel's colour tells which object it shows.
#[test]
fn a_one_pixel_color_pick_names_the_very_pixel_shown() {
    let temporary = tempfile::tempdir().unwrap();
    let folder = temporary.path();
    let (black, shot) = (folder.join("black.png"), folder.join("shot.png"));
    image::RgbImage::new(4, 4).save(&black).unwrap();
    let size = format!("{WIDTH}x{HEIGHT}");
    let flags = [
        "--size",
        &size,
        "--pick-size",
        "1",
        "--method",
        "color",
        "--pillars",
        "1",
        "--texture",
        black.to_str().unwrap(),
    ];

    // Between them these put slanted edges through all four borders. No viewer is in sight.
    let mut edges_on_border = [0; 4];
    for camera in ["10 1.5 14 20 -25", "11.5 1 14.5 10 10", "8.5 1 14.5 -10 20"] {
        let mut script = format!("key F\ncamera {camera}\nscreenshot {}\n", shot.display());
        pixels().for_each(|[x, y]| writeln!(script, "probe {x} {y}").unwrap());
        let picks = play(&flags, &script);
        let picture = image::open(&shot).unwrap().into_rgb8();
        let shown = |x: i32, y: i32| match picture.get_pixel(x as u32, y as u32).0 {
            [0, 0, 0] => vec![vec![1]],
            [157..=159, 198..=200, 239..=241] => vec![],
            _ => vec![vec![2, 0]],
        };
        for ([x, y], pick) in pixels().zip(&picks) {
            assert_eq!(names(pick), shown(x, y), "({x}, {y}) from {camera}");
        }
        let (right, bottom) = (WIDTH - 1, HEIGHT - 1);
        for (count, (y, inner)) in edges_on_border.iter_mut().zip([(0, 1), (bottom, bottom - 1)]) {
            *count += (0..WIDTH)
                .filter(|&x| shown(x, y) != shown(x, inner) || shown(x, y) != shown(0, y))
                .count();
        }
        for (count, x) in edges_on_border[2..].iter_mut().zip([0, right]) {
            *count += (1..HEIGHT).filter(|&y| shown(x, y) != shown(x, y - 1)).count();
        }
    }
    assert!(!edges_on_border.contains(&0), "a border has no edge to test: {edges_on_border:?}");
}
