package dev.juez.source.language;

import java.io.File;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/** What differs from one operating system to the next. */
public enum OperatingSystem {
    LINUX,
    MAC,
    WINDOWS;

    /** This machine's; any other Unix counts as Linux. */
    public static OperatingSystem current() {
        var name = System.getProperty("os.name");
        return name.startsWith("Windows") ? WINDOWS : name.startsWith("Mac") ? MAC : LINUX;
    }

    /** The file name of an executable. */
    public String executable(String name) {
        return this == WINDOWS ? name + ".exe" : name;
    }

    /** A whole environment that is the same for every grader, with these folders first on its {@code PATH}. */
    public Map<String, String> environment(Path home, List<Path> tools) {
        var environment = new TreeMap<String, String>();
        var path = new ArrayList<>(tools.stream().map(Path::toString).toList());
        if (this == WINDOWS) {
            var windows = System.getenv().getOrDefault("SystemRoot", "C:\\Windows");
            environment.put("SystemRoot", windows);
            path.add(windows + "\\System32");
        } else {
            path.addAll(List.of("/usr/local/bin", "/usr/bin", "/bin"));
        }
        environment.put("PATH", String.join(File.pathSeparator, path));
        environment.put("LC_ALL", this == MAC ? "en_US.UTF-8" : "C.UTF-8");
        environment.put("TZ", "UTC");
        List.of("HOME", "TMPDIR", "TEMP", "TMP").forEach(name -> environment.put(name, home.toString()));
        return environment;
    }
}
