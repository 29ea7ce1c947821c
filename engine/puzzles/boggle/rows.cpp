// The row of a Boggle board.
#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <optional>
#include <string>
#include <vector>

#include "engine/base/errors.h"
#include "engine/io/checksum.h"
#include "engine/puzzles/boggle/batch_solver.h"
#include "engine/puzzles/boggle/puzzle.h"
#include "engine/puzzles/generating/generator.h"
#include "engine/run/pipeline/revisions.h"
#include "engine/run/row_worker.h"

namespace gridwalk::boggle {
namespace {

std::vector<std::string> words_found(const Answer& answer, const Game& game) {
  std::vector<std::string> words;
  for (const WordId word : answer.words) words.emplace_back(game.lexicon().spelling(word));
  return words;
}

// Solves boards whose records bring words of their own, which count as if they were listed. One a
// thread; its games must outlive it.
//
// Building the whole list anew for each board would take far longer than making the board. So a
// board is solved twice: with the list, and then with a list of only what was found and its own
// words.
class ThemedSolver {
 public:
  // As for a BatchSolver. The filter selects nothing.
  ThemedSolver(const Game& game, Detail detail, Kernel kernel, bool keeps_text, Extra extra,
               BoardFilter filter)
      : detail_(detail),
        kernel_(kernel),
        keeps_text_(keeps_text),
        extra_(extra),
        filter_(std::move(filter)),
        first_(game, Detail::kWords, kernel, false, {extra.game}) {}

  Outcome solve(const Record& record) {
    const Outcome outcome = first_.solve(record);
    if (!outcome.error.empty()) return outcome;

    std::vector<std::string> words = words_found(first_.answer(), first_.game());
    std::vector<std::string> extra_words;
    if (extra_.game != nullptr) extra_words = words_found(first_.extra_answer(), *extra_.game);
    planted_.clear();
    theme_words_.clear();
    spellings_.clear();
    for (const std::optional<std::string_view> word : record.words) {
      if (without_joiners(*word) != *word) {
        spellings_.emplace_back(*word);
      } else if (!first_.game().find(planted_.emplace_back(*word)) &&
                 std::erase(extra_words, words.emplace_back(*word)) == 0) {
        theme_words_.emplace_back(*word);
      }
    }
    std::ranges::sort(theme_words_);

    second_.reset();
    game_.emplace(first_.game().with_only(words));
    Extra extra = extra_;
    if (extra.game != nullptr)
      extra.game = &extra_game_.emplace(extra.game->with_only(extra_words));
    second_.emplace(*game_, detail_, kernel_, keeps_text_, extra, filter_);
    return second_->solve(record);
  }

  const BatchSolver& answered() const { return *second_; }

  // The record's words, in their order.
  const std::vector<std::string>& planted() const { return planted_; }
  // Those that neither list has, sorted.
  const std::vector<std::string>& theme_words() const { return theme_words_; }
  // Those that are phrases, which only say how to show a word.
  const std::vector<std::string>& spellings() const { return spellings_; }

 private:
  Detail detail_;
  Kernel kernel_;
  bool keeps_text_;
  Extra extra_;
  BoardFilter filter_;
  BatchSolver first_;
  std::optional<Game> game_;
  std::optional<Game> extra_game_;
  std::optional<BatchSolver> second_;
  std::vector<std::string> planted_;
  std::vector<std::string> theme_words_;
  std::vector<std::string> spellings_;
};

Bounds bounds_of(std::optional<std::uint64_t> least, std::optional<std::uint64_t> most,
                 const std::string& name) {
  const Bounds bounds{least.value_or(0), most.value_or(UINT64_MAX)};
  if (bounds.least <= bounds.most) return bounds;
  throw UsageError(fmt::format("{} {} is more than {} {}", option_name("min_" + name), bounds.least,
                               option_name("max_" + name), bounds.most));
}

BoardFilter filter_of(const Selection& selection, const Game& game) {
  BoardFilter filter{selection.score(), selection.count(), {}};
  for (const std::string& word : selection.words) {
    const auto id = game.find(word);
    if (!id) {
      const std::string unless = "; see " + option_name("offensive");
      throw UsageError("has_word", fmt::format("'{}' is not a playable word of the list{}", word,
                                               is_offensive(word) ? unless : ""));
    }
    filter.words.push_back(*id);
  }
  return filter;
}

// Does only the work that the schema's fields need.
struct Solved {
  std::optional<BatchSolver> plain;
  std::optional<ThemedSolver> themed;
  std::optional<BatchSolver> unlisted;
  std::string canonical;
  std::string hashes;

