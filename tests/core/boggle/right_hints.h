// Checks hints against the plain solver's, which lists every path of each word.
#pragma once

#include "core/plain/boggle_audit.h"
#include "tests/core/boggle/trial.h"

namespace gridwalk::boggle::trials {

inline bool has_right_hints(const Trial& trial, const Board& board, const Hints& hints) {
  const plain::ScoredWords words = plain::audit_boggle(trial.lexicon(), board).value();
  const plain::CellCounts right = plain::audit_hints(trial.lexicon(), board, words).value();
  return hints.starts == right.starts && hints.uses == right.uses;
}

}  // namespace gridwalk::boggle::trials
