package dev.juez.problem;

import com.fasterxml.jackson.core.StreamWriteFeature;
import com.fasterxml.jackson.databind.json.JsonMapper;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.io.IOException;
import java.io.OutputStream;
import java.time.Duration;
import java.util.List;
import java.util.Locale;
import java.util.Optional;

/** Writes verifications as JSON. Jackson is slow to load, so it is kept out of {@link Verification}. */
final class VerificationJson {
    private static final int SCHEMA_VERSION = 1;

    private VerificationJson() {}

    /** Leaves {@code out} open. */
    static void write(List<Verification> all, OutputStream out, Locale locale) throws IOException {
        var mapper = JsonMapper.builder()
                .enable(StreamWriteFeature.WRITE_BIGDECIMAL_AS_PLAIN)
                .disable(StreamWriteFeature.AUTO_CLOSE_TARGET)
                .build();
        var top = mapper.createObjectNode()
                .put("schemaVersion", SCHEMA_VERSION)
                .put("passed", all.stream().allMatch(Verification::passed));
        var problems = top.putArray("problems");
        all.forEach(each -> problem(problems.addObject(), each, locale));
        mapper.writerWithDefaultPrettyPrinter().writeValue(out, top);
        out.write('\n');
        out.flush();
    }

    private static void problem(ObjectNode json, Verification verification, Locale locale) {
        json.put("id", verification.problem())
                .put("passed", verification.passed())
                .put("cases", verification.cases());
        var findings = json.putArray("findings");
        verification
                .findings()
                .forEach(finding -> findings.addObject()
                        .put("severity", finding.severity().name().toLowerCase(Locale.ROOT))
                        .put("code", finding.code())
                        .put("message", finding.message().in(locale)));
        json.putNull("timeLimit");
        verification.timeLimit().ifPresent(limit -> {
            var times = json.putObject("timeLimit")
                    .put("presentMs", limit.present().toMillis())
                    .put(
                            "suggestedMs",
                            limit.suggested().map(Duration::toMillis).orElse(null));
            timed(times, "slowest", limit.slowest());
            timed(times, "fastestTooSlow", limit.fastestTooSlow());
        });
        var programs = json.putArray("programs");
        verification.programs().forEach(program -> program(programs.addObject(), program));
    }

    private static void timed(ObjectNode json, String key, Optional<Verification.Timed> timed) {
        json.putNull(key);
        timed.ifPresent(known -> json.putObject(key)
                .put("program", known.program())
                .put("case", known.caseName())
                .put("ms", known.time().toMillis())
                .put("stopped", known.stopped()));
    }

    private static void program(ObjectNode json, Verification.Example program) {
        var groups = json.put("file", program.file())
                .put("verdict", program.verdict().name())
                .put("asExpected", program.asExpected())
                .put("score", program.score().orElse(null))
                .put("scoreIsExact", program.scoreIsExact())
                .put("slowestMs", program.slowest().map(Duration::toMillis).orElse(null))
                .put("timedOut", program.timedOut())
                .putArray("groups");
        program.groups()
                .forEach(group -> groups.addObject()
                        .put("name", group.name())
                        .put("verdict", group.verdict().name())
                        .put("score", group.score())
                        .put("maxScore", group.maxScore()));
    }
}
