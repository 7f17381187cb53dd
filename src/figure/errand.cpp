#include "figure/errand.h"

namespace tt::figure {
namespace {

std::shared_ptr<ErrandState> if_waiting(const std::weak_ptr<ErrandState>& entry) {
  auto errand = entry.lock();
  return errand && !errand->reply ? errand : nullptr;
}

}  // namespace

std::shared_ptr<const ErrandState> Outbox::post_bytes(RequestName kind, Bytes request, std::string title) {
  std::erase_if(errands_, [](const auto& entry) { return !if_waiting(entry); });
  auto errand = std::make_shared<ErrandState>(ErrandState{++last_posted_, kind, std::move(request), std::move(title)});
  errands_.push_back(errand);
  return errand;
}

std::shared_ptr<const ErrandState> Outbox::take_new() {
  while (last_taken_ < last_posted_) {
    if (auto errand = find(++last_taken_)) return errand;
  }
  return nullptr;
}

void Outbox::report(int id, std::string progress) {
  if (const auto errand = find(id)) errand->progress = std::move(progress);
}

void Outbox::deliver(int id, Result<Bytes> reply) {
  if (const auto errand = find(id)) errand->reply = std::move(reply);
}

void Outbox::cancel_all() {
  for (const auto& entry : errands_) {
    if (const auto errand = if_waiting(entry)) errand->reply = limit_error(tr("That was cancelled."));
  }
}

std::shared_ptr<const ErrandState> Outbox::running() const {
  std::shared_ptr<const ErrandState> newest;
  for (const auto& entry : errands_) {
    if (auto errand = if_waiting(entry)) newest = errand;
  }
  return newest;
}

std::shared_ptr<ErrandState> Outbox::find(int id) const {
  for (const auto& entry : errands_) {
    if (auto errand = if_waiting(entry); errand && errand->id == id) return errand;
  }
  return nullptr;
}

}  // namespace tt::figure
