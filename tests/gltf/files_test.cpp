#include <fstream>
#include <random>

#include "sample.hpp"

namespace cotween::test {
namespace {

namespace fs = std::filesystem;

/// A scratch folder. Models go in a folder inside it, so that there is an outside.
struct GltfFiles : ::testing::Test {
  ~GltfFiles() override { fs::remove_all(root); }

  fs::path write(const fs::path& name, const std::string& bytes) const {
    fs::create_directories((folder / name).parent_path());
    std::ofstream(folder / name, std::ios::binary) << bytes;
    return folder / name;
  }
  Result<GltfModel> load_with_uri(const std::string& uri, const GltfLimits& limits = {}) const {
    return load_gltf(write("model.gltf", sample.with_uri(uri).json), limits);
  }

  Sample sample;
  fs::path root = fs::temp_directory_path() / ("cotween-gltf-" + std::to_string(std::random_device{}()));
  fs::path folder = root / u8"my modèles";
};

TEST_F(GltfFiles, TheContentAndNotTheExtensionGivesTheKind) {
  for (const char* name : {"A.GLB", "b.gltf", "c"}) EXPECT_TRUE(is_the_sample(load_gltf(write(name, sample.glb()))));
}

TEST_F(GltfFiles, AByteOrderMarkAndCrlfAreFine) {
  write("keys.bin", sample.buffer());
  std::string text = "\xEF\xBB\xBF";
  for (const char letter : sample.with_uri("keys.bin").json + "\n")
    text += letter == '\n' ? "\r\n" : std::string{letter};
  EXPECT_TRUE(is_the_sample(load_gltf(write(u8"Renard roux é.GLTF", text))));
}

TEST_F(GltfFiles, ABuffersNameMayBeWrittenInManyWays) {
  write(u8"data/clé 1+1.bin", sample.buffer());
  for (const char* uri : {"data/clé 1+1.bin", "data/cl%C3%A9%201+1.bin", R"(data\/cl\u00e9 1+1.bin)",
                          R"(.\\data\\clé 1+1.bin)", "other/../data/clé 1+1.bin"}) {
    EXPECT_TRUE(is_the_sample(load_with_uri(uri))) << uri;
  }
}

TEST_F(GltfFiles, ABufferMayBeADataUri) {
  const std::string base64 = "AACAPwAAQEAAAIA/AAAAQAAAQEAAAKBAAADAQAAA4EAA" + std::string(127, 'A') + "=";
  EXPECT_TRUE(is_the_sample(load_with_uri("data:application/gltf-buffer;base64," + base64)));
  EXPECT_THAT(load_with_uri("data:;base64," + base64.substr(0, 40)).error(), HasSubstr("truncated"));
}

TEST_F(GltfFiles, ABufferCannotLeaveTheModelsFolder) {
  write("../outside.bin", sample.buffer());
  write(u8"../my modèles 2/outside.bin", sample.buffer());
  fs::create_symlink(root / "outside.bin", folder / "link.bin");
  fs::create_directory_symlink(root / u8"my modèles 2", folder / "sibling");
  const std::string absolute = (root / "outside.bin").generic_string();
  for (const std::string& uri :
       std::vector<std::string>{"../outside.bin", "%2e%2e%2foutside.bin", R"(..\\outside.bin)", "a/../../outside.bin",
                                "link.bin", "sibling/outside.bin", absolute, "file://" + absolute}) {
    EXPECT_THAT(load_with_uri(uri).error(), HasSubstr("outside the model's folder")) << uri;
    EXPECT_TRUE(is_the_sample(load_with_uri(uri, {.buffer_paths = GltfBufferPaths::anywhere}))) << uri;
  }
}

TEST_F(GltfFiles, NothingIsDownloaded) {
  for (const char* uri : {"https://models.invalid/a.bin", "//models.invalid/a.bin", "file://models.invalid/a.bin"}) {
    EXPECT_THAT(load_with_uri(uri, {.buffer_paths = GltfBufferPaths::anywhere}).error(),
                HasSubstr("nothing is downloaded"));
  }
}

TEST_F(GltfFiles, ABufferThatOnlyMeshesUseIsNeitherReadNorCounted) {
  const Sample large = sample.with("128}", R"(128}, {"byteLength": 300000000, "uri": "absent.bin"})")
                           .with("120}", R"(120}, {"buffer": 1, "byteLength": 300000000})");
  EXPECT_TRUE(is_the_sample(load_gltf(write("a.glb", large.glb()))));

  // The same for the BIN chunk of a file with no animations.
  const std::string still = sample.with("\"animations\"", "\"unused\"").glb();
  EXPECT_TRUE(load_gltf(write("b.glb", still), {.max_bytes = still.size() - 128}));
}

TEST_F(GltfFiles, AMissingOrShortFileIsNamed) {
  write("short.bin", sample.times);
  EXPECT_THAT(load_gltf(folder / "absent.glb").error(), HasSubstr("absent.glb: cannot open it"));
  EXPECT_THAT(load_gltf(folder).error(), HasSubstr("it is a folder"));
  EXPECT_THAT(load_with_uri("absent.bin").error(), HasSubstr("buffers[0] (\"absent.bin\"): cannot open it"));
  EXPECT_THAT(load_with_uri("short.bin").error(), HasSubstr("(\"short.bin\") is truncated"));
  write("lfs.bin", "version https://git-lfs.github.com/spec/v1\n");
  EXPECT_THAT(load_with_uri("lfs.bin").error(), HasSubstr("git lfs pull"));
  EXPECT_THAT(load_text(sample.with_uri("short.bin").json).error(), HasSubstr("pass the folder"));
}

}  // namespace
}  // namespace cotween::test
