#include "engine/puzzles/search/generator.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <map>

#include "core/limits.h"
#include "engine/base/errors.h"
#include "engine/input/record/cells.h"
#include "engine/io/checksum.h"

namespace gridwalk {
namespace {

struct SearchWorkshop {
  generate::SearchRequest request;
  std::vector<std::string> texts{"/"};  // of each byte

  // Numbers the letters in order, and spells the words in those numbers.
  void take(const std::vector<std::string_view>& words, std::string_view letters) {
    std::map<std::string_view, char> bytes;
    for (std::string_view text : words.empty() ? std::vector{letters} : words) {
      while (!text.empty()) bytes[take_cell(text, Puzzle::kSearch)] = 0;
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
      while (!text.empty()) word += bytes[take_cell(text, Puzzle::kSearch)];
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

std::string search_trouble(std::string_view constraint) {
  return fmt::format("no attempt gave {}", constraint);
}

}  // namespace

Generator search_generator(generate::SearchRequest request, const std::vector<std::string>& words,
                           std::string_view letters) {
  const auto length = static_cast<std::size_t>(request.word_length);
  if (length > request.size.cells()) {
    throw UsageError(fmt::format("{} {} is more than the board's {} cells",
                                 option_name("word_length"), length, request.size.cells()));
  }
  std::vector<std::string_view> fitting;
  for (const std::string& word : words) {
    if (count_cells(word, Puzzle::kSearch) == length) fitting.emplace_back(word);
  }
  if (fitting.empty() && !words.empty()) {
    throw UsageError(fmt::format("{} has no word of {} {}", option_name("words"),
                                 option_name("word_length"), length));
  }
  std::sort(fitting.begin(), fitting.end());
  fitting.erase(std::unique(fitting.begin(), fitting.end()), fitting.end());

  const auto shop = std::make_shared<SearchWorkshop>();
  shop->request = request;
  shop->take(fitting, letters);
  const auto new_maker = [shop](const OnTrouble& on_trouble) -> Maker {
    const auto on_setback = [on_trouble](std::string_view constraint) {
      on_trouble([=] { return search_trouble(constraint); });
    };
    return [shop, puzzles = std::make_shared<generate::SearchPuzzles>(shop->request, on_setback)](
               Random& random, MadePuzzle& made) -> std::string {
      if (!puzzles->make(random)) return search_trouble(puzzles->failed_constraint());
      shop->write(*puzzles, made);
      return {};
    };
  };
  return {Puzzle::kSearch,
          new_maker,
          {{"size", fmt::format("{}x{}", request.size.rows, request.size.cols)},
           {"letters or words",
            hash_of(fmt::format("{} {}", fmt::join(shop->texts, ""), fmt::join(fitting, " ")))},
           {"constraints", fmt::format("length {}, true {}, one path {}", length,
                                       request.true_share, request.one_path)}}};
}

Generator regions_generator(const generate::RegionsRequest& request, Kernel kernel) {
  const auto new_maker = [request, kernel](const OnTrouble&) -> Maker {
    return [puzzles = std::make_shared<generate::RegionsPuzzles>(request, kernel)](
               Random& random, MadePuzzle& made) -> std::string {
      if (!puzzles->make(random)) {
        const std::string_view clause = puzzles->failed_constraint();
        const std::size_t colon = clause.find(':');
        return option_name(clause.substr(0, colon)).append(clause.substr(colon));
      }
      made.size = puzzles->board().size;
      made.board.assign(puzzles->board().text, puzzles->board().length());
      return {};
    };
  };
  return {Puzzle::kRegions,
          new_maker,
          {{"size", fmt::format("{}x{}", request.size.rows, request.size.cols)},
           {"constraints", fmt::format("density {}, captured {}, pattern {}", request.density,
                                       request.min_captured, static_cast<int>(request.pattern))}}};
}

}  // namespace gridwalk
