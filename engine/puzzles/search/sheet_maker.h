// Makes the word searches that one record of `pack --straight` asks for. All throw UsageError, also
// where there is no board.
#pragma once

#include <array>
#include <optional>
#include <string>
#include <unordered_set>
#include <vector>

#include "core/search/straight/packer.h"
#include "engine/puzzles/generating/word_set.h"
#include "engine/records/lists/word_list_reader.h"
#include "engine/records/value.h"

namespace gridwalk::search {

// The same for all records. Immutable, so threads share it.
struct SheetRules {
  Folding folding;
  std::uint64_t budget = kUsualPackingSteps;  // for each sheet
  bool hides_offensive = true;
  std::vector<LoadedList> blocked{};  // none; or the list, and the same for Turkish words
  std::string list_letters{};         // a sample, to fill with in place of the words' own
};

struct Sheet {
  std::string board;  // as Record::board
  Size size;
  std::vector<std::string> words;      // as the board spells them: each once, in the order given
  std::vector<std::string> spellings;  // the same words, as they were typed
  std::vector<CellPath> paths;
};

// As the board spells them.
std::string letters_of_secret(std::string_view secret, const Folding& folding);

void check_side_of_sheet(Size size, std::string_view option);

// Less the words.
void check_sheet(const WordSet& set);

// One a thread. It borrows the rules.
class SheetMaker {
 public:
  SheetMaker(const SheetRules& rules, Kernel kernel) : rules_(rules), packer_(kernel) {}

  // The sheets depend on the seed, the id and the set alone.
  void begin(const WordSet& set, std::uint64_t seed, std::string_view id);

  // One that differs from those before it.
  void make_next();
  const Sheet& sheet() const { return sheet_; }

 private:
  struct Word {
    std::string key;
    std::string typed;
  };

  void take_words(const WordSet& set);
  void leave_out_of_pool(std::string_view id);
  void choose_words();
  char number_of(std::string_view cell);
  std::string numbered(std::string_view key);
  void choose_filler();
  void add_spare_letters();
  std::optional<generate::BlockedWords> look_alikes() const;
  void prepare_request();
  void pack();
  std::string why_no_sheet(straight::Status status) const;
  bool is_new();

  const SheetRules& rules_;
  straight::Packer packer_;

  // Of the record.
  Folding folding_;
  const LoadedList* blocked_ = nullptr;
  std::optional<Shape> shape_;
  std::vector<Word> pool_;
  std::optional<std::size_t> pick_;
  std::string secret_;
  Random random_{0};
  std::unordered_set<std::uint64_t> seen_;  // hashes of the boards, and of the layouts

  // Of the sheet.
  std::vector<std::string> texts_;  // of the letters, by their numbers
  std::array<char, 128> ascii_numbers_{};
  std::optional<StraightWords> offensive_lines_;
  std::optional<generate::BlockedWords> blocked_words_;
  std::optional<generate::BlockedWords> look_alikes_;
  straight::Request request_;  // which points to those three
  Sheet sheet_;
};

}  // namespace gridwalk::search
