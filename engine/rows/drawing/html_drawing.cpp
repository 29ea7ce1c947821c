// Draws a picture as a section of a page.
#include <fmt/format.h>

#include "engine/rows/drawing/picture.h"

namespace gridwalk {
namespace {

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
  if (!picture.tiles.empty()) append_board(picture, drawn_strands(picture), "", out);
  if (!picture.words.empty()) append_words(picture, out);
  out.append("</section>\n");
}

}  // namespace gridwalk
