package dev.juez.generator.coverage;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.juez.files.Content;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.util.Arrays;
import java.util.LinkedHashSet;
import java.util.Set;
import java.util.StringTokenizer;
import java.util.regex.Pattern;

/**
 * A fixed-size summary of an answer, for comparing the answers of candidates. Only the answer's start is tokenised.
 *
 * @param kind the token itself if the answer is {@code uniform}; otherwise a hash of the answer
 * @param fingerprint a hash of all the answer's bytes
 * @param uniform whether all the tokens are the same short token
 * @param distinctTokens how many different tokens there are, up to a small maximum
 * @param least the least of the first numbers in the answer, or NaN if there are none
 * @param greatest the greatest of those numbers, or NaN
 */
public record AnswerSummary(
        String kind, long fingerprint, boolean uniform, int distinctTokens, double least, double greatest, long bytes) {
    private static final int PREFIX_BYTES = 1 << 16;
    private static final int MAX_VARIETY = 32;
    private static final Pattern NUMBER = Pattern.compile("-?\\d{1,300}(\\.\\d{1,300})?");

    public static AnswerSummary of(Content content) throws IOException {
        var start = new ByteArrayOutputStream();
        var fingerprint = new ByteFingerprint();
        content.writeTo(new OutputStream() {
            @Override
            public void write(int b) {
                write(new byte[] {(byte) b}, 0, 1);
            }

            @Override
            public void write(byte[] bytes, int from, int length) {
                start.write(bytes, from, Math.min(length, PREFIX_BYTES - start.size()));
                fingerprint.write(bytes, from, length);
            }
        });
        var tokens = distinctTokensOf(start.toString(UTF_8), fingerprint.length() > PREFIX_BYTES);
        var numbers = tokens.stream()
                .filter(token -> NUMBER.matcher(token).matches())
                .mapToDouble(Double::parseDouble)
                .toArray();
        boolean uniform = tokens.size() <= 1
                && String.join("", tokens).length() <= 40
                && (!tokens.isEmpty() || fingerprint.length() <= PREFIX_BYTES);
        return new AnswerSummary(
                uniform ? String.join("", tokens) : Long.toHexString(fingerprint.value()),
                fingerprint.value(),
                uniform,
                tokens.size(),
                Arrays.stream(numbers).min().orElse(Double.NaN),
                Arrays.stream(numbers).max().orElse(Double.NaN),
                fingerprint.length());
    }

    /** If the text is only the start of an answer, its last token may be incomplete and is left out. */
    private static Set<String> distinctTokensOf(String text, boolean truncated) {
        var tokens = new LinkedHashSet<String>();
        var words = new StringTokenizer(text);
        while (words.hasMoreTokens() && tokens.size() < MAX_VARIETY) {
            var word = words.nextToken();
            if (words.hasMoreTokens() || !truncated) {
                tokens.add(word);
            }
        }
        return tokens;
    }

    /** Whether the answer is a single short token, which is then {@code kind}. */
    public boolean isOneWord() {
        return uniform && bytes <= kind.getBytes(UTF_8).length + 2;
    }

    /** A key that is the same only for equal answers. */
    public String equalityKey() {
        return isOneWord() ? kind : " " + fingerprint;
    }
}
