// An output validator that juez wrote from the problem's output.spec. It is called as: INPUT ANSWER FEEDBACK_FOLDER <OUTPUT.
#include <algorithm>
#include <cmath>
#include <cstdio>
#include <cstdlib>
#include <cstring>
#include <fstream>
#include <functional>
#include <iostream>
#include <iterator>
#include <map>
#include <string>
#include <vector>

namespace by_spec {

typedef __int128 Integer;
typedef long double Real;
typedef std::vector<Integer> Key;
template <class T> using Index = std::map<Key, T>;

struct NoValue {};
struct Fault {
    std::string message;
};

// Values. Each variable is one column, and each level of nesting has a current row. A real is kept in units of its last decimal.

const int parent[] = {@PARENTS@};
const int LEVELS = sizeof parent / sizeof *parent;
std::vector<Integer> column[@VARIABLES@];
std::vector<int> starts[LEVELS];
int rows[LEVELS], row[LEVELS], opened[LEVELS], pass;
// How often a level has lost rows of a branch that did not match. What was computed from them is then stale.
int drops[LEVELS];

Integer get(int variable, int at) { return at < (int)column[variable].size() ? column[variable][at] : 0; }

void set(int variable, int level, Integer units) {
    column[variable].resize(std::max<size_t>(column[variable].size(), row[level] + 1));
    column[variable][row[level]] = units;
}

int first_row(int level, int outer, int outer_row) {
    if (level == outer) return outer_row;
    int parent_row = first_row(parent[level], outer, outer_row);
    return parent_row < opened[level] ? starts[level][parent_row] : rows[level];
}
int start_row(int level, int outer) { return first_row(level, outer, row[outer]); }
int end_row(int level, int outer) { return first_row(level, outer, row[outer] + 1); }

void begin_run(int level) {
    opened[level] = row[parent[level]] + 1;
    starts[level].resize(opened[level]);
    starts[level].back() = rows[level];
}

int pick(int level, int parent_row, Integer index) {
    int first = first_row(level, parent[level], parent_row);
    if (index < 1 || index > first_row(level, parent[level], parent_row + 1) - first) throw NoValue();
    return first + (int)index - 1;
}

// Expressions.

Integer parse_integer(const std::string &digits) {
    Integer value = 0;
    for (char digit : digits) value = digit < '0' ? value : value * 10 + (digit - '0');
    return digits[0] == '-' ? -value : value;
}
Integer quotient(Integer a, Integer b) { return a / b - (a % b != 0 && (a < 0) != (b < 0)); }
Integer floor_quotient(Integer a, Integer b) { return quotient(a, b); }
Real quotient(Real a, Real b) { return a / b; }
Real floor_quotient(Real a, Real b) { return std::floor(a / b); }
template <class T> T op_plus(T a, T b) { return a + b; }
template <class T> T op_minus(T a, T b) { return a - b; }
template <class T> T op_times(T a, T b) { return a * b; }
template <class T> T op_divide(T a, T b) { return b == 0 ? throw NoValue() : quotient(a, b); }
template <class T> T op_modulo(T a, T b) { return b == 0 ? throw NoValue() : a - b * floor_quotient(a, b); }
template <class T> T op_min(T a, T b) { return a < b ? a : b; }
template <class T> T op_max(T a, T b) { return a < b ? b : a; }
template <class T> T op_distance(T a, T b) { return a < b ? b - a : a - b; }
template <class T> T op_gcd(T a, T b) { return b == 0 ? op_distance<T>(a, 0) : op_gcd<T>(b, a % b); }
template <class T> T op_power(T a, T b) {
    if (b < 0) return T(0.5) == 0 ? throw NoValue() : op_divide<T>(1, op_power<T>(a, -b));
    T half = b == 0 ? 1 : op_power<T>(a, floor_quotient(b, T(2)));
    return half * half * (op_modulo<T>(b, 2) == 1 ? a : 1);
}

// Reals are decimal numbers, so a difference that only binary rounding can explain is none.
int order(Integer a, Integer b) { return a < b ? -1 : a > b; }
template <class A, class B> int order(A a, B b) {
    Real gap = Real(a) - Real(b);
    return std::fabs(gap) <= 1e-16L * (1 + std::fabs(Real(a))) ? 0 : gap < 0 ? -1 : 1;
}
Integer units(Integer value, int decimals) { return value * op_power<Integer>(10, decimals); }
Integer units(Real value, int decimals) { return (Integer)std::round(value * op_power<Real>(10, decimals)); }

template <class F> bool holds(F test) {
    try {
        return test();
    } catch (NoValue &) {
        return false;
    }
}

// Columns that are gone through side by side: each one's level, and the level whose current row holds it.
struct Column {
    int level, holder;
};
typedef std::vector<Column> Rows;

struct SavedRows {
    std::vector<int> saved{row, row + LEVELS};
    ~SavedRows() { std::copy(saved.begin(), saved.end(), row); }
};

template <class F> bool all_rows(const Rows &columns, F body) {
    SavedRows restored;
    int length = end_row(columns[0].level, columns[0].holder) - start_row(columns[0].level, columns[0].holder);
    std::vector<int> firsts;
    for (auto each : columns) {
        firsts.push_back(start_row(each.level, each.holder));
        if (end_row(each.level, each.holder) - firsts.back() != length) return false;
        for (int level = each.level; level != each.holder; level = parent[level]) row[level] = start_row(level, each.holder);
    }
    for (int done = 0; done < length; done++) {
        for (size_t i = 0; i < columns.size(); i++) {
            row[columns[i].level] = firsts[i] + done;
            for (int level = columns[i].level; parent[level] != columns[i].holder; level = parent[level]) {
                while (first_row(level, parent[level], row[parent[level]] + 1) <= row[level]) row[parent[level]]++;
            }
        }
        if (!body()) return false;
    }
    return true;
}

template <class T, class F> T fold(const Rows &columns, T (*combine)(T, T), bool needs_a_row, F term) {
    T total = 0;
    bool first = needs_a_row;
    bool alike = all_rows(columns, [&] { return total = first ? T(term()) : combine(total, term()), first = false, true; });
    return alike && !first ? total : throw NoValue();
}

#define CACHED(state, Type, ...) \
    ([]() -> const Type & { \
        static std::vector<int> last; \
        static Type value; \
        if (last != state) value = __VA_ARGS__, last = state; \
        return value; \
    }())

Key number_key(Integer value) { return Key{units(value, 0)}; }
Key number_key(Real value) { return Key{units(value, 9)}; }
Key string_key(int variable, int level) {
    Key key;
    for (int at = start_row(level, parent[level]); at < end_row(level, parent[level]); at++) key.push_back(get(variable, at));
    key.push_back(-1);
    return key;
}
Key join(std::initializer_list<Key> parts) {
    Key key;
    for (auto &part : parts) key.insert(key.end(), part.begin(), part.end());
    return key;
}
template <class F> std::vector<Key> keys_of(const Rows &columns, F key) {
    std::vector<Key> keys;
    return all_rows(columns, [&] { return keys.push_back(key()), true; }) ? keys : throw NoValue();
}
std::vector<Key> sorted(std::vector<Key> keys) { return std::sort(keys.begin(), keys.end()), keys; }
template <class F> bool in_order(const std::vector<Key> &keys, F precedes) {
    for (size_t i = 1; i < keys.size(); i++) {
        if (!precedes(keys[i - 1], keys[i])) return false;
    }
    return true;
}
bool distinct(const std::vector<Key> &keys) { return in_order(sorted(keys), std::less<Key>()); }
bool is_permutation_from(Integer first, const std::vector<Key> &keys) {
    for (auto &key : sorted(keys)) {
        if (key[0] != first++) return false;
    }
    return true;
}

template <class T, class K, class V> Index<T> index_rows(const Rows &columns, bool either_order, K key, V value) {
    Index<T> index;
    all_rows(columns, [&] {
        Key own = key();
        for (int turn = 0; turn <= either_order; turn++, std::reverse(own.begin(), own.end())) {
            T &least = index.emplace(own, value()).first->second;
            least = op_min<T>(least, value());
        }
        return true;
    });
    return index;
}
template <class T> T look_up(const Index<T> &index, const Key &key) {
    return index.count(key) ? index.at(key) : throw NoValue();
}

bool is_prime(Integer n) {
    for (Integer base : {2, 3, 5, 7, 11, 13, 17, 19, 23, 29, 31, 37}) {
        if (n < 2 || n % base == 0) return n == base;
        Integer odd = n - 1, power = 1;
        while (odd % 2 == 0) odd /= 2;
        for (Integer left = odd; left > 0; left /= 2, base = base * base % n) power = left % 2 ? power * base % n : power;
        bool passes = power == 1;
        for (; odd < n - 1 && !passes; odd *= 2, power = power * power % n) passes = power == n - 1;
        if (!passes) return false;
    }
    return true;
}

// How many edges join two parts that the earlier edges leave apart; -1 if an end is no vertex.
long long joining_edges(Integer vertices, Integer first, const std::vector<Key> &edges) {
    std::vector<int> leader((size_t)vertices, -1);
    long long joining = 0;
    for (auto &edge : edges) {
        int ends[2];
        for (int i = 0; i < 2; i++) {
            if (edge[i] < first || edge[i] - first >= vertices) return -1;
            for (ends[i] = (int)(edge[i] - first); leader[ends[i]] >= 0;) ends[i] = leader[ends[i]];
        }
        if (ends[0] != ends[1]) {
            if (leader[ends[0]] > leader[ends[1]]) std::swap(ends[0], ends[1]);
            leader[ends[0]] += leader[ends[1]], leader[ends[1]] = ends[0], joining++;
        }
    }
    return joining;
}
bool is_acyclic(Integer n, Integer first, const std::vector<Key> &edges) { return joining_edges(n, first, edges) == (long long)edges.size(); }
bool is_connected(Integer n, Integer first, const std::vector<Key> &edges) { return joining_edges(n, first, edges) == op_max<Integer>(0, n - 1); }
bool is_tree(Integer n, Integer first, const std::vector<Key> &edges) { return is_acyclic(n, first, edges) && is_connected(n, first, edges); }
bool is_simple(Integer, Integer, std::vector<Key> edges) {
    for (auto &edge : edges) {
        if (edge[0] == edge[1]) return false;
        std::sort(edge.begin(), edge.end());
    }
    return distinct(edges);
}

// Reading. The amount and the kind of white space between values do not count.

std::string text;
size_t at, last_value;
const char *last_rule = "";

[[noreturn]] void fail(size_t offset, const std::string &message) {
    throw Fault{"line " + std::to_string(1 + std::count(text.begin(), text.begin() + std::min(offset, text.size()), '\n')) + ": " + message};
}
[[noreturn]] void lacks(const char *rule, size_t offset) { fail(offset, std::string("expected ") + rule); }
void require(bool met, const char *rule) {
    if (!met) fail(last_value, std::string("this does not hold: ") + rule);
}

bool is_space(size_t offset) { return offset < text.size() && (unsigned char)text[offset] <= ' '; }
bool at_boundary() { return at == 0 || at == text.size() || is_space(at) || is_space(at - 1); }
void skip_space() { while (is_space(at)) at++; }
void skip_space_in_line() { while (is_space(at) && text[at] != '\n') at++; }
int lower(char letter) { return letter >= 'A' && letter <= 'Z' ? letter + 32 : letter; }
bool comes_next(const std::string &word) {
    return text.size() - at >= word.size() &&
           std::equal(word.begin(), word.end(), text.begin() + at, [](char a, char b) { return lower(a) == lower(b); });
}

void read_space(bool ends_line) {
    if (!at_boundary()) lacks(last_rule, at);
    if (ends_line) skip_space_in_line();
    at += at < text.size() && text[at] == (ends_line ? '\n' : ' ');
}

bool take_text(const std::string &fixed) {
    for (size_t from = 0; (from = fixed.find_first_not_of(' ', from)) != std::string::npos;) {
        std::string word = fixed.substr(from, fixed.find(' ', from) - from);
        skip_space();
        if (!comes_next(word)) return false;
        last_value = at, at += word.size(), from += word.size();
    }
    return true;
}

void read_text(const char *fixed) {
    if (std::strcmp(fixed, " ") == 0) {
        read_space(false);
    } else if (!take_text(fixed)) {
        lacks(fixed, at);
    }
}

size_t take_digits(size_t most) {
    size_t start = at;
    while (at < text.size() && at - start < most && text[at] >= '0' && text[at] <= '9') at++;
    return at - start;
}

template <class A, class B> void read_number(int variable, int level, const char *rule, int decimals, size_t digits, A low, B high) {
    last_rule = rule;
    skip_space();
    size_t start = last_value = at;
    at += text[at] == '-' || text[at] == '+';
    size_t count = take_digits(digits == 0 || decimals > 0 ? 5000 : digits - (at - start));
    if (decimals > 0 && text[at] == '.') at++, count += take_digits(400);
    if (decimals > 0 && lower(text[at]) == 'e') {
        size_t mark = at++;
        at += text[at] == '-' || text[at] == '+';
        at = take_digits(3) > 0 ? at : mark;
    }
    std::string number = text.substr(start, at - start);
    Real near = std::strtold(number.c_str(), nullptr);
    if (count == 0 || std::fabs(near) * op_power<Real>(10, decimals) > 1e37L) lacks(rule, start);
    Integer value = decimals > 0 ? units(near, decimals) : parse_integer(number);
    bool outside = decimals > 0 ? order(value / op_power<Real>(10, decimals), low) < 0 || order(value / op_power<Real>(10, decimals), high) > 0
                                : order(value, low) < 0 || order(value, high) > 0;
    if (outside) lacks(rule, start);
    set(variable, level, value);
}

// The words of an alphabet, each with the number that stands for it.
typedef std::vector<std::pair<std::string, long long>> Words;

bool take_word(int variable, int level, const Words &words, bool any_case) {
    size_t best = 0;
    long long code = 0;
    for (auto &word : words) {
        if (lower(text[at]) != lower(word.first[0])) continue;
        size_t length = word.first.size();
        size_t rank = text.compare(at, length, word.first) == 0 ? 2 * length + 1 : any_case && comes_next(word.first) ? 2 * length : 0;
        if (rank > best) best = rank, code = word.second;
    }
    if (best == 0) return false;
    if (!any_case) row[level] = rows[level]++;
    last_value = at, at += best / 2;
    set(variable, level, code);
    return true;
}

void read_word(int variable, int level, const char *rule, const Words &words) {
    last_rule = rule;
    skip_space();
    if (!take_word(variable, level, words, true)) lacks(rule, at);
}

enum LoopKind { LINES_KIND, LIST_KIND, STRING_KIND, BRANCH_KIND };
struct Loop {
    int level;
    LoopKind kind;
    // The variable that gets the number of rows, if the text does not state it; otherwise -1.
    int length;
    long long least, most;
    const char *separator, *sentinel, *rule;
};

// The row of the input that the output is answering; -1 inside a list or a block of the output's own.
int input_row;
struct WithInputRow {
    int outer = input_row;
    ~WithInputRow() { input_row = outer; }
};

template <class F> void read_loop(const Loop &loop, bool may_start_with_space, F read_row) {
    WithInputRow restored;
    input_row = loop.kind == BRANCH_KIND ? input_row : -1;
    if (loop.least > 0 && !may_start_with_space) skip_space();
    size_t start = at;
    begin_run(loop.level);
    long long count = 0;
    while (count <= std::min(loop.most, 30000000LL) && (loop.length >= 0 || count < loop.least) && read_row(count)) count++;
    if (count < loop.least || count > loop.most) lacks(loop.rule, start);
    if (loop.length >= 0) set(loop.length, parent[loop.level], count);
}

void read_string(const Loop &loop, int variable, const Words &words) {
    last_rule = loop.rule;
    bool has_space = std::any_of(words.begin(), words.end(), [](const Words::value_type &word) { return word.first == " "; });
    read_loop(loop, has_space, [&](long long) { return take_word(variable, loop.level, words, false); });
}

bool has_next_row(const Loop &loop, long long count) {
    size_t start = at;
    if (loop.sentinel && (count == 0 || take_text(loop.separator)) && take_text(loop.sentinel) && at_boundary()) return false;
    at = start;
    if (loop.kind == LINES_KIND) skip_space();
    skip_space_in_line();
    return loop.sentinel || (at < text.size() && text[at] != '\n');
}

template <class F> void read_rows(const Loop &loop, F body) {
    read_loop(loop, false, [&](long long count) {
        if (loop.length >= 0 && !has_next_row(loop, count)) return false;
        if (count > 0) read_text(loop.separator);
        row[loop.level] = rows[loop.level]++;
        return body(), true;
    });
}

template <class F> void follow_input(int level, F body) {
    WithInputRow restored;
    for (int next = start_row(level, parent[level]); next < end_row(level, parent[level]); next++) {
        input_row = row[level] = next;
        body();
    }
}

// Comparing with the reference's answer, which is read first and leaves notes.

bool reading_answer, better;

template <class T, class F> T note(int step, F own) {
    static std::map<std::pair<int, int>, T> notes;
    if (reading_answer) notes[{step, input_row}] = own();
    return notes.count({step, input_row}) ? notes[{step, input_row}] : own();
}
template <class F> Integer from_answer(int step, F own) { return note<Integer>(step, own); }

template <class T> void compare_objective(int step, bool minimized, T found, const char *rule) {
    T best = note<T>(step, [=] { return found; });
    if (op_distance<T>(found, best) <= T(1e-6L) * op_max<T>(1, op_distance<T>(best, 0))) return;
    if ((found > best) == minimized) fail(last_value, std::string("not the best: ") + rule);
    better = true;
}

struct Branch {
    int level;
    bool says_no_solution;
    std::function<void()> read;
};

bool has_only_space_left() {
    size_t next = at;
    while (is_space(next)) next++;
    return next == text.size();
}
bool at_line_start() { return at == 0 || at == text.size() || text[at - 1] == '\n'; }

// Reads the first branch that matches and ends well. If none does, leaves the fault of the one that got furthest.
bool try_branches(int step, int selector, const std::vector<Branch> &branches, bool (*ends_well)(), Fault &furthest) {
    size_t start = at, reached = 0;
    bool was_better = better;
    std::vector<int> rows_before(rows, rows + LEVELS), opened_before(opened, opened + LEVELS);
    for (int index = 0; index < (int)branches.size(); index++) {
        int level = branches[index].level;
        try {
            set(selector, parent[level], index);
            row[level] = rows[level]++;
            branches[index].read();
            if (!ends_well()) throw Fault();
        } catch (Fault &fault) {
            if (at >= reached) furthest = fault, reached = at;
            for (int each = 0; each < LEVELS; each++) drops[each] += rows[each] != rows_before[each];
            std::copy(rows_before.begin(), rows_before.end(), rows);
            std::copy(opened_before.begin(), opened_before.end(), opened);
            at = start, better = was_better;
            continue;
        }
        int answers = input_row < 0 ? index : note<int>(step, [=] { return index; });
        if (answers != index && branches[index].says_no_solution) fail(last_value, "there is a solution");
        better |= answers != index && branches[answers].says_no_solution;
        return true;
    }
    return false;
}

// A branch may match just the start of another, so one that takes the rest of the output, or of its line, is preferred.
void read_either(int step, int selector, bool is_last, const std::vector<Branch> &branches) {
    for (auto &branch : branches) begin_run(branch.level);
    Fault furthest;
    if (is_last && try_branches(step, selector, branches, has_only_space_left, furthest)) return;
    if (try_branches(step, selector, branches, at_line_start, furthest)) return;
    if (!try_branches(step, selector, branches, [] { return true; }, furthest)) throw furthest;
}

void read_input();
void read_output();

std::string contents(std::istream &&file) {
    std::string all{std::istreambuf_iterator<char>(file), std::istreambuf_iterator<char>()};
    all.erase(std::remove(all.begin(), all.end(), '\r'), all.end());
    return all;
}

// The fault of an output, or an empty text.
std::string fault_of(const std::string &input, const std::string &output) {
    std::fill(rows, rows + LEVELS, 0), std::fill(row, row + LEVELS, 0), std::fill(opened, opened + LEVELS, 0);
    rows[0] = 1, pass++;
    try {
        text = input, at = last_value = 0;
        read_input();
        text = output, at = last_value = 0;
        read_output();
        skip_space();
        if (at < text.size()) fail(at, "more follows the end of the answer");
        return "";
    } catch (Fault &fault) {
        return fault.message;
    } catch (NoValue &) {
        return std::string("this has no value: ") + last_rule;
    }
}

int check(int count, char **arguments) {
    if (count < 4) return 1;
    std::string input = contents(std::ifstream(arguments[1]));
    reading_answer = true;
    std::string fault = fault_of(input, contents(std::ifstream(arguments[2])));
    if (!fault.empty()) return std::cerr << "the jury's answer is not valid: " << fault << "\n", 1;
    reading_answer = false;
    fault = fault_of(input, contents(std::istream(std::cin.rdbuf())));
    if (!fault.empty()) return std::ofstream(std::string(arguments[3]) + "/judgemessage.txt") << fault << "\n", 43;
    return better ? (std::cerr << "the output is better than the jury's answer\n", 1) : 42;
}
