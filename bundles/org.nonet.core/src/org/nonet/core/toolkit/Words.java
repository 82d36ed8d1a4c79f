package org.nonet.core.toolkit;

import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;
import org.nonet.core.model.CellSet;
import org.nonet.core.model.Digits;
import org.nonet.core.model.House;
import org.nonet.core.model.House.Kind;
import org.nonet.core.model.Layout;
import org.nonet.core.rule.Step;

/** The pieces of a {@linkplain Step.Builder#because step's reason}. */
public final class Words {
  private Words() {}

  /** Returns the symbol of a digit, which from 10 on is a letter. */
  public static String digit(int digit) {
    return String.valueOf(Digits.symbol(digit));
  }

  /** Returns a mask's digits, such as {@code 2, 4 and 7}. */
  public static String digits(int mask) {
    return list(Arrays.stream(Digits.toArray(mask)).mapToObj(Words::digit), "and");
  }

  /** Returns cells, such as {@code r1c2, r1c5 and r4c5}. */
  public static String allOf(Layout layout, CellSet cells) {
    return list(cells.stream().mapToObj(layout::cellName), "and");
  }

  /** Returns cells, such as {@code r1c2 or r4c5}. */
  public static String oneOf(Layout layout, CellSet cells) {
    return list(cells.stream().mapToObj(layout::cellName), "or");
  }

  /** Returns houses kind by kind, such as {@code rows 2 and 5 and box 1}. */
  public static String houses(List<House> houses) {
    return list(byKind(houses).map(Words::housesOfOneKind), "and");
  }

  private static String housesOfOneKind(List<House> houses) {
    Kind kind = houses.get(0).kind();
    String plural = kind.name().toLowerCase(Locale.ROOT) + (kind == Kind.BOX ? "es " : "s ");
    return houses.size() == 1 ? houses.get(0).name() : plural + list(numbers(houses), "and");
  }

  static Stream<String> numbers(List<House> houses) {
    return houses.stream().map(House::number).sorted().map(String::valueOf);
  }

  static Stream<List<House>> byKind(List<House> houses) {
    return Stream.of(Kind.values())
        .map(kind -> houses.stream().filter(house -> house.kind() == kind).toList())
        .filter(alike -> !alike.isEmpty());
  }

  /** Returns a text with a capital first letter, to begin a sentence. */
  public static String capitalised(String text) {
    return text.isEmpty() ? text : Character.toUpperCase(text.charAt(0)) + text.substring(1);
  }

  /** Joins words, as in {@code a, b and c}. */
  public static String list(Stream<String> items, String conjunction) {
    List<String> words = items.toList();
    int last = words.size() - 1;
    return last <= 0
        ? String.join("", words)
        : String.join(", ", words.subList(0, last)) + " " + conjunction + " " + words.get(last);
  }

  /** Returns a number with its thousands set apart, as in {@code 12,500}. */
  public static String number(long number) {
    return String.format(Locale.ROOT, "%,d", number);
  }

  /** Returns a number with its noun, as in {@code 1 cell} or {@code 3 cells}. */
  public static String count(long number, String noun) {
    return count(number, noun, noun + "s");
  }

  /** Does the same for a noun with another plural. */
  public static String count(long number, String one, String several) {
    return number + " " + (number == 1 ? one : several);
  }

  /** Tells whether each word of a filter occurs in a text, in any case. */
  public static boolean hasWords(String text, String filter) {
    return Stream.of(filter.toLowerCase(Locale.ROOT).split(" "))
        .allMatch(text.toLowerCase(Locale.ROOT)::contains);
  }
}
