#pragma once

#include <cstddef>
#include <type_traits>

namespace cotween::detail {

/// Its address stands for one module: the program, a DLL or a shared library.
#if defined(__GNUC__) && !defined(_WIN32) && !defined(__CYGWIN__)
[[gnu::visibility("hidden")]]
#endif
inline char this_module = 0;

/// A module has one of these for a type. It shares it with other modules only where the linker merges their symbols.
struct TypeRecord {
  const char* module;
  const char* signature;  ///< Of `type_signature<T>`, so it spells out the type.
  std::size_t size;       ///< Zero for a type that is not an object.
};

template <class T>
constexpr const char* type_signature() {
#if defined(_MSC_VER) && !defined(__clang__)
  return __FUNCSIG__;
#else
  return __PRETTY_FUNCTION__;
#endif
}

template <class T>
constexpr std::size_t size_or_zero() {
  if constexpr (std::is_object_v<T>) {
    return sizeof(T);  // NOLINT(bugprone-sizeof-expression): `T` may be a pointer
  } else {
    return 0;
  }
}

/// Not const, so that no linker merges those of two types that are spelt alike.
template <class T>
inline constinit TypeRecord type_record{&this_module, type_signature<T>(), size_or_zero<T>()};

/// Whether records from two modules have one size and one name, and that name can only mean one type.
[[nodiscard]] bool name_the_same_type(const TypeRecord& a, const TypeRecord& b) noexcept;

/// Stands for a type, with no RTTI; by default, for none. It is valid while the module that made it is loaded.
///
/// Within a module it is exact. Between modules that share no symbols, such as DLLs, types are matched by name, and
/// a lambda or a type in an anonymous namespace matches nothing. So compare with `==`, and never hash or order the
/// bits.
class TypeId {
 public:
  constexpr TypeId() = default;
  constexpr explicit TypeId(const TypeRecord& record) : record_(&record) {}

  constexpr explicit operator bool() const { return record_ != nullptr; }

  friend bool operator==(TypeId a, TypeId b) noexcept {
    if (a.record_ == b.record_) return true;
    return a && b && a.record_->module != b.record_->module && name_the_same_type(*a.record_, *b.record_);
  }

 private:
  const TypeRecord* record_ = nullptr;
};

/// `T` must be complete, or `void`. `const T` is another type.
template <class T>
[[nodiscard]] constexpr TypeId type_id() {
  return TypeId{type_record<T>};
}

}  // namespace cotween::detail
