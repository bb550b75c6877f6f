#include "cli/junit.h"

#include "slosh/base/text.h"

#include <fmt/format.h>

namespace slosh::cli {
namespace {

std::string element_for(const TestCase& test) {
    std::string xml = fmt::format("    <testcase classname=\"replays\" name=\"{}\" time=\"{:.3f}\">\n",
                                  escape_xml(test.name), test.seconds);
    if (!test.error.empty()) {
        xml += fmt::format("      <error message=\"{0}\">{0}</error>\n", escape_xml(test.error));
    } else if (!test.failures.empty()) {
        xml += fmt::format(R"(      <failure type="{}" message="{}">)", test.failures[0].kind,
                           escape_xml(test.failures[0].message));
        for (const TestCase::Failure& failure : test.failures) xml += escape_xml(failure.message) + '\n';
        xml += "</failure>\n";
    }
    std::string attached;
    for (const std::string& file : test.attachments)
        attached += fmt::format("[[ATTACHMENT|{}]]\n", escape_xml(file));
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
