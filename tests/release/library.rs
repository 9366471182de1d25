//! The released items for the diamond and for squares, with their types and traits. Most of this is
//! checked by compiling.

use serde::{Serialize, de::DeserializeOwned};
use serde_json::{from_value, json, to_value};
use squaredance::magic::{Properties, Square};
use std::fmt::{Debug, Display};
use std::hash::Hash;

fn lo_shu() -> Square {
    Square::new(vec![8, 1, 6, 3, 5, 7, 4, 9, 2]).unwrap()
}

#[test]
fn aztec() {
    use squaredance::aztec::{Direction, Domino, Error, MAX_ORDER, Recipe, Tiling, Weights};
    implements!(Direction, Domino => Copy + Debug + Eq + Hash);
    implements!(Recipe, Weights, Error => Clone + Debug + PartialEq);
    implements!(Weights => Display + std::str::FromStr<Err = Error>);
    implements!(Tiling => Clone + Debug + Default + Eq + Display);
    implements!(Error => std::error::Error);
    implements!(Recipe, Weights => Serialize + DeserializeOwned);

    let _: fn(u64) -> Recipe = Recipe::new;
    let _: fn(Recipe, f64) -> Result<Recipe, Error> = Recipe::with_bias;
    let _: fn(Recipe, Weights) -> Recipe = Recipe::with_weights;
    let _: fn(&Recipe, u32) -> Result<Tiling, Error> = Recipe::sample;
    let _: fn(&Recipe, u32) -> Result<Tiling, Error> = Recipe::sample_plainly;
    let _: fn(f64) -> Result<Weights, Error> = Weights::two_periodic;
    let _: fn(&Tiling) -> u32 = Tiling::order;
    let _: fn(&Tiling, Direction) -> u64 = Tiling::count;
    let _: fn(&Tiling, u32, u32) -> Option<Domino> = Tiling::domino_at;
    let _: fn(&Tiling) -> Vec<Domino> = |tiling| tiling.dominoes().collect();
    let _: fn(Domino) -> [(u32, u32); 2] = Domino::cells;
    let _: fn(Direction) -> bool = Direction::is_vertical;
    let _: [fn(u32) -> Error; 2] = [Error::Order, Error::Memory];
    let _: fn(String) -> Error = Error::Weights;

    let letters = Direction::ALL.map(|direction| match direction {
        Direction::North | Direction::South | Direction::East | Direction::West => {
            direction.letter()
        }
    });
    assert_eq!(letters, ['N', 'S', 'E', 'W']);
    let tiling = Recipe::new(7).with_bias(1.0).unwrap().sample(2).unwrap();
    assert_eq!(tiling.to_string(), ".WE.\nWWEE\nWWEE\n.WE.\n");
    let domino = Domino {
        row: 0u32,
        column: 1u32,
        direction: Direction::West,
    };
    assert_eq!(tiling.domino_at(1, 1), Some(domino));
    assert_eq!(Recipe::new(7).with_bias(2.0), Err(Error::Bias));
    let too_large: u32 = MAX_ORDER + 1;
    assert!(too_large > 50_000);
    assert_eq!(
        Recipe::new(7).sample(too_large),
        Err(Error::Order(too_large))
    );
    let weights: Weights = "0.3,1;1,0.3".parse().unwrap();
    assert_eq!(Weights::two_periodic(0.3), Ok(weights.clone()));
    assert_eq!(weights.to_string(), "0.3,1;1,0.3");
}

#[test]
fn squares() {
    implements!(Square => Clone + Debug + Ord + Hash + Display + Serialize + DeserializeOwned);
    implements!(Properties => Copy + Debug + Eq + Serialize + DeserializeOwned);

    let _: fn(Vec<i64>) -> Option<Square> = Square::new;
    let _: fn(&Square) -> usize = Square::order;
    let _: fn(&Square) -> &[i64] = Square::cells;
    let _: fn(&Square) -> Vec<&[i64]> = |square| square.rows().collect();
    let _: fn(&Square, usize, usize) -> i64 = Square::get;
    let _: fn(&Square) -> Properties = Square::properties;

    let saved = json!({"order": 3, "cells": [8, 1, 6, 3, 5, 7, 4, 9, 2]});
    assert_eq!(to_value(lo_shu()).unwrap(), saved);
    assert_eq!(from_value::<Square>(saved).unwrap(), lo_shu());
    assert_eq!(lo_shu().to_string(), "8 1 6\n3 5 7\n4 9 2\n");

    let it = lo_shu().properties();
    assert_eq!(it.sum, Some(15i128));
    assert!(it.semi_magic && it.magic && it.associative && it.normal && it.distinct);
    assert!(!(it.semi_bimagic || it.bimagic || it.trimagic || it.pandiagonal));
    let saved = json!({
        "sum": 15, "semi_magic": true, "magic": true, "semi_bimagic": false, "bimagic": false,
        "trimagic": false, "associative": true, "pandiagonal": false, "normal": true, "distinct": true,
    });
    assert_eq!(from_value::<Properties>(saved).unwrap(), it);
}

