// gridwalk as a library: Boggle, Word Search and Surrounded Regions, for boards in memory.
//
// A board is UTF-8 text with its rows joined by '/', as in "cat/xxs". A bad board is no exception:
// its result has an `error`, and the rest of that result means nothing. Every function may be
// called from any thread. A batch runs on up to `threads` threads, where 0 is every usable CPU,
// and gives its results in order.
#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <span>
#include <stdexcept>
#include <string>
#include <string_view>
#include <vector>

#pragma GCC visibility push(default)

namespace gridwalk {

// A word list or rules that cannot be used. The message names the cause.
struct LoadError : std::runtime_error {
  using std::runtime_error::runtime_error;
};

// Of a cell, from 0.
struct Location {
  int row = 0;
  int column = 0;

  bool operator==(const Location&) const = default;
};

using Path = std::vector<Location>;

// How much of a BoggleResult to work out. Each includes those before it.
enum class BoggleDetail { kScore, kWords, kPaths };

struct BoggleResult {
  std::string error;
  std::uint64_t score = 0;
  std::size_t count = 0;
  std::vector<std::string_view> words;  // sorted; valid while any copy of the Boggle lives
  std::vector<Path> paths;              // one for each word
};

struct BoggleOptions {
  std::string word_list;         // a file; empty for the built-in English list
  std::string rules = "boggle";  // the name of a built-in game, or a rules file
  bool proper_names = false;
  bool fold_accents = false;
};

// A word list loaded for one game. Copies are cheap, and share it.
class Boggle {
 public:
  // Throws LoadError.
  explicit Boggle(const BoggleOptions& options = {});

  BoggleResult solve(std::string_view board, BoggleDetail detail = BoggleDetail::kWords) const;
  std::vector<BoggleResult> solve(std::span<const std::string> boards,
                                  BoggleDetail detail = BoggleDetail::kWords,
                                  int threads = 0) const;

 private:
  class Loaded;

  std::shared_ptr<Loaded> loaded_;
};

struct WordQuery {
  std::string board;
  std::string word;
};

struct SearchResult {
  std::string error;
  std::optional<bool> found;  // empty if about a second's worth of steps did not decide it
  Path path;
};

// Along side-by-side cells, none used twice. Case matters.
SearchResult search_word(std::string_view board, std::string_view word);
std::vector<SearchResult> search_word(std::span<const WordQuery> queries, int threads = 0);

struct RegionsResult {
  std::string error;
  std::string result;
  std::uint64_t captured = 0;  // cells
};

// Turns each region of O that does not reach the border into X.
RegionsResult capture_regions(std::string_view board);
std::vector<RegionsResult> capture_regions(std::span<const std::string> boards, int threads = 0);

}  // namespace gridwalk

#pragma GCC visibility pop
