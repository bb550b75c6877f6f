#pragma once

#include "slosh/render/caption.h"

#include <deque>
#include <map>

namespace slosh {

/// A queue of messages for the player, which are shown one at a time over any screen.
class Notices {
public:
    /// Shows the note in the window, and writes it to standard error.
    void tell(Note note);

    /// Shows the note in the window only.
    void show(Note note);

    /// Reports a problem that recurs. The same text is repeated only after several minutes.
    void warn(const std::string& text);

    /// Call this when the screen changes.
    void forget_remarks();

    void pass(double seconds);
    Note shown() const { return waiting_.empty() ? Note() : waiting_.front(); }

private:
    bool is_waiting(const Note& note) const;

    std::deque<Note> waiting_;
    double seconds_ = 0;
    double shown_since_ = 0;
    std::map<std::string, double> warned_at_;
};

}  // namespace slosh
