#include "render/hud/goal_bubbles.h"

#include "render/board/board_style.h"
#include "render/scenery/solid_style.h"
#include "slosh/base/text.h"
#include "slosh/base/translation.h"
#include "slosh/render/effects/effects.h"
#include "slosh/render/scenery/place.h"

#include <fmt/ranges.h>

#include <algorithm>

namespace slosh::render {
namespace {

using namespace palette;

constexpr gfx::Colour paper = gfx::rgb(0xFFFDF7);
constexpr gfx::Colour enough = gfx::rgb(0x2FB877);
constexpr gfx::Colour spoilt = gfx::rgb(0xE5503C);
constexpr float spare_seconds = 2.5f;

std::string_view name_of_dye(physics::Dye dye) {
    constexpr std::array<std::string_view, 8> names{for_tr_in("dye", "clear"),  for_tr_in("dye", "red"),
                                                    for_tr_in("dye", "yellow"), for_tr_in("dye", "orange"),
                                                    for_tr_in("dye", "blue"),   for_tr_in("dye", "purple"),
                                                    for_tr_in("dye", "green"),  for_tr_in("dye", "brown")};
    const float strongest = std::max({dye.x, dye.y, dye.z});
    std::size_t index = 0;
    for (int channel = 0; channel < 3; ++channel)
        index |= dye[channel] > 0.4f * strongest ? 1U << channel : 0U;
    return names.at(index);
}

// Returns the goal's label, or an empty string if it is obvious what the goal needs.
std::string label_of(const level::Goal& goal, const level::Level& level, const Catalogue* pack) {
    if (goal.body) return tr_level(level.bodies[*goal.body].id, pack);
    if (level.is_plain_water()) return "";
    const level::LiquidDef& def = level.liquids[goal.liquid];
    // The built-in inks are named for their weight, but a player knows them by their colour.
    if (level.flood && def.row != nullptr && def.colour == def.row->colour)
        return def.id == "heavy" ? tr("rose ink") : def.id == "light" ? tr("yellow ink") : tr("violet ink");
    const std::string liquid = tr_level(def.id, pack);
    return goal.filter.dye ? tr_format("{colour} {liquid}",
                                       fmt::arg("colour", tr_in("dye", name_of_dye(*goal.filter.dye))),
                                       fmt::arg("liquid", liquid))
                           : liquid;
}

// Returns a goal's place in the order in which they must be filled, from 1. It is 0 if there is no order.
int rank_of(std::size_t goal, const level::Level& level) {
    int rank = 1;
    for (std::optional<std::size_t> before = level.goals[goal].after; before;
         before = level.goals[*before].after)
        ++rank;
    const auto follows = [&](const level::Goal& other) { return other.after == goal; };
    return rank > 1 || std::any_of(level.goals.begin(), level.goals.end(), follows) ? rank : 0;
}

// Adds a goal's rank and its state to what it needs.
std::string full_label_of(std::size_t index, const level::Level& level, const sim::GoalProgress::Goal& state,
                          const Catalogue* pack) {
    std::vector<std::string> parts;
    if (const int rank = rank_of(index, level); rank > 0) parts.push_back(std::to_string(rank));
    if (std::string need = label_of(level.goals[index], level, pack); !need.empty())
        parts.push_back(std::move(need));
    // Until some of the right liquid is there, the label says what is wanted.
    if (level.goals[index].purity > 0)
        parts.push_back(state.pure || state.held == 0 ? tr("pure") : tr("not pure"));
    if (state.held > state.limit) parts.push_back(tr("too full"));
    return fmt::format("{}", fmt::join(parts, ", "));
}

// After a spill, the player needs to know whether the level can still be won.
std::string spare_label_of(const RenderState& state) {
    const sim::GoalProgress& progress = state.goal_progress;
    if (state.effects == nullptr ||
        state.effects->seconds_since_spill().value_or(spare_seconds) >= spare_seconds ||
        progress.needed == 0 || progress.left < progress.needed)
        return "";
    return tr_format("{}% to spare",
                     std::int64_t{100} * (progress.left - progress.needed) / std::max(progress.start, 1));
}

// Draws the bubbles of one frame. Lengths are in points.
class BubbleDrawer {
public:
    BubbleDrawer(gfx::Canvas& canvas, PictureCache& pictures, const Layout& layout, const glm::mat4& to_clip,
                 const level::Level& level, const RenderState& state, const Catalogue* pack)
        : canvas_(canvas),
          pictures_(pictures),
          layout_(layout),
          to_clip_(to_clip),
          level_(level),
          state_(state),
          pack_(pack),
          radius_(layout.is_narrow || layout.is_short ? 18 : 24),
          spare_(spare_label_of(state)) {}

    void draw(std::size_t index) {
        const sim::GoalProgress::Goal& progress = state_.goal_progress.goals[index];
        const Aabb bounds = geometry::bounds_of(level_.goals[index].outline);
        if (bounds.empty()) return;
        const Aabb goal = Segment{on_screen(bounds.low), on_screen(bounds.high)}.bounds();
        const Aabb window{Vec2(0), layout_.size};
        if (!window.overlaps(goal) && (!progress.is_open || progress.is_kept)) return;

        const Vec2 centre = place_beside(bounds, level_.goals[index].bubble);
        draw_body(centre,
                  on_screen({bounds.centre().x,
                             std::min(bounds.centre().y, bounds.low.y + 4 * style_scale_of(level_))}));
        draw_gauge(centre, index);
        std::string label = full_label_of(index, level_, progress, pack_);
        if (!spare_.empty() && !progress.met())
            label += (label.empty() ? "" : ", ") + std::exchange(spare_, "");
        if (!label.empty())
            draw_label(centre, label, progress.pure && progress.held <= progress.limit ? night : spoilt);
    }

private:
    Vec2 on_screen(Vec2 point) const {
        return to_window(to_clip_, point, layout_) / layout_.pixels_per_point;
    }

