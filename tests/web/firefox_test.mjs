// Opens the static site's pages in Firefox. Playwright cannot drive Debian's build, so a page of the test's own looks at them in a
// frame, and reports by asking the host for a file.
import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import test from "node:test";
import { startHost } from "./static_host.mjs";

const expected = [
  ["pieces", "in at most 17 moves"],
  ["geometry/census", "Of 242 pieces"],
  ["endgames", "White to move wins in 35"],
  ["endgames/stored", "KQvKR on 8x8"],
  ["play/game?variant=chess&engine=white", "Black to move"],
  ["report", "Mating power"],
  ["size", "Games after 40 plies"],
  ["words", "1,972,156 legal plays"],
  ["soldiers", "8 men reach row 3, and no fewer do"],
];

async function lookAtEach(pages) {
  const frame = document.querySelector("iframe");
  const missing = [];
  for (const [address, text] of pages) {
    frame.src = `./#/${address}`;
    const shown = () => frame.contentDocument?.body?.innerText ?? "";
    for (let tries = 0; tries < 600 && !shown().includes(text); tries += 1)
      await new Promise((resolve) => setTimeout(resolve, 100));
    if (!shown().includes(text)) missing.push(`${address}: ${shown().slice(0, 600)}`);
  }
  await fetch(`report?${encodeURIComponent(JSON.stringify(missing))}`);
}

test("every page of the site answers in Firefox", { timeout: 600_000 }, async () => {
  const driver = `<iframe width=1200 height=800></iframe><script>(${lookAtEach})(${JSON.stringify(expected)})</script>`;
  const host = await startHost({ extras: { "driver.html": driver } });
  const reported = new Promise((resolve) =>
    host.server.on("request", ({ url }) => url.includes("/report?") && resolve(url.split("?")[1])),
  );
  const profile = mkdtempSync(join(tmpdir(), "ashta-firefox-"));
  // With no names to look up, it calls nobody but the host.
  writeFileSync(join(profile, "user.js"), 'user_pref("network.dns.disabled", true);');
  const firefox = spawn(
    "firefox-esr",
    ["--headless", "--no-remote", "--profile", profile, `${host.address}driver.html`],
    {
      stdio: "ignore",
      env: { ...process.env, HOME: profile },
    },
  );
  try {
    assert.deepEqual(JSON.parse(decodeURIComponent(await reported)), []);
  } finally {
    firefox.kill();
    await once(firefox, "exit");
    host.stop();
    rmSync(profile, { recursive: true, force: true, maxRetries: 5 });
  }
});
