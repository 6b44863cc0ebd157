// Starts the built program's server on a free loopback port, with tables of its own.
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";

export const program = process.env.ASHTA_PROGRAM ?? "build/ashta";

export const jsonFrom = (...words) => JSON.parse(execFileSync(program, [...words, "--json"]));

export async function startServer(...flags) {
  const tables = mkdtempSync(join(tmpdir(), "ashta-web-"));
  const child = spawn(program, ["serve", "--port", "0", "--tables", tables, ...flags], {
    stdio: ["ignore", "pipe", "inherit"],
  });
  const exit = once(child, "exit");
  process.on("exit", () => child.kill("SIGKILL"));
  const [address] = await once(child.stdout, "data");
  const stop = async (signal = "SIGINT") => {
    child.kill(signal);
    const [code] = await exit;
    rmSync(tables, { recursive: true, force: true });
    return code;
  };
  return { address: String(address).trim(), tables, stop };
}
