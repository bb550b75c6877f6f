#pragma once

#include "importer/drawing.h"
#include "slosh/level/key_def.h"

namespace slosh::importer {

/// Turns custom properties into keys. A name such as `hinge.motor.speed` reaches into an object, a text can
/// stand for a list, and a number can refer to another object. A property that is no key gives a warning.
class PropertyWriter {
public:
    PropertyWriter(Drawing& drawing, const Transform& to_board, std::string label)
        : drawing_(drawing), to_board_(to_board), label_(std::move(label)) {}

    void write(const level::Node& properties, const level::KeyDef& def, level::Node& object);

private:
    void write_one(std::string_view name, const level::Node& value, const level::KeyDef& def,
                   level::Node& object);
    level::Node converted(const level::Node& value, const level::KeyDef& key) const;

    Drawing& drawing_;
    Transform to_board_;
    std::string label_;
};

}  // namespace slosh::importer
