//! The world and the check of each exercise.

pub mod ex01_late_name;
pub mod ex02_y_flip;
pub mod ex03_pick_matrix;
pub mod ex04_lost_projection;
pub mod ex05_read_records;
pub mod ex06_nearest;
pub mod ex07_signed_depth;
pub mod ex08_overflow;
pub mod ex09_buffer_size;
pub mod ex10_short_names;
pub mod ex11_thin_drag;
pub mod ex12_byte_ids;
pub mod ex13_black_id;
pub mod ex14_no_clear;
pub mod ex15_row_off;
pub mod ex16_spoilers;
pub mod ex17_lost_state;
pub mod ex18_few_bits;
pub mod ex19_padded_rows;
pub mod ex20_markers;
pub mod ex21_corners;
pub mod ex22_buried_handle;
pub mod ex23_one_batch;
pub mod ex24_two_deep;
pub mod ex25_top_card;
