//! A figure as pixels in memory.

use super::Error;
use crate::aztec::{Recipe, Tiling};
use crate::picture::{Camera, Diamond, Look, Scene, Size, Viewport};
use crate::words::grouped;

const LONGEST_SIDE: u32 = 8192;
/// Lines are one pixel wide in a picture of this size, and grow with it, as they do in a PNG.
const SIDE_OF_FINE_LINES: f32 = 750.0;

pub fn checked_size(width: u32, height: u32) -> Result<Size, Error> {
    if width.min(height) == 0 || width.max(height) > LONGEST_SIDE {
        let [most, width, height] = [LONGEST_SIDE, width, height].map(grouped);
        return Err(Error::Refused(format!(
            "each side of the picture must be from 1 to {most} pixels, not {width} x {height}"
        )));
    }
    Ok(Size { width, height })
}

pub fn of_diamond(
    recipe: &Recipe,
    tiling: &Tiling,
    look: &Look,
    size: Size,
) -> Result<Vec<u8>, Error> {
    let mut diamond = Diamond::new(recipe, tiling);
    if look.view.needs_chances() {
        let chances = recipe.chances(tiling.order()).map_err(Error::refused)?;
        diamond.set_chances(chances.into());
    }
    Ok(of_scene(&diamond, look, size))
}

pub fn of_scene(scene: &dyn Scene, look: &Look, size: Size) -> Vec<u8> {
    let pen = (size.shorter_side() as f32 / SIDE_OF_FINE_LINES).max(0.8);
    let viewport = Viewport::new(size, pen, Camera::default(), scene.bounds());
    scene.picture(look, &viewport).pixels.into_flattened()
}
