#include "slosh/draft/draft.h"

#include "slosh/level/limits.h"
#include "slosh/level/problem.h"
#include "slosh/level/typed.h"

#include <algorithm>

namespace slosh {

Draft::Draft(std::string_view bytes, std::string file_name)
    : file_name_(std::move(file_name)), bytes_(text_in(bytes, file_name_)), root_(read(bytes_)) {}

Node Draft::read(const std::string& bytes) const {
    if (bytes.size() > limits::file_bytes)
        throw Error(Fault::over_limit, "{}: it would be larger than the limit of {} MB", file_name_,
                    limits::file_bytes >> 20U);
    Node root = read_as_typed(bytes, file_name_);
    expect_level(root, file_name_);
    return root;
}

Node& Draft::edit() {
    edited_ = true;
    ++edition_;
    return root_;
}

bool Draft::commit() {
    if (!edited_) return false;
    std::string bytes = bytes_of(root_);
    const bool changed = bytes != bytes_;
    try {
        replace(std::move(bytes));
    } catch (const Error&) {
        drop_edits();
        throw;
    }
    return changed;
}

void Draft::drop_edits() {
    if (!std::exchange(edited_, false)) return;
    root_ = read(bytes_);
    ++edition_;
}

void Draft::replace(std::string bytes) {
    bytes = text_in(bytes, file_name_);
    root_ = read(bytes);
    edited_ = false;
    ++edition_;
    if (bytes == bytes_) return;
    const auto [old_start, new_start] =
        std::mismatch(bytes_.begin(), bytes_.end(), bytes.begin(), bytes.end());
    const auto [old_end, new_end] = std::mismatch(bytes_.rbegin(), std::make_reverse_iterator(old_start),
                                                  bytes.rbegin(), std::make_reverse_iterator(new_start));
    done_.push_back({static_cast<std::size_t>(old_start - bytes_.begin()),
                     static_cast<std::size_t>(new_end.base() - new_start),
                     {old_start, old_end.base()}});
    undone_.clear();
    bytes_ = std::move(bytes);
}

void Draft::step(std::vector<Patch>& from, std::vector<Patch>& to) {
    commit();
    if (from.empty()) return;
    const Patch patch = std::move(from.back());
    from.pop_back();
    to.push_back({patch.at, patch.text.size(), bytes_.substr(patch.at, patch.size)});
    bytes_.replace(patch.at, patch.size, patch.text);
    root_ = read(bytes_);
    ++edition_;
}

}  // namespace slosh
