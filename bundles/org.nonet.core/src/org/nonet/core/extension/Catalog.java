package org.nonet.core.extension;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.function.Consumer;
import java.util.function.UnaryOperator;
import org.eclipse.core.runtime.IConfigurationElement;
import org.nonet.core.internal.registry.Declaration;

/**
 * The installed contributions of one kind: Nonet's own first, then by bundle name, and within a
 * bundle as declared. A broken declaration, or one whose id is taken, is reported and left out.
 */
public final class Catalog<C extends Contribution> {
  private static final int MOST_NAMED = 30;

  private static final Comparator<String> OWN_BUNDLES_FIRST =
      Comparator.comparing((String bundle) -> !bundle.startsWith("org.nonet."))
          .thenComparing(Comparator.naturalOrder());

  private final String kind;
  private final List<C> contributions = new ArrayList<>();
  private boolean isComplete = true;

  /**
   * Reads the elements of one name.
   *
   * @noreference Catalogs come from {@link org.nonet.core.Extensions}.
   */
  public Catalog(
      String kind,
      List<IConfigurationElement> elements,
      BiFunction<IConfigurationElement, Consumer<Fault>, C> reader,
      Consumer<Fault> reporter) {
    this.kind = kind;
    List<IConfigurationElement> ordered = new ArrayList<>(elements);
    ordered.removeIf(element -> !element.getName().equals(kind));
    ordered.sort(Comparator.comparing(Catalog::bundleOf, OWN_BUNDLES_FIRST));
    for (IConfigurationElement element : ordered) {
      try {
        add(reader.apply(element, reporter));
      } catch (IllegalArgumentException e) {
        isComplete = false;
        String id = new Declaration(element).text("id", "?");
        reporter.accept(
            new Fault(kind, id, bundleOf(element), "is skipped: " + e.getMessage(), null));
      }
    }
  }

  /**
   * Joins two catalogs. Where both have an id, the later one's contribution counts.
   *
   * @noreference Catalogs come from {@link org.nonet.core.Extensions}.
   */
  public Catalog(Catalog<C> earlier, Catalog<C> later) {
    kind = earlier.kind;
    isComplete = earlier.isComplete && later.isComplete;
    contributions.addAll(earlier.contributions);
    contributions.removeIf(contribution -> later.find(contribution.id()).isPresent());
    contributions.addAll(later.contributions);
  }

  /**
   * Copies a catalog, and changes each contribution.
   *
   * @noreference Catalogs come from {@link org.nonet.core.Extensions}.
   */
  public Catalog(Catalog<C> original, UnaryOperator<C> change) {
    kind = original.kind;
    isComplete = original.isComplete;
    contributions.addAll(original.contributions);
    contributions.replaceAll(change);
  }

  private static String bundleOf(IConfigurationElement element) {
    return element.getContributor().getName();
  }

  private void add(C contribution) {
    Optional<C> rival = find(contribution.id());
    if (rival.isPresent()) {
      throw new IllegalArgumentException(rival.get().bundle() + " already uses this id");
    }
    contributions.add(contribution);
  }

  /** Tells whether no declaration was left out. */
  public boolean isComplete() {
    return isComplete;
  }

  /** Returns every contribution, in the catalog's order. */
  public List<C> all() {
    return List.copyOf(contributions);
  }

  /** Returns the contribution with this id, if it is installed. */
  public Optional<C> find(String id) {
    for (C contribution : contributions) {
      if (contribution.id().equals(id)) {
        return Optional.of(contribution);
      }
    }
    return Optional.empty();
  }

  /**
   * Returns the contribution with this id.
   *
   * @throws IllegalArgumentException listing the ids that there are
   */
  public C get(String id) {
    return find(id).orElseThrow(() -> unknown(id));
  }

  private IllegalArgumentException unknown(String id) {
    List<String> known = contributions.stream().map(Contribution::id).toList();
    String help = "installed are: " + String.join(", ", known);
    if (known.size() > MOST_NAMED) {
      List<String> similar =
          known.stream()
              .filter(other -> letters(other).contains(letters(id)))
              .sorted(Comparator.comparingInt(String::length))
              .limit(5)
              .toList();
      help =
          similar.isEmpty()
              ? "'nonet list " + kind + "s' names the " + known.size() + " that are installed"
              : "similar are: " + String.join(", ", similar);
    }
    return new IllegalArgumentException("there is no " + kind + " '" + id + "'; " + help);
  }

  private static String letters(String id) {
    return id.toLowerCase(Locale.ROOT).replaceAll("[-_ ]", "");
  }
}
