// Looks ahead at the first lines of a file, no further than it is asked to, and says what each
// could be. It consumes only the blank lines and comments before the first. One thread at a time.
#pragma once

#include <cstdint>
#include <deque>
#include <optional>
#include <string>
#include <utility>

#include "engine/io/text_stream.h"
#include "engine/records/record/raw_batch.h"
#include "engine/records/record/row_syntax.h"

namespace gridwalk {

enum class LineKind {
  kJson,
  kCsvHeader,
  kSlashed,   // ab/cd
  kSpaced,    // ab cd
  kSplitRow,  // a b
  kFlat,      // abcd: a row or a whole board
  kOther,
};

// A line that is neither blank nor a comment.
struct SurveyedLine {
  std::size_t start = 0;  // in the stream's pending text
  std::uint64_t number = 0;
  bool follows_blank = false;
  std::string text;  // trimmed; only the start of a very long line

  LineKind kind = LineKind::kOther;
  std::size_t pieces = 0;
  std::size_t single_pieces = 0;
  std::size_t cells = 0;
  std::size_t qus = 0;  // each counted as two cells
  std::size_t sampled_cells = 0;
  std::size_t plausible_cells = 0;  // of those sampled
  bool reads_as_prose = false;      // "Boards", "Word Game", "March:", "-----"
  bool is_underline = false;
  bool may_be_title = true;
  bool is_bracketed_remark = false;  // opens as JSON does, but "[+] started" is none

  std::size_t width() const { return pieces == 1 ? cells : pieces; }
  bool is_row() const { return kind == LineKind::kSplitRow || kind == LineKind::kFlat; }
  bool is_mostly_split_cells() const {
    return (kind == LineKind::kSplitRow || kind == LineKind::kOther) && 2 * single_pieces > pieces;
  }
  bool is_slashed_board() const;
  bool is_plausible() const { return plausible_cells == sampled_cells; }
  bool is_mostly_plausible() const { return 2 * plausible_cells >= sampled_cells; }
};

class LineSurvey {
 public:
  LineSurvey(TextStream& text, const InputOptions& options)
      : text_(text), syntax_(options), options_(options) {}

  const RowSyntax& syntax() const { return syntax_; }
  const InputOptions& options() const { return options_; }

  // Null past the end of the file, or of what is worth surveying. The line stays where it is.
  const SurveyedLine* line(std::size_t index);
  // The same, but null too if a blank line precedes it; it does not wait for the line after that.
  const SurveyedLine* line_in_block(std::size_t index);

  // Counts each Qu of a line as one cell from now on.
  void join_qu(std::size_t index) { lines_[index].cells -= std::exchange(lines_[index].qus, 0); }

  // How many lines there are from line(index) to the next blank one, counting up to `most`.
  std::size_t block_height(std::size_t index, std::size_t most);

  // The comment just above the first line, or nothing.
  const std::string& top_comment() const { return top_comment_; }

  // Whether a read failed. The stream fails again for whoever reads that far.
  bool met_damage() const { return met_damage_; }

 private:
  std::optional<TextStream::Line> line_at(std::size_t start);
  bool opens_json();
  std::string start_of_json();
  SurveyedLine& add_line(std::string text);
  void step();

  TextStream& text_;
  RowSyntax syntax_;
  const InputOptions& options_;
  std::deque<SurveyedLine> lines_;
  std::size_t next_ = 0;
  std::uint64_t lines_passed_ = 0;
  std::string top_comment_;
  bool after_blank_ = false;
  bool ended_ = false;
  bool met_damage_ = false;
};

}  // namespace gridwalk
