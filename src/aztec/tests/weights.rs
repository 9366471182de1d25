use super::{assert_valid, chi_square_score, recipe};
use crate::aztec::frozen::Frozen;
use crate::aztec::odds::{CERTAIN, Odds};
use crate::aztec::{Direction, Weights};
use std::collections::HashMap;

#[test]
fn a_tilings_chance_is_the_product_of_its_weights() {
    let blocks = [
        [[1.0, 1.5, 0.8, 1.2], [0.7; 4], [1.3, 0.9, 1.0, 0.6]],
        [[1.1; 4], [0.6, 1.0, 1.4, 0.9], [1.0; 4]],
    ];
    let text = blocks
        .map(|row| {
            row.map(|block| block.map(|side: f64| side.to_string()).join(":"))
                .join(" ")
        })
        .join("\n");
    let (weights, bias): (Weights, f64) = (text.parse().unwrap(), 0.4);
    let mut seen = HashMap::new();
    for seed in 0..60_000 {
        let tiling = recipe(seed, bias)
            .with_weights(weights.clone())
            .sample(3)
            .unwrap();
        let sides = (0..9).flat_map(|at| Direction::ALL.map(|side| (side, at / 3, at % 3)));
        let weight = |(side, i, j): (Direction, u32, u32)| {
            blocks[i as usize % 2][j as usize][side as usize]
                * if side.is_vertical() { bias } else { 1.0 - bias }.sqrt()
        };
        let product: f64 = sides
            .filter(|&(side, i, j)| tiling.has(side, i, j))
            .map(weight)
            .product();
        seen.entry(tiling.to_string()).or_insert((product, 0.0)).1 += 1.0;
    }
    assert_eq!(seen.len(), 64);
    let total: f64 = seen.values().map(|(product, _)| product).sum();
    assert!(
        chi_square_score(
            seen.values()
                .map(|&(product, count)| (count, 60_000.0 * product / total))
        ) < 4.0
    );
}

/// Chhita and Johansson, arXiv 1410.2385: the axes cross the frozen edge at sqrt(1 + 2c)/2.
#[test]
fn two_periodic_weights_freeze_and_smooth_where_they_should() {
    let order = 800;
    let c = 0.5 / 1.25_f64;
    let tiling = recipe(1, 0.5)
        .with_weights(Weights::two_periodic(0.5).unwrap())
        .sample(order)
        .unwrap();
    let measures = Frozen::of(&tiling).measures();
    assert!(
        (measures.height - (1.0 + 2.0 * c).sqrt()).abs() < 0.05,
        "{measures:?}"
    );
    // The smooth phase is level, out to sqrt(1 - 2c)/2 = 0.224, and the surface climbs beyond it.
    let height = |y: f64| {
        let at = (f64::from(order) * (1.0 - y) / 2.0) as u32;
        tiling.block_heights(at, at..=at).next().unwrap()
    };
    let climb = |y| (height(y) - height(0.0)) / 4;
    assert!(climb(0.1).abs() <= 1 && climb(0.21).abs() <= 1 && climb(0.3) >= 3);
}

#[test]
fn extreme_weights_keep_their_exact_period_to_the_highest_order() {
    let odds = Odds::new(
        &recipe(0, 0.5).with_weights(Weights::two_periodic(1e-3).unwrap()),
        50_000,
    )
    .unwrap();
    for order in 1..=8 {
        assert_eq!(odds.at(order).at(0, 1), odds.at(order + 49_992).at(0, 1));
    }
    // A row of heavy north sides is a change of gauge away from a drift that overflows `f64`.
    let drifting = recipe(0, 0.5).with_weights("1e12:1e-12:1:1".parse().unwrap());
    assert_eq!(
        Odds::new(&drifting, 50_000).unwrap().at(1).at(0, 0),
        CERTAIN / 2
    );
    assert_valid(
        &recipe(0, 0.5)
            .with_weights("1e12 1e-12 1; 1:1e12:3:1e-9 1 1e7".parse().unwrap())
            .sample(200)
            .unwrap(),
    );
}

