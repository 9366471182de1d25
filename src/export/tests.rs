//! Files against what they say of themselves.

use super::{Export, Format};
use crate::aztec::{Plan, Recipe, Weights};
use crate::picture::palette::INK;
use crate::picture::{Bounds, Draw, Look, Palette, Place, Scene, Shape, View, Viewport};
use std::collections::HashSet;

fn plan(order: u32, target: u32) -> Plan {
    let recipe = Recipe::new(1).with_weights(Weights::two_periodic(0.3).unwrap());
    Plan {
        recipe,
        order,
        target,
    }
}

fn export(format: Format) -> Export {
    Export {
        format,
        look: Look::default(),
        size: 64,
    }
}

fn file(format: Format, plan: &Plan) -> Vec<u8> {
    let mut bytes = Vec::new();
    export(format).dance(plan, &mut bytes, &mut |_| ()).unwrap();
    bytes
}

#[test]
fn a_film_ends_on_the_tiling_of_its_own_target() {
    let last_frame = |plan: &Plan| {
        let film = file(Format::Gif, plan);
        let mut options = gif::DecodeOptions::new();
        options.set_color_output(gif::ColorOutput::RGBA);
        let frames = options.read_info(&film[..]).unwrap().into_iter();
        frames.last().unwrap().unwrap().buffer.to_vec()
    };
    let still = |plan: &Plan| {
        let tiling = plan.sample(&mut |_| ()).unwrap();
        let diamond = crate::picture::Diamond::toward(&plan.recipe, plan.target, tiling);
        diamond.picture(&Look::default(), &export(Format::Gif).viewport(&diamond))
    };
    let film = last_frame(&plan(20, 101));
    let mismatches = |plan: &Plan| {
        let pixels = still(plan).pixels.into_iter().zip(film.chunks(4));
        pixels
            .filter(|(one, other)| one[3] == 255 && one[2].abs_diff(other[2]) > 40)
            .count()
    };
    assert_eq!(mismatches(&plan(20, 101)), 0);
    assert!(mismatches(&plan(20, 20)) > 100);
}

#[test]
fn a_file_names_its_target_just_when_that_matters() {
    use Format::{Boundary, Gif, Json, Pdf, Png, Stats, Svg, SweepGif, Tikz};
    for format in [Stats, Json, Boundary, Svg, Png, Tikz, Pdf, Gif, SweepGif] {
        let says_target = |plan: &Plan| file(format, plan).windows(6).any(|word| word == b"target");
        let unweighted = Plan {
            recipe: Recipe::new(1),
            ..plan(2, 101)
        };
        assert!(says_target(&plan(2, 101)), "{format:?}");
        assert!(
            !says_target(&plan(2, 2)) && !says_target(&unweighted),
            "{format:?}"
        );
    }
}

#[test]
fn files_that_differ_have_names_that_differ() {
    let usual = Look::default();
    let looks = [
        usual,
        Look {
            view: View::Paths,
            ..usual
        },
        Look {
            palette: Palette::PLAIN,
            ..usual
        },
        Look {
            palette: Palette::named("123,456,789,abc").unwrap(),
            ..usual
        },
        Look {
            ellipse: false,
            ..usual
        },
        Look {
            frozen: true,
            ..usual
        },
    ];
    let with = |recipe| Plan {
        recipe,
        ..plan(4, 4)
    };
    let plans = [
        plan(4, 4),
        plan(4, 5),
        plan(5, 5),
        with(Recipe::new(1)),
        with(Recipe::new(2)),
        with(Recipe::new(1).with_bias(0.50001).unwrap()),
        with(Recipe::new(1).with_weights("1,2;3,4".parse().unwrap())),
        with(Recipe::new(1).with_weights("1,2;4,3".parse().unwrap())),
        with(Recipe {
            turns: Recipe::read_turns("1:0:0").unwrap(),
            ..Recipe::new(1)
        }),
    ];
    let mut names = HashSet::new();
    let mut add = |export: Export, plan| {
        let name = export.dance_file_name(plan);
        assert!(!name.contains([':', ';', '/', ' ', ',']), "{name}");
        assert!(names.insert(name.clone()), "{name}");
    };
    for plan in &plans {
        for look in looks {
            add(
                Export {
                    look,
                    ..export(Format::Png)
                },
                plan,
            );
        }
        add(
            Export {
                size: 65,
                ..export(Format::Png)
            },
            plan,
        );
        [Format::Csv, Format::Boundary, Format::Gif]
            .into_iter()
            .for_each(|it| add(export(it), plan));
    }
    add(export(Format::SweepGif), &plans[0]);
}

/// A wide scene that is not made of dominoes, and is not centred.
struct Triangle;

impl Scene for Triangle {
    fn bounds(&self) -> Bounds {
        Bounds::between(Place::new(10.0, 5.0), Place::new(90.0, 25.0))
    }

    fn shapes(&self, _: &Look, viewport: &Viewport, draw: Draw) {
        let corners = [(10.0, 5.0), (90.0, 5.0), (10.0, 25.0)];
        let points = corners
            .map(|(x, y)| viewport.point(Place::new(x, y)))
            .to_vec();
        draw(Shape::Polygon {
            points,
            colour: INK,
            opacity: 1.0,
        });
    }
}

#[test]
fn any_scene_is_written_in_its_own_proportions_and_its_description_stays_text() {
    let written = |format| {
        let mut bytes = Vec::new();
        let export = Export {
            size: 1200,
            ..export(format)
        };
        export
            .scene(&Triangle, "a <b> &\nc", &mut bytes, &mut |_| ())
            .unwrap();
        bytes
    };
    let mut reader = png::Decoder::new(std::io::Cursor::new(written(Format::Png)))
        .read_info()
        .unwrap();
    let mut pixels = vec![0; reader.output_buffer_size().unwrap()];
    let frame = reader.next_frame(&mut pixels).unwrap();
    assert_eq!((frame.width, frame.height / 10), (1200, 30));
    let inked = pixels.chunks(3).filter(|pixel| *pixel == INK).count() as f64;
    assert!((inked / f64::from(1200 * frame.height) - 0.47).abs() < 0.015);
    let text = |format| String::from_utf8(written(format)).unwrap();
    assert!(text(Format::Svg).contains("<title>a &lt;b> &amp;\nc</title>"));
    assert!(text(Format::Svg).contains("<polygon "));
    assert!(text(Format::Tikz).starts_with("% a <b> &\n% c\n"));
    assert!(text(Format::Tikz).contains("--cycle;"));
}

#[test]
fn a_pdf_holds_every_view_at_any_order_with_its_curve_as_lines() {
    for (view, order, has_image) in [
        (View::Phases, 12, false),
        (View::Colours, 401, true),
        (View::Height, 12, true),
        (View::Chances, 12, true),
        (View::Fluctuations, 12, true),
    ] {
        let mut export = export(Format::Pdf);
        export.look.view = view;
        assert_eq!(export.check_dance(order), Ok(()));
        let mut pdf = Vec::new();
        (export.dance(&plan(order, order), &mut pdf, &mut |_| ())).unwrap();
        let find = |word: &[u8]| pdf.windows(word.len()).position(|it| it == word);
        assert_eq!(find(b"/Width 64").is_some(), has_image, "{view:?}");
        let stream = flate2::read::ZlibDecoder::new(&pdf[find(b"stream\n").unwrap() + 7..]);
        let commands = std::io::read_to_string(stream).unwrap();
        assert_eq!(commands.contains("/Body Do"), has_image, "{view:?}");
        // Five borders, each in a casing.
        assert!(commands.matches(" l\nS").count() >= 10, "{view:?}");
    }
}
