
// Written by juez: compares an output with the answer as the problem does. A row's arguments say how:
// what is compared, how case counts, and the absolute and relative tolerances of numbers, or -1 for none.
// A ready checker has two more: what may come in any order, and whether a yes or a no comes first.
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

// juez's own rule.
struct StandardRule {
    Comparison numbers;
    std::string spacing;

    static bool is_digit(char c) { return c >= '0' && c <= '9'; }
    static bool is_alphanumeric(char c) { return is_digit(c) || ((c | 32) >= 'a' && (c | 32) <= 'z') || (c & 0x80); }
    static bool is_sign(char c) { return c == '+' || c == '-'; }
    static bool is_whole(const std::string &number) { return number.find_first_of(".eE") == std::string::npos; }

    static size_t after_digits(const std::string &text, size_t at) {
        while (is_digit(text[at])) at++;
        return at;
    }

    // Where the number that starts here ends, or `start` if none does.
    static size_t number_end(const std::string &text, size_t start) {
        const size_t digits = start + is_sign(text[start]);
        size_t end = after_digits(text, digits);
        const char before = digits == 0 ? ' ' : text[digits - 1];
        const bool may_have_decimals = end > digits || !(is_alphanumeric(before) || before == '.' || before == '_');
        if (may_have_decimals && text[end] == '.' && is_digit(text[end + 1])) end = after_digits(text, end + 1);
        if (end == digits) return start;
        if ((text[end] | 32) != 'e') return end;
        const size_t exponent = end + 1 + is_sign(text[end + 1]), last = after_digits(text, exponent);
        return last > exponent && last - exponent <= 3 ? last : end;
    }

    bool same_number(const std::string &expected, const std::string &found) const {
        if (expected == found) return true;
        const long double a = std::strtold(expected.c_str(), nullptr), b = std::strtold(found.c_str(), nullptr);
        if (numbers.absolute < 0 || (is_whole(expected) && is_whole(found))) {
            return a == 0 && (expected[0] == '-' || found[0] == '-') &&
                   expected.substr(is_sign(expected[0])) == found.substr(is_sign(found[0]));
        }
        return numbers.same(expected, found) && (!is_whole(expected) || std::fabs(a - b) <= 0.5);
    }

    bool same_token(const std::string &expected, const std::string &found) const {
        long double unused;
        if (is_number(expected, unused) && is_number(found, unused)) return same_number(expected, found);
        size_t i = 0, j = 0;
        while (i < expected.size() && j < found.size()) {
            const size_t i_end = number_end(expected, i), j_end = number_end(found, j);
            if (i_end == i && j_end == j) {
                if (expected[i++] != found[j++]) return false;
                continue;
            }
            // A sign straight after a letter or a digit joins two things, and may not be left out.
            const bool lacks_operator = i > 0 && is_alphanumeric(expected[i - 1]) && is_sign(expected[i]) != is_sign(found[j]);
            if (i_end == i || j_end == j || lacks_operator) return false;
            if (!same_number(expected.substr(i, i_end - i), found.substr(j, j_end - j))) return false;
            i = i_end;
            j = j_end;
        }
        return i == expected.size() && j == found.size();
    }

    // Passes the white space at `at`, and gives as much of it as counts: its line ends, and its last line's width.
    std::pair<size_t, size_t> gap(const std::string &text, size_t &at) const {
        const bool first = at == 0;
        size_t line_ends = 0, width = 0;
        for (; is_space(text[at]); at++) {
            line_ends += text[at] == '\n';
            width = text[at] == '\n' ? 0 : width + (text[at] == '\t' ? 8 : 1);
        }
        if (at == text.size() || spacing == "ignored") return {0, 0};
        if (spacing == "lines") return {!first && line_ends > 0, 0};
        return {first ? 0 : line_ends, width};
    }

    static std::string token(const std::string &text, size_t &at) {
        const size_t start = at;
        while (at < text.size() && !is_space(text[at])) at++;
        return text.substr(start, at - start);
    }

    bool same(const std::string &answer, const std::string &output) const {
        for (size_t i = 0, j = 0; i < answer.size() || j < output.size();) {
            if (gap(answer, i) != gap(output, j) || !same_token(token(answer, i), token(output, j))) return false;
        }
        return true;
    }
};

// With each accented letter of Latin-1 as its plain letter and a combining accent, so that both spellings are equal.
inline std::string decomposed(const std::string &text) {
    // From U+00C0 to U+00DF: the letter, and how far its accent is from U+0300, counted from '0'.
    static const char letters[] = "AAAAAA.CEEEEIIII.NOOOOO..UUUUY..", accents[] = "01238:.W01280128.301238..01281..";
    std::string result;
    for (size_t i = 0; i < text.size(); i++) {
        const unsigned char next = text[i + 1];
        if (text[i] != '\xC3' || next < 0x80 || next > 0xBF || letters[next & 0x1F] == '.') {
            result += text[i];
            continue;
        }
        result += {char(letters[next & 0x1F] | (next & 0x20)), '\xCC', char(0x80 + accents[next & 0x1F] - '0')};
        i++;
    }
    return result;
}

// Removes the first word. Gives 'y' if it is a yes, 'n' if it is a no, and '?' otherwise.
inline char take_yes_or_no(std::string &text) {
    size_t at = 0;
    while (is_space(text[at])) at++;
    const std::string word = decomposed(folded(StandardRule::token(text, at), true));
    text.erase(0, at);
    return word == "yes" || word == "si" || word == "si\xCC\x81" ? 'y' : word == "no" ? 'n' : '?';
}

// The tokens of each line that has any, or each token by itself, sorted. A zero loses its minus sign.
inline std::vector<Words> sorted_items(const std::string &text, bool by_line) {
    std::vector<Words> items;
    for (const std::string &item : by_line ? lines_of(text) : tokens_of(text)) {
        Words tokens = tokens_of(item);
        for (std::string &token : tokens) {
            if (token.compare(0, 2, "-0") == 0 && token.find_first_not_of("0.", 1) == std::string::npos) token.erase(0, 1);
        }
        if (!tokens.empty()) items.push_back(tokens);
    }
    std::sort(items.begin(), items.end());
    return items;
}

inline bool is_right(const Words &how, std::string answer, std::string output) {
    const bool ready = how.size() > 5;
    if (ready && how[5] == "yes-no") {
        const char expected = take_yes_or_no(answer);
        if (expected == '?') fail("the answer does not start with a yes or a no");
        if (take_yes_or_no(output) != expected) return false;
        if (expected == 'n') return true;
    }
    if (how[1] != "case") {
        answer = folded(answer, how[1] == "fold-latin");
        output = folded(output, how[1] == "fold-latin");
    }
    if (ready && how[4] != "fixed") {
        const bool by_line = how[4] == "any-line-order";
        return sorted_items(decomposed(answer), by_line) == sorted_items(decomposed(output), by_line);
    }
    const Comparison comparison = {std::strtold(how[2].c_str(), nullptr), std::strtold(how[3].c_str(), nullptr)};
    if (how[0].compare(0, 9, "standard-") == 0) {
        return StandardRule{comparison, how[0].substr(9)}.same(decomposed(answer), decomposed(output));
    }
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
