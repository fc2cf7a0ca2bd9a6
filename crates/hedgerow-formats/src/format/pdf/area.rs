//! Rectangles on a page.

use hedgerow::Point;

/// Part of a page, in points from its top left.
#[derive(Clone, Copy)]
pub(crate) struct Area {
    pub left: f64,
    pub top: f64,
    pub width: f64,
    pub height: f64,
}

impl Area {
    pub fn trimmed(self, top: f64, bottom: f64) -> Self {
        Self { top: self.top + top, height: self.height - top - bottom, ..self }
    }

    pub fn narrowed(self, left: f64, right: f64) -> Self {
        Self { left: self.left + left, width: self.width - left - right, ..self }
    }

    pub fn grown(self, by: f64) -> Self {
        self.trimmed(-by, -by).narrowed(-by, -by)
    }

    pub fn round([x, y]: Point, [width, height]: Point) -> Self {
        Self { left: x - width / 2.0, top: y - height / 2.0, width, height }
    }

    pub fn right(self) -> f64 {
        self.left + self.width
    }

    pub fn foot(self) -> f64 {
        self.top + self.height
    }

    pub fn middle(self) -> Point {
        [self.left + self.width / 2.0, self.top + self.height / 2.0]
    }
}
