#include "engine/puzzles/boggle/proof.h"

#include <fmt/format.h>

#include "core/stop_token.h"
#include "engine/base/errors.h"
#include "engine/run/pipeline/revisions.h"

namespace gridwalk::boggle {

Proof::Proof(const ProveOptions& options, std::uint64_t min_score)
    : options_(options),
      faces_(FaceSet::of_letters(options.game->lexicon().alphabet(), true)),
      claim_(faces_.palette(*options.game), options.size, min_score) {}

Settings Proof::settings() const {
  std::string groups;
  for (const prove::Span group : claim_.classes.groups(0)) {
    std::string letters;
    faces_.write_board({1, group.size()},
                       std::span(claim_.vocabulary.faces()).subspan(group.first, group.size()),
                       letters);
    groups += (groups.empty() ? "" : " ") + letters;
  }
  Settings settings = options_.game->settings();
  settings.emplace_back("size", fmt::format("{}x{}", options_.size.rows, options_.size.cols));
  settings.emplace_back("min score", std::to_string(claim_.min_score));
  settings.emplace_back(kClassesSetting, groups);
  if (options_.game->is_built_in()) {
    add_revision(settings, Revision::kBuiltInList, kClassesSetting);
    add_revision(settings, Revision::kBuiltInList, "count");
    if (!options_.min_score) add_revision(settings, Revision::kBuiltInList, "min score");
  }
  return settings;
}

prove::FoundBoards Proof::findings_for(const Batch& batch) {
  std::unique_ptr<prove::Prover> prover = idle_prover();  // not used again if it throws
  prove::FoundBoards findings =
      prover->prove(claim_.classes[batch.first_index + batch.counts.records]);
  if (findings.has_unscored_board) {
    throw UsageError("cannot prove: a board has too many paths, or too high a score, to be solved");
  }
  check_room_for_boards(findings.boards.size());
  const std::scoped_lock lock(mutex_);
  idle_.push_back(std::move(prover));
  return findings;
}

std::unique_ptr<prove::Prover> Proof::idle_prover() {
  const std::scoped_lock lock(mutex_);
  if (idle_.empty()) return std::make_unique<prove::Prover>(claim_, options_.kernel);
  std::unique_ptr<prove::Prover> prover = std::move(idle_.back());
  idle_.pop_back();
  return prover;
}

}  // namespace gridwalk::boggle
