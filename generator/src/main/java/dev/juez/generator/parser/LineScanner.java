package dev.juez.generator.parser;

import dev.juez.files.BadInputException;
import dev.juez.files.Message;
import dev.juez.files.Place;
import dev.juez.generator.layout.SpecExcerpt;
import java.math.BigDecimal;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/** Scans one line of a spec from left to right. A {@code #} outside quotes and brackets starts a comment. */
final class LineScanner {
    private static final int MAX_LENGTH = 4000;
    private static final Pattern NAME = Pattern.compile("[\\p{L}_][\\p{L}\\p{M}\\p{N}_]*+");
    private static final Pattern NUMBER = Pattern.compile("\\d[\\d_]*+(\\.\\d++)?([eE][+-]?\\d{1,5}(?!\\d))?");

    /** A number with a thousands separator, which would be misread as a decimal point or as the end of an item. */
    private static final Pattern GROUPED_NUMBER = Pattern.compile(
            "[1-9]\\d{0,2}(([.,]\\d{3}){2,}+(?![\\d,)])|,0\\d\\d|,\\d{3}(?=\\s*+(#|$))|\\.000(?![\\deE]|.*decimals))(?!\\d)");

    private static final Pattern NAMES_AND_COLON = Pattern.compile(NAME + "(\\s*+,\\s*+" + NAME + ")*+\\s*+:");

    private static final Map<String, String> ENGLISH_KEYWORDS =
            Map.of("de", "of", "y", "and", "o", "or", "como", "as", "hasta", "until", "decimales", "decimals");

    private final String text;
    private final Place start;
    private int at;

    LineScanner(String text, Place start) {
        // Undoes the substitutions of word processors and PDFs: no-break spaces, minus signs and dashes.
        this.text = text.replace('\u00A0', ' ').replace('−', '-').replace('–', '-');
        this.start = start;
        if (text.length() > MAX_LENGTH) {
            throw error(Message.of("generator", "spec.line-too-long", MAX_LENGTH));
        }
    }

    /** The width of the line's indentation, with tab stops every 4 columns. */
    int indent() {
        int width = 0;
        for (int i = 0; i < text.length() && Character.isWhitespace(text.charAt(i)); i++) {
            width = text.charAt(i) == '\t' ? width + 4 - width % 4 : width + 1;
        }
        return width;
    }

    /** Skips white space, and returns the offset of the next token. */
    int position() {
        while (at < text.length() && Character.isWhitespace(text.charAt(at))) {
            at++;
        }
        return at;
    }

    void rewind(int position) {
        at = position;
    }

    boolean atEnd() {
        return position() == text.length() || text.charAt(at) == '#';
    }

    /** Whether one of these symbols or words comes next. */
    boolean nextIs(String... options) {
        int before = position();
        boolean seen = take(options);
        at = before;
        return seen;
    }

    /** Consumes one of these symbols or words if it comes next, and returns whether it did. */
    boolean take(String... options) {
        for (var option : options) {
            boolean word = Character.isLetter(option.charAt(0));
            if (text.startsWith(option, position())
                    && (!word || peek(NAME).filter(option::equals).isPresent())) {
                at += option.length();
                return true;
            }
        }
        return false;
    }

    void expect(String expected) {
        if (!take(expected)) {
            throw unexpected(Message.of("generator", "expected.sign", expected));
        }
    }

    void expectEnd() {
        if (!atEnd()) {
            throw unexpected(Message.of("generator", "expected.end"));
        }
    }

    /** Whether {@code a:} or {@code a, b:} comes next. */
    boolean nextIsDeclaration() {
        return peek(NAMES_AND_COLON).isPresent();
    }

    /** Whether the position is just after a comma between digits, as at the 5 of {@code 10,5}. */
    boolean followsDecimalComma() {
        return text.substring(0, position()).matches(".*\\d,") && peek(NUMBER).isPresent();
    }

    /** Whether the rest of the line has a match for this pattern. */
    boolean hasAhead(String pattern) {
        return Pattern.compile(pattern).matcher(text.substring(position())).find();
    }

    Optional<String> takeName() {
        return consume(peek(NAME));
    }

    String name() {
        return takeName().orElseThrow(() -> unexpected(Message.of("generator", "expected.name")));
    }

