package dev.juez.source.java.server;

import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.util.List;

/** Calls the method that {@code java} would start a class at. */
final class MainMethod {
    private static final int FIRST_JAVA_WITH_SIMPLE_MAIN = 25;

    private MainMethod() {}

    /** @throws ReflectiveOperationException also for a rare form, such as an inherited method, which is left to a fresh JVM */
    static void call(Class<?> type, List<String> arguments) throws ReflectiveOperationException {
        var main = find(type);
        int modifiers = main.getModifiers();
        boolean isClassic =
                Modifier.isPublic(modifiers) && Modifier.isStatic(modifiers) && main.getParameterCount() == 1;
        boolean isSimple = Runtime.version().feature() >= FIRST_JAVA_WITH_SIMPLE_MAIN
                && !Modifier.isPrivate(modifiers)
                && type.getSuperclass() == Object.class
                && type.getInterfaces().length == 0;
        if (main.getReturnType() != void.class || !(isClassic || isSimple)) {
            throw new NoSuchMethodException("main");
        }
        main.setAccessible(true);
        var target = Modifier.isStatic(modifiers) ? null : instanceOf(type);
        if (main.getParameterCount() == 0) {
            main.invoke(target);
        } else {
            main.invoke(target, (Object) arguments.toArray(new String[0]));
        }
    }

    private static Method find(Class<?> type) throws NoSuchMethodException {
        try {
            return type.getDeclaredMethod("main", String[].class);
        } catch (NoSuchMethodException none) {
            return type.getDeclaredMethod("main");
        }
    }

    private static Object instanceOf(Class<?> type) throws ReflectiveOperationException {
        var constructor = type.getDeclaredConstructor();
        if (Modifier.isPrivate(constructor.getModifiers())) {
            throw new NoSuchMethodException("a constructor");
        }
        constructor.setAccessible(true);
        return constructor.newInstance();
    }
}
