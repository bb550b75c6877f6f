#pragma once

#include "level/json/json_document.h"
#include "slosh/level/key_def.h"

#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace slosh::level {

/// A position in a JsonDocument. Each getter returns a checked value, or throws an error that says where and
/// why the check failed.
///
/// A cursor into a level also knows the description of its value. The getters that take no keys, range or
/// limit take them from there.
class JsonCursor {
public:
    explicit JsonCursor(const JsonDocument& document, const KeyDef* def = nullptr)
        : document_(&document), node_(&document.root), def_(def) {}

    const std::string& file_name() const { return document_->file_name; }
    int line() const { return node_->line; }
    const Node& node() const { return *node_; }
    const std::string& path() const { return path_; }

    bool is_described() const { return def_ != nullptr; }

    /// Throws std::logic_error if the value has no description.
    const KeyDef& def() const;

    /// Accepts a number, or a string that contains one.
    double number() const;
    double number(double min_value, double max_value, std::string_view unit = "") const;
    double number_in_range() const;
    std::string text() const;
    bool flag() const;
    bool is_list() const { return node_->kind == Node::Kind::list; }
    bool is_object() const { return node_->kind == Node::Kind::object; }

    /// Returns the index of this name among the choices, ignoring case.
    std::size_t choice(const Names& choices) const;
    std::size_t choice() const { return choice(def().choices); }

    /// Returns the index of this id among `ids`. `kind` is a noun for the message, such as "goal".
    std::size_t id_among(const Names& ids, std::string_view kind) const;

    std::vector<JsonCursor> items(std::size_t max_count) const;
    std::vector<JsonCursor> items() const { return items(static_cast<std::size_t>(def().range.max)); }

    /// Accepts a list that is not empty, or a single item without a list around it.
    std::vector<JsonCursor> one_or_more(std::size_t max_count) const;

    /// Accepts a list of exactly `count` items. `form` shows them in the message, as in `[x, y]`.
    std::vector<JsonCursor> tuple(std::size_t count, std::string_view form) const;

    /// Checks that this is an object whose keys are all among `keys`, with no duplicates.
    void expect_keys(const Names& keys) const;

    /// Also checks that each key has the other key that it goes with.
    void expect_described_keys() const;

    /// Keys are case-insensitive. A key whose value is null counts as absent.
    std::optional<JsonCursor> find(std::string_view key) const;
    JsonCursor at(std::string_view key) const;

    /// Returns the described default in place of an absent key, if it has one.
    JsonCursor at_or_default(std::string_view key) const;

    /// Returns the index of the only one of `keys` that the object has.
    std::size_t one_of(const Names& keys) const;
    std::size_t one_of() const { return one_of(def().alternatives); }

    /// Returns the items of the list under an optional key.
    std::vector<JsonCursor> items_at(std::string_view key, std::size_t max_count) const;
    std::vector<JsonCursor> items_at(std::string_view key) const;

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

    template <class Work>
    void for_each_item(std::string_view key, const Work& work) const {
        for (const JsonCursor& item : items_at(key)) attempt([&] { work(item); });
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
    JsonCursor(const JsonCursor& parent, const Node& node, std::string path, const KeyDef* def)
        : document_(parent.document_),
          node_(&node),
          path_(std::move(path)),
          def_(def != nullptr ? &def->form_of(node) : nullptr) {}

    JsonCursor member(const Node& node) const {
        return {*this, node, path_to(path_, node.key), def_ != nullptr ? def_->find(node.key) : nullptr};
    }
    void expect(Node::Kind kind, std::string_view wanted) const;

    const JsonDocument* document_;
    const Node* node_;
    std::string path_;
    const KeyDef* def_;
};

/// Call this before checking the keys, so that a newer file is rejected for its version and not for its new
/// keys.
void reject_newer_format(const JsonCursor& root, int newest);

/// Checks that a file has a `format`, and that there is such a format.
void expect_format(const JsonCursor& root, int newest);

}  // namespace slosh::level
