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
            text.append(endsWith(" ") || endsWith("\n") ? words.text().stripLeading() : words.text());
        } else if (node instanceof Element element) {
            if (element.is("pre, blockquote")) {
                endLine();
                element.wholeText()
                        .lines()
                        .forEach(line -> text.append("    ").append(line).append('\n'));
            } else if (element.is("p.effect")) {
                // Each of the teacher's notes has its own line.
                endLine();
                element.wholeText().lines().forEach(line -> text.append(line).append('\n'));
            } else if (element.is("h1, h2, h3, p, li, div, dl, tr, summary, figcaption, footer")) {
                endLine();
                text.append(element.is("h2, h3, summary, footer") ? "\n" : element.is("li") ? "- " : "");
                element.childNodes().forEach(this::add);
                endLine();
            } else {
                text.append(element.is(".why") && element.hasText() ? ": " : "");
                element.childNodes().forEach(this::add);
                text.append(element.is("dt, td, th, span:not(.name)") && !endsWith(" ") && !endsWith("\n") ? " " : "");
            }
        }
    }

    private boolean endsWith(String end) {
        return text.isEmpty() || text.substring(text.length() - 1).equals(end);
    }

    private void endLine() {
        text.append(endsWith("\n") ? "" : "\n");
    }
}
