#include "slosh/document/document.h"

#include "slosh/level/json/lossless_json.h"
#include "slosh/level/limits.h"
#include "slosh/level/problem.h"

#include <algorithm>

namespace slosh::document {

Document::Document(std::string_view bytes, std::string file_name)
    : file_name_(std::move(file_name)),
      bytes_(level::decode_to_utf8(bytes, file_name_)),
      root_(read(bytes_)) {}

level::Node Document::read(const std::string& bytes) const {
    if (bytes.size() > level::limits::file_bytes)
        throw Error(ErrorCode::over_limit, "{}: it would be larger than the limit of {} MB", file_name_,
                    level::limits::file_bytes >> 20U);
    level::Node root = level::parse_lossless(bytes, file_name_);
    level::expect_level(root, file_name_);
    return root;
}

level::Node& Document::edit() {
    edited_ = true;
    ++revision_;
    return root_;
}

bool Document::commit() {
    if (!edited_) return false;
    std::string bytes = level::write_json(root_);
    const bool changed = bytes != bytes_;
    try {
        replace(std::move(bytes));
    } catch (const Error&) {
        discard_edits();
        throw;
    }
    return changed;
}

void Document::discard_edits() {
    if (!std::exchange(edited_, false)) return;
    root_ = read(bytes_);
    ++revision_;
}

void Document::replace(std::string bytes) {
    bytes = level::decode_to_utf8(bytes, file_name_);
    root_ = read(bytes);
    edited_ = false;
    ++revision_;
    if (bytes == bytes_) return;
    const auto [old_start, new_start] =
        std::mismatch(bytes_.begin(), bytes_.end(), bytes.begin(), bytes.end());
    const auto [old_end, new_end] = std::mismatch(bytes_.rbegin(), std::make_reverse_iterator(old_start),
                                                  bytes.rbegin(), std::make_reverse_iterator(new_start));
    undo_stack_.push_back({static_cast<std::size_t>(old_start - bytes_.begin()),
                           static_cast<std::size_t>(new_end.base() - new_start),
                           {old_start, old_end.base()}});
    redo_stack_.clear();
    bytes_ = std::move(bytes);
}

void Document::apply_patch(std::vector<Patch>& from, std::vector<Patch>& to) {
    commit();
    if (from.empty()) return;
    const Patch patch = std::move(from.back());
    from.pop_back();
    to.push_back({patch.offset, patch.text.size(), bytes_.substr(patch.offset, patch.size)});
    bytes_.replace(patch.offset, patch.size, patch.text);
    root_ = read(bytes_);
    ++revision_;
}

}  // namespace slosh::document
