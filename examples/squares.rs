//! Makes a bimagic square, judges it, and saves it with its magic line as `square.svg`.

use squaredance::bimagic;
use squaredance::figure::Figure;
use squaredance::magic::verdict::Verdict;

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let square = bimagic::generate(9, 7)?;
    print!("{square}");
    println!("{}", Verdict::of(&square).headline);

    let figure = Figure::of_square(square).with_magic_line(true);
    figure.save("square.svg")?;
    Ok(())
}
