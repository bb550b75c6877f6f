#include "render/svg/xml_writer.h"

#include "slosh/base/text.h"

#include <sstream>

namespace slosh::render {

XmlAttributes::XmlAttributes(const char* markup) {
    pugi::xml_document document;
    if (!document.load_string(fmt::format("<a {}/>", markup).c_str()))
        throw std::logic_error(fmt::format("these are not XML attributes: {}", markup));
    for (const pugi::xml_attribute attribute : document.first_child().attributes())
        list.emplace_back(attribute.name(), attribute.value());
}

XmlAttributes operator+(XmlAttributes first, const XmlAttributes& second) {
    first.list.insert(first.list.end(), second.list.begin(), second.list.end());
    return first;
}

void XmlWriter::add(const char* tag, const XmlAttributes& attributes, std::string_view text) {
    open(tag, attributes);
    if (!text.empty()) parent_.text() = valid_xml_text(text).c_str();
    close();
}

void XmlWriter::open(const char* tag, const XmlAttributes& attributes) {
    parent_ = parent_.append_child(tag);
    for (const auto& [name, value] : attributes.list)
        parent_.append_attribute(name.c_str()) = valid_xml_text(value).c_str();
}

std::string XmlWriter::text() const {
    std::ostringstream text;
    document_.save(text, "  ");
    return text.str();
}

}  // namespace slosh::render