    Optional<BigDecimal> takeNumber() {
        peek(GROUPED_NUMBER).ifPresent(typed -> {
            throw error(Message.of("files", "number.grouped", typed, typed.replaceAll("[.,]", "")));
        });
        return consume(peek(NUMBER))
                .map(typed -> new BigDecimal(typed.replace("_", "")))
                .map(number -> number.scale() < 0 ? number.setScale(0) : number);
    }

    Optional<String> takeQuoted() {
        int open = position();
        if (!take("\"", "“", "'", "‘")) {
            return Optional.empty();
        }
        var closers = "\"“".indexOf(text.charAt(open)) >= 0 ? "\"”" : "'’";
        var quoted = new StringBuilder();
        while (closers.indexOf(peekInside(open)) < 0) {
            quoted.appendCodePoint(character(open));
        }
        at++;
        return Optional.of(quoted.toString());
    }

    String quoted() {
        return takeQuoted().orElseThrow(() -> unexpected(Message.of("generator", "expected.quoted")));
    }

    /** Parses the words of {@code {L, R}} or the characters of {@code [a-z]}, dropping duplicates. */
    List<String> choices() {
        int open = position();
        var choices = new LinkedHashSet<String>();
        if (take("[")) {
            while (peekInside(open) != ']') {
                int first = character(open);
                int last = first;
                if (peekInside(open) == '-' && !text.startsWith("-]", at)) {
                    at++;
                    last = character(open);
                }
                if (last < first
                        || last - first > 1000
                        || (last >= Character.MIN_SURROGATE && first <= Character.MAX_SURROGATE)) {
                    throw errorAt(open, Message.of("generator", "spec.bad-characters"));
                }
                IntStream.rangeClosed(first, last).forEach(each -> choices.add(Character.toString(each)));
            }
            at++;
        } else {
            expect("{");
            while (!take("}")) {
                choices.add(takeQuoted().orElseGet(() -> bareWord(open)));
                take(",");
            }
        }
        if (choices.isEmpty() || choices.contains("")) {
            throw errorAt(open, Message.of("generator", "spec.no-choices"));
        }
        return List.copyOf(choices);
    }

    private String bareWord(int open) {
        int from = at;
        while (", \t}".indexOf(peekInside(open)) < 0) {
            at++;
        }
        var word = text.substring(from, at);
        if (word.matches("-?\\w+\\.\\.-?\\w+")) {
            throw errorAt(from, Message.of("generator", "spec.range-in-braces", word));
        }
        return word;
    }

    private int character(int open) {
        boolean escaped = peekInside(open) == '\\';
        at += escaped ? 1 : 0;
        peekInside(open);
        int character = text.codePointAt(at);
        at += Character.charCount(character);
        return escaped && character == 't' ? '\t' : character;
    }

    private char peekInside(int open) {
        if (at >= text.length()) {
            throw errorAt(open, Message.of("generator", "spec.not-closed", text.charAt(open)));
        }
        return text.charAt(at);
    }

    private Optional<String> peek(Pattern pattern) {
        var matcher = pattern.matcher(text).region(position(), text.length());
        return matcher.lookingAt() ? Optional.of(matcher.group()) : Optional.empty();
    }

    private Optional<String> consume(Optional<String> found) {
        found.ifPresent(token -> at += token.length());
        return found;
    }

    /** The text from an offset up to the current position. */
    SpecExcerpt excerptFrom(int from) {
        return new SpecExcerpt(text.substring(from, at).strip(), start.plus(from));
    }

    Place place() {
        return start.plus(position());
    }

    BadInputException unexpected(Message expected) {
        if (atEnd()) {
            return error(Message.of("generator", "spec.ends-early", expected));
        }
        var found = peek(NAME).or(() -> peek(NUMBER)).orElse(Character.toString(text.codePointAt(at)));
        if (ENGLISH_KEYWORDS.containsKey(found)) {
            return error(Message.of("generator", "spec.in-english", ENGLISH_KEYWORDS.get(found), found));
        }
        return error(Message.of("generator", "spec.unexpected", expected, found.replaceAll("\\p{Cc}", "?")));
    }

    BadInputException error(Message reason) {
        return errorAt(position(), reason);
    }

    private BadInputException errorAt(int position, Message reason) {
        return new BadInputException(start.plus(position), reason);
    }
}
