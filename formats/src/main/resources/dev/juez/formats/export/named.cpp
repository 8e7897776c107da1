
// Written by juez: the rules of comparison that other judges have built in.
namespace juez {
typedef std::vector<std::string> Words;

// What follows the last line end is a line too.
inline Words lines_of(const std::string &text) {
    Words lines(1);
    for (size_t i = 0; i < text.size(); i++) {
        if (text[i] == '\n') lines.push_back("");
        else lines.back() += text[i];
    }
    return lines;
}

// Each line as what a rule sees of it: its tokens, or the whole of it.
inline std::vector<Words> rows_of(const std::string &rule, std::string text) {
    if (rule == "omegaup-token-numeric") {
        for (char &c : text) c = (c >= '0' && c <= '9') || c == '.' || c == '-' ? c : ' ';
    }
    if (rule == "dmoj-easy") {
        std::string letters;
        for (char c : text) letters += is_space(c) ? "" : std::string(1, c >= 'A' && c <= 'Z' ? c + 0x20 : c);
        std::sort(letters.begin(), letters.end());
        return {{letters}};
    }
    std::vector<Words> rows;
    if (rule == "omegaup-token-numeric" || rule == "sorted-tokens") {
        for (const std::string &token : tokens_of(text)) rows.push_back({token});
    } else {
        const bool trims = rule.find("rstripped") != std::string::npos;
        const bool keeps_empty = rule == "tokens-by-line" || rule == "whole-lines" || rule == "dmoj-rstripped";
        for (std::string line : lines_of(text)) {
            if ((line.empty() && !keeps_empty) || (rule == "dmoj-standard" && tokens_of(line).empty())) continue;
            while (trims && !line.empty() && is_space(line.back())) line.pop_back();
            rows.push_back(trims || rule == "whole-lines" ? Words(1, line) : tokens_of(line));
        }
    }
    if (rule.find("sorted") == 0) std::sort(rows.begin(), rows.end());
    return rows;
}

inline bool is_real(const std::string &token, double &value) {
    char *end;
    value = std::strtod(token.c_str(), &end);
    return !*end && token.find_first_of("xX(") == std::string::npos;
}

inline bool is_near(const std::string &rule, double error, const std::string &expected, const std::string &found) {
    double a, b;
    const bool first = is_real(expected, a), second = is_real(found, b);
    const double gap = std::fabs(a - b);
    if (rule == "omegaup-token-numeric") {
        if (!first || !second) return first == second;
        return gap <= 1.5 * error || (a != 0 && b != 0 && gap / std::max(std::fabs(a), std::fabs(b)) <= error);
    }
    if (!first || !second) return !first && expected == found;
    if (rule == "dmoj-floatsrel") return std::min(a * (1 - error), a * (1 + error)) <= b && b <= std::max(a * (1 - error), a * (1 + error));
    return gap <= error || (rule == "dmoj-floats" && std::fabs(a) >= error && std::fabs(1 - b / a) <= error);
}

inline bool by_name(const std::string &rule, double error, const std::string &answer, const std::string &output) {
    std::vector<Words> expected = rows_of(rule, answer), found = rows_of(rule, output);
    if (rule == "tokens-by-line" || rule == "whole-lines") {
        if (expected.back() == Words(1)) expected.pop_back();
        const size_t shared = std::min(expected.size(), found.size());
        for (std::vector<Words> *rows : {&expected, &found}) {
            while (rows->size() > shared && (rows->back().empty() || tokens_of(rows->back()[0]).empty())) rows->pop_back();
        }
    }
    if (error < 0 || expected.size() != found.size()) return expected == found;
    for (size_t i = 0; i < expected.size(); i++) {
        if (expected[i].size() != found[i].size()) return false;
        for (size_t j = 0; j < expected[i].size(); j++) {
            if (!is_near(rule, error, expected[i][j], found[i][j])) return false;
        }
    }
    return true;
}
}
