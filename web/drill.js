// The drill: the lesson's exercises on the board.
import { button, element } from "../coach/page/dom.js";
import { markedMove } from "../coach/page/game_tree.js";
import { AppBoard, lastMoveArrow } from "./board.js";
import { action, fileButton, row } from "./controls.js";
import { Engine } from "./engine.js";
import { PROFILE_PATH, withProfile } from "./store.js";

const PUZZLE_FOLDER = "/puzzles";

/** @implements {View} */
export class DrillView {
    #engine = new Engine();
    #task = element("p", { class: "task" });
    #feedback = element("p", { class: "status", "aria-live": "polite" });
    #lines = element("div", { class: "lines" });
    /** @type {DrillState | undefined} */
    #state;
    #flipped = false;
    #isBusy = false;
    #puzzlePath = "";
    #board;

    constructor() {
        const frame = element("div", { class: "board" });
        this.#board = new AppBoard(frame, (move) => this.#answer(move));
        const panel = element("section", {}, this.#task, this.#feedback, this.#lines, this.#board.createEntry(),
            row(action("Hint", () => this.#answer("hint")), action("Show the solution", () => this.#answer("skip")), action("Next exercise", () => this.#next())),
            element("h2", {}, "Puzzles"),
            element("p", { class: "help" }, "A lesson has the mistakes of your reviewed games. To mix in puzzles, open Lichess's puzzle file, or any part of it, unpacked as CSV."),
            row(fileButton("Open a puzzle file", (file) => this.#openPuzzles(file))));
        this.element = element("div", { class: "columns" }, frame, panel);
    }

    /** @returns {Promise<void>} */
    async enter() {
        if (!this.#state || this.#state.is_over) await this.#next();
    }

    /** @type {(answer: string | null) => Promise<DrillState>} */
    #ask(answer) {
        return withProfile(this.#engine, () => this.#engine.ask("drill", [PROFILE_PATH, answer]));
    }

    /** @returns {Promise<void>} */
    async #next() {
        if (this.#state && !this.#state.is_over) throw new Error("First solve this exercise, or ask for its solution.");
        try {
            if (this.#puzzlePath && !(await withProfile(this.#engine, () => this.#engine.ask("profile", [PROFILE_PATH]))).lesson_left) await this.#planLesson(this.#puzzlePath);
            this.#state = await this.#ask(null);
        } catch (error) {
            this.#task.textContent = `There is no exercise: ${error instanceof Error ? error.message : error}.`;
            return;
        }
        this.#flipped = this.#state.turn === "Black";
        this.#task.textContent = this.#state.text;
        this.#feedback.textContent = "";
        this.#lines.replaceChildren();
        this.#showExercise([]);
    }

    /** @type {(file: File) => Promise<void>} */
    async #openPuzzles(file) {
        this.#puzzlePath = "";
        await this.#engine.call("mount_file", [PUZZLE_FOLDER, file]);
        await this.#planLesson(`${PUZZLE_FOLDER}/${file.name}`);
        [this.#puzzlePath, this.#state] = [`${PUZZLE_FOLDER}/${file.name}`, undefined];
        return this.#next();
    }

    /** @type {(path: string) => Promise<void>} */
    async #planLesson(path) {
        this.#feedback.textContent = "Reading the puzzles. Until that is done, your profile is in use.";
        await withProfile(this.#engine, () => this.#engine.call("plan_lesson", [PROFILE_PATH, path])).finally(() => (this.#feedback.textContent = ""));
    }

    /** @type {(answer: string) => Promise<void>} */
    async #answer(answer) {
        if (this.#isBusy || !this.#state || this.#state.is_over) return;
        this.#isBusy = true;
        const state = (this.#state = await this.#ask(answer).finally(() => (this.#isBusy = false)));
        this.#feedback.textContent = state.text;
        const lines = Object.entries({ "Your move:": state.is_right ? [] : state.line, "The solution:": state.solution ?? [] });
        this.#lines.replaceChildren(...lines.flatMap(([name, steps]) => (steps.length ? this.#drawLine(name, steps) : [])));
        if (this.#lines.firstChild) this.#lines.append(action("Back to the exercise", () => this.#showExercise([])));
        if (state.is_right && state.is_over) this.#showLine(state.line);
        else this.#showExercise(state.is_right ? lastMoveArrow(state.line) : state.line.slice(0, 1).map(({ uci }) => ({ uci, kind: "wrong" })));
    }

    /** @type {(name: string, steps: Step[]) => HTMLElement} */
    #drawLine(name, steps) {
        return element("p", {}, element("b", {}, name), ...steps.map((step, index) => button(markedMove(step, index === 0), () => this.#showLine(steps.slice(0, index + 1)))));
    }

    /** @type {(steps: Step[]) => void} */
    #showLine(steps) {
        this.#board.show({ fen: steps[steps.length - 1].fen, arrows: lastMoveArrow(steps), flipped: this.#flipped });
    }

    /** @type {(arrows: Arrow[]) => void} */
    #showExercise(arrows) {
        if (this.#state) this.#board.show({ fen: this.#state.fen, arrows, flipped: this.#flipped }, this.#state.is_over ? [] : this.#state.legal_moves);
    }
}
