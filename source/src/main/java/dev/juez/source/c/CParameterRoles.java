package dev.juez.source.c;

import dev.juez.source.function.FunctionDeclaration;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;

/**
 * What each parameter of a C function is for. An array does not know its length, so a student's function has more
 * parameters than the signature, and she puts them where she likes.
 *
 * @param roles one for each of the function's parameters, but for those at the end that keep their defaults
 * @param likelihood the sum of the points that {@link CParameterEvidence} gives
 */
record CParameterRoles(List<Role> roles, int likelihood) {
    private static final int MAX_PARAMETERS = 16;

    sealed interface Role {}

    /** The signature's argument at this position. */
    record Argument(int position) implements Role {}

    /** The length of an argument, or for a matrix's second {@code dimension}, of its first row. */
    record Length(int position, int dimension) implements Role {}

    /** Where the function stores its result. */
    record ResultBuffer() implements Role {}

    /** Where the function stores the length of its result. It starts as the list's length, if no other parameter gives that. */
    record ResultLength() implements Role {}

    /** The likeliest roles under which the function has the signature's parameters; empty if there are none. */
    static Optional<CParameterRoles> of(CFunction function, FunctionDeclaration wanted) {
        int count = function.parameters().size();
        return IntStream.range(0, count > MAX_PARAMETERS ? 0 : 1 << count)
                .filter(chosen ->
                        Integer.bitCount(chosen) == wanted.parameters().size())
                .mapToObj(chosen -> withArgumentsAt(chosen, function, wanted))
                .flatMap(Optional::stream)
                .max(Comparator.comparingInt(CParameterRoles::likelihood));
    }

    /** @param chosen has a bit for each parameter that takes one of the signature's arguments */
    private static Optional<CParameterRoles> withArgumentsAt(
            int chosen, CFunction function, FunctionDeclaration wanted) {
        var parameters = function.parameters();
        var roles = new ArrayList<Role>();
        var lengths = new ArrayList<Integer>();
        int likelihood = 0;
        int position = 0;
        for (int at = 0; at < parameters.size(); at++) {
            var parameter = parameters.get(at);
            var evidence = new CParameterEvidence(function, at);
            if (((chosen >> at) & 1) == 1) {
                var argument = wanted.parameters().get(position);
                if (!function.deduce(parameter.type(), argument.type()).holds(argument.type())) {
                    return Optional.empty();
                }
                likelihood += evidence.pointsAsArgument(argument.name());
                roles.add(new Argument(position++));
            } else if (parameter.hasDefault() && (chosen >> at) == 0) {
                break;
            } else if (parameter.type().isPlainInteger() && !parameter.writable()) {
                likelihood += evidence.pointsAsLength();
                lengths.add(at);
                // Which length it is can be decided only once all of them are known.
                roles.add(new Length(0, 0));
            } else {
                var role = resultRole(evidence, roles, wanted);
                if (role.isEmpty()) {
                    return Optional.empty();
                }
                likelihood += role.get() instanceof ResultBuffer ? evidence.pointsAsResultBuffer() : 0;
                roles.add(role.get());
            }
        }
        return new CLengthParameters(function, wanted, lengths).assignTo(roles)
                ? Optional.of(new CParameterRoles(roles, likelihood))
                : Optional.empty();
    }

    private static Optional<Role> resultRole(
            CParameterEvidence evidence, List<Role> earlier, FunctionDeclaration wanted) {
        var parameter = evidence.parameter();
        var result = wanted.returns().filter(type -> type.isChangeable() && parameter.writable());
        boolean resultHasPlace = evidence.function().returns().depth() > 0 || earlier.contains(new ResultBuffer());
        if (result.isPresent()
                && !resultHasPlace
                && !evidence.isDereferencedAsLoopBound()
                && parameter.type().isPointer()
                && parameter.type().holds(result.get())) {
            return Optional.of(new ResultBuffer());
        }
        return result.filter(type -> parameter.type().kind() == CType.Kind.INTEGER
                        && parameter.type().depth() == parameter.type().bounds().size())
                .map(type -> new ResultLength());
    }
}
