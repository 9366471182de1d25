//! The pictures of weighted diamonds against their curve.

use super::palette::{DOMINOES, PALE, luma};
use super::{Arctic, Camera, Diamond, Look, NoArctic, Place, Scene, Size, View, Viewport};
use crate::aztec::curve::{Curve, Phase};
use crate::aztec::laws::Position;
use crate::aztec::{Plan, Recipe, Tiling};

const ORDER: u32 = 300;
const FROZEN: Place = Place::new(0.0, -0.8);
const SMOOTH: Place = Place::new(0.0, -0.36);
const ROUGH: Place = Place::new(0.0, 0.0);

fn recipe() -> Recipe {
    Recipe::new(1).with_weights("1,0.2,1;0.2,1,3;3,1,0.5".parse().unwrap())
}

fn diamond() -> (Diamond<Tiling>, Viewport) {
    let diamond = Diamond::new(&recipe(), recipe().sample(ORDER).unwrap());
    let viewport = Viewport::new(Size::square(600), 1.0, Camera::default(), diamond.bounds());
    (diamond, viewport)
}

/// The colours of a patch of pixels in each of the three phases.
fn patches(view: View) -> [Vec<[u8; 3]>; 3] {
    let (mut diamond, viewport) = diamond();
    if view.needs_chances() {
        diamond.set_chances(recipe().chances(ORDER).unwrap().into());
    }
    let look = Look {
        view,
        ..Look::default()
    };
    let pixmap = diamond.pixels(&look, &viewport);
    [FROZEN, SMOOTH, ROUGH].map(|place| {
        let corner = viewport.point(place * ORDER.into());
        let pixel = |at: usize| {
            let (x, y) = (
                corner.x as usize + at % 40 - 20,
                corner.y as usize + at / 40 - 10,
            );
            let [red, green, blue, _] = pixmap.pixels[y * pixmap.width + x];
            [red, green, blue]
        };
        (0..800).map(pixel).collect()
    })
}

fn darkness(patch: &[[u8; 3]]) -> u32 {
    let below_pale = |&colour| luma(PALE).saturating_sub(luma(colour));
    patch.iter().map(below_pale).sum::<u32>() / patch.len() as u32
}

#[test]
fn fluctuations_are_blank_where_frozen_and_strongest_where_rough() {
    let [frozen, smooth, rough] = patches(View::Fluctuations);
    assert!(frozen.iter().all(|&colour| colour == PALE));
    assert!(0 < darkness(&smooth) && 3 * darkness(&smooth) < 2 * darkness(&rough));
}

#[test]
fn chances_are_even_over_a_bubble_with_no_stripes_from_the_period() {
    let [frozen, smooth, rough] = patches(View::Chances);
    let spread = |patch: &[[u8; 3]]| {
        let blues = || patch.iter().map(|colour| colour[2]);
        blues().max().unwrap() - blues().min().unwrap()
    };
    assert!(frozen.iter().all(|&colour| colour == DOMINOES[0]));
    assert!(spread(&smooth) <= 1 && spread(&rough) > 3);
}

#[test]
fn phases_show_a_bubble_of_period_three() {
    let [frozen, smooth, rough] = patches(View::Phases);
    assert!(frozen.iter().all(|&colour| colour == DOMINOES[0]));
    assert!(darkness(&smooth) > 2 * darkness(&rough));
}

#[test]
fn each_name_lies_in_a_region_of_its_phase_and_zooming_finds_room_for_more() {
    let ((diamond, viewport), curve) = (diamond(), Curve::of(&recipe()).unwrap());
    let arctic = diamond.arctic().as_ref().unwrap();
    assert_eq!(arctic.names(ORDER.into(), &viewport).len(), 7);
    let zoomed = Viewport::at_scale(viewport.size, 1.0, 20.0, Place::default());
    let names = arctic.names(ORDER.into(), &zoomed);
    assert_eq!(names.len(), 9);
    for (word, point) in names {
        let Place { x, y } = zoomed.place(point) * (1.0 / f64::from(ORDER));
        let phase = curve.region_at(Position { x, y: -y }).map(|it| it.phase);
        assert_eq!(word, phase.map_or("rough", Phase::name));
    }
}

#[test]
fn the_curve_is_drawn_only_where_the_weights_hold() {
    let plan = Plan {
        recipe: recipe(),
        order: 20,
        target: 21,
    };
    assert_eq!(Arctic::of(&plan), Err(NoArctic::BeforeTarget));
    let shapes = |target| {
        let diamond = Diamond::toward(&plan.recipe, target, plan.sample(&mut |_| ()).unwrap());
        let viewport = Viewport::new(Size::square(99), 1.0, Camera::default(), diamond.bounds());
        let mut shapes = 0;
        diamond.overlay(&Look::default(), &viewport, &mut |_| shapes += 1);
        shapes
    };
    assert_eq!([shapes(21), shapes(20)], [0, 16]);
}
