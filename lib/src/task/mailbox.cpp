#include "cotween/task/mailbox.hpp"

#include "task/inbox.hpp"

namespace cotween {
namespace detail {
namespace {

/// Stands on top of a closed inbox. It is compared, and never followed.
Letter* closed_mark(const Inbox* inbox) { return reinterpret_cast<Letter*>(const_cast<Inbox*>(inbox)); }

}  // namespace

void Inbox::release() {
  if (references_.fetch_sub(1, std::memory_order_acq_rel) == 1) delete this;
}

bool Inbox::add(Letter* letter) {
  letter->next = newest_.load(std::memory_order_relaxed);
  while (letter->next != closed_mark(this)) {
    // Sequentially consistent, so that this sees the bell or else whoever sets that sees the letter.
    if (newest_.compare_exchange_weak(letter->next, letter, std::memory_order_seq_cst, std::memory_order_relaxed)) {
      if (const std::unique_ptr<Letter> bell{bell_.load() ? bell_.exchange(nullptr) : nullptr}) bell->run();
      return true;
    }
  }
  delete letter;
  return false;
}

bool Inbox::any_waits() const {
  const Letter* const top = newest_.load();
  return top != nullptr && top != closed_mark(this);
}

void Inbox::keep(Letter* newest_first) {
  while (newest_first) {
    Letter* const letter = std::exchange(newest_first, newest_first->next);
    letter->next = std::exchange(gathered_, letter);
  }
}

void Inbox::gather() {
  if (any_waits()) keep(newest_.exchange(nullptr, std::memory_order_acquire));
}

std::unique_ptr<Letter> Inbox::next() {
  return std::unique_ptr<Letter>{gathered_ ? std::exchange(gathered_, gathered_->next) : nullptr};
}

void Inbox::close() {
  keep(newest_.exchange(closed_mark(this), std::memory_order_acquire));
  while (gathered_) next();
}

}  // namespace detail

Mailbox::Mailbox(const Mailbox& other) noexcept : inbox_(other.inbox_) { inbox_->retain(); }

Mailbox& Mailbox::operator=(Mailbox other) noexcept {
  std::swap(inbox_, other.inbox_);
  return *this;
}

Mailbox::~Mailbox() { inbox_->release(); }

bool Mailbox::deliver(detail::Letter* letter, std::source_location where) const {
  letter->where = where;
  return inbox_->add(letter);
}

}  // namespace cotween
