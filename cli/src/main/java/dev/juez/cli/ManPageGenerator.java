package dev.juez.cli;

import dev.juez.files.Content;
import dev.juez.files.Message;
import dev.juez.files.disk.AtomicFile;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.function.UnaryOperator;
import picocli.AutoComplete;
import picocli.CommandLine;

/** Writes the release's shell completion and man pages from picocli's model of the commands, so they cannot go stale. */
public final class ManPageGenerator {
    private ManPageGenerator() {}

    /** The one argument is the release's folder. */
    public static void main(String[] arguments) {
        var share = Path.of(arguments[0], "share");
        var completion = AutoComplete.bash("juez", Juez.parser(List.of(), Locale.ROOT));
        AtomicFile.write(share.resolve("bash-completion/completions/juez"), Content.of(completion));
        AtomicFile.write(share.resolve("man/man1/juez.1"), Content.of(manPage(Locale.ROOT)));
        AtomicFile.write(share.resolve("man/es/man1/juez.1"), Content.of(manPage(Locale.forLanguageTag("es"))));
    }

    static String manPage(Locale locale) {
        UnaryOperator<String> text = key -> Message.of("cli", key).in(locale);
        var page = new StringBuilder(".\\\" -*- coding: UTF-8 -*-\n.TH JUEZ 1\n");
        page.append(section(text.apply("man.name")))
                .append("juez \\- ")
                .append(roff(text.apply("help.juez.description")));
        page.append(section(text.apply("man.synopsis"))).append(roff(text.apply("help.juez.synopsis")));
        var parser = Juez.parser(List.of(), locale);
        parser.getSubcommands().forEach((name, command) -> {
            var own = "help." + name;
            page.append(section("juez " + name)).append(".B\n").append(roff(text.apply(own + ".synopsis")));
            text.apply(own + ".description")
                    .lines()
                    .forEach(line -> page.append(".PP\n").append(roff(line)));
            var spec = command.getCommandSpec();
            spec.positionalParameters().forEach(each -> page.append(item(each.paramLabel(), each)));
            spec.options()
                    .forEach(each -> page.append(item(
                            String.join(", ", each.names()) + (each.arity().max() > 0 ? " " + each.paramLabel() : ""),
                            each)));
            page.append(".PP\n.nf\n")
                    .append(roff(text.apply(own + ".examples")))
                    .append(".fi\n");
        });
        return page.append(section(text.apply("man.exit")))
                .append(roff(text.apply("help.exit-codes").replaceFirst(".*?: ", "")))
                .toString();
    }

    private static String section(String title) {
        return ".SH \"" + title + "\"\n";
    }

    private static String item(String label, CommandLine.Model.ArgSpec argument) {
        return ".TP\n.B\n" + roff(label) + roff(String.join(" ", argument.description()));
    }

    /** Escapes text so that roff reads none of it as a request or an escape sequence. */
    private static String roff(String text) {
        return text.replace("\\", "\\e").replace("-", "\\-").replaceAll("(?m)^(?=[.'])", "\\\\&") + "\n";
    }
}
