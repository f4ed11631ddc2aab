// The application's board, on which moves can be made by mouse, by touch, or by typing them.
import { Chessboard, INPUT_EVENT_TYPE } from "cm-chessboard/src/Chessboard.js";
import { ARROW_TYPE, Arrows } from "cm-chessboard/src/extensions/arrows/Arrows.js";
import { Markers } from "cm-chessboard/src/extensions/markers/Markers.js";
import { button, element } from "../coach/page/dom.js";
import { guarded } from "./messages.js";

const ARROW_TYPES = { played: ARROW_TYPE.secondary, wrong: ARROW_TYPE.warning, better: ARROW_TYPE.info };
/** @type {Record<string, string>} */
const PROMOTIONS = { q: "Queen", r: "Rook", b: "Bishop", n: "Knight" };

/**
 * UCI's notation names the rook of a castling move, unless that starts in a corner beside a king on the e-file.
 * @type {(uci: string, san: string) => string | null}
 */
const rookOf = (uci, san) => (san.startsWith("O-O") && /^e.[cg]/.test(uci) ? (uci[2] === "g" ? "h" : "a") + uci[1] : null);

/** @implements {Board} */
export class AppBoard {
    #frame;
    #board;
    #drawing = Promise.resolve();
    /** @type {Picture | undefined} */
    #picture;
    /** @type {Step[]} */
    #legalMoves = [];
    #promotions = element("div", { class: "promotions", hidden: "" });

    /**
     * @param {HTMLElement} frame
     * @param {(move: string) => unknown} [onMove] Gets UCI's notation, or whatever was typed.
     */
    constructor(frame, onMove = () => {}) {
        this.#frame = frame;
        this.onMove = guarded(onMove);
        this.#board = new Chessboard(frame, {
            assetsUrl: "./",
            style: { pieces: { file: "standard.svg" }, animationDuration: 150 },
            extensions: [{ class: Arrows, props: { sprite: "arrows.svg" } }, { class: Markers, props: { sprite: "markers.svg" } }],
        });
        frame.append(this.#promotions);
    }

    /**
     * @param {Picture} picture
     * @param {Step[]} legalMoves Those that the player may make now.
     * @returns {void}
     */
    show(picture, legalMoves = []) {
        const isNew = picture.fen !== this.#picture?.fen || legalMoves.length !== this.#legalMoves.length;
        [this.#picture, this.#legalMoves] = [picture, legalMoves];
        if (isNew) this.#promotions.hidden = true;
        this.#drawing = this.#drawing.then(() => (picture === this.#picture ? this.#draw(picture) : undefined));
    }

    /** @returns {void} */
    lock() {
        if (this.#picture) this.show(this.#picture);
    }

    /** @type {(picture: Picture) => Promise<void>} */
    async #draw({ fen, arrows, flipped }) {
        const board = this.#board;
        if (board.getOrientation() !== (flipped ? "b" : "w")) await board.setOrientation(flipped ? "b" : "w");
        board.removeArrows();
        for (const { uci, kind } of arrows) board.addArrow(ARROW_TYPES[kind], uci.slice(0, 2), uci.slice(2, 4));
        if (board.getPosition() !== fen.split(" ")[0]) await board.setPosition(fen, !document.hidden);
        if (!this.#legalMoves.length) board.disableMoveInput();
        else if (!board.isMoveInputEnabled()) board.enableMoveInput((/** @type {any} */ event) => this.#takeInput(event));
        this.#frame.querySelector("svg")?.setAttribute("aria-label", `The board: ${fen}`);
    }

    /** @type {(event: { type: string, squareFrom: string, squareTo?: string, legalMove?: boolean }) => boolean} */
    #takeInput({ type, squareFrom, squareTo, legalMove }) {
        const moves = this.#legalMoves.filter(({ uci, san }) => uci.startsWith(squareFrom + (squareTo ?? "")) || (uci.startsWith(squareFrom) && squareTo === rookOf(uci, san)));
        if (type === INPUT_EVENT_TYPE.moveInputStarted) this.#board.addLegalMovesMarkers(moves.map(({ uci }) => ({ to: uci.slice(2, 4) })));
        else if (type !== INPUT_EVENT_TYPE.movingOverSquare) this.#board.removeLegalMovesMarkers();
        // The board must first finish with the move itself.
        if (type === INPUT_EVENT_TYPE.moveInputFinished && legalMove) setTimeout(() => this.#choose(moves));
        return moves.length > 0;
    }

    /** @type {(moves: Step[]) => void} */
    #choose(moves) {
        if (moves.length === 1) return void this.onMove(moves[0].uci);
        const choices = Object.entries(PROMOTIONS).map(([letter, name]) => button(name, () => this.onMove(moves[0].uci.slice(0, 4) + letter), { class: "action" }));
        this.#promotions.replaceChildren(...choices);
        this.#promotions.hidden = moves.length === 0;
        choices[0].focus();
    }

    /**
     * A field in which the player can type a move.
     * @returns {HTMLElement}
     */
    createEntry() {
        const input = element("input", { name: "move", placeholder: "Type a move, as in Nf3", "aria-label": "Your move", autocomplete: "off", autocapitalize: "none" });
        const form = element("form", { class: "entry" }, input);
        form.onsubmit = (event) => {
            event.preventDefault();
            if (input.value.trim() && this.#legalMoves.length) this.onMove(input.value);
            input.value = "";
        };
        return form;
    }
}

/** @type {(steps: Step[]) => Arrow[]} */
export const lastMoveArrow = (steps) => steps.slice(-1).map(({ uci }) => ({ uci, kind: "played" }));
