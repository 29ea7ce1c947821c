// Cuts a block into records before the text ahead of it is known. It starts at a line end, which
// may be inside a record, so its first records may be wrong. But a cutter remembers only whether it
// is inside an array. So once the file's own cutter, going in order, has cut one of the same
// records in the same state, it would go on to cut all the rest of that run.
#pragma once

#include <cstddef>
#include <vector>

#include "engine/io/block_reader.h"
#include "engine/records/record/raw_batch.h"

namespace gridwalk {

// What the start of a file showed.
struct FileSurvey {
  StoredText stored;
  FileLayout layout;
  bool is_utf8 = false;
  bool is_inside_array = false;  // at its first record
};

struct CutBlock : FileBlock {
  std::vector<RecordSpan> spans;  // their lines count from the block's first line end
  // A run of records ends before one that the file's own cutter must see: one that is refused, is
  // warned of, or opens or closes the array.
  std::vector<std::size_t> run_ends;
  std::size_t lines_end = 0;  // after the last line end
};

// It cuts nothing if the lines need decoding. Safe on any thread.
void cut_block(CutBlock& block, const FileSurvey& survey, const InputOptions& options);

}  // namespace gridwalk
