package dev.juez.generator.ctd;

import static java.util.Objects.requireNonNull;

import dev.juez.files.Message;
import dev.juez.generator.data.Variable;
import dev.juez.generator.expression.Box;
import dev.juez.generator.expression.Indicator;
import dev.juez.generator.layout.Field;
import dev.juez.generator.layout.Layout;
import dev.juez.generator.layout.Loop;
import dev.juez.generator.layout.Rule;
import dev.juez.generator.layout.Source;
import dev.juez.generator.layout.Step;
import dev.juez.generator.property.Arranged;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;

/** Writes the commands that read an input, step by step. */
public final class Translation {
    /** Lines that end in LF and have no control character but tabs. */
    public static final String ANY_TEXT = "WHILE(!ISEOF)\n  REGEX(\"[^\\001-\\010\\012-\\037]*\") NEWLINE\nEND\n";

    private final Script script = new Script();
    private final Set<Message> gaps = new LinkedHashSet<>();
    private final Lookahead ahead;
    private final Claims claims;
    private final FieldChecks fields;
    private final Spaces spaces;

    private Translation(Box declared) {
        ahead = new Lookahead(declared);
        claims = new Claims(script, declared);
        fields = new FieldChecks(script, declared, claims.terms(), this::unchecked);
        spaces = new Spaces(script, ahead, claims);
    }

    /** The script for a layout with more rules at its end. What it leaves unchecked is added to {@code gaps}. */
    public static String of(Layout layout, Box declared, List<Rule> more, Set<Message> gaps) {
        var needs = new Position.Demands();
        try {
            // The first round finds which values the rules need.
            new Translation(declared).whole(layout, more, needs);
            var last = new Translation(declared);
            last.whole(layout, more, needs);
            gaps.addAll(last.gaps);
            return last.script.text();
        } catch (Unsayable e) {
            gaps.add(Message.of("generator", "ctd.layout"));
            return ANY_TEXT;
        }
    }

    private void whole(Layout layout, List<Rule> more, Position.Demands needs) {
        var at = new Position(script, layout, needs, new HashMap<>(), List.of());
        steps(layout.root().body(), 0, at, word -> false);
        more.forEach(rule -> rule(rule, at));
        script.add("EOF");
    }

    private void unchecked(Source source) {
        gaps.add(Message.of("generator", "ctd.unchecked", source.place(), source.text()));
    }

    private void steps(List<Step> steps, int first, Position at, Predicate<String> after) {
        for (int i = first; i < steps.size(); i++) {
            var step = steps.get(i);
            var next = ahead.from(steps, i + 1, after);
            if (step instanceof Field field) {
                fields.read(field, at, next);
            } else if (step instanceof Step.Literal literal) {
                literal(literal.text());
            } else if (step instanceof Loop loop) {
                boolean endsLine = i + 1 < steps.size() && steps.get(i + 1) == Step.Mark.END_OF_LINE;
                if (loop.kind() == Loop.Kind.LIST && loop.sentinel() != null) {
                    // A sentinel is known by the line's end after it, which goes with it.
                    Unsayable.unless(endsLine);
                    i++;
                }
                loop(loop, at, next);
            } else if (step instanceof Step.Either either) {
                either(either, at);
            } else if (step instanceof Rule rule) {
                rule(rule, at);
            } else if (step == Step.Mark.GAP) {
                spaces.gap(steps, i, at);
            } else {
                literal("\n");
            }
        }
    }

    private void literal(String text) {
        if (!text.isEmpty()) {
            script.add(
                    text.equals(" ")
                            ? "SPACE"
                            : text.equals("\n") ? "NEWLINE" : "STRING(" + Notation.quoted(text) + ")");
        }
    }

    private void rule(Rule rule, Position at) {
        if (rule.claim() instanceof Arranged text
                && text.kind() == Arranged.Kind.SPACED
                && !at.needs().read().contains(text.variable())) {
            return;
        }
        script.add("# " + rule.source().text().replaceAll("\\s+", " "));
        if (!script.ifSayable(() -> claims.demand(rule.claim(), at))) {
            unchecked(rule.source());
        }
    }

    private void loop(Loop loop, Position at, Predicate<String> after) {
        if (loop.kind() == Loop.Kind.BRANCH) {
            var test = claims.holds(((Indicator) loop.count()).claim(), at);
            counted(loop, at, "0");
            script.block("IF(" + test + ")", () -> branch(loop, 0, at));
            return;
        }
        var count = loop.kind() == Loop.Kind.STRING && readsWhole(loop, at, after)
                ? wholeString(loop, at)
                : rows(loop, at, after);
        counted(loop, at, count);
        var length = loop.length();
        if (length != null) {
            var terms = claims.terms();
            script.need(count + " >= " + terms.number(length.low(), at) + " && " + count + " <= "
                    + terms.number(length.high(), at));
            assign(length, count, at);
        }
    }

    private void counted(Loop loop, Position at, String count) {
        if (at.needs().counted().contains(loop.level())) {
            script.set(at.rows(loop.level()), count);
        }
    }

    private void assign(Field unwritten, String value, Position at) {
        if (at.needs().read().contains(unwritten.variable())) {
            script.set(at.place(unwritten.variable()), value);
        }
    }

    private static Variable charactersOf(Loop string) {
        return ((Field) string.body().get(0)).variable();
    }

