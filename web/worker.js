// Follows emscripten's module in enroque.js. As a Web Worker, it takes strings as UCI and objects as calls of the library.
// Under Node.js it speaks UCI on standard input and output, or gives `require` a function that starts an engine.
/* global createEnroqueModule */

(() => {
    const isNode = typeof process === "object" && typeof require === "function";

    /**
     * Lets waiting messages in. A timer would take milliseconds.
     * @returns {Promise<unknown>}
     */
    const pause = () =>
        new Promise((resume) => {
            if (isNode) return void setImmediate(resume);
            const { port1, port2 } = new MessageChannel();
            port1.onmessage = () => resume(port1.close());
            port2.postMessage(null);
        });

    class Library {
        /** @param {EmscriptenModule} wasm */
        constructor(wasm) {
            this.wasm = wasm;
            this.engine = wasm._enroque_create();
            if (!this.engine) throw new Error("There is not enough memory for the engine.");
        }

        /**
         * Makes a C callback. Between reports, it suspends the engine until waiting messages have come in.
         * @param {(report: string) => void} onReport
         * @param {() => boolean} goesOn
         * @returns {number}
         */
        callback(onReport, goesOn) {
            const { Asyncify } = this.wasm;
            return this.wasm.addFunction((_, report) => {
                if (report) onReport(this.wasm.UTF8ToString(report));
                else Asyncify.handleAsync(pause);
                return Asyncify.state === Asyncify.State.Normal && goesOn();
            }, "iii");
        }

        /**
         * Calls `enroque_NAME` with the engine. Bytes are passed with their size.
         * @param {string} name
         * @param {Argument[]} values
         * @returns {{ result: number, release: () => void }}
         */
        start(name, values) {
            /** @type {number[]} */
            const pointers = [];
            const words = values.flatMap((value) => {
                if (value === null || typeof value === "number") return value ?? 0;
                const bytes = typeof value === "string" ? new TextEncoder().encode(`${value}\0`) : value;
                const pointer = this.wasm._malloc(bytes.length + 1);
                if (!pointer) throw new Error("There is not enough memory for this text.");
                pointers.push(pointer);
                this.wasm.HEAPU8.set(bytes, pointer);
                return typeof value === "string" ? pointer : [pointer, bytes.length];
            });
            return { result: this.wasm[`_enroque_${name}`](this.engine, ...words), release: () => pointers.forEach((pointer) => this.wasm._free(pointer)) };
        }

        /** @type {(name: string, ...values: Argument[]) => number} */
        callAtOnce(name, ...values) {
            const { result, release } = this.start(name, values);
            release();
            return result;
        }

        /** @type {(name: string, ...values: Argument[]) => Promise<number>} */
        async call(name, ...values) {
            const { result, release } = this.start(name, values);
            const outcome = this.wasm.Asyncify.currData ? await this.wasm.Asyncify.whenDone() : result;
            release();
            return outcome;
        }
    }

    /**
     * @param {Library} library
     * @param {(line: string) => void} print
     * @param {() => void} onEnd
     * @returns {(lines: string | null) => void} Takes commands, and null at their end.
     */
    function speakUci(library, print, onEnd) {
        /** @type {(string | null)[]} */
        const waiting = [];
        let [isWorking, isOpen] = [false, true];
        const sendWaiting = () => {
            for (const line of waiting.splice(0)) {
                if (line === null) library.callAtOnce("uci_close");
                isOpen = line !== null && library.callAtOnce("uci_send", line) !== 0;
            }
            return true;
        };
        library.callAtOnce("uci_open", 0, library.callback((lines) => lines.trimEnd().split("\n").forEach((line) => print(line)), sendWaiting));
        return async (lines) => {
            waiting.push(...(lines?.split(/\r?\n/) ?? [null]));
            if (isWorking) return;
            for (isWorking = true; waiting.length; await library.call("uci_work")) sendWaiting();
            isWorking = false;
            if (!isOpen) onEnd();
        };
    }

    /**
     * Carries out calls one at a time. A message with `stop` ends all up to that id.
     * @param {Library} library
     * @param {(reply: Reply) => void} reply
     * @returns {(request: Call | { stop: number }) => void}
     */
    function serveCalls(library, reply) {
        const { FS } = library.wasm;
        let [queue, running, stopped] = [Promise.resolve(), 0, 0];
        const callback = library.callback((report) => reply({ id: running, report }), () => running > stopped);

        /** @type {Record<string, (...values: any[]) => unknown>} */
        const fileCalls = {
            read_file: (path) => FS.readFile(path),
            write_file: (path, bytes) => (bytes ? FS.writeFile(path, bytes) : FS.analyzePath(path).exists && FS.unlink(path)),
            // A puzzle file may be larger than memory, so it is read where it is.
            mount_file: (folder, file) => {
                if (FS.analyzePath(folder).exists) FS.unmount(folder);
                else FS.mkdir(folder);
                FS.mount(FS.filesystems.WORKERFS, { files: [file] }, folder);
            },
        };

        /** @type {(request: Call) => Promise<Omit<Reply, "id">>} */
        const carryOut = async ({ id, name, values }) => {
            running = id;
            if (name in fileCalls) return { result: fileCalls[name](...values) };
            const outcome = await library.call(name, ...values, ...(name === "search" || name === "review" ? [callback, 0] : []));
            const message = library.wasm.UTF8ToString(library.callAtOnce("message")).trim();
            if (!outcome) return { error: message };
            return { result: name === "new_game" || name === "set_option" ? null : library.wasm.UTF8ToString(outcome), message };
        };

        return (request) => {
            if ("stop" in request) stopped = request.stop;
            else queue = queue.then(() => carryOut(request)).catch((error) => ({ error: `${error.message}` })).then((outcome) => reply({ id: request.id, ...outcome }));
        };
    }

    /** @type {(print: (line: string) => void, onEnd?: () => void) => Promise<(lines: string | null) => void>} */
    async function startUnderNode(print, onEnd = () => {}) {
        const wasmBinary = require("node:fs").readFileSync(`${__dirname}/enroque.wasm`);
        return speakUci(new Library(await createEnroqueModule({ wasmBinary })), print, onEnd);
    }

    /** @returns {void} */
    function startAsWorker() {
        const started = createEnroqueModule().then((wasm) => new Library(wasm));
        started.catch((error) => reportError(error));
        /** @type {ReturnType<typeof speakUci> | undefined} */
        let takeLines;
        /** @type {ReturnType<typeof serveCalls> | undefined} */
        let takeCall;
        onmessage = async ({ data }) => {
            const library = await started;
            if (typeof data === "string") (takeLines ??= speakUci(library, (line) => postMessage(line), () => close()))(data);
            else (takeCall ??= serveCalls(library, (reply) => postMessage(reply)))(data);
        };
    }

    if (!isNode) startAsWorker();
    else if (require.main !== module) module.exports = startUnderNode;
    else
        startUnderNode((line) => require("node:fs").writeSync(1, `${line}\n`), () => process.exit()).then((send) =>
            require("node:readline").createInterface({ input: process.stdin }).on("line", send).on("close", () => send(null)),
        );
})();
