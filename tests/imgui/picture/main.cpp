// cotween-imgui-picture FILE: clicks through the ImGui example with no display, and writes its last frame as a PNG.

#include <stb_image_write.h>

#include <algorithm>
#include <array>
#include <cmath>
#include <cstdio>
#include <string>

#include "../headless.hpp"
#include "showcase.hpp"
#include "support/diagnostics.hpp"

namespace {

/// Fills ImGui's triangles as a graphics card would, with the font's texture.
class Picture {
 public:
  explicit Picture(const ImDrawData& data) {
    ImGui::GetIO().Fonts->GetTexDataAsAlpha8(&texture_, &texture_width_, &texture_height_);
    for (int n = 0; n < data.CmdListsCount; ++n) {
      const ImDrawList& list = *data.CmdLists[n];
      for (const ImDrawCmd& command : list.CmdBuffer) {
        const auto corner = [&](unsigned i) {
          return list.VtxBuffer[list.IdxBuffer[static_cast<int>(command.IdxOffset + i)]];
        };
        for (unsigned i = 0; i < command.ElemCount; i += 3)
          fill({corner(i), corner(i + 1), corner(i + 2)}, command.ClipRect);
      }
    }
  }

  /// Writes beside the file and then renames, so that a full disk cannot cost the old picture.
  [[nodiscard]] bool save(const std::string& path) const {
    std::string png;
    const auto append = [](void* to, void* bytes, int count) {
      static_cast<std::string*>(to)->append(static_cast<char*>(bytes), static_cast<std::size_t>(count));
    };
    stbi_write_png_to_func(append, &png, showcase::width, showcase::height, 3, pixels_.data(), 0);
    const std::string draft = path + ".new";
    std::FILE* file = std::fopen(draft.c_str(), "wb");
    if (!file) return false;
    const bool whole = !png.empty() && std::fwrite(png.data(), 1, png.size(), file) == png.size();
    if (std::fclose(file) == 0 && whole && std::rename(draft.c_str(), path.c_str()) == 0) return true;
    std::remove(draft.c_str());
    return false;
  }

 private:
  using Triangle = std::array<ImDrawVert, 3>;
  using Weights = std::array<double, 3>;

  static double cross(ImVec2 a, ImVec2 b, double x, double y) {
    return (b.x - a.x) * (y - a.y) - (b.y - a.y) * (x - a.x);
  }

  void fill(const Triangle& triangle, ImVec4 clip) {
    const auto [a, b, c] = std::array{triangle[0].pos, triangle[1].pos, triangle[2].pos};
    const double area = cross(a, b, c.x, c.y);
    if (area == 0) return;
    const auto pixel = [](float place, int size) { return std::clamp(static_cast<int>(std::lround(place)), 0, size); };
    const int left = pixel(std::max(std::min({a.x, b.x, c.x}) - 1, clip.x), showcase::width);
    const int right = pixel(std::min(std::max({a.x, b.x, c.x}) + 1, clip.z), showcase::width);
    const int top = pixel(std::max(std::min({a.y, b.y, c.y}) - 1, clip.y), showcase::height);
    const int bottom = pixel(std::min(std::max({a.y, b.y, c.y}) + 1, clip.w), showcase::height);
    for (int row = top; row < bottom; ++row) {
      for (int column = left; column < right; ++column) {
        // A little off the pixel's middle, so that an edge which two triangles share is filled once.
        const double x = column + 0.5013;
        const double y = row + 0.5007;
        const Weights weights{cross(b, c, x, y) / area, cross(c, a, x, y) / area, cross(a, b, x, y) / area};
        if (std::ranges::min(weights) >= 0) blend(row * showcase::width + column, triangle, weights);
      }
    }
  }

  void blend(int pixel, const Triangle& triangle, const Weights& weights) {
    const auto mixed = [&](auto of) {
      return weights[0] * of(triangle[0]) + weights[1] * of(triangle[1]) + weights[2] * of(triangle[2]);
    };
    const auto channel = [&](int index) {
      return mixed([&](const ImDrawVert& at) { return (at.col >> (8 * index)) & 255U; });
    };
    const auto u = static_cast<int>(mixed([](const ImDrawVert& at) { return at.uv.x; }) * texture_width_);
    const auto v = static_cast<int>(mixed([](const ImDrawVert& at) { return at.uv.y; }) * texture_height_);
    const int texel = std::clamp(v * texture_width_ + u, 0, texture_width_ * texture_height_ - 1);
    const double opacity = channel(3) / 255 * texture_[texel] / 255;
    for (int index = 0; index < 3; ++index) {
      unsigned char& stored = pixels_[static_cast<std::size_t>(pixel) * 3 + index];
      stored = static_cast<unsigned char>(std::lround(stored + (channel(index) - stored) * opacity));
    }
  }

  std::vector<unsigned char> pixels_ = std::vector<unsigned char>(std::size_t{3} * showcase::width * showcase::height);
  unsigned char* texture_ = nullptr;
  int texture_width_ = 0;
  int texture_height_ = 0;
};

}  // namespace

int main(int argc, char** argv) {
  if (argc != 2) {
    std::fputs("Usage: cotween-imgui-picture FILE\n", stderr);
    return 2;
  }
  const cotween::test::Diagnostics the_mistake_is_meant;
  cotween::test::Headless screen{{showcase::width, showcase::height}};
  showcase::Showcase showcase;
  screen.draw = [&] { showcase.frame(); };
  screen.frames(128);
  for (const char* item : {"Make a mistake", "Move the flag", "Move the flag", "Ring the bell", "Move the flag"}) {
    screen.click(item);
    screen.frames(26);
  }
  screen.click("Sort");
  screen.move_to(screen.find("Ring the bell"));
  screen.frames(32);

  if (!Picture{*ImGui::GetDrawData()}.save(argv[1])) {
    std::fprintf(stderr, "cotween-imgui-picture: cannot write %s; check that its folder is writable\n", argv[1]);
    return 1;
  }
  std::puts(argv[1]);
}
