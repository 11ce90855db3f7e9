import java.lang.reflect.Constructor;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.util.List;

/** A method of the user's with one parameter, whatever its class and package. A static one has no constructor. */
record GridjudgeEntry(Method method, Constructor<?> constructor) {
  /** Looks in `classes`, which has commas between them. If there is no such method, ends with the complaint. */
  static GridjudgeEntry find(String classes, List<String> names, List<Class<?>> parameters, String complaint)
      throws ReflectiveOperationException {
    for (String name : names) {
      for (String owner : classes.split(",")) {
        if (owner.isEmpty()) continue;
        for (Method method : Class.forName(owner).getDeclaredMethods()) {
          if (!method.getName().equals(name) || Modifier.isAbstract(method.getModifiers())) continue;
          if (method.getParameterCount() == 1 && parameters.contains(method.getParameterTypes()[0])) return of(method);
        }
      }
    }
    System.err.println(complaint);
    System.exit(1);
    return null;
  }

  private static GridjudgeEntry of(Method method) throws NoSuchMethodException {
    method.setAccessible(true);
    if (Modifier.isStatic(method.getModifiers())) return new GridjudgeEntry(method, null);
    Constructor<?> constructor = method.getDeclaringClass().getDeclaredConstructor();
    constructor.setAccessible(true);
    return new GridjudgeEntry(method, constructor);
  }

  /** Each call has an instance of its own, as at LeetCode. */
  Object call(Object argument) throws Throwable {
    try {
      return method.invoke(constructor == null ? null : constructor.newInstance(), argument);
    } catch (InvocationTargetException thrown) {
      throw thrown.getCause();
    }
  }
}
