// Turns the settings of word searches into a request in bytes, and each puzzle back into text.
#include <fmt/format.h>
#include <fmt/ranges.h>

#include <map>

#include "core/limits.h"
#include "engine/base/errors.h"
#include "engine/base/log.h"
#include "engine/base/unicode.h"
#include "engine/io/checksum.h"
#include "engine/puzzles/search/numbered_letters.h"
#include "engine/puzzles/search/puzzle.h"
#include "engine/records/lists/list_lines.h"
#include "engine/records/lists/word_list_reader.h"
#include "engine/records/record/cells.h"

namespace gridwalk::search {
namespace {

struct BoardGenerator {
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

  void block(const LoadedList& list) {
    request.blocked = std::make_shared<generate::BlockedWords>(blocked_in_letters(list, texts));
    if (request.words.empty()) return;
    std::erase_if(request.words, [this](const auto& word) { return request.blocked->has(word); });
    if (request.words.empty()) throw UsageError("block", "each word of that length is blocked");
  }

  void hide_offensive() {
    StraightWords lines = offensive_lines(texts);
    if (lines.can_spell_any())
      request.offensive = std::make_shared<StraightWords>(std::move(lines));
  }

  // The constraint that keeps the pair from being used, if any.
  Unmet fault_of(const generate::Twins& pair) const {
    if (request.blocked &&
        (may_have_blocked(pair.with_word) || may_have_blocked(pair.without_word)))
      return generate::kBlockedConstraint;
    const auto offends = [this](Size size, const std::string& cells) {
      return request.offensive && !request.offensive->find<char>(size, cells).empty();
    };
    if (offends({1, request.word_length}, pair.word) || offends(request.size, pair.with_word) ||
        offends(request.size, pair.without_word)) {
      return generate::kOffensiveConstraint;
    }
    return std::nullopt;
  }

  bool may_have_blocked(std::string board) const {
    for (int row = request.size.rows - 1; row > 0; --row)
      board.insert(row * request.size.cols, 1, '/');
    return request.blocked->may_be_on({board.data(), request.size}, request.neighbours);
  }

  // `stride` bytes lie between the starts of two rows.
  void write(const char* board, std::size_t stride, std::string_view word,
             GeneratedBoard& made) const {
    made.size = request.size;
    write_letters(board, stride, made.size, texts, made.board);
    made.plain = made.board.size() == GridView{nullptr, made.size}.length();
    made.word.clear();
    for (const char byte : word) made.word += texts[static_cast<unsigned char>(byte)];
  }
};

using SharedBoards = std::shared_ptr<const BoardGenerator>;

MakeBoard near_misses(const SharedBoards& boards, const OnSetback& on_setback) {
  return [boards, puzzles = std::make_shared<generate::SearchPuzzles>(boards->request, on_setback)](
             Random& random, GeneratedBoard& made) -> Unmet {
    if (!puzzles->make(random)) return puzzles->failed_constraint();
    boards->write(puzzles->board().text, puzzles->board().stride(), puzzles->word(), made);
    return {};
  };
}

// Both twins are made before the answer is drawn, so no step of the making can show it.
MakeBoard twins(const SharedBoards& boards, generate::Likeness likeness,
                const OnSetback& on_setback) {
  return [=](Random& random, GeneratedBoard& made) -> Unmet {
    static constexpr std::string_view kUnmet =
        "difficulty: no attempt gave two boards that look alike";
    constexpr int kMostUnfitPairs = 2000;
    Unmet fault;
    for (int unfit = 0; unfit < kMostUnfitPairs; ++unfit) {
      const auto pair =
          generate::make_twins(boards->request, likeness, random, [&] { on_setback(kUnmet); });
      if (!pair) return kUnmet;
      fault = boards->fault_of(*pair);
      if (fault) {
        on_setback(*fault);
        continue;
      }
      const std::string& board =
          random.chance(boards->request.true_share) ? pair->with_word : pair->without_word;
      boards->write(board.data(), boards->request.size.cols, pair->word, made);
      return {};
    }
    return fault;
  };
}

// The answer is drawn once, so that a failed attempt cannot change the share of true puzzles.
MakeBoard in_lines(const SharedBoards& boards, straight::NearMissRequest lines, Kernel kernel,
                   const OnSetback& on_setback) {
  const generate::SearchRequest& request = boards->request;
  lines.alphabet_size = request.alphabet_size;
  lines.blocked = request.blocked.get();
  lines.offensive = request.offensive.get();
  return [=, &request, packer = std::make_shared<straight::Packer>(kernel)](
             Random& random, GeneratedBoard& made) -> Unmet {
    static constexpr std::string_view kUnmet =
        "straight: no attempt gave a board without stray copies of the word, or blocked words; use "
        "more letters, a longer word or a smaller board";
    constexpr int kMostAttempts = 200;
    const bool is_true = random.chance(request.true_share);
    for (int attempt = 0; attempt < kMostAttempts; ++attempt) {
      std::string word = request.words.empty() ? "" : random.pick(request.words);
      while (std::ssize(word) < request.word_length)
        word += static_cast<char>(random.between(1, request.alphabet_size));
      if ((!request.words.empty() || !is_unwanted(lines, word)) &&
          pack_near_misses(lines, word, is_true, *packer, random)) {
        boards->write(packer->board().text, packer->board().stride(), word, made);
        return {};
      }
      on_setback(kUnmet);
    }
    return kUnmet;
  };
}

// Nothing if there are none. They are Turkish if the boards' letters are.
std::optional<LoadedList> blocked_words(const GenerateSettings& settings,
                                        std::span<const std::string> letters) {
  if (!settings.block) return std::nullopt;
  LoadedList list = list_of_words(read_unwanted_entries(*settings.block),
                                  {.turkish = std::ranges::any_of(letters, has_turkish_i)});
  if (list.words.size() == 0) return std::nullopt;
  return list;
}

// A word that is drawn by chance was not asked for, unless the list has nothing else.
void leave_out_offensive(std::vector<std::string_view>& words, const std::string& list) {
  const auto offends = [](std::string_view word) { return is_offensive(to_lower(word)); };
  if (std::ranges::all_of(words, offends)) return;
  if (const std::size_t count = std::erase_if(words, offends); count > 0) {
    log_warning("{}: leaving out {}; {} keep would use them too", list,
                counted(count, "offensive word"), option_name("offensive"));
  }
}

}  // namespace

Dataset dataset_of(const GenerateSettings& settings, Kernel kernel) {
  refuse_together(settings.words && settings.letters, "words", "letters");
  refuse_without(settings.ask && !settings.prompts, "ask", "prompts");
  std::vector<std::string> words;
  if (settings.words) words = read_entries(*settings.words, settings.word_column);
  for (std::string& word : words) word = without_joiners(word);
  generate::SearchRequest request = settings.request;
  request.size = settings.size.value_or(request.size);
  request.word_length = settings.word_length.value_or(request.word_length);
  std::optional<straight::NearMissRequest> lines;
  if (settings.lines.is_straight) lines = fit_to_lines(settings, request);
  if (settings.difficulty && !lines) fit_to_level(*settings.difficulty, settings, request);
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
    const bool is_of_level = settings.difficulty && !settings.word_length;
    throw UsageError(fmt::format("{} has no word of {} {}{}", option_name("words"),
                                 option_name("word_length"), length,
                                 is_of_level ? ", which is the level's unless you give it" : ""));
  }
  std::sort(fitting.begin(), fitting.end());
  fitting.erase(std::unique(fitting.begin(), fitting.end()), fitting.end());
  const bool hides_offensive = settings.offensive == Offensive::kHide;
  if (hides_offensive && settings.words) leave_out_offensive(fitting, settings.words->name);

