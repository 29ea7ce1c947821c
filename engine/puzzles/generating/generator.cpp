#include "engine/puzzles/generating/generator.h"

#include <fmt/format.h>
#include <xxhash.h>

#include <array>
#include <atomic>
#include <cstdint>
#include <mutex>
#include <unordered_map>
#include <utility>
#include <vector>

#include "engine/base/clock.h"
#include "engine/base/errors.h"
#include "engine/base/log.h"
#include "engine/base/unicode.h"
#include "engine/records/json/json_text.h"
#include "engine/records/record/messages.h"

namespace gridwalk {
namespace {

// A set of well-mixed 64-bit keys that only grows, in 11 to 21 bytes a key. One thread at a time.
class SeenKeys {
 public:
  // False if the key was there already.
  bool insert(std::uint64_t key) {
    key |= 1;  // zero marks a free place
    Part& part = parts_[key >> 56];
    if (4 * (part.count + 1) > 3 * part.places.size()) grow(part);
    std::uint64_t& place = place_for(part.places, key);
    if (place == key) return false;
    place = key;
    ++part.count;
    return true;
  }

 private:
  // Parts grow one at a time, so that memory never holds two copies of the whole.
  struct Part {
    std::vector<std::uint64_t> places;
    std::size_t count = 0;
  };

  static std::uint64_t& place_for(std::vector<std::uint64_t>& places, std::uint64_t key) {
    for (std::size_t i = key >> 1;; ++i) {
      std::uint64_t& place = places[i & (places.size() - 1)];
      if (place == 0 || place == key) return place;
    }
  }

  static void grow(Part& part) {
    std::vector<std::uint64_t> larger(part.places.empty() ? 16 : 2 * part.places.size());
    for (const std::uint64_t key : part.places) {
      if (key != 0) place_for(larger, key) = key;
    }
    part.places = std::move(larger);
  }

  std::array<Part, 256> parts_;
};

constexpr std::array<std::string_view, 3> kSplitNames{"train", "validation", "test"};

// From the hash of a canonical board. Sets that were made years apart rely on it.
Split split_of(std::uint64_t hash) {
  const std::uint64_t tenth = hash % 10;
  return tenth < 8 ? Split::kTrain : tenth == 8 ? Split::kValidation : Split::kTest;
}

// What the sources of one task share.
struct Generation {
  Dataset dataset;
  DatasetSettings settings;
  std::atomic<bool> has_warned = false;
  SeenKeys seen{};  // only the serial settle stage touches it
  std::mutex ids_mutex{};
  std::unordered_map<std::uint64_t, std::uint64_t> index_of_id{};

  void recall(std::string_view journal) {
    for (std::uint64_t key = 0; journal.size() >= sizeof key; journal.remove_prefix(sizeof key)) {
      std::memcpy(&key, journal.data(), sizeof key);
      seen.insert(key);
    }
  }

  // The same for an id that is text or a number, so for JSON and CSV alike.
  std::uint64_t stream_of(const std::string& id, std::uint64_t index) {
    const std::string text = to_nfc(json_scalar_text(id));
    const std::uint64_t stream = XXH3_64bits(text.data(), text.size());
    const std::scoped_lock lock(ids_mutex);
    if (index_of_id.try_emplace(stream, index).first->second != index) {
      log_warning("the id {} is there twice, and equal requests give equal puzzles", id);
    }
    return stream;
  }
};

class GeneratedRecords final : public RecordSource {
 public:
  GeneratedRecords(Generation& shared, InputOptions input)
      : RecordSource(std::move(input)), shared_(shared) {
    if (!has_requests_) make_ = start(shared.dataset.generator);
  }

  const Record& at(std::size_t ahead) override {
    const Batch& batch = this->batch();
    const std::size_t i = batch.counts.records + ahead;
    if (!settings_.unique) {
      candidates_.resize(1);
      make_first(batch, i, candidates_[0]);
    }
    Candidate& candidate = candidates_[settings_.unique ? i : 0];
    if (ends_run(candidate)) {
      throw UsageError(
          fmt::format("cannot make puzzle {}: {}", batch.first_index + i, candidate.failure));
    }
    GeneratedBoard& puzzle = candidate.puzzle;
    const std::size_t length = puzzle.board.size();
    puzzle.board.resize(length + kPadding);
    words_.assign(candidate.generator.words.begin(), candidate.generator.words.end());
    if (!has_requests_) words_.emplace_back(puzzle.word);
    difficulty_ = has_requests_ ? candidate.generator.difficulty : settings_.difficulty;
    record_.id = candidate.id;
    record_.error = candidate.failure;
    record_.board = std::string_view(puzzle.board).substr(0, length);
    record_.size = puzzle.size;
    record_.plain = puzzle.plain;
    record_.has_words = true;
    record_.words = words_;
    return record_;
  }

  std::optional<Difficulty> difficulty() const override { return difficulty_; }

  // A failure waits in its candidate, so that the puzzles before it are written whatever the
  // batches.
  void draft(Batch& batch) override {
    candidates_.resize(batch.size);
    for (std::size_t i = 0; i < batch.size; ++i) {
      make_first(batch, i, candidates_[i]);
      if (ends_run(candidates_[i])) return;
    }
  }

