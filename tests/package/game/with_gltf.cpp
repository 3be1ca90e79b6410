#include <cotween/adapters/gltf.hpp>

int main() {
  const auto model = cotween::load_gltf("absent.glb");
  return !model && !model.error().empty() ? 0 : 1;
}
