package org.nonet.export.zx81.internal.translate;

import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Writes a class of random methods that stay within the subset, whatever their inputs. */
final class RandomSource {
  private static final int METHODS = 12;
  private static final int[] EDGES = {
    0, 1, 2, 3, 7, 8, 9, 127, 128, 254, 255, 256, 257, 511, 32768, 65535
  };
  private static final List<String> COMPARISONS = List.of("==", "!=", "<", "<=", ">", ">=");

  private final Random random;
  private final List<boolean[]> signatures = new ArrayList<>();
  private final List<String> narrow = new ArrayList<>();
  private final List<String> wide = new ArrayList<>();
  private int loops;
  private int calls;

  RandomSource(long seed) {
    random = new Random(seed);
  }

  /** Returns the class {@code Sample}, whose {@code main} logs each result and then all memory. */
  String write() {
    StringBuilder text = new StringBuilder();
    StringBuilder main = new StringBuilder();
    for (int i = 0; i < METHODS; i++) {
      text.append(method(i));
      for (int round = 0; round < 4; round++) {
        main.append("Log.add(" + call(i, isWide -> Integer.toString(constant(isWide))) + ");\n");
      }
    }
    return """
        import org.nonet.export.zx81.internal.translate.Log;
        import org.nonet.handheld.portable.Wide;
        class Sample {
          static int n; static @Wide int w = 300;
          static final byte[] B = new byte[16], LONG = new byte[600], K = {3, 1, 4, 1, 5, 9, 2, 6};
          static final char[] C = new char[16], BIG = new char[200];
          %s
          static void main() {
            %s
            Log.add(n); Log.add(w);
            for (int i = 0; i < 16; i++) { Log.add(B[i] & 255); Log.add(C[i]); }
            for (@Wide int i = 0; i < 600; i++) { Log.add(LONG[i] & 255); }
            for (int i = 0; i < 200; i++) { Log.add(BIG[i]); }
          }
        }"""
        .formatted(text, main);
  }

  private String method(int number) {
    narrow.clear();
    wide.clear();
    narrow.add("n");
    wide.add("w");
    calls = 2;
    // The result, then the parameters.
    boolean[] signature = new boolean[1 + random.nextInt(5)];
    List<String> parameters = new ArrayList<>();
    for (int i = 0; i < signature.length; i++) {
      signature[i] = i < 4 && random.nextBoolean();
      if (i > 0) {
        parameters.add(declare("p" + i, signature[i]));
      }
    }
    StringBuilder body = new StringBuilder();
    for (int i = random.nextInt(4); i > 0; i--) {
      boolean isWide = random.nextBoolean();
      String value = value(isWide, 1);
      body.append(declare("v" + i, isWide) + " = " + value + ";\n");
    }
    body.append(block(2)).append("return " + value(signature[0], 2) + ";\n");
    signatures.add(signature);
    return "static %s int m%s(%s) {\n%s}\n"
        .formatted(signature[0] ? "@Wide" : "", number, String.join(", ", parameters), body);
  }

  private String declare(String name, boolean isWide) {
    (isWide ? wide : narrow).add(name);
    return (isWide ? "@Wide int " : "int ") + name;
  }

  private String block(int depth) {
    return IntStream.rangeClosed(0, random.nextInt(3))
        .mapToObj(i -> statement(depth) + "\n")
        .collect(Collectors.joining());
  }

  private String statement(int depth) {
    boolean isWide = random.nextBoolean();
    String variable = pick(isWide ? wide : narrow);
    String cast = isWide ? "(char) " : "(byte) ";
    return switch (random.nextInt(depth == 0 ? 6 : 9)) {
      case 0, 1 -> variable + " = " + value(isWide, random.nextInt(3)) + ";";
      case 2 -> element(isWide, 1) + " = " + cast + value(isWide, random.nextInt(2)) + ";";
      case 3 ->
          element(isWide, 1)
              + pick(List.of(" &= ", " |= ", " ^= "))
              + value(isWide, random.nextInt(2))
              + ";";
      case 4 -> "if (%1$s > 0) { C[3] = (char) %1$s--; }".formatted(variable);
      case 5 -> "if (%1$s < 15) { B[%1$s++]++; }".formatted(variable);
      case 6 ->
          "if (%s) {\n%s} else {\n%s}".formatted(condition(2), block(depth - 1), block(depth - 1));
      case 7 ->
          "for (int i%1$s = 0; i%1$s < 3; i%1$s++) {\nw ^= i%1$s;\n%2$s}"
              .formatted(loops++, block(depth - 1));
      default ->
          "switch (%s & 3) { case 0: %s case 1: %s break; case 3: break; default: %s }"
              .formatted(value(isWide, 1), statement(0), statement(0), statement(0));
    };
  }