  void settle(Batch& batch) override {
    for (std::size_t i = 0; i < candidates_.size(); ++i) {
      Candidate& candidate = candidates_[i];
      begin_puzzle(batch, i);
      for (int repeats = 1; candidate.failure.empty() && !shared_.seen.insert(candidate.key);
           ++repeats) {
        const auto describe = [=] {
          return fmt::format("{}: {} boards in a row were like earlier ones", option_name("unique"),
                             repeats);
        };
        note_trouble(describe);
        make(candidate);
        if (repeats >= kMostRepeats) candidate.failure = describe();
      }
      if (ends_run(candidate)) return;
      if (!candidate.failure.empty()) continue;
      batch.journal.append({reinterpret_cast<const char*>(&candidate.key), sizeof candidate.key});
    }
  }

 private:
  static constexpr int kMostRepeats = 10'000;
  static constexpr std::chrono::seconds kPatience{2};

  struct Candidate {
    Random random{0};
    GeneratedBoard puzzle;
    std::string failure;
    std::uint64_t key = 0;  // two boards with one key only cost a needless second try

    // Of a request.
    std::string id;
    Generator generator;
    MakeBoard make;
  };

  // A request that cannot be met is only a bad record.
  bool ends_run(const Candidate& candidate) const {
    return !candidate.failure.empty() && !has_requests_;
  }

  MakeBoard start(const Generator& generator) {
    return generator.start([this, explain = generator.explain](std::string_view constraint) {
      note_trouble([&] { return explain(constraint); });
    });
  }

  void make_first(const Batch& batch, std::size_t i, Candidate& candidate) {
    begin_puzzle(batch, i);
    candidate.random = Random(settings_.seed, index_);
    if (!has_requests_ || take_request(batch.raw, i, candidate)) make(candidate);
  }

  bool take_request(const RawBatch& batch, std::size_t i, Candidate& candidate) try {
    const Request request = read_request(batch, i, input());
    candidate = {};
    candidate.id = request.id;
    if (!request.error.empty()) throw UsageError(request.error);
    if (request.id.empty()) kNoId.warn(*batch.layout, batch[i].line);
    candidate.generator = shared_.dataset.generator_for(request);
    candidate.make = start(candidate.generator);
    candidate.random = Random(candidate.generator.seed,
                              request.id.empty() ? index_ : shared_.stream_of(request.id, index_));
    return true;
  } catch (const UsageError& error) {
    candidate.failure = error.what();
    return false;
  }

  void begin_puzzle(const Batch& batch, std::size_t i) {
    index_ = batch.first_index + i;
    patience_ = Deadline(kPatience);
  }

  // The bound on attempts decides what a seed makes, so it cannot be one of time.
  void note_trouble(const std::function<std::string()>& describe) {
    check_for_stop();
    if (!patience_.has_passed() || shared_.has_warned.exchange(true)) return;
    log_warning("puzzle {} is slow to make, and may prove impossible: {}", index_, describe());
  }

  bool make(Candidate& candidate) {
    for (int strays = 1; make_any(candidate); ++strays) {
      if (!settings_.split || split_of(candidate.key) == settings_.split) return true;
      if (strays < kMostRepeats) continue;
      candidate.failure = fmt::format("{}: {} boards in a row belong to other splits",
                                      option_name("split"), strays);
      break;
    }
    return false;
  }

  bool make_any(Candidate& candidate) {
    check_for_stop();
    const Unmet unmet =
        (has_requests_ ? candidate.make : make_)(candidate.random, candidate.puzzle);
    const Generator& generator = has_requests_ ? candidate.generator : shared_.dataset.generator;
    candidate.failure = unmet ? generator.explain(*unmet) : "";
    if ((settings_.unique || settings_.split) && candidate.failure.empty()) {
      const std::string canonical =
          canonical_board(candidate.puzzle.board, candidate.puzzle.size, shared_.dataset.cells);
      candidate.key = XXH3_64bits(canonical.data(), canonical.size());
    }
    return candidate.failure.empty();
  }

  Generation& shared_;
  const DatasetSettings& settings_ = shared_.settings;
  bool has_requests_ = settings_.requests.has_value();
  MakeBoard make_;
  std::vector<Candidate> candidates_;

  std::vector<std::optional<std::string_view>> words_;
  std::optional<Difficulty> difficulty_;
  Record record_;

  // Of the puzzle being made.
  std::uint64_t index_ = 0;
  Deadline patience_;
};

}  // namespace

std::function<void(std::string_view)> attach_generator(Dataset& dataset,
                                                       const DatasetSettings& settings,
                                                       const InputOptions& input) {
  const std::shared_ptr<Generation> shared(new Generation{dataset, settings});
  RowSpec& rows = dataset.rows;
  rows.make_source = [shared, input] { return std::make_unique<GeneratedRecords>(*shared, input); };
  add_settings(rows.settings, dataset.settings);
  add_settings(rows.settings, {{"seed", std::to_string(settings.seed)},
                               {"unique", settings.unique ? "yes" : "no"}});
  if (settings.split)
    rows.settings.emplace_back("split", kSplitNames[static_cast<std::size_t>(*settings.split)]);
  if (!settings.unique) return nullptr;
  return std::bind_front(&Generation::recall, shared);
}

}  // namespace gridwalk
