//! Seeded properties of the record reader and of the ID code.

use fastrand::Rng;
use glpick::Error;
use glpick::picking::{ColorCode, read_records};

#[test]
fn any_words_are_read_as_the_records_they_hold_or_are_cut_short() {
    let (mut random, mut whole) = (Rng::with_seed(27), 0);
    for _ in 0..20_000 {
        let length = random.usize(..24);
        let word = |_| [random.u32(..3), random.u32(..6), random.u32(..), !0][random.usize(..4)];
        let words: Vec<u32> = (0..length).map(word).collect();
        let count = random.choice([0, 1, 2, 3, 5, usize::MAX]).unwrap();
        match read_records(&words, count) {
            Ok(hits) => {
                let written = hits.iter().flat_map(|hit| {
                    let head = [hit.names.len() as u32, hit.min_depth.0, hit.max_depth.0];
                    head.into_iter().chain(hit.names.iter().copied())
                });
                assert!(hits.len() == count && words.starts_with(&written.collect::<Vec<_>>()));
                whole += usize::from(count > 1);
            }
            Err(Error::CutShort { record }) => {
                assert!(record < count && read_records(&words, record).is_ok(), "{words:?}");
            }
            Err(other) => panic!("{words:?}: {other}"),
        }
    }
    assert!(whole > 500, "only {whole} buffers held several records");
}

/// As the specification stores a channel in `bits` bits, and reads it as an unsigned short.
fn stored(value: f32, bits: u32) -> u16 {
    let top = f64::from((1 << bits) - 1);
    // Only alpha can be missing, and then reads as 1.
    let value = if bits == 0 { 1.0 } else { (f64::from(value) * top).round() / top };
    (value * 65_535.0).round() as u16
}

#[test]
fn ids_round_trip_at_every_channel_depth() {
    let mut random = Rng::with_seed(27);
    let even = (1..=16).flat_map(|color| (0..=16).map(move |alpha| [color, color, color, alpha]));
    let uneven: Vec<_> =
        (0..200).map(|_| [1, 1, 1, 0].map(|least| random.u32(least..=16))).collect();
    for bits in even.chain(uneven).chain([[5, 6, 5, 0], [3, 3, 2, 0]]) {
        let code = ColorCode::new(bits);
        let (last, sum) = (code.last_id(), bits.iter().sum::<u32>());
        if sum <= 32 && bits.iter().all(|&bits| bits <= 10) {
            assert_eq!(u64::from(last), (1 << sum) - 1, "{bits:?} has bits to spare");
        }
        for id in (0..300).map(|_| random.u32(..=last)).chain([0, 1, last]) {
            let color = code.encode(id);
            let pixel = [0, 1, 2, 3].map(|channel| stored(color[channel], bits[channel]));
            assert_eq!(code.decode(pixel), id, "{bits:?}");
        }
    }
}
