//! A round as an animated GIF, whose later frames hold only what changed.

use std::borrow::Cow;

use gif::{DisposalMethod, Encoder, EncodingError, Frame, Repeat};
use image::GrayImage;

use super::captions::Captions;
use super::diagram;
use super::paint::{Canvas, UNUSED_INDEX};
use super::scene::Scene;

/// Even if every frame changed the whole diagram, the file would stay under 8 MB.
const MAX_FRAMES: usize = 300;
/// A longer round skips moves, but never these last ones.
const ENDING: usize = 30;

// Times are in hundredths of a second, as GIF counts them.
const LONGEST_PLAY: usize = 6000;
const SLOWEST_MOVE: usize = 70;
/// So few moves are a line to study, and are shown as slowly as the start.
const SHORT_LINE: usize = 14;
const HOLD_START: u16 = 120;
const HOLD_RESULT: u16 = 500;

/// `frames` are the scenes of one round, start first.
pub fn replay_gif(frames: &[Scene], captions: &Captions) -> Vec<u8> {
    let rule_set = frames
        .first()
        .map(|it| it.rules.rule_set())
        .unwrap_or_default();
    let mut canvas = diagram::background_canvas(rule_set, diagram::REPLAY_SCALE);
    let background = canvas.indices().clone();
    let shown = shown_plies(frames.len());
    let pace = (LONGEST_PLAY / shown.len().max(1)).min(SLOWEST_MOVE) as u16;

    let mut previous = background.clone();
    previous.fill(UNUSED_INDEX);
    let mut encoded = Vec::new();
    for ply in shown {
        canvas.restore(&background);
        let (scene, progress) = (&frames[ply], (ply, frames.len() - 1));
        diagram::draw_position(&mut canvas, scene);
        diagram::draw_replay_corners(&mut canvas, scene, captions, progress);
        let delay = match ply {
            _ if ply + 1 == frames.len() => HOLD_RESULT,
            0 => HOLD_START,
            _ if frames.len() <= SHORT_LINE + 1 => HOLD_START,
            _ => pace,
        };
        encoded.push(diff_frame(&mut previous, canvas.indices(), delay));
    }
    if encoded.is_empty() {
        encoded.push(diff_frame(&mut previous, &background, HOLD_RESULT));
    }
    // The palette is complete only now, and the file begins with it.
    write(&canvas, &encoded).expect("the frames are valid, and memory takes any write")
}

fn shown_plies(count: usize) -> Vec<usize> {
    if count <= MAX_FRAMES {
        return (0..count).collect();
    }
    let (ending, samples) = (count - ENDING, MAX_FRAMES - ENDING);
    (0..samples)
        .map(|sample| sample * ending / samples)
        .chain(ending..count)
        .collect()
}

/// Returns a frame of the pixels that differ, and updates `previous` to `current`.
fn diff_frame(previous: &mut GrayImage, current: &GrayImage, delay: u16) -> Frame<'static> {
    let width = current.width() as usize;
    let rows = || previous.chunks(width).zip(current.chunks(width));
    let (mut left, mut right, mut top, mut bottom) = (width, 0, usize::MAX, 0);
    for (y, (old, new)) in rows().enumerate().filter(|(_, (old, new))| old != new) {
        (top, bottom) = (top.min(y), y + 1);
        while old[..left] != new[..left] {
            left -= 1;
        }
        while old[right..] != new[right..] {
            right += 1;
        }
    }
    if bottom == 0 {
        (left, right, top, bottom) = (0, 1, 0, 1);
    }

    let mut pixels = Vec::with_capacity((right - left) * (bottom - top));
    for (old, new) in rows().take(bottom).skip(top) {
        let pairs = old[left..right].iter().zip(&new[left..right]);
        pixels.extend(pairs.map(|(&old, &new)| if old == new { UNUSED_INDEX } else { new }));
    }
    previous.copy_from_slice(current);

    let mut frame = Frame {
        delay,
        dispose: DisposalMethod::Keep,
        transparent: Some(UNUSED_INDEX),
        left: left as u16,
        top: top as u16,
        width: (right - left) as u16,
        height: (bottom - top) as u16,
        buffer: Cow::Owned(pixels),
        ..Frame::default()
    };
    frame.make_lzw_pre_encoded();
    frame
}

fn write(canvas: &Canvas, frames: &[Frame]) -> Result<Vec<u8>, EncodingError> {
    let (width, height) = canvas.indices().dimensions();
    let mut palette = canvas.palette().to_vec();
    palette.resize(3 * (usize::from(UNUSED_INDEX) + 1), 0);
    let mut encoder = Encoder::new(Vec::new(), width as u16, height as u16, &palette)?;
    encoder.set_repeat(Repeat::Infinite)?;
    for frame in frames {
        encoder.write_lzw_pre_encoded_frame(frame)?;
    }
    encoder.into_inner()
}
