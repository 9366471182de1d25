use squaredance::magic::construct::{Cell, Construction, MAX_ORDER, Method, Misfit, Rule};

fn build(method: Method, order: usize) -> Construction {
    Construction::new(method, order).unwrap()
}

fn all_up_to(limit: usize) -> impl Iterator<Item = Construction> {
    (1..=limit).flat_map(|order| {
        let methods = Method::ALL.into_iter();
        methods.filter_map(move |method| Construction::new(method, order).ok())
    })
}

fn rules(construction: Construction) -> Vec<Rule> {
    construction.steps().map(|step| step.rule).collect()
}

#[test]
fn every_method_is_magic_and_normal_at_every_order_it_takes() {
    let mut count = 0;
    for construction in all_up_to(101) {
        let properties = construction.square().properties();
        assert!(properties.magic && properties.normal, "{construction:?}");
        assert_eq!(properties.sum, Some(construction.constant().into()));
        count += 1;
    }
    assert_eq!(count, 51 + 51 + 25 + 24);
}

#[test]
fn the_squares_are_the_published_ones() {
    let starts = |method, order, expected: &str| {
        let text = build(method, order).square().to_string();
        assert!(text.starts_with(expected), "{text}");
    };
    starts(Method::Siamese, 3, "8 1 6\n3 5 7\n4 9 2\n");
    starts(Method::Siamese, 5, "17 24 1 8 15\n");
    starts(Method::MiddleRight, 3, "2 7 6\n9 5 1\n4 3 8\n");
    starts(Method::MiddleRight, 5, "9 3 22 16 15\n");
    starts(Method::Complement, 4, "16 2 3 13\n5 11 10 8\n9 7 6 12\n");
    starts(Method::Complement, 8, "64 2 3 61 60 6 7 57\n");
    starts(
        Method::Lux,
        6,
        "32 29 4 1 24 21\n30 31 2 3 22 23\n12 9 17 20",
    );
    starts(Method::Lux, 10, "68 65 96 93 4 1 32 29 60 57\n");
}

#[test]
fn the_rules_at_order_three() {
    use Rule::*;
    assert_eq!(
        rules(build(Method::Siamese, 3)),
        [
            Start, OffTop, OffRight, Taken, Plain, Plain, OffCorner, OffRight, OffTop
        ]
    );
    assert_eq!(
        rules(build(Method::MiddleRight, 3)),
        [
            Start, OffRight, OffTop, Taken, Plain, Plain, OffCorner, OffTop, OffRight
        ]
    );
}

#[test]
fn the_rules_at_even_orders() {
    use Rule::*;
    assert_eq!(
        rules(build(Method::Complement, 4))[..8],
        [
            Crosses, Stays, Stays, Crosses, Stays, Crosses, Crosses, Stays
        ]
    );
    assert_eq!(
        rules(build(Method::Lux, 10))[..13],
        [Start, L, L, L, OffTop, X, X, X, Plain, U, U, U, OffRight]
    );
}

/// The placement rules as a person follows them, looking at the grid.
fn walk_by_the_rules(method: Method, order: usize) -> Vec<(Cell, Rule)> {
    let (edge, siamese) = (order - 1, method == Method::Siamese);
    let (mut row, mut column) = if siamese {
        (0, edge / 2)
    } else {
        (edge / 2, edge)
    };
    let mut full = vec![vec![false; order]; order];
    let mut steps = vec![(Cell { row, column }, Rule::Start)];
    while steps.len() < order * order {
        full[row][column] = true;
        let rule;
        let aside = |rule| match siamese {
            true => (row + 1, column, rule),
            false => (row, column - 1, rule),
        };
        (row, column, rule) = match (row == 0, column == edge) {
            (true, true) => aside(Rule::OffCorner),
            (true, false) => (edge, column + 1, Rule::OffTop),
            (false, true) => (row - 1, 0, Rule::OffRight),
            _ if full[row - 1][column + 1] => aside(Rule::Taken),
            _ => (row - 1, column + 1, Rule::Plain),
        };
        assert!(!full[row][column]);
        steps.push((Cell { row, column }, rule));
    }
    steps
}

#[test]
fn the_closed_forms_agree_with_following_the_rules() {
    for method in [Method::Siamese, Method::MiddleRight] {
        for order in (1..=101).step_by(2) {
            let steps = build(method, order).steps();
            let steps = steps.map(|step| (step.cell, step.rule));
            assert!(
                steps.eq(walk_by_the_rules(method, order)),
                "{method} {order}"
            );
        }
    }
}

#[test]
fn the_placements_are_mirror_images() {
    for order in (1..=31).step_by(2) {
        let mirror = build(Method::MiddleRight, order).square();
        for step in build(Method::Siamese, order).steps() {
            let found = mirror.get(order - 1 - step.cell.column, order - 1 - step.cell.row);
            assert_eq!(found, step.number as i64);
        }
    }
}

#[test]
fn stepping_back_undoes_stepping_forward() {
    for construction in all_up_to(18) {
        let order = construction.order();
        let mut grid = vec![0; order * order];
        for step in construction.steps() {
            assert_eq!(construction.after(step.number - 1).cells(), grid);
            grid[step.cell.row * order + step.cell.column] = step.number as i64;
        }
        for step in construction.steps().rev() {
            assert_eq!(construction.after(step.number).cells(), grid);
            grid[step.cell.row * order + step.cell.column] = 0;
        }
        assert_eq!(grid, vec![0; order * order]);
    }
}