#[test]
fn constructions() {
    use squaredance::magic::construct::{
        Cell, Construction, MAX_ORDER, Method, Misfit, Rule, Step,
    };
    implements!(Cell, Construction, Method, Misfit, Rule, Step => Copy + Debug + Eq);
    implements!(Cell, Method => Display);
    implements!(Misfit => std::error::Error);

    let _: fn(Method, usize) -> Result<Construction, Misfit> = Construction::new;
    let _: fn(usize) -> Result<Construction, Misfit> = Construction::of_order;
    let _: fn(Construction) -> Method = Construction::method;
    let _: [fn(Construction) -> usize; 2] = [Construction::order, Construction::last];
    let _: fn(Construction) -> u64 = Construction::constant;
    let _: fn(Construction, usize) -> Option<Step> = Construction::step;
    let _: fn(Construction) -> Vec<Step> = |construction| construction.steps().rev().collect();
    let _: fn(Construction) -> Square = Construction::square;
    let _: fn(Construction, usize) -> Square = Construction::after;
    let _: fn(Construction, usize) -> Option<String> = Construction::narrate;
    let _: fn(Method) -> &'static str = Method::name;
    let _: fn(Method, usize) -> bool = Method::fits;
    let _: fn(Rule) -> &'static str = Rule::name;

    use Method::{Complement, Lux, MiddleRight, Siamese};
    assert_eq!(Method::ALL, [Siamese, MiddleRight, Complement, Lux]);
    assert_eq!(
        Method::ALL.map(Method::name).join(" "),
        "siamese middle-right complement lux"
    );
    use Rule::{Crosses, L, OffCorner, OffRight, OffTop, Plain, Start, Stays, Taken, U, X};
    let rules = [
        Start, Plain, OffTop, OffRight, OffCorner, Taken, Stays, Crosses, L, U, X,
    ];
    assert_eq!(
        rules.map(Rule::name).join(","),
        "start,plain,off the top,off the right,off the corner,cell taken,stays,crosses,L,U,X"
    );

    let construction = Construction::of_order(3).unwrap();
    assert_eq!(construction.square(), lo_shu());
    let step = construction.step(2).unwrap();
    let (row, column): (usize, usize) = (2, 2);
    assert_eq!(
        (step.number, step.cell, step.rule),
        (2usize, Cell { row, column }, OffTop)
    );
    let too_large: usize = MAX_ORDER + 1;
    assert!(too_large > 5000);
    assert_eq!(
        [too_large, 2].map(Construction::of_order),
        [Err(Misfit::OutOfRange(too_large)), Err(Misfit::OrderTwo)]
    );
    let misfit = Misfit::WrongMethod {
        method: Lux,
        order: 3usize,
        fitting: Siamese,
    };
    assert_eq!(Construction::new(Lux, 3), Err(misfit));
}

#[test]
fn reading() {
    use squaredance::magic::read::{MAX_BYTES, MAX_ORDER, ReadError, Reading, read};
    implements!(Reading, ReadError => Clone + Debug + Eq);
    implements!(ReadError => std::error::Error);

    let _: fn(&[u8]) -> Result<Reading, ReadError> = read;
    let _: fn(&ReadError) -> Option<usize> = ReadError::line;
    const { assert!(MAX_BYTES >= 16usize << 20 && MAX_ORDER >= 1000usize) };

    let Reading { squares, notes, .. } = read(b"Lo Shu\n8 1 6\n3 5 7\n4 9 2").unwrap();
    let (squares, notes): (Vec<Square>, Vec<String>) = (squares, notes);
    assert_eq!((squares, notes.len()), (vec![lo_shu()], 1));
    assert_eq!(read(b"8 1 6\n3 5\n4 9 2").unwrap_err().line(), Some(2));
}

