//! At most 255 colours, gathered as a picture is painted. An index never changes its colour.

use crate::render::theme::Ink;

/// No colour gets this index, so a GIF can make it transparent.
pub const UNUSED_INDEX: u8 = u8::MAX;
const CAPACITY: usize = UNUSED_INDEX as usize;
/// Soft edges may not take the last entries, which are kept for flat colours.
const ROOM_FOR_BLENDS: usize = 216;
/// A blend within this [`distance`] of a known colour reuses it.
const CLOSE_ENOUGH: i32 = 2000;

#[derive(Clone)]
pub struct Palette {
    colours: Vec<[u8; 3]>,
    /// This caches each colour's index, at five bits a channel. `UNUSED_INDEX` marks an empty entry.
    chosen: Vec<u8>,
}

impl Palette {
    pub fn new() -> Self {
        Self {
            colours: Vec::new(),
            chosen: vec![UNUSED_INDEX; 1 << 15],
        }
    }

    /// Returns the red, green and blue of each entry in turn, as PNG and GIF store them.
    pub fn bytes(&self) -> &[u8] {
        self.colours.as_flattened()
    }

    /// Returns the index of exactly this colour, unless the palette is full.
    pub fn exact(&mut self, ink: Ink) -> u8 {
        let known = self.chosen[cache_key(ink.0)];
        if self.colours.get(usize::from(known)) == Some(&ink.0) {
            return known;
        }
        self.choose(ink.0, 0, CAPACITY)
    }

    /// Returns the index of a colour that is near enough for a soft edge.
    #[inline]
    pub fn near(&mut self, colour: [u8; 3]) -> u8 {
        match self.chosen[cache_key(colour)] {
            UNUSED_INDEX => self.choose(colour, CLOSE_ENOUGH, ROOM_FOR_BLENDS),
            known => known,
        }
    }

    /// Returns the index of `over` blended onto the colour at index `under`.
    #[inline]
    pub fn blend(&mut self, under: u8, over: [u8; 3], alpha: u8) -> u8 {
        let under = self.colours[under as usize];
        let mix = |channel: usize| {
            let over = over[channel] as u32 * alpha as u32;
            ((over + under[channel] as u32 * (255 - alpha as u32)) / 255) as u8
        };
        self.near([mix(0), mix(1), mix(2)])
    }

    #[cold]
    fn choose(&mut self, colour: [u8; 3], tolerance: i32, room: usize) -> u8 {
        let (mut index, mut nearest) = (0, i32::MAX);
        for (candidate, known) in self.colours.iter().enumerate() {
            let distance = distance(*known, colour);
            if distance < nearest {
                (index, nearest) = (candidate, distance);
            }
        }
        if nearest > tolerance && self.colours.len() < room {
            index = self.colours.len();
            self.colours.push(colour);
        }
        self.chosen[cache_key(colour)] = index as u8;
        index as u8
    }
}

pub fn cache_key([red, green, blue]: [u8; 3]) -> usize {
    (red as usize >> 3) << 10 | (green as usize >> 3) << 5 | blue as usize >> 3
}

/// The distance is squared, and weighted by how well the eye sees each channel.
fn distance(a: [u8; 3], b: [u8; 3]) -> i32 {
    let red = a[0] as i32 - b[0] as i32;
    let green = a[1] as i32 - b[1] as i32;
    let blue = a[2] as i32 - b[2] as i32;
    3 * red * red + 4 * green * green + 2 * blue * blue
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::render::theme::ink;

    #[test]
    fn blends_leave_room_for_flat_colours_and_nothing_overflows() {
        let mut palette = Palette::new();
        let many = || (0..0xff_ffff).step_by(9973).map(ink);
        for colour in many() {
            palette.near(colour.0);
        }
        let index = palette.exact(ink(0x123456));
        for colour in many() {
            palette.exact(colour);
        }
        assert_eq!(palette.colours[usize::from(index)], [0x12, 0x34, 0x56]);
        assert_eq!(palette.colours.len(), CAPACITY);
    }
}
