#pragma once

#include <atomic>
#include <memory>

#include "cotween/task/mailbox.hpp"

namespace cotween::detail {

/// The letters that wait for one scheduler: a lock-free stack, shared by its mailboxes.
class Inbox {
 public:
  [[nodiscard]] static Mailbox open() { return Mailbox{new Inbox}; }
  [[nodiscard]] static Inbox& of(const Mailbox& mailbox) { return *mailbox.inbox_; }

  void retain() { references_.fetch_add(1, std::memory_order_relaxed); }
  void release();

  /// Gives false, and destroys the letter, once the inbox is closed.
  bool add(Letter* letter);
  [[nodiscard]] bool any_waits() const;
  /// The next `add` runs `bell`, on its own thread, and destroys it. Null takes it down. Ask `any_waits` afterwards.
  void set_bell(std::unique_ptr<Letter> bell) { delete bell_.exchange(bell.release()); }
  /// Makes the letters that have come so far available to `next`.
  void gather();
  std::unique_ptr<Letter> next();
  /// Destroys every letter, and refuses later ones.
  void close();

 private:
  ~Inbox() { set_bell(nullptr); }

  void keep(Letter* newest_first);

  std::atomic<Letter*> newest_{nullptr};
  std::atomic<Letter*> bell_{nullptr};
  std::atomic<std::size_t> references_{1};
  Letter* gathered_ = nullptr;  ///< Oldest first.
};

}  // namespace cotween::detail
