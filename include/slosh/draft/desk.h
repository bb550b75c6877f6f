#pragma once

#include "slosh/draft/draft.h"

#include <filesystem>
#include <optional>

namespace slosh {

/// A Document and its file. Unsaved work is also autosaved, and is recovered when the file is next opened.
/// Methods that access the disk throw an Error if that fails.
class Desk {
public:
    /// If the file does not exist, the document starts as `initial_text`. The same holds for an empty path,
    /// and such a document must be given a name before it can be saved.
    Desk(std::filesystem::path file, std::filesystem::path shelters, const std::string& fresh);

    Draft& draft() { return draft_; }
    const Draft& draft() const { return draft_; }
    const std::filesystem::path& file() const { return file_; }
    bool was_recovered() const { return recovered_; }

    /// Returns where an autosave that could not be read was moved to, or an empty path if there was none.
    const std::filesystem::path& unreadable_work() const { return unreadable_work_; }

    /// Returns whether the document can be closed without losing work.
    bool is_saved() const { return draft_.bytes() == saved_; }

    /// Call this after every undo step, and also periodically.
    void shelter();

    /// Loads an external change to the file as one undo step, unless there is unsaved work. Returns whether
    /// it loaded one.
    bool follow_file();

    /// Returns whether the file has an external change that the document has not loaded.
    bool is_in_conflict() const;

    /// Saves the document. If there is a conflict, this writes nothing and returns false.
    bool save();

    // These methods resolve a conflict. Each returns the path of a backup of the version that lost, unless
    // that version was empty.
    std::optional<std::filesystem::path> overwrite();
    std::filesystem::path take_theirs();

    /// The file must not exist yet.
    void save_as(const std::filesystem::path& file);

    /// Replaces the text as one undo step. Any recovered work is moved to a backup file.
    void start_over(std::string bytes);

    /// Deletes the autosave, unless another editor wrote it.
    void give_up();

private:
    std::filesystem::path shelter_file(std::string_view ending) const;
    void recover();
    void load();
    void write();

    std::filesystem::path file_;
    std::filesystem::path shelters_;
    std::string saved_;
    Draft draft_;
    std::string base_;  ///< A hash of the file that the document started from.
    bool was_there_;
    /// The text last autosaved. An autosave with other text is another editor's, and is moved to a backup
    /// file.
    std::string sheltered_;
    bool recovered_ = false;
    std::filesystem::path unreadable_work_;
};

}  // namespace slosh
