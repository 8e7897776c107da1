package dev.juez.checker.function;

import dev.juez.checker.Comparison;
import dev.juez.checker.Reason;
import dev.juez.checker.compare.ValueComparison;
import dev.juez.files.BadInputException;
import dev.juez.files.Content;
import dev.juez.source.function.DriverProtocol;
import dev.juez.source.function.FunctionDeclaration;
import dev.juez.source.function.FunctionSupport;
import dev.juez.source.function.FunctionValue;
import dev.juez.source.function.LiteralStyle;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** One call of a student's function, on the arguments of one case. */
public final class FunctionCall {
    private static final ValueComparison USUAL_COMPARISON = new ValueComparison(Comparison.Values.USUAL.tolerance());

    private final FunctionDeclaration function;
    private final FunctionSupport language;
    private final List<FunctionValue> arguments;
    private final Optional<FunctionValue> expected;

    /**
     * @param answer the case's answer, unless this call is what makes it
     * @throws BadInputException if the input does not have the function's arguments
     */
    public FunctionCall(CaseArguments reader, FunctionSupport language, Content input, Optional<Content> answer)
            throws IOException {
        this.language = language;
        function = reader.function();
        arguments = reader.readFrom(input);
        expected = answer.isEmpty()
                ? Optional.empty()
                : Optional.of(ValueComparison.valueIn(answer.get().bytes()));
    }

    /** The driver's standard input. */
    public Content driverInput() {
        return Content.of(
                DriverProtocol.request(function, arguments, expected.filter(any -> language.needsResultLength())));
    }

    /** Reads what the driver wrote in a file, and leaves there the function's result alone, as an answer file has it. */
    public Finished finish(Path output) throws IOException {
        var finished = new Finished(DriverProtocol.reply(Files.readAllBytes(output)));
        var result =
                finished.result().map(value -> function.convertResult(value).orElse(value));
        Files.write(
                output,
                Content.of(result.map(value -> LiteralStyle.NEUTRAL.write(value) + "\n")
                                .orElse(""))
                        .bytes());
        return finished;
    }

    /** The call, once its run is over. */
    public final class Finished {
        private final DriverProtocol.Reply reply;

        private Finished(DriverProtocol.Reply reply) {
            this.reply = reply;
        }

        /** What is to be compared: the returned value, or the arguments that were to change. */
        private Optional<FunctionValue> result() {
            var results = reply.results();
            if (results.size() != 1 + function.changed().size()) {
                return Optional.empty();
            } else if (function.changed().isEmpty()) {
                return Optional.of(results.get(0));
            } else if (function.changed().size() > 1) {
                return Optional.of(new FunctionValue.Items(results.subList(1, results.size())));
            }
            // Where a string cannot be changed, a function can only return another.
            boolean returnsString =
                    results.get(0) instanceof FunctionValue.Text && results.get(1) instanceof FunctionValue.Text;
            return Optional.of(results.get(returnsString && !language.changesStrings() ? 0 : 1));
        }

        /** Why a run that ended well gave no result of the declared type; empty if it gave one. */
        public Optional<Reason> failure() {
            return switch (reply.ending()) {
                case MISSING -> Optional.of(Reason.of(FunctionFaults.MISSING, function.heading()));
                case PARAMETERS -> Optional.of(Reason.of(FunctionFaults.PARAMETERS, function.heading()));
                case OVERFLOW -> Optional.of(Reason.of("call-overflow"));
                case LENGTH -> Optional.of(Reason.of("call-no-length"));
                case NONE -> Optional.of(Reason.of("call-ended"));
                case RETURNED ->
                    result().flatMap(function::convertResult).isPresent()
                            ? Optional.empty()
                            : Optional.of(Reason.of("wrong-value"));
            };
        }

        /** A reason of this run, with the call and the values as the student's language writes them. */
        public Reason explain(Reason reason) {
            if (FunctionFaults.concernsEveryCall(reason)) {
                return reason;
            }
            var call = new CallWriter(function, arguments, language.style()).write(reply.call());
            return (reason.code().equals("wrong-value") ? wrongResult() : reason).inCall(call);
        }

        private Reason wrongResult() {
            var found = result().orElseGet(() -> new FunctionValue.Other("…"));
            if (expected.isEmpty()) {
                return reason(
                        "call-wrong-type",
                        found,
                        function.returns().map(Object::toString).orElseGet(function::changedNames));
            }
            var right = expected.get();
            var printed = reply.printed().strip();
            if (function.returns().isEmpty()) {
                boolean returnedIt = !reply.results().isEmpty()
                        && USUAL_COMPARISON.areEqual(right, reply.results().get(0));
                return reason(returnedIt ? "call-returned-a-copy" : "call-changed", found, function.changedNames());
            } else if (!printed.isEmpty() && (found.equals(FunctionValue.NOTHING) || endsWith(printed, right))) {
                return reason(
                        "call-printed",
                        new FunctionValue.Other(printed.substring(printed.lastIndexOf('\n') + 1)),
                        null);
            }
            return reason(found.equals(FunctionValue.NOTHING) ? "call-returned-nothing" : "call-returned", found, null);
        }

        private boolean endsWith(String printed, FunctionValue value) {
            var text = value instanceof FunctionValue.Text string
                    ? string.text()
                    : language.style().write(value, ValueComparison.MAX_SHOWN_LENGTH);
            return printed.equals(text) || printed.endsWith(" " + text);
        }

        private Reason reason(String code, FunctionValue found, @Nullable String subject) {
            var style = language.style();
            var right = expected.map(value -> style.write(value, ValueComparison.MAX_SHOWN_LENGTH));
            return new Reason(
                    code,
                    null,
                    right.orElse(null),
                    style.write(found, ValueComparison.MAX_SHOWN_LENGTH),
                    subject,
                    null,
                    null,
                    null);
        }
    }
}
