// Analysis of a position or a game, with several lines, their arrows and an evaluation bar.
import { button, element, onKeys } from "../coach/page/dom.js";
import { markedMove } from "../coach/page/game_tree.js";
import { AppBoard } from "./board.js";
import { action, bytesOf, fileButton, labelled, menu, row } from "./controls.js";
import { Engine } from "./engine.js";
import { guarded } from "./messages.js";

// A search that never ended would drain a phone.
const LIMITS = "movetime 60000";
const SHOWN_PLIES = 10;

/**
 * Keeps the keyboard's focus at the same place.
 * @type {(parent: HTMLElement, children: HTMLElement[]) => void}
 */
function replaceButtons(parent, children) {
    const focused = [...parent.querySelectorAll("button")].findIndex((each) => each === document.activeElement);
    parent.replaceChildren(...children);
    parent.querySelectorAll("button")[focused]?.focus({ preventScroll: true });
}

/** @implements {View} */
export class AnalysisView {
    #engine = new Engine();
    #bar = element("meter", { class: "evaluation", value: "0.5", "aria-label": "White's winning chances" });
    #depth = element("p", { class: "help" });
    #lines = element("div", { class: "lines" });
    #moveList = element("div", { class: "moves" });
    #lineCount = menu("lines", ["1", "2", "3", "4", "5"].map((count) => [count, count]), "3");
    #games = element("select", { class: "games", "aria-label": "Game", hidden: "" });
    #text = element("textarea", { "aria-label": "A FEN or a PGN", placeholder: "Paste a FEN or a PGN" });
    #start = "startpos";
    /** @type {Step[]} */
    #moves = [];
    #ply = 0;
    #flipped = false;
    #revision = 0;
    #board;

    constructor() {
        const frame = element("div", { class: "board" });
        this.#board = new AppBoard(frame, (move) => this.#play(move));
        /** @type {[label: string, name: string, key: string, ply: () => number][]} */
        const controls = [
            ["«", "Start", "home", () => 0],
            ["‹", "Back", "arrowleft", () => this.#ply - 1],
            ["›", "Forward", "arrowright", () => this.#ply + 1],
            ["»", "End", "end", () => Infinity],
            ["Flip", "Flip the board", "f", () => ((this.#flipped = !this.#flipped), this.#ply)],
        ];
        const actions = controls.map(([, , , ply]) => guarded(() => this.#goTo(ply())));
        const nav = element("nav", {}, ...controls.map(([label, name], i) => button(label, actions[i], { "aria-label": name })));
        const panel = element("section", {}, this.#lines, this.#depth, this.#board.createEntry(), this.#games, this.#moveList, this.#text,
            row(action("Analyse", () => this.#load(this.#text.value)), fileButton("Open a PGN", (file) => this.#load(file)), labelled("Lines", this.#lineCount)));
        this.element = element("div", { class: "columns" }, element("section", {}, frame, this.#bar, nav), panel);
        this.#lineCount.onchange = guarded(() => this.#goTo(this.#ply));
        onKeys(this.element, Object.fromEntries(controls.map(([, , key], i) => [key, actions[i]])));
    }

    /** @type {View["enter"]} */
    async enter(games) {
        await this.#engine.configure({ UCI_Chess960: true, UCI_AnalyseMode: true });
        return games ? this.#load(games.pgn) : this.#goTo(this.#ply);
    }

    /** @returns {number} The new revision. */
    leave() {
        this.#engine.stop();
        return ++this.#revision;
    }

    /** @type {(source: File | string, number?: number) => Promise<void>} */
    async #load(source, number = 1) {
        this.leave();
        const isFen = typeof source === "string" && /^\s*(\w+\/){3}/.test(source);
        /** @type {GamePosition & Partial<LoadedGame>} */
        const game = await (isFen ? this.#engine.ask("set_position", [`fen ${source}`]) : this.#engine.ask("load_game", [await bytesOf(source), number]));
        this.#games.replaceChildren(...(game.titles ?? []).map((title, index) => new Option(title, `${index + 1}`, false, index + 1 === number)));
        this.#games.hidden = this.#games.length < 2;
        this.#games.onchange = guarded(() => this.#load(source, Number(this.#games.value)));
        [this.#start, this.#moves] = [game.start, game.moves];
        return this.#goTo(0);
    }

    /** @type {(move: string) => Promise<void>} */
    async #play(move) {
        this.#engine.stop();
        return this.#follow((await this.#engine.ask("play", [move])).moves.slice(-1));
    }

    /**
     * The rest of the game stays for as long as the moves are its own.
     * @type {(steps: Step[]) => Promise<void>}
     */
    #follow(steps) {
        if (steps.some(({ uci }, index) => uci !== this.#moves[this.#ply + index]?.uci)) this.#moves = [...this.#moves.slice(0, this.#ply), ...steps];
        return this.#goTo(this.#ply + steps.length);
    }

    /** @type {(ply: number) => Promise<void>} */
    async #goTo(ply) {
        const revision = this.leave();
        this.#ply = Math.min(Math.max(ply, 0), this.#moves.length);
        const buttons = this.#moves.map((move, index) =>
            button(markedMove(move, index === 0), guarded(() => this.#goTo(index + 1)), index + 1 === this.#ply ? { "aria-current": "step" } : {}));
        replaceButtons(this.#moveList, buttons);
        this.#lines.replaceChildren();
        this.#lines.style.setProperty("--lines", this.#lineCount.value);
        this.#engine.configure({ MultiPV: this.#lineCount.value });
        const position = await this.#engine.setPosition(this.#start, this.#moves.slice(0, this.#ply).map(({ uci }) => uci));
        if (revision !== this.#revision) return;
        const show = (/** @type {SearchResult} */ result) => revision === this.#revision && this.#show(position, result);
        show({ depth: 0, lines: [] });
        show(await this.#engine.ask("search", [LIMITS], show));
    }

    /** @type {(position: GamePosition, result: SearchResult) => void} */
    #show(position, { depth, lines }) {
        /** @type {Arrow[]} */
        const arrows = lines.flatMap(({ moves }, index) => (moves.length ? { uci: moves[0].uci, kind: index ? "played" : "better" } : []));
        this.#board.show({ fen: position.fen, arrows, flipped: this.#flipped }, position.legal_moves);
        if (lines.length) this.#bar.value = lines[0].chances;
        this.#depth.textContent = position.result ? `${position.result}, by ${position.ending}.` : `Depth ${depth}. Scores are White's, in pawns.`;
        // A button that was replaced while it is pressed would not be clicked.
        if (this.#lines.matches(":active")) return;
        replaceButtons(this.#lines, lines.map(({ score, moves }) =>
            element("p", {}, element("b", {}, score), ...moves.slice(0, SHOWN_PLIES).map((move, index) =>
                button(markedMove(move, index === 0), guarded(() => this.#follow(moves.slice(0, index + 1))))))));
    }
}