  const auto boards = std::make_shared<BoardGenerator>();
  boards->request = request;
  boards->take(fitting, to_nfc(settings.letters.value_or("abcdefghijklmnopqrstuvwxyz")));
  if (lines && boards->request.alphabet_size == 1)
    throw UsageError(settings.words ? "words" : "letters", "a near miss needs a second letter");
  const auto likeness = settings.difficulty && !lines
                            ? choose_process(*settings.difficulty,
                                             !settings.words && !settings.letters, boards->request)
                            : std::nullopt;
  boards->texts.resize(boards->request.alphabet_size + 1);
  const std::optional<LoadedList> blocked = blocked_words(settings, boards->texts);
  if (blocked) boards->block(*blocked);
  if (hides_offensive) boards->hide_offensive();
  const auto start = [boards, likeness, lines, kernel](const OnSetback& on_setback) {
    if (lines) return in_lines(boards, *lines, kernel, on_setback);
    return likeness ? twins(boards, *likeness, on_setback) : near_misses(boards, on_setback);
  };
  const auto is_palindrome = [](const std::string& word) {
    return std::equal(word.begin(), word.end(), word.rbegin());
  };
  const bool has_palindromes = request.one_path && !lines && length > 1 &&
                               std::ranges::any_of(boards->request.words, is_palindrome);
  const auto explain = [has_palindromes](std::string_view unmet) {
    return with_option_spelled(unmet) +
           (has_palindromes ? "; a palindrome always has a second path, backwards" : "");
  };
  StoredSettings stored{
      {"size", fmt::format("{}x{}", request.size.rows, request.size.cols)},
      {"letters or words",
       hash_of(fmt::format("{} {}", fmt::join(boards->texts, ""), fmt::join(fitting, " ")))},
      {"constraints", fmt::format("length {}, true {}, one path {}", length, request.true_share,
                                  request.one_path)}};
  if (blocked) stored.emplace_back("blocked words", blocked->hash);
  add_settings_of_screens(stored, hides_offensive && (settings.words || boards->request.offensive),
                          settings.words && blocked);
  if (settings.words || settings.block) add_revision(stored, Revision::kPhrases);
  if (settings.ask == Asking::kPath) stored.emplace_back("question", "path");
  Options game{.searcher = {request.neighbours}, .words = {}};
  if (lines) game.lines = {true, lines->directions};
  RowSpec rows = Puzzle::rows(game, {});
  // A level may have chosen them. A prompt has them among its options.
  if (lines && !settings.prompts)
    std::ranges::find(rows.fields, "directions", &FieldInfo::name)->use = Use::kDefault;
  return {Puzzle::kCells,
          {start, explain},
          stored,
          std::move(rows),
          prompt_form(game, settings.ask.value_or(Asking::kFound))};
}

}  // namespace gridwalk::search
