// The tables of patterns. A row opens to list the moves that it counts.
import { button, element } from "./dom.js";
import { markedMove } from "./game_tree.js";

/**
 * Isolates a name, so that one in a right-to-left script does not reorder what stands round it.
 * @type {(name: string) => string}
 */
const isolated = (name) => `\u2068${name.replace(/[\u202a-\u202e\u2066-\u2069]/g, "")}\u2069`;

/** @type {(game: ReviewedGame) => string} */
export const gameTitle = ({ white, black, date, result }) =>
    [`${isolated(white.name)} - ${isolated(black.name)}`, date, result].filter(Boolean).join(", ");

/** @typedef {(game: ReviewedGame, ply: number) => void} MoveOpener */

/**
 * @param {Review} review
 * @param {PatternRow} row
 * @param {MoveOpener} open
 * @returns {HTMLElement}
 */
function drawCountedMoves(review, row, open) {
    const list = element("ul");
    for (const { game: number, ply } of row.moves) {
        const game = review.reviews.find((each) => each.number === number);
        if (game) list.append(element("li", {}, button(`${markedMove(game.moves[ply - 1])} in ${gameTitle(game)}`, () => open(game, ply))));
    }
    const unlisted = row.moves.length - list.childElementCount;
    if (unlisted) list.append(element("li", {}, `${unlisted} in older games, which have no board here.`));
    if (!row.moves.length) list.append(element("li", {}, "No mistakes."));
    return list;
}

/**
 * @param {Review} review
 * @param {PatternRow} row
 * @param {MoveOpener} open
 * @returns {HTMLElement[]}
 */
function drawRow(review, row, open) {
    const name = element("button", { type: "button", "aria-expanded": "false" }, element("bdi", {}, row.name));
    const counts = element("tr", {}, element("th", { scope: "row" }, name), ...row.cells.map((cell) => element("td", {}, `${cell}`)));
    const cell = element("td", { colspan: `${row.cells.length + 1}` });
    const moves = element("tr", { class: "counted", hidden: "" }, cell);
    counts.onclick = () => {
        moves.hidden = !moves.hidden;
        name.setAttribute("aria-expanded", `${!moves.hidden}`);
        cell.replaceChildren(drawCountedMoves(review, row, open));
    };
    return [counts, moves];
}

/**
 * @param {Review} review
 * @param {MoveOpener} open
 * @returns {HTMLElement[]}
 */
export function drawPatterns(review, open) {
    const tables = review.patterns
        .filter((table) => table.rows.length)
        .map(({ subject, columns, rows }) => {
            const head = element("tr", {}, ...[subject, ...columns].map((column) => element("th", { scope: "col" }, column)));
            const body = element("tbody", {}, ...rows.flatMap((row) => drawRow(review, row, open)));
            return element("table", { "aria-label": subject }, element("thead", {}, head), body);
        });
    const shown = review.reviews.length < review.games ? ` Only the latest ${review.reviews.length} games have a board.` : "";
    return [
        element("h2", {}, `Patterns in ${review.games} games`),
        element("p", { class: "help" }, "These count mistakes and blunders together. Choose a row to see its moves. An opening counts only the ",
            `opening stage, and its cost is the percentage points of winning chances lost there. The costliest comes first.${shown}`),
        element("div", { class: "patterns" }, ...tables),
    ];
}
