//! Running the `foxgeese-lab` binary.

use std::path::Path;
use std::process::Command;

/// What the command printed: its output if it succeeded, and else its errors.
pub fn lab(dir: &Path, threads: u8, arguments: &str) -> Result<String, String> {
    let mut command = Command::new(env!("CARGO_BIN_EXE_foxgeese-lab"));
    command.current_dir(dir).args(arguments.split(' '));
    let output = command
        .env("RAYON_NUM_THREADS", threads.to_string())
        .output()
        .unwrap();
    match output.status.code() {
        Some(0) => Ok(String::from_utf8(output.stdout).unwrap()),
        Some(1 | 2) => Err(String::from_utf8(output.stderr).unwrap()),
        _ => panic!("{arguments}: {output:?}"),
    }
}
