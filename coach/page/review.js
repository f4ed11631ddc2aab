// The view of a review: a game on the board with its note, graph and mistakes, and the patterns in all games.
import { readAddress, writeAddress } from "./address.js";
import { button, element, onKeys } from "./dom.js";
import { GameTree, isError, markedMove } from "./game_tree.js";
import { drawGraph } from "./graph.js";
import { describeThemes, drawNote } from "./note.js";
import { drawPatterns, gameTitle } from "./patterns.js";

const GRAPH_HELP =
    "The graph shows White's winning chances: the more of it is light, the better White stands. Each dot is an inaccuracy (?!), " +
    "a mistake (?) or a blunder (??). Choose a point to go to that move.";
const ARROW_HELP =
    "At an error, the board first shows the position before it. The orange arrow is the move played, and the blue one is better. " +
    "Step on to see the position after it. A grey arrow is the last move.";
const KEY_HELP = "Keys: the left and right arrows, Home and End step through the game. N and P go to the next and the previous mistake, and F flips the board.";

/** @type {(player: Player) => string} */
const accuracyOf = ({ accuracy }) => (accuracy === null ? "none" : `${accuracy}%`);

export class ReviewView {
    #games = element("select", { class: "games", "aria-label": "Game" });
    #summary = element("p", { class: "summary" });
    #study = element("section", { class: "study" });
    #note = element("div", { class: "note", "aria-live": "polite" });
    #graph = element("div");
    #moves = element("div", { class: "moves" });
    #mistakes = element("div", { class: "mistakes" });
    #listening = new AbortController();
    #flipped = false;
    #review;
    #board;
    #tree;
    #stop;

    /**
     * @param {HTMLElement} parent
     * @param {Review} review It must have a game.
     * @param {(parent: HTMLElement) => Board} createBoard
     */
    constructor(parent, review, createBoard) {
        this.#review = review;
        this.#tree = new GameTree(review.reviews[0]);
        this.#stop = this.#tree.stop("0");
        const frame = element("div", { class: "board" });
        this.#study.append(frame, this.#createControls(parent), this.#note);
        const help = [GRAPH_HELP, ARROW_HELP].map((text) => element("p", { class: "help" }, text));
        const overview = element("section", {}, this.#graph, ...help, this.#moves, element("h2", {}, "Mistakes"), this.#mistakes,
            element("p", { class: "help keys" }, KEY_HELP));
        parent.replaceChildren(this.#games, this.#summary, element("div", { class: "columns" }, this.#study, overview));
        if (review.games > 1) parent.append(...drawPatterns(review, (game, ply) => this.#jump(game, ply)));
        this.#board = createBoard(frame);

        for (const game of review.reviews) this.#games.add(new Option(gameTitle(game), `${game.number}`));
        this.#games.onchange = () => this.#jump(review.reviews[this.#games.selectedIndex], 0);
        window.addEventListener("popstate", () => this.#followAddress(), { signal: this.#listening.signal });
        this.#open(review.reviews[0]);
        this.#followAddress();
    }

    /** @returns {void} */
    close() {
        this.#listening.abort();
    }

    /**
     * @param {HTMLElement} owner
     * @returns {HTMLElement}
     */
    #createControls(owner) {
        /** @type {[label: string, name: string, key: string, target: () => Stop | undefined][]} */
        const controls = [
            ["«", "Start", "home", () => this.#tree.stop("0")],
            ["‹", "Back", "arrowleft", () => this.#stop.previous],
            ["›", "Forward", "arrowright", () => this.#stop.next],
            ["»", "End", "end", () => this.#tree.stop(`${this.#tree.game.moves.length}`)],
            ["‹ Mistake", "Previous mistake", "p", () => this.#tree.nearestError(this.#stop, -1)],
            ["Mistake ›", "Next mistake", "n", () => this.#tree.nearestError(this.#stop, 1)],
            ["Flip", "Flip the board", "f", () => ((this.#flipped = !this.#flipped), this.#stop)],
        ];
        const actions = controls.map(([, , , target]) => () => this.#go(target() ?? this.#stop));
        onKeys(owner, Object.fromEntries(controls.map(([, , key], i) => [key, actions[i]])), this.#listening.signal);
        return element("nav", {}, ...controls.map(([label, name], i) => button(label, actions[i], { "aria-label": name })));
    }

    /** @type {(game: ReviewedGame) => void} */
    #open(game) {
        this.#tree = new GameTree(game);
        this.#flipped = !game.white.is_reviewed;
        this.#games.value = `${game.number}`;
        this.#summary.textContent = `Accuracy: White ${accuracyOf(game.white)}, Black ${accuracyOf(game.black)}.`;
        this.#moves.replaceChildren();
        this.#mistakes.replaceChildren();
        game.moves.forEach((move, index) => {
            const show = () => this.#go(this.#tree.move(index + 1));
            const attributes = { value: `${index + 1}`, class: move.verdict ?? "" };
            const noted = move.notes?.some((note) => note.comment || note.variation) ? " noted" : "";
            // The arrow keys reach every move, so the tab key need not.
            this.#moves.append(button(markedMove(move, index === 0), show, { ...attributes, class: attributes.class + noted, tabindex: "-1" }));
            if (isError(move)) this.#mistakes.append(button(`${markedMove(move)} ${move.verdict}. ${move.reason} ${describeThemes(move)}`, show, attributes));
        });
        if (!this.#mistakes.firstChild) this.#mistakes.textContent = "None.";
    }

    /** @returns {void} */
    #followAddress() {
        const address = readAddress();
        const game = this.#review.reviews.find(({ number }) => `${number}` === address.get("game")) ?? this.#review.reviews[0];
        if (game !== this.#tree.game) this.#open(game);
        this.#show(this.#tree.stop(address.get("move") ?? "0"));
    }

    /** @type {(game: ReviewedGame, ply: number) => void} */
    #jump(game, ply) {
        this.#open(game);
        this.#go(this.#tree.move(ply), true);
    }

    /**
     * @param {Stop} stop
     * @returns {void}
     */
    #go(stop, isJump = false) {
        writeAddress({ game: `${this.#tree.game.number}`, move: stop.key }, isJump);
        this.#show(stop);
        this.#study.scrollIntoView({ block: "nearest" });
    }

    /** @type {(stop: Stop) => void} */
    #show(stop) {
        const hadFocus = this.#note.contains(document.activeElement);
        const scrolled = stop.ply === this.#stop.ply ? this.#note.scrollTop : 0;
        this.#stop = stop;
        this.#board.show({ fen: stop.fen, arrows: stop.arrows, flipped: this.#flipped });
        this.#graph.replaceChildren(drawGraph(this.#tree.game, stop.ply, (ply) => this.#go(this.#tree.move(ply))));
        this.#note.replaceChildren(...drawNote({ tree: this.#tree, stop, go: (next) => this.#go(next) }));
        this.#note.scrollTop = scrolled;
        const chosen = this.#note.querySelector("[aria-current]");
        if (hadFocus && chosen instanceof HTMLElement) chosen.focus();

        for (const move of [...this.#moves.querySelectorAll("button"), ...this.#mistakes.querySelectorAll("button")]) {
            move.ariaCurrent = Number(move.value) === stop.ply ? "step" : null;
            if (move.ariaCurrent && move.parentNode === this.#moves) this.#moves.scrollTop = move.offsetTop - this.#moves.clientHeight / 2;
        }
    }
}
