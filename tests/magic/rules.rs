//! Any placement rule, against a plain walk and the published counts.

use squaredance::magic::Square;
use squaredance::magic::construct::{Cell, Construction, Method, Move, Placement, Rule};
use std::collections::BTreeSet;

fn all_rules(order: usize) -> impl Iterator<Item = Placement> {
    (0..order.pow(6)).map(move |index| {
        let digit = |place| index / order.pow(place) % order;
        let pair = |place| Move {
            down: digit(place) as i32,
            right: digit(place + 1) as i32,
        };
        let (row, column) = (digit(0), digit(1));
        Placement {
            start: Cell { row, column },
            main_move: pair(2),
            break_move: pair(4),
        }
    })
}

/// Follows the rule as a person would. Gives each number's cell, and whether it took the break.
fn walk(rule: Placement, order: usize) -> Vec<(Cell, bool)> {
    let mut path = vec![(rule.start, false)];
    loop {
        let from = path[path.len() - 1].0;
        let wrap = |place, by| (place as i64 + i64::from(by)).rem_euclid(order as i64) as usize;
        let tries = [(rule.main_move, false), (rule.break_move, true)].map(|(by, broke)| {
            let (row, column) = (wrap(from.row, by.down), wrap(from.column, by.right));
            (Cell { row, column }, broke)
        });
        let is_free = |(cell, _): &(Cell, bool)| path.iter().all(|(taken, _)| taken != cell);
        match tries.into_iter().find(is_free) {
            Some(next) => path.push(next),
            None => return path,
        }
    }
}

fn agrees_with_the_walk(rule: Placement, order: usize) {
    let (tour, path) = (rule.on(order).unwrap(), walk(rule, order));
    let steps = (1..).map_while(|number| tour.step(number));
    let steps: Vec<_> = steps.map(|it| (it.cell, it.rule == Rule::Taken)).collect();
    assert_eq!(steps, path, "{rule} at {order}");
    match tour.square() {
        Ok(square) => {
            let numbers = path.iter().map(|(at, _)| square.get(at.row, at.column));
            assert!(numbers.eq(1..=(order * order) as i64), "{rule} at {order}");
        }
        Err(stuck) => assert!(stuck.last == path.len() && stuck.last < order * order),
    }
}

fn magic_squares(order: usize) -> Vec<Square> {
    let squares = all_rules(order).filter_map(|rule| rule.on(order).unwrap().square().ok());
    squares.filter(|square| square.properties().magic).collect()
}

#[test]
fn the_closed_forms_agree_with_a_plain_walk() {
    for order in 1..=6 {
        all_rules(order).for_each(|rule| agrees_with_the_walk(rule, order));
    }
    for order in [8, 9, 12] {
        let sample = all_rules(order).step_by(order.pow(6) / 500 + 1);
        sample.for_each(|rule| agrees_with_the_walk(rule, order));
    }
    agrees_with_the_walk("1,1:-2147483648,2147483647:-9,30".parse().unwrap(), 7);
}

#[test]
fn order_3_has_one_rule_for_each_of_its_eight_squares() {
    let squares = magic_squares(3);
    assert_eq!((squares.len(), BTreeSet::from_iter(&squares).len()), (8, 8));
}

#[test]
fn order_5_has_1472_rules_of_which_800_are_pandiagonal() {
    let squares = magic_squares(5);
    let pandiagonal = squares.iter().filter(|it| it.properties().pandiagonal);
    assert_eq!((squares.len(), pandiagonal.count()), (1472, 800));
}

#[test]
fn no_rule_is_magic_at_orders_4_and_6() {
    assert_eq!([magic_squares(4), magic_squares(6)], [[], []]);
}

#[test]
fn the_two_named_methods_are_rules() {
    for order in (1..40).step_by(2) {
        let (middle, last) = (order / 2, order - 1);
        for (method, text) in [
            (Method::Siamese, format!("0,{middle}:-1,1:1,0")),
            (Method::MiddleRight, format!("{middle},{last}:-1,1:0,-1")),
        ] {
            let rule: Placement = text.parse().unwrap();
            let expected = Construction::new(method, order).unwrap().square();
            assert_eq!(rule.on(order).unwrap().square(), Ok(expected));
            assert_eq!(rule.to_string(), text);
        }
    }
}

#[test]
fn long_moves_do_not_overflow_at_the_largest_orders() {
    let rule: Placement = "4998,4998:2499,-2499:-2499,-2498".parse().unwrap();
    let tour = rule.on(4999).unwrap();
    let [before, last] = [1, 0].map(|back| tour.step(4999 * 4999 - back).unwrap().cell);
    assert_eq!(last.row, (before.row + 2499) % 4999);
    assert_eq!(last.column, (before.column + 2500) % 4999);
}
