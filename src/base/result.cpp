#include "base/result.h"

namespace tt {

Failure input_error(std::string message) { return Failure({Error::Kind::Input, std::move(message)}); }
Failure limit_error(std::string message) { return Failure({Error::Kind::Limit, std::move(message)}); }

}  // namespace tt
