//! Saved links rely on these. A failure here means that a seed has lost its tiling.

use super::{everywhere, recipe};
use crate::aztec::{Dance, Disorder, Recipe, Weights};

/// Each recipe, with an order and the digest of its tiling there.
fn pinned() -> [(Recipe, u32, u64); 10] {
    let table = |text: &str| text.parse::<Weights>().unwrap();
    let under = |weights: Result<Weights, _>| recipe(7, 0.4).with_weights(weights.unwrap());
    let random = |disorder| under(Weights::random(disorder, 4));
    let two_periodic = table("0.5,1;1,0.5");
    let split = under(Weights::split(&two_periodic, &table("1,2:0:1:3,0.2")));
    [
        (recipe(42, 0.5), 600, 0xa089_cc89_6985_5fe5),
        (recipe(42, 0.7), 600, 0x378d_58ca_3cd8_01d3),
        (recipe(u64::MAX, 0.123_456_789), 600, 0xe3e9_4d8c_4234_ca07),
        (
            recipe(7, 0.5).with_weights(two_periodic),
            600,
            0x3b86_34b9_9553_3573,
        ),
        (
            recipe(7, 0.3).with_weights(table("1,2,3:1:2:5;0.2,1,1")),
            600,
            0xf561_53f3_c19a_bcef,
        ),
        (under(Weights::volume(1.01)), 130, 0xa0b0_ffa7_d80c_9183),
        (random(Disorder::Each(1.5)), 130, 0x1778_04ac_ddd7_5789),
        (random(Disorder::Layers(8.0)), 130, 0x2e2a_09c5_1faf_9cfb),
        (
            random(Disorder::Gamma(0.2, 2.5)),
            130,
            0x1133_a71b_30a7_91bb,
        ),
        (split, 130, 0x6b29_31fb_4f44_bb61),
    ]
}

/// FNV-1a, over the tiling's text.
fn digest(mut dance: Dance, order: u32) -> u64 {
    dance.advance_to(order).unwrap();
    let mix = |hash: u64, byte: u8| (hash ^ u64::from(byte)).wrapping_mul(0x100_0000_01b3);
    dance
        .tiling()
        .to_string()
        .bytes()
        .fold(0xcbf2_9ce4_8422_2325, mix)
}

#[everywhere]
fn seeds_keep_their_tilings() {
    let found =
        pinned().map(|(recipe, order, _)| digest(Dance::new(&recipe, order).unwrap(), order));
    assert_eq!(found, pinned().map(|(.., digest)| digest));
}

#[everywhere]
fn the_kernel_and_the_plain_dance_agree_on_this_platform() {
    for (recipe, ..) in pinned() {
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
        for (recipe, order, expected) in pinned() {
            let mut dance = Dance::new(&recipe, order).unwrap();
            dance.machine.processor.level = level;
            assert_eq!(digest(dance, order), expected, "{level:?}");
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
        for (recipe, order, expected) in pinned() {
            assert_eq!(
                pool.install(|| digest(Dance::new(&recipe, order).unwrap().in_parallel(), order)),
                expected
            );
        }
    }
}
