//! OBJ files as modellers export them, and broken ones.

use super::VIEWER;
use super::models::{LINES_A_CLICK, Models, facing, point, square};
use crate::common;
use cgmath::{InnerSpace, vec3};
use std::fs;
use std::path::Path;

const CORNERS: &str = "v 0 0 0\nv 1 0 0\nv 1 1 0\nv 0 1 0\n";

/// What the viewer says of a file that it must refuse.
fn refusal(path: &Path) -> String {
    let output = common::play::feed(VIEWER.command().arg(path).args(["--play", "-"]), "");
    let said = String::from_utf8(output.stderr).unwrap();
    assert_eq!(output.status.code(), Some(2), "{said}");
    assert!(said.contains(path.to_str().unwrap()), "{said}");
    said
}

#[test]
fn every_way_to_write_a_square_gives_the_same_pick() {
    let models = Models::new();
    let plain = format!("{CORNERS}f 1 2 3 4\n");
    let files: [Vec<u8>; _] = [
        plain.replace('\n', "\r\n").into(),
        plain.replace('\n', "\r").into(),
        plain.replace(' ', " \t ").replace('\n', " # note\n  ").into(),
        format!("\u{feff}{plain}\0").into(),
        format!("\u{feff}{plain}").encode_utf16().flat_map(u16::to_le_bytes).collect(),
        format!("\u{feff}{plain}").encode_utf16().flat_map(u16::to_be_bytes).collect(),
        [b"# W\xfcrfel, from C:\\models\\\n", plain.as_bytes()].concat(),
        plain.replace("v 1", "\u{feff}v 1").into(),
        plain.replace(' ', "\u{a0}").into(),
        plain.replace(" 0\n", " 0 0.5 0.5 0.5 1\n").into(),
        format!("{CORNERS}f -4 -3 -2 -1").into(),
        format!("{CORNERS}f 1 2 \\\n 3 4\n").into(),
        format!("{CORNERS}f 1 2 3\nusemtl\ns off\nl 1 3\nf 1 3\np 1\nf 1 3 4\n").into(),
        format!("{CORNERS}vt 0\nvn nan nan nan\nf 1/1/1 2//1 3/1 4\n").into(),
        format!("v nan nan nan\n{CORNERS}f 2 3 4 5\nv 1.#QNAN -inf 0\n").into(),
        format!("{CORNERS}v 90 90 90\ng\nf 1 2 3 4\ng unused\n").into(),
    ];
    let at = facing(1.0, 1.0).pixel(vec3(0.25, 0.75, 0.0));
    let script: String =
        files.iter().map(|file| format!("{}click {at}\n", models.open(file))).collect();
    let printed = VIEWER.play(&script);
    assert_eq!(printed.len(), (2 + LINES_A_CLICK) * files.len());
    for (number, said) in printed.chunks(2 + LINES_A_CLICK).enumerate() {
        assert_eq!(said[2], "[0, 0, 1] default / default / triangle 1", "file {number}");
        assert!((point(&said[3]) - vec3(0.25, 0.75, 0.0)).magnitude() < 0.003, "file {number}");
    }
}

#[test]
fn huge_tiny_and_far_off_models_are_framed_alike() {
    let models = Models::new();
    let at = facing(1.0, 1.0).pixel(vec3(0.25, 0.75, 0.0));
    for (size, offset) in
        [(1e30, 0.0), (1e-30, 0.0), (2e4, -1e5), (0.01, 4_649_776.22), (1e-7, 50.0)]
    {
        let place = |x: f64, y: f64| vec3(x, y, 0.0).map(|n| offset + n * size);
        let corners = [(0.0, 0.0), (1.0, 0.0), (1.0, 1.0), (0.0, 1.0)].map(|(x, y)| place(x, y));
        let file = corners.map(|p| format!("v {:e} {:e} {:e}\n", p.x, p.y, p.z)).concat();
        let printed = VIEWER.play(&format!("{}click {at}", models.open(file + "f 1 2 3 4")));
        let off = (point(&printed[3]) - place(0.25, 0.75)).magnitude() / size;
        assert!(off < 0.003, "{printed:?}");
    }
}

#[test]
fn a_stray_vertex_costs_a_far_off_model_no_precision() {
    let models = Models::new();
    let [x, z] = [500_000.1, 5_400_000.3];
    let corners = [(0.0, 0), (1.0, 0), (1.0, 1), (0.0, 1)];
    let square = corners.map(|(right, y)| format!("v {} {y} {z}\n", x + right)).concat();
    let at = facing(1.0, 1.0).pixel(vec3(1.0, 1.0, 0.0));
    for stray in ["v 0 0 0\n", "v 1e300 0 0\n", "v 0 0 0\nv 1 1 1\nl 1 2\nf 1 2\n"] {
        let file = format!("{stray}{square}f -4 -3 -2 -1");
        let printed = VIEWER.play(&format!("{}key V\nclick {at}", models.open(file)));
        assert_eq!(printed.last().unwrap(), "vertex [500001.1000, 1.0000, 5400000.3000]");
    }
}

