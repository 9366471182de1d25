//! Saved links rely on these. A failure here means that a seed has lost its tiling.

use super::{everywhere, recipe};
use crate::aztec::{Dance, Recipe, Weights};

const ORDER: u32 = 600;

fn pinned() -> [(Recipe, u64); 5] {
    [
        (recipe(42, 0.5), 0xa089_cc89_6985_5fe5),
        (recipe(42, 0.7), 0x378d_58ca_3cd8_01d3),
        (recipe(u64::MAX, 0.123_456_789), 0xe3e9_4d8c_4234_ca07),
        (
            recipe(7, 0.5).with_weights(Weights::two_periodic(0.5).unwrap()),
            0x3b86_34b9_9553_3573,
        ),
        (
            recipe(7, 0.3).with_weights("1,2,3:1:2:5;0.2,1,1".parse().unwrap()),
            0xf561_53f3_c19a_bcef,
        ),
    ]
}

/// FNV-1a, over the tiling's text.
fn digest(mut dance: Dance) -> u64 {
    dance.advance_to(ORDER).unwrap();
    let mix = |hash: u64, byte: u8| (hash ^ u64::from(byte)).wrapping_mul(0x100_0000_01b3);
    dance
        .tiling()
        .to_string()
        .bytes()
        .fold(0xcbf2_9ce4_8422_2325, mix)
}

#[everywhere]
fn seeds_keep_their_tilings() {
    let found = pinned().map(|(recipe, _)| digest(Dance::new(&recipe, ORDER).unwrap()));
    assert_eq!(found, pinned().map(|(_, digest)| digest));
}

#[everywhere]
fn the_kernel_and_the_plain_dance_agree_on_this_platform() {
    for (recipe, _) in pinned() {
        assert!(recipe.sample(70).unwrap() == recipe.sample_plainly(70).unwrap());
    }
}

#[cfg(target_arch = "x86_64")]
#[test]
fn at_every_vector_width() {
    use fearless_simd::Level;
    let best = Level::new();
    let levels = [
        best.as_sse2().map(Level::Sse2),
        best.as_sse4_2().map(Level::Sse4_2),
        best.as_avx2().map(Level::Avx2),
    ];
    for level in levels.into_iter().flatten() {
        for (recipe, expected) in pinned() {
            let mut dance = Dance::new(&recipe, ORDER).unwrap();
            dance.machine.processor.level = level;
            assert_eq!(digest(dance), expected, "{level:?}");
        }
    }
}

#[cfg(not(target_arch = "wasm32"))]
#[test]
fn on_any_number_of_threads() {
    for threads in [1, 2, 3, 8] {
        let pool = rayon::ThreadPoolBuilder::new()
            .num_threads(threads)
            .build()
            .unwrap();
        for (recipe, expected) in pinned() {
            assert_eq!(
                pool.install(|| digest(Dance::new(&recipe, ORDER).unwrap().in_parallel())),
                expected
            );
        }
    }
}
