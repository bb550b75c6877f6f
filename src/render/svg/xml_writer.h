#pragma once

#include <fmt/format.h>
#include <pugixml.hpp>

#include <string>
#include <string_view>
#include <vector>

namespace slosh::render {

/// A list of XML attributes. Lists are joined with `+`.
struct XmlAttributes {
    struct Attribute {
        template <class Value>
        Attribute(std::string key, const Value& formattable)
            : name(std::move(key)), value(fmt::format("{}", formattable)) {}

        std::string name;
        std::string value;
    };

    XmlAttributes(std::initializer_list<Attribute> attributes = {}) : list(attributes) {}

    /// Parses attributes that are constant, such as `fill="none"`.
    XmlAttributes(const char* markup);

    std::vector<Attribute> list;
};

XmlAttributes operator+(XmlAttributes first, const XmlAttributes& second);

/// Builds an XML document from top to bottom. Attribute values and text may hold any bytes.
class XmlWriter {
public:
    void add(const char* tag, const XmlAttributes& attributes, std::string_view text = "");

    /// Adds an element that contains everything added until the matching `close`.
    void open(const char* tag, const XmlAttributes& attributes = {});
    void close() { parent_ = parent_.parent(); }

    std::string text() const;

private:
    pugi::xml_document document_;
    pugi::xml_node parent_ = document_.root();
};

}  // namespace slosh::render
