#pragma once

#include "slosh/level/node.h"

namespace slosh {

/// A level's text as it is being edited, with every step that led to it. The text is the truth: an edit
/// changes the tree, and a commit writes that into the text and reads it back.
class Draft {
public:
    /// Throws an Error for what is no level at all. One with faults is taken.
    Draft(std::string_view bytes, std::string file_name);

    const Node& root() const { return root_; }

    /// As of the last commit.
    const std::string& bytes() const { return bytes_; }

    /// Counts the changes to the tree.
    int edition() const { return edition_; }

    Node& edit();

    /// Makes the edits since the last one step, and returns whether they changed anything. Where they cannot
    /// be read back, it drops them and throws.
    bool commit();
    void drop_edits();

    /// As one step. It throws as the constructor does, and then changes nothing.
    void replace(std::string bytes);

    bool can_undo() const { return !done_.empty(); }
    bool can_redo() const { return !undone_.empty(); }
    void undo() { step(done_, undone_); }
    void redo() { step(undone_, done_); }

private:
    /// Only what differs is kept, so that there need be no limit on their number.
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
