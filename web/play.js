// A game against the engine at a level, or against the coach.
import { element } from "../coach/page/dom.js";
import { markedMove } from "../coach/page/game_tree.js";
import { AppBoard, lastMoveArrow } from "./board.js";
import { Clock } from "./clock.js";
import { action, labelled, menu, row } from "./controls.js";
import { Engine } from "./engine.js";
import { guarded } from "./messages.js";
import { load, loadGames, newGameId, PROFILE_PATH, save, withProfile } from "./store.js";

const LEVELS = [500, 800, 1100, 1400, 1700, 2000, 2300, 2600];
const [MOVE_TIME, HINT_TIME, LEAST_THOUGHT] = [1000, 500, 400];

/** @type {(match: Match) => string} */
const opponentName = ({ opponent }) => ({ coach: "Enroque's coach", full: "Enroque" })[opponent] ?? `Enroque at ${opponent}`;

/** @type {(match: Match) => string[]} */
const playersOf = (match) => (match.side === "White" ? ["Player", opponentName(match)] : [opponentName(match), "Player"]);

/** @implements {View} */
export class PlayView {
    #engine = new Engine();
    #clock = new Clock(guarded(() => this.#end(this.#position?.result_on_time, "time")));
    #status = element("p", { class: "status", "aria-live": "polite" });
    #moves = element("p", { class: "played" });
    #settings = {
        opponent: menu("opponent", [["coach", "The coach"], ...LEVELS.map((elo) => /** @type {[string, string]} */ ([`${elo}`, `Level ${elo}`])), ["full", "Full strength"]], "1100"),
        side: menu("side", [["White", "White"], ["Black", "Black"]]),
        start: menu("start", [["startpos", "Standard"], ["chess960", "Chess960"]]),
        clock: menu("clock", [["", "None"], ...["1+0", "3+2", "5+3", "10+5", "15+10"].map((time) => /** @type {[string, string]} */ ([time, time]))]),
    };
    /** @type {StoredGames & { match: Match } | undefined} */
    #game;
    /** @type {GamePosition | undefined} */
    #position;
    /** Grows with each change of the game, so that a search for an earlier position is dropped. */
    #revision = 0;
    #isSparring = false;
    /** The clocks stand from leaving the view, or from opening a stored game, until the player moves. */
    #isPaused = false;
    #board;

    /** @param {Navigate} navigate */
    constructor(navigate) {
        const frame = element("div", { class: "board" });
        this.#board = new AppBoard(frame, (move) => this.#play(move));
        const { opponent, side, start, clock } = this.#settings;
        const panel = element("section", {}, this.#status, this.#clock.element, this.#board.createEntry(),
            row(action("Take back", () => this.#takeBack()), action("Hint", () => this.#hint()),
                action("Resign", () => this.#end(this.#game?.match.side === "White" ? "0-1" : "1-0", "resignation")),
                action("Review", () => navigate("review", this.#game))),
            this.#moves, element("h2", {}, "A new game"),
            row(labelled("Opponent", opponent), labelled("You play", side), labelled("Start", start), labelled("Clock", clock)),
            row(action("New game", () => this.#startGame())));
        this.element = element("div", { class: "columns" }, frame, panel);
    }

    /** @returns {Promise<void>} */
    async enter() {
        if (this.#game) return;
        const last = (await loadGames()).findLast((games) => games.match);
        this.#isPaused = true;
        return last?.match ? this.#begin({ ...last, match: last.match }) : this.#startGame();
    }

    /** @returns {void} */
    leave() {
        this.#isPaused = true;
        this.#clock.run(this.#game?.match.clock);
    }

    /** @returns {Promise<void>} */
    async #startGame() {
        this.#interrupt();
        this.#board.lock();
        this.#position = undefined;
        const { opponent, side, start, clock } = this.#settings;
        const [minutes, seconds] = clock.value.split("+").map(Number);
        /** @type {Match} */
        const match = {
            start: (await this.#engine.ask("set_position", [start.value])).fen,
            moves: [],
            side: side.value === "White" ? "White" : "Black",
            opponent: opponent.value,
            date: new Date().toLocaleDateString("sv").replaceAll("-", "."),
            clock: minutes ? { White: 60000 * minutes, Black: 60000 * minutes, increment: 1000 * seconds } : undefined,
        };
        return this.#begin({ id: newGameId(), title: `${playersOf(match).join(" - ")}, ${match.date}`, pgn: "", match });
    }

    /** @type {(game: StoredGames & { match: Match }) => Promise<void>} */
    async #begin(game) {
        await this.#closeGame();
        const { opponent } = game.match;
        await this.#engine.configure({ UCI_Chess960: true, "Natural Pace": false, "Move Overhead": 100, UCI_LimitStrength: Number(opponent) > 0, UCI_Elo: Number(opponent) || LEVELS[0] });
        this.#isSparring = opponent === "coach";
        if (this.#isSparring) await withProfile(this.#engine, () => this.#engine.configure({ CoachProfile: PROFILE_PATH }).then(() => this.#engine.call("profile", [PROFILE_PATH])));
        this.#game = game;
        return this.#update();
    }

    /**
     * A sparring game counts in the profile when it is closed.
     * @param {string} [result]
     * @returns {Promise<void>}
     */
    async #closeGame(result) {
        const close = () => this.#engine.call("new_game", [result ?? null]).then(() => this.#engine.configure({ CoachProfile: "" }));
        const wasSparring = this.#isSparring;
        this.#isSparring = false;
        await (wasSparring ? withProfile(this.#engine, close) : close());
    }

    /** @returns {number} The new revision. */
    #interrupt() {
        this.#engine.stop();
        this.#clock.run(this.#game?.match.clock);
        return ++this.#revision;
    }

    /**
     * Stores and shows the game as it now is, and lets the engine move if that is due.
     * @returns {Promise<void>}
     */
    async #update() {
        const [game, revision] = [this.#game, this.#interrupt()];
        if (!game) return;
        const { match } = game;
        const position = await this.#engine.setPosition(match.start, match.moves);
        const result = position.result ?? match.result;
        if (match.moves.length || game.pgn) await this.#store(game, result);
        if (revision !== this.#revision) return;

        this.#position = position;
        const isOurTurn = position.turn === match.side;
        this.#show(lastMoveArrow(position.moves));
        this.#moves.textContent = position.moves.map((move, index) => markedMove(move, index === 0)).join(" ");
        this.#status.textContent = result ? `${result}, by ${position.ending ?? match.cause}.` : isOurTurn ? `Your move, against ${opponentName(match)}.` : "Enroque is thinking.";
        this.#clock.run(match.clock, result || this.#isPaused || match.moves.length < 2 ? undefined : position.turn);
        if (result) await this.#closeGame(result);
        else if (!isOurTurn) await this.#think(match, revision);
    }

    /** @type {(arrows: Arrow[]) => void} */
    #show(arrows) {
        const [position, match] = [this.#position, this.#game?.match];
        if (!position || !match) return;
        const mayMove = position.turn === match.side && !position.result && !match.result;
        this.#board.show({ fen: position.fen, arrows, flipped: match.side === "Black" }, mayMove ? position.legal_moves : []);
    }

    /** @type {(game: StoredGames & { match: Match }, result?: string) => Promise<void>} */
    async #store(game, result = "*") {
        const [white, black] = playersOf(game.match);
        const tags = Object.entries({ Event: "Casual game", Date: game.match.date, White: white, Black: black, Result: result });
        const pgn = await this.#engine.call("save_game", [tags.map(([name, value]) => `[${name} "${value}"]`).join("\n")]);
        // If another tab has gone on with this game, both are kept.
        if (game.pgn && (await load(game.id))?.pgn !== game.pgn && pgn !== game.pgn) game.id = newGameId();
        if (pgn !== game.pgn) await save(game.id, Object.assign(game, { pgn }));
    }

    /** @type {(match: Match, revision: number) => Promise<void>} */
    async #think({ clock }, revision) {
        const limits = clock ? `wtime ${clock.White} btime ${clock.Black} winc ${clock.increment} binc ${clock.increment}` : `movetime ${MOVE_TIME}`;
        // A weak level answers at once, which would hide the player's own move.
        const pause = new Promise((resume) => setTimeout(resume, Math.min(LEAST_THOUGHT, clock ? Math.min(clock.White, clock.Black) / 100 : Infinity)));
        await this.#engine.configure({ UCI_AnalyseMode: false });
        if (revision !== this.#revision) return;
        const [result] = await Promise.all([this.#engine.ask("search", [limits]), pause]);
        if (revision === this.#revision) await this.#play(result.best_move);
    }

    /** @type {(move: string) => Promise<void>} */
    async #play(move) {
        const [match, mover] = [this.#game?.match, this.#position?.turn];
        if (!match || !mover || match.moves.length !== this.#position?.moves.length) return;
        this.#engine.stop();
        const revision = ++this.#revision;
        const { moves } = /** @type {GamePosition} */ (await this.#engine.ask("play", [move]));
        if (revision !== this.#revision) return;
        match.moves = moves.map(({ uci }) => uci);
        if (mover === match.side) this.#isPaused = false;
        if (match.clock) match.clock[mover] += match.clock.increment;
        return this.#update();
    }

    /** @returns {Promise<void>} */
    async #takeBack() {
        const match = this.#game?.match;
        if (!match || !this.#position) return;
        const firstOwnPly = match.side === "White" ? 0 : 1;
        const lastOwnPly = match.moves.length - 1 - ((match.moves.length - 1 + firstOwnPly) % 2);
        if (lastOwnPly < firstOwnPly || !match.moves.length) return;
        const moves = match.moves.slice(0, lastOwnPly);
        if (!match.result && !this.#position?.result) {
            match.moves = moves;
            return this.#update();
        }
        // A finished game stays as it is, and play goes on in a copy without clocks.
        return this.#begin({ id: newGameId(), title: this.#game?.title ?? "", pgn: "", match: { ...match, moves, result: undefined, clock: undefined } });
    }

    /** @returns {Promise<void>} */
    async #hint() {
        const revision = this.#revision;
        if (this.#position?.turn !== this.#game?.match.side || this.#position?.result) return;
        const [, { best_move }] = await Promise.all([this.#engine.configure({ UCI_AnalyseMode: true }), this.#engine.ask("search", [`movetime ${HINT_TIME}`])]);
        if (revision !== this.#revision) return;
        this.#show([{ uci: best_move, kind: "better" }]);
        this.#status.textContent = `Try ${this.#position?.legal_moves.find(({ uci }) => uci === best_move)?.san}.`;
    }

    /** @type {(result: string | undefined, cause: string) => Promise<void>} */
    async #end(result, cause) {
        if (!this.#game || !this.#position || this.#game.match.result || this.#position.result) return;
        Object.assign(this.#game.match, { result, cause });
        return this.#update();
    }
}
