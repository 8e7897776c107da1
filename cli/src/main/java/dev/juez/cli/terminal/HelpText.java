package dev.juez.cli.terminal;

import dev.juez.files.Message;
import java.util.Locale;
import java.util.ResourceBundle;
import java.util.function.Function;
import picocli.CommandLine;
import picocli.CommandLine.Model.UsageMessageSpec;

/** Renders {@code --help} in the user's language. A command's texts are under {@code help.COMMAND.} in the bundle. */
public final class HelpText {
    private HelpText() {}

    public static void configure(CommandLine parser, Locale locale) {
        // English is the root bundle. Asked for by its name, it would give way to the machine's language.
        var bundleLocale = locale.equals(Locale.ENGLISH) ? Locale.ROOT : locale;
        parser.setResourceBundle(ResourceBundle.getBundle("dev.juez.cli.messages", bundleLocale));
    }

    static String render(CommandLine command, Locale locale, boolean colour) {
        describe(command, locale);
        command.getSubcommands().values().forEach(each -> describe(each, locale));
        return command.getUsageMessage(colour ? CommandLine.Help.Ansi.ON : CommandLine.Help.Ansi.OFF)
                .stripTrailing();
    }

    private static void describe(CommandLine command, Locale locale) {
        Function<String, String> text = key -> Message.of("cli", key).in(locale);
        var own = "help." + command.getCommandName();
        UsageMessageSpec usage = command.getCommandSpec().usageMessage();
        usage.width(100)
                .longOptionsMaxWidth(26)
                .sortOptions(false)
                .synopsisHeading(text.apply("help.usage") + " ")
                .customSynopsis(text.apply(own + ".synopsis"))
                .descriptionHeading("%n")
                .description(text.apply(own + ".description").lines().toArray(String[]::new))
                .parameterListHeading("%n")
                .optionListHeading("%n" + text.apply("help.options") + "%n")
                .commandListHeading("%n" + text.apply("help.commands") + "%n")
                .footerHeading("%n" + text.apply("help.examples") + "%n")
                .footer((text.apply(own + ".examples").indent(2) + "\n" + text.apply("help.exit-codes"))
                        .lines()
                        .toArray(String[]::new));
    }
}
