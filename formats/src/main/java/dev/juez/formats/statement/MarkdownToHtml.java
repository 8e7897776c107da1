package dev.juez.formats.statement;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.commonmark.ext.gfm.tables.TablesExtension;
import org.commonmark.node.AbstractVisitor;
import org.commonmark.node.HtmlInline;
import org.commonmark.node.Image;
import org.commonmark.node.Node;
import org.commonmark.node.Text;
import org.commonmark.renderer.NodeRenderer;
import org.commonmark.renderer.html.DefaultUrlSanitizer;
import org.commonmark.renderer.html.HtmlNodeRendererContext;
import org.commonmark.renderer.html.HtmlRenderer;

/** Markdown as well-formed HTML. Of the author's own HTML, only pictures and a few tags that style text are kept. */
public final class MarkdownToHtml {
    private static final Pattern STYLE_TAG = Pattern.compile("(?i)<(b|i|u|em|strong|sub|sup|code|tt|kbd)>");
    private static final Pattern LAYOUT_TAG =
            Pattern.compile("(?is)<!--.*|</?(?:center|div|p|span|figure|figcaption)(?:\\s[^>]*)?>");
    private static final Pattern PICTURE_TAG =
            Pattern.compile("(?is)<img\\b[^>]*?\\bsrc\\s*=\\s*(?:\"([^\"]*)\"|'([^']*)'|([^\\s>]+)).*");

    /** Supplies what Markdown only refers to. */
    public interface Media {
        /** The HTML of a formula. */
        String formula(String latex, boolean display);

        /** The address at which the page finds a picture. */
        String picture(String path);
    }

    private MarkdownToHtml() {}

    public static String of(MarkdownStatement markdown, Media media) {
        var document = MarkdownParser.parse(markdown.text());
        // The renderer steps to a node's next sibling as it was before the node was rendered, so each tag is given one
        // that stays.
        document.accept(new AbstractVisitor() {
            @Override
            public void visit(HtmlInline tag) {
                tag.insertAfter(new Text(""));
            }
        });
        var html = HtmlRenderer.builder()
                .extensions(List.of(TablesExtension.create()))
                .escapeHtml(true)
                .sanitizeUrls(true)
                .urlSanitizer(new DefaultUrlSanitizer(List.of("http", "https", "mailto")))
                .nodeRendererFactory(context -> new MediaRenderer(context, media))
                .build()
                .render(document);
        return MarkdownParser.restore(html);
    }

    private record MediaRenderer(HtmlNodeRendererContext context, Media media) implements NodeRenderer {
        @Override
        public Set<Class<? extends Node>> getNodeTypes() {
            return Set.of(MathFormula.class, Image.class, HtmlInline.class);
        }

        @Override
        public void render(Node node) {
            if (node instanceof MathFormula formula) {
                formula(formula);
            } else if (node instanceof Image image) {
                picture(image.getDestination(), image.getFirstChild() instanceof Text text ? text.getLiteral() : "");
            } else if (node instanceof HtmlInline tag) {
                tag(tag);
            }
        }

        private void formula(MathFormula formula) {
            var latex = MarkdownParser.restore(formula.latex);
            // In "costs $5, or $7", the dollars are money.
            if (!formula.display
                    && latex.matches("(?s)\\d.*\\s")
                    && formula.getNext() instanceof Text next
                    && next.getLiteral().matches("(?s)\\d.*")) {
                context.getWriter().text("$" + latex + "$");
            } else {
                context.getWriter().raw(media.formula(latex, formula.display));
            }
        }

        private void picture(String path, String description) {
            var attributes = new LinkedHashMap<String, String>();
            attributes.put("class", "picture");
            attributes.put("alt", description);
            attributes.put("src", media.picture(path));
            context.getWriter().tag("img", attributes, true);
        }

        private void tag(HtmlInline tag) {
            var literal = tag.getLiteral();
            var picture = PICTURE_TAG.matcher(literal);
            var style = STYLE_TAG.matcher(literal);
            if (picture.matches()) {
                picture(
                        Stream.of(picture.group(1), picture.group(2), picture.group(3))
                                .filter(path -> path != null)
                                .findFirst()
                                .orElseThrow(),
                        "");
            } else if (literal.matches("(?i)<br\\s*/?>")) {
                context.getWriter().raw("<br />");
            } else if (!(style.matches() && styled(tag, style.group(1).toLowerCase(Locale.ROOT)))
                    && !LAYOUT_TAG.matcher(literal).matches()) {
                context.getWriter().text(literal);
            }
        }

        /** Renders all up to the closing tag, if there is one, and leaves empty text in its place. */
        private boolean styled(HtmlInline opening, String name) {
            var inside = new ArrayList<Node>();
            for (var node = opening.getNext().getNext(); node != null; node = node.getNext()) {
                if (node instanceof HtmlInline closing && closing.getLiteral().equalsIgnoreCase("</" + name + ">")) {
                    closing.setLiteral("");
                    var shown = new Text("");
                    inside.forEach(shown::appendChild);
                    context.getWriter().tag(name);
                    for (var child = shown.getFirstChild(); child != null; child = child.getNext()) {
                        context.render(child);
                    }
                    context.getWriter().tag("/" + name);
                    return true;
                }
                inside.add(node);
            }
            return false;
        }
    }
}
