#include "engine/puzzles/boggle/generate/packing.h"

#include <fmt/format.h>
#include <fmt/ranges.h>
#include <xxhash.h>

#include <algorithm>

#include "core/boggle/pack/packer.h"
#include "core/utf8.h"
#include "engine/base/errors.h"
#include "engine/base/log.h"
#include "engine/puzzles/boggle/game.h"
#include "engine/puzzles/boggle/generate/face_set.h"
#include "engine/puzzles/boggle/generate/given_words.h"
#include "engine/puzzles/generating/generator.h"
#include "engine/records/lists/list_lines.h"
#include "engine/records/lists/word_list_reader.h"

namespace gridwalk::boggle {
namespace {

bool lies_along(const pack::Word& part, const pack::Word& whole) {
  return std::search(whole.begin(), whole.end(), part.begin(), part.end()) != whole.end() ||
         std::search(whole.rbegin(), whole.rend(), part.begin(), part.end()) != whole.rend();
}

}  // namespace

class Packing::Job {
 public:
  Job(const Packing& packing, const WordSet& set)
      : packing_(packing),
        folding_(folding_for(set.words, packing.folding_)),
        shape_(shape_of(set.size, set.shape)) {
    take_words(set);
    choose_faces();
    request_.neighbours = packing.rules_.neighbours;
    request_.tile = packing.tile_;
    request_.filler = &faces_.dice().front();
    if (packing.blocked_) screen_blocked();
    if (packing.tile_) refuse_words_within_words();
    if (packing.tile_ && !shape_) refuse_one_column();
  }

  PackedBoard run(std::uint64_t seed, std::string_view id) && {
    const std::string name = fmt::format("{} {}", id, fmt::join(made_.words, " "));
    const auto search = [&] {
      Random random(seed, XXH3_64bits(name.data(), name.size()));
      StepLimit budget(packing_.budget_);
      return shape_ ? pack_into(request_, *shape_, budget, random)
                    : pack_tightly(request_, budget, random);
    };
    pack::Packed packed = search();
    // Most boards show nothing, and a search that need not mind lines proves more.
    if (packing_.hides_offensive_ && packed.status == pack::Status::kFound) {
      const auto& [size, faces, paths] = packed.layout;
      offensive_ = faces_.offensive_lines(packing_.rules_.q);
      if (!offensive_->find<pack::Face>(size, faces, paths).empty()) {
        request_.offensive = &*offensive_;
        packed = search();
      }
    }
    if (packed.status != pack::Status::kFound) {
      throw UsageError(why_no_board(request_, shape_ ? &*shape_ : nullptr, packed.status) +
                       advice_for(packed.status));
    }
    made_.size = packed.layout.size;
    faces_.write_board(made_.size, packed.layout.faces, made_.board);
    for (const pack::Path& path : packed.layout.paths) {
      std::vector<Cell>& cells = made_.paths.emplace_back();
      for (const int place : path)
        cells.push_back({place / made_.size.cols, place % made_.size.cols});
    }
    if (!shape_) made_.minimal = packed.minimal;
    return std::move(made_);
  }

 private:
  void take_words(const WordSet& set) {
    check_count_of_words(set.words.size());
    std::vector<std::string>& words = made_.words;
    const auto add = [&](const std::string& typed) -> std::size_t {
      const std::string word = cleaned_word(typed, folding_);
      if (without_joiners(typed) != typed && std::ranges::count(made_.spellings, typed) == 0)
        made_.spellings.push_back(typed);
      if (std::ranges::count(words, word) == 0) words.push_back(word);
      return std::ranges::find(words, word) - words.begin();
    };
    std::ranges::for_each(set.words, add);
    if (set.span) made_.span = words[request_.span.emplace(add(*set.span))];
    if (words.empty()) throw UsageError("the record has no words");
    for (const std::string& word : words) {
      if (std::cmp_greater_equal(count_code_points(word), packing_.rules_.min_length)) continue;
      log_warning("'{}' is packed, but is shorter than the game's {} letters", word,
                  packing_.rules_.min_length);
    }
  }

  // Spare cells take the list's letters, unless the words are in another alphabet.
  void choose_faces() {
    const auto spell = [this] {
      request_.spellings = spellings_of(made_.words, packing_.rules_.q, folding_, faces_);
    };
    faces_ = packing_.list_letters_;
    spell();
    std::ptrdiff_t excess_of_listed = 0;
    for (const pack::Word& word : request_.spellings.front()) {
      for (const pack::Face face : word)
        excess_of_listed += face < packing_.list_letters_.size() ? 1 : -1;
    }
    if (excess_of_listed > 0) return;
    try {
      const Alphabet own(list_of_words(made_.words, folding_).words.keys);
      faces_ = FaceSet::of_letters(own, false);
    } catch (const std::length_error& error) {
      throw UsageError(fmt::format("the words are past a limit: {}", error.what()));
    }
    spell();
  }