  Solved(const Games& games, BoardFilter filter, bool is_themed, const Schema& schema,
         Kernel kernel) {
    const Detail detail = schema.has("word_nodes")                       ? Detail::kUnsortedWords
                          : schema.has("paths")                          ? Detail::kPaths
                          : schema.has("words") || schema.has("longest") ? Detail::kWords
                                                                         : Detail::kScore;
    const bool needs_extra =
        schema.has("extra_paths") || schema.has("extra_words") || schema.has("theme_words");
    const Extra extra{needs_extra ? games.extra.get() : nullptr,
                      schema.has("extra_paths") ? Detail::kPaths : Detail::kWords};
    const bool keeps_text = schema.has("board") || schema.has("canonical");
    filter.is_hinted = schema.has("starts") || schema.has("uses");
    if (games.unlisted) unlisted.emplace(*games.unlisted, Detail::kWords, kernel);
    if (is_themed) themed.emplace(*games.game, detail, kernel, keeps_text, extra, filter);
    if (!is_themed) plain.emplace(*games.game, detail, kernel, keeps_text, extra, filter);
  }

  Outcome next(RecordSource& records) {
    return plain ? plain->next(records) : themed->solve(records.at(0));
  }
  bool finish() { return !plain || plain->finish(); }
  std::size_t records_in_hand() const { return plain ? plain->records_in_hand() : 0; }
  bool next_is_quick() const { return plain && plain->next_is_quick(); }

