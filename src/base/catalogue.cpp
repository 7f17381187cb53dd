#include "base/catalogue.h"

namespace tt {
namespace {

constexpr std::size_t kHeaderFields = 3;

std::size_t place_in_plural_table(Count count) {
  const std::uint32_t rest = count.divide(1'000'000);
  const bool has_millions = count > 0;
  if (has_millions && rest == 0) return 200;
  return rest % 100 + (has_millions || rest >= 100 ? 100 : 0);
}

class Table final : public Catalogue {
 public:
  explicit Table(std::string table) : table_(std::move(table)), fields_(split(table_, '\0')) {}

  std::string_view find(std::string_view context, std::string_view english, const Count* count) const override {
    const std::string key = cat(context, '\x04', english);
    std::size_t low = 0;
    for (std::size_t high = (fields_.size() - kHeaderFields) / 2; low < high;) {
      const std::size_t middle = (low + high) / 2;
      field(middle, 0) < key ? low = middle + 1 : high = middle;
    }
    if (kHeaderFields + 2 * low + 1 >= fields_.size() || field(low, 0) != key) {
      // An author rewords a sentence without naming its context.
      return context.empty() ? "" : find("", english, count);
    }
    const auto forms = split(field(low, 1), '\x01');
    const std::size_t form = fields_[2][place_in_plural_table(count != nullptr ? *count : 1)] - '0';
    return forms[std::min(form, forms.size() - 1)];
  }

  std::string_view group_sign(std::size_t digits) const override {
    return std::ssize(fields_[1]) == 1 && digits < static_cast<std::size_t>(fields_[1][0] - '0') ? "" : fields_[0];
  }

 private:
  std::string_view field(std::size_t sentence, std::size_t part) const {
    return fields_[kHeaderFields + 2 * sentence + part];
  }

  std::string table_;
  std::vector<std::string_view> fields_;
};

}  // namespace

std::shared_ptr<const Catalogue> read_catalogue(std::string table) { return std::make_shared<Table>(std::move(table)); }

}  // namespace tt
