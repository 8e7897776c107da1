package dev.juez.web.server;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.juez.files.Message;
import io.javalin.http.Context;
import io.javalin.http.Handler;
import io.javalin.http.HttpStatus;
import java.security.MessageDigest;
import java.util.List;
import java.util.Locale;

/**
 * Lets through only the requests of juez's own page. The secret keeps out other users and programs of this computer. The
 * checks of the host and the origin keep out other sites, also one whose name was pointed at this computer.
 */
final class RequestGuard implements Handler {
    private final String secret;

    RequestGuard(String secret) {
        this.secret = secret;
    }

    @Override
    public void handle(Context request) {
        request.header("Cache-Control", "no-store")
                .header("Referrer-Policy", "same-origin")
                .header("X-Content-Type-Options", "nosniff")
                .header("X-Frame-Options", "SAMEORIGIN")
                .header("Cross-Origin-Resource-Policy", "same-origin");
        int port = request.req().getLocalPort();
        var host = String.valueOf(request.header("Host"));
        var origin = request.header("Origin");
        var given = request.path().replaceFirst("^/([^/]*).*", "$1");
        boolean allowed = List.of("127.0.0.1:" + port, "localhost:" + port).contains(host)
                && (origin == null || origin.equals("http://" + host))
                && MessageDigest.isEqual(given.getBytes(UTF_8), secret.getBytes(UTF_8));
        if (!allowed) {
            var refusal = Message.of("web", "forbidden");
            request.status(HttpStatus.FORBIDDEN)
                    .contentType("text/plain; charset=utf-8")
                    .result(refusal.in(Locale.forLanguageTag("es")) + "\n\n" + refusal.in(Locale.ENGLISH))
                    .skipRemainingHandlers();
        }
    }
}
