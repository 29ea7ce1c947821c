// Cells are ten units square.
#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <array>

#include "core/plain/steps.h"
#include "engine/base/wording.h"
#include "engine/rows/drawing/picture.h"

namespace gridwalk {
namespace {

std::string_view bonus_label(char bonus) {
  return bonus == 'd' ? "2L" : bonus == 't' ? "3L" : bonus == 'D' ? "2W" : "3W";
}

}  // namespace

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

std::string places_of(const CellPath& path, Size size) {
  std::vector<std::size_t> places;
  for (const Cell cell : path) places.push_back(plain::place_of(cell, size));
  return fmt::to_string(fmt::join(places, " "));
}

std::string drawn_path(const CellPath& path, std::size_t number, bool is_span) {
  constexpr std::array<std::string_view, 6> kColours{"#5aaee8", "#6cc47c", "#e98ab4",
                                                     "#a58ff0", "#4cc4bc", "#f0916a"};
  if (path.empty()) return {};
  std::string points;
  for (const Cell cell : path)
    points += fmt::format(" {} {}", 10 * cell.col + 5, 10 * cell.row + 5);
  // A line of no length with round ends is the dot on the first letter.
  return fmt::format(
      R"(<g fill="none" stroke="{}" stroke-linecap="round" stroke-linejoin="round" opacity=".65">)"
      R"(<path stroke-width="{}" d="M{}"/><path stroke-width="7.6" d="M{} {}h0"/></g>)",
      is_span ? "#ffb02e" : kColours[number % kColours.size()], is_span ? 3.6 : 2.6,
      points.substr(1), 10 * path.front().col + 5, 10 * path.front().row + 5);
}

std::string drawn_strands(const Picture& picture) {
  std::string svg;
  for (std::size_t n = 0; n < picture.strands.size(); ++n) {
    svg += drawn_path(picture.strands[n], n, n == picture.span);
  }
  return svg;
}

void append_board(const Picture& picture, std::string_view paths, std::string_view notes,
                  Buffer& out) {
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
  out.append(fmt::format(R"({}<polyline/><circle r="3.7"/><g font-size="4.6">{}</g>{}</svg>)",
                         paths, letters, notes));
}

}  // namespace gridwalk
