// scripts/lib/toolchain.sh as a user who is not root, as on GitHub's runners. sudo and apt-get are stand-ins.
import { spawnSync } from "node:child_process";
import { chmodSync, copyFileSync, mkdtempSync, rmSync, symlinkSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";
import { findProgram } from "../../scripts/lib/chromium.js";
import { expect, test } from "./fixtures.js";

const NOBODY = 65534;
const APT_GET = '[ "$THROUGH_SUDO" ] && echo "$DEBIAN_FRONTEND apt-get $*"';
const WILLING_SUDO = '[ "$1" = -n ] && shift && THROUGH_SUDO=1 exec "$@"';
const SUDO_WITH_PASSWORD = "exit 1";

/** Calls a function of the script on a machine that has no other programs. */
function call(name, sudo) {
  const folder = mkdtempSync(path.join(tmpdir(), "maximin-"));
  try {
    chmodSync(folder, 0o755);
    for (const file of ["scripts/lib/toolchain.sh", "Cargo.lock"]) copyFileSync(file, path.join(folder, path.basename(file)));
    for (const program of ["bash", "env", "sed"]) symlinkSync(findProgram([program]), path.join(folder, program));
    for (const [program, text] of Object.entries({ sudo, "apt-get": APT_GET })) {
      writeFileSync(path.join(folder, program), `#!/bin/sh\n${text}\n`, { mode: 0o755 });
    }
    const options = { cwd: folder, env: { PATH: folder, HOME: folder }, uid: process.getuid() || NOBODY, encoding: "utf8" };
    return spawnSync("bash", ["--norc", "-euc", `. ./toolchain.sh; ${name}`], options);
  } finally {
    rmSync(folder, { recursive: true });
  }
}

test("a user whose sudo needs no password gets TeX installed", () => {
  const { status, stderr } = call("need_latex", WILLING_SUDO);
  expect(stderr).toMatch(/noninteractive apt-get .*install .*texlive/);
  expect(status).toBe(0);
});

test("any other user is told what to install, and may go without WebKit", () => {
  expect(call("need_latex", SUDO_WITH_PASSWORD)).toMatchObject({ status: 1, stderr: expect.stringMatching(/^Missing: .*\n.*apt install .*texlive/) });
  expect(call("want_webkit", SUDO_WITH_PASSWORD)).toMatchObject({ status: 0, stderr: expect.stringContaining("skipped") });
});
