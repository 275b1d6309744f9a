// Runs a solution on one board after another in one Node process, by the protocol of
// check/run/runner.h. Each board gets the script anew, a standard input of its own, and none of the
// globals that the last one made. A context of its own would make every use of a global slow.
//
//   node warm_runner.js SCRIPT
"use strict";

const fs = require("fs");
const { createRequire, syncBuiltinESMExports } = require("module");
const path = require("path");
const { pathToFileURL } = require("url");
const vm = require("vm");

const REQUESTS = 3;
const REPLIES = 4;
/** A module that was imported once is never freed. */
const MOST_IMPORTS = 200;
/** After an exit, a timer or a stream that is still at work this much later is there to stay. */
const GRACE_MILLISECONDS = 200;
const EXIT = Symbol("process.exit");

const [script] = process.argv.splice(2, 1);
const isModule = script.endsWith(".mjs");
const ourGlobals = new Set(Reflect.ownKeys(globalThis));
const ourConsole = { ...console };
const ourExit = process.exit.bind(process);

let boards = 0;
let hasExited = false;
/** @type {fs.ReadStream | undefined} */
let input;
/** @type {NodeJS.Timeout | undefined} */
let grace;
/** @type {Function | undefined} */
let compiled;

/** @type {(status: number, isReusable: boolean) => void} */
function reply(status, isReusable) {
  fs.writeSync(REPLIES, `${(status & 0xff) << 8} 0 0 ${Number(isReusable)}\n`);
}

/** What a real exit does at once, as far as a judge can tell. @param {number} status */
function exit(status) {
  if (hasExited) return;
  process.exitCode = status;
  tellExitListeners();
  hasExited = true;
  input?.destroy();
  grace = setTimeout(() => reply(status, false), GRACE_MILLISECONDS).unref();
}

function tellExitListeners() {
  const listeners = process.listeners("exit");
  process.removeAllListeners("exit");
  for (const listener of listeners) listener(Number(process.exitCode ?? 0));
}

/** @param {unknown} error */
function crash(error) {
  if (error !== EXIT) console.error(error);
  exit(1);
}

function runScript() {
  if (isModule) {
    // Or `import { stdin } from "process"` would still give the stream of the first board.
    syncBuiltinESMExports();
    import(`${pathToFileURL(script)}?${boards}`).catch(crash);
    return;
  }
  const names = ["exports", "require", "module", "__filename", "__dirname"];
  const text = fs.readFileSync(script, "utf8").replace(/^#!.*/, "");
  compiled ??= vm.compileFunction(text, names, { filename: script });
  const module = { exports: {}, filename: script };
  const require = Object.assign(createRequire(script), { main: module });
  compiled.call(module.exports, module.exports, require, module, script, path.dirname(script));
}

function startBoard() {
  if (fs.readSync(REQUESTS, Buffer.alloc(1)) === 0) ourExit(0);
  for (const name of Reflect.ownKeys(globalThis)) {
    if (!ourGlobals.has(name)) Reflect.deleteProperty(globalThis, name);
  }
  Object.assign(console, ourConsole);
  boards += 1;
  hasExited = false;
  input = undefined;
  process.exitCode = undefined;
  process.removeAllListeners("uncaughtException").on("uncaughtException", crash);
  process.once("beforeExit", endBoard);
  runScript();
}

function endBoard() {
  clearTimeout(grace);
  tellExitListeners();
  reply(Number(process.exitCode ?? 0), !isModule || boards < MOST_IMPORTS);
  setImmediate(startBoard);
}

/** The file under it must outlive the stream. */
function openInput() {
  /** @type {(descriptor: number, done: () => void) => void} */
  const close = (_, done) => done();
  return fs.createReadStream("", { fd: 0, fs: { read: fs.read, close } });
}

Object.defineProperty(process, "stdin", { get: () => (input ??= openInput()) });
for (const stream of [process.stdout, process.stderr]) {
  const write = stream.write;
  stream.write = (/** @type {unknown[]} */ ...all) =>
    hasExited || Reflect.apply(write, stream, all);
}
process.exit = (status) => {
  exit(Number(status ?? process.exitCode ?? 0));
  throw EXIT;
};
process.argv[1] = script;
reply(0, true);
setImmediate(startBoard);
