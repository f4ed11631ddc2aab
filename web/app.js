// The application: its views, and the way between them.
import { readAddress, writeAddress } from "../coach/page/address.js";
import { button, element } from "../coach/page/dom.js";
import { AnalysisView } from "./analysis.js";
import { DrillView } from "./drill.js";
import { guarded, messageBar } from "./messages.js";
import { PlayView } from "./play.js";
import { ProgressView } from "./progress.js";
import { ReviewingView } from "./review.js";
import { storageWarning } from "./store.js";

/** @type {Navigate} */
function navigate(name, games) {
    if (readAddress().get("view") !== name) writeAddress({ view: name }, true);
    show(games);
}

/** @type {Record<string, View>} */
const views = { play: new PlayView(navigate), analyse: new AnalysisView(), review: new ReviewingView(), drill: new DrillView(), progress: new ProgressView(navigate) };
const tabs = Object.keys(views).map((name) => button(name[0].toUpperCase() + name.slice(1), () => navigate(name), { value: name }));
/** @type {View | undefined} */
let current;

const show = guarded((/** @type {StoredGames | undefined} */ games = undefined) => {
    const name = Object.keys(views).find((each) => each === readAddress().get("view")) ?? "play";
    if (current === views[name] && !games) return;
    current?.leave?.();
    current = views[name];
    for (const view of Object.values(views)) view.element.hidden = view !== current;
    for (const tab of tabs) tab.ariaCurrent = tab.value === name ? "page" : null;
    return current.enter(games);
});

for (const [name, view] of Object.entries(views)) view.element.id = name;
document.querySelector("header")?.append(element("nav", {}, ...tabs), storageWarning, messageBar);
document.querySelector("main")?.append(...Object.values(views).map((view) => view.element));
addEventListener("popstate", () => show());
show();

// Without it, the application still works while there is a connection.
navigator.serviceWorker?.register("service_worker.js").catch(() => {});
