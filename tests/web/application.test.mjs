import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after, it } from "node:test";
import esbuild from "esbuild";
import { choose, DESKTOP, find, inEachBrowser, PHONE, scrollsSideways, textOf, textsOf } from "./support.mjs";

const folder = mkdtempSync(join(tmpdir(), "enroque-"));
after(() => rmSync(folder, { recursive: true }));

/** Each test has a port of its own, and so starts with nothing stored. */
let port = 18400;
async function serve(test) {
    const server = await esbuild.context({});
    test.after(() => server.dispose());
    const served = await server.serve({ servedir: "build/web", host: "127.0.0.1", port: ++port });
    return { url: `http://127.0.0.1:${served.port}/`, stop: () => server.dispose() };
}

const goTo = (page, view) => page.click(`header [value=${view}]`);
const press = (page, view, label) => choose(page, `#${view} .action`, label);
const showsBoard = (page, view, fen) => find(page, `#${view} svg[aria-label*="${fen}"]`);

async function type(page, view, move) {
    await find(page, `#${view} .input-enabled`);
    await page.type(`#${view} [name=move]`, `${move}\n`);
}

async function pointAt(page, view, squares, action = "click") {
    await find(page, `#${view} .input-enabled`);
    for (const square of squares) await page[action](`#${view} rect[data-square=${square}]`);
}

async function drag(page, view, ...squares) {
    await find(page, `#${view} .input-enabled`);
    await page.hover(`#${view} rect[data-square=${squares[0]}]`);
    await page.mouse.down();
    const target = await (await page.$(`#${view} rect[data-square=${squares[1]}]`)).clickablePoint();
    await page.mouse.move(target.x, target.y, { steps: 4 });
    assert.ok(!(await scrollsSideways(page)));
    await page.mouse.up();
}

async function upload(page, view, label, name, contents) {
    writeFileSync(join(folder, name), contents);
    await (await page.$(`#${view} input[aria-label="${label}"]`)).uploadFile(join(folder, name));
}

async function exported(page, label) {
    await page.evaluate(() => {
        window.exported = undefined;
        HTMLAnchorElement.prototype.click = async function () {
            window.exported = await (await fetch(this.href)).text();
        };
    });
    await press(page, "progress", label);
    return (await page.waitForFunction(() => window.exported)).jsonValue();
}

async function startGame(page, settings) {
    await find(page, "#play .status", "Your move");
    for (const [name, value] of Object.entries(settings)) await page.select(`#play [name=${name}]`, value);
    await press(page, "play", "New game");
}

async function playOn(page, move, nextNumber) {
    await (Array.isArray(move) ? pointAt(page, "play", move) : type(page, "play", move));
    await page.waitForFunction((count) => document.querySelector("#play .played").textContent.split(" ").length === 3 * count, {}, nextNumber);
    await find(page, "#play .status", "Your move");
}

