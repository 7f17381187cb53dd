#include "figure/events.h"

namespace tt::figure {

void Events::begin_timeline(const Findings& findings, bool by_reader) {
  verdict_ = {};
  solved_ = findings.solved && !by_reader;
  for (const std::string& text : findings.for_author) add({EventType::Warning, {}, text});
}

void Events::observe(const Findings& findings) {
  if (!findings.verdict.empty() && findings.verdict != verdict_) {
    verdict_ = findings.verdict;
    add({EventType::Answer, std::string(findings.verdict), findings.text});
  }
  if (findings.solved && !solved_) add({EventType::Solved});
  solved_ = findings.solved;
}

Result<void> Events::deliver_export() {
  auto text = export_ ? export_->text() : std::nullopt;
  if (!text) return {};
  const std::string file_name = std::exchange(export_, std::nullopt)->file_name;
  TT_TRY(std::string whole, std::move(*text));
  add({EventType::Export, file_name, std::move(whole)});
  return {};
}

}  // namespace tt::figure
