#include "app/ui/notices.h"

#include <algorithm>
#include <cstdio>

namespace slosh::app {

bool Notices::is_queued(const render::Note& note) const {
    return std::any_of(queue_.begin(), queue_.end(),
                       [&](const render::Note& other) { return other.text == note.text; });
}

void Notices::notify(render::Note note) {
    if (!is_queued(note)) static_cast<void>(std::fputs((note.text + '\n').c_str(), stderr));
    show(std::move(note));
}

void Notices::show(render::Note note) {
    if (is_queued(note)) return;
    // A new note replaces the visible one at once, unless that one is an error.
    if (!queue_.empty() && !queue_.front().is_warning) queue_.pop_front();
    if (queue_.empty()) shown_since_ = seconds_;
    queue_.push_back(std::move(note));
}

void Notices::warn(const std::string& text) {
    constexpr double quiet_seconds = 300;
    const auto [last, is_new] = warned_at_.try_emplace(text, seconds_);
    if (!is_new && seconds_ < last->second + quiet_seconds) return;
    last->second = seconds_;
    notify({text, true});
}

void Notices::keep_only_warnings() {
    if (std::erase_if(queue_, [&](const render::Note& note) { return !warned_at_.contains(note.text); }) > 0)
        shown_since_ = seconds_;
}

void Notices::advance(double seconds) {
    constexpr double letters_per_second = 30;
    seconds_ += std::min(seconds, 0.5);
    if (queue_.empty() ||
        seconds_ < shown_since_ + 2.5 + static_cast<double>(queue_.front().text.size()) / letters_per_second)
        return;
    queue_.pop_front();
    shown_since_ = seconds_;
}

}  // namespace slosh::app
