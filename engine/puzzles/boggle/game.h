// A word list and rules, loaded and ready to play. Immutable, so threads share it.
#pragma once

#include <memory>
#include <optional>
#include <span>
#include <string>
#include <string_view>

#include "core/boggle/game/lexicon.h"
#include "core/boggle/game/rules.h"
#include "engine/io/byte_source.h"
#include "engine/records/lists/word_list_reader.h"
#include "engine/run/pipeline/task.h"

namespace gridwalk::boggle {

// From JSON: a user's file, or the text of a built-in game. Both throw UsageError, naming the key
// at fault.
Rules load_rules(const TextInput& name_or_file);
Rules parse_rules(std::string_view json, std::string_view name);

bool is_built_in_game(std::string_view name);

std::string_view name_of(QTile q);

// In the form of a rules file, and the same for equal rules.
std::string to_json(const Rules& rules);

class Game;
using SharedGame = std::shared_ptr<const Game>;

struct Options {
  std::optional<ListSource> dict;  // or the built-in list
  ListOptions list;
  std::optional<ListSource> rules;  // a built-in game or a file; or Boggle's

  // In place of what the rules say.
  std::optional<int> min_length;
  std::optional<Neighbours> neighbours;
  std::optional<QTile> q;

  std::optional<ListSource> hide{};  // words that are left out of the list

  SharedGame given{};   // whose words stand for `dict`, and whose rules are the default
  SharedGame loaded{};  // of all that, if its files have been read
};

class Game {
 public:
  // Throws UsageError for a list past a limit.
  Game(LoadedList list, Rules rules);

  const Lexicon& lexicon() const { return lexicon_; }
  const Rules& rules() const { return lexicon_.rules(); }
  const Folding& folding() const { return folding_; }
  bool is_built_in() const { return is_built_in_; }
  bool has_bonuses() const { return !rules().letter_values.empty(); }
  const std::string& list_hash() const { return list_hash_; }

  // The playable word that the same tiles spell, whatever its case or normal form.
  std::optional<WordId> find(std::string_view spelling) const;

  // True for the first caller only.
  enum class Notice { kAccentedTile = 1, kIdleBonus = 2 };
  bool is_first(Notice notice) const;
  // For a game that only serves another.
  void give_no_notices() const { noticed_ = ~0U; }

  // The same game, with these words in place of the list. Throws UsageError.
  Game with_only(std::span<const std::string> words) const;

  StoredSettings settings() const;

 private:
  Folding folding_;
  bool has_phrases_;
  bool is_built_in_;
  std::string list_hash_;
  Lexicon lexicon_;
  mutable unsigned noticed_ = 0;  // a bit for each Notice
};

// All throw UsageError.
Rules rules_of(const Options& options);
LoadedList load_list(const Options& options, ListOptions list);  // with the hidden words
std::optional<LoadedList> load_hidden(const Options& options, const Folding& folding);
LoadedList less_hidden(LoadedList list, const std::optional<LoadedList>& hidden);
SharedGame load_game(const Options& options);

// Whether a game of those rules and that reading of the list would be the one that was given.
bool is_as_given(const Options& options, const Rules& rules, const ListOptions& list);

// Of the words that a game had. None is a name to drop, and they need not show that they are
// Turkish.
LoadedList reload_list(const std::string& name, std::span<const std::string> words,
                       ListOptions list, bool is_turkish);

// A game of words to block, which count however short they are. Null if there are none.
SharedGame game_of_blocked(LoadedList words, Rules rules);

}  // namespace gridwalk::boggle
