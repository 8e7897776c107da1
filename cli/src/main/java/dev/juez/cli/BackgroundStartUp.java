package dev.juez.cli;

import dev.juez.checker.LanguageTable;
import java.security.SecureRandom;
import java.util.HashSet;
import java.util.List;

/** Does slow one-time work that nearly every command needs on another thread, while the arguments are parsed. */
final class BackgroundStartUp extends Thread {
    private record Key(String name, long number, boolean flag) {}

    private BackgroundStartUp() {
        super("juez-start-up");
        setDaemon(true);
    }

    static void begin() {
        new BackgroundStartUp().start();
    }

    /** In the order in which a command comes to need them. */
    @Override
    public void run() {
        var unusedLanguages = LanguageTable.builtIn();
        // Temporary folders and digests need the security providers.
        long number = new SecureRandom().nextLong();
        // The JDK makes the method handles that hash and compare records when they are first used.
        new HashSet<>(List.of(new Key("", number, true), new Key("", number, true))).clear();
    }
}
