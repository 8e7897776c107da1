package dev.juez.classroom.page;

import dev.juez.files.Content;
import dev.juez.files.text.TextFiles;
import gg.jte.ContentType;
import gg.jte.TemplateEngine;
import gg.jte.output.StringOutput;
import java.util.Base64;
import java.util.HexFormat;
import java.util.List;
import java.util.stream.Collectors;

/**
 * Renders one kind of page, with its inline styles and scripts and a content security policy that allows nothing else.
 */
public final class PageShell {
    private final TemplateEngine engine = TemplateEngine.createPrecompiled(ContentType.Html);
    private final String name;
    private final String style;
    private final String script;

    /**
     * {@code name} is the jte template's. The styles and scripts are resources in this package, named without
     * extensions.
     */
    PageShell(String name, List<String> styles, List<String> scripts) {
        this.name = name;
        style = joined(styles, ".css");
        script = joined(scripts, ".js");
    }

    /** The content of the page's {@code generator} meta tag, by which juez recognises a page that it wrote. */
    public String generator() {
        return "juez " + name;
    }

    public String style() {
        return style;
    }

    /** Empty if the page has none. */
    public String script() {
        return script;
    }

    public String policy() {
        return "default-src 'none'; base-uri 'none'; form-action 'none'; style-src " + source(style) + "; script-src "
                + (script.isEmpty() ? "'none'" : source(script));
    }

    String render(Object page) {
        var html = new StringOutput();
        engine.render(name + ".jte", page, html);
        return InvisibleCharacters.spellOut(html.toString().stripLeading());
    }

    private static String source(String text) {
        return "'sha256-" + Base64.getEncoder().encodeToString(HexFormat.of().parseHex(Content.sha256(text))) + "'";
    }

    private static String joined(List<String> names, String extension) {
        var text = names.stream()
                .map(each -> TextFiles.resource(PageShell.class, each + extension))
                .collect(Collectors.joining());
        // The policy's hash must be of the text exactly as the page holds it, even in a checkout with CRLF line ends.
        return InvisibleCharacters.spellOut(text);
    }
}
