// The reductions that a user can ask for, and how a job's settings name them.
#pragma once

#include <cstdint>
#include <functional>
#include <memory>
#include <string>
#include <string_view>

#include "engine/rows/schema.h"
#include "engine/run/pipeline/task.h"

namespace gridwalk {

enum class Reduce { kNothing, kTop, kSummary, kWordCounts };

struct Reducing {
  Reduce to = Reduce::kNothing;
  std::uint64_t top = 0;  // how many lines

  Settings settings() const;
};

using SpellWord = std::function<std::string_view(std::uint32_t id)>;

// A proof's job has this setting, since its records are classes of boards.
constexpr const char* kClassesSetting = "classes";

// In the line of a proved board, where its index is to go. No score is so large.
constexpr std::uint64_t kIndexToCome = 9'999'999'999'999'999'999U;

// Its notes are texts, ranked by score: a board, a space, and its line.
std::unique_ptr<Reduction> make_proved_boards(const Settings& settings, std::string header);

// Throws UsageError if that cannot keep so many.
void check_room_for_boards(std::size_t boards);

// Its notes are counts: of the number fields, of `found` as 0 or 1, and of `boards` as 1.
std::unique_ptr<Reduction> make_summary_line();

// Its notes are counts of word ids, or words as texts.
std::unique_ptr<Reduction> make_word_table(Syntax syntax, SpellWord spell);

// Null for Reduce::kNothing.
std::unique_ptr<Reduction> make_reduction(Reducing reducing, const LineFormat& format,
                                          SpellWord spell);

// One that can take only what was saved. Null if the job has none.
std::unique_ptr<Reduction> reduction_of_job(const Settings& settings);

}  // namespace gridwalk