    // It goes on the side that is further from the board's middle, where the liquid is less likely to come
    // in.
    Vec2 place_beside(const Aabb& goal, std::optional<Vec2> chosen) {
        const Vec2 edge{goal.centre().x > level_.size.x / 2 ? goal.high.x : goal.low.x,
                        std::min(goal.high.y, goal.low.y + 10 * style_scale_of(level_))};
        const Vec2 outwards = clamp_length(on_screen(edge) - on_screen(goal.centre()), 0.8f * radius_);
        const Aabb room{Vec2(radius_ + 6, radius_ + 84), layout_.size - Vec2(radius_ + 6, radius_ + 72)};
        Vec2 centre =
            glm::min(glm::max(chosen ? on_screen(*chosen) : on_screen(edge) + outwards, room.low), room.high);
        for (const Vec2 other : taken_) {
            if (std::abs(other.x - centre.x) < 2.2f * radius_ &&
                std::abs(other.y - centre.y) < 2 * radius_ + 22)
                centre.y =
                    other.y + (other.y - 2 * radius_ - 22 > room.low.y ? -1.0f : 1.0f) * (2 * radius_ + 22);
        }
        return taken_.emplace_back(centre);
    }

    void draw_body(Vec2 centre, Vec2 target) {
        const Vec2 heading = target == centre ? Vec2(0, 1) : glm::normalize(target - centre);
        for (const auto& [grown, colour] : {std::pair(1.5f, gfx::faded(night, 0.3f)), {0.0f, paper}}) {
            canvas_.disc(centre, radius_ + grown, colour);
            canvas_.box(centred(centre + 0.85f * radius_ * heading, Vec2(0.72f * radius_ + 2 * grown)), 2,
                        colour, glm::normalize(heading + perp(heading)));
        }
    }

    void draw_gauge(Vec2 centre, std::size_t index) {
        const level::Goal& goal = level_.goals[index];
        const sim::GoalProgress::Goal& progress = state_.goal_progress.goals[index];
        const gfx::Colour wanted = !progress.is_open ? stone
                                   : goal.body       ? style_of(level_.bodies[*goal.body], level_).colour
                                                     : colour_of(level_, goal.liquid, goal.filter.dye);
        const gfx::Colour deep = wanted * gfx::Colour(glm::vec3(brightness_of(wanted) > 0.7f ? 0.7f : 1), 1);
        const gfx::Colour ink = progress.met()                                     ? enough
                                : progress.pure && progress.held <= progress.limit ? deep
                                                                                   : spoilt;
        const float ring = 0.76f * radius_;
        const float width = 0.09f * radius_;
        canvas_.ring(centre, ring + width, 2 * width, gfx::rgb(0xE2E0DC));
        const int segments = static_cast<int>(std::ceil(24 * progress.fullness()));
        const auto at = [&](int i) {
            return centre + ring * Vec2(direction(2 * pi * progress.fullness() * i / segments - pi / 2));
        };
        for (int i = 0; i < segments; ++i) canvas_.line(at(i), at(i + 1), width, ink);

        if (progress.met()) return draw_icon(canvas_, Icon::check_mark, centre, enough, radius_ / 22);
        if (goal.body) return canvas_.disc(centre, 0.38f * radius_, wanted);
        const gfx::GpuImage& drop = pictures_.get({"machines/drop"}, 0);
        const Vec2 size = Vec2(0.76f, 1) * radius_;
        canvas_.image(drop, centred(centre, size), 0, deep);
        if (deep != wanted) canvas_.image(drop, centred(centre + Vec2(0, 0.4f), 0.82f * size), 0, wanted);
    }

    void draw_label(Vec2 centre, const std::string& label, gfx::Colour colour) {
        const gfx::TextStyle style{12, colour, gfx::FontWeight::bold, 0.5f};
        const std::string text = canvas_.elide(label, style, 240);
        const float half = canvas_.text_width(text, style) / 2 + 8;
        const Vec2 middle{std::min(std::max(centre.x, half + 4), layout_.size.x - half - 4),
                          centre.y - radius_ - 8};
        canvas_.box(centred(middle, {2 * half, 18}).expanded(1.5f), 11, gfx::faded(night, 0.3f));
        canvas_.box(centred(middle, {2 * half, 18}), 9, paper);
        canvas_.text(text, middle + Vec2(0, 4), style);
    }

    gfx::Canvas& canvas_;
    PictureCache& pictures_;
    const Layout& layout_;
    const glm::mat4& to_clip_;
    const level::Level& level_;
    const RenderState& state_;
    const Catalogue* pack_;
    float radius_;
    std::string spare_;  ///< Only one bubble shows it.
    std::vector<Vec2> taken_;
};

}  // namespace

void draw_goal_bubbles(gfx::Canvas& canvas, PictureCache& pictures, const Layout& layout,
                       const glm::mat4& to_clip, const level::Level& level, const RenderState& state,
                       const Catalogue* pack) {
    if (state.effects != nullptr && state.effects->seconds_since_win()) return;
    BubbleDrawer drawer(canvas, pictures, layout, to_clip, level, state, pack);
    for (std::size_t i = 0; i < level.goals.size(); ++i) drawer.draw(i);
}

}  // namespace slosh::render
