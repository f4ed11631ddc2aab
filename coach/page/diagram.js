// A board that only shows, for the page that must be built without any package.
import { shape } from "./dom.js";

// The variation selector keeps phones from drawing a pawn as an emoji.
/** @type {Record<string, string>} */
const GLYPHS = { k: "♚", q: "♛", r: "♜", b: "♝", n: "♞", p: "♟\ufe0e" };
const FILES = "abcdefgh";

/**
 * @param {string} square
 * @param {boolean} flipped
 * @returns {[number, number]}
 */
function cornerOf(square, flipped) {
    const [file, rank] = [FILES.indexOf(square[0]), Number(square[1]) - 1];
    return flipped ? [7 - file, rank] : [file, 7 - rank];
}

/**
 * @param {Arrow} arrow
 * @param {boolean} flipped
 * @returns {SVGElement}
 */
function drawArrow({ uci, kind }, flipped) {
    const [[x, y], [endX, endY]] = [cornerOf(uci, flipped), cornerOf(uci.slice(2), flipped)];
    const length = Math.hypot(endX - x, endY - y);
    const neck = length - 0.4;
    const angle = (Math.atan2(endY - y, endX - x) * 180) / Math.PI;
    return shape("polygon", {
        class: `arrow ${kind}`,
        points: `0.25,-0.08 ${neck},-0.08 ${neck},-0.22 ${length},0 ${neck},0.22 ${neck},0.08 0.25,0.08`,
        transform: `translate(${x + 0.5} ${y + 0.5}) rotate(${angle})`,
    });
}

/**
 * @param {string} square
 * @param {string} letter
 * @param {boolean} flipped
 * @returns {SVGElement[]}
 */
function drawSquare(square, letter, flipped) {
    const [x, y] = cornerOf(square, flipped);
    const parts = [shape("rect", { x, y, width: 1, height: 1, class: (x + y) % 2 ? "dark" : "light" })];
    if (x === 0) parts.push(shape("text", { x: 0.04, y: y + 0.21, class: "coordinate" }, square[1]));
    if (y === 7) parts.push(shape("text", { x: x + 0.84, y: 7.95, class: "coordinate" }, square[0]));
    if (letter === " ") return parts;
    const attributes = { x: x + 0.5, y: y + 0.82, class: `piece ${letter < "a" ? "white" : "black"}`, "data-square": square };
    return [...parts, shape("text", attributes, GLYPHS[letter.toLowerCase()])];
}

/**
 * @param {HTMLElement} parent
 * @returns {Board}
 */
export function createDiagram(parent) {
    const diagram = shape("svg", { class: "diagram", viewBox: "0 0 8 8", role: "img" });
    parent.append(diagram);
    return {
        show({ fen, arrows, flipped }) {
            const letters = [...fen.split(" ")[0].replace(/\d/g, (count) => " ".repeat(Number(count))).replaceAll("/", "")];
            diagram.setAttribute("aria-label", `The board: ${fen}`);
            diagram.replaceChildren(
                ...letters.flatMap((letter, i) => drawSquare(FILES[i % 8] + (8 - Math.floor(i / 8)), letter, flipped)),
                ...arrows.map((arrow) => drawArrow(arrow, flipped)),
            );
        },
    };
}
