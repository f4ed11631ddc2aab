// Tells the player what went wrong.
import { button, element } from "../coach/page/dom.js";

export const messageBar = element("div", { class: "message", role: "alert", hidden: "" });

/** @returns {void} */
export function clearMessage() {
    messageBar.hidden = true;
}

/** @type {(text: string) => void} */
export function showMessage(text) {
    messageBar.replaceChildren(element("p", {}, text[0].toUpperCase() + text.slice(1)), button("Close", clearMessage));
    messageBar.hidden = false;
}

/**
 * Makes a handler for something that the player does. Its failure becomes a message.
 * @template {unknown[]} Values
 * @param {(...values: Values) => unknown} action
 * @returns {(...values: Values) => Promise<void>}
 */
export const guarded = (action) => async (...values) => {
    clearMessage();
    try {
        await action(...values);
    } catch (error) {
        showMessage(error instanceof Error ? error.message : `${error}`);
    }
};
