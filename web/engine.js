// An engine in a Web Worker of its own, which starts at the first call.
import { showMessage } from "./messages.js";

/** @typedef {{ resolve: (result: any) => void, reject: (error: Error) => void, onReport?: (report: any) => void }} Pending */

export class Engine {
    /** @type {Worker | undefined} */
    #worker;
    /** @type {Map<number, Pending>} */
    #pending = new Map();
    #lastId = 0;

    /** @returns {Worker} */
    #start() {
        const worker = new Worker("enroque.js");
        worker.onmessage = ({ data }) => this.#receive(data);
        worker.onerror = (event) => {
            const error = new Error(`The engine cannot run here. It needs WebAssembly with SIMD. ${event.message ?? ""}`);
            this.#pending.forEach(({ reject }) => reject(error));
            this.#pending.clear();
            worker.terminate();
            this.#worker = undefined;
        };
        return worker;
    }

    /** @type {(reply: Reply) => void} */
    #receive({ id, report, result, error, message }) {
        const pending = this.#pending.get(id);
        if (report) return pending?.onReport?.(JSON.parse(report));
        this.#pending.delete(id);
        if (error !== undefined) return pending?.reject(new Error(error));
        const warnings = message?.replace(/^coach: .*$/gm, "").trim();
        if (warnings) showMessage(warnings);
        pending?.resolve(result);
    }

    /**
     * Calls a function of the library, or one of the worker's for files.
     * @param {string} name
     * @param {(Argument | File)[]} values
     * @param {Pending["onReport"]} [onReport]
     * @returns {Promise<any>}
     */
    call(name, values = [], onReport) {
        const id = ++this.#lastId;
        (this.#worker ??= this.#start()).postMessage({ id, name, values });
        return new Promise((resolve, reject) => this.#pending.set(id, { resolve, reject, onReport }));
    }

    /**
     * The same, for a function that returns JSON.
     * @type {Engine["call"]}
     */
    async ask(name, values, onReport) {
        return JSON.parse(await this.call(name, values, onReport));
    }

    /** @type {(options: Record<string, string | number | boolean>) => Promise<unknown>} */
    configure(options) {
        return Promise.all(Object.entries(options).map(([name, value]) => this.call("set_option", [name, `${value}`])));
    }

    /** @type {(start: string, moves: string[]) => Promise<GamePosition>} */
    setPosition(start, moves) {
        return this.ask("set_position", [`fen ${start} moves ${moves.join(" ")}`]);
    }

    /**
     * Ends the searches and reviews that have been asked for so far.
     * @returns {void}
     */
    stop() {
        this.#worker?.postMessage({ stop: this.#lastId });
    }
}
