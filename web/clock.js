// The two clocks of a game.
import { element } from "../coach/page/dom.js";

const TICK = 100;

/** @type {(milliseconds: number) => string} */
function formatTime(milliseconds) {
    const seconds = Math.ceil(Math.max(milliseconds, 0) / 1000);
    return `${Math.floor(seconds / 60)}:${`${seconds % 60}`.padStart(2, "0")}`;
}

export class Clock {
    element = element("p", { class: "clocks" });
    /** @type {Match["clock"]} */
    #times;
    /** @type {Position["turn"] | undefined} */
    #running;
    #since = 0;
    #timer = 0;

    /** @param {() => void} onFlag */
    constructor(onFlag) {
        this.onFlag = onFlag;
    }

    /**
     * Charges the time so far, and goes on with that player's clock, or with neither. It changes `times` as it runs.
     * @param {Match["clock"]} times
     * @param {Position["turn"]} [player]
     * @returns {void}
     */
    run(times, player) {
        this.#charge();
        [this.#times, this.#running] = [times, player];
        clearInterval(this.#timer);
        if (times && player) this.#timer = window.setInterval(() => this.#charge() && this.onFlag(), TICK);
        this.#charge();
    }

    /** @returns {boolean} Whether the running clock's flag has fallen. */
    #charge() {
        const [times, now] = [this.#times, performance.now()];
        if (times && this.#running) times[this.#running] -= now - this.#since;
        this.#since = now;
        this.element.textContent = times ? `White ${formatTime(times.White)} · Black ${formatTime(times.Black)}` : "";
        return Boolean(times && this.#running && times[this.#running] <= 0);
    }
}
