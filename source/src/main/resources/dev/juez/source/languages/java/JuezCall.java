package juez_call;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.*;
import java.lang.reflect.*;
import java.math.*;
import java.util.*;

/**
 * Finds a student's method and calls it. DriverProtocol describes what it reads and writes. It has no lambdas and joins no
 * strings with +, since either would add tens of milliseconds to every case.
 */
public final class JuezCall {
    private static final int NO_FIT = 1000;
    private static final int DEEPEST = 10;
    private static final OutputStream OUTPUT = new FileOutputStream(FileDescriptor.out);

    public static void main(String[] unused) throws Throwable {
        List<?> request = (List<?>) read(new BufferedReader(new InputStreamReader(new FileInputStream(FileDescriptor.in), ISO_8859_1)));
        List<?> types = (List<?>) request.get(2);
        System.setOut(new PrintStream(new BufferedOutputStream(OUTPUT), false, UTF_8) {
            @Override
            public void close() {}
        });
        List<Method> named = new ArrayList<>();
        findMethods(new File(System.getProperty("java.class.path")), "", (String) request.get(0), named);
        Method method = null;
        for (Method each : named) {
            if (distance(each, types) < (method == null ? NO_FIT : distance(method, types))) {
                method = each;
            }
        }
        if (method == null) {
            finish(named.isEmpty() ? "missing" : "parameters", null);
        }
        Object[] arguments = new Object[types.size()];
        List<Object> call = new ArrayList<>(List.of(method.getName()));
        for (int i = 0; i < arguments.length; i++) {
            Class<?> type = method.getParameterTypes()[i];
            call.add(type.isArray() && ((List<?>) request.get(5)).get(i) instanceof List
                    ? List.of(i, "new ".concat(type.getSimpleName()), "{", "}")
                    : List.of(i, "", "List.of(", ")"));
        }
        send("call", call);
        for (int i = 0; i < arguments.length; i++) {
            arguments[i] = convert(((List<?>) request.get(5)).get(i), method.getGenericParameterTypes()[i]);
        }
        List<Object> results = new ArrayList<>();
        results.add(withStrings(invoke(method, arguments), (String) request.get(3)));
        for (Object position : (List<?>) request.get(4)) {
            int at = ((Number) position).intValue();
            results.add(withStrings(arguments[at], (String) types.get(at)));
        }
        finish("returned", results);
    }

    private static void findMethods(File folder, String prefix, String name, List<Method> found) throws Exception {
        String[] files = folder.list();
        Arrays.sort(files);
        for (String file : files) {
            if (file.endsWith(".class")) {
                String className = prefix.concat(file.substring(0, file.length() - ".class".length()));
                for (Method method : Class.forName(className, false, JuezCall.class.getClassLoader()).getDeclaredMethods()) {
                    if (folded(method.getName()).equals(name) && !method.isSynthetic() && !Modifier.isAbstract(method.getModifiers())) {
                        found.add(method);
                    }
                }
            } else if (!file.startsWith("juez_")) {
                findMethods(new File(folder, file), prefix.concat(file).concat("."), name, found);
            }
        }
    }

    private static String folded(String name) {
        boolean ascii = name.getBytes(UTF_8).length == name.length();
        String plain = ascii ? name : java.text.Normalizer.normalize(name, java.text.Normalizer.Form.NFD).replaceAll("\\p{M}", "");
        return plain.replace("_", "").toLowerCase(Locale.ROOT);
    }

    /** How far a method's parameters are from the signature's types: 0 if they are the same, NO_FIT or more if they cannot take them. */
    private static int distance(Method method, List<?> types) {
        int sum = method.getParameterCount() == types.size() ? 0 : NO_FIT;
        for (int i = 0; sum < NO_FIT && i < types.size(); i++) {
            sum += distance(method.getGenericParameterTypes()[i], (String) types.get(i));
        }
        return sum;
    }

