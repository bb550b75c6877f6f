#include "panes.h"

#include "orders.h"
#include "slosh/draft/cuttings.h"

#include <algorithm>

namespace slosh {
namespace {

/// Lays buttons out in equal columns.
class Buttons {
public:
    explicit Buttons(int columns)
        : columns_(columns),
          width_((ImGui::GetContentRegionAvail().x + ImGui::GetStyle().ItemSpacing.x) /
                     static_cast<float>(columns) -
                 ImGui::GetStyle().ItemSpacing.x) {}

    bool next(const std::string& label, bool lit = false) {
        if (count_++ % columns_ != 0) ImGui::SameLine();
        ImGui::PushStyleColor(ImGuiCol_Text, tint(lit ? palette::night : palette::cream));
        ImGui::PushStyleColor(ImGuiCol_Button,
                              lit ? tint(palette::mint) : ImGui::GetStyleColorVec4(ImGuiCol_Button));
        ImGui::PushStyleColor(ImGuiCol_ButtonHovered,
                              lit ? tint(palette::mint) : ImGui::GetStyleColorVec4(ImGuiCol_ButtonHovered));
        const bool pressed = ImGui::Button(label.c_str(), {width_, 0});
        ImGui::PopStyleColor(3);
        return pressed;
    }

    void order(Workbench& bench, std::string_view name, bool lit = false) {
        const Order& order = order_named(name);
        ImGui::BeginDisabled(!order.can_run(bench));
        const bool pressed = next(order.name, lit);
        ImGui::EndDisabled();
        explain(order.key_name());
        if (pressed) carry_out(order, bench);
    }

private:
    int columns_;
    float width_;
    int count_ = 0;
};

void amount_field(const char* label, double& amount, double least, double most) {
    ImGui::SetNextItemWidth(4.5f * em());
    if (ImGui::DragScalar(label, ImGuiDataType_Double, &amount, 0.002f, &least, &most, "%.3f",
                          ImGuiSliderFlags_AlwaysClamp))
        amount = rounded(amount, 3);
}

void show_stencils(Workbench& bench) {
    std::optional<Buttons> buttons;
    std::string_view heading;
    for (const Stencil& stencil : stencils()) {
        if (std::exchange(heading, stencil.heading) != stencil.heading) {
            write_heading(heading);
            buttons.emplace(3);
        }
        if (buttons->next(std::string(stencil.name), bench.draws() && bench.stencil == &stencil))
            bench.choose(stencil);
        explain(stencil.help);
    }
}

void show_groups(Workbench& bench) {
    if (bench.root()["groups"].items().empty()) return;
    write_heading("Groups");
    Buttons buttons(2);
    ImGui::PushID("groups");
    for (const std::string& id : names_in(bench.root(), "groups")) {
        if (buttons.next(as_label(id))) {
            bench.picks = {put_copy(bench.edit(), id, bench.snapped(bench.vantage.middle))};
            bench.choose(Tool::select);
        }
        explain("Put a copy in the middle of the view.");
    }
    ImGui::PopID();
}

void show_run(Workbench& bench) {
    const FlowTrace* const trail = bench.trail();
    if (trail == nullptr) return;
    float lost = 0;
    for (const FlowTrace::Spot& spot : trail->drained) lost += spot.share;
    const Outcome outcome = trail->take.outcome;
    write(fmt::format("{} {} {:.1f} s, and drains {:.0f}%.", bench.prover.source(),
                      outcome == Outcome::won    ? "wins in"
                      : outcome == Outcome::lost ? "loses at"
                                                 : "has not won after",
                      seconds_in(trail->ticks), 100 * lost),
          outcome == Outcome::won ? palette::mint : palette::amber);
    Buttons buttons(2);
    buttons.order(bench, "Watch the run");
    buttons.order(bench, "Keep as the solution");
}

void show_problems(Workbench& bench) {
    for (const Problem& problem : bench.preview.problems()) {
        ImGui::Separator();
        write(fmt::format("{}{}{}", problem.path, problem.path.empty() ? "" : ": ", cause_of(problem)),
              problem.fault ? palette::coral : palette::amber);
        if (ImGui::IsItemHovered()) ImGui::SetMouseCursor(ImGuiMouseCursor_Hand);
        if (!ImGui::IsItemClicked()) continue;
        const std::optional<Pick> pick = Pick::at_path(problem.path);
        bench.picks = pick ? Picks{*pick} : Picks();
        bench.forget_what_is_gone();
        bench.choose(Tool::select);
        if (problem.at && !bench.vantage.area.contains(bench.vantage.to_screen(*problem.at)))
            bench.vantage.middle = *problem.at;
    }
}

}  // namespace

void show_menus(Workbench& bench) {
    for (const char* const menu : {"File", "Edit", "Arrange", "View", "Prove"}) {
        if (!ImGui::BeginMenu(menu)) continue;
        for (const Order& order : orders()) {
            if (order.menu == menu &&
                ImGui::MenuItem(order.name, order.key_name().c_str(), false, order.can_run(bench)))
                carry_out(order, bench);
        }
        ImGui::EndMenu();
    }
    const Vec2 size = bench.preview.size();
    ImGui::TextColored(
        tint(palette::mist), "   %s",
        fmt::format("{}{}    {:g} × {:g} m, {} particles",
                    bench.desk.file().empty() ? "No file" : bench.desk.file().filename().string(),
                    bench.desk.is_saved() ? "" : ", not saved", size.x, size.y, bench.preview.particles())
            .c_str());
    if (bench.conflicted)
        ImGui::TextColored(tint(palette::amber),
                           "   The file has changed outside. Save, to choose a version.");
}

void show_tools(Workbench& bench) {
    constexpr std::array names{"Select", "Wire", "Rope", "Rect", "Circle", "Polygon", "Line", "Curve"};
    Buttons buttons(3);
    for (std::size_t i = 0; i < names.size(); ++i) {
        const auto tool = static_cast<Tool>(i);
        if (tool == Tool::rect) write_heading("Draw as");
        buttons.order(bench, names.at(i),
                      bench.tool == tool && (!bench.draws() || bench.stencil->is_drawn()));
    }
    show_stencils(bench);
    write_heading("New things");
    ImGui::SetNextItemWidth(7 * em());
    if (ImGui::BeginCombo("liquid", as_label(bench.liquid).c_str())) {
        for (const std::string& name : names_in(bench.root(), "liquids")) {
            if (ImGui::Selectable(as_label(name).c_str(), name == bench.liquid)) bench.liquid = name;
        }
        ImGui::EndCombo();
    }
    amount_field("width of lines", bench.width, 0.01, 5);
    amount_field("##grid", bench.grid, 0.01, 5);
    ImGui::SameLine();
    ImGui::Checkbox("snap", &bench.snaps);
    show_groups(bench);
}

void show_proof(Workbench& bench) {
    Buttons buttons(3);
    buttons.order(bench, "Play", bench.preview.level() != nullptr);
    buttons.order(bench, "Solve");
    buttons.order(bench, "Audit");
    if (bench.prover.is_searching()) {
        if (ImGui::SmallButton("Stop")) bench.prover.stop();
        ImGui::SameLine();
    }
    if (const std::string progress = bench.prover.progress(); !progress.empty())
        write(progress, palette::mist);
    show_run(bench);
    if (const std::optional<Prover::Verdict>& verdict = bench.prover.verdict();
        verdict && !bench.prover.is_searching()) {
        const bool current = bench.preview.level() != nullptr && verdict->level == bench.preview.digest();
        if (!current) write("Before your last changes:", palette::mist);
        for (const std::string& line : verdict->lines)
            write(line, !current ? palette::mist : verdict->good ? palette::mint : palette::amber);
        if (!verdict->caution.empty()) write(verdict->caution, current ? palette::amber : palette::mist);
    }
    show_problems(bench);
}

}  // namespace slosh
