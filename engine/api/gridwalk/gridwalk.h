// gridwalk as a library: Boggle, Word Search and Surrounded Regions, for boards in memory.
//
// A board is UTF-8 text with its rows joined by '/', as in "cat/xxs". A bad board is no exception:
// its result has an `error`, and the rest of that result means nothing. Every function may be
// called from any thread. A batch runs on up to `threads` threads, where 0 is every usable CPU,
// and gives its results in order.
#pragma once

#include <concepts>
#include <cstdint>
#include <memory>
#include <optional>
#include <span>
#include <stdexcept>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#pragma GCC visibility push(default)

namespace gridwalk {

// A word list, rules or options that cannot be used. The message names the cause.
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

// Which cells touch: those side by side, or also those corner to corner.
enum class Neighbourhood { kFour, kEight };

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
  std::string word_list{};       // a file; empty for the built-in English list
  std::string rules = "boggle";  // the name of a built-in game, or a rules file
  bool proper_names = false;
  bool fold_accents = false;
  std::string distinct{};          // letters that keep their accents even so, such as ñ
  std::string encoding = "UTF-8";  // of the files, as iconv names it
};

// What a tile marked q spells.
enum class QRule { kQu, kPlain, kEither };

// Each that is set replaces what the rules say.
struct RuleOverrides {
  std::optional<int> min_length{};
  std::optional<Neighbourhood> neighbours{};
  std::optional<QRule> q{};
};

// A bonus has the shape of its board: 'd' and 't' double and triple a letter, 'D' and 'T' the word,
// and '.' is none. It counts under rules with letter values, such as "ruzzle".
struct BonusBoard {
  std::string board;
  std::string bonus;
};

// A word list loaded for one game. Copies are cheap, and share it.
class Boggle {
 public:
  // All three throw LoadError.
  explicit Boggle(const BoggleOptions& options = {});
  static Boggle with_overrides(const BoggleOptions& options, const RuleOverrides& overrides);

  // In place of options.word_list. Words are kept or dropped as the entries of a file are.
  static Boggle from_words(std::span<const std::string> words, const BoggleOptions& options = {},
                           const RuleOverrides& overrides = {});

  BoggleResult solve(std::string_view board, BoggleDetail detail = BoggleDetail::kWords) const;
  std::vector<BoggleResult> solve(std::span<const std::string> boards,
                                  BoggleDetail detail = BoggleDetail::kWords,
                                  int threads = 0) const;

  BoggleResult solve_with_bonuses(std::string_view board, std::string_view bonus,
                                  BoggleDetail detail = BoggleDetail::kWords) const;
  std::vector<BoggleResult> solve_with_bonuses(std::span<const BonusBoard> boards,
                                               BoggleDetail detail = BoggleDetail::kWords,
                                               int threads = 0) const;

 private:
  class Loaded;

  // A template, so that no list in braces can mean it.
  template <std::same_as<Loaded> Same>
  explicit Boggle(std::shared_ptr<Same> loaded) : loaded_(std::move(loaded)) {}

  std::shared_ptr<Loaded> loaded_;
};

struct WordQuery {
  std::string board;
  std::string word;
};

struct SearchResult {
  std::string error;
  std::optional<bool> found;  // empty if the budget of steps did not decide it
  Path path;
};

struct SearchOptions {
  Neighbourhood neighbours = Neighbourhood::kFour;
  bool ignore_case = false;
  std::uint64_t budget = 200'000'000;  // steps for each word: about a second
};

// Looks for a word along cells that touch, none used twice. Copies are cheap.
class WordSearch {
 public:
  explicit WordSearch(const SearchOptions& options = {});

  SearchResult find(std::string_view board, std::string_view word) const;
  std::vector<SearchResult> find(std::span<const WordQuery> queries, int threads = 0) const;

 private:
  class Loaded;

  std::shared_ptr<Loaded> loaded_;
};

// The same with the default options.
SearchResult search_word(std::string_view board, std::string_view word);
std::vector<SearchResult> search_word(std::span<const WordQuery> queries, int threads = 0);

struct RegionsResult {
  std::string error;
  std::string result;
  std::uint64_t captured = 0;  // cells
  // With `counts_regions`: how many were captured, and the cells of each, in reading order.
  std::size_t regions = 0;
  std::vector<std::uint64_t> sizes{};
};

struct RegionsOptions {
  std::string symbols{};  // the wall and then the open cell; empty for X and O, in either case
  Neighbourhood neighbours = Neighbourhood::kFour;
  std::optional<std::uint64_t> max_size{};  // a region of more cells stays open
  bool counts_regions = false;
};

// Turns each region of open cells that does not reach the border into wall. Copies are cheap.
class SurroundedRegions {
 public:
  // Throws LoadError.
  explicit SurroundedRegions(const RegionsOptions& options = {});

  RegionsResult capture(std::string_view board) const;
  std::vector<RegionsResult> capture(std::span<const std::string> boards, int threads = 0) const;

 private:
  class Loaded;

  std::shared_ptr<Loaded> loaded_;
};

// The same with the default options.
RegionsResult capture_regions(std::string_view board);
std::vector<RegionsResult> capture_regions(std::span<const std::string> boards, int threads = 0);

}  // namespace gridwalk

#pragma GCC visibility pop
