#include "saves/save_file.h"

#include "saves/formats.h"
#include "slosh/base/error.h"
#include "slosh/base/files.h"

namespace slosh::saves {

namespace fs = std::filesystem;

namespace {

constexpr std::size_t max_save_bytes = 16U << 20U;

// Removes the partial files that a killed game left behind. They are numbered from 1, with no gap.
void remove_partial_files(const fs::path& file) {
    std::error_code ignored;
    for (int number = 1; fs::remove(fmt::format("{}.part{}", file.string(), number), ignored); ++number) {
    }
}

}  // namespace

fs::path SaveFile::file_for(std::string_view mark) const {
    return folder_ / fmt::format("{}{}{}.json", name_,
                                 uses_fallback_ ? fmt::format(".format-{}", saves_format) : "", mark);
}

SaveFile::State SaveFile::load_one(const fs::path& file, const Reader& read, Message& message) const {
    std::error_code failure;
    if (fs::symlink_status(file, failure).type() == fs::file_type::not_found) return State::absent;
    try {
        if (fs::is_other(file, failure))
            throw Error(ErrorCode::unreadable, "{}: this is not a file", file.string());
        read(read_file(file, max_save_bytes));
        return State::good;
    } catch (const Error& error) {
        if (error.code() == ErrorCode::newer_format && !uses_fallback_) return State::newer;
        message = [cause = std::string(error.what())] { return cause; };
        if (error.code() == ErrorCode::unreadable) return State::inaccessible;
    }
    const fs::path aside = set_aside(file, "damaged", failure);
    message = [file, aside, failure, cause = message()] {
        return failure ? tr_format("{} is damaged: {}. It cannot be set aside: {}", file.string(), cause,
                                   failure.message())
                       : tr_format("{} is damaged: {}. It is set aside as {}", file.string(), cause,
                                   aside.filename().string());
    };
    return failure ? State::inaccessible : State::damaged;
}

std::vector<Message> SaveFile::load(const Reader& read) {
    std::vector<Message> messages;
    bool has_good = false;
    write_error_.clear();
    for (const std::string_view mark : {".backup", ""}) {
        Message message;
        const State state = load_one(file_for(mark), read, message);
        if (state == State::newer) {
            const fs::path newer = file_for("");
            uses_fallback_ = true;
            messages = load(read);
            messages.emplace_back([newer, own = file_for("")] {
                return tr_format("{} is from a newer Slosh, and is left as it is. This one uses {}.",
                                 newer.string(), own.filename().string());
            });
            return messages;
        }
        if (state == State::inaccessible) write_error_ = message();
        if (state == State::damaged || state == State::inaccessible)
            messages.emplace_back([message, has_good, mark] {
                const std::string outcome = has_good       ? tr("The last good one is used.")
                                            : mark.empty() ? tr("There is no good copy, so it starts afresh.")
                                                           : "";
                return fmt::format("{}.{}{}", message(), outcome.empty() ? "" : " ", outcome);
            });
        has_good = has_good || state == State::good;
    }
    return messages;
}

void SaveFile::store(std::string_view bytes) const {
    if (!write_error_.empty()) throw Error(ErrorCode::unwritable, "{}", write_error_);
    for (const std::string_view mark : {"", ".backup"}) {
        remove_partial_files(file_for(mark));
        write_file(file_for(mark), bytes);
    }
}

}  // namespace slosh::saves
