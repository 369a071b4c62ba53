//! Writing the token into `.env`, and keeping its other lines.

use std::fs;
use std::io::Write;
use std::path::{Path, PathBuf};

use anyhow::{Context, ensure};
use encoding_rs::{Encoding, UTF_8};
use tempfile::NamedTempFile;

use super::dotenv;
use crate::discord::Token;

/// Replaces the file at once, with one that only its owner can read.
pub fn save_token(path: &Path, token: &Token) -> anyhow::Result<()> {
    let path = link_target(path);
    let old = fs::metadata(&path).ok();
    ensure!(
        old.as_ref().is_none_or(|old| old.is_file()),
        "it is not a file; move it away, or run setup in another folder"
    );
    let content = with_token(&dotenv::read_bytes(&path)?, token.reveal());
    let folder = path.parent().context("it is in no folder")?;
    let mut file = NamedTempFile::with_prefix_in(".env.", folder)?;
    // Under sudo the file would pass to root, and the bot could no longer read it.
    #[cfg(unix)]
    if let Some(old) = old {
        use std::os::unix::fs::{MetadataExt, fchown};
        _ = fchown(file.as_file(), Some(old.uid()), Some(old.gid()));
    }
    file.write_all(&content)?;
    file.as_file().sync_all()?;
    file.persist(&path).map_err(|failed| failed.error)?;
    Ok(())
}

/// Follows a symlink, also to a file that does not exist yet.
fn link_target(path: &Path) -> PathBuf {
    let path = Path::new(".").join(path);
    let not_yet_made = |_| fs::read_link(&path).map(|target| path.with_file_name(target));
    let target = fs::canonicalize(&path).or_else(not_yet_made);
    target.unwrap_or(path)
}

/// The token's first line gets the new value, and any later one goes, so that no old token stays.
fn with_token(file: &[u8], token: &str) -> Vec<u8> {
    // Docker and systemd read neither UTF-16 nor a byte-order mark. Other bytes are kept as they are.
    let file = match Encoding::for_bom(file) {
        Some((encoding, mark)) if encoding == UTF_8 => file[mark..].to_vec(),
        Some((encoding, _)) => encoding.decode(file).0.into_owned().into_bytes(),
        None => file.to_vec(),
    };
    let has_crlf = file.windows(2).any(|pair| pair == b"\r\n");
    let line_end = if has_crlf { "\r\n" } else { "\n" };
    let mut setting = Some(format!("DISCORD_TOKEN={token}"));
    let mut result = Vec::new();
    for line in file.chunk_by(|&a, &b| a != b'\n' && (a != b'\r' || b == b'\n')) {
        let text = String::from_utf8_lossy(line);
        if !dotenv::sets_token(&text) {
            result.extend(line);
        } else if let Some(setting) = setting.take() {
            let export = if text.trim_start().starts_with("export") {
                "export "
            } else {
                ""
            };
            let comment = text.find(" #").map_or("", |at| text[at..].trim_end());
            result.extend(format!("{export}{setting}{comment}{line_end}").bytes());
        }
    }
    if let Some(setting) = setting {
        if result.last().is_some_and(|last| !b"\r\n".contains(last)) {
            result.extend(line_end.bytes());
        }
        result.extend(format!("{setting}{line_end}").bytes());
    }
    result
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_the_tokens_line_changes() {
        let utf16 = "\u{feff}A=é\r\n".encode_utf16().flat_map(u16::to_le_bytes);
        for (before, after) in [
            (&b""[..], &b"DISCORD_TOKEN=new\n"[..]),
            (b"A=1", b"A=1\nDISCORD_TOKEN=new\n"),
            (b"A=1\r\nB=2", b"A=1\r\nB=2\r\nDISCORD_TOKEN=new\r\n"),
            (b"DISCORD_TOKEN=\rA=1\r", b"DISCORD_TOKEN=new\nA=1\r"),
            (b"\xEF\xBB\xBFDISCORD_TOKEN=old", b"DISCORD_TOKEN=new\n"),
            (
                b"# caf\xE9\n#DISCORD_TOKEN=test\nDISCORD_TOKEN_2=x\n",
                b"# caf\xE9\n#DISCORD_TOKEN=test\nDISCORD_TOKEN_2=x\nDISCORD_TOKEN=new\n",
            ),
            (
                b" export DISCORD_TOKEN = \"old\" # mine\r\n\r\nA=1\r\ndiscord_token='older\r\n",
                b"export DISCORD_TOKEN=new # mine\r\n\r\nA=1\r\n",
            ),
            (
                &Vec::from_iter(utf16),
                "A=é\r\nDISCORD_TOKEN=new\r\n".as_bytes(),
            ),
        ] {
            for start in [before, after] {
                let written = with_token(start, "new");
                assert_eq!(
                    written.escape_ascii().to_string(),
                    after.escape_ascii().to_string()
                );
            }
        }
    }
}
