package dev.juez.generator.layout;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.juez.generator.expression.Term;
import java.util.List;

/** One element of an input's layout: white space, a literal, a field, a loop, a choice of branches, or a constraint. */
public sealed interface LayoutStep
        permits LayoutStep.Whitespace,
                LayoutStep.Literal,
                LayoutStep.Either,
                LayoutStep.Hidden,
                LayoutStep.FromAnswer,
                LayoutStep.Objective,
                Field,
                Loop,
                Constraint {
    /** A separator between items or lines. */
    enum Whitespace implements LayoutStep {
        /** A space, written only if the line has something both before it and after it. */
        GAP,
        END_OF_LINE
    }

    /** Fixed text, in UTF-8. */
    final class Literal implements LayoutStep {
        private final String text;
        private final byte[] bytes;

        public Literal(String text) {
            this.text = text;
            bytes = text.getBytes(UTF_8);
        }

        public String text() {
            return text;
        }

        /** The caller must not modify the array. */
        public byte[] bytes() {
            return bytes;
        }
    }

    /** Steps that are built but neither written nor read. A loop's body holds their contents in their place. */
    record Hidden(List<LayoutStep> steps) implements LayoutStep {}

    /** In an output's spec, gives {@code field} the value that {@code term} has in the reference's answer. */
    record FromAnswer(Field field, Term term) implements LayoutStep {}

    /** In an output's spec, a term that must be as small, or as large, as in the reference's answer. */
    record Objective(Term term, boolean minimized, SpecExcerpt source) implements LayoutStep {}

    /** A choice of one among several branches. {@code selector} is a hidden variable with the chosen branch's index. */
    record Either(Field selector, List<Loop> branches) implements LayoutStep {}
}
