#pragma once

#include "slosh/level/node.h"

namespace slosh {

/// The text of a level that is being edited, with its undo history. The text is authoritative: an edit
/// changes the tree, and a commit writes the tree to text and parses it again.
class Draft {
public:
    /// Throws an Error if the text is not a level at all. A level that has errors is accepted.
    Draft(std::string_view bytes, std::string file_name);

    const Node& root() const { return root_; }

    /// Returns the text as of the last commit.
    const std::string& bytes() const { return bytes_; }

    /// Returns a counter that increases whenever the tree changes.
    int edition() const { return edition_; }

    Node& edit();

    /// Turns the pending edits into one undo step, and returns whether they changed anything. If the new text
    /// cannot be parsed, this discards the edits and throws.
    bool commit();
    void drop_edits();

    /// Replaces the text as one undo step. If it throws, as the constructor can, nothing changes.
    void replace(std::string bytes);

    bool can_undo() const { return !done_.empty(); }
    bool can_redo() const { return !undone_.empty(); }
    void undo() { step(done_, undone_); }
    void redo() { step(undone_, done_); }

private:
    /// One undo step. It stores only the text that changed, so the number of steps needs no limit.
    struct Patch {
        std::size_t at;
        std::size_t size;
        std::string text;
    };

    Node read(const std::string& bytes) const;
    void step(std::vector<Patch>& from, std::vector<Patch>& to);

    std::string file_name_;
    std::string bytes_;
    Node root_;
    bool edited_ = false;
    int edition_ = 0;
    std::vector<Patch> done_;
    std::vector<Patch> undone_;
};

}  // namespace slosh
