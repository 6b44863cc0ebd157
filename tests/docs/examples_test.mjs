// Runs the examples of the README, the manual and every --help, each page in an empty folder and in order.
import assert from "node:assert/strict";
import { execFileSync, spawnSync } from "node:child_process";
import { existsSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join, resolve } from "node:path";
import test from "node:test";
import { fileURLToPath } from "node:url";
import { program, startServer } from "../web/server.mjs";

const root = fileURLToPath(new URL("../..", import.meta.url));
const pages = ["README.md", ...readdirSync(join(root, "docs")).map((name) => `docs/${name}`)]
  .filter((name) => name.endsWith(".md"))
  .map((name) => ({ name, text: readFileSync(join(root, name), "utf8") }));

// A fenced block that names a file, as in "```ini variants.ini", is that file for every example.
const files = pages.flatMap(({ text }) => [...text.matchAll(/^```\w+ (\S+)\n(.*?)^```/gms)]);

// These take minutes or never end. They must only get under way, and then stop when told to, with code 130.
const isLong =
  /--seconds|--games|KRNvKNN|--sample 1\d{4}|ashta (serve|report|match|value|army (duel|prices)|census$|soldiers solve [78]|words size|size)/;

const helpOf = (words) => String(execFileSync(program, [...words, "--help"]));

function everyHelp(words = []) {
  const text = helpOf(words);
  const actions =
    text
      .split("Commands:\n")[1]
      ?.split("\n\n")[0]
      .match(/^ {2}\w+/gm) ?? [];
  return [{ words, text }, ...actions.flatMap((action) => everyHelp([...words, action.trim()]))];
}

/** An indented line that follows a command, and is none itself, is part of what it prints. */
function examplesIn(text) {
  const examples = [];
  let last = null;
  for (const line of text.split("\n")) {
    const command = line.trim().replace(/^scripts\/run /, "ashta ");
    if (/^ {2,}(ashta|scripts\/run|curl|printf|source|mpirun) /.test(line)) {
      last = { command, prints: [] };
      examples.push(last);
    } else if (line.startsWith("    ") && !command.startsWith("scripts/")) {
      last?.prints.push(command);
    } else {
      last = null;
    }
  }
  return examples;
}

const server = await startServer();
const started = new Set();

function runExamples(examples) {
  const folder = mkdtempSync(join(tmpdir(), "ashta-docs-"));
  for (const [, name, text] of files) writeFileSync(join(folder, name), text);
  const env = {
    ...process.env,
    PATH: `${dirname(resolve(program))}:${process.env.PATH}:/usr/games`,
    ASHTA_TABLES: join(folder, "tables"),
  };
  for (const { command, prints } of examples) {
    const long = isLong.test(command);
    if (long && started.has(command)) continue;
    started.add(command);
    const local = command
      .replace("http://127.0.0.1:8064/", server.address)
      .replace(/^curl/, "curl --fail --silent")
      .replace(/^ashta serve$/, "ashta serve --port 0")
      .replace(/^mpirun -np \d+ /, "");
    const limit = ["--preserve-status", "-sINT", "-k60", long ? "0.4" : "300"];
    // Node.js makes the input a socket, and bash would then run the user's .bashrc.
    const run = spawnSync("timeout", [...limit, "bash", "--norc", "-o", "pipefail", "-c", local], {
      cwd: folder,
      env,
      input: "",
      encoding: "utf8",
      maxBuffer: 1 << 28,
    });
    const isStopped = long && run.status === 130;
    assert.ok(run.status === 0 || isStopped, `${command} ended with ${run.status}: ${run.stderr}`);
    for (const line of prints) assert.ok(run.stdout.includes(line), `${command} should print ${line}`);
  }
  rmSync(folder, { recursive: true });
}

for (const { name, text } of pages) {
  test(`the examples of ${name} run`, () => runExamples(examplesIn(text)));

  test(`the links of ${name} lead somewhere`, () => {
    for (const [, file, anchor] of text.matchAll(/\]\((?!http)([^)#]*)#?([^)]*)\)/g)) {
      const target = join(root, file ? join(dirname(name), file) : name);
      assert.ok(existsSync(target), file);
      if (!anchor) continue;
      const headings = readFileSync(target, "utf8").match(/^#+ .*/gm);
      const slug = (heading) =>
        heading
          .toLowerCase()
          .replace(/^#+ |[^\w -]/g, "")
          .replaceAll(" ", "-");
      assert.ok(headings.map(slug).includes(anchor), `${file}#${anchor}`);
    }
  });
}

const helps = everyHelp();

test("every command's help has examples that run", () => {
  for (const { words, text } of helps.slice(1)) assert.ok(examplesIn(text).length > 0, words.join(" "));
  const all = helps.flatMap(({ text }) => examplesIn(text.split("Examples:")[1] ?? ""));
  runExamples([...new Map(all.map((example) => [example.command, example])).values()]);
});

test("every released command and flag is still there", () => {
  const released = readFileSync(join(root, "tests/data/released_flags.txt"), "utf8").match(/^\w.*/gm);
  for (const [command, flags] of released.map((line) => line.split(":"))) {
    const text = helps.find(({ words }) => words.join(" ") === command)?.text;
    assert.ok(text, command);
    for (const flag of flags.match(/\S+/g) ?? []) assert.match(text, new RegExp(`^  ${flag} `, "m"));
  }
});

test("the architecture page has a row for each part, and the README one for each page", () => {
  const textOf = (page) => pages.find(({ name }) => name === page).text;
  const rows = [...textOf("docs/architecture.md").matchAll(/^\| `src\/(\w+)`/gm)].map((row) => row[1]);
  const parts = readdirSync(join(root, "src")).filter((name) => !name.includes("."));
  assert.deepEqual(rows.sort(), parts.sort());
  for (const { name } of pages.slice(1)) assert.ok(textOf("README.md").includes(`(${name})`), name);
});

test.after(() => server.stop());
