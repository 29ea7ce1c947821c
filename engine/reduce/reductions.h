// The reductions that a user can ask for, and how a job's settings name them.
#pragma once

#include <cstdint>
#include <functional>
#include <memory>
#include <string>
#include <string_view>

#include "engine/output/line_format.h"
#include "engine/pipeline/task.h"

namespace gridwalk {

enum class Reduce { kNothing, kTop, kSummary, kWordCounts };

struct Reducing {
  Reduce to = Reduce::kNothing;
  std::uint64_t top = 0;  // how many lines

  Settings settings() const;
};

using SpellWord = std::function<std::string_view(std::uint32_t id)>;

// Its notes are lines, as texts with their ranks. `header` goes before the best of them.
std::unique_ptr<Reduction> make_top_lines(std::uint64_t how_many, std::string header);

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
