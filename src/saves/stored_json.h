#pragma once

#include "formats.h"
#include "slosh/core/error.h"
#include "slosh/core/text.h"
#include "slosh/level/limits.h"

#include <nlohmann/json.hpp>

namespace slosh {

using Json = nlohmann::json;

// Parses a save file, checks its format number and returns `read(root)`. The JSON library's exceptions are
// converted to Errors.
template <class Read>
auto read_json(std::string_view bytes, const Read& read) {
    const auto shallow = [](int depth, Json::parse_event_t /*event*/, Json& /*value*/) {
        if (depth > static_cast<int>(limits::nesting))
            throw Error(Fault::over_limit, "it is nested too deeply");
        return true;
    };
    const std::optional<std::string> text = decode_text(bytes);
    if (!text) throw Error(Fault::not_unicode, "{}", not_unicode_message);
    try {
        const Json root = Json::parse(*text, shallow, true, true);
        const auto format = root.at("format").get<double>();
        if (format > saves_format) throw Error(Fault::newer_format, "its format is {:g}", format);
        if (format != saves_format) throw Error(Fault::out_of_range, "there is no format {:g}", format);
        return read(root);
    } catch (const Json::parse_error& error) {
        throw Error(Fault::syntax, "it is not JSON from byte {} on", error.byte);
    } catch (const Json::exception& error) {
        const std::string_view what = error.what();
        throw Error(Fault::wrong_type, "{}", what.substr(what.find(' ') + 1));
    }
}

inline double number_within(const Json& value, double least, double most) {
    const auto number = value.get<double>();
    if (number < least || number > most)
        throw Error(Fault::out_of_range, "{:g} is not from {:g} to {:g}", number, least, most);
    return number;
}

}  // namespace slosh
