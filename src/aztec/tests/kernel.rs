use super::{assert_valid, recipe};
use crate::aztec::{Dance, Error, Recipe, Turn, plain::PlainDance};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

fn any_bias() -> impl Strategy<Value = f64> {
    prop_oneof![
        Just(0.0),
        Just(0.5),
        Just(1.0),
        Just(0.25),
        Just(1e-9),
        0.0..1.0,
        0.0..1.0
    ]
}

fn any_recipe() -> impl Strategy<Value = Recipe> {
    let block = [0.1..4.0, 0.1..4.0, 0.1..4.0, 0.1..4.0]
        .prop_map(|sides: [f64; 4]| sides.map(|side| side.to_string()).join(":"));
    let weights = (1..=8_usize, 1..=8_usize).prop_flat_map(move |(rows, columns)| {
        let row = prop::collection::vec(block.clone(), columns).prop_map(|row| row.join(","));
        prop::collection::vec(row, rows).prop_map(|rows| rows.join(";").parse().unwrap())
    });
    let turn = (1..6_u32, 0..6_u32, 0..6_u32).prop_map(|(order, i, j)| Turn { order, i, j });
    let steering = (
        prop::collection::btree_set(turn, 0..6),
        prop::option::of((1..40_u32, any_bias())),
    );
    (
        any::<u64>(),
        any_bias(),
        prop::option::of(weights),
        steering,
    )
        .prop_map(|(seed, bias, weights, (turns, later))| Recipe {
            seed,
            bias,
            weights,
            later_biases: later.into_iter().collect(),
            turns: turns.into_iter().collect(),
        })
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 150, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Default::default() })]

    #[test]
    fn the_kernel_gives_the_plain_dances_tiling(recipe in any_recipe(), order in 0..70_u32) {
        let tiling = recipe.sample(order).unwrap();
        assert_valid(&tiling);
        prop_assert!(tiling == recipe.sample_plainly(order).unwrap());
    }

    #[test]
    fn stops_on_the_way_change_nothing(recipe in any_recipe(), stops in prop::collection::vec(0..300_u32, 1..6)) {
        let mut dance = Dance::new(&recipe, 300).unwrap();
        for stop in stops.into_iter().chain([300]) {
            dance.advance_to(stop).unwrap();
        }
        prop_assert!(*dance.tiling() == recipe.sample(300).unwrap());
    }
}

#[test]
fn they_agree_at_every_order_across_word_and_vector_boundaries() {
    let seven_periodic = recipe(3, 0.4).with_weights(
        "1 2 3 1 .5 2 1:2:3:4; 2 1 1 3 1 1 2; 1 1 2 1 1 1 .3"
            .parse()
            .unwrap(),
    );
    // Bias 0.004 keeps holes at the ends of rows, where the boundaries are.
    for (recipe, last) in [
        (recipe(1, 0.5), 260),
        (recipe(2, 0.7), 515),
        (recipe(4, 0.004), 260),
        (seven_periodic, 330),
    ] {
        let mut fast = Dance::new(&recipe, last).unwrap();
        let mut plain = PlainDance::new(&recipe, last).unwrap();
        for order in 1..=last {
            fast.advance_to(order).unwrap();
            plain.step().unwrap();
            assert!(*fast.tiling() == plain.tiling(), "order {order}");
        }
        assert_valid(fast.tiling());
    }
}

#[test]
fn bad_orders_and_biases_are_refused() {
    assert_eq!(Recipe::new(0).sample(50_001), Err(Error::Order(50_001)));
    for bias in [-0.1, 1.1, f64::NAN] {
        assert_eq!(Recipe::new(0).with_bias(bias), Err(Error::Bias));
    }
}

#[test]
fn turning_pairs_reaches_every_tiling_of_order_three() {
    let mut recipes = vec![Recipe::new(0)];
    for order in 1..=3 {
        let branch = |recipe: Recipe| {
            let mut dance = PlainDance::new(&recipe, order).unwrap();
            let holes = (0..order)
                .map(|_| dance.step().unwrap().holes.clone())
                .last()
                .unwrap();
            (0..1 << holes.len()).map(move |choice| {
                let chosen = (0..holes.len())
                    .filter(|at| choice >> at & 1 == 1)
                    .map(|at| holes[at].turn(order));
                Recipe {
                    turns: recipe.turns.iter().copied().chain(chosen).collect(),
                    ..recipe.clone()
                }
            })
        };
        recipes = recipes.into_iter().flat_map(branch).collect();
    }
    let reached: std::collections::HashSet<_> = recipes
        .iter()
        .map(|it| it.sample(3).unwrap().to_string())
        .collect();
    assert_eq!(reached.len(), 64);
}
