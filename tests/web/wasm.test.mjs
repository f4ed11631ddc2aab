import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readdirSync, readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { resolve } from "node:path";
import { it } from "node:test";
import { gzipSync } from "node:zlib";

const ENGINE = resolve("build/wasm/enroque.js");

it("counts the native program's nodes", () => {
    const nodes = (program, ...words) => execFileSync(program, words, { input: "bench\nquit\n", encoding: "utf8" }).match(/(\d+) nodes \d+ nps/)[1];
    assert.equal(nodes(process.execPath, ENGINE), nodes(process.env.ENROQUE, "bench"));
});

it("refuses what it cannot do, and obeys stop", async () => {
    const lines = [];
    let done;
    const promise = new Promise((settle) => (done = settle));
    const send = await createRequire(import.meta.url)(ENGINE)((line) => {
        lines.push(line);
        if (line.startsWith("info depth 5 ")) setTimeout(() => send("isready\nstop"));
        if (line.startsWith("bestmove")) done();
    });
    send("setoption name Hash value 4096\nsetoption name Threads value 2\ngo infinite");
    await promise;
    assert.match(lines.join("\n"), /ERROR Hash: 4096 MB is more.*ERROR Threads: cannot start a thread.*readyok.*bestmove [a-h]/s);
});

it("is a download of under 2.5 MB with the whole application", () => {
    const sizes = readdirSync("build/web").map((file) => gzipSync(readFileSync(`build/web/${file}`)).length);
    assert.ok(sizes.reduce((sum, size) => sum + size) < 2.5e6);
});