  const BatchSolver* operator->() const { return plain ? &*plain : &themed->answered(); }
};

Value words_of(std::span<const WordId> words, const Game& game) {
  return value::WordIds{words, &game.lexicon().spellings()};
}
Value paths_of(const Answer& answer, Size size) {
  return value::PackedPaths{answer.paths, size, &answer.traced_paths};
}

Value longest_word(Solved& board) {
  std::uint64_t most = 0;
  for (const WordId word : board->answer().words)
    most = std::max(most, board->game().lexicon().letters(word).size());
  return most;
}

// Of their match keys. They are one text, since a list that is mostly empty would have no type in a
// table.
Value hidden_hashes(Solved& board) {
  Record record;
  record.board = board->board();
  record.size = board->size();
  board.unlisted->solve(record);
  const Game& game = board.unlisted->game();
  board.hashes.clear();
  for (const WordId word : board.unlisted->answer().words) {
    board.hashes.append(board.hashes.empty() ? "" : " ")
        .append(hash_of(game.folding().key(game.lexicon().spelling(word))));
  }
  return board.hashes;
}

constexpr auto kFields = std::to_array<Field<Solved>>({
    {"board", field::kText,
     [](Solved& b) -> Value {
       return value::Board{b->board(), b->size(), true};
     }},
    {"bonus", field::kText, [](Solved& b) { return b->bonus().empty() ? Value() : b->bonus(); },
     Use::kDefault, "rules"},
    {"score", field::kInteger, [](Solved& b) -> Value { return std::uint64_t{b->answer().score}; }},
    {"count", field::kInteger, [](Solved& b) -> Value { return std::uint64_t{b->answer().count}; }},
    {"words", field::kTexts, [](Solved& b) { return words_of(b->answer().words, b->game()); }},
    {"paths", field::kPaths, [](Solved& b) { return paths_of(b->answer(), b->size()); },
     Use::kOnRequest},
    {"starts", field::kCellCounts,
     [](Solved& b) -> Value {
       return value::CellCounts{b->answer().hints.starts, b->size()};
     },
     Use::kOnRequest},
    {"uses", field::kCellCounts,
     [](Solved& b) -> Value {
       return value::CellCounts{b->answer().hints.uses, b->size()};
     },
     Use::kOnRequest},
    {"canonical", field::kText,
     [](Solved& b) -> Value {
       return b.canonical = canonical_board(b->board(), b->size(), Puzzle::kCells);
     },
     Use::kOnRequest},
    {"extra_words", field::kTexts,
     [](Solved& b) { return words_of(b->extra_answer().words, b->extra_game()); }, Use::kDefault,
     "common"},
    {"extra_paths", field::kPaths, [](Solved& b) { return paths_of(b->extra_answer(), b->size()); },
     Use::kOnRequest, "common"},
    {"theme_words", field::kTexts,
     [](Solved& b) -> Value { return value::Texts{b.themed->theme_words()}; }, Use::kDefault,
     "requests"},
    {"planted", field::kTexts, [](Solved& b) { return unless_empty({b.themed->planted()}); },
     Use::kDefaultInJson, "requests"},
    {"spellings", field::kTexts,
     [](Solved& b) { return unless_empty({b.themed->spellings(), ", "}); }, Use::kDefaultInJson,
     "requests"},
    {"title", field::kText, nullptr, Use::kDefaultInJson, "requests"},
    {"clue", field::kText, nullptr, Use::kDefaultInJson, "requests"},
    {"hidden_hashes", field::kText, hidden_hashes, Use::kDefault, "prompts"},
    {"difficulty", field::kText, nullptr, Use::kDefault, "difficulty"},
    {"longest", field::kInteger, longest_word, Use::kDefault, "difficulty"},
    // Of the words that the solver knows only by their nodes in the trie.
    {"word_nodes", field::kTexts,
     [](Solved& b) { return words_of(b->answer().word_nodes, b->game()); }, Use::kInternal},
});

CountedWords counted_words_of(const SharedGame& game) {
  const Lexicon& lexicon = game->lexicon();
  const auto ids = static_cast<std::uint32_t>(lexicon.id_limit());
  return {"words,word_nodes",
          ids + lexicon.trie().size(),
          [&lexicon, ids](std::uint32_t id) {
            return id < ids ? id : lexicon.trie().word_at(id - ids);
          },
          {game, &lexicon.spellings()}};
}

}  // namespace

Bounds WordBounds::count() const { return bounds_of(min_words, max_words, "words"); }
Bounds WordBounds::score() const { return bounds_of(min_score, max_score, "score"); }

RowSpec rows_of_games(const Games& games, const Selection& selection, bool is_themed) {
  const Game& game = *games.game;
  StoredSettings settings = game.settings();
  if (games.extra) settings.emplace_back("extra words", games.extra->list_hash());
  const BoardFilter filter = filter_of(selection, game);
  if (filter.bounds_anything() || !filter.words.empty()) {
    settings.emplace_back(
        "selection",
        fmt::format("score {}-{}, words {}-{}, word ids {}", filter.score.least, filter.score.most,
                    filter.count.least, filter.count.most, fmt::join(filter.words, " ")));
  }
  if (game.is_built_in() && !filter.words.empty())
    add_revision(settings, Revision::kBuiltInList, "selection");

  RowSpec rows = rows_of(kFields, settings, [=](const Schema& schema, Kernel kernel) {
    return Solved(games, filter, is_themed, schema, kernel);
  });
  rows.counted_words = counted_words_of(games.game);
  if (game.has_bonuses()) rows.allow("rules");
  if (games.extra) rows.allow("common");
  if (games.unlisted) rows.allow("prompts");
  if (is_themed) rows.allow("requests");
  return rows;
}

std::vector<FieldInfo> Puzzle::fields() { return fields_in(kFields); }

RowSpec Puzzle::rows(const Options& options, const Selection& selection) {
  RowSpec rows = rows_of_games({load_game(options)}, selection, false);
  add_revision(rows.settings, Revision::kManyWildcards);
  return rows;
}

}  // namespace gridwalk::boggle