  void screen_blocked() {
    screen_.emplace(*(folding_.turkish ? packing_.turkish_blocked_ : packing_.blocked_),
                    made_.words, faces_, packing_.kernel_);
    request_.is_spoiled = [this](Size size, auto faces) { return screen_->has_any(size, faces); };
  }

  void refuse_words_within_words() const {
    const std::vector<pack::Word>& spelled = request_.spellings.front();
    for (std::size_t part = 0; part < spelled.size(); ++part) {
      for (std::size_t whole = 0; whole < spelled.size(); ++whole) {
        if (part == whole || !lies_along(spelled[part], spelled[whole])) continue;
        throw UsageError(
            fmt::format("there is no board: '{}' could also be traced on the cells of '{}'",
                        made_.words[part], made_.words[whole]));
      }
    }
  }

  void refuse_one_column() const {
    const std::size_t cells = fewest_cells(request_);
    for (std::size_t side = 2; side * side <= cells; ++side) {
      if (cells % side == 0) return;
    }
    throw UsageError(fmt::format(
        "there is no board: the words fill {}, and only a single row or column has so many. Change "
        "a word, or give {} or {}",
        counted(cells, "cell"), option_name("shape"), option_name("size")));
  }

  std::string advice_for(pack::Status status) const {
    if (request_.offensive != nullptr) {
      return fmt::format("; {} keep would give one with an offensive word in a straight line",
                         option_name("offensive"));
    }
    if (status == pack::Status::kUndecided)
      return "; raise " + option_name("budget") +
             (request_.is_spoiled ? ", or block fewer words" : "");
    const auto has_qu = [](const std::string& word) {
      return word.find("qu") != std::string::npos;
    };
    const bool is_miscounted =
        request_.tile && shape_ && fewest_cells(request_) != shape_->cells.size();
    if (!is_miscounted || packing_.rules_.q != QTile::kQu ||
        std::ranges::none_of(made_.words, has_qu))
      return {};
    return "; qu takes one cell, or with " + option_name("q") + " plain, two";
  }

  const Packing& packing_;
  Folding folding_;
  std::optional<Shape> shape_;
  FaceSet faces_;
  std::optional<BlockScreen> screen_;
  std::optional<StraightWords> offensive_;
  pack::Request request_;
  PackedBoard made_;
};

Packing::Packing(const PackOptions& options, Kernel kernel)
    : rules_(rules_of(options.game)),
      tile_(options.tile),
      hides_offensive_(options.game.list.offensive != Offensive::kKeep),
      budget_(options.budget),
      kernel_(kernel) {
  if (tile_ && rules_.q == QTile::kEither) {
    throw UsageError("tile", "a word must have one length in cells, so " + option_name("q") +
                                 " must be qu or plain");
  }
  ListOptions for_letters = options.game.list;
  for_letters.offensive.reset();
  const LoadedList list = load_list(options.game, for_letters);
  is_built_in_ = list.is_built_in;
  folding_ = list.folding;
  if (options.block) {
    const std::vector<std::string> words = read_unwanted_entries(*options.block);
    Folding turkish = folding_;
    turkish.turkish = true;
    blocked_ = game_of_blocked(list_of_words(words, folding_), rules_);
    turkish_blocked_ = game_of_blocked(list_of_words(words, turkish), rules_);
  }
  list_hash_ = list.hash;
  list_letters_ = FaceSet::of_letters(Alphabet(list.words.keys), false);
}

void Packing::check(const WordSet& set) const {
  if (set.span && !tile_) throw UsageError("span", "it needs " + option_name("tile"));
  const std::optional<Shape> shape = set.size ? Shape{*set.size, {}} : shape_of({}, set.shape);
  if (shape && shape->size.cells() > pack::kMostCells) {
    throw UsageError(set.size ? "size" : "shape",
                     fmt::format("{}x{} is past the limit of {} cells for packing",
                                 shape->size.rows, shape->size.cols, pack::kMostCells));
  }
  refuse_together(set.size && set.shape, "size", "shape");
}

PackedBoard Packing::pack(const WordSet& set, std::uint64_t seed, std::string_view id) const {
  check(set);
  return Job(*this, set).run(seed, id);
}

StoredSettings Packing::settings() const {
  StoredSettings settings{
      {"word list", list_hash_},           {"rules", to_json(rules_)},
      {"accents", folding_.description()}, {"blocked words", blocked_ ? blocked_->list_hash() : ""},
      {"tile", tile_ ? "yes" : "no"},      {"budget", std::to_string(budget_)}};
  add_settings_of_screens(settings, hides_offensive_, blocked_ != nullptr);
  add_revision(settings, Revision::kGivenWords);
  if (is_built_in_) add_revision(settings, Revision::kBuiltInList);
  return settings;
}

}  // namespace gridwalk::boggle
