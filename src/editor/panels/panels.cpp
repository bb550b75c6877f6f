#include "editor/panels/panels.h"

#include "editor/commands.h"
#include "slosh/base/text.h"
#include "slosh/document/clipboard.h"

#include <algorithm>

namespace slosh::editor {
namespace {

constexpr double long_board_spacings = 500;  // Its width and height together.

/// Lays buttons out in equal columns.
class ButtonGrid {
public:
    explicit ButtonGrid(int columns)
        : columns_(columns),
          width_((ImGui::GetContentRegionAvail().x + ImGui::GetStyle().ItemSpacing.x) /
                     static_cast<float>(columns) -
                 ImGui::GetStyle().ItemSpacing.x) {}

    bool button(const std::string& label, bool highlighted = false) {
        // A long label takes two columns.
        const bool is_wide = columns_ > 2 && ImGui::CalcTextSize(label.c_str()).x > 1.1f * width_;
        if (count_ % columns_ + (is_wide ? 1 : 0) >= columns_) count_ = 0;
        if (count_ % columns_ != 0) ImGui::SameLine();
        count_ += is_wide ? 2 : 1;
        ImGui::PushStyleVar(ImGuiStyleVar_FramePadding, {0, ImGui::GetStyle().FramePadding.y});
        ImGui::PushStyleColor(ImGuiCol_Text,
                              imgui_colour(highlighted ? render::palette::night : render::palette::cream));
        ImGui::PushStyleColor(ImGuiCol_Button, highlighted ? imgui_colour(render::palette::mint)
                                                           : ImGui::GetStyleColorVec4(ImGuiCol_Button));
        ImGui::PushStyleColor(ImGuiCol_ButtonHovered, highlighted
                                                          ? imgui_colour(render::palette::mint)
                                                          : ImGui::GetStyleColorVec4(ImGuiCol_ButtonHovered));
        const bool pressed = ImGui::Button(
            label.c_str(), {is_wide ? 2 * width_ + ImGui::GetStyle().ItemSpacing.x : width_, 0});
        ImGui::PopStyleVar();
        ImGui::PopStyleColor(3);
        return pressed;
    }

