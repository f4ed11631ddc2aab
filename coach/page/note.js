// The note beside the board: what the coach and the user say of a move, with lines that can be played.
import { button, element } from "./dom.js";
import { isError, markedMove } from "./game_tree.js";

/** @typedef {{ tree: import("./game_tree.js").GameTree, stop: Stop, go: (stop: Stop) => void }} NoteView */

/**
 * As in "Missed: fork. Stage: middlegame."
 * @param {ReviewedMove} move
 * @returns {string}
 */
export function describeThemes({ missed, allowed, stage }) {
    const groups = Object.entries({ Missed: missed, Allowed: allowed, Stage: stage });
    return groups.flatMap(([label, themes]) => (themes?.length ? `${label}: ${themes.join(", ")}.` : [])).join(" ");
}

/**
 * @param {NoteView} view
 * @param {Step[]} steps
 * @returns {(Node | string)[]}
 */
function drawLine(view, steps) {
    return steps.flatMap((step, index) => {
        const stop = view.tree.after(step);
        const move = button(markedMove(step, index === 0), () => view.go(stop), stop === view.stop ? { "aria-current": "step" } : {});
        return [move, ...drawNotes(view, step.notes)];
    });
}

/**
 * @param {NoteView} view
 * @param {Note[] | undefined} notes
 * @returns {(Node | string)[]}
 */
function drawNotes(view, notes = []) {
    return notes.flatMap((note) => {
        const words = note.clock ? `Clock: ${note.clock}.` : note.comment;
        const comment = words ? [" ", element("bdi", { class: "comment" }, words), " "] : [];
        if (!note.variation) return comment;
        return element("span", { class: "variation" }, " (", ...drawNotes(view, note.notes), ...drawLine(view, note.variation), ...comment, ") ");
    });
}

/**
 * @param {NoteView} view
 * @param {ReviewedMove} move
 * @returns {HTMLElement[]}
 */
function drawError(view, move) {
    const parts = [element("p", { class: "better" }, element("b", {}, "Better: "), ...drawLine(view, move.best_line ?? []))];
    if (move.reply_line?.length)
        parts.push(element("p", { class: "refutation" }, element("b", {}, "After the move: "), ...drawLine(view, move.reply_line)));
    return [...parts, element("p", { class: "themes" }, describeThemes(move))];
}

/**
 * @param {NoteView} view
 * @returns {HTMLElement[]}
 */
export function drawNote(view) {
    const { game } = view.tree;
    const { origin, ply } = view.stop;
    const move = ply ? game.moves[ply - 1] : undefined;
    const position = move ?? game.start;
    const heading = element("p", {}, element("b", { class: move?.verdict ?? "" }, move ? markedMove(move) : "The start"), ` (${position.score}). `);
    if (move && isError(move)) heading.append(`${move.verdict}. ${move.reason}`);
    const parts = [heading, ...(move && isError(move) ? drawError(view, move) : [])];
    const own = drawNotes(view, position.notes);
    if (own.length) parts.push(element("p", { class: "own" }, ...own));
    if (origin) parts.push(button("Back to the game", () => view.go(origin), { class: "return" }));
    return parts;
}
