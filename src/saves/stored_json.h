#pragma once

#include "saves/formats.h"
#include "slosh/base/error.h"
#include "slosh/base/text.h"
#include "slosh/level/limits.h"

#include <nlohmann/json.hpp>

namespace slosh::saves {

using Json = nlohmann::json;

// Parses a save file, checks its format number and returns `read(root)`. The JSON library's exceptions are
// converted to Errors.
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
        const auto format = root.at("format").get<double>();
        if (format > saves_format) throw Error(ErrorCode::newer_format, "its format is {:g}", format);
        if (format != saves_format) throw Error(ErrorCode::out_of_range, "there is no format {:g}", format);
        return read(root);
    } catch (const Json::parse_error& error) {
        throw Error(ErrorCode::syntax, "it is not JSON from byte {} on", error.byte);
    } catch (const Json::exception& error) {
        const std::string_view what = error.what();
        throw Error(ErrorCode::wrong_type, "{}", what.substr(what.find(' ') + 1));
    }
}

inline double number_within(const Json& value, double min_value, double max_value) {
    const auto number = value.get<double>();
    if (number < min_value || number > max_value)
        throw Error(ErrorCode::out_of_range, "{:g} is not from {:g} to {:g}", number, min_value, max_value);
    return number;
}

}  // namespace slosh::saves
