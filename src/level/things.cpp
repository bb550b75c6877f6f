#include "slosh/level/things.h"

#include "slosh/core/pose.h"
#include "slosh/level/figure.h"
#include "slosh/level/machines.h"

#include <cmath>
#include <map>

namespace slosh {
namespace {

// Applies a Placement to the individual JSON values of an element.
class Mover {
public:
    explicit Mover(const Placement& placement)
        : placement_(placement), square_(std::fmod(placement.degrees, 90) == 0), decimals_(square_ ? 8 : 4) {}

    void shape(Node& object) const {
        if (const std::vector<double> circle = object["circle"].as_numbers(); circle.size() == 3) {
            const DVec2 centre = placed({circle[0], circle[1]});
            object.set("circle", Node::numbers({centre.x, centre.y, circle[2]}));
        }
        for (const std::string_view key : {"polygon", "line", "path"}) line(object.find(key));
        // The rect comes last, because it may become a polygon, which must not be transformed twice.
        if (Node* const value = object.find("rect")) rect(*value);
    }

    void line(Node* value) const {
        std::optional<Path> path = value != nullptr ? path_in(*value) : std::nullopt;
        if (!path) return;
        for (PathStep& step : *path) {
            step.to = placement_.placed(step.to);
            for (DVec2& handle : step.handles()) handle = placement_.placed(handle);
            if (step.radii.x != step.radii.y) step.degrees = angle(step.degrees);
            step.anticlockwise = step.anticlockwise != placement_.mirror;
        }
        store(*path, *value, decimals_);
    }

    void point(Node* value) const {
        if (const std::optional<DVec2> at = value != nullptr ? value->as_point() : std::nullopt)
            value->assign(Node::of(placed(*at)));
    }

    void way(Node* value) const {
        if (const std::optional<DVec2> at = value != nullptr ? value->as_point() : std::nullopt)
            value->assign(Node::of(rounded(placement_.turned(*at), decimals_)));
    }

    void sense(Node* value) const {
        if (const std::optional<double> amount = value != nullptr ? value->as_number() : std::nullopt;
            amount && placement_.mirror)
            value->assign(Node::of(-*amount + 0.0));
    }

    void hinge(Node& joint) const {
        point(joint.find("at"));
        if (const std::optional<DVec2> ends = joint["limits"].as_point(); ends && placement_.mirror)
            joint.set("limits", Node::of(DVec2(-ends->y, -ends->x) + 0.0));
        for (const std::string_view key : {"speed", "else"}) sense(within(joint, "motor", key));
    }

    void copy(Node& thing) const {
        const Placement before = Placement::of(thing);
        const double degrees = rounded(std::remainder(angle(before.degrees), 360), decimals_);
        if (thing.find("at") == nullptr) thing.set("at", Node::of(placed(DVec2(0))));
        if (degrees != std::remainder(before.degrees, 360)) thing.set("turn", Node::of(degrees));
        if (placement_.mirror) thing.set("mirror", Node::flag(!before.mirror));
    }

    static Node* within(Node& thing, std::string_view outer, std::string_view key) {
        Node* const object = thing.find(outer);
        return object != nullptr ? object->find(key) : nullptr;
    }

private:
    DVec2 placed(DVec2 point) const { return rounded(placement_.placed(point), decimals_); }
    double angle(double degrees) const {
        return placement_.degrees + (placement_.mirror ? -degrees : degrees);
    }

    // A rect that is no longer axis-aligned becomes a polygon.
    void rect(Node& value) const {
        const std::vector<double> was = value.as_numbers();
        if (was.size() != 4 || was[2] <= 0 || was[3] <= 0) return;
        const DVec2 low{was[0], was[1]};
        const DVec2 high = low + DVec2(was[2], was[3]);
        if (!square_) {
            value.key = "polygon";
            store(path_round(low, high), value, 8);
            return line(&value);
        }
        value.assign(rect_between(placed(low), placed(high)));
    }

    Placement placement_;
    bool square_;
    int decimals_;
};

}  // namespace

Placement Placement::about(DVec2 centre, double degrees, bool mirror) {
    return {centre - Placement{DVec2(0), degrees, mirror}.turned(centre), degrees, mirror};
}

Placement Placement::of(const Node& copy) {
    return {copy["at"].as_point().value_or(DVec2(0)), copy["turn"].as_number().value_or(0),
            copy["mirror"].as_flag()};
}

DVec2 Placement::turned(DVec2 way) const {
    const DVec2 axis = rounded(direction(to_radians(std::fmod(degrees, 360))), 14);
    return axis * (mirror ? -way.x : way.x) + left_of(axis) * way.y;
}

void place(Node& thing, const Placement& placement, double spacing) {
    const Mover move(placement);
    for_each_shape(thing, [&](Node& object) { move.shape(object); });
    const bool turns = std::fmod(placement.degrees, 360) != 0;
    if (turns && thing.find("stock") != nullptr && thing.find("velocity") == nullptr)
        thing.set("velocity", Node::of(DVec2(0, -Tap::usual_speed * spacing)));

    for (Node* const point : {thing.find("at"), thing.find("from"), thing.find("to"),
                              Mover::within(thing, "from", "at"), Mover::within(thing, "to", "at")})
        move.point(point);
    for (Node* const line : {thing.find("over"), Mover::within(thing, "slide", "along")}) move.line(line);
    if (turns || placement.mirror) {
        for (Node* const way : {thing.find("push"), thing.find("velocity"),
                                Mover::within(thing, "slide", "by"), Mover::within(thing, "rail", "along")})
            move.way(way);
    }
    for (const std::string_view key : {"spin", "by"}) move.sense(thing.find(key));
    if (Node* const hinge = thing.find("hinge")) move.hinge(*hinge);
    if (thing.find("group") != nullptr) move.copy(thing);
}

void for_each_name(Node& thing, const std::function<void(Node&, std::string_view)>& visit) {
    const auto offer = [&](Node* name, std::string_view list) {
        if (name != nullptr && !name->as_text().empty()) visit(*name, list);
    };
    for (const std::string_view key : {"when", "and", "or", "not", "latch", "delay", "reset"}) {
        Node* const names = thing.find(key);
        offer(names, "signals");
        for (Node& name : names != nullptr ? names->items() : std::span<Node>()) offer(&name, "signals");
    }
    for (const std::string_view key : {"body", "turned", "from", "to"}) offer(thing.find(key), "bodies");
    for (const std::string_view end : {"from", "to"}) offer(Mover::within(thing, end, "body"), "bodies");
    for (const std::string_view joint : {"hinge", "rail"}) offer(Mover::within(thing, joint, "on"), "bodies");
    offer(thing.find("group"), "groups");
}

void rename(std::span<Thing> things,
            const std::function<std::string(std::string_view, const std::string&)>& name_for) {
    std::map<std::pair<std::string_view, std::string>, std::string> names;
    for (Thing& thing : things) {
        const std::string id = thing.node["id"].as_text();
        if (!id.empty()) thing.node.set("id", Node::of(names[{thing.list, id}] = name_for(thing.list, id)));
    }
    for (Thing& thing : things) {
        for_each_name(thing.node, [&](Node& name, std::string_view list) {
            if (const auto found = names.find({list, name.as_text()}); found != names.end())
                name.assign(Node::of(found->second));
        });
    }
}

}  // namespace slosh
