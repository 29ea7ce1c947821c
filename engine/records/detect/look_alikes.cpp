#include "engine/records/detect/look_alikes.h"

#include <fmt/format.h>

#include <array>

#include "engine/base/pattern.h"

namespace gridwalk {
namespace {

struct LookAlike {
  const char* pattern;  // of a line and the next, joined by a line feed
  std::string_view advice;
  bool may_be_title = true;
};

constexpr std::array<LookAlike, 7> kLookAlikes = {{
    {"^P[1-6]( [0-9 ]+)?\n", "starts a PBM or other image; keep only its rows of pixels"},
    {"^\\{[ \n]*\\{|\\[] ?\\[]|[]>a-z] ?= ?\\{",
     "is Java or C; keep only the list, and write its braces as [ and ]"},
    {"array\\(|^\\([('0-9]|(^|\\[)[0-9]\\.[0-9e+]*[ ,;\t]|\\[('.'|[0-9]) ['0-9]",
     "is from numpy or Python; save it as JSON: commas, square brackets and no decimals"},
    {"^[0-9]+ ?([xX*]|×|by) ?[0-9]+\n|^[0-9][0-9]?\n[^0-9]", "is a size header; write ROWS COLS"},
    {"^[,;]0[,;]1|^(0[,; \t]+1|1[,; \t]+2[,; \t]+3)[0-9,; \t]*\n.*[a-zA-Z]|"
     "^\"?[01]\"?[,;: \t.]+[^0-9]+\n\"?[12]\"?[,;: \t.]",
     "is a header or index that numbers the columns or rows; save the grid without them"},
    {"^[^\n[{]*([^0-9,;: \t\n]{3}[-,;:=( \t]+[0-9.)]+\n|[^ \n]/[^,;: \t/\n]+[,;: \t]+[^,;: "
     "\t/\n]{2})|"
     "^[0-9]+[.:)]?[,; \t]+[^0-9,; \t\n]{3}|^[a-zA-Z]{9,}[,;:\t] ?[^\n]{1,8}\n",
     "has a number or a word beside the board; name the columns in a CSV header, as board,score",
     false},
    {"^[^\n[{]*[a-zA-Z] ?[-|+\\] ?[a-zA-Z]",
     "has punctuation, which is a cell; separate rows with / and cells with blanks", false},
}};

}  // namespace

std::string look_alike_of(const SurveyedLine& line, const SurveyedLine* below, bool is_title) {
  // Most files start with letters alone or with real JSON, and need not pay for the patterns.
  const bool is_mixed =
      line.kind == LineKind::kOther || (line.kind == LineKind::kSlashed && line.pieces > 1);
  const bool is_json = line.kind == LineKind::kJson && line.text.find('"') != std::string::npos;
  if ((is_json && line.text.find('{', 1) > line.text.find('"')) ||
      (!is_mixed && line.text.find_first_of("0123456789{('-|+\\:") == std::string::npos))
    return {};
  const std::string text = line.text + '\n' + (below != nullptr ? below->text : "");
  for (const auto& [pattern, advice, may_be_title] : kLookAlikes) {
    if ((may_be_title || !is_title) && Pattern(pattern).is_in(text))
      return fmt::format("line {} {}", line.number, advice);
  }
  return {};
}

}  // namespace gridwalk
