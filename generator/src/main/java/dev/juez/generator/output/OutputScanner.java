package dev.juez.generator.output;

import dev.juez.generator.data.Alphabet;
import java.math.BigDecimal;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/** A position in a program's output. The amount and the kind of white space between values do not count. */
final class OutputScanner {
    private static final int LONGEST_QUOTED = 40;

    private final String text;
    private final Matcher integer;
    private final Matcher real;
    private int at;
    private int lastValueStart;

    OutputScanner(String text) {
        this.text = text;
        integer = Pattern.compile("[-+]?\\d{1,5000}+").matcher(text);
        real = Pattern.compile("[-+]?(?:\\d{1,400}+(?:\\.\\d{0,400}+)?|\\.\\d{1,400}+)(?:[eE][-+]?\\d{1,3}+)?")
                .matcher(text);
    }

    int position() {
        return at;
    }

    void moveTo(int position) {
        at = position;
    }

    /** Where the last value that was read starts. */
    int lastValueStart() {
        return lastValueStart;
    }

    private boolean isSpace(int position) {
        return position >= 0 && position < text.length() && text.charAt(position) <= ' ';
    }

    void skipSpace() {
        while (isSpace(at)) {
            at++;
        }
    }

    void skipSpaceInLine() {
        while (isSpace(at) && text.charAt(at) != '\n') {
            at++;
        }
    }

    /** Takes one character if it is this one. */
    void skip(char character) {
        at += at < text.length() && text.charAt(at) == character ? 1 : 0;
    }

    boolean atEnd() {
        return at == text.length();
    }

    boolean hasOnlySpaceLeft() {
        return IntStream.range(at, text.length()).allMatch(this::isSpace);
    }

    /** The end of the text counts, since its last line may have no line break. */
    boolean atLineStart() {
        return at == 0 || atEnd() || text.charAt(at - 1) == '\n';
    }

    boolean atLineEnd() {
        return atEnd() || text.charAt(at) == '\n';
    }

    /** Whether the position is not in the middle of a word. */
    boolean atBoundary() {
        return at == 0 || atEnd() || isSpace(at) || isSpace(at - 1);
    }

    /** @param digits the most digits to take, for a number that another may follow directly; 0 for any */
    Optional<BigDecimal> takeNumber(boolean isReal, int digits) {
        skipSpace();
        var number = (isReal ? real : integer)
                .region(at, digits == 0 || isReal ? text.length() : Math.min(text.length(), at + digits));
        if (!number.lookingAt()) {
            return Optional.empty();
        }
        lastValueStart = at;
        at = number.end();
        return Optional.of(new BigDecimal(number.group()));
    }

    /** Takes the longest of an alphabet's words that comes next, and returns its position there, or -1. */
    int takeWord(Alphabet alphabet, boolean anyCase) {
        if (!anyCase && alphabet.isOneByteEach()) {
            int position = atEnd() || text.charAt(at) > 127 ? -1 : alphabet.positionOfByte(text.charAt(at));
            lastValueStart = position < 0 ? lastValueStart : at++;
            return position;
        }
        int best = -1;
        int bestRank = 0;
        for (int position = 0; position < alphabet.size(); position++) {
            var word = alphabet.words().get(position);
            int rank = text.startsWith(word, at)
                    ? 2 * word.length() + 1
                    : anyCase && comesNext(word) ? 2 * word.length() : 0;
            best = rank > bestRank ? position : best;
            bestRank = Math.max(rank, bestRank);
        }
        lastValueStart = best < 0 ? lastValueStart : at;
        at += bestRank / 2;
        return best;
    }

    /** Takes fixed text, in any case, and returns whether it was there. */
    boolean takeText(String fixed) {
        for (var word : fixed.strip().split(" +", -1)) {
            if (!word.isEmpty()) {
                skipSpace();
                if (!comesNext(word)) {
                    return false;
                }
                lastValueStart = at;
                at += word.length();
            }
        }
        return true;
    }

    /** Only the letters from A to Z have two cases here, as in the checker for other judges. */
    private boolean comesNext(String word) {
        for (int i = 0; i < word.length(); i++) {
            if (at + i == text.length() || lower(text.charAt(at + i)) != lower(word.charAt(i))) {
                return false;
            }
        }
        return true;
    }

    private static int lower(char letter) {
        return letter >= 'A' && letter <= 'Z' ? letter + ('a' - 'A') : letter;
    }

    /** The fault of an output that does not have, at this position, what this text of the spec describes. */
    OutputFault mismatch(String rule, int position) {
        int start = position;
        while (start > 0 && start < text.length() && !isSpace(start) && !isSpace(start - 1)) {
            start--;
        }
        return start == text.length()
                ? new OutputFault(OutputFault.Kind.ENDS_EARLY, lastValueStart, rule, "", "")
                : new OutputFault(OutputFault.Kind.MALFORMED, start, rule, "", wordAt(start));
    }

    String wordAt(int start) {
        int end = start;
        while (end < text.length() && end - start < LONGEST_QUOTED && !isSpace(end)) {
            end++;
        }
        return text.substring(start, end);
    }
}
