// Builds elements. Users' text is only ever added as text.

/**
 * @template {keyof HTMLElementTagNameMap} Name
 * @param {Name} name
 * @param {Record<string, string>} attributes
 * @param {...(Node | string)} children
 * @returns {HTMLElementTagNameMap[Name]}
 */
export function element(name, attributes = {}, ...children) {
    const node = document.createElement(name);
    for (const [key, value] of Object.entries(attributes)) node.setAttribute(key, value);
    node.append(...children);
    return node;
}

/**
 * @param {string} name
 * @param {Record<string, string | number>} attributes
 * @returns {SVGElement}
 */
export function shape(name, attributes, text = "") {
    const node = document.createElementNS("http://www.w3.org/2000/svg", name);
    for (const [key, value] of Object.entries(attributes)) node.setAttribute(key, String(value));
    node.textContent = text;
    return node;
}

/**
 * @param {Node | string} label
 * @param {() => void} action
 * @param {Record<string, string>} attributes
 * @returns {HTMLButtonElement}
 */
export function button(label, action, attributes = {}) {
    const node = element("button", { type: "button", ...attributes }, label);
    node.onclick = action;
    return node;
}

/**
 * Calls the action for a key, while the element is on show and no field has the focus.
 * @param {HTMLElement} owner
 * @param {Record<string, () => void>} actions
 * @param {AbortSignal} [signal]
 * @returns {void}
 */
export function onKeys(owner, actions, signal) {
    const listener = (/** @type {KeyboardEvent} */ event) => {
        const action = actions[event.key.toLowerCase()];
        const inField = event.target instanceof Element && event.target.matches("input, textarea, select");
        if (!action || inField || event.ctrlKey || event.metaKey || event.altKey || !owner.offsetParent) return;
        event.preventDefault();
        action();
    };
    document.addEventListener("keydown", listener, { signal });
}
