// A word list and rules, loaded and ready to play. Immutable, so threads share it.
#pragma once

#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "core/boggle/game/lexicon.h"
#include "engine/lists/word_list_reader.h"
#include "engine/pipeline/task.h"

namespace gridwalk {

// With no path, the built-in list. Logs what was kept and dropped. Throws UsageError.
LoadedList load_word_list(const std::optional<std::string>& path, ListOptions options);

class Game {
 public:
  // Throws UsageError for a list past a limit.
  Game(LoadedList list, boggle::Rules rules, bool fold_accents);

  const boggle::Lexicon& lexicon() const { return lexicon_; }
  const boggle::Rules& rules() const { return lexicon_.rules(); }
  bool fold_accents() const { return fold_accents_; }
  bool has_bonuses() const { return !rules().letter_values.empty(); }
  const std::string& list_hash() const { return list_hash_; }

  // The playable word with this spelling, in any case or normal form.
  std::optional<boggle::WordId> find(std::string_view spelling) const;

  // The same, or else one that it matches once the accents that this game folds are gone.
  std::optional<boggle::WordId> meant_by(std::string_view spelling) const;

  Settings settings() const;

 private:
  bool fold_accents_;
  std::string list_hash_;
  boggle::Lexicon lexicon_;
};

using SharedGame = std::shared_ptr<const Game>;

}  // namespace gridwalk
