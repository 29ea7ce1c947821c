// Turns an order for word searches into a request in bytes, and each puzzle back into text.
#include <fmt/format.h>
#include <fmt/ranges.h>

#include <map>

#include "core/limits.h"
#include "engine/base/errors.h"
#include "engine/base/unicode.h"
#include "engine/input/record/cells.h"
#include "engine/io/checksum.h"
#include "engine/lists/search_words.h"
#include "engine/puzzles/search/puzzle.h"

namespace gridwalk::search {
namespace {

struct Workshop {
  generate::SearchRequest request;
  std::vector<std::string> texts{"/"};  // of each byte

  // Numbers the letters in order, and spells the words in those numbers.
  void take(const std::vector<std::string_view>& words, std::string_view letters) {
    std::map<std::string_view, char> bytes;
    for (std::string_view text : words.empty() ? std::vector{letters} : words) {
      while (!text.empty()) bytes[take_cell(text)] = 0;
    }
    if (bytes.empty() || bytes.size() > kMaxLetters || bytes.contains("/")) {
      throw UsageError(fmt::format("{} must have from 1 to {} distinct letters, and no /",
                                   option_name(words.empty() ? "letters" : "words"), kMaxLetters));
    }
    for (auto& [text, byte] : bytes) {
      byte = static_cast<char>(texts.size());
      texts.emplace_back(text);
    }
    request.alphabet_size = static_cast<int>(bytes.size());
    for (std::string_view text : words) {
      std::string& word = request.words.emplace_back();
      while (!text.empty()) word += bytes[take_cell(text)];
    }
  }

  void write(const generate::SearchPuzzles& puzzles, MadePuzzle& made) const {
    const GridView board = puzzles.board();
    made.size = board.size;
    made.board.clear();
    for (int row = 0; row < board.size.rows; ++row) {
      if (row > 0) made.board += '/';
      for (int col = 0; col < board.size.cols; ++col) made.board += text_of(board.at({row, col}));
    }
    made.plain = made.board.size() == board.length();
    made.word.clear();
    for (const char byte : puzzles.word()) made.word += text_of(byte);
  }

  const std::string& text_of(char byte) const { return texts[static_cast<unsigned char>(byte)]; }
};

}  // namespace

Generator Puzzle::generator(const Order& order, const TaskOptions& /*task*/) {
  refuse_together(order.words && order.letters, "words", "letters");
  const std::vector<std::string> words =
      order.words ? read_search_words(*order.words, order.word_column) : std::vector<std::string>{};
  const generate::SearchRequest& request = order.request;
  const auto length = static_cast<std::size_t>(request.word_length);
  if (length > request.size.cells()) {
    throw UsageError(fmt::format("{} {} is more than the board's {} cells",
                                 option_name("word_length"), length, request.size.cells()));
  }
  std::vector<std::string_view> fitting;
  for (const std::string& word : words) {
    if (count_cells(word) == length) fitting.emplace_back(word);
  }
  if (fitting.empty() && !words.empty()) {
    throw UsageError(fmt::format("{} has no word of {} {}", option_name("words"),
                                 option_name("word_length"), length));
  }
  std::sort(fitting.begin(), fitting.end());
  fitting.erase(std::unique(fitting.begin(), fitting.end()), fitting.end());

  const auto shop = std::make_shared<Workshop>();
  shop->request = request;
  shop->take(fitting, to_nfc(order.letters.value_or("abcdefghijklmnopqrstuvwxyz")));
  const auto new_maker = [shop](const OnSetback& on_setback) -> Maker {
    return [shop, puzzles = std::make_shared<generate::SearchPuzzles>(shop->request, on_setback)](
               Random& random, MadePuzzle& made) -> Unmet {
      if (!puzzles->make(random)) return puzzles->failed_constraint();
      shop->write(*puzzles, made);
      return {};
    };
  };
  const auto is_palindrome = [](const std::string& word) {
    return std::equal(word.begin(), word.end(), word.rbegin());
  };
  const bool has_palindromes =
      request.one_path && length > 1 && std::ranges::any_of(shop->request.words, is_palindrome);
  const auto explain = [has_palindromes](std::string_view unmet) {
    return with_option_spelled(unmet) +
           (has_palindromes ? "; a palindrome always has a second path, backwards" : "");
  };
  const Settings settings{
      {"size", fmt::format("{}x{}", request.size.rows, request.size.cols)},
      {"letters or words",
       hash_of(fmt::format("{} {}", fmt::join(shop->texts, ""), fmt::join(fitting, " ")))},
      {"constraints", fmt::format("length {}, true {}, one path {}", length, request.true_share,
                                  request.one_path)}};
  return {kCells, new_maker, explain, settings, lines({{request.neighbours}, false, {}})};
}

}  // namespace gridwalk::search
