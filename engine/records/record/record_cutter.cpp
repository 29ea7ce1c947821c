#include "engine/records/record/record_cutter.h"

#include "engine/base/wording.h"
#include "engine/records/record/messages.h"

namespace gridwalk {
namespace {

using LineAllowance = std::pair<std::size_t, std::string>;  // its bytes, and the fault past them

// The start of a line shows how long a board within the limits could be, so that most endless lines
// are refused long before they have taken kMaxLineBytes of memory.
LineAllowance allowance_for(std::string_view start, const FileLayout& layout) {
  constexpr std::size_t kMostBytesOfCell = kMaxRowBytes / kMaxSide;
  LineAllowance widest{kMaxLineBytes, too_long("the line", kMaxLineBytes)};
  std::size_t first_row = start.find('/');
  if (first_row == std::string_view::npos) {
    if (layout.size) return widest;
    first_row = start.find_first_of(" \t,;");
  }
  if (first_row == std::string_view::npos) {
    return {kMaxRowBytes,
            too_many_columns() + "; a whole board this long needs / or " + option_name("size")};
  }
  const std::size_t bytes = (first_row + 1) * kMostBytesOfCell * kMaxSide;
  return bytes < kMaxLineBytes ? LineAllowance{bytes, too_many_rows()} : widest;
}

}  // namespace

std::optional<TextStream::Line> RecordCutter::first_line_of_record() {
  while (const auto line = text_.line_at(0, kMaxRowBytes)) {
    if (!syntax_.holds_nothing(syntax_.trim(line->text))) return line;
    if (line->whole) {
      if (may_be_top_row(*line)) return text_.line_at(0, kMaxRowBytes);
      text_.consume(line->next, 1);
    } else if (syntax_.is_comment(syntax_.trim(line->text))) {
      text_.discard_line();
    } else {
      return line;
    }
  }
  return std::nullopt;
}

bool RecordCutter::may_be_top_row(const TextStream::Line& line) {
  if (layout_.form != InputForm::kGrid || layout_.size || !line.text.starts_with('#')) return false;
  const auto below = text_.line_at(line.next, kMaxRowBytes);
  return below &&
         syntax_.may_be_row(text_.pending().substr(0, line.text.size()), syntax_.trim(below->text));
}

bool RecordCutter::cut_line(Cut& cut, TextStream::Line line) {
  const std::uint64_t number = text_.line_number();
  if (!line.whole) {
    auto [bytes, refusal] = allowance_for(line.text, layout_);
    line = text_.line_at(0, bytes).value_or(line);
    if (!line.whole) {
      text_.discard_line();
      return refuse(cut, number, std::move(refusal));
    }
  }
  text_.consume(line.next, 1);
  cut = {syntax_.trim(line.text), number};
  return true;
}

bool RecordCutter::refuse(Cut& cut, std::uint64_t line, std::string why) {
  refusal_ = std::move(why);
  cut = {refusal_, line, true};
  return true;
}

// A line that is no title, yet comes before the form begins. In the lines form the parser can say
// what is wrong with it.
bool RecordCutter::cut_misfit(Cut& cut) {
  if (layout_.form == InputForm::kLines) return false;
  const auto line = first_line_of_record();
  if (!line || text_.line_number() >= layout_.first_line) return false;
  cut_line(cut, *line);
  return cut.refused ||
         refuse(cut, cut.line, excerpt(cut.text) + " is not in the form of the records after it");
}

}  // namespace gridwalk
