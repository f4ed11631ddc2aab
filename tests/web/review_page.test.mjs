import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after, it } from "node:test";
import { pathToFileURL } from "node:url";
import { choose, DESKTOP, find, inEachBrowser, isOnScreen, PHONE, PHONE_ON_ITS_SIDE, scrollsSideways, textOf, textsOf } from "./support.mjs";

const ARABIC = "عبد الرحمن بن محمد بن عبد الله بن إبراهيم الأندلسي";
const QUIET_GAMES = Array.from({ length: 22 }, (_, i) => `[Opening "Quiet Opening ${i}: Main Line"]\n\n1. d4 d5 *`);
const GAMES = [
    `[White "</script><img src=x>"]\n[Black "AVeryLongNameWithoutAnyBlankInItThatMustNotWidenThePageOnAPhone"]\n[Opening "Scandinavian Counterattack"]

1. e4! {<b>best</b> [%clk 0:05:00]} e5 (1... c5!? {sharp} 2. Nf3 (2. c3 d5) d6) 2. Nf3 $16 Qh4 3. Nc3 Qe7 *`,
    `[White "Ann"]\n[Black "${ARABIC}"]\n[ECOUrl "https://example.org/openings/Bishops-Opening-2...Nc6"]\n\n1. e4 e5 2. Bc4 Nc6 3. Qh5 Nf6 4. Qxf7# 1-0`,
    ...QUIET_GAMES,
    "1. c4 e5 2. Nc3 Nf6 *",
];

const folder = mkdtempSync(join(tmpdir(), "enroque-"));
after(() => rmSync(folder, { recursive: true }));
writeFileSync(join(folder, "games.pgn"), GAMES.join("\n\n"));
writeFileSync(join(folder, "other.html"), "<p>Another page");
execFileSync(process.env.ENROQUE, ["coach", "review", "games.pgn", "--nodes", "4000", "--report", "page.html"], { cwd: folder, stdio: "ignore" });
const URL = pathToFileURL(join(folder, "page.html")).href;

const pieceOn = (page, square) => page.evaluate((name) => document.querySelector(`[data-square=${name}]`)?.textContent[0] ?? "", square);
const press = (page, name) => page.click(`[aria-label="${name}"]`);

