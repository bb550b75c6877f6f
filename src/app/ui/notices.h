#pragma once

#include "slosh/render/frame_options.h"

#include <deque>
#include <map>

namespace slosh::app {

/// A queue of messages for the player, which are shown one at a time over any screen.
class Notices {
public:
    /// Shows the note in the window, and writes it to standard error.
    void notify(render::Note note);

    /// Shows the note in the window only.
    void show(render::Note note);

    /// Reports a problem that recurs. The same text is repeated only after several minutes.
    void warn(const std::string& text);

    /// Call this when the screen changes.
    void keep_only_warnings();

    void advance(double seconds);
    render::Note shown() const { return queue_.empty() ? render::Note() : queue_.front(); }

private:
    bool is_queued(const render::Note& note) const;

    std::deque<render::Note> queue_;
    double seconds_ = 0;
    double shown_since_ = 0;
    std::map<std::string, double> warned_at_;
};

}  // namespace slosh::app
