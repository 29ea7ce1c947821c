// Makes records of the text that a library's caller passes. One thread at a time.
#pragma once

#include <functional>
#include <optional>
#include <string_view>

#include "engine/base/buffer.h"
#include "engine/base/unicode.h"
#include "engine/input/record/record_builder.h"
#include "engine/solving/record_solver.h"

namespace gridwalk {

struct Question {
  std::string_view board;
  std::optional<std::string_view> word{};
  std::string_view bonus{};
};

class CallerRecords final : public Records {
 public:
  explicit CallerRecords(const CellSyntax& cells) : builder_(cells) {}

  std::function<Question(std::size_t)> question;  // for each number from `first` up to `end`
  std::size_t first = 0;
  std::size_t end = 0;

  std::size_t left() const override { return end - first; }

  // The text is copied, for the padding that readers rely on.
  const Record& at(std::size_t i) override {
    const Question asked = question(first + i);
    text_.release();
    text_.append(asked.board);
    text_.append(asked.word.value_or(""));
    const std::string_view board = text_.view().substr(0, asked.board.size());
    const std::string_view word = text_.view().substr(board.size());
    builder_.start(text_.view(), nullptr);
    if (!builder_.take_if_plain(board, '!') && is_text(board)) builder_.add_board_text(board, {});
    if (asked.word && is_text(word)) builder_.add_word(word);
    if (!asked.bonus.empty()) builder_.set_bonus(asked.bonus);
    return builder_.finish();
  }

 private:
  bool is_text(std::string_view bytes) {
    return is_valid_utf8(bytes) || builder_.fail("the text is not valid UTF-8");
  }

  Buffer text_;
  RecordBuilder builder_;
};

}  // namespace gridwalk
