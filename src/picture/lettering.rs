//! The few figures and letters that pictures need, drawn as lines so that no file needs a font.

use super::palette::Rgb;
use super::{Draw, Point, Shape};

/// The height of a figure, in the units of the strokes below.
const HEIGHT: f32 = 16.0;
const SPACE_AFTER: f32 = 4.0;

/// Commas part the strokes. A point is two digits in base 36: how far right, and how far down.
/// A stroke of more than two points is a curve, which the points between its ends pull on.
fn strokes(letter: char) -> &'static str {
    match letter {
        '0' => "40 00 0g 8g 80 40",
        '1' => "03 40,40 4g",
        '2' => "03 10 80 86 3c 0g,0g 8g",
        '3' => "02 20 80 87 37,37 88 8g 2g 0e",
        '4' => "6g 60,60 0b,0b 9b",
        '5' => "80 10,10 07,07 36 86 8g 2g 0e",
        '6' => "71 50 00 0g 8g 86 26 0a",
        '7' => "00 80,80 3g",
        '8' => "47 07 00 80 87 47,47 07 0g 8g 87 47",
        '9' => "1f 3g 8g 80 00 0a 6a 86",
        '+' => "09 89,45 4d",
        '-' => "09 89",
        '/' => "50 0g",
        'N' => "0g 00,00 9g,9g 90",
        'E' => "80 00,00 0g,0g 8g,08 78",
        'S' => "92 70 00 07 99 9g 2g 0e",
        'W' => "00 3g,3g 63,63 9g,9g c0",
        'e' => "0a aa,aa a5 05 0g 7g 9e",
        'f' => "2g 24,24 20 60,05 65",
        'g' => "9a 95 05 0g 9g 9a,95 9g,9g 9l 3l 1j",
        'h' => "00 0g,0a 15 95 9a,9a 9g",
        'm' => "05 0g,09 15 75 79,79 7g,79 85 e5 e9,e9 eg",
        'n' => "05 0g,0a 15 95 9a,9a 9g",
        'o' => "55 05 0g ag a5 55",
        'r' => "05 0g,0a 15 55",
        's' => "87 65 05 0a 8b 8g 2g 0e",
        't' => "21 2d,2d 2g 6g,05 65",
        'u' => "05 0b,0b 0g 8g 9b,95 9g",
        'z' => "05 85,85 0g,0g 8g",
        _ => "",
    }
}

fn points(stroke: &str) -> impl Iterator<Item = Point> {
    stroke.split([' ', ',']).filter_map(|pair| {
        let mut digits = pair.chars().filter_map(|digit| digit.to_digit(36));
        Some(Point::new(digits.next()? as f32, digits.next()? as f32))
    })
}

fn advance(letter: char) -> f32 {
    let reach = points(strokes(letter)).map(|point| point.x);
    reach.fold(0.0, f32::max) + SPACE_AFTER
}

/// A chain of parabolas, each of which ends halfway from its own pulling point to the next.
fn curved(points: Vec<Point>) -> Vec<Point> {
    let [start, ref pulls @ .., end] = points[..] else {
        return points;
    };
    let mut curve = vec![start];
    for (at, &pull) in pulls.iter().enumerate() {
        let from = curve[curve.len() - 1];
        let to = pulls.get(at + 1).map_or(end, |&next| (pull + next) * 0.5);
        curve.extend([0.2, 0.4, 0.6, 0.8, 1.0].map(|gone| {
            let left = 1.0 - gone;
            from * (left * left) + pull * (2.0 * left * gone) + to * (gone * gone)
        }));
    }
    curve.extend(pulls.is_empty().then_some(end));
    curve
}

/// A size and a colour of text.
#[derive(Clone, Copy)]
pub struct Lettering {
    /// Of a figure, in pixels.
    pub height: f32,
    pub colour: Rgb,
}

impl Lettering {
    /// In pixels.
    pub fn width(self, text: &str) -> f32 {
        (text.chars().map(advance).sum::<f32>() - SPACE_AFTER) * self.height / HEIGHT
    }

    /// `left` is halfway up the text's left side.
    pub fn write(self, text: &str, left: Point, draw: Draw) {
        let unit = self.height / HEIGHT;
        let mut corner = left - Point::new(0.0, self.height / 2.0);
        for letter in text.chars() {
            for stroke in strokes(letter).split_terminator(',') {
                draw(Shape::Line {
                    points: curved(points(stroke).map(|it| corner + it * unit).collect()),
                    width: 2.0 * unit,
                    colour: self.colour,
                    opacity: 1.0,
                });
            }
            corner.x += advance(letter) * unit;
        }
    }

    pub fn write_centred(self, text: &str, middle: Point, draw: Draw) {
        self.write(text, middle - Point::new(self.width(text) / 2.0, 0.0), draw);
    }
}
