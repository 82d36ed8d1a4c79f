package org.nonet.workshop.internal;

/**
 * What a class says in its {@link org.nonet.workshop.RuleInfo}.
 *
 * @param path its source file
 * @param line where the id stands
 * @param portable whether it extends {@link org.nonet.handheld.portable.PortableRule}
 */
public record DeclaredRule(
    String path,
    int line,
    String className,
    String id,
    String name,
    String family,
    double weight,
    String description,
    boolean uniqueness,
    boolean standard,
    boolean portable) {
  /** The profile that a portable rule joins. */
  public static final String PORTABLE_PROFILE = "handheld";
}
