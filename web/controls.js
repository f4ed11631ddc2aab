// The forms' parts, and files on their way in and out.
import { button, element } from "../coach/page/dom.js";
import { guarded } from "./messages.js";

const LARGEST_FILE = 64 << 20;

/** @type {(label: string, action: () => unknown) => HTMLButtonElement} */
export const action = (label, work) => button(label, guarded(work), { class: "action" });

/** @type {(...controls: (Node | string)[]) => HTMLElement} */
export const row = (...controls) => element("div", { class: "row" }, ...controls);

/** @type {(text: string, control: HTMLElement) => HTMLElement} */
export const labelled = (text, control) => element("label", {}, text, control);

/** @type {(name: string, choices: [value: string, text: string][], initial?: string) => HTMLSelectElement} */
export const menu = (name, choices, initial) =>
    element("select", { name }, ...choices.map(([value, text]) => new Option(text, value, false, value === initial)));

/** @type {(label: string, onFile: (file: File) => unknown) => HTMLElement} */
export function fileButton(label, onFile) {
    const input = element("input", { type: "file", hidden: "", "aria-label": label });
    input.onchange = guarded(() => {
        const [file] = input.files ?? [];
        input.value = "";
        return file && onFile(file);
    });
    return element("span", {}, action(label, () => input.click()), input);
}

/**
 * The engine reads the bytes itself, in whatever encoding they are.
 * @type {(source: File | string) => Promise<Uint8Array>}
 */
export async function bytesOf(source) {
    if (typeof source === "string") return new TextEncoder().encode(source);
    if (source.size > LARGEST_FILE) throw new Error(`${source.name} is larger than the limit of ${LARGEST_FILE >> 20} MB.`);
    return new Uint8Array(await source.arrayBuffer());
}

/** @type {(name: string, contents: BlobPart) => void} */
export function download(name, contents) {
    const href = URL.createObjectURL(new Blob([contents], { type: "application/octet-stream" }));
    element("a", { href, download: name }).click();
    setTimeout(() => URL.revokeObjectURL(href), 60000);
}
