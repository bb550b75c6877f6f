#pragma once

#include "slosh/draft/draft.h"

#include <filesystem>
#include <optional>

namespace slosh {

/// A draft and its file. Unsaved work is also kept in a shelter, where the next to open that file finds it.
/// What touches the disk throws an Error where that refuses.
class Desk {
public:
    /// A file that is not there starts as `fresh`. So does an empty path, which must get a name to be saved.
    Desk(std::filesystem::path file, std::filesystem::path shelters, const std::string& fresh);

    Draft& draft() { return draft_; }
    const Draft& draft() const { return draft_; }
    const std::filesystem::path& file() const { return file_; }
    bool was_recovered() const { return recovered_; }

    /// Where unsaved work that could not be read is kept. Empty if there was none.
    const std::filesystem::path& unreadable_work() const { return unreadable_work_; }

    /// Whether to close would lose nothing.
    bool is_saved() const { return draft_.bytes() == saved_; }

    /// For after every step, and now and then.
    void shelter();

    /// Takes up a change from outside, as a step, unless there is unsaved work. Returns whether it did.
    bool follow_file();

    /// Whether the file has become something that the draft has not seen.
    bool is_in_conflict() const;

    /// Writes nothing, and returns false, in a conflict.
    bool save();

    // The ways out of one. Each returns where the other version is kept, unless that was empty.
    std::optional<std::filesystem::path> overwrite();
    std::filesystem::path take_theirs();

    /// The file must not be there yet.
    void save_as(const std::filesystem::path& file);

    /// As a step. Any work that was recovered is set aside.
    void start_over(std::string bytes);

    /// Empties the shelter.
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
    std::string base_;  ///< A hash of the file that the draft started from.
    bool was_there_;
    std::string sheltered_;  ///< Anything else in the shelter is another editor's, and is set aside.
    bool recovered_ = false;
    std::filesystem::path unreadable_work_;
};

}  // namespace slosh
