import { execFile, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";

export const builtCommand = fileURLToPath(new URL("../../dist/hamper.js", import.meta.url));

/** Optimising the embedded database's WebAssembly costs more than it saves in a process that lives for seconds. */
const quickStart = (words) => (words[0] === "demo" ? [] : ["--liftoff-only"]);

export const newDataDir = () => mkdtempSync(join(tmpdir(), "hamper-data-"));

/** Runs the built command to its end, with only this environment. */
export function hamper(env, ...words) {
  return new Promise((resolve) => {
    execFile(
      process.execPath,
      [...quickStart(words), builtCommand, ...words],
      { env },
      (error, stdout, stderr) => resolve({ exitCode: error?.code ?? 0, stdout, stderr }),
    );
  });
}

/** Starts the built command's server, and waits until it has printed its addresses. */
export async function startServer(env, words = ["serve"], command = builtCommand, flags = quickStart(words)) {
  const child = spawn(process.execPath, [...flags, command, ...words], {
    env: { PORT: "0", ...env },
  });
  const exited = once(child, "exit");
  let output = "";
  await new Promise((resolve, reject) => {
    const hear = (text) => {
      output += text;
      if (output.includes("Dashboard:")) resolve();
    };
    child.stdout.on("data", hear);
    child.stderr.on("data", hear);
    exited.then(() => reject(new Error(`The server ended:\n${output}`)));
  });
  return {
    origin: /Dashboard: +(\S+)\/partner/.exec(output)[1],
    env,
    pid: child.pid,
    exited: exited.then(([exitCode]) => exitCode),
    output: () => output,
    async stop(signal = "SIGTERM") {
      child.kill(signal);
      return (await exited)[0];
    },
  };
}

/** Calls a running server with an API key. The envelope is spread into the answer. */
export function callerOf({ origin }, key) {
  return async (method, path, body, headers) => {
    const response = await fetch(origin + path, {
      method,
      headers: {
        authorization: `Bearer ${key}`,
        ...(body && { "content-type": "application/json" }),
        ...headers,
      },
      body: JSON.stringify(body),
    });
    return { ...(await response.json()), status: response.status };
  };
}
