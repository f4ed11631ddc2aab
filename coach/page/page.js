// Steps through the games in the page's data. Users' text is only ever set as text.
"use strict";

const { games } = JSON.parse(document.getElementById("data").textContent);
const part = (id) => document.getElementById(id);

// The variation selector keeps phones from drawing a pawn as an emoji.
const GLYPHS = { k: "♚", q: "♛", r: "♜", b: "♝", n: "♞", p: "♟\ufe0e" };
const MARKS = { Inaccuracy: "?!", Mistake: "?", Blunder: "??" };
const GRAPH_WIDTH = 400;
const GRAPH_HEIGHT = 100;

const view = { positions: [], index: 0, flipped: false };

function shape(parent, name, attributes, text = "") {
    const node = document.createElementNS("http://www.w3.org/2000/svg", name);
    for (const [key, value] of Object.entries(attributes)) node.setAttribute(key, value);
    node.textContent = text;
    parent.append(node);
}

function corner(square) {
    const [file, rank] = [square % 8, Math.floor(square / 8)];
    return view.flipped ? [7 - file, rank] : [file, 7 - rank];
}

function drawArrow([from, to], kind) {
    const [[x, y], [endX, endY]] = [corner(from), corner(to)];
    const length = Math.hypot(endX - x, endY - y);
    const neck = length - 0.4;
    const angle = (Math.atan2(endY - y, endX - x) * 180) / Math.PI;
    shape(part("board"), "polygon", {
        class: `arrow ${kind}`,
        points: `0.25,-0.08 ${neck},-0.08 ${neck},-0.22 ${length},0 ${neck},0.22 ${neck},0.08 0.25,0.08`,
        transform: `translate(${x + 0.5} ${y + 0.5}) rotate(${angle})`,
    });
}

// An error is shown on the board before it, where both the played and the better move can be seen.
function drawBoard() {
    const board = part("board");
    const position = view.positions[view.index];
    const { pieces } = position.verdict ? view.positions[view.index - 1] : position;
    const letters = pieces.replace(/\d/g, (count) => " ".repeat(count)).split("/").reverse().join("");
    board.replaceChildren();
    board.setAttribute("aria-label", `The board: ${pieces}`);
    [...letters].forEach((letter, square) => {
        const [x, y] = corner(square);
        shape(board, "rect", { x, y, width: 1, height: 1, class: (x + y) % 2 ? "dark" : "light" });
        if (x === 0) shape(board, "text", { x: 0.04, y: y + 0.21, class: "coordinate" }, Math.floor(square / 8) + 1);
        if (y === 7) shape(board, "text", { x: x + 0.84, y: 7.95, class: "coordinate" }, "abcdefgh"[square % 8]);
        if (letter === " ") return;
        const colour = letter === letter.toLowerCase() ? "black" : "white";
        shape(board, "text", { x: x + 0.5, y: y + 0.82, class: `piece ${colour}` }, GLYPHS[letter.toLowerCase()]);
    });
    if (position.played) drawArrow(position.played, position.verdict ? "wrong" : "played");
    if (position.better) drawArrow(position.better, "better");
}

function drawGraph() {
    const graph = part("graph");
    const x = (index) => (index * GRAPH_WIDTH) / Math.max(view.positions.length - 1, 1);
    const y = (position) => GRAPH_HEIGHT * (1 - position.chances);
    const curve = view.positions.map((position, index) => `${x(index)},${y(position)}`).join(" ");
    graph.replaceChildren();
    shape(graph, "polygon", { class: "area", points: `0,${GRAPH_HEIGHT} ${curve} ${GRAPH_WIDTH},${GRAPH_HEIGHT}` });
    shape(graph, "path", { class: "level", d: `M0 ${GRAPH_HEIGHT / 2}h${GRAPH_WIDTH}` });
    shape(graph, "path", { class: "cursor", d: `M${x(view.index)} 0v${GRAPH_HEIGHT}` });
    view.positions.forEach((position, index) => {
        if (position.verdict) shape(graph, "circle", { class: position.verdict, cx: x(index), cy: y(position), r: 3 });
    });
}

