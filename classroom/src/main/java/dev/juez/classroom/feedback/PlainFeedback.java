package dev.juez.classroom.feedback;

import java.util.function.IntPredicate;
import org.jsoup.Jsoup;
import org.jsoup.nodes.Element;
import org.jsoup.nodes.Node;
import org.jsoup.nodes.TextNode;

/** A student's feedback page as plain text. It is made from the page, so it cannot show what the page hides. */
public final class PlainFeedback {
    private static final String LEFT_OUT = ".source, h3:has(+ .source), .excerpt, abbr.verdict, nav, a, script, style";

    private final StringBuilder text = new StringBuilder();

    private PlainFeedback() {}

    /**
     * The page's words, without the student's source.
     *
     * @param detailed tells by a problem's position whether to give more of it than its title and points
     */
    public static String of(String page, IntPredicate detailed) {
        var body = Jsoup.parse(page).body();
        body.select(LEFT_OUT).remove();
        var problems = body.select("main > section.card");
        for (int i = 0; i < problems.size(); i++) {
            if (!detailed.test(i)) {
                problems.get(i).select("> :not(header)").remove();
            }
        }
        var plain = new PlainFeedback();
        plain.add(body);
        return plain.text.toString().replaceAll("(?m) +$", "").strip();
    }

    private void add(Node node) {
        if (node instanceof TextNode words) {
            text.append(endsWithSpace() ? words.text().stripLeading() : words.text());
        } else if (node instanceof Element element) {
            if (element.is("pre, blockquote")) {
                addLines(element, "    ");
            } else if (element.is("p.effect")) {
                // Each of the teacher's notes has its own line.
                addLines(element, "");
            } else if (element.is("h1, h2, h3, p, li, div, dl, tr, summary, figcaption, footer")) {
                addBlock(element);
            } else {
                addInline(element);
            }
        }
    }

    private void addLines(Element element, String indent) {
        endLine();
        element.wholeText()
                .lines()
                .forEach(line -> text.append(indent).append(line).append('\n'));
    }

    private void addBlock(Element element) {
        endLine();
        if (element.is("h2, h3, summary, footer")) {
            text.append('\n');
        } else if (element.is("li")) {
            text.append("- ");
        }
        element.childNodes().forEach(this::add);
        endLine();
    }

    /** Adds the punctuation and the spaces that the page gets from its style sheet. */
    private void addInline(Element element) {
        if (element.is(".why") && element.hasText()) {
            text.append(": ");
        }
        element.childNodes().forEach(this::add);
        if (element.is("dt, td, th, span:not(.name)") && !endsWithSpace()) {
            text.append(' ');
        }
    }

    private boolean endsWithSpace() {
        return isAtLineStart() || text.charAt(text.length() - 1) == ' ';
    }

    private boolean isAtLineStart() {
        return text.isEmpty() || text.charAt(text.length() - 1) == '\n';
    }

    private void endLine() {
        if (!isAtLineStart()) {
            text.append('\n');
        }
    }
}
