// Makes a Record of the text that a library's caller passes. One thread at a time.
#pragma once

#include <optional>
#include <span>
#include <string_view>

#include "engine/api/gridwalk/gridwalk.h"
#include "engine/base/buffer.h"
#include "engine/base/unicode.h"
#include "engine/input/record/record_builder.h"

namespace gridwalk {

class CallerInput {
 public:
  explicit CallerInput(Puzzle puzzle) : builder_(puzzle) {}

  // Valid until the next call. The text is copied, for the padding that readers rely on.
  const Record& record(std::string_view board, std::optional<std::string_view> word = {}) {
    text_.release();
    text_.append(board);
    text_.append(word.value_or(""));
    board = text_.view().substr(0, board.size());
    if (word) word = text_.view().substr(board.size());
    builder_.start(text_.view(), nullptr);
    if (!builder_.take_if_plain(board, '!') && is_text(board)) builder_.add_board_text(board, {});
    if (word && is_text(*word)) builder_.add_word(*word);
    return builder_.finish();
  }

 private:
  bool is_text(std::string_view bytes) {
    return is_valid_utf8(bytes) || builder_.fail("the text is not valid UTF-8");
  }

  Buffer text_;
  RecordBuilder builder_;
};

inline Path path_of(std::span<const Cell> cells) {
  Path path;
  path.reserve(cells.size());
  for (const Cell cell : cells) path.push_back({cell.row, cell.col});
  return path;
}

}  // namespace gridwalk
