#include "engine/solving/generator.h"

#include <fmt/format.h>
#include <xxhash.h>

#include <atomic>

#include "engine/base/clock.h"
#include "engine/base/errors.h"
#include "engine/base/log.h"
#include "engine/solving/canonical.h"
#include "engine/solving/seen_keys.h"

namespace gridwalk {
namespace {

constexpr std::array<std::string_view, 3> kSplitNames{"train", "validation", "test"};

// From the hash of a canonical board. Sets that were made years apart rely on it.
Split split_of(std::uint64_t hash) {
  const std::uint64_t tenth = hash % 10;
  return tenth < 8 ? Split::kTrain : tenth == 8 ? Split::kValidation : Split::kTest;
}

class GeneratedOrigin final : public Origin {
 public:
  GeneratedOrigin(Generator generator, const Sampling& sampling)
      : generator_(std::move(generator)),
        seed_(sampling.seed),
        unique_(sampling.unique),
        split_(sampling.split) {}

  std::unique_ptr<Supply> make_supply() override;
  bool keeps_memory() const override { return unique_; }

  Settings settings() const override {
    Settings settings = generator_.settings;
    settings.emplace_back("seed", std::to_string(seed_));
    settings.emplace_back("unique", unique_ ? "yes" : "no");
    if (split_) settings.emplace_back("split", kSplitNames[static_cast<std::size_t>(*split_)]);
    return settings;
  }

  void recall(std::string_view journal) override {
    for (std::uint64_t key = 0; journal.size() >= sizeof key; journal.remove_prefix(sizeof key)) {
      std::memcpy(&key, journal.data(), sizeof key);
      seen_.insert(key);
    }
  }

 private:
  class Made;

  Generator generator_;
  std::uint64_t seed_;
  bool unique_;
  std::optional<Split> split_;
  std::atomic<bool> warned_ = false;
  SeenKeys seen_;  // only the serial settle stage touches it
};

class GeneratedOrigin::Made final : public Supply {
 public:
  explicit Made(GeneratedOrigin& origin)
      : origin_(origin), make_(origin.generator_.new_maker([this](std::string_view constraint) {
          note_trouble([&] { return origin_.generator_.explain(constraint); });
        })) {}

  const Record& record(Batch& batch, std::size_t i) override {
    if (!origin_.unique_) {
      drafts_.resize(1);
      drafts_[0].random = Random(origin_.seed_, batch.first_index + i);
      begin_puzzle(batch, i);
      make(drafts_[0]);
    }
    Draft& draft = drafts_[origin_.unique_ ? i : 0];
    if (!draft.failure.empty()) {
      throw UsageError(
          fmt::format("cannot make puzzle {}: {}", batch.first_index + i, draft.failure));
    }
    MadePuzzle& puzzle = draft.puzzle;
    const std::size_t length = puzzle.board.size();
    puzzle.board.resize(length + kPadding);
    word_ = puzzle.word;
    record_.board = std::string_view(puzzle.board).substr(0, length);
    record_.size = puzzle.size;
    record_.plain = puzzle.plain;
    record_.has_words = true;
    record_.words = {&word_, 1};
    return record_;
  }

  // A failure waits in its draft, so that the puzzles before it are written whatever the batches.
  void draft(Batch& batch) override {
    drafts_.resize(batch.size);
    for (std::size_t i = 0; i < batch.size; ++i) {
      drafts_[i].random = Random(origin_.seed_, batch.first_index + i);
      begin_puzzle(batch, i);
      if (!make(drafts_[i])) return;
    }
  }

  void settle(Batch& batch) override {
    for (std::size_t i = 0; i < drafts_.size(); ++i) {
      Draft& draft = drafts_[i];
      begin_puzzle(batch, i);
      for (int repeats = 1; draft.failure.empty() && !origin_.seen_.insert(draft.key); ++repeats) {
        const auto describe = [=] {
          return fmt::format("{}: {} boards in a row were like earlier ones", option_name("unique"),
                             repeats);
        };
        note_trouble(describe);
        make(draft);
        if (repeats >= kMostRepeats) draft.failure = describe();
      }
      if (!draft.failure.empty()) return;
      batch.journal.append({reinterpret_cast<const char*>(&draft.key), sizeof draft.key});
    }
  }

 private:
  static constexpr int kMostRepeats = 10'000;
  static constexpr std::chrono::seconds kPatience{2};

  struct Draft {
    Random random{0};
    MadePuzzle puzzle;
    std::string failure;
    std::uint64_t key = 0;  // two boards with one key only cost a needless second try
  };

  void begin_puzzle(const Batch& batch, std::size_t i) {
    batch_ = &batch;
    index_ = batch.first_index + i;
    patience_ = Deadline(kPatience);
  }

  // The bound on attempts decides what a seed makes, so it cannot be one of time.
  void note_trouble(const std::function<std::string()>& describe) {
    if (batch_->abandoned()) throw Interrupted();
    if (!patience_.has_passed() || origin_.warned_.exchange(true)) return;
    log_warning("puzzle {} is slow to make, and may prove impossible: {}", index_, describe());
  }

  bool make(Draft& draft) {
    for (int strays = 1; make_any(draft); ++strays) {
      if (!origin_.split_ || split_of(draft.key) == origin_.split_) return true;
      if (strays < kMostRepeats) continue;
      draft.failure = fmt::format("{}: {} boards in a row belong to other splits",
                                  option_name("split"), strays);
      break;
    }
    return false;
  }

  bool make_any(Draft& draft) {
    if (batch_->abandoned()) throw Interrupted();
    const Unmet unmet = make_(draft.random, draft.puzzle);
    draft.failure = unmet ? origin_.generator_.explain(*unmet) : "";
    if ((origin_.unique_ || origin_.split_) && draft.failure.empty()) {
      const std::string canonical =
          canonical_board(draft.puzzle.board, draft.puzzle.size, origin_.generator_.cells);
      draft.key = XXH3_64bits(canonical.data(), canonical.size());
    }
    return draft.failure.empty();
  }

  GeneratedOrigin& origin_;
  Maker make_;
  std::vector<Draft> drafts_;
  std::optional<std::string_view> word_;
  Record record_;

  // Of the puzzle being made.
  const Batch* batch_ = nullptr;
  std::uint64_t index_ = 0;
  Deadline patience_;
};

std::unique_ptr<Supply> GeneratedOrigin::make_supply() { return std::make_unique<Made>(*this); }

}  // namespace

std::unique_ptr<Task> generating_task(const Generator& generator, const Sampling& sampling,
                                      const TaskOptions& options) {
  return std::make_unique<PuzzleTask>(
      generator.lines, std::make_unique<GeneratedOrigin>(generator, sampling), options);
}

}  // namespace gridwalk
