// Draws a picture as a section of a page. A user's text goes only between tags, and escaped.
#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <array>

#include "core/plain/steps.h"
#include "engine/base/terminal_text.h"
#include "engine/results/show/picture.h"

namespace gridwalk {
namespace {

std::string escaped(std::string_view text) {
  std::string html;
  for (const char& byte : text) {
    html += byte == '<'   ? "&lt;"
            : byte == '>' ? "&gt;"
            : byte == '&' ? "&amp;"
                          : std::string_view(&byte, 1);
  }
  return html;
}

// The script knows a cell by its place among the tiles.
std::string places_of(const CellPath& path, Size size) {
  std::vector<std::size_t> places;
  for (const Cell cell : path) places.push_back(plain::place_of(cell, size));
  return fmt::to_string(fmt::join(places, " "));
}

std::string_view bonus_label(char bonus) {
  return bonus == 'd' ? "2L" : bonus == 't' ? "3L" : bonus == 'D' ? "2W" : "3W";
}

// Cells are ten units square. The path lies over the tiles and under their letters.
void append_board(const Picture& picture, Buffer& out) {
  constexpr std::array<std::string_view, 5> kLooks{"letter", "hole", "wall", "open", "captured"};
  const auto [rows, cols] = picture.size;
  const int cell_pixels = std::clamp(420 / std::max(rows, cols), 10, 60);
  out.append(fmt::format(R"(<svg viewBox="0 0 {} {}" width="{}" data-path="{}">)", 10 * cols,
                         10 * rows, cell_pixels * cols,
                         picture.chosen ? places_of(picture.chosen->path, picture.size) : ""));
  std::string letters;
  for (std::size_t place = 0; place < picture.tiles.size(); ++place) {
    const Picture::Tile& tile = picture.tiles[place];
    const std::size_t x = place % cols * 10;
    const std::size_t y = place / cols * 10;
    const std::string_view look = kLooks[static_cast<std::size_t>(tile.look)];
    out.append(fmt::format(
        R"(<rect class="{}" x="{}.4" y="{}.4" width="9.2" height="9.2" rx="1.6"/>)", look, x, y));
    if (tile.look == Picture::Look::kHole) continue;
    const std::size_t width = columns_of(tile.text);
    const std::string font = width > 2 ? fmt::format(R"( font-size="{:.1f}")", 12.0 / width) : "";
    letters += fmt::format(R"(<text class="{}" x="{}" y="{}"{}>{}</text>)", look, x + 5, y + 5,
                           font, escaped(tile.text));
    if (tile.bonus == '.') continue;
    letters += fmt::format(R"(<text class="bonus" x="{}.5" y="{}.9">{}</text>)", x + 2, y + 1,
                           bonus_label(tile.bonus));
  }
  out.append(
      fmt::format(R"(<polyline/><circle r="3.7"/><g font-size="4.6">{}</g></svg>)", letters));
}

void append_words(const Picture& picture, Buffer& out) {
  out.append("<dl>");
  for (const auto& [length, words] : picture.words) {
    out.append(fmt::format("\n<dt>{}</dt><dd>", length));
    for (const Picture::Word& word : words) {
      const bool chosen = picture.chosen && picture.chosen->text == word.text;
      const std::string state = word.path.empty()
                                    ? R"(disabled title="no path")"
                                    : fmt::format(R"(data-path="{}" aria-pressed="{}")",
                                                  places_of(word.path, picture.size), chosen);
      out.append(fmt::format("<button {}{}>{}</button> ", word.extra ? R"(class="extra" )" : "",
                             state, escaped(word.text)));
    }
    out.append("</dd>");
  }
  out.append("</dl>");
}

}  // namespace

void draw_as_html(const Picture& picture, Buffer& out) {
  const std::string_view kind = picture.is_error        ? "error"
                                : picture.words.empty() ? "bare"
                                                        : "worded";
  out.append(
      fmt::format(R"(<section class="{}"><header><h2>{}</h2>)", kind, escaped(picture.title)));
  for (const std::string& fact : picture.facts) out.append("<p>" + escaped(fact) + "</p>");
  out.append("</header>\n");
  if (!picture.tiles.empty()) append_board(picture, out);
  if (!picture.words.empty()) append_words(picture, out);
  out.append("</section>\n");
}

}  // namespace gridwalk
