package dev.juez.generator.checktestdata;

import dev.juez.files.Message;
import dev.juez.generator.expression.Indicator;
import dev.juez.generator.expression.VariableRanges;
import dev.juez.generator.layout.Constraint;
import dev.juez.generator.layout.Field;
import dev.juez.generator.layout.InputLayout;
import dev.juez.generator.layout.LayoutStep;
import dev.juez.generator.layout.Loop;
import dev.juez.generator.layout.SpecExcerpt;
import dev.juez.generator.property.ArrangementProperty;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;

/** Translates a whole spec to a checktestdata script, one layout step at a time. */
public final class LayoutTranslator {
    /**
     * A script that accepts any lines that end in LF and have no control character other than tab. It reads each line
     * in pieces, for the reason given in {@link StringTranslator}.
     */
    public static final String ANY_TEXT = """
            WHILE(!ISEOF)
              WHILE(!MATCH("\\n")) REGEX("[^\\001-\\010\\012-\\037]{1,255}") END
              NEWLINE
            END
            """;

    private static final String OPTIONAL_NEWLINE = "IF(!ISEOF) NEWLINE END";

    private final ScriptBuilder script = new ScriptBuilder();
    private final Set<Message> gaps = new LinkedHashSet<>();
    private final Lookahead ahead;
    private final PredicateTranslator predicates;
    private final FieldTranslator fields;
    private final StringTranslator strings;
    private final SpaceTranslator spaces;
    private final boolean finalNewlineOptional;

    private LayoutTranslator(VariableRanges declared, boolean finalNewlineOptional) {
        this.finalNewlineOptional = finalNewlineOptional;
        ahead = new Lookahead(declared);
        predicates = new PredicateTranslator(script, declared);
        fields = new FieldTranslator(script, declared, predicates.terms(), this::reportUnchecked);
        strings = new StringTranslator(script, predicates.terms());
        spaces = new SpaceTranslator(script, ahead, predicates, finalNewlineOptional);
    }

    /**
     * The script for a layout, with further constraints checked at the end. Adds to {@code gaps} what it cannot check.
     */
    public static String translate(
            InputLayout layout, VariableRanges declared, List<Constraint> more, Set<Message> gaps) {
        var usage = new LoopContext.Usage();
        try {
            // The first pass only discovers which values the constraints read, and so must be stored.
            new LayoutTranslator(declared, layout.isFinalNewlineOptional()).readInput(layout, more, usage);
            var last = new LayoutTranslator(declared, layout.isFinalNewlineOptional());
            last.readInput(layout, more, usage);
            layout.hiddenConstraints().forEach(constraint -> last.reportUnchecked(constraint.source()));
            gaps.addAll(last.gaps);
            return last.script.text();
        } catch (UntranslatableException e) {
            gaps.add(Message.of("generator", "ctd.layout"));
            return layout.isFinalNewlineOptional()
                    ? ANY_TEXT.replace("WHILE(!MATCH", "WHILE(!ISEOF && !MATCH").replace("NEWLINE", OPTIONAL_NEWLINE)
                    : ANY_TEXT;
        }
    }

    private void readInput(InputLayout layout, List<Constraint> more, LoopContext.Usage usage) {
        var context = new LoopContext(script, layout, usage, new HashMap<>(), List.of());
        readSteps(layout.root().visible(), 0, context, word -> false);
        more.forEach(constraint -> checkConstraint(constraint, context));
        script.add("EOF");
    }

    private void reportUnchecked(SpecExcerpt source) {
        gaps.add(Message.of("generator", "ctd.unchecked", source.place(), source.text()));
    }

