#include "base/wire.h"

#include <algorithm>

namespace tt {

void Wire::raw(void* data, std::size_t size) {
  if (size == 0) return;
  if (reading_) {
    input_.remove_prefix(input_.copy(static_cast<char*>(data), size));
  } else {
    // With room to spare, the small fields after a large one do not move it again.
    if (const std::size_t needed = output_.size() + size; needed > output_.capacity())
      output_.reserve(std::max(needed + needed / 8, 2 * output_.capacity()));
    output_.append(static_cast<const char*>(data), size);
  }
}

void Wire::field(std::string& text) {
  auto size = static_cast<std::uint32_t>(text.size());
  field(size);
  if (!reading_) return raw(text.data(), size);
  text = input_.substr(0, size);
  input_.remove_prefix(text.size());
}

void Wire::field(SharedText& text) {
  if (reading_) {
    std::string read;
    field(read);
    text = std::move(read);
    return;
  }
  auto size = static_cast<std::uint32_t>(text.view().size());
  field(size);
  raw(const_cast<char*>(text.view().data()), size);  // Writing changes nothing.
}

void transfer(Wire& wire, Setting& setting) { wire(setting.name, setting.value); }

void transfer(Wire& wire, Settings& settings) {
  std::vector<Setting> entries = settings.entries();
  wire(entries);
  if (!wire.reading()) return;
  for (Setting& entry : entries) settings.set(entry.name, std::move(entry.value));
}

}  // namespace tt
