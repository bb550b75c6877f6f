#pragma once

#include "document.h"

#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace slosh {

using Names = std::vector<std::string_view>;

/// A place in a document. It gives what is asked of it, or throws an error that says where and why.
class Value {
public:
    explicit Value(const Document& document) : document_(&document), node_(&document.root) {}

    const std::string& file_name() const { return document_->file_name; }
    int line() const { return node_->line; }
    const Node& node() const { return *node_; }
    const std::string& path() const { return path_; }

    /// A number, or text that holds one.
    double number() const;
    double number(double least, double most, std::string_view note = "") const;
    std::string text() const;
    bool flag() const;
    bool is_list() const { return node_->kind == Node::Kind::list; }
    bool is_object() const { return node_->kind == Node::Kind::object; }

    /// The index of a name among the choices, in any letter case.
    std::size_t choice(const Names& choices) const;

    /// The index of an id among those of the level's things of one kind, such as "goal".
    std::size_t id_among(const Names& ids, std::string_view kind) const;

    std::vector<Value> items(std::size_t most) const;

    /// A list that is not empty, or one item with no list around it.
    std::vector<Value> one_or_more(std::size_t most) const;

    /// A list of just so many items. `form` shows them, as in `[x, y]`.
    std::vector<Value> tuple(std::size_t count, std::string_view form) const;

    /// Refuses anything but an object whose keys are among these, each once.
    void expect_keys(const Names& keys) const;

    /// Keys match in any letter case. One whose value is null counts as absent.
    std::optional<Value> find(std::string_view key) const;
    Value at(std::string_view key) const;

    /// The index of the one key among these that the object has.
    std::size_t one_of(const Names& keys) const;

    /// The items under a key that may be absent.
    std::vector<Value> items_at(std::string_view key, std::size_t most) const;

    template <class... Args>
    [[noreturn]] void fail(Fault fault, fmt::format_string<Args...> cause, Args&&... args) const {
        throw Refusal(fault, document_->file_name, line(), path_,
                      fmt::format(cause, std::forward<Args>(args)...));
    }

    /// Does the work. If that throws, and the document lists its problems, it adds one and returns false.
    template <class Work>
    bool attempt(const Work& work) const {
        try {
            work();
            return true;
        } catch (const Error& error) {
            if (document_->problems == nullptr || !add_problem(*document_->problems, error)) throw;
            return false;
        }
    }

    /// As `fail`, but where the document lists its problems it returns.
    template <class... Args>
    void report(Fault fault, fmt::format_string<Args...> cause, Args&&... args) const {
        attempt([&] { fail(fault, cause, std::forward<Args>(args)...); });
    }

    /// Attempts `work(value)` for a key that may be absent,
    template <class Work>
    void with(std::string_view key, const Work& work) const {
        if (const std::optional<Value> value = find(key)) attempt([&] { work(*value); });
    }

    /// or for each item under it.
    template <class Work>
    void each(std::string_view key, std::size_t most, const Work& work) const {
        for (const Value& item : items_at(key, most)) attempt([&] { work(item); });
    }

    /// Whether a problem is listed with one of these in its path, or as what a mistyped key may mean.
    bool has_problem_in(const Names& words) const;

    /// Returns `work()`, and gives this place to any error from it.
    template <class Work>
    auto blame(const Work& work) const {
        try {
            return work();
        } catch (const Error& error) {
            fail(error.fault(), "{}", error.what());
        }
    }

private:
    Value(const Value& parent, const Node& node, std::string path)
        : document_(parent.document_), node_(&node), path_(std::move(path)) {}

    Value member(const Node& node) const { return {*this, node, path_to(path_, node.key)}; }
    void expect(Node::Kind kind, std::string_view wanted) const;

    const Document* document_;
    const Node* node_;
    std::string path_;
};

void refuse_newer(const Value& root, int newest);

/// Checks a file's `format` and its keys. A newer file is refused for that, not for the keys that it adds.
void expect_format(const Value& root, int newest, const Names& keys);

}  // namespace slosh
