// verify: a verdict for each result line, or for a sample of them.
#include "engine/base/errors.h"
#include "engine/base/log.h"
#include "engine/commands/commands.h"

namespace gridwalk {

Task verify_task(RowSpec verdicts, double sample, Source source, const Sink& sink,
                 Machine machine) {
  if (sample == 0) throw UsageError(option_name("sample") + " 0 would check nothing");
  if (sample < 1) log_info("checking {:g}% of the records", 100 * sample);
  verdicts.settings.emplace(verdicts.settings.begin(), "sample", fmt::to_string(sample));
  add_revision(verdicts.settings, Revision::kVerdicts);
  source.input.keeps_text = true;
  return row_task(std::move(verdicts), std::move(source), sink,
                  {Kernel::kPortable, machine.threads});
}

}  // namespace gridwalk
