// The player's level, needs and games, and their export and import.
import { element, shape } from "../coach/page/dom.js";
import { action, bytesOf, download, fileButton, row } from "./controls.js";
import { Engine } from "./engine.js";
import { load, loadGames, newGameId, PROFILE_PATH, save, withProfile } from "./store.js";

const IMPORT_FOLDER = "/tmp";
const [CHART_WIDTH, CHART_HEIGHT] = [400, 100];

/** @type {(status: Status) => HTMLElement[]} */
function drawTotals(status) {
    const { accuracy, trend_games: games, last_sparring: last } = status;
    const sentences = [
        `Your level is ${status.level}.`,
        `Games reviewed: ${status.games_reviewed}. Games with the coach: ${status.games_sparred}.`,
        `Exercises solved: ${status.exercises_solved} of ${status.exercises_tried}, with ${status.lesson_left} left in the lesson.`,
        games && `Your accuracy is ${accuracy.latest?.toFixed()}% in the latest ${games} of the reviewed games, and ${accuracy.earlier?.toFixed()}% in the ${games} before.`,
        last && `In the last game, the coach played at ${last.mean} on average, from ${last.least} to ${last.greatest}.`,
    ];
    return sentences.flatMap((sentence) => (sentence ? element("p", {}, sentence) : []));
}

/** @type {(accuracies: number[]) => Element[]} */
function drawAccuracy(accuracies) {
    if (accuracies.length < 2) return [];
    const points = accuracies.map((percent, i) => `${(i * CHART_WIDTH) / (accuracies.length - 1)},${CHART_HEIGHT * (1 - percent / 100)}`).join(" ");
    const chart = shape("svg", { class: "chart", viewBox: `0 0 ${CHART_WIDTH} ${CHART_HEIGHT}`, role: "img", "aria-label": "Accuracy, game by game" });
    chart.append(shape("polyline", { points }));
    return [chart, element("p", { class: "help" }, "Your accuracy in each game, from 0% to 100%. The latest is on the right.")];
}

/** @type {(status: Status) => HTMLElement} */
function drawNeeds({ themes }) {
    if (!themes.length) return element("p", {}, "No needs are known yet. Review some of your games.");
    const rows = themes.map(({ name, need, mistakes, tried, solved, earlier, latest }) => {
        const cells = [element("meter", { value: `${need}` }), `${mistakes}`, `${solved} of ${tried}`, latest === null ? "" : `${earlier}, now ${latest}`];
        return element("tr", {}, element("th", { scope: "row" }, name), ...cells.map((cell) => element("td", {}, cell)));
    });
    const heads = ["Theme", "Need", "Mistakes", "Solved", "In a game"].map((name) => element("th", { scope: "col" }, name));
    return element("table", { class: "needs" }, element("tr", {}, ...heads), ...rows);
}

/** @implements {View} */
export class ProgressView {
    #engine = new Engine();
    #status = element("div", { class: "totals" });
    #games = element("div", { class: "stored" });
    #navigate;

    /** @param {Navigate} navigate */
    constructor(navigate) {
        this.#navigate = navigate;
        const profile = element("section", {}, element("h2", {}, "Your profile"), this.#status,
            row(action("Export the profile", async () => download("me.profile", await load("profile"))), fileButton("Import a profile", (file) => this.#importProfile(file))));
        const games = element("section", {}, element("h2", {}, "Your games"),
            row(action("Export the games", () => this.#exportGames()), fileButton("Import games", (file) => this.#importGames(file))), this.#games);
        this.element = element("div", { class: "columns" }, profile, games);
    }

    /** @returns {Promise<void>} */
    async enter() {
        const listed = (await loadGames()).reverse().map((games) =>
            row(element("bdi", {}, games.title), action("Review", () => this.#navigate("review", games)), action("Analyse", () => this.#navigate("analyse", games))));
        this.#games.replaceChildren(...listed);
        /** @type {Status} */
        const status = await withProfile(this.#engine, () => this.#engine.ask("profile", [PROFILE_PATH]));
        this.#status.replaceChildren(...drawTotals(status), ...drawAccuracy(status.accuracy.games), drawNeeds(status));
    }

    /**
     * The file is read on its own first, so that a bad one replaces nothing.
     * @type {(file: File) => Promise<void>}
     */
    async #importProfile(file) {
        const path = `${IMPORT_FOLDER}/${file.name}`;
        if (!file.size) throw new Error(`${file.name} is empty.`);
        await this.#engine.call("write_file", [path, await bytesOf(file)]);
        await this.#engine.call("profile", [path]);
        if (!confirm(`Replace your profile with ${file.name}? Export it first if you want to keep it.`)) return;
        await withProfile(this.#engine, async () => this.#engine.call("write_file", [PROFILE_PATH, await this.#engine.call("read_file", [path])]));
        return this.enter();
    }

    /** @returns {Promise<void>} */
    async #exportGames() {
        const stored = await loadGames();
        if (!stored.length) throw new Error("There are no games yet.");
        download("games.pgn", stored.map(({ pgn }) => `${pgn.trim()}\n\n`).join(""));
    }

    /** @type {(file: File) => Promise<void>} */
    async #importGames(file) {
        const { titles, pgn } = /** @type {LoadedGame} */ (await this.#engine.ask("load_game", [await bytesOf(file), 1]));
        const id = newGameId();
        await save(id, { id, title: titles.length > 1 ? `${file.name}, ${titles.length} games` : titles[0], pgn });
        return this.enter();
    }
}
