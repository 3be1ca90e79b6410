#include "cotween/core/type_id.hpp"

#include <array>
#include <string_view>

namespace cotween::detail {
namespace {

/// The part that g++ ("[with T = int]") and clang ("[T = int]") write alike. All of it for MSVC.
std::string_view type_in(std::string_view signature) {
  const std::size_t start = signature.find("T = ");
  if (start != std::string_view::npos) signature.remove_prefix(start);
  return signature;
}

/// Whether two types can both have this name: it holds a lambda, an unnamed or local type, or an anonymous namespace.
/// clang leaves out the function around a local class, which then passes for a global one.
bool is_ambiguous(std::string_view name) {
  constexpr std::array<std::string_view, 11> marks{
      "<lambda",     "(lambda ", "<unnamed", "(unnamed ", "{anonymous}", "`",
      "(anonymous ", ")::",      " const::", "&::",       " volatile::"};
  for (const std::string_view mark : marks) {
    if (name.find(mark) != std::string_view::npos) return true;
  }
  return false;
}

}  // namespace

bool name_the_same_type(const TypeRecord& a, const TypeRecord& b) noexcept {
  if (a.size != b.size) return false;
  const std::string_view name = type_in(a.signature);
  return name == type_in(b.signature) && !is_ambiguous(name);
}

}  // namespace cotween::detail
