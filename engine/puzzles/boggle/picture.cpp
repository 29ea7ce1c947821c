// Draws a Boggle line: its tiles, and its words with their paths.
#include <fmt/format.h>

#include <algorithm>

#include "core/boggle/tracer.h"
#include "core/utf8.h"
#include "engine/base/errors.h"
#include "engine/base/unicode.h"
#include "engine/base/wording.h"
#include "engine/puzzles/boggle/board_reader.h"
#include "engine/puzzles/boggle/puzzle.h"
#include "engine/records/lists/word_list_reader.h"

namespace gridwalk::boggle {
namespace {

// Results are in lower case, so the board's own letters are all there is to tell by.
bool is_turkish(const Record& record) { return has_turkish_i(record.board); }

void give_turkish_capitals(Picture& picture) {
  for (Picture::Tile& tile : picture.tiles) {
    tile.text = tile.text == "I" ? "İ" : tile.text == "ı" ? "I" : tile.text;
  }
}

// Nothing if the words are past a limit of lists.
std::optional<Game> game_of_words(std::span<const std::string> words, Rules rules,
                                  const Folding& folding) {
  rules.min_length = 1;
  try {
    auto game = std::make_optional<Game>(list_of_words(words, folding), std::move(rules));
    game->give_no_notices();
    return game;
  } catch (const UsageError&) {
    return std::nullopt;
  }
}

// For each word, the path that the solver would give, or an empty one. No word list is needed: the
// words are their own.
std::vector<CellPath> trace_words(const Record& record, std::span<const std::string> words,
                                  Rules rules, const Folding& folding) {
  constexpr std::uint64_t kStepsPerWord = 5'000'000;
  std::vector<CellPath> paths(words.size());
  const std::optional<Game> game = game_of_words(words, std::move(rules), folding);
  Board board;
  if (!game || !BoardReader(*game).read(record, board).empty() || board.tiles.empty()) return paths;

  StepLimit budget;
  Tracer tracer(game->lexicon());
  tracer.prepare(board, budget);
  const CellRange starts{0, board.tiles.size()};
  for (std::size_t i = 0; i < words.size(); ++i) {
    const std::optional<WordId> word = game->find(words[i]);
    if (!word) continue;
    budget = StepLimit(kStepsPerWord);
    const std::string_view letters = game->lexicon().letters(*word);
    const bool found = board.bonuses.empty() ? tracer.find_first(letters, starts)
                                             : tracer.find_best(letters, starts);
    if (found) paths[i].assign(tracer.path().begin(), tracer.path().end());
  }
  return paths;
}

// A phrase is shown as its user wrote it.
std::string shown(const std::string& word, const Listed<std::string>& spellings) {
  for (const std::optional<std::string>& phrase : spellings) {
    for (const bool turkish : {false, true}) {
      const Folding folding{.accents = true, .turkish = turkish};
      if (phrase && folding.key(without_joiners(*phrase)) == folding.key(word))
        return harmless(*phrase);
    }
  }
  return harmless(word);
}

Listed<std::string> spellings_in(const Row& line) {
  return line["spellings"].words().value_or(Listed<std::string>{});
}

void add_words(const Record& record, const Row& line, const Rules& rules, const Folding& folding,
               const DrawSettings& show, Picture& picture) {
  std::vector<std::string> words;
  Listed<CellPath> given;
  const auto take_words = [&](std::string_view field, const Listed<CellPath>& paths) {
    const Listed<std::string> listed = line[field].words().value_or(Listed<std::string>{});
    for (std::size_t i = 0; i < listed.size(); ++i) {
      std::string word = listed[i].value_or("");
      if (word.empty()) continue;
      words.push_back(std::move(word));
      given.push_back(paths.size() == listed.size() ? paths[i] : std::nullopt);
    }
    return words.size();
  };
  const std::size_t main_end =
      take_words("words", line["paths"].paths().value_or(Listed<CellPath>{}));
  const std::size_t listed_end = take_words("extra_words", {});

  // A word that the line does not list can still be looked for.
  std::size_t chosen = SIZE_MAX;
  if (show.word) {
    const std::string wanted =
        Folding{.turkish = is_turkish(record)}.lowered(without_joiners(*show.word));
    const auto is_wanted = [&](const std::string& word) { return to_lower(word) == wanted; };
    chosen = std::ranges::find_if(words, is_wanted) - words.begin();
    if (chosen == listed_end) words.push_back(wanted);
    given.resize(words.size());
  }

  const bool wants_paths = !picture.tiles.empty() && (show.html || show.svg || show.word);
  const std::vector<CellPath> traced =
      wants_paths && std::ranges::count(given, std::optional<CellPath>()) > 0
          ? trace_words(record, words, rules, folding)
          : std::vector<CellPath>(words.size());
  const Listed<std::string> spellings = spellings_in(line);
  const auto theme = line[line.has("planted") ? "planted" : "theme_words"].words();
  for (std::size_t i = 0; i < words.size(); ++i) {
    const Picture::Word word{shown(words[i], spellings),
                             drawable(given[i].value_or(traced[i]), picture), i >= main_end,
                             theme && std::ranges::count(*theme, words[i]) > 0};
    if (i < listed_end) picture.words[count_code_points(words[i])].push_back(word);
    if (i == chosen) picture.chosen = word;
  }
}

// Only `pack --tile` writes a span, even if it is null. A kept column of that name tiles nothing.
void add_strands(const Row& line, Picture& picture) {
  if (!line.has("span")) return;
  std::vector<CellPath> strands;
  std::optional<std::size_t> span;
  std::ptrdiff_t cells = 0;
  const std::string span_text = shown(line["span"].text(), spellings_in(line));
  for (const auto& [length, words] : picture.words) {
    for (const Picture::Word& word : words) {
      if (line["span"].is_filled() && word.text == span_text) span = strands.size();
      cells += std::ssize(strands.emplace_back(word.path));
    }
  }
  if (cells != std::ranges::count(picture.tiles, Picture::Look::kLetter, &Picture::Tile::look))
    return;
  if (span) picture.facts.push_back("span " + span_text);
  picture.strands = std::move(strands);
  picture.span = span;
}

std::string sentence_of(const Rules& rules, const Picture& picture) {
  const auto note = [&](auto is_special, std::string_view text) {
    return std::ranges::any_of(picture.tiles, is_special) ? text : "";
  };
  const bool has_least = picture.asks != Picture::Asks::kBlanks && rules.min_length > 1;
  return fmt::format(
      "Join letters that touch {}, to spell words{} without using a cell twice.{}{}{}",
      directions(rules.neighbours),
      has_least ? fmt::format(" of {} or more letters", rules.min_length) : "",
      note([&](auto& tile) { return tile.text == "Q" && rules.q == QTile::kEither; },
           " Q may also be Qu."),
      note([](auto& tile) { return tile.text == "?"; }, " A ? is any letter."),
      note([](auto& tile) { return tile.bonus != '.'; },
           " 2L and 3L multiply a letter's points, and 2W and 3W a word's."));
}

void add_question(const Row& line, const Rules& rules, Picture& picture) {
  constexpr std::size_t kMostThemeWords = 40;
  std::size_t count = 0;
  for (const auto& [length, words] : picture.words) {
    count += std::ranges::count(words, false, &Picture::Word::extra);
  }
  const bool is_packed = count > 0 && count <= kMostThemeWords && line.has("paths") &&
                         !line.has("score") && !line.has("count");
  if (!line.has("words")) count = line["count"].number().value_or(0);
  picture.asks = is_packed ? Picture::Asks::kBlanks : Picture::Asks::kLines;
  if (line.has("words") || line.has("count")) picture.word_count = count;
  picture.rules = sentence_of(rules, picture);
  picture.question = "Find " + (count > 0 ? counted(count, "word") : "the words") +
                     (picture.strands.empty() ? "." : ", which use each letter once.") +
                     (picture.span ? " One touches two opposite sides." : "");

  const auto add_hint = [&](std::string_view field, auto hint, std::string_view legend) {
    const auto counts = line[field].cell_counts(picture.size);
    if (!counts || picture.tiles.empty()) return;
    for (std::size_t i = 0; i < counts->size(); ++i) picture.tiles[i].*hint = (*counts)[i];
    picture.question += legend;
  };
  add_hint("starts", &Picture::Tile::starts, " Left corner: words that start there.");
  add_hint("uses", &Picture::Tile::uses, " Right corner: words that use it.");
}

}  // namespace

Artist Puzzle::artist(const Options& options, const DrawSettings& show) {
  const Rules rules = rules_of(options);
  const auto tile_of = [q = rules.q](std::string_view cell) {
    const std::string face = to_lower(cell);
    // Only the whole board says whether i is Turkish, so its two kinds stay apart until then.
    return Picture::Tile{
        face == "ı" ? face : capitalised(face == "q" && q == QTile::kQu ? "qu" : face),
        cell == "." || cell == "_" ? Picture::Look::kHole : Picture::Look::kLetter};
  };
  const auto owns = [](const Member& member) {
    return is_one_of(member.name, {"score", "count"})
               ? member.value.integer().has_value()
               : is_one_of(member.name, {"words", "paths", "starts", "uses"});
  };
  return {kCells, owns, tile_of, [=](const Record& record, const Row& line, Picture& picture) {
            if (is_turkish(record)) give_turkish_capitals(picture);
            add_fact(line, "score", picture);
            add_fact(line, "count", picture);
            add_words(record, line, rules, options.list.folding, show, picture);
            add_strands(line, picture);
            if (show.puzzles || show.svg) add_question(line, rules, picture);
          }};
}

}  // namespace gridwalk::boggle
