#pragma once

#include <exception>

// These functions manage the standard streams and signals, so that every failed write is reported.

namespace slosh::cli {

/// Turns a closed pipe or a file size limit into an ordinary write error. It also stops files from taking the
/// descriptor of a closed standard stream.
void prepare_streams();

/// Makes an interrupt delete half-written files. A command that has a window gets Ctrl+C as an event instead.
void handle_interrupts(bool has_window);

/// Throws an Error if anything written to standard output so far did not arrive.
void flush_output();

/// Prints an error to standard error, in the form that all commands use.
void print_error(const std::exception& error);

}  // namespace slosh::cli
