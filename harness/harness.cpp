// Runs solution.cpp for `ktour test`. README.md has the protocol.

#include <bits/stdc++.h>

#ifdef __GLIBC__
#include <execinfo.h>
#include <link.h>
#endif
#ifndef _WIN32
#include <setjmp.h>
#include <signal.h>
#endif

namespace ktour_harness {

// The arguments of one call, by the names that the tasks give them. See call.cpp.
struct KtourCall {
    std::vector<std::vector<int>> grid;
    int numbers[4];

    auto& ktour_grid() { return grid; }
    int& ktour_n() { return numbers[0]; }
    int& ktour_rows() { return numbers[0]; }
    int& ktour_cols() { return numbers[1]; }
    int& ktour_row() { return numbers[2]; }
    int& ktour_col() { return numbers[3]; }

    explicit KtourCall(const char* text) {
        if (std::sscanf(text, "%d,%d,%d,%d", numbers, numbers + 1, numbers + 2, numbers + 3)) return;
        for (char* end; *++text;) {
            if (*text == '[') grid.emplace_back();
            if (*text != '-' && !std::isdigit(*text)) continue;
            grid.back().push_back(std::strtol(text, &end, 10));
            text = end;
        }
    }
};

std::string ktour_spell(bool value) { return value ? "true" : "false"; }

template <class Cell>
std::string ktour_spell(const std::vector<std::vector<Cell>>& grid) {
    std::string text = "[";
    for (const auto& row : grid) {
        text += &row == &grid[0] ? "[" : ",[";
        for (const auto& cell : row) text += (&cell == &row[0] ? "" : ",") + std::to_string(cell);
        text += "]";
    }
    return text + "]";
}

std::string (*ktour_solve)(KtourCall);

// They are opened before the solution's own globals, which may change the directory.
std::ifstream calls("calls");
std::ofstream answers("answers");

#ifdef _WIN32
std::string answer(KtourCall call) {
    try {
        return "returned " + ktour_solve(call);
    } catch (const std::exception& error) {
        return std::string("crashed ") + error.what();
    }
}
#else
// A crash jumps back to `answer`, so that the next case can be asked.
sigjmp_buf before_call;
volatile sig_atomic_t is_calling;
std::string exception;
void* frames[24];
int depth;

void on_crash(int number) {
    if (!is_calling) std::_Exit(128 + number);
    is_calling = false;
#ifdef __GLIBC__
    depth = backtrace(frames, std::size(frames));
#endif
    siglongjmp(before_call, number);
}

// An exception is not caught, since that would lose the line that threw it.
void on_exception() {
    try {
        if (std::current_exception()) throw;
    } catch (const std::exception& error) {
        exception = error.what();
    } catch (...) {
        exception = "it threw an exception";
    }
    std::abort();
}

bool watch_for_crashes() {
    // The handler has its own stack, for when endless recursion has used up the other.
    static char memory[1 << 18];
    stack_t stack = {};
    stack.ss_sp = memory;
    stack.ss_size = sizeof memory;
    sigaltstack(&stack, nullptr);
    struct sigaction action = {};
    action.sa_handler = on_crash;
    action.sa_flags = SA_ONSTACK;
    for (int number : {SIGILL, SIGTRAP, SIGSEGV, SIGBUS, SIGFPE, SIGABRT}) {
        sigaction(number, &action, nullptr);
    }
    std::set_terminate(on_exception);
#ifdef __GLIBC__
    // The first use loads a library, which is not safe in a crash.
    backtrace(frames, 1);
#endif
    return true;
}

// " (line 12)", for the innermost frame in the solution, if addr2line is installed.
std::string line_of_crash() {
#ifdef __GLIBC__
    static std::map<std::string, std::string> known;
    std::uintptr_t base = 0;
    dl_iterate_phdr([](dl_phdr_info* program, std::size_t, void* base) {
        *static_cast<std::uintptr_t*>(base) = program->dlpi_addr;
        return 1;
    }, &base);
    std::ostringstream command;
    command << "addr2line -i -e compiled.exe 2>/dev/null" << std::hex;
    // Frames 0 and 1 are the handler's, 2 is the crash, and the rest point just after their calls.
    for (int at = 2; at < depth; at++) {
        command << ' ' << reinterpret_cast<std::uintptr_t>(frames[at]) - base - (at > 2);
    }
    auto [found, is_new] = known.try_emplace(command.str());
    if (std::FILE* places = is_new && depth > 2 ? popen(found->first.c_str(), "r") : nullptr) {
        for (char place[4096]; std::fgets(place, sizeof place, places);) {
            const char* file = std::strstr(place, "/solution.cpp:");
            int line = file ? std::atoi(std::strchr(file, ':') + 1) : 0;
            if (line && found->second.empty()) found->second = " (line " + std::to_string(line) + ")";
        }
        pclose(places);
    }
    return found->second;
#else
    return "";
#endif
}

std::string cause(int number) {
    switch (number) {
        case SIGILL:
        case SIGTRAP: return "an array index is out of range";
        case SIGFPE: return "it divided by zero";
        case SIGABRT: return "an index is out of range, or an assertion failed";
        default: return "it used memory that is not its own, or recursed too deep";
    }
}

std::string answer(const KtourCall& call) {
    [[maybe_unused]] static bool is_watching = watch_for_crashes();
    exception.clear();
    if (int number = sigsetjmp(before_call, true)) {
        std::string what = exception.substr(0, exception.find('\n'));
        return "crashed " + (what.empty() ? cause(number) : what) + line_of_crash();
    }
    is_calling = true;
    std::string value = ktour_solve(call);
    is_calling = false;
    return "returned " + value;
}
#endif

}  // namespace ktour_harness

int main() {
    using namespace ktour_harness;
    answers << "ready" << std::endl;
    // So that what was printed before a crash is not lost.
    std::setvbuf(stdout, nullptr, _IONBF, 0);
    for (std::string line; std::getline(calls, line);) {
        answers << answer(KtourCall(line.c_str())) << std::endl;
    }
}

// For call.cpp.
using ktour_harness::KtourCall, ktour_harness::ktour_solve, ktour_harness::ktour_spell;

using namespace std;

// A leftover main becomes a template that is never used, so it may still end without a return.
#define main(...) ktour_unused(); template <class> auto ktour_leftover_main(__VA_ARGS__)
#include "solution.cpp"