inEachBrowser("the application", (open) => {
    it("plays a game, reviews it, drills its mistake, and keeps the profile", async (test) => {
        const { url, stop } = await serve(test);
        const page = await open(test, url);
        await startGame(page, { opponent: "2600" });
        await find(page, "#play .status", "Enroque at 2600");
        await playOn(page, ["d2", "d4"], 1);
        await playOn(page, "a3", 2);
        await press(page, "play", "Take back");
        await page.waitForFunction(() => !document.querySelector("#play .played").textContent.includes("2."));
        await press(page, "play", "Hint");
        await find(page, "#play .arrow-info");
        await type(page, "play", "Qh5");
        await find(page, ".message", "Qh5");
        await playOn(page, "Bh6", 2);
        await press(page, "play", "Resign");
        await find(page, "#play .status", "0-1, by resignation");

        await press(page, "play", "Review");
        await choose(page, "#review .mistakes button", "2. Bh6??");
        assert.match(await textOf(page, "#review .note"), /It loses a bishop/);
        await find(page, "#review .arrow-warning");
        const refutation = (await textOf(page, "#review .refutation button")).replace("2... ", "");

        await goTo(page, "drill");
        await find(page, "#drill .task", "after your 2. Bh6");
        await type(page, "drill", "a6");
        await find(page, "#drill .status", "That is not it.");
        await type(page, "drill", refutation);
        await find(page, "#drill .status", "Right, at the second try.");

        await page.evaluate(() => navigator.serviceWorker.ready.then(() => true));
        await stop();
        await goTo(page, "progress");
        await find(page, "#progress .totals", "Your level");
        await page.reload();
        await find(page, "#progress .totals", "Games reviewed: 1.");
        assert.match(await textOf(page, "#progress .totals"), /Exercises solved: 0 of 1.*hanging piece/);
        const secondTab = await open(test, `${url}#view=progress`);
        await find(secondTab, "#progress .stored", "Player - Enroque at 2600");

        writeFileSync(join(folder, "me.profile"), await exported(secondTab, "Export the profile"));
        writeFileSync(join(folder, "games.pgn"), await exported(secondTab, "Export the games"));
        const run = (...words) => execFileSync(process.env.ENROQUE, ["coach", ...words, "--profile", "me.profile", "--json"], { cwd: folder, encoding: "utf8" });
        assert.match(run("review", "games.pgn", "--player", "Player", "--nodes", "100", "--out", "/dev/null"), /"games": 1, "new_games": 0/);
    });

    it("spars at Chess960 on a clock, by touch on a phone, and goes on after a reload", async (test) => {
        const page = await open(test, (await serve(test)).url, PHONE);
        await startGame(page, { opponent: "coach", start: "chess960", clock: "5+3" });
        await find(page, "#play .status", "Enroque's coach");
        await pointAt(page, "play", ["h2", "h3"], "tap");
        await page.waitForFunction(() => /^1\. h3 \w/.test(document.querySelector("#play .played").textContent));
        await page.waitForFunction(() => document.querySelector(".clocks").textContent < "White 5:03");
        const moves = await textOf(page, "#play .played");
        await page.reload();
        await find(page, "#play .played", moves);
        const clocks = await textOf(page, ".clocks");
        await new Promise((resume) => setTimeout(resume, 1200));
        assert.equal(await textOf(page, ".clocks"), clocks);
        await playOn(page, "a3", 2);
        await press(page, "play", "Resign");
        await find(page, "#play .status", "0-1");
        for (const view of ["analyse", "review", "drill", "progress"]) {
            await goTo(page, view);
            assert.ok(!(await scrollsSideways(page)), view);
        }
        await find(page, "#progress .totals", "Your level");
        assert.match(await exported(page, "Export the profile"), /^moves_sparred 1$/m);
    });

    it("analyses a position and a game", async (test) => {
        const page = await open(test, `${(await serve(test)).url}#view=analyse`);
        const entryTop = async () => (await find(page, "#analyse .entry")).evaluate((node) => node.offsetTop);
        const topAtFirst = await entryTop();
        await page.type("#analyse textarea", "7k/P7/6K1/8/8/8/8/8 w - - 0 1");
        await press(page, "analyse", "Analyse");
        await find(page, "#analyse .lines", "#1");
        assert.deepEqual([(await textsOf(page, "#analyse .lines p")).length, await page.$eval(".evaluation", (bar) => bar.value)], [3, 1]);
        assert.equal(await entryTop(), topAtFirst);
        await find(page, '#analyse .arrow-info[data-arrow="a7a8"]');
        await pointAt(page, "analyse", ["a7", "a8"]);
        await press(page, "analyse", "Rook");
        await find(page, "#analyse .help", "1-0, by checkmate");
        assert.equal(await entryTop(), topAtFirst);

        await page.$eval("#analyse textarea", (field) => (field.value = "4k3/8/8/8/8/8/8/4K2R w K - 0 1"));
        await press(page, "analyse", "Analyse");
        await showsBoard(page, "analyse", "4K2R");
        await drag(page, "analyse", "e1", "h1");
        await showsBoard(page, "analyse", "5RK1");

        await upload(page, "analyse", "Open a PGN", "two.pgn", Buffer.from("\ufeff1. e4 e5 *\r\n\r\n1. d4 d5 2. c4 *", "utf16le"));
        await find(page, "#analyse .moves", "1. e4");
        await page.select("#analyse .games", "2");
        await choose(page, "#analyse .moves button", "c4");
        await page.keyboard.press("ArrowLeft");
        await showsBoard(page, "analyse", "3p4/3P4/8/PPP1PPPP");
    });

    it("drills a puzzle file, imports a profile, and names the cause of bad input", async (test) => {
        const page = await open(test, `${(await serve(test)).url}#view=drill`);
        await find(page, "#drill .task", "There is no exercise");
        await upload(page, "drill", "Open a puzzle file", "people.csv", "name,age\nAnn,9\n");
        await find(page, ".message", "holds no puzzle");
        await upload(page, "drill", "Open a puzzle file", "puzzles.csv", "fork,r3k3/7p/8/3N4/8/8/8/4K3 b - - 0 1,h7h6 d5c7 e8d7 c7a8,1600,80,90,9,endgame fork,u\n");
        await find(page, "#drill .task", "in puzzle fork");
        await pointAt(page, "drill", ["d5", "c7"]);
        await showsBoard(page, "drill", "r7/2Nk4");
        await type(page, "drill", "Nxa8");
        await find(page, "#drill .status", "Solved! (fork, endgame)");

        await goTo(page, "review");
        await page.type("#review textarea", "1. e4 e4 *");
        await press(page, "review", "Review");
        await find(page, ".message", "line 1");

        await goTo(page, "progress");
        await upload(page, "progress", "Import a profile", "bad.profile", "enroque-profile 3\nlevel high\nend\n");
        await find(page, ".message", "bad.profile, line 2");
        await find(page, "#progress .totals", "Exercises solved: 1 of 1");
        page.on("dialog", (dialog) => dialog.accept());
        await upload(page, "progress", "Import a profile", "old.profile", "enroque-profile 1\r\nlevel 1234\r\nend\r\n");
        await find(page, "#progress .totals", "Your level is 1234");
        await upload(page, "progress", "Import games", "old.pgn", Buffer.from('[White "Jos\xe9"]\n\n1. e4 *', "latin1"));
        await find(page, "#progress .stored", "José");
    });

    it("says so when the browser stores nothing, and still plays", async (test) => {
        const refuse = () => (IDBFactory.prototype.open = () => {
            throw new Error("denied");
        });
        const page = await open(test, (await serve(test)).url, DESKTOP, refuse);
        await find(page, ".message", "cannot store your profile and games");
        await find(page, "#play .status", "Your move");
        await playOn(page, "e4", 1);
        await goTo(page, "progress");
        await find(page, "#progress .stored", "Player");
    });

    it("has an engine that speaks UCI as a worker", async (test) => {
        const page = await open(test, `${(await serve(test)).url}#view=review`);
        const answer = await page.evaluate(() => new Promise((done) => {
            const engine = new Worker("enroque.js");
            engine.onmessage = ({ data }) => (data.startsWith("bestmove") ? done(data) : data.includes("depth 6") && engine.postMessage("stop"));
            for (const line of ["uci", "position startpos moves f2f3 e7e5 g2g4", "go infinite"]) engine.postMessage(line);
        }));
        assert.equal(answer, "bestmove d8h4");
    });
});
