// Starts the browsers, and gives the tests the few actions of a person.
import assert from "node:assert/strict";
import { execSync } from "node:child_process";
import { after, before, describe } from "node:test";
import puppeteer from "puppeteer-core";

export const DESKTOP = { width: 1200, height: 800 };
export const PHONE = { width: 360, height: 560 };
export const PHONE_ON_ITS_SIDE = { width: 640, height: 330 };

const onPath = (...names) => execSync(names.map((name) => `command -v ${name}`).join(" || "), { encoding: "utf8" }).trim();

// No name resolves, so neither browser contacts anything. Both are in dark mode. Chromium's sandbox does not start as root.
// Neither keeps a page that was left, since a call into such a frozen page never returns.
const LAUNCHES = {
    Chromium: () => ({
        executablePath: onPath("chromium", "google-chrome"),
        args: ["--disable-gpu", "--disable-quic", "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1", "--force-dark-mode",
            "--disable-features=BackForwardCache",
            ...(process.getuid?.() === 0 ? ["--no-sandbox"] : [])],
    }),
    Firefox: () => ({
        browser: "firefox",
        executablePath: onPath("firefox-esr", "firefox"),
        extraPrefsFirefox: { "network.dns.disabled": true, "browser.sessionhistory.max_total_viewers": 0, "layout.css.prefers-color-scheme.content-override": 0 },
    }),
};

/** Runs the tests in each browser, or in the one that BROWSER names. They get a function that opens a tab. */
export function inEachBrowser(subject, tests) {
    for (const [name, options] of Object.entries(LAUNCHES)) {
        if (process.env.BROWSER in LAUNCHES && process.env.BROWSER !== name) continue;
        describe(`${subject} in ${name}`, () => {
            let browser;
            before(async () => (browser = await puppeteer.launch({ ...options(), timeout: 120000 })));
            after(() => browser?.close());
            tests(async (test, url, viewport = DESKTOP, prepare = () => {}) => {
                const page = await browser.newPage();
                const errors = [];
                page.on("pageerror", (error) => errors.push(error.message));
                test.after(async () => {
                    if (!page.isClosed()) await page.close();
                    assert.deepEqual(errors, []);
                });
                page.setDefaultTimeout(60000);
                await page.evaluateOnNewDocument(prepare);
                await page.setViewport(viewport);
                await page.goto(url);
                return page;
            });
        });
    }
}

export const textOf = (page, selector) => page.$eval(selector, (node) => node.textContent);
export const textsOf = (page, selector) => page.$$eval(selector, (nodes) => nodes.map((node) => node.textContent));

/** Waits until an element on show matches both, and returns it. */
export async function find(page, selector, text = "") {
    const search = (css, part) => [...document.querySelectorAll(css)].find((node) => node.checkVisibility() && node.textContent.includes(part));
    try {
        return await page.waitForFunction(search, { polling: 100 }, selector, text);
    } catch {
        assert.fail(`no ${selector} with "${text}" in: ${await page.evaluate(() => document.body.innerText)}`);
    }
}

export const choose = async (page, selector, text) => (await find(page, selector, text)).click();

export const isOnScreen = (page, selector) =>
    page.$eval(selector, (node) => {
        const box = node.getBoundingClientRect();
        return box.height > 0 && box.top > -1 && box.left > -1 && box.bottom < innerHeight + 1 && box.right < innerWidth + 1;
    });

export const scrollsSideways = (page) => page.evaluate(() => document.documentElement.scrollWidth > innerWidth);
