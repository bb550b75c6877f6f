#pragma once

#include "level/json/json_document.h"

#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace slosh::level {

using Names = std::vector<std::string_view>;

/// A position in a JsonDocument. Each getter returns a checked value, or throws an error that says where and
/// why the check failed.
class JsonCursor {
public:
    explicit JsonCursor(const JsonDocument& document) : document_(&document), node_(&document.root) {}

    const std::string& file_name() const { return document_->file_name; }
    int line() const { return node_->line; }
    const Node& node() const { return *node_; }
    const std::string& path() const { return path_; }

    /// Accepts a number, or a string that contains one.
    double number() const;
    double number(double min_value, double max_value, std::string_view note = "") const;
    std::string text() const;
    bool flag() const;
    bool is_list() const { return node_->kind == Node::Kind::list; }
    bool is_object() const { return node_->kind == Node::Kind::object; }

    /// Returns the index of this name among the choices, ignoring case.
    std::size_t choice(const Names& choices) const;

    /// Returns the index of this id among `ids`. `kind` is a noun for the message, such as "goal".
    std::size_t id_among(const Names& ids, std::string_view kind) const;

    std::vector<JsonCursor> items(std::size_t max_count) const;

    /// Accepts a list that is not empty, or a single item without a list around it.
    std::vector<JsonCursor> one_or_more(std::size_t max_count) const;

    /// Accepts a list of exactly `count` items. `form` shows them in the message, as in `[x, y]`.
    std::vector<JsonCursor> tuple(std::size_t count, std::string_view form) const;

    /// Checks that this is an object whose keys are all among `keys`, with no duplicates.
    void expect_keys(const Names& keys) const;

    /// Keys are case-insensitive. A key whose value is null counts as absent.
    std::optional<JsonCursor> find(std::string_view key) const;
    JsonCursor at(std::string_view key) const;

    /// Returns the index of the only one of `keys` that the object has.
    std::size_t one_of(const Names& keys) const;

    /// Returns the items of the list under an optional key.
    std::vector<JsonCursor> items_at(std::string_view key, std::size_t max_count) const;

    template <class... Args>
    [[noreturn]] void fail(ErrorCode code, fmt::format_string<Args...> cause, Args&&... args) const {
        throw ParseError(code, document_->file_name, line(), path_,
                         fmt::format(cause, std::forward<Args>(args)...));
    }

    /// Calls `work`. If that throws and the document collects problems, this records the error and returns
    /// false.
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

    /// Works like `fail`, but returns normally if the document collects problems.
    template <class... Args>
    void report(ErrorCode code, fmt::format_string<Args...> cause, Args&&... args) const {
        attempt([&] { fail(code, cause, std::forward<Args>(args)...); });
    }

    /// Calls `work(value)` through `attempt` if the key is present.
    template <class Work>
    void if_present(std::string_view key, const Work& work) const {
        if (const std::optional<JsonCursor> value = find(key)) attempt([&] { work(*value); });
    }

    /// Calls `work(item)` through `attempt` for each item of the list under an optional key.
    template <class Work>
    void for_each_item(std::string_view key, std::size_t max_count, const Work& work) const {
        for (const JsonCursor& item : items_at(key, max_count)) attempt([&] { work(item); });
    }

    /// Returns whether a recorded problem has one of these words in its path, or suggests one of them for a
    /// mistyped key.
    bool has_problem_in(const Names& words) const;

    /// Returns `work()`, and adds this position to any error that it throws.
    template <class Work>
    auto with_location(const Work& work) const {
        try {
            return work();
        } catch (const Error& error) {
            fail(error.code(), "{}", error.what());
        }
    }

private:
    JsonCursor(const JsonCursor& parent, const Node& node, std::string path)
        : document_(parent.document_), node_(&node), path_(std::move(path)) {}

    JsonCursor member(const Node& node) const { return {*this, node, path_to(path_, node.key)}; }
    void expect(Node::Kind kind, std::string_view wanted) const;

    const JsonDocument* document_;
    const Node* node_;
    std::string path_;
};

void reject_newer_format(const JsonCursor& root, int newest);

/// Checks a file's `format` and its keys. The format comes first, so that a newer file is rejected for its
/// version and not for its unknown keys.
void expect_format(const JsonCursor& root, int newest, const Names& keys);

}  // namespace slosh::level