#[test]
fn weights_are_read_as_people_save_them() {
    for text in [
        "0.5,1;1,0.5",
        "\u{feff}# mine\r\n0.5, 1\r\n1, .5\r\n,\r\n",
        "0.5;1\n1;0.5",
        ",0.5,1,\n,1,0.5,",
        "[[0.5, 1], [1, 0.5]]",
        "[[0.5 1. ]\n [1.  0.5]]",
        "[0.5 1; 1 0.5]",
        "{{0.5,1},{1,0.5}}",
        "\"0.5\"\t1\n1\t5e-1",
        "1/2 1\n1 ½",
        "0,5 1\n1 0,5",
        "0,5;1\n1;0,5",
        "sep=;\r\n0.5;1\r\n1;0.5",
        "```text\n0.5\u{a0}1\n1\u{a0}0.5\n```",
        "Table 2,\n,\nleft,right\n0.5,1\n1,0.5\nMade on 2024-01-05",
        "My weights\n0.5,1;1,0.5",
        "\"\",\"V1\",\"V2\"\n\"1\",0.5,1\n\"2\",1,0.5",
        "\"V1\" \"V2\"\n\"1\" 0.5 1\n\"2\" 1 0.5",
        "     [,1] [,2]\n[1,]  0.5  1.0\n[2,]  1.0  0.5",
        ",0,1\n0,0.5,1.0\n1,1.0,0.5",
        "0,1\n0.5,1.0\n1.0,0.5",
        "north,0.5,1\nsouth,1,0.5",
        "0.5 1\n1 0.5 % the second row",
        "w = np.array([[0.5, 1], [1, 0.5]], dtype=float)",
        "w <- rbind(c(0.5, 1), c(1, 0.5))",
        "double w[2][2] = {{0.5, 1}, {1, 0.5}};",
        "M = [0.5 1\n1 0.5]",
    ] {
        assert_eq!(text.parse(), Weights::two_periodic(0.5), "{text}");
    }
}

#[test]
fn a_first_row_of_zero_and_one_may_be_weights() {
    let (weights, notes) = Weights::read_domino_table("0 1\n1 0.5").unwrap();
    assert_eq!((weights.to_string(), notes), ("0:0.5:1:1".into(), vec![]));
}

#[test]
fn bad_weights_are_refused_with_the_cause() {
    for (text, cause) in [
        ("1;-2", "row 2 has -2 in column 1"),
        ("inf", "“inf” is not a number"),
        ("1,2\nNaN,NaN", "line 2: “NaN” is not"),
        ("#DIV/0!,2\n1,2", "line 1: “#DIV/0!” is not"),
        ("x 1\n1 2", "line 1: “x” is not"),
        ("two,1\n1,2", "line 1: “two” may be part"),
        ("1,2\nnext\n1,2", "line 2: “next” is not"),
        ("1,,2\n3,,4", "line 1: this row has an empty cell"),
        ("1\t2\t\n\t3\t4", "line 2: this row has an empty cell"),
        ("1:2", "four as"),
        ("1/0 1", "divides by zero"),
        ("1 2\n3", "row 2 has 1"),
        ("1,500;1\n1;2", "thousands or decimals"),
        ("1,2;\n3,4;", "decimal ones"),
        ("2 2\n0.5 1\n1 0.5", "size of the table"),
        ("a,b,c\n1,0.5,1\n2,1,0.5", "may number the rows"),
        ("a,b,Total\n1,3,4\n5,6,11", "delete the sums"),
        ("np.array([[1, 2], [3, 4]]).T", "“.T” may change the table"),
        ("matrix(c(1, 2, 3, 4), nrow = 2)", "may change the table"),
        ("w = 2*array([[1, 2], [3, 4]])", "may change the table"),
        (" ", "at least one"),
    ] {
        let refusal = text.parse::<Weights>().unwrap_err().to_string();
        assert!(refusal.contains(cause), "{refusal}");
    }
}
