//! Sums with frames, which are rectangles in dp from the window's top left corner.

use crate::boundary::{Device, Frame};

/// A card's height divided by its width.
pub(super) const CARD_ASPECT: f32 = 1.42;

pub(super) fn frame(x: f32, y: f32, width: f32, height: f32) -> Frame {
    Frame { x, y, width, height }
}

pub(super) fn card_frame(x: f32, y: f32, width: f32) -> Frame {
    frame(x, y, width, width * CARD_ASPECT)
}

/// The window without the system's bars and notches.
pub(crate) fn safe_area(device: &Device) -> Frame {
    let width = device.width - device.inset_left - device.inset_right;
    frame(device.inset_left, device.inset_top, width, device.height - device.inset_top - device.inset_bottom)
}

impl Frame {
    pub(crate) fn right(self) -> f32 {
        self.x + self.width
    }

    pub(crate) fn bottom(self) -> f32 {
        self.y + self.height
    }

    pub(crate) fn center(self) -> (f32, f32) {
        (self.center_x(), self.y + self.height / 2.0)
    }

    pub(super) fn center_x(self) -> f32 {
        self.x + self.width / 2.0
    }

    pub(crate) fn contains(self, x: f32, y: f32) -> bool {
        (self.x..=self.right()).contains(&x) && (self.y..=self.bottom()).contains(&y)
    }

    /// The area shared with `other`.
    pub(crate) fn overlap(self, other: Self) -> f32 {
        let width = self.right().min(other.right()) - self.x.max(other.x);
        let height = self.bottom().min(other.bottom()) - self.y.max(other.y);
        width.max(0.0) * height.max(0.0)
    }

    /// The distance from a point to the frame. It is 0 for a point inside it.
    pub(super) fn distance(self, x: f32, y: f32) -> f32 {
        let across = (self.x - x).max(x - self.right()).max(0.0);
        let down = (self.y - y).max(y - self.bottom()).max(0.0);
        across.hypot(down)
    }

    /// The frame with its sides moved in by `x`, and its top and bottom by `y`. Negative lengths make it larger.
    pub(super) fn inset(self, x: f32, y: f32) -> Self {
        frame(self.x + x, self.y + y, self.width - 2.0 * x, self.height - 2.0 * y)
    }

    /// The smallest frame around both.
    pub(super) fn union(self, other: Self) -> Self {
        let (x, y) = (self.x.min(other.x), self.y.min(other.y));
        frame(x, y, self.right().max(other.right()) - x, self.bottom().max(other.bottom()) - y)
    }

    pub(super) fn moved(self, dx: f32, dy: f32) -> Self {
        Self { x: self.x + dx, y: self.y + dy, ..self }
    }

    /// A frame of this size with the same middle.
    pub(super) fn centered(self, width: f32, height: f32) -> Self {
        self.inset((self.width - width) / 2.0, (self.height - height) / 2.0)
    }

    /// The frame that lies as far from the right side of `within` as this one does from its left side.
    pub(super) fn mirrored(self, within: Self) -> Self {
        Self { x: within.x + within.right() - self.right(), ..self }
    }

    /// Cuts a band off the top and returns it. The other `take` methods do the same at their own edges.
    pub(super) fn take_top(&mut self, height: f32) -> Self {
        let band = Self { height, ..*self };
        (self.y, self.height) = (self.y + height, self.height - height);
        band
    }

    pub(super) fn take_bottom(&mut self, height: f32) -> Self {
        self.height -= height;
        Self { y: self.bottom(), height, ..*self }
    }

    pub(super) fn take_left(&mut self, width: f32) -> Self {
        let band = Self { width, ..*self };
        (self.x, self.width) = (self.x + width, self.width - width);
        band
    }

    pub(super) fn take_right(&mut self, width: f32) -> Self {
        self.width -= width;
        Self { x: self.right(), width, ..*self }
    }

    /// Divides the frame into equal parts that lie side by side.
    pub(super) fn split(self, count: usize, gap: f32) -> impl Iterator<Item = Self> {
        let pitch = (self.width + gap) / count as f32;
        (0..count).map(move |index| Self { x: self.x + pitch * index as f32, width: pitch - gap, ..self })
    }

    /// Divides the frame into equal parts that lie above each other.
    pub(super) fn split_down(self, count: usize, gap: f32) -> impl Iterator<Item = Self> {
        let pitch = (self.height + gap) / count as f32;
        (0..count).map(move |index| Self { y: self.y + pitch * index as f32, height: pitch - gap, ..self })
    }
}
