package dev.juez.cluster;

import dev.juez.checker.JudgeOptions;
import dev.juez.checker.LanguageTable;
import dev.juez.files.Message;
import dev.juez.files.Progress;
import java.nio.file.Path;
import java.util.Locale;
import java.util.stream.Stream;

/** A {@link Worker} in a process of its own, which a test can kill or freeze. It prints its messages in English. */
final class WorkerMain implements Progress {
    /** Takes a language file, the broker's address and, for TLS, the certificate to trust. */
    public static void main(String[] arguments) throws InterruptedException {
        var options = JudgeOptions.defaults().withJobs(1).withLanguages(LanguageTable.read(Path.of(arguments[0])));
        var broker = new Broker(
                arguments[1], Stream.of(arguments).skip(2).map(Path::of).findFirst());
        var printer = new WorkerMain();
        try (var worker = new Worker(broker, options, printer, printer::warn)) {
            System.out.println("Worker " + worker.name() + " is ready");
            printer.warn(worker.awaitFault());
        }
        System.exit(3);
    }

    @Override
    public void warn(Message warning) {
        System.out.println(warning.in(Locale.ROOT));
    }

    @Override
    public void begin(Message stage, long steps) {}

    @Override
    public void advance(long steps) {}
}
