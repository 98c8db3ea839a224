//! `glReadPixels`, whatever pack state the caller has left.

use crate::gl::{self, Gl};

/// x, y, width and height, as `glReadPixels` takes them.
pub(crate) type Rectangle = [i32; 4];

/// The rectangle's colours, bottom row first. Sixteen bits a channel lose nothing of a 10-bit one.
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

/// # Safety
/// `T` must be one pixel of this format and type.
unsafe fn read<T>(gl: &Gl, rectangle: Rectangle, format: u32, kind: u32, pixels: &mut [T]) {
    let [x, y, width, height] = rectangle;
    let callers_buffer = gl.integer(gl::READ_BUFFER) as u32;
    gl.ReadBuffer(gl.integer(gl::DRAW_BUFFER) as u32);
    gl.PushClientAttrib(gl::CLIENT_PIXEL_STORE_BIT);
    gl.PixelStorei(gl::PACK_ALIGNMENT, 1);
    for setting in
        [gl::PACK_ROW_LENGTH, gl::PACK_SKIP_ROWS, gl::PACK_SKIP_PIXELS, gl::PACK_SWAP_BYTES]
    {
        gl.PixelStorei(setting, 0);
    }
    assert_eq!(pixels.len(), area(rectangle));
    // SAFETY: rows are now packed with no gaps, so GL writes exactly `area` pixels.
    unsafe { gl.ReadPixels(x, y, width, height, format, kind, pixels.as_mut_ptr().cast()) };
    gl.PopClientAttrib();
    gl.ReadBuffer(callers_buffer);
}
