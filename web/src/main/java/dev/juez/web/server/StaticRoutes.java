package dev.juez.web.server;

import dev.juez.files.path.PathNames;
import dev.juez.files.text.TextFiles;
import io.javalin.http.NotFoundResponse;
import java.util.Locale;
import java.util.Map;
import java.util.ResourceBundle;
import java.util.function.Function;
import java.util.stream.Collectors;

/** The page itself, its scripts and its texts. */
final class StaticRoutes {
    private static final String POLICY = "default-src 'none'; script-src 'self'; style-src 'self'; connect-src 'self'; "
            + "frame-src 'self'; img-src data:; base-uri 'none'; form-action 'none'";
    private static final Map<String, String> TYPES = Map.of("js", "text/javascript", "css", "text/css");
    private static final String RESOURCES = "/dev/juez/web/page/";

    /** The page's texts by their keys, with placeholders such as {0} left for the page to fill in. */
    record Texts(String language, Map<String, String> byKey) {}

    private StaticRoutes() {}

    static void addTo(SecretPathRouter router) {
        router.get(
                "",
                request -> request.http()
                        .header("Content-Security-Policy", POLICY)
                        .contentType("text/html; charset=utf-8")
                        .result(TextFiles.resource(StaticRoutes.class, RESOURCES + "index.html")));
        router.get("page/{name}", StaticRoutes::sendResource);
        router.get("api/texts", request -> request.reply(textsIn(request.locale())));
    }

    private static void sendResource(PageRequest request) {
        var name = request.http().pathParam("name");
        // The colours and fonts are those of the saved report.
        var resource = (name.equals("base.css") ? "/dev/juez/classroom/page/" : RESOURCES) + name;
        if (!name.matches("[a-z-]+\\.(js|css)") || StaticRoutes.class.getResource(resource) == null) {
            throw new NotFoundResponse();
        }
        request.http()
                .contentType(TYPES.get(PathNames.extension(name)) + "; charset=utf-8")
                .result(TextFiles.resource(StaticRoutes.class, resource));
    }

    private static Texts textsIn(Locale locale) {
        boolean spanish = locale.getLanguage().equals("es");
        var bundle = ResourceBundle.getBundle("dev.juez.web.messages", spanish ? locale : Locale.ROOT);
        return new Texts(
                spanish ? "es" : "en",
                bundle.keySet().stream().collect(Collectors.toMap(Function.identity(), bundle::getString)));
    }
}
