#include "ui/sdl/renderer.h"

#include <GLES2/gl2.h>
#include <imgui_internal.h>

#include <algorithm>
#include <cstddef>

#include "ui/draw_scene.h"
#include "ui/fonts.h"

namespace tt::ui {
namespace {

// The picture's size and a layer's offset are a constant attribute, since finding a uniform would wait for the linker.
enum Attribute : GLuint { Position, Uv, Tint, Frame };

constexpr const char* kVertexShader = R"(
attribute vec2 position, uv;
attribute vec4 tint, frame;
varying vec2 at;
varying vec4 colour;
void main() {
  at = uv;
  colour = tint;
  gl_Position = vec4(((position + frame.zw) / frame.xy - 0.5) * vec2(2, -2), 0, 1);
})";

constexpr const char* kFragmentShader = R"(
precision mediump float;
uniform sampler2D atlas;
varying vec2 at;
varying vec4 colour;
void main() { gl_FragColor = colour * texture2D(atlas, at); })";

void attach(GLuint program, GLenum kind, const char* source) {
  const GLuint shader = glCreateShader(kind);
  glShaderSource(shader, 1, &source, nullptr);
  glCompileShader(shader);
  glAttachShader(program, shader);
}

/// GL takes an offset into a buffer as a pointer.
const void* at_offset(std::size_t bytes) {
  return reinterpret_cast<const void*>(bytes);  // NOLINT(performance-no-int-to-ptr)
}

/// A draw list's triangles, on the GPU.
struct Buffers {
  void bind() const {
    glBindBuffer(GL_ARRAY_BUFFER, names[0]);
    glBindBuffer(GL_ELEMENT_ARRAY_BUFFER, names[1]);
    glVertexAttribPointer(Position, 2, GL_FLOAT, GL_FALSE, sizeof(ImDrawVert), at_offset(offsetof(ImDrawVert, pos)));
    glVertexAttribPointer(Uv, 2, GL_FLOAT, GL_FALSE, sizeof(ImDrawVert), at_offset(offsetof(ImDrawVert, uv)));
    glVertexAttribPointer(Tint, 4, GL_UNSIGNED_BYTE, GL_TRUE, sizeof(ImDrawVert), at_offset(offsetof(ImDrawVert, col)));
  }

  GLuint names[2] = {};
};

struct KeptLayer {
  std::weak_ptr<const scene::Scene> layer;
  /// Its triangles hold for one pixel ratio, and one texture of the atlas.
  float pixel_ratio = 0;
  int texture = 0;
  Buffers buffers;
  int indices = 0;
};

Buffers streamed;
std::vector<KeptLayer> kept_layers;

void upload(const ImDrawList& list, GLenum usage) {
  glBufferData(GL_ARRAY_BUFFER, list.VtxBuffer.size_in_bytes(), list.VtxBuffer.Data, usage);
  glBufferData(GL_ELEMENT_ARRAY_BUFFER, list.IdxBuffer.size_in_bytes(), list.IdxBuffer.Data, usage);
}

void draw_layer(const LayerCommand& command, ImVec2 size) {
  const scene::Scene& layer = **command.layer;
  if (layer.shapes().empty()) return;
  auto kept = std::ranges::find(kept_layers, &layer, [](const KeptLayer& one) { return one.layer.lock().get(); });
  if (kept == kept_layers.end()) {
    kept = kept_layers.insert(kept, {*command.layer});
    glGenBuffers(2, kept->buffers.names);
  }
  kept->buffers.bind();
  const ImTextureData& atlas = *font_atlas().TexData;
  if (kept->pixel_ratio != command.pixel_ratio || kept->texture != atlas.UniqueID) {
    ImDrawList list(ImGui::GetDrawListSharedData());
    list._ResetForNewFrame();
    draw_scene(layer, command.pixel_ratio, list);
    upload(list, GL_STATIC_DRAW);
    *kept = {kept->layer, command.pixel_ratio, atlas.UniqueID, kept->buffers, list.IdxBuffer.Size};
  }
  glVertexAttrib4f(Frame, size.x, size.y, command.offset.x, command.offset.y);
  glBindTexture(GL_TEXTURE_2D, static_cast<GLuint>(atlas.GetTexID()));
  glDrawElements(GL_TRIANGLES, kept->indices, GL_UNSIGNED_INT, nullptr);
}

