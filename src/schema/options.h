// Settings in their own types. They come in parts, such as a tower's question or the look that all figures share, and
// each part is a plain struct. A layer that knows no puzzle can hold them all and read the parts that it knows.
#pragma once

#include <memory>
#include <vector>

namespace tt {

/// A value: copies share their parts until one is edited.
class Options {
 public:
  Options();
  Options(const Options& other);
  Options(Options&& other) noexcept;
  Options& operator=(const Options& other);
  Options& operator=(Options&& other) noexcept;
  ~Options();

  /// A part that was never set has its defaults.
  template <class Part>
  const Part& get() const {
    static const Part kDefaults{};  // NOLINT(bugprone-dynamic-static-initializers): there is one thread.
    const void* part = find(&kKey<Part>);
    return part != nullptr ? *static_cast<const Part*>(part) : kDefaults;
  }

  /// The reference holds until these options are next copied.
  template <class Part>
  Part& edit() {
    std::shared_ptr<void>& part = slot(&kKey<Part>);
    if (part.use_count() != 1) part = std::make_shared<Part>(get<Part>());
    return *static_cast<Part*>(part.get());
  }

  /// Takes every part that `other` has.
  void overlay(const Options& other);

 private:
  /// A part is stored under its own type's key, so the casts above cannot be wrong.
  template <class Part>
  static inline char kKey = 0;

  struct Slot {
    const char* key;
    std::shared_ptr<void> part;
  };

  const void* find(const char* key) const;
  std::shared_ptr<void>& slot(const char* key);

  std::vector<Slot> slots_;
};

template <class... Parts>
Options options_of(const Parts&... parts) {
  Options options;
  ((options.edit<Parts>() = parts), ...);
  return options;
}

}  // namespace tt
