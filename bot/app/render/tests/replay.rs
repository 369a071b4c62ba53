use rand::SeedableRng;
use rand_chacha::ChaCha8Rng;

use super::picture::*;
use super::*;
use crate::render::diagram::{REPLAY_SCALE, background_canvas, draw_position, draw_replay_corners};
use crate::render::theme::GOLD;

fn frames(gif: &[u8]) -> (Vec<[u8; 3]>, Vec<gif::Frame<'static>>) {
    let decoder = gif::DecodeOptions::new().read_info(gif).unwrap();
    let palette = decoder.global_palette().unwrap().as_chunks().0.to_vec();
    (palette, decoder.into_iter().map(Result::unwrap).collect())
}

fn lay_over(screen: &mut Picture, frame: &gif::Frame, palette: &[[u8; 3]]) {
    assert_eq!(frame.dispose, gif::DisposalMethod::Keep);
    for (row, y) in frame
        .buffer
        .chunks(frame.width.into())
        .zip(usize::from(frame.top)..)
    {
        for (&index, x) in row.iter().zip(usize::from(frame.left)..) {
            if Some(index) != frame.transparent {
                screen.pixels[y * screen.width + x] = palette[usize::from(index)];
            }
        }
    }
}

fn blank_screen() -> Picture {
    Picture {
        width: 480,
        height: 480,
        pixels: vec![[255, 0, 255]; 480 * 480],
    }
}

#[test]
fn frames_hold_only_changes_and_add_up_to_each_diagram() {
    let history = round(RuleSet::Fifteen, "c3-c4 d4xb4 d3-c3 b4-c5 e3-e4");
    let mut scenes: Vec<_> = (0..=5)
        .map(|plies| Scene::after(RuleSet::Fifteen, &history, plies))
        .collect();
    scenes[5].status = Status::Won(Side::Fox);
    let (palette, frames) = frames(&replay_gif(&scenes, &captions()));
    assert_eq!(frames.len(), scenes.len());

    let mut screen = blank_screen();
    for (ply, (frame, scene)) in frames.iter().zip(&scenes).enumerate() {
        lay_over(&mut screen, frame, &palette);
        let mut alone = background_canvas(scene.rules.rule_set(), REPLAY_SCALE);
        draw_position(&mut alone, scene);
        draw_replay_corners(&mut alone, scene, &captions(), (ply, 5));
        assert_eq!(
            screen.changed(&Picture::decode(&alone.png()), screen.whole()),
            0,
            "ply {ply}"
        );

        let painted = frame
            .buffer
            .iter()
            .filter(|&&index| Some(index) != frame.transparent)
            .count();
        assert_eq!(painted < screen.pixels.len() / 5, ply > 0, "ply {ply}");
        assert_eq!(screen.count(Area(0..132, 0..132), GOLD) > 3000, ply == 5);
        assert_eq!(frame.delay >= 400, ply == 5);
    }
}

#[test]
fn each_frame_has_its_moves_number() {
    let numbered = Captions::new(|caption| match caption {
        Caption::AfterMove(ply) => ply.to_string(),
        _ => String::new(),
    });
    // The position never changes, so the number is all that can.
    let scenes = vec![start(RuleSet::Classic); 40];
    let (_, frames) = frames(&replay_gif(&scenes, &numbered));
    // The second frame also touches up soft edges, for which the first found new colours.
    for frame in &frames[2..] {
        assert!(
            frame.width > 1 && frame.left + frame.width < 132 && frame.top > 348,
            "{:?}",
            (frame.left, frame.top, frame.width, frame.height)
        );
    }
}

#[test]
fn an_endless_round_stays_watchable() {
    let scenes = vec![start(RuleSet::Classic); 5000];
    assert_watchable(&replay_gif(&scenes, &Captions::new(|_| String::new())));
}

#[test]
#[ignore = "long: `cargo test --workspace -- --ignored` runs it"]
fn an_endless_round_stays_small_however_busy() {
    let mut rng = ChaCha8Rng::seed_from_u64(2);
    // Far busier than a game: the whole flock and all its marks change in every frame.
    let scenes: Vec<_> = (0..5000)
        .map(|_| Scene {
            rules: RuleSet::Seventeen.into(),
            geese: Point::all()
                .choose_multiple(&mut rng, 17)
                .into_iter()
                .collect(),
            colours: Colours::default(),
            selection: None,
            arrow: None,
            status: Status::ToMove(Side::Fox),
            ..arbitrary_scene(&mut rng)
        })
        .collect();
    let gif = replay_gif(&scenes, &captions());
    assert!(gif.len() < 8_000_000, "{} bytes", gif.len());
    assert_watchable(&gif);
}

fn assert_watchable(gif: &[u8]) {
    let (_, frames) = frames(gif);
    assert!(frames.iter().all(|frame| frame.delay >= 20));
    assert!(
        frames
            .iter()
            .map(|frame| u32::from(frame.delay))
            .sum::<u32>()
            <= 7000
    );
    assert!(
        frames.last().unwrap().delay >= 400,
        "the last scene is not shown"
    );
}

#[test]
fn no_scenes_or_one_make_a_still_picture() {
    for scenes in [vec![], vec![start(RuleSet::Classic)]] {
        let (_, frames) = frames(&replay_gif(&scenes, &captions()));
        let sizes: Vec<_> = frames
            .iter()
            .map(|frame| (frame.width, frame.height))
            .collect();
        assert_eq!(sizes, [(480, 480)]);
    }
}
