#pragma once

#include <memory>

#include "base/text.h"

namespace tt {

/// A text that may be absent, and may be a whole file. Copies share it.
class SharedText {
 public:
  SharedText() = default;
  SharedText(std::string text);
  SharedText(const char* text);

  /// It is there, though it may be blank.
  bool given() const { return text_ != nullptr; }
  bool blank() const { return trimmed().empty(); }
  std::string_view view() const { return text_ ? std::string_view(*text_) : std::string_view(); }
  std::string_view trimmed() const { return trim(view()); }
  /// Makes it absent and gives its text, with no copy if no one shares it.
  std::string take();

  bool operator==(const SharedText& other) const;

 private:
  std::shared_ptr<std::string> text_;
};

}  // namespace tt
