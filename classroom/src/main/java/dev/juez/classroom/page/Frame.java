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

/** What surrounds one kind of page: its style, its script, and the policy that lets nothing else load or run. */
public final class Frame {
    private final TemplateEngine engine = TemplateEngine.createPrecompiled(ContentType.Html);
    private final String name;
    private final String style;
    private final String script;

    /** The name is that of the template, and the others those of resources beside this class. */
    Frame(String name, List<String> styles, List<String> scripts) {
        this.name = name;
        style = joined(styles, ".css");
        script = joined(scripts, ".js");
    }

    /** What a page of this kind says that it is. */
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

    String around(Object page) {
        var html = new StringOutput();
        engine.render(name + ".jte", page, html);
        return Visible.of(html.toString().stripLeading());
    }

    private static String source(String text) {
        return "'sha256-" + Base64.getEncoder().encodeToString(HexFormat.of().parseHex(Content.sha256(text))) + "'";
    }

    private static String joined(List<String> names, String extension) {
        var text = names.stream()
                .map(each -> TextFiles.resource(Frame.class, each + extension))
                .collect(Collectors.joining());
        // The hash must be of the text as the page will hold it, also in a checkout with CRLF.
        return Visible.of(text);
    }
}
