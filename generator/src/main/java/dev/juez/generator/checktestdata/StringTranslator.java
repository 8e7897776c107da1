package dev.juez.generator.checktestdata;

import static java.util.Objects.requireNonNull;

import dev.juez.generator.layout.Loop;
import dev.juez.generator.property.ArrangementProperty;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;

/**
 * Translates a string into regular expressions that read it, which is much faster than reading each character.
 *
 * <p>The C++ checktestdata recurses once for each character that a regular expression matches, and overflows its stack
 * at a few tens of thousands. So a string that {@linkplain TermTranslator#mayBeLong may be long} is read in pieces.
 */
record StringTranslator(ScriptBuilder script, TermTranslator terms) {
    private static final String READ_IN_PIECES = """
        REGEX($pattern, $piece)
        WHILE($piece != "") SET($length = $length + STRLEN($piece)) REGEX($pattern, $piece) END""";

    static List<String> lettersOf(Loop string) {
        return requireNonNull(string.characters().alphabet()).words();
    }

    /**
     * Whether regular expressions can read the string: no constraint reads its characters, each character is one byte,
     * and the text after it cannot be mistaken for more characters.
     */
    static boolean canReadByRegex(Loop string, LoopContext context, Predicate<String> after) {
        if (!requireNonNull(string.characters().alphabet()).isOneByteEach()
                || (string.length() == null && lettersOf(string).stream().anyMatch(after))) {
            context.usage().read().add(string.characters());
        }
        return !context.usage().read().contains(string.characters());
    }

    /** Writes the commands that read the string, and returns the expression for its length. */
    String readByRegex(Loop string, LoopContext context) {
        boolean words = context.layout().constraints().stream()
                .anyMatch(constraint -> constraint.predicate() instanceof ArrangementProperty text
                        && text.kind() == ArrangementProperty.Kind.SPACED
                        && text.variable().equals(string.characters()));
        var letter = ScriptLiterals.regexForOneOf(lettersOf(string).stream()
                .filter(each -> !(words && each.equals(" ")))
                .toList());
        var length = terms.mayBeLong(string.characters())
                ? readInPieces(letter, words)
                : readAtOnce(letter, words, context.string(string.characters()));
        if (string.length() == null) {
            script.require(length + " == " + terms.number(string.count(), context));
        }
        return length;
    }

    private String readAtOnce(String letter, boolean words, String variable) {
        var pattern = words ? "(" + letter + "+( " + letter + "+)*)?" : letter + "*";
        script.add("REGEX(" + ScriptLiterals.quoted(pattern) + ", " + variable + ")");
        return "STRLEN(" + variable + ")";
    }

    private String readInPieces(String letter, boolean words) {
        if (words) {
            script.require("!MATCH(\" \")");
        }
        var pattern = (words ? "( ?" + letter + ")" : letter) + "{0,255}";
        var length = script.newVariable("length", "0");
        script.addTemplate(READ_IN_PIECES, Map.of("pattern", ScriptLiterals.quoted(pattern), "length", length));
        return length;
    }
}
