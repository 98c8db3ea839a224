//! Pixel reads and texture uploads, whatever pixel settings the caller has left.

use crate::gl::guard::{Saved, blank_view};
use crate::gl::{self, Gl};

/// x, y, width and height, as `glReadPixels` takes them.
pub(crate) type Rectangle = [i32; 4];

const UNPACK: [(u32, i32); 5] = [
    (gl::UNPACK_ALIGNMENT, 1),
    (gl::UNPACK_ROW_LENGTH, 0),
    (gl::UNPACK_SKIP_ROWS, 0),
    (gl::UNPACK_SKIP_PIXELS, 0),
    (gl::UNPACK_SWAP_BYTES, 0),
];

/// The rectangle's colours, bottom row first. Sixteen bits hold any channel exactly.
pub(crate) fn colors(gl: &Gl, rectangle: Rectangle) -> Vec<[u16; 4]> {
    // White is the last ID, so a read that GL refuses is not mistaken for a miss.
    let mut pixels = vec![[u16::MAX; 4]; area(rectangle)];
    // SAFETY: an RGBA pixel of unsigned shorts is a `[u16; 4]`.
    unsafe { read(gl, rectangle, gl::RGBA, gl::UNSIGNED_SHORT, &mut pixels) };
    pixels
}

/// The rectangle's depths, bottom row first, on the same scale as a hit record's.
pub(crate) fn depths(gl: &Gl, rectangle: Rectangle) -> Vec<u32> {
    let mut pixels = vec![0; area(rectangle)];
    // SAFETY: a depth as an unsigned int is a `u32`.
    unsafe { read(gl, rectangle, gl::DEPTH_COMPONENT, gl::UNSIGNED_INT, &mut pixels) };
    pixels
}

/// Runs `work`, and then puts the rectangle's colours and depths back.
pub(crate) fn keeping<T>(gl: &Gl, rectangle: Rectangle, work: impl FnOnce() -> T) -> T {
    let (colors, depths) = (colors(gl, rectangle), depths(gl, rectangle));
    let result = work();
    if gl.answers() {
        gl.without_program(|| put_back(gl, rectangle, &colors, &depths));
    }
    result
}

fn put_back(gl: &Gl, rectangle: Rectangle, colors: &[[u16; 4]], depths: &[u32]) {
    let [x, y, width, height] = rectangle;
    assert!(colors.len() == area(rectangle) && depths.len() == area(rectangle));
    let _saved = start_at(gl, x, y);
    gl.PixelZoom(1.0, 1.0);
    gl.ColorMask(gl::TRUE, gl::TRUE, gl::TRUE, gl::TRUE);
    gl.DepthMask(gl::TRUE);
    gl.DepthFunc(gl::ALWAYS);
    // SAFETY: rows now have no gaps, and both lists have a value of that type for each pixel.
    unpacking(gl, || unsafe {
        gl.Enable(gl::DEPTH_TEST);
        gl.DrawPixels(width, height, gl::DEPTH_COMPONENT, gl::UNSIGNED_INT, depths.as_ptr().cast());
        gl.Disable(gl::DEPTH_TEST);
        gl.DrawPixels(width, height, gl::RGBA, gl::UNSIGNED_SHORT, colors.as_ptr().cast());
    });
}

/// Until the result is dropped, pixels are drawn or copied from this corner, in their own colours.
pub(crate) fn start_at(gl: &Gl, x: i32, y: i32) -> Saved<'_> {
    // The corner is the middle of this viewport.
    let saved = blank_view(gl, [x - 1, y - 1, 2, 2]);
    gl.disable_spoilers();
    gl.RasterPos2i(0, 0);
    saved
}

/// The rectangle as a picture: RGB bytes, top row first.
#[cfg(feature = "app")]
pub(crate) fn picture(gl: &Gl, rectangle: Rectangle) -> Vec<u8> {
    let mut pixels = vec![[0u8; 3]; area(rectangle)];
    // SAFETY: an RGB pixel of bytes is a `[u8; 3]`.
    unsafe { read(gl, rectangle, gl::RGB, gl::UNSIGNED_BYTE, &mut pixels) };
    let rows = pixels.rchunks(rectangle[2].max(1) as usize).map(<[_]>::as_flattened);
    rows.collect::<Vec<_>>().concat()
}

fn area([_, _, width, height]: Rectangle) -> usize {
    width.max(0) as usize * height.max(0) as usize
}

