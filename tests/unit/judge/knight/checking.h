#pragma once

#include "judge/knight/reading/checker.h"
#include "knight/support.h"

namespace tt::knight {

inline Reading<TourCheck> try_check(const std::string& text, std::string_view settings_text = "") {
  Settings settings = query(settings_text);
  settings.set("moves", text);
  return check_tour(settings);
}

inline TourCheck check(const std::string& text, std::string_view settings = "") {
  return test::must(try_check(text, settings));
}

}  // namespace tt::knight
