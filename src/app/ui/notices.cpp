#include "app/ui/notices.h"

#include <algorithm>
#include <cstdio>

namespace slosh::app {
namespace {

void log_notice(const std::string& text) {
    static_cast<void>(std::fputs((text + '\n').c_str(), stderr));
}

}  // namespace

std::string Notices::without_hidden_folders(std::string text) const {
    for (const std::string& folder : hidden_folders_) {
        for (std::size_t at = 0; (at = text.find(folder, at)) != std::string::npos;)
            text.erase(at, folder.size());
    }
    return text;
}

void Notices::notify(render::Note note) {
    if (const std::string text = without_hidden_folders(note.text); text != shown().text) log_notice(text);
    show(std::move(note));
}

void Notices::show(render::Note note) {
    note.text = without_hidden_folders(std::move(note.text));
    note_ = std::move(note);
    shown_since_ = seconds_;
}

void Notices::warn(const std::string& text) {
    constexpr double quiet_seconds = 300;
    const auto [last, is_new] = warned_at_.try_emplace(text, seconds_);
    if (!is_new && seconds_ < last->second + quiet_seconds) return;
    last->second = seconds_;
    if (warnings_.empty()) shown_since_ = seconds_;
    clear_note();
    log_notice(warnings_.emplace_back(without_hidden_folders(text)));
}

void Notices::clear_note() {
    if (note_) shown_since_ = seconds_;
    note_.reset();
}

render::Note Notices::shown() const {
    return note_ ? *note_ : warnings_.empty() ? render::Note() : render::Note{warnings_.front(), true};
}

void Notices::advance(double seconds) {
    constexpr double letters_per_second = 20;
    seconds_ += std::min(seconds, 0.5);
    if (seconds_ < shown_since_ + 2 + static_cast<double>(shown().text.size()) / letters_per_second) return;
    if (!note_ && !warnings_.empty()) warnings_.pop_front();
    note_.reset();
    shown_since_ = seconds_;
}

}  // namespace slosh::app
