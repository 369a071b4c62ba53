//! Progress bars, which show only on a terminal.

use indicatif::{ProgressBar, ProgressStyle};

/// A bar that counts `total` of `what`.
pub(crate) fn bar(what: &'static str, total: u64) -> ProgressBar {
    let template = "{wide_bar} {human_pos}/{human_len} {msg}, {eta} left";
    let style = ProgressStyle::with_template(template).expect("the template is well-formed");
    ProgressBar::new(total).with_style(style).with_message(what)
}