void update(ImTextureData& texture) {
  auto name = static_cast<GLuint>(texture.GetTexID());
  if (texture.Status == ImTextureStatus_WantCreate) {
    glGenTextures(1, &name);
    glBindTexture(GL_TEXTURE_2D, name);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, GL_LINEAR);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_S, GL_CLAMP_TO_EDGE);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_T, GL_CLAMP_TO_EDGE);
    glTexImage2D(GL_TEXTURE_2D, 0, GL_RGBA, texture.Width, texture.Height, 0, GL_RGBA, GL_UNSIGNED_BYTE,
                 texture.GetPixels());
    texture.SetTexID(name);
    texture.SetStatus(ImTextureStatus_OK);
  } else if (texture.Status == ImTextureStatus_WantUpdates) {
    // WebGL 1 can only upload whole rows from a larger picture.
    const ImTextureRect& rows = texture.UpdateRect;
    glBindTexture(GL_TEXTURE_2D, name);
    glTexSubImage2D(GL_TEXTURE_2D, 0, 0, rows.y, texture.Width, rows.h, GL_RGBA, GL_UNSIGNED_BYTE,
                    texture.GetPixelsAt(0, rows.y));
    texture.SetStatus(ImTextureStatus_OK);
  } else if (texture.Status == ImTextureStatus_WantDestroy && texture.UnusedFrames > 0) {
    glDeleteTextures(1, &name);
    texture.SetTexID(ImTextureID_Invalid);
    texture.SetStatus(ImTextureStatus_Destroyed);
  }
}

}  // namespace

void prepare_renderer() {
  const GLuint program = glCreateProgram();
  attach(program, GL_VERTEX_SHADER, kVertexShader);
  attach(program, GL_FRAGMENT_SHADER, kFragmentShader);
  glBindAttribLocation(program, Position, "position");
  glBindAttribLocation(program, Uv, "uv");
  glBindAttribLocation(program, Tint, "tint");
  glBindAttribLocation(program, Frame, "frame");
  glLinkProgram(program);
  glUseProgram(program);

  kept_layers.clear();
  glGenBuffers(2, streamed.names);
  for (const GLuint attribute : {Position, Uv, Tint}) glEnableVertexAttribArray(attribute);
  glEnable(GL_BLEND);
  glBlendFuncSeparate(GL_SRC_ALPHA, GL_ONE_MINUS_SRC_ALPHA, GL_ONE, GL_ONE_MINUS_SRC_ALPHA);
  glEnable(GL_SCISSOR_TEST);
}

void render(const ImDrawData& data) {
  for (ImTextureData* texture : *data.Textures) update(*texture);
  const auto height = static_cast<int>(data.DisplaySize.y);
  glViewport(0, 0, static_cast<int>(data.DisplaySize.x), height);
  std::erase_if(kept_layers, [](const KeptLayer& kept) {
    if (kept.layer.expired()) glDeleteBuffers(2, kept.buffers.names);
    return kept.layer.expired();
  });
  bool streaming = false;
  const auto stream = [&] {
    if (std::exchange(streaming, true)) return;
    streamed.bind();
    glVertexAttrib4f(Frame, data.DisplaySize.x, data.DisplaySize.y, 0, 0);
  };
  for (const ImDrawList* list : data.CmdLists) {
    stream();
    upload(*list, GL_STREAM_DRAW);
    for (const ImDrawCmd& command : list->CmdBuffer) {
      const ImVec4& clip = command.ClipRect;
      const auto left = static_cast<int>(clip.x);
      const auto top = static_cast<int>(clip.y);
      const auto right = static_cast<int>(clip.z);
      const auto bottom = static_cast<int>(clip.w);
      if (right <= left || bottom <= top) continue;
      glScissor(left, height - bottom, right - left, bottom - top);
      if (command.UserCallback != nullptr) {
        draw_layer(*static_cast<const LayerCommand*>(command.UserCallbackData), data.DisplaySize);
        streaming = false;
        continue;
      }
      stream();
      glBindTexture(GL_TEXTURE_2D, static_cast<GLuint>(command.GetTexID()));
      glDrawElements(GL_TRIANGLES, static_cast<GLsizei>(command.ElemCount), GL_UNSIGNED_INT,
                     at_offset(command.IdxOffset * sizeof(ImDrawIdx)));
    }
  }
}

}  // namespace tt::ui
