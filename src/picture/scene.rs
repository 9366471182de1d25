//! Anything that can be pictured.

use super::{Bounds, Draw, Look, Pixmap, Viewport};

/// A scene gives its bounds and its shapes, and with that it can be zoomed, panned and exported.
/// Large pictures are painted in bands, so it should skip what lies outside the viewport.
pub trait Scene {
    fn bounds(&self) -> Bounds;

    /// The body of the scene, less its lines.
    fn shapes(&self, look: &Look, viewport: &Viewport, draw: Draw);

    /// Lines that belong to the body. They stay shapes even where the rest of it is pixels.
    fn lines(&self, _look: &Look, _viewport: &Viewport, _draw: Draw) {}

    /// How many dominoes or lozenges it has. A scene that is always small need not say.
    fn pieces(&self) -> u64 {
        0
    }

    /// What lies over the body, such as an ellipse. The page draws it sharply at every frame.
    fn overlay(&self, _look: &Look, _viewport: &Viewport, _draw: Draw) {}

    /// The same as pixels. A scene with very many shapes can offer a faster way.
    fn paint(&self, look: &Look, viewport: &Viewport, pixmap: &mut Pixmap) {
        self.shapes(look, viewport, &mut |shape| pixmap.draw(&shape));
    }

    /// The body and its overlay, as shapes.
    fn draw(&self, look: &Look, viewport: &Viewport, draw: Draw) {
        self.shapes(look, viewport, draw);
        self.lines(look, viewport, draw);
        self.overlay(look, viewport, draw);
    }

    /// The body alone, on a transparent ground.
    fn pixels(&self, look: &Look, viewport: &Viewport) -> Pixmap {
        let mut pixmap = Pixmap::new(viewport);
        self.paint(look, viewport, &mut pixmap);
        self.lines(look, viewport, &mut |shape| pixmap.draw(&shape));
        pixmap
    }

    /// The body and its overlay, on a transparent ground.
    fn picture(&self, look: &Look, viewport: &Viewport) -> Pixmap {
        let mut pixmap = self.pixels(look, viewport);
        self.overlay(look, viewport, &mut |shape| pixmap.draw(&shape));
        pixmap
    }
}
