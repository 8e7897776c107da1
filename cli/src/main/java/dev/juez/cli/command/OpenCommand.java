package dev.juez.cli.command;

import dev.juez.cli.option.JudgingOptions;
import dev.juez.cli.option.OptionChecks;
import dev.juez.cli.terminal.BrowserOpener;
import dev.juez.cli.terminal.Console;
import dev.juez.files.Message;
import dev.juez.web.server.LocalServer;
import java.nio.file.Path;
import java.util.concurrent.CountDownLatch;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** {@code juez open}: serves the teacher's page on this computer until it is stopped. */
@Command(name = "open")
public final class OpenCommand implements Subcommand {
    private static final int LAST_PORT = 65_535;

    @Parameters(arity = "0..1", paramLabel = "${bundle:label.folder}", descriptionKey = "option.open-folder")
    Path folder = Path.of("");

    @Option(names = "--port", paramLabel = "N", descriptionKey = "option.port")
    int port;

    @Option(names = "--no-browser", descriptionKey = "option.no-browser")
    boolean noBrowser;

    @Mixin
    JudgingOptions judging = new JudgingOptions();

    @Override
    public ExitCode run(Console console) {
        OptionChecks.requireInRange("--port", port, 0, LAST_PORT);
        try (var server = new LocalServer(folder, port, judging.read(console), console.locale())) {
            console.printMessage("open.ready", server.address());
            if (!noBrowser && !BrowserOpener.open(server.address(), console.environment())) {
                console.note(Message.of("cli", "open.no-browser"));
            }
            new CountDownLatch(1).await();
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
        return ExitCode.DONE;
    }
}