    private void readSteps(List<LayoutStep> steps, int first, LoopContext context, Predicate<String> after) {
        for (int i = first; i < steps.size(); i++) {
            var step = steps.get(i);
            var next = ahead.mayStartWith(steps, i + 1, after);
            if (step instanceof Field field) {
                fields.read(field, context, next);
            } else if (step instanceof LayoutStep.Literal literal) {
                readLiteral(literal.text());
            } else if (step instanceof Loop loop) {
                boolean endsLine = i + 1 < steps.size() && steps.get(i + 1) == LayoutStep.Whitespace.END_OF_LINE;
                if (loop.kind() == Loop.Kind.LIST && loop.sentinel() != null) {
                    // The sentinel is matched together with the line end after it, so skip that step.
                    UntranslatableException.throwUnless(endsLine);
                    i++;
                }
                readLoop(loop, context, next);
            } else if (step instanceof LayoutStep.Either either) {
                readEither(either, context);
            } else if (step instanceof Constraint constraint) {
                checkConstraint(constraint, context);
            } else if (step == LayoutStep.Whitespace.GAP) {
                spaces.readGap(steps, i, context);
            } else if (finalNewlineOptional) {
                script.add(OPTIONAL_NEWLINE);
            } else {
                readLiteral("\n");
            }
        }
    }

    private void readLiteral(String text) {
        if (!text.isEmpty()) {
            script.add(
                    text.equals(" ")
                            ? "SPACE"
                            : text.equals("\n") ? "NEWLINE" : "STRING(" + ScriptLiterals.quoted(text) + ")");
        }
    }

    private void checkConstraint(Constraint constraint, LoopContext context) {
        if (constraint.predicate() instanceof ArrangementProperty text
                && text.kind() == ArrangementProperty.Kind.SPACED
                && !context.usage().read().contains(text.variable())) {
            return;
        }
        script.add("# " + constraint.source().text().replaceAll("\\s+", " "));
        if (!script.tryWriting(() -> predicates.require(constraint.predicate(), context))) {
            reportUnchecked(constraint.source());
        }
    }

    private void readLoop(Loop loop, LoopContext context, Predicate<String> after) {
        if (loop.kind() == Loop.Kind.BRANCH) {
            var test = predicates.definedAndTrue(((Indicator) loop.count()).predicate(), context);
            storeRowCount(loop, context, "0");
            script.block("IF(" + test + ")", () -> readBranch(loop, 0, context));
            return;
        }
        var count = loop.kind() == Loop.Kind.STRING && StringTranslator.canReadByRegex(loop, context, after)
                ? strings.readByRegex(loop, context)
                : readRows(loop, context, after);
        storeRowCount(loop, context, count);
        var length = loop.length();
        if (length != null) {
            var terms = predicates.terms();
            script.require(count + " >= " + terms.number(length.low(), context) + " && " + count + " <= "
                    + terms.number(length.high(), context));
            assign(length, count, context);
        }
    }

    private void storeRowCount(Loop loop, LoopContext context, String count) {
        if (context.usage().counted().contains(loop.level())) {
            script.set(context.rows(loop.level()), count);
        }
    }

    private void assign(Field unwritten, String value, LoopContext context) {
        if (context.usage().read().contains(unwritten.variable())) {
            script.set(context.storage(unwritten.variable()), value);
        }
    }

    /** Writes a loop that reads rows, and returns the variable that holds their number afterwards. */
    private String readRows(Loop loop, LoopContext context, Predicate<String> after) {
        var count = loop.length() == null ? predicates.terms().number(loop.count(), context) : "";
        var index = script.newName("i");
        var inner = context.inside(new LoopContext.Frame(loop.level(), index, true, script.newLine()));
        var separator = loop.separator().text();
        var next = after.or(separator.isEmpty() ? ahead.mayStartWith(loop.visible(), 0, after) : separator::startsWith);
        Runnable row = () -> {
            if (context.usage().countedWhileReading().contains(loop.level())) {
                storeRowCount(loop, context, index + " + 1");
            }
            readSteps(loop.visible(), 0, inner, next);
        };
        var between = separator.isEmpty()
                ? ""
                : separator.equals(" ") ? ", SPACE" : ", STRING(" + ScriptLiterals.quoted(separator) + ")";
        var sentinel = loop.sentinel();
        if (loop.length() == null) {
            script.block("REPI(" + index + ", " + count + between + ")", row);
        } else if (sentinel != null) {
            // The sentinel is recognised by the line end after it.
            UntranslatableException.throwUnless(!finalNewlineOptional);
            var end = script.newName("end");
            var look = readOptional(sentinel.text() + "\n", end);
            script.add(look);
            script.block("WHILEI(" + index + ", " + end + " == \"\")", () -> {
                row.run();
                readLiteral(separator);
                script.add(look);
            });
        } else if (loop.kind() == Loop.Kind.STRING) {
            readLetters(loop, index, inner);
        } else {
            var more = nextRowTest(loop, index, after);
            script.set(index, "0");
            script.block("WHILE(" + more + between + ")", () -> {
                row.run();
                script.set(index, index + " + 1");
            });
        }
        return index;
    }

