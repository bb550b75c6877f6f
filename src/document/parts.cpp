#include "slosh/document/parts.h"

#include "slosh/level/json/json_file.h"
#include "slosh/level/json/lossless_json.h"
#include "slosh/level/pack/pack.h"

namespace slosh::document {

std::vector<Part> read_parts(const std::filesystem::path& data) {
    std::vector<Part> parts;
    for (const std::filesystem::path& file : level::files_in(data / "assets" / "parts")) {
        const level::Node root = level::parse_json(level::read_json_bytes(file), file.string());
        parts.push_back({root["name"].as_text(), root["help"].as_text(), root});
    }
    return parts;
}

}  // namespace slosh::document