    private static List<String> lettersOf(Loop string) {
        return requireNonNull(charactersOf(string).alphabet()).words();
    }

    /** Whether one expression can take a string: no rule looks into it, its length is in bytes, and its end is plain. */
    private static boolean readsWhole(Loop string, Position at, Predicate<String> after) {
        if (!requireNonNull(charactersOf(string).alphabet()).isOneByteEach()
                || (string.length() == null && lettersOf(string).stream().anyMatch(after))) {
            at.needs().read().add(charactersOf(string));
        }
        return !at.needs().read().contains(charactersOf(string));
    }

    private String wholeString(Loop string, Position at) {
        var characters = charactersOf(string);
        boolean words = at.layout().rules().stream()
                .anyMatch(rule -> rule.claim() instanceof Arranged text
                        && text.kind() == Arranged.Kind.SPACED
                        && text.variable().equals(characters));
        var letter = Notation.oneOf(lettersOf(string).stream()
                .filter(each -> !(words && each.equals(" ")))
                .toList());
        var place = at.string(characters);
        var pattern = words ? "(" + letter + "+( " + letter + "+)*)?" : letter + "*";
        script.add("REGEX(" + Notation.quoted(pattern) + ", " + place + ")");
        if (string.length() == null) {
            script.need("STRLEN(" + place + ") == " + claims.terms().number(string.count(), at));
        }
        return "STRLEN(" + place + ")";
    }

    /** Reads a loop's rows one by one, and gives the variable that then holds their number. */
    private String rows(Loop loop, Position at, Predicate<String> after) {
        var count = loop.length() == null ? claims.terms().number(loop.count(), at) : "";
        var index = script.fresh("i");
        var inner = at.in(new Position.Frame(loop.level(), index, true, script.slot()));
        var separator = loop.separator().text();
        var next = after.or(separator.isEmpty() ? ahead.from(loop.body(), 0, after) : separator::startsWith);
        Runnable row = () -> {
            if (at.needs().countedAsTheyCome().contains(loop.level())) {
                counted(loop, at, index + " + 1");
            }
            steps(loop.body(), 0, inner, next);
        };
        var between = separator.isEmpty()
                ? ""
                : separator.equals(" ") ? ", SPACE" : ", STRING(" + Notation.quoted(separator) + ")";
        var sentinel = loop.sentinel();
        if (loop.length() == null) {
            script.block("REPI(" + index + ", " + count + between + ")", row);
        } else if (sentinel != null) {
            var end = script.fresh("end");
            var look = optional(sentinel.text() + "\n", end);
            script.add(look);
            script.block("WHILEI(" + index + ", " + end + " == \"\")", () -> {
                row.run();
                literal(separator);
                script.add(look);
            });
        } else if (loop.kind() == Loop.Kind.STRING) {
            var letter = script.fresh("letter");
            var look = "REGEX(" + Notation.quoted(Notation.oneOf(lettersOf(loop)) + "?") + ", " + letter + ")";
            script.add(look);
            script.block("WHILEI(" + index + ", " + letter + " != \"\")", () -> {
                script.set(inner.place(charactersOf(loop)), letter);
                script.add(look);
            });
        } else {
            var more = loop.kind() == Loop.Kind.LINES ? "!ISEOF" : "!MATCH(\"\\n\")";
            if (loop.kind() == Loop.Kind.LIST && !separator.isEmpty()) {
                more = "(" + more + ") && (" + index + " == 0 || MATCH(" + Notation.quoted(separator.substring(0, 1))
                        + "))";
                Unsayable.unless(separator.length() == 1 || !after.test(separator.substring(0, 1)));
            }
            script.set(index, "0");
            script.block("WHILE(" + more + between + ")", () -> {
                row.run();
                script.set(index, index + " + 1");
            });
        }
        return index;
    }

    /** Takes a text if it is there, which is the one way to look further ahead than a character. */
    private static String optional(String text, String variable) {
        return "REGEX(" + Notation.quoted("(" + Notation.literally(text) + ")?") + ", " + variable + ")";
    }

    private void branch(Loop branch, int first, Position at) {
        counted(branch, at, "1");
        steps(branch.body(), first, at.in(new Position.Frame(branch.level(), "0", true, script.slot())), word -> false);
    }

    private void either(Step.Either either, Position at) {
        var openings = either.branches().stream().map(ahead::openingOf).toList();
        for (int i = 0; i < openings.size(); i++) {
            Unsayable.unless(openings.subList(0, i).stream().noneMatch(openings.get(i)::clashesWith));
            counted(either.branches().get(i), at, "0");
        }
        choose(either, openings, 0, at);
    }

    private void choose(Step.Either either, List<Lookahead.Opening> openings, int number, Position at) {
        var opening = openings.get(number);
        Runnable taken = () -> {
            assign(either.selector(), Integer.toString(number), at);
            branch(either.branches().get(number), opening.steps(), at);
        };
        if (number == openings.size() - 1) {
            literal(opening.text());
            taken.run();
            return;
        }
        var test = "MATCH(" + Notation.quoted(opening.characters()) + ")";
        if (!opening.text().isEmpty()) {
            var word = script.fresh("word");
            script.add(optional(opening.text(), word));
            test = word + " != \"\"";
        }
        script.block("IF(" + test + ")", () -> {
            taken.run();
            script.otherwise();
            choose(either, openings, number + 1, at);
        });
    }
}
