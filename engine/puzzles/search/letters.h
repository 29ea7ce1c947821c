// Gives each character of a word search a byte, since that is what the Searcher compares.
// One thread at a time.
#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <unordered_map>

#include "engine/base/buffer.h"
#include "engine/records/record/record.h"

namespace gridwalk::search {

class Letters {
 public:
  explicit Letters(bool ignore_case) : ignore_case_(ignore_case) {}

  // Valid until the next board, and while the record is. Nothing if the board has more than
  // kMaxLetters different characters.
  std::optional<GridView> board(const Record& record);

  // In the bytes of the last board. Valid until the next word.
  std::string_view word(std::string_view text);

 private:
  std::optional<GridView> number_cells(const Record& record);
  std::string_view for_capital_i(std::string_view word);
  std::string key_of(std::string_view cell) const;

  bool ignore_case_;
  bool plain_ = true;
  bool is_turkish_ = false;
  bool has_only_capital_i_ = false;
  std::unordered_map<std::string, char> bytes_;
  Buffer board_;
  std::string word_;
  std::string respelt_;
};

std::string too_many_letters_message();

}  // namespace gridwalk::search
