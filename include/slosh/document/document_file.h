#pragma once

#include "slosh/document/document.h"

#include <filesystem>
#include <optional>

namespace slosh::document {

/// A Document and its file. Unsaved work is also autosaved, and is recovered when the file is next opened.
/// Methods that access the disk throw an Error if that fails.
class DocumentFile {
public:
    /// If the file does not exist, the document starts as `initial_text`. The same holds for an empty path,
    /// and such a document must be given a name before it can be saved.
    DocumentFile(std::filesystem::path file, std::filesystem::path autosave_dir,
                 const std::string& initial_text);

    Document& document() { return document_; }
    const Document& document() const { return document_; }
    const std::filesystem::path& file() const { return file_; }
    bool was_recovered() const { return recovered_; }

    /// Returns where an autosave that could not be read was moved to, or an empty path if there was none.
    const std::filesystem::path& unreadable_autosave() const { return unreadable_autosave_; }

    /// Returns whether the document can be closed without losing work.
    bool is_saved() const { return document_.bytes() == saved_; }

    /// Call this after every undo step, and also periodically.
    void autosave();

    /// Loads an external change to the file as one undo step, unless there is unsaved work. Returns whether
    /// it loaded one.
    bool reload_if_changed();

    /// Returns whether the file has an external change that the document has not loaded.
    bool is_in_conflict() const;

    /// Saves the document. If there is a conflict, this writes nothing and returns false.
    bool save();

    // These methods resolve a conflict. Each returns the path of a backup of the version that lost, unless
    // that version was empty.
    std::optional<std::filesystem::path> overwrite();
    std::filesystem::path take_theirs();

    /// Returns the path of a backup of what the file held, if it held anything else.
    std::optional<std::filesystem::path> save_as(const std::filesystem::path& file);

    /// Replaces the text as one undo step. Any recovered work is moved to a backup file.
    void start_over(std::string bytes);

    /// Deletes the autosave, unless another editor wrote it.
    void discard_autosave();

private:
    std::filesystem::path autosave_file(std::string_view suffix) const;
    void recover();
    void load();
    void write();

    std::filesystem::path file_;
    std::filesystem::path autosave_dir_;
    std::string saved_;
    Document document_;
    std::string base_hash_;  ///< A hash of the file that the document started from.
    bool file_existed_;
    /// The text last autosaved. An autosave with other text is another editor's, and is moved to a backup
    /// file.
    std::string autosaved_;
    bool recovered_ = false;
    std::filesystem::path unreadable_autosave_;
};

}  // namespace slosh::document
