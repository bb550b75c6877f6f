#pragma once

#include "render/scenery/decor_view.h"
#include "render/scenery/solid_pieces.h"
#include "render/svg/xml_writer.h"

#include <filesystem>
#include <map>

namespace slosh::render {

/// `role` is "fill" or "stroke".
XmlAttributes paint_attributes(const std::string& role, gfx::Colour colour);
XmlAttributes stroke_attributes(gfx::Colour colour, float width);
std::string path_data_of(const geometry::Outline& outline);

/// Writes a level's place, materials and pictures, in the level's metres. Each picture is embedded once,
/// where it is first needed.
class SvgScenery {
public:
    SvgScenery(XmlWriter& xml, const level::Level& level, std::filesystem::path data_dir);

    void write_place(const Aabb& visible);
    void write_solid(std::string_view name, const SolidPiece& piece, const Pose& pose = {});
    void write_decor(const RenderState& state, DecorLayer layer);
    void write_sprites(std::string_view name, const Sprites& sprites);

private:
    /// Returns the id of a definition. `write` gets that id, and is called only the first time.
    template <class Write>
    std::string define(const std::string& key, const Write& write);

    XmlAttributes image_source(const Picture& picture) const;
    XmlAttributes pattern_fill(const std::string& art, Vec2 size);
    void write_box(std::string_view name, const Aabb& box, const XmlAttributes& fill);
    void write_sky(const Aabb& visible);
    void write_sprite(const Sprite& sprite);

    XmlWriter& xml_;
    const level::Level& level_;
    std::filesystem::path data_dir_;
    float style_scale_;
    std::map<std::string, std::string> ids_;
};

}  // namespace slosh::render
