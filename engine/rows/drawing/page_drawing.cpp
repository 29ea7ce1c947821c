// The pages that show writes: their heads, and a section for each picture. Their styles and script
// are within them, so they load nothing.
#include <fmt/format.h>

#include <algorithm>

#include "engine/base/embed.h"
#include "engine/base/wording.h"
#include "engine/rows/drawing/board_drawing.h"

GRIDWALK_EMBED(gridwalk_page_style, GRIDWALK_ENGINE "/rows/drawing/page.css")
GRIDWALK_EMBED(gridwalk_page_script, GRIDWALK_ENGINE "/rows/drawing/page.js")
GRIDWALK_EMBED(gridwalk_board_style, GRIDWALK_ENGINE "/rows/drawing/board.css")
GRIDWALK_EMBED(gridwalk_sheet_style, GRIDWALK_ENGINE "/rows/drawing/sheet.css")

namespace gridwalk {
namespace {

// The script moves the line and the dot onto the path of the word that is chosen.
std::string board_of_page(const Picture& picture) {
  const auto [rows, cols] = picture.size;
  const int cell_pixels = std::clamp(420 / std::max(rows, cols), 10, 60);
  return drawn_board(
      picture,
      fmt::format(R"( width="{}" data-path="{}")", cell_pixels * cols,
                  picture.chosen ? places_of(picture.chosen->path, picture.size) : ""),
      drawn_tiles(picture) + drawn_strands(picture) + R"(<polyline/><circle r="3.7"/>)");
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

std::string_view board_style() { return gridwalk_board_style(); }

std::string page_head(const DrawSettings& page) {
  constexpr std::string_view kPreamble = R"page(<!DOCTYPE html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy"
      content="default-src 'none'; style-src 'unsafe-inline'; script-src 'unsafe-inline'">
)page";
  const std::string title = escaped(harmless(page.title.value_or("gridwalk")));
  return fmt::format(
      "{}<title>{}</title>\n<style>\n{}{}</style>\n{}<body{}>\n{}", kPreamble, title,
      page.puzzles ? gridwalk_sheet_style() : gridwalk_page_style(),
      page.puzzles ? board_style() : "",
      page.puzzles ? "" : fmt::format("<script>\n{}</script>\n", gridwalk_page_script()),
      page.large_print ? R"( class="large")" : "", page.title ? "<h1>" + title + "</h1>\n" : "");
}

void draw_as_html(const Picture& picture, Buffer& out) {
  const std::string_view kind = picture.is_error        ? "error"
                                : picture.words.empty() ? "bare"
                                                        : "worded";
  out.append(
      fmt::format(R"(<section class="{}"><header><h2>{}</h2>)", kind, escaped(picture.title)));
  for (const std::string& fact : picture.facts) out.append("<p>" + escaped(fact) + "</p>");
  out.append("</header>\n");
  if (!picture.tiles.empty()) out.append(board_of_page(picture));
  if (!picture.words.empty()) append_words(picture, out);
  out.append("</section>\n");
}

}  // namespace gridwalk
