// Gives each character of a word search a byte, since that is what the Searcher compares.
// One thread at a time.
#pragma once

#include <fmt/format.h>

#include <optional>
#include <string>
#include <string_view>
#include <unordered_map>

#include "core/limits.h"
#include "core/utf8.h"
#include "engine/base/buffer.h"
#include "engine/base/unicode.h"
#include "engine/records/record/cells.h"
#include "engine/records/record/record.h"

namespace gridwalk::search {

class Letters {
 public:
  explicit Letters(bool ignore_case) : ignore_case_(ignore_case) {}

  // Valid until the next board, and while the record is. Nothing if the board has more than
  // kMaxLetters different characters.
  std::optional<GridView> board(const Record& record) {
    plain_ = record.plain;
    text_ = record.board;
    has_joiners_.reset();
    if (plain_ && !ignore_case_) return GridView{record.board.data(), record.size};
    is_turkish_ = ignore_case_ && !plain_ && has_turkish_i(record.board);
    has_only_capital_i_ =
        ignore_case_ && !is_turkish_ && record.board.find('i') == std::string_view::npos;
    board_.release();
    if (!plain_) return number_cells(record);
    board_.end_at(std::transform(record.board.begin(), record.board.end(),
                                 board_.room(record.board.size()),
                                 [](char c) { return ascii_lower(c); }));
    return GridView{board_.data(), record.size};
  }

  // In the bytes of the last board. Valid until the next word.
  // On a plain board, a character that is not ASCII matches no cell whatever its bytes are.
  std::string_view word(std::string_view text) {
    if (ignore_case_ && has_only_capital_i_ && has_turkish_i(text)) text = for_capital_i(text);
    if (plain_) return ignore_case_ ? word_ = key_of(text) : text;
    word_.clear();
    while (!text.empty()) {
      const auto found = bytes_.find(key_of(take_cell(text)));
      word_ += found == bytes_.end() ? '\0' : found->second;
    }
    return word_;
  }

  // The same, but its blanks, hyphens and apostrophes count only if the board has any.
  std::string_view phrase(std::string_view text) { return word(joined(text)); }

 private:
  // Bytes are given out in order of appearance, from 1. So 0 is on no board.
  std::optional<GridView> number_cells(const Record& record) {
    bytes_.clear();
    std::unordered_map<std::string_view, char> as_written;  // spares folding each cell anew
    for (std::string_view rest = record.board; !rest.empty();) {
      std::string_view row = take_row(rest);
      while (!row.empty()) {
        const std::string_view cell = take_cell(row);
        char& byte = as_written[cell];
        if (byte == 0) {
          byte =
              bytes_.try_emplace(key_of(cell), static_cast<char>(bytes_.size() + 1)).first->second;
          if (bytes_.size() > kMaxLetters) return std::nullopt;
        }
        board_.append(byte);
      }
      board_.append('\0');
    }
    return GridView{board_.data(), record.size};
  }

  std::string_view joined(std::string_view text) {
    if (std::ranges::all_of(text, [](signed char byte) { return byte >= '0'; })) return text;
    joined_ = without_joiners(text);
    if (joined_.empty() || joined_ == text) return text;
    if (!has_joiners_) has_joiners_ = without_joiners(text_) != text_;
    return *has_joiners_ ? text : joined_;
  }

  // The board's I was taken for the capital of i. For a Turkish word, the two small letters swap.
  std::string_view for_capital_i(std::string_view word) {
    const std::string small = with_turkish_i(word);
    respelt_.clear();
    for (word = small; !word.empty();) {
      const char32_t point = take_code_point(word);
      append_code_point(respelt_, point == U'ı' ? U'i' : point == U'i' ? U'ı' : point);
    }
    return respelt_;
  }

  std::string key_of(std::string_view cell) const {
    if (is_turkish_) return match_key(with_turkish_i(cell), false);
    return ignore_case_ ? match_key(cell, false) : std::string(cell);
  }

  bool ignore_case_;
  std::string_view text_;  // of the board
  std::optional<bool> has_joiners_;
  bool plain_ = true;
  bool is_turkish_ = false;
  bool has_only_capital_i_ = false;
  std::unordered_map<std::string, char> bytes_;
  Buffer board_;
  std::string word_;
  std::string joined_;
  std::string respelt_;
};

inline std::string too_many_letters_message() {
  return fmt::format("the board is past the limit of {} distinct letters", kMaxLetters);
}

}  // namespace gridwalk::search
