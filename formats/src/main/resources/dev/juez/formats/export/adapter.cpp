
// Written by juez: calls the checker below as it expects, and reads its answer as it ends. It needs Linux.
#include <dirent.h>
#include <fcntl.h>
#include <unistd.h>

extern "C" int juez_checker_main(int, char **) asm("main");

namespace juez {
static const bool IS_ICPC = CHECKER == ICPC || CHECKER == ICPC_LEGACY;
static char folder[4096];
static int captured[3], original[3];
static double full_score;

// DMOJ lets a checker write nothing, so there it gets a folder in which nothing can be.
inline void make_folder() {
    for (const char *place : {ON_ICPC ? (const char *) arguments[3] : "/tmp", "."}) {
        std::snprintf(folder, sizeof folder, "%s/juez-XXXXXX", place);
        if (JUDGE != DMOJ && mkdtemp(folder)) return;
    }
    folder[0] = 0;
}

inline std::string in_folder(const std::string &name) { return (folder[0] ? folder : "/proc") + ("/" + name); }

inline void remove_folder() {
    if (DIR *listing = folder[0] ? opendir(folder) : nullptr) {
        while (dirent *entry = readdir(listing)) unlink(in_folder(entry->d_name).c_str());
        closedir(listing);
        rmdir(folder);
    }
}

inline void capture(int stream) {
    int ends[2];
    if (pipe2(ends, O_NONBLOCK) != 0) fail("no pipe for the checker");
    original[stream] = dup(stream);
    captured[stream] = ends[0];
    dup2(ends[1], stream);
}

inline std::string release(int stream) {
    if (!captured[stream]) return "";
    static char text[1 << 16];
    ssize_t size = read(captured[stream], text, sizeof text);
    dup2(original[stream], stream);
    return std::string(text, size > 0 ? size : 0);
}

inline double scaled(const std::string &text, double full) {
    char *end;
    double share = std::strtod(text.c_str(), &end) / full;
    if (CHECKER == OMEGAUP) share = share > 1 ? 1 : share < 0 ? 0 : share;
    if (end == text.c_str() || !(share >= 0 && share < 1 + 1e-6)) fail("the checker gave this score: " + text);
    return share > 1 - 1e-6 ? 1 : share;
}

inline const char *after(const std::string &text, const std::string &line_start) {
    size_t at = ("\n" + text).find("\n" + line_start);
    return at == std::string::npos ? nullptr : text.c_str() + at + line_start.size();
}

inline void ended(int code, void *) {
    std::cout.flush();
    std::fflush(nullptr);
    const std::string printed = release(1), errors = release(2);
    const std::string said = contents(in_folder("judgemessage.txt").c_str());
    const std::string score = contents(in_folder("score.txt").c_str());
    const std::string multiplier = contents(in_folder("score_multiplier.txt").c_str());
    remove_folder();
    const std::string message = split(IS_ICPC ? said : errors.empty() && CHECKER == DMOJ ? printed : errors, '\n')[0];
    if (IS_ICPC) {
        if (code == 42 && full_score > 0 && !(score + multiplier).empty()) {
            finish(scaled(score + multiplier, score.empty() ? 1 : full_score), message);
        }
        if (code == 42 || code == 43) finish(code == 42, message);
    } else if (CHECKER == TESTLIB || CHECKER == DMOJ) {
        const char *percent = after(errors, "partially correct ("), *points = after(errors, "points ");
        const char *fraction = after(errors, "partial "), *bar = fraction ? std::strchr(fraction, '/') : nullptr;
        if (percent) finish(scaled(percent, 100), "");
        if (code == 7 && points) finish(full_score > 0 ? scaled(points, full_score) : 1, "");
        if (code == 7 && bar) finish(scaled(fraction, std::atof(bar + 1)), "");
        if (code == 0 || code == 1 || code == 2 || code == 4 || code == 8) finish(code == 0, message);
    } else if (code == 0) {
        finish(scaled(printed, 1), JUDGE != CMS && after(message, "translate:") ? "" : message);
    }
    fail("the checker ended with " + std::to_string(code) + ": " + errors);
}

// First of all, so that `ended` comes last, once the checker's own files are closed.
__attribute__((constructor(101))) static void begin(int count, char **given) {
    argument_count = count;
    arguments = given;
    on_exit(ended, nullptr);
}

inline std::string output_as_file() {
    if (output_path()) return output_path();
    if (!folder[0]) return "/dev/stdin";
    save(in_folder("output"), contents(nullptr));
    return in_folder("output");
}

inline std::vector<std::string> call() {
    const std::string input = input_path(), answer = answer_path();
    if (!INTERACTIVE && output_path()) dup2(open(output_path(), O_RDONLY), 0);
    if (IS_ICPC) return {"checker", input, answer, in_folder("")};
    if (INTERACTIVE && CHECKER == TESTLIB) return {"checker", input, "/dev/null", answer};
    if (INTERACTIVE) return {"checker", input, answer};
    if (CHECKER == CMS) return {"checker", input, answer, output_as_file()};
    if (CHECKER != OMEGAUP) return {"checker", input, output_as_file(), answer};
    if (JUDGE != OMEGAUP) {
        save(in_folder("data.in"), contents(input_path()));
        save(in_folder("data.out"), contents(answer_path()));
        save(in_folder("meta.in"), "status:0\n");
        char whole[4096];
        if (!folder[0] || !realpath(folder, whole) || chdir(whole) != 0) fail("no folder for the checker");
        std::strcpy(folder, whole);
    }
    return {"checker"};
}

// One of these is made after the checker's own globals, and runs its main.
struct Start {
    Start() {
        const Row &own = row();
        full_score = own.full_score;
        make_folder();
        std::vector<std::string> words = call();
        for (const std::string &word : split(own.arguments, '\n')) words.push_back(word);
        words.pop_back();
        if (CHECKER == OMEGAUP) words.push_back(JUDGE == OMEGAUP ? arguments[argument_count - 1] : "cpp17-gcc");
        std::vector<char *> pointers;
        for (std::string &word : words) pointers.push_back(&word[0]);
        pointers.push_back(nullptr);
        if (!INTERACTIVE) capture(1);
        capture(2);
        std::exit(juez_checker_main(words.size(), pointers.data()));
    }
};
}

// Feedback that cannot be saved is dropped.
inline FILE *juez_fopen(const char *path, const char *mode) {
    return std::fopen(mode[0] != 'r' && std::strncmp(path, "/proc/", 6) == 0 ? "/dev/null" : path, mode);
}
namespace std { using ::juez_fopen; }
#define fopen juez_fopen

// The problem's own checker.
@CHECKER@

static juez::Start juez_start;
