// Runs solution.java for `ktour test`. README.md has the protocol.

import java.io.File;
import java.io.PrintStream;
import java.lang.reflect.Constructor;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.nio.file.Files;
import java.nio.file.Paths;
import java.util.Arrays;
import java.util.List;

class KtourHarness {
    static int[] numbers(String text) {
        return Arrays.stream(text.split(", ?")).mapToInt(Integer::parseInt).toArray();
    }

    /** A line holds one grid, or a few numbers. */
    static Object[] arguments(String line) {
        if (!line.startsWith("[")) return Arrays.stream(numbers(line)).boxed().toArray();
        String[] rows = line.substring(2, line.length() - 2).split("\\],\\[");
        return new Object[] {Arrays.stream(rows).map(KtourHarness::numbers).toArray(int[][]::new)};
    }

    /** The method of this name, in the class of this name, that takes these arguments. */
    static Method find(String name, String className, Object[] arguments) throws Exception {
        Class<?>[] types = new Class<?>[arguments.length];
        Arrays.fill(types, arguments[0] instanceof Integer ? int.class : int[][].class);
        for (String file : new File(".").list()) {
            if (file.equals(className + ".class") || file.endsWith("$" + className + ".class")) {
                return Class.forName(file.replace(".class", "")).getDeclaredMethod(name, types);
            }
        }
        throw new NoSuchMethodException();
    }

    static String spell(Object value) {
        if (value instanceof List) value = ((List<?>) value).toArray();
        return value instanceof Object[] ? Arrays.deepToString((Object[]) value) : "" + value;
    }

    static String crash(Throwable error) {
        for (StackTraceElement frame : error.getStackTrace()) {
            if ("solution.java".equals(frame.getFileName())) {
                return error + " (line " + frame.getLineNumber() + ")";
            }
        }
        return error.toString();
    }

    /** Without a constructor, the method is static. */
    static String answer(Constructor<?> constructor, Method method, String line) throws Exception {
        try {
            Object owner = constructor == null ? null : constructor.newInstance();
            return "returned " + spell(method.invoke(owner, arguments(line)));
        } catch (InvocationTargetException thrown) {
            return "crashed " + crash(thrown.getCause());
        }
    }

    public static void main(String[] unused) throws Exception {
        String[] names = Files.readAllLines(Paths.get("function")).get(0).split(" ", 2);
        List<String> calls = Files.readAllLines(Paths.get("calls"));
        PrintStream answers = new PrintStream("answers", "UTF-8");
        try {
            Method method = find(names[0], names[1], arguments(calls.get(0)));
            method.setAccessible(true);
            Constructor<?> constructor = null;
            if (!Modifier.isStatic(method.getModifiers())) {
                constructor = method.getDeclaringClass().getDeclaredConstructor();
                constructor.setAccessible(true);
            }
            answers.println("ready");
            for (String line : calls) {
                answers.println(answer(constructor, method, line).replace('\n', ' '));
            }
        } catch (NoSuchMethodException missing) {
            String types = calls.get(0).startsWith("[") ? "an int[][]" : "only ints";
            System.err.println(names[0] + " must take " + types
                + ", and its class must have a constructor with no parameters");
        } catch (ExceptionInInitializerError thrown) {
            System.err.println(crash(thrown.getCause()));
        }
        answers.close();
        System.out.flush();
        Runtime.getRuntime().halt(0);
    }
}
