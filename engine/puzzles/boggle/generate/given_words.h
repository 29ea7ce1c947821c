// Words that a user wants on a board, from as they were typed to the faces that spell them. All
// throw UsageError.
#pragma once

#include <span>
#include <string>
#include <vector>

#include "core/boggle/pack/brief.h"
#include "engine/puzzles/boggle/generate/face_set.h"

namespace gridwalk::boggle {

constexpr std::size_t kMostGivenWords = 1000;

// About three seconds.
constexpr std::uint64_t kUsualPackingSteps = 600'000'000;

// Any of them has a letter that only Turkish has, so their I is the capital of ı.
bool look_turkish(std::span<const std::string> typed);

// In lower case and NFC. It must be letters only.
std::string cleaned_word(std::string_view typed, bool is_turkish);

// For pack::Brief::spellings. A cell has one letter, or qu as the rules say. Adds any face that
// `faces` lacks.
std::vector<std::vector<pack::Word>> spellings_of(std::span<const std::string> words, QTile q,
                                                  bool fold_accents, FaceSet& faces);

// For a verdict other than kFound. `shape` is null if the size was free.
std::string why_no_board(const pack::Brief& brief, const pack::Shape* shape, pack::Verdict verdict);

}  // namespace gridwalk::boggle
