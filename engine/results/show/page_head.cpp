// The style and the script of the page that show writes. It loads nothing.
#include "engine/results/show/picture.h"

namespace gridwalk {

std::string_view page_head() {
  return R"page(<!DOCTYPE html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy"
      content="default-src 'none'; style-src 'unsafe-inline'; script-src 'unsafe-inline'">
<title>gridwalk</title>
<style>
:root {
  color-scheme: light dark;
  --page: #f3f1ec; --card: #fff; --rule: #e2ded5; --ink: #25282e; --faint: #6b7078;
  --tile: #efe9dc; --lit: #ffe6ae; --path: #ffb02e; --wall: #3d4450; --open: #d5e9fa;
  --captured: #d8432f;
}
@media (prefers-color-scheme: dark) {
  :root {
    --page: #16181c; --card: #20232a; --rule: #333842; --ink: #e9e7e2; --faint: #9aa0aa;
    --tile: #343945; --lit: #574320; --path: #a86a08; --wall: #111317; --open: #2b4d6d;
  }
}
html { background: var(--page); color: var(--ink); font: 15px/1.5 system-ui, sans-serif; }
body { display: flex; flex-wrap: wrap; gap: 16px; max-width: 1000px; margin: auto; padding: 24px 16px; }
section {
  display: flex; flex-wrap: wrap; align-items: flex-start; align-content: flex-start; gap: 14px 28px;
  box-sizing: border-box; max-width: 100%; padding: 16px 20px 20px;
  background: var(--card); border: 1px solid var(--rule); border-radius: 12px;
}
section.worded, section.error { width: 100%; }
section.bare { flex: 1 1 auto; flex-flow: column; }
header { display: flex; flex-wrap: wrap; align-items: baseline; gap: 0 16px; width: 100%; }
h2, p { margin: 0; overflow-wrap: anywhere; }
h2 { font-size: 16px; }
p, dt, .extra { color: var(--faint); }
.worded header::after { content: "Choose a word to see its path"; margin-left: auto; color: var(--faint); font-size: 13px; }
.error p { color: var(--captured); }

svg { max-width: 100%; background: var(--card); }
.worded svg { position: sticky; top: 12px; }
rect { fill: var(--tile); }
rect.hole { fill: none; stroke: var(--rule); stroke-width: .2; stroke-dasharray: .7; }
rect.wall { fill: var(--wall); }
rect.open { fill: var(--open); }
rect.captured { fill: var(--captured); }
rect.lit { fill: var(--lit); }
text { fill: var(--ink); font-weight: 600; text-anchor: middle; dominant-baseline: central; }
text.wall { fill: #8a93a1; }
text.captured { fill: #fff; }
text.bonus { fill: var(--captured); font-size: 1.8px; }
polyline { fill: none; stroke: var(--path); stroke-width: 2; stroke-linecap: round; stroke-linejoin: round; }
circle { fill: var(--path); }
circle:not([cx]) { display: none; }

dl { flex: 1 1 300px; display: grid; grid-template-columns: auto 1fr; gap: 8px 12px; margin: 0; }
dt { text-align: right; }
dd { margin: 0; }
button { padding: 0 5px; border: 0; border-radius: 5px; background: none; color: inherit; font: inherit; }
button:enabled { cursor: pointer; }
button:enabled:hover { background: var(--lit); }
button:enabled[aria-pressed="true"] { background: var(--path); color: var(--ink); }
button:disabled { color: var(--faint); }
.extra { font-style: italic; }
</style>
<script>
function drawPath(board, path) {
  const tiles = board.querySelectorAll("rect");
  const cols = board.viewBox.baseVal.width / 10;
  const places = path.split(" ").map(Number);
  const centres = places.map(at => [at % cols * 10 + 5, Math.floor(at / cols) * 10 + 5]);
  for (const tile of board.querySelectorAll(".lit")) tile.classList.remove("lit");
  for (const at of places) tiles[at].classList.add("lit");
  board.querySelector("polyline").setAttribute("points", centres.join(" "));
  board.querySelector("circle").setAttribute("cx", centres[0][0]);
  board.querySelector("circle").setAttribute("cy", centres[0][1]);
}

function chooseWord(event) {
  const word = event.target.closest("button[data-path]");
  if (!word) return;
  const section = word.closest("section");
  for (const old of section.querySelectorAll('[aria-pressed="true"]')) {
    old.setAttribute("aria-pressed", false);
  }
  word.setAttribute("aria-pressed", true);
  drawPath(section.querySelector("svg"), word.dataset.path);
}

document.addEventListener("click", chooseWord);
document.addEventListener("focusin", chooseWord);
document.addEventListener("DOMContentLoaded", () => {
  for (const board of document.querySelectorAll("svg")) {
    if (board.dataset.path) drawPath(board, board.dataset.path);
  }
});
</script>
<body>
)page";
}

}  // namespace gridwalk
