#pragma once

#include <glm/vec3.hpp>

#include <array>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

namespace slosh::saves {

/// An action that a key can be bound to.
enum class Control : std::uint8_t { left, right, up, down, rewind, restart, hint, pause, view, photo };
inline constexpr std::array<std::string_view, 10> control_names{"left",    "right", "up",    "down", "rewind",
                                                                "restart", "hint",  "pause", "view", "photo"};

/// Holds two keys for each control, as SDL scancode names. An empty name means no key.
struct Bindings {
    using Pair = std::array<std::string, 2>;

    std::array<Pair, control_names.size()> keys{{{"Left", "A"},
                                                 {"Right", "D"},
                                                 {"Up", "W"},
                                                 {"Down", "S"},
                                                 {"Z", "Backspace"},
                                                 {"R", ""},
                                                 {"H", ""},
                                                 {"P", ""},
                                                 {"V", ""},
                                                 {"C", ""}}};

    const Pair& of(Control control) const { return keys.at(static_cast<std::size_t>(control)); }

    /// Binds a key. A slot that already had this key gets the replaced one, so no key does two things.
    /// Returns false, and changes nothing, if that would leave another control with no key.
    bool bind(Control control, std::size_t slot, const std::string& key);

    std::optional<Control> control_of(const std::string& key) const;

    bool operator==(const Bindings&) const = default;
};

/// The player's preferences. None of them affects the simulation.
struct Settings {
    /// The limits and the step of an integer setting.
    struct Range {
        int min, max, step;
    };
    static constexpr Range sensitivity_range{50, 200, 25};
    static constexpr Range volume_range{0, 100, 10};
    static constexpr Range speed_range{40, 100, 15};
    static constexpr Range quality_range{0, 3, 1};

    // These four are percentages.
    int sensitivity = 100;
    int sound = 80;
    int music = 50;
    int speed = 100;

    bool invert_x = false;
    bool invert_y = false;
    bool rumble = true;
    bool motion_control = false;  ///< Whether an accelerometer steers.
    bool full_screen = false;
    bool ghost = true;
    bool patterns = false;
    bool reduced_motion = false;
    bool large_text = false;

    /// The accelerometer's up direction at which a tray is level, if the player has calibrated.
    std::optional<glm::dvec3> calibrated_up{};
    Bindings bindings;
    bool vector_look = false;
    bool view_3d = false;
    int quality_3d = 0;      ///< 0 is automatic; 1 to 3 are low to high.
    std::string language{};  ///< A code such as "pt_BR". It is empty for the system's language.

    bool operator==(const Settings&) const = default;
};

}  // namespace slosh::saves
