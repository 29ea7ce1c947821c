#include <fmt/format.h>
#include <fmt/ranges.h>

#include <numeric>

#include "core/boggle/generate/boggle_puzzles.h"
#include "core/limits.h"
#include "engine/base/errors.h"
#include "engine/input/record/cells.h"
#include "engine/io/checksum.h"
#include "engine/puzzles/boggle/blocked_within.h"
#include "engine/puzzles/boggle/shape.h"

namespace gridwalk {
namespace {

// Keeps alive everything that the request points to.
struct BoggleWorkshop {
  FaceSet faces;
  SharedGame game;
  SharedGame blocked;
  generate::BoggleRequest request;
};

void check_bounds(generate::Bounds bounds, const std::string& name) {
  if (bounds.least <= bounds.most) return;
  throw UsageError(fmt::format("{} {} is more than {} {}", option_name("min_" + name), bounds.least,
                               option_name("max_" + name), bounds.most));
}

generate::BoggleRequest request_for(const BoggleOrder& order, const BoggleWorkshop& shop) {
  check_bounds(order.count, "words");
  check_bounds(order.score, "score");
  const std::size_t dice = shop.faces.dice().size();
  if (order.dice && order.shape.cells.size() > dice) {
    throw UsageError("dice", fmt::format("{} dice cannot fill {} cells; use other dice, or {}",
                                         dice, order.shape.cells.size(), option_name("letters")));
  }
  generate::BoggleRequest request;
  request.tray = {order.shape.size, order.shape.cells, shop.faces.dice(), !order.dice};
  request.words = shop.faces.palette(*shop.game);
  if (shop.blocked) request.blocked = shop.faces.palette(*shop.blocked);
  for (const std::string& word : order.planted) {
    const auto id = shop.game->find(word);
    if (!id)
      throw UsageError("plant", fmt::format("'{}' is not a playable word of the list", word));
    const std::string& letters = request.planted.emplace_back(shop.game->lexicon().letters(*id));
    if (!shop.blocked) continue;
    if (const auto within = blocked_within(letters, request.words, *shop.blocked)) {
      throw UsageError(fmt::format("{} and {} conflict: the path of '{}' spells '{}'",
                                   option_name("plant"), option_name("block"), word,
                                   shop.blocked->lexicon().spelling(*within)));
    }
  }
  request.count = order.count;
  request.score = order.score;
  request.min_longest = order.min_longest;
  request.cover = order.cover;
  return request;
}

Settings settings_for(const BoggleOrder& order, const BoggleWorkshop& shop) {
  const auto [size, cells] = order.shape;
  return {{"dice or letters", hash_of(shop.faces.description())},
          {"shape", hash_of(fmt::format("{}x{} {}", size.rows, size.cols, fmt::join(cells, ",")))},
          {"planted words", fmt::format("{}", fmt::join(order.planted, " "))},
          {"blocked words", shop.blocked ? shop.blocked->list_hash() : ""},
          {"constraints", fmt::format("words {}-{}, score {}-{}, longest {}, cover {}",
                                      order.count.least, order.count.most, order.score.least,
                                      order.score.most, order.min_longest, order.cover)}};
}

std::string boggle_trouble(std::string_view constraint) {
  return "no board that was tried meets " + option_name(constraint);
}

}  // namespace

Shape Shape::of_size(Size size) {
  Shape shape{size, std::vector<std::uint32_t>(size.cells())};
  std::iota(shape.cells.begin(), shape.cells.end(), 0);
  return shape;
}

Shape Shape::parse(std::string_view text) {
  Shape shape;
  for (std::uint32_t place = 0; !text.empty(); ++shape.size.rows) {
    std::string_view row = text.substr(0, text.find('/'));
    text.remove_prefix(std::min(row.size() + 1, text.size()));
    const auto cols = static_cast<int>(count_cells(row, Puzzle::kSearch));
    if (shape.size.rows > 0 && cols != shape.size.cols) {
      throw UsageError("shape", fmt::format("row {} has {} cells, expected {}", shape.size.rows + 1,
                                            cols, shape.size.cols));
    }
    for (shape.size.cols = cols; !row.empty(); ++place) {
      const std::string_view cell = take_cell(row, Puzzle::kSearch);
      if (cell != "." && cell != "_") shape.cells.push_back(place);
    }
  }
  if (shape.cells.empty())
    throw UsageError(option_name("shape") + " has no cell; write it as .xx./xxxx/.xx.");
  if (std::max(shape.size.rows, shape.size.cols) > kMaxSide) {
    throw UsageError(
        fmt::format("{} is past the limit of {} cells a side", option_name("shape"), kMaxSide));
  }
  return shape;
}

Generator boggle_generator(const BoggleOrder& order, FaceSet faces, SharedGame game,
                           SharedGame blocked, Kernel kernel) {
  const auto shop = std::make_shared<BoggleWorkshop>(
      BoggleWorkshop{std::move(faces), std::move(game), std::move(blocked), {}});
  shop->request = request_for(order, *shop);
  const auto new_maker = [shop, kernel](const OnTrouble& on_trouble) -> Maker {
    const auto on_setback = [on_trouble](std::string_view constraint) {
      on_trouble([=] { return boggle_trouble(constraint); });
    };
    const auto puzzles =
        std::make_shared<generate::BogglePuzzles>(shop->request, kernel, on_setback);
    return [shop, puzzles](Random& random, MadePuzzle& made) -> std::string {
      if (!puzzles->make(random)) return boggle_trouble(puzzles->failed_constraint());
      made.size = shop->request.tray.size;
      made.plain = shop->faces.write_board(made.size, puzzles->faces(), made.board);
      return {};
    };
  };
  return {Puzzle::kBoggle, new_maker, settings_for(order, *shop)};
}

LoadedList filter_list(const LoadedList& list, const LoadedList& other, bool in_other) {
  LoadedList kept{{}, list.name, hash_of(list.hash + (in_other ? "&" : "-") + other.hash), {}};
  const PackedStrings& others = other.words.spellings;
  for (std::size_t i = 0, j = 0; i < list.words.size(); ++i) {
    const std::string_view word = list.words.spellings[i];
    while (j < others.size() && others[j] < word) ++j;
    if ((j < others.size() && others[j] == word) != in_other) continue;
    kept.words.spellings.push_back(word);
    kept.words.keys.push_back(list.words.keys[i]);
  }
  return kept;
}

}  // namespace gridwalk
