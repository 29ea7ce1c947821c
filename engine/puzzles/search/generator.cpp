// Turns an order for word searches into a request in bytes, and each puzzle back into text.
#include <fmt/format.h>
#include <fmt/ranges.h>

#include <map>

#include "core/limits.h"
#include "engine/base/errors.h"
#include "engine/base/log.h"
#include "engine/base/unicode.h"
#include "engine/io/checksum.h"
#include "engine/puzzles/search/levels.h"
#include "engine/puzzles/search/prompt.h"
#include "engine/puzzles/search/puzzle.h"
#include "engine/records/lists/entry_list.h"
#include "engine/records/lists/list_filters.h"
#include "engine/records/lists/word_list_reader.h"
#include "engine/records/record/cells.h"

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

  // A word with a letter that no board has is left out.
  void block(const LoadedList& list) {
    std::map<std::string, char, std::less<>> bytes;
    generate::BlockedWords::Folding folding{};
    for (std::size_t byte = 1; byte < texts.size(); ++byte) {
      const std::string key = list.folding.key(texts[byte]);
      folding[byte] = bytes.try_emplace(key, static_cast<char>(byte)).first->second;
    }
    std::vector<std::string> words;
    for (std::size_t i = 0; i < list.words.size(); ++i) {
      std::string word;
      for (std::string_view key = list.words.keys[i]; !key.empty();) {
        const auto found = bytes.find(take_cell(key));
        word += found == bytes.end() ? '\0' : found->second;
      }
      if (word.find('\0') == std::string::npos) words.push_back(std::move(word));
    }
    request.blocked = std::make_shared<generate::BlockedWords>(std::move(words), folding);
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
  void write(const char* board, std::size_t stride, std::string_view word, MadePuzzle& made) const {
    made.size = request.size;
    made.board.clear();
    for (int row = 0; row < made.size.rows; ++row) {
      if (row > 0) made.board += '/';
      for (int col = 0; col < made.size.cols; ++col)
        made.board += text_of(board[row * stride + col]);
    }
    made.plain = made.board.size() == GridView{nullptr, made.size}.length();
    made.word.clear();
    for (const char byte : word) made.word += text_of(byte);
  }

  const std::string& text_of(char byte) const { return texts[static_cast<unsigned char>(byte)]; }
};

using SharedShop = std::shared_ptr<const Workshop>;

Maker near_misses(const SharedShop& shop, const OnSetback& on_setback) {
  return [shop, puzzles = std::make_shared<generate::SearchPuzzles>(shop->request, on_setback)](
             Random& random, MadePuzzle& made) -> Unmet {
    if (!puzzles->make(random)) return puzzles->failed_constraint();
    shop->write(puzzles->board().text, puzzles->board().stride(), puzzles->word(), made);
    return {};
  };
}

// Both twins are made before the answer is drawn, so no step of the making can show it.
Maker twins(const SharedShop& shop, generate::Likeness likeness, const OnSetback& on_setback) {
  return [=](Random& random, MadePuzzle& made) -> Unmet {
    static constexpr std::string_view kUnmet =
        "difficulty: no attempt gave two boards that look alike";
    constexpr int kMostUnfitPairs = 2000;
    Unmet fault;
    for (int unfit = 0; unfit < kMostUnfitPairs; ++unfit) {
      const auto pair =
          generate::make_twins(shop->request, likeness, random, [&] { on_setback(kUnmet); });
      if (!pair) return kUnmet;
      fault = shop->fault_of(*pair);
      if (fault) {
        on_setback(*fault);
        continue;
      }
      const std::string& board =
          random.chance(shop->request.true_share) ? pair->with_word : pair->without_word;
      shop->write(board.data(), shop->request.size.cols, pair->word, made);
      return {};
    }
    return fault;
  };
}

generate::SearchRequest request_for(const Order& order, std::optional<Difficulty> level) {
  generate::SearchRequest request = order.request;
  request.size = order.size.value_or(request.size);
  request.word_length = order.word_length.value_or(request.word_length);
  if (level) fit_to_level(*level, order, request);
  return request;
}

// Nothing if there are none. They are Turkish if the boards' letters are.
std::optional<LoadedList> blocked_words(const Order& order, std::span<const std::string> letters) {
  if (!order.block) return std::nullopt;
  LoadedList list = list_of_words(read_unwanted_entries(*order.block),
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

Generator Puzzle::generator(const Order& order, const TaskOptions& task) {
  refuse_together(order.words && order.letters, "words", "letters");
  if (order.ask && !task.prompts) throw UsageError("ask", "it needs " + option_name("prompts"));
  std::vector<std::string> words;
  if (order.words) words = read_entries(*order.words, order.word_column);
  for (std::string& word : words) word = without_joiners(word);
  const generate::SearchRequest request = request_for(order, task.difficulty);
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
    const bool is_of_level = task.difficulty && !order.word_length;
    throw UsageError(fmt::format("{} has no word of {} {}{}", option_name("words"),
                                 option_name("word_length"), length,
                                 is_of_level ? ", which is the level's unless you give it" : ""));
  }
  std::sort(fitting.begin(), fitting.end());
  fitting.erase(std::unique(fitting.begin(), fitting.end()), fitting.end());
  const bool hides_offensive = order.offensive == Offensive::kHide;
  if (hides_offensive && order.words) leave_out_offensive(fitting, order.words->name);

  const auto shop = std::make_shared<Workshop>();
  shop->request = request;
  shop->take(fitting, to_nfc(order.letters.value_or("abcdefghijklmnopqrstuvwxyz")));
  const auto likeness =
      task.difficulty
          ? choose_process(*task.difficulty, !order.words && !order.letters, shop->request)
          : std::nullopt;
  shop->texts.resize(shop->request.alphabet_size + 1);
  const std::optional<LoadedList> blocked = blocked_words(order, shop->texts);
  if (blocked) shop->block(*blocked);
  if (hides_offensive) shop->hide_offensive();
  const auto new_maker = [shop, likeness](const OnSetback& on_setback) {
    return likeness ? twins(shop, *likeness, on_setback) : near_misses(shop, on_setback);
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
  Settings settings{{"size", fmt::format("{}x{}", request.size.rows, request.size.cols)},
                    {"letters or words", hash_of(fmt::format("{} {}", fmt::join(shop->texts, ""),
                                                             fmt::join(fitting, " ")))},
                    {"constraints", fmt::format("length {}, true {}, one path {}", length,
                                                request.true_share, request.one_path)}};
  if (blocked) settings.emplace_back("blocked words", blocked->hash);
  add_settings_of_screens(settings, hides_offensive && (order.words || shop->request.offensive),
                          order.words && blocked);
  if (order.words || order.block) add_revision(settings, Revision::kPhrases);
  if (order.ask == Asking::kPath) settings.emplace_back("question", "path");
  LineRecipe recipe = lines({{request.neighbours}, false, {}});
  recipe.prompt_form = prompt_form(request.neighbours, order.ask.value_or(Asking::kFound));
  if (task.difficulty)
    recipe.usual.insert(recipe.usual.end(), {Field::kDifficulty, Field::kBacktracks});
  return {kCells, {new_maker, explain}, settings, std::move(recipe)};
}

}  // namespace gridwalk::search
