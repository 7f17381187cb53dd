#include "figure/command.h"

namespace tt::figure {

Commands decline(std::string why) { return {Message{std::move(why), Tone::Bad}}; }

Commands export_text(std::string file_name, Result<std::string> text) {
  if (!text) return decline(std::move(text.error().message));
  return {Export{std::move(file_name), [whole = SharedText(std::move(*text))]() mutable { return whole.take(); }}};
}

}  // namespace tt::figure
