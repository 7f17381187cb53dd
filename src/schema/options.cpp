#include "schema/options.h"

#include <algorithm>

namespace tt {

// Out of line, which keeps the many places that copy options small.
Options::Options() = default;
Options::Options(const Options& other) = default;
Options::Options(Options&& other) noexcept = default;
Options& Options::operator=(const Options& other) = default;
Options& Options::operator=(Options&& other) noexcept = default;
Options::~Options() = default;

void Options::overlay(const Options& other) {
  for (const Slot& given : other.slots_) slot(given.key) = given.part;
}

const void* Options::find(const char* key) const {
  const auto found = std::ranges::find(slots_, key, &Slot::key);
  return found == slots_.end() ? nullptr : found->part.get();
}

std::shared_ptr<void>& Options::slot(const char* key) {
  const auto found = std::ranges::find(slots_, key, &Slot::key);
  return found != slots_.end() ? found->part : slots_.emplace_back(Slot{key}).part;
}

}  // namespace tt
