#include <cotween/adapters/gltf.hpp>
#include <span>
#include <string_view>

// One node that moves from (1, 2, 3) at 1 s to (5, 6, 7) at 3 s.
constexpr std::string_view file = R"({
  "asset": {"version": "2.0"},
  "nodes": [{}],
  "buffers": [{"byteLength": 32, "uri": "data:;base64,AACAPwAAQEAAAIA/AAAAQAAAQEAAAKBAAADAQAAA4EA="}],
  "bufferViews": [{"buffer": 0, "byteLength": 32}],
  "accessors": [{"bufferView": 0, "componentType": 5126, "type": "SCALAR", "count": 2},
                {"bufferView": 0, "byteOffset": 8, "componentType": 5126, "type": "VEC3", "count": 2}],
  "animations": [{"name": "wave", "samplers": [{"input": 0, "output": 1}],
                  "channels": [{"sampler": 0, "target": {"node": 0, "path": "translation"}}]}]
})";

int main() {
  const auto model = cotween::load_gltf_from_memory(std::as_bytes(std::span(file)));
  if (!model || cotween::load_gltf("absent.glb")) return 1;
  cotween::Animator animator{model->skeleton};
  animator.play("wave");
  animator.update(2);
  return animator.pose()[model->bone_of_node[0]].translation == cotween::Vec3{3, 4, 5} ? 0 : 1;
}
