#include "engine/puzzles/generating/generator.h"

#include <fmt/format.h>
#include <xxhash.h>

#include <atomic>
#include <mutex>
#include <unordered_map>

#include "engine/base/clock.h"
#include "engine/base/errors.h"
#include "engine/base/log.h"
#include "engine/base/unicode.h"
#include "engine/puzzles/generating/canonical.h"
#include "engine/puzzles/generating/seen_keys.h"
#include "engine/records/json/json_text.h"
#include "engine/records/record/messages.h"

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
  GeneratedOrigin(Generator generator, const Sampling& sampling, InputOptions input)
      : generator_(std::move(generator)),
        input_(std::move(input)),
        seed_(sampling.seed),
        unique_(sampling.unique),
        split_(sampling.split) {}

  std::unique_ptr<Supply> make_supply() override;
  bool reads_files() const override { return generator_.commission != nullptr; }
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

  // The same for an id that is text or a number, so for JSON and CSV alike.
  std::uint64_t stream_of(const std::string& id, std::uint64_t index) {
    const std::string text = to_nfc(json_scalar_text(id));
    const std::uint64_t stream = XXH3_64bits(text.data(), text.size());
    const std::scoped_lock lock(ids_mutex_);
    if (index_of_id_.try_emplace(stream, index).first->second != index) {
      log_warning("the id {} is there twice, and equal requests give equal puzzles", id);
    }
    return stream;
  }

  Generator generator_;
  InputOptions input_;
  std::uint64_t seed_;
  bool unique_;
  std::optional<Split> split_;
  std::atomic<bool> warned_ = false;
  SeenKeys seen_;  // only the serial settle stage touches it
  std::mutex ids_mutex_;
  std::unordered_map<std::uint64_t, std::uint64_t> index_of_id_;
};

class GeneratedOrigin::Made final : public Supply {
 public:
  explicit Made(GeneratedOrigin& origin) : origin_(origin), provenance_(origin.input_.keep) {
    if (origin.reads_files()) {
      requests_.emplace(origin.input_);
    } else {
      make_ = maker_for(origin.generator_.making);
    }
  }

  const Record& record(Batch& batch, std::size_t i) override {
    if (!origin_.unique_) {
      drafts_.resize(1);
      make_first(batch, i, drafts_[0]);
    }
    Draft& draft = drafts_[origin_.unique_ ? i : 0];
    if (ends_run(draft)) {
      throw UsageError(
          fmt::format("cannot make puzzle {}: {}", batch.first_index + i, draft.failure));
    }
    MadePuzzle& puzzle = draft.puzzle;
    const std::size_t length = puzzle.board.size();
    puzzle.board.resize(length + kPadding);
    words_.assign(draft.commission.words.begin(), draft.commission.words.end());
    if (!requests_) words_.emplace_back(puzzle.word);
    difficulty_ = draft.commission.difficulty;
    record_.id = draft.id;
    record_.error = draft.failure;
    record_.board = std::string_view(puzzle.board).substr(0, length);
    record_.size = puzzle.size;
    record_.plain = puzzle.plain;
    record_.has_words = true;
    record_.words = words_;
    return record_;
  }

  void describe(const Batch& batch, std::size_t i, LineLabel& label) override {
    provenance_.describe(batch.raw, i, label);
  }

  std::optional<Difficulty> difficulty() const override { return difficulty_; }

  // A failure waits in its draft, so that the puzzles before it are written whatever the batches.
  void draft(Batch& batch) override {
    drafts_.resize(batch.size);
    for (std::size_t i = 0; i < batch.size; ++i) {
      make_first(batch, i, drafts_[i]);
      if (ends_run(drafts_[i])) return;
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
      if (ends_run(draft)) return;
      if (!draft.failure.empty()) continue;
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

    // Of a request.
    std::string id;
    Commission commission;
    Maker make;
  };

  // A request that cannot be met is only a bad record.
  bool ends_run(const Draft& draft) const { return !draft.failure.empty() && !requests_; }

  Maker maker_for(const Making& making) {
    return making.new_maker([this, explain = making.explain](std::string_view constraint) {
      note_trouble([&] { return explain(constraint); });
    });
  }

  void make_first(const Batch& batch, std::size_t i, Draft& draft) {
    begin_puzzle(batch, i);
    draft.random = Random(origin_.seed_, index_);
    if (!requests_ || take_request(batch.raw, i, draft)) make(draft);
  }

  bool take_request(const RawBatch& batch, std::size_t i, Draft& draft) try {
    const Request request = requests_->parse(batch, i);
    draft = {};
    draft.id = request.id;
    if (!request.error.empty()) throw UsageError(request.error);
    if (request.id.empty()) kNoId.warn(*batch.layout, batch.spans[i].line);
    draft.commission = origin_.generator_.commission(request);
    draft.make = maker_for(draft.commission.making);
    draft.random = Random(draft.commission.seed.value_or(origin_.seed_),
                          request.id.empty() ? index_ : origin_.stream_of(request.id, index_));
    return true;
  } catch (const UsageError& error) {
    draft.failure = error.what();
    return false;
  }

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
    const Unmet unmet = (requests_ ? draft.make : make_)(draft.random, draft.puzzle);
    const Making& making = requests_ ? draft.commission.making : origin_.generator_.making;
    draft.failure = unmet ? making.explain(*unmet) : "";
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
  std::optional<RequestParser> requests_;
  Provenance provenance_;
  std::vector<std::optional<std::string_view>> words_;
  std::optional<Difficulty> difficulty_;
  Record record_;

  // Of the puzzle being made.
  const Batch* batch_ = nullptr;
  std::uint64_t index_ = 0;
  Deadline patience_;
};

std::unique_ptr<Supply> GeneratedOrigin::make_supply() { return std::make_unique<Made>(*this); }

}  // namespace

std::unique_ptr<Task> generating_task(const Generator& generator, const Sampling& sampling,
                                      const TaskOptions& options, const InputOptions& input) {
  return std::make_unique<PuzzleTask>(
      generator.lines, std::make_unique<GeneratedOrigin>(generator, sampling, input), options);
}

}  // namespace gridwalk
