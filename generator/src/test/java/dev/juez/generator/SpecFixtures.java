package dev.juez.generator;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.juez.files.Content;
import dev.juez.files.Place;
import dev.juez.files.Progress;
import dev.juez.generator.coverage.ByteFingerprint;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Pattern;

/** Specs and sets from plain strings, in which {@code |} stands for a line end. */
public final class SpecFixtures {
    /** Answers with a checksum, so that answers differ as a real problem's do. */
    static final Oracle CHECKSUM = input -> {
        var fingerprint = new ByteFingerprint();
        input.writeTo(fingerprint);
        return Content.of(Math.floorMod(fingerprint.value(), 1000) + "\n");
    };

    private SpecFixtures() {}

    public static Spec spec(String text) {
        return Spec.parse(Path.of("input.spec"), text.replace('|', '\n'));
    }

    public static Condition where(Spec spec, String condition) {
        return spec.condition(condition, new Place(Path.of("tests.yaml"), 1, 1, condition));
    }

    public static Input read(Spec spec, String input) {
        return read(spec, Content.of(input.replace('|', '\n')));
    }

    static Input read(Spec spec, Content input) {
        try {
            return spec.validate(input, Path.of("1.in"));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    static Plan plan(int count, Plan.Subtask... subtasks) {
        return new Plan(7, count, 0, Plan.DEFAULT_MAX_BYTES, List.of(subtasks), List.of(), false);
    }

    static List<GeneratedCase> generate(Spec spec, Plan plan) {
        return new Generator(spec, CHECKSUM, 2).generate(plan, Progress.NONE);
    }

    /** The spec with its sizes lowered to 40, so that its limits are cheap to reach. */
    static Spec lowered(Path file, String text) {
        return Spec.parse(file, text.replaceAll("10\\^[456]\\b|(?<!\\^|% )\\b(1000|[345]00)\\b", "40"));
    }

    /** Generates a set, validates each case, and says what it covers. */
    static Coverage.SubtaskCoverage validSet(Spec spec, Plan plan) {
        var counter = new CoverageCounter(spec, List.of());
        try {
            for (var each : generate(spec, plan)) {
                counter.add(read(spec, each.input()), each.answer());
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return counter.coverage().subtasks().get(0);
    }

    public static String text(Content content) {
        try {
            return new String(content.bytes(), UTF_8);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    static long[] numbers(Content content) {
        return Pattern.compile("\\s+")
                .splitAsStream(text(content))
                .mapToLong(Long::parseLong)
                .toArray();
    }
}
