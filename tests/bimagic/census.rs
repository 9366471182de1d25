//! Every published count, and the squares behind them.

use crate::reference;
use squaredance::bimagic::{Census, Report, Scope, Series, generate, standard_position};
use squaredance::magic::Square;
use std::collections::BTreeSet;
use std::sync::LazyLock;
#[cfg(target_arch = "wasm32")]
use wasm_bindgen_test::wasm_bindgen_test as test;

static REPORT: LazyLock<Report> = LazyLock::new(|| Census::new(Scope::Collections).finish());

#[test]
fn the_plain_search_gives_oeis_a052457() {
    let counts = [3, 4, 5, 6, 7].map(|order| reference::series(order).len());
    assert_eq!(counts, [0, 2, 8, 98, 1844]);
}

#[test]
fn the_series_and_their_groups_are_those_of_the_definitions() {
    let (fast, plain) = (Series::all(), reference::series(8));
    assert_eq!((fast.len(), plain.len()), (38_039, 38_039));
    let mut sizes = [0; 5];
    for (fast, plain) in fast.iter().zip(&plain) {
        assert_eq!(fast.numbers().map(i64::from)[..], plain[..]);
        assert_eq!(Vec::from_iter(fast.group()), reference::groups(plain));
        if let Some(group) = fast.group() {
            sizes[usize::from(group - 1)] += 1;
        }
    }
    assert_eq!(sizes, [48; 5]);
}

#[test]
fn two_collections_give_120_squares_just_when_their_groups_differ() {
    assert_eq!(REPORT.conjugations.len(), 55);
    for one in &REPORT.conjugations {
        let groups = BTreeSet::from_iter(one.groups.as_flattened());
        let expected = if groups.len() == 4 { 120 } else { 0 };
        assert_eq!(one.counts.semi_bimagic, expected, "{:?}", one.groups);
    }
    let all = REPORT.conjugated;
    assert_eq!(
        [all.semi_bimagic, all.productive, all.squares],
        [1800, 260, 1050]
    );
}

#[test]
fn completing_each_collection_gives_the_published_table() {
    let published = [
        ([1, 2], 170, 431),
        ([1, 3], 181, 610),
        ([1, 4], 197, 709),
        ([1, 5], 150, 562),
        ([2, 3], 212, 407),
        ([2, 4], 197, 723),
        ([2, 5], 155, 706),
        ([3, 4], 291, 1233),
        ([3, 5], 138, 567),
        ([4, 5], 184, 478),
    ];
    let rows = REPORT.collections.iter();
    assert!(rows.clone().all(|one| one.generators == 360));
    let rows = rows.map(|one| (one.groups, one.counts.productive, one.counts.squares));
    assert_eq!(rows.collect::<Vec<_>>(), published);
    assert_eq!((REPORT.productive, REPORT.squares().len()), (1615, 5376));
}

fn assert_bimagic_and_standard(square: &Square) {
    let properties = square.properties();
    assert!(properties.bimagic && properties.normal, "{square}");
    let falling = |at: usize| square.get(at, at);
    assert!((0..8).all(|at| falling(0) <= falling(at).min(square.get(at, 7 - at))));
    assert!((1..4).all(|at| falling(at) < falling(7 - at) && falling(at - 1) < falling(at)));
    assert!(square.get(0, 7) < square.get(7, 0));
}

#[test]
fn all_5376_squares_pass_the_general_checker() {
    let squares: BTreeSet<_> = REPORT.squares().collect();
    assert_eq!(squares.len(), 5376);
    squares.iter().for_each(assert_bimagic_and_standard);
}

#[test]
fn the_wider_run_holds_the_published_one() {
    let wide = Census::new(Scope::All).finish();
    let squares: BTreeSet<_> = wide.squares().collect();
    squares.iter().for_each(assert_bimagic_and_standard);
    assert!(REPORT.squares().all(|square| squares.contains(&square)));
    assert_eq!(wide.collections, REPORT.collections);
    // Not published: these pin what the docs say.
    assert_eq!(
        (wide.generators, wide.productive, squares.len()),
        (27_360, 3606, 13_388)
    );
}

#[test]
fn standard_position_is_unchanged_by_each_of_the_1536_transformations() {
    for square in REPORT.squares().step_by(300) {
        let all = BTreeSet::from_iter(reference::transformations(&square));
        assert_eq!(all.len(), 1536);
        for moved in all {
            assert_eq!(standard_position(&moved).as_ref(), Some(&square));
        }
    }
}

#[test]
fn only_normal_bimagic_squares_of_order_8_have_a_standard_position() {
    let mut cells = generate(8, 1).unwrap().cells().to_vec();
    let shifted = Square::new(cells.iter().map(|cell| cell + 256).collect()).unwrap();
    cells.rotate_left(8);
    for square in [
        shifted,
        Square::new(cells).unwrap(),
        generate(9, 1).unwrap(),
    ] {
        assert_eq!(standard_position(&square), None);
    }
}

#[test]
fn progress_counts_every_step() {
    let mut census = Census::new(Scope::Collections);
    let (done, total) = census.progress();
    assert_eq!(done, 0);
    assert_eq!(
        std::iter::from_fn(|| census.step().then_some(())).count(),
        total
    );
    assert_eq!(census.progress(), (total, total));
    assert_eq!(census.finish(), *REPORT);
}
