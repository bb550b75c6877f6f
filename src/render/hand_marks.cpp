#include "slosh/render/hand_marks.h"

namespace slosh::render {

void HandMarks::update(const sim::Simulation& simulation) {
    const int tick = simulation.ticks();
    std::erase_if(marks_,
                  [&](const Mark& mark) { return mark.tick >= tick || mark.tick <= tick - lifetime_ticks; });
    for (const level::TickCommand& command : simulation.commands()) {
        const auto add = [&](const std::vector<Vec2>& line, bool is_cut) {
            geometry::Stroke{line, 0}.for_each_segment([&](Vec2 from, Vec2 to) {
                marks_.push_back({{from, to}, tick, is_cut});
            });
        };
        if (const auto* const dig = std::get_if<level::Dig>(&command)) add(dig->line, false);
        if (const auto* const cut = std::get_if<level::Cut>(&command)) add(cut->line, true);
    }
}

}  // namespace slosh::render
