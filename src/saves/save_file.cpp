#include "save_file.h"

#include "formats.h"
#include "slosh/core/error.h"
#include "slosh/core/files.h"

namespace slosh {

namespace fs = std::filesystem;

namespace {

constexpr std::size_t most_save_bytes = 16U << 20U;

// Removes the partial files that a killed game left behind. They are numbered from 1, with no gap.
void remove_drafts_of(const fs::path& file) {
    std::error_code ignored;
    for (int number = 1; fs::remove(fmt::format("{}.part{}", file.string(), number), ignored); ++number) {
    }
}

}  // namespace

fs::path set_aside(const fs::path& file, std::string_view mark, std::error_code& failure) {
    fs::path aside;
    for (int number = 1; aside.empty() || fs::exists(aside, failure); ++number)
        aside = fs::path(file).replace_extension(
            fmt::format(".{}-{}{}", mark, number, file.extension().string()));
    fs::rename(file, aside, failure);
    return aside;
}

fs::path SaveFile::file_for(std::string_view mark) const {
    return folder_ /
           fmt::format("{}{}{}.json", name_, stands_in_ ? fmt::format(".format-{}", saves_format) : "", mark);
}

SaveFile::State SaveFile::load_one(const fs::path& file, const Reader& read, std::string& news) const {
    std::error_code failure;
    if (fs::symlink_status(file, failure).type() == fs::file_type::not_found) return State::absent;
    try {
        if (fs::is_other(file, failure))
            throw Error(Fault::unreadable, "{}: this is not a file", file.string());
        read(read_file(file, most_save_bytes));
        return State::good;
    } catch (const Error& error) {
        if (error.fault() == Fault::newer_format && !stands_in_) return State::newer;
        news = error.what();
        if (error.fault() == Fault::unreadable) return State::untouchable;
    }
    const fs::path aside = set_aside(file, "damaged", failure);
    news = fmt::format("{} is damaged: {}. {}", file.string(), news,
                       failure ? "It cannot be set aside: " + failure.message()
                               : "It is set aside as " + aside.filename().string());
    return failure ? State::untouchable : State::damaged;
}

std::vector<std::string> SaveFile::load(const Reader& read) {
    std::vector<std::string> all_news;
    bool has_good = false;
    obstacle_.clear();
    for (const std::string_view mark : {".backup", ""}) {
        std::string news;
        const State state = load_one(file_for(mark), read, news);
        if (state == State::newer) {
            const fs::path newer = file_for("");
            stands_in_ = true;
            all_news = load(read);
            all_news.push_back(
                fmt::format("{} is from a newer Slosh, and is left as it is. This one uses {}.",
                            newer.string(), file_for("").filename().string()));
            return all_news;
        }
        if (state == State::untouchable) obstacle_ = news;
        if (state == State::damaged || state == State::untouchable)
            all_news.push_back(news + (has_good       ? ". The last good one is used."
                                       : mark.empty() ? ". There is no good copy, so it starts afresh."
                                                      : "."));
        has_good = has_good || state == State::good;
    }
    return all_news;
}

void SaveFile::store(std::string_view bytes) const {
    if (!obstacle_.empty()) throw Error(Fault::unwritable, "{}", obstacle_);
    for (const std::string_view mark : {"", ".backup"}) {
        remove_drafts_of(file_for(mark));
        write_file(file_for(mark), bytes);
    }
}

}  // namespace slosh
