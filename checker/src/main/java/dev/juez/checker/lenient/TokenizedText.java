package dev.juez.checker.lenient;

import dev.juez.checker.text.UnicodeForms;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** An input, an answer or an output, split into tokens and clauses. Colours and other terminal codes are left out. */
record TokenizedText(String text, List<TextToken> tokens, List<Clause> clauses) {
    private static final Pattern TERMINAL_CODE = Pattern.compile("\u001B(?:\\[[0-9;?]{0,30}[A-Za-z]|c)");
    private static final Pattern WORD = Pattern.compile("\\p{L}[\\p{L}\\p{M}]*+(?:['’]t\\b)?");

    /** The same, but a capital after a small letter starts a new word, as when a result is glued to its prompt. */
    private static final Pattern UNGLUED_WORD =
            Pattern.compile("\\p{L}[\\p{Lu}\\p{M}]*+[\\p{L}\\p{M}&&\\P{Lu}]*+(?:['’]t\\b)?");

    static TokenizedText of(String text, NumberStyle style) {
        return of(text, style, key -> true);
    }

    /** @param isOneWord given the key of a word such as {@code FizzBuzz}; any other is split before each inner capital */
    static TokenizedText of(String text, NumberStyle style, Predicate<String> isOneWord) {
        return new Tokenizer(text, style, isOneWord).run();
    }

    /** The keys of its words and symbols. */
    Set<String> textKeys() {
        return tokens.stream()
                .filter(token -> !token.isNumber())
                .map(TextToken::key)
                .collect(Collectors.toSet());
    }

    Clause clauseOf(TextToken token) {
        return clauses.get(token.clause());
    }

    /** Whether a letter stands straight before the token, as before the 2 of {@code cm2}. */
    boolean isGluedToWord(TextToken token) {
        return token.start() > 0 && Character.isLetter(text.charAt(token.start() - 1));
    }

    /** The key of the last word before the token on its line; empty if there is none. */
    String wordBefore(TextToken token) {
        return tokens.stream()
                .filter(other -> other.isWord() && other.line() == token.line() && other.start() < token.start())
                .reduce((earlier, later) -> later)
                .map(TextToken::key)
                .orElse("");
    }

    /** As the 2 of {@code v[2]} and of {@code m[0][2]}. */
    boolean isIndex(TextToken token) {
        int before = token.start() - 2;
        return before >= 0
                && text.charAt(before + 1) == '['
                && text.startsWith("]", token.end())
                && (Character.isLetter(text.charAt(before))
                        || text.charAt(before) == ']'
                        || text.startsWith("[", token.end() + 1));
    }

    /** As in the list {@code 1-2-3}. */
    boolean isHyphenBetweenNumbers(TextToken token) {
        return token.text().equals("-")
                && token.start() > 0
                && token.end() < text.length()
                && Character.isDigit(text.charAt(token.start() - 1))
                && Character.isDigit(text.charAt(token.end()));
    }

    private static final class Tokenizer {
        private final String text;
        private final NumberStyle style;
        private final Matcher number;
        private final Predicate<String> isOneWord;
        private final Matcher wholeWord;
        private final Matcher ungluedWord;
        private final Matcher terminalCode;
        private final List<TextToken> tokens = new ArrayList<>();
        private final List<Clause> clauses = new ArrayList<>();
        private List<TextToken> clause = new ArrayList<>();
        private int line;

        Tokenizer(String text, NumberStyle style, Predicate<String> isOneWord) {
            this.text = text;
            this.style = style;
            this.number = style.unsigned().matcher(text);
            this.isOneWord = isOneWord;
            this.wholeWord = WORD.matcher(text);
            this.ungluedWord = UNGLUED_WORD.matcher(text);
            this.terminalCode = TERMINAL_CODE.matcher(text);
        }

        TokenizedText run() {
            for (int at = 0; at < text.length(); ) {
                at = readFrom(at);
            }
            endClause(false);
            return new TokenizedText(text, tokens, clauses);
        }

        /** Reads what starts here, and gives the index after it. */
        private int readFrom(int at) {
            int character = text.codePointAt(at);
            int next = at + Character.charCount(character);
            if (character == '\n') {
                endClause(false);
                line++;
            } else if (character == '\u001B' && matches(terminalCode, at)) {
                return terminalCode.end();
            } else if (isDigit(at) || isMinusSign(at)) {
                return readNumber(at);
            } else if (Character.isLetter(character)) {
                return readWord(at);
            } else if (!Character.isSpaceChar(character) && !Character.isISOControl(character)) {
                var symbol = Character.toString(character);
                add(TextToken.Kind.SYMBOL, symbol, symbol, at, next);
                boolean spaceFollows = next == text.length() || Character.isWhitespace(text.charAt(next));
                if (":?>".indexOf(character) >= 0 || (".!".indexOf(character) >= 0 && spaceFollows)) {
                    endClause(":?>".indexOf(character) >= 0);
                }
            }
            return next;
        }

        private int readNumber(int at) {
            boolean negative = !isDigit(at);
            var unused = matches(number, negative ? at + 1 : at);
            var plain = (negative ? "-" : "") + style.plain(number.group());
            add(TextToken.Kind.NUMBER, plain, plain, at, number.end());
            return number.end();
        }

        private int readWord(int at) {
            boolean glued = at > 0 && Character.isLetter(text.codePointBefore(at));
            if (glued) {
                endClause(false);
            }
            boolean whole = !glued && matches(wholeWord, at) && isOneWord.test(TextToken.keyOf(wholeWord.group()));
            var word = whole || !matches(ungluedWord, at) ? wholeWord : ungluedWord;
            var composed = UnicodeForms.composed(word.group());
            add(TextToken.Kind.WORD, composed, TextToken.keyOf(composed), at, word.end());
            return word.end();
        }

        /** The hyphen of {@code 3-4} parts two numbers, and the last one of {@code ---4} ends a rule. */
        private boolean isMinusSign(int at) {
            boolean isHyphen = text.charAt(at) == '-' || text.charAt(at) == '−';
            return isHyphen && isDigit(at + 1) && !isDigit(at - 1) && !text.startsWith("--", at - 2);
        }

        private boolean isDigit(int at) {
            return at >= 0 && at < text.length() && text.charAt(at) >= '0' && text.charAt(at) <= '9';
        }

        private boolean matches(Matcher matcher, int at) {
            return matcher.region(at, text.length()).lookingAt();
        }

        private void add(TextToken.Kind kind, String printed, String key, int start, int end) {
            var token = new TextToken(kind, printed, key, start, end, line, clauses.size());
            tokens.add(token);
            clause.add(token);
        }

        private void endClause(boolean asPrompt) {
            if (!clause.isEmpty()) {
                clauses.add(new Clause(clause, asPrompt && clause.stream().anyMatch(TextToken::isWord)));
                clause = new ArrayList<>();
            }
        }
    }
}
