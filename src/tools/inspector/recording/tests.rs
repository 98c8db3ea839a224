use super::*;
use crate::gl;
use crate::tools::host::context::Headless;

const SQUARE: [[f32; 3]; 4] = [[0.0, 0.0, 0.0], [2.0, 0.0, 0.0], [2.0, 1.0, 0.0], [0.0, 1.0, 0.0]];

/// The x and y of each vertex that `draw` sends, and how many its line counts.
fn sent(draw: impl FnOnce(&Gl)) -> (Vec<[f32; 2]>, usize) {
    let context = Headless::new([8, 8]).unwrap();
    let gl = context.gl();
    let ((), recording) = record(gl, Keep::Region, || draw(gl));
    assert!(recording.errors.is_empty(), "{:?}", recording.errors);
    let count =
        |line: &Line| if let Kind::Geometry { vertices, .. } = line.kind { vertices } else { 0 };
    (
        recording.vertices.iter().map(|v| [v[0], v[1]]).collect(),
        recording.lines.iter().map(count).sum(),
    )
}

fn between(gl: &Gl, vertices: impl FnOnce()) {
    gl.Begin(gl::POLYGON);
    vertices();
    gl.End();
}

fn array(gl: &Gl) {
    // SAFETY: the array is static.
    unsafe { gl.InterleavedArrays(gl::V3F, 0, SQUARE.as_ptr().cast()) };
}

/// The square as a surface over u from 0 to 4, and v from 0 to 1.
fn map(gl: &Gl) {
    let points = [SQUARE[0], SQUARE[3], SQUARE[1], SQUARE[2]];
    // SAFETY: two by two points of three floats, which GL copies.
    unsafe { gl.Map2f(gl::MAP2_VERTEX_3, 0.0, 4.0, 6, 2, 0.0, 1.0, 3, 2, points.as_ptr().cast()) };
    gl.Enable(gl::MAP2_VERTEX_3);
    gl.MapGrid2f(1, 0.0, 4.0, 1, 0.0, 1.0);
}

#[test]
fn every_way_to_send_a_square_records_its_corners() {
    let ways: [fn(&Gl); 9] = [
        |gl| {
            between(gl, || {
                gl.Vertex2s(0, 0);
                gl.Vertex3iv(&[2, 0, 0]);
                gl.Vertex4d(2.0, 1.0, 0.0, 1.0);
                gl.Vertex2fv(&[0.0, 1.0]);
            })
        },
        |gl| gl.Recti(0, 0, 2, 1),
        // SAFETY: each corner is two numbers.
        |gl| unsafe { gl.Rectsv([0, 0].as_ptr(), [2, 1].as_ptr()) },
        |gl| {
            array(gl);
            gl.DrawArrays(gl::QUADS, 0, 4);
        },
        |gl| {
            array(gl);
            between(gl, || (0..4).for_each(|index| gl.ArrayElement(index)));
        },
        |gl| {
            array(gl);
            // SAFETY: four indices, all within the array.
            unsafe {
                gl.DrawElements(gl::QUADS, 4, gl::UNSIGNED_SHORT, [0u16, 1, 2, 3].as_ptr().cast())
            };
        },
        |gl| {
            let padded: [i16; 12] = [0, 0, 9, 2, 0, 9, 2, 1, 9, 0, 1, 9];
            // SAFETY: nothing draws from it after this closure.
            unsafe { gl.VertexPointer(2, gl::SHORT, 6, padded.as_ptr().cast()) };
            gl.EnableClientState(gl::VERTEX_ARRAY);
            gl.DrawArrays(gl::QUADS, 0, 4);
        },
        |gl| {
            map(gl);
            between(gl, || SQUARE.iter().for_each(|&[x, y, _]| gl.EvalCoord2f(2.0 * x, y)));
        },
        |gl| {
            map(gl);
            between(gl, || {
                [[0, 0], [1, 0], [1, 1], [0, 1]].iter().for_each(|&[i, j]| gl.EvalPoint2(i, j))
            });
        },
    ];
    for (index, way) in ways.into_iter().enumerate() {
        assert_eq!(sent(way), (SQUARE.map(|[x, y, _]| [x, y]).to_vec(), 4), "way {index}");
    }
}

#[test]
fn meshes_are_evaluated() {
    let surface = sent(|gl| {
        map(gl);
        gl.EvalMesh2(gl::FILL, 0, 1, 0, 1);
    });
    assert_eq!(surface.0, [[0.0, 0.0], [0.0, 1.0], [2.0, 0.0], [2.0, 1.0]]);
    let curve = sent(|gl| {
        // SAFETY: three points of three floats, which GL copies.
        unsafe { gl.Map1f(gl::MAP1_VERTEX_3, 0.0, 1.0, 3, 3, SQUARE.as_ptr().cast()) };
        gl.Enable(gl::MAP1_VERTEX_3);
        gl.MapGrid1f(2, 0.0, 1.0);
        gl.EvalMesh1(gl::LINE, 0, 2);
    });
    // The middle of a quadratic curve is a quarter of each end, and half of the point between.
    assert_eq!(curve.0, [[0.0, 0.0], [1.5, 0.25], [2.0, 1.0]]);
}

#[test]
fn a_small_recording_stops_watching_at_its_limit() {
    let context = Headless::new([8, 8]).unwrap();
    let gl = context.gl();
    let recorded = |points| {
        let ((), recording) = record(gl, Keep::Small, || {
            gl.Begin(gl::POINTS);
            (0..points).for_each(|_| gl.Vertex2i(0, 0));
            gl.End();
        });
        (recording.is_cut, recording.open_begin.is_none())
    };
    assert_eq!(recorded(10_000), (false, true));
    // It never saw the glEnd.
    assert_eq!(recorded(10_001), (true, false));
}

#[test]
fn a_huge_pass_is_cut_and_says_so_but_keeps_its_answer() {
    let context = Headless::new([8, 8]).unwrap();
    let gl = context.gl();
    let mut buffer = [0; 4];
    let ((), recording) = record(gl, Keep::Region, || {
        // SAFETY: the buffer outlives select mode.
        unsafe { gl.SelectBuffer(4, buffer.as_mut_ptr()) };
        gl.RenderMode(gl::SELECT);
        gl.PushName(0);
        (0..=MAX_LINES as u32).for_each(|name| gl.LoadName(name));
        gl.RasterPos2i(0, 0);
        gl.RenderMode(gl::RENDER);
    });
    assert_eq!(recording.lines.len(), MAX_LINES);
    assert!(recording.gaps()[0].contains("cut"));
    assert_eq!(recording.hits()[0].names, [MAX_LINES as u32]);
}
