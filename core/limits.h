// The sizes past which input is refused. docs/input.md states them for users.
#pragma once

#include <cstddef>

namespace gridwalk {

constexpr int kMaxSide = 16'384;
constexpr std::size_t kMaxLetters = 255;
constexpr std::size_t kMaxTileLetters = 16;
constexpr std::size_t kMaxListedWords = 10'000'000;
constexpr std::size_t kMaxListedWordLetters = 255;
constexpr std::size_t kMaxSearchWordLetters = std::size_t{1} << 24;

}  // namespace gridwalk
