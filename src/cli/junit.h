#pragma once

#include <span>
#include <string>
#include <vector>

namespace slosh::cli {

/// The result of one test in a JUnit report.
struct TestCase {
    struct Failure {
        std::string kind;
        std::string message;
    };

    std::string name;
    double seconds = 0;
    std::vector<Failure> failures;
    std::string error;  ///< Why it could not be run.
    std::vector<std::string> attachments;
};

/// Returns the report as JUnit XML, which CI servers read.
std::string junit_report(std::span<const TestCase> cases);

}  // namespace slosh::cli
