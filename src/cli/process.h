#pragma once

#include <exception>

// The program's standard streams and signals. No failed write may go unnoticed.

namespace slosh::cli {

/// Makes a closed pipe or a file size limit an ordinary write error, and keeps files off closed streams.
void prepare_streams();

/// Makes an interrupt delete half-written files. A command that has a window gets Ctrl+C as an event instead.
void handle_interrupts(bool has_window);

/// Throws an Error if anything written to standard output so far did not arrive.
void flush_output();

/// Prints an error as every command does.
void complain(const std::exception& error);

}  // namespace slosh::cli
