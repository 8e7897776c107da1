package dev.juez.web.server;

import dev.juez.web.folder.WorkFolder;
import io.javalin.config.RoutesConfig;
import io.javalin.http.Context;
import java.util.Locale;
import java.util.function.Consumer;

/** Adds routes beneath the secret part of the address. */
record SecretPathRouter(RoutesConfig routes, WorkFolder folder, Locale locale) {
    void get(String path, Consumer<PageRequest> handler) {
        routes.get("/{secret}/" + path, http -> handler.accept(request(http)));
    }

    /** A route that changes something. */
    void post(String path, Consumer<PageRequest> handler) {
        routes.post("/{secret}/" + path, http -> handler.accept(request(http)));
    }

    PageRequest request(Context http) {
        return new PageRequest(http, folder, locale);
    }
}
