// Keeps the application's files, so that it starts without a connection. The build defines both names.
/* global FILES, VERSION, clients */

const CACHE = `enroque ${location.pathname} ${VERSION}`;
const isEarlierCache = (/** @type {string} */ name) => name !== CACHE && name.startsWith(`enroque ${location.pathname} `);

/** @typedef {Event & { request: Request, waitUntil(work: Promise<unknown>): void, respondWith(answer: Promise<Response>): void }} WorkerEvent */

/** @type {(name: string, listener: (event: WorkerEvent) => void) => void} */
const on = (name, listener) => addEventListener(name, (event) => listener(/** @type {WorkerEvent} */ (event)));

on("install", (event) => {
    const requests = ["./", ...FILES.split(" ")].map((file) => new Request(file, { cache: "reload" }));
    event.waitUntil(caches.open(CACHE).then((cache) => cache.addAll(requests)));
});

on("activate", (event) => {
    const cleared = caches.keys().then((names) => Promise.all(names.filter(isEarlierCache).map((name) => caches.delete(name))));
    event.waitUntil(cleared.then(() => clients.claim()));
});

on("fetch", (event) => event.respondWith(caches.match(event.request, { cacheName: CACHE, ignoreSearch: true }).then((kept) => kept ?? fetch(event.request))));
