// The parallel stage of input: turns a cut record of any form into a board and what goes with it.
// One parser a thread; it owns its scratch space.
#pragma once

#include <cstddef>
#include <memory>

#include "engine/records/record/raw_batch.h"
#include "engine/records/record/record.h"

namespace gridwalk {

class RecordParser {
 public:
  explicit RecordParser(InputOptions options);
  RecordParser(RecordParser&&) noexcept;
  ~RecordParser();

  // Parses batch.spans[i]. A batch's only record may be rewritten, so parse that one once.
  // The result is valid until the next call, while the batch is left alone.
  const Record& parse(RawBatch& batch, std::size_t i);

 private:
  struct Forms;

  std::unique_ptr<Forms> forms_;
};

}  // namespace gridwalk