#[test]
fn every_step_is_told_with_its_cell_and_no_other_step_exists() {
    for construction in all_up_to(14) {
        for step in construction.steps() {
            let sentence = construction.narrate(step.number).unwrap();
            assert!(
                sentence.ends_with(&format!(": {}.", step.cell)),
                "{sentence}"
            );
        }
        for number in [0, construction.last() + 1, usize::MAX] {
            assert_eq!(construction.narrate(number), None);
        }
    }
}

#[test]
fn what_cannot_be_built_is_refused() {
    for method in Method::ALL {
        assert_eq!(Construction::new(method, 2), Err(Misfit::OrderTwo));
        for order in [0, MAX_ORDER + 1, usize::MAX] {
            assert_eq!(
                Construction::new(method, order),
                Err(Misfit::OutOfRange(order))
            );
        }
    }
    assert_eq!(
        Construction::new(Method::Siamese, 6)
            .unwrap_err()
            .to_string(),
        "the siamese method needs an odd order, not 6; for order 6 use lux"
    );
}

#[test]
fn the_largest_orders_have_the_right_diagonal() {
    for order in MAX_ORDER - 2..=MAX_ORDER {
        let construction = Construction::of_order(order).unwrap();
        let steps = construction.steps();
        let diagonal = steps.filter(|step| step.cell.row == step.cell.column);
        let sum: u64 = diagonal.map(|step| step.number as u64).sum();
        assert_eq!(sum, construction.constant());
    }
}

fn families_up_to(limit: usize) -> impl Iterator<Item = Construction> {
    let at = |order| Method::FAMILIES.map(|method| Construction::new(method, order).ok());
    (1..=limit).flat_map(at).flatten()
}

#[test]
fn each_family_is_built_at_every_order_that_has_one() {
    for construction in families_up_to(64) {
        let square = construction.square();
        let properties = square.properties();
        let [_, most_perfect, _, bordered] = crate::families::by_definition(&square);
        let is_of_family = match construction.method() {
            Method::Pandiagonal => properties.pandiagonal,
            Method::MostPerfect => most_perfect && properties.most_perfect,
            _ => bordered && properties.bordered,
        };
        assert!(properties.normal && is_of_family, "{construction:?}");
        for step in construction.steps() {
            let found = square.get(step.cell.row, step.cell.column);
            assert_eq!(found, step.number as i64, "{construction:?}");
        }
    }
    let orders = |method: Method| Vec::from_iter((0..=13).filter(|&order| method.fits(order)));
    assert_eq!(orders(Method::Pandiagonal), [1, 4, 5, 7, 8, 9, 11, 12, 13]);
    assert_eq!(orders(Method::MostPerfect), [4, 8, 12]);
    assert_eq!(orders(Method::Bordered), Vec::from_iter(5..=13));
}

#[test]
fn the_families_hold_at_large_orders_of_each_kind() {
    for order in [300, 301, 302, 303] {
        assert!(
            build(Method::Bordered, order)
                .square()
                .properties()
                .bordered
        );
        let pandiagonal = Construction::new(Method::Pandiagonal, order);
        let holds = pandiagonal.is_ok_and(|it| it.square().properties().pandiagonal);
        assert_eq!(holds, order != 302);
    }
}

#[test]
fn an_order_with_no_such_square_is_told_why() {
    for (method, order, expected) in [
        (Method::Pandiagonal, 3, "every cell would have to hold 5"),
        (Method::Pandiagonal, 6, "a quarter of the total"),
        (Method::MostPerfect, 10, "a multiple of 4"),
        (Method::MostPerfect, 5, "half an odd diagonal"),
        (Method::Bordered, 4, "5 or more"),
    ] {
        let said = Construction::new(method, order).unwrap_err().to_string();
        let opening = format!("there is no {method} square of order {order}: ");
        assert!(
            said.starts_with(&opening) && said.contains(expected),
            "{said}"
        );
    }
}

/// A reader who makes each move that a sentence names must reach the cell that it names.
#[test]
fn the_moves_in_the_sentences_lead_to_their_cells() {
    let walks = families_up_to(16).filter(|it| it.method() != Method::Bordered);
    for construction in walks {
        let order = construction.order();
        for (last, step) in construction.steps().zip(construction.steps().skip(1)) {
            let sentence = construction.narrate(step.number).unwrap();
            let words: Vec<&str> = sentence.split([' ', ',', ':']).collect();
            let lengths = [
                "one", "two", "three", "four", "five", "six", "seven", "eight",
            ];
            let length = |way: &str| {
                let named = words.windows(2).filter(|pair| pair[1] == way);
                let mut found =
                    named.filter_map(|pair| lengths.iter().position(|it| *it == pair[0]));
                found.next().map_or(0, |at| at as isize + 1)
            };
            let row = last.cell.row as isize + length("down") - length("up");
            let column = last.cell.column as isize + length("right") - length("left");
            let reached = [row, column].map(|it| it.rem_euclid(order as isize) as usize);
            assert_eq!(reached, [step.cell.row, step.cell.column], "{sentence}");
            let wraps = [row, column] != reached.map(|it| it as isize);
            assert_eq!(sentence.contains("wrapping"), wraps, "{sentence}");
        }
    }
}

/// Saved links depend on these.
#[test]
fn the_families_keep_their_squares() {
    let text = |method, order| build(method, order).square().to_string();
    assert!(text(Method::Pandiagonal, 5).starts_with("10 18 1 14 22\n"));
    assert_eq!(
        text(Method::MostPerfect, 4),
        "1 14 4 15\n8 11 5 10\n13 2 16 3\n12 7 9 6\n"
    );
    assert!(text(Method::Bordered, 5).starts_with("4 24 23 8 6\n1 10 17 12 25\n"));
}
