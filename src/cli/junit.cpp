#include "cli/junit.h"

#include "slosh/base/text.h"

#include <fmt/format.h>
#include <pugixml.hpp>

#include <sstream>

namespace slosh::cli {
namespace {

void set_attribute(pugi::xml_node element, const char* name, std::string_view text) {
    element.append_attribute(name) = valid_xml_text(text).c_str();
}

pugi::xml_node append_text_element(pugi::xml_node parent, const char* tag, std::string_view text) {
    const pugi::xml_node element = parent.append_child(tag);
    element.text() = valid_xml_text(text).c_str();
    return element;
}

void append_case(pugi::xml_node suite, const TestCase& test) {
    const pugi::xml_node element = suite.append_child("testcase");
    set_attribute(element, "classname", "replays");
    set_attribute(element, "name", test.name);
    set_attribute(element, "time", fmt::format("{:.3f}", test.seconds));
    if (!test.error.empty()) {
        set_attribute(append_text_element(element, "error", test.error), "message", test.error);
    } else if (!test.failures.empty()) {
        std::string messages;
        for (const TestCase::Failure& failure : test.failures) messages += failure.message + '\n';
        const pugi::xml_node failure = append_text_element(element, "failure", messages);
        set_attribute(failure, "type", test.failures[0].kind);
        set_attribute(failure, "message", test.failures[0].message);
    }
    std::string attached;
    for (const std::string& file : test.attachments) attached += fmt::format("[[ATTACHMENT|{}]]\n", file);
    if (!attached.empty()) append_text_element(element, "system-out", attached);
}

}  // namespace

std::string junit_report(std::span<const TestCase> cases) {
    pugi::xml_document document;
    pugi::xml_node suites = document.append_child("testsuites");
    const pugi::xml_node suite = suites.append_child("testsuite");
    set_attribute(suite, "name", "slosh");
    int failures = 0;
    int errors = 0;
    double seconds = 0;
    for (const TestCase& test : cases) {
        errors += test.error.empty() ? 0 : 1;
        failures += test.error.empty() && !test.failures.empty() ? 1 : 0;
        seconds += test.seconds;
        append_case(suite, test);
    }
    for (const pugi::xml_node element : {suites, suite}) {
        set_attribute(element, "tests", std::to_string(cases.size()));
        set_attribute(element, "failures", std::to_string(failures));
        set_attribute(element, "errors", std::to_string(errors));
        set_attribute(element, "time", fmt::format("{:.3f}", seconds));
    }
    std::ostringstream text;
    document.save(text, "  ");
    return text.str();
}

}  // namespace slosh::cli
