#pragma once

#include "saves/formats.h"
#include "slosh/base/error.h"
#include "slosh/base/text.h"
#include "slosh/level/limits.h"

#include <nlohmann/json.hpp>

namespace slosh::saves {

using Json = nlohmann::json;

// Calls `read`, and puts `place` in front of any error's message. The JSON library's own messages are for
// programmers, so they are replaced.
template <class Read>
auto with_error_context(const std::string& place, const Read& read) {
    try {
        return read();
    } catch (const Error& error) {
        throw Error(error.code(), "{}: {}", place, error.what());
    } catch (const Json::exception&) {
        throw Error(ErrorCode::wrong_type, "{} has the wrong kind of value", place);
    }
}

// Returns `read` of an object's member, which must exist.
template <class Read>
auto read_member(const Json& object, const std::string& key, const Read& read) {
    if (!object.contains(key)) throw Error(ErrorCode::missing_key, "{} is missing", in_quotes(key));
    return with_error_context(in_quotes(key), [&] { return read(object[key]); });
}

template <class T>
T member_of(const Json& object, const std::string& key) {
    return read_member(object, key, [](const Json& value) { return value.get<T>(); });
}

template <class T>
T member_or(const Json& object, const std::string& key, T fallback) {
    return object.contains(key) ? member_of<T>(object, key) : std::move(fallback);
}

// Parses a save file, checks its format number and returns `read(root)`. Every failure is an Error.
template <class Read>
auto read_json(std::string_view bytes, const Read& read) {
    const auto limit_depth = [](int depth, Json::parse_event_t /*event*/, Json& /*value*/) {
        if (depth > static_cast<int>(level::limits::nesting))
            throw Error(ErrorCode::over_limit, "it is nested too deeply");
        return true;
    };
    const std::optional<std::string> text = decode_text(bytes);
    if (!text) throw Error(ErrorCode::not_unicode, "{}", not_unicode_message);
    try {
        const Json root = Json::parse(*text, limit_depth, true, true);
        const auto format = member_of<double>(root, "format");
        if (format > saves_format) throw Error(ErrorCode::newer_format, "its format is {:g}", format);
        if (format != saves_format) throw Error(ErrorCode::out_of_range, "there is no format {:g}", format);
        return read(root);
    } catch (const Json::parse_error& error) {
        throw Error(ErrorCode::syntax, "it is not JSON from byte {} on", error.byte);
    } catch (const Json::exception&) {
        throw Error(ErrorCode::wrong_type, "it has the wrong kind of value");
    }
}

inline double number_within(const Json& value, double min_value, double max_value) {
    const auto number = value.get<double>();
    if (number < min_value || number > max_value)
        throw Error(ErrorCode::out_of_range, "{:g} is not from {:g} to {:g}", number, min_value, max_value);
    return number;
}

inline double number_at(const Json& object, const std::string& key, double min_value, double max_value) {
    return read_member(object, key,
                       [&](const Json& value) { return number_within(value, min_value, max_value); });
}

}  // namespace slosh::saves