#[test]
fn repair() {
    use squaredance::magic::repair::{Candidate, Repair, WrongOrder};
    implements!(Repair, Candidate => Clone + Debug + Eq);
    implements!(WrongOrder => Copy + Eq + std::error::Error);

    let _: fn(&Square) -> Result<Repair, WrongOrder> = Repair::of;
    let _: fn(&Repair) -> &[Candidate] = Repair::candidates;
    let _: fn(&Repair) -> u128 = Repair::cost;
    let _: fn(&Candidate) -> u128 = Candidate::cost;

    let repair = Repair::of(&Square::new(vec![8, 1, 6, 3, 5, 7, 4, 9, 5]).unwrap()).unwrap();
    let cheapest: Vec<&Candidate> = repair.cheapest().collect();
    assert_eq!(cheapest[0].square, lo_shu());
    assert_eq!(cheapest[0].costs, [0, 0, 0, 0, 0, 0, 0, 0, 3u64]);
}

#[test]
fn bimagic() {
    use squaredance::bimagic::{ORDERS, OrderError, Series, generate, standard_position};
    implements!(Series => Copy + Debug + Ord + Display);
    implements!(OrderError => Copy + Eq + std::error::Error);

    let _: fn(usize, u64) -> Result<Square, OrderError> = generate;
    let _: fn(&Square) -> Option<Square> = standard_position;
    let _: fn() -> Vec<Series> = Series::all;
    let _: fn(Series) -> [u8; 8] = Series::numbers;
    let _: fn(Series) -> Option<u8> = Series::group;
    let _: fn(usize) -> OrderError = OrderError::Unverified;
    let _: fn(usize, usize) -> OrderError =
        |order, nearest| OrderError::NoConstruction { order, nearest };

    let orders: [usize; 13] = ORDERS;
    assert_eq!(
        orders,
        [8, 9, 16, 25, 27, 32, 49, 64, 72, 81, 121, 125, 128]
    );
    assert_eq!(generate(7, 1), Err(OrderError::NoneExists(7)));
}

#[test]
fn census() {
    use squaredance::bimagic::{Census, CollectionCounts, Conjugation, Counts, Report, Scope};
    implements!(Scope, Counts, CollectionCounts, Conjugation => Copy);
    implements!(
        Scope, Counts, CollectionCounts, Conjugation, Report
        => Clone + Debug + Eq + Serialize + DeserializeOwned
    );
    implements!(Counts => Default);
    implements!(Census => Sized);

    let _: fn(Scope) -> Census = Census::new;
    let _: fn(&Census) -> (usize, usize) = Census::progress;
    let _: fn(&mut Census) -> bool = Census::step;
    let _: fn(Census) -> Report = Census::finish;
    let _: fn(&Report) -> (usize, Vec<Square>) = |it| (it.squares().len(), it.squares().collect());
    let _: fn(&Report) -> [usize; 3] = |it| [it.series, it.generators, it.productive];
    let _: fn(Report) -> (Scope, Counts) = |it| (it.scope, it.conjugated);
    let _: fn(Report) -> Vec<CollectionCounts> = |it| it.collections;
    let _: fn(Report) -> Vec<Conjugation> = |it| it.conjugations;
    let _: fn(Counts) -> [usize; 3] = |it| [it.semi_bimagic, it.productive, it.squares];
    let _: fn(Conjugation) -> ([[u8; 2]; 2], Counts) = |it| (it.groups, it.counts);
    let _: fn(CollectionCounts) -> ([u8; 2], Counts) = |it| (it.groups, it.counts);
    let _: fn(CollectionCounts) -> usize = |it| it.generators;
    let _: fn(Scope) = |(Scope::Collections | Scope::All)| ();

    let scopes = to_value([Scope::Collections, Scope::All]).unwrap();
    assert_eq!(scopes, json!(["Collections", "All"]));
    let saved = json!({"semi_bimagic": 0, "productive": 0, "squares": 0});
    assert_eq!(from_value::<Counts>(saved).unwrap(), Counts::default());
}
