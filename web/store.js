// What survives a reload, and is shared between tabs: the profile, the games and the last review.
import { element } from "../coach/page/dom.js";

export const PROFILE_PATH = "/my.profile";
const STORE = "values";
const GAME_PREFIX = "game ";

export const storageWarning = element("p", { class: "message", role: "alert", hidden: "" });

/**
 * What the browser has refused to keep. It lasts as long as the page.
 * @type {Map<string, unknown>}
 */
const unsaved = new Map();

/** @type {(cause: unknown) => void} */
function warn(cause) {
    storageWarning.textContent = `This browser cannot store your profile and games (${cause}). Export them under Progress before you leave.`;
    storageWarning.hidden = false;
}

/** @type {Promise<IDBDatabase>} */
const database = new Promise((resolve, reject) => {
    const request = indexedDB.open("enroque");
    request.onupgradeneeded = () => request.result.createObjectStore(STORE);
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
});
const isStoring = database.then(() => true, warn);

/**
 * @param {IDBTransactionMode} mode
 * @param {(store: IDBObjectStore) => IDBRequest} action
 * @returns {Promise<any>}
 */
async function transact(mode, action) {
    const transaction = (await database).transaction(STORE, mode);
    const request = action(transaction.objectStore(STORE));
    return new Promise((resolve, reject) => {
        transaction.oncomplete = () => resolve(request.result);
        transaction.onabort = () => reject(transaction.error);
    });
}

/**
 * A failure to read what is stored is passed on, or the caller might replace that with something new.
 * @type {(key: string) => Promise<any>}
 */
export const load = async (key) => (unsaved.has(key) || !(await isStoring) ? unsaved.get(key) : transact("readonly", (store) => store.get(key)));

/** @type {(key: string, value: unknown) => Promise<void>} */
export async function save(key, value) {
    try {
        await transact("readwrite", (store) => store.put(value, key));
        unsaved.delete(key);
    } catch (error) {
        unsaved.set(key, value);
        warn(error);
    }
}

/** @type {() => string} */
export const newGameId = () => `${GAME_PREFIX}${Date.now()} ${Math.random()}`;

/**
 * The oldest first.
 * @returns {Promise<StoredGames[]>}
 */
export async function loadGames() {
    const stored = (await transact("readonly", (store) => store.getAllKeys()).catch(warn)) ?? [];
    return Promise.all([...new Set([...stored, ...unsaved.keys()])].filter((key) => key.startsWith(GAME_PREFIX)).sort().map(load));
}

/**
 * Gives the engine the stored profile, and stores what the work makes of it. No other tab can change it meanwhile.
 * @template Result
 * @param {import("./engine.js").Engine} engine
 * @param {() => Promise<Result>} work
 * @returns {Promise<Result>}
 */
export async function withProfile(engine, work) {
    const update = async () => {
        await engine.call("write_file", [PROFILE_PATH, (await load("profile")) ?? null]);
        const result = await work();
        await save("profile", await engine.call("read_file", [PROFILE_PATH]));
        return result;
    };
    // A page that is served by plain HTTP from another machine has no locks.
    return navigator.locks ? navigator.locks.request("enroque profile", update) : update();
}
