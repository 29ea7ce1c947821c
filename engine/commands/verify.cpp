#include "engine/commands/verify.h"

#include <fmt/format.h>

#include "engine/records/provenance.h"
#include "engine/records/record_parser.h"
#include "engine/rows/row_writer.h"
#include "engine/run/pipeline/revisions.h"

namespace gridwalk {
namespace {

LineFormat verdict_format(const FormatOptions& options, std::vector<Field> own) {
  own.insert(own.begin(), {Field::kOk, Field::kFaults});
  return format_after_label(options, own);
}

// Steps of the golden ratio spread a sample evenly and fall in with no period, such as that of a
// kernel's lanes. Record 0 is in every sample, so a short file is not passed unread.
bool is_sampled(std::uint64_t index, double share) {
  constexpr std::uint64_t kGoldenStep = 0x9e3779b97f4a7c15;
  return static_cast<double>(index * kGoldenStep >> 11) < share * 0x1p53;
}

class VerifyWorker final : public Worker {
 public:
  VerifyWorker(const Checks& checks, const InputOptions& input, const LineFormat& format,
               double sample)
      : format_(format),
        sample_(sample),
        mark_(checks.mark),
        parser_(input),
        provenance_(input.keep),
        checker_(checks.make_checker()) {}

  void fill(Batch& batch) override {
    for (; batch.wants_more(); ++batch.counts.records) {
      const std::uint64_t index = batch.first_index + batch.counts.records;
      if (is_sampled(index, sample_)) verify(batch, batch.counts.records, index);
    }
  }

 private:
  // A line that cannot be split is a bad record to the parser too, or has nothing to check.
  void verify(Batch& batch, std::size_t i, std::uint64_t index) {
    LineLabel label{index, {}};
    if (format_.has_provenance()) provenance_.describe(batch.raw, i, label);
    Findings findings;
    const RecordSpan whole = batch.raw.spans[i];
    line_.read(batch.raw, i);
    if (batch.raw.spans[i].length != whole.length && line_.has(Field::kAnswer)) {
      check_answer_of_prompt(batch.raw.bytes.view().substr(whole.offset, whole.length), findings);
    }
    const Record& record = parser_.parse(batch.raw, i);
    label.id = record.id;
    std::string error(record.error.empty() ? checker_->check(record, line_, findings)
                                           : record.error);
    if (!record.error.empty() && batch.raw.layout->form == InputForm::kCsv &&
        !line_.error().empty()) {
      error = fmt::format("this is an error line: {}", line_.error());
    }
    if (error.empty()) return write_verdict(batch, label, findings);
    LineWriter(format_, batch.place_of_errors()).error_line(label, batch.note_error(error));
  }

  void check_answer_of_prompt(std::string_view json, Findings& findings) {
    const bool is_prompt = prompt_.read(json, line_.text(Field::kAnswer)).empty();
    const Mark mark = is_prompt ? mark_(prompt_) : Mark{.error = "no prompt"};
    if (!mark.error.empty()) {
      findings.unchecked = "unanswered";
    } else if (mark.reward < 1) {
      findings.faults.push_back("the answer does not fit the metadata: " + mark.reason);
    }
  }

  void write_verdict(Batch& batch, const LineLabel& label, const Findings& findings) const {
    const bool wrong = !findings.faults.empty();
    const bool unchecked = !wrong && !findings.unchecked.empty();
    batch.counts.wrong += wrong ? 1 : 0;
    batch.counts.undecided += unchecked ? 1 : 0;
    LineWriter writer(format_, batch.lines);
    writer.line(label, [&](Field field) {
      if (field == Field::kOk) {
        unchecked ? writer.null() : writer.boolean(!wrong);
      } else if (field == Field::kFaults) {
        if (wrong) writer.texts(findings.faults, "; ");
      } else if (field == Field::kReason) {
        if (unchecked) writer.text(findings.unchecked);
      } else {
        checker_->write(writer, field);
      }
    });
  }

  const LineFormat& format_;
  double sample_;
  Mark (*mark_)(PromptRecord&);
  ResultLine line_;
  PromptRecord prompt_;
  RecordParser parser_;
  Provenance provenance_;
  std::unique_ptr<Checker> checker_;
};

}  // namespace

VerifyTask::VerifyTask(Checks checks, InputOptions input, const FormatOptions& format,
                       double sample)
    : checks_(std::move(checks)),
      input_(std::move(input)),
      format_(verdict_format(format, checks_.fields)),
      sample_(sample) {}

std::unique_ptr<Worker> VerifyTask::make_worker() {
  return std::make_unique<VerifyWorker>(checks_, input_, format_, sample_);
}

Settings VerifyTask::settings() const {
  Settings all = format_settings(format_, format_.syntax_name());
  all.emplace_back("sample", fmt::to_string(sample_));
  all.insert(all.end(), checks_.settings.begin(), checks_.settings.end());
  add_revision(all, Revision::kVerdicts);
  return all;
}

}  // namespace gridwalk
