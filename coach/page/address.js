// Keeps the place in the page's address, for a reload and for the browser's Back.

// Browsers refuse changes of the address that come as fast as a held key.
const ADDRESS_DELAY = 100;

/** @type {{ timer: number, address: string } | undefined} */
let pendingAddress;

/** @type {() => URLSearchParams} */
export const readAddress = () => new URLSearchParams((pendingAddress?.address ?? location.hash).slice(1));

/** @returns {void} */
function dropPendingAddress() {
    clearTimeout(pendingAddress?.timer);
    pendingAddress = undefined;
}

/** @returns {void} */
function flushAddress() {
    if (pendingAddress) history.replaceState(null, "", pendingAddress.address);
    dropPendingAddress();
}

/**
 * @param {Record<string, string>} values
 * @param {boolean} isJump Back returns to the place before a jump, and skips mere steps.
 * @returns {void}
 */
export function writeAddress(values, isJump) {
    const parameters = readAddress();
    for (const [key, value] of Object.entries(values)) parameters.set(key, value);
    if (isJump) {
        flushAddress();
        history.pushState(null, "", `#${parameters}`);
    } else {
        pendingAddress = { timer: pendingAddress?.timer ?? window.setTimeout(flushAddress, ADDRESS_DELAY), address: `#${parameters}` };
    }
}

window.addEventListener("popstate", dropPendingAddress);
