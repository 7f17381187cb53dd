#include "paste/spelling.h"

#include <utf8proc.h>

#include <cstdlib>
#include <memory>

#include "paste/scan.h"
#include "paste/tidy.h"

namespace tt::paste {
namespace {

/// Text that is not UTF-8 stays as it is.
std::string mapped(std::string_view text, int options) {
  utf8proc_uint8_t* bytes = nullptr;
  const auto length = utf8proc_map(reinterpret_cast<const utf8proc_uint8_t*>(text.data()), std::ssize(text), &bytes,
                                   static_cast<utf8proc_option_t>(options | UTF8PROC_COMPOSE | UTF8PROC_STABLE));
  const std::unique_ptr<utf8proc_uint8_t, void (*)(void*)> owner(bytes, std::free);
  return length < 0 ? std::string(text) : std::string(bytes, bytes + length);
}

}  // namespace

std::string plain_spelling(std::string_view name, bool narrow) {
  std::string plain(name);
  if (narrow) paste::narrow(plain);
  return mapped(plain, 0);
}

std::string folded(std::string_view name) {
  return is_all_ascii(name) ? lower(name) : mapped(name, UTF8PROC_CASEFOLD | UTF8PROC_STRIPMARK | UTF8PROC_COMPAT);
}

bool is_in_word(char32_t letter) {
  const utf8proc_category_t category = utf8proc_category(static_cast<utf8proc_int32_t>(letter));
  const bool chooses_emoji = letter == 0xFE0F;
  return category >= UTF8PROC_CATEGORY_LU && category <= UTF8PROC_CATEGORY_MC && !chooses_emoji;
}

}  // namespace tt::paste
