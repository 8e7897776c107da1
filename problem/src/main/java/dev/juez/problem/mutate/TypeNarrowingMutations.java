package dev.juez.problem.mutate;

import dev.juez.problem.mutate.Mutation.Edit;
import dev.juez.problem.mutate.TokenizedSource.Span;
import dev.juez.source.syntax.SyntaxFeature;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** Types too narrow for the values. Each mutant compiles and reads its input well, and fails only by overflow. */
final class TypeNarrowingMutations {
    private static final String LONG_LITERAL = "[\\d_']+[uU]?[lL]{1,2}";
    private static final Map<String, String> JAVA_NAMES = Map.of(
            "Long", "Integer",
            "parseLong", "parseInt",
            "nextLong", "nextInt",
            "longValue", "intValue",
            "mapToLong", "mapToInt",
            "comparingLong", "comparingInt");

    private TypeNarrowingMutations() {}

    static Stream<Mutation> declarations(TokenizedSource code) {
        return declared(code, false);
    }

    /** A {@code float} for a {@code double}, or Python's {@code /} for its {@code //}. */
    static Stream<Mutation> reals(TokenizedSource code) {
        var divisions = code.find("//", "[\\w(].*").map(at -> {
            int first = code.previous(at, "[-+,:&|^~]|.*[<>=]|return|if|elif|else|while|in|not|and|or") + 1;
            var edits = new ArrayList<>(List.of(code.replace(at, "/")));
            edits.addAll(code.wrap(new Span(first, code.operandEnd(at + 1)), "int"));
            return new Mutation(edits);
        });
        return Stream.concat(declared(code, true), divisions);
    }

    private static Stream<Mutation> declared(TokenizedSource code, boolean real) {
        return WideTypeUse.findAll(code).stream()
                .filter(type -> type.isReal() == real)
                .flatMap(type -> WideDeclaration.of(code, type).stream())
                .filter(declaration -> declaration.canBeNarrowedAlone(code))
                .map(declaration -> new Mutation(NarrowingFollowUpEdits.narrowDeclaration(code, declaration)));
    }

    /** Narrows a cast or a {@code 1LL} that made a product or a sum wide. */
    static Stream<Mutation> expressions(TokenizedSource code) {
        var casts = WideTypeUse.findAll(code).stream()
                .filter(type -> !type.isReal() && type.isCast(code))
                .map(type -> repaired(code, type.narrowed(code), type.span().first(), type.wide()));
        var literals = code.find(LONG_LITERAL)
                .filter(at -> code.text(at).length() < 10)
                .filter(at -> code.matches(at + 1, "[*+]|<<")
                        || code.matches(at - 1, "\\*")
                        || code.matches(code.enclosingBracket(at) - 1, "accumulate"))
                .map(at -> repaired(code, withoutSuffix(code, at), at, "long long"));
        return Stream.concat(casts, literals);
    }

    private static Mutation repaired(TokenizedSource code, Edit mistake, int place, String wide) {
        var edits = new ArrayList<>(List.of(mistake));
        edits.addAll(NarrowingFollowUpEdits.fixCallArguments(code, at -> at == place, wide));
        return new Mutation(edits);
    }

    private static Edit withoutSuffix(TokenizedSource code, int at) {
        return code.replace(at, code.text(at).replaceAll("[lL]", ""));
    }

    /** Narrows every 64-bit integer of the program. A type alias is narrowed at its definition. */
    static Stream<Mutation> allIntegers(TokenizedSource code) {
        var types = WideTypeUse.findAll(code).stream()
                .filter(type -> type.narrow().matches("int|(un)?signed"))
                .toList();
        if (types.size() < 2) {
            return Stream.empty();
        }
        var edits = new ArrayList<Edit>();
        types.stream()
                .filter(type -> code.text(type.span()).equals(type.wide()))
                .forEach(type -> edits.add(type.narrowed(code)));
        edits.addAll(NarrowingFollowUpEdits.shrinkInfinities(code, code.all()));
        code.find(LONG_LITERAL)
                .filter(at -> edits.stream()
                        .noneMatch(edit -> edit.start() == code.token(at).start()))
                .toList()
                .forEach(at -> edits.add(withoutSuffix(code, at)));
        if (code.hasFeature(SyntaxFeature.EXPLICIT_NARROWING)) {
            JAVA_NAMES.forEach((wide, narrow) -> {
                if (code.find("long", wide).findAny().isEmpty()) {
                    code.find(wide).forEach(at -> edits.add(code.replace(at, narrow)));
                }
            });
        }
        edits.addAll(NarrowingFollowUpEdits.fixScanfFormats(code, types.get(0), argument -> true));
        edits.addAll(NarrowingFollowUpEdits.fixCallArguments(code, at -> false, "long long"));
        return Stream.of(new Mutation(edits));
    }
}
