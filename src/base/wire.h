// Plain data as bytes, on its way between the viewer and the solver. Both ends come from one build, so this is not
// a stored format and may change freely.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <type_traits>
#include <vector>

#include "base/settings.h"

namespace tt {

using Bytes = std::string;

/// Writes or reads. A type crosses the wire if it is trivially copyable, a string, a vector or an optional, or if it
/// has one function for both directions: `void transfer(Wire& wire, Tour& tour) { wire(tour.width, tour.squares); }`
class Wire {
 public:
  Wire() = default;
  explicit Wire(std::string_view input) : reading_(true), input_(input) {}

  template <class... Fields>
  void operator()(Fields&... fields) {
    (field(fields), ...);
  }
  bool reading() const { return reading_; }
  Bytes take() { return std::move(output_); }

 private:
  void raw(void* data, std::size_t size);
  void field(std::string& text);
  void field(SharedText& text);

  template <class T>
  void field(std::vector<T>& items) {
    auto size = static_cast<std::uint32_t>(items.size());
    field(size);
    items.resize(size);
    if constexpr (std::is_trivially_copyable_v<T>) {
      raw(items.data(), size * sizeof(T));
    } else {
      for (T& item : items) field(item);
    }
  }

  template <class T>
  void field(std::optional<T>& item) {
    bool present = item.has_value();
    field(present);
    if (present) field(reading_ ? item.emplace() : *item);
  }

  template <class T>
  void field(T& value) {
    if constexpr (std::is_trivially_copyable_v<T>) {
      raw(&value, sizeof(T));
    } else {
      transfer(*this, value);
    }
  }

  bool reading_ = false;
  std::string_view input_;
  Bytes output_;
};

void transfer(Wire& wire, Setting& setting);
void transfer(Wire& wire, Settings& settings);

template <class... Fields>
Bytes pack(const Fields&... fields) {
  Wire wire;
  wire(const_cast<Fields&>(fields)...);  // Writing changes nothing.
  return wire.take();
}

template <class T>
T unpack(std::string_view bytes) {
  T value{};
  Wire wire(bytes);
  wire(value);
  return value;
}

}  // namespace tt