/// Makes a level of the bound 2D texture, with no pixels yet.
#[cfg(feature = "app")]
pub(crate) fn allocate(gl: &Gl, level: i32, format: u32, [width, height]: [i32; 2]) {
    let (target, kind, none) = (gl::TEXTURE_2D, gl::UNSIGNED_BYTE, std::ptr::null());
    // SAFETY: with no buffer bound, GL reads nothing from null.
    unpacking(gl, || unsafe {
        gl.TexImage2D(target, level, format as i32, width, height, 0, gl::RGBA, kind, none)
    });
}

/// Fills a rectangle of the bound 2D texture with RGB or RGBA bytes.
#[cfg(feature = "app")]
pub(crate) fn upload<const N: usize>(gl: &Gl, level: i32, to: Rectangle, pixels: &[[u8; N]]) {
    let format = const { [gl::RGB, gl::RGBA][N - 3] };
    let [x, y, width, height] = to;
    let (target, kind, bytes) = (gl::TEXTURE_2D, gl::UNSIGNED_BYTE, pixels.as_ptr().cast());
    assert_eq!(pixels.len(), area(to));
    unpacking(gl, || {
        // SAFETY: rows now have no gaps, so GL reads exactly `area` pixels of `N` bytes.
        unsafe { gl.TexSubImage2D(target, level, x, y, width, height, format, kind, bytes) };
    });
}

/// # Safety
/// `T` must be one pixel of this format and type.
unsafe fn read<T>(gl: &Gl, rectangle: Rectangle, format: u32, kind: u32, pixels: &mut [T]) {
    const PACK: [(u32, i32); 5] = [
        (gl::PACK_ALIGNMENT, 1),
        (gl::PACK_ROW_LENGTH, 0),
        (gl::PACK_SKIP_ROWS, 0),
        (gl::PACK_SKIP_PIXELS, 0),
        (gl::PACK_SWAP_BYTES, 0),
    ];
    let [x, y, width, height] = rectangle;
    assert_eq!(pixels.len(), area(rectangle));
    let callers_buffer = gl.integer(gl::READ_BUFFER) as u32;
    match gl.integer(gl::DRAW_BUFFER) as u32 {
        gl::FRONT_AND_BACK => {}
        drawn => gl.ReadBuffer(drawn),
    }
    with_plain_pixels(gl, PACK, || {
        // SAFETY: rows now have no gaps, so GL writes exactly `area` pixels.
        unsafe { gl.ReadPixels(x, y, width, height, format, kind, pixels.as_mut_ptr().cast()) };
    });
    gl.ReadBuffer(callers_buffer);
}

/// The `glPixelTransfer` settings that leave a pixel as it is.
const NO_TRANSFER: [(u32, f32); 11] = [
    (gl::MAP_COLOR, 0.0),
    (gl::RED_SCALE, 1.0),
    (gl::GREEN_SCALE, 1.0),
    (gl::BLUE_SCALE, 1.0),
    (gl::ALPHA_SCALE, 1.0),
    (gl::DEPTH_SCALE, 1.0),
    (gl::RED_BIAS, 0.0),
    (gl::GREEN_BIAS, 0.0),
    (gl::BLUE_BIAS, 0.0),
    (gl::ALPHA_BIAS, 0.0),
    (gl::DEPTH_BIAS, 0.0),
];

/// Runs `work`, which hands GL pixels that lie in our own memory, row after row.
fn unpacking(gl: &Gl, work: impl FnOnce()) {
    gl.without_unpack_buffer(|| with_plain_pixels(gl, UNPACK, work));
}

/// Runs `work` under these `glPixelStore` settings and no pixel transfer. The caller's are kept
/// here, because the attribute stacks may be full.
fn with_plain_pixels(gl: &Gl, store: [(u32, i32); 5], work: impl FnOnce()) {
    let mut callers_store = Vec::new();
    for (name, ours) in store {
        let theirs = gl.unwatched(|| gl.integer(name));
        if theirs != ours {
            gl.PixelStorei(name, ours);
            callers_store.push((name, theirs));
        }
    }
    let mut callers_transfer = Vec::new();
    // The core profile has no pixel transfer.
    let transfer = if gl.is_core { &[][..] } else { &NO_TRANSFER };
    for &(name, ours) in transfer {
        let theirs = gl.unwatched(|| gl.floats(name)[0]);
        if theirs != ours {
            gl.PixelTransferf(name, ours);
            callers_transfer.push((name, theirs));
        }
    }
    work();
    for (name, theirs) in callers_store {
        gl.PixelStorei(name, theirs);
    }
    for (name, theirs) in callers_transfer {
        gl.PixelTransferf(name, theirs);
    }
}
