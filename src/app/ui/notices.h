#pragma once

#include "slosh/render/frame_options.h"

#include <deque>
#include <map>

namespace slosh::app {

/// The messages for the player, which are shown one at a time over any screen. A new one replaces the old.
class Notices {
public:
    /// These folders are left out of the paths in messages, because the player cannot get to them.
    explicit Notices(std::vector<std::string> hidden_folders) : hidden_folders_(std::move(hidden_folders)) {}

    /// Shows the note in the window, and writes it to standard error.
    void notify(render::Note note);

    /// Shows the note in the window only.
    void show(render::Note note);

    /// Reports a problem that recurs. The same text is repeated only after several minutes. A warning that is
    /// replaced before it could be read comes back afterwards.
    void warn(const std::string& text);

    /// Call this when the screen changes.
    void clear_note();

    void advance(double seconds);
    render::Note shown() const;

private:
    std::string without_hidden_folders(std::string text) const;

    std::vector<std::string> hidden_folders_;
    std::optional<render::Note> note_;
    std::deque<std::string> warnings_;
    double seconds_ = 0;
    double shown_since_ = 0;
    std::map<std::string, double> warned_at_;
};

}  // namespace slosh::app
