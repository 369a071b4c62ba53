//! The `custom_id` formats of a review's pages.

use super::read;
use crate::coach::{Attempt, Page, Topic};

pub fn encode(page: Page) -> String {
    let topic = |topic| match topic {
        Topic::Mistake(number) => format!("mistake-{number}"),
        Topic::Loss(index) => format!("loss-{index}"),
    };
    match page {
        Page::Summary => "summary".to_owned(),
        Page::First => "first".to_owned(),
        Page::After(plies) => plies.to_string(),
        Page::Last => "last".to_owned(),
        Page::Topic(about) => topic(about),
        Page::Line(about) => format!("show:{}", topic(about)),
        Page::Retry(ply, Attempt::Begun) => format!("try:{ply}"),
        Page::Retry(ply, Attempt::Picked(picked)) => format!("try:{ply}:pick:{picked}"),
        Page::Retry(ply, Attempt::Chain(chain)) => format!("try:{ply}:chain:{chain}"),
        Page::Retry(ply, Attempt::Played(tried)) => format!("try:{ply}:{tried}"),
    }
}

pub fn decode(parts: &[&str]) -> Option<Page> {
    let topic = |text: &str| match text.split_once('-')? {
        ("mistake", number) => read(number).map(Topic::Mistake),
        ("loss", index) => read(index).map(Topic::Loss),
        _ => None,
    };
    Some(match *parts {
        ["summary"] => Page::Summary,
        ["first"] => Page::First,
        ["last"] => Page::Last,
        [page] => (read(page).map(Page::After)).or(topic(page).map(Page::Topic))?,
        ["show", about] => Page::Line(topic(about)?),
        ["try", ply] => Page::Retry(read(ply)?, Attempt::Begun),
        ["try", ply, "pick", picked] => Page::Retry(read(ply)?, Attempt::Picked(read(picked)?)),
        ["try", ply, "chain", chain] => Page::Retry(read(ply)?, Attempt::Chain(read(chain)?)),
        ["try", ply, tried] => Page::Retry(read(ply)?, Attempt::Played(read(tried)?)),
        _ => return None,
    })
}