    private static int distance(Type type, String wanted) {
        Class<?> raw = erased(type);
        if (raw == Object.class || raw == Comparable.class) {
            return 3;
        } else if (wanted.endsWith("[]")) {
            return element(type) == null ? NO_FIT : distance(element(type), wanted.substring(0, wanted.length() - 2));
        }
        String name = raw.getSimpleName();
        boolean whole = List.of("int", "Integer", "long", "Long", "BigInteger", "short", "Short", "byte", "Byte").contains(name);
        boolean real = List.of("double", "Double", "float", "Float", "BigDecimal", "Number").contains(name);
        switch (wanted) {
            case "int":
                return whole ? 0 : real ? 1 : NO_FIT;
            case "float":
                return real ? 0 : NO_FIT;
            case "bool":
                return name.equalsIgnoreCase("boolean") ? 0 : NO_FIT;
            default:
                return raw == String.class ? 0 : List.of("CharSequence", "StringBuilder", "char[]", "char", "Character").contains(name) ? 1 : NO_FIT;
        }
    }

    private static Class<?> erased(Type type) {
        if (type instanceof ParameterizedType) {
            return erased(((ParameterizedType) type).getRawType());
        } else if (type instanceof GenericArrayType) {
            return Array.newInstance(erased(element(type)), 0).getClass();
        } else if (type instanceof WildcardType) {
            return erased(((WildcardType) type).getUpperBounds()[0]);
        }
        return type instanceof TypeVariable ? erased(((TypeVariable<?>) type).getBounds()[0]) : (Class<?>) type;
    }

    /** The type of an array's or a list's items; null for any other type. */
    private static Type element(Type type) {
        if (type instanceof GenericArrayType) {
            return ((GenericArrayType) type).getGenericComponentType();
        } else if (erased(type).isArray() || newList(erased(type)) == null) {
            return erased(type).getComponentType();
        }
        return type instanceof ParameterizedType ? ((ParameterizedType) type).getActualTypeArguments()[0] : Object.class;
    }

    private static Collection<Object> newList(Class<?> type) {
        return type.isAssignableFrom(ArrayList.class)
                ? new ArrayList<>()
                : type.isAssignableFrom(LinkedList.class) ? new LinkedList<>() : type.isAssignableFrom(Stack.class) ? new Stack<>() : null;
    }

    private static Object convert(Object value, Type type) throws IOException {
        Class<?> raw = erased(type);
        if (value instanceof List) {
            List<?> items = (List<?>) value;
            Type element = element(type);
            Object array = Array.newInstance(raw.isArray() ? raw.getComponentType() : Object.class, items.size());
            for (int i = 0; i < items.size(); i++) {
                Array.set(array, i, convert(items.get(i), element));
            }
            if (raw.isArray()) {
                return array;
            }
            Collection<Object> list = newList(raw);
            Collections.addAll(list, (Object[]) array);
            return list;
        } else if (value instanceof String) {
            String text = (String) value;
            if (raw == char.class || raw == Character.class) {
                requireFit(text.length() == 1);
                return text.charAt(0);
            }
            return raw == char[].class ? text.toCharArray() : raw == StringBuilder.class ? new StringBuilder(text) : text;
        }
        return value instanceof Number ? number((Number) value, raw) : value;
    }

    private static Object number(Number value, Class<?> type) throws IOException {
        Number converted;
        if (type == double.class || type == Double.class) {
            return value.doubleValue();
        } else if (type == float.class || type == Float.class) {
            return value.floatValue();
        } else if (type == BigDecimal.class) {
            return new BigDecimal(value.toString());
        } else if (type == BigInteger.class) {
            return new BigInteger(value.toString());
        } else if (type == long.class || type == Long.class) {
            converted = value.longValue();
        } else if (type == int.class || type == Integer.class) {
            converted = value.intValue();
        } else if (type == short.class || type == Short.class) {
            converted = value.shortValue();
        } else if (type == byte.class || type == Byte.class) {
            converted = value.byteValue();
        } else {
            return value instanceof Long && value.longValue() == value.intValue() ? (Object) value.intValue() : value;
        }
        requireFit(value instanceof Long && converted.longValue() == value.longValue());
        return converted;
    }

    private static void requireFit(boolean fits) throws IOException {
        if (!fits) {
            finish("overflow", null);
        }
    }

    /** Calls the method. What it throws has only the student's lines in its stack trace. */
    private static Object invoke(Method method, Object[] arguments) throws Throwable {
        try {
            method.setAccessible(true);
            return method.invoke(prepareOwner(method), arguments);
        } catch (InvocationTargetException wrapper) {
            StackTraceElement[] frames = wrapper.getCause().getStackTrace();
            int own = 0;
            while (own < frames.length && !frames[own].getClassName().startsWith("jdk.internal.reflect.")) {
                own++;
            }
            wrapper.getCause().setStackTrace(Arrays.copyOf(frames, own));
            throw wrapper.getCause();
        }
    }