  private String condition(int depth) {
    if (depth > 1 && random.nextInt(3) == 0) {
      return "(" + condition(1) + pick(List.of(" && ", " || ")) + condition(1) + ")";
    }
    // The subset has no test for a negative number, so the limit is never a constant 0.
    String comparison = pick(COMPARISONS);
    String left = "(%s ^ %s)".formatted(pick(narrow), value(random.nextBoolean(), depth - 1));
    int limit = constant(random.nextBoolean());
    return switch (random.nextInt(3)) {
      case 0 ->
          left
              + comparison
              + (comparison.equals("<") || comparison.equals(">=") ? Math.max(1, limit) : limit);
      case 1 -> left + comparison + pick(random.nextBoolean() ? wide : narrow);
      default -> pick(random.nextBoolean() ? wide : narrow) + comparison + left;
    };
  }

  private String element(boolean isWide, int depth) {
    return switch (random.nextInt(4)) {
      case 0 -> (isWide ? "C[" : "B[") + random.nextInt(16) + "]";
      case 1 ->
          isWide
              ? "BIG[" + value(false, depth - 1) + " >> 1]"
              : "LONG[" + value(false, depth - 1) + " + 300]";
      case 2 -> (isWide ? "C[K[" : "B[K[") + value(false, depth - 1) + " & 7] + 1]";
      default -> (isWide ? "C[" : "B[") + value(random.nextBoolean(), depth - 1) + " & 15]";
    };
  }

  private String value(boolean isWide, int depth) {
    if (depth <= 0) {
      boolean chosen = isWide && random.nextInt(4) > 0;
      return random.nextInt(4) == 0
          ? Integer.toString(constant(chosen))
          : pick(chosen ? wide : narrow);
    }
    int limit = isWide ? 65535 : 255;
    String one = value(isWide, depth - 1);
    String other = value(isWide && random.nextBoolean(), depth - 1);
    String any = value(random.nextBoolean(), depth - 1);
    int shift = random.nextInt(isWide ? 16 : 8);
    int factor = 1 + random.nextInt(40);
    return "("
        + switch (random.nextInt(16)) {
          case 0 -> one + " & " + any;
          case 1 -> one + pick(List.of(" | ", " ^ ")) + other;
          case 2 -> "(%s >> 1) + (%s >> 1)".formatted(one, other);
          case 3 -> "(%s | %s) - (%s >> 1)".formatted(one, limit / 2 + 1, other);
          case 4 -> "(%s | 64) - %s".formatted(one, factor);
          case 5 -> "(%s & %s) * %s".formatted(one, limit / 41, factor);
          case 6 -> "(%s & %s) * (%s & 15)".formatted(one, limit >> 4, any);
          case 7 -> "%s %s (%s | 1)".formatted(one, pick(List.of("/", "%")), any);
          case 8 -> "%s %s %s".formatted(one, pick(List.of("/", "%")), factor);
          case 9 -> "(%s & %s) << %s".formatted(one, limit >> shift, shift);
          case 10 ->
              random.nextBoolean() ? one + " >> " + shift : "%s >> (%s & 15)".formatted(one, any);
          case 11 -> "(%s & %s) << (%s & 3)".formatted(one, limit >> 3, any);
          case 12 -> condition(depth) + " ? " + one + " : " + other;
          case 13 -> element(isWide, depth) + (isWide ? "" : " & 255");
          case 14 -> pick(isWide ? wide : narrow) + " = " + one;
          default ->
              signatures.isEmpty() || calls-- <= 0
                  ? one
                  : call(
                          random.nextInt(Math.min(6, signatures.size())),
                          argument -> value(argument, depth - 1))
                      + " & "
                      + limit;
        }
        + ")";
  }

  private String call(int method, Function<Boolean, String> argument) {
    boolean[] signature = signatures.get(method);
    return IntStream.range(1, signature.length)
        .mapToObj(i -> argument.apply(signature[i]))
        .collect(Collectors.joining(", ", "m" + method + "(", ")"));
  }

  private int constant(boolean isWide) {
    int value = random.nextBoolean() ? EDGES[random.nextInt(EDGES.length)] : random.nextInt();
    return value & (isWide ? 0xFFFF : 0xFF);
  }

  private String pick(List<String> choices) {
    return choices.get(random.nextInt(choices.size()));
  }
}
