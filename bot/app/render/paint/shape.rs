//! Geometry as signed distances, which give smooth edges at any scale.

use std::ops::{Add, Mul, Range, Sub};

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Xy {
    pub x: f32,
    pub y: f32,
}

pub const fn xy(x: f32, y: f32) -> Xy {
    Xy { x, y }
}

impl Xy {
    pub fn length(self) -> f32 {
        self.dot(self).sqrt()
    }

    /// Returns the same direction with length one. Zero stays zero.
    pub fn unit(self) -> Self {
        self * self.length().max(f32::EPSILON).recip()
    }

    pub fn perpendicular(self) -> Self {
        xy(-self.y, self.x)
    }

    fn dot(self, other: Self) -> f32 {
        self.x * other.x + self.y * other.y
    }

    fn distance_to_segment(self, from: Self, to: Self) -> f32 {
        let (along, offset) = (to - from, self - from);
        let share = offset.dot(along) / along.dot(along).max(f32::EPSILON);
        (offset - along * share.clamp(0.0, 1.0)).length()
    }
}

impl Add for Xy {
    type Output = Self;
    fn add(self, other: Self) -> Self {
        xy(self.x + other.x, self.y + other.y)
    }
}

impl Sub for Xy {
    type Output = Self;
    fn sub(self, other: Self) -> Self {
        xy(self.x - other.x, self.y - other.y)
    }
}

impl Mul<f32> for Xy {
    type Output = Self;
    fn mul(self, factor: f32) -> Self {
        xy(self.x * factor, self.y * factor)
    }
}

/// Returns the signed distance to a rounded corner, inside which `x` and `y` are both negative.
pub fn distance_to_corner(x: f32, y: f32, radius: f32) -> f32 {
    let (x, y) = (x + radius, y + radius);
    match x > 0.0 && y > 0.0 {
        true => xy(x, y).length() - radius,
        false => x.max(y) - radius,
    }
}

pub struct Shape {
    min: Xy,
    max: Xy,
    /// This gives a lower bound on the distance to the edge, and is negative inside the shape.
    distance: Box<dyn Fn(Xy) -> f32>,
}

impl Shape {
    /// The shape must lie within the bounding box of `corners`.
    pub fn new(corners: &[Xy], distance: impl Fn(Xy) -> f32 + 'static) -> Self {
        let (mut min, mut max) = (xy(f32::MAX, f32::MAX), xy(f32::MIN, f32::MIN));
        for corner in corners {
            min = xy(min.x.min(corner.x), min.y.min(corner.y));
            max = xy(max.x.max(corner.x), max.y.max(corner.y));
        }
        Self {
            min,
            max,
            distance: Box::new(distance),
        }
    }

    pub fn disc(centre: Xy, radius: f32) -> Self {
        let reach = xy(radius, radius);
        Self::new(&[centre - reach, centre + reach], move |at| {
            (at - centre).length() - radius
        })
    }

    /// The line has round ends.
    pub fn line(from: Xy, to: Xy, width: f32) -> Self {
        Self::new(&[from, to], move |at| at.distance_to_segment(from, to)).grown(width / 2.0)
    }

    pub fn rounded_box(centre: Xy, size: Xy, radius: f32) -> Self {
        let half = size * 0.5;
        Self::new(&[centre - half, centre + half], move |at| {
            let (x, y) = ((at.x - centre.x).abs(), (at.y - centre.y).abs());
            distance_to_corner(x - half.x, y - half.y, radius)
        })
    }

    pub fn polygon(corners: &[Xy]) -> Self {
        let ends = corners.iter().copied().cycle().skip(1);
        let edges: Vec<(Xy, Xy)> = corners.iter().copied().zip(ends).collect();
        Self::new(corners, move |at| {
            let (mut nearest, mut inside) = (f32::MAX, false);
            for &(from, to) in &edges {
                nearest = nearest.min(at.distance_to_segment(from, to));
                inside ^= (from.y > at.y) != (to.y > at.y)
                    && at.x < from.x + (to.x - from.x) * (at.y - from.y) / (to.y - from.y);
            }
            if inside { -nearest } else { nearest }
        })
    }

    /// Grows the shape by `margin` on every side, which also rounds its corners.
    pub fn grown(self, margin: f32) -> Self {
        let reach = xy(margin, margin);
        Self::new(&[self.min - reach, self.max + reach], move |at| {
            (self.distance)(at) - margin
        })
    }

    pub fn union(self, other: Self) -> Self {
        Self::new(&[self.min, self.max, other.min, other.max], move |at| {
            (self.distance)(at).min((other.distance)(at))
        })
    }

    /// Visits the pixels that the scaled shape covers. Each call gets a row, its columns and their alpha.
    pub(super) fn scan(&self, scale: f32, mut visit: impl FnMut(i32, Range<i32>, u8)) {
        let (min, max) = (self.min * scale, self.max * scale);
        let (left, right) = (min.x.floor() as i32, max.x.ceil() as i32);
        let unit = scale.recip();
        for y in min.y.floor() as i32..max.y.ceil() as i32 {
            let (mut x, mut inside_since) = (left, left);
            while x < right {
                let at = xy(x as f32 + 0.5, y as f32 + 0.5) * unit;
                let distance = (self.distance)(at) * scale;
                // No edge is nearer than the distance, so that many pixels can be skipped.
                let next = x + ((distance.abs() + 0.5) as i32).clamp(1, right - x);
                if distance > -0.5 {
                    if inside_since < x {
                        visit(y, inside_since..x, u8::MAX);
                    }
                    if distance < 0.5 {
                        visit(y, x..next, ((0.5 - distance) * 255.0) as u8);
                    }
                    inside_since = next;
                }
                x = next;
            }
            if inside_since < right {
                visit(y, inside_since..right, u8::MAX);
            }
        }
    }
}
