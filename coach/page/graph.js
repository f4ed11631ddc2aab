// The graph of White's winning chances.
import { shape } from "./dom.js";
import { isError } from "./game_tree.js";

const GRAPH_WIDTH = 400;
const GRAPH_HEIGHT = 100;

/**
 * @param {ReviewedGame} game
 * @param {number} currentPly
 * @param {(ply: number) => void} onPick
 * @returns {SVGElement}
 */
export function drawGraph(game, currentPly, onPick) {
    const x = (/** @type {number} */ ply) => (ply * GRAPH_WIDTH) / Math.max(game.moves.length, 1);
    const y = (/** @type {Scored} */ position) => GRAPH_HEIGHT * (1 - position.chances);
    const curve = [game.start, ...game.moves].map((position, ply) => `${x(ply)},${y(position)}`).join(" ");
    const label = "The winning chances of White, move by move";
    const graph = shape("svg", { class: "graph", viewBox: `0 0 ${GRAPH_WIDTH} ${GRAPH_HEIGHT}`, role: "img", "aria-label": label });
    graph.append(
        shape("polygon", { class: "area", points: `0,${GRAPH_HEIGHT} ${curve} ${GRAPH_WIDTH},${GRAPH_HEIGHT}` }),
        shape("path", { class: "level", d: `M0 ${GRAPH_HEIGHT / 2}h${GRAPH_WIDTH}` }),
        shape("path", { class: "cursor", d: `M${x(currentPly)} 0v${GRAPH_HEIGHT}` }),
        ...game.moves.flatMap((move, index) =>
            isError(move) ? shape("circle", { class: move.verdict ?? "", cx: x(index + 1), cy: y(move), r: 3 }) : [],
        ),
    );
    graph.onclick = (event) => {
        const { left, width } = graph.getBoundingClientRect();
        onPick(Math.round(((event.clientX - left) / width) * game.moves.length));
    };
    return graph;
}
