
// Written by juez: compares an output with the answer as the problem does. A row's arguments say how:
// what is compared, how case counts, and the absolute and relative tolerances of numbers, or -1 for none.
namespace juez {

// Without a byte order mark, and with LF for CRLF.
inline std::string clean(const std::string &text) {
    std::string kept;
    for (size_t i = text.compare(0, 3, "\xEF\xBB\xBF") == 0 ? 3 : 0; i < text.size(); i++) {
        if (text[i] != '\r' || text[i + 1] != '\n') kept += text[i];
    }
    return kept;
}

// From A to Z and, with `latin`, the accented capitals of Latin-1 in UTF-8.
inline std::string folded(std::string text, bool latin) {
    for (size_t i = 0; i < text.size(); i++) {
        const unsigned char c = text[i];
        const bool accented = latin && i > 0 && text[i - 1] == '\xC3' && c >= 0x80 && c <= 0x9E && c != 0x97;
        if (accented || (c >= 'A' && c <= 'Z')) text[i] += 0x20;
    }
    return text;
}

// Decimal only: nan, inf and hexadecimal are words.
inline bool is_number(const std::string &token, long double &value) {
    char *end;
    value = std::strtold(token.c_str(), &end);
    return token.find_first_not_of("0123456789+-.eE") == std::string::npos && !token.empty() && !*end && std::isfinite(value);
}

struct Comparison {
    long double absolute, relative;

    bool same(const std::string &expected, const std::string &found) const {
        long double a, b;
        if (expected == found) return true;
        if (absolute < 0 || !is_number(expected, a) || !is_number(found, b)) return false;
        const long double allowed = std::max(absolute, relative * std::fabs(a));
        // What is just within the tolerance in decimal may be just outside it in binary.
        return std::fabs(a - b) <= allowed + std::min(allowed / 1000, 4 * LDBL_EPSILON * (std::fabs(a) + std::fabs(b)));
    }

    bool same(const Words &expected, const Words &found) const {
        if (expected.size() != found.size()) return false;
        for (size_t i = 0; i < expected.size(); i++) {
            if (!same(expected[i], found[i])) return false;
        }
        return true;
    }
};

// The tokens, and the white space between them.
inline Words pieces_of(const std::string &text) {
    Words pieces;
    for (size_t i = 0; i < text.size(); i++) {
        if (i == 0 || is_space(text[i]) != is_space(text[i - 1])) pieces.push_back("");
        pieces.back() += text[i];
    }
    return pieces;
}

inline bool is_right(const Words &how, std::string answer, std::string output) {
    if (how[1] != "case") {
        answer = folded(answer, how[1] == "fold-latin");
        output = folded(output, how[1] == "fold-latin");
    }
    const Comparison comparison = {std::strtold(how[2].c_str(), nullptr), std::strtold(how[3].c_str(), nullptr)};
    if (how[0] != "tokens" && how[0] != "text") return by_name(how[0], std::strtod(how[2].c_str(), nullptr), answer, output);
    if (how[0] == "tokens") return comparison.same(tokens_of(answer), tokens_of(output));
    // An answer that was saved without its last line end allows the output one.
    if (!answer.empty() && answer.back() != '\n' && !output.empty() && output.back() == '\n') output.pop_back();
    return comparison.same(pieces_of(answer), pieces_of(output));
}
}

int main(int count, char **given) {
    using namespace juez;
    argument_count = count;
    arguments = given;
    finish(is_right(split(row().arguments, '\n'), clean(contents(answer_path())), clean(contents(output_path()))), "");
}
