package dev.juez.formats.settings;

import dev.juez.checker.Comparison;
import dev.juez.checker.TestSet;
import dev.juez.files.BadInputException;
import dev.juez.files.Message;
import dev.juez.files.disk.TemporaryFolder;
import dev.juez.files.yaml.YamlValue;
import dev.juez.formats.folder.ProblemFolder;
import dev.juez.source.function.FunctionDeclaration;
import dev.juez.source.function.FunctionValue;
import dev.juez.source.function.LiteralReader;
import dev.juez.source.function.LiteralStyle;
import dev.juez.source.function.ValueType;
import dev.juez.source.function.WrittenSignature;
import java.io.IOException;
import java.math.BigDecimal;
import java.nio.file.Files;
import java.nio.file.Path;
import java.text.ParseException;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** The calls that {@code tests.yaml} lists with their results: samples under {@code examples}, and secret cases under {@code calls}. */
public record ListedCalls(List<ListedCall> examples, List<ListedCall> secret) {
    private static final BigDecimal FULL_MARKS = BigDecimal.valueOf(100);

    record ListedCall(String name, List<FunctionValue> arguments, FunctionValue result, YamlValue source) {}

    static ListedCalls read(YamlValue yaml) {
        return new ListedCalls(read(yaml, "examples"), read(yaml, "calls"));
    }

    private static List<ListedCall> read(YamlValue yaml, String key) {
        var items = yaml.find(key).map(YamlValue::items).orElse(List.of());
        if (!items.isEmpty() && yaml.find("function").isEmpty()) {
            throw yaml.key(key).error(Message.of("formats", "calls.no-function", key));
        }
        return items.stream().map(ListedCalls::call).toList();
    }

    private static ListedCall call(YamlValue item) {
        if (item.isMap() || item.isList()) {
            throw item.error(Message.of("formats", "calls.malformed"));
        }
        try {
            var call = LiteralReader.call(item.text());
            var result = call.result().orElseThrow(() -> item.error(Message.of("formats", "calls.malformed")));
            return new ListedCall(call.name(), call.arguments(), result, item);
        } catch (ParseException e) {
            throw new BadInputException(
                    item.place().plus(e.getErrorOffset()), Message.of("formats", "calls.malformed"));
        }
    }

    /** Whether any call is worth points. */
    public boolean hasSecret() {
        return !secret.isEmpty();
    }

    private Stream<ListedCall> all() {
        return Stream.concat(examples.stream(), secret.stream());
    }

    void requireCallsOf(WrittenSignature function) {
        var name = FunctionDeclaration.folded(function.name());
        int count = function.parameters().size();
        for (var call : all().toList()) {
            if (!FunctionDeclaration.folded(call.name()).equals(name)
                    || call.arguments().size() != count) {
                throw call.source().error(Message.of("formats", "calls.other-function", function.name(), count));
            }
        }
    }

    /** The type that an argument has in all the calls. */
    ValueType typeOfArgument(WrittenSignature function, int position) {
        var parameter = function.parameters().get(position);
        var values = all().map(call -> call.arguments().get(position)).toList();
        return ValueType.commonTo(values)
                .filter(type -> !values.isEmpty())
                .orElseThrow(() -> new BadInputException(
                        parameter.place(),
                        Message.of(
                                "formats",
                                values.isEmpty() ? "function.no-type" : "calls.mixed-types",
                                parameter.name())));
    }

    /** The set with a case for each call. The secret ones share the points with any other secret cases. */
    TestSet addTo(TestSet set, FunctionDeclaration function, ProblemFolder folder) {
        var groups = new ArrayList<>(set.groups());
        if (hasSecret() && groups.stream().anyMatch(group -> group.name().startsWith("secret/"))) {
            throw secret.get(0).source().error(Message.of("formats", "calls.with-subtasks"));
        }
        add(groups, 0, "sample", BigDecimal.ZERO, cases("sample/example-", examples, function, folder));
        add(groups, groups.size(), "secret", FULL_MARKS, cases("secret/call-", secret, function, folder));
        return set.withGroups(groups);
    }

    private static void add(
            List<TestSet.Group> groups, int placeIfNew, String name, BigDecimal points, List<TestSet.Case> cases) {
        int at = groups.stream().map(TestSet.Group::name).toList().indexOf(name);
        if (at >= 0) {
            var old = groups.get(at);
            var all = Stream.concat(cases.stream(), old.cases().stream()).toList();
            groups.set(at, new TestSet.Group(name, all, old.maxScore(), old.aggregation(), old.requires()));
        } else if (!cases.isEmpty()) {
            groups.add(placeIfNew, new TestSet.Group(name, cases, points, TestSet.Aggregation.SUM, List.of()));
        }
    }

    private static List<TestSet.Case> cases(
            String prefix, List<ListedCall> calls, FunctionDeclaration function, ProblemFolder folder) {
        return IntStream.range(0, calls.size())
                .mapToObj(at -> caseOf(prefix + (at + 1), calls.get(at), function, folder))
                .toList();
    }

    private static TestSet.Case caseOf(
            String name, ListedCall call, FunctionDeclaration function, ProblemFolder folder) {
        var arguments = new ArrayList<FunctionValue>();
        for (int i = 0; i < call.arguments().size(); i++) {
            var type = function.parameters().get(i).type();
            arguments.add(ofRightType(type.convert(call.arguments().get(i)), call, function));
        }
        var result = ofRightType(function.convertResult(call.result()), call, function);
        var input = LiteralStyle.NEUTRAL.writeCall(function.name(), arguments, Integer.MAX_VALUE);
        var answer = LiteralStyle.NEUTRAL.write(result);
        return new TestSet.Case(name, write(input, folder), write(answer, folder), Comparison.Values.USUAL);
    }

    private static FunctionValue ofRightType(
            Optional<FunctionValue> converted, ListedCall call, FunctionDeclaration function) {
        return converted.orElseThrow(
                () -> call.source().error(Message.of("formats", "calls.other-types", function.toString())));
    }

    private static Path write(String line, ProblemFolder folder) {
        try {
            return Files.writeString(folder.temporary().newPath(), line + "\n");
        } catch (IOException e) {
            throw TemporaryFolder.writeFailure(e);
        }
    }
}
