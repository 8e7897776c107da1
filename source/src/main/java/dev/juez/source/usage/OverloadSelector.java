package dev.juez.source.usage;

import static java.util.Objects.requireNonNull;

import dev.juez.source.usage.NameReference.Mode;
import java.util.Collections;
import java.util.List;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;

/** Chooses among the functions of one name by a call's arguments. */
record OverloadSelector(TreeVocabulary vocabulary) {
    /** A score so low that no matching types make up for it. */
    private static final int WRONG_ARGUMENT_COUNT = -100;

    /** Whether the reference can name this definition, given how it is used and how many arguments it has. */
    boolean fits(Scope definition, NameReference reference) {
        if (definition.kind != Scope.Kind.FUNCTION) {
            return true;
        }
        var arguments = reference.arguments();
        if (reference.mode() != Mode.CALLED) {
            return vocabulary.has(TreeFeature.FUNCTIONS_ARE_VALUES);
        }
        // Default values may be given in a prototype, which is not read, so fewer arguments fit too.
        return arguments == null
                || !vocabulary.has(TreeFeature.OVERLOADS)
                || definition.accepts(arguments.size())
                || (vocabulary.has(TreeFeature.DEFAULT_ARGUMENTS) && arguments.size() < definition.parameters.size());
    }

    /**
     * Keeps the overloads that suit the arguments best. If the caller is one of several such, it is taken to call itself only
     * if it has a condition, since otherwise the recursion could not end.
     */
    ResolvedName withBestOverloads(
            ResolvedName target, NameReference reference, Function<NameReference, Set<String>> typesOf) {
        var arguments = reference.arguments();
        if (!vocabulary.has(TreeFeature.OVERLOADS) || arguments == null) {
            return target;
        }
        var types = arguments.stream().map(typesOf).toList();
        var byScore = target.definitions().stream().collect(Collectors.groupingBy(each -> suitability(each, types)));
        var best = requireNonNull(byScore.get(Collections.max(byScore.keySet())));
        var caller = reference.scope();
        boolean callsItself = best.contains(caller) && (caller.branches || best.size() == 1);
        var called =
                best.stream().filter(each -> each.equals(caller) == callsItself).toList();
        return new ResolvedName(called, target.possible(), target.variables(), target.libraryNames())
                .and(ResolvedName.possibly(best));
    }

    private static int suitability(Scope function, List<Set<String>> argumentTypes) {
        int score = function.accepts(argumentTypes.size()) ? 0 : WRONG_ARGUMENT_COUNT;
        for (int i = 0; i < Math.min(argumentTypes.size(), function.parameters.size()); i++) {
            score += argumentTypes.get(i).contains(function.parameters.get(i).type()) ? 1 : 0;
        }
        return score;
    }
}
