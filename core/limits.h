// The sizes past which input is refused. docs/input.md states them for users.
#pragma once

#include <cstddef>
#include <cstdint>

namespace gridwalk {

constexpr int kMaxSide = 16'384;
constexpr std::size_t kMaxLetters = 255;
constexpr std::size_t kMaxTileLetters = 16;
constexpr std::size_t kMaxListedWords = 10'000'000;
constexpr std::size_t kMaxListedWordLetters = 255;
constexpr std::size_t kMaxListedBytes = std::size_t{512} << 20;
constexpr std::size_t kMaxSearchWordLetters = std::size_t{1} << 24;
constexpr std::size_t kMaxProvedBoards = 1'000'000;

// One row of the widest board, whatever its cells.
constexpr std::size_t kMaxRowBytes = std::size_t{2} << 20;
// A line or a JSON string: the largest board, in letters of two bytes.
constexpr std::size_t kMaxLineBytes = std::size_t{520} << 20;
// A grid or a JSON value: the largest board, as a JSON string for each cell.
constexpr std::size_t kMaxRecordBytes = std::size_t{1300} << 20;
constexpr int kMaxJsonDepth = 64;

// JSON readers hold whole numbers exactly only up to here.
constexpr std::uint64_t kMaxScore = std::uint64_t{1} << 53;

}  // namespace gridwalk
