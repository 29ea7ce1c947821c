// Makes word searches in pairs that look alike: one word, and two boards that differ by a swap of
// two cells, with the word on one of them only. Pure functions. What they draw from a Random is a
// promise to users.
#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <string>

#include "core/search/generate/search_puzzles.h"

namespace gridwalk::generate {

enum class Likeness {
  kClose,  // no count, elimination or greedy walk tells them apart
  kLoose,  // both have the same letters, and a walk that may use a cell twice spells the word
};

// In the request's bytes. The boards are row by row, with nothing between the rows.
struct Twins {
  std::string word;
  std::string with_word;
  std::string without_word;
};

// Whether a fixed trial finds such twins easily. Never for listed words, or over 128 cells.
bool twins_abound(const SearchRequest& request, Likeness likeness);

// For a request whose twins abound. Nothing if bounded work gives none. `on_setback` is called now
// and then, and may throw.
std::optional<Twins> make_twins(const SearchRequest& request, Likeness likeness, Random& random,
                                const std::function<void()>& on_setback);

}  // namespace gridwalk::generate
