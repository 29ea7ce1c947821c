// Draws a picture twice for a sheet that is to be printed: as a puzzle, and in the key.
#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>

#include "engine/rows/drawing/picture.h"

namespace gridwalk {
namespace {

void open_section(const Picture& picture, std::string_view kind, Buffer& out) {
  out.append(fmt::format("<section class=\"{}\"><h2>{}</h2>\n", kind, escaped(picture.name)));
}

void append_paragraph(std::string_view text, Buffer& out) {
  if (!text.empty()) out.append("<p>" + escaped(text) + "</p>");
}

// In the lower corners of each cell.
std::string drawn_hints(const Picture& picture) {
  std::string svg;
  for (std::size_t place = 0; place < picture.tiles.size(); ++place) {
    const Picture::Tile& tile = picture.tiles[place];
    for (const auto& [count, x] : {std::pair{tile.starts, 2}, {tile.uses, 7}}) {
      if (!count || tile.look == Picture::Look::kHole) continue;
      svg += fmt::format(R"(<text x="{}.5" y="{}.3">{}</text>)", place % picture.size.cols * 10 + x,
                         place / picture.size.cols * 10 + 8, *count);
    }
  }
  return svg.empty() ? svg : R"(<g class="hints">)" + svg + "</g>";
}

void append_blanks(const Picture& picture, Buffer& out) {
  for (const auto& [length, words] : picture.words) {
    for (std::size_t n = 0; n < words.size(); ++n) {
      out.append(R"(<span class="blanks">)");
      for (std::size_t i = 0; i < length; ++i) out.append("<i></i>");
      out.append("</span>");
    }
  }
}

void append_lengths_and_lines(const Picture& picture, Buffer& out) {
  constexpr int kLines = 9;
  out.append(R"(<p class="lengths">)");
  for (const auto& [length, words] : picture.words) {
    const auto count = std::ranges::count(words, false, &Picture::Word::extra);
    if (count > 0) out.append(fmt::format("<span>{} of {} letters</span> ", count, length));
  }
  out.append("</p>");
  for (int line = 0; line < kLines; ++line) out.append("<hr>");
}

void append_word_lists(const Picture& picture, Buffer& out) {
  for (const auto& [length, words] : picture.words) {
    out.append(fmt::format("\n<p><b>{}</b>", length));
    for (const Picture::Word& word : words) {
      const std::string text = escaped(word.text);
      out.append(word.extra ? R"( <span class="extra">)" + text + "</span>" : " " + text);
    }
    out.append("</p>");
  }
}

// Paths that share cells would hide each other on one board.
void append_board_of_each_word(const Picture& picture, Buffer& out) {
  for (const auto& [length, words] : picture.words) {
    for (const Picture::Word& word : words) {
      out.append("\n<figure>");
      append_board(picture, drawn_path(word.path), "", out);
      out.append("<figcaption>" + escaped(word.text) + "</figcaption></figure>");
    }
  }
}

}  // namespace

void draw_puzzle(const Picture& picture, Buffer& out) {
  open_section(picture, picture.is_error ? "error" : "puzzle", out);
  // An error says why, and a board that is too large says so last.
  append_paragraph(
      picture.tiles.empty() && !picture.facts.empty() ? picture.facts.back() : picture.question,
      out);
  if (!picture.tiles.empty()) {
    Picture unsolved;
    unsolved.size = picture.size;
    unsolved.tiles = picture.tiles;
    for (Picture::Tile& tile : unsolved.tiles) {
      if (tile.look == Picture::Look::kCaptured) tile.look = Picture::Look::kOpen;
    }
    append_board(unsolved, "", drawn_hints(picture), out);
  }
  if (!picture.words.empty()) {
    out.append("\n<div>");
    picture.is_themed ? append_blanks(picture, out) : append_lengths_and_lines(picture, out);
    out.append("</div>");
  }
  out.append("</section>\n");
}

void draw_answers(const Picture& picture, Buffer& out) {
  if (picture.is_error) return;
  const bool is_tiled = !picture.strands.empty();
  open_section(picture, is_tiled ? "answers tiled" : "answers", out);
  if (picture.is_themed && !is_tiled && !picture.tiles.empty()) {
    append_board_of_each_word(picture, out);
  } else {
    const std::string chosen = picture.chosen ? drawn_path(picture.chosen->path) : "";
    if (!picture.tiles.empty()) append_board(picture, drawn_strands(picture) + chosen, "", out);
    out.append("\n<div>");
    append_paragraph(fmt::to_string(fmt::join(picture.facts, ", ")), out);
    append_word_lists(picture, out);
    out.append("</div>");
  }
  out.append("</section>\n");
}

}  // namespace gridwalk