const markedMove = (position) => position.move + (MARKS[position.verdict] || "");

function describe(position) {
    const heading = `${position.move ? markedMove(position) : "The start"} (${position.score}).`;
    const verdict = position.verdict ? [`${position.verdict}.`, position.reason, `Better: ${position.line}.`] : [];
    // Commands such as clocks are for programs, and an earlier review's verdict would say the same again.
    const comments = position.comments
        .map((comment) => comment.replace(/\[%clk\s+([^\]]*)\]/, "Clock: $1.").replace(/\[%[^\]]*\]/g, ""))
        .filter((comment) => !/^\w+: the chances fall/.test(comment));
    return [heading, ...verdict, ...comments].join(" ");
}

function show(index) {
    view.index = Math.min(Math.max(index, 0), view.positions.length - 1);
    drawBoard();
    drawGraph();
    part("note").textContent = describe(view.positions[view.index]);
    for (const button of document.querySelectorAll("button[value]")) {
        if (Number(button.value) === view.index) button.setAttribute("aria-current", "step");
        else button.removeAttribute("aria-current");
    }
    const current = part("moves").querySelector("[aria-current]");
    part("moves").scrollTop = current ? current.offsetTop - part("moves").clientHeight / 2 : 0;
}

function addButton(parent, index, text) {
    const button = document.createElement("button");
    Object.assign(button, { value: index, textContent: text, className: view.positions[index].verdict || "" });
    button.onclick = () => {
        show(index);
        part("board").scrollIntoView({ block: "nearest" });
    };
    parent.append(button);
    return button;
}

function openGame(game) {
    Object.assign(view, { positions: game.positions, flipped: game.flipped });
    const [white, black] = game.accuracy.map((percent) => (percent === null ? "none" : `${percent}%`));
    part("summary").textContent = `Accuracy: White ${white}, Black ${black}.`;
    part("moves").replaceChildren();
    part("mistakes").replaceChildren();
    game.positions.forEach((position, index) => {
        if (index === 0) return;
        const short = index > 1 ? markedMove(position).replace(/^\d+\.\.\. /, "") : markedMove(position);
        // The arrow keys reach every move, so the tab key need not.
        addButton(part("moves"), index, short).tabIndex = -1;
        if (position.verdict)
            addButton(part("mistakes"), index, `${markedMove(position)} ${position.verdict}. ${position.reason}`);
    });
    if (!part("mistakes").firstChild) part("mistakes").textContent = "None.";
    show(0);
}

function showMistake(step) {
    let index = view.index + step;
    while (view.positions[index] && !view.positions[index].verdict) index += step;
    if (view.positions[index]) show(index);
}

const ACTIONS = {
    first: () => show(0),
    back: () => show(view.index - 1),
    forward: () => show(view.index + 1),
    last: () => show(Infinity),
    mistake: () => showMistake(1),
    flip: () => {
        view.flipped = !view.flipped;
        drawBoard();
    },
};

const KEYS = {
    home: ACTIONS.first,
    arrowleft: ACTIONS.back,
    arrowright: ACTIONS.forward,
    end: ACTIONS.last,
    n: ACTIONS.mistake,
    p: () => showMistake(-1),
    f: ACTIONS.flip,
};

for (const [id, action] of Object.entries(ACTIONS)) part(id).onclick = action;

document.addEventListener("keydown", (event) => {
    const action = KEYS[event.key.toLowerCase()];
    if (!action || event.ctrlKey || event.metaKey || event.altKey) return;
    event.preventDefault();
    action();
});

part("graph").onclick = (event) => {
    const { left, width } = part("graph").getBoundingClientRect();
    show(Math.round(((event.clientX - left) / width) * (view.positions.length - 1)));
};

games.forEach((game, index) => part("games").add(new Option(game.title, index)));
part("games").onchange = () => openGame(games[part("games").value]);
openGame(games[0]);
