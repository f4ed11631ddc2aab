// Appended to a review's page by tests/browser. It uses the page as a person would, and writes its findings as the title.
"use strict";

const faults = [];
const select = (selector) => document.querySelector(selector);
const press = (key) => document.dispatchEvent(new KeyboardEvent("keydown", { key }));
const expect = (holds, what) => holds || faults.push(what);
const expectNote = (start) => expect(select("#note").textContent.startsWith(start), `${start}, not ${select("#note").textContent}`);

// The document gets a phone's width, since a window cannot be made that narrow.
function expectToFitPhone() {
    document.documentElement.style.width = "340px";
    for (const node of document.querySelectorAll("main *, select, table"))
        expect(node.closest("svg *") || node.getBoundingClientRect().right <= 340, `${node.tagName} to fit a phone`);
}

expect(select("#games").textContent.includes("</script><img src=x>") && !select("img"), "the name as text");
expect(document.querySelectorAll(".piece").length === 32, "32 pieces");
press("ArrowRight");
expectNote("1. e4 (");
expect(select("#note").textContent.includes("<b>best</b> Clock: 0:05:00.") && !select("b"), "the comment as text");
press("n");
expectNote("2... Qh4??");
expect(select("#note").textContent.includes("It loses the queen to Nxh4."), "the reason");
expect(select(".arrow.wrong").getAttribute("transform") === "translate(3.5 0.5) rotate(45)", "an arrow from d8 to h4");
expect(select(".arrow.better"), "an arrow for the better move");
press("f");
expect(select(".arrow.wrong").getAttribute("transform") === "translate(4.5 7.5) rotate(-135)", "the arrow to flip");
press("End");
expect(document.querySelectorAll(".piece").length === 31, "the queen to be gone");
select("#first").click();
expectNote("The start");
select("#mistakes button").click();
expectNote("2... Qh4??");
select("#graph").dispatchEvent(new MouseEvent("click", { clientX: select("#graph").getBoundingClientRect().right }));
expectNote("3. Nxh4");
select("#games").value = 1;
select("#games").dispatchEvent(new Event("change"));
select("#forward").click();
expectNote("1. d4");
expectToFitPhone();

document.title = faults.length ? `expected: ${faults.join("; ")}` : "the page works";