inEachBrowser("a review's page", (open) => {
    for (const [screen, viewport] of Object.entries({ desktop: DESKTOP, phone: PHONE })) {
        it(`shows a mistake, the position after it, and both lines, on a ${screen}`, async (test) => {
            const page = await open(test, URL, viewport);
            await press(page, "Next mistake");
            assert.match(await textOf(page, ".note"), /^2\.\.\. Qh4\?\?.*It loses the queen to Nxh4.*Allowed: hanging piece/);
            assert.deepEqual([await pieceOn(page, "d8"), (await page.$$(".arrow.wrong, .arrow.better")).length], ["♛", 2]);
            await press(page, "Forward");
            assert.deepEqual([await pieceOn(page, "d8"), await pieceOn(page, "h4")], ["", "♛"]);

            await choose(page, ".refutation button", "Nxh4");
            assert.equal(await pieceOn(page, "h4"), "♞");
            const better = await textsOf(page, ".note .better button");
            assert.ok(better.length >= 4);
            await choose(page, ".note .better button", better[0]);
            for (const move of better.slice(1)) {
                const before = await page.$eval(".diagram", (board) => board.ariaLabel);
                await press(page, "Forward");
                assert.equal(await textOf(page, ".note [aria-current]"), move);
                assert.notEqual(await page.$eval(".diagram", (board) => board.ariaLabel), before);
            }
            await choose(page, "button", "Back to the game");
            await find(page, ".arrow.wrong");
        });

        it(`leads from a pattern to its moves, and back, on a ${screen}`, async (test) => {
            const page = await open(test, URL, viewport);
            assert.match(await textOf(page, ".mistakes button"), /Allowed: hanging piece\. Stage: opening\./);
            await choose(page, ".moves button", "Nf3");
            await choose(page, "[aria-label=Tactic] th button", "Mate in 1");
            assert.equal((await textsOf(page, ".counted li")).length, 1);
            await choose(page, ".counted button", "3... Nf6??");
            assert.match(await textOf(page, ".note"), /It allows mate in 1/);
            assert.ok(await isOnScreen(page, ".board"));

            await press(page, "Forward");
            await page.waitForFunction(() => location.hash.endsWith("move=6"));
            await page.reload();
            assert.deepEqual([await page.$eval(".games", (list) => list.value), await pieceOn(page, "f6")], ["2", "♞"]);
            await page.goto(URL.replace("page.html", "other.html"));
            await page.goBack();
            await find(page, ".note", "3... Nf6??");
            await page.evaluate(() => history.back());
            await find(page, ".note", "2. Nf3±");
            assert.equal(await page.$eval(".games", (list) => list.value), "1");
        });

        it(`keeps the user's marks, comments and variations, on a ${screen}`, async (test) => {
            const page = await open(test, URL, viewport);
            assert.deepEqual((await textsOf(page, ".moves button")).slice(0, 4), ["1. e4!", "e5", "2. Nf3±", "Qh4??"]);
            await page.keyboard.press("ArrowRight");
            assert.match(await textOf(page, ".own"), /Clock: 0:05:00\..*<b>best<\/b>/);
            await page.keyboard.press("ArrowRight");
            assert.match(await textOf(page, ".own"), /1\.\.\. c5!\? sharp 2\. Nf3 \(2\. c3d5\) d6/);
            await choose(page, ".own button", "d5");
            assert.deepEqual(await Promise.all(["c5", "c3", "d5", "e5"].map((square) => pieceOn(page, square))), ["♟", "♟", "♟", ""]);
        });
    }

    it("lists every opening by its name, the costliest first", async (test) => {
        const page = await open(test, URL, PHONE);
        const names = await textsOf(page, "[aria-label=Opening] tbody th");
        assert.deepEqual(names.slice(0, 4), ["Scandinavian Counterattack", "Bishops Opening", "1. c4 e5 2. Nc3 Nf6", "Quiet Opening 0"]);
        assert.equal(names.length, 25);
    });

    it("shows names whole and as text, and the result the right way round", async (test) => {
        const page = await open(test, URL, PHONE);
        const titles = await textsOf(page, ".games option");
        assert.ok(titles[0].includes("</script><img src=x>") && !(await page.$("img")));
        assert.ok(titles[1].includes(ARABIC));
        // An option's text cannot be measured, so the same text is laid out in a paragraph.
        const lefts = await page.evaluate((title) => {
            const text = document.body.appendChild(document.createElement("p")).appendChild(new Text(title));
            text.parentNode.style.whiteSpace = "nowrap";
            return [10, title.length - 3, title.length - 1].map((index) => {
                const range = new Range();
                range.setStart(text, index);
                range.setEnd(text, index + 1);
                return range.getBoundingClientRect().left;
            });
        }, titles[1]);
        assert.ok(titles[1].endsWith("1-0") && lefts[0] < lefts[1] && lefts[1] < lefts[2]);
    });

    for (const viewport of [PHONE, PHONE_ON_ITS_SIDE]) {
        it(`keeps the note beside the board on a screen of ${viewport.width} by ${viewport.height}`, async (test) => {
            const page = await open(test, URL, viewport);
            await page.tap('[aria-label="Next mistake"]');
            await page.tap('[aria-label="Next mistake"]');
            await find(page, ".note", "3. Nc3??");
            await page.tap('[aria-label="Previous mistake"]');
            await find(page, ".note", "2... Qh4??");
            for (const part of [".board", ".note", "nav"]) assert.ok(await isOnScreen(page, part), part);
            assert.ok(!(await scrollsSideways(page)));

            const brokenWords = await page.$$eval("th", (cells) =>
                cells.flatMap((cell) => {
                    const text = document.createTreeWalker(cell, NodeFilter.SHOW_TEXT).nextNode();
                    return [...text.data.matchAll(/\w+/g)].filter((word) => {
                        const range = new Range();
                        range.setStart(text, word.index);
                        range.setEnd(text, word.index + word[0].length);
                        return range.getClientRects().length > 1;
                    });
                }),
            );
            assert.deepEqual(brokenWords, []);
        });
    }

    it("explains the graph and the arrows, obeys the keys and follows dark mode", async (test) => {
        const page = await open(test, URL);
        await find(page, ".help", "White's winning chances");
        await find(page, ".help", "The orange arrow");
        assert.equal(await page.$eval("body", (body) => getComputedStyle(body).backgroundColor), "rgb(27, 27, 29)");
        await page.keyboard.press("n");
        await page.keyboard.press("f");
        assert.equal(await page.$eval(".arrow.wrong", (arrow) => arrow.getAttribute("transform")), "translate(4.5 7.5) rotate(-135)");
        await page.keyboard.press("End");
        await find(page, ".note", "3... Qe7");
        await page.click(".graph");
        await find(page, ".note", "2. Nf3");
    });
});
