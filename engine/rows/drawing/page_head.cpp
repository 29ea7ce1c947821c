// The styles and the script of the pages that show writes. They load nothing.
#include <fmt/format.h>

#include "engine/base/terminal_text.h"
#include "engine/rows/drawing/html_board.h"

namespace gridwalk {
namespace {

constexpr std::string_view kPreamble = R"page(<!DOCTYPE html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy"
      content="default-src 'none'; style-src 'unsafe-inline'; script-src 'unsafe-inline'">
)page";

constexpr std::string_view kPageStyle = R"page(:root {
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
h1 { width: 100%; margin: 0; font-size: 24px; overflow-wrap: anywhere; }
@page { margin: 14mm; }
@media print {
  :root {
    --page: #fff; --card: #fff; --rule: #ccc; --ink: #000; --faint: #555;
    --tile: #efe9dc; --lit: #ffe6ae; --path: #ffb02e; --wall: #3d4450; --open: #d5e9fa;
    color-scheme: light;
  }
  body { display: block; padding: 0; }
  section { margin-top: 5mm; max-width: 99.5%; break-inside: avoid; }
  .worded svg { position: static; max-width: 60mm; }
  dl { font-size: 9pt; line-height: 1.3; }
  button { padding: 0 1px; }
  .worded header::after { content: none; }
}
)page";

constexpr std::string_view kPageScript = R"page(<script>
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
)page";

// Two puzzles and the title fit the height of Letter, which is less than that of A4.
constexpr std::string_view kSheetStyle = R"page(@page { margin: 14mm; }
html { background: #fff; color: #000; font: 11pt/1.45 system-ui, sans-serif; }
body { max-width: 182mm; margin: auto; overflow-wrap: anywhere; }
@media screen { body { padding: 10mm 4mm; } h1.key { margin-top: 20mm; } }
h1 { margin: 0; font-size: 20pt; line-height: 1.2; break-after: avoid; }
h1.key { break-before: page; }
section { display: flow-root; margin-top: 5mm; padding-top: 3mm; border-top: .3mm solid #000; break-inside: avoid; }
h2 { margin: 0; font-size: 13pt; }
p { margin: 0 0 3mm; }
.error p { color: #b3261e; }

section > svg { float: left; margin-right: 7mm; }
.puzzle > svg { width: auto; height: 88mm; max-width: 105mm; }
.puzzle div { display: flow-root; }
.blanks { display: inline-block; margin: 4mm 6mm 0 0; }
.blanks i { display: inline-block; width: 4.2mm; margin-right: 1mm; border-bottom: .3mm solid #000; }
.lengths { color: #444; font-size: 9.5pt; }
.lengths span { display: inline-block; margin-right: 4mm; }
hr { height: 7.5mm; margin: 0; border: 0; border-bottom: .2mm solid #999; }

.answers { font-size: 9.5pt; }
.answers > svg { width: auto; height: 42mm; max-width: 60mm; }
.answers.tiled > svg { height: 60mm; }
.answers p { margin: 0 0 1mm; }
.answers div { display: flow-root; }
.answers b { display: inline-block; min-width: 5mm; }
.extra { color: #555; font-style: italic; }
figure { display: inline-block; width: 28mm; margin: 2mm 2mm 0 0; text-align: center; vertical-align: top; }
figure svg { width: 100%; max-height: 40mm; }

rect { fill: #fff; stroke: #444; stroke-width: .2; }
rect.hole, polyline, circle { display: none; }
rect.wall { fill: #555; }
rect.captured { fill: #f3a79c; stroke: #000; stroke-width: .8; }
text { font-weight: 600; text-anchor: middle; dominant-baseline: central; }
text.wall { fill: #fff; }
text.bonus, .hints { font-size: 1.8px; }
.hints text { font-weight: 400; }
)page";

std::string head_with(const std::optional<std::string>& title, std::string_view style,
                      std::string_view script) {
  const std::string text = escaped(harmless(title.value_or("gridwalk")));
  return fmt::format("{}<title>{}</title>\n<style>\n{}</style>\n{}<body>\n{}", kPreamble, text,
                     style, script, title ? "<h1>" + text + "</h1>\n" : "");
}

}  // namespace

std::string page_head(const std::optional<std::string>& title) {
  return head_with(title, kPageStyle, kPageScript);
}

std::string sheet_head(const std::optional<std::string>& title) {
  return head_with(title, kSheetStyle, "");
}

}  // namespace gridwalk
