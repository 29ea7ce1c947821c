// Writes the long lists of a row, which are most of the output's bytes. Pure functions.
#pragma once

#include "engine/base/buffer.h"
#include "engine/records/value.h"

namespace gridwalk {

// As JSON. A path is a list of [row,column] pairs, and counts are a list of rows.
void append_path(Buffer& out, value::Path cells);
void append_paths(Buffer& out, value::Paths paths);
void append_paths(Buffer& out, const value::PackedPaths& paths);
void append_cell_counts(Buffer& out, value::CellCounts grid);

// As JSON, or with a space between them.
void append_words(Buffer& out, value::WordIds words, bool as_json);

}  // namespace gridwalk
