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
