package dev.juez.checker.function;

import dev.juez.source.function.DriverProtocol;
import dev.juez.source.function.FunctionDeclaration;
import dev.juez.source.function.FunctionValue;
import dev.juez.source.function.LiteralStyle;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Writes a call as the student would write it, with her function's own name and parameters. */
record CallWriter(FunctionDeclaration function, List<FunctionValue> arguments, LiteralStyle style) {
    private static final int MAX_LENGTH = 240;

    /** @param parts as {@link DriverProtocol.Reply#call} has them */
    String write(List<FunctionValue> parts) {
        var name = !parts.isEmpty() && parts.get(0) instanceof FunctionValue.Text own ? own.text() : function.name();
        int longest = MAX_LENGTH / Math.max(3, arguments.size());
        return parts.size() < 2 || arguments.isEmpty()
                ? style.writeCall(name, arguments, longest)
                : IntStream.range(1, parts.size())
                        .mapToObj(at -> argumentText(parts.get(at), longest))
                        .collect(Collectors.joining(", ", name + "(", ")"));
    }

    private String argumentText(FunctionValue part, int longest) {
        if (part instanceof FunctionValue.Items form
                && form.items().size() == 4
                && form.items().get(0) instanceof FunctionValue.Numeric position
                && form.items().get(1) instanceof FunctionValue.Text before
                && form.items().get(2) instanceof FunctionValue.Text open
                && form.items().get(3) instanceof FunctionValue.Text close) {
            var argument = arguments.get(Math.floorMod(position.number().intValue(), arguments.size()));
            return before.text() + style.withBrackets(open.text(), close.text()).write(argument, longest);
        }
        return part instanceof FunctionValue.Text name ? name.text() : style.write(part, longest);
    }
}
