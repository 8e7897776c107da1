package dev.juez.web.server;

import dev.juez.checker.JudgeOptions;
import dev.juez.files.BadInputException;
import dev.juez.files.Message;
import dev.juez.files.text.TextFiles;
import dev.juez.web.folder.EditConflictException;
import dev.juez.web.folder.WorkFolder;
import dev.juez.web.job.BackgroundJobs;
import io.javalin.Javalin;
import io.javalin.compression.CompressionStrategy;
import io.javalin.http.HttpStatus;
import io.javalin.util.JavalinBindException;
import java.net.URI;
import java.nio.file.Path;
import java.security.SecureRandom;
import java.util.HexFormat;
import java.util.Locale;

/** Serves the teacher's page to her own computer, at an address with a secret in it. */
public final class LocalServer implements AutoCloseable {
    private static final String LOOPBACK = "127.0.0.1";
    private static final int SECRET_BYTES = 16;

    private final String secret;
    private final BackgroundJobs jobs;
    private final Javalin server;

    /**
     * Starts the server, and creates the folder if it is missing.
     *
     * @param port 0 for any free port
     * @param locale the page's language, until she chooses another
     */
    public LocalServer(Path folder, int port, JudgeOptions options, Locale locale) {
        var random = new byte[SECRET_BYTES];
        new SecureRandom().nextBytes(random);
        secret = HexFormat.of().formatHex(random);
        jobs = new BackgroundJobs(options);
        var workFolder = new WorkFolder(folder);
        server = Javalin.create(config -> {
            config.startup.showJavalinBanner = false;
            config.startup.showOldJavalinVersionWarning = false;
            config.startup.startupWatcherEnabled = false;
            config.http.compressionStrategy = CompressionStrategy.NONE;
            // JSON may spell each byte of a text as six characters. Uploads have limits of their own.
            config.http.maxRequestSize = 6L * TextFiles.MAX_BYTES;
            config.routes.before(new RequestGuard(secret));
            addRoutes(new SecretPathRouter(config.routes, workFolder, locale));
        });
        try {
            server.start(LOOPBACK, port);
        } catch (JavalinBindException e) {
            throw new BadInputException(Message.of("web", "port-taken", String.valueOf(port)));
        }
    }

    private void addRoutes(SecretPathRouter router) {
        StaticRoutes.addTo(router);
        ExerciseRoutes.addTo(router, jobs);
        GradingRoutes.addTo(router, jobs);
        ReviewRoutes.addTo(router);
        DownloadRoutes.addTo(router);
        router.routes().exception(Exception.class, (failure, http) -> sendFailure(router.request(http), failure));
    }

    private static void sendFailure(PageRequest request, Exception failure) {
        if (failure instanceof EditConflictException) {
            request.sendFault(HttpStatus.CONFLICT, new BadInputException(Message.of("web", "conflict")));
        } else if (failure instanceof BadInputException) {
            request.sendFault(HttpStatus.UNPROCESSABLE_CONTENT, failure);
        } else {
            request.sendFault(HttpStatus.INTERNAL_SERVER_ERROR, failure);
        }
    }

    /** The page's address, with its secret. */
    public URI address() {
        return URI.create("http://" + LOOPBACK + ":" + server.port() + "/" + secret + "/");
    }

    @Override
    public void close() {
        jobs.cancel();
        server.stop();
    }
}
