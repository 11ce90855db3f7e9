import { exec, spawn } from "node:child_process";
import { once } from "node:events";
import { readdir, symlink, writeFile } from "node:fs/promises";
import { createServer } from "node:net";
import { join, resolve } from "node:path";
import { text } from "node:stream/consumers";
import { promisify } from "node:util";
import { expect, onTestFinished, test } from "vitest";
import { readHost } from "../../bin/serve.ts";
import manifest from "../../package.json" with { type: "json" };
import { COMMAND, gridjudge, temporaryFolder } from "./run.ts";

const folder = await temporaryFolder();

/** Starts a server in a process group of its own, as a terminal does. */
async function start(program, args, env) {
  const child = spawn(program, args, { cwd: folder, env: { ...process.env, ...env }, detached: true });
  const ended = Promise.all([once(child, "close"), text(child.stderr)]);
  onTestFinished(() => child.stdout.closed || process.kill(-child.pid, "SIGKILL"));
  const [greeting] = await once(child.stdout.setEncoding("utf8"), "data");
  return { child, greeting, ended };
}

const CLEAN_END = [[0, null], ""];

test("prints its URL and a curl line that works, and keeps its data in .gridjudge", async () => {
  const env = { PORT: "overruled", GRIDJUDGE_DATA: "" };
  const { child, greeting, ended } = await start(process.execPath, [COMMAND, "serve", "--port", "0"], env);
  expect(greeting).toMatch(/^.* http:\/\/127\.0\.0\.1:\d+\n/);
  expect((await promisify(exec)(/curl .*/.exec(greeting)[0])).stdout).toBe("A\n");
  child.kill("SIGTERM");
  expect(await ended).toEqual(CLEAN_END);
  expect(await readdir(join(folder, ".gridjudge"))).not.toEqual([]);
});

test.runIf(process.platform === "linux")("--host listens on that address, and on no other", async () => {
  // Holding the same port on the default address shows that the server has not taken every address.
  const holder = createServer();
  await once(holder.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => holder.close());
  const { port } = holder.address();
  const args = [COMMAND, "serve", "--host", "127.0.0.2", "--port", String(port)];
  const { child, greeting, ended } = await start(process.execPath, args, { GRIDJUDGE_DATA: "host" });
  expect(greeting).toContain(`listening on http://127.0.0.2:${port}\n`);
  expect(
    (await promisify(exec)(/curl .*/.exec(greeting)[0].replace("curl", "curl --noproxy 127.0.0.2"))).stdout,
  ).toBe("A\n");
  child.kill("SIGTERM");
  expect(await ended).toEqual(CLEAN_END);
});

test("the host is loopback unless it is given, and is read as people write it", () => {
  const given = [undefined, "Localhost", " 0.0.0.0 ", "::1", "[::1]"];
  expect(given.map(readHost)).toEqual(["127.0.0.1", "127.0.0.1", "0.0.0.0", "::1", "::1"]);
});

test.each(["", " ", "0", "127.0.0.1:3000", "http://localhost", "judge.test"])(
  "refuses the host %j",
  (host) => {
    expect(() => readHost(host)).toThrow("The host must be localhost or an IP address with no port");
  },
);

// The real start script, in a project whose build does nothing: other tests are using dist.
const scripts = { start: manifest.scripts.start, bundle: "exit 0" };
await writeFile(join(folder, "package.json"), JSON.stringify({ scripts }));
await symlink(resolve("dist"), join(folder, "dist"));

test.each([
  ["Ctrl-C, which npm sends again", ({ pid }) => process.kill(-pid, "SIGINT")],
  ["SIGTERM to npm alone", (npm) => npm.kill("SIGTERM")],
])("npm start stops cleanly on %s", async (_, stop) => {
  const env = { PORT: "0", GRIDJUDGE_DATA: "data", npm_config_update_notifier: "false" };
  const { child, ended } = await start("npm", ["start", "--silent"], env);
  stop(child);
  expect(await ended).toEqual(CLEAN_END);
});

test("a failed start is one line, with status 1", async () => {
  const holder = createServer();
  await once(holder.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => holder.close());
  const { port } = holder.address();
  const { status, stdout, stderr } = await gridjudge(["serve", "--port", String(port)], { cwd: folder });
  expect({ status, stdout }).toEqual({ status: 1, stdout: "" });
  expect(stderr).toMatch(new RegExp(`^gridjudge: Port ${port} is already in use.*\n$`));
});
