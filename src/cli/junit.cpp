#include "junit.h"

#include "slosh/core/text.h"

#include <fmt/core.h>

namespace slosh::cli {
namespace {

// A file's name can hold bytes and characters that XML cannot, even escaped.
std::string escaped(std::string_view text) {
    std::string xml;
    while (!text.empty()) {
        const char32_t character = take_character(text).value_or(replacement_character);
        if (std::u32string_view(U"<>&\"'\n\t\r").find(character) != std::u32string_view::npos) {
            xml += fmt::format("&#{};", static_cast<int>(character));
        } else {
            append_utf8(xml, character < U' ' || character == 0xFFFE || character == 0xFFFF
                                 ? replacement_character
                                 : character);
        }
    }
    return xml;
}

std::string element_for(const TestCase& test) {
    std::string xml = fmt::format("    <testcase classname=\"replays\" name=\"{}\" time=\"{:.3f}\">\n",
                                  escaped(test.name), test.seconds);
    if (!test.error.empty()) {
        xml += fmt::format("      <error message=\"{0}\">{0}</error>\n", escaped(test.error));
    } else if (!test.failures.empty()) {
        xml += fmt::format(R"(      <failure type="{}" message="{}">)", test.failures[0].kind,
                           escaped(test.failures[0].message));
        for (const TestCase::Failure& failure : test.failures) xml += escaped(failure.message) + '\n';
        xml += "</failure>\n";
    }
    std::string attached;
    for (const std::string& file : test.attachments)
        attached += fmt::format("[[ATTACHMENT|{}]]\n", escaped(file));
    if (!attached.empty()) xml += fmt::format("      <system-out>{}</system-out>\n", attached);
    return xml + "    </testcase>\n";
}

}  // namespace

std::string junit_report(std::span<const TestCase> cases) {
    int failures = 0;
    int errors = 0;
    double seconds = 0;
    std::string elements;
    for (const TestCase& test : cases) {
        errors += test.error.empty() ? 0 : 1;
        failures += test.error.empty() && !test.failures.empty() ? 1 : 0;
        seconds += test.seconds;
        elements += element_for(test);
    }
    return fmt::format(R"(<?xml version="1.0" encoding="UTF-8"?>
<testsuites tests="{0}" failures="{1}" errors="{2}" time="{3:.3f}">
  <testsuite name="slosh" tests="{0}" failures="{1}" errors="{2}" time="{3:.3f}">
{4}  </testsuite>
</testsuites>
)",
                       cases.size(), failures, errors, seconds, elements);
}

}  // namespace slosh::cli
