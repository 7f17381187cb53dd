#include "base/shared_text.h"

#include <utility>

namespace tt {

SharedText::SharedText(std::string text) : text_(std::make_shared<std::string>(std::move(text))) {}
SharedText::SharedText(const char* text) : SharedText(std::string(text)) {}

std::string SharedText::take() {
  const auto text = std::exchange(text_, nullptr);
  if (!text) return {};
  if (text.use_count() > 1) return *text;
  return std::move(*text);
}

bool SharedText::operator==(const SharedText& other) const {
  return text_ == other.text_ || (given() && other.given() && view() == other.view());
}

}  // namespace tt
