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
        return yaml.find("function").map(signature -> of(folder, signature, calls));
    }

    private static FunctionSetting of(ProblemFolder folder, YamlValue signature, ListedCalls calls) {
        var written = WrittenSignature.parse(signature.text(), signature.place());
        var specText = Optional.of(folder.spec()).filter(Files::exists).map(TextFiles::read);
        var spec = specText.map(text -> Spec.parse(folder.spec(), text));
        calls.requireCallsOf(written);
        var function = spec.map(parsed -> typedBySpec(written, parsed))
                .orElseGet(() -> written.withTypes(position -> calls.typeOfArgument(written, position)));
        return new FunctionSetting(folder, function, specText, calls);
    }

    private static FunctionDeclaration typedBySpec(WrittenSignature written, Spec spec) {
        var parameters = written.parameters();
        var function = written.withTypes(position -> typeOf(variable(spec, parameters.get(position))));
        parameters.forEach(parameter -> requireFit(parameter, variable(spec, parameter)));
        return function;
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
        var values = forValues(comparison.comparison());
        var setup = set.setup();
        return calls.addTo(set, function, folder)
                .withComparisons(own -> Comparison.checkersOf(own).isEmpty() ? values : own)
                .withSetup(setup.with(setup.exercise().with(new FunctionSignature(function.toString(), spec))));
    }

    /** The comparison of returned values that stands for a comparison of printed text. */
    private static Comparison forValues(Comparison ofText) {
        var rule = ofText instanceof Comparison.Lenient lenient ? lenient.strict() : ofText;
        if (rule instanceof Comparison.Ready ready) {
            return ReadyCheckerWords.forFunction(ready);
        } else if (rule instanceof Comparison.Standard standard) {
            return standard.tolerance().map(Comparison.Values::new).orElse(Comparison.Values.USUAL);
        }
        return Comparison.Values.USUAL;
    }
}
