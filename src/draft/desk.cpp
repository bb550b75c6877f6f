#include "slosh/draft/desk.h"

#include "slosh/core/bytes.h"
#include "slosh/core/error.h"
#include "slosh/core/files.h"
#include "slosh/level/limits.h"

namespace slosh {
namespace fs = std::filesystem;
namespace {

std::optional<std::string> bytes_at(const fs::path& file) {
    std::error_code ignored;
    return fs::exists(file, ignored) ? std::optional(read_file(file, limits::file_bytes)) : std::nullopt;
}

std::string mark_of(std::string_view bytes) {
    return fmt::format("{:016x}", hash_of(std::as_bytes(std::span(bytes.data(), bytes.size()))));
}

}  // namespace

Desk::Desk(fs::path file, fs::path shelters, const std::string& fresh)
    : file_(std::move(file)),
      shelters_(std::move(shelters)),
      saved_(bytes_at(file_).value_or(fresh)),
      draft_(saved_, file_.string()),
      base_(mark_of(saved_)),
      was_there_(bytes_at(file_).has_value()) {
    saved_ = draft_.bytes();  // The document is UTF-8, whatever the encoding of the file.
    recover();
}

fs::path Desk::shelter_file(std::string_view ending) const {
    std::error_code ignored;
    const std::string place =
        file_.empty() ? "" : fs::weakly_canonical(fs::absolute(file_, ignored), ignored).string();
    return shelters_ / (mark_of(place) += ending);
}

void Desk::recover() {
    const std::optional<std::string> work = bytes_at(shelter_file(".json"));
    if (!work) return;
    sheltered_ = *work;
    if (work == saved_) return give_up();
    try {
        draft_.replace(*work);
    } catch (const Error&) {
        unreadable_work_ = set_aside(shelter_file(".json"));
        return give_up();
    }
    base_ = bytes_at(shelter_file(".base")).value_or("");
    recovered_ = true;
}

void Desk::shelter() {
    if (is_saved()) return sheltered_.empty() ? void() : give_up();
    // Another editor of the same file may have deleted the autosave.
    if (std::error_code ignored; sheltered_ == draft_.bytes() && fs::exists(shelter_file(".json"), ignored))
        return;
    if (bytes_at(shelter_file(".json")).value_or(sheltered_) != sheltered_) set_aside(shelter_file(".json"));
    // The two files belong together, so neither is replaced until the disk has room for both.
    OutputFile work(shelter_file(".json"));
    work.write(draft_.bytes());
    work.close();
    write_file(shelter_file(".base"), base_, Sync::no);
    work.finish();
    sheltered_ = draft_.bytes();
}

void Desk::give_up() {
    if (bytes_at(shelter_file(".json")) != std::exchange(sheltered_, "")) return;
    std::error_code ignored;
    for (const std::string_view ending : {".json", ".base"}) fs::remove(shelter_file(ending), ignored);
}

bool Desk::is_in_conflict() const {
    const std::optional<std::string> bytes = bytes_at(file_);
    return bytes && mark_of(*bytes) != base_ && bytes != draft_.bytes();
}

void Desk::start_over(std::string bytes) {
    draft_.replace(std::move(bytes));
    sheltered_.clear();
    recovered_ = false;
}

bool Desk::follow_file() {
    std::error_code ignored;
    if (std::exchange(was_there_, fs::exists(file_, ignored)) && !was_there_)
        saved_.clear();  // The file was deleted, so the document is the only copy.
    if (was_there_ && saved_.empty() && bytes_at(file_) == draft_.bytes()) saved_ = draft_.bytes();
    if (!is_saved() || !is_in_conflict()) return false;
    load();
    return true;
}

fs::path Desk::take_theirs() {
    fs::path copy = spare_name_for(file_);
    OutputFile mine(copy);
    mine.write(draft_.bytes());
    mine.close();
    load();
    mine.finish();
    return copy;
}

void Desk::load() {
    const std::string bytes = read_file(file_, limits::file_bytes);
    draft_.replace(bytes);
    saved_ = draft_.bytes();
    base_ = mark_of(bytes);
}

bool Desk::save() {
    draft_.commit();
    if (is_in_conflict()) return false;
    write();
    return true;
}

std::optional<fs::path> Desk::overwrite() {
    std::optional<fs::path> copy = write_and_keep_old(file_, draft_.bytes());
    write();
    return copy;
}

void Desk::save_as(const fs::path& file) {
    if (std::error_code ignored; fs::exists(file, ignored))
        throw Error(Fault::unwritable, "{}: it exists already; choose another name", file.string());
    draft_.commit();
    write_file(file, draft_.bytes());
    give_up();
    file_ = file;
    write();
}

void Desk::write() {
    if (bytes_at(file_) != draft_.bytes()) write_file(file_, draft_.bytes());
    saved_ = draft_.bytes();
    base_ = mark_of(saved_);
    was_there_ = true;
    give_up();
}

}  // namespace slosh