#[test]
fn a_concave_face_keeps_its_notch_wherever_it_starts_and_whichever_way_it_winds() {
    let models = Models::new();
    // A letter U, with a needless corner in the middle of its base.
    let mut outline = vec![(0, 0), (2, 0), (3, 0), (3, 3), (2, 3), (2, 1), (1, 1), (1, 3), (0, 3)];
    let cells = (0..9).map(|cell| vec3(f64::from(cell % 3) + 0.4, f64::from(cell / 3) + 0.55, 0.0));
    let clicks: String = cells.map(|p| format!("click {}\n", facing(3.0, 3.0).pixel(p))).collect();
    let mut script = String::new();
    for turn in 0..18 {
        if turn == 9 {
            outline.reverse();
        }
        outline.rotate_left(1);
        let file: String = outline.iter().map(|(x, y)| format!("v {x} {y} 0\n")).collect();
        script += &(models.open(file + "f 1 2 3 4 5 6 7 8 9") + &clicks);
    }
    let map = VIEWER.play(&script).into_iter().filter_map(|line| match line.as_bytes()[0] {
        b'[' => Some('#'),
        b'n' => Some('.'),
        _ => None,
    });
    assert_eq!(map.collect::<String>(), ["###", "#.#", "#.#"].concat().repeat(18));
}

#[test]
fn names_that_differ_are_printed_differently_and_with_no_control_character() {
    let models = Models::new();
    let long = "Assembly_Main_Frame_Left_Side_Bracket_Bolt_01";
    let huge = format!("a{}z", "-".repeat(999));
    let cut = format!("a{0}…{0}z", "-".repeat(99));
    let names: [(&[u8], &str); _] = [
        (b"T\xfcr", r"T\xfcr"),
        (b"T\xf6r", r"T\xf6r"),
        ("屋根".as_bytes(), "屋根"),
        (b"\x1b[2Jroof", "\\u{1b}[2Jroof"),
        (long.as_bytes(), long),
        (huge.as_bytes(), &cut),
    ];
    let mut file = Vec::new();
    let mut clicks = String::new();
    for (x, (name, _)) in (0..).zip(names) {
        file.extend([b"g ", name, b"\n", square(x).as_bytes()].concat());
        let at = facing(6.0, 1.0).pixel(vec3(f64::from(x) + 0.3, 0.7, 0.0));
        clicks += &format!("click {at}\n");
    }
    let printed = VIEWER.play(&(models.open(file) + &clicks));
    for (group, (_, name)) in names.into_iter().enumerate() {
        assert_eq!(
            printed[2 + LINES_A_CLICK * group],
            format!("[0, {group}, 1] default / {name} / triangle 1")
        );
    }
}

#[cfg(unix)]
#[test]
fn control_characters_in_a_files_name_are_not_printed() {
    let models = Models::new();
    let path = models.save("\u{1b}[2J.obj", square(0));
    let printed = common::play::printed(VIEWER.command().arg(path).args(["--play", "-"]), "");
    assert_eq!(printed.lines().next(), Some("opened \\u{1b}[2J.obj"));
}

#[test]
fn u_stands_a_z_up_model_up_and_points_stay_in_the_files_coordinates() {
    let models = Models::new();
    let wall = models.open("v 0 0 0\nv 1 0 0\nv 1 0 1\nv 0 0 1\nf 1 2 3 4");
    // Stood up, it is where a square in x and y would be. F then brings the point to the middle.
    let at = facing(1.0, 1.0).pixel(vec3(0.25, 0.75, 0.0));
    let printed = VIEWER.play(&format!("{wall}key U\nclick {at}\nkey F\nclick 480 270"));
    for said in [&printed[3], &printed[7]] {
        assert!((point(said) - vec3(0.25, 0.0, 0.75)).magnitude() < 0.006, "{printed:?}");
    }
}

#[test]
fn a_broken_file_gets_its_name_and_the_cause() {
    let broken = [
        (String::new(), "no faces"),
        ("<html>404</html>".into(), "no faces"),
        (CORNERS.into(), "no faces"),
        ("glTF\u{2}\0\0\0\u{1}".into(), "not text"),
        ("v 0 0 0\nv 1 0\nf 1 1 2".into(), "line 2: a vertex needs three"),
        ("v 0 0 0\r\nv nan 0 0\r\nf 1 1 -1".into(), "line 2: a vertex needs three finite"),
        ("v 0,5 0 0\nf 1 1 1".into(), "line 2: a face uses the broken vertex of line 1"),
        ("v 0 0 0\nv 1e300 0 0\nf 2 1 1".into(), "not between 1e-50 and 1e50"),
        ("v 0 \\\n0 0\nf 1 1 2".into(), "line 3: a face names vertex 2"),
        ("v 1 1 1\nf 1 1 1".into(), "not between 1e-50 and 1e50"),
        (format!("{CORNERS}f 1 2 x\nf 1 2 3"), "line 5: a face needs whole numbers"),
        (format!("{CORNERS}f 1 2 3\nf 1"), "line 6: a face needs three"),
        (format!("{CORNERS}f 1 2 5\nf 1 2 3"), "line 5: a face names vertex 5"),
        (format!("{CORNERS}f 0 1 2"), "line 5: a face names vertex 0"),
        (format!("{CORNERS}f -5/1 1 2"), "line 5: a face names vertex -5"),
        (format!("{CORNERS}f{}", " 1".repeat(10_001)), "line 5: a face has more than 10000"),
        (
            CORNERS.to_owned() + &format!("f{}\n", " 1".repeat(10_000)).repeat(201),
            "more than 2000000",
        ),
    ];
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("broken.obj");
    assert!(refusal(&path).contains("cannot read it"));
    assert!(refusal(folder.path()).contains("not a file"));
    for (file, cause) in broken {
        fs::write(&path, file).unwrap();
        let said = refusal(&path);
        assert!(said.contains(cause), "{said} does not say {cause}");
    }
    fs::File::create(&path).unwrap().set_len((256 << 20) + 1).unwrap();
    assert!(refusal(&path).contains("more than 256 MiB"));
}
