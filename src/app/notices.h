#pragma once

#include "slosh/render/caption.h"

#include <deque>
#include <map>

namespace slosh {

/// Messages for the player, shown one at a time over any screen, and written to standard error.
class Notices {
public:
    void tell(Note note);

    /// In the window alone.
    void show(Note note);

    /// For trouble that comes again and again. It is told once in a while.
    void warn(const std::string& text);

    /// For a change of screen. Warnings stay.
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