    /**
     * Initialises the method's class, and makes an object of it unless the method is static. A field or a constructor may read
     * the input for the student's own main, so there is some input until the call.
     */
    private static Object prepareOwner(Method method) throws ReflectiveOperationException, IOException {
        InputStream filler = new ByteArrayInputStream("1\n0\n".repeat(100).getBytes(UTF_8));
        System.setIn(filler);
        Class<?> type = Class.forName(method.getDeclaringClass().getName());
        Object owner = Modifier.isStatic(method.getModifiers()) ? null : instanceOf(type);
        filler.skip(filler.available());
        return owner;
    }

    /** An object from the constructor with the fewest parameters, which gets zeros and nulls. */
    private static Object instanceOf(Class<?> type) throws ReflectiveOperationException {
        Constructor<?> shortest = null;
        for (Constructor<?> each : type.getDeclaredConstructors()) {
            shortest = shortest == null || each.getParameterCount() < shortest.getParameterCount() ? each : shortest;
        }
        Object[] arguments = new Object[shortest.getParameterCount()];
        for (int i = 0; i < arguments.length; i++) {
            Class<?> parameter = shortest.getParameterTypes()[i];
            arguments[i] = parameter == type.getEnclosingClass() ? instanceOf(parameter) : Array.get(Array.newInstance(parameter, 1), 0);
        }
        shortest.setAccessible(true);
        return shortest.newInstance(arguments);
    }

    /** Turns arrays of characters into strings, where the signature has strings. */
    private static Object withStrings(Object value, String type) {
        if (value instanceof char[] && type.equals("string")) {
            return new String((char[]) value);
        } else if (value instanceof char[][] && type.equals("string[]")) {
            List<Object> rows = new ArrayList<>();
            for (char[] row : (char[][]) value) {
                rows.add(withStrings(row, "string"));
            }
            return rows;
        }
        return value;
    }

    private static Object read(BufferedReader input) throws IOException {
        String line = input.readLine();
        String rest = line.substring(1);
        switch (line.charAt(0)) {
            case '[':
                List<Object> items = new ArrayList<>();
                for (int left = Integer.parseInt(rest); left > 0; left--) {
                    items.add(read(input));
                }
                return items;
            case 'i':
                return rest.length() < 19 || new BigInteger(rest).bitLength() < 64 ? (Object) Long.valueOf(rest) : new BigInteger(rest);
            case 'r':
                return Double.valueOf(rest);
            case 's':
                return new String(HexFormat.of().parseHex(rest), UTF_8);
            default:
                return rest.equals("1");
        }
    }

    private static void write(Object value, StringBuilder text, int depth) {
        boolean isList = value instanceof Collection && !(value instanceof Set);
        if (depth < DEEPEST && value != null && (isList || value.getClass().isArray())) {
            Object array = isList ? ((Collection<?>) value).toArray() : value;
            text.append('[').append(Array.getLength(array)).append('\n');
            for (int i = 0; i < Array.getLength(array); i++) {
                write(Array.get(array, i), text, depth + 1);
            }
            return;
        } else if (value == null) {
            text.append('z');
        } else if (value instanceof Boolean) {
            text.append((Boolean) value ? "b1" : "b0");
        } else if (value instanceof Number) {
            text.append(value instanceof Double || value instanceof Float || value instanceof BigDecimal ? 'r' : 'i').append(value);
        } else {
            text.append(value instanceof CharSequence || value instanceof Character ? 's' : 'o');
            text.append(HexFormat.of().formatHex(value.toString().getBytes(UTF_8)));
        }
        text.append('\n');
    }

    private static void send(String word, Object value) throws IOException {
        StringBuilder text = new StringBuilder("\n\036juez ").append(word).append('\n');
        write(value, text, 0);
        System.out.flush();
        OUTPUT.write(text.toString().getBytes(ISO_8859_1));
    }

    private static void finish(String word, Object value) throws IOException {
        send(word, value);
        Runtime.getRuntime().halt(0);
    }
}
