// Written by juez: how this judge calls a checker, and how it wants the answer. C++11.
#include <cfloat>
#include <cmath>
#include <cstdio>
#include <cstdlib>
#include <cstring>
#include <algorithm>
#include <iostream>
#include <string>
#include <vector>

namespace juez {
enum Convention { ICPC, ICPC_LEGACY, TESTLIB, DMOJ, OMEGAUP, CMS };

// How the cases with one input are checked. The last row serves any other input.
struct Row {
    unsigned input;
    double full_score;
    const char *arguments;
};

@SETTINGS@

static int argument_count;
static char **arguments;
static const bool ON_ICPC = JUDGE == ICPC || JUDGE == ICPC_LEGACY;

inline const char *input_path() { return JUDGE == OMEGAUP ? "data.in" : arguments[1]; }

inline const char *answer_path() {
    return JUDGE == OMEGAUP ? "data.out" : arguments[JUDGE == DMOJ && !INTERACTIVE ? 3 : 2];
}

// Null where the output comes on standard input.
inline const char *output_path() { return JUDGE == DMOJ ? arguments[2] : JUDGE == CMS ? arguments[3] : nullptr; }

inline bool is_space(char c) { return c == ' ' || (c >= '\t' && c <= '\r'); }

inline std::string contents(const char *path) {
    std::string text;
    if (FILE *file = path ? std::fopen(path, "rb") : stdin) {
        char chunk[4096];
        for (size_t size; (size = std::fread(chunk, 1, sizeof chunk, file)) > 0;) text.append(chunk, size);
        if (path) std::fclose(file);
    }
    return text;
}

inline void save(const std::string &path, const std::string &text) {
    if (FILE *file = std::fopen(path.c_str(), "wb")) {
        std::fwrite(text.data(), 1, text.size(), file);
        std::fclose(file);
    }
}

inline std::vector<std::string> tokens_of(const std::string &text) {
    std::vector<std::string> tokens;
    for (size_t start = 0, end; start < text.size(); start = end + 1) {
        for (end = start; end < text.size() && !is_space(text[end]);) end++;
        if (end > start) tokens.push_back(text.substr(start, end - start));
    }
    return tokens;
}

inline std::vector<std::string> split(const std::string &text, char separator) {
    std::vector<std::string> pieces(1);
    for (char c : text) c == separator ? pieces.push_back("") : pieces.back().push_back(c);
    return pieces;
}

// An input is known by the CRC-32 of its tokens, each followed by a space.
inline const Row &row() {
    const size_t last = sizeof ROWS / sizeof *ROWS - 1;
    unsigned crc = ~0u;
    for (const std::string &token : tokens_of(last > 0 ? contents(input_path()) : "")) {
        for (unsigned char c : token + " ") {
            crc ^= c;
            for (int bit = 0; bit < 8; bit++) crc = crc >> 1 ^ (crc & 1 ? 0xEDB88320u : 0);
        }
    }
    size_t found = 0;
    while (found < last && ROWS[found].input != ~crc) found++;
    return ROWS[found];
}

[[noreturn]] inline void leave(int code) {
    std::fflush(nullptr);
    std::_Exit(code);
}

// The problem's fault, never the submission's.
[[noreturn]] inline void fail(const std::string &message) {
    std::fprintf(stderr, "%s\n", message.c_str());
    leave(3);
}

// An ICPC group that allows part of the points passes `share`, and a legacy one `points=N` or `points=N,whole`.
[[noreturn]] inline void finish(double share, const std::string &message) {
    const std::string scoring = ON_ICPC && argument_count > 4 ? arguments[4] : "";
    if (ON_ICPC ? scoring.empty() || scoring.find("whole") != std::string::npos : WHOLE) share = share >= 1 ? 1 : 0;
    char number[64];
    if (ON_ICPC) {
        const std::string feedback = std::string(arguments[3]) + "/";
        const bool points = scoring.compare(0, 7, "points=") == 0;
        std::snprintf(number, sizeof number, "%.12f\n", points ? share * std::atof(scoring.c_str() + 7) : share);
        if (!message.empty()) save(feedback + "judgemessage.txt", message + "\n");
        if (share > 0 && (points || share < 1)) save(feedback + (points ? "score.txt" : "score_multiplier.txt"), number);
        leave(share > 0 ? 42 : 43);
    }
    if (JUDGE == DMOJ) {
        if (!INTERACTIVE) std::printf("%s", message.c_str());
        if (share > 0 && share < 1) std::fprintf(stderr, "partial %ld/100000000\n", std::lround(share * 1e8));
        leave(share >= 1 ? 0 : share > 0 ? 7 : 1);
    }
    std::printf("%.12f\n", share);
    const char *usual = share >= 1 ? "translate:success" : share > 0 ? "translate:partial" : "translate:wrong";
    std::fprintf(stderr, "%s\n", JUDGE == CMS && message.empty() ? usual : message.c_str());
    leave(0);
}
}
