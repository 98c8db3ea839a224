//! Tells whether a program's select buffer has outlived its pick.

use crate::gl::{self, Gl};

/// Whether the select buffer that GL holds lies on the stack, or in memory that is free.
/// Ask as soon as `handle` ends, before anything else is given that memory.
pub(crate) fn is_buffer_freed(gl: &Gl) -> bool {
    const STACK_BYTES: usize = 1 << 20;
    let start = gl.pointer(gl::SELECTION_BUFFER_POINTER).addr();
    let bytes = size_of::<u32>() * gl.integer(gl::SELECTION_BUFFER_SIZE) as usize;
    if start == 0 {
        return false;
    }
    if start.abs_diff((&raw const bytes).addr()) < STACK_BYTES {
        return true;
    }
    // Memory is free if the allocator hands it out again: whole, or else in small pieces.
    let sizes = [bytes; 16].into_iter().chain([256; 4000]);
    let blocks = Vec::from_iter(sizes.map(Vec::<u8>::with_capacity));
    blocks.iter().any(|block| {
        let block_start = block.as_ptr().addr();
        block_start < start + bytes && start < block_start + block.capacity()
    })
}
