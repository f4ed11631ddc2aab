// Shows the review that the page holds as data.
import { createDiagram } from "./diagram.js";
import { ReviewView } from "./review.js";

const main = /** @type {HTMLElement} */ (document.querySelector("main"));
new ReviewView(main, JSON.parse(document.getElementById("data")?.textContent ?? ""), createDiagram);
