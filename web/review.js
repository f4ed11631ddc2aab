// Reviews pasted, opened or played games, and shows the result as the review's page does.
import { writeAddress } from "../coach/page/address.js";
import { element } from "../coach/page/dom.js";
import { ReviewView } from "../coach/page/review.js";
import { AppBoard } from "./board.js";
import { action, bytesOf, download, fileButton, labelled, row } from "./controls.js";
import { Engine } from "./engine.js";
import { load, PROFILE_PATH, save, withProfile } from "./store.js";

/** @implements {View} */
export class ReviewingView {
    #engine = new Engine();
    #text = element("textarea", { "aria-label": "A PGN", placeholder: "Paste a PGN" });
    #player = element("input", { name: "player", autocomplete: "off" });
    #form = element("details", { open: "" });
    #bar = element("progress", { "aria-label": "The review's progress" });
    #progress = row(this.#bar, action("Stop", () => this.#engine.stop()));
    #result = element("div", { class: "result" });
    /** @type {ReviewView | undefined} */
    #view;

    constructor() {
        this.#form.append(element("summary", {}, "Review games"), this.#text,
            row(labelled("Your name in the games", this.#player)),
            element("p", { class: "help" }, "With your name, the coach reviews your moves and makes exercises of your mistakes. Without it, it reviews both sides and records nothing."),
            row(action("Review", () => this.#review(this.#text.value)), fileButton("Open a PGN", (file) => this.#review(file))));
        this.#progress.hidden = true;
        this.element = element("div", {}, this.#form, this.#progress, this.#result);
    }

    /** @type {View["enter"]} */
    async enter(games) {
        this.#player.value ||= (await load("player")) ?? "";
        if (games?.match) return this.#review(games.pgn, "Player", !games.pgn.trim().endsWith("*"));
        if (games) this.#text.value = games.pgn;
        const last = !this.#view && (await load("review"));
        if (last) this.#show(last);
        if (games) this.#form.open = true;
    }

    /**
     * A game that is still being played must not be recorded, or it would count again when it is over.
     * @type {(source: File | string, player?: string, isRecorded?: boolean) => Promise<void>}
     */
    async #review(source, player = this.#player.value.trim(), isRecorded = player !== "") {
        if (!this.#progress.hidden) throw new Error("A review is under way. Wait for it, or stop it.");
        this.#bar.value = 0;
        this.#progress.hidden = false;
        try {
            const review = await this.#engine.ask("review", [await bytesOf(source), player || null], ({ progress }) => (this.#bar.value = progress));
            await Promise.all([save("review", review), save("player", this.#player.value)]);
            writeAddress({ game: "1", move: "0" }, false);
            if (isRecorded) await withProfile(this.#engine, () => this.#engine.call("record_review", [PROFILE_PATH])).finally(() => this.#show(review));
            else this.#show(review);
        } finally {
            this.#progress.hidden = true;
        }
    }

    /** @type {(review: Review & { pgn: string }) => void} */
    #show(review) {
        this.#view?.close();
        this.#view = new ReviewView(this.#result, review, (frame) => new AppBoard(frame));
        this.#result.append(row(action("Save the reviewed PGN", () => download("reviewed.pgn", review.pgn))));
        this.#form.open = false;
    }
}
