// The heads of the pages that show writes. Their styles and script are within them, so they load
// nothing.
#include <fmt/format.h>

#include "engine/base/embed.h"
#include "engine/base/wording.h"
#include "engine/rows/drawing/picture.h"

GRIDWALK_EMBED(gridwalk_page_style, GRIDWALK_ENGINE "/rows/drawing/page.css")
GRIDWALK_EMBED(gridwalk_page_script, GRIDWALK_ENGINE "/rows/drawing/page.js")
// Two puzzles and the title fit the height of Letter, which is less than that of A4.
GRIDWALK_EMBED(gridwalk_sheet_style, GRIDWALK_ENGINE "/rows/drawing/sheet.css")

namespace gridwalk {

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
      "{}<title>{}</title>\n<style>\n{}</style>\n{}<body>\n{}", kPreamble, title,
      page.puzzles ? gridwalk_sheet_style() : gridwalk_page_style(),
      page.puzzles ? "" : fmt::format("<script>\n{}</script>\n", gridwalk_page_script()),
      page.title ? "<h1>" + title + "</h1>\n" : "");
}

}  // namespace gridwalk
