package dev.juez.problem.generate;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.io.IOException;
import java.io.OutputStream;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.regex.Pattern;

/** Detects answers with real numbers that need a tolerance, as opposed to numbers in a fixed format. */
final class DecimalAnswers {
    private static final Pattern REAL = Pattern.compile("(?<!\\S)-?\\d+\\.(\\d+)(?=\\s)");
    private static final int MOST_FIXED = 4;
    private static final int BYTES_READ = 1 << 10;

    private DecimalAnswers() {}

    /** Keeps only the first bytes of an answer. */
    private static final class AnswerStart extends OutputStream {
        private final StringBuilder text = new StringBuilder();

        @Override
        public void write(int letter) {
            write(new byte[] {(byte) letter}, 0, 1);
        }

        @Override
        public void write(byte[] bytes, int from, int length) {
            text.append(new String(bytes, from, Math.min(length, BYTES_READ - text.length()), ISO_8859_1));
        }
    }

    /** The number with the most decimals, if the answers have many decimals or a varying number of them. */
    static Optional<String> findNeedingTolerance(List<SecretCase> cases) throws IOException {
        var byLength = new TreeMap<Integer, String>();
        for (var each : cases) {
            var answerStart = new AnswerStart();
            each.answer().writeTo(answerStart);
            REAL.matcher(answerStart.text)
                    .results()
                    .forEach(real -> byLength.putIfAbsent(real.group(1).length(), real.group()));
        }
        return Optional.ofNullable(byLength.lastEntry())
                .filter(longest -> byLength.size() > 1 || longest.getKey() > MOST_FIXED)
                .map(Map.Entry::getValue);
    }
}