    void command_button(EditorState& state, const EditorCommand& command, bool highlighted = false) {
        ImGui::BeginDisabled(!command.can_run(state));
        const bool pressed = button(command.name, highlighted);
        ImGui::EndDisabled();
        show_tooltip(command.key_name());
        if (pressed) execute(command, state);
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

void show_parts(EditorState& state) {
    show_heading("Parts");
    ButtonGrid buttons(3);
    for (const document::Part& part : state.parts) {
        if (buttons.button(part.name, state.tool == Tool::part && state.part.name == part.name)) {
            state.choose(Tool::part);
            state.part = part;
        }
        show_tooltip(part.help);
    }
}

void show_groups(EditorState& state) {
    if (state.root()["groups"].items().empty()) return;
    show_heading("Groups");
    ButtonGrid buttons(2);
    ImGui::PushID("groups");
    for (const std::string& id : document::ids_in(state.root(), "groups")) {
        if (state.open_group && state.open_group->id() == id) continue;
        if (buttons.button(escape_label(id), state.tool == Tool::part && state.part.name == id)) {
            level::Node with_copy = level::Node::object({{"groups", state.root()["groups"]}});
            const document::ElementRef copy = document::add_copy(with_copy, id, DVec2(0));
            state.choose(Tool::part);
            state.part = {id, "Click where the copy is to go.",
                          document::copy_to_clipboard(with_copy, {copy})};
        }
        show_tooltip("Place a copy of this group.");
    }
    ImGui::PopID();
}

void show_marked_elements(EditorState& state) {
    for (const auto& [mark, heading] : {std::pair("hidden", "Hidden"), std::pair("locked", "Locked")}) {
        const document::ElementRefs marked = document::elements_marked(state.root(), mark);
        if (!marked.empty()) show_heading(fmt::format("{}; click to undo that", heading));
        for (const document::ElementRef& ref : marked) {
            if (!ImGui::Selectable(escape_label(element_label(ref, state.root())).c_str())) continue;
            ref.find_in(state.edit())->erase(document::editor_key);
            state.selection = {ref};
        }
    }
    for (const level::Node& group : state.root()["groups"].items()) {
        const std::size_t hidden = document::elements_marked(group, "hidden").size();
        if (hidden > 0 && !state.open_group)
            show_text(fmt::format("The group {} has {} hidden. Edit it to show them.",
                                  in_quotes(group["id"].as_text()), hidden),
                      render::palette::mist);
    }
}

void show_templates(EditorState& state) {
    std::optional<ButtonGrid> buttons;
    std::string_view heading;
    for (const document::ElementTemplate& element_template : document::element_templates()) {
        if (std::exchange(heading, element_template.category) != element_template.category) {
            if (heading == "Bodies") {
                show_parts(state);
                show_groups(state);
            }
            show_heading(heading);
            buttons.emplace(3);
        }
        if (buttons->button(std::string(element_template.name),
                            state.is_shape_tool() && state.element_template == &element_template))
            state.choose(element_template);
        show_tooltip(element_template.help);
    }
}

void show_run(EditorState& state) {
    const qa::FlowTrace* const trace = state.trace();
    if (trace == nullptr) return;
    const level::Outcome outcome = trace->run.outcome;
    show_text(fmt::format("{} {} {:.1f} s, with {}.", state.tester.run_label(),
                          outcome == level::Outcome::won    ? "wins in"
                          : outcome == level::Outcome::lost ? "loses at"
                                                            : "has not won after",
                          level::seconds_in(trace->ticks),
                          trace->losses.empty() ? "nothing lost"
                                                : qa::summarize_losses(trace->losses, trace->particles)),
              outcome == level::Outcome::won ? render::palette::mint : render::palette::amber);
    ButtonGrid buttons(2);
    buttons.command_button(state, watch_command);
    buttons.command_button(state, keep_command);
}

void show_problems(EditorState& state) {
    for (const level::Problem& problem : state.preview.problems()) {
        ImGui::Separator();
        show_text(
            fmt::format("{}{}{}", problem.path, problem.path.empty() ? "" : ": ", describe_problem(problem)),
            problem.error_code ? render::palette::coral : render::palette::amber);
        if (ImGui::IsItemHovered()) ImGui::SetMouseCursor(ImGuiMouseCursor_Hand);
        if (!ImGui::IsItemClicked()) continue;
        const std::optional<document::ElementRef> ref = document::ElementRef::from_path(problem.path);
        state.close_group();
        state.selection = ref ? document::ElementRefs{*ref} : document::ElementRefs();
        state.prune_selection();
        state.choose(Tool::select);
        if (problem.at && !state.camera.area.contains(state.camera.to_screen(*problem.at)))
            state.camera.centre = *problem.at;
    }
}

}  // namespace

void show_menus(EditorState& state, bool should_close) {
    for (const char* const menu : {"File", "Edit", "Arrange", "Align", "View", "Prove"}) {
        if (!ImGui::BeginMenu(menu)) continue;
        for (const EditorCommand& command : editor_commands()) {
            if (command.menu == menu &&
                ImGui::MenuItem(command.name, command.key_name().c_str(), false, command.can_run(state)))
                execute(command, state);
        }
        if (should_close) ImGui::CloseCurrentPopup();
        ImGui::EndMenu();
    }
    const Vec2 size = state.preview.size();
    ImGui::TextColored(
        imgui_colour(render::palette::mist), "   %s",
        fmt::format(
            "{}{}    {:g} × {:g} m, {} particles",
            state.document_file.file().empty() ? "No file" : state.document_file.file().filename().string(),
            state.document_file.is_saved() ? "" : ", not saved", size.x, size.y,
            state.preview.particle_count())
            .c_str());
    if (state.has_conflict)
        ImGui::TextColored(imgui_colour(render::palette::amber),
                           "   The file has changed outside. Save, to choose a version.");
}

void show_tool_panel(EditorState& state) {
    ButtonGrid buttons(3);
    for (const auto& [tool, command] : tool_commands()) {
        if (tool == Tool::rect) show_heading("Draw as");
        buttons.command_button(
            state, command,
            state.tool == tool && (!state.is_shape_tool() || state.element_template->is_drawn()));
    }
    show_templates(state);
    show_heading("New things");
    ImGui::SetNextItemWidth(7 * em());
    if (ImGui::BeginCombo("liquid", escape_label(state.liquid).c_str())) {
        for (const std::string& name : document::ids_in(state.root(), "liquids")) {
            if (ImGui::Selectable(escape_label(name).c_str(), name == state.liquid)) state.liquid = name;
        }
        ImGui::EndCombo();
    }
    amount_field("width of lines", state.line_width, 0.01, 5);
    amount_field("##grid", state.grid_size, 0.01, 5);
    ImGui::SameLine();
    ImGui::Checkbox("snap", &state.snap_enabled);
}

void show_test_panel(EditorState& state) {
    ButtonGrid buttons(3);
    buttons.command_button(state, play_command, state.preview.level() != nullptr);
    buttons.command_button(state, solve_command);
    buttons.command_button(state, audit_command);
    if (state.preview.size().x + state.preview.size().y >
        long_board_spacings * document::spacing_of(state.root()))
        ButtonGrid(1).command_button(state, play_from_command, state.tool == Tool::play_from);
    if (state.tester.is_searching()) {
        if (ImGui::SmallButton("Stop")) state.tester.stop();
        ImGui::SameLine();
    }
    if (const std::string progress = state.tester.progress(); !progress.empty())
        show_text(progress, render::palette::mist);
    show_run(state);
    if (const std::optional<BackgroundTester::Report>& report = state.tester.report();
        report && !state.tester.is_searching()) {
        const bool current =
            state.preview.level() != nullptr && report->level_digest == state.preview.digest();
        if (!current) show_text("Before your last changes:", render::palette::mist);
        for (const std::string& line : report->lines)
            show_text(line, !current         ? render::palette::mist
                            : report->passed ? render::palette::mint
                                             : render::palette::amber);
        if (!report->warning.empty())
            show_text(report->warning, current ? render::palette::amber : render::palette::mist);
    }
    show_problems(state);
    show_marked_elements(state);
}

}  // namespace slosh::editor
