#include "figure/effect.h"

namespace tt::figure {

// Out of line, because every action makes and copies one.
Effect::Effect() = default;
Effect::Effect(const Effect& other) = default;
Effect& Effect::operator=(const Effect& other) = default;
Effect::~Effect() = default;

Effect& Effect::set(std::string_view name, std::string value) {
  changes.set(name, std::move(value));
  return *this;
}

Effect& Effect::erase(std::string_view names) {
  for (const std::string_view name : words(names)) erasures.emplace_back(name);
  return *this;
}

Effect& Effect::go_to(const Count& target) {
  step = target;
  return *this;
}

Effect& Effect::play() {
  plays = true;
  return *this;
}

Effect& Effect::say(std::string text, Tone tone) {
  notice = {std::move(text), tone};
  return *this;
}

Effect& Effect::hold(const Spot& spot) {
  held = spot;
  return *this;
}

Effect& Effect::use_tool(std::string name) {
  tool = std::move(name);
  return *this;
}

Effect& Effect::undoable() {
  can_undo = true;
  return *this;
}

Effect& Effect::offer(Export file) {
  offered = std::move(file);
  return *this;
}

Effect& Effect::open(std::string name) {
  sheet = std::move(name);
  return *this;
}

}  // namespace tt::figure
