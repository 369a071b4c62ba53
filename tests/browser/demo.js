// Runs `foxgeese demo` in a directory of its own.

import { spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync, mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { delimiter, join, resolve } from "node:path";
import { createInterface } from "node:readline";
import { fileURLToPath } from "node:url";

const BINARY = resolve(
  process.env.FOXGEESE_BIN ?? fileURLToPath(new URL("../../target/debug/foxgeese", import.meta.url)),
);

/** @returns {string} `CHROMIUM`, or else the first Chromium on the `PATH`. */
export function findChromium() {
  const directories = (process.env.PATH ?? "").split(delimiter);
  const candidates = ["chromium", "chromium-browser", "google-chrome"].flatMap((name) =>
    directories.map((directory) => join(directory, name)),
  );
  const found = process.env.CHROMIUM ?? candidates.find(existsSync);
  if (!found) throw new Error("Chromium is not on the PATH. Install it, or set CHROMIUM to its program.");
  return found;
}

export class Demo {
  #directory = mkdtempSync(join(tmpdir(), "foxgeese-browser-"));
  /** @type {import("node:child_process").ChildProcess | undefined} */
  #process;
  /** What the demo has written to its standard error, over all its runs. */
  log = "";
  url = "";

  /** Takes any port the first time, and the same one after that, so that an open page carries on. */
  async start() {
    if (!existsSync(BINARY)) throw new Error(`${BINARY} is missing. Run cargo build, or set FOXGEESE_BIN.`);
    const port = this.url ? new URL(this.url).port : "0";
    const child = spawn(BINARY, ["demo", "--port", port], { cwd: this.#directory });
    this.#process = child;
    child.stderr.on("data", (text) => (this.log += text));
    for await (const line of createInterface(child.stdout)) {
      const [url] = /http:\/\/127\.0\.0\.1:\d+/.exec(line) ?? [];
      if (!url) continue;
      this.url = url;
      return;
    }
    throw new Error(`The demo ended without printing its address:\n${this.log}`);
  }

  async kill() {
    if (this.#process?.kill("SIGKILL")) await once(this.#process, "exit");
  }

  async remove() {
    await this.kill();
    rmSync(this.#directory, { recursive: true });
  }
}
