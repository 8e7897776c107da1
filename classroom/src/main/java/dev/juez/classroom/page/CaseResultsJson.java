package dev.juez.classroom.page;

import com.fasterxml.jackson.annotation.JsonFormat;
import com.fasterxml.jackson.core.JsonGenerator;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.JsonSerializer;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.SerializerProvider;
import com.fasterxml.jackson.databind.module.SimpleModule;
import dev.juez.checker.Report;
import dev.juez.checker.Report.CasePreview;
import dev.juez.checker.Report.CaseResult;
import dev.juez.checker.Similarity;
import dev.juez.checker.Verdict;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Every case result of every submission as JSON, which {@code submission-dialog.js} shows on demand. Many students fail
 * in the same way, so each name, pane and failure is stored once and referred to by its index.
 */
final class CaseResultsJson {
    private record Data(
            List<Label> verdicts,
            List<String> names,
            List<TextPane> panes,
            List<Failure> failures,
            List<List<Run>> entries,
            List<Similarity.Pair> pairs) {}

    private record Label(Verdict verdict, String code, String name) {}

    @JsonFormat(shape = JsonFormat.Shape.ARRAY)
    private record Failure(String message, List<Integer> panes) {}

    @JsonFormat(shape = JsonFormat.Shape.ARRAY)
    private record Run(
            int name,
            int verdict,
            @Nullable Long ms,
            @Nullable Long memoryMiB,
            @Nullable Integer failure) {}

    private final Map<String, Integer> names = new LinkedHashMap<>();
    private final Map<TextPane, Integer> panes = new LinkedHashMap<>();
    private final Map<Failure, Integer> failures = new LinkedHashMap<>();
    private final Map<List<String>, CasePreview> previews = new HashMap<>();
    private final Report report;
    private final PageText text;

    CaseResultsJson(Report report, PageText text) {
        this.report = report;
        this.text = text;
        for (var problem : report.problems()) {
            problem.cases().forEach(each -> previews.put(List.of(problem.id(), each.name()), each));
        }
    }

    String json(List<Similarity.Pair> pairs) {
        var entries = report.submissions().stream()
                .map(entry -> entry.cases().stream()
                        .map(each -> run(entry.problem(), each))
                        .toList())
                .toList();
        var data = new Data(
                Stream.of(Verdict.values())
                        .map(each -> new Label(each, text.code(each), text.of(each)))
                        .toList(),
                names.keySet().stream().map(text::shortName).toList(),
                List.copyOf(panes.keySet()),
                List.copyOf(failures.keySet()),
                entries,
                pairs);
        try {
            return new ObjectMapper()
                    .registerModule(new SimpleModule().addSerializer(String.class, new VisibleText()))
                    .writeValueAsString(data);
        } catch (JsonProcessingException e) {
            throw new UncheckedIOException(e);
        }
    }

    private Run run(String problem, CaseResult result) {
        var kib = result.memoryKiB();
        return new Run(
                indexIn(names, result.name()),
                List.of(Verdict.values()).indexOf(result.verdict()),
                result.timeMs().map(Math::round).orElse(null),
                Optional.ofNullable(kib).map(known -> (known + 1023) / 1024).orElse(null),
                FailedCaseView.isFailure(result) || result.takenAsAnswer() != null
                        ? indexIn(failures, failure(problem, result))
                        : null);
    }

    private Failure failure(String problem, CaseResult result) {
        var failedCase = FailedCaseView.of(result.name(), previews.get(List.of(problem, result.name())), result, text);
        return new Failure(
                failedCase.message(),
                failedCase.panes().stream().map(pane -> indexIn(panes, pane)).toList());
    }

    private static <T> int indexIn(Map<T, Integer> pool, T value) {
        return pool.computeIfAbsent(value, unseen -> pool.size());
    }

    private static final class VisibleText extends JsonSerializer<String> {
        @Override
        public void serialize(String text, JsonGenerator json, SerializerProvider unused) throws IOException {
            json.writeString(InvisibleCharacters.spellOut(text));
        }
    }
}
