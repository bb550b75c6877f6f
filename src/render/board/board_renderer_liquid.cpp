// This file draws the liquid in each of its looks.

#include "render/board/board_renderer.h"
#include "render/board/board_style.h"

#include <fmt/format.h>

namespace slosh::render {
namespace {

// Returns the switches of liquid.frag that a level needs.
std::string liquid_defines(const level::Level& level) {
    if (level.is_plain_water())
        return level.view == level::View::top ? "#define CLEAR_WATER\n#define DOMED\n"
                                              : "#define CLEAR_WATER\n";
    glm::vec4 surfaces(0);
    for (physics::MaterialId id = 0; id <= physics::materials::stone; ++id) {
        if (!physics::has_material(level.materials, id) ||
            (id >= level.liquid_count() && id != physics::materials::stone))
            continue;
        const level::LiquidLook look =
            id == physics::materials::stone ? level::stone_look() : level.liquids[id].look;
        surfaces += glm::vec4(look.film, look.metal, look.crust, look.grain);
    }
    return fmt::format("#define DOMED\n#define SURFACES bvec4({}, {}, {}, {})\n{}", surfaces.x > 0,
                       surfaces.y > 0, surfaces.z > 0, surfaces.w > 0,
                       (gas_materials(level) & level.materials) == 0 ? "#define NO_GAS\n" : "");
}

}  // namespace

void BoardRenderer::draw_liquid() {
    // Many small pictures of different levels share one program, because each takes long to compile.
    std::string defines =
        render_data_->is_thumbnail && !level().is_plain_water() ? "#define DOMED\n" : liquid_defines(level());
    if (display_.patterns && !level().is_plain_water()) defines += "#define PATTERNS\n";
    if (render_data_->geometry.paleness > 0.5f) defines += "#define PALE_BACK\n";
    const auto draw_kind = [&](LiquidWindow::Cell kind, std::string_view switches) {
        const gfx::Program& program = render_data_->bind_looks(use(Shape::mesh, "liquid/liquid", switches));
        if (const auto& map = render_data_->liquid->material_map_texture)
            program.set("material_map", *map, liquid_unit);
        draw_cells(kind_set(kind));
    };
    draw_kind(LiquidWindow::edge, defines);
    glDisable(GL_BLEND);
    draw_kind(LiquidWindow::deep, defines + "#define DEEP");
    glEnable(GL_BLEND);
}

void BoardRenderer::draw_flood() {
    const float overhang =
        std::min(0.8f * level().flood->cell_size, 1.4f * render_data_->liquid->field.ball_radius());
    glDisable(GL_BLEND);
    for (const InkCells::Kind kind : {InkCells::empty, InkCells::open, InkCells::walled}) {
        const std::string defines =
            std::string(InkCells::define_for(kind)) + (display_.patterns ? "#define PATTERNS" : "");
        render_data_->bind_ink(use(Shape::mesh, "liquid/flood", defines).set("overhang", overhang),
                               liquid_unit);
        render_data_->ink->cells().of_kind(kind).draw();
    }
    glEnable(GL_BLEND);
}

void BoardRenderer::draw_layers() {
    const gfx::Program& program = render_data_->bind_looks(use(Shape::quad, "liquid/contour_fill"));
    const auto fill = [&](const geometry::Outline& outline, physics::MaterialId material_id,
                          gfx::Colour colour) {
        paths_.fill(outline, [&] {
            glBindVertexArray(quad_.get());
            draw_quad(program.use().set("paint", colour).set("material_id", static_cast<float>(material_id)),
                      geometry::bounds_of(outline).expanded(view_.pixel_size));
        });
    };
    paths_.begin(view_.to_clip, view_.pixel_size);
    set_shared_uniforms(paths_.program()).set("clips_at_solids", 1.0f);
    for (const LiquidLayer& layer : render_data_->layers) {
        fill(layer.outline, layer.material_id, layer.colour);
        for (const LiquidLayer::Patch& patch : layer.patches) {
            fill(patch.outline, layer.material_id, patch.colour);
            paths_.stroke(patch.outline, {patch.colour, 0});
        }
        paths_.stroke(layer.outline, {layer.line_colour(), 0.5f * level().spacing, light_});
    }
    paths_.program().use().set("clips_at_solids", 0.0f);
    glBindVertexArray(quad_.get());
}

void BoardRenderer::draw_ghost(const RenderState& state) {
    paths_.begin(view_.to_clip, view_.pixel_size);
    paths_.stroke(trace_ghost(level(), state),
                  {gfx::faded(palette::frost, 0.55f * state.ghost_opacity), 0.09f * style_scale()});
    glBindVertexArray(quad_.get());
}

}  // namespace slosh::render
