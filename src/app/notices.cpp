#include "notices.h"

#include <algorithm>
#include <cstdio>

namespace slosh {

bool Notices::is_waiting(const Note& note) const {
    return std::any_of(waiting_.begin(), waiting_.end(),
                       [&](const Note& other) { return other.text == note.text; });
}

void Notices::tell(Note note) {
    if (!is_waiting(note)) static_cast<void>(std::fputs((note.text + '\n').c_str(), stderr));
    show(std::move(note));
}

void Notices::show(Note note) {
    if (is_waiting(note)) return;
    // A new note replaces the visible one at once, unless that one is an error.
    if (!waiting_.empty() && !waiting_.front().alarming) waiting_.pop_front();
    if (waiting_.empty()) shown_since_ = seconds_;
    waiting_.push_back(std::move(note));
}

void Notices::warn(const std::string& text) {
    constexpr double quiet_seconds = 300;
    const auto [last, is_new] = warned_at_.try_emplace(text, seconds_);
    if (!is_new && seconds_ < last->second + quiet_seconds) return;
    last->second = seconds_;
    tell({text, true});
}

void Notices::forget_remarks() {
    if (std::erase_if(waiting_, [&](const Note& note) { return !warned_at_.contains(note.text); }) > 0)
        shown_since_ = seconds_;
}

void Notices::pass(double seconds) {
    constexpr double letters_a_second = 30;
    seconds_ += std::min(seconds, 0.5);
    if (waiting_.empty() ||
        seconds_ < shown_since_ + 2.5 + static_cast<double>(waiting_.front().text.size()) / letters_a_second)
        return;
    waiting_.pop_front();
    shown_since_ = seconds_;
}

}  // namespace slosh
