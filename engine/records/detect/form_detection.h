// Tells the forms apart, and a title from the records after it. docs/input.md gives the rules.
#pragma once

#include "engine/io/text_stream.h"
#include "engine/records/record/raw_batch.h"
#include "engine/records/record/record.h"

namespace gridwalk {

// Consumes the title of a fresh stream, and logs how the rest will be read.
// Throws UsageError if the form is ambiguous.
FileLayout detect_layout(TextStream& text, const InputOptions& options);

}  // namespace gridwalk
