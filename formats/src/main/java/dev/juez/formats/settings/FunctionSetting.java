package dev.juez.formats.settings;

import dev.juez.checker.Comparison;
import dev.juez.checker.FunctionSignature;
import dev.juez.checker.TestSet;
import dev.juez.files.BadInputException;
import dev.juez.files.Message;
import dev.juez.files.text.TextFiles;
import dev.juez.files.yaml.YamlValue;
import dev.juez.formats.folder.ProblemFolder;
import dev.juez.generator.Spec;
import dev.juez.generator.SpecVariable;
import dev.juez.source.function.FunctionDeclaration;
import dev.juez.source.function.ValueType;
import dev.juez.source.function.WrittenSignature;
import java.nio.file.Files;
import java.util.Optional;

/** The key {@code function} of {@code tests.yaml}, which makes a problem a function exercise. */
public record FunctionSetting(
        ProblemFolder folder, FunctionDeclaration function, Optional<String> spec, ListedCalls calls) {
    /**
     * Empty if the problem asks for a whole program.
     *
     * @throws BadInputException at the part of the signature that the spec or the listed calls contradict
     */
    public static Optional<FunctionSetting> read(ProblemFolder folder) {
        if (!Files.exists(folder.testsYaml())) {
            return Optional.empty();
        }
        var yaml = YamlValue.read(folder.testsYaml());
        var calls = ListedCalls.read(yaml);
        return yaml.find("function").map(value -> {
            var written = WrittenSignature.parse(value.text(), value.place());
            var text = Optional.of(folder.spec()).filter(Files::exists).map(TextFiles::read);
            var spec = text.map(it -> Spec.parse(folder.spec(), it));
            calls.requireCallsOf(written);
            var function = written.withTypes(at -> spec.map(
                            it -> typeOf(variable(it, written.parameters().get(at))))
                    .orElseGet(() -> calls.typeOfArgument(written, at)));
            spec.ifPresent(it ->
                    written.parameters().forEach(parameter -> requireFit(parameter, variable(it, parameter))));
            return new FunctionSetting(folder, function, text, calls);
        });
    }

    private static SpecVariable variable(Spec spec, WrittenSignature.WrittenParameter parameter) {
        return spec.variable(parameter.name(), parameter.place());
    }

    private static ValueType typeOf(SpecVariable variable) {
        return new ValueType(ValueType.Scalar.valueOf(variable.kind().name()), variable.dimensions());
    }

    /** A stated type may take the spec's integers as reals or as truth values, and anything as text. */
    private static void requireFit(WrittenSignature.WrittenParameter parameter, SpecVariable variable) {
        var own = typeOf(variable);
        var stated = parameter.type().orElse(own);
        boolean converts = stated.scalar() == own.scalar()
                || stated.scalar() == ValueType.Scalar.TEXT
                || own.scalar() == ValueType.Scalar.INTEGER;
        if (!converts || stated.dimensions() != own.dimensions() || own.dimensions() > ValueType.MAX_DIMENSIONS) {
            throw new BadInputException(
                    parameter.place(), Message.of("formats", "function.other-type", parameter.name(), own));
        }
    }

    /** The set with the function in its setup, the listed calls among its cases, and results compared as values. */
    public TestSet applyTo(TestSet set, ComparisonSetting comparison) {
        var rule = comparison.comparison() instanceof Comparison.Lenient lenient
                ? lenient.strict()
                : comparison.comparison();
        var values = rule instanceof Comparison.Ready ready
                ? ReadyCheckerWords.forFunction(ready)
                : rule instanceof Comparison.Standard standard
                        ? standard.tolerance().map(Comparison.Values::new).orElse(Comparison.Values.USUAL)
                        : Comparison.Values.USUAL;
        var setup = set.setup();
        return calls.addTo(set, function, folder)
                .withComparisons(own -> Comparison.checkersOf(own).isEmpty() ? values : own)
                .withSetup(setup.with(setup.exercise().with(new FunctionSignature(function.toString(), spec))));
    }
}
