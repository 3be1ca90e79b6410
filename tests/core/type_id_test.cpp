#include "cotween/core/type_id.hpp"

#include <gtest/gtest.h>

#include <vector>

namespace cotween {

struct TypeIdSubject {
  void open();
};

namespace {

using detail::type_id;
using detail::TypeId;

struct Unshared {};

static_assert(std::is_trivially_copyable_v<TypeId> && sizeof(TypeId) == sizeof(void*));

/// The id that a DLL would have for a type that is spelt like `T`. tests/modules has real ones.
template <class T>
TypeId in_another_module() {
  static const char other_module = 0;
  static const detail::TypeRecord record{&other_module, detail::type_signature<T>(), sizeof(T)};
  return TypeId{record};
}

TEST(TypeId, IsExactWithinAModule) {
  const auto first = [] {};
  const auto second = [] {};
  const auto local = [] {
    struct Local {};
    return type_id<Local>();
  };
  struct Local {};
  const std::vector<TypeId> ids{{},
                                type_id<int>(),
                                type_id<const int>(),
                                type_id<void>(),
                                type_id<decltype(first)>(),
                                type_id<decltype(second)>(),
                                local(),
                                type_id<Local>()};
  for (std::size_t a = 0; a < ids.size(); ++a) {
    for (std::size_t b = 0; b < ids.size(); ++b) EXPECT_EQ(ids[a] == ids[b], a == b) << a << ' ' << b;
    EXPECT_EQ(static_cast<bool>(ids[a]), a != 0);
  }
}

TEST(TypeId, MatchesNamedTypesAcrossModules) {
  EXPECT_TRUE(type_id<double>() == in_another_module<double>());
  EXPECT_TRUE(type_id<std::vector<TypeIdSubject>>() == in_another_module<std::vector<TypeIdSubject>>());
  EXPECT_TRUE(type_id<void (TypeIdSubject::*)()>() == in_another_module<void (TypeIdSubject::*)()>());
  EXPECT_FALSE(type_id<float>() == in_another_module<int>());
  EXPECT_FALSE(TypeId{} == in_another_module<int>());
}

TEST(TypeId, NeverMatchesANameThatAnotherModuleCouldUseForAnotherType) {
  auto lambda = [] {};
  EXPECT_FALSE(type_id<decltype(lambda)>() == in_another_module<decltype(lambda)>());
  EXPECT_FALSE(type_id<Unshared>() == in_another_module<Unshared>());
  EXPECT_FALSE(type_id<std::vector<Unshared>>() == in_another_module<std::vector<Unshared>>());
}

}  // namespace
}  // namespace cotween
