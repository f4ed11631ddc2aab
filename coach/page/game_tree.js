// The positions that a reviewed game can show: its own, and those of the coach's lines and the user's variations.

/** @type {Record<string, string>} */
const ERROR_MARKS = { Inaccuracy: "?!", Mistake: "?", Blunder: "??" };

/** @type {(move: ReviewedMove) => boolean} */
export const isError = (move) => (move.verdict ?? "") in ERROR_MARKS;

/**
 * The move with the coach's mark and the user's.
 * @param {Step & { verdict?: string }} move
 * @returns {string}
 */
export function markedMove(move, numbered = true) {
    const marks = new Set([ERROR_MARKS[move.verdict ?? ""], ...(move.notes ?? []).map((note) => note.mark)]);
    const number = numbered || !move.number.endsWith("...") ? `${move.number} ` : "";
    return number + move.san + [...marks].filter(Boolean).join(" ");
}

export class GameTree {
    /** @type {Map<string, Stop>} */
    #byKey = new Map();
    /** @type {Map<Step, Stop>} */
    #byStep = new Map();

    /** @param {ReviewedGame} game */
    constructor(game) {
        this.game = game;
        let last = this.#add({ key: "0", fen: game.start.fen, arrows: [], ply: 0 });
        this.#addVariations(game.start.notes, last, last);
        game.moves.forEach((move, index) => (last = this.#addMove(move, index + 1, last)));
    }

    /** @type {(stop: Stop) => Stop} */
    #add(stop) {
        this.#byKey.set(stop.key, stop);
        return stop;
    }

    /**
     * An error has two stops. The first is before it, where both the played and the better move can be seen.
     * @param {ReviewedMove} move
     * @param {number} ply
     * @param {Stop} before
     * @returns {Stop}
     */
    #addMove(move, ply, before) {
        if (isError(move) && move.best_line) {
            /** @type {Arrow[]} */
            const arrows = [{ uci: move.uci, kind: "wrong" }, { uci: move.best_line[0].uci, kind: "better" }];
            before = before.next = this.#add({ key: `${ply}-before`, fen: before.fen, arrows, ply, previous: before });
        }
        const arrows = [{ uci: move.uci, kind: /** @type {const} */ ("played") }];
        const after = (before.next = this.#add({ key: `${ply}`, fen: move.fen, arrows, ply, previous: before }));
        this.#addLine(move.best_line ?? [], `${ply}-best`, before, before.ply === ply ? before : after);
        this.#addLine(move.reply_line ?? [], `${ply}-reply`, after, after);
        this.#addVariations(move.notes, before, after);
        return after;
    }

    /**
     * @param {Note[] | undefined} notes
     * @param {Stop} before The position that the variations start from.
     * @param {Stop} owner The stop whose notes they are.
     * @returns {void}
     */
    #addVariations(notes, before, owner) {
        notes?.forEach((note, index) => this.#addLine(note.variation ?? [], `${owner.key}-v${index}`, before, owner.origin ?? owner));
    }

    /**
     * @param {Step[]} steps
     * @param {string} key
     * @param {Stop} start
     * @param {Stop} origin
     * @returns {void}
     */
    #addLine(steps, key, start, origin) {
        let previous = start;
        steps.forEach((step, index) => {
            const arrows = [{ uci: step.uci, kind: /** @type {const} */ ("played") }];
            const stop = this.#add({ key: `${key}-${index + 1}`, fen: step.fen, arrows, ply: origin.ply, previous, origin });
            if (index > 0) previous.next = stop;
            this.#byStep.set(step, stop);
            this.#addVariations(step.notes, previous, stop);
            previous = stop;
        });
    }

    /**
     * The start, if there is no such stop.
     * @param {string} key
     * @returns {Stop}
     */
    stop(key) {
        return this.#byKey.get(key) ?? this.stop("0");
    }

    /**
     * The first stop of the game's move.
     * @param {number} ply
     * @returns {Stop}
     */
    move(ply) {
        return this.#byKey.get(`${ply}-before`) ?? this.stop(`${ply}`);
    }

    /**
     * @param {Step} step A move in a line.
     * @returns {Stop}
     */
    after(step) {
        return this.#byStep.get(step) ?? this.stop("0");
    }

    /**
     * @param {Stop} from
     * @param {1 | -1} direction
     * @returns {Stop}
     */
    nearestError(from, direction) {
        let ply = from.ply + direction;
        while (this.game.moves[ply - 1] && !isError(this.game.moves[ply - 1])) ply += direction;
        return this.game.moves[ply - 1] ? this.move(ply) : from;
    }
}