    /** Writes a loop that reads a string of unstated length, one character at a time. */
    private void readLetters(Loop loop, String index, LoopContext inner) {
        var letter = script.newName("letter");
        var look = "REGEX("
                + ScriptLiterals.quoted(ScriptLiterals.regexForOneOf(StringTranslator.lettersOf(loop)) + "?") + ", "
                + letter + ")";
        script.add(look);
        script.block("WHILEI(" + index + ", " + letter + " != \"\")", () -> {
            script.set(inner.storage(loop.characters()), letter);
            script.add(look);
        });
    }

    /** The condition that another row follows, in a loop that has neither a count nor a sentinel. */
    private String nextRowTest(Loop loop, String index, Predicate<String> after) {
        var separator = loop.separator().text();
        var more = loop.kind() == Loop.Kind.LINES ? "!ISEOF" : spaces.lineGoesOn();
        if (loop.kind() == Loop.Kind.LIST && !separator.isEmpty()) {
            more = "(" + more + ") && (" + index + " == 0 || MATCH(" + ScriptLiterals.quoted(separator.substring(0, 1))
                    + "))";
            UntranslatableException.throwUnless(separator.length() == 1 || !after.test(separator.substring(0, 1)));
        }
        return more;
    }

    /** A command that consumes a text if it comes next. This is the only way to look more than one character ahead. */
    private static String readOptional(String text, String variable) {
        return "REGEX(" + ScriptLiterals.quoted("(" + ScriptLiterals.escapeRegex(text) + ")?") + ", " + variable + ")";
    }

    private void readBranch(Loop branch, int first, LoopContext context) {
        storeRowCount(branch, context, "1");
        readSteps(
                branch.visible(),
                first,
                context.inside(new LoopContext.Frame(branch.level(), "0", true, script.newLine())),
                word -> false);
    }

    private void readEither(LayoutStep.Either either, LoopContext context) {
        var openings = either.branches().stream().map(ahead::openingOf).toList();
        for (int i = 0; i < openings.size(); i++) {
            UntranslatableException.throwUnless(
                    openings.subList(0, i).stream().noneMatch(openings.get(i)::clashesWith));
            storeRowCount(either.branches().get(i), context, "0");
        }
        chooseBranch(either, openings, 0, context);
    }

    private void chooseBranch(
            LayoutStep.Either either, List<Lookahead.BranchPrefix> openings, int number, LoopContext context) {
        var branchPrefix = openings.get(number);
        Runnable taken = () -> {
            assign(either.selector(), Integer.toString(number), context);
            readBranch(either.branches().get(number), branchPrefix.steps(), context);
        };
        if (number == openings.size() - 1) {
            readLiteral(branchPrefix.text());
            taken.run();
            return;
        }
        UntranslatableException.throwUnless(
                !finalNewlineOptional || !(branchPrefix.text() + branchPrefix.characters()).contains("\n"));
        var test = "MATCH(" + ScriptLiterals.quoted(branchPrefix.characters()) + ")";
        if (!branchPrefix.text().isEmpty()) {
            var word = script.newName("word");
            script.add(readOptional(branchPrefix.text(), word));
            test = word + " != \"\"";
        }
        script.block("IF(" + test + ")", () -> {
            taken.run();
            script.addElse();
            chooseBranch(either, openings, number + 1, context);
        });
    }
}
