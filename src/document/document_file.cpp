#include "slosh/document/document_file.h"

#include "slosh/base/bytes.h"
#include "slosh/base/error.h"
#include "slosh/base/files.h"
#include "slosh/level/json/json_file.h"

namespace slosh::document {
namespace fs = std::filesystem;
namespace {

std::optional<std::string> read_if_exists(const fs::path& file) {
    std::error_code ignored;
    return fs::exists(file, ignored) ? std::optional(level::read_json_bytes(file)) : std::nullopt;
}

std::string hex_hash_of(std::string_view bytes) {
    return fmt::format("{:016x}", hash_of(std::as_bytes(std::span(bytes.data(), bytes.size()))));
}

}  // namespace

DocumentFile::DocumentFile(fs::path file, fs::path autosave_dir, const std::string& initial_text)
    : file_(std::move(file)),
      autosave_dir_(std::move(autosave_dir)),
      saved_(read_if_exists(file_).value_or(initial_text)),
      document_(saved_, file_.string()),
      base_hash_(hex_hash_of(saved_)),
      file_existed_(read_if_exists(file_).has_value()) {
    saved_ = document_.bytes();  // The document is UTF-8, whatever the encoding of the file.
    recover();
}

fs::path DocumentFile::autosave_file(std::string_view suffix) const {
    std::error_code ignored;
    const std::string canonical_path =
        file_.empty() ? "" : fs::weakly_canonical(fs::absolute(file_, ignored), ignored).string();
    return autosave_dir_ / (hex_hash_of(canonical_path) += suffix);
}

void DocumentFile::recover() {
    const std::optional<std::string> work = read_if_exists(autosave_file(".json"));
    if (!work) return;
    autosaved_ = *work;
    if (work == saved_) return discard_autosave();
    try {
        document_.replace(*work);
    } catch (const Error&) {
        unreadable_autosave_ = make_backup(autosave_file(".json"));
        return discard_autosave();
    }
    base_hash_ = read_if_exists(autosave_file(".base")).value_or("");
    recovered_ = true;
}

void DocumentFile::autosave() {
    if (is_saved()) return autosaved_.empty() ? void() : discard_autosave();
    // Another editor of the same file may have deleted the autosave.
    if (std::error_code ignored;
        autosaved_ == document_.bytes() && fs::exists(autosave_file(".json"), ignored))
        return;
    // The two files belong together, so neither is replaced until the disk has room for both.
    OutputFile work(autosave_file(".json"));
    work.write(document_.bytes());
    work.close();
    OutputFile base(autosave_file(".base"), Sync::no);
    base.write(base_hash_);
    base.close();
    if (read_if_exists(autosave_file(".json")).value_or(autosaved_) != autosaved_)
        make_backup(autosave_file(".json"));
    base.finish();
    work.finish();
    autosaved_ = document_.bytes();
}

void DocumentFile::discard_autosave() {
    if (read_if_exists(autosave_file(".json")) != std::exchange(autosaved_, "")) return;
    std::error_code ignored;
    for (const std::string_view suffix : {".json", ".base"}) fs::remove(autosave_file(suffix), ignored);
}

bool DocumentFile::is_in_conflict() const {
    const std::optional<std::string> bytes = read_if_exists(file_);
    return bytes && hex_hash_of(*bytes) != base_hash_ && bytes != document_.bytes();
}

void DocumentFile::start_over(std::string bytes) {
    document_.replace(std::move(bytes));
    autosaved_.clear();
    recovered_ = false;
}

bool DocumentFile::reload_if_changed() {
    std::error_code ignored;
    if (std::exchange(file_existed_, fs::exists(file_, ignored)) && !file_existed_)
        saved_.clear();  // The file was deleted, so the document is the only copy.
    if (file_existed_ && saved_.empty() && read_if_exists(file_) == document_.bytes())
        saved_ = document_.bytes();
    if (!is_saved() || !is_in_conflict()) return false;
    load();
    return true;
}

fs::path DocumentFile::take_theirs() {
    fs::path copy = backup_name_for(file_);
    OutputFile mine(copy);
    mine.write(document_.bytes());
    mine.close();
    load();
    mine.finish();
    return copy;
}

void DocumentFile::load() {
    const std::string bytes = level::read_json_bytes(file_);
    document_.replace(bytes);
    saved_ = document_.bytes();
    base_hash_ = hex_hash_of(bytes);
}

bool DocumentFile::save() {
    document_.commit();
    if (is_in_conflict()) return false;
    write();
    return true;
}

std::optional<fs::path> DocumentFile::overwrite() {
    std::optional<fs::path> copy = write_with_backup(file_, document_.bytes());
    write();
    return copy;
}

std::optional<fs::path> DocumentFile::save_as(const fs::path& file) {
    document_.commit();
    std::optional<fs::path> replaced = write_with_backup(file, document_.bytes());
    discard_autosave();
    file_ = file;
    write();
    return replaced;
}

void DocumentFile::write() {
    if (read_if_exists(file_) != document_.bytes()) write_file(file_, document_.bytes());
    saved_ = document_.bytes();
    base_hash_ = hex_hash_of(saved_);
    file_existed_ = true;
    discard_autosave();
}

}  // namespace slosh::document
