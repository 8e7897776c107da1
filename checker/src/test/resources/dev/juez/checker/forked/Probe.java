import java.io.*;
import java.nio.file.*;
import java.util.*;
import java.util.concurrent.*;

public class Probe {
    static int runs;

    static String refused(Callable<?> action) {
        try {
            return action.call() == null ? "True" : "False";
        } catch (Exception e) {
            return "True";
        }
    }

    static int deep(int n) {
        return n == 0 ? 0 : 1 + deep(n - 1);
    }

    /** The finalizer's thread was started before the fork, and the collector's too. */
    static class InFinalizerThread {
        static final CompletableFuture<String> answer = new CompletableFuture<>();

        protected void finalize() {
            answer.complete(refused(() -> new File("..").list()) + " " + refused(() -> new java.net.Socket().getReuseAddress()));
        }
    }

    public static void main(String[] args) throws Exception {
        var mode = new Scanner(System.in).next();
        System.out.println(runs++ + " " + System.getProperty("mark") + " " + Locale.getDefault() + " " + List.of(args));
        System.out.println(new File(".").list().length + " " + (Probe.class.getClassLoader() == ClassLoader.getSystemClassLoader()));
        System.setProperty("mark", "left");
        Locale.setDefault(Locale.GERMANY);
        switch (mode) {
            case "guards" -> {
                new InFinalizerThread();
                System.gc();
                System.out.println("guards " + refused(() -> new ProcessBuilder("/bin/true").start()) + " "
                        + refused(() -> new FileOutputStream("../left")) + " " + refused(() -> new File("/proc").list()) + " "
                        + refused(() -> new File("..").list()) + " " + InFinalizerThread.answer.get());
            }
            case "files" -> {
                var file = new File("suma.out").getAbsoluteFile();
                Files.writeString(file.toPath(), file.equals(file.getCanonicalFile()) + " ");
                var folder = Path.of(System.getProperty("user.dir"));
                Files.writeString(Path.of("suma.out").toAbsolutePath(), folder.getFileName() + " " + Files.walk(Path.of("")).count(),
                        StandardOpenOption.APPEND);
            }
            case "threads" -> {
                var main = Thread.currentThread();
                Runtime.getRuntime().addShutdownHook(new Thread(() -> System.out.println("at exit")));
                new Thread(new FutureTask<>(() -> {
                    main.join();
                    return System.out.printf("late%n");
                })).start();
            }
            case "closes" -> {
                System.out.close();
                System.in.close();
            }
            case "exits" -> System.exit(0);
            case "recurses" -> System.out.println(deep(20000));
            case "draws" -> Files.writeString(Path.of("suma.out"), Math.random() + " " + ThreadLocalRandom.current().nextLong());
            case "fails" -> System.exit(new File("left").createNewFile() ? 3 : 4);
            case "throws" -> {
                Thread.setDefaultUncaughtExceptionHandler((thread, error) -> {
                    System.out.println(error.getMessage());
                    System.exit(0);
                });
                System.out.println(1 / (runs - 1));
            }
            case "complains" -> System.err.println("complaint");
            case "traces" -> new Exception("traced").printStackTrace();
            case "works" -> {
                for (long total = 0, i = 0; i < 400_000_000L || total == 1; i++) total = total * total + (i ^ total);
            }
            case "grows" -> Arrays.fill(new long[100 << 17], 1);
            default -> {}
        }
    }
}
