#pragma once

// For scripts/docs.sh, whose check must report just the names that begin as the first one below does.

#define BARE_MACRO 1

/// Commented.
namespace planted {

template <class T>
concept BareConcept = true;
enum class BareEnum { covered_by_its_enum };
struct BareEmpty {};
using BareAlias = int;
void bare_function();
namespace bare_namespace {
inline int bare_variable = 0;
}

/// Commented.
class Commented {
 public:
  explicit Commented(int number);
  bool operator==(const Commented&) const = default;
  /// One comment serves both.
  void overloaded();
  void overloaded(int number);
  void bare_method();
  int bare_field = 0;

 protected:
  void bare_hook();

 private:
  int hidden_ = 0;
};

namespace detail {
void internal();
}

}  // namespace planted
