#pragma once

#include "slosh/level/json/node.h"

namespace slosh::document {

/// The text of a level that is being edited, with its undo history. The text is authoritative: an edit
/// changes the tree, and a commit writes the tree to text and parses it again.
class Document {
public:
    /// Throws an Error if the text is not a level at all. A level that has errors is accepted.
    Document(std::string_view bytes, std::string file_name);

    const level::Node& root() const { return root_; }

    /// Returns the text as of the last commit.
    const std::string& bytes() const { return bytes_; }

    /// Returns a counter that increases whenever the tree changes.
    int revision() const { return revision_; }

    level::Node& edit();

    /// Turns the pending edits into one undo step, and returns whether they changed anything. If the new text
    /// cannot be parsed, this discards the edits and throws.
    bool commit();
    void discard_edits();

    /// Replaces the text as one undo step. If it throws, as the constructor can, nothing changes.
    void replace(std::string bytes);

    bool can_undo() const { return !undo_stack_.empty(); }
    bool can_redo() const { return !redo_stack_.empty(); }
    void undo() { apply_patch(undo_stack_, redo_stack_); }
    void redo() { apply_patch(redo_stack_, undo_stack_); }

private:
    /// One undo step. It stores only the text that changed, so the number of steps needs no limit.
    struct Patch {
        std::size_t offset;
        std::size_t size;
        std::string text;
    };

    level::Node read(const std::string& bytes) const;
    void apply_patch(std::vector<Patch>& from, std::vector<Patch>& to);

    std::string file_name_;
    std::string bytes_;
    level::Node root_;
    bool edited_ = false;
    int revision_ = 0;
    std::vector<Patch> undo_stack_;
    std::vector<Patch> redo_stack_;
};

}  // namespace slosh::document
